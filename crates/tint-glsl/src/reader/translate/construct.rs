//! Constructors.

use smallvec::SmallVec;
use tint_ir::{Op, Scalar, Texture, TextureClass, Type, TypeFlags, TypeId, Value};

use super::operand::{Form, Operand};
use super::types::is_shadow;
use super::{At, Translator};
use crate::reader::report::{Result, bail};

type Parts = SmallVec<[Value; 16]>;

impl Translator<'_> {
    pub(super) fn constructor(&mut self) -> Result<Operand> {
        let start = self.here();
        let ty = self.type_specifier()?;
        let arguments = self.arguments(|_, _| false)?;
        let at = self.since(start);
        self.locate(at);
        let value = match (ty.scalar(), self.module.types.get(ty)) {
            (Some(scalar), _) => self.numeric(ty, scalar, &arguments, at)?,
            (_, Type::CombinedSampler(texture)) => {
                return self.combine(ty, texture, &arguments, at);
            }
            _ if self.holds(ty, TypeFlags::HANDLE | TypeFlags::VOID) => {
                bail!(self, at, "{} has no constructor", self.show(ty))
            }
            _ => self.aggregate(ty, &arguments, at)?,
        };
        Ok(Operand::computed(value, self.type_of(value), &arguments, at))
    }

    /// An array or struct. The elements of an array fill any empty brackets.
    fn aggregate(&mut self, mut ty: TypeId, arguments: &[Operand], at: At) -> Result<Value> {
        if let (Some((element, size)), Some(first)) = (self.as_array(ty), arguments.first())
            && self.completes(first.ty, element)
        {
            ty = self.array(first.ty, size, at)?;
        }
        let ty = self.fit_count(ty, arguments.len(), at)?;
        let mut parts = Parts::new();
        for (index, argument) in (0..).zip(arguments) {
            let part = self.module.types.element(ty, index).expect("the count fits");
            parts.push(self.value_as(argument, part)?);
        }
        Ok(self.emit(Op::Construct, ty, &parts))
    }

    fn numeric(
        &mut self,
        ty: TypeId,
        scalar: Scalar,
        arguments: &[Operand],
        at: At,
    ) -> Result<Value> {
        if let Some(other) = arguments.iter().find(|it| !it.ty.is_numeric()) {
            bail!(self, other.at, "{} cannot be made from {}", self.show(ty), self.show(other.ty));
        }
        match arguments {
            [only] if only.ty.is_scalar() || (only.ty.is_matrix() && ty.is_matrix()) => {
                let value = self.value(only)?;
                let value = self.convert(value, scalar);
                return Ok(if ty.is_matrix() {
                    self.resized_matrix(ty, scalar, value)
                } else {
                    self.splat(value, ty.rows())
                });
            }
            _ if ty.is_matrix() && arguments.iter().any(|it| it.ty.is_matrix()) => {
                bail!(self, at, "a matrix that is made from a matrix takes nothing else");
            }
            _ => {}
        }
        let mut columns = Columns {
            ty: TypeId::vector(scalar, ty.rows()),
            done: Parts::new(),
            parts: Parts::new(),
            filled: 0,
        };
        let wanted = usize::from(ty.columns());
        for argument in arguments {
            if columns.done.len() == wanted {
                bail!(self, argument.at, "{} is complete without this argument", self.show(ty));
            }
            let value = self.value(argument)?;
            for column in 0..argument.ty.columns() {
                let vector = if argument.ty.is_matrix() {
                    self.element(value, column.into())
                } else {
                    value
                };
                let mut rest = &[0, 1, 2, 3][..argument.ty.rows().into()];
                while !rest.is_empty() && columns.done.len() < wanted {
                    rest = self.fill(&mut columns, scalar, vector, rest);
                }
            }
        }
        match columns.done[..] {
            _ if columns.done.len() < wanted => {
                bail!(self, at, "these are too few components for {}", self.show(ty))
            }
            [only] => Ok(only),
            _ => Ok(self.emit(Op::Construct, ty, &columns.done)),
        }
    }

    /// Adds as many `components` of `vector` as the current column takes, and gives the rest.
    fn fill<'c>(
        &mut self,
        columns: &mut Columns,
        scalar: Scalar,
        vector: Value,
        components: &'c [u8],
    ) -> &'c [u8] {
        let room = usize::from(columns.ty.rows()) - columns.filled;
        let (taken, rest) = components.split_at(room.min(components.len()));
        let part = self.swizzle(vector, taken);
        columns.parts.push(self.convert(part, scalar));
        columns.filled += taken.len();
        if taken.len() == room {
            columns.done.push(match columns.parts[..] {
                [whole] => whole,
                _ => self.emit(Op::Construct, columns.ty, &columns.parts),
            });
            columns.parts.clear();
            columns.filled = 0;
        }
        rest
    }

    /// A matrix with a scalar on its diagonal, or with another matrix over the identity.
    fn resized_matrix(&mut self, ty: TypeId, scalar: Scalar, source: Value) -> Value {
        let from = self.type_of(source);
        if from == ty {
            return source;
        }
        let [zero, one] = [0_i32, 1].map(|number| {
            let integer = self.constant(number);
            self.convert(integer, scalar)
        });
        let diagonal = if from.is_scalar() { source } else { one };
        let mut columns = Parts::new();
        for column in 0..ty.columns() {
            let kept = if from.is_matrix() && column < from.columns() {
                from.rows().min(ty.rows())
            } else {
                0
            };
            let mut parts = Parts::new();
            if kept > 0 {
                let old = self.element(source, column.into());
                parts.push(self.swizzle(old, &[0, 1, 2, 3][..kept.into()]));
            }
            parts.extend((kept..ty.rows()).map(|row| if row == column { diagonal } else { zero }));
            columns.push(match parts[..] {
                [whole] => whole,
                _ => self.emit(Op::Construct, TypeId::vector(scalar, ty.rows()), &parts),
            });
        }
        self.emit(Op::Construct, ty, &columns)
    }

    /// `sampler2D(texture, sampler)`
    fn combine(
        &mut self,
        ty: TypeId,
        combined: Texture,
        arguments: &[Operand],
        at: At,
    ) -> Result<Operand> {
        let colours = TextureClass::Sampled { scalar: Scalar::F32, multisampled: false };
        let class = if is_shadow(combined) { colours } else { combined.class };
        let plain = self.module.types.intern(Type::Texture(Texture { class, ..combined }));
        match arguments {
            [texture, sampler]
                if texture.ty == plain
                    && matches!(self.module.types.get(sampler.ty), Type::Sampler { .. }) =>
            {
                let form =
                    Form::Sampled { texture: self.value(texture)?, sampler: self.value(sampler)? };
                Ok(Operand { precision: texture.precision, ..Operand::new(form, ty, at) })
            }
            _ => bail!(
                self,
                at,
                "{} is made from a {} and a `sampler`",
                self.show(ty),
                self.show(plain)
            ),
        }
    }
}

/// The columns of a matrix as its components come in. A scalar or vector is one column.
struct Columns {
    ty: TypeId,
    done: Parts,
    /// What the current column has so far, and how many components that is.
    parts: Parts,
    filled: usize,
}
