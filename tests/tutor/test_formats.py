"""Every format gives the same questions, and a file that cannot be read says why."""

import base64
import io
import json
import zipfile
from itertools import product
from pathlib import Path

import docx
import pytest
from docx.document import Document
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from playwright.sync_api import Page

from tutor.sheets import SheetError, read_sheet
from tutor.sheets.budget import time_limit
from tutor.sheets.text import split_text

CAKES = "Zoë has £5, and spends £2 on Ann’s cake. How much is left?"
HENS = "There are 9 hens. 4 run off. How many hens are left?"
BOTH = [("1", CAKES), ("2", HENS)]
DOT = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAAAAAAALAAAAAABAAEAAAIBRAA7"


def saved(folder: Path, name: str, content: str | bytes | Document) -> Path:
    path = folder / name
    if isinstance(content, Document):
        content.save(str(path))
    else:
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def questions(path: Path) -> list[tuple[str, str]]:
    return [(question.label, question.text) for question in read_sheet(path).questions]


@pytest.mark.parametrize(
    ("encoding", "end"),
    [
        *product(["utf-8", "utf-8-sig", "cp1252", "utf-16"], ["\n", "\r\n"]),
        *product(["utf-8", "mac-roman"], ["\r"]),
    ],
)
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", f"Homework\n\n1. {CAKES}\n2. {HENS}\n"),
        ("a.md", f"# Homework\n\n1. {CAKES}\n1. {HENS}\n"),
        ("a.csv", f'id,question\n1,"{CAKES}"\n2,{HENS}\n'),
        ("a.CSV", f"sep=;\nWord problems;\n;\nNo.;Problem\n1;{CAKES}\n;\n2;{HENS}\n"),
        ("a.csv", f'"{CAKES}"\n{HENS}\n'),
        ("a.tsv", f"Question\tNotes\n{CAKES}\thard\n{HENS}\n"),
    ],
)
def test_text_as_it_gets_saved(
    tmp_path: Path, name: str, text: str, end: str, encoding: str
) -> None:
    assert questions(saved(tmp_path, name, text.replace("\n", end).encode(encoding))) == BOTH


def test_json_lines_rows_are_never_split(tmp_path: Path) -> None:
    text = "1. Bo has 6.\u2028(a) How many? (b) Why?"
    rows = [{"id": 7, "question": text, "answer": 0.5}, {"question": "", "answer": None}]
    lines = "\ufeff" + "\r\n\r\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    first, second = read_sheet(saved(tmp_path, "a.jsonl", lines)).questions
    assert (first.label, first.text, first.answer, first.unanswerable) == ("7", text, "0.5", False)
    assert (second.label, second.unanswerable) == ("2", True)


def test_markdown(tmp_path: Path) -> None:
    text = f"""# Week 3
**Name:** ________

4. Bo has **6** cars. ![cars](cars.png)
   1. How many are red?
   2. How many are blue?

### Problem 5

{HENS}

| No. | Question | Answer |
|---|---|---|
| 6 | {CAKES} | £3 |
"""
    sheet = read_sheet(saved(tmp_path, "a.md", text))
    assert sheet.title == "Week 3"
    assert [(q.label, q.text, q.answer, q.picture) for q in sheet.questions] == [
        ("4a", "Bo has 6 cars. How many are red?", None, True),
        ("4b", "Bo has 6 cars. How many are blue?", None, True),
        ("5", HENS, None, False),
        ("6", CAKES, "£3", False),
    ]


def test_word_numbering_by_style_with_tables(tmp_path: Path) -> None:
    document = docx.Document()
    document.add_heading("Down on the farm", 0)
    document.add_table(1, 2).rows[0].cells[0].text = "Name: ______"
    document.add_paragraph(CAKES, style="List Number")
    document.add_paragraph("Answer: ______")
    document.add_paragraph(HENS, style="List Number")
    number, problem, blank = document.add_table(1, 3).rows[0].cells
    number.text, problem.text, blank.text = "3", HENS, "______"
    path = saved(tmp_path, "a.docx", document)
    assert questions(path) == [*BOTH, ("3", HENS)]
    assert read_sheet(path).title == "Down on the farm"


def test_word_lists_with_levels_and_a_start(tmp_path: Path) -> None:
    document, w = docx.Document(), nsdecls("w")
    numbering = document.part.numbering_part.element
    for xml in (
        f'<w:abstractNum {w} w:abstractNumId="90"><w:lvl w:ilvl="0"><w:start w:val="11"/>'
        '<w:numFmt w:val="decimal"/></w:lvl><w:lvl w:ilvl="1"><w:numFmt w:val="lowerLetter"/>'
        "</w:lvl></w:abstractNum>",
        f'<w:num {w} w:numId="90"><w:abstractNumId w:val="90"/></w:num>',
    ):
        numbering.append(parse_xml(xml))
    for level, text in [(0, "Bo has 6."), (1, "Why?"), (1, "How?"), (0, "Al has 2."), (1, "Who?")]:
        place = f'<w:numPr {w}><w:ilvl w:val="{level}"/><w:numId w:val="90"/></w:numPr>'
        document.add_paragraph(text)._p.get_or_add_pPr().append(parse_xml(place))
    assert questions(saved(tmp_path, "a.docx", document)) == [
        ("11a", "Bo has 6. Why?"),
        ("11b", "Bo has 6. How?"),
        ("12a", "Al has 2. Who?"),
    ]


def test_word_revisions_and_equations(tmp_path: Path) -> None:
    document = docx.Document()
    paragraph = document.add_paragraph("1. What is ")
    for xml in (
        f"<w:del {nsdecls('w')}><w:r><w:delText>7</w:delText></w:r></w:del>",
        f"<w:ins {nsdecls('w')}><w:r><w:t>2</w:t></w:r></w:ins>",
        f"<m:oMath {nsdecls('m')}><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num>"
        "<m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>",
    ):
        paragraph._p.append(parse_xml(xml))
    paragraph.add_run(" times 3")
    paragraph.add_run("2").font.superscript = True
    paragraph.add_run("?")
    assert questions(saved(tmp_path, "a.docx", document)) == [("1", "What is 2 1/2 times 3²?")]


def test_pdf_with_wrapped_lines_and_two_columns(tmp_path: Path, page: Page) -> None:
    page.set_content(
        "<h1>Week 3</h1><p>Name: ______</p><ol style='columns: 2; width: 34em; gap: 4em'>"
        f"<li>{CAKES}<li style='break-before: column'>{HENS}</ol><p>Tidy your desk.</p>"
    )
    path = saved(tmp_path, "a.pdf", page.pdf())
    assert questions(path) == BOTH
    assert read_sheet(path).title == "Week 3"


def test_a_scanned_page_is_named(tmp_path: Path, page: Page) -> None:
    page.set_content(f"<p style='break-after: page'>1. {HENS}</p><img src='{DOT}' width=400>")
    sheet = read_sheet(saved(tmp_path, "a.pdf", page.pdf()))
    assert [question.text for question in sheet.questions] == [HENS]
    assert sheet.notices[0].startswith("Page 2 has a picture and no text")
    page.set_content(f"<img src='{DOT}' width=400>")
    with pytest.raises(SheetError, match="it is a scan"):
        read_sheet(saved(tmp_path, "a.pdf", page.pdf()))


def locked_pdf() -> bytes:
    key = b"<" + b"ab" * 32 + b">"
    return (
        b"%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\n"
        b"3 0 obj<</Filter/Standard/V 1/R 2/P -4/O" + key + b"/U" + key + b">>endobj\n"
        b"trailer<</Root 1 0 R/Encrypt 3 0 R/ID[<00><00>]>>\n%%EOF"
    )


def cut_off_docx() -> bytes:
    file = io.BytesIO()
    docx.Document().save(file)
    return file.getvalue()[:3000]


BAD_FILES = [
    ("locked.pdf", locked_pdf(), "encrypted"),
    ("text.pdf", b"hello", "not a PDF"),
    ("locked.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "encrypted"),
    ("cut.docx", cut_off_docx(), "damaged"),
    ("old.doc", b"", "save it as .docx"),
    ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\r", "not readable text"),
    ("empty.txt", b"", "no questions"),
    ("big.txt", b" " * 2_000_001, "limit of 2 MB"),
    ("parts.txt", b"1. Bo has 3.\n" + b"a) Why?\n" * 27, "over 26 parts"),
    ("comma.csv", f"question\n{HENS}\n{CAKES}".encode(), "line 3: more cells"),
    ("quote.csv", f'question\n"{HENS}\n{HENS}'.encode(), "line 2: not valid CSV"),
    ("unnamed.csv", b"id,answer\n1,5", 'no column is headed "question"'),
    ("cut.jsonl", b'{"question": "a"}\n\n{"quest', "line 3: not JSON"),
    ("other.jsonl", b'{"text": "a"}', 'line 1: "question" is missing'),
    ("list.jsonl", b"[1]", "line 1: expected one object"),
]


@pytest.mark.parametrize(("name", "data", "why"), BAD_FILES, ids=[bad[0] for bad in BAD_FILES])
def test_a_bad_file_is_named_with_its_cause(
    tmp_path: Path, name: str, data: bytes, why: str
) -> None:
    with pytest.raises(SheetError, match=f"{name}: .*{why}"):
        read_sheet(saved(tmp_path, name, data))


@pytest.mark.parametrize("name", ["ws1.txt", "ws2.txt", "ws5.txt"])
def test_sample_sheets_as_word_and_pdf(tmp_path: Path, page: Page, name: str) -> None:
    source = Path(__file__).with_name("worksheets") / name
    text, document = source.read_text(encoding="utf-8"), docx.Document()
    for line in text.splitlines():
        document.add_paragraph(line)
    assert questions(saved(tmp_path, "a.docx", document)) == questions(source)
    for spacing in (1.2, 2.5):
        page.set_content(f"<p style='white-space: pre-line; line-height: {spacing}'>{text}</p>")
        assert questions(saved(tmp_path, "a.pdf", page.pdf(format="A6"))) == questions(source)


def test_one_stray_byte_spoils_nothing_else(tmp_path: Path) -> None:
    data = f"1. {CAKES}\n".encode() + "2. Ann’s 9 hens lay. How many?".encode("cp1252")
    assert questions(saved(tmp_path, "a.txt", data)) == [
        ("1", CAKES),
        ("2", "Ann’s 9 hens lay. How many?"),
    ]


def test_markdown_keeps_products_and_fractions(tmp_path: Path) -> None:
    text = "1. What is 2*3*4? <!-- 24 -->\n2. What is 2$\\frac{1}{4}$ of $8?"
    assert questions(saved(tmp_path, "a.md", text)) == [
        ("1", "What is 2*3*4?"),
        ("2", "What is 2 1/4 of $8?"),
    ]


def test_a_ruled_table_in_a_pdf_keeps_its_columns(tmp_path: Path, page: Page) -> None:
    rows = [("No.", "Problem", "Working", "Answer")]
    rows += [(str(n), HENS, "9 - 4", "5") for n in range(1, 15)]
    cells = "".join(f"<tr><td>{'<td>'.join(row)}" for row in rows)
    style = "<style>td { border: 1px solid; padding: 4px } tr { break-inside: avoid }</style>"
    page.set_content(f"{style}<table style='border-collapse: collapse'>{cells}</table>")
    sheet = read_sheet(saved(tmp_path, "a.pdf", page.pdf(format="A6")))
    assert [(q.label, q.text, q.working, q.answer) for q in sheet.questions] == rows[1:]


def test_struck_out_text_in_a_pdf_is_not_read(tmp_path: Path, page: Page) -> None:
    page.set_content(f"<p>1. {HENS.replace('9', '<s>12</s><u>9</u>')}")
    assert questions(saved(tmp_path, "a.pdf", page.pdf())) == [("1", HENS)]


def test_word_pictures_are_kept_and_one_among_the_numbers_is_marked(tmp_path: Path) -> None:
    document, dot = docx.Document(), base64.b64decode(DOT.partition(",")[2])
    document.add_paragraph(f"1. {HENS}")
    document.add_picture(io.BytesIO(dot))
    paragraph = document.add_paragraph("2. Al has 2")
    paragraph.add_run().add_picture(io.BytesIO(dot))
    paragraph.add_run(" pies. How many is that?")
    sheet = read_sheet(saved(tmp_path, "a.docx", document))
    assert [picture.data for picture in sheet.pictures] == [dot, dot]
    assert [(q.text, q.picture) for q in sheet.questions] == [
        (HENS, True),
        ("Al has 2 [picture] pies. How many is that?", True),
    ]


def test_a_word_file_that_unpacks_too_far_is_not_unpacked(tmp_path: Path) -> None:
    path = saved(tmp_path, "a.docx", docx.Document())
    with (
        zipfile.ZipFile(path) as source,
        zipfile.ZipFile(tmp_path / "b.docx", "w", zipfile.ZIP_DEFLATED) as bomb,
    ):
        for name in source.namelist():
            bomb.writestr(
                name, " " * 21_000_000 if name == "word/document.xml" else source.read(name)
            )
    with pytest.raises(SheetError, match="unpacks to over the limit"):
        read_sheet(tmp_path / "b.docx")


def test_splitting_stops_when_its_time_is_up() -> None:
    with time_limit(-1), pytest.raises(SheetError, match="takes too long"):
        split_text(f"1. {HENS}")


@pytest.mark.parametrize(
    "item",
    [
        "<div style='display: flex; gap: 1em; align-items: center'><h2>{n}</h2><p>{text}</div>",
        "<p>{n}. <span style='float: right; margin-left: 3em'>[2]</span>{text}<p>...... 2 marks",
    ],
)
def test_numbers_and_marks_beside_a_question_stay_out_of_it(
    tmp_path: Path, page: Page, item: str
) -> None:
    page.set_content("".join(item.format(n=n, text=text) for n, text in BOTH))
    assert questions(saved(tmp_path, "a.pdf", page.pdf(format="A6"))) == BOTH
