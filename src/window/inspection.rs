//! Under `cargo live`, the window's loop for an inspection. It takes the place of the sketch's own.

use super::crash::{FrameLoop, run_until_it_stops};
use super::{Guido, Launch};
use crate::debugger::{Bookmark, Inspection, check_run};
use crate::platform::{catch_crash, live_page};
use crate::shared::check::Request;
use crate::sketch::connect::go_live;
use crate::sketch::crash::Crash;
use crate::sketch::{Code, Runner};
use crate::watchdog;
use std::panic;

/// The `main` of a program that has the sketch and one step's checks. It runs those up to the one
/// that the page asks for, and opens that in the step view.
pub fn inspect_check(code: Code, run_checks: fn(Request)) {
    go_live();
    let (checks_before, request) = live_page::check_to_inspect().expect("The page names a check");
    // The window is open first, in case the sketch asks macroquad for anything.
    super::open_with(Box::pin(async move {
        panic::set_hook(Box::new(move |panic| check_run::note_crash(Crash::new(panic, &code))));
        check_run::begin(checks_before);
        watchdog::during(|| catch_crash(|| run_checks(request)));
        run_until_it_stops(&mut frame_loop(code, check_run::finish())).await;
    }));
}

pub fn frame_loop(code: Code, Inspection { mut board, call }: Inspection) -> FrameLoop {
    Box::pin(async move {
        let plan = board.plan();
        let grid = plan.grid;
        let launch =
            Launch { constants: plan.clone(), plan, notice: None, code, has_own_colors: false };
        let mut guido = Guido::for_inspection(&mut board, launch);
        let bookmark = read_bookmark(&live_page::inspection_bookmark());
        guido.shell.app_mut().inspect(&mut Runner::new(&mut board, grid), call, &code, bookmark);
        loop {
            guido.send_events(&mut board);
            board.draw(guido.canvas());
            guido.present(&board);
            let bookmark = guido.shell.app().stepper().bookmark_by_line().unwrap_or_default();
            live_page::report_inspection(&format!("{} {}", bookmark.calls, bookmark.steps));
            macroquad::window::next_frame().await;
        }
    })
}

fn read_bookmark(text: &str) -> Option<Bookmark> {
    let (calls, steps) = text.split_once(' ')?;
    Some(Bookmark { calls: calls.parse().ok()?, steps: steps.parse().ok()? })
}
