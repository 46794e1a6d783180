//! Arguments, dialogues, seeds and hidden cases.

use predicates::prelude::*;
use predicates::str::contains;

use super::{SUM, edit, graded, run};
use crate::support::{check_named, folder, not_passed};

#[test]
fn a_dialogue_answers_prompts_in_any_order_and_wording() {
    let program = |first: &str, second: &str, area: &str| {
        format!(
            r#"public class Box {{ public static void main(String[] args) {{
                java.util.Scanner in = new java.util.Scanner(System.in);
                System.out.print("{first}"); int a = in.nextInt();
                System.out.println("{second}"); int b = in.nextInt();
                System.out.println(args[0] + " " + ({area}) + " " + new java.util.Random(42).nextInt(100));
            }} }}"#
        )
    };
    let manifest = r#"format = 1
        id = "box"
        program.file = "Box.java"
        [[case]]
        name = "talk"
        args = ["{unit}"]
        dialogue = [{ asks = ["width", "wide"], reply = "{w}" }, { asks = ["Height", "tall"], reply = "1" }]
        draw = { w = { int = [5, 9] }, unit = { one-of = ["cm"] } }
        count = 2"#;
    let home =
        folder(&[("grader.toml", manifest), ("solution/Box.java", &program("Width: ", "Height:", "a - b"))]);
    // Java's own sequence for the seed 42 begins with 30.
    run(home.path(), "snapshot --accept")
        .success()
        .stdout(predicates::str::is_match(r"\+cm [4-8] 30\n").unwrap());
    let reordered =
        |area| graded(home.path(), "Box.java", &program("How tall is it? ", "And how wide?", area));
    assert_eq!(not_passed(&reordered("b - a")), [""; 0]);
    assert_eq!(not_passed(&reordered("a - b")), ["box.talk"]);
}

#[test]
fn a_difference_in_invisible_characters_shows_in_the_diff() {
    let manifest = "format = 1\nid = 'sum'\nprogram.file = 'Sum.java'\ncompare.by = 'exact'\n\
                    [[case]]\nname = 'one'\nstdin = '1 2'\noutput = \"Sum: 3\\n\"";
    let home = folder(&[("g/grader.toml", manifest), ("Sum.java", &SUM.replace("Sum: ", "Sum:\\u00a0"))]);
    let shown = contains("only in spacing or invisible characters").and(contains("Sum:<U+00A0>3"));
    run(home.path(), "check Sum.java -a g").code(1).stdout(shown);
}

#[test]
fn a_bad_case_costs_only_its_own_check_and_a_hidden_one_gives_nothing_away() {
    let case = |name: &str, first: u32| {
        format!(
            "[[case]]\nname = '{name}'\nhidden = true\nstdin = '{first} 7777'\noutput = 'Sum: {}'\n",
            first + 7777
        )
    };
    let cases =
        [case("crash", 1), case("a", 2), case("b", 2), case("c", 2), case("wrong", 3), case("right", 4)];
    let manifest =
        format!("format = 1\nid = 'g'\nprogram.file = 'Sum.java'\nlimits.steps = 100000\n{}", cases.concat());
    let student = r#"public class Sum { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int a = in.nextInt(), b = in.nextInt();
        if (a == 1) throw new IllegalStateException("b is " + b);
        while (a == 2) {}
        System.out.println("Sum: " + (a == 3 ? b : a + b));
    } }"#;
    let home = folder(&[
        ("grader.toml", &manifest),
        ("s/Sum.java", student),
        ("s.toml", "format = 1\n[g.options]\nreveal = true"),
    ]);
    let result = graded(home.path(), "Sum.java", student);
    assert_eq!(not_passed(&result), ["g.ends", "g.crash", "g.a", "g.b", "g.c", "g.wrong"]);
    assert_eq!(check_named(&result, "g.wrong")["finding"]["case"], "wrong");
    assert!(!result.to_string().contains("777"), "{result:#}");
    run(home.path(), "check s -a . --config s.toml").code(1).stdout(contains("3 7777"));
}

#[test]
fn cases_follow_the_manifests_seed_as_their_snapshots_did() {
    let dice = "class Dice { public static void main(String[] args) { System.out.println(args[0] + Math.random()); } }";
    let manifest = "format = 1\nid = 'dice'\nseed = 3\nprogram.file = 'Dice.java'\n\
                    [[case]]\nname = 'roll'\nargs = ['{n}']\ndraw.n = { int = [1, 999] }\ncount = 2";
    let home = folder(&[("grader.toml", manifest), ("solution/Dice.java", dice)]);
    run(home.path(), "snapshot --accept").success().stdout(contains("2 new snapshots. Accepted."));
    run(home.path(), "check solution -a . --seed 99").success();
    edit(&home.path().join("grader.toml"), "seed = 3", "seed = 4");
    run(home.path(), "check solution -a .").code(2).stderr(contains("has changed since its snapshot"));
}

#[test]
fn a_wrong_grid_among_several_is_set_against_the_one_in_its_place() {
    let manifest = "format = 1\nid = 'g'\nprogram.file = 'marks.py'\ncompare.symbols = 'XO.'\n\
                    [[case]]\nname = 'game'\noutput = \"X.\\n..\\nmove\\nXO\\n..\\nmove\\nXO\\nX.\\n\"";
    let program = r"print('X.\n..\nnext\nX.\nO.\nnext\nX.\nOX')";
    let result = graded(folder(&[("grader.toml", manifest)]).path(), "marks.py", program);
    let diff = check_named(&result, "g.game")["finding"]["diff"].to_string().replace(' ', "");
    assert!(diff.contains(r"XO\n..") && diff.contains(r"X.\nO.") && !diff.contains("OX"), "{diff}");
}

#[test]
fn a_program_that_never_waits_for_input_is_run_about_once_a_case() {
    let home = folder(&[("Sum.java", SUM), ("a.txt", "1 2"), ("b.txt", "90 40")]);
    run(home.path(), "new g --solution Sum.java --input a.txt b.txt").success();
    let graded = |text: &str| graded(&home.path().join("g"), "Sum.java", text);
    let cases = graded(SUM)["runs"].as_u64().unwrap();
    assert!(cases > 20);

    let reads_nothing = SUM.replace("in.nextInt() + in.nextInt()", "3");
    let polls = SUM.replace("args) {", "args) throws Exception { if (System.in.available() == 0) return;");
    for (text, lost) in [(reads_nothing, &["g.sum"][..]), (polls, &[])] {
        let result = graded(&text);
        assert_eq!(not_passed(&result), lost, "{result:#}");
        assert!(result["runs"].as_u64().unwrap() <= cases + 3, "{result:#}");
    }
}
