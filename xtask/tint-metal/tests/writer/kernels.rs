//! Compute shaders whose memory or operations Metal has in another form.

use tint_metal::{Data, Dispatch};
use tint_rs::{Stage, msl};

use crate::{from_glsl, from_wgsl, run};

const OUT: Data = Data::Buffer(0, 0);

/// Binding 0, of `length` zeros, after one threadgroup. Word i of the other data holds i.
fn result(shader: &msl::Shader, length: usize) -> Vec<u32> {
    let counting = || (0..64).collect();
    let mut contents =
        [(OUT, vec![0; length]), (Data::Buffer(0, 1), counting()), (Data::Immediates, counting())]
            .into();
    let dispatch = Dispatch { groups: [1; 3], fails_spuriously: true, ..Default::default() };
    run(shader, dispatch, &mut contents);
    contents.remove(&OUT).unwrap()
}

fn wgsl(source: &str) -> msl::Shader {
    let out = "@group(0) @binding(0) var<storage, read_write> out: array<u32>;";
    from_wgsl(&[source, out].concat(), Default::default())
}

fn glsl(source: &str) -> msl::Shader {
    from_glsl(Stage::Compute, source)
}

#[test]
fn a_function_can_change_a_packed_member() {
    let shader = wgsl(
        "struct S { v: vec3u, after: u32, @align(32) far: u32 }
        @group(0) @binding(1) var<storage> input: S;
        fn double(p: ptr<function, vec3u>) { *p *= 2; }
        @compute @workgroup_size(1) fn main() {
            var s = input;
            double(&s.v);
            s.v += S(vec3(10), 0, 0).v;
            out[0] = s.v.zy.x;
            out[1] = s.after;
            out[2] = s.far;
        }",
    );
    assert_eq!(result(&shader, 3), [14, 3, 8]);
}

#[test]
fn a_buffer_of_three_components_needs_only_their_bytes() {
    let source = "@group(0) @binding(0) var<storage, read_write> out: vec3u;
        var<immediate> data: vec3u;
        @compute @workgroup_size(1) fn main() { out = data.zyx + out; }";
    let shader = from_wgsl(source, Default::default());
    assert!(shader.resources.iter().all(|resource| resource.min_size == Some(12)));
    assert_eq!(result(&shader, 3), [2, 1, 0]);
}

#[test]
fn many_variables_travel_in_structs() {
    let each = |text: &str| (0..40).map(|i| text.replace('#', &i.to_string())).collect::<String>();
    let shader = wgsl(&format!(
        "{} fn add() {{ {} }} @compute @workgroup_size(1) fn main() {{ add(); {} }}",
        each("var<private> p# = #u; var<workgroup> w#: vec3u;"),
        each("w#.z += p#;"),
        each("out[0] += w#.z;"),
    ));
    assert_eq!(shader.threadgroup_memory.len(), 1);
    assert_eq!(result(&shader, 1), [780]);
}

#[test]
fn threadgroup_memory_holds_no_bool() {
    let shader = wgsl(
        "struct S { flags: array<bool, 3>, count: atomic<i32> }
        var<workgroup> s: S;
        @compute @workgroup_size(2) fn main(@builtin(local_invocation_index) i: u32) {
            s.flags[i] = i == 1;
            atomicAdd(&s.count, 5);
            workgroupBarrier();
            out[i] = u32(s.flags[1 - i]) + u32(s.flags[2]) + u32(atomicLoad(&s.count));
        }",
    );
    assert!(!shader.code.contains("struct S"), "{}", shader.code);
    assert_eq!(result(&shader, 2), [11, 10]);
}

#[test]
fn names_do_not_meet_those_of_cpp_or_metal() {
    let shader = wgsl(
        "struct level { tint_array: u32 }
        struct float3 { level: level, second: array<level, 2>, NAN: u32 }
        fn min(device: vec2u, M_PI_F: vec2u) -> u32 { return device.x + M_PI_F.y; }
        fn transpose(m: mat2x2f) -> u32 { return u32(m[0].y); }
        @compute @workgroup_size(1) fn main() {
            var metal = float3(level(1), array(level(2), level(3)), 4);
            let as_type = metal.second[out[0] + 1].tint_array;
            out[0] = min(vec2(as_type), vec2(metal.NAN)) + transpose(mat2x2f(0, 10, 0, 0));
        }",
    );
    assert_eq!(result(&shader, 1), [17]);
}

#[test]
fn constant_matrices_need_no_constructor_at_program_scope() {
    let shader = wgsl(
        "const TURNS = array(mat3x3f(1, 2, 3, 4, 5, 6, 7, 8, 9), mat3x3f(9, 8, 7, 6, 5, 4, 3, 2, 1));
        @compute @workgroup_size(1) fn main() { out[0] = u32(TURNS[out[0] + 1][2].x); }",
    );
    assert!(!shader.code.contains("\nconstant "), "{}", shader.code);
    assert_eq!(result(&shader, 1), [3]);
}

#[test]
fn mix_and_reflect_are_defined_for_every_operand() {
    let shader = wgsl(
        "@compute @workgroup_size(1) fn main() {
            let two = f32(out[0] + 2);
            out[0] = u32(mix(vec2(1.0), vec2(4.0), two).y);
            out[1] = u32(reflect(vec2(-1.0, 0), vec2(two, 0)).x);
        }",
    );
    assert_eq!(result(&shader, 2), [7, 7]);
}

#[test]
fn subgroup_operations_see_their_simd_group() {
    let shader = wgsl(
        "enable subgroups;
        @compute @workgroup_size(32) fn main(@builtin(subgroup_invocation_id) i: u32) {
            let values = array(
                u32(subgroupAdd(0x7fffffff)),
                subgroupExclusiveAdd(i),
                subgroupBallot(i % 4 == 1).x,
                subgroupBallot(true).y,
                subgroupShuffleXor(i, 8u),
                quadSwapX(i) + 10 * quadSwapY(i) + 100 * quadSwapDiagonal(i),
                u32(quadBroadcast(f32(i), 2)),
            );
            if i == 5 { for (var n = 0; n < 7; n++) { out[n] = values[n]; } }
        }",
    );
    assert_eq!(shader.version, msl::Version::V2_3);
    assert_eq!(result(&shader, 7), [0xffff_ffe0, 10, 0x2222_2222, 0, 13, 674, 6]);
}

#[test]
fn vulkans_ballots_and_shuffles_are_computed() {
    let shader = glsl(
        "#extension GL_KHR_shader_subgroup_ballot : require
        #extension GL_KHR_shader_subgroup_shuffle : require
        #extension GL_KHR_shader_subgroup_vote : require
        layout(local_size_x = 32) in;
        layout(binding = 0) buffer Out { uint words[9]; };
        void main() {
            uint i = gl_SubgroupInvocationID;
            uvec4 odd = subgroupBallot(i % 2 == 1);
            uint values[] = {
                subgroupBallotBitCount(uvec4(-1)),
                subgroupBallotInclusiveBitCount(odd),
                subgroupBallotExclusiveBitCount(odd),
                subgroupBallotFindLSB(odd) + 100 * subgroupBallotFindMSB(odd),
                uint(subgroupInverseBallot(odd)) + 2 * uint(subgroupBallotBitExtract(odd, 4)),
                gl_SubgroupLeMask.x,
                gl_SubgroupGtMask.x | gl_SubgroupGtMask.y,
                subgroupShuffleXor(i, i & 3),
                uint(subgroupAllEqual(i / 32)) + 2 * uint(subgroupShuffle(i == 7, 7)),
            };
            if (i == 5) words = values;
        }",
    );
    assert_eq!(result(&shader, 9), [32, 3, 2, 3101, 1, 0x3f, !0x3f, 4, 3]);
}

#[test]
fn vulkans_components_are_written_one_at_a_time() {
    let shader = glsl(
        "layout(local_size_x = 3) in;
        layout(binding = 0) buffer Out { uvec3 own; uvec2 counts; };
        void main() {
            own[gl_LocalInvocationIndex] = 5 + gl_LocalInvocationIndex;
            atomicAdd(counts.y, 2);
        }",
    );
    assert!(shader.code.contains("reinterpret_cast<device uint*>(&"), "{}", shader.code);
    assert_eq!(result(&shader, 6), [5, 6, 7, 0, 0, 6]);
}

#[test]
fn a_strong_exchange_outlasts_spurious_failures() {
    let shader = glsl(
        "layout(binding = 0) buffer Out { int cell; int old[2]; };
        void main() {
            old[0] = atomicCompSwap(cell, 0, 5);
            old[1] = atomicCompSwap(cell, 0, 6);
        }",
    );
    assert_eq!(result(&shader, 3), [5, 0, 5]);
}

#[test]
fn layouts_that_metal_lacks_are_read_as_words() {
    let shader = glsl(
        "layout(binding = 0) buffer Out { uint words[]; };
        layout(binding = 1, row_major) uniform In { uint spaced[2]; mat2x3 rows; bool yes; };
        void main() {
            words[0] = spaced[words.length() - 2];
            words[1] = floatBitsToUint(rows[1][2]);
            words[2] = uint(yes);
        }",
    );
    assert_eq!(result(&shader, 3), [4, 17, 1]);
}

#[test]
fn two_views_of_one_buffer_take_one_slot() {
    let shader = glsl(
        "layout(binding = 0) readonly buffer Floats { vec2 pair; };
        layout(binding = 0) buffer Words { uint words[]; };
        void main() {
            words[1] = 0x40400000;
            words[2] = uint(pair.y);
        }",
    );
    assert_eq!(shader.resources.iter().filter(|it| it.resource.handle().is_some()).count(), 1);
    assert_eq!(result(&shader, 3), [0, 0x4040_0000, 3]);
}
