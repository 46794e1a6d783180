//! Rebuilds when a file is added to a folder that the binary embeds.

fn main() {
    println!("cargo::rerun-if-changed=graders");
    println!("cargo::rerun-if-changed=src/jvm/java");
}
