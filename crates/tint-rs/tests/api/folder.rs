//! Runs the program.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::TRIANGLE;

pub const COMPUTE: &str = "@id(7) override scale = 1.0; override width = 1u;
@group(1) @binding(2) var<storage, read_write> numbers: array<f32>;
@compute @workgroup_size(width) fn main() { numbers[0] *= scale; }";
pub const BROKEN: &str = "const a = 1;\n/*é*/ const b = nothing;";

/// A folder with a few shaders, in which the program runs.
pub struct Folder(pub TempDir);

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Folder {
    pub fn new() -> Folder {
        let folder = Folder(tempfile::tempdir().unwrap());
        folder.write("triangle.wgsl", TRIANGLE);
        folder.write("compute.wgsl", COMPUTE);
        folder.write("broken.wgsl", BROKEN);
        folder
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn list(&self, name: &str) -> Vec<String> {
        let files = fs::read_dir(self.0.path().join(name)).unwrap();
        let mut names: Vec<_> =
            files.map(|it| it.unwrap().file_name().display().to_string()).collect();
        names.sort();
        names
    }

    /// In `arguments`, `~` stands for a space within one.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tint-rs"));
        command.current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.args(arguments.split_whitespace().map(|word| word.replace('~', " ")));
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// The standard output of a run that succeeds silently.
    pub fn ok(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{arguments}");
        run.stdout
    }

    /// The standard error of a run that fails and prints nothing.
    pub fn fails(&self, arguments: &str) -> String {
        let run = self.run(arguments);
        assert_eq!((run.status, run.stdout.as_str()), (1, ""), "{arguments}");
        run.stderr
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
        Run { status: output.status.code().unwrap(), stdout, stderr }
    }
}
