//! WESL through the program: packages, files as people save them, and the example's Makefile.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use crate::folder::{Folder, Run};

fn project(files: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    for (name, text) in files {
        fs::create_dir_all(folder.0.path().join(name).parent().unwrap()).unwrap();
        folder.write(name, text);
    }
    folder
}

#[test]
fn packages_are_found_in_each_way() {
    let input = "const_assert package::top::A + super::near::B + engine::deep::c::C + engine::D + one::E == 31;";
    let folder = project(&[
        ("game/post/blur.wesl", input),
        ("game/top.wesl", "const A = 1;"),
        ("game/post/near.wgsl", "const B = 2;"),
        ("libs/engine/deep/c.wesl", "const C = package::D / 2;"),
        ("libs/engine/package.wesl", "const D = 8;"),
        ("libs/one.wesl", "const E = 16;"),
    ]);
    for flags in
        ["-I game=game -I libs", "-I . -I libs", "-I package=game -I engine=libs/engine -I libs"]
    {
        folder.ok(&format!("game/post/blur.wesl -f none {flags}"));
    }
    let lost = folder.fails("game/post/blur.wesl -f none -I libs");
    assert!(
        lost.contains("module `package::top`")
            && lost.contains("top.wesl")
            && lost.contains("-I NAME=DIR"),
        "{lost}"
    );

    folder.write("short.wesl", "const_assert engine::deep::c::C == 4;");
    folder.ok("short.wesl -f none -I libs/engine");
    folder.write("apart.wesl", "const_assert package::top::A == 1;");
    folder.ok("apart.wesl -f none -I package=game");
    folder.write("twice.wesl", "const_assert package::game::top::A == game::top::A;");
    assert!(folder.fails("twice.wesl -f none -I .").contains("are the same file"));
}

#[test]
fn files_are_read_as_people_save_them() {
    let input =
        "import super::size::N;\n@if(ON) // note\n@compute @workgroup_size(N) fn main() {}\n";
    let saved = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let folder = project(&[
        ("a.wesl", input),
        ("size.wesl", "const N = 7;\n"),
        ("my shaders/1st try.WESL", &saved(input)),
        ("my shaders/size.wesl", &saved("const N = 7;\n")),
    ]);
    assert_eq!(folder.ok("my~shaders/1st~try.WESL -D ON"), folder.ok("a.wesl -D ON"));
}

fn copy(from: &Path, to: &Path) {
    for entry in
        fs::read_dir(from).unwrap().map(Result::unwrap).filter(|it| it.file_name() != "build")
    {
        let to = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&to).unwrap();
            copy(&entry.path(), &to);
        } else {
            fs::write(to, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

fn example() -> Folder {
    let folder = Folder::new();
    copy(&Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/wesl-project"), folder.0.path());
    folder
}

#[cfg(unix)]
#[test]
fn the_depfile_names_what_the_conditions_need() {
    let folder = example();
    let rule = |flags| {
        folder.ok(&format!("shaders/ground.wesl -o out.spv --depfile out.d {flags}"));
        folder.read("out.d").replace("shaders/", "")
    };
    assert_eq!(rule(""), "out.spv: ground.wesl lighting.wesl\n");
    let in_fog = rule("-D FOG -D FOG_DISTANCE=9.0");
    assert_eq!(in_fog, "out.spv: ground.wesl lighting.wesl fog.wesl palette.wesl\n");
}

#[test]
#[ignore = "it needs GNU Make"]
fn make_rebuilds_only_what_changed() {
    let folder = example();
    let at = |name: &str| folder.0.path().join(name);
    let make = || {
        let mut make = Command::new("make");
        let run = Run::of(make.env("TINT", env!("CARGO_BIN_EXE_tint-rs")).current_dir(&folder.0));
        assert_eq!(run.status, 0, "{run:?}");
        let built = run
            .stdout
            .split_whitespace()
            .filter_map(|it| it.strip_prefix("build/")?.strip_suffix(".spv"));
        built.collect::<Vec<_>>().join(" ")
    };
    // A file system's clock may not tick between a build and an edit.
    let edit = |name: &str, text: String| {
        let newest = SystemTime::now() + Duration::from_millis(20);
        while at(name).metadata().unwrap().modified().unwrap() < newest {
            std::thread::sleep(Duration::from_millis(25));
            folder.write(name, &text);
        }
    };
    assert_eq!(make(), "ground ground_in_fog sky");
    assert_eq!(make(), "");
    for (name, rebuilt) in [
        ("shaders/fog.wesl", "ground_in_fog"),
        ("shaders/palette.wesl", "ground_in_fog sky"),
        ("shaders/lighting.wesl", "ground ground_in_fog"),
        ("packages/noise/dither.wesl", "sky"),
    ] {
        edit(name, folder.read(name) + "// edited\n");
        assert_eq!((make().as_str(), make().as_str()), (rebuilt, ""), "{name}");
    }
    edit("shaders/sky.wesl", folder.read("shaders/sky.wesl").replace("+ dither(pixel.xy)", ""));
    fs::remove_file(at("packages/noise/dither.wesl")).unwrap();
    assert_eq!((make().as_str(), make().as_str()), ("sky", ""));
}
