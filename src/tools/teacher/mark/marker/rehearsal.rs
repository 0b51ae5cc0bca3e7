//! Plays a game of the gallery in the sandbox, to a loss and to a win on each size. The player is
//! in the library's `rehearsal`, and this file stands in for its page.

use super::outline::Outline;
use super::sandbox;
use crate::mark::results::{BoardSize, GameStop, StopCause};
use wasmi::{Caller, Error, Linker, Module, Store, StoreLimits, TrapCode};

/// For one click or one frame: about as many instructions.
const MOVE_FUEL: u64 = 300_000_000;
/// For all the games on one size. A game that uses this up is slow, but is not known to stop.
const SIZE_FUEL: u64 = 5 * MOVE_FUEL;
/// For writing the picture, once. Decoding a phone's photo takes about a third of this.
const PAINTING_FUEL: u64 = 40 * MOVE_FUEL;
const FUEL_PER_MESSAGE: u64 = 1000;
const FUEL_PER_BYTE: u64 = 20;
/// The library has fewer. The sketch could claim any number.
const MAX_SIZES: u32 = 16;
const MAX_PICTURE_BYTES: usize = 1_000_000;

/// What the rehearsal of one game has shown.
#[derive(Default)]
pub struct Rehearsal {
    /// Of the game's own size, as SVG. It is the student's text, and so only fit for an `<img>`.
    pub picture: Option<String>,
    /// If it stops on its own size, no other is tried.
    pub own_stop: Option<GameStop>,
    pub other_stops: Vec<GameStop>,
    pub sound_sizes: Vec<BoardSize>,
}

/// The games on one size.
#[derive(Default)]
struct SizeRun {
    size: Option<BoardSize>,
    picture: Option<String>,
    stop: Option<StopCause>,
    /// It has called macroquad itself, which has panicked.
    needs_window: bool,
    is_done: bool,
    painting: Painting,
    fuel_used: u64,
    limits: StoreLimits,
}

/// How a game is played. Each is tried only if macroquad has panicked in the one before.
#[derive(Clone, Copy, PartialEq)]
enum Staging {
    WithoutWindow,
    /// The window shows nothing, and takes a while to open. Only the pen's marks reach the picture.
    InWindow,
    WithoutDrawing,
}

/// How far the library is with the picture. What that takes is not held against the game.
#[derive(Default, PartialEq)]
enum Painting {
    #[default]
    NotBegun,
    UnderWay,
    Over,
}

/// The function to add to a sketch, by which the sandbox asks for a rehearsal.
pub fn entry_point(sketch: &Outline) -> String {
    let parameters = sketch.find("Game::draw").map(|draw| draw.members(&sketch.bare));
    let has_usual_draw = matches!(
        parameters.as_deref(),
        Some([_, canvas]) if canvas.type_name == "&mutCanvas"
    );
    let draw = if has_usual_draw { "game.draw(canvas);" } else { "" };
    format!(
        "\n#[unsafe(no_mangle)]
        extern \"C\" fn __ask_for_rehearsal(size: usize, seed: u64, draws: bool, in_window: bool) {{
            let draw: fn(&mut Game, &mut ::minesweeper::Canvas) =
                if draws {{ |game, canvas| {{ {draw} }} }} else {{ |_, _| {{}} }};
            ::minesweeper::__private::ask_for_rehearsal(Game::setup, draw, size, seed, in_window);
        }}\n"
    )
}

pub fn rehearse(wasm: &[u8], seed: u64) -> Result<Rehearsal, Error> {
    let module = sandbox::load(wasm)?;
    let mut linker = sandbox::linker_that_does_nothing(&module)?;
    linker.func_wrap("env", "page_ask", hear)?;
    // macroquad stops unless it gets its shaders.
    linker.func_wrap("env", "glCreateShader", |_kind: u32| 1_u32)?;
    linker.func_wrap("env", "glGetShaderiv", report_success)?;
    linker.func_wrap("env", "glGetProgramiv", report_success)?;
    let stage = Stage { module, linker, seed };

    let mut rehearsal = Rehearsal::default();
    for number in 0..MAX_SIZES {
        let is_own_size = number == 0;
        let run = stage.play_as_it_can(number);
        // There are no more sizes, or `main` has never come to `run!`.
        let Some(size) = run.size else { break };
        if is_own_size {
            rehearsal.picture = run.picture;
        }
        match run.stop {
            None => rehearsal.sound_sizes.push(size),
            Some(cause) if is_own_size => {
                rehearsal.own_stop = Some(GameStop { size, cause });
                break;
            }
            Some(cause) => rehearsal.other_stops.push(GameStop { size, cause }),
        }
    }
    Ok(rehearsal)
}

impl Rehearsal {
    /// False if `main` has stopped before it came to `run!`.
    pub fn has_begun(&self) -> bool {
        self.own_stop.is_some() || !self.sound_sizes.is_empty()
    }
}

struct Stage {
    module: Module,
    linker: Linker<SizeRun>,
    seed: u64,
}

impl Stage {
    fn play_as_it_can(&self, size_number: u32) -> SizeRun {
        let run = self.play(size_number, Staging::WithoutWindow);
        if !run.needs_window {
            return run;
        }
        let run = self.play(size_number, Staging::InWindow);
        let has_opened = run.size.is_some();
        if has_opened && !run.needs_window {
            return run;
        }
        SizeRun { picture: None, ..self.play(size_number, Staging::WithoutDrawing) }
    }

    fn play(&self, size_number: u32, staging: Staging) -> SizeRun {
        let run = SizeRun { limits: sandbox::limits(), ..SizeRun::default() };
        let mut store = Store::new(self.module.engine(), run);
        store.limiter(|run| &mut run.limits);
        let result = self.call_main(&mut store, size_number, staging);
        let mut run = store.into_data();
        let is_only_slow = run.fuel_used > SIZE_FUEL || run.painting == Painting::UnderWay;
        if !run.is_done && !run.needs_window && !is_only_slow && run.stop.is_none() {
            run.stop = Some(match result.err().and_then(|error| error.as_trap_code()) {
                Some(TrapCode::OutOfFuel) => StopCause::NeverEnds,
                _ => StopCause::Crash,
            });
        }
        run
    }

    fn call_main(
        &self,
        store: &mut Store<SizeRun>,
        size: u32,
        staging: Staging,
    ) -> Result<(), Error> {
        let draws = staging != Staging::WithoutDrawing;
        let in_window = staging == Staging::InWindow;
        store.set_fuel(MOVE_FUEL)?;
        let instance = self.linker.instantiate_and_start(&mut *store, &self.module)?;
        let ask =
            instance.get_typed_func::<(u32, u64, u32, u32), ()>(&*store, "__ask_for_rehearsal")?;
        ask.call(&mut *store, (size, self.seed, draws.into(), in_window.into()))?;
        instance.get_typed_func::<(i32, i32), i32>(&*store, "main")?.call(&mut *store, (0, 0))?;
        if in_window {
            instance.get_typed_func::<(), ()>(&*store, "frame")?.call(store, ())?;
        }
        Ok(())
    }
}

/// Answers whether a shader has compiled, or has been linked.
fn report_success(
    mut caller: Caller<SizeRun>,
    _shader: u32,
    _question: u32,
    answer: u32,
) -> Result<(), Error> {
    Ok(sandbox::memory(&caller)?.write(&mut caller, answer as usize, &1_i32.to_le_bytes())?)
}

/// Takes in a message for the page, and gives an empty answer. Each move fills the tank again.
fn hear(
    mut caller: Caller<SizeRun>,
    topic: u32,
    topic_length: u32,
    text: u32,
    text_length: u32,
) -> Result<i32, Error> {
    let bytes = u64::from(topic_length) + u64::from(text_length);
    let cost = FUEL_PER_MESSAGE + FUEL_PER_BYTE * bytes;
    let mut fuel = caller.get_fuel()?.checked_sub(cost).ok_or(TrapCode::OutOfFuel)?;
    let (memory, run) = sandbox::memory(&caller)?.data_and_store_mut(&mut caller);
    let read = |address: u32, length: u32| {
        let bytes = memory.get(address as usize..).and_then(|rest| rest.get(..length as usize));
        bytes.map(String::from_utf8_lossy).ok_or(TrapCode::MemoryOutOfBounds)
    };
    let text = read(text, text_length)?;
    match &*read(topic, topic_length)? {
        "size" => run.size = read_size(&text),
        "painting" if run.painting == Painting::NotBegun => {
            run.painting = Painting::UnderWay;
            run.fuel_used += MOVE_FUEL - fuel;
            fuel = PAINTING_FUEL;
        }
        "picture" if run.painting == Painting::UnderWay => {
            run.painting = Painting::Over;
            run.picture = (text.len() <= MAX_PICTURE_BYTES).then(|| text.into());
            fuel = MOVE_FUEL;
        }
        "panic" => run.hear_panic(&text),
        "done" => run.is_done = true,
        "progress" if run.painting != Painting::UnderWay => {
            run.fuel_used += MOVE_FUEL - fuel;
            fuel = MOVE_FUEL;
        }
        _ => {}
    }
    if run.fuel_used > SIZE_FUEL {
        return Err(Error::i32_exit(0));
    }
    caller.set_fuel(fuel)?;
    Ok(0)
}

impl SizeRun {
    /// The text is a line's number and its file.
    fn hear_panic(&mut self, text: &str) {
        let (line, file) = text.split_once(' ').unwrap_or_default();
        let file = file.replace('\\', "/");
        if file.starts_with("crates/macroquad-") || file.starts_with("crates/miniquad-") {
            self.needs_window = true;
        } else if let Ok(line) = line.parse()
            && file == "src/main.rs"
        {
            self.stop = Some(StopCause::PanicAtLine(line));
        }
    }
}

fn read_size(text: &str) -> Option<BoardSize> {
    let mut numbers = text.split(' ').map(|word| word.parse().ok());
    Some(BoardSize { rows: numbers.next()??, cols: numbers.next()??, mines: numbers.next()?? })
}
