#!/usr/bin/env python3
"""Grades the same programs with two builds of fairmark, and prints each outcome that differs."""

import argparse
import csv
import json
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "fixtures"

Classes = dict[str, dict[str, Path]]
"""For each assignment, the folder of each program by its name."""


def fixtures(assignments: set[str]) -> Classes:
    folders = [folder for folder in sorted(FIXTURES.iterdir()) if folder.name in assignments]
    return {folder.name: {program.name: program for program in (folder / "programs").iterdir()} for folder in folders}


def corpus(home: Path, assignments: set[str], otherwise: str | None) -> Classes:
    classes: Classes = defaultdict(dict)
    for labels in sorted(home.glob("*/labels.tsv")):
        folder = labels.parent
        with labels.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                assignment = row.get("assignment") or (folder.name if folder.name in assignments else otherwise)
                if assignment is None:
                    sys.exit(f"{folder} is not named for an assignment; say which it is for with --otherwise")
                classes[assignment][f"{folder.name}-{row['student']}"] = folder / row["student"]
    return classes


def outcomes(fairmark: Path, assignment: str, folder: Path, out: str) -> dict[str, dict[str, str]]:
    """For each program, its status, its score and the outcome of each check."""
    command = [str(fairmark), "grade", "class", "-a", assignment, "--out", out, "--allow-unjailed"]
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{fairmark} exited {done.returncode} on {assignment}:\n{(done.stdout + done.stderr).decode()}")
    entries = json.loads((folder / out / "results.json").read_bytes())["submissions"]
    return {
        entry["student"]: {"status": entry["status"], "score": str(entry["score"])}
        | {check["id"]: check["outcome"] for check in entry["checks"]}
        for entry in entries
    }


def count_alike(reference: Path, tried: Path, assignment: str, programs: dict[str, Path]) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        for name, program in programs.items():
            shutil.copytree(program, Path(scratch, "class", name))
        due = outcomes(reference, assignment, Path(scratch), "reference")
        seen = outcomes(tried, assignment, Path(scratch), "tried")
    for name in programs:
        for key in sorted(due[name].keys() | seen[name].keys()):
            if due[name].get(key) != seen[name].get(key):
                print(f"{assignment}, {name}: {key} is {seen[name].get(key)}, and not {due[name].get(key)}")
    return sum(due[name] == seen[name] for name in programs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="the build that is trusted")
    parser.add_argument("tried", type=Path, help="the other build, or a script that runs it")
    parser.add_argument("--corpus", type=Path, help="has a folder of programs for each assignment, listed in the "
                        "`student` column of its labels.tsv [default: fixtures/]")
    parser.add_argument("--otherwise", metavar="ASSIGNMENT",
                        help="for a folder of the corpus that names none, by its name or an `assignment` column")
    parser.add_argument("--only", metavar="ASSIGNMENT", action="append", help="may be repeated")
    arguments = parser.parse_args()
    reference, tried = arguments.reference.absolute(), arguments.tried.absolute()

    assignments = {grader.parent.name for grader in FIXTURES.with_name("graders").glob("*/grader.toml")}
    classes = corpus(arguments.corpus, assignments, arguments.otherwise) if arguments.corpus else fixtures(assignments)
    classes = {name: programs for name, programs in classes.items() if name in (arguments.only or classes)}
    if not classes:
        parser.error("there are no programs to compare")
    alike = 0
    for assignment, programs in classes.items():
        count = count_alike(reference, tried, assignment, programs)
        print(f"{assignment}: {count} of {len(programs)} alike", flush=True)
        alike += count
    total = sum(map(len, classes.values()))
    print(f"{alike} of {total} programs got the same score and the same outcome of every check")
    return 0 if alike == total else 1


if __name__ == "__main__":
    sys.exit(main())
