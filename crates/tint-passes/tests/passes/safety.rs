//! Where the safety code goes, and where the range analysis spares it.

use tint_passes::{Safety, add_safety, demote_to_helper, instantiate};

use crate::{read, run};

/// The IR of `body` with safety code: as it is read, and with its variables promoted to values.
fn made_safe(body: &str) -> [String; 2] {
    let source = read(&format!(
        "@group(0) @binding(0) var<storage, read_write> a: array<u32, 8>;
         @group(0) @binding(1) var<storage, read_write> open: array<u32>;
         var<private> g: u32;
         fn touch() {{ g = 0; }}
         fn reset(p: ptr<function, u32>) {{ *p = 0; }}
         @compute @workgroup_size(4, 2) fn main(
             @builtin(local_invocation_index) lane: u32, @builtin(local_invocation_id) id: vec3u,
         ) {{ let n = a[0]; let s = i32(a[1]); {body} }}"
    ));
    ["", "promote, clean-control-flow"].map(|passes| {
        let mut module = instantiate(&source, &source.entry_points[0], []).unwrap();
        run(&mut module, passes);
        add_safety(&mut module, Safety::ALL, Default::default());
        tint_ir::verify(&module).unwrap();
        tint_ir::dump(&module)
    })
}

#[track_caller]
fn check(marker: &str, is_expected: bool, bodies: &[&str]) {
    for body in bodies {
        for ir in made_safe(body) {
            assert_eq!(ir.contains(marker), is_expected, "{body}\n{ir}");
        }
    }
}

#[test]
fn loops_that_must_end_have_no_guard() {
    let bodies = [
        "for (var i = 0u; i < n; i++) {}",
        "for (var i = s; i > 0; i--) {}",
        "for (var i = s; i >= 0; i -= 3) {}",
        "for (var i = 0u; i <= 100; i += 7) { if n == i { continue; } }",
        "for (var i = lane; i < arrayLength(&open); i += 64) {}",
        "for (var i = 0u; i < n && s > 0; i++) {}",
        "for (var i = n; i > 0; i >>= 1) {}",
        "for (var i = 1u; i <= 256; i *= 2) {}",
        "var i = 0u; while i < n { a[0] = i; i++; }",
        "var i = 0u; loop { continuing { i++; break if i >= n; } }",
        "for (g = 0; g < n; g++) {}",
        "loop { if n == 0 { return; } break; }",
    ];
    check("tint_give_up", false, &bodies);
}

#[test]
fn loops_that_may_not_end_have_a_guard() {
    let bodies = [
        "for (var i = 0u; i <= n; i++) {}",
        "for (var i = 0u; i < n; i += 2) {}",
        "for (var i = n; i >= 0; i--) {}",
        "for (var i = 0u; i < n; i--) {}",
        "for (var i = 0u; i < 8; i *= 2) {}",
        "for (var i = 1u; i < n; i <<= 1) {}",
        "for (var i = s; i > -5; i /= 2) {}",
        "for (var i = 0u; i < 8; i++) { if n == 1 { i = 0; } }",
        "for (var i = 0u; i < 8; i++) { reset(&i); }",
        "for (g = 0; g < 8; g++) { touch(); }",
        "for (var i = 0u; i < 8 || n > 0; i++) {}",
        "var i = 0u; while i < 8 { if n == 1 { continue; } i++; }",
        "var i = 0u; let first = i; while i < 8 { i = first + 1; }",
        "var i = 0u; let first = i; while first < 8 { i++; }",
        "for (var f = 0.0; f < 1e9; f += 1) {}",
    ];
    check("tint_give_up", true, &bodies);
}

#[test]
fn indices_known_to_fit_are_not_clamped() {
    let bodies = [
        "a[n & 7] = 1;",
        "a[n % 8] = 1;",
        "a[n >> 29] = 1;",
        "a[clamp(s, 0, 7)] = 1;",
        "a[lane] = 1;",
        "a[id.x * 2 + id.y] = 1;",
        "a[u32(n > 3)] = 1;",
        "open[0] = 1;",
        "for (var i = 0; i < 8; i++) { a[i] = 1; }",
        "for (var i = 7; i >= 0; i--) { a[i] = 1; }",
        "for (var i = 0; i < 4; i++) { for (var j = 0; j <= i; j++) { a[i + j] = 1; } }",
    ];
    check("= min ", false, &bodies);
}

#[test]
fn other_indices_are_clamped() {
    let bodies = [
        "a[n] = 1;",
        "a[n & 8] = 1;",
        "a[s % 8] = 1;",
        "a[lane + 1] = 1;",
        "a[lane - 1] = 1;",
        "open[1] = 1;",
        "a[0] = vec4u(1)[n];",
        "for (var i = 0; i <= 8; i++) { a[i] = 1; }",
        "for (var i = s; i < 8; i++) { a[i] = 1; }",
        "for (var i = 0u; i < 8; i++) { i++; a[i] = 1; }",
        "var i = 0; while i < 8 { i++; a[i] = 1; }",
        "var i = 0; loop { a[i] = 1; if i >= 8 { break; } i++; }",
        "var i = 0; loop { if i >= 8 { a[i] = 1; break; } i++; }",
        "var i = 0; while i < 8 { i++; } a[i] = 1;",
    ];
    check("= min ", true, &bodies);
}

#[test]
fn discard_demotes_only_ahead_of_a_derivative() {
    for (body, demotes) in [
        ("if p.x > 0 { discard; } return dpdx(p);", true),
        ("kill(); return slope(p);", true),
        ("var d = p; for (var i = 0; i < 2; i++) { d = slope(d); kill(); } return d;", true),
        ("let d = slope(p); kill(); return d;", false),
        ("kill(); return p;", false),
    ] {
        let source = read(&format!(
            "fn kill() {{ discard; }} fn slope(p: vec4f) -> vec4f {{ return dpdx(p); }}
             @fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {{ {body} }}"
        ));
        let mut module = instantiate(&source, &source.entry_points[0], []).unwrap();
        demote_to_helper(&mut module);
        assert_eq!(tint_ir::dump(&module).contains("tint_discarded"), demotes, "{body}");
    }
}
