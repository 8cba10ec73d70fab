use std::fs;

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::DIVERGENT;
use crate::folder::{COMPUTE, Folder, Run};

fn headings(code: &str) -> Vec<&str> {
    code.lines().filter(|line| line.starts_with("// ")).collect()
}

#[test]
fn outputs_are_named_only_when_there_are_several() {
    let folder = Folder::new();
    assert!(folder.ok("compute.wgsl").starts_with("#version 310 es\n"));
    assert!(folder.ok("triangle.wgsl --stage vertex").starts_with("#version 310 es\n"));
    assert_eq!(headings(&folder.ok("triangle.wgsl")), ["// place (vertex)", "// shade (fragment)"]);
}

#[test]
fn a_batch_keeps_its_order_and_outlives_a_bad_input() {
    let folder = Folder::new();
    let names: Vec<_> = (0..40).map(|index| format!("{index}.wgsl")).collect();
    names.iter().for_each(|name| folder.write(name, COMPUTE));
    let run = folder.run(&format!("-j4 broken.wgsl missing.wgsl {}", names.join(" ")));
    let expected: Vec<_> = names.iter().map(|name| format!("// {name}: main (compute)")).collect();
    assert_eq!(headings(&run.stdout), expected);
    assert_eq!(run.status, 1);
    assert!(
        run.stderr.find("broken.wgsl:2:17").unwrap() < run.stderr.find("missing.wgsl").unwrap()
    );
}

#[test]
fn files_as_people_save_them_give_the_same_code() {
    let folder = Folder::new();
    let marked = format!("\u{FEFF}{}", COMPUTE.replace('\n', "\r\n"));
    folder.write("Windows.WGSL", &marked);
    folder
        .write("wide é.wgsl", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write("latin.wgsl", [b"// caf\xE9\r", COMPUTE.as_bytes()].concat());
    folder.write("shader.txt", COMPUTE);
    let expected = folder.ok("compute.wgsl");
    for arguments in ["Windows.WGSL", "wide~é.wgsl", "latin.wgsl", "shader.txt --input-format wgsl"]
    {
        assert_eq!(folder.ok(arguments), expected, "{arguments}");
    }
    let piped = fs::File::open(folder.0.path().join("Windows.WGSL")).unwrap();
    assert_eq!(Run::of(folder.command("-").stdin(piped)).stdout, expected);
    assert_snapshot!(folder.fails("shader.txt"), @r"
    error: the file's suffix does not say what it holds
     = in shader.txt
     = use .wgsl, .wesl, .spv, .spvasm, .vert, .tesc, .tese, .geom, .frag or .comp, or give --input-format
    ");
}

#[test]
fn an_input_over_the_limit_is_refused() {
    let folder = Folder::new();
    fs::File::create(folder.0.path().join("vast.spv")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(folder.fails("vast.spv").contains("over the limit of 64 MiB"));
}

#[test]
fn pipeline_flags_reach_the_code() {
    let flags = "--overrides width=8,7=2.5e3 --bind 1:2=5 --bind 9:9=0 --glsl-version 430";
    let code = Folder::new().ok(&format!("compute.wgsl {flags}"));
    for part in ["#version 430", "local_size_x = 8", "2500.0", "binding = 5"] {
        assert!(code.contains(part), "no {part} in\n{code}");
    }
}

#[test]
fn each_switch_changes_the_code() {
    let folder = Folder::new();
    folder.write(
        "busy.wgsl",
        "@group(0) @binding(0) var<storage, read_write> words: array<u32>;
         var<workgroup> total: u32;
         fn twice(n: u32) -> u32 { return n + n; }
         @compute @workgroup_size(1) fn main() { while words[total] > 0 { total = twice(total); } }
         @vertex fn place(@location(2) p: vec4f) -> @builtin(position) vec4f { return p; }",
    );
    let plain = folder.ok("busy.wgsl");
    let switches = "-O --inline-all -g --rename-all --bgra-swizzle=0,2 --flip-y=false \
        --disable-depth-remap --buffer-sizes-from-host --disable-robustness --disable-loop-guards \
        --disable-workgroup-init --disable-buffer-robustness --disable-point-size";
    for switch in switches.split_whitespace() {
        assert_ne!(folder.ok(&format!("busy.wgsl {switch}")), plain, "{switch}");
    }
    assert_eq!(folder.ok("busy.wgsl --verify-ir --flip-y --glsl-extensions"), plain);
}

#[test]
fn checking_is_of_the_module_unless_a_pipeline_is_described() {
    let folder = Folder::new();
    folder.write("unset.wgsl", "override n: u32; @compute @workgroup_size(n) fn main() {}");
    folder.write("library.wgsl", "fn helper() {}");
    assert_eq!(folder.ok("unset.wgsl library.wgsl --format none"), "");
    assert!(folder.fails("unset.wgsl --format none --entry-point main").contains("`n`"));
    folder.ok("unset.wgsl --format none --entry-point main --overrides n=1 --glsl-version 300es");
    assert_snapshot!(folder.fails("library.wgsl"), @r"
    error: the shader has no entry point
     = in library.wgsl
     = it has none, so it can be checked but not compiled
    ");
    assert_snapshot!(folder.fails("triangle.wgsl --entry-point main"), @r"
    error: the shader has no entry point `main`
     = in triangle.wgsl
     = it has place (vertex), shade (fragment)
    ");
}

#[test]
fn wgsl_features_and_glsl_extensions_can_be_limited() {
    let folder = Folder::new();
    folder.write("half.wgsl", "enable f16; @fragment fn main() { var x = 1h; x += x; }");
    folder.ok("--wgsl-features=subgroups,f16 half.wgsl");
    assert!(folder.fails("--wgsl-features half.wgsl").contains("`f16`"));
    let extension = "GL_EXT_shader_explicit_arithmetic_types_float16";
    assert!(folder.ok(&format!("--glsl-extensions={extension} half.wgsl")).contains(extension));
    assert!(!folder.ok("half.wgsl").contains("#extension"));
    folder.write("vote.wgsl", "enable subgroups; @fragment fn main() { _ = subgroupAny(true); }");
    assert!(folder.fails("--glsl-extensions vote.wgsl").contains("subgroup votes"));
}

#[test]
fn a_failure_leaves_old_files_alone() {
    let folder = Folder::new();
    folder.write("old", "as it was");
    folder.fails("broken.wgsl -o old --reflect new.json");
    folder.fails("compute.wgsl -o old --glsl-version 300es");
    folder.fails("broken.wgsl --out-dir new");
    assert_snapshot!(folder.fails("triangle.wgsl -o old"), @r"
    error: --output needs one entry point
     = triangle.wgsl has place (vertex), shade (fragment)
     = choose one with --entry-point, or write them all with --out-dir
    ");
    assert_snapshot!(folder.fails("compute.wgsl -f glsl -o ./compute.wgsl"), @r"error: ./compute.wgsl is an input, and would be overwritten");
    assert!(
        folder.fails("compute.wgsl -o nowhere/out").starts_with("error: cannot write nowhere/out")
    );
    assert_eq!(folder.read("old"), "as it was");
    assert_eq!(folder.list("."), ["broken.wgsl", "compute.wgsl", "old", "triangle.wgsl"]);

    assert_eq!(folder.ok("compute.wgsl -o old"), "");
    assert_eq!(folder.read("old"), folder.ok("compute.wgsl -o -"));
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::new();
    let real = folder.0.path().join("real");
    folder.write("real", "");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.0.path().join("link")).unwrap();
    folder.ok("compute.wgsl -o link");
    assert!(folder.read("real").starts_with("#version"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_folder_gets_one_file_for_each_entry_point() {
    let folder = Folder::new();
    folder.ok("triangle.wgsl compute.wgsl --out-dir deep/out");
    let expected = ["compute.main.comp", "triangle.place.vert", "triangle.shade.frag"];
    assert_eq!(folder.list("deep/out"), expected);
    assert_eq!(folder.read("deep/out/triangle.shade.frag"), folder.ok("triangle.wgsl --ep shade"));

    folder.write("deep/compute.wgsl", COMPUTE);
    let clash = folder.fails("compute.wgsl deep/compute.wgsl --out-dir clash");
    assert_snapshot!(clash.replace('\\', "/"), @r"
    error: two outputs would be written to clash/compute.main.comp
     = one is main (compute) of compute.wgsl
     = the other is main (compute) of deep/compute.wgsl
    ");
    assert!(!folder.0.path().join("clash").exists());
}

#[test]
fn messages_come_as_json_lines() {
    let folder = Folder::new();
    folder.write("warns.wgsl", DIVERGENT);
    let run = folder.run("broken.wgsl warns.wgsl missing.wgsl -f none --diagnostics-format json");
    let lines: Vec<Value> =
        run.stderr.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    let summary: Vec<_> = lines.iter().map(|it| json!([it["file"], it["severity"]])).collect();
    let expected = [["broken.wgsl", "error"], ["warns.wgsl", "warning"], ["missing.wgsl", "error"]];
    assert_eq!(json!(summary), json!(expected));
    let location = json!({
        "offset": 30, "length": 7, "line": 2, "column": 18,
        "utf16_offset": 29, "utf16_length": 7, "utf16_column": 17,
    });
    assert_eq!(lines[0]["location"], location);
    assert_eq!(folder.run("warns.wgsl").status, 0);
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let folder = Folder::new();
    assert!(!folder.fails("broken.wgsl").contains('\u{1b}'));
    assert!(folder.fails("broken.wgsl --color always").contains('\u{1b}'));
}

#[test]
fn reflection_has_a_version_and_what_to_bind() {
    let folder = Folder::new();
    let printed = folder.ok("compute.wgsl --bind 1:2=3 --reflect -");
    let code = folder.ok("compute.wgsl --bind 1:2=3 --reflect out.json");
    assert_eq!(printed, folder.read("out.json"));
    let json: Value = serde_json::from_str(&printed).unwrap();
    let module = &json["modules"][0];
    assert_eq!(json!([json["version"], module["file"]]), json!([1, "compute.wgsl"]));
    assert_eq!(module["entry_points"][0]["resources"][0]["name"], "numbers");
    assert_eq!(module["outputs"][0]["resources"][0]["slot"], 3);
    assert_eq!(module["outputs"][0]["code"], code);
}

#[test]
fn the_compiler_shows_its_work() {
    let folder = Folder::new();
    let (module, pipeline) =
        (folder.ok("triangle.wgsl -f ir"), folder.ok("triangle.wgsl -f ir --ep place"));
    assert!(module.contains("shade") && pipeline.contains("place") && !pipeline.contains("shade"));
    let pass = tint_passes::Pass::ALL[0].name;
    let run = folder.run(&format!("compute.wgsl --passes {pass} --dump-ir --time-passes"));
    for step in ["read", "instantiate", pass] {
        assert!(run.stderr.contains(&format!("// compute.wgsl after {step}\n")), "{run:?}");
        assert!(run.stderr.contains(&format!("µs  {step} ")), "{run:?}");
    }
}

#[test]
fn tints_spellings_work() {
    let folder = Folder::new();
    folder.ok("triangle.wgsl --format glsl -ep shade --glsl-desktop --output-name out");
    assert_eq!(folder.read("out"), folder.ok("triangle.wgsl --ep=shade --glsl-version 460"));
    assert_eq!(folder.ok("triangle.wgsl --parse-only"), "");
}

#[test]
fn wrong_usage_is_status_2() {
    let folder = Folder::new();
    let flags = [
        "--nonsense",
        "--glsl-version 100",
        "--overrides a",
        "--overrides a=b",
        "--bind 1=2",
        "--passes nonsense",
        "--jobs 0",
        "-o a --out-dir b",
        "-o a --reflect a",
        "-o a triangle.wgsl",
        "- -",
    ];
    for arguments in
        flags.map(|flags| format!("compute.wgsl {flags}")).iter().chain([&String::new()])
    {
        let run = folder.run(arguments);
        assert!(run.status == 2 && run.stdout.is_empty(), "{arguments}: {run:?}");
    }
}

#[test]
fn help_has_examples_and_shells_have_completions() {
    let folder = Folder::new();
    assert!(folder.ok("--help").contains("Examples:"));
    assert!(folder.ok("--completions bash").contains("300es 310es"));
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::of(Folder::new().command("triangle.wgsl").stdout(writer));
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
}

#[cfg(feature = "spirv")]
#[test]
fn spirv_comes_as_text_or_binary_and_its_names_stay_names() {
    let folder = Folder::new();
    let text = crate::TWO_STAGES_CALLED_MAIN.replace("\"main\"", "\"../a\nb\"");
    folder.write("m.spvasm", &text);
    folder.write("m.spv", tint_spirv::assemble(&text).unwrap());
    assert_eq!(folder.ok("m.spv"), folder.ok("m.spvasm"));
    assert_eq!(headings(&folder.ok("m.spv")), ["// ../a b (compute)", "// ../a b (fragment)"]);
    folder.ok("m.spv --out-dir out");
    assert_eq!(folder.list("out"), ["m.___a_b.comp", "m.___a_b.frag"]);
}

#[cfg(feature = "naga")]
#[test]
fn naga_reads_vulkan_glsl_and_on_request_wgsl() {
    let folder = Folder::new();
    let glsl = "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(0.375); }";
    folder.write("sky.frag", glsl);
    folder.write("sky.glsl", glsl);
    assert!(folder.ok("sky.frag").contains("0.375"));
    assert_eq!(folder.ok("sky.glsl --stage frag"), folder.ok("sky.frag"));
    assert!(folder.fails("sky.glsl").contains("--stage"));
    assert_ne!(folder.fails("broken.wgsl --reader naga"), folder.fails("broken.wgsl"));
    assert!(folder.ok("compute.wgsl --reader naga").contains("local_size_x = 1"));
}
