//! The resources beyond WebGPU: what allows them, what the host is told, and who refuses them.

use serde_json::{Value, json};

use crate::folder::Folder;

/// A fragment shader whose `declarations` are on its fourth line, and `statement` on its eighth.
fn glsl(declarations: &str, statement: &str) -> Folder {
    let folder = Folder::new();
    let shader = format!(
        "#version 450
        #extension GL_EXT_nonuniform_qualifier : require
        #extension GL_ARB_sparse_texture_clamp : require
        {declarations}
        layout(location = 0) flat in int i;
        layout(location = 0) out vec4 colour;
        void main() {{
            {statement}
        }}"
    );
    folder.write("a.frag", shader);
    folder
}

fn wgsl(declarations: &str, statement: &str) -> Folder {
    let folder = Folder::new();
    let shader = format!(
        "{declarations}
        @compute @workgroup_size(1) fn main(@builtin(local_invocation_index) i: u32) {{ {statement} }}"
    );
    folder.write("a.wgsl", shader);
    folder
}

fn reflect(folder: &Folder, arguments: &str) -> Value {
    serde_json::from_str(&folder.ok(&format!("{arguments} --format none --reflect -"))).unwrap()
}

/// The first resource of the first entry point.
fn resource(folder: &Folder, arguments: &str) -> Value {
    reflect(folder, arguments)["modules"][0]["entry_points"][0]["resources"][0].clone()
}

/// The opcodes of the instructions in `assembly` whose results are decorated `NonUniform`.
fn non_uniform(assembly: &str) -> Vec<&str> {
    let lines = || assembly.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let ids: Vec<_> =
        lines().filter(|it| it.last() == Some(&"NonUniform")).map(|it| it[1]).collect();
    let marked = lines().filter(|it| it.first().is_some_and(|id| ids.contains(id)));
    let mut opcodes: Vec<_> = marked.map(|it| it[2]).collect();
    opcodes.dedup();
    opcodes
}

const PICTURES: &str = "layout(binding = 3) uniform sampler2D pictures[];";
const PICK: &str = "colour = texture(pictures[nonuniformEXT(i)], vec2(0));";

#[test]
fn targets_without_unsized_arrays_ask_for_a_count() {
    let folder = glsl(PICTURES, PICK);
    for target in ["glsl", "msl", "hlsl --hlsl-model 5.1"] {
        let error = folder.fails(&format!("a.frag --format {target}"));
        assert!(
            error.contains("--binding-count 0:3=COUNT") && error.contains("a.frag:4:"),
            "{error}"
        );
        let code = folder.ok(&format!("a.frag --format {target} --binding-count 0:3=8"));
        assert!(code.contains(", 7u)"), "{code}");
    }
    assert!(folder.fails("a.frag --binding-count 0:3=0").contains("a count of 0"));
}

#[test]
fn an_open_count_is_asked_of_the_host_unless_checks_are_off() {
    let folder = glsl(PICTURES, PICK);
    for target in ["spvasm", "hlsl"] {
        assert!(folder.ok(&format!("a.frag --format {target}")).contains("tint_count_0_3"));
        let unchecked = folder.ok(&format!("a.frag --format {target} --disable-robustness"));
        assert!(!unchecked.contains("tint_count"), "{unchecked}");
    }
}

#[test]
fn a_count_reaches_the_functions_that_take_the_array() {
    let declarations = "layout(binding = 3) uniform sampler2D pictures[8]; \
        vec4 at(sampler2D all[8], int n) { return texture(all[n], vec2(0)); }";
    let folder = glsl(declarations, "colour = at(pictures, i);");
    for flags in ["", "-O"] {
        let code = folder.ok(&format!("a.frag --format hlsl --binding-count 0:3=5 {flags}"));
        assert!(code.contains("pictures[5]") && code.contains(", 4u)"), "{code}");
    }
}

#[test]
fn non_uniform_reaches_each_operand_that_vulkan_looks_at() {
    let cases: [(&str, &str, &[&str]); 5] = [
        (PICTURES, PICK, &["OpAccessChain", "OpLoad"]),
        (
            PICTURES,
            "colour.xy = textureSize(pictures[nonuniformEXT(i)], 0);",
            &["OpAccessChain", "OpLoad", "OpImage"],
        ),
        (
            "layout(binding = 0) uniform texture2D t; layout(binding = 1) uniform sampler s[];",
            "colour = texture(nonuniformEXT(sampler2D(t, s[i])), vec2(0));",
            &["OpAccessChain", "OpLoad", "OpSampledImage"],
        ),
        (
            "layout(r32i, binding = 0) uniform iimage2D counts[];",
            "imageAtomicAdd(counts[nonuniformEXT(i)], ivec2(0), 1);",
            &["OpAccessChain", "OpLoad", "OpImageTexelPointer"],
        ),
        (
            "layout(binding = 0) buffer List { float all[]; } lists[];",
            "colour.x = lists[nonuniformEXT(i)].all.length();",
            &["OpAccessChain"],
        ),
    ];
    for (declarations, statement, expected) in cases {
        let folder = glsl(declarations, statement);
        for flags in ["", "-O"] {
            folder.ok(&format!("a.frag -o a.spv --disable-robustness {flags}"));
            for input in ["a.frag", "a.spv"] {
                let assembly = folder.ok(&format!("{input} --format spvasm {flags}"));
                assert_eq!(non_uniform(&assembly), expected, "{assembly}");
            }
        }
    }
}

#[test]
fn an_index_that_is_uniform_needs_no_such_capability() {
    let unmarked = glsl(PICTURES, "colour = texture(pictures[i], vec2(0));");
    assert!(!unmarked.ok("a.frag --format spvasm").contains("NonUniform"));
    let declarations = "enable wgpu_binding_array;
        @group(0) @binding(0) var pictures: binding_array<texture_2d<f32>, 4>;
        var<immediate> which: u32;";
    let pick = |index| {
        let folder = wgsl(declarations, &format!("_ = textureNumLevels(pictures[{index}]);"));
        folder.ok("a.wgsl --wgpu-extensions --format spvasm").contains("NonUniform")
    };
    assert_eq!(["1", "which + 1", "which + i"].map(pick), [false, false, true]);
}

#[test]
fn reflection_describes_them() {
    let array = resource(&glsl(PICTURES, PICK), "a.frag");
    assert_eq!(
        [&array["count"], &array["is_array"], &array["non_uniform"]],
        [&json!(null), &json!(true), &json!(true)]
    );

    let declaration =
        "layout(input_attachment_index = 2, binding = 1) uniform isubpassInputMS ids;";
    assert_eq!(
        resource(&glsl(declaration, "colour = subpassLoad(ids, i);"), "a.frag"),
        json!({"name": "ids", "group": 0, "binding": 1, "count": 1, "kind": "input_attachment",
            "index": 2, "multisampled": true, "sample_type": "sint"})
    );

    let declaration = "layout(rgba8, binding = 1) readonly uniform image2DMSArray layers;";
    assert_eq!(
        resource(&glsl(declaration, "colour = imageLoad(layers, ivec3(0), i);"), "a.frag"),
        json!({"name": "layers", "group": 0, "binding": 1, "count": 1, "arrayed": true,
            "kind": "multisampled_storage_texture", "format": "rgba8unorm", "access": "read"})
    );
}

#[test]
fn a_target_says_where_the_shader_has_what_it_lacks() {
    let image = "layout(rgba8, binding = 1) readonly uniform image2DMS samples;";
    let folder = glsl(image, "colour = imageLoad(samples, ivec2(0), i);");
    for target in ["glsl", "wgsl", "msl", "hlsl"] {
        let error = folder.fails(&format!("a.frag --format {target}"));
        assert!(
            error.contains("no multisampled storage textures") && error.contains("a.frag:"),
            "{error}"
        );
    }
    let picture = "layout(binding = 1) uniform sampler2D picture;";
    let folder = glsl(picture, "colour = textureClampARB(picture, vec2(0), i);");
    for target in ["glsl", "wgsl", "msl --msl-version 2.1"] {
        let error = folder.fails(&format!("a.frag --format {target}"));
        assert!(
            error.contains("minimum level of detail") && error.contains("a.frag:8:"),
            "{error}"
        );
    }
}

#[test]
fn only_glsl_and_spirv_sample_at_far_offsets() {
    let picture = "layout(binding = 1) uniform sampler2D picture;";
    let folder = glsl(picture, "colour = textureOffset(picture, vec2(0), ivec2(7, 5));");
    let near = folder.ok("a.frag --format spvasm");
    folder.write("far.spvasm", near.replace("OpConstant %int 7", "OpConstant %int 8"));
    assert!(folder.ok("far.spvasm --format glsl").contains("ivec2(8, 5)"));
    for target in ["wgsl", "msl", "hlsl"] {
        let error = folder.fails(&format!("far.spvasm --format {target}"));
        assert!(error.contains("constant offsets from -8 to 7"), "{error}");
    }
}

#[test]
fn what_no_vulkan_device_takes_is_refused() {
    for (declaration, statement, message) in [
        (
            "layout(binding = 1) uniform sampler2D grid[2][2];",
            "colour = texture(grid[1][i], vec2(0));",
            "no nested arrays of resources",
        ),
        (
            "#extension GL_AMD_gpu_shader_half_float : require\nlayout(location = 1) in f16vec4 tint;",
            "colour = interpolateAtCentroid(tint);",
            "interpolates only 32-bit floats",
        ),
        ("", "colour = interpolateAtSample(gl_FragCoord, 1);", "cannot be interpolated"),
        (
            "#extension GL_KHR_memory_scope_semantics : require\nlayout(rgba8ui) uniform uimage2D bytes;",
            "colour.x = imageAtomicLoad(bytes, ivec2(0), gl_ScopeDevice, 0, 0);",
            "needs the format `r32i`, `r32ui` or `r32f`",
        ),
    ] {
        let error = glsl(declaration, statement).fails("a.frag --format spvasm");
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_input_attachment_needs_an_index_and_is_only_loaded() {
    for (declaration, statement, message) in [
        ("uniform subpassInput a;", "", "needs an `input_attachment_index`"),
        (
            "layout(input_attachment_index = 0) uniform sampler2D a;",
            "",
            "has no `input_attachment_index`",
        ),
        (
            "layout(input_attachment_index = 0) uniform subpassInput a;",
            "textureSize(a, 0);",
            "there is no `textureSize(",
        ),
        (
            "layout(input_attachment_index = 0) uniform subpassInputMS a;",
            "subpassLoad(a);",
            "there is no `subpassLoad(",
        ),
    ] {
        let error = glsl(declaration, statement).fails("a.frag");
        assert!(error.contains(message), "{error}");
    }
}

const WIDE_COUNTS: &str = "@group(0) @binding(0) var counts: texture_storage_2d<r64uint, atomic>;";

#[test]
fn wgsl_has_them_only_with_an_option() {
    for (declarations, statement) in [
        ("enable wgpu_binding_array; @group(0) @binding(0) var s: binding_array<sampler>;", ""),
        (
            "@group(0) @binding(0) var t: texture_storage_1d<r32sint, atomic>;",
            "textureAtomicOr(t, i, 1);",
        ),
        (WIDE_COUNTS, "textureAtomicMax(counts, vec2(i), 1);"),
    ] {
        let folder = wgsl(declarations, statement);
        assert!(folder.fails("a.wgsl --format spvasm").contains("--wgpu-extensions"));
        folder.ok("a.wgsl --format spvasm --wgpu-extensions");
    }
}

#[test]
#[cfg(feature = "naga")]
fn nagas_modules_bring_them_too() {
    let declarations = "enable wgpu_binding_array;
        @group(0) @binding(0) var pictures: binding_array<texture_2d<u32>>;
        @group(0) @binding(1) var counts: texture_storage_2d<r32uint, atomic>;";
    let statement = "textureAtomicAdd(counts, vec2(i), textureLoad(pictures[i], vec2(0), 0).x);";
    let folder = wgsl(declarations, statement);
    let assembly = folder.ok("a.wgsl --reader naga --format spvasm");
    for part in ["OpTypeRuntimeArray %image", "NonUniform", "tint_count_0_0", "OpAtomicIAdd"] {
        assert!(assembly.contains(part), "{assembly}");
    }
    assert_eq!(
        resource(&folder, "a.wgsl --reader naga"),
        resource(&folder, "a.wgsl --wgpu-extensions")
    );
}

#[test]
fn texels_of_64_bits_need_a_recent_target() {
    let folder = wgsl(WIDE_COUNTS, "textureAtomicMax(counts, vec2(i), 1lu << 40);");
    folder.ok("a.wgsl --wgpu-extensions -o a.spv");
    let assembly = folder.ok("a.spv --format spvasm");
    for part in ["OpCapability Int64ImageEXT", "R64ui", "OpAtomicUMax %ulong"] {
        assert!(assembly.contains(part), "{assembly}");
    }
    for target in ["glsl --glsl-version 460", "hlsl --hlsl-model 6.5", "msl --msl-version 3.0"] {
        let error = folder.fails(&format!("a.wgsl --wgpu-extensions --format {target}"));
        assert!(error.contains("64") && error.contains("a.wgsl:1:"), "{error}");
    }
}

#[test]
fn wgsl_holds_them_to_wgpus_rules() {
    let bound = |variable: &str| format!("@group(0) @binding(0) {variable};");
    let samplers = bound("var a: binding_array<sampler, 2>");
    let buffers = format!("struct S {{ n: u32 }} {}", bound("var<storage> a: binding_array<S>"));
    let atomic = bound("var t: texture_storage_2d<r32uint, atomic>");
    for (declarations, statement, message) in [
        (samplers.as_str(), "let all = a;", "can only be indexed"),
        (&samplers, "let third = a[2];", "index"),
        (&buffers, "_ = arrayLength(&a);", "can only be indexed"),
        ("fn f(a: binding_array<sampler, 2>) {}", "", "only a variable that has a binding"),
        (
            "struct S { n: u32 } var<private> a: binding_array<S, 2>;",
            "",
            "only a variable that has a binding",
        ),
        (&bound("var<storage> a: binding_array<u32>"), "", "an element of a `binding_array`"),
        (&bound("var a: binding_array<texture_external>"), "", "an element of a `binding_array`"),
        (&bound("var<uniform> a: binding_array<sampler>"), "", "uniform"),
        (&bound("var<storage, atomic> a: u32"), "", "atomic"),
        ("alias A = array<atomic, 2>;", "", "template argument"),
        (&atomic, "let old = textureAtomicAdd(t, vec2(0), 1);", "returns nothing"),
        (&atomic, "textureAtomicAdd(t, vec2(0), 1i);", "no overload"),
        (
            &atomic.replace("atomic", "read_write"),
            "textureAtomicAdd(t, vec2(0), 1);",
            "no overload",
        ),
        (WIDE_COUNTS, "textureAtomicAdd(counts, vec2(0), 1);", "no overload"),
    ] {
        let folder = wgsl(&format!("enable wgpu_binding_array; {declarations}"), statement);
        let error = folder.fails("a.wgsl --wgpu-extensions --format none");
        assert!(error.lines().next().is_some_and(|it| it.contains(message)), "{error}");
    }
}

#[test]
fn wgsl_is_written_with_wgpus_extensions_only_if_they_are_allowed() {
    let counts = "layout(r32i, binding = 0) uniform iimage2D counts;";
    let lists = "layout(binding = 0) buffer List { int count; float all[]; } lists[];";
    for (declarations, statement, expected) in [
        (PICTURES, PICK, "pictures: binding_array<texture_2d<f32>>"),
        (lists, "atomicAdd(lists[i].count, lists[1].all.length());", "binding_array<List>"),
        (counts, "imageAtomicMax(counts, ivec2(0), i);", "textureAtomicMax(counts, "),
        ("", "colour.x = float(double(i) / 3.0lf);", "enable wgpu_f64;"),
        ("", "colour.xy = unpackDouble2x32(double(i));", "bitcast<u64>("),
        ("layout(early_fragment_tests) in;", "if (i > 0) discard;", "@early_depth_test(force)"),
    ] {
        let folder = glsl(declarations, statement);
        assert!(folder.fails("a.frag --format wgsl").contains("WGSL has no"));
        for flags in ["", "-O", "--wgsl-output portable"] {
            let code =
                folder.ok(&format!("a.frag --format wgsl --wgpu-extensions --validate {flags}"));
            assert!(code.contains(expected), "{code}");
        }
    }
    let folder = glsl(counts, "colour.x = imageAtomicAdd(counts, ivec2(0), 1);");
    let error = folder.fails("a.frag --format wgsl --wgpu-extensions");
    assert!(error.contains("that give a result") && error.contains("a.frag:8:"), "{error}");
}

#[test]
fn metal_has_two_atomics_of_64_bits() {
    let declarations = "var<workgroup> near: atomic<u64>;
        struct Counts { unsigned: atomic<u64>, signed: atomic<i64> }
        @group(0) @binding(0) var<storage, read_write> counts: Counts;";
    let flags = "a.wgsl --wgpu-extensions --format msl";
    let code = wgsl(declarations, "atomicMax(&counts.unsigned, 1);").ok(flags);
    assert!(code.contains("metal::atomic_max_explicit("), "{code}");
    for statement in [
        "atomicAdd(&counts.unsigned, 1);",
        "atomicMax(&counts.signed, 1);",
        "atomicMax(&near, 1);",
        "atomicMin(&counts.unsigned, atomicMax(&counts.unsigned, 1));",
    ] {
        let error = wgsl(declarations, statement).fails(flags);
        assert!(error.contains("no such atomics") && error.contains("a.wgsl:4:"), "{error}");
    }
}
