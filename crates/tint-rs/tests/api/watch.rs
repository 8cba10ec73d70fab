//! `--watch`

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use crate::folder::Folder;

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Watching {
    program: Child,
    lines: Receiver<String>,
}

impl Watching {
    fn start(folder: &Folder, arguments: &str) -> Watching {
        let mut command = folder.command(&format!("--watch {arguments}"));
        let mut program = command.stderr(Stdio::piped()).spawn().unwrap();
        let (sender, lines) = channel();
        let mut log = BufReader::new(program.stderr.take().unwrap()).lines();
        std::thread::spawn(move || log.try_for_each(|line| sender.send(line.unwrap())));
        Watching { program, lines }
    }

    /// Waits for a build whose messages satisfy `is_awaited`. A save may cause more than one.
    fn until(&self, is_awaited: impl Fn(&str) -> bool) {
        let mut log = String::new();
        loop {
            log += &self.lines.recv_timeout(PATIENCE).expect("another build");
            if log.ends_with("watching for changes") && is_awaited(&std::mem::take(&mut log)) {
                return;
            }
        }
    }

    fn until_failure(&self, message: &str) {
        self.until(|log| log.contains(message) && log.contains("note: failed"));
    }

    fn until_output(&self, folder: &Folder, file: &str, text: &str) {
        self.until(|log| log.contains("note: done") && folder.read(file).contains(text));
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.program.kill();
        _ = self.program.wait();
    }
}

fn shader(first: &str) -> String {
    format!("#version 450\n{first}\nout float color; void main() {{ color = VALUE; }}")
}

#[test]
fn it_follows_includes_as_they_come_and_go() {
    let folder = Folder::new();
    let at = |name| folder.0.path().join(name);
    folder.write("a.frag", shader("#define VALUE 1.25"));
    let watching = Watching::start(&folder, "a.frag -I lib -o out");
    watching.until_output(&folder, "out", "1.25");

    folder.write("a.frag", shader("#include \"deep/value.h\""));
    watching.until_failure("cannot include");
    assert!(folder.read("out").contains("1.25"), "the last good output stays");

    fs::create_dir_all(at("lib/deep")).unwrap();
    folder.write("lib/deep/value.h", "#define VALUE 2.25");
    watching.until_output(&folder, "out", "2.25");

    // As editors save, and twice, since the first rename replaces the file that was there.
    for value in ["13.25", "114.25"] {
        folder.write("lib/deep/new", format!("#define VALUE {value}"));
        fs::rename(at("lib/deep/new"), at("lib/deep/value.h")).unwrap();
        watching.until_output(&folder, "out", value);
    }

    fs::create_dir(at("deep")).unwrap();
    folder.write("deep/value.h", "#define VALUE 5.25 // nearer than the one in lib");
    watching.until_output(&folder, "out", "5.25");
}

#[test]
fn it_outlives_a_missing_input_and_writes_only_what_differs() {
    let folder = Folder::new();
    let watching = Watching::start(&folder, "late.frag compute.wgsl --out-dir out");
    watching.until_failure("cannot read the input");
    let written = || folder.0.path().join("out/compute.main.comp").metadata().unwrap().modified();
    let first = written().unwrap();
    folder.write("late.frag", shader("#define VALUE 6.25"));
    watching.until_output(&folder, "out/late.main.frag", "6.25");
    assert_eq!(written().unwrap(), first);
    assert_eq!(folder.run("--watch -").status, 2);
}

#[cfg(unix)]
#[test]
fn it_sees_through_a_link() {
    let folder = Folder::new();
    fs::create_dir(folder.0.path().join("real")).unwrap();
    folder.write("real/a", shader("#define VALUE 1.25"));
    std::os::unix::fs::symlink("real/a", folder.0.path().join("a.frag")).unwrap();
    let watching = Watching::start(&folder, "a.frag -o out");
    watching.until_output(&folder, "out", "1.25");
    folder.write("real/a", shader("#define VALUE 22.25"));
    watching.until_output(&folder, "out", "22.25");
}

#[test]
fn it_follows_imports() {
    let folder = Folder::new();
    folder.write("a.wesl", "@compute @workgroup_size(package::size::N) fn main() {}");
    let watching = Watching::start(&folder, "a.wesl -o out");
    watching.until_failure("cannot find the module");
    folder.write("size.wesl", "const N = package::more::N;");
    watching.until_failure("package::more");
    folder.write("more.wesl", "const N = 37;");
    watching.until_output(&folder, "out", "= 37");
}
