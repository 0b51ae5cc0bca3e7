//! Paints the board as the sketch drew it, and the overlays on it.

mod board_view;
mod calls;
mod hints;
mod marks;
mod rulers;

use super::scene::Scene;
use super::tiles::{corner, paint_tile};
use super::ui::{Hold, Pointer};
use crate::sketch::{Canvas, Look, Mark, Tile};
use crate::solver::Chance;
use crate::window::app::words;
use crate::window::app::{App, Hand};
use crate::window::camera::Axis;
use crate::window::paint::{Align, Icon, Painter, Quad, grid_line, inset, text_width};
use crate::window::theme::Rgb;
use board_view::BoardView;
use macroquad::math::{Rect, vec2};
use marks::Surface;

pub fn paint_board(
    app: &App,
    game: Look,
    scene: &Scene,
    canvas: &Canvas,
    pointer: Pointer,
) -> Vec<Quad> {
    if app.games().hides_board() {
        return Vec::new();
    }
    let (theme, viewport, unit) = (app.theme(), &scene.viewport, scene.unit);
    let mut board =
        BoardView { app, game, theme, viewport, painter: Painter::new(scene.stage), unit };
    board.surroundings(scene.stage, canvas);
    rulers::paint(&mut board, scene, canvas);
    board.painter.clip = scene.drawn();
    let pressed = board.pressed(pointer);
    board.buttons(canvas, &pressed);
    if pressed.len() > 1 {
        pressed.iter().for_each(|&index| board.frame(index, theme.accent));
    }
    board.over_the_board(canvas);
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
    canvas
        .rows()
        .flat_map(row)
        .zip(game.tiles_in(canvas.rows(), canvas.cols()))
        .map(shown)
        .collect()
}

impl BoardView<'_> {
    /// The sketch's background, the board's border, and the scroll bars.
    fn surroundings(&mut self, stage: Rect, canvas: &Canvas) {
        let (theme, viewport, painter) = (self.theme, self.viewport, &mut self.painter);
        for mark in &canvas.board_pen.marks {
            if let &Mark::Background(ink) = mark {
                let (color, alpha) = theme.color(ink);
                painter.veil(stage, color, alpha);
            }
        }
        let line = grid_line(viewport.tile);
        // Buttons that have been moved, as hexagons are, fill no rectangle.
        if !canvas.button_pen.marks.iter().any(|mark| matches!(mark, Mark::Translate(_))) {
            painter.frame(inset(viewport.visible(), -line), line, theme.dark_edge);
        }
        for (_, thumb) in
            [Axis::Across, Axis::Down].iter().filter_map(|&it| viewport.scroll_bar(it))
        {
            painter.rounded(inset(thumb, 2.0 * self.unit), 3.0 * self.unit, theme.quiet_text);
        }
    }

    /// The covered buttons that look pushed in. A chord's come with their number.
    fn pressed(&self, pointer: Pointer) -> Vec<usize> {
        let app = self.app;
        let index = pointer.at.and_then(|at| self.viewport.button_at(at));
        let takes_presses = !app.play().is_over() && !app.stepper().is_behind();
        let Some(index) = index.filter(|_| takes_presses) else { return Vec::new() };
        let is_covered = |index: &usize| self.game.tile(*index) == Tile::Covered;
        match (pointer.holds, self.game.tile(index)) {
            (Some(Hold::Chord), _) | (Some(Hold::Button), Tile::Open(1..)) => {
                self.game.neighbors(index).into_iter().filter(is_covered).chain([index]).collect()
            }
            (Some(Hold::Button), Tile::Covered) => vec![index],
            _ => Vec::new(),
        }
    }

    /// The color that `OPEN` has on this button.
    fn floor(&self, index: usize) -> Rgb {
        hints::floor(self, index).or_else(|| calls::floor(self, index)).unwrap_or(self.theme.open)
    }

    fn buttons(&mut self, canvas: &Canvas, pressed: &[usize]) {
        let (app, theme, grid) = (self.app, self.theme, self.app.play().grid());
        let (board, side) = (self.viewport.board(), self.viewport.tile);
        let mut surface = Surface::new(theme, board, &canvas.button_pen);
        for mark in &canvas.button_pen.marks {
            if let &Mark::Button(row, col) = mark {
                let index = grid.find(row, col);
                surface.rect =
                    Rect::new(board.x + col as f32 * side, board.y + row as f32 * side, side, side);
                surface.floor = index.map_or(theme.open, |index| self.floor(index));
                surface.is_pressed = index.is_some_and(|index| {
                    pressed.contains(&index) && self.game.tile(index) == Tile::Covered
                });
            }
            surface.paint(&mut self.painter, mark);
        }
        let playback = app.stepper().playback();
        let has_overlay = app.coach().aid().is_some() || app.play().has_questions();
        if !canvas.has_tiles && !has_overlay && playback.is_none() {
            return;
        }
        for (index, tile) in tiles_in_view(app, self.game, canvas) {
            let rect = self.viewport.rect(index);
            if canvas.has_tiles || playback.is_some_and(|it| it.stand_in(index).is_some()) {
                let is_pressed = tile == Tile::Covered && pressed.contains(&index);
                let floor = self.floor(index);
                paint_tile(
                    &mut self.painter,
                    rect,
                    if is_pressed { Tile::Open(0) } else { tile },
                    floor,
                    theme,
                );
            }
            if matches!(tile, Tile::Covered | Tile::Flag) {
                self.overlay(index, rect, tile);
            }
        }
    }

    /// What the board's pen drew.
    fn over_the_board(&mut self, canvas: &Canvas) {
        let mut surface = Surface::new(self.theme, self.viewport.rect(0), &canvas.board_pen);
        let marks = canvas.board_pen.marks.iter().filter(|it| !matches!(it, Mark::Background(_)));
        marks.for_each(|mark| surface.paint(&mut self.painter, mark));
    }

    /// The peek, the odds or a question mark, on a covered button.
    fn overlay(&mut self, index: usize, rect: Rect, tile: Tile) {
        let (app, ink, painter) = (self.app, self.theme.text, &mut self.painter);
        // Beside a flag there is room only in the corner.
        let is_flag = tile == Tile::Flag;
        let place = if is_flag { corner(rect, 0.5) } else { inset(rect, (rect.w * 0.16).round()) };
        let sign = if place.w >= 30.0 * self.unit { "%" } else { "" };
        match app.coach().chance(index).filter(|_| !app.stepper().is_behind()) {
            _ if app.coach().peeks() && self.game.has_mine(index) => {
                painter.icon(Icon::Mine, place, ink)
            }
            // A check mark would look like praise for a flag that is wrong.
            Some(Chance::Safe) if is_flag => painter.icon(Icon::Cross, rect, ink),
            Some(Chance::Safe) => painter.icon(Icon::Check, place, ink),
            Some(Chance::Mine) if !is_flag => {
                let size = rect.w * if sign.is_empty() { 0.4 } else { 0.28 };
                painter.text(&format!("100{sign}"), rect.center(), size, Align::Center, ink);
            }
            Some(Chance::Maybe(chance)) => {
                let percent = format!("{}{sign}", words::percent(chance));
                let size = place.w * if sign.is_empty() { 0.66 } else { 0.48 };
                let at = place.center() - if is_flag { rect.w * 0.06 } else { 0.0 };
                if is_flag {
                    let room = vec2(text_width(&percent, size) + size * 0.2, size);
                    let plate = Rect::new(at.x - room.x / 2.0, at.y - room.y / 2.0, room.x, room.y);
                    painter.fill(plate, app.theme().open);
                }
                painter.text(&percent, at, size, Align::Center, ink);
            }
            _ if !is_flag && app.play().has_question(index) => {
                painter.text("?", rect.center(), rect.w * 0.7, Align::Center, ink);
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
            self.painter.text(
                &format!("{number}"),
                badge.center(),
                badge.w * 0.9,
                Align::Center,
                theme.on_accent,
            );
        }
        self.ring(index, theme.text);
    }
}
