//! Types, and their layout by the rules in WGSL's specification.

use std::fmt;
use std::rc::Rc;

use crate::scalar::Scalar;

/// A type. It displays as WGSL spells it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is WGSL's type of that name")]
pub enum Type {
    Scalar(Scalar),
    Atomic(Scalar),
    Vector(Scalar, usize),
    Matrix {
        scalar: Scalar,
        columns: usize,
        rows: usize,
    },
    Array(Rc<Type>, usize),
    /// An array whose type has no count. The buffer has room for at least this many elements.
    RuntimeArray(Rc<Type>, usize),
    Struct(Rc<Struct>),
}

/// A struct type. It displays as its declaration.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Struct {
    /// It is called `S` and this number.
    pub id: usize,
    /// They are called `m0`, `m1` and so on.
    pub members: Vec<Member>,
}

/// A member of a struct.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its type.
    pub ty: Type,
    /// Its `@align`.
    pub align: Option<usize>,
    /// Its `@size`.
    pub size: Option<usize>,
}

/// One scalar within a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// Bytes from the start of the value.
    pub offset: usize,
    /// Its type.
    pub scalar: Scalar,
}

impl Type {
    pub(crate) const BOOL: Type = Type::Scalar(Scalar::Bool);
    pub(crate) const U32: Type = Type::Scalar(Scalar::U32);

    /// The specification's `AlignOf`.
    pub fn align(&self) -> usize {
        match self {
            Type::Scalar(scalar) | Type::Atomic(scalar) => scalar.size(),
            Type::Vector(scalar, width) | Type::Matrix { scalar, rows: width, .. } => {
                scalar.size() * width.next_power_of_two()
            }
            Type::Array(element, _) | Type::RuntimeArray(element, _) => element.align(),
            Type::Struct(it) => it.members.iter().map(Member::align).max().unwrap_or(1),
        }
    }

    /// The specification's `SizeOf`.
    pub fn size(&self) -> usize {
        match self {
            Type::Scalar(scalar) | Type::Atomic(scalar) => scalar.size(),
            Type::Vector(scalar, width) => scalar.size() * width,
            Type::Matrix { columns, .. } => columns * self.align(),
            Type::Array(element, count) | Type::RuntimeArray(element, count) => {
                count * element.stride()
            }
            Type::Struct(it) => {
                let after = |end: usize, it: &Member| end.next_multiple_of(it.align()) + it.size();
                it.members.iter().fold(0, after).next_multiple_of(self.align())
            }
        }
    }

    /// The offset and type of each of its components, columns, elements or members.
    pub fn parts(&self) -> Vec<(usize, Type)> {
        let repeat = |part: Type, count: usize| {
            (0..count).map(|index| (index * part.stride(), part.clone())).collect()
        };
        match self {
            Type::Scalar(_) | Type::Atomic(_) => Vec::new(),
            Type::Vector(scalar, width) => repeat(Type::Scalar(*scalar), *width),
            Type::Matrix { scalar, columns, rows } => {
                repeat(Type::Vector(*scalar, *rows), *columns)
            }
            Type::Array(element, count) | Type::RuntimeArray(element, count) => {
                repeat(Type::clone(element), *count)
            }
            Type::Struct(it) => {
                let mut end = 0_usize;
                let place = |member: &Member| {
                    let offset = end.next_multiple_of(member.align());
                    end = offset + member.size();
                    (offset, member.ty.clone())
                };
                it.members.iter().map(place).collect()
            }
        }
    }

    /// What follows a value of this type to reach its part number `index`.
    pub fn accessor(&self, index: usize) -> String {
        if let Type::Struct(_) = self { format!(".m{index}") } else { format!("[{index}]") }
    }

    /// All of its scalars, in order.
    pub fn cells(&self) -> Vec<Cell> {
        if let &Type::Scalar(scalar) | &Type::Atomic(scalar) = self {
            return vec![Cell { offset: 0, scalar }];
        }
        let within = |(start, part): (usize, Type)| {
            part.cells().into_iter().map(move |cell| Cell { offset: start + cell.offset, ..cell })
        };
        self.parts().into_iter().flat_map(within).collect()
    }

    pub(crate) fn cell_count(&self) -> usize {
        match self {
            Type::Scalar(_) | Type::Atomic(_) => 1,
            Type::Vector(_, width) => *width,
            Type::Matrix { columns, rows, .. } => columns * rows,
            Type::Array(element, count) | Type::RuntimeArray(element, count) => {
                count * element.cell_count()
            }
            Type::Struct(it) => it.members.iter().map(|member| member.ty.cell_count()).sum(),
        }
    }

    /// The distance between the elements of an array of this.
    pub(crate) fn stride(&self) -> usize {
        self.size().next_multiple_of(self.align())
    }

    /// A vector, or for a width of 1 a scalar.
    pub(crate) fn numeric(scalar: Scalar, width: usize) -> Type {
        if width == 1 { Type::Scalar(scalar) } else { Type::Vector(scalar, width) }
    }

    /// The type of its first cell.
    pub(crate) fn scalar(&self) -> Scalar {
        match self {
            Type::Scalar(scalar)
            | Type::Atomic(scalar)
            | Type::Vector(scalar, _)
            | Type::Matrix { scalar, .. } => *scalar,
            Type::Array(element, _) | Type::RuntimeArray(element, _) => element.scalar(),
            Type::Struct(it) => it.members[0].ty.scalar(),
        }
    }

    /// A scalar or vector as wide as this one.
    pub(crate) fn with_scalar(&self, scalar: Scalar) -> Type {
        Type::numeric(scalar, self.cell_count())
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self, Type::Scalar(_) | Type::Vector(..))
    }

    /// This type and each one within it.
    pub(crate) fn family(&self) -> Vec<Type> {
        let mut parts: Vec<Type> = self.parts().into_iter().map(|(_, part)| part).collect();
        parts.dedup();
        std::iter::once(self.clone()).chain(parts.iter().flat_map(Type::family)).collect()
    }

    /// Whether there are values of this type, and not only memory.
    pub(crate) fn is_constructible(&self) -> bool {
        !self.family().iter().any(|it| matches!(it, Type::Atomic(_) | Type::RuntimeArray(..)))
    }
}

impl Member {
    fn align(&self) -> usize {
        self.align.unwrap_or_else(|| self.ty.align())
    }

    fn size(&self) -> usize {
        self.size.unwrap_or_else(|| self.ty.size())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Type::Scalar(scalar) => f.write_str(scalar.name()),
            Type::Atomic(scalar) => write!(f, "atomic<{}>", scalar.name()),
            Type::Vector(scalar, width) => write!(f, "vec{width}<{}>", scalar.name()),
            Type::Matrix { scalar, columns, rows } => {
                write!(f, "mat{columns}x{rows}<{}>", scalar.name())
            }
            Type::Array(element, count) => write!(f, "array<{element}, {count}>"),
            Type::RuntimeArray(element, _) => write!(f, "array<{element}>"),
            Type::Struct(it) => write!(f, "S{}", it.id),
        }
    }
}

impl fmt::Display for Struct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "struct S{} {{", self.id)?;
        for (index, member) in self.members.iter().enumerate() {
            if let Some(align) = member.align {
                write!(f, " @align({align})")?;
            }
            if let Some(size) = member.size {
                write!(f, " @size({size})")?;
            }
            write!(f, " m{index}: {},", member.ty)?;
        }
        f.write_str(" }")
    }
}
