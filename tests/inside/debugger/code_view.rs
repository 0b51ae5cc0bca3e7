//! The step view as it is painted: its code, its stack and its controls.

use super::stepping::playback;
use crate::platform::Purpose;
use crate::sketch::without_comment;
use crate::tests::link;
use crate::tests::support::test_window::Desk;
use crate::window::paint::{Coverage, Font, Painter, Quad, Sprite};
use crate::window::theme::THEMES;
use macroquad::math::{Rect, vec2};

const SCREENS: [(f32, f32); 5] =
    [(1280.0, 720.0), (1024.0, 468.0), (880.0, 700.0), (360.0, 640.0), (640.0, 360.0)];

fn lesson((width, height): (f32, f32)) -> Desk {
    let mut desk = Desk::new(link("lesson=first-cascade&code"));
    desk.resize(width, height, 1.0).click(0, 0);
    desk
}

fn step_to_deepest_call(desk: &mut Desk) {
    while playback(desk).counts().depth < 8 {
        desk.keys("→");
    }
}

/// A character in the fixed-width face, and its size.
fn letter(quad: &Quad) -> Option<(char, u16)> {
    match quad.coverage {
        Coverage::Sprite(Sprite::Glyph { font: Font::Code, letter, size, .. }) => {
            Some((letter, size))
        }
        _ => None,
    }
}

/// All that is in that face and not cut off, without spaces.
pub fn code_on(desk: &Desk) -> String {
    let whole = desk.shell.scene().quads.iter().filter(|quad| quad.shown == quad.rect);
    whole.filter_map(letter).map(|(letter, _)| letter).collect()
}

#[test]
fn each_character_of_code_has_a_glyph_of_one_width() {
    let mut painter = Painter::new(Rect::new(0.0, 0.0, 2000.0, 100.0));
    let text: String = (' '..='~').collect();
    assert_eq!(painter.code(&text, vec2(0.0, 50.0), 20.0, 0), 950.0);
    assert_eq!(
        painter.quads.iter().filter_map(letter).map(|(letter, _)| letter).collect::<String>(),
        text.trim()
    );
    assert!(painter.code("öЖ", vec2(0.0, 50.0), 20.0, 0) > 20.0 && painter.quads.len() == 96);
}

#[test]
fn the_running_line_is_whole_and_in_view_on_any_screen() {
    for screen in SCREENS {
        let mut desk = lesson(screen);
        desk.keys("i");
        for _ in 0..30 {
            let Some(number) = desk.keys("→").app().stepper().trail().running else { continue };
            let line = without_comment(desk.game.text().lines().nth(number as usize - 1).unwrap());
            assert!(
                code_on(&desk).contains(&format!("{number}{line}").replace(' ', "")),
                "{screen:?} {line}"
            );
        }
    }
}

#[test]
fn on_a_projector_the_code_is_large_indented_and_colored() {
    let desk = lesson(SCREENS[0]);
    // The listing's characters, and the quad of each.
    let mut text = String::new();
    let mut quads = Vec::new();
    for quad in desk.shell.scene().quads.iter().filter(|quad| quad.rect.x > 600.0) {
        if let Some((letter, size)) = letter(quad) {
            assert_eq!(size, 20);
            text.push(letter);
            quads.push(quad);
        }
    }
    let first = |word: &str| quads[text.find(word).unwrap()];
    assert_eq!(first("return").color, THEMES[0].numbers[0]);
    assert_eq!(first("game.is_over").color, THEMES[0].text);
    assert_eq!(first("self.toggle_flag").rect.x - first("self.open").rect.x, 40.0);
    let braces: Vec<f32> = text.match_indices('}').map(|(index, _)| quads[index].rect.y).collect();
    assert!(braces.len() > 3 && braces.is_sorted_by(|above, below| above < below));
}

#[test]
fn on_a_projector_the_usual_board_fits_beside_the_code() {
    let mut desk = Desk::new(link("code"));
    let viewport = desk.resize(1280.0, 720.0, 1.0).shell.scene().viewport.clone();
    assert_eq!(viewport.visible(), viewport.board());
}

#[test]
fn every_screen_has_the_same_controls_with_stepping_first() {
    let names = |screen, keys| {
        let mut desk = lesson(screen);
        let widgets = &desk.keys(keys).shell.scene().widgets;
        let buttons = widgets.iter().filter(|widget| widget.control.purpose != Purpose::Line);
        Vec::from_iter(buttons.map(|widget| widget.control.name.clone()))
    };
    for (keys, middle) in [("→", "Play steps"), ("v→", "Play steps"), (">a", "Stop")] {
        let all = names(SCREENS[0], keys);
        let stepping = ["First step", "Step back", middle, "Step forward", "Skip to the end"];
        assert_eq!(all[..5], stepping);
        assert_eq!(all[5..9], ["Code", "Reads and writes", "Slower", "Faster"]);
        assert!(SCREENS.into_iter().all(|screen| names(screen, keys) == all));
    }
    let menu = names(SCREENS[0], "m");
    assert!(
        ["Undo", "Hint", "Retry", "Unfinished games"]
            .iter()
            .all(|&name| menu.contains(&name.into()))
    );
}

#[test]
fn the_whole_stack_shows_in_a_low_window_and_a_note_leaves_it_there() {
    for screen in SCREENS {
        let mut desk = lesson(screen);
        step_to_deepest_call(&mut desk);
        let calls = |desk: &Desk| {
            code_on(desk).replace("(&", "").replace("(game", "").matches("mouse_pressed(").count()
        };
        let least = if screen.0 > 800.0 { 8 } else { 1 };
        assert!(calls(&desk) >= least, "{screen:?}");
        assert!(desk.click(2, 3).note().starts_with("No call on (2, 3)"));
        assert!(calls(&desk) >= least, "{screen:?} with a note");
    }
}

#[test]
fn a_low_stack_shows_the_running_call_and_its_caller() {
    for height in (640..=850).step_by(15) {
        let mut desk = lesson((390.0, height as f32));
        step_to_deepest_call(&mut desk);
        for row in &desk.app().stepper().stack_rows()[..2] {
            let title = row.title.replace(' ', "");
            assert!(code_on(&desk).contains(&title), "{title} at {height}");
        }
    }
}

#[test]
fn a_low_frame_shows_the_running_line_in_place_of_the_key() {
    for height in (410..=640).step_by(10) {
        let mut desk = lesson((360.0, height as f32));
        let number = desk.keys("i→→").app().stepper().trail().running.unwrap();
        assert!(code_on(&desk).contains(&number.to_string()), "{height}");
    }
}
