"""Puts one slip at a time into right programs, and measures the share that fairmark mends.

The slips are made here by patterns on the text, with no knowledge of the edits that fairmark tries.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import classes

NOT_CODE = re.compile(r"//.*|/\*(?s:.*?)\*/|\"(?:\\.|[^\"\\\n])*\"|'(?:\\.|[^\\\n])'")
LOCAL = re.compile(r"\bint ([a-z]\w*)\s*[=,;)]")
# For each kind: what to find, and what to put for it.
PATTERNS = {
    "comparison": [(" < ", " <= "), (" <= ", " < "), (" > ", " >= "), (" >= ", " > "), (" < ", " > "), (" > ", " < "), (" == ", " != "), (" != ", " == ")],
    "bound": [(r" [-+] 1\b(?!\.)", ""), (r"\.length(?=;)", ".length - 1"), (r"(?<=int \w = )0(?=;)", "1"), (r"(?<= < )([a-zA-Z]\w*)(?=;)", r"\1 - 1")],
    "operator": [(r" \+ (?=\w)", " - "), (" - ", " + "), (r" \* ", " + "), (" / ", " * "), (" % ", " / "), (" && ", " || "), (r" \|\| ", " && "), (r" \+= ", " = "), (r"\+\+(?=;)", "--"), (r"!(?=[\w(])", "")],
    "constant": [(r"\btrue\b", "false"), (r"\bfalse\b", "true")],
    "cast": [(r"\(int\) ?\((Math\.random\(\) ?\* ?\w+)\)", r"(int) \1"), (r"\(double\) ?", "")],
    "semicolon": [(r"(?m);(?= *$)", "")],
    "brace": [(r"(?m)\}(?= *$)", ""), (r"(?m) \{(?= *$)", "")],
    "import": [(r"import java\.[\w.*]+;", "")],
    "case": [(r"\bSystem\b", "system"), (r"\bString\b", "string"), (r"\bMath\b", "math"), (r"\bprintln\b", "printLn"), (r"\blength\b", "Length")],
    "return": [(r"(?m)^ +return [\w.-]+;(?=\n    \})", "")],
}  # fmt: skip
LOGIC = ["comparison", "bound", "operator", "constant", "cast", "name"]
COMPILING = ["semicolon", "brace", "import", "case", "quotes", "return"]


@dataclass
class Slip:
    kind: str
    file: Path
    start: int
    end: int
    text: str

    def __str__(self) -> str:
        source = self.file.read_text()
        before, after = source[: self.start].split("\n"), source[self.end :].split("\n")[0]
        return f"{self.file}:{len(before)}: {before[-1].lstrip()}[{source[self.start : self.end]} => {self.text}]{after}"


def slips(file: Path, kind: str) -> list[Slip]:
    source = file.read_text()
    code = NOT_CODE.sub(lambda found: re.sub(".", "~", found[0]), source)
    edits = [(found.span(), found.expand(text)) for pattern, text in PATTERNS.get(kind, []) for found in re.finditer(pattern, code)]
    if kind == "constant":
        numbers = re.finditer(r"(?<![\w.])\d+(?![\w.])", code)
        edits += [(found.span(), str(abs(int(found[0]) + step))) for found in numbers for step in (-1, 1)]
    if kind == "name":
        for use in re.finditer(r"(?<![\w.])(?<!int )[a-z]\w*\b(?!\()", code):
            names = LOCAL.findall(code[: use.start()].rpartition("\n    }")[2])
            edits += [(use.span(), other) for other in names[-3:] if use[0] in names and other != use[0]]
    if kind == "quotes":
        edits += [(found.span(), f"“{found[0][1:-1]}”") for found in NOT_CODE.finditer(source) if found[0][0] == '"']
    return [Slip(kind, file, start, end, text) for (start, end), text in edits]


def plant(program: Path, kind: str, dice: random.Random, copy: Path) -> Slip | None:
    """Copies the program with one slip of this kind, if it has a place for one."""
    files = [file for file in sorted(program.rglob("*.java")) if file.read_bytes().isascii()]
    choices = [slip for file in files for slip in slips(file, kind)]
    if not choices:
        return None
    slip = dice.choice(choices)
    shutil.copytree(program, copy)
    source = slip.file.read_text()
    (copy / slip.file.relative_to(program)).write_text(source[: slip.start] + slip.text + source[slip.end :])
    return slip


def lost(entry: dict[str, Any], mended: bool) -> list[str]:
    outcomes = {check["id"]: check["outcome"] for check in entry["checks"] if check["kind"] == "behavior"}
    changes = {check["id"]: check["outcome"] for check in entry.get("slip", {}).get("checks", []) if mended}
    return [check for check, outcome in outcomes.items() if changes.get(check, outcome) in ("fail", "blocked")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fairmark", type=Path)
    parser.add_argument("assignments", nargs="+")
    parser.add_argument("--each", type=int, default=24, help="how many slips for each assignment")
    parser.add_argument("--kinds", nargs="+", choices=LOGIC + COMPILING, default=2 * LOGIC + COMPILING)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    costly: Counter[str] = Counter()
    found: Counter[str] = Counter()
    for assignment in args.assignments:
        dice, programs = random.Random(f"{args.seed} {assignment}"), classes.right_fixtures(assignment)
        with tempfile.TemporaryDirectory() as place:
            planted: dict[str, Slip] = {}
            for number in range(10 * args.each):
                student = f"sample{number:04}"
                if len(planted) < args.each and (slip := plant(dice.choice(programs), dice.choice(args.kinds), dice, Path(place, "class", student))):
                    planted[student] = slip
            command = [args.fairmark.resolve(), "grade", Path(place, "class"), "-a", assignment, "--out", Path(place, "out")]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            entries = json.loads(Path(place, "out", "results.json").read_text())["submissions"]
        for entry in entries:
            slip, losses = planted[entry["student"]], lost(entry, mended=False)
            # A slip that costs nothing leaves nothing to find, and one in logic must compile.
            if losses and not (slip.kind in LOGIC and losses[0].endswith(".compiles")):
                costly[slip.kind] += 1
                if lost(entry, mended=True):
                    print(f"missed {slip}", flush=True)
                else:
                    found[slip.kind] += 1
    print("| slip | cost points | mended in full |\n|---|---|---|")
    for kind in filter(costly.get, LOGIC + COMPILING):
        print(f"| {kind} | {costly[kind]} | {found[kind]} |")
    print(f"| all | {costly.total()} | {found.total()} ({found.total() / max(costly.total(), 1):.0%}) |")


if __name__ == "__main__":
    main()
