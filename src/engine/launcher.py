"""Runs or only compiles a student's Python program: launcher.py (SEED | check) FILE [ARGS...]."""

import io
import os
import random
import runpy
import site
import sys
import time
import traceback
from typing import Any


def check(path: str) -> None:
    """Reports a syntax error as a C compiler would."""
    try:
        with open(path, "rb") as file:
            compile(file.read(), path, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit(f"{path}:{getattr(error, 'lineno', None) or 1}: error: {getattr(error, 'msg', error)}")


def seed_everything(seed: int) -> None:
    """Makes a generator that is given no seed take one from ours."""
    seeds = random.Random(seed)
    reseed = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        reseed(self, seeds.getrandbits(64) if a is None else a, version)

    shared = random.Random(0)
    patches: list[tuple[object, str, object]] = [
        (random.Random, "seed", seeded),
        (random, "SystemRandom", random.Random),
        (time, "sleep", lambda _seconds: None),
    ]
    for owner, name, replacement in patches:
        setattr(owner, name, replacement)
    shared.seed()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))


def run(path: str) -> None:
    """Ends standard error with a line that tells fairmark of an uncaught exception."""
    folder = os.path.dirname(path)
    sys.path[0] = folder
    site.setquit()
    if "FAIRMARK_TERMINAL" in os.environ and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        runpy.run_path(path, run_name="__main__")
    except Exception as error:  # noqa: BLE001 - whatever it is, it is the student's crash
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if os.path.dirname(frame.filename) == folder]
        where = f"{own[-1].filename}\0{own[-1].lineno}" if own else "\0"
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
        run(sys.argv[0])
