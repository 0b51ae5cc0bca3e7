//! What all the layers of the board share.

use super::tints::Tints;
use crate::sketch::{Canvas, Look, Tile};
use crate::solver::Hint;
use crate::window::app::App;
use crate::window::camera::Viewport;
use crate::window::paint::{Painter, inset};
use crate::window::theme::{Rgb, Theme};
use crate::window::view::scene::{Hold, Scene};

pub struct BoardView<'a> {
    pub app: &'a App,
    /// At the step on show.
    pub game: Look<'a>,
    pub scene: &'a Scene,
    pub viewport: &'a Viewport,
    pub canvas: &'a Canvas,
    pub theme: &'static Theme,
    pub painter: Painter,
    /// The buttons that the pointer holds down: one, or a chord's number and its covered neighbors.
    pub held: Vec<usize>,
    pub tints: Tints<'a>,
}

impl<'a> BoardView<'a> {
    pub fn new(app: &'a App, game: Look<'a>, scene: &'a Scene, canvas: &'a Canvas) -> Self {
        BoardView {
            app,
            game,
            scene,
            viewport: &scene.viewport,
            canvas,
            theme: app.board_theme(),
            painter: Painter::new(scene.stage),
            held: held_buttons(app, game, scene),
            tints: Tints::new(app),
        }
    }

    /// The hint that was asked for, or after a loss the safe move that was missed.
    pub fn hint(&self) -> Option<&'a Hint> {
        if let Some(hint) = self.app.coach().hint() {
            return Some(hint);
        }
        if self.app.stepper().is_behind() {
            return None;
        }
        self.app.games().ending()?.missed()
    }

    /// Is this a covered button that is held down, and so drawn flat?
    pub fn is_pushed_in(&self, index: usize) -> bool {
        self.held.contains(&index) && self.game.tile(index) == Tile::Covered
    }

    /// A thin frame inside a button's edge.
    pub fn frame(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        self.painter.frame(rect, (rect.w * 0.06).max(2.0), color);
    }

    /// A frame with a pale line inside it, which shows on a button of any color.
    pub fn ring(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        let width = (rect.w * self.theme.ring).round().max(2.0);
        self.painter.frame(rect, width, self.theme.open);
        self.painter.frame(inset(rect, -(width / 2.0).floor()), width, color);
    }
}

fn held_buttons(app: &App, game: Look, scene: &Scene) -> Vec<usize> {
    if app.play().is_over() || app.stepper().is_behind() {
        return Vec::new();
    }
    let Some(at) = scene.pointer.at else { return Vec::new() };
    let Some(index) = scene.viewport.button_at(at) else { return Vec::new() };
    match (scene.pointer.holds, game.tile(index)) {
        (Some(Hold::Chord), _) | (Some(Hold::Button), Tile::Open(1..)) => {
            let mut held = game.neighbors(index);
            held.retain(|&neighbor| game.tile(neighbor) == Tile::Covered);
            held.push(index);
            held
        }
        (Some(Hold::Button), Tile::Covered) => vec![index],
        _ => Vec::new(),
    }
}

/// The index of each button in view, row by row, and its tile at the step on show.
pub fn tiles_in_view(app: &App, game: Look, canvas: &Canvas) -> Vec<(usize, Tile)> {
    let grid = app.play().grid();
    let mut indices = Vec::new();
    for row in canvas.rows() {
        indices.extend(canvas.cols().map(|col| grid.index(row as usize, col as usize)));
    }
    let tiles = game.tiles_in(canvas.rows(), canvas.cols());
    let mut in_view: Vec<(usize, Tile)> = indices.into_iter().zip(tiles).collect();
    if let Some(playback) = app.stepper().playback() {
        for (index, tile) in &mut in_view {
            *tile = playback.unrecorded_tile(*index).unwrap_or(*tile);
        }
    }
    in_view
}
