//! What an expression comes to.

use std::ops::Range;

use tint_ir::{Swizzle, TypeFlags, TypeId, Value};

use super::qualifiers::{Memory, Precision};
use super::variable::VariableId;
use super::{At, Translator};
use crate::reader::report::{Result, bail};

#[derive(Clone, Copy)]
pub struct Operand {
    pub form: Form,
    /// Its type in GLSL, which says nothing of layouts or the formats of images.
    pub ty: TypeId,
    pub precision: Precision,
    pub memory: Memory,
    /// Whether it is a constant expression.
    pub is_constant: bool,
    pub at: At,
}

#[derive(Clone, Copy)]
pub enum Form {
    Value(Value),
    /// Memory that has not been read yet, and may be written instead.
    Place(Place),
    /// A texture and a sampler, put together for a call.
    Sampled {
        texture: Value,
        sampler: Value,
    },
    /// A block of inputs or outputs, whose members are the variables from this one on.
    Members(VariableId),
    /// A builtin variable that the IR lacks.
    Unsupported,
    Text,
    Void,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub variable: VariableId,
    /// The address that the path starts from.
    pub root: Value,
    pub path: Path,
    /// The components that it has of the vector at the end of the path.
    pub swizzle: Option<Swizzle>,
}

/// Indices, as a range of [`Translator::paths`].
#[derive(Clone, Copy, Default)]
pub struct Path {
    start: u32,
    end: u32,
}

impl Path {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Operand {
    /// Something with no precision that is known only as the shader runs.
    pub fn new(form: Form, ty: TypeId, at: At) -> Operand {
        let (precision, memory) = (Precision::None, Memory::empty());
        Operand { form, ty, precision, memory, is_constant: false, at }
    }

    pub fn void(at: At) -> Operand {
        Operand::new(Form::Void, TypeId::VOID, at)
    }

    /// `value`, of type `ty`, which is computed from `operands`.
    #[inline]
    pub fn computed(value: Value, ty: TypeId, operands: &[Operand], at: At) -> Operand {
        let precision = operands.iter().map(|it| it.precision).max().unwrap_or_default();
        let is_constant = operands.iter().all(|it| it.is_constant);
        Operand { precision, is_constant, ..Operand::new(Form::Value(value), ty, at) }
    }
}

impl Translator<'_> {
    /// `path`, and then `index`.
    #[inline]
    pub(super) fn extend_path(&mut self, path: Path, index: Value) -> Path {
        let mut start = path.start;
        if path.range().end != self.paths.len() {
            start = self.paths.len() as u32;
            self.paths.extend_from_within(path.range());
        }
        self.paths.push(index);
        Path { start, end: self.paths.len() as u32 }
    }

    /// The value of `operand`, which is read from memory if need be.
    #[inline]
    pub(super) fn value(&mut self, operand: &Operand) -> Result<Value> {
        match operand.form {
            Form::Value(value) => Ok(value),
            Form::Place(place) => self.load(place, operand),
            _ => self.no_value(operand),
        }
    }

    #[cold]
    fn no_value(&mut self, operand: &Operand) -> Result<Value> {
        let at = operand.at;
        match operand.form {
            Form::Sampled { .. } => {
                bail!(self, at, "only a builtin function can take a sampler that is constructed")
            }
            Form::Members(_) => bail!(self, at, "only the members of a block can be used"),
            Form::Unsupported => bail!(self, at, "`{}` is not supported", self.spelling(at)),
            Form::Text => bail!(self, at, "only `debugPrintfEXT` takes a string"),
            Form::Void | Form::Value(_) | Form::Place(_) => bail!(self, at, "this has no value"),
        }
    }

    /// `operand`, read now if it is in memory.
    #[inline]
    pub(super) fn loaded(&mut self, operand: Operand) -> Result<Operand> {
        match operand.form {
            Form::Place(place) => {
                Ok(Operand { form: Form::Value(self.load(place, &operand)?), ..operand })
            }
            _ => Ok(operand),
        }
    }

    /// The value of `operand` as a `ty`, to which it must convert implicitly.
    #[inline]
    pub(super) fn value_as(&mut self, operand: &Operand, ty: TypeId) -> Result<Value> {
        let value = self.value(operand)?;
        if operand.ty == ty {
            return Ok(value);
        }
        match ty.scalar().filter(|_| self.converts(operand.ty, ty)) {
            Some(scalar) => Ok(self.convert(value, scalar)),
            None => {
                let (found, expected) = (self.show(operand.ty), self.show(ty));
                bail!(self, operand.at, "expected {expected}, found {found}")
            }
        }
    }

    /// The value of an `int` or `uint`, or of a narrower integer as an `int`.
    pub(super) fn integer_value(&mut self, operand: &Operand) -> Result<Value> {
        if operand.ty.is_scalar() && self.holds(operand.ty, TypeFlags::NARROW_INTEGER) {
            return self.value_as(operand, TypeId::I32);
        }
        if !matches!(operand.ty, TypeId::I32 | TypeId::U32) {
            bail!(self, operand.at, "expected an integer, found {}", self.show(operand.ty));
        }
        self.value(operand)
    }

    /// The value of a constant expression, which may depend on specialisation constants.
    pub(super) fn require_constant(&mut self, operand: &Operand, value: Value) -> Result<Value> {
        if !operand.is_constant || value.as_inst().is_some() {
            bail!(self, operand.at, "this must be a constant expression");
        }
        Ok(value)
    }

    /// The value of an integer constant expression.
    pub(super) fn constant_integer(&mut self, operand: &Operand) -> Result<i64> {
        let value = self.integer_value(operand)?;
        let value = self.require_constant(operand, value)?;
        let Some(integer) = self.module.integer(value) else {
            bail!(self, operand.at, "this cannot depend on a specialisation constant");
        };
        Ok(integer)
    }
}
