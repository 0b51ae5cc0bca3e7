//! On a phone 360 pixels wide, at each of the browser's zooms, all text is whole and can be read.

use crate::platform::Input;
use crate::tests::link;
use crate::tests::support::test_window::{Desk, Folder};
use crate::window::paint::{Align, Coverage, Painter, Quad, Sprite};
use macroquad::math::{Rect, Vec2, vec2};

const ZOOMS: [f32; 3] = [1.0, 1.25, 2.0];
/// In pixels of the phone at 100%.
const SMALLEST: u16 = 12;

fn on_phone(desk: &mut Desk, zoom: f32) -> &mut Desk {
    desk.on_phone(360.0 / zoom, 640.0 / zoom, zoom)
}

/// Each letter's quad, the letter, and its size.
fn letters(quads: &[Quad]) -> Vec<(&Quad, char, u16)> {
    let letter = |quad| match quad {
        &Quad { coverage: Coverage::Sprite(Sprite::Glyph { letter, size, .. }), .. } => {
            Some((quad, letter, size))
        }
        _ => None,
    };
    quads.iter().filter_map(letter).collect()
}

/// Whether the screen has this text, whole and large enough, on however many lines.
fn shows(desk: &Desk, text: &str) -> bool {
    let mut painter = Painter::new(Rect::new(-1e5, -1e5, 2e5, 2e5));
    painter.text(text, Vec2::ZERO, 16.0, Align::Left, 0);
    let wanted = letters(&painter.quads);
    letters(&desk.shell.scene().quads).windows(wanted.len()).any(|run| {
        run.iter().zip(&wanted).all(|(&(quad, id, size), wanted)| {
            id == wanted.1 && size >= SMALLEST && quad.shown == quad.rect
        })
    })
}

fn long_seed() -> String {
    "room12mondayperiod3".repeat(4)[..64].into()
}

#[test]
fn no_dialog_has_tiny_text_or_text_past_its_sides() {
    let folder = Folder::new();
    for query in [format!("level=expert&seed={}", long_seed()), "level=medium&no-guess".into()] {
        Desk::in_folder(&folder, link(&query)).click(4, 4);
    }
    for zoom in ZOOMS {
        for keys in ["n", "n1\n", "m", "ddm", "?", "b", "j", "c", "l"] {
            let mut desk = Desk::in_folder(&folder, link("rows=1000&cols=99&mines=12345"));
            on_phone(&mut desk, zoom).keys(keys);
            for _ in 0..4 {
                let scene = desk.shell.scene();
                let frame = scene.dialog.as_ref().expect(keys).frame;
                // The dialog is all that comes after the last veil.
                let veil = scene.quads.iter().rposition(|quad| quad.alpha < 255).unwrap();
                for (Quad { rect, shown, .. }, _, size) in letters(&scene.quads[veil..]) {
                    let is_inside = rect.x > frame.x && rect.right() < frame.right();
                    assert!(is_inside && shown.w == rect.w, "{keys:?} at {zoom} is cut");
                    assert!(size >= SMALLEST, "{keys:?} at {zoom} has text of {size} pixels");
                }
                desk.send([Input::Wheel { by: vec2(0.0, 400.0), at: Vec2::ZERO, ctrl: false }]);
            }
        }
    }
}

#[test]
fn no_field_cuts_off_its_number() {
    for zoom in ZOOMS {
        let mut desk = Desk::new(link("rows=1000&cols=1000&mines=9"));
        on_phone(&mut desk, zoom).keys("n\t\t");
        for mines in ["700", "2024", "876543"] {
            assert!(shows(desk.choose("Mines").keys(mines).wait(1.0), mines), "{mines} at {zoom}");
        }
    }
}

#[test]
fn a_long_seed_can_be_read_and_so_can_any_at_the_end() {
    for zoom in [1.0, 1.25] {
        let mut desk = Desk::new(link(&format!("level=expert&seed={}", long_seed())));
        assert!(shows(on_phone(&mut desk, zoom).click(1, 1), &long_seed()), "{zoom}");
        for query in ["level=beginner", "level=beginner&seed=Monday"] {
            for end in [Desk::win, Desk::lose] {
                let mut desk = Desk::new(link(query));
                let seed = format!("Seed {}", desk.play().plan().seed.text);
                end(desk.click(4, 4).wait(100.0));
                assert!(shows(on_phone(&mut desk, zoom), &seed), "{query} at {zoom}");
            }
        }
    }
}

#[test]
fn where_the_seed_has_had_to_give_way_the_menu_has_it() {
    for zoom in ZOOMS {
        let mut desk = Desk::new(link(&format!("level=expert&seed={}", long_seed())));
        let scroll = Input::Wheel { by: vec2(0.0, 1e4), at: Vec2::ZERO, ctrl: false };
        on_phone(&mut desk, zoom).click(1, 1).keys("hm").send([scroll]);
        assert!(shows(&desk, &long_seed()), "{zoom}");
    }
}

#[test]
fn the_story_of_a_step_can_be_read_in_a_low_frame() {
    for height in (400..=640).step_by(10) {
        let mut desk = Desk::new(link("lesson=first-cascade&code"));
        desk.resize(360.0, height as f32, 1.0);
        assert!(shows(&desk, "Press a button, and step through its calls."), "{height}");
    }
}
