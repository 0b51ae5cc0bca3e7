//! The window's real input path and layout, with a made-up clock and no display.

use crate::platform::{Button, Input, Key, Output, Storage, System, TouchPhase};
use crate::play::Play;
use crate::saves::Saves;
use crate::settings::Plan;
use crate::sketch::{Canvas, Look, Runner, Tile};
use crate::tests::support::sketches::{Program, code_of, shipped};
use crate::tests::support::test_game::picture;
use crate::window::app::words;
use crate::window::app::{App, Launch, Surroundings};
use crate::window::describe::describe;
use crate::window::paint::Quad;
use crate::window::shell::Shell;
use crate::window::view::{BASE_SIZE, WindowMetrics};
use macroquad::math::{Vec2, vec2};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};

/// A data folder that goes when this is dropped.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Folder {
        static MADE: AtomicU32 = AtomicU32::new(0);
        let process = std::process::id();
        let number = MADE.fetch_add(1, Ordering::Relaxed);
        let path = std::env::temp_dir().join(format!("minesweeper-test-{process}-{number}"));
        std::fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    pub fn storage(&self) -> Result<Storage, String> {
        Ok(Storage { folder: self.0.clone() })
    }

    /// What a window that opens now would find.
    pub fn saves(&self) -> Saves {
        Saves::open(self.storage())
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

/// All that a desk is set up from.
pub struct Setup {
    pub plan: Plan,
    pub game: Box<dyn Program>,
    /// Without it, the desk has a folder of its own.
    pub storage: Option<Result<Storage, String>>,
    pub address: Option<String>,
    pub tab_game: Option<u64>,
    pub was_paused: bool,
    pub has_own_colors: bool,
}

impl Setup {
    /// The shipped sketch on a desktop.
    pub fn new(plan: Plan) -> Setup {
        Setup {
            plan,
            game: shipped(),
            storage: None,
            address: None,
            tab_game: None,
            was_paused: false,
            has_own_colors: false,
        }
    }

    pub fn open(self) -> Desk {
        static OPENED: AtomicU32 = AtomicU32::new(0);
        let Setup { plan, mut game, storage, address, tab_game, was_paused, has_own_colors } = self;
        let folder = Folder::new();
        // Windows that share a folder must not give their games the same ids.
        let entropy = if storage.is_some() { OPENED.fetch_add(1, Ordering::Relaxed) } else { 7 };
        let storage = storage.unwrap_or(folder.storage());
        let today = || "2026-03-14".to_string();
        let launch = Launch {
            plan,
            constants: crate::tests::defaults(),
            notice: None,
            code: code_of(&*game),
            has_own_colors,
        };
        let surroundings =
            Surroundings { storage, entropy: entropy.into(), today, address, tab_game, was_paused };
        let metrics = WindowMetrics { size: BASE_SIZE, scale: 1.0 };
        let runner = &mut Runner::new(&mut *game, launch.constants.grid);
        let mut shell = Shell::new(App::new(runner, launch, surroundings), runner.look(), metrics);
        shell.app_mut().show_first_game(runner);
        let mut desk = Desk { shell, game, metrics, outputs: Vec::new(), _folder: folder };
        desk.send([]);
        desk
    }
}

pub struct Desk {
    pub shell: Shell,
    pub game: Box<dyn Program>,
    pub metrics: WindowMetrics,
    pub outputs: Vec<Output>,
    _folder: Folder,
}

pub fn down(button: Button, at: Vec2) -> Input {
    Input::Down { button, at, ctrl: false }
}

pub fn key(key: Key) -> Input {
    Input::Key { key, shift: false, repeat: false }
}

impl Desk {
    pub fn new(plan: Plan) -> Desk {
        Setup::new(plan).open()
    }

    pub fn in_folder(folder: &Folder, plan: Plan) -> Desk {
        Setup { storage: Some(folder.storage()), ..Setup::new(plan) }.open()
    }

    pub fn app(&self) -> &App {
        self.shell.app()
    }

    pub fn play(&self) -> &Play {
        self.app().play()
    }

    pub fn look(&self) -> Look<'_> {
        Look::new(&*self.game, self.play().grid())
    }

    pub fn frame(&mut self, now: f64, inputs: Vec<Input>) {
        let grid = self.play().grid();
        self.shell.update(&mut Runner::new(&mut *self.game, grid), self.metrics, now, inputs);
        self.outputs.extend(self.shell.app_mut().take_outputs());
    }

    /// One frame, with these inputs.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) -> &mut Desk {
        self.frame(self.app().games().now(), inputs.into_iter().collect());
        self
    }

    /// Draws only the frames that the game asks for, as a platform does.
    pub fn wait(&mut self, seconds: f64) -> &mut Desk {
        let mut now = self.app().games().now();
        let end = now + seconds;
        while now < end {
            now = self.shell.next_change().map_or(end, |due| due.max(now + 0.001)).min(end);
            self.frame(now, Vec::new());
        }
        self
    }

    /// In logical pixels.
    pub fn resize(&mut self, width: f32, height: f32, scale: f32) -> &mut Desk {
        self.metrics = WindowMetrics { size: (vec2(width, height) * scale).round(), scale };
        self.send([])
    }

    /// The same, on a touch screen.
    pub fn on_phone(&mut self, width: f32, height: f32, scale: f32) -> &mut Desk {
        let touch = System { is_touch_screen: true, ..System::default() };
        self.resize(width, height, scale).send([Input::System(touch)])
    }

    /// One frame, with only this drawn.
    pub fn paint_with(&mut self, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
        self.present(|_, canvas| draw(canvas))
    }

    /// What the sketch's own `draw` makes of this frame.
    pub fn paint(&mut self) -> Vec<Quad> {
        self.present(|game, canvas| game.paint(canvas))
    }

    fn present(&mut self, draw: impl FnOnce(&dyn Program, &mut Canvas)) -> Vec<Quad> {
        let look = Look::new(&*self.game, self.play().grid());
        let mut canvas = self.shell.canvas();
        let turn = self.app().stepper().on_show(look).scope();
        draw(&*self.game, &mut canvas);
        drop(turn);
        self.shell.take_drawing(look, &canvas);
        self.shell.paint(look, &canvas)
    }

    pub fn description(&self) -> crate::platform::Description {
        describe(&self.shell, self.look(), &self.shell.canvas())
    }

    pub fn at(&self, row: usize, col: usize) -> Vec2 {
        self.shell.scene().viewport.rect(self.play().grid().index(row, col)).center()
    }

    pub fn click_at(&mut self, button: Button, at: Vec2) -> &mut Desk {
        self.send([Input::Move(at), down(button, at), Input::Up(button, at)])
    }

    pub fn click(&mut self, row: usize, col: usize) -> &mut Desk {
        self.click_at(Button::Left, self.at(row, col))
    }

    pub fn right_click(&mut self, row: usize, col: usize) -> &mut Desk {
        self.click_at(Button::Right, self.at(row, col))
    }

    pub fn touch(&mut self, finger: TouchPhase, at: Vec2) -> &mut Desk {
        self.send([Input::Touch(finger, 1, at)])
    }

    /// Where the control with this name is.
    #[track_caller]
    pub fn control(&self, name: &str) -> Vec2 {
        let widget = self.shell.scene().widgets.iter().find(|widget| widget.control.name == name);
        widget.and_then(|widget| widget.control.shown).expect(name).center()
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) -> &mut Desk {
        self.click_at(Button::Left, self.control(name))
    }

    /// `→ ← ↑ ↓ ⌫ ⎋`, a tab and a line end stand for their keys.
    pub fn keys(&mut self, text: &str) -> &mut Desk {
        self.send(text.chars().map(|typed| {
            key(match typed {
                '→' => Key::Arrow(0, 1),
                '←' => Key::Arrow(0, -1),
                '↑' => Key::Arrow(-1, 0),
                '↓' => Key::Arrow(1, 0),
                '⌫' => Key::Backspace,
                '⎋' => Key::Escape,
                '\t' => Key::Tab,
                '\n' => Key::Enter,
                _ => Key::Char(typed),
            })
        }))
    }

    pub fn picture(&self) -> String {
        picture(self.look())
    }

    pub fn mines(&self) -> Vec<bool> {
        self.look().layout().mines.to_vec()
    }

    /// Clicks every safe button and flags every mine, once the mines are laid.
    pub fn win(&mut self) -> &mut Desk {
        for (index, mine) in self.mines().into_iter().enumerate() {
            let (row, col) = self.play().grid().place(index);
            if !mine {
                self.click(row, col);
            } else if self.look().tile(index) != Tile::Flag {
                self.right_click(row, col);
            }
        }
        assert!(self.picture().ends_with("won"), "{}", self.picture());
        self
    }

    pub fn lose(&mut self) -> &mut Desk {
        let mine = self.mines().iter().rposition(|&mine| mine).unwrap();
        let (row, col) = self.play().grid().place(mine);
        self.click(row, col)
    }

    /// The text under the board, with plain spaces.
    pub fn note(&self) -> String {
        let pointed = Some(self.app().cursor());
        let note = words::note(self.app(), self.look(), pointed, words::Fit::Whole);
        note.map_or(String::new(), |note| note.text()).replace('\u{a0}', " ")
    }

    /// Its first line, which at the end of a game is the verdict.
    pub fn heading(&self) -> String {
        self.note().lines().next().unwrap_or_default().into()
    }

    /// The note has nothing to say but how to play.
    pub fn only_welcomes(&self) -> bool {
        self.note().starts_with("Click to open.")
    }

    pub fn time(&self) -> String {
        words::time_text(self.app()).replace('\u{a0}', " ")
    }

    pub fn headline(&self) -> String {
        words::headline(self.app()).replace('\u{a0}', " ")
    }

    pub fn footer(&self) -> String {
        words::footer(self.app()).replace('\u{a0}', " ")
    }

    /// The latest thing that a screen reader was told.
    pub fn said(&self) -> &str {
        let mut outputs = self.outputs.iter().rev();
        outputs
            .find_map(|output| if let Output::Say(text) = output { Some(text) } else { None })
            .unwrap()
    }
}
