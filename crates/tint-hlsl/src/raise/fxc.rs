//! Forms that FXC refuses or compiles wrongly.

use std::convert::Infallible;

use rustc_hash::FxHashSet;
use tint_ir::{
    AddressSpace, ArraySize, BinaryOp, Builder, ControlId, Function, InstId, LoopBlocks, Module,
    Op, Position, Scalar, TypeId, Value, Values,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, sweep, wrap_global};

use crate::native::Hlsl;

/// As many as there can be inputs.
const MAX_CASES: u32 = 32;

pub(super) fn work_around(module: &mut Module) {
    let Ok(()) = sweep(module, stores_to_chosen_component, |b, inst| {
        let [pointer, value] = [0, 1].map(|index| b.function.operands(inst)[index]);
        let (root, indices) = b.function.path(pointer);
        store_by_cases(b, root, &indices, value);
        Ok::<_, Infallible>(Rewrite::Remove)
    });
    initialize_arguments(module);
    wrap_indexed_structs(module);
    let Ok(()) = sweep(module, chooses_among_inputs, |b, inst| {
        Ok::<_, Infallible>(choose_by_cases(b, inst).into())
    });
    let has_one_body = |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Switch(switch) if function.blocks(switch).len() == 1);
    let Ok(()) = sweep(module, has_one_body, |b, inst| {
        b.function.op(inst).control().into_iter().for_each(|switch| make_loop(b, switch));
        Ok::<_, Infallible>(Rewrite::Remove)
    });
}

/// FXC aborts on some calls that copy in a variable which has no value yet.
fn initialize_arguments(module: &mut Module) {
    let is_call = |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Call(_));
    let Ok(()) = sweep(module, is_call, |b, call| {
        for argument in Values::from_slice(b.function.operands(call)) {
            if let (Some(variable), Some((Op::Var, []))) =
                (argument.as_inst(), b.function.definition(argument))
            {
                let zero = b.zero(b.type_of(argument).pointee());
                b.function.set_operands(variable, &[zero]);
            }
        }
        Ok::<_, Infallible>(Rewrite::Keep)
    });
}

/// Whether `inst` has a run-time index into an array or matrix that is made of inputs. FXC would
/// index the inputs themselves, and then refuse that.
fn chooses_among_inputs(module: &Module, function: &Function, inst: InstId) -> bool {
    let is_input = |&part: &Value| {
        let variable = function.resource_root(part).as_global();
        variable.is_some_and(|id| module.globals[id].space == AddressSpace::Input)
    };
    let Some((Op::Extract, &[whole, index, ..])) = function.definition(inst.into()) else {
        return false;
    };
    let ty = module.type_of(function, whole);
    index.as_const().is_none()
        && !ty.is_vector()
        && module.types.element(ty, 0).is_some_and(TypeId::is_numeric)
        && module.types.element_count(ty).is_some_and(|count| count <= MAX_CASES)
        && matches!(function.definition(whole), Some((Op::Construct, parts)) if parts.iter().any(is_input))
}

fn choose_by_cases(b: &mut Builder<'_>, extract: InstId) -> Value {
    let operands = Values::from_slice(b.function.operands(extract));
    let count = b.module.types.element_count(b.type_of(operands[0])).unwrap_or_default();
    let mut chosen = b.element(operands[0], 0);
    for choice in 1..count {
        let element = b.element(operands[0], choice);
        chosen = compute(b, [operands[1], element, chosen], |[index, element, chosen]| {
            index.equals(i64::from(choice)).apply(
                Hlsl::Conditional.op(),
                chosen.ty(),
                &[element, chosen],
            )
        });
    }
    b.index(chosen, &operands[2..])
}

/// Moves the one body of `switch`, which has no `Continue`, into a loop that runs once.
fn make_loop(b: &mut Builder<'_>, switch: ControlId) {
    let once = b.loop_();
    let LoopBlocks { initializer, body, continuing } = b.function.loop_blocks(once);
    for block in [initializer, continuing] {
        b.within(block, |b| b.statement(Op::NextIteration, &[]));
    }
    let function = &mut *b.function;
    let case = function.blocks(switch).get(0);
    let leaves = |&inst: &InstId| {
        function.op(inst) == Op::ExitSwitch && function.target(inst) == Some(switch)
    };
    for exit in function.walk_block(case).filter(leaves).collect::<Vec<_>>() {
        function.set_op(exit, Op::ExitLoop);
    }
    while let Some(inst) = function.first(case) {
        function.move_to(inst, Position::End(body));
    }
    function.set_results(once, &Values::from_slice(function.results(switch)));
    function.set_results(switch, &[]);
}

/// FXC stores through a run-time index only into a variable that is itself an array. So a struct
/// that takes such a store becomes an array of one.
fn wrap_indexed_structs(module: &mut Module) {
    for id in module.functions.keys() {
        let roots = indexed_structs(module, &module.functions[id]);
        for global in roots.iter().filter_map(|root| root.as_global()) {
            let wrapper = array_of_one(module, module.globals[global].ty);
            wrap_global(module, global, wrapper);
            let initializer = &mut module.globals[global].initializer;
            let contents = initializer.and_then(Value::as_const);
            *initializer = contents.map(|it| module.constants.splat(wrapper, it).into());
        }
        for local in roots.iter().filter_map(|root| root.as_inst()) {
            module.edit(id, |module, function| match function.op(local) {
                Op::Var => wrap_variable(&mut Builder::before(module, function, local), local),
                _ => wrap_parameter(&mut Builder::new(module, function), local),
            });
        }
    }
}

/// The struct variables and parameters that `function` stores into through a run-time index.
fn indexed_structs(module: &Module, function: &Function) -> Vec<Value> {
    let stores = function.walk().filter(|&inst| function.op(inst) == Op::Store);
    let paths = stores.map(|store| function.path(function.operands(store)[0]));
    let mut seen = FxHashSet::default();
    let indexed = paths.filter(|(root, indices)| {
        let ty = module.type_of(function, *root);
        indices.iter().any(|index| index.as_const().is_none())
            && ty.space() != Some(AddressSpace::Workgroup)
            && module.types.as_struct(ty.pointee()).is_some()
            && seen.insert(*root)
    });
    indexed.map(|(root, _)| root).collect()
}

fn array_of_one(module: &mut Module, ty: TypeId) -> TypeId {
    module.types.array(ty, ArraySize::Fixed(1))
}

/// Makes `variable` a pointer to the only element of a new one.
fn wrap_variable(b: &mut Builder<'_>, variable: InstId) {
    let wrapper = array_of_one(b.module, b.function.ty(variable).pointee());
    let initial = b.function.operands(variable).first().copied();
    let initial = initial.map(|value| b.construct(wrapper, &[value]));
    let (array, first) = (b.var(wrapper, initial), b.constant(0_u32));
    let name = b.function.name_of(variable);
    array.as_inst().into_iter().for_each(|array| b.function.set_name(array, name));
    b.function.set_op(variable, Op::Access);
    b.function.set_operands(variable, &[array, first]);
}

/// Has the function work on a wrapped copy of the `inout` parameter `pointer`, and write it back.
fn wrap_parameter(b: &mut Builder<'_>, pointer: InstId) {
    let old: Vec<InstId> = b.function.walk().collect();
    b.position = b.function.start_of(b.function.body());
    let contents = b.load(pointer.into());
    let copy = b.var(b.type_of(contents), Some(contents));
    let variable = copy.as_inst().expect("a variable is an instruction");
    wrap_variable(&mut Builder::before(b.module, b.function, variable), variable);
    for inst in old {
        let operands = b.function.operands_mut(inst).iter_mut();
        operands.filter(|it| **it == pointer.into()).for_each(|operand| *operand = copy);
        if b.function.op(inst) == Op::Return {
            b.position = Position::Before(inst);
            let contents = b.load(copy);
            b.store(pointer.into(), contents);
        }
    }
}

/// Whether `inst` stores through a run-time index into a vector or matrix.
fn stores_to_chosen_component(module: &Module, function: &Function, inst: InstId) -> bool {
    if function.op(inst) != Op::Store {
        return false;
    }
    let (root, indices) = function.path(function.operands(inst)[0]);
    let mut ty = module.type_of(function, root);
    indices.iter().any(|&index| {
        let is_chosen = ty.pointee().is_numeric() && index.as_const().is_none();
        ty = module.indexed_type(ty, &[index]).expect("the index fits the type");
        is_chosen
    })
}

/// Stores `value` where `indices` lead from `base`, with a branch for each component or column
/// that a run-time index may choose.
fn store_by_cases(b: &mut Builder<'_>, base: Value, indices: &[Value], value: Value) {
    let Some((&index, rest)) = indices.split_first() else { return b.store(base, value) };
    let ty = b.type_of(base).pointee();
    if !ty.is_numeric() || index.as_const().is_some() {
        let element = b.index(base, &[index]);
        return store_by_cases(b, element, rest, value);
    }
    let index = compute(b, [index], |[index]| index.to(Scalar::U32));
    for choice in 0..b.module.types.element_count(ty).unwrap_or_default() {
        let choice = b.constant(choice);
        let is_chosen = b.binary(BinaryOp::Equal, index, choice);
        b.if_then(is_chosen, |b| {
            let element = b.index(base, &[choice]);
            store_by_cases(b, element, rest, value);
        });
    }
}
