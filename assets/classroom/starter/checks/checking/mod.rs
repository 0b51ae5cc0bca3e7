//! The checks, as they run beside the sketch. They say what they are about to try, and `watch.rs`
//! listens from another process.

mod board;
mod memory;
mod note;
pub mod stand_in;

/// They list what is expected and never work it out, which would give the answer away. They use
/// their own boards, so the constants do not matter, and no board is square, so that swapping rows
/// and columns shows.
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

/// The arguments are a step, and `alone` or `together`.
pub fn run() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    note::begin();
    if let Some(&(step, run)) = steps::ALL.iter().find(|step| args[0] == step.0) {
        stand_in::begin(step, args[1] == "alone");
        run();
        note::stop("finished", "");
    }
}
