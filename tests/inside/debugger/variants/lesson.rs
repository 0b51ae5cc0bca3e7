//! Puts the questions about lines in assets/docs/teaching.md to the step view.

use super::shipped::{NewGame, line, open, stack, values};
use crate::tests::debugger::code_view::code_on;
use crate::tests::debugger::lesson::{first_place, link_of, sections_with, table_rows};
use crate::tests::debugger::stepping::{click_line, line_with};
use crate::tests::link;
use crate::tests::support::test_window::Desk;

const HEADING: &str = "| Step to | Predict |";

/// A projector, the same at 150% zoom, and two phones.
const SCREENS: [(f32, f32); 4] = [(1280.0, 720.0), (853.0, 480.0), (390.0, 720.0), (360.0, 640.0)];

pub fn the_answers_about_lines_are_right(game: NewGame) {
    for (width, height) in SCREENS {
        answer_on_screen(game, width, height);
    }
}

/// Goes to each question by clicks, as the page says. Its answer must show without scrolling.
fn answer_on_screen(game: NewGame, width: f32, height: f32) {
    let section = sections_with(HEADING).next().unwrap();
    let desk = &mut open(game, link(link_of(section)));
    desk.resize(width, height, 1.0).click(0, 0);
    let rows = table_rows(section, HEADING);
    assert!(!rows.is_empty());
    for row in rows {
        // Such as "`self.open` in (1, 2)".
        let (_, call) = row.action.rsplit_once('`').unwrap();
        let (call_row, call_col) = first_place(call);
        let wanted = code_in(row.action);
        let call = format!("mouse_pressed({call_row}, {call_col})");
        if !stack(desk).first().is_some_and(|running| running.starts_with(&call)) {
            desk.wait(1.0).click(call_row, call_col);
        }
        if !line(desk).contains(wanted) {
            click_line(desk, line_with(desk, wanted));
        }
        assert!(line(desk).contains(wanted) && stack(desk)[0].starts_with(&call), "{row:?}");
        let is_right = match row.question {
            "Which line runs next?" => line(desk.keys("→")).contains(code_in(row.answer)),
            "Which neighbors will `count_mines` look at?" => {
                let is_right = values(desk.keys(";→→")).contains(code_in(row.answer));
                desk.keys("'");
                is_right
            }
            "The next line makes `mines_nearby` 1. What will it then be in (0, 3)?" => {
                let calls = stack(desk.keys("→"));
                calls[0].contains("mines_nearby=1")
                    && calls[1].contains("(0, 3)")
                    && calls[1].contains(&format!("mines_nearby={}", row.answer))
                    && calls[..2].iter().all(|call| is_painted(desk, call))
            }
            question => panic!("This test cannot answer {question:?}"),
        };
        assert!(is_right, "{row:?} at {width}\n{}\n{}", line(desk), values(desk));
        assert!(is_painted(desk, line(desk)), "{row:?} at {width}");
    }
}

fn is_painted(desk: &Desk, code: &str) -> bool {
    code_on(desk).contains(&code.replace(' ', ""))
}

/// What stands between the first two backticks.
fn code_in(cell: &str) -> &str {
    cell.split('`').nth(1).unwrap()
}
