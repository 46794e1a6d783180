//! `fairmark pack`: zips the files that are graded, under their required names.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::check::{Format, check, warm_engine};
use super::save::save;
use super::starter::Initials;
use super::subject::{LoadedSubject, Subject};
use crate::cli::archive::zip;
use crate::cli::{Exit, out};
use crate::locate::locate;
use crate::locate::naming::{keeps_rule, takes_initials};
use crate::manifest::Program;
use crate::model::{BadInput, SourceFile, Work};
use crate::report::plain_line;
use crate::source::{self, Edits, Language, Outline};

/// The zip's comment, by which an earlier one is known and may be replaced.
const MARK: &str = "Made by fairmark pack";

/// Build the zip to upload, with the required file names, and check it
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark pack
  fairmark pack -a homework-1 --out hw1.zip
  fairmark pack Mines.java -a minesweeper --initials KL

Your own files are never changed. The exit code is that of checking the zip.")]
pub struct Pack {
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    initials: Initials,
    /// The zip to write
    #[arg(long, value_name = "FILE", default_value = "submission.zip")]
    out: PathBuf,
    /// Replace the file even if `fairmark pack` did not make it
    #[arg(long)]
    force: bool,
}

impl Pack {
    pub fn run(self) -> Result<Exit> {
        let LoadedSubject { received, assignments, .. } = self.subject.load()?;
        let mut files: BTreeMap<String, SourceFile> = BTreeMap::new();
        for manifest in assignments.iter().map(|assignment| &assignment.manifest) {
            let Some(work) = locate(manifest, &received.submission) else { continue };
            for file in self.named_as_required(&manifest.program, work)? {
                let (path, text) = (file.path.clone(), file.text.clone());
                if let Some(other) = files.insert(file.name.clone(), file).filter(|other| other.text != text)
                {
                    let clash =
                        format!("{path} and {} would have one name in the zip; rename one", other.path);
                    return Err(BadInput::error(clash));
                }
            }
        }
        if files.is_empty() {
            return Err(self.subject.nothing_found("no file answers the assignment"));
        }
        let bytes = zip(files.values().map(|file| (file.name.as_str(), file.text.as_bytes())), MARK)?;
        save(&self.out, &bytes, self.force || is_ours(&self.out))?;
        let entry = |file: &SourceFile| match file.path == file.name {
            true => format!("  {}\n", plain_line(&file.name)),
            false => format!("  {}, from {}\n", plain_line(&file.name), plain_line(&file.path)),
        };
        out::print(&(files.values().map(entry).collect::<String>() + "\n"))?;
        check(&self.subject.at(&self.out), Format::Text, false, &warm_engine()?)
    }

    /// The work's files, with the target and its class under a name that the handout allows.
    fn named_as_required(&self, program: &Program, work: Work) -> Result<Vec<SourceFile>> {
        let Work { mut target, class, helpers, .. } = work;
        let extension =
            |name: &str| Path::new(name).extension().map(|extension| extension.to_ascii_lowercase());
        let is_alike = extension(&target.name) == extension(&program.file);
        let is_allowed = match takes_initials(program) {
            true => keeps_rule(program, &target.name) && self.initials.suit(&target.name),
            false => program.aliases.contains(&target.name),
        };
        if is_alike && !is_allowed {
            target.name = self.initials.fill(&program.file);
        }
        let wanted = source::stem(&target.name).to_owned();
        let is_java = Language::of(&target.name) == Some(Language::Java);
        let mut files: Vec<SourceFile> = std::iter::once(target).chain(helpers).collect();
        let declares =
            |name: &str| Outline::of(&files[0].text).top_level_types().any(|kind| kind.name == name);
        if is_java && !declares(&wanted) && declares(&class) {
            for file in &mut files {
                file.text = renamed(file, &class, &wanted)?;
            }
            out::remark("note", &format!("in the zip, the class {class} is called {wanted}"));
        }
        Ok(files)
    }
}

/// The text with one identifier changed. Comments and strings stay as they are.
fn renamed(file: &SourceFile, old: &str, new: &str) -> Result<String> {
    let outline = Outline::of(&file.text);
    if outline.identifiers.contains(new) {
        let clash = format!("the class {old} must be called {new}, but {} uses that name already", file.path);
        return Err(BadInput::error(clash));
    }
    let mut edits = Edits::default();
    for node in outline.nodes().filter(|node| node.kind().ends_with("identifier") && node.text() == old) {
        edits.replace(&node.span(), new);
    }
    Ok(edits.apply(&file.text))
}

fn is_ours(path: &Path) -> bool {
    let archive = File::open(path).ok().and_then(|file| zip::ZipArchive::new(file).ok());
    archive.is_some_and(|archive| archive.comment() == MARK.as_bytes())
}
