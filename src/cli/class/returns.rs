//! The `return/` folder: feedback in the forms in which it goes back in bulk. It is written again with
//! every report, so it never falls behind a decision.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::given_gradebook::{GivenGradebook, person};
use super::messages::typed;
use super::secret::new_secret;
use super::upload::{NOTHING_GRADABLE, why_held};
use crate::batch::{ClassMember, GradedClass, OutFolder, Roster};
use crate::cli::archive::zip;
use crate::intake::ReturnAddress;
use crate::model::{BadInput, count, hex};
use crate::report::style::unpainted;
use crate::report::{self, Pages, Replay, Student, plain_line};
use crate::returns::{self, CanvasForm, Destination, FeedbackUpload, Recipient};

const SETTINGS: &str = "return.toml";
const FORMAT: u32 = 1;
pub const ZIP: &str = "return/feedback.zip";
const MAIL: &str = "return/mail";
const WEB: &str = "return/web";
pub const LINKS: &str = "return/links.csv";

/// The ways back that the TA asked for, beside the LMS's own.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReturnSettings {
    format: u32,
    pub from: Option<String>,
    pub domain: Option<String>,
    pub url: Option<String>,
    /// What makes the pages' names unguessable.
    secret: Option<String>,
}

/// What was written, and who was left out.
#[derive(Default)]
pub struct Returned {
    pub headlines: Vec<String>,
    pub notices: Vec<String>,
}

impl ReturnSettings {
    pub fn load(folder: &OutFolder) -> Result<Self> {
        let Some(text) = folder.read_text(SETTINGS)? else { return Ok(Self::default()) };
        let unusable = |why: &str| BadInput::error(format!("{}: {why}", folder.path(SETTINGS).display()));
        let settings: Self = toml::from_str(&text).map_err(|why| unusable(why.message()))?;
        if settings.format > FORMAT {
            return Err(unusable("it was written by a later fairmark"));
        } else if settings.url.is_some() && settings.secret.as_ref().is_none_or(|secret| secret.len() < 32) {
            return Err(unusable("it has lost its secret. Delete it, and run `fairmark feedback` again"));
        }
        Ok(settings)
    }

    pub fn save(&mut self, folder: &OutFolder) -> Result<()> {
        if self.url.is_some() && self.secret.is_none() {
            self.secret = Some(new_secret(32)?);
        }
        self.format = FORMAT;
        folder.write(SETTINGS, toml::to_string(self)?.as_bytes())
    }

    /// Where the student's page will be on the web.
    pub fn link(&self, roster: &Roster, student: &str) -> Option<String> {
        Some(format!("{}/{}", self.url.as_ref()?.trim_end_matches('/'), self.page_name(roster, student)?))
    }

    fn page_name(&self, roster: &Roster, student: &str) -> Option<String> {
        let digest = Sha256::digest([self.secret.as_deref()?, &roster.grader, student].join("\0"));
        Some(format!("{}.html", hex(&digest[..16])))
    }
}

impl Returned {
    /// The students' pages are in the folder already. A shard returns nothing until it is merged.
    pub fn write(
        folder: &OutFolder,
        class: &GradedClass,
        settings: &ReturnSettings,
        replay: &Replay,
    ) -> Result<Self> {
        let pages = Pages::of(class.students.iter().map(ClassMember::id));
        let mut writer =
            ReturnWriter { folder, class, pages, written: BTreeSet::new(), returned: Self::default() };
        let has_address =
            class.students.iter().any(|member| member.entry.provenance.return_address.is_some());
        if class.roster.shard.is_none() && (has_address || settings.from.is_some() || settings.url.is_some())
        {
            let recipients = recipients(folder, class)?;
            if let Some(upload) = FeedbackUpload::for_class(&recipients) {
                writer.write_zip(&upload, &recipients, replay)?;
            }
            if let Some(from) = &settings.from {
                writer.write_mail(from, returns::mail_places(&recipients, settings.domain.as_deref()))?;
            }
            settings.url.iter().try_for_each(|url| writer.write_web(url, settings))?;
        }
        writer.remove_the_rest()?;
        Ok(writer.returned)
    }
}

fn recipients<'a>(folder: &OutFolder, class: &'a GradedClass) -> Result<Vec<Recipient<'a>>> {
    let people: Vec<_> = class.students.iter().map(|member| person(&member.entry)).collect();
    let given = class.roster.gradebook.as_ref().map(|kept| GivenGradebook::kept(folder, kept)).transpose()?;
    let mut contacts = given.map(|given| given.gradebook.contacts(&people)).into_iter().flatten();
    Ok(people.into_iter().map(|person| Recipient { person, contacts: contacts.next() }).collect())
}

struct ReturnWriter<'a> {
    folder: &'a OutFolder,
    class: &'a GradedClass,
    pages: Pages,
    written: BTreeSet<String>,
    returned: Returned,
}

impl<'a> ReturnWriter<'a> {
    fn write_zip(
        &mut self,
        upload: &FeedbackUpload,
        recipients: &[Recipient<'_>],
        replay: &Replay,
    ) -> Result<()> {
        let mut files = Vec::new();
        for (member, places) in self.reachable("feedback file", returns::lms_places(recipients)) {
            let bytes = self.for_lms(member, replay)?;
            files.extend(places.into_iter().map(|place| (place.name, bytes.clone())));
        }
        if files.is_empty() {
            return Ok(());
        }
        self.write(ZIP, &zip(files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())), "")?)?;
        let FeedbackUpload { lms, action } = upload;
        self.announce(ZIP, &format!("{} for {lms}'s \"{action}\"", count(files.len(), "feedback file")));
        Ok(())
    }

    fn for_lms(&self, member: &ClassMember, replay: &Replay) -> Result<Vec<u8>> {
        let Some(ReturnAddress::Canvas { attachment: Some(attachment) }) =
            &member.entry.provenance.return_address
        else {
            return self.page(member);
        };
        let files = member.files(self.folder)?;
        let details = unpainted(&report::terminal(&member.reports, &files, replay));
        let text = format!("{}\n\n{details}", report::summary(&member.reports));
        match CanvasForm::of(&attachment.file) {
            Some(CanvasForm::Zip) => zip([("feedback.html", self.page(member)?.as_slice())], ""),
            Some(CanvasForm::Source(language)) => {
                let source =
                    files.iter().find(|file| file.name == attachment.file).map_or("", |file| &file.text);
                Ok(returns::source_with_report(language, &text, source).into_bytes())
            }
            Some(CanvasForm::Text) | None => Ok(text.into_bytes()),
        }
    }

    fn write_mail(&mut self, from: &str, places: Vec<Result<Vec<Destination>, &'static str>>) -> Result<()> {
        let (subject, mut written) = (format!("Feedback on {}", plain_line(self.class.roster.heading())), 0);
        for (member, places) in self.reachable("e-mail", places) {
            let text = format!("{}\n\nYour whole report is attached.\n", report::summary(&member.reports));
            for place in places {
                let message = returns::message(from, &place, &subject, &text, &self.page(member)?)?;
                self.write(&format!("{MAIL}/{}.eml", place.name.to_lowercase()), &message)?;
                written += 1;
            }
        }
        if written > 0 {
            self.announce(MAIL, &format!("{} to send", count(written, "e-mail")));
        }
        Ok(())
    }

    fn write_web(&mut self, url: &str, settings: &ReturnSettings) -> Result<()> {
        let class = self.class;
        let members = self.reachable("page on the web", vec![Ok(Vec::new()); class.students.len()]);
        let mut links = Vec::new();
        for (member, _) in &members {
            let name = settings.page_name(&class.roster, member.id()).unwrap_or_default();
            self.write(&format!("{WEB}/{name}"), &self.page(member)?)?;
            let name = member.entry.name.as_deref().unwrap_or_default();
            links.push((member.id(), name, settings.link(&class.roster, member.id()).unwrap_or_default()));
        }
        // A server lists a folder that has no such page.
        self.write(&format!("{WEB}/index.html"), b"<!DOCTYPE html>\n<title>Feedback</title>\n")?;
        self.write(LINKS, report::links_csv(&links).as_bytes())?;
        let (pages, links) = (count(members.len(), "page"), typed(&self.folder.path(LINKS)));
        self.announce(
            WEB,
            &format!("{pages} to copy to {}; whose each is stands in {links}", plain_line(url)),
        );
        Ok(())
    }

    /// Those whose grade is settled and who have a place. The others are listed as getting no `thing`.
    fn reachable(
        &mut self,
        thing: &str,
        places: Vec<Result<Vec<Destination>, &'static str>>,
    ) -> Vec<(&'a ClassMember, Vec<Destination>)> {
        let (mut reachable, mut left_out) = (Vec::new(), BTreeMap::<&str, Vec<String>>::new());
        for (member, places) in self.class.students.iter().zip(places) {
            // One who handed in nothing gradable needs to hear why.
            let unsettled = why_held(Student::of(member)).filter(|why| *why != NOTHING_GRADABLE);
            match unsettled.map_or(places, Err) {
                Ok(places) => reachable.push((member, places)),
                Err(why) => left_out.entry(why).or_default().push(member.id().to_owned()),
            }
        }
        for (why, ids) in left_out {
            let whom =
                if ids.len() == self.class.students.len() { "anyone".to_owned() } else { ids.join(", ") };
            self.returned.notices.push(format!("no {thing} for {whom}: {why}"));
        }
        reachable
    }

    fn page(&self, member: &ClassMember) -> Result<Vec<u8>> {
        let path = self.folder.path(&self.pages.path(member.id()));
        fs::read(&path).with_context(|| format!("cannot read {}", path.display()))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.written.insert(name.to_owned());
        self.folder.write(name, bytes)
    }

    fn announce(&mut self, name: &str, contents: &str) {
        self.returned.headlines.push(format!("{} has {contents}", typed(&self.folder.path(name))));
    }

    /// Removes what an earlier run wrote and this one did not.
    fn remove_the_rest(&self) -> Result<()> {
        let mut names = vec![ZIP.to_owned(), LINKS.to_owned()];
        for (place, extension) in [(MAIL, ".eml"), (WEB, ".html")] {
            let files = self.folder.path(place).read_dir().into_iter().flatten().flatten();
            let files = files.map(|file| format!("{place}/{}", file.file_name().display()));
            names.extend(files.filter(|name| name.ends_with(extension)));
        }
        names
            .iter()
            .filter(|name| !self.written.contains(*name))
            .try_for_each(|name| self.folder.remove(name))
    }
}
