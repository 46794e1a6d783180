//! The holes of the solution's lines, and which of them hold results.

use std::collections::BTreeSet;

use super::forms::{FormPart, Hole, LineForm};
use super::marks::MOST_BARE_RESULTS;
use crate::author::literals::Literals;
use crate::kinds::output::compare::counts_up;
use crate::kinds::output::compare::results::screen::{RunScreen, has_word};
use crate::kinds::output::compare::results::value::PrintedNumber;

/// A table with more columns than this is one grid of numbers.
const MOST_COLUMNS: usize = 8;
/// Up to this many sentences that differ by a word are different results, one for each branch.
const MOST_BRANCHES: usize = 4;

/// One hole, in each of the forms that share it.
#[derive(Clone)]
pub struct Slot {
    /// Positions among all the forms.
    pub forms: Vec<usize>,
    pub hole: Hole,
    pub is_text: bool,
    /// Which of a run's lines of the form it is on, from 1, if they are different results.
    pub nth: Option<usize>,
    /// The heading of its column.
    pub heading: Option<String>,
    /// Whether a word of its forms names the case, and the number goes with it, as in `Child: $5`.
    pub is_looked_up: bool,
}

pub struct Solution<'a> {
    pub screens: &'a [RunScreen],
    pub forms: &'a [LineForm<'a>],
    pub literals: &'a Literals,
}

impl Solution<'_> {
    /// The slots that hold results. With `all_count`, echoes and counters do too.
    pub fn results(&self, all_count: bool) -> Vec<Slot> {
        let mut slots: Vec<Slot> = Vec::new();
        for slot in (0..self.forms.len()).flat_map(|form| self.slots_of(form)) {
            match slots.iter_mut().find(|own| self.is_same(own, &slot)) {
                Some(own) => own.forms.extend(slot.forms),
                None => slots.push(slot),
            }
        }
        let mut slots = self.with_lookups(slots);
        slots.retain(|slot| slot.is_text || !(self.is_constant(slot) || (!all_count && self.is_echo(slot))));
        let is_numbering = |slot: &Slot| {
            let is_beside = |other: &Slot| other.forms == slot.forms && (other.hole != slot.hole);
            let is_grid = |other: &Slot| {
                other.forms != slot.forms
                    && other.hole.number.is_none()
                    && self.forms[other.forms[0]].repeats()
            };
            let form = &self.forms[slot.forms[0]];
            self.is_counter(slot)
                && slot.heading.is_none()
                && (slots.iter().any(|other| is_beside(other) || (is_grid(other) && !form.has_words()))
                    || slot.forms.len() > 1
                    || form.precedes_read())
        };
        slots.iter().filter(|slot| all_count || !is_numbering(slot)).cloned().collect()
    }

    /// Joins the slots of sentences that exclude each other and differ by a word, if they are many or
    /// one's number is fixed. That one alone would be taken for wording.
    fn with_lookups(&self, slots: Vec<Slot>) -> Vec<Slot> {
        let is_plain = |slot: &Slot| !slot.is_text && slot.nth.is_none() && slot.forms.len() == 1;
        let are_alternatives = |one: &Slot, other: &Slot| {
            let (first, second) = (&self.forms[one.forms[0]], &self.forms[other.forms[0]]);
            is_plain(one)
                && is_plain(other)
                && one.hole == other.hole
                && first.differs_by_a_word(second)
                && !first.meets(second)
        };
        let mut groups: Vec<Vec<Slot>> = Vec::new();
        for slot in slots {
            match groups.iter_mut().find(|group| group.iter().all(|own| are_alternatives(own, &slot))) {
                Some(group) => group.push(slot),
                None => groups.push(vec![slot]),
            }
        }
        let joined = |group: Vec<Slot>| {
            let is_answer = |slot: &Slot| !self.forms[slot.forms[0]].precedes_read();
            if group.len() == 1
                || !group.iter().all(is_answer)
                || (group.len() <= MOST_BRANCHES && !group.iter().any(|slot| self.is_constant(slot)))
            {
                return group;
            }
            vec![Slot {
                forms: group.iter().map(|slot| slot.forms[0]).collect(),
                is_looked_up: true,
                ..group[0].clone()
            }]
        };
        groups.into_iter().flat_map(joined).collect()
    }

    fn slots_of(&self, at: usize) -> Vec<Slot> {
        let (form, mut slots) = (&self.forms[at], Vec::new());
        let headings = self.column_headings(form);
        let is_typed = |series: usize| {
            form.instances.iter().all(|own| {
                let input = &self.screens[own.id.0].input_numbers;
                own.series[series].iter().all(|number| input.contains(&number.value))
            })
        };
        for (part, kind) in form.parts.iter().enumerate() {
            let slot = |number| Slot {
                forms: vec![at],
                hole: Hole { part, number },
                is_text: *kind == FormPart::Text,
                nth: None,
                heading: None,
                is_looked_up: false,
            };
            let series = form.series_of(part);
            match (kind, (*kind == FormPart::Series).then(|| form.length_of(series)).flatten()) {
                (FormPart::Series, Some(length))
                    if length == 1
                        || headings.is_some()
                        || (length <= MOST_BARE_RESULTS && !is_typed(series)) =>
                {
                    slots.extend((0..length).map(|number| slot(Some(number))));
                }
                (FormPart::Series | FormPart::Text, _) => slots.push(slot(None)),
                _ => {}
            }
        }
        slots
            .iter_mut()
            .zip(headings.into_iter().flatten())
            .for_each(|(slot, heading)| slot.heading = Some(heading));
        let count = form.runs().next().map_or(0, <[_]>::len);
        let is_bare =
            form.parts.len() == 1 && slots.len() == 1 && (slots[0].is_text || slots[0].hole.number.is_some());
        let is_reordering = || match slots[0].is_text {
            true => form.instances.iter().all(|own| {
                self.screens[own.id.0]
                    .input
                    .iter()
                    .any(|line| line.split(' ').any(|word| word == own.line.text))
            }),
            false => is_typed(0),
        };
        if is_bare
            && (2..=MOST_BARE_RESULTS).contains(&count)
            && form.runs().all(|run| run.len() == count)
            && !is_reordering()
        {
            return (1..=count).map(|nth| Slot { nth: Some(nth), ..slots[0].clone() }).collect();
        }
        slots
    }

    /// The heading of each column, if the form is a table's row and the line above has a heading for each.
    fn column_headings(&self, form: &LineForm<'_>) -> Option<Vec<String>> {
        let first = &form.instances[0];
        let lengths = (0..first.series.len()).map(|series| form.length_of(series));
        let columns =
            lengths.sum::<Option<usize>>().filter(|columns| (2..=MOST_COLUMNS).contains(columns))?;
        let is_row = !form.has_words() && !form.parts.contains(&FormPart::Text);
        let heading =
            &self.screens[first.id.0].headings()[first.id.1].filter(|own| is_row && !own.is_prompt)?.text;
        let cells = |cells: Vec<&str>| -> Option<Vec<String>> {
            let cells: Vec<String> =
                cells.into_iter().filter(|cell| has_word(cell)).map(|cell| cell.trim().to_owned()).collect();
            // A first column of names has a heading too.
            let skipped = usize::from(form.parts.first() == Some(&FormPart::Echo));
            (cells.len() == columns + skipped).then(|| cells[skipped..].to_vec())
        };
        let is_sentence = heading.ends_with([':', '.', '?']);
        cells(heading.split(['\t', '|']).flat_map(|cell| cell.split("  ")).collect())
            .or_else(|| cells(heading.split(' ').collect()).filter(|_| !is_sentence))
    }

    /// Whether two forms begin alike up to the slot and then go different ways, as with a unit or a verdict.
    fn is_same(&self, one: &Slot, other: &Slot) -> bool {
        let (first, second) = (&self.forms[one.forms[0]], &self.forms[other.forms[0]]);
        let is_in_step = (0..self.screens.len()).all(|run| first.count_in(run) == second.count_in(run));
        let takes_turns = |form: &usize| {
            !self.forms[*form].meets(second) || (!is_in_step && (first.repeats() || second.repeats()))
        };
        one.hole == other.hole
            && one.nth.or(other.nth).is_none()
            && first.under == second.under
            && first.has_words()
            && second.has_words()
            && first.parts[..=one.hole.part] == second.parts[..=one.hole.part]
            && one.forms.iter().all(takes_turns)
    }

    /// Its numbers, for each run that has any.
    fn values(&self, slot: &Slot) -> Vec<(usize, Vec<&PrintedNumber>)> {
        let mut all: Vec<(usize, &PrintedNumber)> = Vec::new();
        for form in slot.forms.iter().map(|form| &self.forms[*form]).filter(|_| !slot.is_text) {
            let instances = form.runs().flat_map(|run| slot.nth.map_or(run, |nth| &run[nth - 1..nth]));
            for own in instances {
                let series = &own.series[form.series_of(slot.hole.part)];
                let numbers = slot.hole.number.map_or(&series[..], |at| &series[at..=at]);
                all.extend(numbers.iter().map(|number| (own.id.0, number)));
            }
        }
        all.sort_by_key(|(run, own)| (*run, own.position));
        let of_run = |run: &[(usize, &'_ PrintedNumber)]| run[0].0;
        all.chunk_by(|one, other| one.0 == other.0)
            .map(|run| (of_run(run), run.iter().map(|own| own.1).collect()))
            .collect()
    }

    /// Whether it is part of the wording. With one run to go by, only the source can tell.
    fn is_constant(&self, slot: &Slot) -> bool {
        let runs = self.values(slot);
        let different = |values: &Vec<&PrintedNumber>| {
            values.iter().map(|own| own.value.to_bits()).collect::<BTreeSet<_>>()
        };
        let first = different(&runs[0].1);
        let is_steady = runs.iter().all(|(_, values)| different(values) == first);
        let is_in_source = first.len() == 1 && self.literals.has_number(runs[0].1[0].value);
        let is_menu = runs.iter().all(|(run, values)| {
            values.iter().all(|own| self.screens[*run].lines[own.position.line].precedes_read)
        });
        let is_quoted = runs[0]
            .1
            .iter()
            .all(|own| self.literals.pieces.iter().any(|piece| has_word(piece) && piece.contains(&own.text)));
        // A count is worked out even if these inputs all give the same, but a rate times 100 is not.
        let is_count = matches!(runs[0].1[..], [own] if own.decimals == 0 && !self.literals.has_number(own.value / 100.0));
        is_steady
            && (is_in_source
                || (runs.len() == self.screens.len() && runs.len() > 2 && (is_menu || !is_count))
                || (is_quoted && (is_menu || runs[0].1.len() <= 4)))
    }

    /// Whether it is always the same part of the input.
    fn is_echo(&self, slot: &Slot) -> bool {
        let runs: Vec<(&[f64], &RunScreen, Vec<&PrintedNumber>)> = (self.values(slot).into_iter())
            .map(|(run, values)| (&self.screens[run].input_numbers[..], &self.screens[run], values))
            .collect();
        let all = |source: &dyn Fn(&[f64], usize) -> Option<usize>| {
            runs.iter().all(|(input, _, values)| {
                values
                    .iter()
                    .enumerate()
                    .all(|(at, own)| source(input, at).and_then(|i| input.get(i)) == Some(&own.value))
            })
        };
        let is_recent = |back: usize| {
            runs.iter().all(|(_, screen, values)| {
                let tokens: Vec<&str> =
                    screen.input.iter().flat_map(|line| line.split_whitespace()).collect();
                values.iter().all(|own| {
                    tokens.get(own.turn.wrapping_sub(back)).and_then(|own| own.parse().ok())
                        == Some(own.value)
                })
            })
        };
        let is_dialogue = slot.forms.iter().any(|form| self.forms[*form].precedes_read());
        let is_single = runs.iter().all(|(.., values)| values.len() == 1);
        (0..runs[0].0.len().min(16)).any(|first| {
            (0..=4).any(|step| all(&|_, at| Some(first + at * step)))
                || (is_single && all(&|input, _| input.len().checked_sub(first + 1)))
        }) || (is_dialogue && (1..=2).any(is_recent))
    }

    fn is_counter(&self, slot: &Slot) -> bool {
        let runs = self.values(slot);
        runs.iter().any(|(_, values)| values.len() > 1)
            && runs.iter().all(|(_, values)| counts_up(values.iter().map(|own| own.value)))
    }
}
