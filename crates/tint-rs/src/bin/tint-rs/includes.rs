//! The files that an input includes or imports, and the Make rules that name them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use tint_rs::cli::Finder;
use tint_rs::glsl::{IncludeRequest, IncludedFile, Includer};
use tint_rs::wesl::{ImportedFile, Importer};

use crate::packages::Packages;
use crate::watch::Stamp;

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
    /// Each path that was tried, since a file that appears there would be taken instead.
    stamps: Vec<Stamp>,
}

impl Includes {
    pub fn new(name: &str, input: &Path, folders: &[PathBuf]) -> Includes {
        Includes(Arc::new(Mutex::new(Search {
            folders: folders.to_vec(),
            by_name: [(name.to_owned(), input.to_owned())].into(),
            by_identity: HashMap::new(),
            found: Vec::new(),
            stamps: Vec::new(),
        })))
    }

    pub fn for_glsl(&self) -> Finder {
        let this = self.clone();
        let find =
            move |request: IncludeRequest<'_>| this.search().include(request).map_err(reason);
        Finder::Glsl(Some(Includer::new(find)))
    }

    pub fn for_wesl(&self, packages: Packages) -> Finder {
        let (this, module) = (self.clone(), Some(packages.input.clone()));
        let find = move |module: &str| this.search().import(&packages, module).map_err(reason);
        Finder::Wesl { module, importer: Some(Importer::new(find)) }
    }

    /// The files so far, in the order in which they were first read.
    pub fn found(&self) -> Vec<PathBuf> {
        self.search().found.clone()
    }

    pub fn stamps(&self) -> Vec<Stamp> {
        self.search().stamps.clone()
    }

    fn search(&self) -> MutexGuard<'_, Search> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Search {
    fn include(&mut self, request: IncludeRequest<'_>) -> Result<IncludedFile> {
        let beside = self.by_name.get(request.from).and_then(|includer| includer.parent());
        let folders = beside.filter(|_| request.is_quoted).into_iter();
        let folders = folders.chain(self.folders.iter().map(PathBuf::as_path));
        let paths: Vec<_> = folders.map(|folder| folder.join(request.path)).collect();
        self.read_first(&paths)?.context(match request.is_quoted {
            true => "it is neither beside this file nor in a folder that -I names",
            false => "it is in no folder that -I names",
        })
    }

    fn import(&mut self, packages: &Packages, module: &str) -> Result<ImportedFile> {
        let paths = packages.files_of(module);
        let IncludedFile { name, text } = self.read_first(&paths)?.with_context(|| {
            let tried: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
            let tried = tried.iter().map(|path| format!("there is no {path}\n"));
            tried.collect::<String>() + "`-I NAME=DIR` says where a package is, the input's own too"
        })?;
        Ok(ImportedFile { name, text })
    }

    /// The first of `paths` that is a file.
    fn read_first(&mut self, paths: &[PathBuf]) -> Result<Option<IncludedFile>> {
        let is_file = |path: &&PathBuf| {
            self.stamps.push(Stamp::of(path));
            self.stamps.last().is_some_and(Stamp::is_file)
        };
        let Some(path) = paths.iter().find(is_file) else { return Ok(None) };
        let path = self.by_identity.entry(path.canonicalize()?).or_insert(path.clone());
        let name = path.display().to_string();
        let text = encoding_rs::UTF_8.decode(&crate::job::read(path)?).0.into_owned();
        if self.by_name.insert(name.clone(), path.clone()).is_none() {
            self.found.push(path.clone());
        }
        Ok(Some(IncludedFile { name, text }))
    }
}

fn reason(error: anyhow::Error) -> String {
    format!("{error:#}")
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
