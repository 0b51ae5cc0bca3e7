//! An error or a warning, with its fix.

use crate::advice::{self, Advice, Example};
use crate::build::{Compiler, Diagnostic};
use crate::checks::Checklist;
use crate::files;
use serde_json::{Value, json};

/// The panel shows no more errors than this, and no more warnings.
const MAX_SHOWN: usize = 10;

pub struct Explained {
    pub sentence: String,
    /// As rustc has reported it. Null if it is not the compiler's.
    report: Value,
    advice: Option<Advice>,
}

impl Explained {
    pub fn plain(sentence: String) -> Explained {
        Explained { sentence, report: Value::Null, advice: None }
    }

    /// The `Explained` of panel/reports.js.
    pub fn to_json(&self) -> Value {
        let advice = self.advice.as_ref().map(advice_to_json);
        json!({ "sentence": self.sentence, "report": self.report, "advice": advice })
    }
}

fn advice_to_json(advice: &Advice) -> Value {
    let example = advice.example.as_ref();
    let example = example.map(|Example { wrong, right }| json!({ "wrong": wrong, "right": right }));
    json!({ "why": advice.why, "example": example })
}

/// Only the starter's own sketch has steps. A copy of it in `examples` has rules of its own.
pub fn has_steps(compiler: &Compiler) -> bool {
    compiler.source == "src" && compiler.project.join(Checklist::FILE).is_file()
}

/// The first few of what the compiler has said of its sketch.
pub fn explain(diagnostics: Vec<Diagnostic>, compiler: &Compiler) -> Vec<Explained> {
    let sketch = files::read_text(&compiler.project.join(compiler.sketch())).unwrap_or_default();
    let mut steps = Vec::new();
    // If the list is damaged, the checks say so.
    if has_steps(compiler)
        && let Ok(checklist) = Checklist::of_starter(&compiler.project)
    {
        steps = checklist.steps;
    }
    let explain_one = |mut diagnostic: Diagnostic| {
        diagnostic.move_to_its_constant(&sketch);
        Explained {
            sentence: diagnostic.sentence(),
            advice: advice::for_diagnostic(&diagnostic, &sketch, &steps),
            report: diagnostic.report,
        }
    };
    diagnostics.into_iter().take(MAX_SHOWN).map(explain_one).collect()
}
