//! Interned constants. Equal constants have equal ids, so comparing them is free.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::intern::{Interner, Packed};
use crate::{EntityRef, Number, Scalar, Type, TypeId, Types};

crate::id! {
    /// A constant in [`Constants`].
    pub ConstId from crate::value::FIRST_CONST
}

/// The shape of a constant, as [`Constants::get`] gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant<'a> {
    /// A scalar.
    Scalar(Number),
    /// A composite whose elements are all this one, however many there are.
    Splat(ConstId),
    /// A composite whose elements differ. A matrix's elements are its columns.
    Composite(&'a [ConstId]),
}

/// The constants of a module.
#[derive(Clone, Debug, Default)]
pub struct Constants {
    entries: Interner<Vec<Entry>>,
    lists: Interner<Packed<Vec<ConstId>>>,
    /// Structs can hold one another many times over, so their zeros are made once.
    struct_zeros: FxHashMap<TypeId, ConstId>,
    largest_frozen_splat: u32,
    has_f16: bool,
    has_non_finite: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    /// The [extended bits](Number::extended_bits) of a scalar, the id of a splat's element, or the
    /// index of a composite's list.
    payload: u64,
    ty: TypeId,
    form: Form,
    is_zero: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Scalar(Scalar),
    Splat,
    Composite,
}

impl Entry {
    #[inline]
    const fn of(number: Number) -> Entry {
        let (scalar, payload) = (number.scalar(), number.extended_bits());
        Entry { payload, ty: TypeId::of(scalar), form: Form::Scalar(scalar), is_zero: payload == 0 }
    }
}

/// Most constants are whole numbers below this, such as indices. Their ids are the same in every
/// module, so they take no hashing and no memory.
const PRESET_LIMIT: u8 = 16;

/// A row for each type that has presets. Interned constants get the ids after these.
static PRESETS: [[Entry; PRESET_LIMIT as usize]; 6] = {
    let mut rows = [[Entry::of(Number::U32(0)); PRESET_LIMIT as usize]; 6];
    let mut value = 0;
    while value < PRESET_LIMIT {
        let column = value as usize;
        rows[0][column] = Entry::of(Number::U32(value as u32));
        rows[1][column] = Entry::of(Number::I32(value as i32));
        rows[2][column] = Entry::of(Number::F32(value as f32));
        rows[3][column] = Entry::of(Number::Bool(value != 0));
        rows[4][column] = Entry::of(Number::AbstractInt(value as i64));
        rows[5][column] = Entry::of(Number::AbstractFloat(value as f64));
        value += 1;
    }
    rows
};
const PRESET_COUNT: usize = PRESETS.len() * PRESET_LIMIT as usize;

/// The id that `number` has among the [`PRESETS`].
#[inline(always)]
fn preset(number: Number) -> Option<ConstId> {
    let (row, column) = match number {
        Number::U32(value) => (0, value as usize),
        Number::I32(value) => (1, value as usize),
        Number::F32(value) => (2, usize::from(value as u8)),
        Number::Bool(value) => (3, usize::from(value)),
        Number::AbstractInt(value) => (4, value as usize),
        Number::AbstractFloat(value) => (5, usize::from(value as u8)),
        _ => return None,
    };
    let is_exact = PRESETS[row].get(column)?.payload == number.extended_bits();
    is_exact.then(|| ConstId::new(row * usize::from(PRESET_LIMIT) + column))
}

impl std::hash::Hash for Entry {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        // Floats often differ only in their high bits, which a multiplicative hash loses.
        (self.payload ^ self.payload >> 32, self.ty).hash(state);
    }
}

impl Constants {
    /// A scalar.
    #[inline]
    pub fn scalar(&mut self, number: impl Into<Number>) -> ConstId {
        let number = number.into();
        preset(number).unwrap_or_else(|| self.intern_scalar(number))
    }

    fn intern_scalar(&mut self, number: Number) -> ConstId {
        self.has_f16 |= number.scalar() == Scalar::F16;
        self.has_non_finite |= number.as_float().is_some_and(|it| !it.is_finite());
        self.intern(Entry::of(number))
    }

    /// A composite of type `ty` whose elements are all `element`.
    pub fn splat(&mut self, ty: TypeId, element: ConstId) -> ConstId {
        let payload = element.index() as u64;
        self.intern(Entry { payload, ty, form: Form::Splat, is_zero: self.is_zero(element) })
    }

    /// A composite of type `ty` from exactly its elements.
    pub fn composite(&mut self, ty: TypeId, elements: &[ConstId]) -> ConstId {
        if elements.iter().all(|&element| element == elements[0]) {
            return self.splat(ty, elements[0]);
        }
        let is_zero = elements.iter().all(|&element| self.is_zero(element));
        let payload = self.lists.intern(elements) as u64;
        self.intern(Entry { payload, ty, form: Form::Composite, is_zero })
    }

    /// The scalar or vector of `size` components that are all `number`.
    pub fn broadcast(&mut self, number: impl Into<Number>, size: u8) -> ConstId {
        let number = number.into();
        let component = self.scalar(number);
        match size {
            1 => component,
            _ => self.splat(TypeId::vector(number.scalar(), size), component),
        }
    }

    /// The zero value of a constructible type. Its cost does not depend on array sizes.
    pub fn zero(&mut self, types: &Types, ty: TypeId) -> ConstId {
        match types.get(ty) {
            Type::Scalar(scalar) => self.scalar(Number::from_bits(scalar, 0)),
            Type::Struct(id) => {
                if let Some(&zero) = self.struct_zeros.get(&ty) {
                    return zero;
                }
                let members = types[id].members.iter().map(|member| self.zero(types, member.ty));
                let members: SmallVec<[ConstId; 8]> = members.collect();
                let zero = self.composite(ty, &members);
                self.struct_zeros.insert(ty, zero);
                zero
            }
            _ => {
                let element = types.element(ty, 0).expect("only constructible types have a zero");
                let element = self.zero(types, element);
                self.splat(ty, element)
            }
        }
    }

    /// The shape of `id`.
    #[inline(always)]
    pub fn get(&self, id: ConstId) -> Constant<'_> {
        let Entry { payload, form, .. } = *self.entry(id);
        match form {
            Form::Scalar(scalar) => Constant::Scalar(Number::from_bits(scalar, payload)),
            Form::Splat => Constant::Splat(ConstId::new(payload as usize)),
            Form::Composite => Constant::Composite(self.lists.get(payload as usize)),
        }
    }

    /// The type of `id`.
    #[inline]
    pub fn ty(&self, id: ConstId) -> TypeId {
        self.entry(id).ty
    }

    /// Whether every bit of `id` is zero, which leaves out `-0.0`.
    #[inline]
    pub fn is_zero(&self, id: ConstId) -> bool {
        self.entry(id).is_zero
    }

    /// The value of a scalar.
    #[inline(always)]
    pub fn number(&self, id: ConstId) -> Option<Number> {
        match self.get(id) {
            Constant::Scalar(number) => Some(number),
            _ => None,
        }
    }

    /// The value of an integer scalar that an `i64` can hold.
    #[inline]
    pub fn integer(&self, id: ConstId) -> Option<i64> {
        let Entry { payload, form: Form::Scalar(scalar), .. } = *self.entry(id) else {
            return None;
        };
        let value = payload as i64;
        (scalar.is_integer() && (value >= 0 || scalar != Scalar::U64)).then_some(value)
    }

    /// An element of a composite; `index` must be in range. A scalar is each of its own elements.
    #[inline]
    pub fn element(&self, id: ConstId, index: u32) -> ConstId {
        match self.get(id) {
            Constant::Scalar(_) => id,
            Constant::Splat(element) => element,
            Constant::Composite(elements) => elements[index as usize],
        }
    }

    /// The components of a scalar or vector.
    #[inline]
    pub fn components(&self, id: ConstId) -> impl Iterator<Item = Number> + Clone + '_ {
        let size = u32::from(self.ty(id).rows());
        (0..size).filter_map(move |index| self.number(self.element(id, index)))
    }

    /// The size in bytes of the largest array or struct that is a [`Constant::Splat`].
    pub fn largest_splat(&self, types: &Types) -> u32 {
        let splats = self.entries.unfrozen().iter().filter(|entry| entry.form == Form::Splat);
        let aggregates = splats.map(|entry| entry.ty).filter(|ty| !ty.is_numeric());
        aggregates.map(|ty| types.layout(ty).size).fold(self.largest_frozen_splat, u32::max)
    }

    /// Whether any constant is an infinity or a NaN.
    pub fn has_non_finite(&self) -> bool {
        self.has_non_finite
    }

    /// Whether any constant is an `f16`.
    pub fn has_f16(&self) -> bool {
        self.has_f16
    }

    /// Makes room for the first `constants`.
    pub fn make_room(&mut self, constants: usize) {
        self.entries.make_room(constants);
    }

    pub(crate) fn freeze(&mut self, types: &Types) {
        self.largest_frozen_splat = self.largest_splat(types);
        self.entries.freeze();
        self.lists.freeze();
        self.struct_zeros = FxHashMap::default();
    }

    #[inline(always)]
    fn entry(&self, id: ConstId) -> &Entry {
        match id.index().checked_sub(PRESET_COUNT) {
            None => &PRESETS.as_flattened()[id.index()],
            Some(index) => self.entries.get(index),
        }
    }

    fn intern(&mut self, entry: Entry) -> ConstId {
        ConstId::new(PRESET_COUNT + self.entries.intern(&entry))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_and_near_the_presets_keep_their_bits() {
        let floats = [-1.0, -0.0, 0.0, 0.5, 1.0, 15.0, 15.5, 16.0, 256.0, f64::NAN];
        let floats = floats.map(|it| [Number::F32(it as f32), Number::AbstractFloat(it)]);
        let integers = [-1, 0, 1, 15, 16, 256, 1 << 32].map(|it: i64| {
            [Number::I32(it as i32), Number::U32(it as u32), Number::AbstractInt(it)]
        });
        let mut constants = Constants::default();
        for &number in floats.as_flattened().iter().chain(integers.as_flattened()) {
            let id = constants.scalar(number);
            let kept = constants.number(id).unwrap();
            let identity = |it: Number| (it.scalar(), it.extended_bits());
            assert_eq!(identity(kept), identity(number));
            assert_eq!(constants.scalar(number), id);
        }
    }
}
