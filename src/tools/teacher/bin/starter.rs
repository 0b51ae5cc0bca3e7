use student_tools::command;
use teacher_tools::starter;

fn main() -> std::process::ExitCode {
    command::run(starter::HELP, starter::run)
}
