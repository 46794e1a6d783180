//! `fairmark feedback`: chooses how feedback goes back, where the LMS takes no files.

use std::path::PathBuf;

use anyhow::Result;

use super::messages::say_waiting;
use super::returns::ReturnSettings;
use super::{publish, tally};
use crate::batch::{GradedClass, OutFolder};
use crate::cli::{Exit, out};
use crate::model::BadInput;
use crate::returns::is_address;

/// Write each student's feedback as an e-mail, or under a private link. Nothing is sent
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark feedback hw1 --from cs1@example.edu --domain example.edu
  fairmark feedback hw1 --url https://example.edu/cs1/hw1

The folder remembers these, and keeps DIR/return/ up to date. For Moodle, Brightspace and Canvas,
`grade` writes DIR/return/feedback.zip unasked.")]
pub struct Feedback {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    /// Write an .eml for each student, from this address
    #[arg(long, value_name = "ADDRESS", value_parser = address)]
    from: Option<String>,
    /// Where the gradebook has no addresses, a student's is their username at this domain
    #[arg(long, value_parser = domain)]
    domain: Option<String>,
    /// Write pages with unguessable names, for you to copy to this folder on the web
    #[arg(long, value_parser = url)]
    url: Option<String>,
}

impl Feedback {
    pub fn run(self) -> Result<Exit> {
        let folder = OutFolder::open(&self.dir, say_waiting)?;
        let class = GradedClass::open(&folder)?;
        let mut settings = ReturnSettings::load(&folder)?;
        if class.roster.shard.is_some() {
            return Err(BadInput::error("this folder holds one shard. Merge the shards first"));
        } else if self.domain.is_some() && self.from.is_none() && settings.from.is_none() {
            return Err(BadInput::error("--domain is for e-mails, which need --from"));
        } else if self.from.is_some() || self.domain.is_some() || self.url.is_some() {
            (settings.from, settings.domain, settings.url) =
                (self.from.or(settings.from), self.domain.or(settings.domain), self.url.or(settings.url));
            settings.save(&folder)?;
        }
        let published = publish::publish(&folder, &class)?;
        out::print(&tally::returned(&published.returned))?;
        if published.returned.headlines.is_empty() {
            return Err(BadInput::error(match settings.from {
                Some(_) => {
                    "no e-mail was written. Give --domain, or grade with a --gradebook that has usernames or addresses"
                }
                None => "there is no feedback file for an LMS. Give --from for e-mails, or --url for links",
            }));
        }
        Ok(Exit::Success)
    }
}

fn address(text: &str) -> Result<String, &'static str> {
    is_address(text.trim()).then(|| text.trim().to_owned()).ok_or("give one address, such as cs1@example.edu")
}

fn domain(text: &str) -> Result<String, &'static str> {
    let domain = text.trim().trim_start_matches('@');
    is_address(&format!("a@{domain}")).then(|| domain.to_owned()).ok_or("give a domain, such as example.edu")
}

fn url(text: &str) -> Result<String, &'static str> {
    let is_folder = !text.contains(|letter: char| letter.is_whitespace() || "?#\"<>".contains(letter));
    let is_web = ["https://", "http://"].iter().any(|scheme| text.starts_with(scheme));
    (is_web && is_folder)
        .then(|| text.to_owned())
        .ok_or("give a folder's address, such as https://example.edu/cs1/hw1")
}
