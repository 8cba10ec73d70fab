//! SPIR-V can index a value at run time only if it is a vector. Any other goes into a variable.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, Builder, Function, Global, InstId, Module, Op, Span, TypeFlags, Value, Values,
};
use tint_passes::{Rewrite, sweep_function};

/// Afterwards only the last index of an `Extract` can be unknown, and only into a vector.
pub(super) fn lower(module: &mut Module) {
    let mut constants = FxHashMap::default();
    for id in module.functions.keys() {
        let mut variables = Variables { constants: &mut constants, values: FxHashMap::default() };
        let Ok(()) = sweep_function(module, id, needs_variable, &mut |b, inst| {
            Ok::<_, Infallible>(variables.extract(b, inst))
        });
    }
}

#[inline]
fn needs_variable(module: &Module, function: &Function, inst: InstId) -> bool {
    matches!(function.op(inst), Op::Extract) && indexes_aggregate(module, function, inst)
}

#[inline(never)]
fn indexes_aggregate(module: &Module, function: &Function, inst: InstId) -> bool {
    let (&composite, indices) = function.operands(inst).split_first().expect("it has operands");
    let Some(first) = indices.iter().position(|index| index.as_const().is_none()) else {
        return false;
    };
    let indexed = module.indexed_type(module.type_of(function, composite), &indices[..first]);
    indexed.is_some_and(|ty| !ty.is_vector() && !module.types.flags(ty).contains(TypeFlags::HANDLE))
}

/// The variable that holds each value that has been indexed.
struct Variables<'a> {
    /// Private variables, which all functions share.
    constants: &'a mut FxHashMap<Value, Value>,
    values: FxHashMap<Value, Value>,
}

impl Variables<'_> {
    fn extract(&mut self, b: &mut Builder<'_>, inst: InstId) -> Rewrite {
        let operands = b.function.operands(inst).iter();
        let operands: Values = operands.map(|&operand| b.function.without_let(operand)).collect();
        b.function.operands_mut(inst).copy_from_slice(&operands);
        if !needs_variable(b.module, b.function, inst) {
            return Rewrite::Keep;
        }
        let variable = self.variable(b, operands[0]);
        let element = b.index(variable, &operands[1..]);
        b.load(element).into()
    }

    /// The variable is set where `value` is made, so a loop that reads it does not copy it.
    fn variable(&mut self, b: &mut Builder<'_>, value: Value) -> Value {
        let ty = b.type_of(value);
        let Some(definition) = value.as_inst() else {
            return *self.constants.entry(value).or_insert_with(|| {
                let name = b.module.symbols.intern("tint_table");
                let table = Global::new(name, AddressSpace::Private, ty, Span::NONE);
                b.module.globals.push(Global { initializer: Some(value), ..table }).into()
            });
        };
        let position = match b.function.block_of(definition) {
            Some(_) => b.function.after(definition),
            None if b.function.params().contains(&value) => b.function.start_of(b.function.body()),
            None => return b.var(ty, Some(value)),
        };
        *self.values.entry(value).or_insert_with(|| {
            Builder { module: b.module, function: b.function, position, span: b.span }
                .var(ty, Some(value))
        })
    }
}
