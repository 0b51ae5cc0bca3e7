//! Board files as people save them.

use crate::grid::Grid;
use crate::platform::Input;
use crate::settings::{self, Contents, Layout};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, defaults};

const CLEAN: &str = "*..*\n....\n.*..\n";

fn read_board(bytes: &[u8]) -> Result<Layout, String> {
    settings::read_board(&Contents::new(bytes)).map(|file| file.layout)
}

fn read_position(bytes: &[u8]) -> Result<(Grid, Vec<Option<u8>>), String> {
    settings::read_position(&Contents::new(bytes))
}

fn dropped(text: &str) -> [Input; 1] {
    [Input::Drop("7b.txt".into(), Ok(Contents::new(text)))]
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_to_write_a_board_reads_as_the_clean_file() {
    let clean = board(CLEAN).layout.unwrap();
    let texts = [
        "*..*\r....\r.*..",
        "```text\n*..*\n....\n.*..\n```",
        "x--X\n----\n-m--\n",
        "\n\n*..*\n\n....  \n\n.M..\n\n",
        "  * . . *\n  . . . .\n  . * . .\n",
        "*\t.\t.\t*\n.\t.\t.\t.\n.\t*\t.\t.\n",
        "x\t\t\tx\n\t\t\t\n\tx\t\t\n",
        "x,,,x\n,,,\n,x,,\n",
        "x;;;x\n;;;\n;x;;\n",
        "*, ., ., *\n,,,\n., ., ., .\n., *, ., .\n,,,\n",
        "\"x\",\"\",\"\",\"x\"\n\"\",\"\",\"\",\"\"\n\"\",\"x\",\"\",\"\"\n",
        "\"*..*\"\n\"....\"\n\".*..\"\n",
        "*..*  // two corners\n....\t# start here\n\t\t# an aside\n#*..*\n.*..#one\n",
        "x,,,x,# two corners\n,,,\n,x,,\n",
        "   0 1 2 3\n0  * . . *\n1  . . . .\n2  . * . .\n",
        "1001\n0000\n0100\n",
        "*11*\n2221\n1*10\n",
        "x,1,1,x\n2,2,2,1\n1,x,1,\n",
        "3 4\n*..*\n....\n.*..\n",
        "4x3x3\n*..*\n....\n.*..\n",
        "120\n*..*\n....\n.*..\n",
    ];
    let titles =
        ["", "# start 1,1\n", "Monday's board\n\n", "Board 3\n=======\n", "// Mix, 7b\n", "Maxi\n"];
    for text in texts.iter().flat_map(|text| titles.map(|title| format!("{title}{text}"))) {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order));
        let bare = [text.clone().into(), marked.into(), utf16(&text, u16::to_le_bytes)];
        for bytes in bare.iter().chain(&wide) {
            assert_eq!(read_board(bytes).as_ref(), Ok(&clean), "{text:?}");
        }
    }
    assert_eq!(read_board(b"Spielfeld f\xfcr 7b,,,\nx,,,x\n,,,\n,x,,\n").as_ref(), Ok(&clean));
    assert_eq!(read_board(&[4, 3, 0, 3, 0, 0, 3, 0, 1, 2]), Ok(clean));
}

#[test]
fn an_empty_row_is_a_row_where_empty_cells_mean_no_mine() {
    for title in ["", "Board 3\n\n"] {
        assert_eq!(
            read_board(format!("{title},,\nx,,\n,,\n").as_bytes()).ok(),
            board(".../*../...").layout
        );
    }
}

#[test]
fn a_file_that_could_be_misread_names_the_line_and_the_cause() {
    for (bytes, cause) in [
        (&b"*..*\n...\n.*.."[..], "line 2 has 3 cells, but line 1 has 4"),
        (b"*..*\n.o..", "line 2 has \"o\", which is no cell"),
        (b"*.o*\n....", "line 1 has \"o\", which is no cell"),
        (b"A,B,C\n*,.,.", "line 1 has \"A\", which is no cell"),
        (b"*,.,\n.,.,", "line 1 and the rows below have an empty column"),
        (b"# start 0,0\n.*\n\n# start 0,0\n*.", "line 4 divides two boards"),
        (b"Board 3,,\n,,\nx,,\n,,x", "line 2 is empty, so it may be a gap under the title"),
        (b"*,.,easy\n.,.,hard", "line 1 has \"easy\", which is no cell"),
        (b"Top: *..\n...\n...", "line 1 has \"Top:\", which is no cell"),
        (b"*.. a corner\n...\n...", "line 1 has \"*..\", which is no cell"),
        (b",,,not done\n,x,\n,,x", "line 1 has \"not\", which is no cell"),
        (b"#..\n...\n..*", "line 1 has \"#\", which is no cell"),
        (b"..#\n..#", "line 1 has \"#\", which is no cell"),
        (b"#N/A,0\n0,1\n0,0", "line 1 has \"#N/A\", which is no cell"),
        (b"ooo\noxo\n...", "line 1 has \"o\", which is no cell"),
        (b"Hard\n----\n*...", "line 2 may be a line under the title"),
        (b"*  *\n *", "line 1 has only mines and spaces"),
        (b"| * | . |\n|---|---|\n| . | . |", "line 1 has \"|\", which is no cell"),
        (b"int[][] mines = {\n{1, 0},\n{0, 0},\n};", "line 2 has \"{1\", which is no cell"),
        (b"*1\n12", "line 2 has \"2\" beside 1 mine"),
        (b"*..\n....\n....", "line 1 has 3 cells, but line 2 has 4"),
        (b"120\n*...\n.o..", "line 3 has \"o\", which is no cell"),
        (b"3 4\n*...\n....", "line 1 gives a size, but the grid is 2 by 4"),
        (b"  0 1\n0 * .\n2 . .", "line 3 should begin with its number, 1"),
        (b"*.\n..\nby Sam", "line 3 has \"by\", which is no cell"),
        (&[30, 16, 0, 9, 1, 10, 9], "it is not plain text, and as MBF it needs 22 bytes"),
        (&[b".\n", &b"#\n".repeat(1 << 20)[..]].concat(), "line 2 has \"#\""),
        (&[b"..\n", &b",\n".repeat(1 << 20)[..]].concat(), "line 10001 is past the limit"),
        (b"**\n**", "every cell is a mine"),
        (b"", "it holds no grid"),
        (b"PK\x03\x04\x14\0", "save it as CSV or text"),
        (&[4, 3, 0, 2, 0, 0], "it needs 8 bytes for its mine count of 2, but has 6"),
        (&[4, 3, 0, 1, 4, 0], "a mine off the board at row 0, column 4"),
        (&[4, 3, 0, 2, 1, 2, 1, 2], "two mines at row 2, column 1"),
        (&[b'.'; 1001], "line 1 is past the limit of 1000 cells"),
        (&b".\n".repeat(1001), "line 1001 is past the limit of 1000 rows"),
        (&vec![b'\n'; (4 << 20) + 1], "it is larger than 4 MB"),
    ] {
        let error = read_board(bytes).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_board_may_be_one_cell_or_a_million() {
    assert_eq!(read_board(b".").unwrap().count(), 0);
    let largest = format!("x{}\r\n", ", -".repeat(999)).repeat(1000);
    let layout = read_board(largest.as_bytes()).unwrap();
    assert_eq!((layout.grid.area(), layout.count()), (1_000_000, 1000));
}

#[test]
fn positions_are_read_as_tolerantly() {
    let clean = read_position(b"01.\n01.\n").unwrap();
    assert_eq!(clean.1, [Some(0), Some(1), None, Some(0), Some(1), None]);
    for text in [
        "Position 12\r\n0;1;\r\n0;1;\r\n",
        "\u{feff}0 1 -\n\n0 1 F",
        "01.  # the top\n# flags=0\n01.",
        "2 3\n01.\n01.",
        "3x2x1\n01H\n01H",
        "01.\n01F\nplaying flags=1 mines=1\n",
        "\n   0 1 2\n0  0 1 .\n1  0 1 .\n\nplaying flags=0 mines=1\nType a move, or \"help\".\n> ",
    ] {
        assert_eq!(read_position(text.as_bytes()).as_ref(), Ok(&clean));
    }
    for (text, cause) in [
        ("09.\n01.", "line 1 has \"9\""),
        ("cfc\nccc\n1..", "line 1 has \"c\""),
        ("11\n...\n...", "line 1 has 2 cells"),
        ("..\nplaying flags=0 mines=1\n1.\nplaying flags=0 mines=1", "line 2 divides two boards"),
    ] {
        let error = read_position(text.as_bytes()).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

#[test]
fn a_dropped_board_makes_the_first_press_that_it_names_if_that_is_safe() {
    let mut desk = Desk::new(defaults());
    for (start, row) in [("0,1", ".1.."), ("0,0", "...."), ("9,9", "...."), ("here", "....")] {
        let picture = desk.send(dropped(&format!("# start {start}\r\n{CLEAN}"))).picture();
        assert_eq!(picture, format!("{row}/..../...."));
    }
}

#[test]
fn a_dropped_file_is_played_and_a_bad_one_keeps_the_game() {
    let mut desk = Desk::new(defaults());
    let running = desk.click(9, 9).picture();
    assert_eq!(desk.send(dropped("*.\n.")).picture(), running);
    let notice = "Cannot read \"7b.txt\": line 2 has 1 cell, but line 1 has 2.";
    assert_eq!(desk.note(), notice);
    assert_eq!(desk.send(dropped(CLEAN)).click(0, 0).picture(), "X..*/..../.*.. lost");
    assert_eq!(desk.keys("c").picture(), running, "Resume brings the earlier game back");
}
