use student_tools::{command, web};

fn main() -> std::process::ExitCode {
    command::run(web::HELP, web::run)
}
