"""Writes a file whole or not at all, with the permissions that it had or that its folder gives."""

import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path


def is_read_only(path: Path) -> bool:
    """An administrator may write anything, so the file's own mode is asked as well."""
    return path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or what it held before."""
    path = Path(os.path.realpath(path))  # a link stays a link
    replacing = path.exists()
    # Not from `tempfile`, whose owner-only access would pass to the finished file.
    draft = path.with_name(f".workings-{os.urandom(8).hex()}")
    mode = 0o600 if replacing else 0o666
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            _take_place(draft, path)
        else:
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _take_place(draft: Path, path: Path) -> None:
    old = path.stat()
    if sys.platform == "win32":
        import ctypes

        path.chmod(stat.S_IWRITE)
        try:  # Unlike a rename, this keeps the file's access list.
            if not ctypes.windll.kernel32.ReplaceFileW(str(path), str(draft), None, 0, None, None):
                raise ctypes.WinError()
        finally:
            path.chmod(old.st_mode)
    else:
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):  # only an administrator may give a file away
                os.chown(draft, owner, group)
        with suppress(OSError):  # some drives keep no permissions
            shutil.copystat(path, draft)
        os.utime(draft)
        draft.replace(path)
