// Valid Rust in many styles, for the probes. `run_all` returns all that happened, in order, which must
// be the same with probes and without.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::fmt::{self, Debug, Display, Write};

thread_local!(static SEEN: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) });

fn see(what: impl Debug) {
    SEEN.with_borrow_mut(|seen| seen.push(format!("{what:?}")));
}

struct Loud(u8);

impl Drop for Loud {
    fn drop(&mut self) {
        see(("dropped", self.0));
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Up,
    Across(i32),
}

impl Display for Way {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "<")?;
        write!(out, "{self:?}>")
    }
}

trait Sized2 {
    const SIDE: usize = if true { 2 } else { 3 };
    fn area(&self) -> usize {
        Self::SIDE * Self::SIDE
    }
}

impl Sized2 for Way {}

const fn double(n: usize) -> usize {
    if n == 0 { 0 } else { 2 * n }
}

static TABLE: [u8; double(2)] = [const { if true { 1 } else { 2 } }; double(2)];

fn adder(by: i32) -> impl Fn(&i32) -> i32 {
    move |it| it + by
}

fn boxed(is_way: bool) -> Box<dyn Debug> {
    match is_way {
        true => Box::new(Way::Up),
        false => Box::new("no way"),
    }
}

fn coerced(text: &String, list: &mut Vec<i32>) -> (usize, &'static [i32]) {
    fn inner(text: &String) -> &str { text }
    list.push(1);
    return(inner(text).len(), &[1, 2]);
}

fn maybe(text: &str) -> Option<i32> {
    let Some((left, right)) = text.split_once('+') else { return None };
    let sum = left.parse::<i32>().ok()? + right.parse::<i32>().ok()?;
    Some(sum)
}

fn never() -> ! {
    loop {
        panic!("never called");
    }
}

fn drops() -> u8 {
    let _first = Loud(1);
    let _ = Loud(2);
    let kept = &Loud(3);
    if Loud(4).0 == 4 && kept.0 == 3 {
        see("then");
    }
    if let Loud(6) = Loud(5) {} else if Loud(7).0 == 7 { see("else") }
    match Loud(8).0 {
        n if Loud(9).0 < n => never(),
        _ => see("arm"),
    }
    let mut turns = 0;
    while Loud(10).0 > 9 + turns { turns += 1 }
    for _ in [Loud(11), Loud(12)].iter().take(1) { see("turn") }
    Loud(13).0
}

fn inference() {
    let mut list = Vec::new();
    let parsed = "7".parse().unwrap();
    let (late, empty);
    let mut map = HashMap::new();
    let same = |it| it;
    late = same(parsed);
    empty = Default::default();
    list.push(late);
    *map.entry("key").or_insert(0_u64) += 1;
    let _: (&Vec<u16>, &String) = (&list, &empty);
    let pointer: fn(i32) -> i32 = |n| n + 1;
    see((list, map, pointer(1), [0; { 1 + 1 }], TABLE));
}

fn moves() {
    struct Pair { left: String, right: String }
    let mut pair = Pair { left: "l".into(), right: "r".into() };
    drop(pair.left);
    pair.right.push('!');
    pair.right = pair.right + "?";
    let mut list = vec![3, 1, 2];
    let first = &mut list[0];
    *first += 1;
    list.sort();
    list[1] = list.pop().unwrap() + list.len();
    let mut total = 0;
    list.iter().for_each(|it| total += it);
    let mut bump = || { total += 1; };
    bump();
    let (mut a, mut b) = (1, 2);
    (a, b) = (b, a);
    let mut rest = list.into_iter();
    rest.next();
    rest.for_each(see);
    let mut text = String::new();
    write!(text, "{a}{b}{total}").unwrap();
    let mut slot = Some(1);
    if let Some(ref mut inside) = slot { *inside += 1 }
    let whole @ [ref head, ..] = [1, 2];
    see((slot, text, pair.right, whole, head, format!("{named}", named = a)));
}

fn loops() -> i32 {
    let mut queue = VecDeque::from([Way::Up, Way::Across(2)]);
    'outer: while let Some(way) = queue.pop_front() && way.area() == 4 {
        for step in(0..).map(|it| it * 2) {
            match way {
                Way::Up => continue 'outer,
                Way::Across(far) | Way::Across(far @ 9) if step >= far => break,
                Way::Across(_) => if step == 0 { queue.push_back(Way::Up) }
            }
        }
        see(way.to_string());
    }
    #[cfg(any())]
    let missing = nothing();
    #[allow(unused_labels)]
    let found = 'block: { if queue.is_empty() { break 'block 5 } 6 };
    let größe = loop { break found + 1 };
    unsafe { std::hint::assert_unchecked(größe > 0) };
    let r#type = if größe > 5 { Some(1) } else { None };
    match r#type { None => 0, Some(n) => n + inner::halve(größe) }
}

mod inner {
    pub fn halve(n: i32) -> i32 {
        #![allow(unused)]
        if n < 2 { 0 } else { 1 + halve(n - 2) }
    }
}

async fn later(n: i32) -> i32 {
    let add = async |m: i32| n + m;
    for _ in 0..2 {}
    async { add(1).await }.await
}

fn run_all() -> Vec<String> {
    see((adder(1)(&2), boxed(true), boxed(false), coerced(&"ab".into(), &mut vec![])));
    see([maybe("1+2"), maybe("1"), maybe("1+x")]);
    see(drops());
    inference();
    moves();
    see(loops());
    see(std::pin::pin!(later(1)).poll(&mut std::task::Context::from_waker(std::task::Waker::noop())));
    SEEN.take()
}
