//! The shared lowering, under each choice that a writer has.

use std::collections::BTreeMap;

use tint_interpreter::Pointers;
use tint_ir::{
    AddressSpace, Builtin, Function, InstId, Module, Op, Scalar, TextureKind, TypeFlags,
};
use tint_passes::buffers::{IndexedWords, Splits, TypedCopies, WordBuffers, is_in_buffer};
use tint_passes::polyfill::{self, Formulas, Site, floats, integers, matrices};
use tint_passes::{
    ArgumentRules, Parts, Rewrite, Safety, SafetyRules, add_safety, check_arguments, instantiate,
    instantiate_module, legalize_arguments, relay_continues, sweep, widen_f16,
    zero_workgroup_memory,
};

use crate::differential::check;
use crate::{function_text, read, verifying};

fn pipeline(wgsl: &str) -> Module {
    let source = read(wgsl);
    *instantiate(&source, &source.entry_points[0], []).unwrap()
}

/// How many instructions of `module` pass `test`.
fn count(module: &Module, test: impl Fn(&Function, InstId) -> bool) -> usize {
    let count_in = |function: &Function| function.walk().filter(|&it| test(function, it)).count();
    module.functions.values().map(count_in).sum()
}

/// Binding 0 after `module`, which must be well formed, has run on `words` there.
fn run(module: &Module, words: &[u32]) -> Vec<u32> {
    tint_ir::verify(module).unwrap();
    let mut buffers = BTreeMap::from([(0, words.to_vec())]);
    tint_interpreter::run(module, Pointers::ByReference, &mut buffers);
    buffers.remove(&0).unwrap()
}

#[test]
fn arguments_keep_their_meaning_under_any_rules() {
    let spaces = ArgumentRules::INOUT.spaces;
    let whole = ArgumentRules { spaces, parts: Parts::Rebuilt, aliasing: true, handles: false };
    let any = ArgumentRules { spaces: AddressSpace::ALL, parts: Parts::Passed, ..whole };
    let choices = [whole, any, ArgumentRules { aliasing: false, ..whole }];
    check(Pointers::ByReference, |module, seed| {
        let rules = choices[seed as usize % choices.len()];
        verifying().lower("arguments", module, |it| legalize_arguments(it, rules))?;
        assert_eq!(check_arguments(module, rules), Ok(()));
        Ok(())
    });
}

#[test]
fn only_what_the_rules_forbid_is_specialized() {
    const SOURCE: &str = "@group(0) @binding(0) var t: texture_2d<f32>;
        var<workgroup> cells: array<u32, 4>;
        fn set_to(cell: ptr<workgroup, u32>, t: texture_2d<f32>) { *cell = textureNumLevels(t); }
        @compute @workgroup_size(1) fn main() { set_to(&cells[1], t); }";
    let signature = |rules| {
        let mut module = pipeline(SOURCE);
        legalize_arguments(&mut module, rules).unwrap();
        function_text(&module, "set_to").unwrap().lines().next().unwrap().to_owned()
    };
    let spaces = AddressSpace::ALL;
    let all = ArgumentRules { spaces, parts: Parts::Passed, aliasing: true, handles: true };
    let passed = |rules| ["ptr<workgroup", "texture_2d"].map(|it| signature(rules).contains(it));
    assert_eq!(passed(all), [true, true]);
    assert_eq!(passed(ArgumentRules { parts: Parts::Rebuilt, ..all }), [false, true]);
    assert_eq!(passed(ArgumentRules { handles: false, ..all }), [true, false]);
}

#[test]
fn continues_can_leave_every_switch() {
    check(Pointers::ByReference, |module, _| {
        verifying().apply("continues", module, |it| relay_continues(it, 0))?;
        let is_in_switch = |function: &Function, inst| {
            let mut around = function.ancestors(inst).map(|owner| function.op(owner));
            let nearest = around.find(|op| matches!(op, Op::Loop(_) | Op::Switch(_)));
            function.op(inst) == Op::Continue && matches!(nearest, Some(Op::Switch(_)))
        };
        assert_eq!(count(module, is_in_switch), 0);
        Ok(())
    });
}

#[test]
fn aggregates_can_be_copied_in_parts() {
    check(Pointers::ByReference, |module, _| {
        legalize_arguments(module, ArgumentRules::INOUT)?;
        let mut copies = TypedCopies::new(Splits::Aggregates);
        verifying().lower("copies", module, |it| {
            sweep(it, TypedCopies::may_split, |b, inst| copies.split(b, inst))
        })?;
        let copies_aggregate = |function: &Function, inst| {
            let pointer = || module.type_of(function, function.operands(inst)[0]);
            matches!(function.op(inst), Op::Load | Op::Store)
                && is_in_buffer(pointer())
                && !pointer().pointee().is_numeric()
        };
        assert_eq!(count(module, copies_aggregate), 0);
        Ok(())
    });
}

#[test]
fn halves_are_widened_and_read_from_words() {
    let mut module = pipeline(
        "enable f16;
        struct Data { pair: vec2h, third: f16, sum: vec2h, wide: f32 }
        @group(0) @binding(0) var<storage, read_write> data: Data;
        @compute @workgroup_size(1) fn main() {
            var copy = data;
            copy.pair.x *= 3;
            data.sum = copy.pair + copy.third;
            data.wide = f32(copy.third / 3);
        }",
    );
    let mut words = WordBuffers::default();
    let data = module.globals.keys().next().unwrap();
    words.add(&mut module, data);
    words.lower(&mut module, &mut IndexedWords, Safety::ALL).unwrap();
    widen_f16(&mut module);

    let has_f16 =
        |it: &Function, inst| module.types.flags(it.ty(inst).pointee()).contains(TypeFlags::F16);
    assert_eq!(count(&module, has_f16), 0);
    // From (1, 2) and 4 come (7, 6), and four thirds to 11 bits.
    let results = run(&module, &[0x4000_3c00, 0x4400, 0, 0]);
    assert_eq!(results[2..], [0x4600_4700, (1365.0_f32 / 1024.0).to_bits()]);
}

/// Runs `body` on `io`, an array of `scalar`s, after the polyfills of `table` in both of their forms.
fn polyfilled(
    scalar: Scalar,
    body: &str,
    words: &[u32],
    table: impl Fn(&mut Site<'_, '_>, Op) -> Rewrite,
) -> Vec<u32> {
    let [called, inline] = [Formulas::InFunctions, Formulas::Inline].map(|formulas| {
        let mut module = pipeline(&format!(
            "@group(0) @binding(0) var<storage, read_write> io: array<{scalar}, {}>;
            @compute @workgroup_size(1) fn main() {{ {body} }}",
            words.len()
        ));
        polyfill::apply(&mut module, formulas, |site, op| Ok(table(site, op))).unwrap();
        assert!(formulas == Formulas::InFunctions || module.functions.len() == 1);
        run(&module, words)
    });
    assert_eq!(called, inline);
    inline
}

#[test]
fn signed_arithmetic_can_be_done_unsigned() {
    let body = "let big = io[0]; let low = io[1];
        io = array(big + 1, -low, big * 3, (low + 3) << u32(io[4]), sign(low));";
    let words = [i32::MAX, i32::MIN, 0, 0, 62].map(i32::cast_unsigned);
    let results = polyfilled(Scalar::I32, body, &words, |site, op| match op {
        Op::Builtin(Builtin::Sign) => integers::sign(site),
        Op::Unary(_) | Op::Binary(_) => {
            let outcome = integers::wrap_overflow(site);
            assert!(outcome != Rewrite::Keep || site.ty.is_made_of(Scalar::U32));
            outcome
        }
        _ => Rewrite::Keep,
    });
    assert_eq!(results, [i32::MIN, i32::MIN, i32::MAX - 2, -1 << 30, -1].map(i32::cast_unsigned));
}

/// WGSL has no `inverse`, so `transpose` marks its place.
#[test]
fn a_matrix_times_its_inverse_is_the_identity() {
    // Each leading square of this has a determinant of 1 or 2, so every step is exact.
    let columns = [[1, 2, 0, 3], [1, 4, 1, 0], [2, 6, 2, 1], [0, 2, 2, -4]];
    for size in 2..=4 {
        let numbers = columns[..size].iter().flat_map(|column| &column[..size]);
        let words: Vec<_> = numbers.map(|&number| (number as f32).to_bits()).collect();
        let elements: Vec<_> = (0..words.len()).map(|index| format!("io[{index}]")).collect();
        let body = format!(
            "let m = mat{size}x{size}({});
            let product = m * transpose(m);
            for (var i = 0; i < {size} * {size}; i++) {{ io[i] = product[i / {size}][i % {size}]; }}",
            elements.join(", ")
        );
        let results = polyfilled(Scalar::F32, &body, &words, |site, op| match op {
            Op::Builtin(Builtin::Transpose) => matrices::inverse(site),
            _ => Rewrite::Keep,
        });
        let identity = (0..size * size).map(|index| f32::from(index % (size + 1) == 0));
        assert!(results.iter().map(|&bits| f32::from_bits(bits)).eq(identity), "{results:x?}");
    }
}

/// `%` marks the place of `mod`.
#[test]
fn fractions_are_floored_or_truncated() {
    let body = "let parts = modf(io[0]); io = array(io[0] % io[1], parts.fract, parts.whole);";
    let words = [-7.25, 2.0, 0.0].map(f32::to_bits);
    let results = polyfilled(Scalar::F32, body, &words, |site, op| match op {
        Op::Binary(tint_ir::BinaryOp::Remainder) => floats::floored_mod(site),
        Op::Builtin(Builtin::Modf) => floats::modf(site),
        _ => Rewrite::Keep,
    });
    assert_eq!(results, [0.75, -0.25, -7.0].map(f32::to_bits));
}

#[test]
fn texel_checks_follow_the_switches_and_the_target() {
    const SOURCE: &str = "@group(0) @binding(0) var sampled: texture_2d<f32>;
        @group(0) @binding(1) var image: texture_storage_2d_array<r32float, read_write>;
        @compute @workgroup_size(1) fn main(@builtin(global_invocation_id) at: vec3u) {
            let sum = textureLoad(sampled, at.xy, 0) + textureLoad(image, at.xy, at.z);
            textureStore(image, at.xy, at.z, sum);
        }";
    let clamps_and_branches = |safety, rules| {
        let mut module = pipeline(SOURCE);
        add_safety(&mut module, safety, rules);
        tint_ir::verify(&module).unwrap();
        let is_guarded_store = |function: &Function, inst| {
            matches!(function.op(inst), Op::Texture(op) if op.kind == TextureKind::Store)
                && function.ancestors(inst).any(|owner| matches!(function.op(owner), Op::If(_)))
        };
        let clamps = count(&module, |it, inst| it.op(inst) == Op::Builtin(Builtin::Clamp));
        [clamps, count(&module, is_guarded_store)]
    };
    let none = SafetyRules::default();
    assert_eq!(clamps_and_branches(Safety::ALL, none), [3, 1]);
    assert_eq!(
        clamps_and_branches(Safety::ALL, SafetyRules { checks_image_loads: true, ..none }),
        [1, 1]
    );
    assert_eq!(
        clamps_and_branches(Safety::ALL, SafetyRules { checks_image_writes: true, ..none }),
        [3, 0]
    );
    let mut robust_device = Safety::ALL;
    robust_device.texture_bounds_checks = false;
    assert_eq!(clamps_and_branches(robust_device, none), [0, 0]);
}

/// Whether `tile`, an array with an element for each of 4 by 4 invocations, is zeroed ahead of `body`.
fn is_zeroed(tile: &str, body: &str) -> bool {
    let mut module = pipeline(&format!(
        "var<workgroup> tile: {tile};
        @group(0) @binding(0) var<uniform> count: u32;
        fn peek() {{ _ = tile; }}
        fn other() -> u32 {{ return 1; }}
        @compute @workgroup_size(4, 4)
        fn main(@builtin(local_invocation_index) own: u32, @builtin(local_invocation_id) at: vec3u) {{
            {body}
        }}"
    ));
    let barriers =
        |it: &Module| count(it, |f, at| f.op(at) == Op::Builtin(Builtin::WorkgroupBarrier));
    let before = barriers(&module);
    zero_workgroup_memory(&mut module, Safety::ALL).unwrap();
    barriers(&module) > before
}

#[test]
fn an_array_that_is_filled_first_is_not_zeroed() {
    for (tile, body) in [
        ("array<u32, 16>", "tile[own] = other(); workgroupBarrier(); _ = tile[0];"),
        ("array<u32, 16>", "let i = own; tile[i] = 1; workgroupBarrier(); peek();"),
        ("array<u32, 4>", "tile[at.y] = 1; workgroupBarrier(); _ = tile[0];"),
        ("array<array<u32, 4>, 4>", "tile[at.y][at.x] = 1; workgroupBarrier(); _ = tile;"),
        (
            "array<u32, 16>",
            "for (var i = 0u; i < count; i++) { tile[own] = i; workgroupBarrier(); _ = tile; }",
        ),
    ] {
        assert!(!is_zeroed(tile, body), "{body}");
    }
}

#[test]
fn an_array_that_may_be_read_first_is_zeroed() {
    for body in [
        "tile[own] = 1; _ = tile[0]; workgroupBarrier();",
        "tile[own] += 1; workgroupBarrier();",
        "tile[own] = tile[0]; workgroupBarrier();",
        "tile[own] = 1; storageBarrier(); _ = tile[0];",
        "tile[at.x] = 1; workgroupBarrier(); _ = tile;",
        "tile[own / 2] = 1; workgroupBarrier(); _ = tile;",
        "if own > 0 { tile[own] = 1; } workgroupBarrier(); _ = tile;",
        "if count > 0 { tile[own] = 1; workgroupBarrier(); } _ = tile;",
        "if count > 0 { tile[own] = 1; workgroupBarrier(); } peek();",
        "tile[own] = 1; if count > 0 { workgroupBarrier(); } _ = tile;",
        "peek(); tile[own] = 1; workgroupBarrier();",
        "tile[own] = 1; peek(); workgroupBarrier();",
        "if count > 0 { return; } tile[own] = 1; workgroupBarrier(); _ = tile;",
        "loop { if count > 0 { continue; } tile[own] = 1; workgroupBarrier();
            continuing { _ = tile[0]; break if count > 1; } }",
    ] {
        assert!(is_zeroed("array<u32, 16>", body), "{body}");
    }
    for (tile, store) in [
        ("array<u32, 17>", "tile[own] = 1"),
        ("array<vec2u, 16>", "tile[own].x = 1"),
        ("array<array<u32, 4>, 4>", "tile[at.x][at.x] = 1"),
        ("array<array<u32, 4>, 16>", "tile[own][at.x] = 1"),
    ] {
        assert!(is_zeroed(tile, &format!("{store}; workgroupBarrier(); _ = tile;")), "{store}");
    }
}

#[test]
fn each_entry_point_zeroes_what_it_uses_whatever_the_overrides() {
    let source = read(
        "override length: i32 = 5;
        override width: u32 = 2;
        var<workgroup> sized: array<array<u32, 3>, length>;
        var<workgroup> single: f32;
        @compute @workgroup_size(width, 4) fn first() { _ = sized[0][0]; }
        @compute @workgroup_size(1) fn second() { _ = single; }",
    );
    let mut module = instantiate_module(&source, []).unwrap();
    zero_workgroup_memory(&mut module, Safety::ALL).unwrap();
    tint_ir::verify(&module).unwrap();
    let [first, second] = ["first", "second"].map(|name| function_text(&module, name).unwrap());
    let mentions = |text: &str| ["length", "width", "store", "single"].map(|it| text.contains(it));
    assert_eq!(mentions(&first), [true, true, true, false], "{first}");
    assert_eq!(mentions(&second), [false, false, true, true], "{second}");
}
