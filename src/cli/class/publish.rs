//! Writes everything that people read in an `--out` folder, from its records and decisions alone.

use std::collections::BTreeSet;

use anyhow::Result;

use super::given_gradebook::{UPLOAD_FOLDER, upload_path};
use super::notices;
use super::returns::{ReturnSettings, Returned};
use super::similar_pairs::SimilarPairs;
use super::upload::{self, Upload};
use crate::batch::{ClassMember, GradedClass, OutFolder, Roster};
use crate::model::Results;
use crate::report::{self, Course, Overview, Pages, Replay};

const JUNIT: &str = "junit.xml";

pub struct Published {
    pub results: Results,
    /// What the TA should know beyond the scores.
    pub notices: Vec<String>,
    pub upload: Option<Upload>,
    pub returned: Returned,
    /// What there is to look at among the programs that are alike.
    pub similar: Option<String>,
}

pub fn publish(folder: &OutFolder, class: &GradedClass) -> Result<Published> {
    let (roster, results) = (&class.roster, class.results());
    let (course, replay) = (course(roster), replay(roster));
    let pages = Pages::of(class.students.iter().map(ClassMember::id));
    for member in &class.students {
        let page = report::feedback(&course, &member.reports, &member.files(folder)?, &replay);
        folder.write(&pages.path(member.id()), page.as_bytes())?;
    }
    remove_pages_of_others(folder, &results)?;
    // A shard knows only some students, so its gradebook is filled when the shards are merged.
    let gradebook = roster.gradebook.as_ref().filter(|_| roster.shard.is_none());
    let settings = ReturnSettings::load(folder)?;
    let link = |student: &str| settings.link(roster, student);
    let upload = gradebook.map(|kept| upload::fill(folder, kept, class, &link)).transpose()?;
    let returned = Returned::write(folder, class, &settings, &replay)?;
    let similar = SimilarPairs::of(folder, class)?;
    let mut notices = notices::about_class(class);
    notices.extend(similar.notices());
    if upload.is_none() && folder.path(UPLOAD_FOLDER).read_dir().is_ok_and(|mut files| files.next().is_some())
    {
        notices.push(format!("{UPLOAD_FOLDER}/ is out of date. Grade with --gradebook to fill it again"));
    }

    let about_upload =
        upload.iter().flat_map(|upload| &upload.notices).map(|notice| format!("Gradebook: {notice}"));
    let all_notices: Vec<_> = notices.iter().cloned().chain(about_upload).collect();
    let section = similar.publish(folder, course.title)?;
    let overview = Overview {
        course: &course,
        notices: &all_notices,
        student_comments: &class.student_comments(),
        sections: section.as_slice(),
    };
    folder.write("index.html", report::index(&results, &overview).as_bytes())?;
    if roster.shard.is_none() {
        folder.write("summary.html", report::class_summary(&results, &course).as_bytes())?;
    }
    folder.write("grades.csv", report::grades_csv(&results).as_bytes())?;
    if roster.junit {
        folder.write(JUNIT, report::junit(&results, &replay).as_bytes())?;
    }
    folder.write(OutFolder::RESULTS, report::json(&results).as_bytes())?;
    notices.extend(notices::for_terminal(class));
    Ok(Published { results, notices, upload, returned, similar: similar.headline(folder) })
}

pub fn course(roster: &Roster) -> Course<'_> {
    Course { title: roster.heading(), parts: &roster.titles }
}

pub fn replay(roster: &Roster) -> Replay {
    Replay::for_student(roster.terms.seed, roster.custom_grader, roster.custom_settings)
}

/// Publishes a new roster in place of `earlier`, and removes the files that only that one had.
pub fn replace(folder: &OutFolder, class: &GradedClass, earlier: Option<&Roster>) -> Result<Published> {
    let stale = earlier.map(optional_files).unwrap_or_default();
    stale.difference(&optional_files(&class.roster)).try_for_each(|name| folder.remove(name))?;
    let published = publish(folder, class)?;
    class.roster.commit(folder)?;
    Ok(published)
}

fn optional_files(roster: &Roster) -> BTreeSet<String> {
    let upload =
        roster.gradebook.iter().filter(|_| roster.shard.is_none()).map(|kept| upload_path(&kept.file_name));
    upload.chain(roster.junit.then(|| JUNIT.to_owned())).collect()
}

/// Removes the pages of those who were in the last results and are not in these.
fn remove_pages_of_others(folder: &OutFolder, results: &Results) -> Result<()> {
    let paths = |students: BTreeSet<String>| {
        let pages = Pages::of(students.iter().map(String::as_str));
        students.iter().map(|student| pages.path(student)).collect::<BTreeSet<_>>()
    };
    let wanted = paths(results.submissions.iter().map(|report| report.student.clone()).collect());
    paths(folder.published_students()).difference(&wanted).try_for_each(|name| folder.remove(name))
}
