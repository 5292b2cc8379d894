"""Errors that the user, not the program, has to mend."""


class InputError(Exception):
    """Wrong usage, or a file that cannot be used. Its message is one line that names the cause."""


class NotReplaced(InputError):
    """A file is in the way of an output, and saving would lose it."""
