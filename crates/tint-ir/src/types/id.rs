//! Type ids. Scalars, vectors, matrices and pointers are spelled out in the id's bits, so the
//! commonest types are made and inspected without a table.

use std::num::NonZeroU32;

use super::{Access, AddressSpace, Scalar};

/// A type. Equal types have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TypeId(NonZeroU32);

// A numeric id is `(scalar + 1) << 4 | (columns - 1) << 2 | (rows - 1)`. Interned ids follow.
// A pointer adds its address space and access above the id of what it points to.
const FIRST_NUMERIC: u32 = 1 << 4;
const FIRST_INTERNED: u32 = (Scalar::ALL.len() as u32 + 1) << 4;
const ROWS_MASK: u32 = 0b0011;
const COLUMNS_MASK: u32 = 0b1100;
const ACCESS_SHIFT: u32 = 26;
const SPACE_SHIFT: u32 = 28;
const POINTEE_MASK: u32 = (1 << ACCESS_SHIFT) - 1;

impl TypeId {
    /// The type of an instruction that has no value.
    pub const VOID: TypeId = TypeId::from_bits(1);
    /// `bool`
    pub const BOOL: TypeId = TypeId::of(Scalar::Bool);
    /// `i32`
    pub const I32: TypeId = TypeId::of(Scalar::I32);
    /// `u32`
    pub const U32: TypeId = TypeId::of(Scalar::U32);
    /// `f32`
    pub const F32: TypeId = TypeId::of(Scalar::F32);
    /// `f16`
    pub const F16: TypeId = TypeId::of(Scalar::F16);
    /// The type of an integer literal without a suffix.
    pub const ABSTRACT_INT: TypeId = TypeId::of(Scalar::AbstractInt);

    /// The scalar type.
    #[inline]
    pub const fn of(scalar: Scalar) -> TypeId {
        TypeId::matrix(scalar, 1, 1)
    }

    /// A vector of 2 to 4 components; with a `size` of 1, the scalar.
    #[inline]
    pub const fn vector(scalar: Scalar, size: u8) -> TypeId {
        TypeId::matrix(scalar, 1, size)
    }

    /// A matrix of 2 to 4 columns and rows; with one column, the vector.
    #[inline]
    pub const fn matrix(scalar: Scalar, columns: u8, rows: u8) -> TypeId {
        debug_assert!(matches!((columns, rows), (1, 1) | (1..=4, 2..=4)));
        TypeId::from_bits((scalar as u32 + 1) << 4 | (columns as u32 - 1) << 2 | (rows as u32 - 1))
    }

    /// A pointer to `pointee`, which is not itself a pointer.
    #[inline]
    pub const fn pointer(space: AddressSpace, pointee: TypeId, access: Access) -> TypeId {
        debug_assert!(!pointee.is_pointer());
        let qualifiers = (space as u32 + 1) << SPACE_SHIFT | (access as u32) << ACCESS_SHIFT;
        TypeId::from_bits(qualifiers | pointee.bits())
    }

    /// The components' type, for a scalar, vector or matrix.
    #[inline]
    pub const fn scalar(self) -> Option<Scalar> {
        Scalar::from_index((self.bits() >> 4).wrapping_sub(1) as usize)
    }

    /// The size of a vector or the rows of a matrix; 1 for any other type.
    #[inline]
    pub const fn rows(self) -> u8 {
        if self.is_numeric() { (self.bits() & ROWS_MASK) as u8 + 1 } else { 1 }
    }

    /// The columns of a matrix; 1 for any other type.
    #[inline]
    pub const fn columns(self) -> u8 {
        if self.is_numeric() { ((self.bits() & COLUMNS_MASK) >> 2) as u8 + 1 } else { 1 }
    }

    /// This scalar, vector or matrix with other components.
    #[inline]
    pub const fn with_scalar(self, scalar: Scalar) -> TypeId {
        TypeId::matrix(scalar, self.columns(), self.rows())
    }

    /// Whether this is a scalar, vector or matrix. `bool` counts.
    #[inline]
    pub const fn is_numeric(self) -> bool {
        self.bits() >= FIRST_NUMERIC && self.bits() < FIRST_INTERNED
    }

    /// Whether this is `scalar`, or a vector or matrix of it.
    #[inline]
    pub const fn is_made_of(self, scalar: Scalar) -> bool {
        self.bits() >> 4 == scalar as u32 + 1
    }

    /// Whether this is a scalar.
    #[inline]
    pub const fn is_scalar(self) -> bool {
        self.is_numeric() & (self.bits() & (COLUMNS_MASK | ROWS_MASK) == 0)
    }

    /// Whether this is a vector.
    #[inline]
    pub const fn is_vector(self) -> bool {
        self.is_numeric() & matches!(self.bits() & (COLUMNS_MASK | ROWS_MASK), 1..=ROWS_MASK)
    }

    /// Whether this is a matrix.
    #[inline]
    pub const fn is_matrix(self) -> bool {
        self.is_numeric() & (self.bits() & COLUMNS_MASK != 0)
    }

    /// Whether this is an integer or a vector of them.
    #[inline]
    pub const fn is_integer(self) -> bool {
        matches!(self.scalar(), Some(scalar) if scalar.is_integer())
    }

    /// Whether this is a 64-bit integer or a vector of them.
    #[inline]
    pub const fn is_wide_integer(self) -> bool {
        self.is_made_of(Scalar::I64) || self.is_made_of(Scalar::U64)
    }

    /// Whether this is a float, or a vector or matrix of them.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self.scalar(), Some(scalar) if scalar.is_float())
    }

    /// Whether this is a pointer.
    #[inline]
    pub const fn is_pointer(self) -> bool {
        self.bits() > POINTEE_MASK
    }

    /// What a pointer points to; any other type itself.
    #[inline]
    pub const fn pointee(self) -> TypeId {
        TypeId::from_bits(self.bits() & POINTEE_MASK)
    }

    /// A pointer like this one to `pointee`; if this is no pointer, `pointee` itself.
    #[inline]
    pub const fn with_pointee(self, pointee: TypeId) -> TypeId {
        TypeId::from_bits(self.bits() & !POINTEE_MASK | pointee.bits())
    }

    /// The address space of a pointer.
    #[inline]
    pub const fn space(self) -> Option<AddressSpace> {
        AddressSpace::from_index((self.bits() >> SPACE_SHIFT).wrapping_sub(1) as usize)
    }

    /// What a pointer allows.
    #[inline]
    pub const fn access(self) -> Access {
        Access::from_index((self.bits() >> ACCESS_SHIFT & 3) as usize).expect("there are four")
    }

    /// A column of this matrix, or a component of this vector.
    #[inline]
    pub(super) const fn numeric_element(self) -> TypeId {
        let dropped = if self.bits() & COLUMNS_MASK != 0 { COLUMNS_MASK } else { ROWS_MASK };
        TypeId::from_bits(self.bits() & !dropped)
    }

    #[inline]
    pub(super) const fn interned(index: usize) -> TypeId {
        TypeId::from_bits(FIRST_INTERNED + index as u32)
    }

    #[inline]
    pub(super) const fn interned_index(self) -> Option<usize> {
        match self.bits() {
            bits @ FIRST_INTERNED..=POINTEE_MASK => Some((bits - FIRST_INTERNED) as usize),
            _ => None,
        }
    }

    #[inline]
    const fn bits(self) -> u32 {
        self.0.get()
    }

    #[inline]
    const fn from_bits(bits: u32) -> TypeId {
        TypeId(NonZeroU32::new(bits).expect("no type is zero"))
    }
}

impl Default for TypeId {
    fn default() -> Self {
        TypeId::VOID
    }
}
