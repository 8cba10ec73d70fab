//! Where each result goes. Nothing is written until every name is known to be distinct.

use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use tint_rs::cli::{Output, stage_suffix};
use tint_rs::reflection::Reflection;

use crate::arguments::{Arguments, is_standard};
use crate::console::Console;
use crate::files;
use crate::job::Job;

/// Goes up when a field of the reflection is removed or changes its meaning.
const REFLECTION_VERSION: u32 = 1;

pub struct Outputs<'a> {
    arguments: &'a Arguments,
    modules: Vec<Compiled<'a>>,
}

/// An input that compiled, and its entry in the reflection.
#[derive(Serialize)]
struct Compiled<'a> {
    #[serde(skip)]
    input: &'a Path,
    file: String,
    #[serde(flatten)]
    reflection: Option<Reflection>,
    outputs: Vec<Output>,
}

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    modules: &'a [Compiled<'a>],
}

impl<'a> Outputs<'a> {
    pub fn new(arguments: &'a Arguments) -> Outputs<'a> {
        Outputs { arguments, modules: Vec::new() }
    }

    pub fn add(&mut self, job: Job<'a>) -> Result<()> {
        let Job { input, name: file, product: Some(product), .. } = job else { return Ok(()) };
        if self.arguments.output.is_some() && product.outputs.len() > 1 {
            let entries = product.outputs.iter().filter_map(Output::entry_point);
            bail!(
                "--output needs one entry point\n{file} has {}\n\
                 choose one with --entry-point, or write them all with --out-dir",
                entries.map(ToString::to_string).collect::<Vec<_>>().join(", ")
            );
        }
        let (reflection, outputs) = (product.reflection, product.outputs);
        self.modules.push(Compiled { input, file, reflection, outputs });
        Ok(())
    }

    pub fn write(self, console: &mut Console<'_>) -> Result<()> {
        let reflection = self.reflection()?;
        let mut plan = Plan::default();
        for module in &self.modules {
            for output in &module.outputs {
                let origin = Origin { file: &module.file, output };
                match self.path_of(module.input, output) {
                    Some(path) => plan.add_file(path, Some(origin), output.text())?,
                    None => plan.print(origin, self.arguments.inputs.len(), module.outputs.len()),
                }
            }
        }
        match &reflection {
            Some((path, json)) if is_standard(path) => plan.printed.clone_from(json),
            Some((path, json)) => plan.add_file(path.to_path_buf(), None, json)?,
            None => {}
        }
        plan.carry_out(self.arguments, console)
    }

    fn reflection(&self) -> Result<Option<(&Path, String)>> {
        let path = self.arguments.reflect.as_deref().filter(|_| !self.modules.is_empty());
        let document = Document { version: REFLECTION_VERSION, modules: &self.modules };
        path.map(|path| Ok((path, serde_json::to_string_pretty(&document)? + "\n"))).transpose()
    }

    /// The file that `output` goes to, if it does not go to standard output.
    fn path_of(&self, input: &Path, output: &Output) -> Option<PathBuf> {
        let Some(folder) = &self.arguments.out_dir else {
            return self.arguments.output_file().map(Path::to_owned);
        };
        let stem = input.file_stem().filter(|_| !is_standard(input));
        let mut name = stem.unwrap_or("stdin".as_ref()).to_owned();
        if let Some(entry) = output.entry_point() {
            // A SPIR-V name can be any text, a path too.
            let safe = entry.name.replace(|c: char| c.is_ascii() && !c.is_alphanumeric(), "_");
            name.push(format!(".{safe}.{}", stage_suffix(entry.stage)));
        }
        if matches!(output, Output::Ir { .. }) {
            name.push(".ir");
        }
        Some(folder.join(name))
    }
}

/// What an output was made from.
#[derive(Clone, Copy)]
struct Origin<'a> {
    file: &'a str,
    output: &'a Output,
}

#[derive(Default)]
struct Plan<'a> {
    printed: String,
    /// By the name under which the file system tells them apart.
    files: BTreeMap<OsString, File<'a>>,
}

struct File<'a> {
    path: PathBuf,
    /// Only the reflection has none.
    origin: Option<Origin<'a>>,
    text: &'a str,
}

impl<'a> Plan<'a> {
    fn print(&mut self, origin: Origin<'_>, inputs: usize, siblings: usize) {
        let file = (inputs > 1).then(|| origin.file.to_owned());
        let entry = origin.output.entry_point().filter(|_| inputs > 1 || siblings > 1);
        let heading: Vec<_> = file.into_iter().chain(entry.map(ToString::to_string)).collect();
        if !heading.is_empty() {
            let gap = if self.printed.is_empty() { "" } else { "\n" };
            let heading = heading.join(": ").replace(char::is_control, " ");
            self.printed += &format!("{gap}// {heading}\n");
        }
        self.printed += origin.output.text();
    }

    fn add_file(&mut self, path: PathBuf, origin: Option<Origin<'a>>, text: &'a str) -> Result<()> {
        let mut key = path.clone().into_os_string();
        if cfg!(any(windows, target_os = "macos")) {
            key.make_ascii_lowercase();
        }
        if let Some(other) = self.files.insert(key, File { path, origin, text }) {
            bail!(
                "two outputs would be written to {}\none is {}\nthe other is {}",
                other.path.display(),
                describe(other.origin),
                describe(origin)
            );
        }
        Ok(())
    }

    fn carry_out(self, arguments: &Arguments, console: &mut Console<'_>) -> Result<()> {
        if !self.files.is_empty() {
            self.spare_inputs(&arguments.inputs)?;
            if let Some(folder) = &arguments.out_dir {
                let failure = || format!("cannot create {}", folder.display());
                fs::create_dir_all(folder).with_context(failure)?;
            }
        }
        for File { path, text, .. } in self.files.values() {
            files::write(path, text.as_bytes()).unwrap_or_else(|error| console.fail(&error));
        }
        files::print(self.printed.as_bytes())
    }

    fn spare_inputs(&self, inputs: &[PathBuf]) -> Result<()> {
        let real = |path: &PathBuf| fs::canonicalize(path).ok().filter(|path| path.is_file());
        let inputs: HashSet<PathBuf> = inputs.iter().filter_map(real).collect();
        for File { path, .. } in self.files.values() {
            let is_input = real(path).is_some_and(|path| inputs.contains(&path));
            ensure!(!is_input, "{} is an input, and would be overwritten", path.display());
        }
        Ok(())
    }
}

fn describe(origin: Option<Origin<'_>>) -> String {
    match origin.map(|origin| (origin.file, origin.output.entry_point())) {
        Some((file, Some(entry))) => format!("{entry} of {file}"),
        Some((file, None)) => format!("the IR of {file}"),
        None => "the reflection".to_owned(),
    }
}
