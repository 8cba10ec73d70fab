//! What is measured.

use std::fmt;
use std::hint::black_box;

use tint_rs::glsl::Version;
use tint_rs::{Input, Module, Optimization, PipelineOptions, ReadOptions};

use crate::{Code, peer};

/// One run of a task, which gives `None` if the shader is refused.
pub type Run<'a> = Box<dyn Fn() -> Option<()> + 'a>;

/// One task on one shader, for each side that can do it.
pub struct Contest<'a> {
    /// tint-rs's run.
    pub ours: Option<Run<'a>>,
    /// naga's run.
    pub naga: Option<Run<'a>>,
}

/// Something that users ask of the compiler. Where naga has no such feature, it does a plain compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Source to GLSL for every entry point, with every check and the safety code on.
    Compile(Version),
    /// Reading and checking, and no more.
    Check,
    /// GLSL for every entry point of a module that is already read.
    Pipeline,
    /// A compile with `-O`.
    Optimize,
    /// A compile with `-g`.
    DebugInfo,
    /// A compile, and the module's reflection.
    Reflect,
    /// A validated `naga::Module` to GLSL.
    FromNaga,
    /// WGSL with a type error at its end, to the rendered message.
    Refuse,
}

impl Default for Task {
    fn default() -> Task {
        Task::Compile(Version::default())
    }
}

impl Task {
    /// The default task, then the others.
    pub fn all() -> impl Iterator<Item = Task> {
        use Task::{Check, DebugInfo, FromNaga, Optimize, Pipeline, Reflect, Refuse};
        let versions = Version::ALL.iter().map(|&version| Task::Compile(version));
        [Task::default(), Check, Pipeline, Optimize, DebugInfo, Reflect, FromNaga, Refuse]
            .into_iter()
            .chain(versions.filter(|&task| task != Task::default()))
    }

    /// Prepares both sides, and tries each once.
    pub fn contest(self, code: &Code) -> Contest<'_> {
        let works = |run: &Run<'_>| run().is_some();
        Contest { ours: self.ours(code).filter(works), naga: self.naga(code).filter(works) }
    }

    fn ours(self, code: &Code) -> Option<Run<'_>> {
        let options = self.options();
        Some(match self {
            Task::Compile(_) | Task::Optimize | Task::DebugInfo => {
                Box::new(move || write(&read(code).ok()?, &options))
            }
            Task::Check => Box::new(|| consume(read(code).ok()?)),
            Task::Pipeline => {
                let module = read(code).ok()?;
                Box::new(move || write(&module, &options))
            }
            Task::Reflect => Box::new(move || {
                let module = read(code).ok()?;
                consume(module.reflect()).and(write(&module, &options))
            }),
            Task::FromNaga => {
                let peer::Module { module, info } = peer::Module::read(code).ok()?;
                Box::new(move || {
                    let module = Module::read(Input::Naga(&module, &info), &ReadOptions::default());
                    write(&module.ok()?, &options)
                })
            }
            Task::Refuse => {
                let code = spoiled(code)?;
                Box::new(move || consume(read(&code).err()?.to_string()))
            }
        })
    }

    fn naga(self, code: &Code) -> Option<Run<'_>> {
        let version = self.options().glsl.version;
        let module = peer::Module::read(code).ok()?;
        Some(match self {
            Task::Compile(_) | Task::Optimize | Task::DebugInfo | Task::Reflect => {
                Box::new(move || peer::Module::read(code).ok()?.write(version))
            }
            Task::Check => Box::new(|| consume(peer::Module::read(code).ok()?)),
            Task::Pipeline | Task::FromNaga => Box::new(move || module.write(version)),
            Task::Refuse => {
                let code = spoiled(code)?;
                Box::new(move || consume(peer::Module::read(&code).err()?))
            }
        })
    }

    fn options(self) -> PipelineOptions {
        let mut options = PipelineOptions::default();
        match self {
            Task::Compile(version) => options.glsl.version = version,
            Task::DebugInfo => options.debug_info = true,
            Task::Optimize => options.optimization = Optimization::On,
            _ => {}
        }
        options
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Task::Compile(version) => return write!(f, "to GLSL {version}"),
            Task::Check => "checking only",
            Task::Pipeline => "from a module already read",
            Task::Optimize => "with -O",
            Task::DebugInfo => "with -g",
            Task::Reflect => "with reflection",
            Task::FromNaga => "from a naga::Module",
            Task::Refuse => "to a rendered error",
        })
    }
}

fn read(code: &Code) -> Result<Module, tint_rs::Error> {
    let input = match code {
        Code::Wgsl(text) => Input::Wgsl(text),
        Code::Spirv(bytes) => Input::Spirv(bytes),
        Code::Assembly(text) => Input::SpirvAssembly(text),
    };
    Module::read(input, &ReadOptions::default())
}

fn write(module: &Module, options: &PipelineOptions) -> Option<()> {
    module.entry_points().try_for_each(|entry| consume(entry.to_glsl(options).ok()?))
}

fn spoiled(code: &Code) -> Option<Code> {
    let Code::Wgsl(text) = code else { return None };
    Some(Code::Wgsl(format!("{text}\nfn spoiled() -> i32 {{ return true; }}\n")))
}

fn consume<T>(result: T) -> Option<()> {
    black_box(result);
    Some(())
}
