"""What a key's results rest on, and what the pupils' copy will not print."""

import html
import re
from pathlib import Path

import pytest

from tests.tutor.samples import HENS, SHELLS, VAGUE, Workings
from tutor.userdata import UserData

UNREAD = "Noor has 46 beads. She gives 19 beads to Eli, quoth zqx. How many beads has she left?"


@pytest.fixture
def key(workings: Workings, tmp_path: Path):
    def key(sheet: str, *options: str, name: str = "sheet.txt") -> tuple[str, str]:
        """The words on the page, which are none if it was not written, and the command's."""
        source, out = tmp_path / name, tmp_path / "key.html"
        source.write_text(sheet, encoding="utf-8")
        out.unlink(missing_ok=True)
        status, _, err = workings("key", source, "--out", out, *options)
        assert (status == 0) == out.exists()
        body = out.read_text("utf-8").partition("<body>")[2] if out.exists() else ""
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", body)).split()), err

    return key


def test_the_counts_head_the_page_and_the_command(key) -> None:
    page, err = key(f"1. {SHELLS}\n2. {HENS}\n4. {VAGUE}\n\nAnswers\n1. 19\n4. 7\n9. 3")
    counts = "3 questions found: 2 verified, 1 not worked out. The sheet’s answers: 1 of 2 checked."
    for text in (page.partition(SHELLS)[0], err):
        assert counts in text and "skips 3" in text and "“9 3”" in text


def test_a_working_that_differs_shows_both_answers(key) -> None:
    page, _ = key(f"1. {SHELLS}\nWorking: 12 - 7")
    assert "checked, not verified" in page and "This rests on your working, 12 - 7." in page
    assert re.search(r"By your working: \D*5 shells.* Verified: \D*19 shells", page)


@pytest.mark.parametrize("working", ["count on", "12 + 8"])
def test_a_bad_working_is_reported_beside_the_verified_answer(key, working: str) -> None:
    page, err = key(f"1. {SHELLS}\nWorking: {working}")
    assert f"“{working}” was not used" in page and "Answer: Mia has 19 shells" in page
    assert "The working does not hold: 1." in err


def test_a_refused_question_gets_the_working_of_the_sheets_answer(key) -> None:
    page, err = key(f"1. {UNREAD}\nAnswer: 27")
    assert "checked, not verified" in page and "rests on the answer that was given, 27" in page
    assert "0 of 1 checked" in err


def test_a_suggestion_is_never_an_answer(key, workings: Workings, tmp_path: Path) -> None:
    page, _ = key(f"1. {UNREAD}")
    assert "Not read" in page and "27" not in page
    (tmp_path / "a.txt").write_text(f"1. {UNREAD}\nAnswer: 27")
    assert workings("batch", tmp_path / "a.txt")[1].startswith("1: Refused.")


def test_a_confirmed_working_reaches_the_key(key, data_folder: Path) -> None:
    UserData(data_folder).confirm(UNREAD, "46 - 19")
    assert "This rests on your working, 46 - 19." in key(f"1. {UNREAD}\nWorking: oops")[0]


@pytest.mark.parametrize(
    "line",
    [
        "Altogether that makes 19 for her.",
        "\nCheck that it comes to 19.",
        "\nSection B\nAnswer - 19",
        "\nThe End\n19, 5, 12",
    ],
)
def test_a_line_that_may_be_an_answer_never_reaches_the_pupils(key, line: str) -> None:
    page, err = key(f"1. {SHELLS}\n{line}", "--pupils")
    assert "19" not in page
    assert page or re.search(r"line \d: “.*19.*” may be an answer", err)


def test_a_fact_after_its_question_is_printed_once_it_is_known_to_be_one(key) -> None:
    question = "1. How many eggs are in 9 boxes? Each box holds 6 eggs."
    assert "Each box holds 6 eggs." in key(f"{question}\nAnswer: 54", "--pupils")[0]


def test_rows_lose_their_answers_and_workings_too(key) -> None:
    rows = f"question,working\n{SHELLS} Answer: 19,12 + 7\n"
    page, _ = key(rows, "--pupils", name="a.csv")
    assert SHELLS in page and "19" not in page and "+" not in page


def test_blank_bar_models_hold_no_number(key) -> None:
    plain, _ = key(f"1. {SHELLS}\n2. {VAGUE}", "--pupils")
    page, _ = key(f"1. {SHELLS}\n2. {VAGUE}", "--pupils", "--bars")
    assert page.count("?") == plain.count("?") + 1
    assert re.findall(r"\d+", page) == re.findall(r"\d+", plain)
    assert "add --pupils" in key(SHELLS, "--bars")[1]


def test_choices_are_the_same_on_both_pages_and_marked_only_on_the_key(key) -> None:
    sheet = f"1. {SHELLS}\n2. {HENS}\nAnswer: 77"
    pupils, teachers = key(sheet, "--pupils", "--choices")[0], key(sheet, "--choices")[0]
    first, _, disputed = pupils.partition(SHELLS)[2].partition(HENS)
    offered = re.findall(r"\d+ shells", first)
    assert len(offered) > 2 and "19 shells" in offered and "✓" not in pupils
    assert re.search(".*".join(offered), teachers) and "19 shells ✓" in teachers
    assert not re.search(r"\d", disputed)


def test_choices_do_not_misname_what_is_counted(key) -> None:
    story = "There are 40 cars. 1/4 of the cars are blue. How many cars are not blue?"
    offered = key(story, "--pupils", "--choices")[0].partition(story)[2]
    assert "30" in offered and "blue" not in offered
