"""Files that were once misread, each standing for a kind. They are model-labelled."""

import json
import re
from fractions import Fraction
from pathlib import Path

import pytest

from tests.tutor.samples import Workings
from tutor.sheets import read_sheet

FILES = Path(__file__).with_name("worksheets") / "awkward"
FARM = "1 2 3a 3b 4 5 6 7a 7b 8 9 10a 10b 11 12"
WEEK = "1 2 3 4a 4b 5 6 7 8a 8b 9 10 11 12"

# A value with "?" may also be refused, if the reader takes the blame; "?" alone must be.
RESULTS = {
    "fractions.pdf": "1=3/2 2=3/2 3=3/2 4=? 5=3/2 6=3/2 7=6 8=1/2 9=4",
    "hyphens.pdf": "1=7 2=20 3=11 4=17 5=18",
    "pdf-cover.pdf": "1=8 2=7",
    "equations.docx": "1=3/2 2=? 3=? 4=3/2 5=3/2 6=? 7=? 8=? 9=? 10=14 11=11 12=14 13=? 14=?"
    " 15=3/2",
    "vanish-style.docx": "1=8",
    "sdt-row.docx": "1=17 2=27 3=37",
    "sdt-cell.docx": "1=17 2=27 3=37",
    "sdt-placeholder.docx": "1=8 2=7",
    "gridspan-head.docx": "1=8 2=7",
    "num-level2.docx": "1=17 2=27 3=37",
    "tracked-deleted-item.docx": "1=8 2=11",
    "strict.docx": "1=8 2=9",
    "md-front.md": "1=8 2=7",
    "md-sub.md": "1=11/2 2=11 3=?",
    "tsv-noheader.tsv": "1=7",
    "parts-no-stem.txt": "1=52 2a=42 2b=56 3a=54 3b=72 4a=15 4b=18 5=12",
    "bare-numbers.txt": "1=52 2a=42 2b=56 3=54",
    "story-line-dropped.docx": "1=30? 2=20? 3=20? 4=26?",
    "pictogram-key.txt": "1=11 2=8? 3=56 4=58",
    "answer-blanks.txt": "1=11 2a=8 2b=4? 3=56 4=58",
    "footer-question.txt": "1=36 2=35",
}
SOME_RESULTS = {
    "inline-answers.md": "2b=12 5a=12 5b=28 6b=18 9=20 12=16",
    "short-parts.docx": "7a=24 7b=54",
    "page-number.pdf": "7a=24 7b=54",
}


@pytest.mark.parametrize("name", RESULTS | SOME_RESULTS)
def test_results(workings: Workings, name: str) -> None:
    _, out, _ = workings("batch", FILES / name, "--json")
    results = {row["id"]: row for row in map(json.loads, out.splitlines())}
    expected = dict(each.split("=") for each in (RESULTS | SOME_RESULTS)[name].split())
    assert name in SOME_RESULTS or list(results) == list(expected)
    for label, value in expected.items():
        result = results[label]
        if result["answer"]:
            assert value != "?" and Fraction(result["answer"]["value"]) == Fraction(
                value.strip("?")
            )
        else:
            assert value.endswith("?") and result["refusal"]["blame"] == "reader", result


@pytest.mark.parametrize(
    ("name", "title", "labels"),
    [
        ("header-as-title.pdf", "The School Fair", WEEK),
        ("title-as-question.docx", "Add and Subtract to 100", FARM),
        ("page-number.pdf", "A Day at the Farm", FARM),
        ("week-6-answers.docx", "Year 4 Word Problems: Week 6", WEEK),
        ("mistake-at-11.pdf", "Year 4 Word Problems: Week 6", WEEK),
    ],
)
def test_title_numbers_and_answers(name: str, title: str, labels: str) -> None:
    sheet = read_sheet(FILES / name)
    assert (sheet.title, sheet.notices) == (title, ())
    assert [question.label for question in sheet.questions if question.answer] == labels.split()


@pytest.mark.parametrize(
    ("name", "flagged"),
    [
        ("mistake-at-11.docx", "11"),
        ("mistake-at-11.pdf", "11"),
        ("answers-table.docx", "2"),
        ("answers-numbered-on.docx", "2"),
        ("answer-forms.txt", "1; 2"),
        ("sheet-answers.csv", ""),
        ("answers-a-dot.docx", "3b"),
        ("marking-forms.txt", "1; 2; 3; 5; 6; 7; 10"),
    ],
)
def test_what_the_key_flags(workings: Workings, tmp_path: Path, name: str, flagged: str) -> None:
    _, _, err = workings("key", FILES / name, "--out", tmp_path / "key.html")
    assert "".join(re.findall(r"Disagrees with the sheet: (.*)\.", err)) == flagged
    assert ("not understood" in err) == (name == "sheet-answers.csv")  # Its "1.050" is ambiguous.


def test_a_scanned_page_is_named_by_batch_and_key(workings: Workings, tmp_path: Path) -> None:
    path, key = FILES / "pdf-scan-footer.pdf", tmp_path / "key.html"
    assert "Page 2 has a picture" in workings("batch", path)[2]
    assert "Page 2 has a picture" in workings("key", path, "--out", key)[2]
    assert "Page 2 has a picture" in key.read_text("utf-8").partition("<main>")[0]


def test_damage_is_one_line(workings: Workings) -> None:
    status, _, err = workings("batch", FILES / "damaged-deflate.docx")
    assert status == 2 and err.count("\n") == 1 and "damaged" in err


def pupils_text(workings: Workings, folder: Path, name: str) -> str:
    assert workings("key", FILES / name, "--pupils", "--out", folder / "p.html")[0] == 0
    body = (folder / "p.html").read_text("utf-8").partition("<main")[2]
    return " ".join(re.sub(r"<h2>.*?</h2>|<[^>]*>", " ", body).split())


@pytest.mark.parametrize(
    ("name", "answers"),
    [("week-6-answers.docx", "52 58 84 54 3.50 42 75"), ("inline-answers.md", "19 21 17 16")],
)
def test_no_answer_reaches_the_pupils(
    workings: Workings, tmp_path: Path, name: str, answers: str
) -> None:
    text = pupils_text(workings, tmp_path, name)
    assert not set(answers.split()) & set(re.findall(r"\d+(?:\.\d+)?", text))
    assert "now? 20" not in text


def test_the_pupils_keep_the_rest_of_the_sheet(workings: Workings, tmp_path: Path) -> None:
    text = pupils_text(workings, tmp_path, "options-table-sections.docx")
    in_order = "Section A Use the price list.*Item Price Pen 45p Ruler 30p How much do 3 pens"
    in_order += r".*12\+7 12-7 12×7.*Draw a bar model.*Section B.*Explain how you know.*Kit has"
    assert re.search(in_order, text) and text.count("Ruler 30p") == 1
