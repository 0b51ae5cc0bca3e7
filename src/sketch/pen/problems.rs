//! A call with a bad argument does nothing, and the first of a frame gets a sentence.

use super::state::{OpenShape, Pen, at_line};
use crate::font::missing_letter;
use crate::sketch::color::{Color, Ink};
use std::ops::RangeInclusive;
use std::panic::Location;

/// Ten times across the largest board.
pub(super) const MAX_NUMBER: f64 = 1_000_000.0;

impl Pen {
    /// A sentence about something that could not be drawn. Ask only once the frame is drawn.
    ///
    /// It decodes the pictures. That is left until now, so that the checks never wait for a photo.
    pub(in crate::sketch) fn problem(&self) -> Option<String> {
        if self.first_problem.is_some() {
            return self.first_problem.clone();
        }
        let open_shape = self.open_shape.as_ref().map(OpenShape::lacks_end);
        open_shape.or_else(|| self.bad_picture()).or_else(|| self.bad_letter())
    }

    fn bad_picture(&self) -> Option<String> {
        self.pictures.iter().find_map(|&(picture, caller)| {
            let fault = picture.bitmap().err()?;
            Some(at_line(caller, &format!("the picture assets/{} {fault}", picture.name())))
        })
    }

    fn bad_letter(&self) -> Option<String> {
        self.unusual_words.iter().find_map(|(range, caller)| {
            let letter = missing_letter(&self.words[range.clone()])?;
            Some(at_line(caller, &format!("text got {letter}")))
        })
    }

    /// `None` if one of the numbers is out of range.
    #[track_caller]
    pub(super) fn coordinates<const N: usize>(
        &mut self,
        method: &str,
        numbers: [f64; N],
    ) -> Option<[f32; N]> {
        if !self.accepts(method, &numbers, -MAX_NUMBER..=MAX_NUMBER) {
            return None;
        }
        Some(numbers.map(|number| number as f32))
    }

    /// Are all the numbers in this range?
    #[track_caller]
    pub(super) fn accepts(
        &mut self,
        method: &str,
        numbers: &[f64],
        range: RangeInclusive<f64>,
    ) -> bool {
        if numbers.iter().all(|number| range.contains(number)) {
            return true;
        }
        if self.first_problem.is_none() {
            self.first_problem = out_of_range(method, numbers, range);
        }
        false
    }

    /// An angle may be as large as it likes, since one that follows the clock grows for ever.
    #[track_caller]
    pub(super) fn accepts_angle(&mut self, method: &str, radians: f64) -> bool {
        if !radians.is_finite() {
            self.refuse(&format!("{method} got {radians:?}, but an angle is a finite number."));
        }
        radians.is_finite()
    }

    /// `None` if the color was made from a number that is not finite.
    #[track_caller]
    pub(super) fn ink(&mut self, method: &str, color: Color) -> Option<Ink> {
        if !color.is_finite {
            self.refuse(&format!("{method} got a color in which a number is NaN or infinite."));
        }
        self.has_own_ink |= matches!(color.ink, Ink::Own(_));
        color.is_finite.then_some(color.ink)
    }

    /// `mistake` is the end of a sentence.
    #[track_caller]
    pub(super) fn refuse(&mut self, mistake: &str) {
        let caller = Location::caller();
        self.first_problem.get_or_insert_with(|| at_line(caller, mistake));
    }
}

/// A sentence about the first number that is not in this range.
#[track_caller]
pub(in crate::sketch) fn out_of_range(
    method: &str,
    numbers: &[f64],
    range: RangeInclusive<f64>,
) -> Option<String> {
    let wrong = numbers.iter().find(|number| !range.contains(number))?;
    let rule = format!("it takes numbers from {} to {}", range.start(), range.end());
    Some(at_line(Location::caller(), &format!("{method} got {wrong:?}, but {rule}.")))
}
