//! The flags that mean the same on every target, and what the program prints of its input.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::folder::Folder;

const VERTEX: &str = "override lift = 0.0;
    var<immediate> shift: vec4f;
    @group(0) @binding(4) var<uniform> both: vec4f;
    @vertex fn place() -> @builtin(position) vec4f { return both + shift + lift; }";
const FRAGMENT: &str = "override glow = 0.0;
    @group(0) @binding(1) var<uniform> own: vec4f;
    @group(0) @binding(4) var<uniform> both: vec4f;
    @fragment fn shade() -> @location(0) vec4f { return own + both + glow; }";

fn two_stages() -> Folder {
    let folder = Folder::new();
    folder.write("v.wgsl", VERTEX);
    folder.write("f.wgsl", FRAGMENT);
    folder
}

fn reflect(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.ok(&format!("{arguments} --reflect -"))).unwrap()
}

/// The binding, if any, and the slot of each resource of one module's first output.
fn slots(reflection: &Value, module: usize) -> Value {
    let resources = reflection["modules"][module]["outputs"][0]["resources"].as_array().unwrap();
    resources.iter().map(|it| json!([it["buffer"]["binding"], it["slot"]])).collect()
}

#[test]
fn linked_stages_share_slots_overrides_and_a_layout() {
    let folder = two_stages();
    let linked = reflect(&folder, "v.wgsl f.wgsl --link --overrides lift=0.25,glow=0.75");
    assert_eq!(slots(&linked, 1), json!([[1, 0], [4, 1]]));
    assert_eq!(slots(&linked, 0), json!([[4, 1], [null, 2]]));
    for (module, value) in [(0, "0.25"), (1, "0.75")] {
        assert!(linked["modules"][module]["outputs"][0]["code"].as_str().unwrap().contains(value));
    }
    assert_eq!(linked["layout"]["entries"][1]["visibility"], json!(["vertex", "fragment"]));
    assert_eq!(linked["layout"]["immediate_size"], 16);
}

#[test]
fn a_program_is_written_whole_or_not_at_all() {
    let folder = two_stages();
    for rest in ["broken.wgsl", "missing.wgsl", "f.wgsl --overrides nothing=1"] {
        folder.fails(&format!("--link --out-dir out v.wgsl {rest}"));
    }
    assert!(!folder.0.path().join("out").exists());
    assert_snapshot!(folder.fails("--link v.wgsl triangle.wgsl"), @r"
    error: --link takes one vertex stage, and place (vertex) is a second
     = in triangle.wgsl
     = the first is place (vertex) of v.wgsl
    ");
}

#[test]
fn the_immediates_can_be_placed_and_glsl_has_no_sets() {
    let folder = two_stages();
    let placed = reflect(&folder, "v.wgsl --bind immediates=7,0:4=3");
    assert_eq!(slots(&placed, 0), json!([[4, 3], [null, 7]]));
    assert_eq!(folder.run("v.wgsl --bind 0:4=1:3").status, 2);
}

#[test]
fn an_entry_point_can_be_renamed() {
    let folder = two_stages();
    let ir = folder.ok("v.wgsl -f ir --ep place --rename-entry-point start");
    assert!(ir.contains("entry vertex start"), "{ir}");
    assert!(folder.fails("v.wgsl --rename-entry-point=").contains("no entry point can be called"));
}

#[test]
fn the_suffix_chooses_the_format_unless_a_flag_does() {
    let folder = two_stages();
    let formats = [
        ("a.SPV", "spirv"),
        ("a.spvasm", "spvasm"),
        ("a.wgsl", "wgsl"),
        ("a.hlsl", "hlsl"),
        ("a.metal", "msl"),
        ("a.ir", "glsl"),
        ("a.wgsl -f hlsl", "hlsl"),
    ];
    for (output, format) in formats {
        let reflection = reflect(&folder, &format!("f.wgsl -o {output}"));
        assert_eq!(reflection["modules"][0]["outputs"][0]["format"], format);
    }
}

#[test]
fn spirv_and_wgsl_hold_whole_modules_unless_stages_are_chosen() {
    let folder = Folder::new();
    folder.write("sky.frag", "#version 450\nvoid main() {}");
    folder.ok("triangle.wgsl sky.frag -f spirv --out-dir out");
    folder.ok("triangle.wgsl -f wgsl --stage vertex --out-dir out");
    folder.ok("triangle.wgsl -f msl --out-dir out");
    let expected = [
        "sky.frag.spv",
        "triangle.place.vert.metal",
        "triangle.place.vert.wgsl",
        "triangle.shade.frag.metal",
        "triangle.spv",
    ];
    assert_eq!(folder.list("out"), expected);
    assert!(folder.ok("compute.wgsl -f wgsl --overrides width=2").contains("override scale"));
    assert!(!folder.ok("compute.wgsl -f wgsl --entry-point main").contains("override"));
    assert!(folder.fails("triangle.wgsl -f wgsl --rename-entry-point x").contains("more than one"));
}

#[test]
fn a_binary_is_printed_only_alone() {
    let folder = Folder::new();
    let printed = folder.command("compute.wgsl -f spirv").output().unwrap().stdout;
    assert_eq!(printed[..4], 0x0723_0203_u32.to_le_bytes());
    assert!(folder.fails("compute.wgsl triangle.wgsl -f spirv").contains("cannot share"));
    assert!(folder.ok("compute.wgsl triangle.wgsl -f spvasm").starts_with("; compute.wgsl\n"));
}

#[test]
fn checking_a_pipeline_gives_its_workgroup() {
    let folder = Folder::new();
    let checked = reflect(&folder, "compute.wgsl -f none --overrides width=9");
    assert_eq!(checked["modules"][0]["outputs"][0]["workgroup"]["size"], json!([9, 1, 1]));
    folder.ok("triangle.wgsl -f none -O -o unwritten");
    assert!(!folder.0.path().join("unwritten").exists());
}

#[cfg(feature = "spirv")]
#[test]
fn no_name_drives_the_terminal() {
    let text = r#"OpCapability Shader OpMemoryModel Logical GLSL450
        OpEntryPoint GLCompute %main "?" OpEntryPoint Fragment %other "other"
        OpExecutionMode %main LocalSize 1 1 1 OpExecutionMode %other OriginUpperLeft
        %file = OpString "?" OpName %main "?" OpName %k "?" OpName %v "?" OpName %g "?"
        OpName %S "?" OpMemberName %S 0 "?" OpDecorate %k SpecId 1
        %void = OpTypeVoid %type = OpTypeFunction %void %float = OpTypeFloat 32
        %k = OpSpecConstant %float 1 %S = OpTypeStruct %float
        %to_S = OpTypePointer Private %S %g = OpVariable %to_S Private %none = OpConstantNull %S
        %to_float = OpTypePointer Function %float
        %main = OpFunction %void None %type %a = OpLabel %v = OpVariable %to_float Function
        OpLine %file 1 1 OpStore %v %k OpStore %g %none OpReturn OpFunctionEnd
        %other = OpFunction %void None %type %b = OpLabel OpReturn OpFunctionEnd"#;
    let (folder, name) = (Folder::new(), "\u{1b}[2J\u{7}\u{9b}1m\u{7f}\r\nFORGED");
    folder.write("m.spv", tint_spirv::assemble(&text.replace('?', name)).unwrap());
    let flags = [
        "-f ir",
        "-g",
        "-g -f spvasm",
        "-g -f wgsl",
        "-g -f hlsl",
        "-g -f msl",
        "-g --dump-ir --reflect -",
        "--ep nothing",
        "--ep nothing --diagnostics-format json",
        "--overrides nothing=1",
        "-o one",
    ];
    for flags in flags {
        let run = folder.run(&format!("m.spv {flags}"));
        let mut printed = run.stdout + &run.stderr;
        if flags.ends_with("spvasm") {
            // Its strings can hold a whole source, with line breaks.
            printed = printed.replace("\r\n", " ");
        }
        assert!(printed.contains("FORGED"), "{flags}\n{printed}");
        assert!(
            !printed.contains(|it: char| it.is_control() && it != '\n'),
            "{flags}\n{printed:?}"
        );
        assert!(!printed.contains("\nFORGED"), "{flags}\n{printed:?}");
    }
}

#[cfg(feature = "naga")]
#[test]
fn what_naga_recurses_on_costs_no_other_input() {
    let folder = Folder::new();
    let sum = |terms| format!("fn f(a: f32) -> f32 {{ return a{}; }}", "+a".repeat(terms));
    folder.write("sum.wgsl", sum(100_000));
    let run = folder.run("--reader naga sum.wgsl compute.wgsl");
    assert!(run.stderr.contains("over 4096 operators deep") && run.stdout.contains("#version"));

    folder.write("longest.wgsl", sum(4000));
    folder.write("apart.wgsl", format!("fn f(a:bool){{{}}}", "if a{}else{}".repeat(2000)));
    folder.ok("--reader naga -f none longest.wgsl apart.wgsl");
    folder.write("ifs.wgsl", format!("fn f(a:bool){{{}{{}}}}", "if a{}else ".repeat(20_000)));
    assert!(folder.fails("--reader naga -f none ifs.wgsl").contains("over 1024 `else`s"));
}
