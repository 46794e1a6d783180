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
