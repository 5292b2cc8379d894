"""`workings words` and `workings history`: what the app keeps in the user's data folder."""

from argparse import Namespace

from tutor.cli.streams import note, say, user_data
from tutor.errors import InputError
from tutor.safe import one_line
from tutor.userdata import UserData


def words(options: Namespace) -> int:
    if (options.action == "remove") != bool(options.words):
        raise InputError("use 'workings words' or 'workings words remove WORD…'")
    with user_data() as data:
        taught = data.taught_words()
        if options.action == "list":
            say(*(one_line(f"{word} works like {like}") for word, like in taught.items()))
            if not taught:
                note("No words have been taught.")
            return 0
        if unknown := [word for word in options.words if word.lower() not in taught]:
            raise InputError(f"{unknown[0]!r} is not a taught word")
        for word in options.words:
            data.forget(word)
        _check_saved(data)
    return 0


def history(options: Namespace) -> int:
    with user_data() as data:
        if options.action == "clear":
            data.clear_history()
            _check_saved(data)
        elif problems := data.history():
            say(*map(one_line, problems))
        else:
            note("There are no recent problems.")
    return 0


def _check_saved(data: UserData) -> None:
    if notices := data.take_notices():
        raise InputError(" ".join(notices))
