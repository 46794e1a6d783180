//! `fairmark vscode`: adds a task to a project's `tasks.json`, and keeps all else in it, comments too.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::Result;
use jsonc_parser::cst::{CstNode, CstRootNode};
use jsonc_parser::{ParseOptions, json};

use super::save::save;
use crate::catalogue;
use crate::cli::{Exit, out};
use crate::intake::decode;
use crate::model::BadInput;
use crate::report::EDITOR_LINE;

const TASKS: &str = ".vscode/tasks.json";
const LABEL: &str = "fairmark check";

/// Write a VS Code task that checks this folder, and marks each fault at its line
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  fairmark vscode
  fairmark vscode -a homework-1")]
pub struct Vscode {
    /// An assignment's id, a set, or a grader's folder [default: found from the files at each check]
    #[arg(short, long, value_name = "ASSIGNMENT")]
    assignment: Option<String>,
}

impl Vscode {
    pub fn run(self) -> Result<Exit> {
        let mut arguments = vec!["check".to_owned(), "--format=editor".to_owned()];
        if let Some(name) = &self.assignment {
            catalogue::select(name, None)?;
            arguments.push(format!("--assignment={name}"));
        }
        let unusable = |why: String| BadInput::error(format!("{TASKS} {why}. Mend it, or move it away"));
        let text = match fs::read(TASKS) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => String::new(),
            read => decode(&read.map_err(|cause| unusable(format!("cannot be read: {cause}")))?),
        };
        let root = CstRootNode::parse(&text, &ParseOptions::default())
            .map_err(|why| unusable(format!("is not JSON: {why}")))?;
        let file = root.object_value_or_create().ok_or_else(|| unusable("holds no object".to_owned()))?;
        if file.get("version").is_none() {
            file.append("version", json!("2.0.0"));
        }
        let tasks =
            file.array_value_or_create("tasks").ok_or_else(|| unusable("has no list of tasks".to_owned()))?;
        tasks.elements().into_iter().filter(is_ours).for_each(CstNode::remove);
        // An editor that was started from the desktop may not have the shell's PATH.
        let program = std::env::current_exe()?.display().to_string();
        tasks.append(json!({
            "label": LABEL,
            "type": "process",
            "command": program,
            "args": arguments,
            "group": "test",
            "presentation": { "clear": true },
            "problemMatcher": {
                "owner": "fairmark",
                "source": "fairmark",
                "fileLocation": "absolute",
                "pattern": { "regexp": EDITOR_LINE, "file": 1, "line": 2, "severity": 3, "message": 4, "code": 5 }
            }
        }));
        save(Path::new(TASKS), root.to_string().as_bytes(), true)?;
        out::print(&format!("In VS Code, choose Terminal, Run Task, \"{LABEL}\".\n"))?;
        Ok(Exit::Success)
    }
}

fn is_ours(task: &CstNode) -> bool {
    let label = || task.as_object()?.get("label")?.value()?.as_string_lit()?.decoded_value().ok();
    label().is_some_and(|label| label == LABEL)
}
