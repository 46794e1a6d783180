//! Telling a solution's results from its wording, by what changes from run to run and what stands in its source.

mod choices;
mod forms;
mod marks;
mod naming;
mod shapes;
mod slots;
mod titles;

use std::collections::BTreeSet;

use self::forms::LineForm;
use self::marks::LineId;
use self::slots::{Slot, Solution};
use super::literals::Literals;
use crate::kinds::output::compare::results::screen::{RunScreen, has_word};
use crate::kinds::output::compare::results::template::{RESULT, Template};
use crate::manifest::schema::{Compare, Lines, ResultKind};

/// A result, as its check is to be written.
pub struct Learnt {
    pub name: String,
    pub title: String,
    pub compare: Compare,
    /// What it is, in plain words.
    pub about: &'static str,
    /// Lines of the solution's that show it.
    pub examples: Vec<String>,
}

#[derive(Default)]
pub struct LearntResults {
    pub results: Vec<Learnt>,
    /// Lines that come only on some inputs, and are still taken for wording.
    pub remarks: Vec<String>,
}

pub fn learn(screens: &[RunScreen], literals: &Literals) -> LearntResults {
    let mut lines: Vec<LineId> = Vec::new();
    for (run, screen) in screens.iter().enumerate() {
        let printed =
            screen.lines.iter().enumerate().filter(|(_, line)| !line.is_prompt && !line.text.is_empty());
        lines.extend(printed.map(|(at, _)| (run, at)));
    }
    let figure = shapes::figure(screens);
    lines.retain(|id| figure.as_ref().is_none_or(|figure| !figure.lines.contains(id)));
    let has_figure = figure.as_ref().is_some_and(|figure| figure.is_sure);
    let mut learnt = from_lines(screens, &lines, literals, has_figure, false);
    if let Some(figure) = figure.filter(|_| has_figure || learnt.results.is_empty()) {
        let compare =
            Compare { result: Some(ResultKind::Shape), symbols: Some(figure.symbols), ..Compare::default() };
        let about = "a shape, whose spaces count";
        let (name, title) = ("shape".to_owned(), "draws the right shape".to_owned());
        learnt.results.insert(0, Learnt { name, title, compare, about, examples: Vec::new() });
    }
    // A program that works nothing out is judged on what it repeats, or else on what it always says.
    if learnt.results.is_empty() {
        learnt = from_lines(screens, &lines, literals, false, true);
    }
    if learnt.results.is_empty() {
        learnt.results.extend(fixed_text(screens, &lines));
    }
    learnt
}

fn from_lines(
    screens: &[RunScreen],
    lines: &[LineId],
    literals: &Literals,
    has_figure: bool,
    all_count: bool,
) -> LearntResults {
    let forms = forms::forms(screens, lines, &marks::marks(screens, lines, literals, all_count));
    let solution = Solution { screens, forms: &forms, literals };
    let slots = solution.results(all_count);
    let mut results: Vec<Learnt> = slots.iter().map(|slot| of_slot(&solution, slot, &slots)).collect();
    let labels: Vec<String> = results.iter().map(|result| result.name.clone()).collect();
    for (at, result) in results.iter_mut().enumerate() {
        let others: Vec<&str> = labels
            .iter()
            .enumerate()
            .filter(|(other, _)| *other != at)
            .map(|(_, own)| own.as_str())
            .collect();
        let kind = if slots.len() == 1 {
            "output"
        } else if slots[at].is_text {
            "text"
        } else {
            "number"
        };
        result.name = naming::name(&labels[at], &others).unwrap_or(kind.to_owned());
    }

    // A list with nothing in it leaves its label alone on the line.
    let templates = results.iter().flat_map(|result| result.compare.line.iter().flat_map(Lines::all));
    let labelled: Vec<Template> = templates
        .filter_map(|line| Template::new(&line, false).ok())
        .filter(|own| has_word(&own.wording))
        .collect();
    let is_empty_list = |form: &LineForm<'_>| {
        labelled
            .iter()
            .any(|own| own.wording.split_whitespace().eq(form.instances[0].line.text.split_whitespace()))
    };
    let is_plain =
        |at: &usize| slots.iter().all(|slot| !slot.forms.contains(at)) && !is_empty_list(&forms[*at]);
    let plain: Vec<usize> = (0..forms.len()).filter(is_plain).collect();
    let (choices, remarks) = choices::choices(&solution, &slots, &plain, has_figure || !slots.is_empty());
    for choice in choices {
        let lines: Vec<String> = choice.forms.iter().map(|at| forms[*at].template(None)).collect();
        let title = titles::of_choice(&lines);
        let compare = Compare {
            result: Some(ResultKind::Choice),
            except: strays(&forms, &choice.forms, &lines, false),
            line: Some(Lines::Several(lines)),
            optional: choice.is_optional.then_some(true),
            ..Compare::default()
        };
        let (name, about) = match choice.forms.len() {
            _ if choice.is_optional => {
                ("label", "a choice of label, checked where a program uses these words")
            }
            1 => ("message", "a line that is due on just the inputs where the solution gives it"),
            _ => ("choice", "a choice between these"),
        };
        let examples = choice.forms.iter().map(|at| forms[*at].instances[0].line.text.clone()).collect();
        results.push(Learnt { name: name.to_owned(), title, compare, about, examples });
    }
    LearntResults {
        results,
        remarks: remarks.iter().map(|at| forms[*at].instances[0].line.text.clone()).collect(),
    }
}

/// The result in a slot. Its name is still its whole label.
fn of_slot(solution: &Solution<'_>, slot: &Slot, all: &[Slot]) -> Learnt {
    let form = &solution.forms[slot.forms[0]];
    let lines: Vec<String> =
        slot.forms.iter().map(|at| solution.forms[*at].template(Some(slot.hole))).collect();
    let mut holes: Vec<_> =
        all.iter().filter(|other| other.forms[0] == slot.forms[0]).map(|other| other.hole).collect();
    holes.dedup();
    let label = naming::label(slot, solution.forms, &holes);
    let is_list = slot.nth.is_none() && (form.repeats() || (!slot.is_text && slot.hole.number.is_none()));
    let (what, about) = match (slot.is_text, is_list) {
        (false, false) => ("number", "a number, right to the digits shown"),
        (false, true) => ("numbers", "a list of numbers, all in order and no more"),
        (true, false) => ("text", "text, which must appear exactly"),
        (true, true) => ("texts", "a list of texts, which must appear exactly and in order"),
    };
    let wording = [label.as_ref(), form.under.as_ref()].into_iter().flatten().find(|own| has_word(own));
    let title = titles::of_value(what, wording.unwrap_or(&lines[0]), slot.nth);
    let compare = Compare {
        result: Some(if slot.is_text { ResultKind::Text } else { ResultKind::Number }),
        except: strays(solution.forms, &slot.forms, &lines, !slot.is_text).filter(|_| form.under.is_none()),
        line: Some(if lines.len() == 1 { Lines::One(lines[0].clone()) } else { Lines::Several(lines) }),
        under: form.under.clone(),
        nth: slot.nth,
        label: label.clone().map(|label| vec![label]),
        ..Compare::default()
    };
    let name =
        label.unwrap_or_else(|| form.wordings().chain(form.under.as_deref()).collect::<Vec<_>>().join(" "));
    let example = form.instances[slot.nth.map_or(0, |nth| nth - 1)].line.text.clone();
    Learnt { name, title, compare, about, examples: vec![example] }
}

/// The other forms whose lines these templates would take for their own.
fn strays(forms: &[LineForm<'_>], own: &[usize], lines: &[String], is_numeric: bool) -> Option<Lines> {
    let templates: Vec<Template> =
        lines.iter().filter_map(|line| Template::new(line, is_numeric).ok()).collect();
    let fits = |form: &LineForm<'_>, template: &Template| {
        form.instances.iter().any(|own| template.fits(&own.line.text))
    };
    let others = forms
        .iter()
        .enumerate()
        .filter(|(at, form)| !own.contains(at) && templates.iter().any(|own| fits(form, own)));
    let spares_own = |line: &String| {
        Template::new(line, false).is_ok_and(|template| !own.iter().any(|at| fits(&forms[*at], &template)))
    };
    let strays: Vec<String> = others.map(|(_, form)| form.template(None)).filter(spares_own).collect();
    (!strays.is_empty()).then_some(Lines::Several(strays))
}

fn fixed_text(screens: &[RunScreen], lines: &[LineId]) -> Option<Learnt> {
    let lines = || lines.iter().map(|(run, at)| &screens[*run].lines[*at]);
    let first = lines().find(|line| !line.precedes_read && line.text.contains(char::is_alphanumeric))?;
    let questions: BTreeSet<String> =
        lines().filter(|line| line.precedes_read).map(|line| line.text.clone()).collect();
    let compare = Compare {
        result: Some(ResultKind::Text),
        line: Some(Lines::One(RESULT.to_owned())),
        except: (!questions.is_empty()).then(|| Lines::Several(questions.into_iter().collect())),
        case_sensitive: Some(false),
        ..Compare::default()
    };
    let about = "fixed lines, all in order, in any letter case and punctuation";
    let (name, title) = ("output".to_owned(), "prints all the lines, in order".to_owned());
    Some(Learnt { name, title, compare, about, examples: vec![first.text.clone()] })
}
