//! The commands that compile the model, and shaders against it.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use crate::Dispatch;

const CLANG: &str = if cfg!(target_os = "macos") { "clang" } else { "clang-19" };
const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/model");
const CACHE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/metal-model");

const SANITIZERS: [&str; 2] = ["-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

const LANGUAGE: &[&str] = &[
    "-xclcpp",
    "-cl-std=clc++2021",
    "-cl-no-stdinc",
    "-nostdinc",
    // Without `cl_khr_fp64` there is no `double`, and a literal such as 1.0 is a `float`.
    "-Xclang=-cl-ext=-all,+cl_khr_fp16,+__cl_clang_non_portable_kernel_param_types,\
     +__opencl_c_generic_address_space,+__opencl_c_program_scope_global_variables",
    "-fdeclspec",
    "-fsigned-char",
    "-ffp-contract=off",
    "-Wno-unknown-attributes",
    "-Wno-unused-value",
    "-Werror=return-type",
    "-Werror=unsequenced",
    "-Werror=vexing-parse",
    "-fno-caret-diagnostics",
    "-ferror-limit=3",
    "-O0",
    "-fPIC",
    // A buffer's last array has one element, and any length.
    "-fstrict-flex-arrays=1",
    "-ftrivial-auto-var-init=pattern",
    "-fno-sanitize=function,vptr",
    // The sanitizer does not follow the runner from stack to stack. Arrays there have index checks.
    "-mllvm=-asan-stack=0",
    "-fsanitize-address-outline-instrumentation",
];

/// The model's precompiled header, and the program that runs shaders.
#[derive(Debug)]
pub struct Model {
    folder: PathBuf,
}

impl Model {
    pub fn build() -> Result<Model> {
        let model = Model { folder: Path::new(CACHE).join(fingerprint()?) };
        if model.folder.exists() {
            return Ok(model);
        }
        fs::create_dir_all(CACHE)?;
        let building = tempfile::tempdir_in(CACHE)?;
        let mut header = shader_compiler();
        header.args(["-c", "-Xclang=-emit-pch", "-Xclang=-fno-pch-timestamp"]);
        header.args(["-fpch-instantiate-templates", &format!("{MODEL}/metal_stdlib"), "-o"]);
        output(header.arg(building.path().join("model.pch")))?;

        let mut runner = Command::new(CLANG);
        runner.args(["--driver-mode=g++", "-O1", "-Wall", "-Wextra", "-Werror", "-rdynamic"]);
        runner.args(SANITIZERS).args([&format!("{MODEL}/runner.cpp"), "-o"]);
        output(runner.arg(building.path().join("runner")))?;

        // Another process may have been quicker.
        match fs::rename(building.path(), &model.folder) {
            Err(error) if !model.folder.exists() => Err(error.into()),
            _ => Ok(model),
        }
    }

    pub fn check(&self, unit: &str) -> Result<()> {
        let work = tempfile::tempdir()?;
        output(self.compiler(unit, work.path())?.arg("-fsyntax-only")).map(drop)
    }

    /// Runs a unit that has a launcher, and gives the runner's output.
    pub fn run(&self, unit: &str, dispatch: &mut Dispatch) -> Result<Vec<u8>> {
        let work = tempfile::tempdir()?;
        output(self.compiler(unit, work.path())?.args(["-c", "-o", "shader.o"]))?;
        let mut linker = Command::new("ld");
        match cfg!(target_os = "macos") {
            true => linker.args(["-dylib", "-undefined", "dynamic_lookup"]),
            false => linker.arg("-shared"),
        };
        output(linker.current_dir(&work).args(["shader.o", "-o", "shader.so"]))?;

        let mut runner = Command::new(self.folder.join("runner"));
        runner.current_dir(&work).env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
        runner.env("UBSAN_OPTIONS", "symbolize=0").arg("./shader.so");
        runner.envs(dispatch.fails_spuriously.then_some(("FAIL_SPURIOUSLY", "1")));
        runner.args(dispatch.groups.iter().chain(&dispatch.threads).map(u32::to_string));
        for (slot, bytes) in &dispatch.buffers {
            fs::write(work.path().join(slot.to_string()), bytes)?;
            runner.args(["buffer", &slot.to_string(), &slot.to_string()]);
        }
        for (slot, bytes) in &dispatch.threadgroup_memory {
            runner.args(["threadgroup", &slot.to_string(), &bytes.to_string()]);
        }
        let emitted = output(&mut runner)?;
        for (slot, bytes) in &mut dispatch.buffers {
            *bytes = fs::read(work.path().join(slot.to_string()))?;
        }
        Ok(emitted)
    }

    fn compiler(&self, unit: &str, work: &Path) -> Result<Command> {
        fs::write(work.join("shader.metal"), unit)?;
        let mut clang = shader_compiler();
        clang.current_dir(work).arg("-include-pch").arg(self.folder.join("model.pch"));
        clang.arg("shader.metal");
        Ok(clang)
    }
}

fn shader_compiler() -> Command {
    let mut clang = Command::new(CLANG);
    clang.args(SANITIZERS).args(LANGUAGE).args(["-I", MODEL]);
    clang
}

/// A name that changes with anything that the compiled model depends on.
fn fingerprint() -> Result<String> {
    let mut paths =
        fs::read_dir(MODEL)?.map(|file| Ok(file?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut hasher = DefaultHasher::new();
    (output(Command::new(CLANG).arg("--version"))?, LANGUAGE, MODEL).hash(&mut hasher);
    for path in paths.iter().filter(|path| path.is_file()) {
        fs::read(path)?.hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// The standard output of a command that succeeds. If it fails, the error is its first complaints.
pub fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let done = command.output().with_context(|| format!("cannot start {program}"))?;
    if !done.status.success() {
        let log = String::from_utf8_lossy(&done.stderr);
        let errors = log.lines().filter(|line| line.to_lowercase().contains("error"));
        let errors = errors.take(3).collect::<Vec<_>>().join("\n");
        bail!("{} ({})", if errors.is_empty() { &*log } else { &errors }, done.status);
    }
    Ok(done.stdout)
}
