//! The teacher's report, a student's feedback, and the gallery's index. All that a student wrote
//! goes through `escaped`.

use super::gallery::public_name;
use super::sheet::shown;
use super::student::{Excerpt, StepMark, Student};

const PAGE: &str = include_str!("../../../assets/classroom/marks.html");
const MAX_LINES: usize = 200;
const MAX_LINE_CHARS: usize = 300;

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A sentence, in which a pair of backticks marks code.
fn prose(text: &str) -> String {
    if text.matches('`').count() % 2 == 1 {
        return escaped(text);
    }
    each(text.split('`').enumerate(), |(index, part)| match index % 2 {
        0 => escaped(part),
        _ => format!("<code>{}</code>", escaped(part)),
    })
}

fn page(title: &str, body: &str) -> String {
    PAGE.replace("{{title}}", title).replace("{{body}}", body)
}

fn each<T>(items: impl IntoIterator<Item = T>, html: impl FnMut(T) -> String) -> String {
    items.into_iter().map(html).collect()
}

pub fn report(students: &[Student], steps: &[&str]) -> String {
    let heads = each(steps, |step| format!("<th scope=col>{}</th>", step.replace('_', "_<wbr>")));
    let rows = each(students.iter().enumerate(), |(id, student)| row(id, student, steps));
    let sums = each(0..steps.len(), |step| {
        format!("<td>{}</td>", students.iter().filter(|it| it.has_passed(step)).count())
    });
    let sections = each(students.iter().enumerate(), |(id, student)| {
        let links = links(student, &student.person, "gallery/") + "<a href=#top>Table</a>";
        section(id, student, steps, &links)
    });
    let full = students.iter().filter(|student| student.total() == steps.len()).count();
    let body = format!(
        "<p class=lead>Submissions: {}. With full marks: {full}. Click a mark to see its function.\
         </p>\n<div class=sheet><table><thead><tr><th scope=col>Name</th>{heads}<th scope=col>\
         Total</th></tr></thead>\n<tbody>{rows}</tbody><tfoot><tr><th scope=row>Right</th>{sums}\
         <td></td></tr></tfoot></table></div>\n{sections}",
        students.len()
    );
    page("Minesweeper marks", &body)
}

fn row(id: usize, student: &Student, steps: &[&str]) -> String {
    let cells = match student.marks.is_empty() {
        true => format!("<td colspan={} class=why>{}</td>", steps.len(), notes(student, " ")),
        false => each(0..steps.len(), |step| {
            let (class, mark) = if student.has_passed(step) { ("pass", 1) } else { ("fail", 0) };
            format!("<td><a class=\"mark {class}\" href=#s{id}-{step}>{mark}</a></td>")
        }),
    };
    let (name, tags) = (escaped(&student.person), tags(student));
    let has_note = !student.marks.is_empty() && !student.notes.is_empty();
    let note = if has_note { "<small class=tag>note</small>" } else { "" };
    let total = shown(student, student.total());
    let name = format!("<th scope=row><a href=#s{id}>{name}</a>{tags} {note}</th>");
    format!("<tr>{name}{cells}<td><b>{total}</b></td></tr>\n")
}

/// What tells two students of one name apart, and whether the work was late.
fn tags(Student { name, person, owner, .. }: &Student) -> String {
    let id = if owner.id.is_empty() && name != person { name } else { &owner.id };
    let tags = [id.as_str(), if owner.is_late { "late" } else { "" }];
    each(tags.iter().filter(|it| !it.is_empty()), |it| format!(" <small>{}</small>", escaped(it)))
}

/// It holds nothing of any other student.
pub fn feedback(student: &Student, steps: &[&str]) -> String {
    let lead = "Each function earns its own mark. A note changes no mark.";
    page(
        "Your Minesweeper",
        &format!("<p class=lead>{lead}</p>\n{}", section(0, student, steps, "")),
    )
}

fn notes(student: &Student, between: &str) -> String {
    student.notes.iter().map(|note| prose(note)).collect::<Vec<_>>().join(between)
}

fn section(id: usize, student: &Student, steps: &[&str], links: &str) -> String {
    let total = match student.marks.is_empty() {
        true => String::new(),
        false => format!("{} of {}", student.total(), steps.len()),
    };
    let notes = match student.notes.is_empty() {
        true => String::new(),
        false => format!("<p class=note>{}</p>", notes(student, "<br>")),
    };
    let marks = each(steps.iter().zip(&student.marks).enumerate(), |(step, (name, mark))| {
        let (open, class, sign) =
            if mark.failure.is_some() { (" open", "fail", 0) } else { ("", "pass", 1) };
        format!(
            "<details{open}><summary><span class=\"mark {class}\">{sign}</span> <code>{name}</code>\
             </summary><div class=step id=s{id}-{step}>{}</div></details>\n",
            evidence(mark)
        )
    });
    let helpers = each(&student.helpers, |(name, code)| {
        format!(
            "<details><summary><span class=\"mark own\">+</span> <code>{}</code> <small>added, and \
             not marked</small></summary><div class=step>{}</div></details>\n",
            escaped(name),
            listing(code)
        )
    });
    let (name, tags) = (escaped(&student.person), tags(student));
    format!(
        "<section id=s{id}><header><h2>{name}</h2>{tags}<b>{total}</b>{links}</header>{notes}\n\
         {marks}{helpers}</section>\n"
    )
}

fn evidence(mark: &StepMark) -> String {
    let failure = each(&mark.failure, |parts| {
        let part = |(label, text): &(&str, String)| {
            // A key gets a line for each letter.
            let text = &if *label == "Key" { text.replace("    ", "\n") } else { text.clone() };
            let is_picture = text.starts_with("   0") || ["Printed", "Key"].contains(label);
            match is_picture {
                true => format!("<dt>{label}</dt><dd class=picture>{}</dd>", escaped(text)),
                false => format!("<dt>{label}</dt><dd>{}</dd>", prose(text)),
            }
        };
        format!("<dl>{}</dl>", each(parts, part))
    });
    failure + &each(&mark.function, listing)
}

fn listing((first, text): &Excerpt) -> String {
    let indent = &text[..text.len() - text.trim_start().len()];
    let lines = each((*first..).zip(text.lines().take(MAX_LINES)), |(number, line)| {
        let line = line.strip_prefix(indent).unwrap_or(line);
        let cut = if line.chars().count() > MAX_LINE_CHARS { " …" } else { "" };
        let line = escaped(&format!("{line:.MAX_LINE_CHARS$}"));
        format!("<span data-line={number}>{line}{cut}</span>")
    });
    let cut = if text.lines().count() > MAX_LINES { "<span>…</span>" } else { "" };
    format!("<pre>{lines}{cut}</pre>")
}

/// A screen reader lists links by themselves, so each says whose game it is.
fn links(student: &Student, name: &str, folder: &str) -> String {
    each(&student.pages, |page| {
        let (class, words) = if page.is_extra { ("", "Extra version") } else { (" play", "Play") };
        let (label, file) = (escaped(&format!("{words}: {name}")), &page.file);
        format!(
            "<a class=\"button{class}\" href=\"{folder}{file}\" aria-label=\"{label}\">{words}</a>"
        )
    })
}

/// It is for publishing, so it holds only names.
pub fn gallery(students: &[Student]) -> String {
    let makers = students.iter().filter(|student| !student.pages.is_empty());
    let mut makers: Vec<_> =
        makers.map(|student| (public_name(&student.person), student)).collect();
    makers.sort_by_key(|(name, student)| (name.to_lowercase(), &student.pages[0].file));
    let cards = each(makers.iter().enumerate(), |(number, (name, student))| {
        let initial = name.chars().find(|it| it.is_alphanumeric()).unwrap_or('?');
        format!(
            "<li><span class=tile style=\"--hue: {}\" aria-hidden=true>{}</span><div><h2>{}</h2>{}\
             </div></li>\n",
            (215 + number * 137) % 360,
            initial.to_uppercase(),
            escaped(name),
            links(student, name, "")
        )
    });
    let lead = match makers.is_empty() {
        true => "No game could be built.",
        false => "Made by our class. Click to open a button, and right-click or hold to flag it.",
    };
    page("Our Minesweepers", &format!("<p class=lead>{lead}</p>\n<ul class=games>{cards}</ul>"))
}
