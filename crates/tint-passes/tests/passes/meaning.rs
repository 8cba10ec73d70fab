//! The optimiser and the safety code respect what SPIR-V says beyond WGSL. Each test reads WGSL
//! and then adds that.

use tint_ir::{BinaryOp, Builtin, InstFlags, Module, Op, Qualifiers};
use tint_passes::{Inline, Safety, optimize};

use crate::{read, verifying};

const BUFFERS: &str = "@group(0) @binding(0) var<storage, read_write> out: array<u32, 4>;
                       @group(0) @binding(1) var<storage> in: array<u32, 4>;
                       @group(0) @binding(2) var<storage, read_write> real: array<f32, 4>;";

fn shader(functions: &str, body: &str) -> Module {
    read(&format!("{BUFFERS} {functions} @compute @workgroup_size(1) fn main() {{ {body} }}"))
}

fn qualified(mut module: Module, qualifiers: Qualifiers) -> Module {
    module.globals.values_mut().for_each(|global| global.qualifiers = qualifiers);
    module.freeze();
    module
}

/// `module` with `flags` on the function called `name`.
fn flagged(mut module: Module, name: &str, flags: InstFlags) -> Module {
    let name = Some(module.symbols.intern(name));
    let function = module.functions.values_mut().find(|function| function.name == name).unwrap();
    function.add_flags_since(0, flags);
    module
}

fn optimized(mut module: Module) -> Module {
    optimize(&mut module, &mut verifying(), Inline::ByCost).unwrap();
    module
}

/// The flags of each instruction that `is_wanted`.
fn find(module: &Module, is_wanted: impl Fn(Op) -> bool) -> Vec<InstFlags> {
    let all = module.functions.values().flat_map(|it| it.walk().map(move |inst| (it, inst)));
    all.filter(|&(it, inst)| is_wanted(it.op(inst))).map(|(it, inst)| it.flags(inst)).collect()
}

#[test]
fn loads_of_memory_that_others_change_are_not_merged() {
    let loads = |qualifiers| {
        let module = qualified(shader("", "let i = out[1]; out[0] = in[i] * in[i];"), qualifiers);
        find(&optimized(module), |op| op == Op::Load).len()
    };
    assert_eq!(loads(Qualifiers::empty()), 2);
    assert_eq!(loads(Qualifiers::RESTRICT), 2);
    assert_eq!(loads(Qualifiers::COHERENT), 3);
    assert_eq!(loads(Qualifiers::VOLATILE), 3);
    assert_eq!(loads(Qualifiers::ALIASED), 3);
}

#[test]
fn a_loop_that_waits_stays() {
    let wait = "fn wait(flag: ptr<storage, u32>) { while *flag == 0 {} }";
    let loops = |qualifiers| {
        let module = qualified(shader(wait, "wait(&in[0]); wait(&in[1]); out[0] = 1;"), qualifiers);
        find(&optimized(module), |op| matches!(op, Op::Loop(_))).len()
    };
    assert_eq!(loops(Qualifiers::empty()), 0);
    assert_ne!(loops(Qualifiers::COHERENT), 0);
    assert_ne!(loops(Qualifiers::VOLATILE), 0);
}

#[test]
fn flags_outlive_inlining_and_keep_equal_values_apart() {
    let flags = InstFlags::PRECISE | InstFlags::RELAXED_PRECISION;
    let sum = "fn sum(a: f32, b: f32) -> f32 { return a + -b; }";
    let module = shader(sum, "let a = real[0]; let b = real[1]; real[2] = sum(a, b) * (a - b);");
    let module = optimized(flagged(module, "sum", flags));
    assert_eq!(
        find(&module, |op| op == Op::Binary(BinaryOp::Subtract)),
        [flags, InstFlags::empty()]
    );
}

#[test]
fn an_unguarded_division_stays_behind_its_test() {
    let branches = |flags| {
        let module = shader("", "let n = in[0]; var x = 0u; if n != 0 { x = 9 / n; } out[0] = x;");
        find(&optimized(flagged(module, "main", flags)), |op| matches!(op, Op::If(_))).len()
    };
    assert_eq!(branches(InstFlags::empty()), 0);
    assert_eq!(branches(InstFlags::UNGUARDED), 1);
}

#[test]
fn an_unguarded_remainder_by_zero_proves_no_bound() {
    let checks = |flags| {
        let mut module = flagged(shader("", "out[in[0] % (in[1] & 3)] = 1;"), "main", flags);
        tint_passes::add_safety(&mut module, Safety::ALL, Default::default());
        find(&module, |op| op == Op::Builtin(Builtin::Min)).len()
    };
    assert_eq!(checks(InstFlags::empty()), 0);
    assert_eq!(checks(InstFlags::UNGUARDED), 1);
}
