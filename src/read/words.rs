//! The words of a label or a prompt.

/// The runs of letters, in lower case. A name such as `maxValue` is two words.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for letter in text.chars() {
        if letter.is_alphabetic() {
            match words.last_mut() {
                Some(word)
                    if previous.is_alphabetic() && !(previous.is_lowercase() && letter.is_uppercase()) =>
                {
                    word.extend(letter.to_lowercase());
                }
                _ => words.push(letter.to_lowercase().collect()),
            }
        }
        previous = letter;
    }
    words
}

/// The words less whatever changes with a count, so that "is 1 card" reads like "are 2 cards".
pub fn stems(text: &str) -> Vec<String> {
    let steady = |word: &String| {
        !matches!(&**word, "is" | "are" | "was" | "were" | "a" | "an" | "s" | "the" | "has" | "have")
    };
    let singular = |word: String| match &*word {
        "indices" | "indexes" => "index".to_owned(),
        "copies" => "copy".to_owned(),
        "tries" => "try".to_owned(),
        _ => word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word).to_owned(),
    };
    words(text).into_iter().filter(steady).map(singular).collect()
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// Whether any of the words is among the `wanted`.
pub fn any_of(words: &[String], wanted: &[&str]) -> bool {
    words.iter().any(|word| wanted.contains(&word.as_str()))
}

/// The text's first characters, up to this many.
pub(super) fn head(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(at, _)| &text[..at])
}

/// The text's last characters, up to this many.
pub(super) fn tail(text: &str, most: usize) -> &str {
    text.char_indices().nth_back(most).map_or(text, |(at, letter)| &text[at + letter.len_utf8()..])
}
