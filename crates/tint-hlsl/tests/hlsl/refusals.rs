//! What a shader model lacks, and what no host may ask.

use tint_hlsl::{Model, Options};
use tint_ir::Binding;

use crate::generate;

#[test]
fn a_refusal_names_the_model_that_would_do() {
    let waves =
        "enable subgroups; @compute @workgroup_size(4) fn main() { let n = subgroupAdd(1); }";
    let size = "enable subgroups, subgroup_size_control;
        @compute @workgroup_size(8) @subgroup_size(8) fn main() {}";
    for (wgsl, too_old, enough) in
        [(waves, Model::Sm51, Model::Sm60), (size, Model::Sm65, Model::Sm66)]
    {
        let at = |model| generate(wgsl, &Options { model, ..Options::default() });
        let error = at(too_old).unwrap_err();
        assert!(error.contains(&format!("use shader model {enough}")), "{error}");
        at(enough).unwrap();
    }
}

#[test]
fn f16_asks_for_16_bit_types_only_where_it_is_native() {
    let wgsl = "enable f16; @group(0) @binding(0) var<storage, read_write> x: f16;
        @compute @workgroup_size(1) fn main() { x *= 2; }";
    for (model, is_native) in [(Model::Sm51, false), (Model::Sm61, false), (Model::Sm62, true)] {
        let shader = generate(wgsl, &Options { model, ..Options::default() }).unwrap();
        assert_eq!(shader.needs_16bit_types, is_native);
        assert_eq!(shader.code.contains("float16_t"), is_native);
    }
}

#[test]
fn limits_are_refused_just_past_them() {
    let shared = |count| {
        format!(
            "var<workgroup> w: array<u32, {count}>; @compute @workgroup_size(1) fn main() {{ w[0]++; }}"
        )
    };
    let uniform = |count| {
        format!(
            "@group(0) @binding(0) var<uniform> u: array<vec4f, {count}>;
            @fragment fn main() -> @location(0) vec4f {{ return u[0]; }}"
        )
    };
    let deep = |size| format!("@compute @workgroup_size(1, 1, {size}) fn main() {{}}");
    let target = |at| format!("@fragment fn main() -> @location({at}) f32 {{ return 0; }}");
    let shaders: [fn(u32) -> String; 4] = [shared, uniform, deep, target];
    for (wgsl, limit) in shaders.into_iter().zip([8192, 4096, 64, 7]) {
        generate(&wgsl(limit), &Options::default()).unwrap();
        assert!(generate(&wgsl(limit + 1), &Options::default()).unwrap_err().contains("HLSL"));
    }
}

#[test]
fn two_resources_cannot_have_one_register() {
    let wgsl =
        "@group(0) @binding(0) var<storage> a: u32; @group(0) @binding(1) var b: texture_2d<u32>;
        @fragment fn main() -> @location(0) u32 { return a + textureDimensions(b).x; }";
    let [first, second] = [0, 1].map(|binding| Binding { group: 0, binding });
    let options = Options { bindings: [(second, first)].into(), ..Options::default() };
    let error = generate(wgsl, &options).unwrap_err();
    assert!(error.contains("`a` and `b` both have register t0 of space 0"), "{error}");
}
