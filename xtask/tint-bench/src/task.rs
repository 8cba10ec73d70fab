//! What is measured.

use std::fmt;
use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};

use tint_rs::glsl::Version;
use tint_rs::{Input, Module, Optimization, PipelineOptions, ReadOptions};

use crate::{Code, Output, Target, peer};

/// One run of a task, which gives `None` if the shader is refused.
pub type Run<'a> = Box<dyn Fn() -> Option<()> + 'a>;

/// One task on one shader, for each side that can do it.
pub struct Contest<'a> {
    /// tint-rs's run.
    pub ours: Option<Run<'a>>,
    /// naga's run.
    pub naga: Option<Run<'a>>,
}

impl Contest<'_> {
    /// Whether both sides can do it.
    pub fn suits_both(&self) -> bool {
        self.ours.is_some() && self.naga.is_some()
    }
}

/// Something that users ask of the compiler. Where naga has no such feature, it does a plain compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// Source to output for every entry point, with every check and the safety code on.
    Compile,
    /// A compile to this version of GLSL.
    CompileTo(Version),
    /// Reading and checking, and no more.
    Check,
    /// The output for every entry point of a module that is already read.
    Pipeline,
    /// A compile with `-O`.
    Optimize,
    /// A compile with `-g`.
    DebugInfo,
    /// A compile, and the module's reflection.
    Reflect,
    /// A validated `naga::Module` to the output.
    FromNaga,
    /// WGSL with a type error at its end, to the rendered message.
    Refuse,
}

impl Task {
    /// A plain compile, then the others.
    pub fn all(target: Target) -> impl Iterator<Item = Task> {
        use Task::{Check, Compile, DebugInfo, FromNaga, Optimize, Pipeline, Reflect, Refuse};
        let versions = if target == Target::Glsl { Version::ALL } else { &[] };
        [Compile, Check, Pipeline, Optimize, DebugInfo, Reflect, FromNaga, Refuse]
            .into_iter()
            .chain(versions.iter().copied().map(Task::CompileTo))
    }

    /// Prepares both sides, and tries each once. They write `output`, unless the task has its own version.
    pub fn contest(self, code: &Code, output: Output) -> Contest<'_> {
        let options = self.options(output.glsl);
        let output = Output { glsl: options.glsl.version, ..output };
        let ours = self.ours(code, output.target, options).filter(|run| run().is_some());
        Contest { ours, naga: surviving(|| self.naga(code, output).filter(|run| run().is_some())) }
    }

    fn ours(self, code: &Code, target: Target, options: PipelineOptions) -> Option<Run<'_>> {
        Some(match self {
            Task::Compile | Task::CompileTo(_) | Task::Optimize | Task::DebugInfo => {
                Box::new(move || write(&read(code).ok()?, target, &options))
            }
            Task::Check => Box::new(|| consume(read(code).ok()?)),
            Task::Pipeline => {
                let module = read(code).ok()?;
                Box::new(move || write(&module, target, &options))
            }
            Task::Reflect => Box::new(move || {
                let module = read(code).ok()?;
                consume(module.reflect()).and(write(&module, target, &options))
            }),
            Task::FromNaga => {
                let peer::Module { module, info } = peer::Module::read(code).ok()?;
                Box::new(move || {
                    let module = Module::read(Input::Naga(&module, &info), &ReadOptions::default());
                    write(&module.ok()?, target, &options)
                })
            }
            Task::Refuse => {
                let code = spoiled(code)?;
                Box::new(move || consume(read(&code).err()?.to_string()))
            }
        })
    }

    fn naga(self, code: &Code, output: Output) -> Option<Run<'_>> {
        let module = peer::Module::read(code).ok()?;
        Some(match self {
            Task::Compile
            | Task::CompileTo(_)
            | Task::Optimize
            | Task::DebugInfo
            | Task::Reflect => Box::new(move || peer::Module::read(code).ok()?.write(output)),
            Task::Check => Box::new(|| consume(peer::Module::read(code).ok()?)),
            Task::Pipeline | Task::FromNaga => Box::new(move || module.write(output)),
            Task::Refuse => {
                let code = spoiled(code)?;
                Box::new(move || consume(peer::Module::read(&code).err()?))
            }
        })
    }

    fn options(self, version: Version) -> PipelineOptions {
        let mut options = PipelineOptions::default();
        options.glsl.version = version;
        match self {
            Task::CompileTo(version) => options.glsl.version = version,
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
            Task::CompileTo(version) => return write!(f, "to GLSL {version}"),
            Task::Compile => "from the source",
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

/// `target`, in GLSL's default version unless only the newest lets both sides write the shader.
pub fn shared_output(code: &Code, target: Target) -> Output {
    let [default, newest] =
        [Version::default(), Version::Gl460].map(|glsl| Output { target, glsl });
    let suits_both = |output| Task::Compile.contest(code, output).suits_both();
    if target == Target::Glsl && !suits_both(default) && suits_both(newest) {
        newest
    } else {
        default
    }
}

/// Takes a panic, which some valid shaders draw from naga, for a silent refusal.
fn surviving<T>(attempt: impl FnOnce() -> Option<T>) -> Option<T> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    panic::set_hook(hook);
    outcome.ok()?
}

fn read(code: &Code) -> Result<Module, tint_rs::Error> {
    let input = match code {
        Code::Wgsl(text) => Input::Wgsl(text),
        Code::Spirv(bytes) => Input::Spirv(bytes),
        Code::Assembly(text) => Input::SpirvAssembly(text),
    };
    Module::read(input, &ReadOptions::default())
}

fn write(module: &Module, target: Target, options: &PipelineOptions) -> Option<()> {
    module.entry_points().try_for_each(|entry| target.write(entry, options))
}

fn spoiled(code: &Code) -> Option<Code> {
    let Code::Wgsl(text) = code else { return None };
    Some(Code::Wgsl(format!("{text}\nfn spoiled() -> i32 {{ return true; }}\n")))
}

fn consume<T>(result: T) -> Option<()> {
    black_box(result);
    Some(())
}
