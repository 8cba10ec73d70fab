//! Where the safety code goes, and where the range analysis spares it.

use tint_passes::{Safety, add_safety, demote_to_helper, instantiate};

use crate::{read, run};

/// What the guard that counts trips declares.
const COUNT: &str = "%laps";

/// The IR of `body` with safety code: as it is read, and with its variables promoted to values.
fn made_safe(body: &str) -> [String; 2] {
    let source = read(&format!(
        "@group(0) @binding(0) var<storage, read_write> a: array<u32, 8>;
         @group(0) @binding(1) var<storage, read_write> open: array<u32>;
         var<private> g: u32;
         var<private> h: u32;
         fn touch() {{ g = 0; }}
         fn poke(p: ptr<private, u32>) {{ for (g = 0; g < 8; g++) {{ *p = 0; }} }}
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

/// A search between `lo` and `hi` that moves the one or the other.
fn search(start: &str, test: &str, middle: &str, [lo, hi]: [&str; 2]) -> String {
    format!(
        "{start}; while {test} {{ let m = {middle}; if a[2] > 9 {{ lo = {lo}; }} else {{ hi = {hi}; }} }}"
    )
}

const UP_TO_N: &str = "var lo = 0u; var hi = n";
const UP_TO_LENGTH: &str = "var lo = 0u; var hi = arrayLength(&open)";
const SIGNED: &str = "var lo = 0; var hi = i32(arrayLength(&open)) - 1";

#[test]
fn loops_that_must_end_have_no_guard() {
    let bodies = [
        "for (var i = 0u; i < n; i++) {}",
        "for (var i = 0u; n > i; i++) {}",
        "for (var i = s; i > 0; i--) {}",
        "for (var i = s; i >= 0; i -= 3) {}",
        "for (var i = 0u; i <= 100; i += 7) { if n == i { continue; } }",
        "for (var i = lane; i < arrayLength(&open); i += 64) {}",
        "for (var i = 0u; i < 99; i += (a[2] & 3) + 1) {}",
        "for (var i = 0u; i < n && s > 0; i++) {}",
        "for (var i = 0u; s > 0 && i < n; i++) {}",
        "for (var i = s; u32(i) < n; i++) {}",
        "for (var i = 0u; i + 1 < n; i++) {}",
        "for (var i = lane; i != n; i++) {}",
        "for (var i = n; i > 0; i >>= 1) {}",
        "for (var i = n; i != 0; i /= 10) {}",
        "for (var i = n; i != 0; i &= i - 1) {}",
        "for (var i = n; i > 0; i = (i - 1) / 2) {}",
        "for (var i = 1u; i <= 256; i *= 2) {}",
        "for (var x = -1.0; x <= 1.0; x += 0.25) {}",
        "var x = n; var y = a[2]; while y != 0 { let r = x % y; x = y; y = r; }",
        "var i = 0u; while i < n { a[0] = i; i++; }",
        "var i = 0u; while i < n { if a[2] == 1 { i++; continue; } a[3] = 1; i++; }",
        "var i = 0; loop { a[2]--; i++; if a[2] == 0 || i >= s { break; } }",
        "var i = 0u; loop { if a[2] == 0 { return; } let done = i >= n; if done { break; } i++; }",
        "var i = 0u; var done = false; loop { done = i >= n; if done { break; } i++; }",
        "var i = 0u; loop { continuing { i++; break if i >= n; } }",
        "var i = 0; var j = s; while i < j { if a[2] > 9 { i++; } else { j--; } }",
        "var i = 0; var j = 0; while i < s && j < 9 { if a[2] > 9 { i++; } else { j++; } }",
        "for (g = 0; g < n; g++) {}",
        "loop { if n == 0 { return; } break; }",
        &search(UP_TO_LENGTH, "lo < hi", "(lo + hi) / 2", ["m + 1", "m"]),
        &search(UP_TO_N, "lo < hi", "lo + ((hi - lo) >> 1)", ["m + 1", "m"]),
        &search(UP_TO_LENGTH, "lo < hi", "(lo + hi + 1) / 2", ["m", "m - 1"]),
        &search(UP_TO_LENGTH, "hi - lo > 1", "(lo + hi) / 2", ["m", "m"]),
        &search(UP_TO_LENGTH, "lo + 1 < hi", "(lo + hi) / 2", ["m", "m"]),
        &search(SIGNED, "lo <= hi", "lo + (hi - lo) / 2", ["m + 1", "m - 1"]),
    ];
    for marker in [COUNT, "= min ", "= max "] {
        check(marker, false, &bodies);
    }
}

#[test]
fn loops_that_only_a_wrap_makes_endless_get_a_limit_on_their_bound() {
    for (body, limit) in [
        ("for (var i = 0u; i <= n; i++) {}", ", 4294967294u"),
        ("for (var i = -s; i <= s; i++) { if a[2] == 1 { continue; } }", ", 2147483646i"),
        ("for (var i = lane; i < n; i += 64) {}", ", 4294967232u"),
        ("for (var i = 0u; i + 4 <= n * 2; i += 4) {}", ", 4294967291u"),
        ("for (var i = 9; i >= s; i--) {}", ", -2147483647i"),
        ("for (var i = 1u; i < n; i <<= 1) {}", ", 2147483648u"),
        ("var i = 0u; loop { continuing { i += 2; break if i >= n; } }", ", 4294967294u"),
    ] {
        check(COUNT, false, &[body]);
        check(limit, true, &[body]);
    }
}

#[test]
fn loops_that_may_not_end_count_their_trips() {
    let bodies = [
        "for (var i = 0u; i <= n; i++) { if a[2] == 0 { break; } }",
        "for (var i = 0u; i <= n; i++) { for (var j = 0; j < s; j++) { return; } }",
        "for (var i = 0u; i <= a[2]; i++) {}",
        "for (var i = 0u; i < n; i += 3) {}",
        "for (var i = 0u; i < 8; i += n & 3) {}",
        "for (var i = 0u; i < n; i--) {}",
        "for (var i = 0u; i != n; i += 2) {}",
        "for (var i = 0u; i != a[2]; i++) {}",
        "var end = n; for (var i = 0u; i != end; i++) { end++; }",
        "for (var i = 0u; i < 8; i *= 2) {}",
        "for (var i = 3u; i < n; i <<= 1) {}",
        "for (var i = s; i > -5; i /= 2) {}",
        "for (var i = s; i != 0; i >>= 1) {}",
        "for (var i = 0u; i < 8; i++) { if n == 1 { i = 0; } }",
        "for (var i = 0u; i < 8; i++) { switch n { default { i--; } } }",
        "for (var i = 0u; i < 8; i++) { for (var j = 0; j < s; j++) { i--; } }",
        "for (var i = 0u; i < 8; i++) { reset(&i); }",
        "for (g = 0; g < 8; g++) { touch(); }",
        // SPIR-V may pass a pointer to the counter itself.
        "poke(&h);",
        "for (var i = 0u; i < 8 || n > 0; i++) {}",
        "for (var i = 0u; ; i++) { if n == 1 { continue; } if i > 8 { break; } }",
        "for (var i = 0u; ; i++) { if n == 1 { if i > 8 { break; } } }",
        "for (var i = 0u; ; i++) { if i > 8 && n == 1 { break; } }",
        "for (var i = 0u; ; i++) { switch n { default { if i > 8 { break; } } } if s > 0 { break; } }",
        "var i = 0u; while i < 8 { if n == 1 { continue; } i++; }",
        "var i = 0u; let first = i; while i < 8 { i = first + 1; }",
        "var i = 0u; let first = i; while first < 8 { i++; }",
        "var i = 0; var j = 0; while i < s && j < 9 { if n > 9 { i++; } else if n > 3 { j++; } }",
        "var i = 0; var j = 0; while i < s && j < 9 { if a[2] > 9 { i++; j--; } else { j++; i--; } }",
        "for (var f = 0.0; f < 1e9; f += 1) {}",
        "for (var f = 0.0; f < 9; f -= 1) {}",
        "for (var f = f32(s); f < 9; f += 1) {}",
        &search(UP_TO_N, "lo < hi", "(lo + hi) / 2", ["m + 1", "m"]),
        &search(UP_TO_LENGTH, "lo < hi", "(lo + hi) / 2", ["m", "m"]),
        &search(UP_TO_LENGTH, "lo < hi", "(lo + hi + 1) / 2", ["m + 1", "m"]),
        &search(UP_TO_LENGTH, "lo <= hi", "(lo + hi) / 2", ["m + 1", "m"]),
        &search(UP_TO_LENGTH, "lo <= hi", "(lo + hi) / 2", ["m + 1", "m - 1"]),
        &search(UP_TO_LENGTH, "lo < hi", "(lo + hi) / 2", ["m + 1", "hi"]),
    ];
    check(COUNT, true, &bodies);
}

#[test]
fn a_step_is_marked_only_if_it_cannot_wrap() {
    check(
        "no_wrap",
        true,
        &["for (var i = 0; i < s; i++) {}", "for (var i = s; i > 0; i -= 2) {}"],
    );
    let bodies = [
        "for (var i = 0; i <= s; i++) {}",
        "var i = s; loop { i++; if i >= 8 { break; } }",
        "var i = s; loop { let next = i + 1; if i >= 8 { break; } i = next; }",
    ];
    check("no_wrap", false, &bodies);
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
        "for (var i = 0; i < 8 && a[i] > 0; i++) {}",
        "for (var i = 4u; i > 0; i >>= 1) { if lane < i { a[lane + i] = 1; } }",
        "var i = 0; loop { a[i] = 1; continuing { i++; break if i >= 8; } }",
        "var i = 0; while i < 7 { i++; a[i] = 1; }",
        "var i = 2; if n > 0 { i = 7; } a[i] = 1;",
        "if n < 8 { a[n] = 1; }",
        "if s < 0 || s >= 8 { return; } a[s] = 1;",
        "if lane > 0 { a[lane - 1] = 1; }",
        "if id.x >= arrayLength(&open) { return; } open[id.x] = 1;",
        "for (var i = 0; i < i32(arrayLength(&open)); i++) { open[i] = 1; }",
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
        "var i = s; loop { a[i] = 1; continuing { i++; break if i >= 8; } }",
        "for (var i = 0; i < 8 || a[i] > 0; i++) {}",
        "if s < 8 { a[s] = 1; }",
        "if n < 8 { a[2] = 1; } a[n] = 1;",
        "if n < 8 {} else { a[n] = 1; }",
        "if n >= 8 && s > 0 { return; } a[n] = 1;",
        "if a[2] < 8 { a[a[2]] = 1; }",
        "var i = n; if i < 8 { i++; a[i] = 1; }",
        "var i = n; if i < 8 { for (var j = 0; j < s; j++) { a[i] = 1; i++; } }",
        "g = 0; if n > 0 { touch(); a[g] = 1; }",
        "if n <= arrayLength(&open) { open[n] = 1; }",
        "if s < i32(arrayLength(&open)) { open[s] = 1; }",
        "if id.x < arrayLength(&open) { open[id.y + 1] = 1; }",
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
