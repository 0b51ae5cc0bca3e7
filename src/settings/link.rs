//! Reads the settings in a link: `?rows=9&cols=9&mines=10&seed=monday`.
//!
//! Course sites and mail programs add keys of their own to a link. Those are the *host's* keys.

use super::plan::Plan;
use super::quote::quoted;
use super::typed::{Setting, Source, TypedSettings};

/// Keys that are not settings of a link, but that someone might take for one.
const LIKELY_KEYS: [&str; 3] = ["columns", "bombs", "board"];

/// What a page plays when it is opened by a link, good or bad.
pub(crate) struct OpenedLink {
    pub plan: Plan,
    /// What is wrong with the link.
    pub problem: Option<String>,
}

/// A misspelled key is left out, as is a step view beside `no-help`, and the other settings hold.
/// A bad value gives the defaults, since the settings depend on each other.
pub(crate) fn open_link(query: &str, defaults: &Plan) -> OpenedLink {
    let opened = match check_settings(query, defaults) {
        Ok(opened) => opened,
        Err(sentence) => OpenedLink { plan: defaults.clone(), problem: Some(sentence) },
    };
    OpenedLink { problem: misspelled_key(query).or(opened.problem), ..opened }
}

/// The plan, if nothing at all is wrong with the link.
pub(crate) fn read_link(query: &str, defaults: &Plan) -> Result<Plan, String> {
    let OpenedLink { plan, problem } = open_link(query, defaults);
    match problem {
        Some(sentence) => Err(sentence),
        None => Ok(plan),
    }
}

/// The query for the page's address: the host's keys of the `old` query, and then these settings.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) fn with_host_keys(settings: &str, old: &str) -> String {
    let is_for_host = |pair: &&str| {
        form_urlencoded::parse(pair.as_bytes()).all(|(key, _)| !is_meant_for_game(&key))
    };
    let mut pairs: Vec<&str> = old.trim_start_matches('?').split('&').filter(is_for_host).collect();
    pairs.push(settings);
    pairs.retain(|pair| !pair.is_empty());
    pairs.join("&")
}

fn keys_and_values(query: &str) -> form_urlencoded::Parse<'_> {
    form_urlencoded::parse(query.trim_start_matches('?').as_bytes())
}

fn check_settings(query: &str, defaults: &Plan) -> Result<OpenedLink, String> {
    let mut typed = TypedSettings::new(Source::Link);
    for (key, value) in keys_and_values(query) {
        let Some(setting) = Setting::spelled(&key) else { continue };
        if has_damaged_code(&value, query) {
            return Err(format!("In the link, {key} has a damaged % code."));
        }
        typed.set(setting, &value);
    }
    let plan = typed.check(defaults).map_err(|problem| problem.sentence)?;
    let problem = typed.overruled_by_no_help().map(|setting| {
        format!("The link has both no-help and {}, so the step view is off.", setting.spelling())
    });
    Ok(OpenedLink { plan, problem })
}

/// A sentence about the first key that is meant for the game, but is no setting.
fn misspelled_key(query: &str) -> Option<String> {
    let mut keys = keys_and_values(query).map(|(key, _)| key);
    let key = keys.find(|key| Setting::spelled(key).is_none() && is_meant_for_game(key))?;
    Some(format!("The link has a setting that the game does not know: {}.", quoted(&key)))
}

/// Is it a setting, or nearly one?
fn is_meant_for_game(key: &str) -> bool {
    // What is left of `&amp;`, of a flag's dashes, or of a second `?`.
    let key = key.trim_start_matches("amp;").trim_start_matches(['-', '?', ' ']).to_lowercase();
    let mut known_keys = Setting::ALL.map(Setting::spelling).into_iter().chain(LIKELY_KEYS);
    known_keys.any(|known| is_within_one_typo(key.as_bytes(), known.as_bytes()))
}

/// A typo adds, drops or changes one letter, or swaps two.
fn is_within_one_typo(mut typed: &[u8], mut known: &[u8]) -> bool {
    // With another first letter it is another word, as "mode" is to "code".
    if typed.first() != known.first() {
        return false;
    }
    while !typed.is_empty() && typed.first() == known.first() {
        typed = &typed[1..];
        known = &known[1..];
    }
    while !typed.is_empty() && typed.last() == known.last() {
        typed = &typed[..typed.len() - 1];
        known = &known[..known.len() - 1];
    }
    // Only the parts that differ are left.
    match *typed {
        [first, second] => known == [second, first],
        _ => typed.len() <= 1 && known.len() <= 1,
    }
}

/// A damaged code is decoded to `%` or to the replacement character, and such a seed would deal
/// another board. So each of those two must stand in the query as its own code.
fn has_damaged_code(value: &str, query: &str) -> bool {
    let lacks = |code| !query.to_ascii_uppercase().contains(code);
    (value.contains('%') && lacks("%25")) || (value.contains('\u{fffd}') && lacks("%EF%BF%BD"))
}
