//! Paints the board as the sketch drew it, and the overlays on it.

mod calls;
mod hints;
mod marks;
mod rulers;

use super::scene::{Hold, Scene};
use super::tiles::{corner, paint_tile};
use crate::play::Ending;
use crate::sketch::{Canvas, Look, Mark, Tile};
use crate::solver::{Chance, Hint};
use crate::window::app::{App, Hand, words};
use crate::window::camera::{Axis, Viewport};
use crate::window::paint::{Align, Icon, Painter, Quad, around, grid_line, inset, text_width};
use crate::window::theme::{Rgb, Theme};
use macroquad::math::Rect;

/// What all that paint on the board share.
struct BoardView<'a> {
    app: &'a App,
    /// At the step on show.
    game: Look<'a>,
    scene: &'a Scene,
    viewport: &'a Viewport,
    canvas: &'a Canvas,
    theme: &'static Theme,
    painter: Painter,
    /// The covered buttons that are held down. A chord's come with their number.
    pressed: Vec<usize>,
    /// The buttons on which `OPEN` has a color of its own. The first entry for each counts.
    floors: Vec<(usize, Rgb)>,
}

pub fn paint_board(app: &App, game: Look, scene: &Scene, canvas: &Canvas) -> Vec<Quad> {
    if app.hides_board() {
        return Vec::new();
    }
    let (theme, viewport, painter) = (app.theme(), &scene.viewport, Painter::new(scene.stage));
    let floors = [hints::floors(app), calls::floors(app)].concat();
    let pressed = pressed(app, game, scene);
    let mut board =
        BoardView { app, game, scene, viewport, canvas, theme, painter, pressed, floors };
    board.surroundings();
    rulers::paint(&mut board);
    board.painter.clip = scene.drawn();
    marks::paint(&mut board, &canvas.button_pen);
    board.tiles();
    if board.pressed.len() > 1 {
        board.pressed.clone().into_iter().for_each(|index| board.frame(index, theme.accent));
    }
    marks::paint(&mut board, &canvas.board_pen);
    board.painter.clip = viewport.view;
    calls::paint(&mut board);
    hints::paint(&mut board);
    if let Some(index) = scene.pointed.filter(|_| app.coach().shows_neighbors()) {
        board.neighbors(index);
    }
    if app.hand() == Hand::Keys && !app.stepper().has_keys() {
        board.ring(app.cursor(), theme.cursor);
    }
    board.painter.quads
}

/// The index of each button in view, and what it is at the step on show.
pub fn tiles_in_view(app: &App, game: Look, canvas: &Canvas) -> Vec<(usize, Tile)> {
    let (grid, playback) = (app.play().grid(), app.stepper().playback());
    let row = |row: i32| canvas.cols().map(move |col| grid.index(row as usize, col as usize));
    let shown = |(index, tile)| (index, playback.and_then(|it| it.stand_in(index)).unwrap_or(tile));
    let tiles = game.tiles_in(canvas.rows(), canvas.cols());
    canvas.rows().flat_map(row).zip(tiles).map(shown).collect()
}

fn pressed(app: &App, game: Look, scene: &Scene) -> Vec<usize> {
    let index = scene.pointer.at.and_then(|at| scene.viewport.button_at(at));
    let takes_presses = !app.play().is_over() && !app.stepper().is_behind();
    let Some(index) = index.filter(|_| takes_presses) else { return Vec::new() };
    let is_covered = |index: &usize| game.tile(*index) == Tile::Covered;
    match (scene.pointer.holds, game.tile(index)) {
        (Some(Hold::Chord), _) | (Some(Hold::Button), Tile::Open(1..)) => {
            game.neighbors(index).into_iter().filter(is_covered).chain([index]).collect()
        }
        (Some(Hold::Button), Tile::Covered) => vec![index],
        _ => Vec::new(),
    }
}

impl<'a> BoardView<'a> {
    /// The one that was asked for, or after a loss the one that was missed.
    fn hint(&self) -> Option<&'a Hint> {
        let missed = self.app.games().ending().and_then(Ending::missed);
        self.app.coach().hint().or(missed.filter(|_| !self.app.stepper().is_behind()))
    }

    /// A frame with a pale line inside it, which shows on any button.
    fn ring(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        let width = (rect.w * self.theme.ring).round().max(2.0);
        self.painter.frame(rect, width, self.theme.open);
        self.painter.frame(inset(rect, -(width / 2.0).floor()), width, color);
    }

    fn frame(&mut self, index: usize, color: Rgb) {
        let rect = self.viewport.rect(index);
        self.painter.frame(rect, (rect.w * 0.06).max(2.0), color);
    }

    /// The sketch's background, the board's border, and the scroll bars.
    fn surroundings(&mut self) {
        let BoardView { theme, scene, viewport, canvas, painter, .. } = self;
        for mark in &canvas.board_pen.marks {
            if let &Mark::Background(ink) = mark {
                painter.fill(scene.stage, theme.color(ink));
            }
        }
        let line = grid_line(viewport.tile);
        // Buttons that have been moved, as hexagons are, fill no rectangle.
        if !canvas.button_pen.marks.iter().any(|mark| matches!(mark, Mark::Translate(_))) {
            painter.frame(inset(viewport.visible(), -line), line, theme.dark_edge);
        }
        let bars = [Axis::Across, Axis::Down].map(|axis| viewport.scroll_bar(axis));
        for (_, thumb) in bars.into_iter().flatten() {
            painter.rounded(inset(thumb, 2.0 * scene.unit), 3.0 * scene.unit, theme.quiet_text);
        }
    }

    fn is_pushed_in(&self, index: usize) -> bool {
        self.pressed.contains(&index) && self.game.tile(index) == Tile::Covered
    }

    /// The color that `OPEN` has on this button.
    fn floor(&self, index: usize) -> Rgb {
        let own = self.floors.iter().find(|it| it.0 == index).map(|it| it.1);
        own.or_else(|| calls::fade(self, index)).unwrap_or(self.theme.open)
    }

    /// The stand-ins for buttons that the record does not reach, and the overlays.
    fn tiles(&mut self) {
        let BoardView { app, game, theme, viewport, canvas, .. } = *self;
        let playback = app.stepper().playback();
        let has_overlay = app.coach().aid().is_some() || app.play().has_questions();
        if !has_overlay && playback.is_none() {
            return;
        }
        for (index, tile) in tiles_in_view(app, game, canvas) {
            let rect = viewport.rect(index);
            if playback.is_some_and(|it| it.stand_in(index).is_some()) {
                let shown = if self.is_pushed_in(index) { Tile::Open(0) } else { tile };
                let floor = self.floor(index);
                paint_tile(&mut self.painter, rect, shown, floor, theme);
            }
            if matches!(tile, Tile::Covered | Tile::Flag) {
                self.overlay(index, rect, tile);
            }
        }
    }

    /// The peek, the odds or a question mark, on a covered button.
    fn overlay(&mut self, index: usize, rect: Rect, tile: Tile) {
        let (app, ink, painter) = (self.app, self.theme.text, &mut self.painter);
        // Beside a flag there is room only in the corner.
        let is_flag = tile == Tile::Flag;
        let place = if is_flag { corner(rect, 0.5) } else { inset(rect, (rect.w * 0.16).round()) };
        let sign = if place.w >= 30.0 * self.scene.unit { "%" } else { "" };
        match app.coach().chance(index).filter(|_| !app.stepper().is_behind()) {
            _ if app.coach().peeks() && self.game.has_mine(index) => {
                painter.icon(Icon::Mine, place, ink)
            }
            // A check mark would look like praise for a flag that is wrong.
            Some(Chance::Safe) if is_flag => painter.icon(Icon::Cross, rect, ink),
            Some(Chance::Safe) => painter.icon(Icon::Check, place, ink),
            Some(Chance::Mine) if !is_flag => {
                let size = rect.w * if sign.is_empty() { 0.4 } else { 0.28 };
                painter.centered(&format!("100{sign}"), rect, size, ink);
            }
            Some(Chance::Maybe(chance)) => {
                let percent = format!("{}{sign}", words::percent(chance));
                let size = place.w * if sign.is_empty() { 0.66 } else { 0.48 };
                let at = place.center() - if is_flag { rect.w * 0.06 } else { 0.0 };
                if is_flag {
                    let plate = around(at, text_width(&percent, size) + size * 0.2, size);
                    painter.fill(plate, self.theme.open);
                }
                painter.text(&percent, at, size, Align::Center, ink);
            }
            _ if !is_flag && app.play().has_question(index) => {
                painter.centered("?", rect, rect.w * 0.7, ink);
            }
            _ => {}
        }
    }

    /// Numbers the sketch's neighbors of a button, in its order.
    fn neighbors(&mut self, index: usize) {
        let theme = self.theme;
        for (number, neighbor) in (1..).zip(self.game.neighbors(index)) {
            self.frame(neighbor, theme.accent);
            let rect = self.viewport.rect(neighbor);
            let badge = Rect { x: rect.x, ..corner(rect, 0.38) };
            self.painter.fill(badge, theme.accent);
            self.painter.centered(&format!("{number}"), badge, badge.w * 0.9, theme.on_accent);
        }
        self.ring(index, theme.text);
    }
}
