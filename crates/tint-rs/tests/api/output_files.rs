//! No output is lost, and nothing else is left behind.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::folder::{Folder, Run};

/// Runs `script` in a shell, where `$TINT` is the program.
fn shell(folder: &Folder, script: &str) -> std::process::Output {
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).env("TINT", env!("CARGO_BIN_EXE_tint-rs")).current_dir(&folder.0);
    shell.output().unwrap()
}

#[test]
fn a_file_that_the_caller_opened_is_added_to() {
    let folder = Folder::new();
    let expected = format!("before\n{}after\n", folder.ok("compute.wgsl"));
    symlink("/dev/stdout", folder.0.path().join("link")).unwrap();
    for (path, descriptor) in [("/dev/stdout", 1), ("/dev/stderr", 2), ("link", 1), ("log", 1)] {
        for redirection in [">", ">>"] {
            let say = |word| format!("echo {word} >&{descriptor}");
            let steps = [say("before"), format!("\"$TINT\" compute.wgsl -o {path}"), say("after")];
            folder.write("log", "");
            shell(&folder, &format!("({}) {descriptor}{redirection} log", steps.join("; ")));
            assert_eq!(folder.read("log"), expected, "{path} {redirection}");
        }
    }
    folder.write("log", "before\n");
    shell(&folder, r#"("$TINT" compute.wgsl -o /dev/fd/3; echo after >&3) 3>> log"#);
    assert_eq!(folder.read("log"), expected);
}

#[test]
fn code_and_reflection_both_reach_a_redirected_standard_output() {
    let folder = Folder::new();
    shell(&folder, r#""$TINT" compute.wgsl --reflect both > both"#);
    let [code, json] = ["compute.wgsl", "compute.wgsl --reflect -"].map(|it| folder.ok(it));
    assert_eq!(folder.read("both"), code + &json);
}

#[test]
fn one_file_is_known_by_any_of_its_paths() {
    let folder = Folder::new();
    let at = |name| folder.0.path().join(name);
    fs::create_dir(at("sub")).unwrap();
    symlink("x", at("dangling")).unwrap();
    symlink(".", at("here")).unwrap();
    let before = folder.list(".");
    for other in ["./x", "sub/../x", "here/x", "dangling"] {
        let message = folder.fails(&format!("compute.wgsl -o x --reflect {other}"));
        assert!(message.starts_with("error: two outputs would be written to x"), "{message}");
    }
    let message = folder.fails("compute.wgsl --out-dir new --reflect here/new/compute.main.comp");
    assert!(message.contains("two outputs"), "{message}");
    assert_eq!(folder.list("."), before);

    folder.ok("compute.wgsl -o dangling");
    assert!(at("dangling").is_symlink() && folder.read("x").starts_with("#version"));
}

#[test]
fn standard_input_is_not_overwritten() {
    let folder = Folder::new();
    let input = fs::File::open(folder.0.path().join("compute.wgsl")).unwrap();
    let run = Run::of(folder.command("- -f glsl -o compute.wgsl").stdin(input));
    assert!(run.stderr.contains("is an input"), "{run:?}");
}

/// The limit on a file's size raises its signal in the midst of the write, as an interrupt could.
#[test]
fn a_signal_during_a_write_leaves_no_temporary_file() {
    let folder = Folder::new();
    folder.write("old", "as it was");
    let before = folder.list(".");
    for inputs in ["compute.wgsl -o old", "compute.wgsl triangle.wgsl --out-dir ."] {
        let run = shell(&folder, &format!(r#"ulimit -c 0; ulimit -f 0; exec "$TINT" {inputs}"#));
        assert_eq!(run.status.code(), None, "{run:?}");
        assert_eq!((folder.list("."), folder.read("old")), (before.clone(), "as it was".into()));
    }
}

/// The last input is a pipe, which gets its shader only once output has come.
#[test]
fn a_long_batch_prints_before_it_has_read_everything() {
    let folder = Folder::new();
    let inputs = "compute.wgsl ".repeat(1000);
    let script = format!(
        r#"mkfifo last.wgsl; "$TINT" -j1 {inputs} last.wgsl |
           (read -r first; echo "$first"; cat compute.wgsl > last.wgsl & cat)"#
    );
    let printed = String::from_utf8(shell(&folder, &script).stdout).unwrap();
    let part = |name| format!("// {name}: main (compute)\n{}", folder.ok("compute.wgsl"));
    let mut expected = vec![part("compute.wgsl"); 1000];
    expected.push(part("last.wgsl"));
    assert_eq!(printed, expected.join("\n"));
}

#[test]
fn an_output_that_stays_the_same_is_still_made_new() {
    let folder = Folder::new();
    folder.ok("compute.wgsl -o out");
    let (path, code) = (folder.0.path().join("out"), folder.read("out"));
    fs::File::open(&path).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    folder.ok("compute.wgsl -o out");
    let modified = |name| folder.0.path().join(name).metadata().unwrap().modified().unwrap();
    assert!(modified("out") >= modified("compute.wgsl") && folder.read("out") == code);

    folder.write("out", code.to_uppercase());
    folder.ok("compute.wgsl -o out");
    assert_eq!(folder.read("out"), code);
}
