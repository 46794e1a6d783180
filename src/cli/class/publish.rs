//! Writes everything that people read in an `--out` folder, from its records and overrides alone.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use super::upload::{self, Upload};
use crate::batch::{GradingTerms, OutFolder, Overrides, Roster};
use crate::model::{RESULTS_FORMAT, Report, Results, SourceFile, Status};
use crate::report::{self, LookAlikes, Overview, Pages, Replay};

const JUNIT: &str = "junit.xml";

pub struct Published {
    pub results: Results,
    /// What the TA should know beyond the scores.
    pub notices: Vec<String>,
    pub upload: Option<Upload>,
}

pub fn publish(folder: &OutFolder, roster: &Roster, overrides: &Overrides) -> Result<Published> {
    let GradingTerms { seed, guards, .. } = roster.terms.clone();
    let replay = Replay::for_student(seed, roster.custom_grader, roster.custom_settings);
    let (submissions, look_alikes) = write_feedback(folder, roster, overrides, &replay)?;
    let results = Results { format: RESULTS_FORMAT, seed, guards, submissions };
    // A shard knows only some students, so its gradebook is filled when the shards are merged.
    let gradebook = roster.gradebook.as_ref().filter(|_| roster.shard.is_none());
    let upload = gradebook.map(|kept| upload::fill(folder, kept, roster, &results)).transpose()?;
    let mut notices = [roster.notices.clone(), override_notices(roster, overrides, &results)].concat();
    if upload.is_none()
        && folder.path(upload::FOLDER).read_dir().is_ok_and(|mut files| files.next().is_some())
    {
        notices.push(format!("{}/ is out of date. Grade with --gradebook to fill it again", upload::FOLDER));
    }

    let about_upload =
        upload.iter().flat_map(|upload| &upload.notices).map(|notice| format!("Gradebook: {notice}"));
    let all_notices: Vec<_> = notices.iter().cloned().chain(about_upload).collect();
    let overview = Overview {
        title: roster.title.as_ref().unwrap_or(&roster.grader),
        notices: &all_notices,
        look_alikes: &look_alikes,
    };
    folder.write("index.html", report::index(&results, &overview).as_bytes())?;
    folder.write("grades.csv", report::grades_csv(&results).as_bytes())?;
    if roster.junit {
        folder.write(JUNIT, report::junit(&results, &replay).as_bytes())?;
    }
    folder.write(OutFolder::RESULTS, report::json(&results).as_bytes())?;
    Ok(Published { results, notices, upload })
}

/// Writes each student's page, with only their source in memory. Gives the settled reports, and the
/// groups of students whose work is alike.
fn write_feedback(
    folder: &OutFolder,
    roster: &Roster,
    overrides: &Overrides,
    replay: &Replay,
) -> Result<(Vec<Report>, Vec<LookAlikes>)> {
    let pages = pages_of(roster);
    let (mut settled, mut alike) = (Vec::new(), BTreeMap::<(String, String), Vec<String>>::new());
    for entry in &roster.entries {
        let (mut reports, mut files) = (Vec::new(), Vec::<SourceFile>::new());
        for mut record in entry.load_records(folder)? {
            if let Some(likeness) = record.likeness {
                let group = (record.report.assignment.clone(), likeness);
                alike.entry(group).or_default().push(entry.student.clone());
            }
            record.files.retain(|file| !files.contains(file));
            files.append(&mut record.files);
            reports.push(roster.terms.final_report(entry, record.report, overrides));
        }
        folder.write(&pages.path(&entry.student), report::feedback(&reports, &files, replay).as_bytes())?;
        settled.append(&mut reports);
    }
    let groups = alike.into_iter().filter(|(_, students)| students.len() > 1);
    Ok((settled, groups.map(|((assignment, _), students)| LookAlikes { assignment, students }).collect()))
}

/// Publishes a new roster in place of `earlier`, and removes the files that only that one had.
pub fn replace(
    folder: &OutFolder,
    roster: &Roster,
    earlier: Option<&Roster>,
    overrides: &Overrides,
) -> Result<Published> {
    let stale = earlier.map(varying_files).unwrap_or_default();
    stale.difference(&varying_files(roster)).try_for_each(|name| folder.remove(name))?;
    let published = publish(folder, roster, overrides)?;
    roster.commit(folder)?;
    Ok(published)
}

fn varying_files(roster: &Roster) -> BTreeSet<String> {
    let pages = pages_of(roster);
    let pages = roster.entries.iter().map(|entry| pages.path(&entry.student));
    let upload =
        roster.gradebook.iter().filter(|_| roster.shard.is_none()).map(|kept| upload::place(&kept.file_name));
    pages.chain(upload).chain(roster.junit.then(|| JUNIT.to_owned())).collect()
}

fn pages_of(roster: &Roster) -> Pages {
    Pages::of(roster.entries.iter().map(|entry| entry.student.as_str()))
}

/// Decisions that were made on other files, or that now match nothing.
fn override_notices(roster: &Roster, overrides: &Overrides, results: &Results) -> Vec<String> {
    let standing = overrides.history().iter().filter(|made| {
        overrides
            .standing(&made.student, &made.assignment, &made.check)
            .is_some_and(|last| std::ptr::eq(last, *made))
            && roster.shard.is_none_or(|shard| shard.holds(&made.student))
    });
    let notices = standing.filter_map(|made| {
        let mut reports = results.submissions.iter();
        let report =
            reports.find(|report| report.student == made.student && report.assignment == made.assignment);
        let check = report.and_then(|report| report.checks.iter().find(|check| check.id == made.check));
        let what = format!("the override of {} for {}", made.check, made.student);
        match check.and_then(|check| check.overridden.as_ref()) {
            Some(applied) => {
                applied.stale.then(|| format!("{what} is stale: the files have changed since it was made"))
            }
            None if report.is_some_and(|report| report.status == Status::Error) => None,
            None => Some(format!("{what} matches nothing in this class, and was not used")),
        }
    });
    notices.collect()
}
