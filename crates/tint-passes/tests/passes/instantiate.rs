//! Pipeline creation.

use insta::assert_snapshot;

use crate::read;

/// The IR of the last entry point of `wgsl` under `values`, or the error.
fn check(wgsl: &str, values: &[(&str, f64)]) -> String {
    let module = read(wgsl);
    let entry = module.entry_points.last().unwrap();
    match tint_passes::instantiate(&module, entry, values.iter().copied()) {
        Ok(instance) => {
            tint_ir::verify(&instance).unwrap();
            tint_ir::dump(&instance)
        }
        Err(error) => error.message,
    }
}

/// The error for a compute shader with these declarations and this body.
fn error(declarations: &str, body: &str, values: &[(&str, f64)]) -> Option<String> {
    let wgsl = format!("{declarations} @compute @workgroup_size(1) fn main() {{ {body} }}");
    Some(check(&wgsl, values)).filter(|text| !text.contains("fn main"))
}

#[test]
fn only_what_the_entry_point_uses_is_copied() {
    assert_snapshot!(check(
        "override unused: f32;
        @id(7) override width = 2u;
        override count = width * 3;
        var<private> other: f32;
        var<private> start = count + 1;
        var<workgroup> tile: array<u32, count>;
        fn fill(p: ptr<workgroup, array<u32, count>>) { p[count - 1] = start; }
        fn elsewhere() { other = unused; }
        @fragment fn first() { elsewhere(); }
        @compute @workgroup_size(width, 2) fn main() { fill(&tile); }",
        &[("7", 4.9)],
    ), @r"
    var @start: ptr<private, u32> = 13u
    var @tile: ptr<workgroup, array<u32, 12>>
    entry compute main workgroup_size 4u, 2u, 1u

    fn fill(%p: ptr<workgroup, array<u32, 12>>) {
      %1: ptr<workgroup, u32> = access %p, 11u
      %2: u32 = load @start
      store %1, %2
      return
    }

    fn main() {
      call fill @tile
      return
    }
    ");
}

#[test]
fn values_are_converted_as_webgpu_says() {
    let declarations = "enable f16; override b = false; override i = 0i; override u = 0u;
        override f = 0f; @id(3) override h = 0h;";
    let refusal = |key, value| error(declarations, "", &[(key, value)]);
    for (key, value) in
        [("b", 0.5), ("i", -2147483648.9), ("u", -0.9), ("f", 3.4e38), ("3", 65504.0)]
    {
        assert_eq!(refusal(key, value), None, "{key}");
    }
    for (key, value) in
        [("b", f64::NAN), ("i", 2147483648.0), ("u", -1.0), ("f", 3.5e38), ("h", 65505.0)]
    {
        assert!(refusal(key, value).unwrap().contains("cannot be"), "{key}");
    }
    assert_eq!(refusal("4", 0.0).unwrap(), "the shader has no override `4`");
    let twice = error(declarations, "", &[("h", 1.0), ("3", 1.0)]);
    assert_eq!(twice.unwrap(), "the override `3` is given twice");
}

#[test]
fn an_override_is_needed_wherever_it_is_named() {
    let missing = Some("the override `a` needs a value".to_owned());
    let declarations = "override a: i32; override b = a;";
    assert_eq!(error(declarations, "", &[]), None);
    assert_eq!(error(declarations, "return; _ = a;", &[]), missing);
    assert_eq!(error(declarations, "_ = b;", &[("b", 1.0)]), missing);
}

#[test]
fn what_is_not_evaluated_cannot_fail() {
    let declarations = "override zero = 0; override bad = 1 / zero;";
    assert_eq!(error(declarations, "_ = bad;", &[("bad", 1.0)]), None);
    assert_eq!(error(declarations, "_ = zero != 0 && 1 / zero > 0;", &[]), None);
    assert_eq!(error(declarations, "let z = zero; _ = 1 / z;", &[]), None);
    assert_eq!(error(declarations, "_ = bad;", &[]).unwrap(), "integer division by zero");
}

#[test]
fn pipeline_creation_errors() {
    let sized = |attributes, n| {
        let wgsl = format!(
            "enable subgroup_size_control; override n: i32; @compute {attributes} fn main() {{}}"
        );
        check(&wgsl, &[("n", n)])
    };
    let declarations =
        "override n: u32; var<workgroup> a: array<i32, n>; var<workgroup> b: buffer<n>;";
    let using = |body, n| error(declarations, body, &[("n", n)]).unwrap();
    let messages = [
        using("_ = a[0];", 0.0),
        using("_ = a[0];", 2e9),
        using("_ = a[4];", 4.0),
        using("_ = a[0] << n;", 32.0),
        using("_ = bufferLength(&b);", 6.0),
        using("_ = bufferView<vec4f>(&b, 16);", 24.0),
        sized("@workgroup_size(1, n)", -1.0),
        sized("@workgroup_size(48) @subgroup_size(n)", 12.0),
        sized("@workgroup_size(48) @subgroup_size(n)", 32.0),
    ];
    assert_snapshot!(messages.join("\n"), @r"
    the array's element count must be at least 1, not 0
    `array<i32, 2000000000>` takes 4 GiB or more
    index 4 is out of bounds for `array<i32, 4>`
    the shift count must be from 0 to 31, not 32
    the buffer's size, 6, is no multiple of 4
    the view ends at byte 32, but the buffer has 24
    the workgroup size must be at least 1, not -1
    the subgroup size must be a power of two, not 12
    the workgroup's width, 48, is no multiple of the subgroup size, 32
    ");
}

#[test]
fn long_chains_do_not_recurse() {
    let link = |i| format!("override o{} = o{i} + 1; fn f{}() {{ f{i}(); }}", i + 1, i + 1);
    let declarations =
        format!("override o0 = 0; fn f0() {{}} {}", (0..10_000).map(link).collect::<String>());
    let message = error(&declarations, "f10000(); _ = vec2(0)[o10000];", &[]).unwrap();
    assert_eq!(message, "index 10000 is out of bounds for `vec2<i32>`");
}

#[test]
fn a_whole_module_keeps_the_overrides_that_are_not_given() {
    let module = read(
        "override given: u32;
        @id(3) override open = given + 1;
        override unused: f32;
        var<workgroup> fixed: array<u32, given * 2>;
        var<workgroup> loose: array<u32, open * given>;
        @compute @workgroup_size(open) fn first() { loose[0] = u32(given > 9 && open > 1); }
        @compute @workgroup_size(given) fn second() { fixed[0] = open; }",
    );
    let copy = tint_passes::instantiate_module(&module, [("given", 4.0)]).unwrap();
    tint_ir::verify(&copy).unwrap();
    assert_snapshot!(tint_ir::dump(&copy), @r"
    override @open: u32 id(3) = 5u
    override @unused: f32
    override @2: u32 = multiply @open, 4u
    override @3: bool = greater @open, 1u
    var @fixed: ptr<workgroup, array<u32, 8>>
    var @loose: ptr<workgroup, array<u32, override>>
    entry compute first workgroup_size @open, 1u, 1u
    entry compute second workgroup_size 4u, 1u, 1u

    fn first() {
      %1: ptr<workgroup, u32> = access @loose, 0i
      store %1, 0u
      return
    }

    fn second() {
      %1: ptr<workgroup, u32> = access @fixed, 0i
      store %1, @open
      return
    }
    ");
    let error = tint_passes::instantiate_module(&module, [("given", 0.0)]).unwrap_err();
    assert_eq!(error.message, "the array's element count must be at least 1, not 0");
}
