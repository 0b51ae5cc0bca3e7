//! The game in a window or on a web page.
//!
//! Read [`Guido`] first, which the sketch's loop calls in each frame. Then read these in order.
//! Each uses only those before it.
//!
//! | Part | Job |
//! |---|---|
//! | `theme` | The colors. |
//! | `app` | The state around the game, and what each control does to it. |
//! | `camera` | Zooming and scrolling. |
//! | `paint` | Shapes and text as quads, and quads on the screen. |
//! | `view` | Lays the app out, and paints it. |
//! | `input` | What the player means by the mouse, the fingers and the keys. |
//! | `shell` | Joins those into one frame: input goes in, and quads come out. |
//! | `describe` | The same frame, for a screen reader. |
//! | `crash` | Takes over if the sketch panics. |
//! | `inspection` | Under `cargo live`, a check or a crash in the step view. |

pub(crate) mod app;
pub(crate) mod camera;
mod crash;
pub(crate) mod describe;
mod input;
mod inspection;
pub(crate) mod paint;
pub(crate) mod shell;
pub(crate) mod theme;
pub(crate) mod view;

pub(crate) use app::Launch;
pub use inspection::inspect_check;

use crate::platform::{self, IS_PAGE, Input, Screen, Storage};
use crate::saves::{NO_GAME, place_of};
use crate::sketch::connect::is_live;
use crate::sketch::runner::{Scope, continuous, work};
use crate::sketch::{Canvas, Code, Look, Runner, Sketch};
use crate::watchdog;
use app::{App, Handover, Surroundings};
use crash::FrameLoop;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;
use paint::Gpu;
use shell::Shell;
use view::WindowMetrics;

const NO_CRASH_YET: &str = "This time the game has not crashed. If it does, the step view opens.";

/// Opens the window, and runs the sketch's loop in it.
pub(crate) fn open(code: Code, sketch_loop: FrameLoop) {
    open_with(Box::pin(crash::guard(code, sketch_loop)));
}

/// It is not generic, or all of miniquad's event loops would be compiled once for each caller.
fn open_with(frames: FrameLoop) {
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
    macroquad::Window::from_config(conf, frames);
}

/// The sketch's helper, named after the button library of the Processing assignment. It turns
/// input into presses, and draws all that is around the board.
pub struct Guido {
    shell: Shell,
    screen: Screen,
    gpu: Gpu,
    canvas: Canvas,
    /// Held from `send_events` to `next_frame`, so that the sketch draws the step on show.
    scope: Option<Scope>,
    /// The frame in which events were last sent.
    frame: usize,
    /// The app starts when events are first sent.
    has_started: bool,
    /// What `cargo live` has handed over from the previous build, until the app starts.
    inherited: Option<Handover>,
}

impl Guido {
    pub(crate) fn new(game: &mut dyn Sketch, mut launch: Launch) -> Guido {
        let inherited = if IS_PAGE && is_live() {
            Handover::inherit(&launch.code, &launch.constants)
        } else {
            None
        };
        if continuous::awaits_crash() {
            launch.notice = Some(NO_CRASH_YET.into());
        }
        Guido::going_on_from(inherited, game, launch)
    }

    /// It has no first game to show.
    fn for_inspection(board: &mut dyn Sketch, launch: Launch) -> Guido {
        Guido { has_started: true, ..Guido::going_on_from(None, board, launch) }
    }

    fn going_on_from(inherited: Option<Handover>, game: &mut dyn Sketch, launch: Launch) -> Guido {
        let screen = Screen::new();
        let storage = Storage::standard().and_then(|top| place_of(&launch.code, top));
        let surroundings = Surroundings {
            tab_game: if inherited.is_some() { Some(NO_GAME) } else { platform::page::tab_game() },
            was_paused: inherited.is_none() && platform::page::was_tab_paused(),
            storage,
            entropy: platform::entropy(),
            today: platform::today,
            address: platform::page::address(),
        };
        let game = &mut Runner::new(game, launch.constants.grid);
        let app = App::new(game, launch, surroundings);
        let shell = Shell::new(app, game.look(), WindowMetrics::of(&screen));
        Guido {
            shell,
            screen,
            gpu: Gpu::new(),
            canvas: Canvas::default(),
            scope: None,
            frame: watchdog::frames_ended(),
            has_started: false,
            inherited,
        }
    }

    fn start(&mut self, game: &mut Runner) {
        self.has_started = true;
        let app = self.shell.app_mut();
        app.show_first_game(game);
        if let Some(handover) = self.inherited.take() {
            app.take_over(game, handover);
        }
    }

    /// Sends the game whatever the player has done since the last frame.
    pub fn send_events(&mut self, game: &mut dyn Sketch) {
        self.scope = None;
        work::count_frame();
        let game = &mut Runner::new(game, self.shell.app().play().grid());
        if !self.has_started {
            self.start(game);
        }
        let mut inputs = self.screen.inputs();
        // The sketch may have run a loop of its own, such as a title screen. What was pressed
        // meanwhile was meant for that screen.
        let has_missed_frames = watchdog::frames_ended() > self.frame + 1;
        self.frame = watchdog::frames_ended();
        if has_missed_frames {
            inputs.retain(|input| matches!(input, Input::System(_) | Input::Drop(..)));
        }
        self.shell.update(game, WindowMetrics::of(&self.screen), self.screen.now(), inputs);
        self.canvas = self.shell.canvas();
        self.scope = Some(self.shell.app().stepper().on_show(game.look()).scope());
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
        self.scope = None;
        let game = Look::new(game, self.shell.app().play().grid());
        let Guido { shell, screen, gpu, canvas, .. } = self;
        shell.take_drawing(game, canvas);
        if IS_PAGE {
            screen.describe(describe::describe(shell, game, canvas));
        }
        let quads = shell.paint(game, canvas);
        let scene = shell.scene();
        gpu.draw(&quads, scene.dialog_quads, scene.screen.size(), shell.app().theme().page);
        crash::SHOWN_THEME.set(Some(shell.app().theme()));
        for output in shell.app_mut().take_outputs() {
            screen.output(output);
        }
        if self.has_started {
            shell.app().tell_live_page(game, shell.camera_bits());
        }
        screen.ask_for_frame(shell.next_change());
    }
}
