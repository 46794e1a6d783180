//! Taking out of Java sources the methods that some wanted ones do not need.

use std::collections::BTreeSet;

use super::edit::Edits;
use super::outline::Outline;
use super::parts::DeclaredMethod;
use crate::model::Unit;

/// The library calls these itself.
const INHERITED: [&str; 7] = ["toString", "equals", "hashCode", "compareTo", "compare", "iterator", "clone"];

/// The units with only those static methods, and methods of `class`, that the `wanted` ones may call.
/// Calls are followed by name, so overloads stay together.
pub fn pruned(units: &[Unit], class: &str, wanted: &[String]) -> Vec<Unit> {
    let outlines: Vec<_> = units.iter().map(|unit| Outline::of(&unit.text)).collect();
    let mut needed: BTreeSet<&str> = wanted.iter().map(String::as_str).chain(INHERITED).collect();
    let goes = |method: &DeclaredMethod, needed: &BTreeSet<&str>| {
        let may_go = method.is_static || method.owner.as_deref() == Some(class);
        may_go && !needed.contains(method.name.as_str())
    };
    loop {
        let calls = outlines.iter().flat_map(|outline| {
            let gone: Vec<&DeclaredMethod> =
                outline.methods.iter().filter(|method| goes(method, &needed)).collect();
            outline
                .calls
                .iter()
                .filter(move |call| gone.iter().all(|gone| !gone.span.contains(&call.span.start)))
        });
        let called: BTreeSet<&str> = calls.map(|call| call.name.as_str()).collect();
        if called.is_subset(&needed) {
            break;
        }
        needed.extend(called);
    }
    let prune = |(unit, outline): (&Unit, &std::rc::Rc<Outline>)| {
        let mut edits = Edits::default();
        outline
            .methods
            .iter()
            .filter(|method| goes(method, &needed))
            .for_each(|gone| edits.blank(&gone.span));
        Unit { path: unit.path.clone(), text: edits.apply(&unit.text) }
    };
    units.iter().zip(&outlines).map(prune).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_wanted_method_reaches_is_left() {
        let text = "class A { static int base = first(); static int first() { return 1; }
            static int wanted() { return helper(); } static int helper() { return 2; }
            void solve() { secret(); } static void secret() {} public static void main(String[] a) { secret(); } }";
        let units = [Unit { path: "A.java".to_owned(), text: text.to_owned() }];
        let left = Outline::of(&pruned(&units, "A", &["wanted".to_owned()])[0].text);
        let names: Vec<&str> = left.methods.iter().map(|method| method.name.as_str()).collect();
        assert_eq!(names, ["first", "wanted", "helper"]);
    }
}
