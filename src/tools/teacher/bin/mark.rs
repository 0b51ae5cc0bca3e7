use student_tools::command;
use teacher_tools::mark;

fn main() -> std::process::ExitCode {
    command::run(mark::HELP, mark::run)
}
