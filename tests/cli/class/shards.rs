//! Shards, their merge, and the scripts for Slurm. `scripts/slurm-proof` runs those on a real one.

use predicates::str::contains;

use super::*;

fn sharded(size: usize) -> Desk {
    let desk = Desk::of_size(size);
    for index in 1..=3 {
        desk.grade(&format!("--gradebook gc.csv --shard {index}/3 --out part{index}")).success();
    }
    desk
}

#[test]
fn merged_shards_equal_one_run_byte_for_byte() {
    // With two students, a shard is empty.
    for size in [2, 10] {
        let desk = sharded(size);
        desk.grade("--gradebook gc.csv").success();
        let pages: usize = (1..=3).map(|index| desk.published(&format!("part{index}")).len() - 3).sum();
        assert_eq!(pages, size);
        fs::remove_dir_all(desk.path("class")).unwrap();
        desk.run("merge part3 part1 part2 --out merged").success();
        desk.assert_same("merged", "out");
    }
}

#[test]
fn decisions_made_in_a_shard_or_after_a_merge_are_kept() {
    let desk = sharded(3);
    let home = (1..=3).find(|index| desk.path(&format!("part{index}/feedback/s2.html")).exists()).unwrap();
    let merge = || desk.run("merge part1 part2 part3 --out out").success();
    desk.run(&format!("override part{home} s2 {CHECK} pass --reason first")).success();
    merge();
    assert_eq!(desk.result("s2")["score"], 20.0);
    desk.run(&format!("override out s2 {CHECK} fail --reason second")).success();
    merge();
    assert_ne!(desk.result("s2")["score"], 20.0);
}

#[test]
fn a_shard_that_is_missing_or_graded_differently_is_named() {
    let desk = sharded(4);
    let refused = |shards: &str, cause: &str| {
        desk.run(&format!("merge {shards} --out out")).code(2).stderr(contains(cause));
        assert!(!desk.path("out").exists());
    };
    refused("part1 part3", "shard 2/3 is missing");
    refused("part1 gone part3", "shard 2/3 is missing");
    refused("part1 part2 part2 part3", "shard 2/3 is given twice");
    for (flags, cause) in [
        ("--seed 2", "the seed"),
        ("--due '2026-10-12 23:59'", "the due time"),
        ("--shard 2/4", "the number of shards"),
    ] {
        desk.grade(&format!("--shard 2/3 --out odd {flags}")).success();
        refused("part1 odd part3", cause);
    }
    desk.write("class/s9/trace.csv", RIGHT);
    desk.grade("--shard 2/3 --out odd").success();
    refused("part1 odd part3", "shard 2/3 in odd");
}

#[cfg(unix)]
#[test]
fn the_scripts_for_slurm_grade_and_merge_the_class() {
    let desk = Desk::of_size(4);
    let printed = desk
        .run("slurm --shards 2 --dry-run grade class -a loop-trace --out \"it's $HOME\" --seed 5")
        .success();
    let scripts = String::from_utf8(printed.get_output().stdout.clone()).unwrap();
    let (array, merge) = scripts.split_once("\n\n").unwrap();
    assert!(array.contains("#SBATCH --array=1-2\n"));
    for (script, task) in [(array, "1"), (array, "2"), (merge, "")] {
        Command::new("sh")
            .args(["-c", script])
            .env("SLURM_ARRAY_TASK_ID", task)
            .current_dir(desk.path(""))
            .assert()
            .success();
    }
    desk.grade("--seed 5").success();
    assert_eq!(desk.read("it's $HOME/results.json"), desk.read("out/results.json"));
}

#[test]
fn the_contents_of_a_lone_shard_stand_for_its_folder() {
    let desk = Desk::of_size(4);
    desk.grade("--shard 1/2 --out shards").success();
    let contents = fs::read_dir(desk.path("shards")).unwrap();
    let contents: Vec<_> =
        contents.map(|file| format!("shards/{}", file.unwrap().file_name().display())).collect();
    let merged = desk.run(&format!("merge {} --out out", contents.join(" "))).code(2);
    assert_eq!(String::from_utf8_lossy(&merged.get_output().stderr).trim(), "error: shard 2/2 is missing");
}
