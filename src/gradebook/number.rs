//! Numbers as gradebooks write them.

/// Reads `48.05`, `48,05`, `1,499` and `1.499,50`. A lone comma before three digits groups thousands.
pub fn parse(text: &str) -> Option<f64> {
    let text: String = text.chars().filter(|letter| !letter.is_whitespace() && *letter != '\'').collect();
    if !text.chars().all(|letter| letter.is_ascii_digit() || matches!(letter, '.' | ',')) {
        return None;
    }
    let plain = if has_decimal_comma(&text) {
        text.replace('.', "").replace(',', ".")
    } else {
        text.replace(',', "")
    };
    plain.parse().ok()
}

fn has_decimal_comma(number: &str) -> bool {
    number
        .rsplit_once(',')
        .is_some_and(|(whole, rest)| !rest.contains('.') && (rest.len() != 3 || whole.contains('.')))
}

/// The decimal mark that this cell shows, if it is a number that has one.
pub fn decimal_mark(text: &str) -> Option<char> {
    parse(text)?;
    if has_decimal_comma(text) { Some(',') } else { text.contains('.').then_some('.') }
}
