//! A legal program prints here what it prints under plain `java`.

use std::fs;
use std::process::{Command, Stdio};

use super::*;
use crate::support::not_passed;

const INPUT: &str = "12 2.5 rest\nword a,b\n\n7\n";
/// What fairmark fixes, and plain Java takes from the machine.
const SETTINGS: [&str; 4] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.timezone=UTC", "-Duser.language=en"];

fn tool(jdk: &Path, name: &str) -> Command {
    let mut command =
        Command::new(if jdk.as_os_str().is_empty() { name.into() } else { jdk.join("bin").join(name) });
    command.env_remove("JAVA_TOOL_OPTIONS");
    command
}

fn plain_output(jdk: &Path, classes: &Path, class: &str) -> String {
    let home = folder(&[("input", INPUT)]);
    let mut java = tool(jdk, "java");
    java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"])
        .args(SETTINGS)
        .arg("-cp")
        .arg(classes)
        .arg(class);
    java.current_dir(home.path()).stdin(fs::File::open(home.path().join("input")).unwrap());
    let output = java.stderr(Stdio::piped()).output().unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(!output.stdout.is_empty() && !errors.contains("in thread \"main\""), "{class}: {errors}");
    String::from_utf8(output.stdout).unwrap()
}

/// Each program gets a grader that expects plain Java's output twice, since a second case shows what the first left behind.
#[test]
fn programs_print_what_they_print_under_plain_java() {
    let programs = checkout("tests/cli/engine/differential");
    let sources: Vec<PathBuf> = fs::read_dir(&programs).unwrap().map(|entry| entry.unwrap().path()).collect();
    for jdk in jdks() {
        let (classes, set) = (folder(&[]), folder(&[]));
        let compiled = tool(&jdk, "javac")
            .args(["-encoding", "UTF-8", "-d"])
            .arg(classes.path())
            .args(&sources)
            .output()
            .unwrap();
        assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
        for class in sources.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()) {
            let (input, output) =
                (Value::from(INPUT), Value::from(plain_output(&jdk, classes.path(), class)));
            let cases = ["first", "second"]
                .map(|name| format!("[[case]]\nname = '{name}'\nstdin = {input}\noutput = {output}\n"));
            let manifest = format!(
                "format = 1\nid = '{class}'\nprogram.file = '{class}.java'\ncompare.by = 'exact'\n{}",
                cases.concat()
            );
            fs::create_dir(set.path().join(class)).unwrap();
            fs::write(set.path().join(class).join("grader.toml"), manifest).unwrap();
        }
        let output = on(&jdk)
            .arg("check")
            .arg(&programs)
            .arg("-a")
            .arg(set.path())
            .args(["--format", "json"])
            .output()
            .unwrap();
        let results: Value = serde_json::from_slice(&output.stdout)
            .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
        let entries = results["submissions"].as_array().unwrap();
        assert_eq!(entries.len(), sources.len());
        let differing = entries
            .iter()
            .flat_map(|entry| not_passed(entry).into_iter().map(|id| check_named(entry, id).to_string()));
        let differing: Vec<String> = differing.collect();
        assert!(differing.is_empty(), "on {}:\n{}", jdk.display(), differing.join("\n"));
    }
}
