//! `cargo test` checks the steps that steps.txt lists. `cargo test is_valid` checks that one.

fn main() -> std::process::ExitCode {
    // Cargo runs a test in the folder of its package.
    let checks = std::env::current_dir().unwrap_or_default();
    student_tools::terminal::run(checks.parent().unwrap_or(&checks))
}
