"""Redirects the paths that a Python program opens. README.md has the rules.

It is installed as sitecustomize, so that the program itself starts as usual.
"""

from __future__ import annotations

import builtins
import io
import os
import sys

TYPE_CHECKING = False  # importing typing would double the start-up time
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

WORKER = os.environ["SHARKFUZZ_WORKER"]
# Modules that open files on the program's behalf. Others open their own.
CALLERS = ("__main__", "pathlib", "codecs", "fileinput", "numpy")
real_open = io.open


def redirect(target: Any, writes: bool) -> Any:
    """Return what to open in place of target, for the caller's caller."""
    caller = sys._getframe(2).f_globals.get("__name__", "")
    if not isinstance(target, (str, bytes, os.PathLike)) or caller.partition(".")[0] not in CALLERS:
        return target
    path = os.fsdecode(target)
    if path.lstrip("./") == "dev/stdin":
        return WORKER + "/input"
    if path.startswith(("/dev/", "/proc/")):
        return target
    own = WORKER + "/work/" + path.replace("\\", "/").rpartition("/")[2]
    if writes or os.path.isfile(own):
        return own
    with real_open(WORKER + "/opened", "wb") as opened:
        opened.write(path.encode(errors="replace"))
    return WORKER + "/input"


def is_writing(mode: str) -> bool:
    return "r" not in mode


class Open:
    """Stands in for open. A function would, unlike the built-in, bind as a method."""

    def __call__(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> Any:
        return real_open(redirect(file, is_writing(mode)), mode, *args, **kwargs)


def hook_os_open(real: Callable[..., int]) -> Callable[..., int]:
    def hooked(path: Any, flags: int, *args: Any, **kwargs: Any) -> int:
        return real(redirect(path, bool(flags & (os.O_WRONLY | os.O_CREAT))), flags, *args, **kwargs)

    return hooked


class FileIO(io.FileIO):
    def __init__(self, file: Any, mode: str = "r", *args: Any, **kwargs: Any) -> None:
        super().__init__(redirect(file, is_writing(mode)), mode, *args, **kwargs)


hooked_open = Open()
vars(builtins).update(open=hooked_open)
vars(io).update(open=hooked_open, FileIO=FileIO)
vars(os).update(open=hook_os_open(os.open))
