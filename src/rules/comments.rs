//! `rule.method-comments`: each method but `main` has a comment above it, on its signature line,
//! or first inside it.

use super::{Code, Verdict, listed};
use crate::model::Finding;
use crate::source::{DeclaredMethod, Node, Outline};

const MOST_NAMED: usize = 8;

pub fn judge(code: &Code<'_>) -> Verdict {
    let bare =
        code.files.iter().flat_map(|file| uncommented(&file.outline).map(move |method| (file, method)));
    let bare: Vec<_> = bare.collect();
    let Some((file, first)) = bare.first() else { return Verdict::Right };
    let mut names: Vec<String> = bare
        .iter()
        .take(MOST_NAMED)
        .map(|(_, method)| format!("{} (line {})", method.name, method.line))
        .collect();
    if bare.len() > MOST_NAMED {
        names.push(format!("{} more", bare.len() - MOST_NAMED));
    }
    Verdict::Wrong(
        Finding::new("a method has no comment").detail(listed(&names, "and")).at(file.at(first.line)),
    )
}

/// Methods of classes without a name are exempt, as lambdas are.
fn uncommented(outline: &Outline) -> impl Iterator<Item = &DeclaredMethod> {
    let mut commented = std::collections::BTreeSet::new();
    for holder in outline.nodes().filter(|node| node.children().any(is_method)) {
        let members: Vec<Node<'_>> = holder.children().collect();
        for (position, member) in members.iter().enumerate().filter(|(_, member)| is_method(**member)) {
            let next = members.get(position + 1).filter(|next| next.line() == signature_line(*member));
            if is_introduced(&members[..position], *member)
                || has_opening_comment(*member)
                || next.is_some_and(|next| says_something(*next))
            {
                commented.insert(member.span().start);
            }
        }
    }
    let needs_comment =
        |method: &&DeclaredMethod| method.name != "main" && method.owner.is_some() && !method.is_junit();
    outline.methods.iter().filter(needs_comment).filter(move |method| !commented.contains(&method.span.start))
}

fn is_method(node: Node<'_>) -> bool {
    node.kind() == "method_declaration"
}

fn signature_line(method: Node<'_>) -> u32 {
    method.field("name").unwrap_or(method).line()
}

/// Whether a comment stands just above the method, and not at the end of what came before.
fn is_introduced(earlier: &[Node<'_>], method: Node<'_>) -> bool {
    let code = earlier.iter().rfind(|node| !node.is_comment());
    let code_end = code.map_or(0, |node| node.last_line());
    let mut above = earlier.iter().rev().take_while(|node| node.is_comment());
    above.any(|comment| {
        (comment.line() > code_end || comment.last_line() == method.line())
            && says_something(*comment)
            && !code.is_some_and(|code| is_end_mark(*comment, *code, method))
    })
}

/// Whether a comment stands within the signature, before the first statement, or on the signature's line.
fn has_opening_comment(method: Node<'_>) -> bool {
    let first_statement = method.field("body").and_then(|body| body.parts().next());
    let is_early = |node: &Node<'_>| {
        first_statement.is_none_or(|first| node.span().start < first.span().start)
            || node.line() == signature_line(method)
    };
    method.subtree().take_while(is_early).any(says_something)
}

fn says_something(node: Node<'_>) -> bool {
    node.is_comment() && prose(node.text()).next().is_some()
}

/// Whether it is a few words that name the method just above it, as `// end of add` is, and stands apart from
/// the next.
fn is_end_mark(comment: Node<'_>, above: Node<'_>, below: Node<'_>) -> bool {
    let words: Vec<&str> = comment
        .text()
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let names = |method: Node<'_>| method.field("name").is_some_and(|name| words.contains(&name.text()));
    let is_apart = below.line() > comment.last_line() + 1;
    comment.line() == above.last_line() + 1 && is_apart && words.len() <= 4 && names(above) && !names(below)
}

/// The lines of a comment that a person wrote to be read: no frames, code or an IDE's templates.
pub fn prose(comment: &str) -> impl Iterator<Item = &str> {
    // The very text that Eclipse, NetBeans, BlueJ and IntelliJ put in a new file.
    const TEMPLATES: [&str; 10] = [
        "auto-generated",
        "nbfs://",
        "to change this",
        "and open the template",
        "write a description of",
        "a version number or a date",
        "replace this comment with",
        "press shift twice",
        "<shortcut ",
        "<icon ",
    ];
    let is_frame = |letter: char| {
        letter.is_whitespace() || "/*=-#~_|+!".contains(letter) || ('─'..='▟').contains(&letter)
    };
    comment.lines().map(move |line| line.trim_matches(is_frame)).filter(|line| {
        let lower = line.to_lowercase();
        let value = lower.rsplit(':').next().unwrap_or_default().trim_start_matches("@author");
        let value = value.trim_matches(|letter: char| !letter.is_alphanumeric());
        line.contains(char::is_alphanumeric)
            && !is_code(line)
            && value != "todo"
            && !value.starts_with("your name")
            && !TEMPLATES.iter().any(|template| lower.contains(template))
    })
}

fn is_code(line: &str) -> bool {
    let is_statement =
        ["import ", "package ", "return ", "int ", "System."].iter().any(|start| line.starts_with(start));
    let is_short = line.split_whitespace().count() <= 8;
    line.ends_with('{') || (line.ends_with(';') && is_short && (is_statement || line.contains(['=', '('])))
}
