//! Messages about an index that is out of bounds, in Java's words or the student's.

use std::sync::LazyLock;

use regex::Regex;

use super::tidy;
use crate::model::pattern;

/// Java's own message, old or new, with the index.
static JAVA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"index:? (-?[0-9]+),? (?:out.of.bounds|size)|boundsexception:? (-?[0-9]+)\b"));
static EXCEPTION: LazyLock<Regex> = LazyLock::new(|| pattern("outofbound"));
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"out.?of.?(bound|range)|outside|exception|error|invalid|illegal|caught|crash|fail|oops|throw|",
        r"\bnot?\b|n['’]t\b|cannot|too (big|large|high|far|small|low)|must be|\bis (negative|beyond|past)",
    ))
});
/// A line that says what is about to be tried.
static ANNOUNCEMENT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(:|\.\.\.|…|[-=*#]{2})$|^\W*(\w{1,2}\W+)?(now |let.s )?(try|trying|attempting|testing|checking|part)\b[^:>]*$|messages",
    )
});
static INDEX: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:\[|(?:index|position|element)(?: of| is| at)?[ :=#(]*)\s*(-?[0-9]+)"));
/// A number with which a line opens: "-3 is out of range".
static SUBJECT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|[:!] )(-?[0-9]+) (?:is|was)\b.*(?:bound|range|index|outside)"));
static BELOW: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"negative|below|too (small|low)|before the|less than (0|zero)"));
static BEYOND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"beyond|past|too (big|large|high|far)|exceed|greater|larger|bigger|higher|over the|above|after the|\[\w+\.length",
    )
});

/// Which of the two messages a text shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoundsMessages {
    pub negative: bool,
    pub past_end: bool,
}

impl BoundsMessages {
    /// Finds the messages for an array of the given length.
    pub fn read(text: &str, length: usize) -> Self {
        let text = tidy(text).to_lowercase();
        let (mut shown, mut announced, mut unplaced) = (Self::default(), Self::default(), 0);
        let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
        let lines = lines.filter(|line| !line.is_empty() && !line.starts_with("at "));
        for line in &lines.collect::<Vec<_>>() {
            let by_java = Self::of_indices(&JAVA, line, length);
            let by_words = Self { negative: BELOW.is_match(line), past_end: BEYOND.is_match(line) };
            let own = if by_java.count() > 0 {
                by_java
            } else {
                by_words
                    .or(Self::of_indices(&INDEX, line, length))
                    .or(Self::of_indices(&SUBJECT, line, length))
            };
            let is_explicit = by_java.count() > 0 || EXCEPTION.is_match(line);
            if !is_explicit && (!COMPLAINT.is_match(line) || ANNOUNCEMENT.is_match(line)) {
                announced = own;
                continue;
            }
            let about = if own.count() > 0 { own } else { announced };
            let is_about_bounds = is_explicit || line.contains("bound") || line.contains("index");
            match about.count() {
                0 => unplaced += usize::from(is_about_bounds && shown.count() == 0),
                2 if own.count() == 0 => unplaced += 1,
                _ => shown = shown.or(about),
            }
            announced = if about.count() == 2 { about } else { Self::default() };
        }
        // Two messages that do not say which is which can only be the two that were asked for.
        if unplaced >= 2 { Self { negative: true, past_end: true } } else { shown }
    }

    fn of_indices(pattern: &Regex, line: &str, length: usize) -> Self {
        let found = pattern.captures_iter(line).filter_map(|found| found.iter().skip(1).flatten().next());
        let indices: Vec<f64> = found.filter_map(|index| index.as_str().parse().ok()).collect();
        Self {
            negative: indices.iter().any(|index| *index < 0.0),
            past_end: indices.iter().any(|index| *index >= length as f64),
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self { negative: self.negative || other.negative, past_end: self.past_end || other.past_end }
    }

    pub fn count(self) -> usize {
        usize::from(self.negative) + usize::from(self.past_end)
    }
}

#[cfg(test)]
mod tests {
    use super::BoundsMessages;

    fn count(text: &str) -> usize {
        BoundsMessages::read(text, 10).count()
    }

    #[test]
    fn both_are_found_in_any_words() {
        for text in [
            "Index -1 out of bounds for length 10\nIndex 15 out of bounds for length 10",
            "Negative index:\njava.lang.ArrayIndexOutOfBoundsException\nPast the end:\nArrayIndexOutOfBoundsException",
            "You can't use a negative index!\nThat index is too big.",
            "Both a[-1] and a[10] throw ArrayIndexOutOfBoundsException",
            "Error: index out of bounds\nError: index out of bounds",
        ] {
            assert_eq!(count(text), 2, "{text}");
        }
    }

    #[test]
    fn an_announcement_is_no_message() {
        for text in [
            "Errors for a negative index and one beyond the end:\nIndex -1 out of bounds for length 10",
            "Index -1 out of bounds for length 10\nTrying an index that is too big\n17",
            "Index -1 out of bounds for length 10\nPast the end: Index -2 out of bounds for length 10",
        ] {
            assert_eq!(count(text), 1, "{text}");
        }
    }
}
