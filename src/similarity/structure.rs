//! Features of what a program does, which survive renaming, reordering and moving code between methods.

use std::collections::{BTreeSet, HashMap};

use super::feature::{EvidenceKind, Feature, hash};
use super::steps::NormalStep;
use super::term::{ASSIGN, Term, UNORDERED};

pub fn structure(steps: &[NormalStep<'_>]) -> Vec<Feature> {
    let variables = Variables::of(steps);
    let (mut features, mut wholes) = (Vec::new(), Vec::<u64>::new());
    for step in steps {
        let mut add = |what: u64| features.push(Feature::new(EvidenceKind::Structure, step.line, what));
        let whole = digest(&step.term, &|name| variables.constant(step.function, name), &mut add);
        digest(&step.term, &|name| variables.origin(step.function, name), &mut |part| {
            add(hash(("flow", part)))
        });
        if let Some(test) = step.within {
            add(hash(("within", wholes[test], whole)));
        }
        if let Some(before) = wholes.last() {
            add(hash(("after", before, whole)));
        }
        wholes.push(whole);
    }
    features
}

/// Hashes a term, with `variable` standing in for each name, and tells `part` of each operation in it.
fn digest(term: &Term<'_>, variable: &dyn Fn(&str) -> u64, part: &mut dyn FnMut(u64)) -> u64 {
    match term {
        Term::Variable(name) => variable(name),
        Term::Number(number) => hash(number.to_bits()),
        Term::Fixed(word) => hash(word),
        Term::Operation(operator, operands) => {
            let mut operands: Vec<u64> =
                operands.iter().map(|operand| digest(operand, variable, part)).collect();
            if UNORDERED.contains(operator) {
                operands.sort_unstable();
            }
            let whole = hash((operator, operands));
            part(whole);
            whole
        }
    }
}

/// What is assigned to each variable, by its function and its name.
struct Variables<'a>(HashMap<(usize, &'a str), AssignedValues>);

#[derive(Default)]
struct AssignedValues {
    values: BTreeSet<u64>,
    is_computed: bool,
}

impl<'a> Variables<'a> {
    fn of(steps: &[NormalStep<'a>]) -> Self {
        let mut variables = HashMap::<_, AssignedValues>::new();
        for step in steps {
            if let Term::Operation(ASSIGN, operands) = &step.term
                && let [Term::Variable(name), new] = operands.as_slice()
            {
                let assigned = variables.entry((step.function, *name)).or_default();
                assigned.values.insert(digest(new, &|_| 0, &mut |_| {}));
                assigned.is_computed |= !matches!(new, Term::Number(_) | Term::Fixed("text"));
            }
        }
        Self(variables)
    }

    fn find<'s>(&'s self, function: usize, name: &'s str) -> Option<&'s AssignedValues> {
        let variables: &HashMap<(usize, &str), AssignedValues> = &self.0;
        variables.get(&(function, name)).or_else(|| variables.get(&(0, name)))
    }

    /// A named constant is its value, and all other variables are alike.
    fn constant(&self, function: usize, name: &str) -> u64 {
        let constant =
            self.find(function, name).filter(|assigned| !assigned.is_computed && assigned.values.len() == 1);
        constant.and_then(|assigned| assigned.values.first().copied()).unwrap_or(0)
    }

    /// A variable is known by what is assigned to it.
    fn origin(&self, function: usize, name: &str) -> u64 {
        self.find(function, name).map_or(0, |assigned| assigned.values.iter().fold(0, |all, one| all ^ one))
    }
}
