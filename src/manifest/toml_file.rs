//! The TOML files that users write: reading them, with errors that give the line and the nearest valid
//! name, and spelling keys and values for them.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use crate::intake;
use crate::model::BadInput;

/// The newest format of every such file.
const FORMAT: i64 = 1;

pub struct TomlFile {
    /// Its path as messages show it.
    name: String,
    text: String,
}

impl TomlFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let text: String = text.into();
        // Text pasted from a web page has no-break spaces, which TOML allows only within strings.
        let tokens = Source::new(&text).lex().map(|token| {
            let spelled = &text[token.span().start()..token.span().end()];
            if token.kind() == TokenKind::Atom { spelled.replace('\u{a0}', " ") } else { spelled.to_owned() }
        });
        Self { name: name.into(), text: tokens.collect() }
    }

    /// Reads a file in any common encoding.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path)
            .map_err(|error| BadInput::error(format!("cannot read {}: {error}", path.display())))?;
        Ok(Self::new(path.display().to_string(), intake::decode(&bytes)))
    }

    /// Its contents. `T` has a `format` field and should deny unknown ones.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(toml::de::Deserializer::from(self.table()?)).map_err(|error| self.explain(&error))
    }

    /// Its keys and values with their spans, once the format is known to be ours.
    pub fn table(&self) -> Result<toml::Spanned<DeTable<'_>>> {
        let table = DeTable::parse(&self.text).map_err(|error| self.explain(&error))?;
        let Some(format) = table.get_ref().get("format") else {
            return Err(self.error(0, &format!("the file must begin with `format = {FORMAT}`")));
        };
        let number = match format.get_ref() {
            DeValue::Integer(number) => number.as_str().parse().ok(),
            _ => None,
        };
        match number {
            Some(FORMAT) => Ok(table),
            Some(later) if later > FORMAT => {
                let message =
                    format!("format {later} needs a newer fairmark; this one reads format {FORMAT}");
                Err(self.error(format.span().start, &message))
            }
            _ => Err(self.error(format.span().start, &format!("this must be `format = {FORMAT}`"))),
        }
    }

    /// An error that names and quotes the line on which the byte at `offset` lies.
    pub fn error(&self, offset: usize, message: &str) -> anyhow::Error {
        let number = self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
        let line = self.text.lines().nth(number - 1).unwrap_or_default();
        let line: String = line.chars().filter(|letter| !letter.is_control()).take(100).collect();
        let quote = if line.trim().is_empty() { String::new() } else { format!("\n  {number} | {line}") };
        BadInput::error(format!("{}:{number}: {message}{quote}", self.name))
    }

    /// An error for a name that is not among the `valid` ones. `what` is such as "option".
    pub fn unknown<'a>(
        &self,
        offset: usize,
        what: &str,
        name: &str,
        valid: impl IntoIterator<Item = &'a str>,
    ) -> anyhow::Error {
        let valid: Vec<&str> = valid.into_iter().collect();
        let advice = match nearest(name, valid.iter().copied()) {
            Some(guess) => format!("did you mean `{guess}`?"),
            None if valid.is_empty() => "there are none here".to_owned(),
            None => format!("the valid ones are `{}`", valid.join("`, `")),
        };
        self.error(offset, &format!("unknown {what} `{}`; {advice}", name.escape_debug()))
    }

    /// Restates an error of the `toml` crate's in this file.
    pub fn explain(&self, error: &toml::de::Error) -> anyhow::Error {
        let offset = error.span().map_or(0, |span| span.start);
        let message = error.message();
        // Serde quotes the unknown name first, and then each valid one.
        let mut quoted = message.split('`').skip(1).step_by(2);
        match quoted.next() {
            Some(name) if message.starts_with("unknown field") => self.unknown(offset, "key", name, quoted),
            Some(name) if message.starts_with("unknown variant") => {
                self.unknown(offset, "value", name, quoted)
            }
            _ => self.error(offset, message),
        }
    }
}

/// The valid name that was most likely meant, if any is close.
pub fn nearest<'a>(typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase().replace(['_', ' '], "-");
    let likeness = |name: &str| {
        let is_part = typed.len() >= 3 && (name.contains(&typed) || typed.contains(name));
        strsim::normalized_damerau_levenshtein(&typed, name) + if is_part { 0.5 } else { 0.0 }
    };
    let scored = valid.into_iter().map(|name| (likeness(name), name)).filter(|(score, _)| *score >= 0.5);
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, name)| name)
}

/// A string, a list or the like as TOML spells it.
pub fn value(value: impl Into<toml::Value>) -> String {
    value.into().to_string()
}
