"""Runs fairmark, Dolos and copydetect on a folder of `<student>.java`, each with its default settings."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

# Each prints its pairs as `fairmark similar` does.
DOLOS = """
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Dolos } from "@dodona/dolos-lib";
const folder = process.argv[1];
const report = await new Dolos({ language: "java" }).analyzePaths(readdirSync(folder).map((name) => join(folder, name)));
const student = (file) => basename(file.path, ".java");
const pairs = report.allPairs().map((pair) => ({ a: student(pair.leftFile), b: student(pair.rightFile), score: pair.similarity }));
console.log(JSON.stringify({ pairs }));
"""
# copydetect scores each side of a pair, and flags the pair by the higher.
COPYDETECT = """
import json, pathlib, sys
from copydetect import CopyDetector
detector = CopyDetector(test_dirs=[sys.argv[1]], extensions=["java"], silent=True, autoopen=False)
detector.run()
names = [pathlib.Path(file).stem for file in detector.test_files]
pairs = [{"a": a, "b": b, "score": float(detector.similarity_matrix[i, j].max())}
         for i, a in enumerate(names) for j, b in enumerate(names) if i < j]
print(json.dumps({"pairs": pairs}))
"""


@dataclass
class Run:
    scores: dict[frozenset[str], float]
    threshold: float | None
    processor_seconds: float
    megabytes: float

    def score(self, one: str, other: str) -> float:
        return self.scores.get(frozenset((one, other)), 0.0)


@dataclass
class Detector:
    name: str
    command: list[str]
    home: Path

    def run(self, folder: Path) -> Run:
        with tempfile.TemporaryFile() as output:
            process = subprocess.Popen([*self.command, str(folder)], stdout=output, cwd=self.home)
            _, status, usage = os.wait4(process.pid, 0)
            if status != 0:
                raise SystemExit(f"{self.name} failed on {folder}")
            output.seek(0)
            printed = json.load(output)
        scores = {frozenset((pair["a"], pair["b"])): pair["score"] for pair in printed["pairs"]}
        return Run(scores, printed.get("threshold"), usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def detectors(fairmark: Path, peers: Path) -> list[Detector]:
    return [
        Detector("fairmark", [str(fairmark), "similar", "--format", "json"], peers),
        Detector("Dolos", ["node", "--input-type=module", "-e", DOLOS], peers),
        Detector("copydetect", [str(peers / "venv/bin/python"), "-c", COPYDETECT], peers),
    ]
