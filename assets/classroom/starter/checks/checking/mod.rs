//! The checks, as they run beside the sketch. They say what they are about to try, and `watch.rs`
//! listens from another process, or from outside the sandbox of `cargo mark`.

#[cfg(target_family = "wasm")]
#[macro_use]
pub mod sandbox;

mod board;
pub mod clock;
mod ending;
mod memory;
mod note;
pub mod stand_in;
mod whole_game;

/// They list what is expected and never work it out, which would give the answer away. Most of
/// their boards are not square, so that swapping rows and columns shows.
mod steps {
    macro_rules! steps {
        ($($name:ident = $text:literal),*) => {
            // Only the steps that are set: any other function may be changed at will.
            $(#[cfg(step = $text)] mod $name;)*
            pub const ALL: &[(&str, fn())] = &[$(#[cfg(step = $text)] ($text, $name::run)),*];
        };
    }

    steps!(
        setup = "setup",
        draw = "draw",
        set_mines = "set_mines",
        is_valid = "is_valid",
        neighbors = "neighbors",
        count_mines = "count_mines",
        mouse_pressed = "mouse_pressed",
        is_won = "is_won",
        display_losing_message = "display_losing_message",
        display_win_message = "display_win_message"
    );
}

/// Runs what is asked for: a step, or one of the trials that `report.rs` makes warnings of.
pub fn run() {
    memory::set_limit();
    let (name, is_alone) = note::begin();
    let step = name.trim_end_matches("/sizes");
    stand_in::begin(step, is_alone && step != "game");
    ending::USES_OTHER_SIZES.store(step != name, std::sync::atomic::Ordering::Relaxed);
    match steps::ALL.iter().find(|it| it.0 == step) {
        None => whole_game::run(),
        Some((_, run)) => run(),
    }
    note::stop("finished", "");
}
