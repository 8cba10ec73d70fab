//! `--watch`
//!
//! Folders are watched, since an editor may save by putting a new file in the old one's place.
//! An event is only a reason to look: the [`Stamp`]s say whether anything has changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};

use crate::arguments::Arguments;
use crate::batch;
use crate::console::Console;
use crate::system::Uninterrupted;

/// Time for an editor to finish saving.
const SETTLING_TIME: Duration = Duration::from_millis(50);

/// The state of a file just before it was read, or looked for in vain.
#[derive(Clone, PartialEq, Eq)]
pub struct Stamp {
    path: PathBuf,
    time_and_size: Option<(SystemTime, u64)>,
}

impl Stamp {
    pub fn of(path: &Path) -> Stamp {
        let file = path.metadata().ok().filter(|file| file.is_file());
        let time_and_size = file.and_then(|file| Some((file.modified().ok()?, file.len())));
        Stamp { path: path.to_owned(), time_and_size }
    }

    pub fn is_file(&self) -> bool {
        self.time_and_size.is_some()
    }

    fn is_stale(&self) -> bool {
        *self != Stamp::of(&self.path)
    }

    /// Where a change would show: in the nearest folder that exists, and in that of a link's target.
    fn folders(&self) -> impl Iterator<Item = PathBuf> {
        let paths = [std::path::absolute(&self.path), self.path.canonicalize()];
        let nearest = |path: PathBuf| Some(path.ancestors().skip(1).find(|it| it.is_dir())?.into());
        paths.into_iter().flatten().filter_map(nearest)
    }
}

/// Builds again after each change. It returns only if it cannot watch.
pub fn watch(arguments: &Arguments) -> Result<()> {
    loop {
        let mut stamps: Vec<_> = arguments.inputs.iter().map(|input| Stamp::of(input)).collect();
        let mut console = Console::new(arguments);
        batch::build(arguments, &mut console, |job| stamps.extend(job.includes.stamps()))
            .unwrap_or_else(|error| console.fail(&error));
        let outcome = if console.has_failed() { "failed" } else { "done" };
        console.note(&format!("{outcome}; watching for changes"));

        stamps.sort_by(|a, b| a.path.cmp(&b.path));
        stamps.dedup();
        wait_for_change(&stamps)?;
    }
}

fn wait_for_change(stamps: &[Stamp]) -> Result<()> {
    loop {
        // Afresh each time, since the event may have been a folder's coming or going.
        let (_watcher, events) = watch_folders(stamps)?;
        // Only now, so that no change falls between looking and watching.
        if stamps.iter().any(Stamp::is_stale) {
            return Ok(());
        }
        events.recv()?;
        std::thread::sleep(SETTLING_TIME);
    }
}

fn watch_folders(stamps: &[Stamp]) -> Result<(impl Watcher, Receiver<()>)> {
    // The watcher's threads inherit this, so that none takes an interrupt during a write.
    let _uninterrupted = Uninterrupted::begin()?;
    let (sender, events) = channel();
    let retry = sender.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if !event.is_ok_and(|event| event.kind.is_access()) {
            _ = sender.send(());
        }
    })
    .context("cannot watch files")?;
    for folder in stamps.iter().flat_map(Stamp::folders).collect::<BTreeSet<_>>() {
        match watcher.watch(&folder, RecursiveMode::NonRecursive) {
            Err(_) if !folder.is_dir() => retry.send(())?,
            outcome => outcome.with_context(|| format!("cannot watch {}", folder.display()))?,
        }
    }
    Ok((watcher, events))
}
