//! Wording that the solution prints on some inputs and not on others.

use std::collections::BTreeSet;

use super::forms::{FormPart, LineForm};
use super::slots::{Slot, Solution};
use crate::kinds::output::compare::results::screen::words;

/// A line within a dialogue is a result if lines like it come in this share of the runs, or of the turns.
const REGULAR: f64 = 0.8;

/// The forms of a choice's outcomes.
pub struct LearntChoice {
    pub forms: Vec<usize>,
    pub is_optional: bool,
}

/// The choices, and the forms of remarks that are left unchecked. `plain` are the forms that hold no result.
pub fn choices(
    solution: &Solution<'_>,
    results: &[Slot],
    plain: &[usize],
    has_others: bool,
) -> (Vec<LearntChoice>, Vec<usize>) {
    let (forms, runs) = (solution.forms, solution.screens.len());
    let is_steady = |form: &LineForm<'_>| (0..runs).all(|run| form.count_in(run) == 1);
    let is_question = |form: &LineForm<'_>| {
        form.instances.iter().any(|own| own.line.precedes_read && own.line.turn == 0)
            || form
                .instances
                .iter()
                .all(|own| own.line.precedes_read && own.line.text.ends_with([':', '?', '>']))
    };
    let is_outcome = |form: &LineForm<'_>| {
        form.has_words() || form.wordings().any(|text| text.contains(['<', '>', '=']) && form.parts.len() > 1)
    };
    let varying = plain.iter().copied().filter(|at| is_outcome(&forms[*at]) && !is_question(&forms[*at]));
    let (within, last): (Vec<usize>, Vec<usize>) =
        varying.partition(|at| forms[*at].precedes_read() && !is_steady(&forms[*at]));
    let (mut repeated, mut once): (Vec<usize>, Vec<usize>) =
        last.into_iter().partition(|at| forms[*at].repeats());
    repeated.extend(once.extract_if(.., |at| lies_among(&forms[*at], &repeated, forms)).collect::<Vec<_>>());
    once.retain(|at| !is_steady(&forms[*at]));

    let mut groups: Vec<Vec<usize>> = Vec::new();
    let has_bare_list =
        results.iter().any(|slot| !forms[slot.forms[0]].has_words() && forms[slot.forms[0]].repeats());
    if differ(&repeated, forms, runs)
        || (repeated.len() == 1
            && has_bare_list
            && forms[repeated[0]].parts.len() == 1
            && lies_among_results(&forms[repeated[0]], results, forms))
    {
        groups.push(repeated);
    }
    let (decisions, remarks) = in_dialogue(solution, within, has_others);
    groups.extend((!decisions.is_empty()).then_some(decisions));
    groups.extend(joined(without_implied(exclusive(once, forms), forms, runs), forms));
    let mut choices: Vec<LearntChoice> =
        groups.into_iter().map(|forms| LearntChoice { forms, is_optional: false }).collect();
    for slot in results.iter().filter(|slot| slot.forms.len() > 1 && !is_plural(solution, slot)) {
        if choices.iter().all(|own| own.forms != slot.forms) {
            choices.push(LearntChoice { forms: slot.forms.clone(), is_optional: slot.is_looked_up });
        }
    }

    let mut labels: Vec<usize> =
        results.iter().filter(|slot| slot.forms.len() == 1).map(|slot| slot.forms[0]).collect();
    labels.dedup();
    labels.retain(|at| forms[*at].has_words() && !forms[*at].repeats());
    let holes =
        |at: &usize| forms[*at].parts.iter().filter(|part| !matches!(part, FormPart::Wording(_))).count();
    let is_one_sentence = |group: &Vec<usize>| {
        group.len() > 1
            && group
                .iter()
                .all(|at| holes(at) == holes(&group[0]) && share_word(&forms[*at], &forms[group[0]]))
    };
    choices.extend(
        exclusive(labels, forms)
            .into_iter()
            .filter(is_one_sentence)
            .map(|forms| LearntChoice { forms, is_optional: true }),
    );
    (choices, remarks)
}

/// Whether the forms are alternatives, and not labels that always come together.
fn differ(group: &[usize], forms: &[LineForm<'_>], runs: usize) -> bool {
    group.iter().any(|at| (0..runs).any(|run| forms[*at].count_in(run) != forms[group[0]].count_in(run)))
}

/// Whether one of its lines has lines of the group above and below it.
fn lies_among(form: &LineForm<'_>, group: &[usize], forms: &[LineForm<'_>]) -> bool {
    form.instances.iter().any(|own| {
        let others =
            || group.iter().flat_map(|at| &forms[*at].instances).filter(|other| other.id.0 == own.id.0);
        others().any(|other| other.id < own.id) && others().any(|other| other.id > own.id)
    })
}

fn lies_among_results(form: &LineForm<'_>, results: &[Slot], forms: &[LineForm<'_>]) -> bool {
    results.iter().any(|slot| lies_among(form, &slot.forms, forms))
}

fn share_word(one: &LineForm<'_>, other: &LineForm<'_>) -> bool {
    let own: BTreeSet<String> = one.wordings().flat_map(words).collect();
    other.wordings().flat_map(words).any(|word| own.contains(&word))
}

/// Of the lines that come between reads, those that answer each request, and those that only remark on some.
fn in_dialogue(solution: &Solution<'_>, within: Vec<usize>, has_others: bool) -> (Vec<usize>, Vec<usize>) {
    let (forms, screens) = (solution.forms, solution.screens);
    let turns = |group: &[usize]| -> BTreeSet<(usize, usize)> {
        group.iter().flat_map(|at| &forms[*at].instances).map(|own| (own.id.0, own.line.turn)).collect()
    };
    let all_turns: usize = screens.iter().map(|screen| screen.input.len().saturating_sub(1)).sum();
    let are_alternatives =
        |group: &[usize]| differ(group, forms, screens.len()) && group.iter().any(|at| forms[*at].repeats());
    if !within.is_empty()
        && (!has_others
            || (are_alternatives(&within) && turns(&within).len() as f64 >= REGULAR * all_turns as f64))
    {
        return (within, Vec::new());
    }
    for first in &within {
        let (alike, rest): (Vec<usize>, Vec<usize>) =
            within.iter().partition(|at| share_word(&forms[*first], &forms[**at]));
        let runs: BTreeSet<usize> = turns(&alike).into_iter().map(|(run, _)| run).collect();
        if are_alternatives(&alike) && runs.len() as f64 >= REGULAR * screens.len() as f64 {
            return (alike, rest);
        }
    }
    (Vec::new(), within)
}

/// Sorts forms into groups of which no run has two. Those at the same height on the screen go together first.
fn exclusive(mut once: Vec<usize>, forms: &[LineForm<'_>]) -> Vec<Vec<usize>> {
    let above = |at: usize, all: &[usize]| {
        let own = forms[at].instances[0].id;
        all.iter()
            .flat_map(|other| &forms[*other].instances)
            .filter(|other| other.id.0 == own.0 && other.id < own)
            .count()
    };
    let all = once.clone();
    once.sort_by_cached_key(|at| above(*at, &all));
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for at in once {
        match groups.iter_mut().find(|group| group.iter().all(|other| !forms[*other].meets(&forms[at]))) {
            Some(group) => group.push(at),
            None => groups.push(vec![at]),
        }
    }
    groups
}

/// Drops a lone line that an earlier choice decides, and a choice that only says an earlier one again.
fn without_implied(groups: Vec<Vec<usize>>, forms: &[LineForm<'_>], runs: usize) -> Vec<Vec<usize>> {
    let outcomes = |group: &[usize]| -> Vec<Option<usize>> {
        (0..runs).map(|run| group.iter().position(|at| forms[*at].count_in(run) > 0)).collect()
    };
    let decides = |one: &[usize], other: &[usize]| {
        let pairs: BTreeSet<_> = outcomes(one).into_iter().zip(outcomes(other)).collect();
        pairs.len() == outcomes(one).into_iter().collect::<BTreeSet<_>>().len()
    };
    let mut kept: Vec<Vec<usize>> = Vec::new();
    for group in groups {
        let is_partial = outcomes(&group).contains(&None);
        if !kept.iter().any(|own| decides(own, &group) && (is_partial || decides(&group, own))) {
            kept.push(group);
        }
    }
    kept
}

/// Joins choices that are told apart by the same words, such as `true` and `false`. Only their order parts them.
fn joined(groups: Vec<Vec<usize>>, forms: &[LineForm<'_>]) -> Vec<Vec<usize>> {
    let keys = |group: &[usize]| {
        let all: Vec<BTreeSet<String>> =
            group.iter().map(|at| forms[*at].wordings().flat_map(words).collect()).collect();
        all.iter()
            .flatten()
            .filter(|word| !all.iter().all(|own| own.contains(*word)))
            .cloned()
            .collect::<BTreeSet<_>>()
    };
    let mut kept: Vec<(BTreeSet<String>, Vec<usize>)> = Vec::new();
    for group in groups {
        let own = keys(&group);
        match kept.iter_mut().find(|(other, _)| !own.is_empty() && *other == own) {
            Some((_, all)) => all.extend(group),
            None => kept.push((own, group)),
        }
    }
    kept.into_iter().map(|(_, group)| group).collect()
}

/// Whether the forms differ only because a count is 1.
fn is_plural(solution: &Solution<'_>, slot: &Slot) -> bool {
    let is_singular = |at: &usize| {
        let form = &solution.forms[*at];
        (0..form.instances[0].series.len())
            .any(|series| form.instances.iter().all(|own| own.series[series][0].value == 1.0))
    };
    slot.forms.iter().filter(|at| !is_singular(at)).count() <= 1
}
