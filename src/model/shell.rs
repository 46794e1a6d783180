//! Quotes the words of a command that is shown for a person to type.

/// For this system's shells.
pub fn shell_quoted(word: &str) -> String {
    if cfg!(windows) {
        return for_windows(word);
    }
    // Quoting fails only on NUL, which no path holds.
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

/// Double quotes are all that both `cmd` and PowerShell take.
fn for_windows(word: &str) -> String {
    let is_sign = |letter: char| "$%".contains(letter);
    if !word.is_empty() && word.chars().all(is_bare) {
        return word.to_owned();
    }
    if !word.contains('$') && word.matches('%').count() < 2 {
        return in_quotes(word);
    }
    // Even in quotes, PowerShell expands `$name` and `cmd` expands `%name%`. A quote after the sign stops both.
    // PowerShell joins the pieces only if the first is bare, so as little is quoted as can be.
    let letters: Vec<char> = word.chars().collect();
    let needs_quotes = |letter: &char| !is_bare(*letter) && !is_sign(*letter);
    let mut quoted = String::new();
    for run in letters.chunk_by(|one, next| needs_quotes(one) == needs_quotes(next)) {
        let text = String::from_iter(run);
        if needs_quotes(&run[0]) {
            quoted = keep_backslashes(quoted.trim_end_matches('"')) + &in_quotes(&text);
        } else {
            quoted += &text.replace('$', "$\"\"").replace('%', "%\"\"");
        }
    }
    quoted
}

fn is_bare(letter: char) -> bool {
    letter.is_alphanumeric() || r"\/.:_-".contains(letter)
}

fn in_quotes(text: &str) -> String {
    format!("\"{}\"", keep_backslashes(&text.replace('"', "\"\"")))
}

/// For text that a quote follows, which a lone backslash would escape.
fn keep_backslashes(text: &str) -> String {
    format!("{text}{}", &text[text.trim_end_matches('\\').len()..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_and_only_where_it_needs_them() {
        let words = [r"C:\作业\hw-1", r"my work\", "it's", "50% done", ""].map(for_windows);
        assert_eq!(words, [r"C:\作业\hw-1", r#""my work\\""#, r#""it's""#, r#""50% done""#, r#""""#]);
    }

    #[test]
    fn neither_windows_shell_is_left_a_variable_to_expand() {
        let words = ["my $HOME", "a%OS%", "a$ b", r"a\ $"].map(for_windows);
        assert_eq!(words, [r#"my" "$""HOME"#, r#"a%""OS%"""#, r#"a$" "b"#, r#"a\\" "$"""#]);
    }
}
