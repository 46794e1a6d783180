"""Times `fairmark open` as its page uses it: every request that stands between a key and what is shown."""

import json
import subprocess
import time
import urllib.request
from pathlib import Path
from typing import NamedTuple

# A proxy in the environment is not for loopback.
HTTP = urllib.request.build_opener(urllib.request.ProxyHandler({}))
SAVES = 40


class MarkingTimes(NamedTuple):
    """In seconds."""

    # From starting the process to having the first page and the list of students.
    opening: float
    # From sending a mark to having the answer, the list and the student's page again. In rising order.
    saves: list[float]


def ask(address: str, requests: list[dict[str, str]] | None = None) -> bytes:
    with HTTP.open(address, None if requests is None else json.dumps(requests).encode()) as response:
        return bytes(response.read())


def mark(student: str, points: int) -> dict[str, str]:
    return {"command": "override", "student": student, "check": "manual.style", "decision": str(points)}


def session(binary: Path, out: Path, is_timed: bool) -> MarkingTimes:
    start = time.perf_counter()
    with subprocess.Popen([binary, "open", out, "--no-browser"], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            root = server.stdout.readline().split()[-1]
            ask(root)
            students = [student["id"] for student in json.loads(ask(root + "state"))["class"]["students"]]
            opening, saves = time.perf_counter() - start, []
            if not is_timed:
                ask(root + "decide", [{"command": "item", "check": "manual.style", "points": "5"}])
                ask(root + "decide", [mark(student, 3) for student in students])
            for student in students[:SAVES] if is_timed else []:
                start = time.perf_counter()
                ask(root + "decide", [mark(student, 4)])
                ask(root + "state")
                ask(f"{root}student?student={student}")
                saves.append(time.perf_counter() - start)
        finally:
            server.terminate()
    return MarkingTimes(opening, sorted(saves))


def measure(binary: Path, out: Path) -> MarkingTimes:
    """Everyone is given a mark first, so that there are as many decisions as late in a day of marking."""
    session(binary, out, is_timed=False)
    return session(binary, out, is_timed=True)
