//! The window without the window: input goes in, and quads come out. Tests drive it as it is.

mod focus;
mod inputs;

use super::app::{App, Effect};
use super::camera::Camera;
use super::input::{Context, Mouse, Repeater, SecondStroke, Touch};
use super::paint::Quad;
use super::view::{self, Monitor, Pointer, Scene};
use crate::platform::Input;
use crate::sketch::{Canvas, FrameInfo, Look, Runner};

const FRAME: f64 = 1.0 / 60.0;

pub struct Shell {
    app: App,
    camera: Camera,
    monitor: Monitor,
    /// Follows from those three, and from the pointer.
    scene: Scene,
    mouse: Mouse,
    touch: Touch,
    second_stroke: SecondStroke,
    repeater: Repeater,
    /// The last frame took a repeat of a held key.
    took_repeat: bool,
    /// The sketch's drawing depends on the time.
    is_animated: bool,
    /// Its `draw` has changed how the game stands.
    is_stale: bool,
}

impl Shell {
    pub fn new(app: App, game: Look, monitor: Monitor) -> Shell {
        let camera = Camera::default();
        Shell {
            scene: view::scene(&app, game, &camera, Pointer::default(), monitor),
            app,
            camera,
            monitor,
            mouse: Mouse::default(),
            touch: Touch::default(),
            second_stroke: SecondStroke::default(),
            repeater: Repeater::default(),
            took_repeat: false,
            is_animated: false,
            is_stale: false,
        }
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    pub fn app_mut(&mut self) -> &mut App {
        &mut self.app
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn camera_bits(&self) -> [u32; 3] {
        self.camera.bits(&self.scene.viewport)
    }

    pub fn pointer(&self) -> Pointer {
        self.touch.pointer().unwrap_or(self.mouse.pointer())
    }

    /// Takes one frame's input, then does what is due. `now` is in seconds.
    pub fn update(&mut self, game: &mut Runner, monitor: Monitor, now: f64, inputs: Vec<Input>) {
        // A phone's keyboard takes half of the screen, and must not hide the field that it is for.
        if std::mem::replace(&mut self.monitor, monitor).size != monitor.size {
            self.arrange(game.look());
            self.reveal_focus();
        }
        self.app.begin_frame(game, now);
        self.is_stale = false;
        self.second_stroke.begin_frame(now);
        // Repeats that piled up while the last one was worked on would go on after the key is let go.
        let mut may_repeat = !std::mem::take(&mut self.took_repeat);
        for input in inputs {
            if matches!(input, Input::Key { repeat: true, .. }) {
                if !std::mem::take(&mut may_repeat) {
                    continue;
                }
                self.took_repeat = true;
            }
            // An input meets the screen as the one before it left it, even within one frame.
            if !matches!(input, Input::Move(_)) {
                self.arrange(game.look());
            }
            self.handle(game, input);
            self.repeater.follow(self.pointer().holds, now);
        }
        let context = Context { app: &self.app, scene: &self.scene, game: game.look() };
        if let Some((intent, at)) = self.touch.wait(&context) {
            self.carry_out(game, intent, Some(at));
        }
        self.repeater.take_due(now).into_iter().for_each(|choice| self.app.choose(game, choice));
        self.app.tick(game);
        self.arrange(game.look());
    }

    /// When a frame is needed even if no input comes.
    pub fn next_change(&self) -> Option<f64> {
        let now = self.app.games().now();
        let times = [
            self.app.next_change(),
            self.touch.long_press_due(),
            self.repeater.due(),
            self.is_animated.then_some(now + FRAME),
            (self.took_repeat || self.is_stale || self.second_stroke.needs_frame()).then_some(now),
        ];
        times.into_iter().flatten().reduce(f64::min)
    }

    /// What the sketch draws this frame on.
    pub fn canvas(&self) -> Canvas {
        let plan = self.app.play().plan();
        let pointer = self.touch.place().or(self.pointer().at).and_then(|at| self.scene.to_pen(at));
        let frame =
            FrameInfo { now: self.app.games().now(), moved: self.app.games().moved(), pointer };
        self.scene.viewport.canvas().for_frame(plan.grid, plan.seed.number(), frame)
    }

    /// Takes in what the sketch's `draw` has said and asked, besides its marks.
    pub fn take_drawing(&mut self, game: Look, canvas: &Canvas) {
        self.is_animated = canvas.is_animated() && !self.app.hides_board();
        self.is_stale = game.status() != self.app.play().status();
        if self.app.follow_drawing(canvas) {
            self.arrange(game);
        }
    }

    /// The board as the sketch has drawn it, and the scene over that.
    pub fn paint(&self, game: Look, canvas: &Canvas) -> Vec<Quad> {
        let Shell { app, scene, .. } = self;
        let game = app.stepper().on_show(game);
        let mut quads = view::paint_board(app, game, scene, canvas);
        quads.extend(&scene.quads);
        quads
    }

    fn lay_out(&mut self, game: Look) {
        self.scene = view::scene(&self.app, game, &self.camera, self.pointer(), self.monitor);
    }

    /// Lays the screen out, and does what the app has asked for.
    fn arrange(&mut self, game: Look) {
        self.lay_out(game);
        for effect in self.app.take_effects() {
            let now = self.scene.viewport;
            match effect {
                Effect::Reveal(index) => self.camera.reveal(&now, index),
                Effect::Anchor(index) => self.camera.anchor(&now, index),
                Effect::Zoom(factor) => self.camera.zoom_by(&now, factor, now.view.center()),
                Effect::ResetZoom => self.camera.reset_zoom(),
                Effect::Camera(bits) => self.camera.set_bits(&now, bits),
            }
            self.lay_out(game);
        }
    }
}
