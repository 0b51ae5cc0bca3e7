//! The files that the marking writes. That they can be written is known before it starts.

use super::download::Download;
use super::options::Options;
use super::site::Site;
use super::student::Student;
use super::worksheet::Worksheet;
use super::{gallery, html, sheet};
use std::fs::{self, File};
use std::io::{self, Cursor, Write};
use std::path::Path;

const INDEX: &str = "gallery/index.html";

pub struct Outputs<'a> {
    options: &'a Options,
    names: Vec<&'static str>,
    worksheet: Option<Worksheet>,
}

impl Outputs<'_> {
    pub fn new<'a>(options: &'a Options, download: &Download) -> Result<Outputs<'a>, String> {
        let has = |site| download.submissions.iter().any(|it| it.owner.site == site);
        let worksheet = options.worksheet.as_deref().map(Worksheet::open).transpose()?;
        let mut owners = download.submissions.iter().map(|it| &it.owner);
        if worksheet.as_ref().is_some_and(|it| !owners.any(|owner| it.row_of(owner).is_ok())) {
            let advice = "Download both from the same Moodle assignment.";
            return Err(format!("The worksheet has none of these students. {advice}"));
        }
        let mut names = vec!["marks.csv", "report.html", "feedback.zip"];
        names.extend((has(Site::Canvas) || has(Site::AnonymousCanvas)).then_some("gradebook.csv"));
        names.extend(worksheet.is_some().then_some("filled-worksheet.csv"));
        names.extend(options.has_gallery.then_some(INDEX));
        for path in names.iter().map(|name| options.out.join(name)) {
            let advice = "If it is open in another program, close it.";
            try_writing(&path).map_err(|error| format!("{} {advice}", failed(&path, error)))?;
        }
        Ok(Outputs { options, names, worksheet })
    }

    /// `pages` is the folder that has those of the gallery.
    pub fn write(&self, students: &[Student], pages: &Path) -> Result<(), String> {
        let Options { out, steps, .. } = self.options;
        println!("\n{}", sheet::table(students, steps));
        for &name in &self.names {
            let (path, mut remarks) = (out.join(name), Vec::new());
            let bytes = match (name, &self.worksheet) {
                ("marks.csv", _) => sheet::marks(students, steps),
                ("report.html", _) => Ok(html::report(students, steps).into()),
                ("feedback.zip", _) => feedback(students, steps, &mut remarks),
                ("gradebook.csv", _) => sheet::gradebook(students, &mut remarks),
                (INDEX, _) | (_, None) => copy_pages(students, pages, &out.join("gallery"))
                    .map(|()| html::gallery(students).into()),
                (_, Some(worksheet)) => {
                    let totals =
                        students.iter().map(|it| (it, it.total() as f64 / steps.len() as f64));
                    worksheet.filled(totals, &mut remarks)
                }
            };
            let written = fs::create_dir_all(out).and_then(|()| fs::write(&path, bytes?));
            written.map_err(|error| failed(&path, error))?;
            println!("Wrote {}", path.display());
            remarks.iter().for_each(|remark| println!("  {}", sheet::printable(remark)));
        }
        Ok(())
    }
}

fn failed(path: &Path, error: io::Error) -> String {
    format!("Cannot write {}: {error}.", path.display())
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

fn feedback(
    students: &[Student],
    steps: &[&str],
    remarks: &mut Vec<String>,
) -> io::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let has_site = students.iter().any(|it| it.owner.site != Site::Other);
    for student in students {
        let Student { owner, name, .. } = student;
        let is_canvas = matches!(owner.site, Site::Canvas | Site::AnonymousCanvas);
        let is_shared = sheet::shares_its_id(student, students);
        // Under a name with an id in it, the page might reach another student.
        let path =
            if is_shared { name.replace('_', " ") + ".html" } else { owner.feedback.clone() };
        if is_shared || (is_canvas && owner.upload == 0) || (has_site && owner.site == Site::Other)
        {
            remarks.push(format!("The site cannot deliver the page for {name}: send it yourself."));
        }
        zip.start_file(path, zip::write::SimpleFileOptions::default())?;
        zip.write_all(html::feedback(student, steps).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn copy_pages(students: &[Student], from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    // An earlier run's page must not be published for a student who is no longer in the class.
    for entry in fs::read_dir(to)?.flatten() {
        if entry.file_name().to_string_lossy().ends_with(gallery::ENDING) {
            fs::remove_file(entry.path())?;
        }
    }
    let mut pages = students.iter().flat_map(|student| &student.pages);
    pages.try_for_each(|page| fs::copy(from.join(&page.file), to.join(&page.file)).map(drop))
}
