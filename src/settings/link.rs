//! Reads the settings in a link: `?rows=9&cols=9&mines=10&seed=monday`.

use super::{Plan, Setting, Source, TypedSettings, quoted};

/// No settings of a link, but what someone might take for one.
const LIKELY_WORDS: [&str; 3] = ["columns", "bombs", "board"];

pub(crate) fn read_link(query: &str, defaults: &Plan) -> Result<Plan, String> {
    let mut typed = TypedSettings::new(Source::Link);
    let query = query.trim_start_matches('?');
    for (word, value) in form_urlencoded::parse(query.as_bytes()) {
        if let Some(name) = Setting::spelled(&word) {
            if is_damaged(&value, query) {
                return Err(format!("In the link, {word} has a damaged % code."));
            }
            typed.set(name, &value);
        } else if is_meant_for_game(&word) {
            let word = quoted(&word);
            return Err(format!("The link has a setting that the game does not know: {word}."));
        }
    }
    typed.check(defaults).map_err(|problem| problem.sentence)
}

/// The query for the page's address: these settings, and the other keys of the `old` query.
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) fn with_host_keys(settings: &str, old: &str) -> String {
    let is_hosts = |pair: &&str| {
        form_urlencoded::parse(pair.as_bytes()).all(|(word, _)| !is_meant_for_game(&word))
    };
    let pairs = old.trim_start_matches('?').split('&').filter(is_hosts).chain([settings]);
    pairs.filter(|pair| !pair.is_empty()).collect::<Vec<_>>().join("&")
}

/// Is it a setting, or one slip of the hand from one? Course sites and mail programs add the rest.
fn is_meant_for_game(word: &str) -> bool {
    let word = word.trim_start_matches("amp;").trim_start_matches(['-', '?', ' ']).to_lowercase();
    Setting::ALL.map(Setting::spelling).iter().chain(&LIKELY_WORDS).any(|known| {
        let start = word.bytes().zip(known.bytes()).take_while(|(a, b)| a == b).count();
        let (one, other) = (&word.as_bytes()[start..], &known.as_bytes()[start..]);
        let end = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
        // With another first letter it is another word, as mode is to code.
        start > 0
            && match (&one[..one.len() - end], &other[..other.len() - end]) {
                ([a, b], [c, d]) => (a, b) == (d, c),
                (one, other) => one.len() <= 1 && other.len() <= 1,
            }
    })
}

/// A damaged code comes out as one of these characters, and the seed would deal another board.
fn is_damaged(value: &str, query: &str) -> bool {
    [('%', "%25"), ('\u{fffd}', "%EF%BF%BD")]
        .iter()
        .any(|&(left, code)| value.contains(left) && !query.to_ascii_uppercase().contains(code))
}
