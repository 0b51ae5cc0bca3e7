//! The page's canvas: its clock, its input and output, and when it is drawn.

use super::bridge::{ask, read_number};
use super::{description_text, events};
use crate::platform::{Description, Input, Output};
use crate::settings::with_host_keys;
use std::collections::BTreeMap;

pub(crate) struct Screen {
    /// When the game began. In a background tab, that may be long after the page was opened.
    started: f64,
    /// The part of the description that each service was last given.
    last_sent: BTreeMap<&'static str, String>,
}

impl Screen {
    pub fn new() -> Screen {
        Screen { started: seconds_since_page_opened(), last_sent: BTreeMap::new() }
    }

    /// In seconds.
    pub fn now(&self) -> f64 {
        seconds_since_page_opened() - self.started
    }

    /// Physical pixels for each logical one. It changes when the page is zoomed.
    pub fn scale(&self) -> f32 {
        read_number(&ask("scale", "")).unwrap_or(1.0) as f32
    }

    /// Begins a frame, and gives the input since the last one.
    pub fn inputs(&mut self) -> Vec<Input> {
        events::take_inputs()
    }

    /// Ends a frame. The next one comes with any input, or else when it is `due`.
    pub fn ask_for_frame(&mut self, due: Option<f64>) {
        let millis = match due {
            Some(due) => (((due - self.now()) * 1000.0).ceil() as i64).to_string(),
            None => String::new(),
        };
        ask("wake", &millis);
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

    /// Gives the page the parts of the description that have changed.
    pub fn describe(&mut self, frame: Description) {
        for (service, text) in description_text::parts(&frame) {
            let last_sent = self.last_sent.entry(service).or_default();
            if text != *last_sent {
                ask(service, &text);
                *last_sent = text;
            }
        }
    }
}

fn seconds_since_page_opened() -> f64 {
    read_number(&ask("now", "")).unwrap_or_default()
}
