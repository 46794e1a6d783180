"""The other ways to grade one Minesweeper file, each on the same 20 cases."""

import json
import subprocess
import tempfile
from pathlib import Path

PEER = Path(__file__).resolve().parent / "peer"
CASES = [line.split() for line in (PEER / "minesweeper-cases.txt").read_text().splitlines() if line]
TUNED = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto"]


def javac(source: Path, flags: list[str], classes: str) -> None:
    subprocess.run(["javac", *(f"-J{flag}" for flag in flags), "-d", classes, source], check=True)


def loop(source: Path, flags: list[str]) -> None:
    """A TA's shell loop. It judges nothing."""
    with tempfile.TemporaryDirectory() as classes:
        javac(source, flags, classes)
        for case in CASES:
            command = ["java", *flags, "-cp", classes, source.stem, *case]
            subprocess.run(command, input="\n".join([*case, ""]), text=True, capture_output=True, check=True)


def check50(source: Path) -> None:
    """--dev keeps it offline."""
    command = ["check50", "--dev", str(PEER / "check50-minesweeper"), "-o", "json"]
    output = subprocess.run(command, cwd=source.parent, capture_output=True, text=True, check=False).stdout
    results = json.loads(output)["results"]
    if not all(result["passed"] for result in results):
        raise SystemExit(f"check50 stopped early on {source}, so its time would mean nothing")
