//! Builds the page in which a check is stepped through, when the panel asks for it.

use crate::build::Compiler;
use crate::checks::build_inspected;
use std::sync::{Arc, OnceLock};
use std::thread;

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
    latest: Option<Arc<CheckBuild>>,
    /// A page has asked for it, and so will ask again after the next save.
    is_on_show: bool,
}

impl CheckBuilds {
    /// The game is about to be built again. A check that is on show is built meanwhile.
    pub fn follow_save(&mut self, compiler: &Compiler) {
        self.compiler = Some(compiler.clone());
        if let Some(old) = self.latest.take()
            && self.is_on_show
            && let Some(new) = self.of_step(&old.step)
        {
            thread::spawn(move || new.wasm().is_ok());
        }
        self.is_on_show = false;
    }

    /// `None` before the first build of the game.
    pub fn of_step(&mut self, step: &str) -> Option<Arc<CheckBuild>> {
        if self.latest.as_ref().is_none_or(|latest| latest.step != step) {
            let compiler = self.compiler.clone()?;
            let build = CheckBuild { step: step.into(), compiler, wasm: OnceLock::new() };
            self.latest = Some(Arc::new(build));
        }
        self.is_on_show = true;
        self.latest.clone()
    }
}
