//! Overloads with generic types, as the specification writes them.

use smallvec::SmallVec;
use tint_ir::{Scalar, TypeId};

use crate::reader::dialect::Gate;
use crate::reader::translate::function::Direction;
use crate::reader::translate::operand::Operand;

pub struct Overload {
    /// What the generic component may be.
    pub scalars: &'static [Scalar],
    pub parameters: &'static [Pattern],
    pub result: Pattern,
    pub gate: Gate,
}

#[derive(Clone, Copy)]
pub struct Pattern {
    /// The component, unless it is the generic one.
    pub scalar: Option<Scalar>,
    pub shape: Shape,
    pub direction: Direction,
}

/// An overload has a number of rows and one of columns, which its arguments settle.
#[derive(Clone, Copy)]
pub enum Shape {
    Void,
    Fixed(u8),
    /// A scalar or vector of the rows.
    Any,
    /// A vector of the rows.
    Vector,
    /// A vector of the columns.
    Row,
    Matrix,
    Square,
    Transposed,
}

pub struct Signature {
    pub parameters: SmallVec<[(TypeId, Direction); 4]>,
    pub result: TypeId,
}

impl Pattern {
    pub const fn new(scalar: Option<Scalar>, shape: Shape) -> Pattern {
        Pattern { scalar, shape, direction: Direction::In }
    }

    pub const fn passed(self, direction: Direction) -> Pattern {
        Pattern { direction, ..self }
    }

    #[inline]
    fn instantiate(self, generic: Scalar, columns: u8, rows: u8) -> TypeId {
        let scalar = self.scalar.unwrap_or(generic);
        let [wide, tall] = [columns.max(2), rows.max(2)];
        match self.shape {
            Shape::Void => TypeId::VOID,
            Shape::Fixed(size) => TypeId::vector(scalar, size),
            Shape::Any => TypeId::vector(scalar, rows),
            Shape::Vector => TypeId::vector(scalar, tall),
            Shape::Row => TypeId::vector(scalar, wide),
            Shape::Matrix => TypeId::matrix(scalar, wide, tall),
            Shape::Square => TypeId::matrix(scalar, tall, tall),
            Shape::Transposed => TypeId::matrix(scalar, tall, wide),
        }
    }
}

impl Overload {
    /// Its forms with the sizes that `arguments` suggest, if their number is right. Only a shader
    /// that `has_extra_scalars` can mean one for a scalar beyond WebGPU.
    #[inline]
    pub fn signatures(
        &self,
        arguments: &[Operand],
        has_extra_scalars: bool,
    ) -> impl Iterator<Item = Signature> {
        let count = if arguments.len() == self.parameters.len() { self.scalars.len() } else { 0 };
        self.forms(arguments, has_extra_scalars).take(count)
    }

    /// One of its forms, for a message.
    pub fn examples(&self, arguments: &[Operand]) -> impl Iterator<Item = Signature> {
        self.forms(arguments, false)
            .filter(|it| it.parameters.iter().all(|it| it.0.scalar() != Some(Scalar::F16)))
    }

    #[inline]
    fn forms(
        &self,
        arguments: &[Operand],
        has_extra_scalars: bool,
    ) -> impl Iterator<Item = Signature> {
        let (mut columns, mut rows) = (1, 1);
        for (pattern, argument) in self.parameters.iter().zip(arguments).rev() {
            match pattern.shape {
                Shape::Any | Shape::Vector | Shape::Square => rows = argument.ty.rows(),
                Shape::Row => columns = argument.ty.rows(),
                Shape::Matrix => (columns, rows) = (argument.ty.columns(), argument.ty.rows()),
                Shape::Void | Shape::Fixed(_) | Shape::Transposed => {}
            }
        }
        let scalars =
            self.scalars.iter().filter(move |it| has_extra_scalars || !it.is_beyond_webgpu());
        scalars.map(move |&scalar| Signature {
            parameters: self
                .parameters
                .iter()
                .map(|it| (it.instantiate(scalar, columns, rows), it.direction))
                .collect(),
            result: self.result.instantiate(scalar, columns, rows),
        })
    }
}
