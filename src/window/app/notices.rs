//! Problems that the player is told of.

#[derive(Default)]
pub struct Notices {
    /// From before the first frame. It alone is above the board, which a later one would shift.
    at_start: Option<String>,
    latest: Option<String>,
    /// Why the last input did nothing. The next one clears it.
    passing: Option<String>,
    saving: Lasting,
    drawing: Lasting,
}

/// A problem that is shown until it ends or is dismissed.
#[derive(Default)]
struct Lasting {
    is_known: bool,
    shown: Option<String>,
}

impl Lasting {
    /// Returns the sentence if it is news.
    fn follow(&mut self, problem: Option<String>) -> Option<String> {
        if problem.is_some() == self.is_known {
            return None;
        }
        *self = Lasting { is_known: problem.is_some(), shown: problem.clone() };
        problem
    }
}

impl Notices {
    pub fn new(at_start: &[String]) -> Notices {
        Notices {
            at_start: (!at_start.is_empty()).then(|| at_start.join("\n")),
            ..Notices::default()
        }
    }

    pub fn at_start(&self) -> Option<&str> {
        self.at_start.as_deref()
    }

    /// What has just gone wrong.
    pub fn urgent(&self) -> Option<&str> {
        self.passing.as_deref().or(self.latest.as_deref())
    }

    /// What stays wrong, and can wait while there is something else to say.
    pub fn lasting(&self) -> Option<&str> {
        self.drawing.shown.as_deref().or(self.saving.shown.as_deref())
    }

    pub fn warn(&mut self, sentence: String) {
        self.latest = Some(sentence);
    }

    pub fn set_passing(&mut self, sentence: Option<String>) {
        self.passing = sentence;
    }

    /// Returns the sentence if it is news.
    pub fn follow_saving(&mut self, failure: Option<&str>) -> Option<String> {
        self.saving.follow(
            failure.map(|why| format!("Nothing can be saved ({why}), but you can play on.")),
        )
    }

    /// Returns the sentence if it is news.
    pub fn follow_drawing(&mut self, problem: Option<&String>) -> Option<String> {
        self.drawing.follow(problem.cloned())
    }

    /// Clears those about the game that was on show.
    pub fn forget_game(&mut self) {
        self.at_start = None;
        self.latest = None;
    }

    pub fn dismiss(&mut self) {
        self.forget_game();
        self.saving.shown = None;
        self.drawing.shown = None;
    }
}
