//! `linked-list`: scripts of calls, each compared with a model after every call.

mod builder;
mod cases;
mod class;
mod operation;
mod reference;
mod ruling;
mod runner;
mod script;
mod setup;
mod snippet;

use std::collections::BTreeSet;

use anyhow::Result;

use self::builder::Builder;
use self::class::ListClass;
use self::operation::{Operation, Use};
use self::ruling::FlagTolerance;
use self::runner::{ScriptResult, ScriptRunner};
use self::script::CallScript;
use crate::assignment::{Console, Grader, Lab, Sheet, Task};
use crate::kinds::calls::{Caller, Fault};
use crate::model::Finding;

const SEQUENCES: &str = "sequences";

pub struct LinkedList;

impl Grader for LinkedList {
    fn reference(&self, console: &mut Console<'_>) -> Result<()> {
        Ok(console.output.write_all(reference::transcript(&console.args.join(" "))?.as_bytes())?)
    }

    fn grade(&self, task: &Task<'_>, lab: &mut dyn Lab, sheet: &mut Sheet<'_>) -> Result<()> {
        let Some(class) = ListClass::find(task.manifest, lab.classes(), sheet)? else { return Ok(()) };
        let missing = class.methods.iter().filter(|(_, lookup)| lookup.callable().is_none());
        let broken = missing.map(|(&operation, _)| Use { operation, on_empty: false }).collect();
        let tolerance = FlagTolerance { may_go_stale: task.manifest.flag("stale-flag"), is_computed: false };
        let runner = ScriptRunner { class, tolerance, minds_size: true };
        let caller = Caller::new(lab, task.case("constructors"));
        ListGrading { task, runner, caller, sheet, broken, tried: BTreeSet::new() }.run()
    }
}

struct ListGrading<'a, 'b> {
    task: &'a Task<'a>,
    runner: ScriptRunner,
    caller: Caller<'a>,
    sheet: &'a mut Sheet<'b>,
    /// What has failed or is missing, and so sets up nothing else.
    broken: BTreeSet<Use>,
    /// What has been tried alone.
    tried: BTreeSet<Use>,
}

impl ListGrading<'_, '_> {
    fn run(&mut self) -> Result<()> {
        self.sheet.pass("ends");
        if !self.runner.find_fields(&mut self.caller)? {
            let detail =
                "the class lacks headListNode, val or next, and no other fields hold a new list's values";
            self.sheet.review("constructors", Finding::new("the nodes could not be read").detail(detail));
            return Ok(());
        }
        self.sheet.pass("constructors");
        for (script, fault) in self.runner.try_constructors(&mut self.caller)? {
            self.record("constructors", &script, self.caller.in_case(fault));
        }
        self.runner.avoid_wrong_constructor(&mut self.caller)?;
        if !self.runner.built(&mut self.caller, &[7])?.is_some_and(|seen| seen.holds(&[7])) {
            return Ok(());
        }
        // The one-node cases of addNode need no builder, and show whether it hangs before it is tried as one.
        self.alone(Use { operation: Operation::Add, on_empty: false })?;
        self.caller.begin(self.task.case("building"));
        let is_trusted = |operation| !self.broken.contains(&Use { operation, on_empty: false });
        let can_build = self.runner.choose_builder(&mut self.caller, is_trusted)?;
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
            let scripts = cases::sequences(&|used| is_usable(&self.broken, used), &mut rng);
            self.try_scripts(SEQUENCES, None, &scripts)?;
        }
        Ok(())
    }

    fn alone(&mut self, wanted: Use) -> Result<()> {
        if !is_usable(&self.broken, wanted) || self.sheet.is_settled() {
            return Ok(());
        }
        self.tried.insert(wanted);
        let name = wanted.operation.check(false);
        let name = if wanted.on_empty { format!("{name}-empty") } else { name.to_owned() };
        let scripts = cases::alone(wanted, &mut self.task.seed.derive(&name).rng());
        self.try_scripts(&name, Some(wanted), &scripts)
    }

    /// Runs the scripts for one use, or with none for the check on sequences.
    fn try_scripts(&mut self, case: &str, wanted: Option<Use>, scripts: &[CallScript]) -> Result<()> {
        self.caller.begin(self.task.case(case));
        for script in scripts {
            if !can_run(&self.broken, script) {
                continue;
            }
            match self.runner.run(&mut self.caller, script)? {
                ScriptResult::Right => self.sheet.pass(wanted.map_or(SEQUENCES, Use::check)),
                ScriptResult::Undecided | ScriptResult::Unbuilt(_) => {}
                // The turn of the method that spoilt this set-up is still to come.
                ScriptResult::Wrong(_, used, fault) if !self.tried.contains(&used) && !fault.met_limit() => {}
                ScriptResult::Wrong(position, used, fault) => {
                    let script = CallScript::new(&script.start, script.calls[..=position].to_vec());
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
    fn blame(&mut self, script: CallScript, used: Use, fault: Fault, wanted: Option<Use>) -> Result<()> {
        let fails = |caller: &mut Caller<'_>, script: &CallScript| {
            let result =
                can_run(&self.broken, script).then(|| self.runner.run(caller, script)).transpose()?;
            Ok(match result {
                Some(ScriptResult::Wrong(at, same, fault))
                    if same == used && at + 1 == script.calls.len() =>
                {
                    Some(fault)
                }
                _ => None,
            })
        };
        let name = format!("{}-smallest", self.caller.case().name);
        let (script, fault) = self.caller.smallest(&name, (script, fault), CallScript::smaller, fails)?;
        let is_own = wanted == Some(used) || script.calls.len() == 1 || !self.tried.contains(&used);
        self.record(if is_own { used.check() } else { SEQUENCES }, &script, fault.clone());
        if is_own || fault.met_limit() {
            self.broken.insert(used);
        }
        Ok(())
    }

    fn record(&mut self, check: &str, script: &CallScript, fault: Fault) {
        let snippet = self.runner.class.snippet(script);
        let fault =
            fault.with(|finding| finding.input(script.describe()).snippet(snippet).size(script.size()));
        fault.charge(self.sheet, check);
    }
}

fn can_run(broken: &BTreeSet<Use>, script: &CallScript) -> bool {
    broken.is_empty() || script.uses().into_iter().all(|used| is_usable(broken, used))
}

/// A method that fails on lists with nodes is not charged again for empty ones.
fn is_usable(broken: &BTreeSet<Use>, used: Use) -> bool {
    !broken.contains(&used) && !broken.contains(&Use { on_empty: false, ..used })
}
