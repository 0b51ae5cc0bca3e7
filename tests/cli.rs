//! The program itself, as a script would use it. Every test gives its own size and win rule, so
//! that none depends on the constants.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

fn start(flags: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(flags.split(' ')).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit status, the output and the errors.
fn finish(child: Child) -> (i32, String, String) {
    let output = child.wait_with_output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn run(flags: &str, input: &str) -> (i32, String, String) {
    let mut child = start(flags);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    finish(child)
}

fn write(name: &str, text: &str) {
    std::fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
}

#[test]
fn text_mode_prints_the_board_at_the_start_and_after_each_move() {
    write("win.txt", "..*\n...\n...\n");
    let (status, out, errors) = run("--text --win both --board win.txt", "open 2 0\nflag 0 2");
    let expected = "...\n...\n...\nplaying flags=0 mines=1\n\
        01.\n011\n000\nplaying flags=0 mines=1\n\
        01F\n011\n000\nwon flags=1 mines=1 3bv=1\n";
    assert_eq!((status, out.as_str(), errors.as_str()), (0, expected, ""));
}

#[test]
fn text_mode_loses_undoes_redoes_hints_and_starts_anew() {
    write("lose.txt", "*.*.\n");
    let moves = "flag 0 0\nflag 0 1\nopen 0 2\nundo\nredo\nnew\nopen 0 1\nhint\nquit\nopen 0 0\n";
    let (_, out, _) = run("--text --win both --board lose.txt", moves);
    let lines: Vec<&str> = out.lines().collect();
    let boards: Vec<&str> = lines.iter().step_by(2).copied().collect();
    assert_eq!(boards[..8], ["....", "F...", "FF..", "*!X.", "FF..", "*!X.", "....", ".2.."]);
    assert_eq!((lines[7], lines.len()), ("lost flags=2 mines=2 3bv=2", 17));
    assert!(lines[16].starts_with("mine 0 0: The 2 at (0, 1)"), "{}", lines[16]);
}

#[test]
fn text_mode_with_no_help_refuses_hints_and_undo() {
    write("race.txt", "*.*.\n");
    let moves = "open 0 1\nhint\nundo\nnew\nhint\n";
    let (status, out, errors) = run("--text --win both --board race.txt --no-help", moves);
    let boards: Vec<&str> = out.lines().step_by(2).collect();
    assert_eq!((status, boards), (0, vec!["....", ".2..", "...."]));
    assert_eq!(errors, "With --no-help there is no hint, undo or redo.\n".repeat(3));
}

#[test]
fn a_line_that_is_no_move_gets_a_sentence_and_the_game_goes_on() {
    let long = "x".repeat(5000);
    let moves = format!("dig\nopen 1\nopen 0 3\nundo now\n{long}\n\nFLAG 0,0\r\n");
    let (status, out, errors) = run("--text --rows 2 --cols 3 --mines 1", &moves);
    let sentences = [
        "There is no move \"dig\"; \"help\" lists them.",
        "open needs a row and a column, as in \"open 0 0\".",
        "The column must be from 0 to 2, not \"3\".",
        "There is a word too many after undo: \"now\".",
        "A line of more than 1000 bytes is no move.",
    ];
    assert_eq!(errors.lines().collect::<Vec<_>>(), sentences);
    assert_eq!((status, out.lines().nth(3)), (0, Some("F..")));
}

#[test]
fn moves_read_alike_with_any_line_ends_and_in_utf_16() {
    let flags = "--text --level small --seed a";
    let moves = "open 3 3\nflag 0 0\nhint\n";
    let clean = run(flags, moves);
    assert_eq!(run(flags, &moves.replace('\n', "\r")), clean);
    let marked = format!("\u{feff}{}", moves.replace('\n', "\r\n"));
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = marked.encode_utf16().flat_map(order).collect();
        let mut child = start(flags);
        child.stdin.take().unwrap().write_all(&bytes).unwrap();
        assert_eq!(finish(child), clean);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_first_ctrl_d_ends_a_game_in_a_terminal() {
    use std::{fs::File, os::fd::FromRawFd, ptr};
    let mut keys = 0;
    let mut terminal = 0;
    // SAFETY: it opens two files, which nothing else owns.
    let [mut keys, terminal] = unsafe {
        let name = ptr::null_mut();
        let modes = ptr::null();
        let size = ptr::null();
        assert_eq!(libc::openpty(&mut keys, &mut terminal, name, modes, size), 0);
        [keys, terminal].map(|descriptor| File::from_raw_fd(descriptor))
    };
    keys.write_all(b"\x04flag 0 0\nquit\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    let output = command.args(["--text", "--level=small"]).stdin(terminal).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), run("--text --level=small", "").1);
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = start("--text --level small");
    let mut input = child.stdin.take().unwrap();
    while input.write_all(&[b'x'; 1 << 16]).is_ok() {}
    let (status, _, errors) = finish(child);
    assert_eq!((status, errors.as_str()), (2, "A line of input goes on for more than 16 MB.\n"));
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    for flags in ["--board /dev/zero", "--odds /dev/zero --mines 1"] {
        let sentence = "Cannot read /dev/zero: it is larger than 4 MB.\n";
        assert_eq!(run(flags, ""), (2, String::new(), sentence.into()));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start("--generate 1000000 --level expert");
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    assert_eq!(finish(child), (0, String::new(), String::new()));
}

#[test]
fn a_generated_board_reads_back_as_the_game_of_its_seed() {
    for kind in ["", " --no-guess"] {
        let flags = format!("--level beginner --seed monday --start 2,3{kind}");
        let (_, boards, _) = run(&format!("--generate 2 {flags}"), "");
        let boards: Vec<&str> = boards.split_inclusive("\n\n").collect();
        assert!(boards.len() == 2 && boards[0] != boards[1]);
        assert!(
            boards.iter().all(|board| board.starts_with("# start 2,3\n") && board.len() == 103)
        );
        write("generated.txt", boards[0]);
        let moves: String = (0..81).map(|at| format!("open {} {}\n", at / 9, at % 9)).collect();
        let by_file = run("--text --board generated.txt --start 2,3", &moves);
        assert_eq!(by_file, run(&format!("--text {flags}"), &moves));
        assert!(by_file.1.contains("mines=10 3bv="));
    }
}

#[test]
fn odds_are_printed_to_nine_places() {
    write("position.txt", "1..\n...\n");
    let rows = "- 0.333333333 0.500000000\n0.333333333 0.333333333 0.500000000\n";
    assert_eq!(run("--odds position.txt --mines 2", ""), (0, rows.into(), String::new()));
}

#[test]
fn bad_input_gets_one_sentence_and_status_2() {
    write("eight.txt", "8.\n..\n");
    for (flags, cause) in [
        ("--rows 1", "--rows must be a whole number from 2 to 1000"),
        ("--board missing.txt", "Cannot read missing.txt: "),
        ("--board eight.txt", "line 1 has \"8\""),
        ("--odds eight.txt", "--odds needs --mines"),
        ("--odds eight.txt --mines 2", "No layout fits"),
        ("--generate 1 --no-guess --rows 2 --cols 2 --mines 1", "No board without guessing"),
    ] {
        let (status, out, errors) = run(flags, "");
        assert_eq!((status, out.as_str(), errors.lines().count()), (2, "", 1), "{flags}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn help_and_version_need_no_display() {
    assert_eq!(run("--version", "").1, concat!("minesweeper ", env!("CARGO_PKG_VERSION"), "\n"));
    assert!(run("--help", "").1.contains("--no-guess"));
}
