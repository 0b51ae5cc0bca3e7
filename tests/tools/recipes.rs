//! The recipes of the students' page, as changes to a sketch.

const PAGE: &str = include_str!("../../assets/docs/make-it-yours.md");

/// Each recipe's heading and diff.
pub fn recipes() -> Vec<(String, String)> {
    recipes_of(PAGE)
}

pub fn recipes_of(page: &str) -> Vec<(String, String)> {
    let recipe = |section: &str| {
        let diff = section.split_once("```diff\n")?.1.split_once("```")?.0;
        Some((section.lines().next()?.into(), diff.into()))
    };
    page.replace("\r\n", "\n").split("\n## ").filter_map(recipe).collect()
}

/// The sketch with the changes of this diff.
pub fn applied(sketch: &str, diff: &str) -> String {
    let mut lines: Vec<String> = sketch.lines().map(String::from).collect();
    for hunk in format!("\n{diff}").split("\n@@ in ").skip(1) {
        let (place, changes) = hunk.split_once(" @@\n").unwrap();
        let changes = changes.trim_end();
        let old =
            changes.lines().filter(|line| !line.starts_with('+')).map(|line| line[1..].trim());
        let start = start_of(&lines, place).expect(place);
        let is_here = |&at: &usize| old.clone().zip(&lines[at..]).all(|(old, it)| fits(it, old));
        let at = (start..end_of(&lines, start)).find(is_here);
        let mut at = at.unwrap_or_else(|| panic!("This does not fit {place}:\n{changes}"));
        let margin = margin(&lines[at]).to_string();
        for change in changes.lines() {
            match change.split_at(1) {
                ("+", new) => lines.insert(at, format!("{margin}{new}")),
                ("-", old) if old.ends_with("{ ... }") => _ = lines.drain(at..=end_of(&lines, at)),
                ("-", _) => _ = lines.remove(at),
                _ => {}
            }
            at += usize::from(!change.starts_with('-'));
        }
    }
    lines.join("\n") + "\n"
}

fn margin(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The first line of "play", "impl Game", "struct Game" or "Game::draw".
fn start_of(lines: &[String], place: &str) -> Option<usize> {
    let find =
        |from: usize, head: String| (from..lines.len()).find(|&at| lines[at].contains(&head));
    match place.split_once("::") {
        Some((owner, name)) => find(find(0, format!("impl {owner} {{"))?, format!("fn {name}(")),
        None if place.contains(' ') => find(0, format!("{place} {{")),
        None => find(0, format!("fn {place}(")),
    }
}

/// The line that closes the block which this one opens.
fn end_of(lines: &[String], first: usize) -> usize {
    let last = format!("{}}}", margin(&lines[first]));
    (first..lines.len()).find(|&at| lines[at] == last).unwrap()
}

fn fits(line: &str, old: &str) -> bool {
    old.split_once("...").map_or(line.trim() == old, |(start, _)| line.trim().starts_with(start))
}
