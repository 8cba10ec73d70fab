//! Fragment shaders and textures, which the model can only check.

use tint_rs::Stage;
use tint_rs::msl::{Options, Version};

use crate::{check, from_glsl, from_wgsl};

fn assert_has(code: &str, parts: &[&str]) {
    for part in parts {
        assert!(code.contains(part), "no `{part}` in:\n{code}");
    }
}

#[test]
fn fragment_outputs_have_their_attributes() {
    let source = "enable dual_source_blending;
        struct Out {
            @location(0) @blend_src(0) a: vec4f,
            @location(0) @blend_src(1) b: vec4f,
            @builtin(frag_depth) depth: f32,
        }
        @fragment fn main(
            @location(0) @interpolate(linear, sample) unused: f32,
            @location(3) @interpolate(flat) id: u32,
        ) -> Out { return Out(vec4f(), vec4f(), f32(id)); }";
    let shader = from_wgsl(source, Options { sample_mask: Some(5), ..Default::default() });
    check(&shader);
    let attributes =
        ["color(0), index(1)", "depth(any)", "locn0), sample_no_perspective", "locn3), flat"];
    assert_has(&shader.code, &attributes);
    assert_has(&shader.code, &["[[sample_mask]]", "sample_mask = 5u", "tint_max_depth"]);
}

#[test]
fn a_terminated_invocation_leaves_its_callers() {
    let shader = from_glsl(
        Stage::Fragment,
        "#extension GL_EXT_terminate_invocation : require
        layout(location = 0) out vec4 colour;
        float step_on(float x) { if (x > 9) terminateInvocation; return x + 1; }
        void main() { for (;;) colour.x = step_on(colour.x); }",
    );
    check(&shader);
    let lines: Vec<_> = shader.code.lines().map(str::trim).collect();
    let leaves = ["metal::discard_fragment();", "tint_terminated = true;", "return 0.0f;"];
    assert_has(&lines.concat(), &[&leaves.concat(), "if (tint_terminated) {return;}"]);
}

#[test]
fn inputs_can_be_taken_at_other_positions() {
    let shader = from_glsl(
        Stage::Fragment,
        "layout(location = 0) noperspective centroid in vec2 uv;
        layout(location = 0) out vec4 colour;
        void main() {
            colour.xy = uv + interpolateAtOffset(uv, gl_SamplePosition);
            colour.z = interpolateAtSample(uv.y, 2) + float(gl_HelperInvocation);
        }",
    );
    check(&shader);
    assert_eq!(shader.version, Version::V2_3);
    let calls = [".interpolate_at_centroid()", "+ 0.5f)", ".interpolate_at_sample(2u).y"];
    assert_has(&shader.code, &calls);
}

#[test]
fn each_buffer_of_an_array_has_a_slot_and_a_size() {
    let shader = from_glsl(
        Stage::Fragment,
        "layout(binding = 0) readonly buffer List { vec3 first; float rest[]; } lists[3];
        layout(location = 0) flat in int chosen;
        layout(location = 0) out vec3 colour;
        void main() { colour = lists[2].first * lists[chosen].rest[chosen]; }",
    );
    check(&shader);
    let elements =
        shader.resources.iter().filter_map(|it| Some((it.resource.handle()?.element, it.slot)));
    assert_eq!(elements.collect::<Vec<_>>(), [(0, 0), (1, 1), (2, 2)]);
    assert_eq!(shader.uploads.len(), 3);
}

#[test]
fn vulkans_textures_have_metals_methods() {
    let shader = from_glsl(
        Stage::Fragment,
        "layout(binding = 0) uniform sampler2DArrayShadow shadows[2];
        layout(binding = 1) uniform sampler1D line;
        layout(binding = 2) uniform samplerCube sky;
        layout(binding = 3) uniform usamplerBuffer table;
        layout(binding = 4, r32i) uniform coherent iimage2DArray counts;
        layout(binding = 5, rgba8) uniform imageCube faces;
        layout(location = 0) in vec4 at;
        layout(location = 0) out vec4 colour;
        void main() {
            colour = textureGather(shadows[1], at.xyz, at.w) + textureLodOffset(line, at.x, at.y, 1);
            colour.xy += textureQueryLod(sky, at.xyz) + texelFetch(table, 3).xy;
            colour.z += imageAtomicAdd(counts, ivec3(at), 1) + imageAtomicCompSwap(counts, ivec3(at), 1, 2);
            imageStore(faces, ivec3(at), imageLoad(faces, ivec3(at.zyx)));
        }",
    );
    check(&shader);
    let types = ["array<metal::depth2d_array<float>, 2>", "array<metal::sampler, 2>"];
    assert_has(&shader.code, &types);
    assert_has(&shader.code, &["texture_buffer<uint>", "memory_coherence_device", "faces.fence()"]);
}
