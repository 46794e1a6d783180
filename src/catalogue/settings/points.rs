//! Sharing points out again when a TA changes a total or a rule. Totals stay exact.

use std::collections::BTreeMap;

use crate::manifest::{Check, Entry, Manifest};
use crate::model::{Kind, Points};
use crate::rules;

/// Whether each rule, by id, is to be on.
pub type Switches = BTreeMap<String, bool>;

/// Turns rules on and off. The rules keep their share of the points, and the assignment its total.
pub fn switch_rules(manifest: &mut Manifest, switches: Switches) {
    let mut switches = Vec::from_iter(switches);
    // Turning on comes first, so that the share is not given away while there are no rules.
    switches.sort_by_key(|(_, is_on)| !is_on);
    for (id, is_on) in switches {
        switch_rule(manifest, &id, is_on);
    }
}

fn switch_rule(manifest: &mut Manifest, id: &str, is_on: bool) {
    let is_rule = |check: &Check| check.kind == Kind::Rule;
    let rule_points = || manifest.checks.iter().filter(|check| is_rule(check)).map(|check| check.points);
    let (total, share, count) = (manifest.max_score(), rule_points().sum::<Points>(), rule_points().count());
    let shared = rules::SHARED.iter().find(|rule| rule.id == id);
    match (manifest.checks.iter().position(|check| check.id == id), shared) {
        (Some(position), _) if !is_on => drop(manifest.checks.remove(position)),
        (None, Some(rule)) if is_on && manifest.program.entry != Entry::Document => {
            manifest.checks.push(rule.check(share.scaled(1.0 / count.max(1) as f64)));
        }
        _ => return,
    }
    if !spread(manifest.checks.iter_mut().filter(|check| is_rule(check)), share) {
        spread(manifest.checks.iter_mut().filter(|check| check.kind != Kind::Extra), total);
    }
}

/// Scales the checks, but for those at the `fixed` positions, so that the maximum is `total`.
/// Extra credit keeps the proportion that it had to the `former` maximum.
pub fn set_total(
    manifest: &mut Manifest,
    total: Points,
    former: Points,
    fixed: &[usize],
) -> Result<(), String> {
    let former = f64::from(former);
    let (fixed, free): (Vec<_>, Vec<_>) =
        manifest.checks.iter_mut().enumerate().partition(|(position, _)| fixed.contains(position));
    let counted = fixed.iter().filter(|(_, check)| check.kind != Kind::Extra);
    let taken: Points = counted.map(|(_, check)| check.points).sum();
    let (extras, free): (Vec<_>, Vec<_>) =
        free.into_iter().map(|(_, check)| check).partition(|check| check.kind == Kind::Extra);
    let rest = Points::from(f64::from(total) - f64::from(taken));
    if rest < Points::ZERO || !spread(free, rest) {
        return Err(format!("the total is {total}, but the checks are given {taken}"));
    }
    for extra in extras.into_iter().filter(|_| former > 0.0) {
        extra.points = extra.points.scaled(f64::from(total) / former);
    }
    Ok(())
}

/// Shares `total` among the checks in their present proportions, if they have any points to go by.
fn spread<'a>(checks: impl IntoIterator<Item = &'a mut Check>, total: Points) -> bool {
    let checks: Vec<&mut Check> = checks.into_iter().collect();
    let whole = f64::from(checks.iter().map(|check| check.points).sum::<Points>());
    if whole == 0.0 {
        return total == Points::ZERO;
    }
    // Rounding the running sum, and not each share, leaves no hundredth over.
    let (mut weight, mut given) = (0.0, 0.0);
    for check in checks {
        weight += f64::from(check.points);
        let due = f64::from(total.scaled(weight / whole));
        check.points = Points::from(due - given);
        given = due;
    }
    true
}
