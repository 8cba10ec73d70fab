//! Each mistake that the specification forbids is refused, and its correction is accepted.

use tint_metal::{LATEST, Rig, Version};

use crate::HEADER;

/// Puts each text in place of the `$` of `shader`: first the mistake, then its correction.
fn assert_only_corrections_pass(shader: &str, pairs: &[(&str, &str)]) {
    let rig = Rig::new().unwrap();
    let check = |text| rig.check(&(HEADER.to_owned() + &shader.replace('$', text)), LATEST, "f");
    let mut faults = Vec::new();
    for (mistake, correction) in pairs {
        if check(mistake).is_ok() {
            faults.push(format!("accepted: {mistake}"));
        }
        if let Err(error) = check(correction) {
            faults.push(format!("refused: {correction}: {error:#}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn address_spaces() {
    let shader = "struct S { float a; float4 v; float2x2 m; };
        void own(thread S& s) {}
        void read(constant S& s) {}
        void share(threadgroup float& x) {}
        kernel void f(device S& d [[buffer(0)]], constant S& c [[buffer(1)]],
            const device S& r [[buffer(2)]], threadgroup S& t [[threadgroup(0)]]) { S s = c; $ }";
    assert_only_corrections_pass(
        shader,
        &[
            ("own(d);", "own(s);"),
            ("read(d);", "read(c);"),
            ("share(d.a);", "share(t.a);"),
            ("const device S& x = c;", "const device S& x = d;"),
            ("c.a = 1;", "d.a = 1;"),
            ("r.v.x = 1;", "d.v.x = 1;"),
            ("float* p = &s.a;", "thread float* p = &s.a;"),
            ("S& p = s;", "thread S& p = s;"),
            ("thread float2& p = d.m[0];", "device float2& p = d.m[0];"),
            ("thread float* p = &s.v.x;", "thread float4* p = &s.v;"),
            ("thread float& p = s.v[0];", "float p = s.v[0];"),
            ("static float x;", "threadgroup float x;"),
        ],
    );
}

#[test]
fn types_and_conversions() {
    let shader = "kernel void f() {
        float4 v = 1.0; int4 i = 1; half h = 1.0h; packed_float3 p; float3x3 m; bool4 b; $ }";
    assert_only_corrections_pass(
        shader,
        &[
            ("v = i;", "v = float4(i);"),
            ("v = v + i;", "v = v + 1;"),
            ("float x = v;", "float x = v.x;"),
            ("float3 x = v;", "float3 x = v.xyz;"),
            ("v = float4(1.0, 2.0);", "v = float4(v.xy, v.zw);"),
            ("v = float4(i.xy, 1.0, 2.0);", "v = float4(v.xy, 1, 2);"),
            ("v.xy.z;", "v.xy.y;"),
            ("v.xg;", "v.rg;"),
            ("if (b) {}", "if (all(b)) {}"),
            ("v = b ? v : v;", "v = b.x ? v : -v;"),
            ("v = v % v;", "v = fmod(v, v);"),
            ("i = 1 << i;", "i = i << 1;"),
            ("m = 1.0;", "m = float3x3(1.0);"),
            ("m * v;", "m * v.xyz;"),
            ("float2x2(v.xy, 1.0, 2.0);", "float2x2(v.xy, v.zw);"),
            ("matrix<int, 2, 2> x;", "matrix<half, 2, 2> x;"),
            ("as_type<float>(h);", "as_type<ushort>(h);"),
            ("double x;", "float x;"),
            ("long long x;", "long x;"),
            ("max(1, 2u);", "max(1u, 2u);"),
            ("max(h, 1.0f);", "max(h, 1.0h);"),
            ("dot(i, i);", "dot(v, v);"),
            ("sign(i);", "sign(v);"),
            ("length(1.0f);", "length(v);"),
            ("inverse(m);", "transpose(m);"),
            ("goto end; end:;", ""),
            ("int a[2] = {}; int c[2] = a;", "int a[2] = {};"),
            ("static_assert(sizeof(float3) == 12, \"\");", "static_assert(sizeof(p) == 12, \"\");"),
            ("static_assert(alignof(half3) == 2, \"\");", "static_assert(sizeof(m) == 48, \"\");"),
        ],
    );
}

#[test]
fn textures_and_atomics() {
    let shader = "kernel void f(texture2d<float> t [[texture(0)]], depth2d<float> d [[texture(1)]],
        texture2d<uint, access::write> w [[texture(2)]], texturecube<float> c [[texture(3)]],
        texture1d<float> l [[texture(4)]], sampler s [[sampler(0)]],
        device atomic_int& a [[buffer(0)]], device int& n [[buffer(1)]]) { float2 uv = 0; $ }";
    assert_only_corrections_pass(
        shader,
        &[
            ("t.sample(uv, s);", "t.sample(s, uv);"),
            ("t.read(int2(0));", "t.read(uint2(0));"),
            ("t.sample(s, uv, int2(0), level(1));", "t.sample(s, uv, level(1), int2(0));"),
            ("t.sample_compare(s, uv, 0.5);", "d.sample_compare(s, uv, 0.5);"),
            ("t.gather(s, uv, component::y);", "t.gather(s, uv, int2(0), component::y);"),
            ("d.gather(s, uv, int2(0), component::x);", "d.gather(s, uv, int2(0));"),
            ("c.sample(s, uv.xyx, int3(0));", "c.sample(s, uv.xyx);"),
            ("l.read(0u, n);", "l.read(0u, 0);"),
            ("l.sample(s, 0.5, level(0));", "l.sample(s, 0.5);"),
            ("w.read(uint2(0));", "w.get_width();"),
            ("t.write(float4(0), uint2(0));", "w.write(uint4(0), uint2(0));"),
            ("w.write(float4(0), uint2(0));", "w.write(uint4(0), uint2(0), 0);"),
            ("depth2d<int> x;", "depth2d<float> x;"),
            ("n = a;", "n = atomic_load_explicit(&a, memory_order_relaxed);"),
            ("atomic_store_explicit(&n, 1, memory_order_relaxed);", "n = 1;"),
            ("atomic_store_explicit(&a, 1, memory_order_seq_cst);", ""),
            ("metal::dfdx(uv);", "metal::simd_sum(uv);"),
            ("simd_sum(true);", "simd_any(true);"),
        ],
    );
}

#[test]
fn parameters_of_a_kernel() {
    assert_only_corrections_pass(
        "kernel void f($) {}",
        &[
            ("uint i", "uint i [[thread_position_in_grid]]"),
            ("int3 i [[thread_position_in_grid]]", "uint3 i [[thread_position_in_grid]]"),
            ("uint i [[vertex_id]]", "uint i [[thread_index_in_threadgroup]]"),
            ("uint i [[thread_id]]", ""),
            ("thread int& b [[buffer(0)]]", "device int& b [[buffer(0)]]"),
            ("int b [[buffer(0)]]", "constant int* b [[buffer(0)]]"),
            ("device int& b [[buffer(31)]]", "device int& b [[buffer(30)]]"),
            ("sampler s [[texture(0)]]", "sampler s [[sampler(15)]]"),
            (
                "device int& a [[buffer(1)]], device int& b [[buffer(1)]]",
                "device int& a [[buffer(1)]], sampler b [[sampler(1)]]",
            ),
        ],
    );
}

#[test]
fn stage_interfaces() {
    assert_only_corrections_pass(
        "struct Out { $ }; vertex Out f() { return {}; }",
        &[
            ("float4 p;", "float4 p [[position]];"),
            ("float3 p [[position]];", "float4 p [[position, invariant]];"),
            ("float4 p [[position]]; float4 c [[color(0)]];", "float4 p [[position]]; float4 c;"),
            ("float4 p [[position]]; float2x2 m;", "float4 p [[position]]; int2 m;"),
            ("float4 p [[position]]; float a[2];", "float4 p [[position]]; half a;"),
            ("float4 p [[position]]; float4 a [[invariant]];", "float4 p [[position]];"),
            (
                "float4 p [[position]]; float c[2] [[clip_distance]];",
                "float4 p [[position]]; float c [[clip_distance]] [2];",
            ),
        ],
    );
    assert_only_corrections_pass(
        "struct In { $ }; fragment void f(In in [[stage_in]]) {}",
        &[
            ("int a [[user(a)]];", "int a [[user(a), flat]];"),
            ("bool a [[user(a), flat]];", "half a [[user(a), centroid_perspective]];"),
            ("float a [[attribute(0)]];", "float a;"),
            ("float a [[user(a)]]; float b [[user(a)]];", "float a [[user(a)]];"),
        ],
    );
    assert_only_corrections_pass(
        "struct Out { $ }; fragment Out f() { return {}; }",
        &[
            ("float d [[depth]];", "float d [[depth(any)]];"),
            ("float4 c [[color(8)]];", "float4 c [[color(7)]];"),
            (
                "float4 a [[color(0)]]; float4 b [[color(0)]];",
                "float4 a [[color(0), index(0)]]; float4 b [[color(0), index(1)]];",
            ),
        ],
    );
}

#[test]
fn program_scope() {
    assert_only_corrections_pass(
        "$ kernel void f() {}",
        &[
            ("float x = 1.0;", "constant float x = 1.0;"),
            ("thread float x;", "constexpr constant float4 x = float4(1.0);"),
            ("int g() { return 1; } constant int x = g();", "constant int x[2] = {1, 2};"),
            ("void main() {}", "void main0() {}"),
            ("void g() { g(); }", "void g() {}"),
            ("int g() {}", "int g() { return {}; }"),
            ("void g() { threadgroup int x; }", "void g(threadgroup int& x) {}"),
            ("void g(int x [[buffer(0)]]) {}", "void g(int local) {}"),
            ("struct S { float* p; };", "struct S { device float* p; };"),
            ("kernel int g() { return 1; }", "kernel void g() {}"),
        ],
    );
}

#[test]
fn features_of_later_versions() {
    let rig = Rig::new().unwrap();
    let cases: [(&str, Version, Version); 3] = [
        ("kernel void f() { metal::simd_sum(1); }", (2, 2), (2, 3)),
        ("fragment void f(uint i [[primitive_id]]) {}", (2, 2), (2, 3)),
        ("kernel void f(coherent(device) device int& x [[buffer(0)]]) {}", (3, 1), (3, 2)),
    ];
    for (shader, too_old, first) in cases {
        let source = HEADER.to_owned() + shader;
        assert!(rig.check(&source, too_old, "f").is_err(), "{shader}");
        rig.check(&source, first, "f").unwrap();
    }
}
