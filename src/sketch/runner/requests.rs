//! What the sketch asks of the library: a new game, and items that outlive the program. Requests
//! wait here until the window or the terminal takes them. Those of a replay are thrown away.

use crate::settings::{OutOfRange, Settings, quoted};
use crate::sketch::text::intern;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::Location;

const MAX_ITEMS: usize = 100;
const MAX_NAME_CHARS: usize = 64;
const MAX_VALUE_CHARS: usize = 1000;

/// Values by their names, as text.
pub(crate) type Items = BTreeMap<String, String>;

#[derive(Default)]
pub(crate) struct Requests {
    pub new_game: Option<Settings>,
    /// The items that have changed, and need saving.
    pub items: Items,
    /// Why a request was refused.
    pub problem: Option<String>,
}

#[derive(Default)]
struct Mailbox {
    requests: Requests,
    /// Every item, as it is now.
    items: Items,
    items_before_move: Items,
    /// Those of `items_before_move` that the move has read. A replay must give it the same.
    items_read: Items,
}

thread_local! {
    static MAILBOX: RefCell<Mailbox> = RefCell::default();
}

impl Mailbox {
    /// The error names the limit that the item would pass.
    fn store(&mut self, name: &str, value: String) -> Result<(), String> {
        if name.chars().count() > MAX_NAME_CHARS {
            return Err(format!("a name may have {MAX_NAME_CHARS} characters at most"));
        }
        if value.chars().count() > MAX_VALUE_CHARS {
            return Err(format!("a value may have {MAX_VALUE_CHARS} characters at most"));
        }
        if self.items.len() >= MAX_ITEMS && !self.items.contains_key(name) {
            return Err(format!("there may be {MAX_ITEMS} items at most"));
        }
        if self.items.get(name) != Some(&value) {
            self.items.insert(name.into(), value.clone());
            self.requests.items.insert(name.into(), value);
        }
        Ok(())
    }

    fn note_read(&mut self, name: &str) {
        if let Some(value) = self.items_before_move.get(name) {
            self.items_read.insert(name.into(), value.clone());
        }
    }
}

/// Ends this game and begins another, as soon as the function that is running has returned:
/// `new_game(self.settings)`, or `new_game(Settings::new(8, 8, 5, WIN_RULE))`.
///
/// It has new mines, unless you set `same_mines` or a `seed` of your own. Its `settings.round` is
/// one higher.
#[track_caller]
pub fn new_game(settings: Settings) {
    match settings.out_of_range() {
        Some(OutOfRange { noun, value, min, max, .. }) => {
            refuse(format!("new_game got {value} {noun}, but it takes {min} to {max} here"));
        }
        None => MAILBOX.with_borrow_mut(|mailbox| mailbox.requests.new_game = Some(settings)),
    }
}

/// Keeps a number, a bool or a text for later games, and for the next start of the program:
/// `store_item("best", 12)`. Undo does not take it back, and redo does not store it again.
#[track_caller]
pub fn store_item(name: &str, value: impl ToString) {
    store_text(name, value.to_string());
}

/// Not generic, so that an edit of the sketch does not build it again.
#[track_caller]
fn store_text(name: &str, value: String) {
    if let Err(limit) = MAILBOX.with_borrow_mut(|mailbox| mailbox.store(name, value)) {
        refuse(format!("store_item did not store {}, because {limit}", quoted(name)));
    }
}

/// What [`store_item`] has kept under this name, or else `default`: `get_item("best", 0)`.
#[track_caller]
pub fn get_item<T: Storable>(name: &str, default: T) -> T {
    let Some(text) = read_text(name) else { return default };
    let Some(value) = T::parse(&text) else {
        let found = format!("{} under {}", quoted(&text), quoted(name));
        refuse(format!("get_item found {found}, which is not of its default's type"));
        return default;
    };
    value
}

fn read_text(name: &str) -> Option<String> {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.note_read(name);
        mailbox.items.get(name).cloned()
    })
}

/// What [`get_item`] can give.
#[diagnostic::on_unimplemented(message = "an item is a number, a bool or a text, not `{Self}`")]
pub trait Storable: Sized {
    fn parse(text: &str) -> Option<Self>;
}

macro_rules! storable {
    ($($type:ty),*) => {
        $(impl Storable for $type {
            fn parse(text: &str) -> Option<$type> {
                text.parse().ok()
            }
        })*
    };
}

storable!(i32, i64, u32, u64, usize, f32, f64, bool, char, String);

impl Storable for &str {
    fn parse(text: &str) -> Option<&'static str> {
        Some(intern(text))
    }
}

/// Only the first refusal is kept until the requests are taken.
#[track_caller]
pub(in crate::sketch) fn refuse(why: String) {
    let place = Location::caller();
    let sentence = format!("At line {} of {}, {why}.", place.line(), place.file());
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.requests.problem.get_or_insert(sentence);
    });
}

pub(crate) fn take_requests() -> Requests {
    MAILBOX.with_borrow_mut(|mailbox| std::mem::take(&mut mailbox.requests))
}

/// Gives the sketch the saved items. Its changes that are not saved yet stay on top of them.
pub(crate) fn load_items(saved: &Items) {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.items = saved.clone();
        mailbox.items.extend(mailbox.requests.items.clone());
    });
}

/// A move or a `setup` begins.
pub(super) fn start_noting_reads() {
    MAILBOX.with_borrow_mut(|mailbox| {
        mailbox.items_before_move = mailbox.items.clone();
        mailbox.items_read.clear();
    });
}

/// The items that the sketch has read since [`start_noting_reads`], as they were then.
pub(super) fn take_items_read() -> Items {
    MAILBOX.with_borrow_mut(|mailbox| std::mem::take(&mut mailbox.items_read))
}

/// Runs the sketch's code, and throws its requests away. It finds these items, or with `None` a
/// copy of the real ones.
pub(crate) fn without_side_effects<T>(items: Option<&Items>, run: impl FnOnce() -> T) -> T {
    let real = MAILBOX.take();
    let items = items.unwrap_or(&real.items).clone();
    MAILBOX.set(Mailbox { items, ..Mailbox::default() });
    let result = run();
    MAILBOX.set(real);
    result
}
