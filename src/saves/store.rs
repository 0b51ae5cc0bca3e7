//! Keeps a document of saved data safe from other windows, damage and storage that fails.
//! assets/docs/formats.md describes the format.

use crate::platform::Storage;
use std::fmt::Display;

const HEADER: &str = "minesweeper saved data ";

/// What one file holds. Its `Display` writes the lines between the header and the end.
pub(crate) trait Document: Clone + Default + PartialEq + Display {
    /// With the version in it, since older copies of the game set aside what they cannot read.
    const NAME: &str;
    const VERSION: u32;
    /// Worth waiting for the disk, which would slow every click if each move did it.
    const IS_PRECIOUS: bool = false;

    /// `None` if the line is damaged. Version 1 had all documents' lines in one file.
    fn read_line(&mut self, version: u32, key: &str, value: &str) -> Option<()>;

    /// Takes in what this window could not store while another could.
    fn merge(&mut self, unsaved: Self);

    /// Takes in, at a start, what an older version's file holds, and says what is wrong with that.
    /// The file is left as it is, for the copies of the game that still use it.
    fn take_over(&mut self, _: &Storage, _is_first: bool) -> Result<Option<String>, String> {
        Ok(None)
    }

    /// All that can be read and, if that is not everything, what is wrong with the rest.
    fn read(text: &str) -> (Self, Option<String>) {
        let mut document = Self::default();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').split_inclusive('\n'));
        let mut lines = lines.filter(|(_, line)| !line.trim().is_empty());
        let (first, header) = lines.next().unwrap_or((1, ""));
        let version = header.trim().strip_prefix(HEADER).and_then(|it| it.parse::<u32>().ok());
        if version > Some(Self::VERSION) {
            return (document, Some("is from a newer version of the game".into()));
        }
        let mut fault = version.is_none().then(|| format!("is damaged in line {first}"));
        let mut last = "";
        for (number, line) in lines {
            last = line.trim();
            // A line without its end may have lost digits, and would read as a better time.
            let whole = last.split_once(' ').filter(|_| line.ends_with('\n'));
            let read = |(key, value)| match version {
                Some(version) => document.read_line(version, key, value),
                None => (1..=Self::VERSION).rev().find_map(|it| document.read_line(it, key, value)),
            };
            if last != "end" && whole.and_then(read).is_none() {
                fault.get_or_insert_with(|| format!("is damaged in line {number}"));
            }
        }
        (document, fault.or_else(|| (last != "end").then(|| "is cut short".into())))
    }
}

/// What the storage held when it was last read or written.
enum Stored<D> {
    Unread,
    Nothing,
    Whole(String, D),
    /// What was wrong with it, until a copy of it has been set aside.
    Damaged(String, Option<String>),
}

pub(crate) struct Store<D> {
    storage: Result<Storage, String>,
    /// What is stored, and what this window has not been able to store.
    document: D,
    stored: Stored<D>,
    /// Why the latest change did not reach the storage.
    failure: Option<String>,
    notice: Option<String>,
}

impl<D: Document> Store<D> {
    pub fn open(storage: Result<Storage, String>) -> Store<D> {
        let (document, stored) = (D::default(), Stored::Unread);
        let mut store = Store { storage, document, stored, failure: None, notice: None };
        store.refresh();
        store
    }

    pub fn get(&self) -> &D {
        &self.document
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Takes in other windows' changes, and tries again to store this one's.
    pub fn refresh(&mut self) {
        self.update(&mut |_| {});
    }

    /// Makes a change to what is stored *now*, so that another window's changes are kept.
    pub fn update(&mut self, change: &mut dyn FnMut(&mut D)) {
        let storage = self.storage.clone();
        let _lock = storage.as_ref().map(Storage::lock);
        let loaded = storage.and_then(|storage| self.load(&storage).map(|()| storage));
        change(&mut self.document);
        self.failure = loaded.and_then(|storage| self.write(&storage)).err();
    }

    fn load(&mut self, storage: &Storage) -> Result<(), String> {
        let text = storage.read(D::NAME)?;
        let (mut document, stored) = match (&self.stored, text) {
            (Stored::Whole(old, _) | Stored::Damaged(old, _), Some(text)) if *old == text => {
                return Ok(());
            }
            (_, Some(text)) => match D::read(&text) {
                (document, None) => (document.clone(), Stored::Whole(text, document)),
                (document, fault) => (document, Stored::Damaged(text, fault)),
            },
            (_, None) => (self.document.clone(), Stored::Nothing),
        };
        if matches!(self.stored, Stored::Unread) {
            let fault = document.take_over(storage, matches!(stored, Stored::Nothing))?;
            self.notice = fault.map(|fault| {
                format!(
                    "An earlier version's saved data {fault}. What could be read was taken over."
                )
            });
        }
        self.stored = stored;
        let ours = std::mem::replace(&mut self.document, document);
        if self.failure.is_some() || matches!(self.stored, Stored::Damaged(..)) {
            self.document.merge(ours);
        }
        Ok(())
    }

    /// Damaged data is copied aside first, and stays in its place until the new data is whole.
    fn write(&mut self, storage: &Storage) -> Result<(), String> {
        match &mut self.stored {
            Stored::Whole(_, stored) if *stored == self.document => return Ok(()),
            Stored::Nothing if self.document == D::default() && self.notice.is_none() => {
                return Ok(());
            }
            Stored::Damaged(_, to_set_aside) => {
                if let Some(fault) = to_set_aside {
                    let place = storage.copy_aside(D::NAME);
                    let place = place.map_err(|why| format!("the saved data {fault}; {why}"))?;
                    self.notice =
                        Some(format!("The saved data {fault}. It was set aside as {place}."));
                }
                *to_set_aside = None;
            }
            _ => {}
        }
        let text = format!("{HEADER}{}\n{}end\n", D::VERSION, self.document);
        storage.write(D::NAME, &text, D::IS_PRECIOUS)?;
        self.stored = Stored::Whole(text, self.document.clone());
        Ok(())
    }
}
