//! The kinds of note under the board.

#[derive(Debug, PartialEq)]
pub enum BoardNote {
    Plain(String),
    /// A line to be read from afar, and smaller sentences under it. Where the room is short, the
    /// last of those give way first.
    Headed {
        heading: String,
        details: Vec<String>,
    },
    /// It stands out, and can be dismissed.
    Notice(String),
    /// It stands out for as long as it is true.
    Warning(String),
}

impl BoardNote {
    pub fn text(&self) -> String {
        match self {
            BoardNote::Plain(text) | BoardNote::Notice(text) | BoardNote::Warning(text) => {
                text.clone()
            }
            BoardNote::Headed { heading, details } => {
                format!("{heading}\n{}", details.join(" ")).trim().into()
            }
        }
    }
}
