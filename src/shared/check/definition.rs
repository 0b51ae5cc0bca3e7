//! One check: its board, its call, and what that call should do.

use super::board::{Board, Place};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Check {
    /// A teacher lists it under `skip` to leave the check out. Checks of one rule share a name.
    pub name: String,
    /// Before the call. A check has none if it needs none, or if it is too large to show.
    pub board: Option<Board>,
    /// How many mines the settings ask for. The board has none of them until they are laid.
    pub mines: usize,
    /// Only if the check depends on it.
    pub win_rule: Option<Rule>,
    pub call: Invocation,
    /// What else the student must know to repeat it, such as "for 3 mines".
    pub detail: String,
    pub expected: Observation,
    /// Takes the place of the usual hint for an index that is out of bounds.
    pub off_board_hint: String,
}

/// A call of a step's function.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Invocation {
    pub function: String,
    pub arguments: Arguments,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Arguments {
    /// None, or none worth showing.
    #[default]
    None,
    /// A row and a column, which may be off the board.
    Place(Place),
    /// `mouse_pressed`, of the button at this place.
    Press { place: Place, is_right: bool },
    /// Any others, as they are written between the brackets.
    Other(String),
}

/// What a call is expected to do, or did. It has words, boards or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observation {
    pub boards: Vec<Board>,
    pub words: String,
}

impl Observation {
    pub fn words(words: impl ToString) -> Observation {
        Observation { boards: Vec::new(), words: words.to_string() }
    }

    pub fn board(board: Board) -> Observation {
        Observation { boards: vec![board], words: String::new() }
    }
}

/// The sketch's `WinRule`, for the tools, which do not build the library.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Rule {
    Clear,
    Flags,
    #[default]
    Both,
}

impl Rule {
    pub const ALL: [Rule; 3] = [Rule::Clear, Rule::Flags, Rule::Both];

    /// As it is spelled after `WinRule::`.
    pub fn name(self) -> &'static str {
        match self {
            Rule::Clear => "Clear",
            Rule::Flags => "Flags",
            Rule::Both => "Both",
        }
    }

    pub fn named(name: &str) -> Option<Rule> {
        Rule::ALL.into_iter().find(|rule| rule.name() == name)
    }
}
