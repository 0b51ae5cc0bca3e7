//! feedback.zip: a file for each student, under the name by which their site delivers it.

use super::alert::{Concern, UploadAlert, shares_its_id};
use super::{annotated, html};
use crate::assignment::Assignment;
use crate::mark::download::site;
use crate::mark::results::{Site, Student, UploadKind};
use std::io::{self, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

struct Entry {
    path: String,
    bytes: Vec<u8>,
}

pub fn archive(
    students: &[Student],
    assignment: &Assignment,
    alerts: &mut Vec<UploadAlert>,
) -> io::Result<Vec<u8>> {
    let has_site = students.iter().any(|student| student.identity.owner.site != Site::Other);
    let mut entries = Vec::new();
    for student in students {
        let owner = &student.identity.owner;
        let page = |path: String| -> io::Result<Entry> {
            Ok(Entry { path, bytes: html::feedback(student, assignment)? })
        };
        let cannot_hold_feedback = owner.is_from_canvas() && owner.upload_kind == UploadKind::Other;
        if cannot_hold_feedback || shares_its_id(student, students) {
            alerts.push(UploadAlert::new(student, Concern::PageNotDelivered));
            // Under a name with an id in it, the page would reach the wrong student, or not open.
            entries.push(page(student.identity.submission.replace('_', " ") + ".html")?);
        } else if owner.is_from_canvas() {
            entries.push(for_canvas(student, assignment)?);
        } else {
            if has_site && owner.site == Site::Other {
                alerts.push(UploadAlert::new(student, Concern::PageNotDelivered));
            }
            entries.push(page(owner.feedback.clone())?);
        }
    }
    zipped(&entries)
}

/// Canvas gives the file the name of the student's own upload, so it is of the same kind.
fn for_canvas(student: &Student, assignment: &Assignment) -> io::Result<Entry> {
    let owner = &student.identity.owner;
    let sketch = annotated::sketch(student, assignment).into_bytes();
    if owner.upload_kind == UploadKind::Code {
        return Ok(Entry { path: site::canvas_feedback_name(owner, "main.rs"), bytes: sketch });
    }
    let page = html::feedback(student, assignment)?;
    let mut inside = vec![Entry { path: "feedback.html".into(), bytes: page }];
    if !student.sketch.is_empty() {
        inside.push(Entry { path: "main.rs".into(), bytes: sketch });
    }
    Ok(Entry { path: site::canvas_feedback_name(owner, "feedback.zip"), bytes: zipped(&inside)? })
}

fn zipped(entries: &[Entry]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for Entry { path, bytes } in entries {
        zip.start_file(path, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
