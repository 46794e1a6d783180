"""Grades the labelled programs in bench/unseen, and counts the verdicts of each sort."""

import argparse
import csv
import json
import subprocess
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

UNSEEN = Path(__file__).resolve().parent / "unseen"
VERDICTS = ["right", "review", "wrong", "error"]


def verdict(outcomes: set[str]) -> str:
    if outcomes & {"fail", "blocked"}:
        return "wrong"
    return "right" if outcomes == {"pass"} else "review" if "review" in outcomes else "error"


def grade(binary: Path, students: Path, grader: str | Path, out: Path) -> dict[str, str]:
    """Each student's verdict, by the behavior checks alone."""
    subprocess.run([binary, "grade", students, "-a", grader, "--out", out], stdout=subprocess.DEVNULL, check=True)
    entries = json.loads((out / "results.json").read_text(encoding="utf-8"))["submissions"]
    return {
        entry["student"]: verdict({check["outcome"] for check in entry["checks"] if check["kind"] == "behavior"})
        for entry in entries
    }


def judged(binary: Path, assignment: Path, scratch: Path) -> Iterator[tuple[dict[str, str], str]]:
    """Each row of the labels, with the verdict. An assignment with a solution gets its grader from `new`."""
    grader: str | Path = assignment.name
    if solution := sorted(assignment.glob("solution/*")):
        grader = scratch / assignment.name
        command: list[str | Path] = [binary, "new", grader, "--solution", *solution, "--input", *sorted(assignment.glob("inputs/*"))]
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    verdicts = grade(binary, assignment / "students", grader, scratch / f"{assignment.name}-out")
    with (assignment / "labels.tsv").open(encoding="utf-8") as labels:
        for row in csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE):
            yield row, verdicts[row["student"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fairmark", type=Path)
    binary = parser.parse_args().fairmark.resolve()
    counts: Counter[tuple[str, str, str]] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for assignment in sorted(UNSEEN.glob("*/*/")):
            for row, found in judged(binary, assignment, Path(scratch)):
                counts[assignment.parent.name, row["label"], found] += 1
                if found != row["label"]:
                    print(f"{assignment.name}/{row['student']} is {row['label']} and got {found}: {row['what']}", flush=True)
    print(f"\n| graders | label | {' | '.join(VERDICTS)} |\n|---|---|{'---|' * len(VERDICTS)}")
    for graders, label in sorted({key[:2] for key in counts}):
        print(f"| {graders} | {label} | {' | '.join(str(counts[graders, label, found]) for found in VERDICTS)} |")


if __name__ == "__main__":
    main()
