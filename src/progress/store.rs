//! Keeps the saved data safe from other windows, damage and storage that fails.

use super::Saved;
use crate::platform::Storage;

pub(crate) struct Store {
    storage: Result<Storage, String>,
    /// What is stored, and what this window has not been able to store.
    pub saved: Saved,
    /// The latest change did not reach the storage.
    failing: bool,
    notice: Option<String>,
}

impl Store {
    pub fn open(storage: Result<Storage, String>) -> Store {
        let mut store = Store { storage, saved: Saved::default(), failing: false, notice: None };
        store.update(&mut |_| {});
        store
    }

    /// What the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Makes a change to what is stored *now*, so that another window's changes are kept.
    pub fn update(&mut self, change: &mut dyn FnMut(&mut Saved)) {
        let (_lock, stored) = match &self.storage {
            Ok(storage) => (Some(storage.lock()), self.load()),
            Err(why) => (None, Err(why.clone())),
        };
        if let Ok(Some(stored)) = &stored {
            let ours = std::mem::take(&mut self.saved.best_times);
            let base = if self.failing { &self.saved } else { &stored.0 };
            self.saved = Saved { best_times: stored.0.best_times.clone(), ..base.clone() };
            ours.into_iter().for_each(|(category, millis)| self.saved.add_time(category, millis));
        }
        change(&mut self.saved);
        let result = stored.and_then(|stored| self.write(stored));
        if let (Err(why), false) = (&result, self.failing) {
            self.notice = Some(format!("Nothing can be saved ({why}), but you can play on."));
        }
        self.failing = result.is_err();
    }

    /// What could be read, and whether it was whole. A file that was not is set aside first.
    fn load(&mut self) -> Result<Option<(Saved, bool)>, String> {
        let storage = self.storage.as_ref()?;
        let Some(bytes) = storage.read()? else { return Ok(None) };
        let (saved, fault) = Saved::read(&bytes);
        if let Some(fault) = &fault {
            let place = storage.set_aside().map_err(|why| format!("the data {fault}; {why}"))?;
            self.notice = Some(format!("The saved data {fault}. It was set aside as {place}."));
        }
        Ok(Some((saved, fault.is_none())))
    }

    fn write(&self, stored: Option<(Saved, bool)>) -> Result<(), String> {
        let on_disk = stored.filter(|(_, whole)| *whole).unwrap_or_default().0;
        if on_disk == self.saved {
            return Ok(());
        }
        // Waiting for the disk would slow every click, so only a new record is worth it.
        let new_record = on_disk.best_times != self.saved.best_times;
        self.storage.as_ref()?.write(&self.saved.to_string(), new_record)
    }
}
