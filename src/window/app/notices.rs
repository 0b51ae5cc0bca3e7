//! Problems that the player is told of, on the screen and through a screen reader.

use super::App;
use crate::platform::Output;

#[derive(Default)]
pub struct Notices {
    /// From before the first frame. It alone is above the board, which a later one would shift.
    at_start: Option<String>,
    latest: Option<String>,
    /// Why the last input did nothing. The next one clears it.
    passing: Option<String>,
    /// For each [`Trouble`] that lasts: its sentence, and whether that has been dismissed.
    lasting: [Option<(String, bool)>; 2],
}

/// A problem that is shown until it ends or is dismissed.
pub enum Trouble {
    Drawing,
    Saving,
}

impl Notices {
    pub fn at_start(&self) -> Option<&str> {
        self.at_start.as_deref()
    }

    /// What has just gone wrong.
    pub fn urgent(&self) -> Option<&str> {
        self.passing.as_deref().or(self.latest.as_deref())
    }

    /// What stays wrong, and can wait while there is something else to say.
    pub fn lasting(&self) -> Option<&str> {
        self.lasting.iter().flatten().find(|(_, is_dismissed)| !is_dismissed).map(|it| &*it.0)
    }

    pub fn forget_input(&mut self) {
        self.passing = None;
    }

    /// Clears those about the game that was on show.
    pub fn forget_game(&mut self) {
        (self.at_start, self.latest) = (None, None);
    }

    pub fn dismiss(&mut self) {
        self.forget_game();
        self.lasting.iter_mut().flatten().for_each(|(_, is_dismissed)| *is_dismissed = true);
    }
}

impl App {
    pub(super) fn warn_at_start(&mut self, sentences: Vec<String>) {
        self.notices.at_start = (!sentences.is_empty()).then(|| sentences.join("\n"));
        sentences.into_iter().for_each(|sentence| self.say(sentence));
    }

    pub(super) fn warn(&mut self, sentence: String) {
        self.say(sentence.clone());
        self.notices.latest = Some(sentence);
    }

    pub(super) fn refuse(&mut self, sentence: &str) {
        self.say(sentence.into());
        self.notices.passing = Some(sentence.into());
    }

    /// `sentence` is `None` while all is well. Only the first of a trouble is told.
    pub(super) fn follow_trouble(&mut self, trouble: Trouble, sentence: Option<String>) {
        let known = &mut self.notices.lasting[trouble as usize];
        if known.is_some() != sentence.is_some() {
            *known = sentence.clone().map(|sentence| (sentence, false));
            self.outputs.extend(sentence.map(Output::Say));
        }
    }
}
