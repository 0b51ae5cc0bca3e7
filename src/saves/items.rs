//! What the sketch has kept with `store_item`.

use super::document::Document;
use crate::platform::Storage;
use crate::sketch::runner::Items;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct StoredItems {
    pub values: Items,
}

/// As in a link, so with no space and no line end.
pub(super) fn encode<'a>(items: impl IntoIterator<Item = (&'a String, &'a String)>) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(items).finish()
}

pub(super) fn decode(text: &str) -> Items {
    form_urlencoded::parse(text.as_bytes()).into_owned().collect()
}

impl Document for StoredItems {
    const NAME: &str = "items-3";
    const VERSION: u32 = 3;

    fn read_line(&mut self, _version: u32, key: &str, value: &str) -> Option<()> {
        if key != "item" {
            return None;
        }
        self.values.extend(decode(value));
        Some(())
    }

    fn merge(&mut self, other: StoredItems) {
        self.values.extend(other.values);
    }

    /// No older version had items.
    fn older_file(_: &Storage) -> Result<Option<String>, String> {
        Ok(None)
    }
}

impl Display for StoredItems {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for item in &self.values {
            writeln!(out, "item {}", encode([item]))?;
        }
        Ok(())
    }
}
