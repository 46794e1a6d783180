//! The graders that call methods: one bad method costs only its own checks, and findings can be acted on.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::fixtures::{edited, graded, graded_with};
use crate::support::{check, check_named, fairmark, not_passed};

fn message<'a>(entry: &'a Value, id: &str) -> &'a str {
    check_named(entry, id)["message"].as_str().unwrap()
}

#[test]
fn exiting_on_the_snakes_death_leaves_the_later_checks_to_run() {
    // Stones are tried after the walls, at which this program calls System.exit(0).
    let entry = graded("snake", "exits-on-death", &[("grid[x][y] == 3", "false")]);
    assert_eq!(not_passed(&entry), ["snake.stone-death"]);
    assert_eq!(check_named(&entry, "snake.stone-death")["outcome"], "fail");
    assert!(entry["notes"].to_string().contains("directions numbered 1 to 4"), "{}", entry["notes"]);
}

#[test]
fn a_snake_numbered_from_one_may_take_any_other_number_for_up() {
    let entry = graded("snake", "exits-on-death", &[("direction == 4", "direction != 1")]);
    assert_eq!(not_passed(&entry), [""; 0]);
    assert!(entry["notes"].to_string().contains("directions numbered 1 to 4"), "{}", entry["notes"]);
}

#[test]
fn a_list_with_renamed_fields_is_read_by_their_types() {
    let edits = [
        ("public ListNode headListNode;", "ListNode spare; ListNode headListNode;"),
        ("headListNode", "cabeza"),
        (".next", ".sig"),
        (".val", ".dato"),
        ("ListNode next;", "ListNode ant; ListNode sig; int extra;"),
        ("int val;", "int dato;"),
        ("{ val = ", "{ dato = "),
        ("+ val +", "+ dato +"),
    ];
    assert_eq!(not_passed(&graded("linked-list", "tail-pointer", &edits)), [""; 0]);
}

#[test]
fn a_snake_without_the_stone_methods_earns_twenty_of_thirty() {
    let entry = graded("snake", "exits-on-death", &[("GenerateStone", "Unused")]);
    assert_eq!((&entry["score"], &entry["max_score"]), (&20.0.into(), &30.0.into()));
}

#[test]
fn a_thing_that_show_snake_leaves_out_is_missed_although_its_line_is_shorter() {
    for (symbol, check) in [("F", "snake.show"), ("X", "snake.stone-placed")] {
        let print = format!("System.out.print(\"{symbol} \")");
        let entry = graded("snake", "row-column-throws", &[(&print, "")]);
        assert_eq!(not_passed(&entry), [check]);
    }
}

#[test]
fn a_method_that_starts_threads_without_end_leaves_every_check_an_outcome() {
    let endless = "public void deleteDuplicates() {
        while (size >= 0) new Thread(() -> { while (true) java.util.concurrent.locks.LockSupport.park(); }).start();";
    let entry = graded("linked-list", "value-swaps", &[("public void deleteDuplicates() {", endless)]);
    assert_eq!(not_passed(&entry), ["linked-list.ends", "linked-list.delete-duplicates"]);
    assert!(message(&entry, "linked-list.delete-duplicates").contains("too many threads"));
}

#[test]
fn swapped_parameters_are_named_and_the_other_methods_are_graded() {
    let edits = [
        ("addNode(int index, ListNode node)", "addNode(ListNode node, int index)"),
        ("addNode(size, node)", "addNode(node, size)"),
        ("addNode(index, node)", "addNode(node, index)"),
    ];
    let entry = graded("linked-list", "value-swaps", &edits);
    assert_eq!(not_passed(&entry), ["linked-list.add-at-index"]);
    let mismatch =
        "`void addNode(int, ListNode)` is required, and the class has `void addNode(ListNode, int)`";
    assert!(message(&entry, "linked-list.add-at-index").ends_with(mismatch));
    assert_eq!(check_named(&entry, "rule.signatures")["outcome"], "fail");
}

#[test]
fn lists_are_built_another_way_when_add_node_hangs() {
    let entry =
        graded("linked-list", "value-swaps", &[("addNode(size, node);", "while (size >= 0) node.val++;")]);
    assert_eq!(not_passed(&entry), ["linked-list.ends", "linked-list.add-node"]);
}

#[test]
fn a_failing_sequence_is_shrunk_to_java_that_shows_the_fault() {
    let program = edited("linked-list", "stale-tail", &[]);
    let entry = check(program.path(), "linked-list", &[]);
    let snippet = check_named(&entry, "linked-list.sequences")["finding"]["snippet"].as_str().unwrap();
    assert!(snippet.lines().count() <= 8, "{snippet}");

    let sources =
        ["ListNode.java", "List.java"].map(|name| fs::read_to_string(program.path().join(name)).unwrap());
    let classes = sources.concat().replace("public class", "class");
    let main = program.path().join("Pasted.java");
    fs::write(
        &main,
        format!("class Pasted {{ public static void main(String[] args) {{\n{snippet}\n}} }}\n{classes}"),
    )
    .unwrap();
    let java = std::env::var_os("JAVA_HOME")
        .map_or("java".into(), |home| std::path::Path::new(&home).join("bin/java"));
    let output = Command::new(java).arg(main).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let (printed, due) =
        (String::from_utf8(output.stdout).unwrap(), snippet.rsplit_once("should begin: ").unwrap().1);
    let last = printed.lines().last().unwrap();
    assert!(last.contains("size") && !last.starts_with(due), "{printed}");
}

#[test]
fn a_wrong_move_order_draws_the_smallest_maze_with_both_paths() {
    let entry = graded("maze", "breadth-first", &[]);
    let figures = &check_named(&entry, "maze.move-order")["finding"]["figures"];
    assert_eq!(figures[0]["rows"], serde_json::json!(["So", "Eo"]));
    assert_eq!(figures[1]["rows"], serde_json::json!(["S.", "E."]));
    assert!(entry["notes"].to_string().contains("1 as an open cell"), "{}", entry["notes"]);
}

#[test]
fn a_maze_whose_field_is_renamed_needs_no_to_string() {
    let edits = [("mazeMat", "cells"), ("String toString", "String text")];
    assert!(not_passed(&graded("maze", "open-0-visited-array", &edits)).is_empty());
}

#[test]
fn each_option_holds_submissions_to_one_reading() {
    assert!(
        not_passed(&graded_with("maze", "open-1-pushes-all", "open-cell = '0'")).contains(&"maze.path-valid")
    );
    assert_eq!(
        not_passed(&graded_with("snake", "exits-on-death", "directions = '0-3'")),
        ["snake.directions"]
    );
    let entry = graded_with("linked-list", "value-swaps", "stale-flag = false");
    assert!(not_passed(&entry).iter().any(|id| message(&entry, id).contains("leaves sorted() wrong")));
}

#[test]
fn a_missing_array_method_costs_its_own_check_and_a_constant_seed_is_doubted() {
    let edits = [
        ("rowSums", "sums"),
        ("(int) (Math.random() * 6) + (int) (Math.random() * 6)", "DICE.nextInt(6) + DICE.nextInt(6)"),
        (
            "public static int min(",
            "static java.util.Random DICE = new java.util.Random(42);\npublic static int min(",
        ),
    ];
    let entry = graded("array-review", "plain-loops", &edits);
    assert_eq!(check_named(&entry, "array-review.roll-dice")["outcome"], "review");
    assert_eq!(check_named(&entry, "array-review.row-sums")["outcome"], "fail");
    assert_eq!(entry["score"], 18.25);
}

#[test]
fn a_reference_refuses_a_call_that_it_cannot_make() {
    for (assignment, call) in
        [("linked-list", "shuffle"), ("maze", "0,0 1,1 01"), ("array-review", "min []"), ("snake", "9")]
    {
        fairmark().args(["reference", assignment, "--", call]).assert().code(2);
    }
}

#[test]
fn a_snake_whose_trail_keeps_food_away_loses_new_food() {
    let trail = ("grid[old.x][old.y]=1", "grid[old.x][old.y]=2");
    let entry = graded("snake", "row-column-throws", &[trail]);
    assert_eq!(not_passed(&entry), ["snake.new-food"]);
    let mended = ("grid[c/width][c%width]==1", "grid[c/width][c%width]==1||grid[c/width][c%width]==2");
    assert_eq!(not_passed(&graded("snake", "row-column-throws", &[trail, mended])), [""; 0]);
}

#[test]
fn a_maze_that_crashes_when_it_is_printed_loses_only_ends() {
    let entry = graded("maze", "open-1-pushes-all", &[("r < height", "r <= height")]);
    assert_eq!(not_passed(&entry), ["maze.ends"]);
    assert!(message(&entry, "maze.ends").starts_with("in toString()"), "{entry}");
}

#[test]
fn the_starters_node_is_supplied_to_a_list_that_came_without_one() {
    let program =
        edited("linked-list", "tail-pointer", &[("public class List", "package hw1; public class List")]);
    fs::remove_file(program.path().join("ListNode.java")).unwrap();
    let entry = check(program.path(), "linked-list", &[]);
    assert_eq!(not_passed(&entry), [""; 0]);
    assert_eq!(check_named(&entry, "rule.no-package")["outcome"], "fail");
    assert!(entry["notes"].to_string().contains("ListNode.java was not handed in"), "{}", entry["notes"]);
}

#[test]
fn a_wrong_one_node_constructor_costs_only_its_own_check() {
    for wrong in ["headListNode = node;", "size = 1;", "headListNode.next = node;"] {
        let edit = ("List(ListNode node) { addNode(node); }", &*format!("List(ListNode node) {{ {wrong} }}"));
        let entry = graded("linked-list", "keeps-the-last-copy", &[edit]);
        assert_eq!(not_passed(&entry), ["linked-list.constructors", "linked-list.delete-duplicates"]);
    }
}
