//! A new player's first minutes: the welcome, the levels, the menu, and the end of a game.

use crate::tests::link;
use crate::tests::support::test_window::{Desk, Folder};
use crate::window::app::{Action, MenuPage};
use crate::window::paint::{Coverage, Font, Quad, Sprite};
use crate::window::theme::THEMES;

const SCREENS: [(f32, f32); 4] = [(1280.0, 720.0), (360.0, 640.0), (640.0, 440.0), (640.0, 340.0)];

/// The note as the screen has it, which knows whether the board fits.
fn note(desk: &Desk) -> String {
    desk.shell.scene().note.as_ref().map(|note| note.text()).unwrap_or_default()
}

fn controls(desk: &Desk) -> Vec<&str> {
    desk.shell.scene().widgets.iter().map(|widget| widget.control.name.as_str()).collect()
}

struct Letter {
    letter: char,
    font: Font,
    size: u16,
}

fn letters(quads: &[Quad]) -> Vec<Letter> {
    let letter = |quad: &Quad| match quad.coverage {
        Coverage::Sprite(Sprite::Glyph { letter, font, size, .. }) => {
            Some(Letter { letter, font, size })
        }
        _ => None,
    };
    quads.iter().filter_map(letter).collect()
}

/// All that is written around the board, without its spaces.
fn written(desk: &Desk) -> String {
    letters(&desk.shell.scene().quads).iter().map(|glyph| glyph.letter).collect()
}

fn size_of(desk: &Desk, word: &str) -> u16 {
    let letters = letters(&desk.shell.scene().quads);
    let spells = |run: &&[Letter]| run.iter().map(|glyph| glyph.letter).eq(word.chars());
    letters.windows(word.len()).find(spells).expect(word)[0].size
}

#[test]
fn one_line_says_how_to_play_on_this_device_until_the_first_press() {
    let mut desk = Desk::new(link("level=beginner"));
    assert!(note(&desk).starts_with("Click to open. Right-click to flag a mine.\nA number"));
    assert!(note(desk.on_phone(360.0, 640.0, 2.0)).starts_with("Tap to open. Hold to flag"));
    assert!(note(desk.keys("→")).starts_with("Arrows move. Space opens."));
    assert!(note(desk.keys("g")).starts_with("Flag mode is on"));
    assert_eq!(note(desk.keys("g ")), "");

    let shared = Desk::new(link("level=beginner&seed=monday&start=4,4"));
    assert!(note(&shared).starts_with("Click to open."), "the link's press is not the player's");
}

#[test]
fn each_level_is_one_click_away_on_every_screen_and_a_double_click_opens_nothing() {
    for (width, height) in SCREENS {
        let mut desk = Desk::new(link("win=clear"));
        desk.resize(width, height, 1.0);
        assert_eq!(desk.play().plan().mines, crate::tests::defaults().mines);
        for (level, mines) in [("Expert", 99), ("Intermediate", 40), ("Beginner", 10)] {
            let at = desk.control(level);
            for _ in 0..2 {
                desk.click_at(crate::platform::Button::Left, at);
            }
            let plan = desk.wait(1.0).play().plan();
            assert_eq!((plan.mines, plan.win_rule), (mines, crate::WinRule::Clear), "{width}");
            assert_eq!(desk.play().status().open, 0);
        }
        let board = desk.shell.scene().viewport.board();
        assert!(!controls(desk.click(4, 4)).contains(&"Expert"));
        assert_eq!(desk.shell.scene().viewport.board(), board, "the board has moved");
    }
}

#[test]
fn a_level_has_a_key_which_ends_no_game() {
    let mut desk = Desk::new(link(""));
    assert_eq!(desk.keys("3").play().plan().mines, 99);
    assert_eq!(desk.click(4, 4).keys("1").play().plan().mines, 99);
    assert_eq!(desk.lose().keys("1").play().plan().mines, 10);
}

#[test]
fn an_unfinished_game_is_offered_beside_the_levels() {
    let folder = Folder::new();
    Desk::in_folder(&folder, link("level=expert")).click(4, 4);
    let mut desk = Desk::in_folder(&folder, link(""));
    assert!(note(&desk).contains("You have an unfinished game"));
    assert!(controls(&desk).contains(&"Beginner"));
    assert_eq!(desk.choose("Resume").play().plan().mines, 99);
}

#[test]
fn a_board_that_is_too_large_says_so_and_offers_the_largest_level_that_fits() {
    for (width, height, level) in [(360.0, 640.0, "Beginner"), (480.0, 800.0, "Intermediate")] {
        let mut desk = Desk::new(link("level=expert"));
        let said = note(desk.on_phone(width, height, 2.0));
        assert!(said.contains(&format!("too large for the screen, but {level} fits.")), "{said}");
        assert!(written(&desk).contains(&format!("{level}fits.")));
        let viewport = &desk.choose(level).shell.scene().viewport;
        assert!(viewport.is_all_in_view() && viewport.tile >= 2.0 * 24.0);
        assert!(!note(&desk).contains("too large"));
    }
}

#[test]
fn a_phone_at_twice_the_zoom_and_a_race_still_say_that_there_is_more_to_see() {
    for settings in ["", "seed=7b&start=4,4&no-help"] {
        let mut desk = Desk::new(link(settings));
        for zoom in [1.0, 2.0] {
            let text = written(desk.on_phone(360.0 / zoom, 640.0 / zoom, 2.0 * zoom));
            assert!(text.contains("Taptoopen.") && text.contains("Dragtoseemore."), "{text}");
        }
    }
}

#[test]
fn the_forms_start_is_in_view_on_every_screen() {
    for (width, height) in SCREENS {
        let mut desk = Desk::new(link(""));
        let controls = desk.resize(width, height, 1.0).keys("n").description().controls;
        let start = controls.iter().find(|control| control.name == "Start").unwrap();
        assert_eq!(start.shown.map(|shown| shown.h), Some(start.rect.h), "{width} by {height}");
    }
}

#[test]
fn a_low_frame_shows_each_level_whole() {
    for (level, least) in [("beginner", 40.0), ("intermediate", 22.0), ("expert", 17.0)] {
        let mut desk = Desk::new(link(&format!("level={level}")));
        let viewport = &desk.resize(640.0, 440.0, 1.0).shell.scene().viewport;
        assert!(viewport.is_all_in_view() && viewport.tile >= least, "{level} {}", viewport.tile);
    }
}

#[test]
fn the_teachers_tools_are_under_one_entry_and_the_keyboard_reaches_them() {
    let mut desk = Desk::new(link("level=beginner"));
    let main = controls(desk.keys("m"));
    assert_eq!(main[..3], ["Restart", "Retry", "New board"]);
    for tool in MenuPage::Teaching.groups().concat() {
        assert!(!main.contains(&tool.name()), "{tool:?}");
    }
    desk.keys("↑↑\n");
    assert_eq!(desk.description().dialog, Some(Action::TeachingMenu.name()));
    assert!(desk.choose("Peek").app().coach().peeks() && !desk.app().dialogs().is_open());
}

#[test]
fn a_phone_is_shown_no_keys() {
    for entry in ["Teacher's tools", "Zoom and theme", "Help"] {
        let mut desk = Desk::new(link("level=beginner"));
        desk.resize(360.0, 900.0, 1.0).choose("Menu").wait(1.0).choose(entry);
        let with_keys = written(&desk);
        let without = written(desk.on_phone(360.0, 900.0, 1.0));
        assert!(!desk.description().lines.concat().contains("Ctrl"));
        for key in ["KShow", "+Zoom", "Ctrl"] {
            assert!(!without.contains(key), "{entry}: {without}");
        }
        assert!(
            ["KShow", "+Zoom", "Ctrl"].iter().any(|key| with_keys.contains(key)),
            "{with_keys}"
        );
    }
}

#[test]
fn the_end_colors_the_screen_and_tells_the_time_and_the_record_once() {
    let theme = &THEMES[0];
    for (width, height) in SCREENS {
        let mut desk = Desk::new(link("level=beginner"));
        desk.resize(width, height, 1.0).click(4, 4).wait(12.5).win();
        let text = written(&desk);
        assert_eq!((text.matches("12.50").count(), text.matches("best").count()), (1, 1), "{text}");
        assert!(size_of(&desk, "win!") >= 30, "{width}");
        assert!(desk.said().contains("Time 12.50\u{a0}s. A new best time!"), "{}", desk.said());
        assert!(desk.paint().iter().any(|quad| quad.color == theme.won_page));
        let board = desk.shell.scene().viewport.board();
        assert!(!desk.shell.scene().quads.iter().any(|quad| quad.shown.overlaps(&board)));
        assert_eq!(desk.wait(1.0).shell.next_change(), None, "nothing moves");

        let colors: Vec<_> =
            desk.keys("r").click(4, 4).lose().paint().iter().map(|quad| quad.color).collect();
        assert!(colors.contains(&theme.lost_bar) && !colors.contains(&theme.won_page));
    }
}

#[test]
fn text_has_two_weights_and_grows_with_the_zoom() {
    let mut desk = Desk::new(link("level=beginner"));
    let fonts: Vec<Font> = letters(&desk.paint()).iter().map(|glyph| glyph.font).collect();
    assert!(fonts.contains(&Font::Bold) && fonts.contains(&Font::Regular));
    let sizes = [1.0, 1.25, 1.5, 2.0]
        .map(|zoom| size_of(desk.on_phone(360.0 / zoom, 640.0 / zoom, zoom), "New"));
    assert_eq!(sizes, [16, 20, 24, 32]);
}
