//! Writing to files, devices and the standard streams, with nothing lost and nothing left behind.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::{self, Permissions};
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
    /// A file that may not exist yet.
    File {
        /// Its one path that has no link, `.` or `..`.
        path: PathBuf,
        /// The file that is there now.
        old: Option<OldFile>,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub struct OldFile {
    permissions: Permissions,
    size: u64,
}

/// Finds where paths lead. The outputs of a batch share a folder, which is looked up once.
#[derive(Default)]
pub struct Paths {
    real_folders: HashMap<PathBuf, PathBuf>,
}

impl Paths {
    pub fn destination(&mut self, path: &Path) -> io::Result<Destination> {
        if is_standard(path) {
            return Ok(Destination::StandardOutput);
        }
        let old = match path.metadata() {
            Ok(old) if system::is_standard_output(&old) => return Ok(Destination::StandardOutput),
            Ok(old) if system::is_standard_error(&old) => return Ok(Destination::StandardError),
            Ok(old) if !old.is_file() => return Ok(Destination::Stream(path.to_owned())),
            old => old.ok().map(|old| OldFile { permissions: old.permissions(), size: old.len() }),
        };
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return Ok(Destination::Stream(path.to_owned()));
        }
        let mut path = path.to_owned();
        for _ in 0..MAX_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
            let folder = match self.real_folders.entry(folder.to_owned()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(real_folder(folder)?),
            };
            let file = folder.join(name);
            match file.read_link() {
                _ if system::holds_descriptors(folder) => return Ok(Destination::Stream(file)),
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Destination::File { path: file, old }),
            }
        }
        Err(io::Error::other("it leads to no file"))
    }
}

impl Destination {
    /// Whether it is a file with just these contents.
    pub fn holds(&self, bytes: &[u8]) -> bool {
        let Destination::File { path, old: Some(old) } = self else { return false };
        old.size == bytes.len() as u64 && fs::read(path).is_ok_and(|it| it == bytes)
    }

    /// A file is written whole or not at all.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Destination::StandardOutput => send(io::stdout().lock(), bytes),
            Destination::StandardError => send(io::stderr().lock(), bytes),
            Destination::Stream(path) => send(fs::File::options().append(true).open(path)?, bytes),
            Destination::File { path, .. } if self.holds(bytes) && touch(path, bytes) => Ok(()),
            Destination::File { path, old } => replace(path, old.as_ref(), bytes),
        }
    }
}

pub fn print(bytes: &[u8]) -> Result<()> {
    Destination::StandardOutput.write(bytes).context("cannot write to standard output")
}

/// The canonical path of `folder`, whose last parts `--out-dir` may have yet to create.
fn real_folder(folder: &Path) -> io::Result<PathBuf> {
    let folder = &std::path::absolute(Path::new(".").join(folder))?;
    let real = |part: &Path| Some((part.canonicalize().ok()?, folder.strip_prefix(part).ok()?));
    let Some((mut path, missing)) = folder.ancestors().find_map(real) else {
        return Ok(folder.into());
    };
    for part in missing {
        if part == ".." {
            path.pop();
        } else {
            path.push(part);
        }
    }
    Ok(path)
}

/// A reader that has seen enough and gone, as `head` does, is no fault.
fn send(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    match stream.write_all(bytes).and_then(|()| stream.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Tries to make a file that holds `bytes` as new as a build tool expects, by writing its first byte
/// again. Most outputs of a rebuild are as they were, and replacing one costs more than compiling it.
fn touch(path: &Path, bytes: &[u8]) -> bool {
    let rewrite = |first| fs::File::options().write(true).open(path)?.write_all(first);
    bytes.get(..1).is_some_and(|first| rewrite(first).is_ok())
}

fn replace(path: &Path, old: Option<&OldFile>, bytes: &[u8]) -> io::Result<()> {
    // Until the temporary file is renamed or removed.
    let _uninterrupted = Uninterrupted::begin()?;
    let folder = path.parent().unwrap_or(path);
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions.clone())?;
    }
    file.persist(path)?;
    Ok(())
}
