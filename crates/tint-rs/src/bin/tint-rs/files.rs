//! Writing to files, devices and the standard streams, with nothing lost and nothing left behind.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::arguments::is_standard;
use crate::system::{self, Uninterrupted};

/// As many symbolic links as Linux follows.
const MAX_LINKS: usize = 40;

/// What a path leads to.
#[derive(Debug, PartialEq, Eq)]
pub enum Destination {
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the caller has opened. It is added to, never replaced.
    Stream(PathBuf),
    /// A file that may not exist yet, by the one path that has no link, `.` or `..`.
    File(PathBuf),
}

impl Destination {
    pub fn of(path: &Path) -> io::Result<Destination> {
        if is_standard(path) || system::is_open_as(path, io::stdout()) {
            return Ok(Destination::StandardOutput);
        }
        if system::is_open_as(path, io::stderr()) {
            return Ok(Destination::StandardError);
        }
        let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
        if names_a_folder || path.metadata().is_ok_and(|old| !old.is_file()) {
            return Ok(Destination::Stream(path.to_owned()));
        }
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
            let folder = real_folder(folder);
            let file = folder.join(name);
            match file.read_link() {
                _ if system::holds_descriptors(&folder) => return Ok(Destination::Stream(file)),
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Destination::File(file)),
            }
        }
        Err(io::Error::other("it leads to no file"))
    }

    /// A file is written whole or not at all.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Destination::StandardOutput => send(io::stdout().lock(), bytes),
            Destination::StandardError => send(io::stderr().lock(), bytes),
            Destination::Stream(path) => send(fs::File::options().append(true).open(path)?, bytes),
            Destination::File(path) => replace(path, bytes),
        }
    }
}

pub fn print(bytes: &[u8]) -> Result<()> {
    Destination::StandardOutput.write(bytes).context("cannot write to standard output")
}

/// The canonical path of the absolute `folder`, whose last parts `--out-dir` may have yet to create.
fn real_folder(folder: &Path) -> PathBuf {
    let real = |part: &Path| Some((part.canonicalize().ok()?, folder.strip_prefix(part).ok()?));
    let Some((mut path, missing)) = folder.ancestors().find_map(real) else { return folder.into() };
    for part in missing {
        if part == ".." {
            path.pop();
        } else {
            path.push(part);
        }
    }
    path
}

/// A reader that has seen enough and gone, as `head` does, is no fault.
fn send(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Until the temporary file is renamed or removed.
    let _uninterrupted = Uninterrupted::begin()?;
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path)?;
    Ok(())
}
