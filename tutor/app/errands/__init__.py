"""What the desk's commands do beyond playback: each asks, in dialogs, and then acts."""

from tutor.app.errands import choosing, classroom, confirming, files, mending
from tutor.app.screens.desk import Errand

ERRANDS: dict[str, Errand] = {
    "menu": choosing.menu,
    "examples": choosing.examples,
    "history": choosing.history,
    "variants": choosing.variants,
    "worksheet": choosing.worksheet,
    "present": classroom.present,
    "story": classroom.present_story,
    "pupil": classroom.pupil,
    "try": classroom.let_a_pupil_try,
    "gallery": classroom.gallery,
    "ledger": classroom.ledger,
    "shortcuts": classroom.shortcuts,
    "help": classroom.help_screen,
    "working": confirming.working,
    "pick": confirming.pick,
    "take": confirming.take,
    "forget": confirming.forget,
    "remembered": confirming.remembered,
    "teach": mending.teach,
    "words": mending.words,
    "open": files.open_file,
    "copy": files.copy,
    "save": files.save,
}
