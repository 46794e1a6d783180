//! Tests of intake, and the archives and folders that they are run on.

mod archives;
mod downloads;
mod properties;
mod systems;
mod text;

use std::fs;
use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::model::Submission;

type Files<'a> = &'a [(&'a str, &'a [u8])];

const MAZE: &[u8] = b"public class Maze {\n}\n";

fn folder(files: Files<'_>) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn zip(files: Files<'_>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn tar_gz(files: Files<'_>) -> Vec<u8> {
    let mut builder =
        tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast()));
    for (name, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        builder.append_data(&mut header, name, *bytes).unwrap();
    }
    builder.into_inner().unwrap().finish().unwrap()
}

fn seven_zip(files: Files<'_>) -> Vec<u8> {
    let mut writer = sevenz_rust2::ArchiveWriter::new(Cursor::new(Vec::new())).unwrap();
    for (name, bytes) in files {
        writer.push_archive_entry(sevenz_rust2::ArchiveEntry::new_file(name), Some(*bytes)).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// One student's folder.
fn read(files: Files<'_>) -> Submission {
    super::submission(&[folder(files).path().to_owned()]).unwrap()
}

fn paths(submission: &Submission) -> Vec<&str> {
    submission.files.iter().map(|file| file.path.as_str()).collect()
}

fn names(submission: &Submission) -> Vec<&str> {
    submission.files.iter().map(|file| file.name.as_str()).collect()
}
