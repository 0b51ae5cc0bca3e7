//! A stopwatch. `now` is in seconds, from any clock that never goes back.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Clock {
    /// The seconds from before `running_since`.
    earlier: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn stopped_at(millis: u64) -> Clock {
        Clock { earlier: millis as f64 / 1000.0, running_since: None }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: f64) {
        if running != self.is_running() {
            *self = Clock { earlier: self.seconds(now), running_since: running.then_some(now) };
        }
    }

    /// Puts it forward to the time of another, if that is later.
    pub fn catch_up(&mut self, other: Clock, now: f64) {
        self.earlier += other.millis(now).saturating_sub(self.millis(now)) as f64 / 1000.0;
    }

    pub fn seconds(self, now: f64) -> f64 {
        self.earlier + self.running_since.map_or(0.0, |since| now - since)
    }

    pub fn millis(self, now: f64) -> u64 {
        (self.seconds(now) * 1000.0).round() as u64
    }
}
