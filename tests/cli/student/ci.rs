//! The files that `fairmark ci` writes, with their scripts run as each service would run them.

use std::fs::{self, File};
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;
use serde_json::Value;
use tempfile::TempDir;
use yaml_rust2::{Yaml, YamlLoader};

use super::{FILE, HELLO, RIGHT, run, wrong};
use crate::support::{BINARY, checkout, folder};

const INSTALL: &str = "--install 'my tools/fairmark'";

/// A repository with these files, and with a small stand-in for the binary that runs the real one.
fn repository(files: &[(&str, &str)]) -> TempDir {
    let launcher = format!("#!/bin/sh\nexec {} \"$@\"\n", shlex::try_quote(BINARY).unwrap());
    folder(&[files, &[("my tools/fairmark", &launcher)]].concat())
}

fn yaml(path: &Path) -> Yaml {
    YamlLoader::load_from_str(&fs::read_to_string(path).unwrap()).unwrap().remove(0)
}

fn bash(folder: &Path, script: &str) -> Command {
    let mut command = Command::new("bash");
    command.current_dir(folder).args(["-e", "-c", script]);
    command.env_remove("GITHUB_STEP_SUMMARY");
    command
}

/// Runs the `run` steps of a job, with `temp` as the runner's own folder.
fn github_job(repository: &Path, workflow: &str, job: &str, temp: &Path, shard: u32) -> Assert {
    let workflow = yaml(&repository.join(".github/workflows").join(workflow));
    let steps =
        workflow["jobs"][job]["steps"].as_vec().unwrap().iter().filter_map(|step| step["run"].as_str());
    let script = steps.collect::<Vec<_>>().join("PATH=$(tail -n 1 \"$GITHUB_PATH\"):$PATH\n");
    let mut command = bash(repository, &script);
    command
        .env("RUNNER_TEMP", temp)
        .env("GITHUB_PATH", temp.join("path"))
        .env("SHARD", shard.to_string())
        .assert()
}

#[test]
fn the_github_workflow_passes_right_work_and_fails_wrong_work() {
    let (repository, temp) = (repository(&[(FILE, RIGHT)]), folder(&[]));
    run(repository.path(), &format!("ci github -a max-in-array {INSTALL}")).success();
    let job = || github_job(repository.path(), "fairmark.yml", "check", temp.path(), 0);
    job().success().stdout(contains("::notice title=Score::20 / 20"));
    fs::write(repository.path().join(FILE), wrong()).unwrap();
    job().failure().stdout(contains("::error file=MaxInArray_SS.java"));
}

#[test]
fn the_class_workflow_grades_every_student_across_its_shards() {
    let wrong = wrong();
    let class = [("submissions/s1/MaxInArray_SS.java", RIGHT), ("submissions/s2/MaxInArray_SS.java", &wrong)];
    let (repository, temp) = (repository(&class), folder(&[("shards/.keep", "")]));
    run(repository.path(), &format!("ci github-class -a max-in-array --shards 2 {INSTALL}")).success();
    for shard in [1, 2] {
        github_job(repository.path(), "grade.yml", "grade", temp.path(), shard).success();
        fs::rename(temp.path().join("out"), temp.path().join(format!("shards/shard-{shard}"))).unwrap();
    }
    github_job(repository.path(), "grade.yml", "merge", temp.path(), 0).success();
    let grades = fs::read_to_string(temp.path().join("results/grades.csv")).unwrap();
    assert!(grades.contains("\ns1,,graded,20,") && grades.contains("\ns2,,graded,"), "{grades}");
}

#[test]
fn the_verify_workflow_verifies_each_grader_and_fails_if_there_is_none() {
    let (repository, temp) = (repository(&[("Hello.java", HELLO)]), folder(&[]));
    run(repository.path(), &format!("ci github-verify {INSTALL}")).success();
    let job = || github_job(repository.path(), "verify.yml", "verify", temp.path(), 0);
    job().failure().stdout(contains("no grader.toml"));
    run(repository.path(), "new graders/hello --solution Hello.java").success();
    job().success().stdout(contains("hello"));
}

#[test]
fn the_gitlab_job_writes_its_report_and_fails_wrong_work() {
    let repository = repository(&[(FILE, &wrong())]);
    run(repository.path(), &format!("ci gitlab -a max-in-array {INSTALL}")).success();
    let job = &yaml(&repository.path().join(".gitlab-ci.yml"))["fairmark"];
    let lines = ["before_script", "script"].iter().flat_map(|part| job[*part].as_vec().unwrap());
    // The JDK that the job would install is here already.
    let lines = lines.map(|line| line.as_str().unwrap()).filter(|line| !line.starts_with("apt-get"));
    let temp = folder(&[]);
    bash(repository.path(), &lines.collect::<Vec<_>>().join("\n"))
        .env("TMPDIR", temp.path())
        .assert()
        .code(1);
    let report = repository.path().join(job["artifacts"]["reports"]["junit"].as_str().unwrap());
    assert!(fs::read_to_string(report).unwrap().contains("<failure "));
}

#[test]
fn the_gradescope_zip_brings_its_grader_and_leaves_results_only_with_a_true_score() {
    let repository = repository(&[("Hello.java", HELLO)]);
    run(repository.path(), "new graders/hello --solution Hello.java").success();
    let pack = r#"chmod +x 'my tools/fairmark'; mkdir -p deb/DEBIAN deb/usr/bin
        cp 'my tools/fairmark' deb/usr/bin; chmod 755 deb/DEBIAN
        printf 'Package: fairmark\nVersion: 1\nArchitecture: all\n' > deb/DEBIAN/control
        dpkg-deb --build deb fairmark.deb"#;
    bash(repository.path(), pack).assert().success();
    run(repository.path(), "ci gradescope -a graders/hello --install fairmark.deb").success();

    let root = folder(&[("submission/Hello.java", HELLO)]);
    let mut zip =
        zip::ZipArchive::new(File::open(repository.path().join("autograder.zip")).unwrap()).unwrap();
    zip.extract(root.path().join("source")).unwrap();
    let script = |name: &str| bash(root.path(), name).env("AUTOGRADER_ROOT", root.path()).assert();
    let results = root.path().join("results/results.json");
    let graded = || {
        script("source/run_autograder").success();
        serde_json::from_slice::<Value>(&fs::read(&results).unwrap()).unwrap()
    };
    let fails = |command: &str| {
        script(command).failure().stderr(contains("rerun this submission"));
        assert!(!results.exists(), "{command}");
    };
    fails("source/run_autograder");
    script("source/setup.sh").success();
    let right = graded();
    assert!(right["score"].as_f64() > Some(0.0), "{right:#}");
    assert!(right["tests"].as_array().unwrap().iter().all(|test| test["status"] == "passed"));
    fails("JAVA_HOME=$PWD source/run_autograder");

    fs::remove_file(root.path().join("submission/Hello.java")).unwrap();
    assert_eq!(graded()["score"], 0.0);
    fs::write(root.path().join("source/grader/grader.toml"), "damaged").unwrap();
    fails("source/run_autograder");
}

#[test]
fn ci_refuses_what_would_not_work_and_keeps_an_edited_file() {
    let repository = repository(&[(".gitlab-ci.yml", "mine")]);
    let refused =
        |arguments: &str, why: &str| run(repository.path(), arguments).code(2).stderr(contains(why));
    refused("ci github --install x.deb", "-a");
    refused("ci github -a maze --install '${{ secrets.X }}'", "cannot go into a script");
    refused("ci gradescope -a maze --install absent.deb", "cannot read absent.deb");
    refused("ci gradescope -a maze --install git+file:///fairmark", "no Rust");
    refused("ci gitlab -a maze --install x.deb", "--force");
    assert_eq!(fs::read_to_string(repository.path().join(".gitlab-ci.yml")).unwrap(), "mine");
}

#[test]
#[ignore = "needs actionlint and shellcheck"]
fn the_linters_accept_every_workflow_and_script() {
    let repository = repository(&[("x.whl", "")]);
    let git = format!("git+file://{}", checkout("").display());
    let sources = ["x.deb", "x.whl --apt junit4,junit5", "file:///x.deb", "'my tools/fairmark'", &git];
    for (number, source) in sources.iter().enumerate() {
        for target in ["github -a maze", "github-class -a maze --seed 3", "github-verify"] {
            let out = format!("{number}{}.yml", target.replace(' ', ""));
            run(repository.path(), &format!("ci {target} --out {out} --install {source}")).success();
        }
    }
    run(repository.path(), "ci gradescope -a maze --install x.whl").success();
    let mut zip =
        zip::ZipArchive::new(File::open(repository.path().join("autograder.zip")).unwrap()).unwrap();
    zip.extract(repository.path()).unwrap();
    let release = checkout(".github/workflows/release.yml");
    fs::copy(release, repository.path().join("release.yml")).unwrap();
    bash(repository.path(), "actionlint ./*.yml; shellcheck setup.sh run_autograder").assert().success();
}

#[test]
fn a_program_for_another_system_is_not_installed() {
    let arm = format!("\x7fELF{}\u{3}\0", "\0".repeat(14));
    let repository = repository(&[("fairmark.exe", "MZ"), ("mac", "\0\0\0\0"), ("arm", &arm)]);
    for (line, why) in [
        ("gradescope --install fairmark.exe", "not a Linux program"),
        ("github --install mac", "not a Linux program"),
        ("gitlab --install tools/fairmark-0.1.0-py3-none-win_amd64.whl", "not a wheel for Linux"),
        ("gradescope --install arm", "not built for x86-64"),
    ] {
        run(repository.path(), &format!("ci {line} -a maze")).code(2).stderr(contains(why));
    }
    run(repository.path(), "ci github -a maze --install arm").success();
}
