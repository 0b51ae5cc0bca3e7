//! Splits a sketch into its items. A bracket too many or too few spoils only the item that has it.

use super::extent::{Fence, extent, fences, first_stop, first_word, starts_item, without_prefix};
use super::mask::mask;
use super::words::{word_indices, words};
use std::ops::Range;

/// How deep in other blocks a function is looked for. Each level reads its text once more.
const MAX_NESTING: usize = 10;
/// A stray `}` is blamed on the function before it, if that is at most this many items back.
const MAX_STRAY_ITEMS: usize = 100;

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
    /// All of it, from its attributes on.
    pub range: Range<usize>,
    /// The number of its first line.
    pub line: usize,
    /// Just after its first `{`, or its end if it has none.
    pub body_start: usize,
    /// It starts as an item does, and its brackets and quotes pair up.
    pub is_whole: bool,
}

/// A function's parameter, or a struct's field.
#[derive(Debug, PartialEq)]
pub struct Member {
    pub name: String,
    /// Without its spaces.
    pub type_name: String,
    pub is_public: bool,
}

/// The items at the top of the code, and those in `impl Game` and `impl MSButton`.
pub fn items(code: &str) -> Vec<Item> {
    let masked = mask(code);
    let mut items = Splitter::split(&masked);
    number_lines(&mut items, &masked);
    items
}

/// Every function that has a body, in order: also those in traits, modules and other functions.
pub fn functions(code: &str) -> Vec<Item> {
    let masked = mask(code);
    let mut functions = Vec::new();
    add_functions(&masked, 0..masked.len(), 0, &mut functions);
    number_lines(&mut functions, &masked);
    functions
}

pub fn find_item<'a>(items: &'a [Item], name: &str) -> Option<&'a Item> {
    items.iter().find(|item| item.name == name)
}

/// The names of a struct's fields. There are none if the code has no such struct.
pub fn fields_of(struct_name: &str, items: &[Item], code: &str) -> Vec<String> {
    let Some(item) = find_item(items, &format!("struct {struct_name}")) else { return Vec::new() };
    item.members(code).into_iter().map(|field| field.name).collect()
}

impl Item {
    /// An item that is only a bracket.
    fn bracket(kind: ItemKind, range: Range<usize>) -> Item {
        Item { kind, name: String::new(), body_start: range.end, range, line: 0, is_whole: true }
    }

    pub fn has_body(&self) -> bool {
        self.body_start < self.range.end
    }

    /// All that is between its braces.
    pub fn body(&self) -> Range<usize> {
        let end = if self.is_whole { self.range.end - 1 } else { self.range.end };
        self.body_start..end.max(self.body_start)
    }

    /// Where the code spells a function's own name, such as `setup`.
    pub fn function_name(&self, code: &str) -> Range<usize> {
        let head = mask(&code[self.range.start..self.body_start]);
        let mut words = word_indices(&head).skip_while(|&(_, word)| word != "fn");
        let (index, name) = words.nth(1).unwrap_or_default();
        let start = self.range.start + index;
        start..start + name.len()
    }

    /// A function's parameters, or a struct's fields.
    pub fn members(&self, code: &str) -> Vec<Member> {
        // The `>` of an arrow closes no bracket.
        let masked = mask(&code[self.range.clone()]).replace("->", "  ");
        let opening = if self.kind == ItemKind::Function { '(' } else { '{' };
        let Some((_, list)) = without_prefix(&masked).split_once(opening) else {
            return Vec::new();
        };
        split_at_commas(list).into_iter().filter_map(Member::parse).collect()
    }
}

impl Member {
    fn parse(text: &str) -> Option<Member> {
        // `&self` has no type of its own.
        let (name, type_name) = text.split_once(':').unwrap_or((text, text));
        Some(Member {
            name: words(name).last()?.into(),
            type_name: type_name.split_whitespace().collect(),
            is_public: words(name).any(|word| word == "pub"),
        })
    }
}

/// The parts of a list, up to the bracket that closes it.
fn split_at_commas(list: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut start = 0;
    let mut end = list.len();
    let mut depth = 0;
    for (index, letter) in list.char_indices() {
        match letter {
            '(' | '[' | '{' | '<' => depth += 1,
            ')' | ']' | '}' | '>' if depth > 0 => depth -= 1,
            ')' | ']' | '}' | '>' => {
                end = index;
                break;
            }
            ',' if depth == 0 => {
                parts.push(&list[start..index]);
                start = index + 1;
            }
            _ => {}
        }
    }
    parts.push(&list[start..end]);
    parts
}

fn add_functions(masked: &str, part: Range<usize>, nesting: usize, functions: &mut Vec<Item>) {
    if nesting > MAX_NESTING || !masked[part.clone()].contains("fn") {
        return;
    }
    for mut item in Splitter::split(&masked[part.clone()]) {
        item.range = part.start + item.range.start..part.start + item.range.end;
        item.body_start += part.start;
        let body = item.body();
        if item.kind == ItemKind::Function && item.has_body() {
            functions.push(item);
        }
        add_functions(masked, body, nesting + 1, functions);
    }
}

fn number_lines(items: &mut [Item], masked: &str) {
    let line_ends: Vec<usize> = masked.match_indices('\n').map(|(index, _)| index).collect();
    for item in items {
        item.line = 1 + line_ends.partition_point(|&end| end < item.range.start);
    }
}

struct Splitter<'a> {
    masked: &'a str,
    fences: Vec<Fence>,
    items: Vec<Item>,
    /// `Game` or `MSButton`, while inside its `impl`.
    owner: Option<&'a str>,
}

impl<'a> Splitter<'a> {
    fn split(masked: &'a str) -> Vec<Item> {
        let mut splitter = Splitter { masked, fences: fences(masked), items: vec![], owner: None };
        let mut rest = masked.trim_start();
        while !rest.is_empty() {
            let item = splitter.read(masked.len() - rest.len());
            rest = masked[item.range.end..].trim_start();
            splitter.items.push(item);
        }
        splitter.close_unterminated_impl();
        splitter.items
    }

    fn read(&mut self, start: usize) -> Item {
        let rest = without_prefix(&self.masked[start..]);
        if ["struct", "enum", "impl"].contains(&first_word(rest)) {
            self.close_unterminated_impl();
        }
        if self.masked[start..].starts_with('}') {
            self.read_closing_brace(start)
        } else {
            self.read_item(start, self.masked.len() - rest.len())
        }
    }

    fn fences_after(&self, index: usize) -> &[Fence] {
        &self.fences[self.fences.partition_point(|fence| fence.keyword_start <= index)..]
    }

    /// Ends an `impl` whose `}` is missing, or was taken by a function that lacks its own.
    fn close_unterminated_impl(&mut self) {
        if self.owner.is_none() {
            return;
        }
        self.owner = None;
        let Some(last) = self.items.last_mut() else { return };
        let Range { start, end } = last.range;
        let starts_indented = self.masked[..start].ends_with([' ', '\t']);
        let ends_unindented = self.masked[..end].ends_with("\n}");
        if starts_indented && ends_unindented {
            // Its last `}` is the `impl`'s.
            last.is_whole = false;
        }
        self.items.push(Item::bracket(ItemKind::ImplEnd, end..end));
    }

    fn read_closing_brace(&mut self, index: usize) -> Item {
        let after = self.masked[index + 1..].trim_start();
        let item_follows = after.is_empty() || starts_item(without_prefix(after));
        let method_follows = self.fences_after(index).first().is_some_and(|fence| fence.is_method);
        if self.owner.is_some() && item_follows && !method_follows {
            self.owner = None;
            return Item::bracket(ItemKind::ImplEnd, index..index + 1);
        }
        // A `}` too many belongs to the function before it, and so does all that is between them.
        let mut item = match self.take_last_function() {
            Some(function) => function,
            None => Item::bracket(ItemKind::Other, index..index),
        };
        item.range.end = index + 1;
        item.is_whole = false;
        item
    }

    /// Removes the last function, and the items after it, if no `impl` begins or ends there.
    fn take_last_function(&mut self) -> Option<Item> {
        let mut recent = (0..self.items.len()).rev().take(MAX_STRAY_ITEMS);
        let last = recent.find(|&index| self.items[index].kind != ItemKind::Other)?;
        if self.items[last].kind != ItemKind::Function {
            return None;
        }
        self.items.drain(last..).next()
    }

    fn read_item(&mut self, start: usize, keyword_start: usize) -> Item {
        let masked = self.masked;
        let keyword = first_word(&masked[keyword_start..]);
        let limit = match first_stop(self.fences_after(keyword_start), keyword) {
            Some(fence) => fence.line_start.max(keyword_start),
            None => masked.len(),
        };
        let extent = extent(&masked[keyword_start..limit]);
        let text = &masked[keyword_start..keyword_start + extent.length];
        let length = masked[start..keyword_start + extent.length].trim_end().len();
        let range = start..start + length.max(1);
        let body_start = text.find('{').map_or(range.end, |index| keyword_start + index + 1);

        let heading: Vec<&str> =
            words(&masked[keyword_start.min(body_start)..body_start]).collect();
        if let ["impl", owner @ ("Game" | "MSButton")] = heading[..] {
            self.owner = Some(owner);
            return Item::bracket(ItemKind::ImplStart, start..body_start);
        }
        let (kind, name) = match (&heading[..], self.owner) {
            (["fn", name, ..], Some(owner)) => (ItemKind::Function, format!("{owner}::{name}")),
            (["fn", name, ..], None) => (ItemKind::Function, format!("fn {name}")),
            (["use" | "impl", ..] | [_], _) => (ItemKind::Other, heading.join(" ")),
            ([], _) => (ItemKind::Other, "stray signs".into()),
            ([keyword, name, ..], _) => (ItemKind::Other, format!("{keyword} {name}")),
        };
        Item { kind, name, range, line: 0, body_start, is_whole: extent.is_whole }
    }
}
