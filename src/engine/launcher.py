"""Runs or only compiles a student's Python program: launcher.py (SEED | check) FILE [ARGS...]."""

from __future__ import annotations

import io
import os
import random
import site
import sys
import time

# Each case starts Python anew, and `typing`, `runpy` or `traceback` would double the time that this takes.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any


def compiled(path: str) -> CodeType:
    with open(path, "rb") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def check(path: str) -> None:
    """Reports a syntax error as a C compiler would."""
    try:
        compiled(path)
    except (SyntaxError, ValueError) as error:
        sys.exit(f"{path}:{getattr(error, 'lineno', None) or 1}: error: {getattr(error, 'msg', error)}")


def replace(owner: object, **members: object) -> None:
    for name, member in members.items():
        setattr(owner, name, member)


def seed_everything(seed: int) -> None:
    """Makes a generator that is given no seed take one from ours."""
    seeds = random.Random(seed)
    reseed = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        reseed(self, seeds.getrandbits(64) if a is None else a, version)

    shared = random.Random(0)
    replace(random.Random, seed=seeded)
    replace(random, SystemRandom=random.Random)
    shared.seed()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))


def skip_sleeps() -> None:
    """A sleep only moves the clocks, unless it gives other threads time."""
    real_sleep = time.sleep
    skipped = 0.0

    def sleep(seconds: float) -> None:
        nonlocal skipped
        if seconds < 0 or ("threading" in sys.modules and sys.modules["threading"].active_count() > 1):
            real_sleep(seconds)
        else:
            skipped += seconds

    def moved(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + skipped

    replace(time, sleep=sleep, time=moved(time.time), monotonic=moved(time.monotonic), perf_counter=moved(time.perf_counter))


def clears_screen(command: object) -> bool:
    words = command.split() if isinstance(command, str) else command
    return isinstance(words, (list, tuple)) and len(words) > 0 and words[0] in ("clear", "cls")


def avoid_refused_calls(source: str) -> None:
    """Keeps ordinary library calls from the system calls that the jail refuses, and that they do not need."""

    def only_look(path: Any, *_args: Any, **options: Any) -> None:
        os.stat(path, dir_fd=options.get("dir_fd"))

    system = os.system
    replace(os, chmod=only_look, utime=only_look, listxattr=lambda *_args, **_options: [])
    replace(os, system=lambda command: 0 if clears_screen(command) else system(command))
    # These modules are slow to load, so only a program that names them pays for it.
    if "subprocess" in source:
        import subprocess

        def unless_clearing(start: Callable[..., object], result: object) -> Callable[..., object]:
            return lambda args, *rest, **options: result if clears_screen(args) else start(args, *rest, **options)

        cleared = subprocess.CompletedProcess("clear", 0, "", "")
        replace(subprocess, run=unless_clearing(subprocess.run, cleared), call=unless_clearing(subprocess.call, 0))
    if "sqlite3" in source and sys.platform == "linux":
        import sqlite3
        from urllib.parse import quote

        connect = sqlite3.connect

        def connect_without_locks(database: Any, *args: Any, **options: Any) -> Any:
            if options.get("uri") or database in ("", ":memory:"):
                return connect(database, *args, **options)
            return connect(f"file:{quote(os.fspath(database))}?vfs=unix-none", *args, **{**options, "uri": True})

        replace(sqlite3, connect=connect_without_locks)


def sources_in(folder: str) -> str:
    texts = []
    for name in os.listdir(folder):
        if name.endswith(".py"):
            with open(os.path.join(folder, name), errors="replace") as file:
                texts.append(file.read())
    return "".join(texts)


def last_own_line(error: Exception, folder: str) -> str:
    where, entry = "\0", error.__traceback__
    while entry:
        if os.path.dirname(file := entry.tb_frame.f_code.co_filename) == folder:
            where = f"{file}\0{entry.tb_lineno}"
        entry = entry.tb_next
    return where


def run(path: str) -> None:
    """Ends standard error with a line that tells fairmark of an uncaught exception."""
    folder = os.path.dirname(path)
    sys.path[0] = folder
    avoid_refused_calls(sources_in(folder))
    site.setquit()
    if "FAIRMARK_TERMINAL" in os.environ and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = path
    try:
        exec(compiled(path), vars(main))  # noqa: S102 - running the student's program is the purpose
    except Exception as error:  # noqa: BLE001 - whatever it is, it is the student's crash
        where = last_own_line(error, folder)
        message = str(error).replace(folder + os.sep, "")[:500]
        sys.stderr.write(f"\0uncaught\0{type(error).__name__}\0{where}\0{message}")
        sys.exit(1)


if __name__ == "__main__":
    mode, *sys.argv = sys.argv[1:]
    if mode == "check":
        for source in sys.argv:
            check(source)
    else:
        seed_everything(int(mode))
        skip_sleeps()
        run(sys.argv[0])
