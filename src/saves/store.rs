//! Keeps one document of saved data safe from other windows, damage and storage that fails.

use super::document::{Damage, Document};
use crate::platform::{IS_PAGE, Storage};

/// A desktop reads files of up to this size, so a larger one must never be written.
const MAX_MEGABYTES: usize = 64;

/// What the storage held when it was last read or written.
enum Stored<D> {
    Unread,
    Nothing,
    Whole { text: String, document: D },
    Damaged { text: String, damage: Damage, is_set_aside: bool },
}

impl<D> Stored<D> {
    fn text(&self) -> Option<&str> {
        match self {
            Stored::Whole { text, .. } | Stored::Damaged { text, .. } => Some(text),
            Stored::Unread | Stored::Nothing => None,
        }
    }
}

pub(crate) struct Store<D> {
    storage: Result<Storage, String>,
    /// What is stored, and what this window has not been able to store.
    document: D,
    stored: Stored<D>,
    is_backup_due: bool,
    /// Why the latest change did not reach the storage.
    failure: Option<String>,
    notice: Option<String>,
}

impl<D: Document> Store<D> {
    pub fn open(storage: Result<Storage, String>) -> Store<D> {
        let mut store = Store {
            storage,
            document: D::default(),
            stored: Stored::Unread,
            is_backup_due: true,
            failure: None,
            notice: None,
        };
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

    /// The next write first copies what is stored to the backup.
    pub fn request_backup(&mut self) {
        self.is_backup_due = true;
    }

    /// Takes in other windows' changes, and tries again to store this one's.
    pub fn refresh(&mut self) {
        self.update(|_| {});
    }

    /// Makes a change to what is stored *now*, so that another window's changes are kept. If the
    /// storage fails, the change is kept in memory, and stored with the next one.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut D) -> T) -> T {
        let storage = match self.storage.clone() {
            Ok(storage) => storage,
            Err(why) => {
                self.failure = Some(why);
                return change(&mut self.document);
            }
        };
        let _lock = storage.lock();
        let loaded = self.load(&storage);
        let result = change(&mut self.document);
        // What could not be read must not be written over.
        self.failure = loaded.and_then(|()| self.write(&storage)).err();
        result
    }

    fn load(&mut self, storage: &Storage) -> Result<(), String> {
        let Some(text) = storage.read(D::NAME)? else {
            if matches!(self.stored, Stored::Unread) {
                self.migrate(storage)?;
            }
            self.stored = Stored::Nothing;
            return Ok(());
        };
        if self.stored.text() == Some(&text) {
            return Ok(());
        }
        let (document, damage) = D::read(&text);
        if let Some(damage) = damage {
            let mut rescued = Self::read_backup(storage)?;
            rescued.merge(document);
            self.merge_into(rescued);
            self.stored = Stored::Damaged { text, damage, is_set_aside: false };
            return Ok(());
        }
        if self.failure.is_some() {
            self.merge_into(document.clone());
        } else {
            self.document = document.clone();
        }
        self.stored = Stored::Whole { text, document };
        Ok(())
    }

    /// Goes on from `base`, together with all that this window has.
    fn merge_into(&mut self, base: D) {
        let ours = std::mem::replace(&mut self.document, base);
        self.document.merge(ours);
    }

    /// Takes over what an older version has stored, and leaves its file as it is.
    fn migrate(&mut self, storage: &Storage) -> Result<(), String> {
        let Some(text) = D::older_file(storage)? else { return Ok(()) };
        let (older, damage) = D::read(&text);
        self.merge_into(older);
        self.notice = damage.map(|damage| {
            format!("An earlier version's saved data {damage}. What could be read was taken over.")
        });
        Ok(())
    }

    fn write(&mut self, storage: &Storage) -> Result<(), String> {
        let is_up_to_date = match &self.stored {
            Stored::Whole { document, .. } => *document == self.document,
            // An empty file stops the notice of an older file's damage from coming at each start.
            Stored::Nothing => self.document == D::default() && self.notice.is_none(),
            Stored::Unread | Stored::Damaged { .. } => false,
        };
        if is_up_to_date {
            return Ok(());
        }
        let text = self.document.to_text();
        if text.len() > MAX_MEGABYTES << 20 {
            return Err(format!("the saved data would be larger than {MAX_MEGABYTES} MB"));
        }
        self.set_damaged_file_aside(storage)?;
        self.back_up(storage);
        storage.write(D::NAME, &text, D::IS_FLUSHED)?;
        self.stored = Stored::Whole { text, document: self.document.clone() };
        Ok(())
    }

    /// It is copied, and so stays in its place until the new data is whole.
    fn set_damaged_file_aside(&mut self, storage: &Storage) -> Result<(), String> {
        if let Stored::Damaged { damage, is_set_aside, .. } = &mut self.stored
            && !*is_set_aside
        {
            let copied = storage.copy_aside(D::NAME);
            let place = copied.map_err(|why| format!("the saved data {damage}; {why}"))?;
            self.notice = Some(format!("The saved data {damage}. It was set aside as {place}."));
            *is_set_aside = true;
        }
        Ok(())
    }

    fn backup_name() -> String {
        format!("{}-backup", D::NAME)
    }

    /// A power cut can leave a file empty if its write did not wait for the disk. So such a file
    /// has a backup, whose write does wait. A browser's storage needs none.
    fn back_up(&mut self, storage: &Storage) {
        if let Stored::Whole { text, .. } = &self.stored
            && self.is_backup_due
            && !D::IS_FLUSHED
            && !IS_PAGE
        {
            // A nearly full disk may still have room for the file itself, so a failure only waits.
            self.is_backup_due = storage.write(&Self::backup_name(), text, true).is_err();
        }
    }

    fn read_backup(storage: &Storage) -> Result<D, String> {
        let text = storage.read(&Self::backup_name())?.unwrap_or_default();
        let (backup, _) = D::read(&text);
        Ok(backup)
    }
}
