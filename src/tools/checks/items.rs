//! Splits a sketch into its items. A bracket too many or too few spoils only the item that has it.

use crate::source::{UNCLOSED, mask, words};
use std::ops::Range;

const KEYWORDS: [&str; 11] =
    ["fn", "const", "static", "use", "type", "struct", "enum", "impl", "trait", "mod", "extern"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemKind {
    Function,
    /// `impl Game {` or `impl MSButton {`. The items after it are its functions.
    ImplStart,
    /// The `}` of such an `impl`. Its range is empty if the sketch lacks it.
    ImplEnd,
    Other,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub kind: ItemKind,
    /// `Game::setup`, `fn main`, `struct Game`, `impl Sketch for Game`, `const NUM_ROWS`.
    pub name: String,
    pub range: Range<usize>,
    /// The number of its first line.
    pub line: usize,
    /// Just after its first `{`, or its end if it has none.
    pub body: usize,
    /// Whether it starts as an item does, and its brackets and quotes pair up.
    pub is_whole: bool,
}

pub fn find<'a>(items: &'a [Item], name: &str) -> Option<&'a Item> {
    items.iter().find(|item| item.name == name)
}

pub fn fields_of_game(items: &[Item], code: &str) -> Vec<String> {
    let fields = find(items, "struct Game").map(|game| game.members(code));
    fields.into_iter().flatten().map(|field| field.0).collect()
}

impl Item {
    /// The name and the type of each parameter or field, without their spaces.
    pub fn members(&self, code: &str) -> Vec<(String, String)> {
        let text = mask(&code[self.range.clone()]).replace("->", "  ");
        let (text, open) = (without_prefix(&text), self.kind == ItemKind::Function);
        let start = text.find(if open { '(' } else { '{' }).map_or(text.len(), |at| at + 1);
        let (mut members, mut depth) = (vec![String::new()], 0);
        for letter in text[start..].chars() {
            depth += i32::from("([{<".contains(letter)) - i32::from(")]}>".contains(letter));
            match members.last_mut() {
                _ if depth < 0 => break,
                Some(last) if letter != ',' || depth > 0 => last.push(letter),
                _ => members.push(String::new()),
            }
        }
        let split = |member: &String| {
            let (name, kind) = member.split_once(':').unwrap_or((member, member));
            Some((words(name).last()?.into(), kind.split_whitespace().collect()))
        };
        members.iter().filter_map(split).collect()
    }
}

pub fn items(code: &str) -> Vec<Item> {
    let masked = mask(code);
    let fences = fences(&masked);
    let (mut items, mut owner, mut at) = (Vec::<Item>::new(), None, 0);
    while let Some(start) = masked[at..].find(|it: char| !it.is_whitespace()).map(|it| at + it) {
        let rest = without_prefix(&masked[start..]);
        let head = masked.len() - rest.len();
        let fences = &fences[fences.partition_point(|fence| fence.at <= head)..];
        if owner.is_some() && ["struct", "enum", "impl"].contains(&first_word(rest)) {
            close_for_it(&mut items, &masked);
            owner = None;
        }
        let item = if masked[start..].starts_with('}') {
            let after = masked[start + 1..].trim_start();
            let is_end = after.is_empty() || starts_item(without_prefix(after));
            let is_due = is_end && fences.first().is_none_or(|fence| !fence.is_method);
            match owner.take_if(|_| is_due) {
                Some(_) => plain(ItemKind::ImplEnd, start..start + 1),
                None => with_stray_brace(&mut items, start),
            }
        } else {
            read_item(&masked, start, head, fences, &mut owner)
        };
        at = item.range.end;
        items.push(item);
    }
    if owner.is_some() {
        close_for_it(&mut items, &masked);
    }
    let line_ends: Vec<usize> = masked.match_indices('\n').map(|(at, _)| at).collect();
    for item in &mut items {
        item.line = 1 + line_ends.partition_point(|&end| end < item.range.start);
    }
    items
}

fn plain(kind: ItemKind, range: Range<usize>) -> Item {
    Item { kind, name: String::new(), body: range.end, range, line: 0, is_whole: true }
}

/// Ends an `impl` whose `}` is missing, or was taken by a function that lacks its own.
fn close_for_it(items: &mut Vec<Item>, masked: &str) {
    let Some(last) = items.last_mut() else { return };
    let Range { start, end } = last.range;
    last.is_whole &= !(masked[..end].ends_with("\n}") && masked[..start].ends_with([' ', '\t']));
    items.push(plain(ItemKind::ImplEnd, end..end));
}

/// A `}` too many belongs to the function before it, and so does all that is between them.
fn with_stray_brace(items: &mut Vec<Item>, at: usize) -> Item {
    let last = (0..items.len()).rev().take(100).find(|&at| items[at].kind != ItemKind::Other);
    let function = last.filter(|&last| items[last].kind == ItemKind::Function);
    let item = function.and_then(|last| items.drain(last..).next());
    let item = item.unwrap_or(plain(ItemKind::Other, at..at));
    Item { range: item.range.start..at + 1, is_whole: false, ..item }
}

fn read_item(
    masked: &str,
    start: usize,
    head: usize,
    fences: &[Fence],
    owner: &mut Option<String>,
) -> Item {
    let rest = &masked[head..];
    let keyword = first_word(rest);
    let stops_at = |fence: &&Fence| if fence.is_method { keyword == "fn" } else { fence.is_top };
    // A type that is declared inside a function has methods too.
    let mut fences = fences.iter().take_while(|it| keyword != "fn" || it.is_method || it.is_top);
    let limit = fences.find(stops_at).map_or(masked.len(), |fence| fence.line.max(head));
    let (length, is_whole) = extent(&masked[head..limit], keyword);
    let text = masked[start..head + length].trim_end();
    let range = start..start + text.len().max(1);
    let body = masked[head..head + length].find('{').map_or(range.end, |at| head + at + 1);
    let title: Vec<&str> = words(&masked[head.min(body)..body]).collect();
    let (kind, name) = match (&title[..], &owner) {
        (["impl", name @ ("Game" | "MSButton")], _) => {
            *owner = Some(name.to_string());
            return plain(ItemKind::ImplStart, start..body);
        }
        (["fn", name, ..], Some(owner)) => (ItemKind::Function, format!("{owner}::{name}")),
        (["fn", name, ..], None) => (ItemKind::Function, format!("fn {name}")),
        (["use" | "impl", ..], _) => (ItemKind::Other, title.join(" ")),
        ([], _) => (ItemKind::Other, "stray signs".into()),
        _ => (ItemKind::Other, title[..title.len().min(2)].join(" ")),
    };
    Item { kind, name, range, line: 0, body, is_whole }
}

/// The length of the item that this text starts with, and whether it is whole.
fn extent(text: &str, keyword: &str) -> (usize, bool) {
    let is_item = starts_item(text);
    let (mut open, mut braces, mut is_whole) = (Vec::new(), 0, is_item);
    let ends_at_brace = !["const", "static", "use", "type"].contains(&keyword);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' if braces == 0 => return (at, false),
            b'\n' if !is_item && braces == 0 => return (at, false),
            b'(' => open.push(b')'),
            b'[' => open.push(b']'),
            b'{' => open.push(b'}'),
            b')' | b']' | b'}' => is_whole &= open.pop() == Some(byte),
            UNCLOSED => is_whole = false,
            _ => {}
        }
        braces += i32::from(byte == b'{') - i32::from(byte == b'}');
        let is_end = match byte {
            b'}' => braces == 0 && ends_at_brace,
            b';' => braces == 0 && open.is_empty(),
            b']' => text.starts_with("#!") && open.is_empty(),
            _ => false,
        };
        if is_end {
            return (at + 1, is_whole && open.is_empty());
        }
    }
    (text.len(), false)
}

/// A line that begins a method or a type, which no function before it can reach past.
struct Fence {
    line: usize,
    at: usize,
    is_method: bool,
    /// It is not indented.
    is_top: bool,
}

fn fences(masked: &str) -> Vec<Fence> {
    let (mut fences, mut line) = (Vec::new(), 0);
    for text in masked.split_inclusive('\n') {
        let rest = without_prefix(text);
        let (at, is_top) = (line + text.len() - rest.len(), !text.starts_with([' ', '\t']));
        let title: Vec<&str> = words(rest).take(4).collect();
        let is_method = match title[..] {
            ["fn", "setup" | "new", ..] => Some(true),
            ["fn", ..] if title.contains(&"self") => Some(true),
            ["fn", "main" | "play", ..] | ["impl" | "trait" | "macro_rules", ..] => Some(false),
            ["struct", ..] if is_top => Some(false),
            _ => None,
        };
        fences.extend(is_method.map(|is_method| Fence { line, at, is_method, is_top }));
        line += text.len();
    }
    fences
}

fn first_word(text: &str) -> &str {
    &text[..text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len())]
}

fn starts_item(text: &str) -> bool {
    let after_path = text.trim_start_matches(|it: char| it.is_alphanumeric() || "_:#".contains(it));
    KEYWORDS.contains(&first_word(text)) || after_path.starts_with('!')
}

/// The text without the attributes, the `pub` and the like that it starts with.
fn without_prefix(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let word = first_word(text);
        let after = text[word.len()..].trim_start();
        let length = match word {
            "" if text.starts_with("#[") => text.find(']').map(|at| at + 1),
            "pub" if after.starts_with('(') => text.find(')').map(|at| at + 1),
            "pub" | "async" | "unsafe" => Some(word.len()),
            "const" if first_word(after) == "fn" => Some(word.len()),
            _ => None,
        };
        match length {
            Some(length) => text = &text[length..],
            None => return text,
        }
    }
}
