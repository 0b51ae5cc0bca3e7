//! Which pane of the step view has the keys, and how far each has scrolled.

/// A part of the step view that scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepPane {
    Code,
    Stack,
}

/// What the arrow keys move through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum StepFocus {
    #[default]
    Steps,
    Board,
    /// The code, where the line with this number is selected.
    Line(u32),
    /// The stack, where this row is selected. The running call's is 0.
    StackRow(usize),
}

/// How far a pane has scrolled. The lengths are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PaneScroll {
    /// As far as shows what is selected, or else what is running.
    #[default]
    Following,
    /// The same, but as near to this length as it can be, so that a clicked line stays in place.
    Near(f32),
    /// The player has scrolled it.
    At(f32),
}

#[derive(Clone, Copy, Default)]
pub struct StepPanes {
    pub focus: StepFocus,
    pub code: PaneScroll,
    pub stack: PaneScroll,
}
