//! DXC turns a small switch that only chooses booleans into a shift of an 8-bit mask, which its
//! validator refuses.

use std::convert::Infallible;

use smallvec::SmallVec;
use tint_ir::{
    BinaryOp, BlockId, Contents, Function, InstId, Module, Op, Scalar, TypeId, Value, Values,
};
use tint_passes::{Rewrite, sweep};

/// DXC makes no mask for fewer selectors.
const MIN_SELECTORS: usize = 4;
const MASK_BITS: u32 = 8;
/// It is odd, so distinct numbers have distinct products.
const SPREAD: u32 = 65537;

/// Multiplies the selectors of such a switch, which puts them too far apart for a mask.
pub(super) fn spread_selectors(module: &mut Module) {
    if !module.contents().contains(Contents::SWITCH) {
        return;
    }
    let Ok(()) = sweep::<Infallible>(module, becomes_mask, |b, inst| {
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

fn becomes_mask(module: &Module, function: &Function, inst: InstId) -> bool {
    let Op::Switch(control) = function.op(inst) else { return false };
    let cases = || function.blocks(control).filter(|&case| !function.is_default(case));
    let selectors = cases().flat_map(|case| function.selectors(case));
    let selectors: SmallVec<[i32; 8]> =
        selectors.map(|&it| bits(module, it).cast_signed()).collect();
    let (Some(low), Some(high)) = (selectors.iter().min(), selectors.iter().max()) else {
        return false;
    };
    let width = high.abs_diff(*low).saturating_add(1);
    // The mask marks the gaps between selectors.
    (MIN_SELECTORS..width as usize).contains(&selectors.len())
        && width <= MASK_BITS
        && cases().all(|case| only_chooses_booleans(module, function, case))
}

fn only_chooses_booleans(module: &Module, function: &Function, case: BlockId) -> bool {
    let is_chosen = |&value: &Value| {
        value.as_const().is_some() && module.type_of(function, value) == TypeId::BOOL
    };
    function.insts(case).all(|inst| match function.op(inst) {
        Op::Store => is_chosen(&function.operands(inst)[1]),
        op => op.is_terminator() && function.operands(inst).iter().all(is_chosen),
    })
}

fn bits(module: &Module, selector: Value) -> u32 {
    module.integer(selector).expect("a selector is an integer") as u32
}
