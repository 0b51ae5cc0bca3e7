//! Hints and the step view point buttons out by changing what `OPEN` means on them. So they work
//! with whatever the sketch draws.

use crate::debugger::Playback;
use crate::solver::Role;
use crate::window::app::App;
use crate::window::theme::{Rgb, Theme, mix};

struct Tint {
    index: usize,
    color: Rgb,
}

pub struct Tints<'a> {
    theme: &'static Theme,
    playback: Option<&'a Playback>,
    /// If a button has two, the first counts.
    tints: Vec<Tint>,
}

impl<'a> Tints<'a> {
    pub fn new(app: &'a App) -> Tints<'a> {
        let playback = app.stepper().playback();
        let mut tints = numbers_of_proof(app);
        if let Some(playback) = playback {
            tints.extend(buttons_of_calls(playback, app.board_theme()));
        }
        Tints { theme: app.board_theme(), playback, tints }
    }

    /// The color that `OPEN` has on this button.
    pub fn open_color(&self, index: usize) -> Rgb {
        if let Some(tint) = self.tints.iter().find(|tint| tint.index == index) {
            return tint.color;
        }
        // Opened buttons fade from first to last, which shows a snake or a ripple at a glance.
        if let Some(playback) = self.playback
            && let Some(rank) = playback.rank(index)
        {
            let share = rank as f32 / playback.rank_count() as f32;
            return mix(self.theme.opened_first, self.theme.opened_last, share);
        }
        self.theme.open
    }
}

/// The numbers that this step of a hint's proof argues from.
fn numbers_of_proof(app: &App) -> Vec<Tint> {
    let Some(shown) = app.coach().proof_step() else { return Vec::new() };
    let mut tints = Vec::new();
    for &(index, role) in &shown.step.marks {
        match role {
            Role::Number | Role::Tallied => {
                tints.push(Tint { index, color: app.board_theme().current })
            }
            Role::SecondNumber => tints.push(Tint { index, color: app.board_theme().waiting }),
            _ => {}
        }
    }
    tints
}

/// The button that the step is about, and those whose calls are waiting.
fn buttons_of_calls(playback: &Playback, theme: &Theme) -> Vec<Tint> {
    let mut tints = Vec::new();
    if let Some(index) = playback.subject()
        && !playback.is_at_start()
    {
        tints.push(Tint { index, color: theme.current });
    }
    for call in playback.stack().skip(1) {
        tints.push(Tint { index: call.button, color: theme.waiting });
    }
    tints
}
