//! What a type can be.

use super::{Texture, TypeId};
use crate::{OverrideId, Span, Symbol, named_enum};

/// The shape of a type, as [`Types::get`](super::Types::get) gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the fields of a variant are described with it")]
pub enum Type {
    /// No value.
    Void,
    /// One number or truth value.
    Scalar(Scalar),
    /// Two to four scalars.
    Vector { scalar: Scalar, size: u8 },
    /// Two to four column vectors of floats.
    Matrix { scalar: Scalar, columns: u8, rows: u8 },
    /// An integer in memory that only the atomic builtins touch.
    Atomic(Scalar),
    /// Elements that start `stride` bytes apart.
    Array { element: TypeId, size: ArraySize, stride: u32 },
    /// Named members at explicit offsets.
    Struct(StructId),
    /// Bytes with no type until a buffer view gives them one.
    Buffer(ArraySize),
    /// The address of a `pointee`. Pointers are never stored, returned or yielded by control flow.
    Pointer { space: AddressSpace, pointee: TypeId, access: Access },
    /// A texture.
    Texture(Texture),
    /// A texture that brings its own sampler, as SPIR-V allows.
    CombinedSampler(Texture),
    /// A sampler, which may be one that compares depths.
    Sampler { comparison: bool },
}

named_enum! {
    /// The type of one component. Abstract scalars exist only while WGSL is read.
    pub enum Scalar {
        Bool = "bool",
        I32 = "i32",
        U32 = "u32",
        F32 = "f32",
        F16 = "f16",
        AbstractInt = "abstract-int",
        AbstractFloat = "abstract-float",
        I8 = "i8",
        U8 = "u8",
        I16 = "i16",
        U16 = "u16",
        I64 = "i64",
        U64 = "u64",
        F64 = "f64",
    }
}

impl Scalar {
    /// Whether this is an integer of any kind.
    #[inline]
    pub const fn is_integer(self) -> bool {
        self.is_signed_integer() || self.is_unsigned()
    }

    /// Whether this is an integer that can be negative.
    #[inline]
    pub const fn is_signed_integer(self) -> bool {
        matches!(self, Scalar::I8 | Scalar::I16 | Scalar::I32 | Scalar::I64 | Scalar::AbstractInt)
    }

    /// Whether this is an integer that cannot be negative.
    #[inline]
    pub const fn is_unsigned(self) -> bool {
        matches!(self, Scalar::U8 | Scalar::U16 | Scalar::U32 | Scalar::U64)
    }

    /// The integer of `bits` bits, if there is one.
    pub const fn integer(bits: u32, is_signed: bool) -> Option<Scalar> {
        let (signed, unsigned) = match bits {
            8 => (Scalar::I8, Scalar::U8),
            16 => (Scalar::I16, Scalar::U16),
            32 => (Scalar::I32, Scalar::U32),
            64 => (Scalar::I64, Scalar::U64),
            _ => return None,
        };
        Some(if is_signed { signed } else { unsigned })
    }

    /// The 32-bit integer that holds a narrower one; any other scalar itself.
    pub const fn holder(self) -> Scalar {
        match self {
            Scalar::I8 | Scalar::I16 => Scalar::I32,
            Scalar::U8 | Scalar::U16 => Scalar::U32,
            other => other,
        }
    }

    /// The integer that is as wide as this and has that sign.
    pub const fn with_sign(self, is_signed: bool) -> Scalar {
        Scalar::integer(self.bits(), is_signed).expect("each width has integers")
    }

    /// The least and the greatest value of this concrete integer.
    pub const fn range(self) -> (i128, i128) {
        let end = 1 << (self.bits() - self.is_signed_integer() as u32);
        (if self.is_signed_integer() { -end } else { 0 }, end - 1)
    }

    /// The flag of a type that holds this, if it has one.
    #[inline]
    pub const fn flags(self) -> TypeFlags {
        match self {
            Scalar::I32 | Scalar::U32 | Scalar::F32 => TypeFlags::empty(),
            Scalar::Bool => TypeFlags::BOOL,
            Scalar::F16 => TypeFlags::F16,
            Scalar::AbstractInt | Scalar::AbstractFloat => TypeFlags::ABSTRACT,
            Scalar::I8 | Scalar::U8 => TypeFlags::INT8,
            Scalar::I16 | Scalar::U16 => TypeFlags::INT16,
            Scalar::I64 | Scalar::U64 => TypeFlags::INT64,
            Scalar::F64 => TypeFlags::F64,
        }
    }

    /// Whether WebGPU's WGSL lacks this.
    #[inline]
    pub const fn is_beyond_webgpu(self) -> bool {
        self.flags().intersects(TypeFlags::BEYOND_WEBGPU)
    }

    /// The size in bits.
    #[inline]
    pub const fn bits(self) -> u32 {
        8 * self.size()
    }

    /// Whether this is a float of any kind.
    #[inline]
    pub const fn is_float(self) -> bool {
        matches!(self, Scalar::F32 | Scalar::F16 | Scalar::F64 | Scalar::AbstractFloat)
    }

    /// Whether this is abstract.
    #[inline]
    pub const fn is_abstract(self) -> bool {
        matches!(self, Scalar::AbstractInt | Scalar::AbstractFloat)
    }

    /// The size in bytes.
    #[inline]
    pub const fn size(self) -> u32 {
        match self {
            Scalar::I8 | Scalar::U8 => 1,
            Scalar::F16 | Scalar::I16 | Scalar::U16 => 2,
            Scalar::I64 | Scalar::U64 | Scalar::F64 => 8,
            Scalar::Bool | Scalar::I32 | Scalar::U32 | Scalar::F32 => 4,
            // These lie in memory only as the type that they become by default.
            Scalar::AbstractInt | Scalar::AbstractFloat => 4,
        }
    }
}

/// How many elements an array has, or bytes a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ArraySize {
    /// This many.
    Fixed(u32),
    /// As many as an override says; fixed once a pipeline is made.
    Override(OverrideId),
    /// As many as fit in the bound buffer; or, of resources, as many as the host binds.
    Runtime,
}

named_enum! {
    /// Where a variable lives.
    pub enum AddressSpace {
        Function = "function",
        Private = "private",
        Workgroup = "workgroup",
        Uniform = "uniform",
        Storage = "storage",
        /// (push constants)
        Immediate = "immediate",
        /// (textures and samplers)
        Handle = "handle",
        /// (what the stage receives)
        Input = "in",
        /// (what the stage hands on)
        Output = "out",
    }
}

impl AddressSpace {
    /// What a variable here allows unless it says otherwise.
    #[inline]
    pub const fn default_access(self) -> Access {
        match self {
            Self::Function | Self::Private | Self::Workgroup | Self::Output => Access::ReadWrite,
            Self::Uniform | Self::Storage | Self::Immediate | Self::Handle | Self::Input => {
                Access::Read
            }
        }
    }
}

named_enum! {
    /// What may be done with memory.
    pub enum Access {
        Read = "read",
        Write = "write",
        ReadWrite = "read_write",
        /// (of a storage texture in wgpu's WGSL, which then allows atomics too)
        Atomic = "atomic",
    }
}

impl Access {
    /// Whether loads are allowed.
    #[inline]
    pub const fn can_read(self) -> bool {
        !matches!(self, Access::Write)
    }

    /// Whether stores are allowed.
    #[inline]
    pub const fn can_write(self) -> bool {
        !matches!(self, Access::Read)
    }
}

crate::id! {
    /// A [`Struct`]. Ids count up from zero, and a struct comes after those that it contains.
    pub StructId
}

/// A structure with its layout settled.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Struct {
    /// Its name.
    pub name: Symbol,
    /// Its members, of which there is at least one.
    pub members: std::sync::Arc<[Member]>,
    /// Its size and alignment.
    pub layout: Layout,
    /// Where it is declared.
    pub span: Span,
}

/// A member of a [`Struct`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    /// Its name.
    pub name: Symbol,
    /// Its type.
    pub ty: TypeId,
    /// Bytes from the start of the struct.
    pub offset: u32,
    /// How the matrix, or each matrix of the array, lies in a buffer, if not as in WGSL.
    pub matrix: Option<MatrixLayout>,
}

/// How a matrix lies in a buffer. It does not change what indexing means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MatrixLayout {
    /// Bytes from one column to the next; from one row to the next if `row_major`.
    pub stride: u32,
    /// Whether the components of a row are adjacent.
    pub row_major: bool,
}

/// The room that a value takes in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    /// Bytes, saturating. An array whose size is not fixed counts as one element.
    pub size: u32,
    /// The alignment in bytes.
    pub align: u32,
}

impl Layout {
    /// The size rounded up to the alignment: WGSL's stride for an array of such values.
    #[inline]
    pub fn stride(self) -> u32 {
        self.size.checked_next_multiple_of(self.align).unwrap_or(u32::MAX)
    }

    /// Makes room for one more `member` in a struct of this layout so far, and gives its offset.
    #[inline]
    pub fn append(&mut self, member: Layout) -> u32 {
        let offset = Layout { size: self.size, ..member }.stride();
        *self = Layout {
            size: offset.saturating_add(member.size),
            align: self.align.max(member.align),
        };
        offset
    }
}

bitflags::bitflags! {
    /// What a type is or contains, at any depth.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct TypeFlags: u32 {
        /// A `bool`.
        const BOOL = 1 << 0;
        /// An `f16`.
        const F16 = 1 << 1;
        /// An abstract number.
        const ABSTRACT = 1 << 2;
        /// An atomic.
        const ATOMIC = 1 << 3;
        /// A matrix.
        const MATRIX = 1 << 4;
        /// An array.
        const ARRAY = 1 << 5;
        /// An array whose elements are arrays.
        const ARRAY_OF_ARRAYS = 1 << 6;
        /// A struct.
        const STRUCT = 1 << 7;
        /// An array or buffer sized by its binding.
        const RUNTIME_SIZED = 1 << 8;
        /// An array or buffer sized by an override.
        const OVERRIDE_SIZED = 1 << 9;
        /// A buffer.
        const BUFFER = 1 << 10;
        /// A texture or sampler.
        const HANDLE = 1 << 11;
        /// A pointer.
        const POINTER = 1 << 12;
        /// No value at all.
        const VOID = 1 << 13;
        /// An `i8` or `u8`.
        const INT8 = 1 << 14;
        /// An `i16` or `u16`.
        const INT16 = 1 << 15;
        /// An `i64` or `u64`.
        const INT64 = 1 << 16;
        /// An `f64`.
        const F64 = 1 << 17;
        /// An atomic float. In [`Module::extra_scalars`](crate::Module::extra_scalars), also an
        /// atomic operation on a plain one.
        const FLOAT_ATOMIC = 1 << 18;

        /// An integer of fewer than 32 bits.
        const NARROW_INTEGER = Self::INT8.bits() | Self::INT16.bits();
        /// A number of 64 bits.
        const WIDE = Self::INT64.bits() | Self::F64.bits();
        /// A scalar that WebGPU's WGSL lacks.
        const BEYOND_WEBGPU =
            Self::NARROW_INTEGER.bits() | Self::WIDE.bits() | Self::FLOAT_ATOMIC.bits();
    }
}

impl TypeFlags {
    /// Whether values of the type can be made, loaded, stored and returned.
    #[inline]
    pub fn is_constructible(self) -> bool {
        let sized = Self::RUNTIME_SIZED | Self::OVERRIDE_SIZED;
        let opaque = Self::ATOMIC | Self::BUFFER | Self::HANDLE | Self::POINTER | Self::VOID;
        !self.intersects(sized | opaque)
    }

    /// Whether the type is constructible once a pipeline is made, which is all that SPIR-V asks.
    #[inline]
    pub fn is_data(self) -> bool {
        (self - Self::OVERRIDE_SIZED).is_constructible()
    }
}
