//! The text of a note, and the footer's small print under it.

use super::buttons::button;
use super::ui::{Ui, cut_bottom, cut_left, cut_right, cut_top};
use crate::window::app::Action;
use crate::window::app::words::{self, BoardNote};
use crate::window::paint::{Align, square};
use macroquad::math::Rect;

/// The sizes of a heading and of the lines under it. The first pair that fits is used.
const HEADED_SIZES: [[f32; 2]; 5] =
    [[22.0, 15.0], [19.0, 14.0], [17.0, 13.0], [15.0, 12.0], [13.0, 12.0]];

/// All the text of the note bar.
pub fn note_and_footer(ui: &mut Ui, mut free: Rect, note: Option<&BoardNote>) {
    if let Some(BoardNote::Headed { heading, details }) = note {
        for small_print in shorter_and_shorter(details, &words::footer(ui.app)) {
            if headed(ui, free, heading, &small_print) {
                return;
            }
        }
        return ui.label(heading, free, 13.0, Align::Left, ui.theme.text);
    }
    footer(ui, &mut free, note);
    if let Some(note) = note {
        note_text(ui, free, note, 16.0);
    }
}

/// The texts to try under a heading. The later details give way first, and then the footer.
fn shorter_and_shorter(details: &[String], footer: &str) -> Vec<String> {
    let mut texts = Vec::new();
    let fewest = details.len().min(1);
    for count in (fewest..=details.len()).rev() {
        let mut parts = vec![details[..count].join(" "), footer.into()];
        parts.retain(|part| !part.is_empty());
        texts.push(parts.join("\n"));
        texts.push(parts.join(words::SEPARATOR));
    }
    texts.extend(details.first().cloned());
    texts.push(String::new());
    texts
}

/// Returns false, and draws nothing, if they do not fit.
fn headed(ui: &mut Ui, mut free: Rect, heading: &str, small_print: &str) -> bool {
    for [heading_size, small_size] in HEADED_SIZES {
        let heading_height = ui.text_height(heading, heading_size, free.w);
        let small_height = ui.text_height(small_print, small_size, free.w);
        let spare = free.h - heading_height - small_height;
        let is_one_line = heading_height < ui.px(2.0 * heading_size);
        if spare >= 0.0 && (is_one_line || heading_size <= 17.0) {
            cut_top(&mut free, (spare / 2.0).floor().min(ui.px(10.0)));
            let theme = ui.theme;
            let upper = cut_top(&mut free, heading_height);
            ui.label(heading, upper, heading_size, Align::Left, theme.text);
            ui.paragraph(&mut free, small_print, small_size, theme.quiet_text);
            return true;
        }
    }
    false
}

/// Cuts the small print off the bottom of `free`, unless the note needs that room.
fn footer(ui: &mut Ui, free: &mut Rect, note: Option<&BoardNote>) {
    let note_height = note.map_or(0.0, |note| ui.text_height(&note.text(), 15.0, free.w));
    let text = words::footer(ui.app);
    for size in [14.0, 12.0] {
        let height = ui.text_height(&text, size, free.w) + ui.px(2.0);
        if height <= free.h - note_height {
            ui.paragraph(&mut cut_bottom(free, height), &text, size, ui.theme.quiet_text);
            return;
        }
    }
}

pub fn note_text(ui: &mut Ui, mut place: Rect, note: &BoardNote, size: f32) {
    if matches!(note, BoardNote::Notice(_) | BoardNote::Warning(_)) {
        ui.painter.rounded(place, ui.px(8.0), ui.theme.notice);
        cut_left(&mut place, ui.px(6.0));
    }
    // One button dismisses every notice.
    if matches!(note, BoardNote::Notice(_)) && !ui.has_control(Action::DismissNotice) {
        let right_end = cut_right(&mut place, ui.px(42.0));
        button(ui, Action::DismissNotice, square(right_end.center(), ui.px(34.0)));
    }
    ui.prose(&note.text(), place, size, Align::Left, ui.theme.text);
}
