//! When a flat varying on ES needs a promise from the host.

use tint_glsl::{Options, ProvokingVertex, Version};

use crate::generate;

fn shader(sampling: &str, body: &str) -> String {
    format!(
        "struct V {{ @builtin(position) p: vec4f, @location(0) @interpolate({sampling}) id: u32 }}
        @group(0) @binding(0) var<uniform> table: array<vec4u, 4>;
        var<private> shared_id: u32;
        fn place(v: u32) -> vec4f {{ return vec4f(f32(v)); }}
        fn twice(x: u32) -> u32 {{ var sum = x; sum += x; return sum + table[0].x; }}
        fn recall() -> u32 {{ return shared_id; }}
        fn assign(p: ptr<function, u32>, to: u32) {{ *p = to; }}
        @vertex fn vs(
            @builtin(vertex_index) v: u32, @builtin(instance_index) i: u32, @location(0) a: u32,
        ) -> V {{ var out = V(place(v), 0); {body} return out; }}"
    )
}

#[test]
fn a_value_that_all_vertices_share_needs_none() {
    for body in [
        "",
        "out.id = table[i].x + 1;",
        "assign(&local, i); out.id = local;",
        "shared_id = i; out.id = shared_id;",
        "out.id = twice(i);",
        "shared_id = i; out.id = recall();",
        "if i == 0 { out.id = 1; out.p.x = 0; } else { out.id = 2; }",
        "if v == 0 { out.p.x = 0; } out.id = i;",
        "if v == 0 { return V(vec4f(), i); } out.id = i;",
        "for (var n = 0u; n < i; n++) { out.id += table[n].y; }",
    ] {
        let wgsl = shader("flat", &format!("var local = 0u; {body}"));
        generate(&wgsl, "vs", &Options::default()).unwrap_or_else(|error| panic!("{error}"));
    }
}

#[test]
fn a_value_that_may_differ_is_refused_unless_either_vertex_will_do() {
    for body in [
        "out.id = v;",
        "out.id = a;",
        "out.id = twice(v);",
        "shared_id = v; out.id = recall();",
        "out.id = table[v].x;",
        "if v == 0 { out.id = 1; }",
        "if v == 0 { return V(vec4f(), 1); }",
        "switch v { case 1: { out.id = i; } default: {} }",
        "for (var n = 0u; n < v; n++) { out.id++; }",
        "for (var n = 0u; n < 9; n++) { if n == v { return V(vec4f(), n); } } return V(vec4f(), i);",
        "loop { out.id++; continuing { break if out.id > v; } }",
        "var ids = array(1u, 2u); ids[v % 2] = 3; out.id = ids[i % 2];",
    ] {
        let error = generate(&shader("flat", body), "vs", &Options::default()).expect_err(body);
        assert!(error.contains("flat, either") && error.contains("--provoking-vertex"), "{error}");

        generate(&shader("flat, either", body), "vs", &Options::default()).unwrap();
        for options in [
            Options { provoking_vertex: Some(ProvokingVertex::Any), ..Options::default() },
            Options { version: Version::Gl330, ..Options::default() },
        ] {
            generate(&shader("flat", body), "vs", &options).unwrap();
        }
    }
}
