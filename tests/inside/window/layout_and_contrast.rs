//! Everyone can see it: contrast, shapes, and layout on every screen.

use crate::platform::{Input, Purpose, System};
use crate::tests::support::test_window::Desk;
use crate::tests::{board, link};
use crate::window::paint::{Align, Coverage, Painter, Quad, Sprite, inset};
use crate::window::theme::{Rgb, THEMES};
use macroquad::math::Rect;
use std::collections::BTreeSet;

fn text_size(quad: &Quad) -> Option<u16> {
    if let Coverage::Sprite(Sprite::Glyph { size, .. }) = quad.coverage { Some(size) } else { None }
}

/// As the Web Content Accessibility Guidelines define it.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let light = |color: Rgb| {
        let linear = |shift: u32| match f64::from(color >> shift & 255) / 255.0 {
            part @ ..=0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        };
        0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) + 0.05
    };
    light(one).max(light(other)) / light(one).min(light(other))
}

#[test]
fn text_and_numbers_have_enough_contrast() {
    assert!((contrast(0x767676, 0xffffff) - 4.54).abs() < 0.01);
    for theme in &THEMES {
        let floors =
            [theme.open, theme.current, theme.waiting, theme.opened_first, theme.opened_last];
        let panels =
            [theme.page, theme.bar, theme.control, theme.open, theme.won_page, theme.lost_page];
        let pairs: [(&[Rgb], &[Rgb]); 8] = [
            (&theme.numbers, &floors),
            (&[theme.text], &floors),
            (&[theme.text], &[theme.covered, theme.notice]),
            (&[theme.text, theme.quiet_text], &panels),
            (&[theme.error_text, theme.accent], &[theme.bar]),
            (&[theme.on_ended_bar], &[theme.won_bar, theme.lost_bar]),
            (&[theme.on_accent], &[theme.accent]),
            (&[theme.on_red], &[theme.red]),
        ];
        for (inks, grounds) in pairs {
            for (&ink, &ground) in inks.iter().flat_map(|ink| grounds.iter().map(move |g| (ink, g)))
            {
                let name = theme.name;
                let ratio = contrast(ink, ground);
                assert!(ratio >= 4.5, "{name}: {ink:#08x} on {ground:#08x} is {ratio:.1}, not 4.5");
            }
        }
        assert!(
            contrast(theme.flag, theme.covered) >= 3.0,
            "{}: the flag is too faint",
            theme.name
        );
    }
}

#[test]
fn no_two_buttons_of_a_lost_board_differ_by_color_alone() {
    let mut desk = Desk::new(board("***.../......"));
    desk.click(1, 0).right_click(0, 1).right_click(0, 3).click(0, 0);
    assert_eq!(desk.picture(), "XM*!../2..... lost");
    let quads = desk.paint();
    let shapes = |index: usize| {
        let rect = inset(desk.shell.scene().viewport.rect(index), 2.0);
        let quads = quads.iter().filter(|quad| rect.contains(quad.rect.center()));
        quads
            .filter_map(|quad| match quad.coverage {
                Coverage::Sprite(stamp) => Some(format!("{stamp:?}")),
                _ => None,
            })
            .collect::<BTreeSet<_>>()
    };
    assert_eq!([0, 1, 2, 3, 4, 6].map(shapes).into_iter().collect::<BTreeSet<_>>().len(), 6);
}

#[test]
fn no_control_is_cut_off_or_covers_another_or_the_board() {
    let screens = [
        (320.0, 568.0),
        (360.0, 640.0),
        (560.0, 315.0),
        (700.0, 500.0),
        (1280.0, 585.0),
        (3840.0, 2160.0),
    ];
    for (width, height) in screens {
        for keys in [
            "", "↓ ", "↓ h", "↓ a", "s↓ ", "v↓ →", "↓ p", "j", " ", "m", "n", "n⌫\n", "?", "b", "l",
        ] {
            let mut desk = Desk::new(board("*..../...../....*"));
            let scene = desk.resize(width, height, 1.0).keys(keys).shell.scene();
            let board = scene.viewport.view;
            let screen = Rect::new(0.0, 0.0, width, height);
            let mut taken =
                if scene.dialog.is_some() || keys == "↓ p" { vec![] } else { vec![board] };
            assert!(board.size().min_element() >= 120.0, "{width} {keys}");
            for widget in scene.widgets.iter().filter(|widget| widget.control.name != "Link") {
                let about = format!("{} at {width} after {keys:?}", widget.control.name);
                let is_line = widget.control.purpose == Purpose::Line;
                assert!(is_line || widget.control.rect.size().min_element() >= 30.0, "{about}");
                let Some(rect) = widget.control.shown.map(|rect| inset(rect, 0.5)) else {
                    continue;
                };
                assert_eq!(screen.combine_with(rect), screen, "{about}");
                assert!(!taken.iter().any(|other| other.overlaps(&rect)), "{about}");
                taken.push(rect);
            }
        }
    }
}

#[test]
fn a_wide_help_has_its_keys_beside_the_gestures() {
    let mut desk = Desk::new(board("*."));
    let scene = desk.resize(1366.0, 768.0, 1.0).keys("?").shell.scene();
    let (body, hidden) = scene.dialog.as_ref().map(|dialog| (dialog.body, dialog.hidden)).unwrap();
    let right = Rect { x: body.x + 0.7 * body.w, w: 0.3 * body.w, ..body };
    let keys = scene.quads.iter().filter(|quad| right.contains(quad.rect.point()));
    assert!(keys.count() > 100 && hidden == 0.0);
}

#[test]
fn a_long_link_wraps_and_stays_readable() {
    let mut painter = Painter::new(Rect::new(0.0, 0.0, 900.0, 900.0));
    let place = Rect::new(0.0, 0.0, 900.0, 900.0);
    painter.fitted(&"a=1&".repeat(40), place, 48.0, Align::Left, 0);
    assert_eq!(painter.quads.iter().filter(|quad| text_size(quad) == Some(48)).count(), 160);
}

#[test]
fn what_share_copied_is_shown_at_full_size_on_any_screen() {
    for width in (360..1400).step_by(40) {
        let mut desk = Desk::new(link("level=expert&no-guess"));
        let scene = desk.resize(width as f32, 700.0, 1.0).keys("l").shell.scene();
        let shared = scene.quads.iter().filter(|quad| quad.color == THEMES[0].accent);
        let sizes: BTreeSet<u16> = shared.filter_map(text_size).collect();
        assert_eq!(sizes, BTreeSet::from([16]), "{width}");
    }
}

#[test]
fn a_frame_holds_only_the_buttons_in_view() {
    let quads = |side: usize| {
        let mut desk = Desk::new(link(&format!("rows={side}&cols={side}&mines=9")));
        (
            desk.resize(800.0, 600.0, 1.0).paint().len(),
            desk.shell.scene().viewport.canvas().num_buttons(),
        )
    };
    assert_eq!(quads(100), quads(1000));
}

#[test]
fn a_small_screen_gives_the_board_the_room() {
    let mut desk = Desk::new(link(""));
    let viewport = desk.on_phone(360.0, 640.0, 3.0).shell.scene().viewport.clone();
    assert!(viewport.tile >= 3.0 * 24.0 && viewport.visible() == viewport.view);
    let mut desk = Desk::new(link("level=beginner"));
    let viewport = desk.on_phone(568.0, 320.0, 2.0).shell.scene().viewport.clone();
    assert!(viewport.tile >= 2.0 * 30.0 && viewport.visible() == viewport.board());
}

#[test]
fn the_last_move_stays_in_view_when_the_screen_turns() {
    let mut desk = Desk::new(link("rows=45&cols=45&mines=300"));
    desk.on_phone(360.0, 740.0, 2.0).right_click(17, 2);
    for (width, height) in [(740.0, 360.0), (360.0, 740.0)] {
        let at = desk.resize(width, height, 2.0).at(17, 2);
        assert_eq!(desk.shell.scene().viewport.button_at(at), Some(17 * 45 + 2));
    }
}

#[test]
fn the_lesson_s_whole_stack_fits_on_a_small_projector() {
    for (query, left) in [("lesson=first-cascade", 896.0), ("lesson=first-cascade&code", 930.0)] {
        let mut desk = Desk::new(link(query));
        desk.resize(1280.0, 585.0, 1.0).click(0, 0);
        while desk.app().stepper().playback().unwrap().counts().depth < 8 {
            desk.keys("→");
        }
        let panel =
            desk.shell.scene().quads.iter().filter(|quad| quad.rect.x > left && quad.rect.y > 60.0);
        let is_row = |quad: &&Quad| quad.color == THEMES[0].waiting && quad.rect.w > 300.0;
        let widest = panel.clone().filter(is_row).map(|quad| quad.rect.w).fold(0.0, f32::max);
        let rows =
            panel.clone().filter(is_row).filter(|quad| quad.rect.w == widest && quad.rect.h > 5.0);
        assert!(rows.count() >= 7, "{query}");
        assert!(panel.filter_map(text_size).all(|size| size >= 16), "{query}");
    }
}

#[test]
fn until_a_theme_is_chosen_it_follows_the_system() {
    let mut desk = Desk::new(board("*."));
    let dark = System { is_dark: true, ..System::default() };
    assert_eq!(desk.send([Input::System(dark)]).app().theme().name, "Dark");
    let contrast = System { wants_contrast: true, ..dark };
    assert_eq!(desk.send([Input::System(contrast)]).app().theme().name, "High contrast");
    assert_eq!(desk.keys("d").send([Input::System(dark)]).app().theme().name, "Classic");
}

#[test]
fn the_themes_go_round_and_back_to_the_system_s() {
    let mut desk = Desk::new(board("*."));
    let round = [(); 4].map(|()| desk.keys("d").said().to_string());
    assert_eq!(round, ["Dark theme.", "High contrast theme.", "Classic theme.", "System theme."]);
    let dark = System { is_dark: true, ..System::default() };
    assert_eq!(desk.send([Input::System(dark)]).app().theme().name, "Dark");
}

#[test]
fn in_high_contrast_the_cursor_is_broad_and_unlike_a_button_s_edges() {
    let mut desk = Desk::new(link("level=expert"));
    let quads = desk.resize(360.0, 640.0, 1.0).keys("dd↓→").paint();
    let theme = desk.app().theme();
    let rect = desk.shell.scene().viewport.rect(31);
    let ring = quads.iter().filter(|quad| quad.color == theme.cursor && quad.rect.overlaps(&rect));
    assert!(ring.map(|quad| quad.rect.w * quad.rect.h).sum::<f32>() > 0.5 * rect.w * rect.h);
    assert!(![theme.light_edge, theme.dark_edge].contains(&theme.cursor));
    assert!(THEMES.iter().all(|theme| contrast(theme.cursor, theme.covered) >= 4.5));
}
