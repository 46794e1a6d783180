//! A sequence as Java that the student can paste.

use super::check::{SequenceCall, SequenceCheck};
use crate::kinds::methods::{RecordedCall, RequiredMethod, shown};

/// Statements that make the calls. The last says what should come of it, which is the `observed` call's
/// result if an observer showed the fault.
pub fn snippet(
    check: &SequenceCheck,
    class: &str,
    calls: &[SequenceCall],
    observed: Option<(&RequiredMethod, &RecordedCall)>,
) -> String {
    let calls = calls.iter().map(|own| (&check.members[own.member].method, &own.call));
    let calls: Vec<_> = calls.chain(observed).collect();
    let mut lines = Vec::new();
    for (position, (method, call)) in calls.iter().enumerate() {
        let args = method.written(&call.args, &position.to_string(), &mut lines);
        let java = match (position, method.declaration.is_constructor()) {
            (0, _) => format!("{class} my{class} = new {class}({args})"),
            (_, true) => format!("new {class}({args})"),
            (_, false) => format!("my{class}.{}({args})", method.name()),
        };
        let returns = !method.is_void() && !method.declaration.is_constructor();
        lines.push(match (&call.throws, position + 1 == calls.len()) {
            (Some(class), true) => format!("{java}; // should throw {class}"),
            (Some(_), false) => format!("try {{ {java}; }} catch (Exception expected) {{ }}"),
            (None, true) if returns => format!("var result = {java}; // should be {}", shown(&call.returns)),
            (None, _) => format!("{java};"),
        });
    }
    lines.join("\n")
}
