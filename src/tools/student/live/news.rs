//! All that the server can hand out. The `News` of panel/live.js lists the fields.

use serde_json::Value;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A proxy may take a longer silence for a broken connection.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct News {
    latest: Mutex<Latest>,
    changed: Condvar,
}

#[derive(Default)]
pub struct Latest {
    /// The game's page, without a game in it.
    pub frame: String,
    /// The last good one.
    pub game: Vec<u8>,
    /// How many builds have begun.
    pub builds: usize,
    fields: serde_json::Map<String, Value>,
}

impl News {
    pub fn lock(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Replaces the fields that this object has.
    pub fn tell(&self, object: Value) {
        self.lock().fields.extend(object.as_object().cloned().unwrap_or_default());
        self.changed.notify_all();
    }

    /// The fields as JSON, as soon as they are not those of this version.
    pub fn after(&self, version: &str) -> String {
        let is_known = |latest: &mut Latest| name(&latest.fields) == version;
        let waited = self.changed.wait_timeout_while(self.lock(), LONGEST_WAIT, is_known);
        let mut fields = waited.unwrap_or_else(PoisonError::into_inner).0.fields.clone();
        fields.insert("version".into(), name(&fields).into());
        Value::from(fields).to_string()
    }
}

/// It goes by the content, so it still holds when the server has been started again.
pub fn name(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:x}", hasher.finish())
}
