//! The graders of arrays and draws.

use serde_json::Value;

use crate::support::{check, check_named, checkout, fairmark, folder, not_passed};

/// Grades a program with this body of `main`.
fn graded(assignment: &str, class: &str, body: &str, flags: &[&str]) -> Value {
    let source = format!(
        "import java.util.*;\nclass {class} {{\npublic static void main(String[] args) {{\n{body}\n}}\n}}\n"
    );
    check(folder(&[(&format!("{class}.java"), &source)]).path(), assignment, flags)
}

fn largest(draw: &str, ending: &str, flags: &[&str]) -> Value {
    let body = format!(
        "Random random = new Random();
        int[] values = new int[100];
        int most = 0;
        for (int i = 0; i < 100; i++) {{
            values[i] = {draw};
            most = Math.max(most, values[i]);
        }}
        {ending}"
    );
    graded("max-in-array", "MaxInArray_AB", &body, flags)
}

const SAY_LARGEST: &str = r#"System.out.println("Largest: " + most);"#;

fn repeated(inputs: &str, each_trial: &str) -> Value {
    let body = format!(
        r#"{inputs}
        long total = 0;
        for (int trial = 1; trial <= trials; trial++) {{
            boolean[] seen = new boolean[kinds];
            int cards = 0;
            for (int missing = kinds; missing > 0; cards++) {{
                int kind = (int) (Math.random() * kinds);
                if (!seen[kind]) missing--;
                seen[kind] = true;
            }}
            total += cards;
            {each_trial}
        }}
        System.out.println("Average: " + (double) total / trials);"#
    );
    graded("one-of-each-2", "OneOfEach2_AB", &body, &[])
}

const FROM_ARGUMENTS: &str = "int kinds = Integer.parseInt(args[0]), trials = Integer.parseInt(args[1]);";

#[test]
fn the_source_of_randomness_is_the_students_choice() {
    for draw in [
        "(int) (Math.random() * 1000) + 1",
        "random.nextInt(1000) + 1",
        "java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 1001)",
    ] {
        assert_eq!(not_passed(&largest(draw, SAY_LARGEST, &[])), [""; 0], "{draw}");
    }
}

#[test]
fn a_possible_zero_fails_only_the_range_on_every_seed() {
    for seed in ["1", "2", "3", "4", "5", "6"] {
        let entry = largest("random.nextInt(1000)", SAY_LARGEST, &["--seed", seed]);
        assert_eq!(not_passed(&entry), ["max-in-array.range"], "seed {seed}");
    }
}

#[test]
fn a_constant_seed_goes_to_review() {
    let entry = largest("(i == 0 ? random = new Random(42) : random).nextInt(1000) + 1", SAY_LARGEST, &[]);
    assert_eq!(not_passed(&entry), ["max-in-array.variety"]);
    assert_eq!(check_named(&entry, "max-in-array.variety")["outcome"], "review");
}

#[test]
fn a_crash_or_a_hang_after_the_answer_costs_only_the_ending() {
    for after in ["values[100]++;", "while (most > 0) { }"] {
        let entry = largest("random.nextInt(1000) + 1", &format!("{SAY_LARGEST} {after}"), &[]);
        assert_eq!(not_passed(&entry), ["max-in-array.ends"], "{after}");
    }
}

#[test]
fn a_new_scanner_for_each_read_passes() {
    let inputs = r#"System.out.print("Kinds? ");
        int kinds = new Scanner(System.in).nextInt();
        System.out.print("Trials? ");
        int trials = new Scanner(System.in).nextInt();"#;
    assert_eq!(not_passed(&repeated(inputs, "")), [""; 0]);
}

#[test]
fn after_long_prompts_the_report_quotes_the_wrong_answer() {
    let ending = r#"for (int line = 0; line < 40; line++) System.out.println("Please read this carefully. ".repeat(5));
        System.out.print("Press Enter to see the result. ");
        new Scanner(System.in).nextLine();
        System.out.print("Thank you for waiting. ".repeat(40));
        System.out.println("Largest: " + (most + 1000000));"#;
    let entry = largest("random.nextInt(1000) + 1", ending, &[]);
    assert_eq!(not_passed(&entry), ["max-in-array.largest"]);
    let diff = &check_named(&entry, "max-in-array.largest")["finding"]["diff"];
    let (expected, actual) = (diff["expected"].as_str().unwrap(), diff["actual"].as_str().unwrap());
    let most: u32 = expected.rsplit(' ').next().unwrap().parse().unwrap();
    assert!(actual.ends_with(&format!("Largest: {}", most + 1_000_000)) && actual.len() < 200, "{actual}");
}

#[test]
fn a_million_trials_are_run_to_the_end() {
    assert_eq!(not_passed(&repeated(FROM_ARGUMENTS, "")), [""; 0]);
    let wrong_at_the_very_end = "if (trial == 1000000) total *= 2;";
    assert_eq!(
        not_passed(&repeated(FROM_ARGUMENTS, wrong_at_the_very_end)),
        ["one-of-each-2.million-trials"]
    );
}

#[test]
fn reaching_the_output_cap_on_a_million_trials_costs_nothing() {
    let each_trial = r#"System.out.println("Trial " + trial + " took " + cards + " cards");"#;
    assert_eq!(not_passed(&repeated(FROM_ARGUMENTS, each_trial)), [""; 0]);
}

#[test]
fn each_option_turns_its_ruling_round() {
    for (assignment, option, program, check_id, is_lost) in [
        ("average-array", "integer-division = true", "integer-division", "average-array.average", false),
        ("closest-pair", "difference-alone = true", "difference-alone", "closest-pair.pair", false),
        ("closest-pair", "sorted-neighbours = false", "sorts-first", "closest-pair.pair", true),
        ("array-basics", "repeated-cards = false", "plain", "array-basics.cards", true),
    ] {
        let settings =
            folder(&[("fairmark.toml", &format!("format = 1\n[{assignment}.options]\n{option}\n"))]);
        let config = settings.path().join("fairmark.toml");
        let program = checkout(&format!("fixtures/{assignment}/programs/{program}"));
        let entry = check(&program, assignment, &["--config", config.to_str().unwrap()]);
        assert_eq!(not_passed(&entry), if is_lost { vec![check_id] } else { Vec::new() }, "{option}");
    }
}

#[test]
fn a_reference_names_the_input_that_it_cannot_use() {
    let refusal = fairmark().args(["reference", "one-of-each-2", "--", "13", "many"]).assert().code(2);
    refusal.stderr(predicates::str::contains("`many` is not a whole number"));
}

#[test]
fn bytes_that_are_no_text_are_bad_input_to_a_reference() {
    for assignment in ["one-of-each-1", "minesweeper"] {
        fairmark().args(["reference", assignment]).write_stdin(*b"\xe9 4 0.2\n").assert().code(2);
    }
}

#[test]
fn a_dot_product_of_zeros_and_ones_is_not_taken_for_part_of_a_listing() {
    let program = checkout("fixtures/array-basics/programs/zeros-and-ones");
    let entry = check(&program, "array-basics", &["--seed", "9"]);
    assert!(not_passed(&entry).is_empty(), "{entry:#}");
}
