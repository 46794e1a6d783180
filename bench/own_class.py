"""A TA's own assignment for the benchmark: a grader that `new` makes, and a class for it."""

import itertools
import subprocess
from pathlib import Path

import classes

STATS = classes.CHECKOUT / "examples" / "stats"

PROMPTS = [("", ""), ("How many? ", ""), ("Count: ", "Next value: "), ("请输入个数：", "请输入一个数：")]
SUMS = [
    "for (int value : values) { sum += value; best = Math.max(best, value); }",
    "for (int i = 0; i < values.length; i++) { sum += values[i]; if (values[i] > best) best = values[i]; }",
    "sum = Arrays.stream(values).sum(); best = Arrays.stream(values).max().getAsInt();",
]
REPORTS = [
    'System.out.printf("Mean: %.2f%nLargest: %d%n", mean, best);',
    'System.out.println("The average is " + mean + " and the maximum is " + best + ".");',
    'System.out.println("largest = " + best); System.out.println("mean = " + String.format("%.3f", mean));',
    'System.out.println("平均值：" + mean); System.out.println("最大值：" + best);',
    'System.out.println("Read " + values.length + " values"); System.out.println(mean); System.out.println(best);',
]
PROGRAM = """import java.util.*;

/* Author: Sample Student {number}. Prints the mean and the largest of some numbers. */
public class Stats {{
    public static void main(String[] args) {{
        Scanner in = new Scanner(System.in);
        System.out.print("{first}");
        int[] values = new int[in.nextInt()];
        for (int i = 0; i < values.length; i++) {{
            System.out.print("{each}");
            values[i] = in.nextInt();
        }}
        int sum = 0, best = values[0];
        {total}
        double mean = (double) sum / values.length;
        {report}
    }}
}}
"""


def make_grader(binary: Path, folder: Path) -> None:
    """From the solution and sample inputs of the `stats` example, without its manifest."""
    command: list[str | Path] = [binary, "new", folder, "--solution", STATS / "solution" / "Stats.java", "--input"]
    subprocess.run([*command, *sorted(STATS.glob("cases/*.in"))], stdout=subprocess.DEVNULL, check=True)


def write_class(folder: Path, students: int) -> None:
    """Right programs in 60 styles."""
    styles = itertools.cycle(itertools.product(PROMPTS, SUMS, REPORTS))
    for number, ((first, each), total, report) in zip(range(students), styles):
        file = folder / f"sample{number:04}" / "Stats.java"
        file.parent.mkdir(parents=True)
        file.write_text(PROGRAM.format(number=number, first=first, each=each, total=total, report=report), encoding="utf-8")
