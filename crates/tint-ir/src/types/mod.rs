//! Types, their layout, and the table that interns them.

mod id;
mod kinds;
mod texture;

use std::fmt;

pub use id::TypeId;
pub use kinds::{
    Access, AddressSpace, ArraySize, Layout, MatrixLayout, Member, Scalar, Struct, StructId, Type,
    TypeFlags,
};
pub use texture::{Dimension, TexelFormat, Texture, TextureClass};

use crate::intern::Interner;
use crate::{EntityRef, Span, Symbol, Symbols};

/// The types of a module that a [`TypeId`] cannot spell out alone.
#[derive(Clone, Debug, Default)]
pub struct Types {
    entries: Interner<Vec<Entry>>,
    structs: Interner<Vec<Struct>>,
    largest_array: u32,
    greatest_depth: u16,
    all_flags: TypeFlags,
}

/// A type, with what would otherwise take a walk over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    ty: Type,
    layout: Layout,
    flags: TypeFlags,
    depth: u16,
}

impl std::hash::Hash for Entry {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.ty.hash(state);
    }
}

const OPAQUE: Layout = Layout { size: 0, align: 1 };

impl Types {
    /// The id of `ty`.
    pub fn intern(&mut self, ty: Type) -> TypeId {
        let (layout, flags, depth) = match ty {
            Type::Void => return TypeId::VOID,
            Type::Scalar(scalar) => return TypeId::of(scalar),
            Type::Vector { scalar, size } => return TypeId::vector(scalar, size),
            Type::Matrix { scalar, columns, rows } => return TypeId::matrix(scalar, columns, rows),
            Type::Pointer { space, pointee, access } => {
                return TypeId::pointer(space, pointee, access);
            }
            Type::Atomic(scalar) => {
                let mut flags = TypeFlags::ATOMIC | scalar.flags();
                flags.set(TypeFlags::FLOAT_ATOMIC, scalar.is_float());
                (self.layout(TypeId::of(scalar)), flags, 0)
            }
            Type::Array { element, size, stride } => {
                let (count, sizing) = size.count_and_flags();
                let layout = Layout { size: stride.saturating_mul(count), ..self.layout(element) };
                self.largest_array = self.largest_array.max(layout.size);
                let mut flags = self.flags(element) | sizing | TypeFlags::ARRAY;
                if matches!(self.get(element), Type::Array { .. }) {
                    flags |= TypeFlags::ARRAY_OF_ARRAYS;
                }
                (layout, flags, self.depth(element).saturating_add(1))
            }
            Type::Struct(id) => {
                let types = self[id].members.iter().map(|member| member.ty);
                let flags = types.clone().fold(TypeFlags::STRUCT, |all, ty| all | self.flags(ty));
                let depth = types.map(|ty| self.depth(ty)).max().unwrap_or(0);
                (self[id].layout, flags, depth.saturating_add(1))
            }
            Type::Buffer(size) => {
                let (size, sizing) = size.count_and_flags();
                (Layout { size, align: 1 }, sizing | TypeFlags::BUFFER, 0)
            }
            Type::Texture(texture) | Type::CombinedSampler(texture) => {
                (OPAQUE, TypeFlags::HANDLE | texture.scalar().flags(), 0)
            }
            Type::Sampler { .. } => (OPAQUE, TypeFlags::HANDLE, 0),
        };
        self.greatest_depth = self.greatest_depth.max(depth);
        self.all_flags |= flags;
        TypeId::interned(self.entries.intern(&Entry { ty, layout, flags, depth }))
    }

    /// An array with WGSL's stride.
    pub fn array(&mut self, element: TypeId, size: ArraySize) -> TypeId {
        self.intern(Type::Array { element, size, stride: self.layout(element).stride() })
    }

    /// The type of a struct whose layout is given.
    pub fn add_struct(&mut self, definition: &Struct) -> TypeId {
        let id = StructId::new(self.structs.intern(definition));
        self.intern(Type::Struct(id))
    }

    /// A struct that the source does not declare, laid out as WGSL would.
    pub fn natural_struct(&mut self, name: Symbol, members: &[(Symbol, TypeId)]) -> TypeId {
        let mut whole = OPAQUE;
        let members = members.iter().map(|&(name, ty)| {
            let offset = whole.append(self.layout(ty));
            Member { name, ty, offset, matrix: None }
        });
        let members = members.collect();
        let layout = Layout { size: whole.stride(), ..whole };
        self.add_struct(&Struct { name, members, layout, span: Span::NONE })
    }

    /// The shape of `id`.
    #[inline(always)]
    pub fn get(&self, id: TypeId) -> Type {
        if let Some(scalar) = id.scalar() {
            match (id.columns(), id.rows()) {
                (1, 1) => Type::Scalar(scalar),
                (1, size) => Type::Vector { scalar, size },
                (columns, rows) => Type::Matrix { scalar, columns, rows },
            }
        } else if let Some(space) = id.space() {
            Type::Pointer { space, pointee: id.pointee(), access: id.access() }
        } else {
            self.entry(id).map_or(Type::Void, |entry| entry.ty)
        }
    }

    /// The size and alignment of `id`.
    #[inline]
    pub fn layout(&self, id: TypeId) -> Layout {
        let Some(scalar) = id.scalar() else {
            return self.entry(id).map_or(OPAQUE, |entry| entry.layout);
        };
        let (columns, rows) = (u32::from(id.columns()), u32::from(id.rows()));
        let align = scalar.size() * rows.next_power_of_two();
        Layout { size: if columns > 1 { columns * align } else { rows * scalar.size() }, align }
    }

    /// How `matrix` lies in a buffer: as its member `declared`, or else as in WGSL.
    #[inline]
    pub fn matrix_layout(&self, matrix: TypeId, declared: Option<MatrixLayout>) -> MatrixLayout {
        declared.unwrap_or(MatrixLayout { stride: self.layout(matrix).align, row_major: false })
    }

    /// What `id` is or contains. A pointer does not contain its pointee.
    #[inline]
    pub fn flags(&self, id: TypeId) -> TypeFlags {
        match id.scalar() {
            Some(scalar) if id.is_matrix() => scalar.flags() | TypeFlags::MATRIX,
            Some(scalar) => scalar.flags(),
            None if id.is_pointer() => TypeFlags::POINTER,
            None => self.entry(id).map_or(TypeFlags::VOID, |entry| entry.flags),
        }
    }

    /// Whether values of type `id` name memory or a resource, so that no variable can hold them.
    #[inline]
    pub fn is_reference(&self, id: TypeId) -> bool {
        self.flags(id).intersects(TypeFlags::POINTER | TypeFlags::HANDLE)
    }

    /// The nesting depth of `id`, as WGSL counts it.
    #[inline]
    pub fn depth(&self, id: TypeId) -> u16 {
        let numeric = u16::from(id.rows() > 1) + u16::from(id.is_matrix());
        self.entry(id).map_or(numeric, |entry| entry.depth)
    }

    /// The struct that `id` is.
    #[inline]
    pub fn as_struct(&self, id: TypeId) -> Option<&Struct> {
        match self.entry(id)?.ty {
            Type::Struct(id) => Some(&self[id]),
            _ => None,
        }
    }

    /// The type of a composite's element. Only for a struct does `index` matter.
    #[inline(always)]
    pub fn element(&self, id: TypeId, index: u32) -> Option<TypeId> {
        if id.is_numeric() {
            return (!id.is_scalar()).then(|| id.numeric_element());
        }
        match self.entry(id)?.ty {
            Type::Array { element, .. } => Some(element),
            Type::Struct(id) => self[id].members.get(index as usize).map(|member| member.ty),
            _ => None,
        }
    }

    /// What is within all the arrays that `id` is.
    #[inline]
    pub fn innermost(&self, mut id: TypeId) -> TypeId {
        while let Type::Array { element, .. } = self.get(id) {
            id = element;
        }
        id
    }

    /// `id` with `element` in place of its [innermost](Self::innermost) type, and natural strides.
    pub fn with_innermost(&mut self, id: TypeId, element: TypeId) -> TypeId {
        let Type::Array { element: inner, size, .. } = self.get(id) else { return element };
        let inner = self.with_innermost(inner, element);
        self.array(inner, size)
    }

    /// How many elements a composite has, if that is fixed.
    #[inline]
    pub fn element_count(&self, id: TypeId) -> Option<u32> {
        if id.is_numeric() {
            let count = if id.is_matrix() { id.columns() } else { id.rows() };
            return (count > 1).then_some(count.into());
        }
        match self.entry(id)?.ty {
            Type::Array { size: ArraySize::Fixed(count), .. } => Some(count),
            Type::Struct(id) => Some(self[id].members.len() as u32),
            _ => None,
        }
    }

    /// The size in bytes of the largest array type so far.
    pub fn largest_array(&self) -> u32 {
        self.largest_array
    }

    /// The greatest [depth](Self::depth) of any array or struct.
    pub fn greatest_depth(&self) -> u16 {
        self.greatest_depth
    }

    /// Every struct, each after those that it contains.
    pub fn structs(&self) -> impl Iterator<Item = &Struct> {
        (0..self.structs.len()).map(|index| self.structs.get(index))
    }

    /// Every array.
    pub fn arrays(&self) -> impl Iterator<Item = Type> {
        let all = (0..self.entries.len()).map(|index| self.entries.get(index).ty);
        all.filter(|ty| matches!(ty, Type::Array { .. }))
    }

    /// What any of the arrays, structs and handles is or contains.
    pub fn all_flags(&self) -> TypeFlags {
        self.all_flags
    }

    /// `id` as WGSL spells it.
    pub fn display<'a>(&'a self, id: TypeId, symbols: &'a Symbols) -> impl fmt::Display + 'a {
        TypeName { types: self, symbols, id }
    }

    pub(crate) fn freeze(&mut self) {
        self.entries.freeze();
        self.structs.freeze();
    }

    #[inline]
    fn entry(&self, id: TypeId) -> Option<&Entry> {
        id.interned_index().map(|index| self.entries.get(index))
    }
}

impl std::ops::Index<StructId> for Types {
    type Output = Struct;

    #[inline]
    fn index(&self, id: StructId) -> &Struct {
        self.structs.get(id.index())
    }
}

impl ArraySize {
    fn count_and_flags(self) -> (u32, TypeFlags) {
        match self {
            ArraySize::Fixed(count) => (count, TypeFlags::empty()),
            ArraySize::Override(_) => (1, TypeFlags::OVERRIDE_SIZED),
            ArraySize::Runtime => (1, TypeFlags::RUNTIME_SIZED),
        }
    }
}

struct TypeName<'a> {
    types: &'a Types,
    symbols: &'a Symbols,
    id: TypeId,
}

impl fmt::Display for TypeName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |id| TypeName { id, ..*self };
        match self.types.get(self.id) {
            Type::Void => f.write_str("void"),
            Type::Scalar(scalar) => write!(f, "{scalar}"),
            Type::Vector { scalar, size } => write!(f, "vec{size}<{scalar}>"),
            Type::Matrix { scalar, columns, rows } => write!(f, "mat{columns}x{rows}<{scalar}>"),
            Type::Atomic(scalar) => write!(f, "atomic<{scalar}>"),
            Type::Array { element, size, stride } => {
                if stride != self.types.layout(element).stride() {
                    write!(f, "@stride({stride}) ")?;
                }
                match size {
                    ArraySize::Fixed(count) => write!(f, "array<{}, {count}>", name(element)),
                    ArraySize::Override(_) => write!(f, "array<{}, override>", name(element)),
                    ArraySize::Runtime => write!(f, "array<{}>", name(element)),
                }
            }
            Type::Struct(id) => f.write_str(&self.symbols[self.types[id].name]),
            Type::Buffer(ArraySize::Fixed(size)) => write!(f, "buffer<{size}>"),
            Type::Buffer(ArraySize::Override(_)) => f.write_str("buffer<override>"),
            Type::Buffer(ArraySize::Runtime) => f.write_str("buffer"),
            Type::Pointer { space: AddressSpace::Storage, pointee, access } => {
                write!(f, "ptr<storage, {}, {access}>", name(pointee))
            }
            Type::Pointer { space, pointee, .. } => write!(f, "ptr<{space}, {}>", name(pointee)),
            Type::Texture(texture) => write!(f, "{texture}"),
            Type::CombinedSampler(texture) => write!(f, "combined<{texture}>"),
            Type::Sampler { comparison: false } => f.write_str("sampler"),
            Type::Sampler { comparison: true } => f.write_str("sampler_comparison"),
        }
    }
}
