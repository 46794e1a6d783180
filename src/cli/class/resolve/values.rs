//! The values in a request, from the text that was typed.

use std::str::FromStr;

use anyhow::Result;

use crate::batch::ClassMember;
use crate::model::{BadInput, Points};

pub fn parse<T: FromStr<Err = String>>(text: &str) -> Result<T> {
    text.parse().map_err(BadInput::error)
}

pub fn parse_optional<T: FromStr<Err = String>>(text: Option<String>) -> Result<Option<T>> {
    text.as_deref().map(parse).transpose()
}

pub fn unsigned_points(text: &str) -> Result<Points> {
    let points = Some(parse(text)?).filter(|points| *points >= Points::ZERO);
    points.ok_or_else(|| BadInput::error("give points of 0 or more"))
}

pub fn required(reason: &str) -> Result<String> {
    let reason = Some(reason.trim().to_owned()).filter(|reason| !reason.is_empty());
    reason.ok_or_else(|| BadInput::error("--reason is empty. Say why, in words for the student"))
}

pub fn optional(reason: Option<String>) -> String {
    reason.unwrap_or_default().trim().to_owned()
}

/// What a decision keeps of the files that it was made on.
pub fn files_digest(member: &ClassMember) -> Option<String> {
    Some(member.entry.files.clone())
}
