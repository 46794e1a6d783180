//! Printed boards, animations and generations of cells.

use predicates::str::contains;
use tempfile::TempDir;

use super::{graded, run};
use crate::support::{check_named, folder, not_passed};

/// Prints a random board of walls, and for each free square how many walls are to its left.
const WALLS: &str = r##"public class A {
    static String[][] solve(char[][] board) {
        String[][] counts = new String[board.length][board[0].length];
        for (int row = 0; row < board.length; row++)
            for (int column = 0, walls = 0; column < board[0].length; column++)
                counts[row][column] = board[row][column] == '#' && ++walls > 0 ? "#" : "" + walls;
        return counts;
    }
    public static void main(String[] args) {
        int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);
        char[][] board = new char[m][n];
        for (char[] row : board) {
            for (int at = 0; at < n; at++) row[at] = Math.random() < 0.4 ? '#' : '.';
            System.out.println(row);
        }
        System.out.println();
        for (String[] row : solve(board)) System.out.println(String.join(" ", row));
    }
}"##;
const BOARD: &str = "board = { function = 'solve', symbols = '#.', inputs = ['m', 'n'], rows = 'm', \
                     columns = 'n', cases = [[4, 7], [1, 5], [9, 3]] }";
const ARGUMENTS: &str = "int m = Integer.parseInt(args[0]), n = Integer.parseInt(args[1]);";

/// Grains of sand fall a row in each generation, until they rest.
const SAND: &str = "public class A {
    static boolean[][] next(boolean[][] now) {
        boolean[][] next = new boolean[now.length][now.length];
        for (int row = 0; row < now.length; row++)
            for (int column = 0; column < now.length; column++)
                if (now[row][column]) next[row + 1 < now.length && !now[row + 1][column] ? row + 1 : row][column] = true;
        return next;
    }
    public static void main(String[] args) {
        int n = Integer.parseInt(args[0]);
        boolean[][] now = new boolean[n][n];
        for (int at = 0; at < n; at++) now[at % 3][at] = now[0][at / 2] = true;
        StdDraw.setScale(0, n);
        for (;; now = next(now)) {
            StdDraw.clear();
            StdDraw.setPenColor(StdDraw.ORANGE);
            for (int at = 0; at < n * n; at++)
                if (now[at / n][at % n]) StdDraw.filledSquare(at % n + 0.5, n - at / n - 0.5, 0.5);
            StdDraw.pause(50);
        }
    }
}";
const GENERATIONS: &str =
    "generations = { step = 'next', inputs = ['n'], rows = 'n', columns = 'n', cases = [[8], [15]] }";

/// A name, the edits that make it of the solution, and whether it is right.
type Variant<'a> = (&'a str, &'a [(&'a str, &'a str)], bool);

fn manifest(check: &str) -> String {
    format!("format = 1\nid = 'g'\nprogram.file = 'A.java'\n[[check]]\nid = 'c'\n{check}\n")
}

fn variant(solution: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(solution.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

/// A grader of one check, which `verify` has held to the variants, with its students' copy in `copy/`.
fn proven(check: &str, solution: &str, variants: &[Variant<'_>]) -> TempDir {
    let mut verdicts = "format = 1\n".to_owned();
    let mut files =
        vec![("g/grader.toml".to_owned(), manifest(check)), ("g/solution/A.java".into(), solution.into())];
    for (name, edits, is_right) in variants {
        verdicts += &format!("programs.{name}.loses = [{}]\n", if *is_right { "" } else { "'g.c'" });
        files.push((format!("g/programs/{name}/A.java"), variant(solution, edits)));
    }
    files.push(("g/verdicts.toml".to_owned(), verdicts));
    let home = folder(&files.iter().map(|(path, text)| (path.as_str(), text.as_str())).collect::<Vec<_>>());
    for command in ["snapshot g --accept", "verify g --jobs 1", "export g --out copy"] {
        run(home.path(), command).success();
    }
    home
}

#[test]
fn a_board_is_read_in_the_students_layout_and_held_to_the_solutions_function() {
    let asking = |first: &str, second: &str| {
        format!(
            "var in = new java.util.Scanner(System.in); System.out.print(\"{first}: \");\nint n = in.nextInt();\n\
             System.out.print(\"{second}: \");\nint m = in.nextInt();"
        )
    };
    let (spanish, swapped) = (asking("Ancho", "Alto"), asking("Rows", "Columns"));
    let from_one = [("walls = 0", "walls = 1")];
    let home = proven(
        BOARD,
        WALLS,
        &[
            (
                "framed",
                &[
                    (ARGUMENTS, &spanish),
                    (r#"String.join(" ", row)"#, r#""| " + String.join(" | ", row) + " |""#),
                ],
                true,
            ),
            ("swapped", &[(ARGUMENTS, &swapped)], false),
            ("from-one", &from_one, false),
            ("fixed", &[("Math.random() < 0.4", "at % 3 == 1")], false),
        ],
    );
    let result = graded(&home.path().join("copy"), "A.java", &variant(WALLS, &from_one));
    assert_eq!(check_named(&result, "g.c")["finding"]["cause"], "the grid does not follow from the board");
    run(home.path(), "replay g/programs/framed -a g --case c-1").success().stdout(contains("Ancho: «7»"));
}

#[test]
fn generations_follow_the_solutions_step_from_the_students_own_start() {
    let merging = [(" && !now[row + 1][column]", "")];
    let own = [
        ("now[at % 3][at] = now[0][at / 2]", "now[(int) (Math.random() * 3)][at]"),
        ("filledSquare", "filledCircle"),
        ("clear()", "clear(StdDraw.BLACK)"),
    ];
    let home = proven(
        GENERATIONS,
        SAND,
        &[
            ("own-start", &own, true),
            ("merging", &merging, false),
            ("rising", &[("n - at / n - 0.5", "at / n + 0.5")], false),
            ("fixed-size", &[("Integer.parseInt(args[0])", "15")], false),
        ],
    );
    let result = graded(&home.path().join("copy"), "A.java", &variant(SAND, &merging));
    assert_eq!(check_named(&result, "g.c")["finding"]["figures"].as_array().unwrap().len(), 3);
}

#[test]
fn an_animation_shows_the_solutions_pictures_in_order() {
    let buffered = [
        ("StdDraw.setScale", "StdDraw.enableDoubleBuffering(); StdDraw.setScale"),
        ("StdDraw.pause", "StdDraw.show(); StdDraw.pause"),
    ];
    let home = proven(
        "drawing = { cases = [[8]], frames = 5 }",
        SAND,
        &[
            ("buffered", &buffered, true),
            ("skipping", &[("= next(now)", "= next(next(now))")], false),
            ("blue", &[("ORANGE", "BLUE")], false),
        ],
    );
    std::fs::write(home.path().join("g/solution/A.java"), SAND.replace("ORANGE", "BLUE")).unwrap();
    run(home.path(), "snapshot g").code(1).stdout(contains("+case 1: 5 pictures, mostly #ffffff #0000ff"));
}

#[test]
fn a_hidden_board_gives_away_neither_its_input_nor_a_crashs_output() {
    let home =
        folder(&[("grader.toml", &manifest(&format!("hidden = true\n{BOARD}"))), ("solution/A.java", WALLS)]);
    let crash = [("System.out.println();", "if (n > 0) throw new Error(\"secret \" + n);")];
    let result = graded(home.path(), "A.java", &variant(WALLS, &crash));
    assert_eq!(not_passed(&result), ["g.ends", "g.c"]);
    assert!(!["secret 7", "4 7"].iter().any(|secret| result.to_string().contains(secret)), "{result:#}");
}

#[test]
fn a_key_that_cannot_work_is_refused_with_its_cause() {
    for (check, cause) in [
        (BOARD.replace("rows = 'm'", "rows = 'mm'"), "did you mean `m`?"),
        (BOARD.replace("[1, 5]", "[1]"), "as many values as the first"),
        (BOARD.replace("[1, 5]", "[0, 5]"), "a whole number from 1 to 100"),
        (GENERATIONS.replace("[8]", "[3]"), "at least 5 by 5"),
        ("drawing.frames = 1".to_owned(), "from 2 to 100 frames"),
        ("drawing.cases = [[3]]".to_owned(), "fairmark snapshot"),
    ] {
        run(folder(&[("grader.toml", &manifest(&check))]).path(), "show .").code(2).stderr(contains(cause));
    }
}
