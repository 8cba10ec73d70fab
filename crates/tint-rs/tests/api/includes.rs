//! `-D`, `-I` and `--depfile`.

use crate::folder::Folder;

fn project() -> Folder {
    let folder = Folder::new();
    for name in ["my shaders", "lib"] {
        std::fs::create_dir(folder.0.path().join(name)).unwrap();
    }
    let main = "#version 450\n#include \"near.h\"\n#include <far.h>\n#include \"../lib/far.h\"
        out float color; void main() { color = NEAR + FAR + GAIN * ON; }";
    folder.write("my shaders/sky.frag", main);
    folder.write("my shaders/near.h", b"\xEF\xBB\xBF// Andr\xE9\r\n#define NEAR 1000.0\r\n");
    folder.write("lib/near.h", "#error the file beside the input comes first");
    folder.write("lib/far.h", "#pragma once\nconst float FAR = 200.0;");
    folder
}

const COMMAND: &str = "my~shaders/sky.frag -Ilib -DGAIN=34.5 -D ON";

#[test]
fn includes_and_defines_reach_the_code() {
    assert!(project().ok(COMMAND).contains("1234.5"));
}

#[test]
fn a_missing_file_names_the_flag() {
    assert!(project().fails("my~shaders/sky.frag").contains("in no folder that -I names"));
}

#[cfg(unix)]
#[test]
fn the_depfile_names_each_file_once() {
    let folder = project();
    folder.ok(&format!("{COMMAND} -o sky$.spv --depfile sky.d"));
    assert_eq!(
        folder.read("sky.d"),
        "sky$$.spv: my\\ shaders/sky.frag my\\ shaders/near.h lib/far.h\n"
    );
    assert_eq!(folder.run(&format!("{COMMAND} --depfile sky.d")).status, 2);
}

#[test]
fn no_output_replaces_an_included_file() {
    let folder = project();
    assert!(folder.fails(&format!("{COMMAND} -o lib/far.h")).contains("would be overwritten"));
    assert!(folder.read("lib/far.h").contains("FAR"));
}

#[test]
fn debug_information_names_the_included_file() {
    let folder = Folder::new();
    folder.write("tone.h", "\nfloat tone(float x) {\n  return x * x;\n}");
    folder.write(
        "a.frag",
        "#version 450\n#include \"tone.h\"\nin float x; out float c; void main() { c = tone(x); }",
    );
    assert!(folder.ok("a.frag -g -f spvasm").contains("OpString \"tone.h\""));
    assert!(folder.ok("a.frag -g --glsl-version 450").contains("#line 2 2\nfloat tone("));
}
