//! `fairmark open`: serves an `--out` folder to the TA's browser, for marking.

mod gate;
mod live;
mod reply;
mod routes;
mod transcripts;
mod writer;

use std::io::ErrorKind;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::{Arc, Mutex, mpsc};

use anyhow::{Context, Result, ensure};

use self::gate::Gate;
use self::live::LiveClass;
use self::routes::MarkingSite;
use self::writer::{ReportWriter, WriterJob};
use super::author::AuthorFlag;
use super::messages::typed;
use crate::cli::{Exit, out};
use crate::model::BadInput;

const INTERRUPTED: i32 = 130;

/// Mark a graded class in your browser
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark open hw1
  fairmark open hw1 --port 8400 --no-browser   on a server, with `ssh -L 8400:127.0.0.1:8400`")]
pub struct OpenFolder {
    /// The --out folder of `fairmark grade`
    dir: PathBuf,
    /// The port to listen on, on loopback only [default: any that is free]
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    port: u16,
    /// Only print the address
    #[arg(long)]
    no_browser: bool,
    #[command(flatten)]
    author: AuthorFlag,
}

impl OpenFolder {
    pub fn run(self) -> Result<Exit> {
        let live = LiveClass::open(&self.dir)?;
        let port = free_port(self.port)?;
        let (gate, author) = (Gate::new()?, self.author.get());
        let address = format!("http://127.0.0.1:{port}{}", gate.root());
        let writer = ReportWriter::start(&self.dir, &author);
        // An earlier `open` may have been killed between a decision and the reports.
        if live.awaits_regrade() {
            writer.ask(WriterJob::Regrade);
        } else if live.has_stale_reports() {
            writer.ask(WriterJob::Write);
        }
        let site = MarkingSite {
            live: Mutex::new(live),
            writer: Arc::clone(&writer),
            transcripts: Default::default(),
            author,
        };
        let interrupts = catch_interrupt()?;
        oxhttp::Server::new(move |request| match gate.admit(request) {
            Ok(route) => site.answer(&route, request),
            Err(why) => reply::refusal(why),
        })
        .bind((Ipv4Addr::LOCALHOST, port))
        .spawn()
        .with_context(|| format!("cannot listen on port {port}"))?;

        out::print(&format!(
            "Marking {} at {address}\nWhoever has that address can change grades. Ctrl-C stops.\n",
            typed(&self.dir)
        ))?;
        if !self.no_browser && open::that_detached(&address).is_err() {
            out::remark("note", "no browser could be started, so open that address yourself");
        }
        interrupts.recv()?;
        writer.finish()?;
        out::print("\nEvery decision is saved, and the reports are up to date.\n")?;
        Ok(Exit::Success)
    }
}

/// For `grade --open`. It takes a process of its own, since grading has claimed Ctrl-C in this one.
pub fn after_grading(dir: &Path, author: &str) -> Result<()> {
    let mut open = Command::new(std::env::current_exe()?);
    let status = open.arg("open").arg(format!("--author={author}")).arg("--").arg(dir).status()?;
    ensure!(status.success(), "the class was graded, but `fairmark open` failed");
    Ok(())
}

/// The server does not tell which port it was given, so one is found for it.
fn free_port(wanted: u16) -> Result<u16> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)) {
        Err(cause) if matches!(cause.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied) => {
            Err(BadInput::error(format!("cannot listen on port {wanted}: {cause}. Give another with --port")))
        }
        bound => Ok(bound.context("cannot listen on loopback")?.local_addr()?.port()),
    }
}

/// The first Ctrl-C leaves time to write the reports, and the second does not.
fn catch_interrupt() -> Result<mpsc::Receiver<()>> {
    let (sender, receiver) = mpsc::channel();
    let mut first = Some(sender);
    ctrlc::set_handler(move || match first.take() {
        Some(sender) => _ = sender.send(()),
        None => process::exit(INTERRUPTED),
    })?;
    Ok(receiver)
}
