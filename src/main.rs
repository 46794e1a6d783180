//! The `fairmark` binary.

fn main() -> std::process::ExitCode {
    fairmark::main()
}
