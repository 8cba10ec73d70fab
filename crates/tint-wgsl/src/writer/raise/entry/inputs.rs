//! Inputs as parameters.

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Contents, EntryPoint, FuncId, Function, Global, GlobalId,
    IdSet, InstId, Io, Module, Op, SecondaryMap, TypeId, Value,
};
use tint_passes::{builtin_of, callees_first, pointer_path};

use super::{Interfaces, variables_in};

/// Adds the parameters, and gives what each is connected to unless it is a struct.
pub(super) fn into_parameters(
    module: &mut Module,
    function: &mut Function,
    entry: &EntryPoint,
    stage: &mut Interfaces,
) -> Vec<Option<Io>> {
    let inputs = variables_in(module, &entry.interface, AddressSpace::Input);
    let mut connections = Vec::with_capacity(inputs.len());
    if inputs.is_empty() {
        return connections;
    }
    let structs =
        if stage.recovers_structs { filled_structs(function) } else { FxHashMap::default() };
    let (body, position) = (function.body(), function.start_of(function.body()));
    let b = &mut Builder { position, ..Builder::new(module, function) };
    let (mut values, mut replaced) = (FxHashMap::default(), Vec::new());
    let mut rest = &inputs[..];
    while let [first, ..] = *rest {
        let whole = structs.get(&first).filter(|(construct, members)| {
            rest.starts_with(members) && stage.connect(b.module, b.function.ty(*construct), members)
        });
        let global = b.module.globals[first];
        let (name, ty, span) = match whole {
            Some(&(it, _)) => (b.function.name_of(it), b.function.ty(it), b.function.span_of(it)),
            None => (Some(global.name), global.ty, global.span),
        };
        let parameter = b.function.add_block_param(body, ty, span);
        b.function.set_name(parameter, name);
        connections.push(global.io.filter(|_| whole.is_none()));
        match whole {
            Some((construct, members)) => {
                replaced.push((*construct, parameter));
                values.extend(
                    (0..).zip(members).map(|(at, &id)| (id, b.element(parameter.into(), at))),
                );
            }
            None => _ = values.insert(first, parameter.into()),
        }
        rest = &rest[whole.map_or(1, |(_, members)| members.len())..];
    }
    for &input in inputs.iter().filter(|&&input| stage.shared.contains(input)) {
        b.store(input.into(), values[&input]);
    }
    replace_loads(b.module, b.function, &values);
    for (construct, parameter) in replaced {
        function.replace(construct, parameter.into());
    }
    connections
}

/// Each named struct that is made of whole inputs, with those inputs, by the first of them.
fn filled_structs(function: &Function) -> FxHashMap<GlobalId, (InstId, Vec<GlobalId>)> {
    let input = |&member: &Value| match function.definition(member)? {
        (Op::Load, &[pointer]) => pointer.as_global(),
        _ => None,
    };
    let is_parameter =
        |&inst: &InstId| function.op(inst) == Op::Construct && function.name_of(inst).is_some();
    let structs = function.insts(function.body()).filter(is_parameter).filter_map(|inst| {
        let members: Vec<GlobalId> =
            function.operands(inst).iter().map(input).collect::<Option<_>>()?;
        Some((*members.first()?, (inst, members)))
    });
    structs.collect()
}

/// Reads each input of `values` from its value.
fn replace_loads(
    module: &mut Module,
    function: &mut Function,
    values: &FxHashMap<GlobalId, Value>,
) {
    let is_input = |ty: TypeId| ty.space() == Some(AddressSpace::Input);
    let loads = function.find_insts(|op, _| matches!(op, Op::Load)).filter(|&inst| {
        is_input(module.type_of(function, function.operands(inst)[0]))
            && function.block_of(inst).is_some()
    });
    for inst in loads.collect::<Vec<_>>() {
        let pointer = function.operands(inst)[0];
        let Some(&whole) = function.root(pointer).as_global().and_then(|id| values.get(&id)) else {
            continue;
        };
        let (_, indices) = pointer_path(function, pointer).expect("it leads into an input");
        let part = Builder::before(module, function, inst).index(whole, &indices);
        function.replace(inst, part);
    }
    let steps = function.find_insts(|op, ty| matches!(op, Op::Access) & is_input(ty));
    for inst in steps.collect::<Vec<_>>() {
        if function.root(inst.into()).as_global().is_some_and(|id| values.contains_key(&id)) {
            function.detach(inst);
        }
    }
}

/// Hands the inputs that are the same for a whole workgroup down as arguments. In a private variable
/// they would no longer count as uniform, and no barrier could depend on them.
pub(super) fn pass_uniform_builtins(module: &mut Module, is_entry: &IdSet<FuncId>) {
    use BuiltinValue::{NumSubgroups, NumWorkgroups, SubgroupSize, WorkgroupId};
    let is_uniform = |input: &Global| {
        matches!(builtin_of(input), Some(WorkgroupId | NumWorkgroups | SubgroupSize | NumSubgroups))
    };
    if !module.contents().contains(Contents::CONVERGENT) || !module.globals.values().any(is_uniform)
    {
        return;
    }
    let order = callees_first(module.functions.keys(), |id| module.functions[id].callees());
    let mut taken: SecondaryMap<FuncId, Vec<GlobalId>> = SecondaryMap::new();
    for id in order {
        module.edit(id, |module, function| {
            for (call, callee) in function.calls().collect::<Vec<_>>() {
                for &input in taken[callee]
                    .iter()
                    .filter(|_| function.block_of(call).is_some())
                    .collect::<Vec<_>>()
                {
                    let value = Builder::before(module, function, call).load(input.into());
                    function.push_operand(call, value);
                }
            }
            if is_entry.contains(id) {
                return;
            }
            let mut inputs: Vec<GlobalId> =
                function.mentioned().iter().filter_map(|value| value.as_global()).collect();
            inputs.retain(|&input| is_uniform(&module.globals[input]));
            inputs.sort_unstable();
            inputs.dedup();
            let values = inputs.iter().map(|&input| {
                let global = &module.globals[input];
                let parameter = function.add_block_param(function.body(), global.ty, global.span);
                function.set_name(parameter, Some(global.name));
                (input, parameter.into())
            });
            let values = values.collect();
            replace_loads(module, function, &values);
            taken[id] = inputs;
        });
    }
}
