//! Geometry and tessellation stages, barycentrics and multiview, through the program.

use serde_json::{Value, json};

use crate::folder::Folder;

const REMAP: &str = "* 2.0 - gl_Position.w";
const RESTORE: &str = ") * 0.5";

const VERTEX: &str = "layout(location = 0) out float weight;
    void main() { gl_Position = vec4(1); weight = 2; }";

const GEOMETRY: &str = "layout(points) in; layout(points, max_vertices = 1) out;
    layout(location = 0) flat in float weights[];
    void main() { gl_Position = gl_in[0].gl_Position * weights[0]; EmitVertex(); }";

/// A folder with these shaders, each of which starts on its second line.
fn project(shaders: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    shaders.iter().for_each(|(name, body)| folder.write(name, format!("#version 450\n{body}")));
    folder
}

fn spirv(model: &str, modes: &[&str]) -> String {
    let modes: String = modes.iter().map(|it| format!("OpExecutionMode %main {it}\n")).collect();
    format!(
        "OpCapability Tessellation
        OpMemoryModel Logical GLSL450
        OpEntryPoint {model} %main \"main\"
        {modes}
        %void = OpTypeVoid
        %type = OpTypeFunction %void
        %main = OpFunction %void None %type
        %start = OpLabel
        OpReturn
        OpFunctionEnd"
    )
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in\n{text}");
}

#[test]
fn stages_that_are_compiled_apart_convert_the_position_there_and_back() {
    let folder = project(&[("a.vert", VERTEX), ("a.GEOM", GEOMETRY)]);
    assert_has(&folder.ok("a.vert"), &[REMAP]);
    assert_has(&folder.ok("a.GEOM"), &[RESTORE, REMAP]);
}

#[test]
fn only_the_last_stage_converts_the_position_if_that_is_known() {
    let folder = project(&[("a.vert", VERTEX), ("a.geom", GEOMETRY)]);
    for flags in ["--link", "--last-stage geometry"] {
        let both = folder.ok(&format!("a.vert a.geom {flags}"));
        let (vertex, geometry) = both.split_once("layout(points) in;").unwrap();
        assert!(!vertex.contains(REMAP) && !geometry.contains(RESTORE), "{both}");
        assert_has(geometry, &[REMAP]);
        assert_eq!(vertex.contains("flat out float"), flags == "--link");
    }
    assert_has(&folder.fails("a.geom --last-stage vertex"), &["comes after the last stage"]);
    assert_has(&folder.fails("a.vert --last-stage tess-control"), &["cannot be the last stage"]);
    assert_has(&folder.fails("a.geom --glsl-version 330"), &["a.geom:3", "--last-stage"]);
}

#[test]
fn a_second_source_leaves_no_room_for_another_colour_in_hlsl_or_msl() {
    let colours = "layout(location = 0, index = 1) out vec4 weights;
        layout(location = 1) out vec4 normal;
        void main() { weights = normal = vec4(1); }";
    let folder = project(&[("a.frag", colours)]);
    for format in ["hlsl", "msl"] {
        assert_has(&folder.fails(&format!("a.frag -f {format}")), &["only location 0", "a.frag:3"]);
    }
}

#[test]
fn a_wgsl_vertex_shader_hands_on_vulkans_y() {
    let folder = Folder::new();
    folder.write("a.wgsl", "@vertex fn main() -> @builtin(position) vec4f { return vec4(1); }");
    for format in ["glsl", "hlsl"] {
        let flips = |flags: &str| {
            folder
                .ok(&format!("a.wgsl -f {format} --last-stage geometry {flags}"))
                .contains(".y = -")
        };
        assert_eq!(["", "--flip-y=true", "--flip-y=false"].map(flips), [true, false, false]);
    }
}

#[test]
fn linking_gives_each_tessellation_stage_what_the_other_says() {
    let folder = Folder::new();
    let all = ["Quads", "SpacingFractionalOdd", "VertexOrderCw"];
    folder.write("control.spvasm", spirv("TessellationControl", &all));
    folder.write("evaluation.spvasm", spirv("TessellationEvaluation", &["OutputVertices 4"]));
    assert_has(&folder.fails("evaluation.spvasm"), &["which domain", "--link"]);
    assert_has(&folder.fails("control.spvasm"), &["how many vertices"]);
    assert_has(
        &folder.ok("control.spvasm evaluation.spvasm --link"),
        &["layout(vertices = 4) out;", "layout(quads, fractional_odd_spacing, ccw) in;"],
    );
}

#[test]
fn reflection_describes_primitives_vertices_and_patches() {
    let evaluation = "layout(isolines, point_mode) in;
        layout(location = 0) in float each[]; layout(location = 1) patch in float one;
        void main() { gl_Position = vec4(each[0], one, gl_TessLevelOuter[0], gl_TessCoord.x); }";
    let folder = project(&[("a.geom", GEOMETRY), ("a.tese", evaluation)]);
    let entry = |name: &str| {
        let all: Value = serde_json::from_str(&folder.ok(&format!("{name} --reflect -"))).unwrap();
        all["modules"][0]["entry_points"][0].clone()
    };
    let (geometry, evaluation) = (entry("a.geom"), entry("a.tese"));
    assert_eq!(
        geometry["geometry"],
        json!({"input": "points", "output": "points", "max_vertices": 1, "invocations": 1})
    );
    assert_eq!(evaluation["stage"], "tess-evaluation");
    assert_eq!(
        evaluation["tessellation"],
        json!({"vertices": null, "domain": "isolines", "spacing": "equal_spacing",
            "winding": "ccw", "point_mode": true})
    );
    let inputs = evaluation["inputs"].as_array().unwrap();
    let marked = |key: &str| -> Vec<_> {
        inputs.iter().filter(|it| it[key] == true).map(|it| it["name"].clone()).collect()
    };
    assert_eq!(marked("per_vertex"), ["each"]);
    assert_eq!(marked("per_patch"), ["one", "gl_TessLevelOuter"]);
}

#[test]
fn a_target_says_where_it_lacks_something() {
    let other_vertex = "layout(vertices = 2) out;
        void main() { gl_out[1 - gl_InvocationID].gl_Position = vec4(1); }";
    let late_barrier = "layout(vertices = 2) out;
        void main() { if (gl_PrimitiveID > 0) barrier(); }";
    let point_size = "layout(points) in; layout(points, max_vertices = 1) out;
        void main() { gl_Position = vec4(gl_in[0].gl_PointSize); EmitVertex(); }";
    let flat = "layout(points) in; layout(points, max_vertices = 1) out;
        layout(location = 0) out int id; void main() { id = 1; EmitVertex(); }";
    for (name, source, flags, place, message) in [
        ("a.geom", GEOMETRY, "--format wgsl", ":4", "WGSL has no geometry shaders"),
        ("a.geom", GEOMETRY, "--format msl", ":4", "MSL has no geometry shaders"),
        ("a.geom", GEOMETRY, "--glsl-version 300es", ":4", "3.00 has no geometry shaders"),
        ("a.geom", GEOMETRY, "--views 2", ":4", "no multiview in a geometry shader"),
        ("a.geom", point_size, "--format hlsl", ":3", "no point size to read"),
        ("a.geom", flat, "", ":3", "--provoking-vertex"),
        ("a.tesc", other_vertex, "--format hlsl", ":3", "cannot be written as HLSL"),
        ("a.tesc", other_vertex, "", ":3", "only the vertex with its own id"),
        ("a.tesc", late_barrier, "", ":3", "in control flow"),
    ] {
        let error = project(&[(name, source)]).fails(&format!("{name} {flags}"));
        assert_has(&error, &[message, &format!("{name}{place}")]);
    }
}

#[test]
fn the_glsl_reader_refuses_what_a_stage_cannot_declare() {
    const BOTH: &str = "layout(lines) in; layout(points, max_vertices = 1) out;";
    for (name, layout, declarations, message) in [
        ("a.geom", "", "", "such as `layout(triangles) in;`"),
        ("a.geom", "layout(lines) in; layout(points) out;", "", "max_vertices"),
        ("a.tesc", "", "", "layout(vertices = 3) out;"),
        ("a.geom", BOTH, "layout(points) in;", "contradicts"),
        ("a.geom", BOTH, "layout(line_strip) in;", "has no output mode"),
        ("a.geom", BOTH, "in float one;", "must be an array"),
        ("a.geom", BOTH, "in Block { float many[2]; };", "must be an array"),
        ("a.geom", BOTH, "in float three[3];", "each of 2 vertices"),
        ("a.geom", BOTH, "patch in float one;", "cannot be `patch`"),
        ("a.geom", BOTH, "layout(stream = 1) out float other;", "stream other than 0"),
        ("a.geom", BOTH, "in gl_PerVertex { vec3 gl_Position; } gl_in[];", "no such member"),
        ("a.geom", BOTH, "vec4 f() { return gl_in[2].gl_Position; }", "outside"),
        ("a.geom", "in float x[]; float f() { return x[2]; }", BOTH, "each of 2 vertices"),
        ("a.vert", "", "void f() { EmitVertex(); }", "only a geometry shader"),
        ("a.tese", "layout(quads) in;", "void f() { barrier(); }", "compute or tess-control"),
    ] {
        let source = format!("{layout} {declarations} void main() {{}}");
        assert_has(&project(&[(name, &source)]).fails(name), &[message]);
    }
}

#[test]
fn the_view_index_comes_from_the_host_unless_the_target_renders_all_views() {
    let folder = Folder::new();
    folder.write(
        "a.wgsl",
        "@vertex fn main(@builtin(view_index) view: u32) -> @builtin(position) vec4f {
            return vec4(f32(view));
        }",
    );
    assert_has(&folder.fails("a.wgsl"), &["wgpu_multiview", "--wgpu-extensions"]);
    for (flags, native) in [
        ("--format glsl", "gl_ViewID_OVR"),
        ("--format hlsl --hlsl-model 6.1", "SV_ViewID"),
        ("--format msl", "amplification_id"),
    ] {
        assert!(!folder.ok(&format!("a.wgsl --wgpu-extensions {flags}")).contains(native));
        assert_has(&folder.ok(&format!("a.wgsl --wgpu-extensions {flags} --views 2")), &[native]);
    }
    let older = folder.fails("a.wgsl --wgpu-extensions --format hlsl --views 2");
    assert_has(&older, &["shader model 6.0 has no multiview"]);
}

#[test]
fn wgpus_fragment_extensions_are_off_by_default_and_checked() {
    let folder = Folder::new();
    let shader = |attribute: &str, input: &str| {
        folder.write("a.wgsl", format!("{attribute} fn main({input}) {{}}"));
    };
    for (attribute, input) in [
        ("@fragment @early_depth_test(force)", ""),
        ("@fragment", "@builtin(barycentric) weights: vec3f"),
        (
            "enable wgpu_per_vertex; @fragment",
            "@location(0) @interpolate(per_vertex) all: array<u32, 3>",
        ),
    ] {
        shader(attribute, input);
        assert_has(&folder.fails("a.wgsl --parse-only"), &["--wgpu-extensions"]);
        folder.ok("a.wgsl --wgpu-extensions --format spvasm");
    }
    for (attribute, input, message) in [
        ("@compute @workgroup_size(1) @early_depth_test(force)", "", "only a fragment shader"),
        ("@fragment @early_depth_test(never)", "", "less_equal"),
        (
            "enable wgpu_per_vertex; @fragment",
            "@location(0) @interpolate(per_vertex) all: array<u32, 2>",
            "array of 3",
        ),
    ] {
        shader(attribute, input);
        assert_has(&folder.fails("a.wgsl --wgpu-extensions --parse-only"), &[message]);
    }
    folder.write(
        "a.wgsl",
        "@fragment @early_depth_test(less_equal) fn main() -> @builtin(frag_depth) f32 { return 0; }",
    );
    assert_has(&folder.ok("a.wgsl --wgpu-extensions --format spvasm"), &["DepthLess"]);
}

#[test]
fn a_per_vertex_input_of_two_vertices_has_three_in_wgsl() {
    let source = "#extension GL_EXT_fragment_shader_barycentric : require
        layout(location = 0) pervertexEXT in float ends[2];
        layout(location = 0) out float color;
        void main() { color = ends[1]; }";
    let code = project(&[("a.frag", source)]).ok("a.frag -f wgsl --wgpu-extensions");
    assert_has(&code, &["@interpolate(per_vertex) ends: array<f32, 3>", "ends[1]"]);
}

#[test]
fn an_entry_point_must_list_the_stage_variables_that_it_uses() {
    let text = r#"OpCapability Shader  OpMemoryModel Logical GLSL450
        OpEntryPoint Fragment %main "listed" %colour  OpEntryPoint Fragment %main "unlisted"
        OpName %colour "colour"  OpDecorate %colour Location 0
        %void = OpTypeVoid  %type = OpTypeFunction %void  %float = OpTypeFloat 32
        %one = OpConstant %float 1  %out = OpTypePointer Output %float
        %colour = OpVariable %out Output
        %main = OpFunction %void None %type  %start = OpLabel
        OpStore %colour %one  OpReturn  OpFunctionEnd"#;
    let folder = Folder::new();
    folder.write("a.spvasm", text);
    folder.ok("a.spvasm --entry-point listed");
    for flags in ["--entry-point unlisted", "--entry-point unlisted --format msl", "--format wgsl"]
    {
        assert_has(&folder.fails(&format!("a.spvasm {flags}")), &["`unlisted` uses `colour`"]);
    }
}
