//! Saved data, in the browser's storage.

use super::bridge::ask_for_bytes;

/// `localStorage`. A tab's script runs to its end at once, which leaves nothing to lock.
#[derive(Clone)]
pub(crate) struct Storage {
    /// What each key starts with.
    prefix: String,
}

impl Storage {
    pub fn standard() -> Result<Storage, String> {
        Ok(Storage { prefix: "minesweeper".into() })
    }

    /// A place of its own within this one.
    pub fn inside(&self, name: &str) -> Storage {
        Storage { prefix: self.key(name) }
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.prefix)
    }

    pub fn lock(&self) -> Option<()> {
        None
    }

    /// `None` if nothing is stored under this name.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        load(&self.key(name))
    }

    /// Version 1 of the saved data was all under one key.
    pub fn read_version_1(&self) -> Result<Option<String>, String> {
        load(&self.prefix)
    }

    pub fn write(&self, name: &str, text: &str, _wait_for_disk: bool) -> Result<(), String> {
        ask_for_bytes("save", &format!("{}\n{text}", self.key(name)))?;
        Ok(())
    }

    /// Copies unreadable data to a name that is free, and says where the copy is.
    pub fn copy_aside(&self, name: &str) -> Result<String, String> {
        let numbered = |number: usize| format!("unreadable-{number}");
        let mut number = 1;
        while self.read(&numbered(number))?.is_some() {
            number += 1;
        }
        let copy = numbered(number);
        let text = self.read(name)?.unwrap_or_default();
        self.write(&copy, &text, true)?;
        Ok(format!("\"{}\" in this browser's storage", self.key(&copy)))
    }
}

fn load(key: &str) -> Result<Option<String>, String> {
    let bytes = ask_for_bytes("load", key)?;
    if bytes.is_empty() {
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&bytes).into_owned()))
}
