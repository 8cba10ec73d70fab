//! The files that an input includes, and the Make rules that name them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use tint_rs::glsl::{IncludeRequest, IncludedFile, Includer};

/// Finds files for one input, and remembers them.
#[derive(Clone)]
pub struct Includes(Arc<Mutex<Search>>);

struct Search {
    folders: Vec<PathBuf>,
    /// The path of the input and of each included file, by the name that messages give it.
    by_name: HashMap<String, PathBuf>,
    /// The path by which each file was first reached, by its real one.
    by_identity: HashMap<PathBuf, PathBuf>,
    found: Vec<PathBuf>,
}

impl Includes {
    pub fn new(name: &str, input: &Path, folders: &[PathBuf]) -> Includes {
        Includes(Arc::new(Mutex::new(Search {
            folders: folders.to_vec(),
            by_name: [(name.to_owned(), input.to_owned())].into(),
            by_identity: HashMap::new(),
            found: Vec::new(),
        })))
    }

    pub fn includer(&self) -> Includer {
        let search = self.0.clone();
        Includer::new(move |request| {
            let mut search = search.lock().unwrap_or_else(PoisonError::into_inner);
            search.find(request).map_err(|error| format!("{error:#}"))
        })
    }

    /// The files so far, in the order of their first inclusion.
    pub fn found(&self) -> Vec<PathBuf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).found.clone()
    }
}

impl Search {
    fn find(&mut self, request: IncludeRequest<'_>) -> Result<IncludedFile> {
        let beside = self.by_name.get(request.from).and_then(|includer| includer.parent());
        let folders = beside.filter(|_| request.is_quoted).into_iter();
        let mut folders = folders.chain(self.folders.iter().map(PathBuf::as_path));
        let path = folders.find_map(|it| Some(it.join(request.path)).filter(|it| it.is_file()));
        let path = path.context(match request.is_quoted {
            true => "it is neither beside this file nor in a folder that -I names",
            false => "it is in no folder that -I names",
        })?;
        let path = self.by_identity.entry(path.canonicalize()?).or_insert(path);
        let name = path.display().to_string();
        let text = encoding_rs::UTF_8.decode(&crate::job::read(path)?).0.into_owned();
        if self.by_name.insert(name.clone(), path.clone()).is_none() {
            self.found.push(path.clone());
        }
        Ok(IncludedFile { name, text })
    }
}

/// A line that tells Make or Ninja what `targets` are made from.
pub fn make_rule<'a>(
    targets: impl Iterator<Item = &'a Path>,
    sources: impl Iterator<Item = &'a Path>,
) -> Result<String> {
    let [targets, sources] = [make_words(targets)?, make_words(sources)?];
    Ok(if targets.is_empty() { targets } else { format!("{targets}: {sources}\n") })
}

fn make_words<'a>(paths: impl Iterator<Item = &'a Path>) -> Result<String> {
    let escape = |path: &Path| {
        let text = path.to_str().filter(|text| !text.contains(char::is_control));
        let text = text.with_context(|| format!("a Make rule cannot name {path:?}"))?;
        Ok(text.replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$"))
    };
    Ok(paths.map(escape).collect::<Result<Vec<_>>>()?.join(" "))
}
