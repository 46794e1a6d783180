//! What a read may be for, and which of those is likeliest.

use super::needs::{InputType, WantedInput};
use super::prompt::{Prompt, ReaderKind};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// It takes these inputs, with this between them.
    Inputs(Vec<usize>, &'static str),
    /// It gets the next of these each time that it comes round: a menu's items, or ways to say no.
    Keys(Vec<String>),
    /// It always gets this.
    Always(String),
    /// It gets a new name each time.
    Name,
    /// It wants a number, and nothing says which. This is the one role that stays a guess.
    AnyNumber(String),
}

impl Role {
    /// The inputs that it takes.
    pub fn inputs(&self) -> &[usize] {
        if let Self::Inputs(which, _) = self { which } else { &[] }
    }

    pub fn is_input(&self) -> bool {
        matches!(self, Self::Inputs(..))
    }
}

/// The roles that a read may have, likeliest first. `typed` lists the inputs that were typed before it.
pub fn candidates(prompt: &Prompt<'_>, inputs: &[WantedInput], typed: &[usize]) -> Vec<Role> {
    let reader = prompt.id.reader;
    let enter = Role::Always(prompt.enter().to_owned());
    if prompt.is_pause() && reader != ReaderKind::Boolean {
        return vec![enter];
    }
    let (due, other) = for_inputs(prompt, inputs, typed);
    let keys = prompt.keys();
    let in_turn = (0..keys.len()).map(|first| Role::Keys([&keys[first..], &keys[..first]].concat()));
    let by_key: Vec<Role> = in_turn.chain(keys.iter().cloned().map(Role::Always)).collect();
    let has_menu = reader != ReaderKind::Decimal && !prompt.menu().is_empty();
    // A move's prompt may list the columns, and a board's rows may be numbered.
    let is_move = due.first().is_some_and(|role| inputs[role.inputs()[0]].repeats);
    let is_menu = has_menu && !(is_move && (!typed.is_empty() || prompt.menu().len() > 4));

    let groups = if reader == ReaderKind::Boolean {
        vec![by_key]
    } else if prompt.wants_number() {
        let by_key = if has_menu || !prompt.own.keys.is_empty() { by_key } else { Vec::new() };
        let shown = prompt.numbers().into_iter().filter(|_| !has_menu);
        let numbers = ["1"].map(str::to_owned).into_iter().chain(shown).chain(["0", "2"].map(str::to_owned));
        let numbers = numbers.map(Role::AnyNumber).collect();
        if is_menu { vec![by_key, due, other, numbers] } else { vec![due, by_key, numbers, other] }
    } else {
        let idle = vec![Role::Name, enter];
        let takes_text = inputs.iter().any(|input| input.kind == InputType::Text);
        // A helper may hand the line to a caller that parses it.
        let may_be_input =
            takes_text || prompt.anywhere.parses_whole || prompt.anywhere.parses_decimal || prompt.own.splits;
        match (is_menu || !prompt.compared().is_empty(), may_be_input) {
            (true, _) => vec![by_key, due, idle, other],
            (false, true) => vec![due, idle, by_key, other],
            (false, false) if prompt.offered().len() >= 2 => vec![by_key, idle, due],
            (false, false) => vec![idle, due, by_key],
        }
    };
    let mut roles = Vec::new();
    for role in groups.into_iter().flatten() {
        if !roles.contains(&role) {
            roles.push(role);
        }
    }
    roles
}

/// The ways to give the read inputs that are still due, and those that were typed already.
fn for_inputs(prompt: &Prompt<'_>, inputs: &[WantedInput], typed: &[usize]) -> (Vec<Role>, Vec<Role>) {
    let (reader, own) = (prompt.id.reader, prompt.own);
    let is_decimal = reader == ReaderKind::Decimal || (own.parses_decimal && !own.parses_whole);
    let fits = |at: &usize| match inputs[*at].kind {
        InputType::Whole => true,
        InputType::Decimal => reader != ReaderKind::Whole,
        InputType::Text => !reader.takes_number(),
    };
    let last = typed.last().copied();
    let is_playing = last.is_some_and(|last| inputs[last].repeats);
    let from_next = (0..inputs.len()).map(|step| (step + last.map_or(0, |last| last + 1)) % inputs.len());
    let (mut due, used): (Vec<usize>, Vec<usize>) =
        from_next.partition(|at| inputs[*at].repeats || !typed.contains(at));
    let wrong_type = |at: usize| match inputs[at].kind {
        InputType::Whole => is_decimal,
        InputType::Decimal => own.parses_whole && !own.parses_decimal,
        InputType::Text => prompt.wants_number(),
    };
    let lines = (2..=due.len())
        .rev()
        .filter(|_| reader == ReaderKind::Line && (own.splits || prompt.anywhere.splits));
    let together: Vec<Role> =
        lines.flat_map(|count| [" ", ","].map(|gap| Role::Inputs(due[..count].to_vec(), gap))).collect();
    due.retain(fits);
    due.sort_by_key(|at| (is_playing && !inputs[*at].repeats, wrong_type(*at)));
    let alone = |at: usize| Role::Inputs(vec![at], "");
    let apart: Vec<Role> = due.into_iter().map(alone).collect();
    let due = if own.splits { [together, apart] } else { [apart, together] }.concat();
    (due, used.into_iter().filter(fits).map(alone).collect())
}
