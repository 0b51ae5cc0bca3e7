//! The three ways to win.

use crate::listed::listed;

struct WinRuleText {
    title: &'static str,
    caption: &'static str,
    goal: &'static str,
}

listed! {
    /// What it takes to win.
    pub enum WinRule: WinRuleText {
        /// Every mine is flagged, and every other button is open.
        Both => WinRuleText { title: "Both", caption: "Open and flag", goal: "Open every safe button and flag every mine." },
        /// Every safe button is open.
        Clear => WinRuleText { title: "Clear", caption: "Only open", goal: "Open every safe button." },
        /// Every mine is flagged.
        Flags => WinRuleText { title: "Flags", caption: "Only flag", goal: "Flag every mine." },
    }
}

impl WinRule {
    pub(crate) fn named(name: &str) -> Option<WinRule> {
        WinRule::ALL.into_iter().find(|rule| rule.title().eq_ignore_ascii_case(name))
    }

    /// As flags, links and saved data spell it.
    pub(crate) fn name(self) -> String {
        self.title().to_lowercase()
    }

    pub(crate) fn title(self) -> &'static str {
        self.facts().title
    }

    /// As the form offers it.
    pub(crate) fn caption(self) -> &'static str {
        self.facts().caption
    }

    /// What the player must do, as a sentence.
    pub(crate) fn goal(self) -> &'static str {
        self.facts().goal
    }
}
