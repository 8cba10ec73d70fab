//! Interned constants. Equal constants have equal ids, so comparing them is free.

use std::fmt;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::intern::{Interner, Packed};
use crate::{EntityRef, Scalar, Type, TypeId, Types, f16};

crate::id! {
    /// A constant in [`Constants`].
    pub ConstId
}

/// One component of a constant.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
#[expect(missing_docs, reason = "each variant is the `Scalar` of the same name")]
pub enum Number {
    Bool(bool),
    I32(i32),
    U32(u32),
    F32(f32),
    F16(f16),
    AbstractInt(i64),
    AbstractFloat(f64),
    I8(i8),
    U8(u8),
    I16(i16),
    U16(u16),
    I64(i64),
    U64(u64),
    F64(f64),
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
    has_aggregate_splat: bool,
    has_f16: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    /// The bits of a scalar, the id of a splat's element, or the index of a composite's list.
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
        let (scalar, payload) = (number.scalar(), number.to_bits());
        let form = Form::Scalar(scalar);
        self.has_f16 |= scalar == Scalar::F16;
        self.intern(Entry { payload, ty: TypeId::of(scalar), form, is_zero: payload == 0 })
    }

    /// A composite of type `ty` whose elements are all `element`.
    pub fn splat(&mut self, ty: TypeId, element: ConstId) -> ConstId {
        self.has_aggregate_splat |= !ty.is_numeric();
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
        let Entry { payload, form, .. } = *self.entries.get(id.index());
        match form {
            Form::Scalar(scalar) => Constant::Scalar(Number::from_bits(scalar, payload)),
            Form::Splat => Constant::Splat(ConstId::new(payload as usize)),
            Form::Composite => Constant::Composite(self.lists.get(payload as usize)),
        }
    }

    /// The type of `id`.
    #[inline]
    pub fn ty(&self, id: ConstId) -> TypeId {
        self.entries.get(id.index()).ty
    }

    /// Whether every bit of `id` is zero, which leaves out `-0.0`.
    #[inline]
    pub fn is_zero(&self, id: ConstId) -> bool {
        self.entries.get(id.index()).is_zero
    }

    /// The value of a scalar.
    #[inline(always)]
    pub fn number(&self, id: ConstId) -> Option<Number> {
        match self.get(id) {
            Constant::Scalar(number) => Some(number),
            _ => None,
        }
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

    /// Whether any array or struct is a [`Constant::Splat`].
    pub fn has_aggregate_splat(&self) -> bool {
        self.has_aggregate_splat
    }

    /// Whether any constant is an `f16`.
    pub fn has_f16(&self) -> bool {
        self.has_f16
    }

    /// Makes room for the first `constants`.
    pub fn make_room(&mut self, constants: usize) {
        self.entries.make_room(constants);
    }

    pub(crate) fn freeze(&mut self) {
        self.entries.freeze();
        self.lists.freeze();
        self.struct_zeros = FxHashMap::default();
    }

    #[inline]
    fn intern(&mut self, entry: Entry) -> ConstId {
        ConstId::new(self.entries.intern(&entry))
    }
}

impl Number {
    /// The type of this number.
    #[inline]
    pub const fn scalar(self) -> Scalar {
        match self {
            Number::Bool(_) => Scalar::Bool,
            Number::I32(_) => Scalar::I32,
            Number::U32(_) => Scalar::U32,
            Number::F32(_) => Scalar::F32,
            Number::F16(_) => Scalar::F16,
            Number::AbstractInt(_) => Scalar::AbstractInt,
            Number::AbstractFloat(_) => Scalar::AbstractFloat,
            Number::I8(_) => Scalar::I8,
            Number::U8(_) => Scalar::U8,
            Number::I16(_) => Scalar::I16,
            Number::U16(_) => Scalar::U16,
            Number::I64(_) => Scalar::I64,
            Number::U64(_) => Scalar::U64,
            Number::F64(_) => Scalar::F64,
        }
    }

    /// The value of an integer that an `i64` can hold.
    #[inline]
    pub const fn as_integer(self) -> Option<i64> {
        match self.as_any_integer() {
            Some(value) if value <= i64::MAX as i128 => Some(value as i64),
            _ => None,
        }
    }

    /// The value of an integer.
    #[inline]
    pub const fn as_any_integer(self) -> Option<i128> {
        match self {
            Number::I8(value) => Some(value as i128),
            Number::U8(value) => Some(value as i128),
            Number::I16(value) => Some(value as i128),
            Number::U16(value) => Some(value as i128),
            Number::I32(value) => Some(value as i128),
            Number::U32(value) => Some(value as i128),
            Number::I64(value) | Number::AbstractInt(value) => Some(value as i128),
            Number::U64(value) => Some(value as i128),
            Number::Bool(_)
            | Number::F16(_)
            | Number::F32(_)
            | Number::F64(_)
            | Number::AbstractFloat(_) => None,
        }
    }

    /// The value of a float.
    #[inline]
    pub fn as_float(self) -> Option<f64> {
        match self {
            Number::F32(value) => Some(value.into()),
            Number::F16(value) => Some(value.into()),
            Number::F64(value) | Number::AbstractFloat(value) => Some(value),
            _ => None,
        }
    }

    /// The representation, in the low bits.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        match self {
            Number::Bool(value) => value as u64,
            Number::I32(value) => value as u32 as u64,
            Number::U32(value) => value as u64,
            Number::F32(value) => value.to_bits() as u64,
            Number::F16(value) => value.to_bits() as u64,
            Number::I8(value) => value as u8 as u64,
            Number::U8(value) => value as u64,
            Number::I16(value) => value as u16 as u64,
            Number::U16(value) => value as u64,
            Number::I64(value) | Number::AbstractInt(value) => value as u64,
            Number::U64(value) => value,
            Number::F64(value) | Number::AbstractFloat(value) => value.to_bits(),
        }
    }

    /// The number of type `scalar` that the low bits of `bits` represent.
    #[inline]
    pub const fn from_bits(scalar: Scalar, bits: u64) -> Number {
        match scalar {
            Scalar::Bool => Number::Bool(bits != 0),
            Scalar::I32 => Number::I32(bits as i32),
            Scalar::U32 => Number::U32(bits as u32),
            Scalar::F32 => Number::F32(f32::from_bits(bits as u32)),
            Scalar::F16 => Number::F16(f16::from_bits(bits as u16)),
            Scalar::AbstractInt => Number::AbstractInt(bits as i64),
            Scalar::AbstractFloat => Number::AbstractFloat(f64::from_bits(bits)),
            Scalar::I8 => Number::I8(bits as i8),
            Scalar::U8 => Number::U8(bits as u8),
            Scalar::I16 => Number::I16(bits as i16),
            Scalar::U16 => Number::U16(bits as u16),
            Scalar::I64 => Number::I64(bits as i64),
            Scalar::U64 => Number::U64(bits),
            Scalar::F64 => Number::F64(f64::from_bits(bits)),
        }
    }
}

/// As a literal of WGSL, with wgpu's suffixes for 64 bits. A narrow integer, which has none, is
/// shown as a conversion.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The writers link this already, and the standard library's would be a second copy.
        let mut digits = ryu::Buffer::new();
        match self {
            Number::Bool(value) => write!(f, "{value}"),
            Number::I32(value) => write!(f, "{value}i"),
            Number::U32(value) => write!(f, "{value}u"),
            Number::F32(value) => write!(f, "{}f", digits.format(*value)),
            Number::F16(value) => write!(f, "{}h", digits.format(value.to_f32())),
            Number::AbstractInt(value) => write!(f, "{value}"),
            Number::AbstractFloat(value) => f.write_str(digits.format(*value)),
            Number::I8(value) => write!(f, "i8({value})"),
            Number::U8(value) => write!(f, "u8({value})"),
            Number::I16(value) => write!(f, "i16({value})"),
            Number::U16(value) => write!(f, "u16({value})"),
            Number::I64(value) => write!(f, "{value}li"),
            Number::U64(value) => write!(f, "{value}lu"),
            Number::F64(value) => write!(f, "{}lf", digits.format(*value)),
        }
    }
}

macro_rules! number_from {
    ($($primitive:ty => $variant:ident),*) => {$(
        impl From<$primitive> for Number {
            #[inline]
            fn from(value: $primitive) -> Number {
                Number::$variant(value)
            }
        }
    )*};
}

number_from!(bool => Bool, i32 => I32, u32 => U32, f32 => F32, f16 => F16);
