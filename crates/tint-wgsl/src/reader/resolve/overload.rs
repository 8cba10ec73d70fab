//! Choosing among the overloads of an operator or a built-in function.

use smallvec::SmallVec;
use tint_diagnostics::Span;
use tint_ir::TypeId;
use tint_ir::signature::{self, Callee, Resolved};

use super::expression::Typed;
use super::{Checked, Resolver};
use crate::reader::errors::habits;

/// What decides the overload of a call with up to three arguments.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OverloadKey {
    callee: Callee,
    all_const: bool,
    /// `VOID` where there is no argument.
    arguments: (TypeId, TypeId, TypeId),
}

impl Resolver<'_> {
    /// The best overload. Its parameters are abstract only if `all_const`.
    #[inline(always)]
    pub(super) fn overload(
        &mut self,
        callee: Callee,
        arguments: &[Typed],
        all_const: bool,
        span: Span,
    ) -> Checked<Resolved> {
        let ty = |index: usize| arguments.get(index).map_or(TypeId::VOID, |argument| argument.ty);
        let key = OverloadKey { callee, all_const, arguments: (ty(0), ty(1), ty(2)) };
        if let Some(overload) = self
            .overloads
            .get(key)
            .filter(|it| it.params().len() == arguments.len() && arguments.len() <= 3)
        {
            return Ok(overload);
        }
        self.find_overload(key, arguments, span)
    }

    #[inline(never)]
    fn find_overload(
        &mut self,
        key: OverloadKey,
        arguments: &[Typed],
        span: Span,
    ) -> Checked<Resolved> {
        let types: SmallVec<[TypeId; 8]> = arguments.iter().map(|argument| argument.ty).collect();
        let Some(overload) =
            signature::resolve(&mut self.module, key.callee, &types, key.all_const)
        else {
            let spans: Vec<_> = arguments.iter().map(|argument| argument.span).collect();
            let error = signature::no_match(&self.module, key.callee, &types, span, &spans);
            return self.fail(habits::no_overload(error, key.callee, types.len()));
        };
        self.overloads.set(key, overload);
        Ok(overload)
    }
}
