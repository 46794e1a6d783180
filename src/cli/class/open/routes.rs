//! What each address answers. A `GET` decides nothing, and a `POST` takes a list of [`MarkRequest`]s.

use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard};

use anyhow::Result;
use oxhttp::model::{Body, Method, Request, Response};
use serde_json::json;

use super::live::LiveClass;
use super::reply;
use super::transcripts::{TranscriptCache, TranscriptRequest};
use super::writer::{ReportWriter, WriterJob};
use crate::batch::{Decision, OutFolder};
use crate::cli::class::given_gradebook::{UPLOAD_FOLDER, upload_path};
use crate::cli::class::publish::Published;
use crate::cli::class::request::MarkRequest;
use crate::cli::class::{lookup, notices, publish, returns, upload};
use crate::model::BadInput;
use crate::report::marking::{self, MarkingPages, UploadState};
use crate::report::{self, plain_line};
use crate::sandbox::lock;

/// Room for an edited copy of the largest file that can be handed in.
const MOST_BYTES: u64 = 16 << 20;

pub struct MarkingSite {
    pub live: Mutex<LiveClass>,
    pub writer: Arc<ReportWriter>,
    pub transcripts: TranscriptCache,
    pub author: String,
}

struct UrlQuery(BTreeMap<String, String>);

impl UrlQuery {
    fn get(&self, name: &str) -> &str {
        self.0.get(name).map_or("", String::as_str)
    }
}

impl MarkingSite {
    pub fn answer(&self, route: &str, request: &mut Request<Body>) -> Response<Body> {
        let pairs = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes());
        let query = UrlQuery(pairs.into_owned().collect());
        let answer = match *request.method() {
            Method::GET => self.get(route, &query),
            Method::POST => self.post(route, request.body_mut()),
            _ => Ok(reply::not_found()),
        };
        answer.unwrap_or_else(|error| reply::failure(&error))
    }

    fn get(&self, route: &str, query: &UrlQuery) -> Result<Response<Body>> {
        match route {
            "state" => self.state(query),
            "transcripts" => self.transcripts(query),
            "upload" => self.upload(),
            "download" => self.download(query.get("name")),
            _ => marking::asset(route)
                .map_or_else(|| self.page(route, query), |(kind, text)| Ok(reply::text(kind, text))),
        }
    }

    /// The pages that are made from memory.
    fn page(&self, route: &str, query: &UrlQuery) -> Result<Response<Body>> {
        let live = self.current()?;
        let LiveClass { class, folder, .. } = &*live;
        let pages = self.pages(&live);
        let student = || {
            let member = lookup::student(class, query.get("student"))?;
            member.files(folder).map(|files| (member, files))
        };
        Ok(reply::html(match route {
            "" => pages.to_do(&notices::about_class(class)),
            "student" => student().map(|(member, files)| pages.student(member, &files))?,
            "edit" => {
                let (member, files) = student()?;
                pages.editor(member, lookup::file(&files, query.get("file"))?)
            }
            "groups" => pages.groups(),
            "group" => pages.group(&lookup::group(class, query.get("id"))?),
            "similar" => pages.pairs(),
            "pair" => match pages.pair(query.get("assignment"), query.get("a"), query.get("b")) {
                Some(page) => page,
                None => return Ok(reply::not_found()),
            },
            "rubric" => pages.rubric(),
            "history" => pages.history(),
            "feedback" => {
                let (member, files) = student()?;
                report::feedback(&pages.course, &member.reports, &files, &publish::replay(&class.roster))
            }
            "summary" => report::class_summary(&class.results(), &pages.course),
            _ => return Ok(reply::not_found()),
        }))
    }

    fn post(&self, route: &str, body: &mut Body) -> Result<Response<Body>> {
        let mut bytes = Vec::new();
        body.take(MOST_BYTES).read_to_end(&mut bytes)?;
        let requests = || {
            serde_json::from_slice::<Vec<MarkRequest>>(&bytes)
                .map_err(|cause| BadInput::error(format!("that is not a list of decisions: {cause}")))
        };
        match route {
            "decide" => self.decide(requests()?),
            "preview" => {
                let live = self.current()?;
                let decisions = live.resolve(&self.author, requests()?)?;
                Ok(reply::html(marking::preview(&decisions, &live.class.preview(&decisions))))
            }
            "regrade" => {
                self.writer.ask(WriterJob::Regrade);
                Ok(reply::json(&json!({ "ids": [], "said": "Grading again" })))
            }
            _ => Ok(reply::not_found()),
        }
    }

    fn decide(&self, requests: Vec<MarkRequest>) -> Result<Response<Body>> {
        let mut live = self.current()?;
        let decisions = live.resolve(&self.author, requests)?;
        let added = live.record(&self.author, decisions)?;
        let may_need_regrade =
            |decision: &Decision| decision.needs_regrade() || matches!(decision, Decision::Undo { .. });
        let is_regrade = added.iter().any(|made| may_need_regrade(&made.decision)) && live.awaits_regrade();
        self.writer.ask(if is_regrade { WriterJob::Regrade } else { WriterJob::Write });
        let first = added.first().map(|made| plain_line(&live.class.log.describe(made))).unwrap_or_default();
        let more = if added.len() > 1 { format!(", and {} more", added.len() - 1) } else { String::new() };
        let ids: Vec<_> = added.iter().map(|made| &made.id).collect();
        Ok(reply::json(&json!({ "ids": ids, "said": format!("Saved: {first}{more}") })))
    }

    /// The class is left out for a page that has this revision of it.
    fn state(&self, query: &UrlQuery) -> Result<Response<Body>> {
        // First, so that a page never hears that grading is over without getting its results.
        let status = self.writer.status();
        let live = self.current()?;
        let pages = self.pages(&live);
        let is_known = query.get("revision") == live.revision.to_string();
        Ok(reply::json(&json!({
            "revision": live.revision,
            "grading": status.regrades > 0,
            "trouble": status.trouble,
            "class": (!is_known).then(|| pages.listing()),
        })))
    }

    fn transcripts(&self, query: &UrlQuery) -> Result<Response<Body>> {
        let (student, assignment) = (query.get("student"), query.get("assignment"));
        let request = TranscriptRequest::new(&*self.current()?, student, assignment)?;
        let cases = self.transcripts.get(&request)?;
        let live = self.current()?;
        let member = lookup::student(&live.class, student)?;
        Ok(reply::html(self.pages(&live).transcripts(member, assignment, &cases, query.get("case"))))
    }

    fn upload(&self) -> Result<Response<Body>> {
        let Published { upload: filled, returned, .. } = self.writer.write()?;
        let live = self.current()?;
        Ok(reply::html(self.pages(&live).upload(&UploadState {
            gradebook: filled.as_ref().map(|filled| (filled.headline.as_str(), filled.notices.as_slice())),
            returned: &[returned.headlines, returned.notices].concat(),
            files: &downloads(&live.folder),
            absentees: &upload::absentees(&live.folder, &live.class)?,
            regrade_output: &self.writer.status().regrade_output,
        })))
    }

    fn download(&self, name: &str) -> Result<Response<Body>> {
        self.writer.write()?;
        let live = self.current()?;
        match downloads(&live.folder).iter().find(|offered| *offered == name) {
            Some(name) => Ok(reply::download(fs::read(live.folder.path(name))?)),
            None => Ok(reply::not_found()),
        }
    }

    fn current(&self) -> Result<MutexGuard<'_, LiveClass>> {
        let mut live = lock(&self.live);
        live.refresh().map(|()| live)
    }

    fn pages<'a>(&'a self, live: &'a LiveClass) -> MarkingPages<'a> {
        MarkingPages {
            class: &live.class,
            similar: &live.similar,
            course: publish::course(&live.class.roster),
            author: &self.author,
        }
    }
}

/// The only files of the folder that are served.
fn downloads(folder: &OutFolder) -> Vec<String> {
    let entries = folder.path(UPLOAD_FOLDER).read_dir().into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    let mut names: Vec<_> = files.map(|entry| upload_path(&entry.file_name().to_string_lossy())).collect();
    names.sort();
    names.extend(
        [returns::ZIP, returns::LINKS]
            .into_iter()
            .filter(|name| folder.path(name).is_file())
            .map(str::to_owned),
    );
    names.extend(["grades.csv", OutFolder::RESULTS].map(str::to_owned));
    names
}
