//! What a misspelled name was meant to be.

/// Below this share of equal letters, two names are not alike.
const LEAST_LIKENESS: f64 = 0.6;

/// "Did you mean …?" if one of the names is near, and otherwise a sentence that lists them all.
pub fn suggestion(typed: &str, names: &[&str]) -> String {
    let likeness = |name: &str| strsim::normalized_damerau_levenshtein(&plain(typed), &plain(name));
    let nearest = names.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    match nearest.filter(|name| likeness(name) >= LEAST_LIKENESS) {
        Some(name) => format!("Did you mean {name}?"),
        None => format!("Choose from {}.", names.join(", ")),
    }
}

/// `setMines`, `set-mines` and `set_mines` are all the same.
fn plain(name: &str) -> String {
    name.to_lowercase().replace(['_', '-', ' '], "")
}
