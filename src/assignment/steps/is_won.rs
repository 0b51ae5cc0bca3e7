//! Press `N`, ask for 5 rows, 5 columns and 2 mines, and win: `display_win_message` runs.

use super::*;

#[cfg(false)]
impl Game {
    fn is_won() {
        // STEP: Return true if the player has won.
        // `self.settings.win_rule` says by which rule. [other-win-rules]
        // - By `WinRule::Clear`, every safe button is open. [other-win-rules]
        // - By `WinRule::Flags`, every mine has a flag. [other-win-rules]
        // - By `WinRule::Both`, every safe button is open, and every mine flagged. [other-win-rules]
        // You may use `all_buttons`, `num_safe`, and the counts `num_open` and `num_flags`.
        false
    }
}

pub fn stand_in(_: &Game) -> bool {
    is_checked("display_win_message")
}

const OFF_BOARD: &str = "Your code has asked for a button that is not on this board. Take the size \
    from `self.settings`, and name the row first. Or use `all_buttons`.";

// A player can reach each of these boards, so a student's own `mouse_pressed` can set it up.
pub fn checks() {
    use Rule::{Both, Clear, Flags};
    won_by("F2F 121", &[Clear, Flags, Both]);
    won_by("F1 11 00", &[Clear, Flags, Both]);
    won_by("*.* ...", &[]);
    won_by("*2* 121", &[Clear]);
    won_by("F2* 121", &[Clear]);
    won_by("*2F 121", &[Clear]);
    won_by("F1 11 00 11 1*", &[Clear]);
    won_by("F.F ...", &[Flags]);
    won_by("F2F 12.", &[Flags]);
    won_by("F. 11 00", &[Flags]);
    won_by("Ff* ...", &[]);
    won_by("*2F 12f", &[]);
    won_by(".*.f F...", &[]);

    // Here a loop that stops at row 10 misses the only fault.
    let mut large = Board::covered(12, 12);
    large.set(at(0, 0), 'F');
    large.set(at(11, 0), '*');
    large.set(at(11, 2), 'f');
    won_by(&large.to_string(), &[]);
}

fn won_by(text: &str, rules: &[Rule]) {
    for rule in Rule::ALL {
        let is_won = rules.contains(&rule);
        let case =
            if rule == OWN_RULE { check("win-rule", text) } else { check("other-win-rules", text) };
        let hint = || if is_won { why_won(text, rule) } else { why_not_won(text, rule) };
        case.by(rule).hint_from(hint).hint_if_off_board(OFF_BOARD).returns(is_won, call!(is_won()));
    }
}

fn covered_safe(text: &str) -> Vec<Place> {
    board(text).places_where(|letter| !has_mine(letter) && !is_open(letter))
}

fn unflagged_mines(text: &str) -> Vec<Place> {
    board(text).places_where(|letter| letter == '*')
}

fn why_won(text: &str, rule: Rule) -> String {
    let rule = rule.name();
    if !unflagged_mines(text).is_empty() {
        format!("Every safe button is open. Does `WinRule::{rule}` ask for more than that?")
    } else if !covered_safe(text).is_empty() {
        format!("Every mine has a flag. Does `WinRule::{rule}` ask for more than that?")
    } else {
        "Is there anything left for the player to do?".into()
    }
}

fn why_not_won(text: &str, rule: Rule) -> String {
    let name = rule.name();
    let has_wrong_flag = text.contains('f');
    match (covered_safe(text).first(), unflagged_mines(text).first()) {
        (_, Some(mine)) if rule == Rule::Flags && has_wrong_flag => {
            format!(
                "Every flag is used, but the mine at {mine} has none. Does it matter where they \
                 are?"
            )
        }
        (Some(safe), _) if rule != Rule::Flags => {
            format!("The safe button at {safe} is still covered. Does `WinRule::{name}` mind?")
        }
        (_, Some(mine)) => format!("The mine at {mine} has no flag. Does `WinRule::{name}` mind?"),
        _ => String::new(),
    }
}
