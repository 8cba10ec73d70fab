//! Sends the loads and stores of an input or output to where its parts really are.
//!
//! A copy on entry or return will not do for what other invocations share, or for a vertex that a
//! primitive may not have.

use tint_diagnostics::Diagnostic;

use crate::{
    BinaryOp, Builder, GlobalId, InstId, Module, Op, Scalar, TypeId, Value, Values, pointer_path,
};

/// The most scalars, vectors and composites that are loaded or stored one by one.
const MAX_PARTS: usize = 1 << 18;

/// A part of a variable that is being loaded or stored.
#[derive(Clone, Copy, Debug)]
pub struct Routed<'a> {
    /// The variable.
    pub global: GlobalId,
    /// The indices of the part. Those that are constant are `u32`, and in range.
    pub path: &'a [Value],
    /// Whether the part is stored to.
    pub is_store: bool,
}

/// Where a [`Routed`] part is.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    /// At this address, where its integers may have the other sign and its floats another width.
    To(Value),
    /// Each of its elements must be asked for, by any index.
    Elements,
    /// Each of its parts must be asked for, by a constant index.
    Parts,
}

/// Replaces each load and store in a variable that `is_routed`. `route` is asked about the whole
/// variable first, and then about ever smaller parts until it gives an address.
///
/// # Errors
/// If such a variable has any other use, or too many parts would be copied.
pub fn reroute(
    module: &mut Module,
    is_routed: impl Fn(GlobalId) -> bool,
    mut route: impl FnMut(&mut Builder<'_>, Routed<'_>) -> Route,
) -> Result<(), Diagnostic> {
    let mut parts_left = MAX_PARTS;
    module.functions.keys().try_for_each(|id| {
        module.edit(id, |module, function| {
            let leads_in = |&it: &Value| function.root(it).as_global().is_some_and(&is_routed);
            let users = function.walk().filter(|&it| function.operands(it).iter().any(leads_in));
            let (steps, uses): (Vec<_>, Vec<_>) =
                users.partition(|&inst| matches!(function.op(inst), Op::Access | Op::Let));
            for inst in uses {
                function.refresh(inst);
                let b = &mut Builder::before(module, function, inst);
                replace(b, inst, &mut route, &mut parts_left)?;
            }
            steps.into_iter().for_each(|step| function.remove(step));
            Ok(())
        })
    })
}

type Router<'a> = dyn FnMut(&mut Builder<'_>, Routed<'_>) -> Route + 'a;

fn replace(
    b: &mut Builder<'_>,
    inst: InstId,
    route: &mut Router<'_>,
    parts_left: &mut usize,
) -> Result<(), Diagnostic> {
    let (pointer, stored) = match (b.function.op(inst), b.function.operands(inst)) {
        (Op::Load, &[pointer]) => (pointer, None),
        (Op::Store, &[pointer, value]) => (pointer, Some(value)),
        _ => {
            return Err(Diagnostic::error(b.span, "this use of a stage variable is not supported"));
        }
    };
    let (global, indices) = pointer_path(b.function, pointer).expect("it leads into a global");
    let ty = b.module.globals[global].ty;
    let mut walk = Walk { global, path: Values::new(), route, parts_left };
    match stored {
        Some(value) => {
            walk.store(b, ty, &indices, value);
            b.function.remove(inst);
        }
        None => {
            let value = walk.load(b, ty, &indices);
            b.function.replace(inst, value);
        }
    }
    if *parts_left == 0 {
        let message = format!("the shader copies over {MAX_PARTS} parts of inputs and outputs");
        return Err(Diagnostic::error(b.span, message));
    }
    Ok(())
}

/// A way down from a variable to its parts.
struct Walk<'a, 'r> {
    global: GlobalId,
    path: Values,
    route: &'a mut Router<'r>,
    parts_left: &'a mut usize,
}

impl Walk<'_, '_> {
    /// What `indices` select in the part at the path, which is a `ty`.
    fn load(&mut self, b: &mut Builder<'_>, ty: TypeId, indices: &[Value]) -> Value {
        let route = self.ask(b, false);
        if let Route::To(pointer) = route {
            let part = b.index(pointer, indices);
            let value = b.load(part);
            return recast(b, value, b.module.indexed_type(ty, indices).expect("the indices fit"));
        }
        if let Some((index, rest)) = next_index(b, route, ty, indices) {
            return self.within(b, ty, index, |this, b, ty| this.load(b, ty, rest));
        }
        let mut parts = Values::new();
        self.each_part(b, ty, |this, b, ty, _| parts.push(this.load(b, ty, &[])));
        let whole = if parts.is_empty() { b.zero(ty) } else { b.construct(ty, &parts) };
        b.index(whole, indices)
    }

    fn store(&mut self, b: &mut Builder<'_>, ty: TypeId, indices: &[Value], value: Value) {
        let route = self.ask(b, true);
        if let Route::To(pointer) = route {
            let part = b.index(pointer, indices);
            let value = recast(b, value, b.type_of(part).pointee());
            return b.store(part, value);
        }
        if let Some((index, rest)) = next_index(b, route, ty, indices) {
            return self.within(b, ty, index, |this, b, ty| this.store(b, ty, rest, value));
        }
        self.each_part(b, ty, |this, b, ty, position| match indices {
            [] => {
                let part = b.index(value, &[position]);
                this.store(b, ty, &[], part);
            }
            &[index, ref rest @ ..] => {
                let index = b.convert(index, Scalar::U32);
                let is_chosen = b.binary(BinaryOp::Equal, index, position);
                b.if_then(is_chosen, |b| this.store(b, ty, rest, value));
            }
        });
    }

    fn ask(&mut self, b: &mut Builder<'_>, is_store: bool) -> Route {
        *self.parts_left = self.parts_left.saturating_sub(1);
        (self.route)(b, Routed { global: self.global, path: &self.path, is_store })
    }

    /// Runs `visit` with `index` added to the path, and gives it the type that is found there.
    fn within<R>(
        &mut self,
        b: &mut Builder<'_>,
        ty: TypeId,
        index: Value,
        visit: impl FnOnce(&mut Self, &mut Builder<'_>, TypeId) -> R,
    ) -> R {
        let part = b.module.indexed_type(ty, &[index]).expect("the index fits");
        self.path.push(index);
        let result = visit(self, b, part);
        self.path.pop();
        result
    }

    /// Runs `visit` within each part of a `ty`, and gives it the part's type and index.
    fn each_part(
        &mut self,
        b: &mut Builder<'_>,
        ty: TypeId,
        mut visit: impl FnMut(&mut Self, &mut Builder<'_>, TypeId, Value),
    ) {
        for position in 0..b.module.types.element_count(ty).unwrap_or(0) {
            if *self.parts_left > 0 {
                let index = b.constant(position);
                self.within(b, ty, index, |this, b, part| visit(this, b, part, index));
            }
        }
    }
}

/// The first of `indices` into a `ty` and the others, if `route` can take that one.
fn next_index<'a>(
    b: &mut Builder<'_>,
    route: Route,
    ty: TypeId,
    indices: &'a [Value],
) -> Option<(Value, &'a [Value])> {
    let (&index, rest) = indices.split_first()?;
    let Some(number) = b.module.integer(index) else {
        return matches!(route, Route::Elements).then_some((index, rest));
    };
    let last = b.module.types.element_count(ty).map_or(0, |count| count - 1);
    Some((b.constant(u32::try_from(number).unwrap_or(last).min(last)), rest))
}

fn recast(b: &mut Builder<'_>, value: Value, ty: TypeId) -> Value {
    match ty.scalar().filter(|_| ty.is_float()) {
        Some(scalar) => b.convert(value, scalar),
        None => b.bitcast(value, ty),
    }
}
