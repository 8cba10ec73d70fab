//! Formulas that stand in for operations which a target lacks, or gives another meaning.
//!
//! A writer's table is one `match` that names the polyfill for each operation that needs one:
//!
//! ```
//! use tint_ir::{BinaryOp, Builtin, Module, Op};
//! use tint_passes::{Rewrite, polyfill};
//!
//! # let module = &mut Module::default();
//! polyfill::apply(module, polyfill::Formulas::InFunctions, |site, op| {
//!     Ok(match op {
//!         Op::Binary(BinaryOp::Divide) if site.ty.is_integer() => polyfill::integers::divide(site),
//!         Op::Builtin(Builtin::Saturate) => polyfill::floats::saturate(site),
//!         _ => Rewrite::Keep,
//!     })
//! })?;
//! # Ok::<(), tint_diagnostics::Diagnostic>(())
//! ```
//!
//! The table also sees what a polyfill builds, so a formula may use any operation but the one that
//! it replaces. One that only makes operands safe leaves that operation
//! [`UNGUARDED`](tint_ir::InstFlags::UNGUARDED), which means the target's own.

pub mod bits;
pub mod floats;
pub mod integers;
pub mod interpolation;
pub mod logic;
pub mod matrices;
pub mod memory;
pub mod packing;
mod site;
pub mod subgroups;
pub mod textures;

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, InstId, Module, Op, Value};

use crate::{Rewrite, fold, rewrite};
pub use site::Site;

/// Where the longer formulas go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Formulas {
    /// Each in a function of its own, which keeps text short.
    InFunctions,
    /// Where they are used.
    Inline,
}

/// [Folds](fold) each instruction, and then shows it to `table`. That sees no `Var`, `Load` or
/// `Store`.
///
/// # Errors
/// The first that `table` gives.
#[inline]
pub fn apply(
    module: &mut Module,
    formulas: Formulas,
    table: impl FnMut(&mut Site<'_, '_>, Op) -> Result<Rewrite, Diagnostic>,
) -> Result<(), Diagnostic> {
    // A `Let` has no polyfill, but polyfills read through it.
    apply_to(module, |op| !matches!(op, Op::Load | Op::Store | Op::Var), formulas, table)
}

/// [`apply`] for the operations that are `wanted`.
///
/// # Errors
/// The first that `table` gives.
#[inline]
pub fn apply_to(
    module: &mut Module,
    wanted: impl Fn(Op) -> bool + Copy,
    formulas: Formulas,
    mut table: impl FnMut(&mut Site<'_, '_>, Op) -> Result<Rewrite, Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut helpers = site::Helpers::default();
    rewrite(module, wanted, |b, inst| {
        let (op, ty) = (b.function.op(inst), b.function.ty(inst));
        if let folded @ Rewrite::Replace(_) = fold(b, inst) {
            return Ok(folded);
        }
        match matches!(op, Op::Extract).then(|| member_of_new_struct(b, inst)).flatten() {
            Some(member) => Ok(member.into()),
            None => table(&mut Site { b, inst, ty, formulas, helpers: &mut helpers }, op),
        }
    })
}

/// Spares the struct that a polyfill or an entry point builds only for its members to be taken.
fn member_of_new_struct(b: &Builder<'_>, extract: InstId) -> Option<Value> {
    let &[whole, index] = b.function.operands(extract) else { return None };
    let (Op::Construct, members) = b.function.definition(whole)? else { return None };
    let is_struct = b.module.types.as_struct(b.type_of(whole)).is_some();
    let is_named = b.function.name_of(whole.as_inst()?).is_some();
    let index = b.module.integer(index).filter(|_| is_struct && !is_named)?;
    Some(members[index as usize])
}
