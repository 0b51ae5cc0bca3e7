//! All that the server can hand out, and how the page waits for it to change.

use super::explained::Explained;
use super::inspected::CheckBuilds;
use serde_json::{Value, json};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A proxy may take a longer silence for a broken connection.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct News {
    /// The game's page, without a game in it.
    pub frame: String,
    /// The name of the last good save.
    pub game: Option<String>,
    pub game_wasm: Option<Vec<u8>>,
    /// That wasm is still of an earlier save.
    pub is_game_due: bool,
    pub builds_begun: usize,
    /// The latest build has ended, well or with `errors`.
    pub is_built: bool,
    pub errors: Vec<Explained>,
    /// What to type, if the last save was of another sketch.
    pub other_sketch: Option<String>,
    pub warnings: Option<Warnings>,
    /// The `Checks` of panel/checks.js. Only the starter has them.
    pub checks: Option<Value>,
    pub check_builds: CheckBuilds,
}

pub struct Warnings {
    /// The name of the game that they are about.
    pub game: String,
    pub list: Vec<Explained>,
}

impl Warnings {
    fn to_json(&self) -> Value {
        json!({ "game": self.game, "list": list_to_json(&self.list) })
    }
}

fn list_to_json(list: &[Explained]) -> Value {
    list.iter().map(Explained::to_json).collect()
}

impl News {
    /// The `News` of panel/live.js.
    fn to_json(&self) -> Value {
        let mut news = json!({
            "isBuilding": !self.is_built,
            "game": self.game,
            "errors": list_to_json(&self.errors),
            "otherSketch": self.other_sketch,
            "warnings": self.warnings.as_ref().map(Warnings::to_json),
            "checks": self.checks,
        });
        news["version"] = fingerprint(&news).into();
        news
    }
}

/// The news, as all threads share it.
#[derive(Default)]
pub struct Feed {
    news: Mutex<News>,
    changed: Condvar,
}

impl Feed {
    pub fn read(&self) -> MutexGuard<'_, News> {
        self.news.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update(&self, change: impl FnOnce(&mut News)) {
        change(&mut self.read());
        self.changed.notify_all();
    }

    /// That of the last good save. `None` if there has been none.
    pub fn wait_for_game(&self) -> Option<Vec<u8>> {
        let waited = self.changed.wait_while(self.read(), |news| news.is_game_due);
        waited.unwrap_or_else(PoisonError::into_inner).game_wasm.clone()
    }

    /// The news as JSON, as soon as it is not that of this version.
    pub fn wait_for_other_than(&self, version: &str) -> String {
        let is_known = |news: &mut News| news.to_json()["version"] == version;
        let waited = self.changed.wait_timeout_while(self.read(), LONGEST_WAIT, is_known);
        let (news, _) = waited.unwrap_or_else(PoisonError::into_inner);
        news.to_json().to_string()
    }
}

/// It goes by the content, so it still holds when the server has been started again.
pub fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
