//! Outputs as a result.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_ir::{
    Access, AddressSpace, Builder, EntryPoint, Function, GlobalId, IdSet, InstId, Io, Module, Op,
    Symbol, TypeId, Value, Values,
};

use super::{Interfaces, variables_in};

/// Makes each `Return` give the outputs. Gives what the result is connected to, unless it is a
/// struct or there is none.
pub(super) fn into_result(
    module: &mut Module,
    function: &mut Function,
    entry: &EntryPoint,
    stage: &mut Interfaces,
) -> Option<Io> {
    let outputs = variables_in(module, &entry.interface, AddressSpace::Output);
    let first = module.globals[*outputs.first()?];
    let is_shared = outputs.iter().any(|&output| stage.shared.contains(output));
    let returns: Vec<InstId> = function.returns().collect();
    let stores = if is_shared { None } else { final_stores(function, &outputs, &returns) };

    let wholes = stores.iter().flatten().filter_map(|stores| whole_of(module, function, stores));
    let mut types = wholes.map(|whole| module.type_of(function, whole).pointee());
    let own = types.find(|&ty| stage.recovers_structs && stage.connect(module, ty, &outputs));
    let is_bare = own.is_none() && outputs.len() == 1;
    let ty = match own {
        Some(own) => own,
        None if is_bare => first.ty,
        None => new_struct(module, entry, &outputs, stage),
    };
    function.result = ty;

    let gather = |b: &mut Builder<'_>, parts: &[Value]| {
        if is_bare { parts[0] } else { b.construct(ty, parts) }
    };
    let variable = (!is_shared && stores.is_none())
        .then(|| into_variable(module, function, &outputs, is_bare.then_some(first.name)));
    stage.shared.extend(outputs.iter().copied().filter(|_| is_shared));
    for (index, &inst) in returns.iter().enumerate() {
        let b = &mut Builder::before(module, function, inst);
        let result = if let Some(stores) = stores.as_ref().map(|stores| &stores[index]) {
            let whole = whole_of(b.module, b.function, stores);
            let parts: Values = stores.iter().map(|&store| b.function.operands(store)[1]).collect();
            stores.iter().for_each(|&store| b.function.remove(store));
            match whole.filter(|&whole| b.type_of(whole).pointee() == ty) {
                Some(pointer) if b.type_of(pointer).is_pointer() => b.load(pointer),
                Some(value) => value,
                None => gather(b, &parts),
            }
        } else if let Some(variable) = variable {
            b.load(variable)
        } else {
            let parts: Values = outputs.iter().map(|&output| b.load(output.into())).collect();
            gather(b, &parts)
        };
        function.set_operands(inst, &[result]);
    }
    first.io.filter(|_| is_bare)
}

/// For each of `returns`, the store to each output in its block, if the outputs have no other uses.
fn final_stores(
    function: &Function,
    outputs: &[GlobalId],
    returns: &[InstId],
) -> Option<Vec<Vec<InstId>>> {
    let positions: FxHashMap<GlobalId, usize> = outputs.iter().copied().zip(0..).collect();
    let is_output: IdSet<GlobalId> = outputs.iter().copied().collect();
    let blocks: FxHashMap<_, usize> =
        returns.iter().map(|&it| function.block_of(it)).zip(0..).collect();
    let mut stores = vec![vec![None; outputs.len()]; returns.len()];
    for inst in function.all_insts().filter(|&inst| function.block_of(inst).is_some()) {
        let global = function.operands(inst).first().and_then(|it| it.as_global());
        let Some(output) = global.filter(|&it| is_output.contains(it)) else { continue };
        let (&block, output) = (blocks.get(&function.block_of(inst))?, positions[&output]);
        if function.op(inst) != Op::Store || stores[block][output].replace(inst).is_some() {
            return None;
        }
    }
    stores.into_iter().map(|stores| stores.into_iter().collect()).collect()
}

/// The struct whose members `stores` store in turn; or a variable that holds it when they are done.
fn whole_of(module: &Module, function: &Function, stores: &[InstId]) -> Option<Value> {
    let mut whole = None;
    for (index, &store) in (0..).zip(stores) {
        let part = function.operands(store)[1];
        let step = match function.definition(part)? {
            (Op::Load, &[pointer]) if only_copies_follow(function, part.as_inst()?) => pointer,
            _ => part,
        };
        let (Op::Extract | Op::Access, &[base, member]) = function.definition(step)? else {
            return None;
        };
        if module.integer(member) != Some(index) || *whole.get_or_insert(base) != base {
            return None;
        }
    }
    whole
}

/// Whether only outputs are written between `inst` and a `Return`.
fn only_copies_follow(function: &Function, inst: InstId) -> bool {
    std::iter::successors(Some(inst), |&at| function.next(at)).all(|at| match function.op(at) {
        Op::Store => function.operands(at)[0].as_global().is_some(),
        op => matches!(op, Op::Access | Op::Load | Op::Return),
    })
}

fn new_struct(
    module: &mut Module,
    entry: &EntryPoint,
    outputs: &[GlobalId],
    stage: &mut Interfaces,
) -> TypeId {
    let mut taken = FxHashSet::default();
    let members = outputs.iter().map(|&output| {
        let global = module.globals[output];
        (distinct(module, global.name, |name| taken.insert(name)), global.ty)
    });
    let members: Vec<(Symbol, TypeId)> = members.collect();
    let name = module.symbols.intern(match entry.stage {
        tint_ir::Stage::Vertex => "VertexOutput",
        _ => "FragmentOutput",
    });
    let mut ty = module.types.natural_struct(name, &members);
    // Another entry point may connect just these members otherwise.
    while !stage.connect(module, ty, outputs) {
        let name = format!("{}_{}", &module.symbols[name], module.types.structs().count());
        let name = module.symbols.intern(&name);
        ty = module.types.natural_struct(name, &members);
    }
    ty
}

/// `name`, or else the first with a number after it that `claim` accepts.
fn distinct(module: &mut Module, name: Symbol, mut claim: impl FnMut(Symbol) -> bool) -> Symbol {
    let (mut candidate, mut number) = (name, 0);
    while !claim(candidate) {
        number += 1;
        candidate = module.symbols.intern(&format!("{}_{number}", &module.symbols[name]));
    }
    candidate
}

/// Keeps the outputs in one local variable of the result's type. With a `bare` name, that is the only
/// output's own type.
fn into_variable(
    module: &mut Module,
    function: &mut Function,
    outputs: &[GlobalId],
    bare: Option<Symbol>,
) -> Value {
    let (ty, position) = (function.result, function.start_of(function.body()));
    let b = &mut Builder { position, ..Builder::new(module, function) };
    let variable =
        b.inst(Op::Var, TypeId::pointer(AddressSpace::Function, ty, Access::ReadWrite), &[]);
    let name = bare.unwrap_or_else(|| b.module.symbols.intern("output"));
    b.function.set_name(variable, Some(name));
    let variable = Value::from(variable);
    let places: FxHashMap<Value, Value> = (outputs.iter().zip(0..))
        .map(|(&id, index)| {
            (id.into(), if bare.is_some() { variable } else { b.element(variable, index) })
        })
        .collect();
    let is_output = |id: GlobalId| module.globals[id].space == AddressSpace::Output;
    for value in
        function.mentioned_mut().iter_mut().filter(|it| it.as_global().is_some_and(is_output))
    {
        *value = places.get(value).copied().unwrap_or(*value);
    }
    let pointer = module.type_of(function, variable);
    let steps = function.find_insts(|_, ty| ty.space() == Some(AddressSpace::Output));
    for inst in steps.collect::<Vec<_>>() {
        function.set_ty(inst, pointer.with_pointee(function.ty(inst).pointee()));
    }
    variable
}
