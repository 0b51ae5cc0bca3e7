use minesweeper::tools;

fn main() -> std::process::ExitCode {
    tools::run(tools::live::run)
}
