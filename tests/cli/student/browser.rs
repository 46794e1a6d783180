//! `check --open`, with a script in the place of the desktop's opener.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;
use std::{env, fs, thread};

use predicates::str::contains;

use super::{FILE, wrong};
use crate::support::{fairmark, folder};

#[test]
fn the_page_goes_to_the_browser_and_not_among_the_students_files() {
    let desktop = folder(&[("xdg-open", "#!/bin/sh\ncp \"$1\" \"$0.part\" && mv \"$0.part\" \"$0.html\"\n")]);
    fs::set_permissions(desktop.path().join("xdg-open"), fs::Permissions::from_mode(0o755)).unwrap();
    let project = folder(&[(FILE, &wrong())]);
    let path = format!("{}:{}", desktop.path().display(), env::var("PATH").unwrap());
    let checked = fairmark().current_dir(project.path()).env("PATH", path).args(["check", "--open"]).assert();
    checked.code(1).stdout(contains("Fix this first")).stderr(contains("the page is"));

    let shown = (0..600).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        fs::read_to_string(desktop.path().join("xdg-open.html")).ok()
    });
    let page = shown.expect("the opener is started");
    assert!(page.starts_with("<!DOCTYPE html>") && page.contains("max-in-array."), "{page}");
    assert_eq!(fs::read_dir(project.path()).unwrap().count(), 1);
}
