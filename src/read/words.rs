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

/// The letters alone, which are what stays of a line when its numbers and spacing change.
pub fn letters(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphabetic()).collect()
}

pub fn has_letter(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// The text's first characters, up to this many.
pub fn head(text: &str, most: usize) -> &str {
    text.char_indices().nth(most).map_or(text, |(at, _)| &text[..at])
}

/// The text's last characters, up to this many.
pub(super) fn tail(text: &str, most: usize) -> &str {
    text.char_indices().nth_back(most).map_or(text, |(at, letter)| &text[at + letter.len_utf8()..])
}
