//! The sketch's `mouse_pressed`, as the step view lists it.

use crate::sketch::{Code, Function, without_comment};

pub(crate) struct Listing {
    pub function: Function,
    /// Each function that only one line of the listing can lead to, and that line. The record tells
    /// which function runs, and not who has called it.
    ways: Vec<(Function, u32)>,
}

fn names_any(line: &str, names: &[&str]) -> bool {
    let mut words = without_comment(line).split(|c: char| !c.is_alphanumeric() && c != '_');
    words.any(|word| names.contains(&word))
}

impl Listing {
    pub fn new(code: &Code) -> Option<Listing> {
        let functions = code.functions();
        let function = functions.iter().find(|it| it.name == "mouse_pressed")?.clone();
        let way = |target: &Function| {
            // Any function that names one of these may call it.
            let mut names = vec![target.name];
            while let Some(caller) = functions.iter().find(|it| {
                it.name != function.name
                    && !names.contains(&it.name)
                    && it.lines.iter().any(|line| names_any(line, &names))
            }) {
                names.push(caller.name);
            }
            let body = (function.first..).zip(&function.lines).skip(1);
            let mut lines = body.filter(|(_, line)| names_any(line, &names));
            let (only, _) = lines.next().filter(|_| lines.next().is_none())?;
            Some((target.clone(), only))
        };
        Some(Listing { ways: functions.iter().filter_map(way).collect(), function })
    }

    /// The line of the listing that is at work while this line of the sketch runs, if that is certain.
    pub fn line_behind(&self, number: u32) -> Option<u32> {
        if self.function.holds(number) { Some(number) } else { self.way_to(number) }
    }

    /// The line that makes the recursive call, if only one can.
    pub fn recursion(&self) -> Option<u32> {
        self.way_to(self.function.first)
    }

    fn way_to(&self, number: u32) -> Option<u32> {
        self.ways.iter().find(|(function, _)| function.holds(number)).map(|way| way.1)
    }
}
