//! Builds the page in which a check is stepped through, when the panel asks for it.

use crate::build::Compiler;
use crate::checks::build_inspected;
use std::sync::{Arc, OnceLock};

/// One step's checks, with the sketch as it was last saved.
pub struct CheckBuild {
    step: String,
    compiler: Compiler,
    wasm: OnceLock<Result<Vec<u8>, String>>,
}

impl CheckBuild {
    /// The first caller builds it, and the others wait for that.
    pub fn wasm(&self) -> &Result<Vec<u8>, String> {
        self.wasm.get_or_init(|| build_inspected(&self.compiler, &self.step))
    }
}

#[derive(Default)]
pub struct CheckBuilds {
    /// The one that builds the game.
    compiler: Option<Compiler>,
    /// The one that a page has last asked for, unless one has asked for the game since.
    on_show: Option<Arc<CheckBuild>>,
}

impl CheckBuilds {
    /// There is a new save. Returns its build of the check that is on show, if one is.
    pub fn follow_save(&mut self, compiler: &Compiler) -> Option<Arc<CheckBuild>> {
        self.compiler = Some(compiler.clone());
        let old = self.on_show.take()?;
        self.of_step(&old.step)
    }

    pub fn leave(&mut self) {
        self.on_show = None;
    }

    /// `None` before the first build of the game.
    pub fn of_step(&mut self, step: &str) -> Option<Arc<CheckBuild>> {
        if self.on_show.as_ref().is_none_or(|shown| shown.step != step) {
            let compiler = self.compiler.clone()?;
            let build = CheckBuild { step: step.into(), compiler, wasm: OnceLock::new() };
            self.on_show = Some(Arc::new(build));
        }
        self.on_show.clone()
    }
}
