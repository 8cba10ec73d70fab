//! Which extensions are requested, and what is refused.

use insta::assert_snapshot;
use tint_glsl::{Extension, Extensions, Options, Version};

use crate::generate;

/// The extensions that `wgsl` requests, or the refusal.
fn check(wgsl: &str, version: Version, extensions: Extensions) -> String {
    match generate(wgsl, "main", &Options { version, extensions, ..Options::default() }) {
        Ok(shader) => shader.extensions.iter().map(Extension::name).collect::<Vec<_>>().join(" "),
        Err(refusal) => refusal,
    }
}

const CUBE_ARRAY: &str = "@group(0) @binding(0) var t: texture_depth_cube_array;
@group(0) @binding(1) var s: sampler_comparison;
@fragment fn main() -> @location(0) f32 {
  return textureSampleCompare(t, s, vec3(1), 0, 0.5);
}";

#[test]
fn an_extension_is_one_that_the_host_has_and_the_version_needs() {
    let without_ext = Extensions::ALL.without(Extension::ExtTextureCubeMapArray);
    assert_eq!(check(CUBE_ARRAY, Version::Es310, Extensions::ALL), "GL_EXT_texture_cube_map_array");
    assert_eq!(check(CUBE_ARRAY, Version::Es310, without_ext), "GL_OES_texture_cube_map_array");
    assert_eq!(check(CUBE_ARRAY, Version::Gl330, Extensions::ALL), "GL_ARB_texture_cube_map_array");
    assert_eq!(check(CUBE_ARRAY, Version::Es320, Extensions::ALL), "");
}

#[test]
fn a_refusal_names_every_way_out() {
    assert_snapshot!(check(CUBE_ARRAY, Version::Es310, Extensions::NONE), @r"
    error: GLSL ES 3.10 has no cube array textures
      ┌─ test.wgsl:4:10
      │
    4 │   return textureSampleCompare(t, s, vec3(1), 0, 0.5);
      │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      │
      = use GLSL ES 3.20, or GLSL ES 3.10 with GL_EXT_texture_cube_map_array, or GLSL 4.00, or GLSL 3.30 with GL_ARB_texture_cube_map_array
    ");
    let at_level = CUBE_ARRAY.replace("Compare(", "CompareLevel(");
    assert_snapshot!(check(&at_level, Version::Es310, Extensions::ALL), @r"
    error: GLSL ES 3.10 has no explicit level for comparisons on depth arrays and cubes
      ┌─ test.wgsl:4:10
      │
    4 │   return textureSampleCompareLevel(t, s, vec3(1), 0, 0.5);
      │          ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      │
      = use GLSL ES 3.20 with GL_EXT_texture_shadow_lod, or GLSL 3.30 with GL_EXT_texture_shadow_lod
    ");
}

#[test]
fn what_is_never_used_needs_nothing() {
    let wgsl = "@group(0) @binding(0) var t: texture_cube_array<f32>;
        @fragment fn main() { let unused = t; }";
    assert_eq!(check(wgsl, Version::Es300, Extensions::NONE), "");
}

#[test]
fn es_lacks_some_storage_formats() {
    let wgsl = "@group(0) @binding(0) var t: texture_storage_2d<rg32float, write>;
@compute @workgroup_size(1) fn main() {
  textureStore(t, vec2(0), vec4(1));
}";
    assert_snapshot!(check(wgsl, Version::Es320, Extensions::ALL), @r"
    error: GLSL ES 3.20 has no storage textures of this format
      ┌─ test.wgsl:3:3
      │
    3 │   textureStore(t, vec2(0), vec4(1));
      │   ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
      │
      = use GLSL 4.20
    ");
    assert_eq!(check(wgsl, Version::Gl430, Extensions::NONE), "");
}

#[test]
fn native_halves_take_their_extension_even_if_no_type_is_named() {
    let wgsl = "enable f16;
@fragment fn main(@location(0) @interpolate(flat) word: u32) -> @location(0) f32 {
  return f32(bitcast<vec2h>(word).x);
}";
    let native = Extensions::ALL.with(Extension::AmdHalfFloat);
    assert_eq!(check(wgsl, Version::Gl460, native), "GL_AMD_gpu_shader_half_float");
}

#[test]
fn subgroups_of_native_halves_take_three_extensions() {
    let wgsl = "enable f16, subgroups;
@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  return f32(subgroupMax(f16(x)));
}";
    assert_eq!(check(wgsl, Version::Gl460, Extensions::ALL), "GL_KHR_shader_subgroup_arithmetic");
    let native = Extensions::ALL.with(Extension::AmdHalfFloat);
    assert_snapshot!(check(wgsl, Version::Gl460, native), @r"GL_AMD_gpu_shader_half_float GL_EXT_shader_subgroup_extended_types_float16 GL_KHR_shader_subgroup_arithmetic");
    let extensions = Extensions::ALL.without(Extension::KhrSubgroupArithmetic);
    assert_snapshot!(check(wgsl, Version::Gl460, extensions), @r"
    error: GLSL 4.60 has no subgroup arithmetic
      ┌─ test.wgsl:3:14
      │
    3 │   return f32(subgroupMax(f16(x)));
      │              ^^^^^^^^^^^^^^^^^^^
      │
      = use GLSL 4.60 with GL_KHR_shader_subgroup_arithmetic, or GLSL ES 3.10 with GL_KHR_shader_subgroup_arithmetic
    ");
}

#[test]
fn halves_need_no_extension() {
    for builtin in
        ["frexp(h).fract", "ldexp(h, vec2(2))", "fma(h, h, h)", "select(h, -h, h < h.yx)"]
    {
        let wgsl = format!(
            "enable f16; @fragment fn main(@location(0) x: vec2f) -> @location(0) vec2f {{
              let h = vec2h(x);
              return vec2f({builtin});
            }}"
        );
        // No extension gives this version 16-bit floats.
        let named = Extensions::ALL.with(Extension::AmdHalfFloat).with(Extension::ExtFloat16);
        assert_eq!(check(&wgsl, Version::Es300, named), "");
        assert_eq!(check(&wgsl, Version::Gl460, Extensions::ALL), "");
    }
}
