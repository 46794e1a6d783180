//! Where installers, editors and package managers put a JDK. A pattern starts at the root, at `~`, or at a
//! `$VARIABLE`.

use std::env;
use std::path::PathBuf;

use glob::{Pattern, glob};

/// One that was installed for its own sake is normally on `PATH`. If it is not, that may be meant.
const INSTALLED: &[&str] = &[
    "/usr/lib/jvm/*",
    "/usr/java/*",
    "/opt/*",
    "/opt/java/*",
    "/Library/Java/JavaVirtualMachines/*",
    "~/.sdkman/candidates/java/*",
    "$ProgramFiles/Java/*",
    "$ProgramFiles/Eclipse Adoptium/*",
    "$ProgramFiles/Microsoft/*",
    "$ProgramFiles/Amazon Corretto/*",
    "$ProgramFiles/Zulu/*",
];

/// These never put themselves on `PATH`, and are often all that a student has.
const BUNDLED: &[&str] = &[
    // BlueJ
    "/usr/share/bluej/jdk",
    "$ProgramFiles/BlueJ/jdk",
    "$LOCALAPPDATA/BlueJ/jdk",
    "$LOCALAPPDATA/Programs/BlueJ/jdk",
    "~/[bB]lue[jJ]*/jdk",
    "/Applications/BlueJ*.app/Contents/PlugIns/*",
    "/Applications/BlueJ*.app/Contents/JDK/Home",
    // Eclipse
    "~/.p2/pool/plugins/org.eclipse.justj.*/jre",
    "~/eclipse/plugins/org.eclipse.justj.*/jre",
    "~/eclipse/*/eclipse/plugins/org.eclipse.justj.*/jre",
    "/opt/eclipse/plugins/org.eclipse.justj.*/jre",
    "/snap/eclipse/current/plugins/org.eclipse.justj.*/jre",
    "/Applications/Eclipse*.app/Contents/Eclipse/plugins/org.eclipse.justj.*/jre",
    // IntelliJ: those that it downloads, and its own.
    "~/.jdks/*",
    "~/Library/Java/JavaVirtualMachines/*",
    "~/.local/share/JetBrains/Toolbox/apps/*/jbr",
    "/opt/idea*/jbr",
    "/snap/intellij-idea*/current/jbr",
    "$ProgramFiles/JetBrains/*/jbr",
    "$LOCALAPPDATA/Programs/IntelliJ*/jbr",
    "/Applications/IntelliJ*.app/Contents/jbr",
    "~/Applications/IntelliJ*.app/Contents/jbr",
    // VS Code: that of its Java extension, and that of the Coding Pack for Java.
    "~/.vscode*/extensions/redhat.java-*/jre/*",
    "$LOCALAPPDATA/Programs/Eclipse Adoptium/*",
    // Homebrew
    "$HOMEBREW_PREFIX/opt/openjdk*",
    "/opt/homebrew/opt/openjdk*",
    "/usr/local/opt/openjdk*",
    "/home/linuxbrew/.linuxbrew/opt/openjdk*",
];

pub fn installed() -> Vec<PathBuf> {
    matching(INSTALLED)
}

pub fn bundled() -> Vec<PathBuf> {
    matching(BUNDLED)
}

fn matching(patterns: &[&str]) -> Vec<PathBuf> {
    let folders = |pattern: &&str| {
        let (start, rest) = pattern.split_once('/')?;
        let start = match start {
            "" => PathBuf::new(),
            "~" => env::home_dir()?,
            variable => env::var_os(&variable[1..]).filter(|value| !value.is_empty())?.into(),
        };
        glob(&format!("{}/{rest}", Pattern::escape(start.to_str()?))).ok()
    };
    patterns.iter().filter_map(folders).flatten().flatten().collect()
}
