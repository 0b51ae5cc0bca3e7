//! Turns Ctrl+V into the clipboard's text. That may take some frames, and later input waits
//! behind it, so that an Enter neither gets lost nor comes first.

use super::system::clipboard_text;
use crate::platform::{Input, Key};
use std::collections::VecDeque;

#[derive(Default)]
pub struct Paster {
    waiting: VecDeque<Input>,
}

fn is_paste(input: &Input) -> bool {
    matches!(input, Input::Key { key: Key::Ctrl('v'), .. })
}

impl Paster {
    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Takes a frame's input, and gives back all that is ready, in order.
    pub fn pass(&mut self, inputs: Vec<Input>) -> Vec<Input> {
        self.waiting.extend(inputs);
        let mut ready = Vec::new();
        while let Some(input) = self.waiting.pop_front() {
            match is_paste(&input).then(clipboard_text) {
                None => ready.push(input),
                Some(Ok(Some(text))) => ready.push(Input::Paste(text)),
                Some(Ok(None)) => {
                    self.waiting.push_front(input);
                    break;
                }
                Some(Err(cause)) => {
                    self.waiting.retain(|input| !is_paste(input));
                    // Last, or an Enter that is waiting would dismiss the message.
                    self.waiting.push_back(Input::PasteFailed(cause));
                }
            }
        }
        ready
    }
}
