import pytest

from engine.conclude import Case
from engine.readers.learned.reader import Reader

_OF_THE_GRAMMAR = ("reader", "explain", "engine")


@pytest.fixture(autouse=True)
def no_veto(request, monkeypatch):
    """The grammar and its prose answer for themselves: a veto must not hide their mistakes, and
    training again must not change their tests.
    """
    if request.path.parent.name in _OF_THE_GRAMMAR:
        monkeypatch.setattr(Case, "verdict", Case.unvetoed)
    if request.path.parent.name == "reader":
        monkeypatch.setattr(Reader, "guesses", lambda *_: [])
