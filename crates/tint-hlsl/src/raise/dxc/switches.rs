//! DXC turns a small switch that only chooses booleans into a shift of an 8-bit mask, which its
//! validator refuses.

use std::convert::Infallible;

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, BinaryOp, BlockId, Contents, Effects, Function, InstId, Module, Op, Scalar,
    Value, Values,
};
use tint_passes::{Rewrite, sweep};

/// DXC makes no mask for fewer selectors.
const MIN_SELECTORS: usize = 3;
const MASK_BITS: usize = 8;
/// It is odd, so distinct numbers have distinct products.
const SPREAD: u32 = 65537;

/// Multiplies the selectors of such a switch, which puts them too far apart for a mask.
pub(super) fn spread_selectors(module: &mut Module) {
    if !module.contents().contains(Contents::SWITCH) {
        return;
    }
    let Ok(()) = sweep::<Infallible>(module, may_become_mask, |b, inst| {
        let (selector, spread) =
            (b.convert(b.function.operands(inst)[0], Scalar::U32), b.constant(SPREAD));
        b.function.operands_mut(inst)[0] = b.binary(BinaryOp::Multiply, selector, spread);
        let control = b.function.op(inst).control().expect("it is a switch");
        for case in b.function.blocks(control) {
            let old = Values::from_slice(b.function.selectors(case));
            let new: Values =
                old.iter().map(|&it| b.constant(bits(b.module, it).wrapping_mul(SPREAD))).collect();
            b.function.set_case(case, &new, b.function.is_default(case));
        }
        Ok(Rewrite::Keep)
    });
}

/// DXC first inlines, unrolls and drops dead code, so this cannot tell what is left of a case.
fn may_become_mask(module: &Module, function: &Function, inst: InstId) -> bool {
    let Op::Switch(control) = function.op(inst) else { return false };
    let cases = || function.blocks(control).filter(|&case| !function.is_default(case));
    let selectors = cases().flat_map(|case| function.selectors(case));
    let selectors: SmallVec<[i32; 8]> =
        selectors.map(|&it| bits(module, it).cast_signed()).collect();
    let (Some(low), Some(high)) = (selectors.iter().min(), selectors.iter().max()) else {
        return false;
    };
    // One mask has a bit for each result, and another marks the gaps between selectors.
    let has_gaps = high.abs_diff(*low) as usize >= selectors.len();
    let mut contents = function.blocks(control).flat_map(|case| function.walk_block(case));
    selectors.len() >= if has_gaps { MIN_SELECTORS } else { MASK_BITS }
        && !cases().any(|case| has_lasting_effect(module, function, case))
        && contents.any(|inst| hands_on_boolean(module, function, inst))
}

fn has_lasting_effect(module: &Module, function: &Function, case: BlockId) -> bool {
    function.insts(case).any(|inst| match function.op(inst) {
        Op::Store => !matches!(
            module.type_of(function, function.operands(inst)[0]).space(),
            Some(AddressSpace::Function | AddressSpace::Private)
        ),
        Op::Native(_) => module.effects(function, inst).contains(Effects::WRITES),
        _ => false,
    })
}

fn hands_on_boolean(module: &Module, function: &Function, inst: InstId) -> bool {
    let op = function.op(inst);
    let is_boolean = |&value: &Value| module.type_of(function, value).is_made_of(Scalar::Bool);
    (matches!(op, Op::Store | Op::Call(_)) || op.is_terminator())
        && function.operands(inst).iter().any(is_boolean)
}

fn bits(module: &Module, selector: Value) -> u32 {
    module.integer(selector).expect("a selector is an integer") as u32
}
