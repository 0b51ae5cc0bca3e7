//! Problems that the player is told of, on the screen and through a screen reader.

#[derive(Default)]
pub struct Notices {
    /// From before the first frame. Only this goes above the board: a later one would move that.
    at_start: Option<String>,
    /// The latest warning. It stays until it is dismissed, or another game begins.
    latest: Option<String>,
    /// Why the last input did nothing. The next one clears it.
    refusal: Option<String>,
    drawing: Option<Lasting>,
    saving: Option<Lasting>,
    seed: Option<Lasting>,
}

/// A [`Trouble`], for as long as it lasts.
struct Lasting {
    sentence: String,
    is_dismissed: bool,
}

/// A problem that is shown until it ends or is dismissed.
pub enum Trouble {
    Drawing,
    Saving,
    /// The font lacks one of its letters.
    Seed,
}

impl Notices {
    pub fn at_start(&self) -> Option<&str> {
        self.at_start.as_deref()
    }

    /// What has just gone wrong.
    pub fn urgent(&self) -> Option<&str> {
        self.refusal.as_deref().or(self.latest.as_deref())
    }

    /// What the sketch could not draw.
    pub fn drawing(&self) -> Option<&str> {
        shown_sentence(&self.drawing)
    }

    /// What else stays wrong, and can wait while there is something to say.
    pub fn lasting(&self) -> Option<&str> {
        shown_sentence(&self.saving).or(shown_sentence(&self.seed))
    }

    /// For each trouble, whether it lasts and is not dismissed.
    pub fn troubles_on_show(&self) -> [bool; 3] {
        [&self.drawing, &self.saving, &self.seed].map(|trouble| shown_sentence(trouble).is_some())
    }

    pub fn clear_refusal(&mut self) {
        self.refusal = None;
    }

    /// Clears the warnings. A trouble that lasts is left as it is.
    pub fn clear_warnings(&mut self) {
        self.at_start = None;
        self.latest = None;
    }

    pub fn dismiss(&mut self) {
        self.clear_warnings();
        for trouble in [&mut self.drawing, &mut self.saving, &mut self.seed].into_iter().flatten() {
            trouble.is_dismissed = true;
        }
    }

    pub fn set_at_start(&mut self, sentences: &[String]) {
        self.at_start = if sentences.is_empty() { None } else { Some(sentences.join("\n")) };
    }

    pub fn set_latest(&mut self, sentence: String) {
        self.latest = Some(sentence);
    }

    pub fn set_refusal(&mut self, sentence: &str) {
        self.refusal = Some(sentence.into());
    }

    /// `sentence` is `None` while all is well. A trouble keeps its first sentence until it ends.
    /// Returns the sentence of one that has just begun.
    pub fn update_trouble(&mut self, trouble: Trouble, sentence: Option<String>) -> Option<String> {
        let known = match trouble {
            Trouble::Drawing => &mut self.drawing,
            Trouble::Saving => &mut self.saving,
            Trouble::Seed => &mut self.seed,
        };
        match sentence {
            None => *known = None,
            Some(sentence) if known.is_none() => {
                *known = Some(Lasting { sentence: sentence.clone(), is_dismissed: false });
                return Some(sentence);
            }
            Some(_) => {}
        }
        None
    }
}

fn shown_sentence(trouble: &Option<Lasting>) -> Option<&str> {
    let shown = trouble.as_ref().filter(|trouble| !trouble.is_dismissed)?;
    Some(&shown.sentence)
}
