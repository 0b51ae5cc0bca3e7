//! What the sketch has kept with `store_item`.

use super::store::Document;
use crate::sketch::runner::Items;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StoredItems(pub Items);

/// As in a link, so with no space and no line end.
pub(super) fn encode<'a>(items: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(items).finish()
}

pub(super) fn decode(text: &str) -> Items {
    // `collect` would compile a sort, which slows the first build.
    let mut items = Items::new();
    items.extend(form_urlencoded::parse(text.as_bytes()).into_owned());
    items
}

impl Document for StoredItems {
    const NAME: &str = "items-3";
    const VERSION: u32 = 3;

    fn read_line(&mut self, _version: u32, key: &str, value: &str) -> Option<()> {
        (key == "item").then(|| self.0.extend(decode(value)))
    }

    fn merge(&mut self, unsaved: StoredItems) {
        self.0.extend(unsaved.0);
    }
}

impl Display for StoredItems {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|item| writeln!(out, "item {}", encode([item])))
    }
}
