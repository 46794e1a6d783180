//! The numbers in a text.

/// A number as it was printed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    /// Decimal places, less trailing zeros: `501.00` claims no more than `501` does.
    pub places: i32,
    /// Its line, from 0.
    pub line: usize,
    /// Where it starts and ends in the text, in bytes. An ordinal's `rd` is part of it.
    pub start: usize,
    pub end: usize,
}

/// How a number may have been shortened for printing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounding {
    Nearest,
    Down,
}

impl Rounding {
    pub const ALL: [Self; 2] = [Self::Nearest, Self::Down];
}

impl Number {
    /// Whether this is `exact` under either rounding.
    pub fn may_show(&self, exact: f64) -> bool {
        Rounding::ALL.into_iter().any(|rounding| self.shows(exact, rounding))
    }

    /// Whether this is `exact` to the digits shown, allowing for arithmetic in `float`.
    pub fn shows(&self, exact: f64, rounding: Rounding) -> bool {
        let (unit, slack) = (10f64.powi(-self.places), exact.abs() * 2e-6);
        let shortfall = exact - self.value;
        match rounding {
            Rounding::Nearest => shortfall.abs() <= unit / 2.0 + slack,
            // In floating point, 500.73 * 100 can truncate to 50072.
            Rounding::Down if self.places > 0 => (-slack..=unit + slack).contains(&shortfall),
            Rounding::Down => (-slack..unit).contains(&shortfall),
        }
    }
}

/// Every number in the text. `512,514` is one number only if that would not pass `ceiling`.
pub fn numbers(text: &str, ceiling: f64) -> Vec<Number> {
    numbers_below(text, |_| ceiling)
}

/// As [`numbers`], with a ceiling for each place at which a number starts.
pub(super) fn numbers_below(text: &str, ceiling: impl Fn(usize) -> f64) -> Vec<Number> {
    let bytes = text.as_bytes();
    let (mut found, mut at, mut line) = (Vec::new(), 0, 0);
    while let Some(byte) = bytes.get(at) {
        if byte.is_ascii_digit() || is_bare_point(text, at) {
            let number = number_at(text, at, line, ceiling(at));
            at = number.end;
            found.push(number);
        } else {
            line += usize::from(*byte == b'\n');
            at += 1;
        }
    }
    found
}

/// Whether a fraction starts here without its zero, as `DecimalFormat("#.00")` prints it.
fn is_bare_point(text: &str, at: usize) -> bool {
    matches!(text.as_bytes()[at..], [b'.', digit, ..] if digit.is_ascii_digit())
        && !text[..at].ends_with(|letter: char| letter.is_alphanumeric() || ".)]".contains(letter))
}

fn number_at(text: &str, start: usize, line: usize, ceiling: f64) -> Number {
    let bytes = text.as_bytes();
    let digits = |from: usize| bytes.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count();
    let is = |at: usize, any: &[u8]| bytes.get(at).is_some_and(|byte| any.contains(byte));
    let parse = |end: usize| text[start..end].replace([',', '_', '\''], "").parse().unwrap_or(f64::INFINITY);

    let mut end = start + digits(start);
    let may_group = end - start <= 3 && bytes[start] != b'0';
    while may_group && is(end, b",_'") && digits(end + 1) == 3 && parse(end + 4) <= ceiling {
        end += 4;
    }
    let mut places = 0;
    if is(end, b".") && digits(end + 1) > 0 {
        let fraction = &text[end + 1..end + 1 + digits(end + 1)];
        places = fraction.trim_end_matches('0').len().min(300) as i32;
        end += 1 + fraction.len();
        let power = end + 1 + usize::from(is(end + 1, b"+-"));
        if is(end, b"Ee") && (1..=2).contains(&digits(power)) {
            let exponent = &text[end + 1..power + digits(power)];
            places = (places - exponent.parse().unwrap_or(0)).max(0);
            end += 1 + exponent.len();
        }
    }
    let magnitude: f64 = parse(end);
    let suffix = text.get(end..end + 2).unwrap_or_default();
    if ["st", "nd", "rd", "th"].iter().any(|ordinal| suffix.eq_ignore_ascii_case(ordinal))
        && !bytes.get(end + 2).is_some_and(u8::is_ascii_alphabetic)
    {
        end += 2;
    }
    // A dash that joins, as in `1-1000` or `---5`, is no sign.
    let negative = text[..start].strip_suffix('-').is_some_and(|before| {
        !before.ends_with(|letter: char| letter.is_alphanumeric() || "-])<".contains(letter))
    });
    let value = if negative { -magnitude } else { magnitude };
    Number { value, places, line, start: start - usize::from(negative), end }
}

#[cfg(test)]
mod tests {
    use super::{Rounding, numbers};

    fn values(text: &str, ceiling: f64) -> Vec<f64> {
        numbers(text, ceiling).iter().map(|number| number.value).collect()
    }

    #[test]
    fn commas_group_only_below_the_ceiling() {
        assert_eq!(values("(512,514) 1,000 007", 1000.0), [512.0, 514.0, 1000.0, 7.0]);
        assert_eq!(values("1,234,567.5", f64::MAX), [1_234_567.5]);
    }

    #[test]
    fn dashes_points_and_exponents() {
        assert_eq!(values("1-9 a[-1] ---5. 23rd 1.5E7", 0.0), [1.0, 9.0, -1.0, 5.0, 23.0, 1.5e7]);
    }

    #[test]
    fn a_fraction_may_lack_its_zero() {
        assert_eq!(values(".50 (-.25) mean:.5", 0.0), [0.5, -0.25, 0.5]);
        assert_eq!(values("done.5 wait...7 a[1].8 1.2.3", 0.0), [5.0, 7.0, 1.0, 8.0, 1.2, 3.0]);
    }

    #[test]
    fn a_number_is_held_to_the_digits_it_shows() {
        let shows = |text, rounding| numbers(text, 0.0)[0].shows(500.78, rounding);
        assert!(["501", "501.00", "500.8", "500.779999"].iter().all(|text| shows(text, Rounding::Nearest)));
        assert!(!["500", "500.0", "500.79"].iter().any(|text| shows(text, Rounding::Nearest)));
        assert!(shows("500", Rounding::Down) && !shows("501", Rounding::Down));
    }
}
