//! How the results of the checks are written as JSON. The students' tools do not depend on serde,
//! so their types are described again here. The compiler sees to it that the two agree.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use student_tools::checks::{Failure, Fault, Note};
use student_tools::shared::check::{Check, Message, Mode, Observation, Panic, Trial};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Note")]
enum NoteJson {
    FromStep {
        step: String,
        advice: String,
    },
    OtherSize {
        step: String,
        #[serde(with = "FailureJson")]
        failure: Failure,
    },
    GameNotWon {
        games_won: usize,
        games: usize,
        #[serde(with = "FailureJson")]
        failure: Failure,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Failure")]
pub struct FailureJson {
    #[serde(with = "optional_check")]
    check: Option<Check>,
    checks_passed: usize,
    #[serde(with = "optional_trial")]
    trial: Option<Trial>,
    #[serde(with = "ModeJson")]
    mode: Mode,
    #[serde(with = "FaultJson")]
    fault: Fault,
    hint: String,
    printed: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Trial")]
enum TrialJson {
    Step(String),
    OtherSizes(String),
    WholeGame { seed: u64 },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode")]
enum ModeJson {
    Alone,
    Drawn,
    Together,
    Played,
    WithoutPlaceholder,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Fault")]
enum FaultJson {
    Wrong(#[serde(with = "observation")] Observation),
    Panicked(#[serde(with = "PanicJson")] Panic),
    NeverEnded,
    TooSlow,
    EndlessRecursion,
    StackOverflow,
    OutOfMemory,
    Exited,
    NotBuilt(String),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Panic")]
struct PanicJson {
    message: String,
    file: String,
    line: usize,
}

pub mod boxed_note {
    use super::*;

    pub fn serialize<S: Serializer>(note: &Note, out: S) -> Result<S::Ok, S::Error> {
        NoteJson::serialize(note, out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(json: D) -> Result<Box<Note>, D::Error> {
        NoteJson::deserialize(json).map(Box::new)
    }
}

pub mod optional_failure {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Wrapper(#[serde(with = "FailureJson")] Failure);

    pub fn serialize<S: Serializer>(failure: &Option<Failure>, out: S) -> Result<S::Ok, S::Error> {
        failure.clone().map(Wrapper).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(json: D) -> Result<Option<Failure>, D::Error> {
        Ok(Option::deserialize(json)?.map(|Wrapper(failure)| failure))
    }
}

mod optional_trial {
    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Wrapper(#[serde(with = "TrialJson")] Trial);

    pub fn serialize<S: Serializer>(trial: &Option<Trial>, out: S) -> Result<S::Ok, S::Error> {
        trial.clone().map(Wrapper).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(json: D) -> Result<Option<Trial>, D::Error> {
        Ok(Option::deserialize(json)?.map(|Wrapper(trial)| trial))
    }
}

/// As the line in which the checks sent it.
mod optional_check {
    use super::*;

    pub fn serialize<S: Serializer>(check: &Option<Check>, out: S) -> Result<S::Ok, S::Error> {
        check.clone().map(|check| Message::Begin(Box::new(check)).to_line()).serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(json: D) -> Result<Option<Check>, D::Error> {
        let Some(line) = Option::<String>::deserialize(json)? else { return Ok(None) };
        match Message::from_line(&line) {
            Some(Message::Begin(check)) => Ok(Some(*check)),
            _ => Err(Error::custom("not a check")),
        }
    }
}

/// As the line in which the checks sent it.
mod observation {
    use super::*;

    pub fn serialize<S: Serializer>(observation: &Observation, out: S) -> Result<S::Ok, S::Error> {
        Message::Wrong(observation.clone()).to_line().serialize(out)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(json: D) -> Result<Observation, D::Error> {
        match Message::from_line(&String::deserialize(json)?) {
            Some(Message::Wrong(observation)) => Ok(observation),
            _ => Err(Error::custom("not an observation")),
        }
    }
}
