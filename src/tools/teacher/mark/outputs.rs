//! The files that the marking writes.

use super::options::Options;
use super::site::Site;
use super::student::Student;
use super::{gallery, html, sheet};
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

/// Finds out before the marking starts whether each file can be made and written.
pub fn rehearse(options: &Options, students: &[Student]) -> Result<(), String> {
    if let Some(worksheet) = &options.worksheet
        && students.iter().all(|student| worksheet.row_of(&student.owner).is_err())
    {
        let advice = "Download both from the same Moodle assignment.";
        return Err(format!("The worksheet has none of these students. {advice}"));
    }
    for (name, _) in files(options, students, &mut Vec::new()).map_err(failed(&options.out))? {
        let (path, advice) =
            (options.out.join(name), "If it is open in another program, close it.");
        try_writing(&path).map_err(|error| format!("{} {advice}", failed(&path)(error)))?;
    }
    Ok(())
}

/// `pages` is the folder that has those of the gallery.
pub fn write(options: &Options, students: &[Student], pages: &Path) -> Result<(), String> {
    let (out, mut remarks) = (&options.out, Vec::new());
    println!("\n{}", sheet::table(students, &options.assignment.checklist.names()));
    fs::create_dir_all(out).map_err(failed(out))?;
    if options.has_gallery {
        gallery::publish(students, pages, &out.join("gallery")).map_err(failed(out))?;
    }
    for (name, bytes) in files(options, students, &mut remarks).map_err(failed(out))? {
        fs::write(out.join(name), bytes).map_err(failed(&out.join(name)))?;
        println!("Wrote {}", out.join(name).display());
    }
    let advice = "It lost marks, and an earlier version was handed in too";
    for student in
        students.iter().filter(|it| it.has_rival && it.total() < options.assignment.steps().len())
    {
        remarks.push(format!("Look at {}. {advice}.", student.name));
    }
    remarks.iter().for_each(|remark| println!("{}", sheet::printable(remark)));
    Ok(())
}

fn files(
    Options { assignment, worksheet, has_gallery, .. }: &Options,
    students: &[Student],
    remarks: &mut Vec<String>,
) -> io::Result<Vec<(&'static str, Vec<u8>)>> {
    let steps = &assignment.checklist.names();
    let mut files = vec![
        ("marks.csv", sheet::marks(students, steps)?),
        ("report.html", html::report(students, steps)?),
        ("feedback.zip", feedback(students, remarks)?),
    ];
    if students.iter().any(|student| student.owner.is_from_canvas()) {
        files.push(("gradebook.csv", sheet::gradebook(students, remarks)?));
    }
    if let Some(worksheet) = worksheet {
        files.push(("filled-worksheet.csv", worksheet.filled(students, remarks)?));
    }
    if *has_gallery {
        files.push(("gallery/index.html", html::gallery(students)?));
    }
    Ok(files)
}

fn failed(path: &Path) -> impl Fn(io::Error) -> String {
    move |error| format!("Cannot write {}: {error}.", path.display())
}

/// Changes no file, and leaves none behind.
fn try_writing(path: &Path) -> io::Result<()> {
    let path = std::path::absolute(path)?;
    if path.exists() {
        return File::options().append(true).open(path).map(drop);
    }
    let folder = path.ancestors().find(|it| it.exists()).unwrap_or(&path);
    let probe = folder.join(format!(".marking-{}", std::process::id()));
    File::create(&probe).map(drop).and_then(|()| fs::remove_file(probe))
}

fn feedback(students: &[Student], remarks: &mut Vec<String>) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let has_site = students.iter().any(|it| it.owner.site != Site::Other);
    for student @ Student { owner, name, .. } in students {
        let is_shared = sheet::shares_its_id(student, students);
        let has_no_upload = owner.is_from_canvas() && owner.upload == 0;
        if is_shared || has_no_upload || (has_site && owner.site == Site::Other) {
            remarks.push(format!("The site cannot deliver the page for {name}: send it yourself."));
        }
        // Under a name with an id in it, the page might reach another student.
        let path = if is_shared { &(name.replace('_', " ") + ".html") } else { &owner.feedback };
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(&html::feedback(student)?)?;
    }
    Ok(zip.finish()?.into_inner())
}
