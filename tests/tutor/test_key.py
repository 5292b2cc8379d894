"""The answer key in a real browser, and on paper."""

from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import Page

from tests import stories
from tests.stories import COMPARISON, THREE_STEPS, VAGUE
from tests.tutor.samples import Workings

MARKUP = "<script>document.title = 1</script><img src=x> {{ 7 * 7 }} &amp; how many?"
SHEET = f"""<i>Beads</i> homework

1. {COMPARISON.text}
2. {THREE_STEPS.text}
3. {VAGUE.text}
4. {MARKUP}

Answers
1. 17 beads
2. 4321
"""


@pytest.fixture
def show(workings: Workings, page: Page, tmp_path: Path, monkeypatch):
    monkeypatch.setattr("engine.pipeline.solve", stories.solve)

    def show(sheet: str, *options: str) -> Page:
        source, key = tmp_path / "sheet.txt", tmp_path / "key.html"
        source.write_text(sheet, encoding="utf-8")
        assert workings("key", source, "--out", key, *options)[0] == 0
        page.goto(key.as_uri())
        return page

    return show


def test_flags_come_first_and_are_told_apart(show) -> None:
    page = show(SHEET)
    for flag, label in (("disagreeing", "2"), ("faulty", "3"), ("unread", "4")):
        links = page.locator(f".flags.{flag} a")
        assert links.all_inner_texts() == [label]
        assert links.bounding_box()["y"] < page.locator("#q1").bounding_box()["y"]
    assert page.locator("#q3 mark").inner_text() == "a few"
    assert "Eli has 17 beads." in page.locator("#q1 .answer").inner_text()


def test_bars_are_to_scale_and_their_words_fit(show) -> None:
    page = show(SHEET)
    widths = [float(box.get_attribute("width")) for box in page.locator("#q1 rect").all()]
    assert [width / widths[0] * 31 for width in widths] == pytest.approx([31, 17, 14], abs=0.05)
    assert page.locator("#q2 svg").count() == 1
    for svg in page.locator("svg").all():
        frame = svg.bounding_box()
        for box in (text.bounding_box() for text in svg.locator("text").all()):
            assert frame["x"] <= box["x"] <= frame["x"] + frame["width"] - box["width"]


@pytest.mark.parametrize("options", [(), ("--pupils",)])
def test_text_stays_text_and_nothing_is_fetched(show, page: Page, options) -> None:
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    show(SHEET, *options)
    assert page.locator(".question").last.inner_text() == MARKUP
    assert page.locator("h1").inner_text() == "<i>Beads</i> homework"
    assert requests == [page.url]


def test_the_pupils_copy_holds_no_answers(show) -> None:
    page = show(SHEET, "--pupils")
    assert page.locator("article").count() == 4
    assert not any(leak in page.inner_html("body") for leak in ("17", "4321", "<figure", "Faulty"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_no_question_is_cut_by_a_page(show, paper: str) -> None:
    sheet = "".join(f"{n}. {THREE_STEPS.text}\n" for n in range(1, 8))
    document = pypdfium2.PdfDocument(show(sheet).pdf(format=paper))
    pages = [" ".join(leaf.get_textpage().get_text_bounded().split()) for leaf in document]
    questions = [text.count("Mia buys 4 packs of") for text in pages]
    assert len(pages) > 1 and sum(questions) == 7 and all(questions)
    assert [text.count("Answer: Zoe has 30") for text in pages] == questions
