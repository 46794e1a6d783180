//! `rule.printf`: the library's `printf` or `format` is called.

use super::{Code, File, Verdict};
use crate::model::Finding;
use crate::source::Call;

const FORMATTERS: [&str; 3] = ["printf", "format", "formatted"];

pub fn judge(code: &Code<'_>) -> Verdict {
    let calls = |file: &File<'_>| {
        let mut formatting = file.outline.calls.iter().filter(|call| is_library_formatter(code, call));
        formatting.any(|call| file.is_live(call.span.start))
            || (file.outline.has_errors() && file.outline.identifiers.contains("printf"))
    };
    if code.files.iter().any(calls) {
        return Verdict::Right;
    }
    let target = code.target();
    let first_print = target.outline.calls.iter().find(|call| call.name.starts_with("print"));
    let location = first_print.map_or_else(|| code.class_location(), |call| target.at(call.line));
    Verdict::Wrong(Finding::new("the program never calls the library's printf or format").at(location))
}

fn is_library_formatter(code: &Code<'_>, call: &Call) -> bool {
    let mut methods = code.files.iter().flat_map(|file| &file.outline.methods);
    let is_library = |receiver: &str| {
        receiver.starts_with('"')
            || ["out", "err", "Out", "String"].iter().any(|name| receiver.ends_with(name))
    };
    FORMATTERS.contains(&call.name.as_str())
        && (call.receiver.as_deref().is_some_and(is_library)
            || !methods.any(|method| method.name == call.name))
}
