//! `fairmark slurm`: submits a class's shards as a job array, and a merge that waits for them.

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use clap::Parser;

use super::grade_args::Grade;
use super::inputs::GradeInputs;
use super::messages::{say_waiting, typed};
use crate::batch::{OutFolder, Roster};
use crate::cli::{Exit, out};
use crate::model::BadInput;

/// Grade a class on a Slurm cluster, as an array of shards and a merge that follows them
#[derive(clap::Args)]
#[command(after_help = "Examples:
  fairmark slurm --shards 8 grade gradebook_CS1.zip -a homework-1 --out hw1
  fairmark slurm --shards 8 --wait --sbatch=--cpus-per-task=4 --sbatch=--mem=4G grade class/ -a maze --out out")]
pub struct Slurm {
    /// How many tasks the array has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    shards: u32,
    /// An option for sbatch, given to both jobs. May be repeated
    #[arg(long, value_name = "OPTION", allow_hyphen_values = true)]
    sbatch: Vec<String>,
    /// Wait for the merge, print what it says, and exit as it does
    #[arg(long)]
    wait: bool,
    /// Print the two job scripts, and submit nothing
    #[arg(long, conflicts_with = "wait")]
    dry_run: bool,
    /// The word `grade`, and its arguments as on one machine
    #[arg(required = true, trailing_var_arg = true, value_name = "grade ARGS")]
    grade: Vec<String>,
}

impl Slurm {
    pub fn run(self) -> Result<Exit> {
        if self.grade[0] != "grade" {
            return Err(BadInput::error(
                "put the word `grade` before its arguments: fairmark slurm --shards 8 grade PATH ...",
            ));
        }
        let grade = Grade::parse_from(
            ["fairmark grade"].into_iter().chain(self.grade[1..].iter().map(String::as_str)),
        );
        if grade.shard.is_some() {
            return Err(BadInput::error("leave --shard out: each task of the array is given its own"));
        }
        if grade.open {
            return Err(BadInput::error(
                "leave --open out, and run `fairmark open` once the shards are merged",
            ));
        }
        // A mistake is better found now than after a wait in the queue.
        let zone = GradeInputs::read(&grade)?.policy.implied_zone();
        let home = grade.out.join("shards");
        let shards: Vec<PathBuf> = (1..=self.shards).map(|index| home.join(index.to_string())).collect();
        let (array, merge) = (array_script(&self, zone, &home)?, merge_script(&shards, &grade.out)?);
        if self.dry_run {
            return out::print(&format!("{array}\n{merge}")).map(|()| Exit::Success);
        }
        // A task that never starts must not leave an earlier run's shard to be merged.
        for shard in &shards {
            Roster::begin(&OutFolder::create(shard, say_waiting)?)?;
        }
        let log =
            |name: &str| format!("--output={}/{name}.log", home.display().to_string().replace('%', "%%"));
        let (array_id, _) = submit(&array, &self.sbatch, &[log("%a")])?;
        out::print(&format!(
            "Submitted {} shards as job array {array_id}. Logs go to {}\n",
            self.shards,
            typed(&home)
        ))?;
        // After `afterok` a failed task would leave the merge pending for ever. This way it names the shard.
        let mut options = vec![log("merge"), format!("--dependency=afterany:{array_id}")];
        options.extend(self.wait.then(|| "--wait".to_owned()));
        let (merge_id, status) = submit(&merge, &self.sbatch, &options)?;
        if !self.wait {
            out::print(&format!(
                "Submitted job {merge_id}, which then merges them into {}\n",
                typed(&grade.out)
            ))?;
            return Ok(Exit::Success);
        }
        let said = std::fs::read(home.join("merge.log")).context("the merge left no log")?;
        out::print(&crate::report::plain(&String::from_utf8_lossy(&said)))?;
        Ok(match status {
            Some(0) => Exit::Success,
            Some(2) => Exit::BadInput,
            _ => Exit::Fault,
        })
    }
}

fn array_script(args: &Slurm, zone: Option<String>, home: &Path) -> Result<String> {
    let (fairmark, count) = (fairmark()?, args.shards);
    // A node's clock may be set to another zone than this machine's.
    let zone = zone.map(|zone| format!("--timezone={zone}"));
    let arguments = shlex::try_join(args.grade[1..].iter().chain(&zone).map(String::as_str))?;
    let home = quoted(home)?;
    Ok(format!(
        "#!/bin/sh
#SBATCH --job-name=fairmark-grade
#SBATCH --array=1-{count}
shard=$SLURM_ARRAY_TASK_ID
exec {fairmark} grade --jobs \"${{SLURM_CPUS_PER_TASK:-1}}\" {arguments} --shard \"$shard/{count}\" --out {home}/\"$shard\"
"
    ))
}

fn merge_script(shards: &[PathBuf], out: &Path) -> Result<String> {
    let shards = shards.iter().map(|shard| quoted(shard)).collect::<Result<Vec<_>>>()?.join(" ");
    Ok(format!(
        "#!/bin/sh\n#SBATCH --job-name=fairmark-merge\nexec {} merge --out={} -- {shards}\n",
        fairmark()?,
        quoted(out)?
    ))
}

fn fairmark() -> Result<String> {
    quoted(&std::env::current_exe().context("cannot find fairmark's own binary")?)
}

fn quoted(path: &Path) -> Result<String> {
    Ok(shlex::try_quote(&path.to_string_lossy())?.into_owned())
}

/// The job's id, and the status of `sbatch`, which is the job's own if it waited.
fn submit(script: &str, theirs: &[String], ours: &[String]) -> Result<(String, Option<i32>)> {
    let mut command = Command::new("sbatch");
    command.args(theirs).args(ours).arg("--parsable").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut sbatch = match command.spawn() {
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            bail!("sbatch is not on PATH. Run this on the cluster's login node, or use `fairmark grade` here")
        }
        spawned => spawned.context("cannot start sbatch")?,
    };
    // If sbatch stops reading, it says why itself.
    _ = sbatch.stdin.take().map(|mut input| input.write_all(script.as_bytes()));
    let output = sbatch.wait_with_output().context("cannot wait for sbatch")?;
    let printed = String::from_utf8_lossy(&output.stdout);
    let id = printed.lines().last().and_then(|line| line.split(';').next()).unwrap_or_default().trim();
    if id.parse::<u64>().is_err() {
        bail!("sbatch did not accept the job. Mend what it says above, with --sbatch=OPTION if need be");
    }
    Ok((id.to_owned(), output.status.code()))
}
