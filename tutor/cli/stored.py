"""`workings words`, `remembered` and `history`: what is kept in the user's data folder."""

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


def remembered(options: Namespace) -> int:
    if (options.action == "remove") != bool(options.problems):
        raise InputError("use 'workings remembered', then 'remove NUMBER…' or 'clear' if you wish")
    with user_data() as data:
        if options.action == "clear":
            data.clear_workings()
            _check_saved(data)
            return 0
        workings = data.workings()
        numbered = {str(number): text for number, text in enumerate(workings, 1)}
        if options.action == "list":
            for number, text in numbered.items():
                say(f"{number}. {one_line(text)}", f"   Working: {one_line(workings[text])}")
            if not workings:
                note("No workings are remembered.")
            return 0
        problems = [numbered.get(named, named) for named in options.problems]
        if unknown := [problem for problem in problems if problem not in workings]:
            raise InputError(f"no working is remembered for {unknown[0]!r}")
        for problem in problems:
            data.forget_working(problem)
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
