use student_tools::{command, live};

fn main() -> std::process::ExitCode {
    command::run(live::HELP, live::run)
}
