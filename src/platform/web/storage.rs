//! Saved data, in the browser's storage.

use super::ask_for_bytes;

/// `localStorage`. A tab's script runs to its end at once, which leaves nothing to lock.
#[derive(Clone)]
pub(crate) struct Storage {
    /// What each key starts with.
    prefix: String,
}

impl Storage {
    /// `sketch` names a student's own game.
    pub fn standard(sketch: Option<&str>) -> Result<Storage, String> {
        let own = sketch.map_or(String::new(), |name| format!("/sketch-{name}"));
        Ok(Storage { prefix: format!("minesweeper{own}") })
    }

    fn key(&self, name: &str) -> String {
        format!("{}/{name}", self.prefix)
    }

    pub fn lock(&self) -> Option<()> {
        None
    }

    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        load(&self.key(name))
    }

    pub fn read_version_1(&self) -> Result<Option<String>, String> {
        load(&self.prefix)
    }

    pub fn write(&self, name: &str, text: &str, _wait_for_disk: bool) -> Result<(), String> {
        ask_for_bytes("save", &format!("{}\n{text}", self.key(name))).map(drop)
    }

    pub fn copy_aside(&self, name: &str) -> Result<String, String> {
        let mut names = (1..).map(|number| format!("unreadable-{number}"));
        let free = names.find(|free| !matches!(self.read(free), Ok(Some(_)))).unwrap_or_default();
        self.write(&free, &self.read(name)?.unwrap_or_default(), true)?;
        Ok(format!("\"{}\" in this browser's storage", self.key(&free)))
    }
}

fn load(key: &str) -> Result<Option<String>, String> {
    let bytes = ask_for_bytes("load", key)?;
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).into_owned()))
}
