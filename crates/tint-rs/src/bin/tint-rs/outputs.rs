//! Where each result goes, and the reflection of them all.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;
use tint_rs::cli::{Code, Format, Output, stage_of_suffix, stage_suffix};
use tint_rs::reflection::{Layout, Reflection};

use crate::arguments::{Arguments, is_standard};
use crate::console::{Console, json_line};
use crate::includes::make_rule;
use crate::job::Job;
use crate::plan::{Plan, Subject};

/// Goes up when a field of the reflection is removed or changes its meaning.
const REFLECTION_VERSION: u32 = 1;

pub struct Outputs<'a> {
    arguments: &'a Arguments,
    /// Those that have not been written yet.
    modules: Vec<Compiled<'a>>,
    has_printed: bool,
}

/// An input that compiled, and its entry in the reflection.
#[derive(Serialize)]
struct Compiled<'a> {
    #[serde(skip)]
    input: &'a Path,
    #[serde(skip)]
    included: Vec<PathBuf>,
    file: String,
    #[serde(flatten)]
    reflection: Option<Reflection>,
    outputs: Vec<Output>,
}

#[derive(Serialize)]
struct Document<'a> {
    version: u32,
    modules: &'a [Compiled<'a>],
    /// Only with `--link`.
    #[serde(skip_serializing_if = "Option::is_none")]
    layout: Option<Layout>,
}

impl<'a> Outputs<'a> {
    pub fn new(arguments: &'a Arguments) -> Outputs<'a> {
        Outputs { arguments, modules: Vec::new(), has_printed: false }
    }

    pub fn add(&mut self, job: Job<'a>) -> Result<()> {
        let Job { input, name: file, includes, product: Some(product), .. } = job else {
            return Ok(());
        };
        if self.writes_code() && self.arguments.output.is_some() && product.outputs.len() > 1 {
            let entries = product.outputs.iter().filter_map(Output::entry_point);
            bail!(
                "--output needs one entry point\n{file} has {}\n\
                 choose one with --entry-point, or write them all with --out-dir",
                entries.map(ToString::to_string).collect::<Vec<_>>().join(", ")
            );
        }
        let (reflection, outputs) = (product.reflection, product.outputs);
        self.modules.push(Compiled {
            input,
            included: includes.found(),
            file,
            reflection,
            outputs,
        });
        Ok(())
    }

    /// Whether results can be written as they come. Files cannot: a later input may include one.
    pub fn can_stream(&self) -> bool {
        let Arguments { out_dir, reflect, flags, .. } = self.arguments;
        let has_files = out_dir.is_some() || self.arguments.output_file().is_some();
        !has_files && reflect.is_none() && flags.format() != Format::Spirv
    }

    /// Writes what has been added since the last call.
    pub fn write(&mut self, console: &mut Console<'_>) -> Result<()> {
        let reflection = self.reflection()?;
        let prints_reflection = self.arguments.reflect.as_deref().is_some_and(is_standard);
        let rules = self.rules()?;
        let mut plan = Plan::default();
        let writes_code = self.writes_code();
        for module in self.modules.iter().filter(|_| writes_code) {
            for output in &module.outputs {
                let subject = Subject::Shader { output, file: &module.file };
                match self.path_of(module.input, output) {
                    Some(path) => plan.add(&path, subject, output.code())?,
                    None if prints_reflection => {}
                    None => {
                        plan.print(self.heading(module, output), subject, output.code());
                        self.has_printed = true;
                    }
                }
            }
        }
        if let Some((path, json)) = &reflection {
            plan.add(path, Subject::Reflection, Code::Text(json))?;
        }
        if let Some((path, rules)) = &rules {
            plan.add(path, Subject::MakeRules, Code::Text(rules))?;
        }
        let included = self.modules.iter().flat_map(|module| &module.included);
        plan.carry_out(self.arguments, included, console)?;
        self.modules.clear();
        Ok(())
    }

    fn rules(&self) -> Result<Option<(&'a Path, String)>> {
        let path = self.arguments.depfile.as_deref().filter(|_| !self.modules.is_empty());
        let Some(path) = path else { return Ok(None) };
        let rule = |module: &Compiled<'_>| {
            let targets: Vec<_> =
                module.outputs.iter().filter_map(|it| self.path_of(module.input, it)).collect();
            // Each stage of a program is fitted to the others.
            let linked = if self.arguments.flags.link {
                &self.modules[..]
            } else {
                std::slice::from_ref(module)
            };
            let sources = linked.iter().flat_map(|it| {
                [it.input].into_iter().chain(it.included.iter().map(PathBuf::as_path))
            });
            make_rule(targets.iter().map(PathBuf::as_path), sources.filter(|it| !is_standard(it)))
        };
        Ok(Some((path, self.modules.iter().map(rule).collect::<Result<_>>()?)))
    }

    fn writes_code(&self) -> bool {
        self.arguments.flags.format() != Format::None
    }

    fn reflection(&self) -> Result<Option<(&'a Path, String)>> {
        let path = self.arguments.reflect.as_deref().filter(|_| !self.modules.is_empty());
        let Some(path) = path else { return Ok(None) };
        let layout = self.arguments.flags.link.then(|| self.program_layout()).flatten();
        let document = Document { version: REFLECTION_VERSION, modules: &self.modules, layout };
        Ok(Some((path, json_line(&serde_json::to_string_pretty(&document)?))))
    }

    /// The automatic layout of all the stages that were compiled, if they agree on one.
    fn program_layout(&self) -> Option<Layout> {
        let stages = self.modules.iter().flat_map(|module| {
            let compiled: HashSet<_> = module
                .outputs
                .iter()
                .filter_map(Output::entry_point)
                .map(|it| (&it.name, it.stage))
                .collect();
            let entries = module.reflection.iter().flat_map(|it| &it.entry_points);
            entries.filter(move |entry| compiled.contains(&(&entry.name, entry.stage)))
        });
        Layout::of(stages).ok()
    }

    /// The line of comment that tells `output` from the others on standard output, if there are any.
    fn heading(&self, module: &Compiled<'_>, output: &Output) -> Option<String> {
        let has_other_inputs = self.arguments.inputs.len() > 1;
        let title = match (has_other_inputs, output.entry_point()) {
            (true, Some(entry)) => [&module.file, ": ", &entry.to_string()].concat(),
            (true, None) => module.file.clone(),
            (false, Some(entry)) if module.outputs.len() > 1 => entry.to_string(),
            (false, _) => return None,
        };
        let gap = if self.has_printed { "\n" } else { "" };
        let mark = self.arguments.flags.format().comment_mark();
        Some([gap, mark, " ", &title.replace(char::is_control, " "), "\n"].concat())
    }

    /// The file that `output` goes to, if it does not go to standard output.
    fn path_of(&self, input: &Path, output: &Output) -> Option<PathBuf> {
        let Some(folder) = &self.arguments.out_dir else {
            return self.arguments.output_file().map(Path::to_owned);
        };
        let stem = input.file_stem().filter(|_| !is_standard(input));
        let mut name = stem.unwrap_or("stdin".as_ref()).to_owned();
        let stage = match output.entry_point() {
            Some(entry) => {
                // A SPIR-V name can be any text, a path too.
                let safe = entry.name.replace(
                    |c: char| c.is_control() || (c.is_ascii() && !c.is_alphanumeric()),
                    "_",
                );
                name.push(format!(".{safe}"));
                Some(entry.stage)
            }
            // `sky.vert` and `sky.frag` must stay apart.
            None => input.extension().and_then(|suffix| stage_of_suffix(suffix.to_str()?)),
        };
        for suffix in
            stage.map(stage_suffix).into_iter().chain(self.arguments.flags.format().suffix())
        {
            name.push(format!(".{suffix}"));
        }
        Some(folder.join(name))
    }
}
