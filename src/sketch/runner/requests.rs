//! What the sketch asks of the library: a new game, and items that outlive the program. Requests
//! wait here until they are taken, and those of a replay are never taken.

use crate::settings::{OutOfRange, Settings, quoted};
use crate::sketch::text;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::Location;

const MAX_ITEMS: usize = 100;
const MAX_NAME: usize = 64;
const MAX_VALUE: usize = 1000;

/// Values by their names, as text.
pub(crate) type Items = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Requests {
    pub new_game: Option<Settings>,
    /// Those that have changed.
    pub items: Items,
    /// Why a request was refused.
    pub problem: Option<String>,
}

#[derive(Default)]
struct Asked {
    requests: Requests,
    /// All that there are.
    items: Items,
    /// The items as they were before the latest move, and those of them that it has read.
    before: Items,
    answers: Items,
}

thread_local! {
    static ASKED: RefCell<Asked> = RefCell::default();
}

/// Ends this game and begins another, as soon as the function that is running has returned:
/// `new_game(Settings::new(8, 8, 5, WIN_RULE))`.
///
/// It has new mines, unless you set a `seed` of your own, and its `settings.round` is one higher.
#[track_caller]
pub fn new_game(settings: Settings) {
    match settings.out_of_range() {
        Some(OutOfRange { noun, value, min, max, .. }) => {
            refuse(format!("new_game got {value} {noun}, but it takes {min} to {max} here"));
        }
        None => ASKED.with_borrow_mut(|asked| asked.requests.new_game = Some(settings)),
    }
}

/// What [`get_item`] gives.
#[diagnostic::on_unimplemented(message = "an item is a number, a bool or a text, not `{Self}`")]
pub trait Storable: Sized {
    fn read(text: &str) -> Option<Self>;
}

macro_rules! items {
    ($($type:ty),*) => {
        $(impl Storable for $type {
            fn read(text: &str) -> Option<$type> {
                text.parse().ok()
            }
        })*
    };
}

items!(i32, i64, u32, u64, usize, f32, f64, bool, char, String);

impl Storable for &str {
    fn read(value: &str) -> Option<&'static str> {
        Some(text::keep(value))
    }
}

/// Keeps a number, a bool or a text for later games, and for the next start of the program:
/// `store_item("best", 12)`. Undo does not take it back, and redo does not store it again.
#[track_caller]
pub fn store_item(name: &str, value: impl ToString) {
    store(name, value.to_string());
}

#[track_caller]
fn store(name: &str, value: String) {
    let refusal = ASKED.with_borrow_mut(|Asked { requests, items, .. }| {
        if name.chars().count() > MAX_NAME {
            return Some(format!("a name may have {MAX_NAME} characters"));
        } else if value.chars().count() > MAX_VALUE {
            return Some(format!("a value may have {MAX_VALUE} characters"));
        } else if items.len() >= MAX_ITEMS && !items.contains_key(name) {
            return Some(format!("there may be {MAX_ITEMS} items"));
        }
        if items.insert(name.into(), value.clone()).as_ref() != Some(&value) {
            requests.items.insert(name.into(), value);
        }
        None
    });
    if let Some(why) = refusal {
        refuse(format!("store_item did not store {}, because {why} at most", quoted(name)));
    }
}

/// What [`store_item`] has kept under this name, or else `default`: `get_item("best", 0)`.
#[track_caller]
pub fn get_item<T: Storable>(name: &str, default: T) -> T {
    let Some(text) = look_up(name) else { return default };
    let value = T::read(&text);
    if value.is_none() {
        let (name, text) = (quoted(name), quoted(&text));
        refuse(format!("get_item found {text} under {name}, which is not of its default's type"));
    }
    value.unwrap_or(default)
}

fn look_up(name: &str) -> Option<String> {
    ASKED.with_borrow_mut(|Asked { items, before, answers, .. }| {
        if let Some(value) = before.get(name) {
            answers.insert(name.into(), value.clone());
        }
        items.get(name).cloned()
    })
}

#[track_caller]
fn refuse(why: String) {
    let (line, file) = (Location::caller().line(), Location::caller().file());
    let sentence = format!("At line {line} of {file}, {why}.");
    ASKED.with_borrow_mut(|asked| _ = asked.requests.problem.get_or_insert(sentence));
}

pub(crate) fn take_requests() -> Requests {
    ASKED.with_borrow_mut(|asked| std::mem::take(&mut asked.requests))
}

/// These are the items that are stored now.
pub(crate) fn load_items(stored: &Items) {
    ASKED.with_borrow_mut(|asked| {
        asked.items = stored.clone();
        asked.items.extend(asked.requests.items.clone());
    });
}

/// Also returns the stored items that the sketch has read meanwhile.
pub(super) fn noting_answers<T>(run: impl FnOnce() -> T) -> (T, Items) {
    ASKED.with_borrow_mut(|it| (it.before, it.answers) = (it.items.clone(), Items::new()));
    (run(), ASKED.with_borrow_mut(|asked| std::mem::take(&mut asked.answers)))
}

/// Meanwhile the sketch finds these items, or with `None` a copy of the stored ones, and all that it
/// asks for is ignored.
pub(crate) fn without_side_effects<T>(items: Option<&Items>, run: impl FnOnce() -> T) -> T {
    let real = ASKED.take();
    ASKED.set(Asked { items: items.unwrap_or(&real.items).clone(), ..Asked::default() });
    let result = run();
    ASKED.set(real);
    result
}
