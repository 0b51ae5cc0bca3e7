//! The game in a window or on a web page.
//!
//! The `shell` has `input` work out what events mean, and does that to the `app`. `view` lays the
//! app out with `camera` and `theme`, and `paint` puts the result on the screen.

pub(crate) mod app;
pub(crate) mod camera;
pub(crate) mod describe;
mod input;
pub(crate) mod paint;
pub(crate) mod shell;
mod slip;
pub(crate) mod theme;
pub(crate) mod view;
mod watchdog;

pub(crate) use app::Launch;

use crate::platform::{self, Screen, Storage};
use crate::sketch::runner::Scope;
use crate::sketch::{Canvas, Code, Look, Runner, Sketch};
use app::{App, Surroundings};
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;
use paint::Gpu;
use shell::Shell;
use std::pin::Pin;
use view::Monitor;

/// Opens the window, and runs the sketch's loop in it.
pub(crate) fn open(code: Code, sketch_loop: Pin<Box<dyn Future<Output = ()>>>) {
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: "Minesweeper".into(),
        window_width: view::BASE_SIZE.x as i32,
        window_height: view::BASE_SIZE.y as i32,
        high_dpi: true,
        icon: Some(paint::window_icon()),
        ..Default::default()
    };
    // Without this, an idle window would draw as fast as it can.
    miniquad_conf.platform.blocking_event_loop = true;
    let update_on = Some(UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    });
    let conf = Conf { miniquad_conf, update_on, ..Default::default() };
    platform::expect_window();
    macroquad::Window::from_config(conf, slip::guard(code, sketch_loop));
}

/// The sketch's helper, named after the button library of the Processing assignment. It turns
/// input into presses, and draws all that is around the board.
pub struct Guido {
    shell: Shell,
    screen: Screen,
    gpu: Gpu,
    canvas: Canvas,
    /// From `send_events` to `next_frame`, while the sketch's own loop runs and draws.
    turn: Option<Scope>,
}

impl Guido {
    pub(crate) fn new(game: &mut dyn Sketch, launch: Launch) -> Guido {
        let (screen, package) = (Screen::new(), launch.code.package);
        let storage = Storage::standard(Some(package).filter(|&name| name != "minesweeper"));
        let surroundings = Surroundings {
            tab_game: storage.as_ref().ok().and_then(Storage::tab_game),
            storage,
            entropy: platform::entropy(),
            today: platform::today,
            address: platform::page_address(),
        };
        let game = &mut Runner::new(game, launch.constants.grid);
        let app = App::new(game, launch, surroundings);
        let shell = Shell::new(app, game.look(), Monitor::of(&screen));
        Guido { shell, screen, gpu: Gpu::new(), canvas: Canvas::default(), turn: None }
    }

    /// Sends the game whatever the player has done since the last frame.
    pub fn send_events(&mut self, game: &mut dyn Sketch) {
        let Guido { shell, screen, canvas, turn, .. } = self;
        *turn = None;
        let (game, inputs) = (&mut Runner::new(game, shell.app().play().grid()), screen.inputs());
        shell.update(game, Monitor::of(screen), screen.now(), inputs);
        *canvas = shell.canvas();
        *turn = Some(shell.app().stepper().on_show(game.look()).scope());
    }

    /// Where the game draws this frame.
    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.canvas
    }

    /// Shows the frame, and waits until another is needed.
    pub async fn next_frame(&mut self, game: &dyn Sketch) {
        self.present(game);
        macroquad::window::next_frame().await;
    }

    /// Not `async`, so that it is compiled with the library and not again with every edit.
    fn present(&mut self, game: &dyn Sketch) {
        let Guido { shell, screen, gpu, canvas, turn } = self;
        *turn = None;
        let game = Look::new(game, shell.app().play().grid());
        shell.take_drawing(game, canvas);
        let quads = shell.paint(game, canvas);
        gpu.draw(&quads, shell.scene().screen.size(), shell.app().theme().page);
        slip::note_theme(shell.app().theme());
        screen.describe(&|| describe::describe(shell, game, canvas));
        shell.take_outputs().into_iter().for_each(|output| screen.output(output));
        screen.ask_for_frame(shell.next_change());
    }
}
