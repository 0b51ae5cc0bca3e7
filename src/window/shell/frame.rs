//! The steps of one frame, in the order in which they are called.

use super::state::Shell;
use crate::platform::Input;
use crate::sketch::runner::rewind_random_for_drawing;
use crate::sketch::{Canvas, FrameInfo, Look, Runner};
use crate::window::input::InputContext;
use crate::window::paint::Quad;
use crate::window::view::{self, WindowMetrics};

/// In seconds.
const ANIMATION_INTERVAL: f64 = 1.0 / 60.0;

impl Shell {
    /// Takes one frame's input, then does what is due. `now` is in seconds.
    pub fn update(
        &mut self,
        game: &mut Runner,
        metrics: WindowMetrics,
        now: f64,
        inputs: Vec<Input>,
    ) {
        let is_resized = self.metrics.size != metrics.size;
        self.metrics = metrics;
        if is_resized {
            // A phone's keyboard takes half of the screen, and must not hide the field it is for.
            self.refresh_scene(game.look());
            self.reveal_focus();
        }
        self.app.begin_frame(game, now);
        self.is_stale = false;
        self.double_press.begin_frame(now);

        let is_in_sight = !inputs.contains(&Input::Hidden);
        for input in self.without_piled_up_repeats(inputs) {
            // An input meets the screen as the one before it left it, even within one frame.
            if !matches!(input, Input::Move(_)) {
                self.refresh_scene(game.look());
            }
            self.handle(game, input);
            self.repeater.follow(self.pointer().holds, now);
        }

        let context = InputContext { app: &self.app, scene: &self.scene, game: game.look() };
        if let Some(long_press) = self.touch.wait(&context) {
            self.carry_out(game, long_press, self.touch.position());
        }
        for choice in self.repeater.take_due(now) {
            self.app.choose(game, choice);
        }
        self.app.tick(game);
        if is_in_sight {
            self.has_shown_pause = self.app.games().is_paused();
        }
        self.refresh_scene(game.look());
        rewind_random_for_drawing(self.app.play().plan().seed.number());
    }

    /// Repeats of a held key pile up while one is worked on, and would go on after the key is let
    /// go. So a frame takes at most one, and the frame after it takes none.
    fn without_piled_up_repeats(&mut self, inputs: Vec<Input>) -> Vec<Input> {
        let last_frame_took_one = self.took_key_repeat;
        self.took_key_repeat = false;
        let mut kept = Vec::new();
        for input in inputs {
            if matches!(input, Input::Key { repeat: true, .. }) {
                if last_frame_took_one || self.took_key_repeat {
                    continue;
                }
                self.took_key_repeat = true;
            }
            kept.push(input);
        }
        kept
    }

    /// What the sketch draws this frame on.
    pub fn canvas(&self) -> Canvas {
        let pointer_on_screen = self.touch.position().or(self.pointer().at);
        let frame = FrameInfo {
            now: self.app.games().now(),
            moved: self.app.games().moved_at(),
            pointer: pointer_on_screen.and_then(|at| self.scene.to_pen(at)),
        };
        let plan = self.app.play().plan();
        self.scene.viewport.canvas().for_frame(plan.grid, plan.seed.number(), frame)
    }

    /// Takes in what the sketch's `draw` has said and asked, besides its marks.
    pub fn take_drawing(&mut self, game: Look, canvas: &Canvas) {
        self.is_animated = canvas.is_animated() && !self.app.hides_board();
        self.is_stale = game.status() != self.app.play().status();
        if self.app.follow_drawing(canvas) {
            let board_before = self.scene.viewport.board();
            self.refresh_scene(game);
            // With other margins, the sketch may have drawn for the wrong buttons or mouse.
            let viewport = &self.scene.viewport;
            let in_view = viewport.canvas();
            let has_same_buttons =
                in_view.rows() == canvas.rows() && in_view.cols() == canvas.cols();
            self.is_stale |= viewport.board() != board_before || !has_same_buttons;
        }
    }

    /// The board as the sketch has drawn it, and the scene over that.
    pub fn paint(&self, game: Look, canvas: &Canvas) -> Vec<Quad> {
        let on_show = self.app.stepper().on_show(game);
        let mut quads = view::paint_board(&self.app, on_show, &self.scene, canvas);
        quads.extend(&self.scene.quads);
        quads
    }

    /// When a frame is needed even if no input comes.
    pub fn next_change(&self) -> Option<f64> {
        let now = self.app.games().now();
        let needs_one_now =
            self.took_key_repeat || self.is_stale || self.double_press.needs_frame();
        let times = [
            self.app.next_change(),
            self.touch.long_press_due(),
            self.repeater.due(),
            self.is_animated.then_some(now + ANIMATION_INTERVAL),
            needs_one_now.then_some(now),
        ];
        times.into_iter().flatten().reduce(f64::min)
    }
}
