//! Reads the settings in a link: `?rows=9&cols=9&mines=10&seed=monday`.

use super::{Name, Plan, Source, Wishes, quoted};

/// Added by mail and chat programs on the way, so no mistake of whoever wrote the link.
const TRACKERS: [&str; 6] = ["utm_", "fbclid", "gclid", "authuser", "usp", "mc_"];

pub(crate) fn read_link(query: &str, defaults: &Plan) -> Result<Plan, String> {
    let mut wishes = Wishes::new(Source::Link);
    for pair in query.trim_start_matches('?').split('&').filter(|pair| !pair.is_empty()) {
        let (word, value) = pair.split_once('=').unwrap_or((pair, ""));
        if let Some(name) = Name::spelled(word) {
            let damaged = || format!("In the link, {word} has a damaged % code.");
            wishes.set(name, &unescape(value).ok_or_else(damaged)?);
        } else if !TRACKERS.iter().any(|tracker| word.starts_with(tracker)) {
            let word = quoted(&unescape(word).unwrap_or_else(|| word.to_string()));
            return Err(format!("The link has a setting that the game does not know: {word}."));
        }
    }
    wishes.check(defaults).map_err(|problem| problem.sentence)
}

/// Undoes the `%` codes and the `+` for a space.
fn unescape(text: &str) -> Option<String> {
    let mut bytes = Vec::new();
    let mut rest = text.bytes();
    while let Some(byte) = rest.next() {
        let mut digit = || char::from(rest.next()?).to_digit(16);
        bytes.push(match byte {
            b'%' => (digit()? * 16 + digit()?) as u8,
            b'+' => b' ',
            _ => byte,
        });
    }
    String::from_utf8(bytes).ok()
}
