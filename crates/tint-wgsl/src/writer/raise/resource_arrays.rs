//! Arrays of buffers, textures and samplers. Without wgpu's `binding_array`, each element that is used
//! becomes a variable of its own.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Function, Global, GlobalId, InstId, Module, Op, Scalar, Type, TypeFlags,
    TypeId, Value, Values,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, by_cases, picks_non_uniformly, require_resource_counts, sweep};

use crate::Extensions;
use crate::writer::{Context, lacks};

/// The most elements among which a shader can choose at run time: more than a device binds to a stage.
const MAX_CHOICES: u32 = 64;

pub(super) fn split(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let mut arrays = module.globals.values().filter(|it| it.is_resource_array(&module.types));
    if arrays.all(|array| {
        cx.may_use(Extensions::WGPU_BINDING_ARRAY) && !array.is_nested_resource_array(&module.types)
    }) {
        return Ok(());
    }
    let mut elements = Elements::default();
    let is_use = |module: &Module, function: &Function, inst| {
        let mut operands = function.operands(inst).iter();
        !is_step(module, function, inst)
            && operands.any(|&operand| array_of(module, function, operand).is_some())
    };
    sweep(module, is_use, |b, inst| {
        let (op, ty) = (b.function.op(inst), b.function.ty(inst));
        let operands = Values::from_slice(b.function.operands(inst));
        let choices: Result<Vec<_>, _> =
            (0..operands.len()).filter_map(|at| Choice::of(b, &operands, at).transpose()).collect();
        let result = elements.redo(b, op, ty, operands, &choices?);
        Ok::<_, Diagnostic>(result.map_or(Rewrite::Remove, Rewrite::Replace))
    })?;
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let steps =
                function.walk().filter(|&it| array_of(module, function, it.into()).is_some());
            steps.collect::<Vec<_>>().into_iter().for_each(|step| function.remove(step));
        });
    }
    cx.declarations.elements.extend(elements.0.into_iter().map(|((_, index), id)| (id, index)));
    Ok(())
}

/// Whether `inst` gives a pointer or a handle, and so only leads on to a use.
fn is_step(module: &Module, function: &Function, inst: InstId) -> bool {
    let ty = function.ty(inst);
    ty.is_pointer() || module.types.flags(ty).contains(TypeFlags::HANDLE)
}

/// The array that `value` is a pointer into or a handle from.
fn array_of(module: &Module, function: &Function, value: Value) -> Option<GlobalId> {
    let reference =
        Some(value).filter(|it| it.as_inst().is_none_or(|it| is_step(module, function, it)));
    function
        .resource_root(reference?)
        .as_global()
        .filter(|&id| module.globals[id].is_resource_array(&module.types))
}

/// An operand that comes from an element of an array.
struct Choice {
    operand: usize,
    array: GlobalId,
    /// The type of an element, below all levels of the array.
    element: TypeId,
    /// Which element, counted through all levels.
    index: Value,
    count: u32,
    /// What leads on from a buffer to the operand.
    rest: Values,
    /// Whether neighbouring fragments may choose differently.
    diverges: bool,
}

impl Choice {
    fn of(
        b: &mut Builder<'_>,
        operands: &[Value],
        at: usize,
    ) -> Result<Option<Choice>, Diagnostic> {
        let mut step = operands[at];
        let Some(array) = array_of(b.module, b.function, step) else { return Ok(None) };
        let mut rest = Values::new();
        while let Some(inst) = step.as_inst() {
            b.function.refresh(inst);
            let operands = b.function.operands(inst);
            rest.insert_from_slice(0, &operands[1..]);
            step = operands[0];
        }

        let (mut element, mut index, mut count) = (b.module.globals[array].ty, None, 1_u32);
        while let Type::Array { element: inner, .. } = b.module.types.get(element) {
            let length = b.module.types.element_count(element).unwrap_or(u32::MAX);
            let next = compute(b, [rest.remove(0)], |[next]| next.to(Scalar::U32));
            index = Some(index.map_or(next, |outer| {
                compute(b, [outer, next], |[outer, next]| outer * i64::from(length) + next)
            }));
            (element, count) = (inner, count.saturating_mul(length));
        }
        let index = index.expect("an array has a level");
        if index.as_const().is_none() && count > MAX_CHOICES {
            require_resource_counts(b.module, "WGSL")?;
            let what =
                format_args!("way to choose among more than {MAX_CHOICES} resources at run time");
            return Err(lacks(b.span, what));
        }
        let diverges = picks_non_uniformly(b.module, b.function, operands[at], &[]);
        Ok(Some(Choice { operand: at, array, element, index, count, rest, diverges }))
    }
}

/// The variable for each element so far, by its array and index.
#[derive(Default)]
struct Elements(FxHashMap<(GlobalId, u32), GlobalId>);

impl Elements {
    /// Builds `op` on the variables that `choices` select, and gives its result.
    fn redo(
        &mut self,
        b: &mut Builder<'_>,
        op: Op,
        ty: TypeId,
        operands: Values,
        choices: &[Choice],
    ) -> Option<Value> {
        let Some((choice, others)) = choices.split_first() else {
            return Some(b.value(op, ty, &operands)).filter(|_| ty != TypeId::VOID);
        };
        let mut case = |b: &mut Builder<'_>, index| {
            let mut operands = operands.clone();
            operands[choice.operand] = self.operand(b, choice, index);
            self.redo(b, op, ty, operands, others)
        };
        let takes_derivatives = matches!(op, Op::Texture(op) if op.takes_derivatives());
        if !(takes_derivatives && choice.diverges) || choice.index.as_const().is_some() {
            return by_cases(b, choice.index, choice.count, case);
        }
        // A branch would part a fragment from its neighbours, so all of them sample every element.
        let samples: Option<Values> = (0..choice.count).map(|index| case(b, index)).collect();
        let samples = samples?;
        by_cases(b, choice.index, choice.count, |_, index| Some(samples[index as usize]))
    }

    fn operand(&mut self, b: &mut Builder<'_>, choice: &Choice, index: u32) -> Value {
        let variable = *self.0.entry((choice.array, index)).or_insert_with(|| {
            let array = b.module.globals[choice.array];
            let name = format!("{}_{index}", &b.module.symbols[array.name]);
            let (name, ty) = (b.module.symbols.intern(&name), choice.element);
            b.module.globals.push(Global { name, ty, is_buffer_array: false, ..array })
        });
        match b.module.globals[variable].space {
            AddressSpace::Handle => b.load(variable.into()),
            _ => b.index(variable.into(), &choice.rest),
        }
    }
}
