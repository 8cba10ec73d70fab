//! Each extension and language feature can be withheld, and then only its uses are refused.

use tint_wgsl::{Extensions, LanguageFeatures, Options};

use crate::{accept, read, refuse, render};

const EXTENSIONS: &[(&str, &str)] = &[
    ("f16", "const a = 1h;"),
    ("f16", "alias A = vec2h;"),
    ("clip_distances", "struct S { @builtin(clip_distances) a: array<f32, 8> }"),
    (
        "dual_source_blending",
        "struct S { @location(0) @blend_src(0) a: f32, @location(0) @blend_src(1) b: f32 }",
    ),
    ("subgroups", "fn f() { _ = subgroupAdd(1); }"),
    ("subgroups", "struct S { @builtin(subgroup_size) a: u32 }"),
    ("primitive_index", "struct S { @builtin(primitive_index) a: u32 }"),
    (
        "subgroup_size_control",
        "@compute @workgroup_size(8) @subgroup_size(8) fn f() { _ = subgroupAdd(1); }",
    ),
];

const FEATURES: &[(&str, &str)] = &[
    ("readonly_and_readwrite_storage_textures", "alias A = texture_storage_2d<r32uint, read>;"),
    ("readonly_and_readwrite_storage_textures", "fn f() { textureBarrier(); }"),
    ("packed_4x8_integer_dot_product", "const a = dot4U8Packed(1, 2);"),
    ("unrestricted_pointer_parameters", "fn f(p: ptr<workgroup, i32>) {}"),
    (
        "unrestricted_pointer_parameters",
        "fn f(p: ptr<function, i32>) {} fn g() { var a = array(1); let p = &a[0]; f(p); }",
    ),
    ("pointer_composite_access", "fn f(p: ptr<function, vec2f>) { _ = p.x; }"),
    ("uniform_buffer_standard_layout", "@group(0) @binding(0) var<uniform> a: array<f32, 2>;"),
    (
        "uniform_buffer_standard_layout",
        "struct A { a: f32 } struct B { a: f32, b: A } alias P = ptr<uniform, B>;",
    ),
    (
        "uniform_buffer_standard_layout",
        "struct A { a: f32 } struct B { a: A, b: f32 } alias P = ptr<uniform, B>;",
    ),
    ("subgroup_id", "enable subgroups; struct S { @builtin(num_subgroups) a: u32 }"),
    (
        "subgroup_uniformity",
        "enable subgroups;\n@compute @workgroup_size(8) fn f(@builtin(subgroup_id) i: u32) {\n  if i == 0 { _ = subgroupAdd(1); }\n}",
    ),
    ("texture_and_sampler_let", "fn f(s: sampler) { let t = s; }"),
    ("texture_formats_tier1", "alias A = texture_storage_2d<r8unorm, write>;"),
    ("linear_indexing", "struct S { @builtin(workgroup_index) a: u32 }"),
    ("immediate_address_space", "var<immediate> a: f32;"),
    ("fragment_depth", "struct S { @builtin(frag_depth, less) a: f32 }"),
    ("buffer_view", "var<workgroup> a: buffer<4>;"),
    ("buffer_view", "requires buffer_view;"),
    ("swizzle_assignment", "fn f() { var v = vec3f(); v.xy = vec2f(); }"),
];

#[test]
fn extensions_must_be_enabled_and_allowed() {
    let mut covered = Extensions::empty();
    for (name, source) in EXTENSIONS {
        assert!(refuse(source)[0].message.contains(name), "{source}");
        let source = format!("enable {name}; {source}");
        accept(&source);
        let extension = Extensions::from_wgsl_name(name).unwrap();
        let errors = read(&source, &Options { extensions: !extension, ..Options::default() });
        let messages: Vec<_> = errors.unwrap_err().into_iter().map(|it| it.message).collect();
        assert_eq!(messages, [format!("the extension `{name}` is not available here")]);
        covered |= extension;
    }
    assert_eq!(covered, Extensions::all());
}

#[test]
fn language_features_must_be_allowed() {
    let (mut covered, mut rendered) = (LanguageFeatures::empty(), String::new());
    for (name, source) in FEATURES {
        accept(source);
        let feature = LanguageFeatures::from_wgsl_name(name).unwrap();
        let errors = read(source, &Options { features: !feature, ..Options::default() });
        rendered += &render(source, &errors.expect_err(source));
        covered |= feature;
    }
    assert_eq!(covered, LanguageFeatures::all());
    insta::assert_snapshot!(rendered);
}

#[test]
fn the_core_language_needs_no_feature() {
    let source = "
        struct A { a: f32 }
        struct B { a: A, @align(16) b: array<vec4f, 2> }
        @group(0) @binding(0) var<uniform> u: B;
        @group(0) @binding(1) var t: texture_storage_2d<rgba8unorm, write>;
        fn g(p: ptr<function, vec2f>) { (*p).x = (*p).yx.x; }
        fn f() { var v = u.b[0].xy; let p = &v; g(p); }";
    let nothing = Options { extensions: Extensions::empty(), features: LanguageFeatures::empty() };
    assert_eq!(read(source, &nothing).err(), None);
}
