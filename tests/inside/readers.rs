//! What holds of each reader, whatever its input. `tests/fuzz` runs the same checks for longer.

use crate::grid::Grid;
use crate::saves::{Document, Profile, StoredItems, Tries, Unfinished};
use crate::settings::{self, BoardFile, Command, Contents, Layout, Plan, Seed, Settings, WinRule};
use crate::shared::source;
use crate::solver::{self, Chance, Position};
use crate::terminal::request::{TextRequest, read_request};

/// A name, inputs to start from, and the check.
pub type Reader = (&'static str, &'static [&'static [u8]], fn(&[u8]));

pub const READERS: [Reader; 9] = [
    (
        "flags",
        &[
            b"--level expert --no-guess --seed=a --win clear",
            b"--rows 2 --cols 3 --layout B --step",
        ],
        flags,
    ),
    (
        "link",
        &[b"?rows=9&cols=9&mines=10&seed=m%C3%BC+x&start=3,4", b"rows=2&cols=4&layout=BA"],
        link,
    ),
    (
        "board",
        &[
            b"Title\r\n*,.,x\r\n-,,M\r\n",
            b"\xff\xfe*\0.\0\n\0.\0.\0",
            &[4, 3, 0, 2, 0, 0, 3, 2],
            b"# start 0,1\n2x2x1\n  0 1\n0 * 1 // a\n1 1 1\n",
        ],
        board,
    ),
    (
        "position",
        &[b"3.1..\n.2..\n....\n", b"1# a\n0;1;\n0;1;F\n", b"12 2\n1H\nHH\nplaying flags=0\n"],
        position,
    ),
    (
        "saved",
        &[
            include_bytes!("../data/saved-1.txt"),
            include_bytes!("../data/records-2.txt"),
            include_bytes!("../data/games-2.txt"),
            include_bytes!("../data/games-3.txt"),
            include_bytes!("../data/games-4.txt"),
            include_bytes!("../data/tries-4.txt"),
        ],
        saved,
    ),
    ("items", &[b"minesweeper saved data 3\nitem best=12\nitem a+b=%C3%BC%0A\nend\n"], items),
    ("move", &[b"open 3 4", b"chord 0,8", b"hint", b"\xff\xfen\0e\0w\0"], text_move),
    (
        "shared",
        &[b"level=expert&seed=m%C3%BC+x&start=3,4&id=7", b"rows=2&cols=4&layout=BA&win=clear&code"],
        shared,
    ),
    (
        "source",
        &[
            b"fn a<'b>(c: [u8; 2]) { /* { /* } */ */ let d = ('{', '\\'', \"\\\"}\"); } // \xc3\xa9\n",
            b"impl A {\n    fn b() { r#\"}\"#; '\\u{e9}'; \"open\n    fn c() {}\n}",
        ],
        rust_source,
    ),
];

fn defaults() -> Plan {
    Plan::from_constants(&Settings::new(20, 20, 50, WinRule::Both), Seed::random(1))
}

/// An error is one short line that a terminal would not obey.
fn check_error(sentence: &str) {
    assert!((10..600).contains(&sentence.len()) && !sentence.contains(char::is_control));
}

/// A plan can be played, and its link leads back to it.
fn check_plan(plan: &Plan) {
    assert!(plan.mines < plan.grid.area() && plan.grid.rows.max(plan.grid.cols) <= 1000);
    assert!(plan.start.is_none_or(|start| start < plan.grid.area()));
    let query = settings::query(plan);
    assert_eq!(settings::query(&settings::read_link(&query, &defaults()).unwrap()), query);
}

fn flags(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    // These two would open whatever file the input names.
    if text.contains("--board") || text.contains("--odds") {
        return;
    }
    match settings::read_flags(text.split(' ').map(Into::into).collect(), &defaults()) {
        Ok(Command::Window(plan) | Command::Text(plan) | Command::Generate(plan, _)) => {
            check_plan(&plan)
        }
        Ok(_) => {}
        Err(sentence) => check_error(&sentence),
    }
}

fn link(bytes: &[u8]) {
    match settings::read_link(&String::from_utf8_lossy(bytes), &defaults()) {
        Ok(plan) => check_plan(&plan),
        Err(sentence) => check_error(&sentence),
    }
}

/// What Share writes for a link's game leads back to it: as a command, and as the page's address.
fn shared(bytes: &[u8]) {
    let link = String::from_utf8_lossy(bytes);
    let Ok(plan) = settings::read_link(&link, &defaults()) else { return };
    if let Some(command) = settings::command_line(&plan) {
        // As a shell splits it: every second part is between quotes.
        let parts = command.split('"').zip([false, true].into_iter().cycle());
        let words = parts.flat_map(|(part, is_quoted)| part.split(move |c| c == ' ' && !is_quoted));
        let words = words.filter(|word| !word.is_empty()).map(Into::into).collect();
        let Ok(Command::Window(again)) = settings::read_flags(words, &defaults()) else {
            panic!("{command} opens no window");
        };
        assert_eq!(settings::query(&again), settings::query(&plan));
    }
    let short = settings::short_query(&plan, &defaults());
    let again = settings::read_link(&settings::with_host_keys(&short, &link), &defaults()).unwrap();
    assert!(again.is_like(&plan) && again.layout == plan.layout);
    assert!(plan.layout.is_some() || again.seed == plan.seed);
}

fn board(bytes: &[u8]) {
    let read = settings::read_board(&Contents::new(bytes)).inspect_err(|why| check_error(why));
    let Ok(BoardFile { layout, start }) = read else { return };
    assert_eq!(Layout::from_code(layout.grid, &layout.code()).as_ref(), Ok(&layout));
    check_plan(&Plan { start, ..defaults().with_layout(layout) });
}

/// The first byte gives the mine count.
fn position(bytes: &[u8]) {
    let Some((count, bytes)) = bytes.split_first() else { return };
    let read = settings::read_position(&Contents::new(bytes)).inspect_err(|why| check_error(why));
    let Ok((grid, numbers)) = read else { return };
    let mines = usize::from(count % 48).min(grid.area());
    let Ok(odds) = solver::odds(&Position { grid, mines, numbers }) else { return };
    let chance = |chance: &Chance| match *chance {
        Chance::Maybe(chance) => chance,
        certain => f64::from(certain == Chance::Mine),
    };
    let total: f64 = odds.chances.iter().map(chance).sum();
    assert!(!odds.exact || (total - mines as f64).abs() < 1e-6);
}

fn reads_back<D: Document>(bytes: &[u8]) -> D {
    let (document, _) = D::read(&Contents::new(bytes).text);
    let (again, fault) =
        D::read(&format!("minesweeper saved data {}\n{document}end\n", D::VERSION));
    assert_eq!((again.to_string(), fault), (document.to_string(), None));
    document
}

/// Records in versions 1 and 2, and games in versions 1 to 4.
fn saved(bytes: &[u8]) {
    reads_back::<Profile>(bytes);
    reads_back::<Tries>(bytes);
    reads_back::<Unfinished>(bytes).games().for_each(|game| check_plan(&game.history.plan));
}

fn items(bytes: &[u8]) {
    reads_back::<StoredItems>(bytes);
}

/// Every byte and line keeps its place, and a block lies between braces.
fn rust_source(bytes: &[u8]) {
    let code = String::from_utf8_lossy(bytes);
    let masked = source::mask(&code);
    let bare = source::without_comments(&code);
    assert!(masked.is_ascii());
    for copy in [&masked, &bare] {
        assert!(copy.bytes().map(|byte| byte == b'\n').eq(code.bytes().map(|byte| byte == b'\n')));
    }
    for function in source::functions(&code).iter().filter(|function| function.is_whole) {
        let body = function.body();
        assert!(code[..body.start].ends_with('{') && code[body.end..].starts_with('}'));
    }
    source::CallGraph::new(&code).leading_to_recursion();
}

fn text_move(bytes: &[u8]) {
    match read_request(bytes, Grid { rows: 5, cols: 9 }) {
        Ok(Some(TextRequest::Move(new))) => assert!(new.index().unwrap() < 45),
        Ok(_) => {}
        Err(sentence) => check_error(&sentence),
    }
}

#[test]
fn damaged_input_is_read_or_refused() {
    use rand::RngExt;
    let mut rng = super::seeded(0);
    for (_, samples, check) in READERS {
        for _ in 0..3000 {
            let mut bytes = samples[rng.random_range(0..samples.len())].to_vec();
            for _ in 0..rng.random_range(0..4) {
                let [at, from] = [(); 2].map(|()| rng.random_range(0..bytes.len()));
                match rng.random_range(0..3) {
                    0 => bytes[at] = rng.random(),
                    1 => bytes.insert(at, bytes[from]),
                    _ => drop(bytes.remove(at)),
                }
            }
            check(&bytes);
        }
    }
}
