//! Which file a WESL module is.

use std::path::{Path, PathBuf};

use crate::arguments::is_standard;

/// The name of an input's package when `-I` gives it none.
const OWN: &str = "package";

/// Where the packages of one input are.
pub struct Packages {
    /// The folder of each package that has been named, and of the input's own.
    named: Vec<(String, PathBuf)>,
    /// Folders that hold packages.
    shelves: Vec<PathBuf>,
    /// The input's own path as a module.
    pub input: String,
}

impl Packages {
    /// Each of `folders` is `DIR`, which holds packages, or `NAME=DIR`, which is one.
    pub fn new(input: &Path, folders: &[PathBuf]) -> Packages {
        let (mut named, mut shelves) = (Vec::new(), Vec::new());
        for folder in folders {
            match folder.to_str().and_then(|it| it.split_once('=')).filter(|it| is_name(it.0)) {
                Some((name, folder)) => named.push((name.to_owned(), folder.into())),
                None => shelves.push(folder.clone()),
            }
        }
        let input = if is_standard(input) { Path::new("stdin") } else { input };
        let beside = input.parent().unwrap_or(input);
        let (own, mut parts) = innermost_package(beside, &named, &shelves)
            .unwrap_or(((OWN.to_owned(), beside.to_owned()), Vec::new()));
        parts.insert(0, own.0.clone());
        parts.extend(input.file_stem().map(|it| it.display().to_string()).filter(|it| it != OWN));
        named.push(own);
        Packages { named, shelves, input: parts.join("::") }
    }

    /// The files that may hold `module`, in the order in which they are tried.
    pub fn files_of(&self, module: &str) -> Vec<PathBuf> {
        let (package, inner) = module.split_once("::").unwrap_or((module, ""));
        let folders: Vec<_> = match self.named.iter().find(|named| named.0 == package) {
            Some((_, folder)) => vec![folder.clone()],
            None => {
                let on_shelves = self.shelves.iter().map(|shelf| shelf.join(package));
                on_shelves
                    .chain(self.shelves.iter().filter(|it| it.ends_with(package)).cloned())
                    .collect()
            }
        };
        let stems: Vec<_> = match inner {
            "" => {
                let single_files = self.shelves.iter().map(|shelf| shelf.join(package));
                folders.iter().map(|folder| folder.join(OWN)).chain(single_files).collect()
            }
            _ => folders.iter().map(|it| it.join(inner.split("::").collect::<PathBuf>())).collect(),
        };
        stems.iter().flat_map(|stem| ["wesl", "wgsl"].map(|it| stem.with_extension(it))).collect()
    }
}

/// The name and folder of the package that `folder` is in, and the folders that lead down from it.
fn innermost_package(
    folder: &Path,
    named: &[(String, PathBuf)],
    shelves: &[PathBuf],
) -> Option<((String, PathBuf), Vec<String>)> {
    let real = |folder: &Path| Path::new(".").join(folder).canonicalize().ok();
    let folder = real(folder)?;
    let way_down = |top: &Path| -> Option<Vec<String>> {
        Some(
            folder
                .strip_prefix(real(top)?)
                .ok()?
                .iter()
                .map(|it| it.display().to_string())
                .collect(),
        )
    };
    let named = named.iter().filter_map(|it| Some((it.clone(), way_down(&it.1)?)));
    let on_shelves = shelves.iter().filter_map(|shelf| {
        let way = way_down(shelf)?;
        let (name, rest) = way.split_first()?;
        Some(((name.clone(), shelf.join(name)), rest.to_vec()))
    });
    let by_depth = |(_, way): &(_, Vec<String>)| way.len();
    named.min_by_key(by_depth).or(on_shelves.min_by_key(by_depth))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| it.is_alphanumeric() || it == '_')
}
