//! Zeroes workgroup memory when a compute shader starts, with the work shared among invocations.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builder, Builtin, BuiltinValue, Global, GlobalId, Io, Module, Op, Type,
    TypeFlags, TypeId, Types, Value, Values,
};

/// The largest struct that is zeroed by one store. Drivers compile big constants slowly.
const MAX_STORE_SIZE: u32 = 256;
/// The most stores that are written out: one for each word of more memory than any device has.
const MAX_STORES: usize = 1 << 16;

/// One store, made for every element of the arrays on the way to it.
struct Target {
    global: GlobalId,
    path: SmallVec<[Step; 4]>,
    /// The product of the arrays' lengths.
    count: u32,
}

#[derive(Clone, Copy)]
enum Step {
    Member(u32),
    Elements { length: u32 },
}

/// Makes the only entry point of `module` start by zeroing every workgroup variable.
///
/// # Errors
///
/// If the variables have so many members that no device could hold them.
pub fn zero_workgroup_memory(module: &mut Module) -> Result<(), Diagnostic> {
    let mut targets = Vec::new();
    for (id, global) in module.globals.iter().filter(|(_, it)| it.space == AddressSpace::Workgroup)
    {
        let whole = Target { global: id, path: SmallVec::new(), count: 1 };
        collect(&module.types, global.ty, whole, &mut targets).ok_or_else(|| {
            Diagnostic::error(global.span, "this workgroup variable is too large to zero")
                .with_note(format!("the limit is {MAX_STORES} stores for all of them"))
        })?;
    }
    let entry = &module.entry_points[0];
    let Some(size) = entry.workgroup_size.filter(|_| !targets.is_empty()) else { return Ok(()) };
    let size = size.map(|size| module.integer(size).map_or(1, |size| size as u32));
    let invocations = size.into_iter().fold(1, u32::saturating_mul);

    targets.sort_by_key(|target| target.count);
    module.edit(entry.function, |module, function| {
        let mut b = Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let first = if invocations == 1 { b.constant(0_u32) } else { invocation_index(&mut b) };
        for group in targets.chunk_by(|left, right| left.count == right.count) {
            zero_group(&mut b, group, first, invocations);
        }
        if invocations > 1 {
            b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
        }
    });
    Ok(())
}

/// Adds the stores that zero the `ty` at `target`, unless they are too many.
fn collect(types: &Types, ty: TypeId, mut target: Target, targets: &mut Vec<Target>) -> Option<()> {
    let is_whole = !types.flags(ty).intersects(TypeFlags::ARRAY | TypeFlags::ATOMIC)
        && types.layout(ty).size <= MAX_STORE_SIZE;
    match types.get(ty) {
        Type::Array { element, .. } => {
            let length = types.element_count(ty)?;
            target.path.push(Step::Elements { length });
            target.count = target.count.checked_mul(length).filter(|&count| count < 1 << 31)?;
            collect(types, element, target, targets)
        }
        Type::Struct(id) if !is_whole => {
            (0..).zip(types[id].members.iter()).try_for_each(|(index, member)| {
                let path = target.path.iter().copied().chain([Step::Member(index)]).collect();
                collect(types, member.ty, Target { path, ..target }, targets)
            })
        }
        _ => (targets.len() < MAX_STORES).then(|| targets.push(target)),
    }
}

/// Loads the local invocation index, which the entry point gets as an input if it has none.
fn invocation_index(b: &mut Builder<'_>) -> Value {
    let io = Some(Io::builtin(BuiltinValue::LocalInvocationIndex));
    let module = &mut *b.module;
    let known = module.entry_points[0].interface.iter().find(|&&id| module.globals[id].io == io);
    let global = known.copied().unwrap_or_else(|| {
        let name = module.symbols.intern("local_invocation_index");
        let global = Global { io, ..Global::new(name, AddressSpace::Input, TypeId::U32, b.span) };
        let global = module.globals.push(global);
        module.entry_points[0].interface.push(global);
        global
    });
    b.load(global.into())
}

/// Zeroes `targets`, which have the same count. This invocation takes element `first` and then
/// every `invocations`th.
fn zero_group(b: &mut Builder<'_>, targets: &[Target], first: Value, invocations: u32) {
    let count = targets[0].count;
    let each =
        |b: &mut Builder<'_>, index| targets.iter().for_each(|target| zero(b, target, index));
    let [end, step] = [count, invocations].map(|bound| b.constant(bound));
    match count.cmp(&invocations) {
        std::cmp::Ordering::Equal => each(b, first),
        std::cmp::Ordering::Greater => b.counted_loop([first, end, step], each),
        std::cmp::Ordering::Less => {
            let has_work = b.binary(BinaryOp::Less, first, end);
            b.if_then(has_work, |b| each(b, first));
        }
    }
}

/// Zeroes the one of `target`'s elements that comes at `index`, the last array varying fastest.
fn zero(b: &mut Builder<'_>, target: &Target, index: Value) {
    let mut inner = target.count;
    let indices = target.path.iter().map(|&step| match step {
        Step::Member(member) => b.constant(member),
        Step::Elements { length: 1 } => b.constant(0_u32),
        Step::Elements { length } => {
            let is_outermost = inner == target.count;
            inner /= length;
            let steps = [
                (inner > 1, BinaryOp::Divide, inner),
                (!is_outermost, BinaryOp::Remainder, length),
            ];
            steps.into_iter().filter(|step| step.0).fold(index, |index, (_, op, operand)| {
                let operand = b.constant(operand);
                b.binary(op, index, operand)
            })
        }
    });
    let indices: Values = indices.collect();
    let pointer = b.index(target.global.into(), &indices);
    let ty = b.type_of(pointer).pointee();
    let (op, ty) = match b.module.types.get(ty) {
        Type::Atomic(scalar) => (Op::Builtin(Builtin::AtomicStore), TypeId::of(scalar)),
        _ => (Op::Store, ty),
    };
    let zero = b.zero(ty);
    b.statement(op, &[pointer, zero]);
}
