//! The window without the window: input goes in, and quads come out. Tests drive it as it is.

use super::app::{Action, App, Choice, Effect, FormAction, Hand, Press};
use super::camera::Camera;
use super::input::{Context, Intent, Mouse, Repeater, SecondStroke, Stroke, Touch, key_intent};
use super::paint::Quad;
use super::view::{self, Monitor, Pointer, Scene};
use crate::platform::{Finger, Input, Key, Output};
use crate::settings::Setting;
use crate::sketch::{Canvas, Frame, Look, Runner, SIDE, optional};
use macroquad::math::{Vec2, vec2};

const FRAME: f64 = 1.0 / 60.0;
/// How far apart, in logical pixels, the two halves of a double click and of a double tap may be.
const CLICK_REACH: f32 = 8.0;
const TAP_REACH: f32 = 24.0;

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
    outputs: Vec<Output>,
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
            outputs: Vec::new(),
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

    /// For the platform to carry out.
    pub fn take_outputs(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    /// Takes one frame's input, then does what is due. `now` is in seconds.
    pub fn update(&mut self, game: &mut Runner, monitor: Monitor, now: f64, inputs: Vec<Input>) {
        // A phone's keyboard takes half of the screen, and must not hide the field that it is for.
        if std::mem::replace(&mut self.monitor, monitor).size != monitor.size {
            self.arrange(game.look());
            self.reveal_focus();
        }
        self.app.set_time(now);
        self.app.follow_sketch(game);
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
        let (finger, context) = (
            self.touch.pointer(),
            Context { app: &self.app, scene: &self.scene, game: game.look() },
        );
        if let Some((intent, at)) = self.touch.wait(&context).zip(finger.and_then(|it| it.at)) {
            self.carry_out_at(game, intent, at);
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
        let frame = Frame { now: self.app.games().now(), moved: self.app.games().moved(), pointer };
        self.scene.viewport.canvas().for_frame(plan.grid, plan.seed.number(), frame)
    }

    /// Takes in what the sketch's `draw` has said and asked, besides its marks.
    pub fn take_drawing(&mut self, game: Look, canvas: &Canvas) {
        self.is_animated = canvas.is_animated() && !self.app.games().hides_board();
        // A screen reader hears the sketch's new words with the move that has brought them.
        if let Some(Output::Say(said)) =
            self.outputs.iter_mut().rfind(|it| matches!(it, Output::Say(_)))
            && canvas.status_text != self.app.status_text()
        {
            *said = format!("{said} {}", canvas.status_text);
        }
        self.is_stale = game.status() != self.app.play().status();
        if self.app.follow_drawing(canvas) {
            self.arrange(game);
        }
    }

    /// The board as the sketch has drawn it, and the scene over that.
    pub fn paint(&self, game: Look, canvas: &Canvas) -> Vec<Quad> {
        let Shell { app, scene, .. } = self;
        let game = app.stepper().on_show(game);
        let mut quads = view::paint_board(app, game, scene, canvas, self.pointer());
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
                Effect::Output(output) => {
                    self.outputs.push(output);
                    continue;
                }
                Effect::Reveal(index) => self.camera.reveal(&now, index),
                Effect::Anchor(index) => self.camera.anchor(&now, index),
                Effect::Zoom(factor) => self.camera.zoom_by(&now, factor, now.view.center()),
                Effect::ResetZoom => self.camera.reset_zoom(),
                Effect::Camera(bits) => self.camera.set_bits(&now, bits),
            }
            self.lay_out(game);
        }
    }

    fn handle(&mut self, game: &mut Runner, input: Input) {
        let is_aimed = matches!(
            input,
            Input::Down { .. }
                | Input::Touch(Finger::Down, ..)
                | Input::Key { .. }
                | Input::Activate(_)
                | Input::Press { .. }
        );
        if is_aimed && self.app.catch_up(game) {
            match input {
                Input::Down { at, .. } | Input::Touch(_, _, at) => {
                    self.second_stroke.expect(Stroke::At(at, TAP_REACH * self.monitor.scale), None);
                }
                Input::Key { key, .. } => self.second_stroke.expect(Stroke::Key(key), None),
                _ => {}
            }
            return self.let_go();
        }
        match input {
            Input::Move(_) | Input::Down { .. } | Input::Up(..) | Input::Touch(..) => {
                self.point(game, input)
            }
            Input::Wheel { by, at, ctrl: true } if !self.app.dialogs().is_open() => {
                let steps = (by.y / (60.0 * self.monitor.scale)).clamp(-1.0, 1.0);
                self.carry_out(game, Intent::Zoom(1.2_f32.powf(-steps), at, Vec2::ZERO));
            }
            Input::Wheel { by, .. } => self.scroll(by),
            Input::Key { key, shift, repeat } => self.key(game, key, shift, repeat),
            Input::Paste(text) => self.edit(None, |old| old.push_str(text.trim())),
            Input::PasteFailed(cause) => self.app.refuse_paste(cause),
            Input::Copied(was_copied) => self.app.note_copied(was_copied),
            Input::Activate(id) => self.activate(game, &id),
            Input::Focus(id) => self.choice(&id).into_iter().for_each(|choice| self.focus(choice)),
            Input::Field(id, text) => {
                if let Some(Choice::Form(FormAction::Field(field))) = self.choice(&id) {
                    self.edit(Some(field), |old| *old = text);
                }
            }
            Input::Press { row, col, flags } => {
                let flags = flags || self.app.is_in_flag_mode();
                let press = if flags { Press::FlagOrChord } else { Press::Open };
                let index = self.app.play().grid().find(row, col);
                if let Some(index) = index.filter(|_| !self.app.dialogs().is_open()) {
                    self.carry_out(game, Intent::Press(press, index));
                }
            }
            Input::System(system) => self.app.set_system(system),
            Input::Drop(name, file) => self.app.play_file(game, &name, file),
            Input::Leave => self.let_go(),
            // A teacher who turns to the code or to the slides comes back to the same step.
            Input::Hidden | Input::Unfocused if self.app.stepper().is_on() => self.let_go(),
            Input::Hidden | Input::Unfocused => {
                self.let_go();
                self.app.pause();
            }
        }
    }

    /// Forgets every press, since its release may never arrive.
    fn let_go(&mut self) {
        self.mouse = Mouse::default();
        self.touch = Touch::default();
    }

    /// Takes an input of the mouse or of a finger.
    fn point(&mut self, game: &mut Runner, input: Input) {
        let (at, hand, reach) = match input {
            Input::Touch(_, _, at) => (at, Hand::Finger, TAP_REACH),
            Input::Move(at) | Input::Down { at, .. } | Input::Up(_, at) => {
                (at, Hand::Mouse, CLICK_REACH)
            }
            _ => return,
        };
        let stroke = Stroke::At(at, reach * self.monitor.scale);
        let is_down = matches!(input, Input::Down { .. } | Input::Touch(Finger::Down, ..));
        // A hand that brushes the mouse must not take the cursor from a keyboard player, unless
        // pointing is what Neighbors is on for.
        if is_down || hand == Hand::Mouse && self.app.coach().shows_neighbors() {
            self.app.set_hand(hand);
        }
        let context = Context { app: &self.app, scene: &self.scene, game: game.look() };
        let intent = match input {
            _ if is_down && self.second_stroke.swallows(stroke, context.aim(at)) => None,
            Input::Down { button, ctrl, .. } => self.mouse.pressed(&context, button, at, ctrl),
            Input::Up(button, _) => self.mouse.released(&context, button, at),
            Input::Touch(finger, id, _) => self.touch.touched(&context, finger, id, at),
            _ => self.mouse.moved(&context, at),
        };
        match intent {
            Some(Intent::Choose(_)) if self.repeater.has_repeated() => return,
            Some(Intent::Choose(choice)) => self.second_stroke.expect(stroke, Some(choice)),
            Some(Intent::Press(..)) if self.app.games().is_paused() => {
                self.second_stroke.expect(stroke, None)
            }
            _ => {}
        }
        let round = self.app.play().plan().round;
        intent.into_iter().for_each(|intent| self.carry_out_at(game, intent, at));
        // The second half of a double click on the sketch's own Start is not for the new board.
        if self.app.play().plan().round > round {
            self.second_stroke.expect(stroke, None);
        }
    }

    fn carry_out_at(&mut self, game: &mut Runner, intent: Intent, at: Vec2) {
        match (intent, self.scene.to_pen(at)) {
            (Intent::Press(press, index), Some(at)) => self.app.press(game, press, index, at),
            _ => self.carry_out(game, intent),
        }
    }

    /// The sketch is asked first.
    fn key(&mut self, game: &mut Runner, key: Key, shift: bool, repeat: bool) {
        let letters = match key {
            Key::Char(typed) => vec![typed],
            Key::Foreign { typed, latin } => vec![typed, latin],
            _ if shift || self.app.stepper().has_keys() => Vec::new(),
            Key::Arrow(-1, _) => vec![optional::UP],
            Key::Arrow(1, _) => vec![optional::DOWN],
            Key::Arrow(_, -1) => vec![optional::LEFT],
            Key::Arrow(..) => vec![optional::RIGHT],
            Key::Enter => vec![optional::ENTER],
            _ => Vec::new(),
        };
        if letters.into_iter().any(|letter| self.app.send_key(game, letter)) {
            return;
        }
        let context = Context { app: &self.app, scene: &self.scene, game: game.look() };
        let Some(intent) = key_intent(&context, key, shift, repeat) else { return };
        let is_risky = matches!(intent, Intent::Press(..)) && self.app.play().is_under_way();
        if self.second_stroke.swallows(Stroke::Key(key), None) && is_risky {
            return;
        }
        if self.app.games().hides_board() {
            self.second_stroke.expect(Stroke::Key(key), None);
        }
        if let Intent::Press(_, index) | Intent::Point(index) = intent {
            self.app.set_hand(Hand::Keys);
            self.camera.reveal(&self.scene.viewport, index);
        }
        match intent {
            Intent::Choose(choice) => self.choose_aloud(game, choice),
            _ => self.carry_out(game, intent),
        }
    }

    /// For a player who may not see the form change.
    fn choose_aloud(&mut self, game: &mut Runner, choice: Choice) {
        self.app.choose(game, choice);
        let is_in_form = self.app.dialogs().form().is_some_and(|form| form.alert().is_none());
        if is_in_form && matches!(choice, Choice::Form(_)) {
            self.arrange(game.look());
            self.move_focus(0);
        }
    }

    fn carry_out(&mut self, game: &mut Runner, intent: Intent) {
        match intent {
            Intent::Choose(choice) => self.app.choose(game, choice),
            // A key or a screen reader clicks the middle of its button.
            Intent::Press(press, index) => {
                let (row, col) = self.app.play().grid().place(index);
                self.app.press(game, press, index, (vec2(col as f32, row as f32) + 0.5) * SIDE);
            }
            Intent::Point(index) => self.app.point_at(game.look(), index),
            Intent::Scroll(by) => self.scroll(by),
            Intent::Zoom(factor, at, by) => {
                self.camera.zoom_by(&self.scene.viewport, factor, at);
                self.lay_out(game.look());
                self.scroll(by);
            }
            Intent::MoveFocus(by) => self.move_focus(by),
            Intent::Type(typed) => self.edit(None, |text| text.push(typed)),
            Intent::Erase => self.edit(None, |text| _ = text.pop()),
        }
    }

    fn choice(&self, id: &str) -> Option<Choice> {
        self.scene.widgets.iter().find(|widget| widget.control.id == id).map(|widget| widget.choice)
    }

    /// A screen reader or the Tab key has chosen a control. After a hint, the next key is for the board.
    fn activate(&mut self, game: &mut Runner, id: &str) {
        let Some(choice) = self.choice(id) else { return };
        self.choose_aloud(game, choice);
        if choice == Action::Hint.into() {
            self.app.set_hand(Hand::Keys);
            self.outputs.push(Output::FocusBoard);
        }
    }

    /// Changes this field, or else the focused one. A page's own field speaks for itself.
    fn edit(&mut self, field: Option<Setting>, change: impl FnOnce(&mut String)) {
        let dialogs = self.app.dialogs_mut();
        let Some((edited, form)) = field.or(dialogs.focused_field()).zip(dialogs.form_mut()) else {
            return;
        };
        form.edit(edited, change);
        let text = format!("{}: {}", edited.title(), form.text(edited));
        if field.is_none() {
            self.app.say(text);
        }
    }

    /// Goes this many controls on, and says what it is.
    fn move_focus(&mut self, by: i32) {
        let stops: Vec<_> = self.scene.widgets.iter().filter(|widget| widget.is_stop()).collect();
        let now = stops.iter().position(|stop| Some(stop.choice) == self.app.dialogs().focus());
        let next =
            now.map_or(by.min(0), |now| now as i32 + by).checked_rem_euclid(stops.len() as i32);
        let Some(stop) = next.map(|next| stops[next as usize]) else { return };
        let (choice, text) = (stop.choice, stop.spoken());
        self.focus(choice);
        self.app.say(text);
    }

    fn focus(&mut self, choice: Choice) {
        self.app.dialogs_mut().set_focus(choice);
        self.reveal_focus();
    }

    /// Scrolls to the dialog's control that has the focus.
    fn reveal_focus(&mut self) {
        let focus = self.app.dialogs().focus();
        let widget = self.scene.widgets.iter().find(|widget| Some(widget.choice) == focus);
        if let Some((widget, dialog)) = widget.zip(self.scene.dialog.as_ref())
            && widget.choice != Action::Close.into()
        {
            let (rect, margin) = (widget.control.rect, 10.0 * self.scene.unit);
            let below = (rect.bottom() + margin - dialog.body.bottom()).max(0.0);
            self.scroll(vec2(0.0, below + (rect.y - margin - dialog.body.y).min(0.0)));
        }
    }

    /// Moves the dialog's page, or else the board.
    fn scroll(&mut self, by: Vec2) {
        match &self.scene.dialog {
            Some(dialog) => {
                self.app.dialogs_mut().scroll_to((dialog.scroll + by.y).clamp(0.0, dialog.hidden))
            }
            None => self.camera.pan(&self.scene.viewport, by),
        }
    }
}
