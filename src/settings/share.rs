//! Writes a plan as a link's settings or as flags.

use super::lessons::Lesson;
use super::level::Level;
use super::plan::Plan;
use super::typed::Setting;

/// What follows the `?` of a link. It has every setting, because the reader's constants may differ.
pub(crate) fn query(plan: &Plan) -> String {
    encode(all_settings(plan))
}

/// Only what was chosen, for the page's own address: there an edit of the constants must show.
pub(crate) fn short_query(plan: &Plan, constants: &Plan) -> String {
    let has_layout = plan.layout.is_some();
    let has_own_board = has_layout || plan.grid != constants.grid || plan.mines != constants.mines;
    let board_name = if has_own_board { name_of_board(plan) } else { None };
    let spells_out_board = has_own_board && board_name.is_none();

    let mut settings = all_settings(plan);
    settings.retain(|(setting, _)| match setting {
        Setting::Rows | Setting::Cols | Setting::Mines | Setting::Layout => spells_out_board,
        Setting::Win => plan.win_rule != constants.win_rule,
        Setting::Seed => plan.seed.chosen,
        Setting::Start => plan.seed.chosen || has_layout,
        _ => true,
    });
    if let Some(board_name) = board_name {
        settings.insert(0, board_name);
    }
    encode(settings)
}

/// Flags that are safe to paste into sh, fish, cmd and PowerShell alike. `None` if the seed has a
/// character that one of them would act on: no way of quoting works in all four.
pub(crate) fn command_line(plan: &Plan) -> Option<String> {
    let is_safe_bare = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
    let is_safe_quoted = |letter: char| letter.is_alphanumeric() || "-_,.:/ ".contains(letter);
    let mut words = Vec::new();
    for (setting, value) in all_settings(plan) {
        words.push(format!("--{}", setting.spelling()));
        if setting.is_switch() {
            continue;
        }
        if value.chars().all(is_safe_bare) {
            words.push(value);
        } else if value.chars().all(is_safe_quoted) {
            words.push(format!("\"{value}\""));
        } else {
            return None;
        }
    }
    Some(words.join(" "))
}

/// Each with its value. A switch that is off is left out.
fn all_settings(plan: &Plan) -> Vec<(Setting, String)> {
    let mut settings = vec![
        (Setting::Rows, plan.grid.rows.to_string()),
        (Setting::Cols, plan.grid.cols.to_string()),
        (Setting::Mines, plan.mines.to_string()),
        (Setting::Win, plan.win_rule.name()),
    ];
    match &plan.layout {
        Some(layout) => settings.push((Setting::Layout, layout.code())),
        None => settings.push((Setting::Seed, plan.seed.text.clone())),
    }
    if let Some(start) = plan.start {
        let (row, col) = plan.grid.place(start);
        settings.push((Setting::Start, format!("{row},{col}")));
    }
    let switches = [
        (Setting::NoGuess, plan.no_guess),
        (Setting::NoHelp, plan.no_help),
        (Setting::Step, plan.step),
        (Setting::Code, plan.code),
    ];
    for (switch, is_on) in switches {
        if is_on {
            settings.push((switch, "1".to_string()));
        }
    }
    settings
}

/// The one setting that stands for the whole board, if it is a lesson's or a level's.
fn name_of_board(plan: &Plan) -> Option<(Setting, String)> {
    match &plan.layout {
        // A lesson's name would also ask for the step view.
        Some(_) if plan.no_help => None,
        Some(layout) => Some((Setting::Lesson, Lesson::with_layout(layout)?.name().into())),
        None => Some((Setting::Level, Level::of(plan.grid, plan.mines)?.name.to_lowercase())),
    }
}

fn encode(settings: Vec<(Setting, String)>) -> String {
    let pairs = settings.into_iter().map(|(setting, value)| (setting.spelling(), value));
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    // A comma is easier to read as it is. A chat program would take the others for punctuation.
    query.replace("%2C", ",").replace('+', "%20").replace('.', "%2E").replace('*', "%2A")
}
