//! WGSL in, WGSL out: what the host relies on stays as it is.

use tint_rs::wgsl::{Dialect, Extensions, ResourceKind, Shader};
use tint_rs::{Binding, Module, Optimization, PipelineOptions};

/// The whole module, which must be valid.
fn write(source: &str, change: impl FnOnce(&mut PipelineOptions)) -> Shader {
    let mut options = PipelineOptions::default();
    change(&mut options);
    let shader = Module::from_wgsl(source).unwrap().to_wgsl(&options).unwrap();
    if let Err(error) = Module::from_wgsl(&shader.code) {
        panic!("{error}\n{}", shader.code);
    }
    shader
}

fn smallest(options: &mut PipelineOptions) {
    (options.optimization, options.rename_all, options.wgsl.minify) =
        (Optimization::On, true, true);
}

fn binding(group: u32, binding: u32) -> Binding {
    Binding { group, binding }
}

#[test]
fn writing_the_output_again_changes_nothing() {
    let once = write(crate::TRIANGLE, |_| {}).code;
    assert_eq!(write(&once, |_| {}).code, once);
}

#[test]
fn operators_keep_their_grouping() {
    let body = "fn f(a: u32, b: u32, p: bool, q: bool, at: ptr<function, u32>) -> vec3<bool> {
  *at = (a & b & 1u) | (a ^ (b + 1u)) | (a << (b >> 1u));
  *at /= a - (b - *at);
  return vec3<bool>((a < b), ((p && q) || (p | q)), a > (b >> 1u));
}
";
    assert_eq!(write(body, |_| {}).code, body);
}

#[test]
fn minified_tokens_stay_apart() {
    let source = "fn f(a: f32, at: ptr<function, f32>) -> f32 {
        var zeros: array<f32, 2> = array(0.0, 10.0);
        return a / *at - -0.5 + 100.05 + zeros[1] + frexp(a).fract;
    }";
    let code = write(source, |options| options.wgsl.minify = true).code;
    assert!(code.contains("(0.,10.);return a/ *at- -.5+100.05+zeros[1]+"), "{code}");
    assert_eq!(code.lines().count(), 1);
}

#[test]
fn the_names_that_a_host_knows_survive_renaming() {
    let source = "override step = 1.0; @id(4) override größe = 2.0;
        @fragment fn färben(@location(0) x: f32) -> @location(0) f32 {
            return modf(x * step).whole + frexp(x * größe).fract;
        }";
    let shader = write(source, smallest);
    assert_eq!(shader.entry_point_names, ["färben"]);
    assert!(shader.code.starts_with("override step:f32=1.;@id(4)override "), "{}", shader.code);
}

#[test]
fn automatic_layouts_see_the_same_resources() {
    let source = "@group(0) @binding(0) var<uniform> unread: f32;
        @group(0) @binding(1) var phony: sampler;
        @group(0) @binding(2) var<storage> in_dead_code: f32;
        @group(0) @binding(3) var<uniform> unused: f32;
        fn never() -> f32 { return in_dead_code; }
        fn mention() { _ = phony; }
        @fragment fn main() { _ = unread + 1; mention(); return; _ = never(); }";
    let layout = |code: &str| {
        let reflection = Module::from_wgsl(code).unwrap().reflect();
        let resources = reflection.entry_points[0].resources.iter();
        resources.map(|it| it.binding).collect::<Vec<_>>()
    };
    assert_eq!(layout(source).len(), 3);
    let module = Module::from_wgsl(source).unwrap();
    for optimization in [Optimization::Off, Optimization::On] {
        let options = PipelineOptions { optimization, ..Default::default() };
        let stage = module.entry_point("main").unwrap().to_wgsl(&options).unwrap();
        assert_eq!(layout(&stage.code), layout(source), "{}", stage.code);
        let whole = module.to_wgsl(&options).unwrap();
        assert_eq!(layout(&whole.code), layout(source), "{}", whole.code);
    }
}

#[test]
fn optimising_makes_no_run_time_value_an_error() {
    let source = "override n = 0u; @group(0) @binding(0) var<storage, read_write> o: array<f32, 4>;
        @compute @workgroup_size(1) fn main() {
            let divisor = n; let high = 1.0; let big = 3e38; let far = 9;
            o[far] = f32(7u / divisor) + clamp(o[0], 2.0, high) + big * 2.0;
        }";
    let module = Module::from_wgsl(&write(source, smallest).code).unwrap();
    module.entry_point("main").unwrap().check(&Default::default()).unwrap();
}

#[test]
fn functions_that_never_end_or_always_return_stay_valid() {
    let source = "override stops = false;
        fn endless() -> i32 { loop { if stops { return 1; } } }
        fn chooses(x: i32) -> i32 { switch x { case 1, 2: { return 1; } default: { return 2; } } }
        @fragment fn main(@location(0) x: f32) -> @location(0) i32 { return endless() + chooses(i32(x)); }";
    assert!(!write(source, |_| {}).code.contains("i32()"));
    write(source, |options| {
        smallest(options);
        options.overrides = vec![("stops".into(), 0.0)];
    });
}

#[test]
fn the_results_of_builtins_can_be_held_in_variables() {
    let source = "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
            var parts = frexp(1.5);
            if x > 0 { parts = frexp(x); }
            return parts.fract + f32(parts.exp);
        }";
    write(source, |_| {});
    write(source, smallest);
}

#[test]
fn a_long_override_expression_is_cut_up() {
    let source = format!(
        "override n = 1u; @compute @workgroup_size(n{}) fn main() {{}}",
        " + n".repeat(20_000)
    );
    let module = Module::from_wgsl(&write(&source, |_| {}).code).unwrap();
    let workgroup = module.entry_point("main").unwrap().workgroup(&Default::default()).unwrap();
    assert_eq!(workgroup.unwrap().size, [20_001, 1, 1]);
}

#[test]
fn bindings_move_and_immediates_can_be_a_buffer() {
    let source = "@group(0) @binding(0) var<storage, read_write> out: f32;
        var<immediate> scale: f32;
        fn read(at: ptr<immediate, f32>) -> f32 { return *at; }
        @compute @workgroup_size(1) fn main() { out = read(&scale); }";
    let shader = write(source, |options| {
        options.wgsl.bindings.insert(binding(0, 0), binding(2, 5));
        options.wgsl.immediates_slot = Some(binding(0, 0));
    });
    let resources: Vec<_> =
        shader.resources.iter().map(|it| (it.kind, it.binding, it.source)).collect();
    let expected = [
        (ResourceKind::StorageBuffer, binding(2, 5), Some(binding(0, 0))),
        (ResourceKind::UniformBuffer, binding(0, 0), None),
    ];
    assert_eq!(resources, expected);
}

#[test]
fn only_extensions_that_are_used_are_enabled() {
    let source = "enable f16, subgroups;
        @fragment fn main(@location(0) x: f32) -> @location(0) f32 { return subgroupAdd(x); }";
    let shader = write(source, |_| {});
    assert_eq!(shader.extensions, Extensions::SUBGROUPS);
    assert!(shader.code.starts_with("enable subgroups;\n\n"));

    let mut options = PipelineOptions::default();
    options.wgsl.dialect = Dialect::Portable;
    let portable = Module::from_wgsl(source).unwrap().to_wgsl(&options).unwrap();
    assert_eq!(portable.extensions, Extensions::SUBGROUPS);
    assert!(!portable.code.contains("enable"));
}

#[test]
fn portable_output_clamps_a_bias() {
    let source =
        "@group(0) @binding(0) var t: texture_2d<f32>; @group(0) @binding(1) var s: sampler;
        @fragment fn main(@location(0) at: vec3f) -> @location(0) vec4f {
            return textureSampleBias(t, s, at.xy, at.z);
        }";
    let code = write(source, |options| options.wgsl.dialect = Dialect::Portable).code;
    assert!(code.contains("clamp(at.z, -16.0f, 15.99f)"), "{code}");
}

#[test]
fn the_source_map_finds_each_statement() {
    let source = "@fragment fn main(@location(0) x: f32) -> @location(0) f32 {\n\n\nlet y = x * 2;\nreturn y; }";
    let shader = write(source, |options| options.debug_info = true);
    let line = shader.code.lines().position(|line| line.contains("let y")).unwrap() as u32 + 1;
    let map = shader.source_map.unwrap();
    let mapped = map.lines.iter().find(|mapped| mapped.output_line == line).unwrap();
    assert_eq!(mapped.origin.position.unwrap().line, 4);
}

#[test]
fn portable_output_has_no_product_of_transposes() {
    let source = "@group(0) @binding(0) var<storage, read_write> a: mat3x4f;
        @group(0) @binding(1) var<storage, read_write> b: mat4x2f;
        @compute @workgroup_size(1) fn main() { a[0] = (transpose(a) * transpose(b))[0].xyzx; }";
    let code = write(source, |options| options.wgsl.dialect = Dialect::Portable).code;
    assert_eq!(code.matches("transpose(").count(), 1, "{code}");
    assert!(code.contains("transpose(b * a)"), "{code}");
}
