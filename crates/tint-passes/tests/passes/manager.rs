//! The pass manager catches a pass that breaks the module or is wrong about what it preserves.

use tint_ir::{FuncId, InstId, Module, Op};
use tint_passes::{Analyses, Pass, PassManager, Preserved};

use crate::{read, verifying};

const SHADER: &str = "
var<private> g: u32;
fn callee(x: u32) { g = x * x; }
@compute @workgroup_size(1) fn main() { callee(g + 1); }";

fn find(module: &Module, is_wanted: fn(Op) -> bool) -> (FuncId, InstId) {
    let mut found = module.functions.iter().filter_map(|(id, function)| {
        Some((id, function.walk().find(|&inst| is_wanted(function.op(inst)))?))
    });
    found.next().unwrap()
}

/// Has every analysis cached, runs `pass`, and gives the complaint.
fn check(pass: Pass) -> Option<String> {
    let run = |module: &mut Module, analyses: &mut Analyses| {
        analyses.side_effects(module);
        for (id, function) in module.functions.iter() {
            analyses.def_use(id, function);
        }
        Ok(())
    };
    let analyze = Pass { name: "analyze", preserves: Preserved::all(), run };
    verifying().run(&[analyze, pass], &mut read(SHADER)).err().map(|error| error.message)
}

fn remove(module: &mut Module, is_wanted: fn(Op) -> bool) {
    let (id, inst) = find(module, is_wanted);
    module.edit(id, |_, function| function.remove(inst));
}

#[test]
fn a_lie_about_def_use_is_caught() {
    let run = |module: &mut Module, _: &mut Analyses| {
        let (id, product) = find(module, |op| matches!(op, Op::Binary(_)));
        module.edit(id, |_, function| function.replace(product, function.params()[0]));
        Ok(())
    };
    let liar = Pass { name: "liar", preserves: Preserved::all(), run };
    insta::assert_snapshot!(check(liar).unwrap(), @"internal error after `liar`: it claims to preserve the def-use analysis, and does not");
    assert_eq!(check(Pass { preserves: Preserved::DEF_USE.complement(), ..liar }), None);
}

#[test]
fn a_lie_about_the_call_graph_is_caught() {
    let run = |module: &mut Module, _: &mut Analyses| {
        remove(module, |op| matches!(op, Op::Call(_)));
        Ok(())
    };
    let liar = Pass { name: "liar", preserves: Preserved::CALL_GRAPH, run };
    insta::assert_snapshot!(check(liar).unwrap(), @"internal error after `liar`: it claims to preserve the call graph analysis, and does not");
    assert_eq!(check(Pass { preserves: Preserved::DEF_USE, ..liar }), None);
}

#[test]
fn a_lie_about_side_effects_is_caught() {
    let run = |module: &mut Module, _: &mut Analyses| {
        remove(module, |op| op == Op::Store);
        Ok(())
    };
    let liar = Pass { name: "liar", preserves: Preserved::all(), run };
    insta::assert_snapshot!(check(liar).unwrap(), @"internal error after `liar`: it claims to preserve the side effects analysis, and does not");
}

#[test]
fn the_pass_that_breaks_the_module_is_named() {
    let run = |module: &mut Module, _: &mut Analyses| {
        remove(module, |op| op == Op::Load);
        Ok(())
    };
    let message = check(Pass { name: "vandal", preserves: Preserved::empty(), run }).unwrap();
    assert!(message.starts_with("internal error after `vandal`: function `main`"), "{message}");
}

#[test]
fn a_form_that_a_pass_claims_to_remove_is_looked_for() {
    let module = read("fn f(p: ptr<function, u32>) {} fn g() { var a = array(1u); f(&a[0]); }");
    let error = verifying()
        .check("idler", &module, |it| {
            tint_passes::check_arguments(it, tint_passes::ArgumentRules::INOUT)
        })
        .unwrap_err();
    insta::assert_snapshot!(error.message, @"internal error after `idler`: a call passes a reference that the target cannot");
}

#[test]
fn reports_follow_each_pass() {
    let mut manager = PassManager { dump: true, time: true, ..PassManager::default() };
    let passes = ["inline", "dead-functions"].map(|name| Pass::named(name).unwrap());
    manager.run(&passes, &mut read(SHADER)).unwrap();
    let has_callee = |ir: &Option<String>| ir.as_ref().unwrap().contains("fn callee");
    let reports = manager.reports.iter().map(|it| (it.name, has_callee(&it.ir), it.time.is_some()));
    assert!(reports.eq([("inline", true, true), ("dead-functions", false, true)]));
}
