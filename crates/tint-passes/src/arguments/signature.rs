//! How a specialised function comes by what its original takes as parameters.

use smallvec::SmallVec;
use tint_ir::{Builder, Function, Module, Op, TypeId, Value, Values};

/// A small stack program that rebuilds each original parameter in turn. Calls with equal programs
/// share a callee.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Signature(SmallVec<[Step; 12]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Step {
    /// The next original parameter stays as it is.
    Keep,
    /// Pushes a global or a constant.
    Fixed(Value),
    /// Pushes a new parameter.
    Passed(TypeId),
    /// Pushes the new function's parameter at this position again.
    Shared(usize),
    /// Replaces the whole stack with the result of this instruction on it.
    Apply(Op, TypeId),
    /// Pops the next original parameter.
    Bind,
}

impl Signature {
    pub fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Turns a copy of the original function into the specialised one.
    pub fn apply(&self, module: &mut Module, function: &mut Function) {
        let originals = Values::from_slice(function.params());
        let mut originals = originals.iter().filter_map(|param| param.as_inst());
        let (mut params, mut stack) = (Values::new(), Values::new());
        let mut b = Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        for &step in &self.0 {
            match step {
                Step::Keep => params.extend(originals.next().map(Value::from)),
                Step::Fixed(value) => stack.push(value),
                Step::Passed(ty) => {
                    let param = b.function.create_param(ty, b.span).into();
                    params.push(b.named(if ty.is_pointer() { "whole" } else { "index" }, param));
                    stack.push(param);
                }
                Step::Shared(position) => stack.push(params[position]),
                Step::Apply(op, ty) => {
                    let operands = std::mem::take(&mut stack);
                    stack.push(b.value(op, ty, &operands));
                }
                Step::Bind => {
                    let (param, value) = originals.next().zip(stack.pop()).expect("one for each");
                    b.function.replace(param, value);
                }
            }
        }
        function.set_block_params(function.body(), &params);
    }
}
