//! The text of `overrides.toml`: a table a decision, with its id, author and time.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::kinds::Decision;
use crate::batch::digest::digest;
use crate::batch::format::{FORMAT, refuse_later_format};
use crate::model::BadInput;

const ID_LENGTH: usize = 8;
const PREFACE: &str = "\
# The course staff's decisions. Of several on one subject, the last counts.
# After editing this file, run `fairmark regrade` on this folder.
";

#[derive(Clone, Debug, PartialEq)]
pub struct LoggedDecision {
    pub id: String,
    /// The first release kept neither an author nor a time.
    pub author: Option<String>,
    pub time: Option<String>,
    pub decision: Decision,
}

impl LoggedDecision {
    /// `position` is its place in the file, which tells it from a twin made at the same instant.
    pub(super) fn new(decision: Decision, author: &str, position: usize) -> Self {
        let now = jiff::ZonedDateTime::now();
        let id = short_id(&(&decision, author, position, now.timestamp().as_nanosecond().to_string()));
        Self {
            id,
            author: Some(author.to_owned()),
            time: Some(now.strftime("%FT%T%:z").to_string()),
            decision,
        }
    }

    /// Who made it and when, as far as is known.
    pub fn signature(&self) -> String {
        let time = self.time.as_ref().map(|time| time.replacen('T', " ", 1).chars().take(16).collect());
        let known: Vec<String> = self.author.clone().into_iter().chain(time).collect();
        if known.is_empty() { "no author".to_owned() } else { known.join(", ") }
    }

    pub(super) fn to_toml(&self) -> Result<String> {
        let tagged = serde_json::to_value(&self.decision)?;
        let (kind, fields) =
            tagged.as_object().and_then(|tagged| tagged.iter().next()).expect("it is tagged");
        let mut fields = fields.as_object().cloned().unwrap_or_default();
        let stamp = [("author", self.author.as_ref()), ("time", self.time.as_ref()), ("id", Some(&self.id))];
        fields.extend(stamp.map(|(key, value)| (key.to_owned(), value.cloned().into())));
        fields.retain(|_, value| !value.is_null());
        Ok(format!("[[{kind}]]\n{}", toml::to_string(&fields)?))
    }
}

fn short_id(value: &impl serde::Serialize) -> String {
    digest(value)[..ID_LENGTH].to_owned()
}

/// The decisions in the order of the file, and what must go before its text if it gives no format.
/// A file that cannot be understood is an error, since decisions cannot be made again.
pub(super) fn parse(text: &str, path: &Path) -> Result<(String, Vec<LoggedDecision>)> {
    let unusable = |mut cause: toml::de::Error| {
        cause.set_input(Some(text));
        BadInput::error(format!("{} needs mending: {cause}", path.display()))
    };
    let mut root = DeTable::parse(text).map_err(unusable)?.into_inner();
    let preface = match take::<u32>(&mut root, "format").map_err(unusable)? {
        Some(format) => refuse_later_format(format, path).map(|()| String::new())?,
        None => format!("{PREFACE}format = {FORMAT}\n"),
    };
    let mut tables = Vec::new();
    for (kind, value) in root {
        match value.get_ref() {
            DeValue::Array(list) => tables.extend(list.iter().map(|table| (kind.clone(), table.clone()))),
            _ => tables.push((kind, value)),
        }
    }
    tables.sort_by_key(|(_, table)| table.span().start);
    let mut twins = BTreeMap::<String, usize>::new();
    let read = |(kind, mut table): (_, Spanned<DeValue<'_>>)| {
        let [mut id, mut author, mut time] = [None, None, None];
        if let DeValue::Table(fields) = table.get_mut() {
            let as_text =
                |value: toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            (id, author, time) =
                (take(fields, "id")?, take(fields, "author")?, take(fields, "time")?.map(as_text));
        }
        let tagged = Spanned::new(table.span(), DeValue::Table([(kind, table)].into_iter().collect()));
        let decision = Decision::deserialize(tagged.into_deserializer())?;
        let id = id.unwrap_or_else(|| {
            let twin = twins.entry(digest(&decision)).and_modify(|count| *count += 1).or_default();
            short_id(&(&decision, twin))
        });
        Ok(LoggedDecision { id, author, time, decision })
    };
    Ok((preface, tables.into_iter().map(read).collect::<Result<_, _>>().map_err(unusable)?))
}

fn take<'a, T: Deserialize<'a>>(table: &mut DeTable<'a>, key: &str) -> Result<Option<T>, toml::de::Error> {
    table.remove(key).map(|value| T::deserialize(value.into_deserializer())).transpose()
}
