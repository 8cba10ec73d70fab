//! Buffers that are declared with their own types. Nearly every use of one stays as it is.

use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Function, GlobalId, InstId, Module, Op, TypeId, Value, Values,
};

use super::copy::{Copier, Direction, Place};
use super::is_in_buffer;
use super::layout::Layouts;
use super::padding::Padding;
use crate::{Rewrite, pointer_path};

/// Splits the loads and stores that a target cannot make at once.
pub struct TypedCopies<'a> {
    copier: Copier<'a, Path>,
}

/// Which loads and stores are split. A store that would write padding always is.
#[derive(Clone, Copy, Debug)]
pub enum Splits<'a> {
    /// No other.
    Padding,
    /// Also those that name a whole block, or meet a padded twin of these layouts.
    Blocks(&'a Layouts),
    /// Also those of any struct or array.
    Aggregates,
}

struct Rules<'a> {
    splits: Splits<'a>,
    padding: Padding,
}

impl<'a> TypedCopies<'a> {
    /// What makes the `splits`.
    pub fn new(splits: Splits<'a>) -> Self {
        TypedCopies { copier: Copier::new(Rules { splits, padding: Padding::default() }) }
    }

    /// A quick test that holds for every instruction that [`split`](Self::split) changes.
    #[inline(always)]
    pub fn may_split(module: &Module, function: &Function, inst: InstId) -> bool {
        let pointer = || module.type_of(function, function.operands(inst)[0]);
        match function.op(inst) {
            Op::Load => !function.ty(inst).is_numeric() && is_in_buffer(pointer()),
            Op::Store => {
                let (space, ty) = (pointer().space(), pointer().pointee());
                space == Some(AddressSpace::Storage) && !ty.is_scalar() && !ty.is_vector()
            }
            _ => false,
        }
    }

    /// A rule for [`sweep`](crate::sweep), on an instruction that [may be split](Self::may_split).
    ///
    /// # Errors
    /// If too many members have been copied.
    pub fn split(&mut self, b: &mut Builder<'_>, inst: InstId) -> Result<Rewrite, Diagnostic> {
        let operands = Values::from_slice(b.function.operands(inst));
        let Some(place) = Path::of(b, operands[0]) else { return Ok(Rewrite::Keep) };
        let rules = &mut self.copier.rules;
        Ok(match b.function.op(inst) {
            Op::Load if !place.is_direct(b, rules, Direction::Load) => {
                self.copier.load(b, &place)?.into()
            }
            Op::Store if !place.is_direct(b, rules, Direction::Store) => {
                self.copier.store(b, &place, operands[1])?;
                Rewrite::Remove
            }
            _ => Rewrite::Keep,
        })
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
    /// An index that must stay constant: of a struct, or of an array of buffers.
    Fixed(Value),
    Free(Value),
}

impl Path {
    fn of(b: &mut Builder<'_>, pointer: Value) -> Option<Path> {
        let (global, indices) = pointer_path(b.function, pointer)?;
        let root = Path { global, steps: SmallVec::new(), ty: b.module.globals[global].ty };
        Some(indices.into_iter().fold(root, |path, index| path.element(b, index)))
    }

    /// Whether this is the struct of a whole buffer, or a whole array of buffers.
    fn is_block(&self, module: &Module) -> bool {
        let is_array = module.globals[self.global].is_buffer_array;
        self.steps.len() <= usize::from(is_array)
            && (is_array || module.types.as_struct(self.ty).is_some())
    }

    fn indices(&self) -> Values {
        self.steps.iter().map(|&(Step::Fixed(index) | Step::Free(index))| index).collect()
    }
}

impl Place for Path {
    type Rules<'a> = Rules<'a>;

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

    fn is_direct(&self, b: &Builder<'_>, rules: &mut Rules<'_>, direction: Direction) -> bool {
        if direction == Direction::Store && rules.padding.is_in(&b.module.types, self.ty) {
            return false;
        }
        match rules.splits {
            Splits::Padding => true,
            Splits::Blocks(layouts) => !self.is_block(b.module) && !layouts.is_twinned(self.ty),
            Splits::Aggregates => self.ty.is_numeric(),
        }
    }

    fn load(&self, b: &mut Builder<'_>, _: &mut Rules<'_>) -> Value {
        let pointer = b.index(self.global.into(), &self.indices());
        b.load(pointer)
    }

    fn store(&self, b: &mut Builder<'_>, _: &mut Rules<'_>, value: Value) {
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
