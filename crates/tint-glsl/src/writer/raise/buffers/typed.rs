//! Buffers that are declared with their own types. Nearly every use of one stays as it is.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, Function, GlobalId, InstId, Module, Op, Type, TypeId, Value,
    Values,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, sweep};

use super::copy::{Copier, Direction, Place};
use super::layout::Layouts;
use super::{host_size, is_in_block};
use crate::writer::Context;
use tint_passes::pointer_path;

/// Splits the loads and stores that name a whole block, meet a padded twin or would write padding.
/// Says whether the shader has a barrier for storage buffers.
pub(super) fn lower(
    module: &mut Module,
    cx: &mut Context<'_>,
    layouts: &Layouts,
) -> Result<bool, Diagnostic> {
    let mut copier = Copier::new(layouts);
    let mut has_barrier = false;
    let has_storage = module.globals.values().any(|global| global.space == AddressSpace::Storage);
    let wanted = |module: &Module, function: &Function, inst| {
        is_candidate(module, function, inst, has_storage)
    };
    sweep(module, wanted, |b, inst| {
        let (op, operands) = (b.function.op(inst), Values::from_slice(b.function.operands(inst)));
        let Some(&pointer) = operands.first() else {
            has_barrier = true;
            return Ok(Rewrite::Keep);
        };
        let Some(place) = Path::of(b, pointer) else { return Ok(Rewrite::Keep) };
        Ok(match op {
            Op::Load if !place.is_direct(b, layouts, Direction::Load) => {
                copier.load(b, &place)?.into()
            }
            Op::Store if !place.is_direct(b, layouts, Direction::Store) => {
                copier.store(b, &place, operands[1])?;
                Rewrite::Remove
            }
            Op::Builtin(_) => place.length_from_host(b, cx).map_or(Rewrite::Keep, Rewrite::Replace),
            _ => Rewrite::Keep,
        })
    })?;
    Ok(has_barrier)
}

#[inline(always)]
fn is_candidate(module: &Module, function: &Function, inst: InstId, has_storage: bool) -> bool {
    let pointer = || module.type_of(function, function.operands(inst)[0]);
    match function.op(inst) {
        Op::Load => !function.ty(inst).is_numeric() && is_in_block(pointer()),
        Op::Store if has_storage => {
            let (space, ty) = (pointer().space(), pointer().pointee());
            space == Some(AddressSpace::Storage) && !ty.is_scalar() && !ty.is_vector()
        }
        Op::Builtin(builtin) => matches!(
            builtin,
            Builtin::ArrayLength | Builtin::StorageBarrier | Builtin::MemoryBarrierBuffer
        ),
        _ => false,
    }
}

/// A place as the indices that lead to it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Path {
    global: GlobalId,
    steps: SmallVec<[Step; 4]>,
    ty: TypeId,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step {
    /// An index that GLSL wants constant: of a struct, or of an array of buffers.
    Fixed(Value),
    Free(Value),
}

impl Path {
    fn of(b: &mut Builder<'_>, pointer: Value) -> Option<Path> {
        let (global, indices) = pointer_path(b.function, pointer)?;
        let root = Path { global, steps: SmallVec::new(), ty: b.module.globals[global].ty };
        Some(indices.into_iter().fold(root, |path, index| path.element(b, index)))
    }

    fn indices(&self) -> Values {
        self.steps.iter().map(|&(Step::Fixed(index) | Step::Free(index))| index).collect()
    }

    /// The length of the runtime-sized array here, if the host tells the buffer's size.
    fn length_from_host(&self, b: &mut Builder<'_>, cx: &mut Context<'_>) -> Option<Value> {
        let Type::Array { stride, .. } = b.module.types.get(self.ty) else { return None };
        let (global, indices) = (b.module.globals[self.global], self.indices());
        let (buffer, _) = indices.split_at(usize::from(global.is_buffer_array));
        let size = host_size(b, cx, self.global, buffer.first().copied())?;
        let holder = b.module.types.as_struct(b.module.indexed_type(global.ty, buffer)?);
        let offset = holder.and_then(|it| it.members.last()).map_or(0, |member| member.offset);
        let offset = b.constant(offset);
        Some(compute(b, [size, offset], |[size, offset]| (size - offset) / i64::from(stride)))
    }
}

impl Place for Path {
    type Rules = Layouts;

    fn global(&self) -> GlobalId {
        self.global
    }

    fn ty(&self) -> TypeId {
        self.ty
    }

    fn element(&self, b: &mut Builder<'_>, index: Value) -> Path {
        let chooses_buffer = self.steps.is_empty() && b.module.globals[self.global].is_buffer_array;
        let is_fixed = b.module.types.as_struct(self.ty).is_some()
            || (chooses_buffer && index.as_const().is_some());
        let mut element = self.clone();
        element.steps.push(if is_fixed { Step::Fixed(index) } else { Step::Free(index) });
        element.ty = b.module.indexed_type(self.ty, &[index]).expect("the index fits the type");
        element
    }

    fn is_direct(&self, b: &Builder<'_>, layouts: &Layouts, direction: Direction) -> bool {
        let is_array = b.module.globals[self.global].is_buffer_array;
        let is_block = self.steps.len() <= usize::from(is_array)
            && (is_array || b.module.types.as_struct(self.ty).is_some());
        let writes_padding = direction == Direction::Store && layouts.is_sparse(self.ty);
        !(is_block || writes_padding || layouts.is_twinned(self.ty))
    }

    fn load(&self, b: &mut Builder<'_>) -> Value {
        let pointer = b.index(self.global.into(), &self.indices());
        b.load(pointer)
    }

    fn store(&self, b: &mut Builder<'_>, value: Value) {
        let pointer = b.index(self.global.into(), &self.indices());
        b.store(pointer, value);
    }

    fn arguments(&mut self) -> impl Iterator<Item = &mut Value> {
        self.steps.iter_mut().filter_map(|step| match step {
            Step::Free(index) => Some(index),
            Step::Fixed(_) => None,
        })
    }
}
