//! Plain explanations of the compile errors that beginners meet most.

use crate::assignment::CompileError;
use crate::mend::package_of;
use crate::model::clip;

const SPARE_BRACE: &str = "This code stands outside every class or method. Most often there is a } too many \
    above it, or a { too few.";

/// By the start of javac's key, and a text in its message. The first entry that fits counts.
const EXPLANATIONS: [(&str, &str, &str); 38] = [
    (
        "premature.eof",
        "",
        "The file ends while a { is still open, so a } is missing. Indent each block, and the place will show.",
    ),
    ("expected", "class, interface", SPARE_BRACE),
    ("class.method.or.field", "", SPARE_BRACE),
    ("statement.not.expected", "", SPARE_BRACE),
    ("illegal.start.of.type", "", SPARE_BRACE),
    (
        "expected",
        "<identifier>",
        "Java expected a name here. Check that this line is inside a method, and that each parameter has both a \
         type and a name.",
    ),
    ("expected", "';'", "A statement ends with a semicolon. One seems to be missing where the ^ points."),
    ("expected", "')'", "A ( is not closed, or a comma or a + is missing between two things inside it."),
    ("expected", "']'", "A [ is not closed. In a declaration the brackets stay empty: int[] a = new int[5];"),
    ("expected", "'('", "A ( is missing. The test of an if or a while goes in round brackets."),
    ("expected", "'{'", "A { is missing. The body of a class or a method starts with one."),
    (
        "expected",
        "'.class'",
        "A type stands where a value belongs. When you call a method, leave the types out.",
    ),
    (
        "illegal.start.of.expr",
        "",
        "Java cannot read this as part of a statement. If the line starts a method, the method above it lacks \
         its closing }. Otherwise look for a sign too many or too few.",
    ),
    (
        "not.stmt",
        "",
        "This works out a value but does nothing with it. Store it with =, return it or print it. A call needs ().",
    ),
    ("unclosed.str", "", "A text starts with \" but does not end with one on the same line."),
    ("unclosed.char", "", "Single quotes hold exactly one character. Longer text goes in double quotes."),
    (
        "empty.char",
        "",
        "Single quotes hold exactly one character. For a space write ' ', and for no text \"\".",
    ),
    ("unclosed.comment", "", "A comment starts with /* but never ends with */."),
    ("illegal.esc", "", "In a text, \\ starts a code such as \\n. For a real backslash, write \\\\."),
    (
        "else.without.if",
        "",
        "This else has no if. Look for a semicolon right after the if's test, or for several statements that \
         need { } round them.",
    ),
    (
        "invalid.meth.decl",
        "",
        "A method needs a return type, such as void, before its name. A constructor needs exactly the name of its class.",
    ),
    (
        "missing.ret.stmt",
        "",
        "This method promises a result, but there is a way through it that reaches the end without a return.",
    ),
    (
        "var.might.not",
        "",
        "This variable may be used before it has a value. Give it one where it is declared.",
    ),
    (
        "already.defined",
        "",
        "This name is declared twice. To give a variable a new value, leave its type out.",
    ),
    (
        "non-static.cant.be.ref",
        "",
        "A static method, such as main, can use only what is static too. Add static to what it uses, or make an \
         object and use that.",
    ),
    (
        "prob.found.req",
        "lossy conversion",
        "This value may not fit its new type, as a double does not fit an int. Use the wider type, or cast it if \
         you mean to drop the rest.",
    ),
    (
        "prob.found.req",
        "converted to boolean",
        "A test must be true or false. To compare two values use ==, since a single = sets a variable.",
    ),
    (
        "prob.found.req",
        "unexpected return value",
        "A void method cannot return a value. Give it a return type.",
    ),
    (
        "prob.found.req",
        "",
        "The value is of another type than is needed here. The message names what it is, and then what is needed.",
    ),
    (
        "cant.apply.symbol",
        "",
        "The values in this call do not match the method's parameters. Compare their number, order and types.",
    ),
    (
        "operator.cant.be.applied",
        "",
        "This sign does not work on these types. Compare texts with equals, and write 0 < x && x < 9 for a range.",
    ),
    ("incomparable.types", "", "These two cannot be compared. 'a' is a char, while \"a\" is a String."),
    (
        "unreported.exception",
        "",
        "This call may throw an exception. Add throws and its name to the method's first line, or use try and catch.",
    ),
    (
        "unreachable",
        "",
        "This line can never run, since a return, a break or an endless loop comes before it.",
    ),
    ("cant.deref", "", "A number or a char has no methods, so no dot can follow it. Compare it with ==."),
    ("array.req", "", "Only an array takes [ ]. For a String use charAt, and for a list use get."),
    ("array.dimension.missing", "", "A new array needs its size, as in new int[10]."),
    (
        "missing.meth.body",
        "",
        "A semicolon after the method's first line cuts it off from its body. Take it away.",
    ),
];

pub fn explain(error: &CompileError) -> Option<String> {
    let CompileError { code, message, .. } = error;
    if code.starts_with("cant.resolve") {
        return unknown_name(message);
    } else if code == "doesnt.exist" {
        let name = message.split_whitespace().nth(1)?;
        return Some(format!(
            "Java knows no class or package called `{name}`. Check its spelling and its capitals, as in System.out \
             and java.util."
        ));
    } else if code == "illegal.char" {
        let is_quote =
            ["\\u201c", "\\u201d", "\\u2018", "\\u2019"].iter().any(|quote| message.contains(quote));
        return Some(match is_quote {
            true => "These are curly quotes, which a word processor makes. Type them again in your code editor.",
            false => "This character is not part of Java, and may have come with pasted text. Type the line again.",
        }.to_owned());
    }
    let mut known =
        EXPLANATIONS.iter().filter(|(start, text, _)| code.starts_with(start) && message.contains(text));
    known.next().map(|(.., words)| (*words).to_owned())
}

fn unknown_name(message: &str) -> Option<String> {
    let (kind, symbol) =
        message.lines().find_map(|line| line.trim().strip_prefix("symbol:"))?.trim().split_once(' ')?;
    let name = clip(symbol.split(['(', '<']).find(|part| !part.is_empty())?, 60);
    Some(match (kind, package_of(&name)) {
        ("class" | "variable", Some(package)) => {
            format!("`{name}` must be imported. Put `import {package}.{name};` at the top of the file.")
        }
        _ if matches!(name.as_str(), "length" | "size") => {
            "The size of an array is a.length, that of a String s.length(), and that of a list list.size()."
                .to_owned()
        }
        ("class", _) => {
            format!(
                "Java knows no type called `{name}`. Check its spelling and its capitals: String, but int."
            )
        }
        ("method", _) => {
            format!(
                "Java finds no method called `{name}` here. Check its spelling, its capitals and its class."
            )
        }
        _ => format!(
            "Java knows no variable called `{name}` here. Check its spelling and its capitals. A variable exists \
             only after its declaration, and only within the {{ }} that hold it."
        ),
    })
}
