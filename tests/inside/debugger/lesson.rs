//! Puts each question in assets/docs/teaching.md to the step view, and compares the answers.

use crate::settings::Lesson;
use crate::tests::link;
use crate::tests::support::test_window::Desk;

const PAGE: &str = include_str!("../../../assets/docs/teaching.md");

/// The first "(row, col)" in the text.
fn place(text: &str) -> (usize, usize) {
    let (row, col) = text.split(['(', ')']).nth(1).unwrap().split_once(", ").unwrap();
    (row.parse().unwrap(), col.parse().unwrap())
}

/// `moves` are such as "Flag (1, 1); open (0, 0)".
fn answer(query: &str, moves: &str, question: &str) -> String {
    let mut desk = Desk::new(link(query));
    for step in moves.to_lowercase().split("; ") {
        let (row, col) = place(step);
        if step.starts_with("flag") {
            desk.right_click(row, col)
        } else {
            desk.click(row, col)
        };
    }
    // The stack at each step, from the first caller up, and the calls in the order of their returns.
    let (mut stacks, mut returns, mut skipped) = (Vec::<Vec<usize>>::new(), Vec::new(), Vec::new());
    while desk.app().stepper().is_behind() {
        let playback = desk.keys("→").app().stepper().playback().unwrap();
        let mut stack: Vec<usize> = playback.stack().map(|call| call.index).collect();
        stack.reverse();
        if playback.is_returning() {
            returns.extend(stack.last().copied());
            skipped = playback.skipped(playback.stack().next().unwrap());
        } else if !stack.is_empty() {
            stacks.push(stack);
        }
    }
    let (grid, mines, (row, col)) = (desk.play().grid(), desk.mines(), place(moves));
    let playback = desk.app().stepper().playback().unwrap();
    let list = |all: &[usize]| {
        all.iter().map(|&it| format!("{:?}", grid.place(it))).collect::<Vec<_>>().join(" ")
    };
    match question {
        "How many neighbors has it?" => {
            desk.look().neighbors(grid.index(row, col)).len().to_string()
        }
        "What does `count_mines` return?" => {
            desk.picture().split('/').nth(row).unwrap()[col..=col].into()
        }
        "What are the first four calls?" => {
            list(&Vec::from_iter(stacks[..4].iter().map(|it| it[it.len() - 1])))
        }
        "Which call is the first to return?" => list(&returns[..1]),
        "Which neighbors does the first call skip?" => list(&skipped),
        "How many calls are made?" => playback.counts().calls.to_string(),
        "How deep does the stack get?" => playback.counts().deepest.to_string(),
        "How many buttons open?" => playback.counts().opened.to_string(),
        "Which safe buttons stay covered?" => list(&Vec::from_iter(
            (0..grid.area()).filter(|&it| !mines[it] && playback.rank(it).is_none()),
        )),
        _ if question.starts_with("What is on the stack when (") => {
            let (row, col) = place(question);
            list(stacks.iter().find(|stack| stack.ends_with(&[grid.index(row, col)])).unwrap())
        }
        _ => panic!("This test cannot answer {question:?}"),
    }
}

#[test]
fn the_boards_and_the_answers_on_the_page_are_right() {
    let sections =
        Vec::from_iter(PAGE.split("\n### ").filter(|section| section.contains("| Do | Predict |")));
    let mut checked = 0;
    for section in &sections {
        let query = section.split_once("index.html?").unwrap().1.split(')').next().unwrap();
        if let Some((_, picture)) = section.split_once("```text") {
            let drawn = crate::tests::board(picture.split_once("```").unwrap().0);
            assert_eq!(drawn.layout, link(query).layout, "The picture of {query}");
        }
        let table = section.lines().skip_while(|line| !line.contains("| Predict |")).skip(2);
        for line in table.take_while(|line| line.starts_with('|')) {
            let cells: Vec<&str> = line.split('|').map(str::trim).collect();
            assert_eq!(answer(query, cells[1], cells[2]), cells[3], "{query}: {line}");
            checked += 1;
        }
    }
    let questions = PAGE.split("| Step to |").next().unwrap().matches("? |").count();
    assert_eq!((checked, sections.len()), (questions, Lesson::ALL.len()));
}

/// The table of the part about the code. It needs probes, so tests/inside/truth runs it.
pub fn check_lines(open: impl Fn(&str) -> Desk) {
    use crate::tests::truth::shipped::{line, stack, values};
    let section = PAGE.split("\n### ").find(|it| it.contains("| Step to |")).unwrap();
    let mut desk = open(section.split_once("index.html?").unwrap().1.split(')').next().unwrap());
    desk.click(0, 0);
    let table = section.lines().skip_while(|line| !line.contains("| Step to |")).skip(2);
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split(" | ").collect();
        let code = |cell: usize| cells[cell].split('`').nth(1).unwrap();
        let call = format!("mouse_pressed{:?}", place(cells[0].rsplit('`').next().unwrap()));
        while !(line(&desk).contains(code(0)) && stack(&desk)[0].starts_with(&call)) {
            assert!(desk.keys("→").app().stepper().is_behind(), "{row}");
        }
        let is_right = match cells[1] {
            "Which line runs next?" => line(desk.keys("→")).contains(code(2)),
            "Which neighbors will `count_mines` look at?" => {
                values(desk.keys(";→→")).contains(code(2))
            }
            "The next line makes `mines_nearby` 1. What will it then be in (0, 3)?" => {
                let rows = stack(desk.keys("→"));
                let is_kept = rows[1].contains(&format!("mines_nearby={}", cells[2]));
                rows[0].contains("mines_nearby=1") && rows[1].contains("(0, 3)") && is_kept
            }
            question => panic!("This test cannot answer {question:?}"),
        };
        assert!(is_right, "{row}\n{}\n{}", line(&desk), values(&desk));
    }
}

#[test]
fn the_manual_lists_each_key_once() {
    let page = include_str!("../../../assets/docs/playing.md");
    for action in crate::window::app::Action::with_keys() {
        let mut cells = page
            .lines()
            .filter(|line| line.starts_with("| `"))
            .flat_map(|line| line.split(" | ").next());
        let key = format!("`{}`", action.key());
        assert_eq!(cells.by_ref().filter(|cell| cell.contains(&key)).count(), 1, "{action:?}");
    }
}
