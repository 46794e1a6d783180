"""Measures fairmark against its peers and against itself, as ratios within one run."""

import argparse
import contextlib
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import classes
import marking
import own_class
import peers

CLASS = 120
# How many other classes are timed between two timings of the Minesweeper class.
CLASSES_A_BASELINE = 4
CORES = os.cpu_count() or 1


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def row(measure: str, figure: str, basis: str) -> None:
    print(f"| {measure} | {figure} | {basis} |", flush=True)


def family(pid: int) -> list[int]:
    children = [int(child) for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()]
    return [pid, *children]


def resident_mb(pid: int) -> float:
    """Of the process and its children. Pages that they share are counted for each."""
    with contextlib.suppress(OSError):
        pages = sum(int(Path(f"/proc/{member}/statm").read_text().split()[1]) for member in family(pid))
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
    return 0


class Bench:
    def __init__(self, binary: Path, place: Path, sample: int, assignments: list[str]) -> None:
        self.binary, self.place, self.sample, self.assignments = binary, place, sample, assignments
        self.sources = classes.minesweepers(place / "class", CLASS)
        # The first run on a JDK builds the cached runtime, which is not what is measured.
        self.check(self.sources[0])
        runs = sorted(self.grade("class", "minesweeper") for _ in range(3))
        self.seconds, self.megabytes = runs[1][0], max(peak for _, peak in runs)
        self.latest = self.seconds

    def baseline(self) -> float:
        """The Minesweeper class's seconds, before and after what was just timed: a shared machine's speed drifts."""
        before, self.latest = self.latest, self.grade("class", "minesweeper")[0]
        return (before + self.latest) / 2

    def check(self, source: Path) -> None:
        done = subprocess.run([self.binary, "check", source], capture_output=True, check=False)
        if done.returncode > 1:
            raise SystemExit(done.stderr.decode())

    def grade(self, folder: str, assignment: str, cache: bool = False, wrong: frozenset[str] = frozenset()) -> tuple[float, float]:
        """The seconds and the peak megabytes for a class, with the jail on. All but the `wrong` must be right."""
        out = self.place / f"{folder}-out"
        command = [str(self.binary), "grade", str(self.place / folder), "-a", assignment, "--out", str(out)]
        start, peak = time.perf_counter(), 0.0
        with subprocess.Popen(command + ([] if cache else ["--no-cache"]), stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                peak = max(peak, resident_mb(process.pid))
                time.sleep(0.02)
        seconds = time.perf_counter() - start
        for entry in json.loads((out / "results.json").read_text())["submissions"]:
            passed = all(check["outcome"] == "pass" for check in entry["checks"] if check["kind"] == "behavior")
            if entry["student"] in wrong:
                if passed:
                    raise SystemExit(f"{assignment}: {entry['student']} was graded as right")
            elif process.returncode != 0 or not passed or (assignment == "minesweeper" and entry["runs"] < 20):
                raise SystemExit(f"{assignment}: {entry['student']} was not graded in full as right")
        return seconds, peak

    def peers(self) -> None:
        ways: dict[str, Callable[[Path], None]] = {
            "the plain loop": partial(peers.loop, flags=[]),
            "the tuned loop": partial(peers.loop, flags=peers.TUNED),
            "check50": peers.check50,
        }
        for name, way in ways.items():
            start = time.perf_counter()
            with ThreadPoolExecutor(CORES) as pool:
                list(pool.map(way, self.sources[: self.sample]))
            each = (time.perf_counter() - start) / self.sample
            ratio = each * CLASS / self.baseline()
            row(f"throughput against {name}", f"{ratio:.1f}x", f"{each:.2f} s a student, on {self.sample}")

    def one(self) -> None:
        ours, theirs = [], []
        for source in self.sources[1:10]:
            ours.append(timed(partial(self.check, source)))
            theirs.append(timed(partial(peers.javac, source, [], str(self.place / "classes"))))
        check, javac = statistics.median(ours), statistics.median(theirs)
        row("`check` of a new file against a bare `javac`", f"{check / javac:.2f}x", f"{check:.2f} s and {javac:.2f} s, medians of 9")

    def wrong(self) -> None:
        spoilt = classes.minesweepers(self.place / "mixed", CLASS)[: CLASS // 2]
        classes.spoil(spoilt)
        seconds, _ = self.grade("mixed", "minesweeper", wrong=frozenset(source.parent.name for source in spoilt))
        entries = json.loads((self.place / "mixed-out" / "results.json").read_text())["submissions"]
        basis = f"{seconds:.1f} s, with {sum('slip' in entry for entry in entries)} slips found in {len(spoilt)} programs"
        row("a class that is half wrong, against one that is right", f"{seconds / self.baseline():.1f}x", basis)
        ours = [timed(partial(self.check, source)) for source in spoilt[: len(classes.FAULTS)]]
        javac = statistics.median(timed(partial(peers.javac, own, [], str(self.place / "classes"))) for own in self.sources[:5])
        figure = f"{statistics.median(ours) / javac:.2f}x, and at most {max(ours) / javac:.2f}x"
        row("`check` of a wrong file against a bare `javac`", figure, f"{len(ours)} faults; `javac` takes {javac:.2f} s")

    def rerun(self) -> None:
        seconds, _ = self.grade("class", "minesweeper", cache=True)
        row("an unchanged rerun against `--no-cache`", f"{self.baseline() / seconds:.0f}x as fast", f"{seconds:.2f} s")

    def scale(self) -> None:
        classes.minesweepers(self.place / "large", CLASS * 10)
        seconds, megabytes = self.grade("large", "minesweeper")
        figure = f"{seconds / self.baseline():.1f}x the time, {megabytes / self.megabytes:.2f}x the memory"
        row(f"{CLASS * 10:,} students against {CLASS}", figure, f"{seconds:.0f} s, {megabytes:.0f} MB")

    def marking(self) -> None:
        if not (self.place / "large-out").exists():
            classes.minesweepers(self.place / "large", CLASS * 10)
            self.grade("large", "minesweeper")
        # Copies, so that the marks stay out of the folders that are graded again.
        copies = [shutil.copytree(self.place / f"{name}-out", self.place / f"{name}-marked") for name in ["class", "large"]]
        small, large = [marking.measure(self.binary, copy) for copy in copies]
        sizes = f"{CLASS * 10:,} students against {CLASS}"
        row(f"`open` with {sizes}", f"{large.opening / small.opening:.1f}x the time", f"{large.opening:.2f} s to the first page")
        usual = statistics.median(large.saves)
        basis = f"{usual * 1000:.0f} ms, the median of {len(large.saves)}; the slowest took {large.saves[-1] * 1000:.0f} ms"
        row(f"a save in `open`, with {sizes}", f"{usual / statistics.median(small.saves):.1f}x the time", basis)

    def new(self) -> None:
        grader = self.place / "graders" / "stats"
        own_class.make_grader(self.binary, grader)
        own_class.write_class(self.place / "own", CLASS)
        seconds, megabytes = self.grade("own", str(grader))
        row("a class on a grader made by `new`", f"{seconds / self.baseline():.2f}x", f"{seconds:.1f} s, {megabytes:.0f} MB")

    def others(self) -> None:
        graders = classes.graders()
        names = [name for name in self.assignments if name != "minesweeper"]
        for start in range(0, len(names), CLASSES_A_BASELINE):
            measured = {}
            for name in names[start : start + CLASSES_A_BASELINE]:
                grader, fixtures = graders[name]
                classes.from_fixtures(self.place / name, fixtures, CLASS)
                measured[name] = self.grade(name, grader)
            baseline = self.baseline()
            for name, (seconds, megabytes) in measured.items():
                row(f"a class of `{name}`", f"{seconds / baseline:.2f}x", f"{seconds:.1f} s, {megabytes:.0f} MB")


def main() -> None:
    parts = ["peers", "one", "wrong", "rerun", "scale", "marking", "new", "others"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fairmark", type=Path)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--sample", type=int, default=4 * CORES, help="how many students the slow peers grade")
    graders = list(classes.graders())
    parser.add_argument("--assignments", nargs="+", choices=graders, default=graders, help="the classes for `others`")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as place:
        bench = Bench(args.fairmark.resolve(), Path(place), min(args.sample, CLASS), args.assignments)
        print("| measure | figure | from |\n|---|---|---|")
        row(f"{CLASS} Minesweeper students", f"{bench.seconds:.1f} s", f"the median of 3 runs, on {CORES} cores")
        row("peak memory of all processes", f"{bench.megabytes:.0f} MB", f"the sum of resident sizes, {CORES} jobs")
        for part in args.only:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
