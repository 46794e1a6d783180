//! `linked-list`: scripts of calls, each compared with a model after every call.

mod builder;
mod cases;
mod class;
mod operation;
pub mod reference;
mod ruling;
mod script;
mod snippet;
mod trial;

use std::collections::BTreeSet;

use anyhow::Result;

use self::builder::Builder;
use self::class::ListClass;
use self::operation::{Operation, Use};
use self::reference as linked_list;
use self::ruling::Tolerance;
use self::script::Script;
use self::trial::{Bench, Verdict};
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Fault, shrink};

const SEQUENCES: &str = "sequences";

pub struct LinkedList;

impl Grader for LinkedList {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(console.output.write_all(linked_list::transcript(&console.args.join(" "))?.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let class = match ListClass::find(task.manifest, lab.classes())? {
            Ok(class) => class,
            Err(fault) => {
                fault.record(sheet, "constructors");
                return Ok(());
            }
        };
        let tolerance = Tolerance { may_go_stale: task.manifest.flag("stale-flag"), is_computed: false };
        let bench = Bench { lab, class, case: task.case("constructors"), tolerance };
        Grading { task, bench, sheet, broken: BTreeSet::new(), tried: BTreeSet::new() }.run()
    }
}

struct Grading<'a, 'b> {
    task: &'a Task<'a>,
    bench: Bench<'a>,
    sheet: &'a mut Sheet<'b>,
    /// What has failed or is missing, and so sets up nothing else.
    broken: BTreeSet<Use>,
    /// What has been tried alone.
    tried: BTreeSet<Use>,
}

impl Grading<'_, '_> {
    fn run(&mut self) -> Result<()> {
        self.sheet.pass("ends");
        for (&operation, lookup) in &self.bench.class.methods {
            if let Some(fault) = lookup.fault() {
                fault.record(self.sheet, operation.check(false));
            }
            if lookup.callable().is_none() {
                self.broken.insert(Use { operation, on_empty: false });
            }
        }
        if !self.constructors()? {
            return Ok(());
        }
        // The one-node cases of addNode need no builder, and show whether it hangs before it is tried as one.
        self.alone(Use { operation: Operation::Add, on_empty: false })?;
        let can_build = self.choose_builder()?;
        let uses = [false, true]
            .into_iter()
            .flat_map(|on_empty| Operation::ALL.map(|operation| Use { operation, on_empty }));
        for wanted in uses.skip(1) {
            if can_build || Builder::ALL.iter().any(|builder| builder.operation() == wanted.operation) {
                self.alone(wanted)?;
            }
        }
        if can_build && !self.sheet.is_settled() {
            let mut rng = self.task.seed.derive(SEQUENCES).rng();
            let scripts = cases::sequences(&|used| self.is_trusted(used), &mut rng);
            self.try_scripts(SEQUENCES, None, &scripts)?;
        }
        Ok(())
    }

    /// Says whether a list of one node can be made.
    fn constructors(&mut self) -> Result<bool> {
        self.bench.open(self.task.case("constructors"))?;
        self.sheet.pass("constructors");
        if let Some(fault) = self.bench.class.empty_constructor_fault() {
            fault.record(self.sheet, "constructors");
        }
        for start in [&[][..], &[7]] {
            let script = Script::new(start, []);
            if let Verdict::Unbuilt(fault) = self.bench.run(&script)? {
                self.record("constructors", &script, fault);
                if !start.is_empty() {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// Settles on the first way of building that works, and says whether there is one.
    fn choose_builder(&mut self) -> Result<bool> {
        self.bench.open(self.task.case("building"))?;
        'builders: for builder in Builder::ALL {
            if !self.is_trusted(Use { operation: builder.operation(), on_empty: false }) {
                continue;
            }
            self.bench.class.builder = builder;
            for values in cases::samples() {
                if !matches!(self.bench.run(&Script::new(&values, []))?, Verdict::Right) {
                    continue 'builders;
                }
            }
            self.bench.tolerance.is_computed = self.bench.flag_of(&[2, 1])? == Some(-1);
            return Ok(true);
        }
        Ok(false)
    }

    fn alone(&mut self, wanted: Use) -> Result<()> {
        if !self.is_trusted(wanted) || self.sheet.is_settled() {
            return Ok(());
        }
        self.tried.insert(wanted);
        let name = wanted.operation.check(false);
        let name = if wanted.on_empty { format!("{name}-empty") } else { name.to_owned() };
        let scripts = cases::alone(wanted, &mut self.task.seed.derive(&name).rng());
        self.try_scripts(&name, Some(wanted), &scripts)
    }

    /// Runs the scripts for one use, or with none for the check on sequences.
    fn try_scripts(&mut self, case: &str, wanted: Option<Use>, scripts: &[Script]) -> Result<()> {
        self.bench.open(self.task.case(case))?;
        for script in scripts {
            if !self.can_run(script) {
                continue;
            }
            match self.bench.run(script)? {
                Verdict::Right => self.sheet.pass(wanted.map_or(SEQUENCES, Use::check)),
                Verdict::Open | Verdict::Unbuilt(_) => {}
                // The turn of the method that spoilt this set-up is still to come.
                Verdict::Wrong(_, used, fault) if !self.tried.contains(&used) && !fault.met_limit() => {}
                Verdict::Wrong(position, used, fault) => {
                    let script = Script::new(&script.start, script.calls[..=position].to_vec());
                    self.blame(script, used, fault, wanted)?;
                    if wanted.is_none() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Shrinks a script whose last call went wrong. That costs the method's own check, unless the
    /// method has passed alone and needs earlier calls to go wrong.
    fn blame(&mut self, script: Script, used: Use, fault: Fault, wanted: Option<Use>) -> Result<()> {
        let (script, fault) = shrink(script, fault, Script::smaller, |script| {
            if !self.can_run(script) {
                return Ok(None);
            }
            Ok(match self.bench.run(script)? {
                Verdict::Wrong(position, same, fault)
                    if same == used && position + 1 == script.calls.len() =>
                {
                    Some(fault)
                }
                _ => None,
            })
        })?;
        let is_own = wanted == Some(used) || script.calls.len() == 1 || !self.tried.contains(&used);
        let all = self.bench.case.clone();
        if !fault.is_costly() {
            // A case of its own lets this script be replayed alone.
            self.bench.open(self.task.case(format!("{}-smallest", all.name)))?;
            self.bench.run(&script)?;
        }
        self.record(if is_own { used.check() } else { SEQUENCES }, &script, fault.clone());
        self.bench.open(all)?;
        if is_own || fault.met_limit() {
            self.broken.insert(used);
        }
        Ok(())
    }

    fn record(&mut self, check: &str, script: &Script, mut fault: Fault) {
        fault.finding.case = Some(self.bench.case.name.clone());
        let snippet = self.bench.class.snippet(script);
        let fault =
            fault.with(|finding| finding.input(script.describe()).snippet(snippet).size(script.size()));
        fault.charge(self.sheet, check);
    }

    fn can_run(&self, script: &Script) -> bool {
        self.broken.is_empty() || script.uses().into_iter().all(|used| self.is_trusted(used))
    }

    /// A method that fails on lists with nodes is not charged again for empty ones.
    fn is_trusted(&self, used: Use) -> bool {
        !self.broken.contains(&used) && !self.broken.contains(&Use { on_empty: false, ..used })
    }
}
