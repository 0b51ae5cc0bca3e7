//! What the shell holds, and how its scene is kept up to date.

use crate::sketch::Look;
use crate::window::app::{App, CameraRequest};
use crate::window::camera::Camera;
use crate::window::input::{DoublePressGuard, Mouse, Repeater, Touch};
use crate::window::view::{self, Pointer, Scene, WindowMetrics};

pub struct Shell {
    pub(super) app: App,
    pub(super) camera: Camera,
    pub(super) metrics: WindowMetrics,
    /// Laid out from the three fields above, and from the pointer.
    pub(super) scene: Scene,
    pub(super) mouse: Mouse,
    pub(super) touch: Touch,
    pub(super) double_press: DoublePressGuard,
    pub(super) repeater: Repeater,
    /// The latest frame took a repeat of a held key.
    pub(super) took_key_repeat: bool,
    /// The sketch's drawing depends on the time.
    pub(super) is_animated: bool,
    /// The sketch's `draw` has changed how the game stands or where the board is, which the screen
    /// does not show yet.
    pub(super) is_stale: bool,
    /// The game was paused in the latest frame that was in sight.
    pub(super) has_shown_pause: bool,
}

impl Shell {
    pub fn new(app: App, game: Look, metrics: WindowMetrics) -> Shell {
        let camera = Camera::default();
        Shell {
            scene: view::scene(&app, game, &camera, Pointer::default(), metrics),
            app,
            camera,
            metrics,
            mouse: Mouse::default(),
            touch: Touch::default(),
            double_press: DoublePressGuard::default(),
            repeater: Repeater::default(),
            took_key_repeat: false,
            is_animated: false,
            is_stale: false,
            has_shown_pause: false,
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

    /// A page that is being reloaded goes out of sight and pauses too, which does not count.
    pub fn has_shown_pause(&self) -> bool {
        self.has_shown_pause
    }

    pub fn camera_bits(&self) -> [u32; 3] {
        self.camera.bits(&self.scene.viewport)
    }

    /// A finger that is pressing something, or else the mouse.
    pub fn pointer(&self) -> Pointer {
        self.touch.pointer().unwrap_or(self.mouse.pointer())
    }

    pub(super) fn lay_out(&mut self, game: Look) {
        self.scene = view::scene(&self.app, game, &self.camera, self.pointer(), self.metrics);
    }

    /// Lays the screen out, and moves the camera as the app has asked.
    pub(super) fn refresh_scene(&mut self, game: Look) {
        self.lay_out(game);
        for request in self.app.take_camera_requests() {
            let viewport = &self.scene.viewport;
            match request {
                CameraRequest::Reveal(index) => self.camera.reveal(viewport, index),
                CameraRequest::Anchor(index) => self.camera.anchor(viewport, index),
                CameraRequest::Zoom(factor) => {
                    self.camera.zoom_by(viewport, factor, viewport.view.center())
                }
                CameraRequest::ResetZoom => self.camera.reset_zoom(),
                CameraRequest::Restore(bits) => self.camera.set_bits(viewport, bits),
            }
            self.lay_out(game);
        }
    }
}
