"""Runs a Python program once per request, each time in a fork of this process.

README.md has the protocol. Arguments: the program, then modules to import once
for all cases. This file imports little, because every page of it is forked.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys

TYPE_CHECKING = False  # importing typing would slow every fork
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any, NoReturn

REQUESTS, REPLIES = 3, 4
CPYTHON = sys.implementation.name == "cpython"
RSS_UNIT = 1 if sys.platform == "darwin" else 1024
# Without one of these words a program has no object whose end shows, and dropping
# its objects, which is a third of a small case's time, can be skipped.
FINALISER_WORDS = (b"open", b"Wrapper", b"Buffered", b"writer", b"__del__", b"weakref", b"finally", b"__exit__")

DEPTH_PROBE = """
depth = 1
def descend():
    global depth
    depth += 1
    descend()
try:
    descend()
except RecursionError:
    pass
"""


def execute(code: CodeType, namespace: dict[str, Any]) -> int:
    """Run code as the main program, and return its exit status."""
    try:
        exec(code, namespace)
    except SystemExit as request:
        status: object = 0 if request.code is None else request.code
        if isinstance(status, int):
            return status & 0xFF
        print(status, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next  # all but this one
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def hide_own_frames() -> None:
    """Give the program as many frames as it would have by itself.

    It measures what the runner takes, so it must be as deep in the stack as run_case.
    """
    probe: dict[str, Any] = {}
    execute(compile(DEPTH_PROBE, "<probe>", "exec"), probe)
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    taken: int = get_limit() - probe["depth"]

    def getrecursionlimit() -> int:
        return get_limit() - taken

    def setrecursionlimit(limit: int) -> None:
        set_limit(limit + taken if 0 < limit < 2**31 - taken else limit)

    setrecursionlimit(get_limit())
    vars(sys).update(getrecursionlimit=getrecursionlimit, setrecursionlimit=setrecursionlimit)


def flush(stream: Any) -> bool:
    try:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    except Exception:
        return False
    return True


def drop_objects() -> None:
    """Finalise the program's objects, which flushes the files that it left open."""
    # As in Python's own shutdown, a collection comes first: it puts a buffer ahead of its raw file.
    gc.collect()
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
    sys.modules.pop("__main__", None)
    gc.collect()
    for survivor in gc.get_objects():  # held by a module, which a real shutdown would drop too
        if type(survivor) in (io.TextIOWrapper, io.BufferedWriter):
            flush(survivor)
    flush(sys.stdout)
    flush(sys.stderr)


def run_case(code: CodeType, has_finalisers: bool) -> NoReturn:
    """Run the program, then do the part of Python's shutdown that can be observed."""
    os.close(REQUESTS)
    os.close(REPLIES)
    status = execute(code, vars(sys.modules["__main__"]))
    if not CPYTHON:
        sys.exit(status)  # only PyPy's own shutdown flushes the files left open
    threading = sys.modules.get("threading")
    if threading is not None:
        threading._shutdown()
    atexit._run_exitfuncs()
    if not flush(sys.stdout):
        status = 120
    flush(sys.stderr)
    if has_finalisers or sys.stdout is not sys.__stdout__:
        drop_objects()
    os._exit(status)


def preload(modules: list[str]) -> None:
    for name in modules:
        try:
            __import__(name)
        except ImportError:
            continue  # the program's own import reports it


def install_main(path: str) -> None:
    module = type(sys)("__main__")
    vars(module).update(__file__=path, __cached__=None, __builtins__=builtins, __annotations__={})
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    sys.modules["sharkfuzz_runner"] = sys.modules["__main__"]
    sys.modules["__main__"] = module


def serve(path: str, modules: list[str]) -> None:
    preload(modules)
    with open(path, "rb") as file:
        source = file.read()
    code = compile(source, path, "exec", dont_inherit=True)
    has_finalisers = any(word in source for word in FINALISER_WORDS)
    if CPYTHON:
        hide_own_frames()
        gc.collect()
        gc.freeze()  # a collection in the fork then leaves these pages shared
    install_main(path)
    os.write(REPLIES, b"0 0 0 clean\n")
    while True:  # until a reply cannot be written
        # The fork is made ahead of its request, while the last case is being judged.
        child = os.fork()
        if child == 0:
            if not os.read(REQUESTS, 1):
                os._exit(0)
            run_case(code, has_finalisers)
        _, status, usage = os.wait4(child, 0)
        ending = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        micros = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(REPLIES, b"%d %d %d clean\n" % (ending, micros, usage.ru_maxrss * RSS_UNIT))


serve(sys.argv[1], sys.argv[2:])
