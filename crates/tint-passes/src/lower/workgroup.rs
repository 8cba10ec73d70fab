//! Workgroup memory: variables that share an address, and zeroing when a compute shader starts.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, ArraySize, BinaryOp, Builder, Builtin, BuiltinValue, GlobalId, Module, Op,
    Qualifiers, Scalar, Type, TypeFlags, TypeId, Value, Values,
};

use super::buffers::{IndexedWords, WordBuffers};
use super::formula::compute;
use super::load_builtin;
use crate::analysis::filled_before_use;
use crate::optimize::remove_dead_variables;
use crate::{Reach, Safety};

/// The largest struct that is zeroed by one store. Drivers compile big constants slowly.
const MAX_STORE_SIZE: u32 = 256;
/// The most stores that are written out: one for each word of more memory than any device has.
const MAX_STORES: usize = 1 << 16;

/// Makes the workgroup variables that start at one address one array of words. It renumbers the
/// globals, and no function may take a pointer into workgroup memory.
///
/// # Errors
/// If that would copy too many members.
pub fn merge_aliased_workgroup_memory(module: &mut Module) -> Result<(), Diagnostic> {
    let aliased = module.globals.iter().filter(|(_, global)| {
        global.space == AddressSpace::Workgroup && global.qualifiers.contains(Qualifiers::ALIASED)
    });
    let aliased: SmallVec<[GlobalId; 4]> = aliased.map(|(id, _)| id).collect();
    if aliased.len() < 2 {
        return Ok(());
    }
    let mut words = WordBuffers::default();
    words.add_aliases(module, &aliased);
    words.lower(module, &mut IndexedWords, Safety::NONE)?;
    remove_dead_variables(module);
    Ok(())
}

/// One store, made for every element of the arrays on the way to it.
#[derive(Clone)]
struct Target {
    global: GlobalId,
    path: SmallVec<[Step; 4]>,
    /// The product of those of the arrays' lengths that are fixed.
    fixed_count: u32,
}

#[derive(Clone, Copy)]
enum Step {
    Member(u32),
    /// Its length is a constant or an override.
    Elements {
        length: Value,
    },
}

/// Makes each compute shader start by zeroing the workgroup variables that it uses, with the work
/// shared among invocations: all of them if `safety` asks, and otherwise those whose source does.
/// An array that the shader fills before it reads it is left out. Afterwards none has an initializer.
///
/// # Errors
/// If the variables have so many members that no device could hold them.
pub fn zero_workgroup_memory(module: &mut Module, safety: Safety) -> Result<(), Diagnostic> {
    let mut due: SmallVec<[GlobalId; 8]> = SmallVec::new();
    for (id, global) in module.globals.iter_mut() {
        if global.space == AddressSpace::Workgroup
            && (global.initializer.take().is_some() || safety.workgroup_init)
        {
            due.push(id);
        }
    }
    if due.is_empty() {
        return Ok(());
    }
    for entry in 0..module.entry_points.len() {
        let mut used = due.clone();
        if module.entry_points.len() > 1 {
            used = Reach::of(module, &module.entry_points[entry]).globals.into_iter().collect();
            used.retain(|id| due.binary_search(id).is_ok());
        }
        let filled = filled_before_use(module, &module.entry_points[entry], &used);
        used.retain(|id| !filled.contains(*id));
        zero_for_entry(module, entry, &used)?;
    }
    Ok(())
}

fn zero_for_entry(
    module: &mut Module,
    entry: usize,
    globals: &[GlobalId],
) -> Result<(), Diagnostic> {
    let mut targets = Vec::new();
    for &global in globals {
        let whole = Target { global, path: SmallVec::new(), fixed_count: 1 };
        collect(module, module.globals[global].ty, whole, &mut targets).ok_or_else(|| {
            let message = "this workgroup variable is too large to zero";
            Diagnostic::error(module.globals[global].span, message)
                .with_note(format!("the limit is {MAX_STORES} stores for all of them"))
        })?;
    }
    let Some(size) = module.entry_points[entry].workgroup_size.filter(|_| !targets.is_empty())
    else {
        return Ok(());
    };

    tint_ir::sort_by_key(&mut targets, |target| target.fixed_count);
    module.edit(module.entry_points[entry].function, |module, function| {
        let b = &mut Builder::new(module, function);
        b.position = b.function.start_of(b.function.body());
        let invocations = product(b, size.into_iter());
        let is_alone = b.module.integer(invocations) == Some(1);
        let first = if is_alone { b.constant(0_u32) } else { invocation_index(b, entry) };
        let counted: Vec<_> =
            targets.iter().map(|target| (product(b, lengths(&target.path)), target)).collect();
        for group in counted.chunk_by(|left, right| left.0 == right.0) {
            let each = |b: &mut Builder<'_>, index| {
                group.iter().for_each(|(_, target)| zero(b, target, index));
            };
            share_out(b, [first, group[0].0, invocations], each);
        }
        if !is_alone {
            b.statement(Op::Builtin(Builtin::WorkgroupBarrier), &[]);
        }
    });
    Ok(())
}

/// Adds the stores that zero the `ty` at `target`, unless they are too many.
fn collect(
    module: &mut Module,
    ty: TypeId,
    mut target: Target,
    targets: &mut Vec<Target>,
) -> Option<()> {
    let is_whole = !module.types.flags(ty).intersects(TypeFlags::ARRAY | TypeFlags::ATOMIC)
        && module.types.layout(ty).size <= MAX_STORE_SIZE;
    match module.types.get(ty) {
        Type::Array { element, size, .. } => {
            let length = match size {
                ArraySize::Fixed(length) => {
                    target.fixed_count =
                        target.fixed_count.checked_mul(length).filter(|&count| count < 1 << 31)?;
                    module.constants.scalar(length).into()
                }
                ArraySize::Override(length) => length.into(),
                ArraySize::Runtime => return None,
            };
            target.path.push(Step::Elements { length });
            collect(module, element, target, targets)
        }
        Type::Struct(id) if !is_whole => {
            let members = module.types[id].members.clone();
            (0..).zip(members.iter()).try_for_each(|(index, member)| {
                let mut target = target.clone();
                target.path.push(Step::Member(index));
                collect(module, member.ty, target, targets)
            })
        }
        _ => (targets.len() < MAX_STORES).then(|| targets.push(target)),
    }
}

/// The lengths of the arrays along `path`.
fn lengths(path: &[Step]) -> impl Iterator<Item = Value> + '_ {
    path.iter().filter_map(|&step| match step {
        Step::Elements { length } => Some(length),
        Step::Member(_) => None,
    })
}

/// The product of `factors` as a `u32`, which is a constant if they all are.
fn product(b: &mut Builder<'_>, factors: impl Iterator<Item = Value>) -> Value {
    let one = b.constant(1_u32);
    factors.fold(one, |product, factor| {
        compute(b, [product, factor], |[product, factor]| match factor.to(Scalar::U32) {
            factor if factor.value == one => product,
            factor if product.value == one => factor,
            factor => product * factor,
        })
    })
}

fn invocation_index(b: &mut Builder<'_>, entry: usize) -> Value {
    let index = BuiltinValue::LocalInvocationIndex;
    load_builtin(b, entry, index, TypeId::U32)
}

/// Builds `each` for this invocation's share of `count` elements: `first`, and then every
/// `invocations`th.
fn share_out(
    b: &mut Builder<'_>,
    [first, count, invocations]: [Value; 3],
    each: impl FnOnce(&mut Builder<'_>, Value),
) {
    match b.module.integer(count).zip(b.module.integer(invocations)) {
        Some((count, invocations)) if count == invocations => each(b, first),
        Some((known, invocations)) if known < invocations => {
            let has_work = b.binary(BinaryOp::Less, first, count);
            b.if_then(has_work, |b| each(b, first));
        }
        _ => b.counted_loop([first, count, invocations], |b, index| each(b, index)),
    }
}

/// Zeroes the one of `target`'s elements that comes at `index`, the last array varying fastest.
fn zero(b: &mut Builder<'_>, target: &Target, index: Value) {
    let one = b.constant(1_u32);
    let mut is_outermost = true;
    let indices = target.path.iter().enumerate().map(|(depth, &step)| match step {
        Step::Member(member) => b.constant(member),
        Step::Elements { length } if length == one => b.constant(0_u32),
        Step::Elements { length } => {
            let inner = product(b, lengths(&target.path[depth + 1..]));
            let element =
                if inner == one { index } else { b.binary(BinaryOp::Divide, index, inner) };
            if std::mem::take(&mut is_outermost) {
                return element;
            }
            let length = b.convert(length, Scalar::U32);
            b.binary(BinaryOp::Remainder, element, length)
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
