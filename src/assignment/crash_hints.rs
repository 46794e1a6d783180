//! Plain explanations of the crashes and hangs that beginners meet most.

use std::sync::LazyLock;

use regex::Regex;

use crate::model::{Ending, Limit, Thrown, clip, pattern, simple_name};

/// By the exception's simple name. The first entry whose text is in the message counts.
const EXPLANATIONS: [(&str, &str, &str); 20] = [
    (
        "ArrayIndexOutOfBoundsException",
        "",
        "The program used a place that the array does not have. Its indices run from 0 to length - 1.",
    ),
    (
        "StringIndexOutOfBoundsException",
        "",
        "The program asked for a character that the string does not have. Its indices run from 0 to length() - 1.",
    ),
    (
        "IndexOutOfBoundsException",
        "",
        "The program asked for an item that the list does not have. Its indices run from 0 to size() - 1, and \
         a new list is empty until you add to it.",
    ),
    (
        "NullPointerException",
        "",
        "The program used something that is null, which means that it refers to no object. Make the object \
         with new first, or test for null before you use it.",
    ),
    (
        "ArithmeticException",
        "by zero",
        "A whole number was divided by 0, with / or %. Find out why the divisor is 0 here, and test for it first.",
    ),
    (
        "NegativeArraySizeException",
        "",
        "The size given for a new array was below 0. Check how it is worked out.",
    ),
    (
        "NumberFormatException",
        "\"\"",
        "The program tried to make a number of an empty text. After nextInt(), the next nextLine() gives only \
         the rest of the same line, which is empty.",
    ),
    (
        "NumberFormatException",
        "",
        "The program tried to make a number of text that is not one. Integer.parseInt takes only digits: no \
         spaces, and no decimal point.",
    ),
    (
        "InputMismatchException",
        "",
        "The next input is not of the type that the program asked for. nextInt() cannot read a word, or a \
         number with a decimal point.",
    ),
    (
        "NoSuchElementException",
        "",
        "The program asked for more when nothing was left. With a Scanner, it reads more often than there is \
         input, or it made a second Scanner on System.in: make one, and use it everywhere.",
    ),
    (
        "IllegalStateException",
        "Scanner closed",
        "The program read from a Scanner after closing it. Close it only when all the input has been read.",
    ),
    (
        "StackOverflowError",
        "",
        "A method keeps calling itself. It needs a case in which it returns without doing so, and each call \
         must come closer to that case.",
    ),
    (
        "IllegalFormatConversionException",
        "",
        "A placeholder in printf does not fit its value. Use %d for a whole number, %f for a double and %s for text.",
    ),
    ("MissingFormatArgumentException", "", "printf has more % placeholders than values after the text."),
    (
        "UnknownFormatConversionException",
        "",
        "printf does not know what follows a % sign. To print the sign itself, write %%.",
    ),
    (
        "ConcurrentModificationException",
        "",
        "A list was changed while a for-each loop was going through it. Loop with an index, or collect the \
         changes and make them afterwards.",
    ),
    ("ClassCastException", "", "An object was cast to a type that it is not. Test it with instanceof first."),
    ("EmptyStackException", "", "pop or peek was called on an empty stack. Test isEmpty() first."),
    (
        "IllegalArgumentException",
        "bound must be",
        "nextInt(n) needs n to be at least 1, and gives 0 to n - 1. Check what the program passes to it.",
    ),
    (
        "NoSuchMethodError",
        "main(",
        "Java starts a program at public static void main(String[] args). Check its spelling and its brackets.",
    ),
];

pub fn hint(ending: &Ending) -> Option<String> {
    let words = match ending {
        Ending::Threw(thrown) if !thrown.deliberate => return of_exception(thrown),
        Ending::Limit(Limit::Steps | Limit::Cpu) => {
            "A loop seems never to end, or does far more work than it needs to. Check that each pass changes \
             something that its test depends on, in the right direction."
        }
        Ending::Limit(Limit::Output) => {
            "A loop that prints seems never to end. Check what makes its test false."
        }
        Ending::Limit(Limit::Memory) => {
            "The program keeps making new things. Look for a loop that adds to a list or a string and never ends."
        }
        _ => return None,
    };
    Some(words.to_owned())
}

fn of_exception(thrown: &Thrown) -> Option<String> {
    static INDEX: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^Index (-?\d+) out of bounds for length (\d+)$"));
    static NULL: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"because (the return value of )?"([^"<]+)" is null"#));
    let (name, message) = (simple_name(&thrown.class), &thrown.message);
    if let Some(found) = INDEX.captures(message).filter(|_| name.starts_with("Array")) {
        let (index, length) = (&found[1], found[2].parse::<u32>().ok()?);
        return Some(match length {
            0 => format!(
                "The program used index {index} of an array that is empty. If it is args, no arguments were given."
            ),
            _ => format!(
                "This array has {length} places, numbered 0 to {}, and the program used index {index}. Check where \
                 the loop starts and stops.",
                length - 1
            ),
        });
    }
    if let Some(found) = NULL.captures(message).filter(|_| name == "NullPointerException") {
        let what = clip(&found[2], 60);
        return Some(match found.get(1) {
            Some(_) => format!(
                "`{what}` returned null, which is no object. Test for null before you use the result."
            ),
            None => format!(
                "`{what}` is null here: it refers to no object. Make the object with new first, or test for null \
                 before you use it."
            ),
        });
    }
    let mut known = EXPLANATIONS.iter().filter(|(own, text, _)| *own == name && message.contains(text));
    known.next().map(|(.., words)| (*words).to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(class: &str, message: &str, deliberate: bool) -> Option<String> {
        hint(&Ending::Threw(Thrown {
            class: format!("java.lang.{class}"),
            message: message.to_owned(),
            deliberate,
        }))
    }

    #[test]
    fn a_crash_is_explained_with_its_own_facts() {
        let index = of("ArrayIndexOutOfBoundsException", "Index 100 out of bounds for length 100", false);
        assert!(index.unwrap().contains("numbered 0 to 99, and the program used index 100"));
        let null =
            of("NullPointerException", "Cannot read field \"next\" because \"this.head\" is null", false);
        assert!(null.unwrap().starts_with("`this.head` is null"));
        assert!(of("NumberFormatException", "For input string: \"\"", false).unwrap().contains("nextLine()"));
    }

    #[test]
    fn what_the_student_threw_on_purpose_needs_no_explaining() {
        assert_eq!(of("IndexOutOfBoundsException", "no such place", true), None);
    }
}
