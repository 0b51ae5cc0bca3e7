//! A browser. The other half is assets/web/page.js: this side asks it things by name, in text.

mod events;
mod storage;
mod tell;

pub(crate) use std::io::empty as stdin_as_utf8;
pub(crate) use storage::Storage;

use super::{Description, Input, Output};
use crate::settings::with_host_keys;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer, or -1 - the length of an error message.
    fn page_ask(name: *const u8, name_len: usize, text: *const u8, text_len: usize) -> isize;
    /// Copies that answer or message.
    fn page_answer(buffer: *mut u8);
}

fn ask_for_bytes(name: &str, text: &str) -> Result<Vec<u8>, String> {
    // SAFETY: the page reads only these two strings.
    let length = unsafe { page_ask(name.as_ptr(), name.len(), text.as_ptr(), text.len()) };
    let mut answer = vec![0; length.max(-1 - length) as usize];
    // SAFETY: the page writes as many bytes as it has just announced.
    unsafe { page_answer(answer.as_mut_ptr()) };
    if length < 0 { Err(String::from_utf8_lossy(&answer).into_owned()) } else { Ok(answer) }
}

/// For what cannot fail.
pub(super) fn ask(name: &str, text: &str) -> String {
    String::from_utf8_lossy(&ask_for_bytes(name, text).unwrap_or_default()).into_owned()
}

/// The page sends whole millionths, because Rust's reader of fractions is large.
fn read_number(text: &str) -> Option<f64> {
    text.parse::<i64>().ok().map(|millionths| millionths as f64 / 1e6)
}

pub(crate) fn entropy() -> u64 {
    ask("entropy", "").parse().unwrap_or_default()
}

/// As in "2026-12-25".
pub(crate) fn today() -> String {
    ask("today", "")
}

/// A page cannot go on after a crash in the sketch, so the browser shows it.
pub(crate) fn report_crash(text: &str) {
    ask("crash", text);
}

/// The page has checked for WebGL before it starts the game.
pub(crate) fn expect_window() {}

fn page_seconds() -> f64 {
    read_number(&ask("now", "")).unwrap_or_default()
}

pub(crate) struct Screen {
    /// The first frame may come long after the page was opened, in a tab in the background.
    started: f64,
    /// Each part of the description, as the page last heard it.
    told: [String; 6],
}

impl Screen {
    pub fn new() -> Screen {
        Screen { started: page_seconds(), told: Default::default() }
    }

    pub fn now(&self) -> f64 {
        page_seconds() - self.started
    }

    /// Physical pixels for each logical one. It changes when the page is zoomed.
    pub fn scale(&self) -> f32 {
        read_number(&ask("scale", "")).unwrap_or(1.0) as f32
    }

    pub fn inputs(&mut self) -> Vec<Input> {
        let lines = std::iter::repeat_with(|| ask("input", "")).take_while(|line| !line.is_empty());
        lines.filter_map(|line| events::read_input(&line)).collect()
    }

    pub fn ask_for_frame(&mut self, due: Option<f64>) {
        let millis = due.map(|due| ((due - self.now()) * 1000.0).ceil() as i64);
        ask("wake", &millis.map_or(String::new(), |millis| millis.to_string()));
    }

    pub fn output(&self, output: Output) {
        match output {
            Output::Copy(text) => ask("copy", &text),
            Output::Say(text) => ask("say", &text),
            Output::Address(query) => ask("setQuery", &with_host_keys(&query, &ask("query", ""))),
            Output::PickFile => ask("pickFile", ""),
            Output::FocusBoard => ask("focusBoard", ""),
        };
    }

    pub fn describe(&mut self, frame: Description) {
        for ((name, new), old) in tell::parts(&frame).into_iter().zip(&mut self.told) {
            if new != *old {
                ask(name, &new);
                *old = new;
            }
        }
    }
}
