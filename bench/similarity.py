"""Measures how well and how fast `fairmark similar` and its peers find disguised copies."""

import argparse
import itertools
import random
import re
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from detectors import Detector, detectors

COPIES = Path(__file__).resolve().parent / "copies"
TASKS = sorted(task for task in COPIES.iterdir() if task.is_dir())


def lay_out(folder: Path, students: list[Path]) -> Path:
    folder.mkdir()
    for student in students:
        shutil.copy(student / "Main.java", folder / f"{student.name}.java")
    return folder


def accuracy(detector: Detector, place: Path, alone: bool) -> str:
    """Ranks each copy against the independent solutions, by their scores with the original."""
    above: Counter[str] = Counter()
    wins, contests, copies, flagged, honest, accused = 0.0, 0, 0, 0, 0, 0
    for task in TASKS:
        independent, disguised = sorted(task.glob("independent/*")), sorted(task.glob("copies/*"))
        for present in [[copy] for copy in disguised] if alone else [disguised]:
            folder = lay_out(place / "class", [task / "original", *independent, *present])
            run = detector.run(folder)
            shutil.rmtree(folder)
            rivals = [run.score("original", other.name) for other in independent]
            for copy in present:
                score = run.score("original", copy.name)
                above[copy.name[:2]] += score > max(rivals)
                wins += sum(1 if score > rival else 0.5 if score == rival else 0 for rival in rivals)
                contests, copies = contests + len(rivals), copies + 1
                flagged += run.threshold is not None and score >= run.threshold
            for one, other in itertools.combinations([task / "original", *independent], 2):
                honest += 1
                accused += run.threshold is not None and run.score(one.name, other.name) >= run.threshold
    levels = " ".join(str(above[level]) for level in sorted(above))
    flags = "" if run.threshold is None else f"{flagged} of {copies} copies; {accused} of {honest} independent pairs"
    return f"{above.total()} of {copies} | {levels} | {wins / contests:.3f} | {flags}"


def large_class(folder: Path, students: int) -> Path:
    """Each student has one solution of each task, with some numbers and operators changed at random."""
    chance = random.Random(students)
    solutions = [[file.read_text() for file in sorted(task.glob("independent/*/Main.java"))] for task in TASKS]

    def changed(found: re.Match[str]) -> str:
        other = str(chance.randrange(200)) if found[0].isdigit() else chance.choice([" + ", " - ", " * ", " / "])
        return other if chance.random() < 0.4 else found[0]

    folder.mkdir()
    for number in range(students):
        parts = [chance.choice(texts).replace("public class Main", f"class Part{part}") for part, texts in enumerate(solutions)]
        text = re.sub(r"(?m)^(import|package) .*\n", "", "\n".join(parts))
        (folder / f"s{number:05}.java").write_text(re.sub(r"\b\d+\b| [-+*/] ", changed, text))
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fairmark", type=Path)
    parser.add_argument("peers", type=Path, help="the folder with node_modules and venv")
    parser.add_argument("--sizes", type=int, nargs="*", default=[120, 1200], help="the classes that are timed")
    parser.add_argument("--only", help="one detector's name")
    parser.add_argument("--no-accuracy", action="store_true")
    arguments = parser.parse_args()
    chosen = [
        detector
        for detector in detectors(arguments.fairmark.resolve(), arguments.peers.resolve())
        if arguments.only in (None, detector.name)
    ]
    with tempfile.TemporaryDirectory() as name:
        place = Path(name)
        if not arguments.no_accuracy:
            print("| class | detector | above all independent | by level | AUC | flagged |\n|---|---|---|---|---|---|")
            for (label, alone), detector in itertools.product([("12 copies", False), ("1 copy", True)], chosen):
                print(f"| {label} | {detector.name} | {accuracy(detector, place, alone)} |", flush=True)
        print("\n| students | detector | processor seconds | peak MB |\n|---|---|---|---|")
        for size in arguments.sizes:
            folder = large_class(place / str(size), size)
            for detector in chosen:
                run = detector.run(folder)
                print(f"| {size} | {detector.name} | {run.processor_seconds:.1f} | {run.megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
