//! A sketch with colors of its own looks the same in every theme.

use crate::platform::{Input, System};
use crate::sketch::{Canvas, names_own_colors, number_color, rgb};
use crate::tests::board;
use crate::tests::support::test_window::{Desk, Setup};
use crate::window::theme::THEMES;

const GRAY: u32 = 0xc8_c8_c8;

/// Has the board a gray button, with a 1 in the classic theme's blue, on that theme's page?
fn is_as_made(desk: &mut Desk) -> bool {
    let quads = desk.paint_with(|canvas: &mut Canvas| {
        let pen = canvas.button_pen(0, 1);
        pen.fill(rgb(200, 200, 200));
        pen.rect(0, 0, 100, 100);
        pen.fill(number_color("1"));
        pen.text("1", 50, 50);
    });
    let has = |color| quads.iter().any(|quad| quad.color == color);
    let [classic, ..] = &THEMES;
    let has_page = desk.app().theme().page == classic.page || has(classic.page);
    has(GRAY) && has(classic.number_color(1)) && has_page
}

fn on_dark_system(has_own_colors: bool) -> Desk {
    let mut desk = Setup { has_own_colors, ..Setup::new(board("*.")) }.open();
    desk.send([Input::System(System { is_dark: true, ..System::default() })]);
    desk
}

#[test]
fn its_board_follows_neither_the_system_nor_the_chosen_theme() {
    let mut desk = on_dark_system(false);
    assert_eq!(desk.app().board_theme().name, "Dark");
    assert_eq!(on_dark_system(true).app().board_theme().name, "Classic", "before it has drawn");
    assert_eq!(desk.app().theme().name, "Dark", "the bars and the dialogs stay the visitor's");
    for _ in 0..=THEMES.len() {
        assert!(is_as_made(&mut desk), "{}", desk.app().theme().name);
        desk.keys("d");
    }
}

#[test]
fn a_color_or_a_picture_counts_wherever_it_is_but_not_in_a_comment() {
    for own in [
        "pen.fill(rgb(200, 200, 200));",
        "// Gold\nconst GOLD: Color = rgba(9 / 2, 0, 0, 9);",
        "let x = 1 / 2; pen.image(load_image!(\"cat.png\"), 0, 0, 9, 9);",
        "macroquad::color::Color::new(1.0, 0.9, 0.0, 0.5)",
    ] {
        assert!(names_own_colors(own), "{own}");
    }
    for usual in ["", "(", "/", "pen.fill(OPEN); /// Try `rgb(1, 2, 3)`.", "let rgb = (1, 2);"] {
        assert!(!names_own_colors(usual), "{usual}");
    }
}
