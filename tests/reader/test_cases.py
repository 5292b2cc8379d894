"""The grammar alone, on the cases in `cases/`."""

import pytest

from tests.reader.support import CASES, outcome


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.place)
def test_case(case):
    assert case.allows(found := outcome(case.text)), f"{found}: {case.text}"
