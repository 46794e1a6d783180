//! What the TA should know of a class beyond its scores.

use crate::batch::{Award, Decision, GradedClass, LoggedDecision, MISNAMED};
use crate::model::{Status, clip};

const LONGEST_COMMENT: usize = 300;

/// What the run noticed, then conflicts, and decisions that were made on other files or now match nothing.
pub fn about_class(class: &GradedClass) -> Vec<String> {
    let is_ours = |made: &&LoggedDecision| {
        class.roster.shard.zip(made.decision.student()).is_none_or(|(shard, student)| shard.holds(student))
    };
    let on_decisions = class.log.standing().filter(is_ours).filter_map(|made| about_decision(class, made));
    class.roster.notices.iter().cloned().chain(on_decisions).collect()
}

/// What students wrote, and the open reviews that no check shows, each on a line.
pub fn for_terminal(class: &GradedClass) -> Vec<String> {
    let written = class.student_comments().into_iter();
    let written = written.map(|(student, text)| format!("{student} wrote: {}", clip(text, LONGEST_COMMENT)));
    let open = class.students.iter().flat_map(|member| {
        let new = member.queries().filter(|query| !query.id.starts_with(MISNAMED));
        new.map(|query| format!("{}: {}", member.id(), query.message))
    });
    written.chain(open).collect()
}

fn about_decision(class: &GradedClass, made: &LoggedDecision) -> Option<String> {
    let Some(student) = made.decision.student() else { return class.log.explain_conflict(made) };
    let member = class.student(student);
    let Decision::Override { assignment, check, decision, out_of, .. } = &made.decision else {
        // An extension may be for someone who has yet to hand in.
        let is_unused = member.is_none() && !made.decision.needs_regrade();
        return is_unused
            .then(|| format!("{student} is not in this class, so this was not used: {}", made.decision));
    };
    let report =
        member.and_then(|member| member.reports.iter().find(|report| report.assignment == *assignment));
    let result = report.and_then(|report| report.checks.iter().find(|result| result.id == *check));
    let what = format!("the override of {check} for {student}");
    match (result.and_then(|result| Some((result, result.overridden.as_ref()?))), decision, out_of) {
        (None, ..) if report.is_some_and(|report| report.status == Status::Error) => None,
        (None, ..) => Some(format!("{what} matches nothing in this class, and was not used")),
        (Some((_, applied)), ..) if applied.stale => {
            Some(format!("{what} is stale: the files have changed since it was made"))
        }
        (Some((result, _)), Award::Points(points), None) if *points > result.max_points => Some(format!(
            "{what} gives {points} points, but the check is now worth only {}",
            result.max_points
        )),
        _ => None,
    }
}
