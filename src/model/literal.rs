//! Values written as Java source.

use super::Value;

/// An expression of the type `kind` that gives this value, such as `new int[] {1, 2}`.
pub fn literal(value: &Value, kind: &str) -> String {
    let element = kind.trim_end_matches("[]");
    match value {
        Value::Array(_) if element != kind => format!("new {kind} {}", initializer(value, element)),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| literal(item, "")).collect();
            format!("new java.util.ArrayList<>(java.util.Arrays.asList({}))", items.join(", "))
        }
        Value::Int(number) if matches!(kind, "byte" | "short") => format!("({kind}) {number}"),
        _ => initializer(value, kind),
    }
}

/// The value as an array's initializer writes it, such as `{{1, 2}, {3, 4}}`.
pub fn braces(value: &Value) -> String {
    initializer(value, "")
}

fn initializer(value: &Value, kind: &str) -> String {
    match value {
        Value::Null => "null".to_owned(),
        Value::Bool(truth) => truth.to_string(),
        Value::Int(number) if matches!(kind, "long" | "Long") => format!("{number}L"),
        Value::Int(number) => number.to_string(),
        Value::Float(number) if matches!(kind, "float" | "Float") => decimal(*number, "Float", "f"),
        Value::Float(number) => decimal(*number, "Double", ""),
        Value::Char(letter) => format!("'{}'", escape(*letter, '\'')),
        Value::Text(text) => format!("\"{}\"", text.chars().map(|c| escape(c, '"')).collect::<String>()),
        Value::Array(items) => {
            let items: Vec<_> = items.iter().map(|item| initializer(item, kind)).collect();
            format!("{{{}}}", items.join(", "))
        }
        Value::Object(_) | Value::Earlier(_) => "an object".to_owned(),
    }
}

fn decimal(number: f64, class: &str, suffix: &str) -> String {
    match number {
        f64::INFINITY => format!("{class}.POSITIVE_INFINITY"),
        f64::NEG_INFINITY => format!("{class}.NEGATIVE_INFINITY"),
        _ if number.is_nan() => format!("{class}.NaN"),
        _ => format!("{number:?}{suffix}"),
    }
}

fn escape(letter: char, quote: char) -> String {
    match letter {
        '\n' => "\\n".to_owned(),
        '\r' => "\\r".to_owned(),
        '\t' => "\\t".to_owned(),
        _ if letter == quote || letter == '\\' => format!("\\{letter}"),
        ' '..='~' => letter.to_string(),
        _ => letter.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_outermost_array_names_its_type() {
        let matrix = Value::Array(vec![Value::ints([1, -2]), Value::ints([0; 0])]);
        assert_eq!(literal(&matrix, "int[][]"), "new int[][] {{1, -2}, {}}");
    }

    #[test]
    fn numbers_take_the_form_that_their_type_needs() {
        assert_eq!(literal(&Value::ints([5_000_000_000i64]), "long[]"), "new long[] {5000000000L}");
        assert_eq!(literal(&Value::Int(3), "byte"), "(byte) 3");
        assert_eq!(literal(&Value::Float(2.0), "float"), "2.0f");
        assert_eq!(literal(&Value::Float(f64::NAN), "double"), "Double.NaN");
    }

    #[test]
    fn text_is_escaped() {
        assert_eq!(literal(&Value::Text("a\"\\\n\u{1b}'".into()), "String"), r#""a\"\\\n\u001b'""#);
        assert_eq!(literal(&Value::Char('\''), "char"), r"'\''");
    }
}
