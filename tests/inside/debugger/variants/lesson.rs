//! Puts the questions about lines in assets/docs/teaching.md to the step view.

use super::shipped::{NewGame, line, open, stack, values};
use crate::tests::debugger::lesson::{first_place, link_of, sections_with, table_rows};
use crate::tests::link;

const HEADING: &str = "| Step to | Predict |";

pub fn the_answers_about_lines_are_right(game: NewGame) {
    let section = sections_with(HEADING).next().unwrap();
    let desk = &mut open(game, link(link_of(section)));
    desk.click(0, 0);
    let rows = table_rows(section, HEADING);
    assert!(!rows.is_empty());
    for row in rows {
        // Such as "`self.open` in (1, 2)".
        let (_, call) = row.action.rsplit_once('`').unwrap();
        let call = format!("mouse_pressed{:?}", first_place(call));
        while !(line(desk).contains(code_in(row.action)) && stack(desk)[0].starts_with(&call)) {
            assert!(desk.keys("→").app().stepper().is_behind(), "{row:?}");
        }
        let is_right = match row.question {
            "Which line runs next?" => line(desk.keys("→")).contains(code_in(row.answer)),
            "Which neighbors will `count_mines` look at?" => {
                values(desk.keys(";→→")).contains(code_in(row.answer))
            }
            "The next line makes `mines_nearby` 1. What will it then be in (0, 3)?" => {
                let calls = stack(desk.keys("→"));
                calls[0].contains("mines_nearby=1")
                    && calls[1].contains("(0, 3)")
                    && calls[1].contains(&format!("mines_nearby={}", row.answer))
            }
            question => panic!("This test cannot answer {question:?}"),
        };
        assert!(is_right, "{row:?}\n{}\n{}", line(desk), values(desk));
    }
}

/// What stands between the first two backticks.
fn code_in(cell: &str) -> &str {
    cell.split('`').nth(1).unwrap()
}
