"""Makes classes of sample students for the benchmark."""

import itertools
import shutil
import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent

INPUTS = [
    """int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);
        double p = Double.parseDouble(args[2]);""",
    """Scanner in = new Scanner(System.in);
        System.out.println("How many rows?");
        int m = in.nextInt();
        System.out.println("How many columns?");
        int n = in.nextInt();
        System.out.println("Probability of a bomb?");
        double p = in.nextDouble();""",
]
DRAWS = [
    "Math.random() < p",
    "RANDOM.nextDouble() < p",
    "java.util.concurrent.ThreadLocalRandom.current().nextDouble() < p",
    "Math.random() >= 1 - p",
]
COUNTS = [
    """int count = 0;
        for (int a = r - 1; a <= r + 1; a++)
            for (int b = c - 1; b <= c + 1; b++)
                if (bomb[a][b]) count++;
        return count;""",
    """int[][] around = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
        int count = 0;
        for (int[] step : around) count += bomb[r + step[0]][c + step[1]] ? 1 : 0;
        return count;""",
    """int count = 0, k = 0;
        while (k < 9) {
            if (bomb[r - 1 + k / 3][c - 1 + k % 3]) count += 1;
            k++;
        }
        return count;""",
]
PRINTS = [
    """for (String cell : row) System.out.print(cell + " ");
        System.out.println();""",
    """for (String cell : row) System.out.printf("%3s", cell);
        System.out.printf("%n");""",
    """System.out.println(String.join(" ", row));""",
    """StringBuilder line = new StringBuilder("|");
        for (String cell : row) line.append(' ').append(cell).append(" |");
        System.out.println(line);""",
    """String line = "";
        for (int i = 0; i < row.size(); i++) line += row.get(i);
        System.out.println(line);""",
]
# Each replaces a text of a right program. No single edit mends the last two, so their search runs to its end.
FAULTS = [
    ("int count = 0", "int count = 1"),
    ("show(row);", "show(row)"),
    ("[m + 2][n + 2]", "[m + 2][n + 1]"),
    ("count(bomb, r, c)", "count(bomb, r, r)"),
    ("c <= n; c++) bomb", "c < n; c++) bomb"),
    ("return count;", "return count * count + r;"),
    ('pass == 0 ? "." : "" + count(bomb, r, c)', '"."'),
]
PROGRAM = """import java.util.*;

/* Author: Sample Student {number}. Prints a Minesweeper board and its solution. 12 March, Java 17. */
public class Minesweeper_SS {{
    static final Random RANDOM = new Random();
    static final int SAMPLE = {number};

    public static void main(String[] args) {{
        {read}
        boolean[][] bomb = new boolean[m + 2][n + 2];
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++) bomb[r][c] = {draw};
        for (int pass = 0; pass < 2; pass++) {{
            for (int r = 1; r <= m; r++) {{
                List<String> row = new ArrayList<>();
                for (int c = 1; c <= n; c++) row.add(bomb[r][c] ? "*" : pass == 0 ? "." : "" + count(bomb, r, c));
                show(row);
            }}
            System.out.println();
        }}
    }}

    // Counts the bombs around a safe cell.
    static int count(boolean[][] bomb, int r, int c) {{
        {count}
    }}

    // Prints one row.
    static void show(List<String> row) {{
        {show}
    }}
}}
"""


def minesweepers(folder: Path, students: int) -> list[Path]:
    """Right programs in 120 different styles. Beyond 120 they differ by a constant."""
    styles = list(itertools.product(PRINTS, COUNTS, DRAWS, INPUTS))
    files = []
    for number in range(students):
        # A stride that shares no factor with 120, so that any small sample mixes the styles.
        show, count, draw, read = styles[number * 37 % len(styles)]
        file = folder / f"sample{number:04}" / "Minesweeper_SS.java"
        file.parent.mkdir(parents=True)
        file.write_text(PROGRAM.format(number=number, read=read, draw=draw, count=count, show=show))
        files.append(file)
    return files


def spoil(files: list[Path]) -> None:
    """Puts the faults into these Minesweeper programs, in turn."""
    for file, (right, wrong) in zip(files, itertools.cycle(FAULTS)):
        file.write_text(file.read_text().replace(right, wrong, 1))


def graders() -> dict[str, tuple[str, Path]]:
    """For each built-in assignment and example, what `-a` takes, and the folder of its programs."""
    built_in = [manifest.parent.name for manifest in sorted(CHECKOUT.glob("graders/*/grader.toml"))]
    examples = [manifest.parent for manifest in sorted(CHECKOUT.glob("examples/*/grader.toml"))]
    return {name: (name, CHECKOUT / "fixtures" / name) for name in built_in} | {
        folder.name: (str(folder), folder) for folder in examples
    }


def right_fixtures(fixtures: Path) -> list[Path]:
    declared = tomllib.loads((fixtures / "verdicts.toml").read_text())["programs"]
    right = [
        name
        for name, verdict in declared.items()
        if not verdict.get("review") and not any(check.startswith(fixtures.name) for check in verdict.get("loses", []))
    ] or list(declared)
    return [fixtures / "programs" / name for name in right]


def from_fixtures(folder: Path, fixtures: Path, students: int) -> None:
    """Copies of the right programs among the fixtures, in turn."""
    for number, program in zip(range(students), itertools.cycle(right_fixtures(fixtures))):
        shutil.copytree(program, folder / f"sample{number:04}")
