//! Indices, members, swizzles and `.length()`.

use smallvec::SmallVec;
use tint_ir::{ArraySize, Builtin, EntityRef, Op, Scalar, Swizzle, TypeFlags, TypeId, Value};

use super::cursor::Name;
use super::declaration::DESKTOP_420;
use super::operand::{Form, Operand, Place};
use super::qualifiers::{PACK_420, Precision};
use super::variable::VariableId;
use super::{At, Translator};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::keywords::GPU_SHADER5;
use crate::reader::report::{Result, bail};

/// What decides the size of an array that is declared without one.
enum Sizing {
    /// The buffer that is bound.
    Buffer,
    /// The largest index into a variable.
    Variable(Value),
    /// The largest index into a member of a buffer.
    Member(tint_ir::GlobalId, u32),
    /// The largest index into a member of an array of blocks of inputs or outputs.
    StageMember(tint_ir::GlobalId, u32),
}

impl Translator<'_> {
    pub(super) fn index(&mut self, base: Operand, index: &Operand, at: At) -> Result<Operand> {
        let Some(ty) =
            self.module.types.element(base.ty, 0).filter(|_| !self.fields.contains_key(&base.ty))
        else {
            bail!(self, base.at, "{} has no elements to index", self.show(base.ty));
        };
        let value = self.integer_value(index)?;
        self.check_index(&base, index, value)?;
        self.locate(at);
        let form = self.select(&base, value)?;
        Ok(Operand { form, ty, is_constant: base.is_constant && index.is_constant, at, ..base })
    }

    fn check_index(&mut self, base: &Operand, index: &Operand, value: Value) -> Result<()> {
        let fixed = self.module.integer(value).filter(|_| index.is_constant);
        let count = self.module.types.element_count(base.ty);
        if let Some(fixed) =
            fixed.filter(|&it| it < 0 || count.is_some_and(|count| it >= count.into()))
        {
            bail!(self, index.at, "the index {fixed} is outside {}", self.show(base.ty));
        }
        if !index.is_constant && self.holds(base.ty, TypeFlags::HANDLE) {
            self.require(GPU_SHADER5, index.at, "a variable index into samplers or images")?;
        }
        let count = fixed.map(|fixed| (fixed as u32).saturating_add(1));
        match (self.sizing(base), count) {
            (None | Some(Sizing::Buffer), _) => Ok(()),
            (Some(Sizing::Variable(root)), Some(count)) => self.grow(root, count, index.at),
            (Some(Sizing::Member(buffer, member)), Some(count)) => {
                self.grow_member(buffer, member, count, index.at)
            }
            (Some(Sizing::Variable(root)), None) if self.is_resource_array(root) => {
                let what = "a variable index into an array of resources without a size";
                self.require(Gate::with(&[Extension::NonUniform]), index.at, what)?;
                self.resize(root, ArraySize::Runtime, index.at)
            }
            (Some(Sizing::StageMember(blocks, member)), Some(count)) => {
                self.grow_stage_member(blocks, member, count, index.at)
            }
            (Some(_), None) => {
                bail!(self, index.at, "an index that is not constant needs an array with a size")
            }
        }
    }

    fn is_resource_array(&self, root: Value) -> bool {
        root.as_global()
            .is_some_and(|id| self.module.globals[id].is_resource_array(&self.module.types))
    }

    fn sizing(&self, array: &Operand) -> Option<Sizing> {
        let (Form::Place(place), (_, ArraySize::Runtime)) = (array.form, self.as_array(array.ty)?)
        else {
            return None;
        };
        let Some(&last) = self.paths[place.path.range()].last() else {
            return Some(Sizing::Variable(place.root));
        };
        let (buffer, member) = (place.root.as_global()?, self.module.integer(last)? as u32);
        let Some(&(block, _)) = self.blocks.buffers.get(&buffer) else {
            return Some(Sizing::StageMember(buffer, member));
        };
        Some(if self.is_runtime_sized(block, member) {
            Sizing::Buffer
        } else {
            Sizing::Member(buffer, member)
        })
    }

    /// The part of `base` at `index`.
    fn select(&mut self, base: &Operand, mut index: Value) -> Result<Form> {
        let Form::Place(place) = base.form else {
            let whole = self.value(base)?;
            return Ok(Form::Value(self.part(whole, index)));
        };
        if let Some(swizzle) = place.swizzle {
            let components: SmallVec<[Value; 4]> =
                swizzle.components().iter().map(|&it| self.constant(u32::from(it))).collect();
            let table = self.emit(Op::Construct, base.ty.with_scalar(Scalar::U32), &components);
            index = self.part(table, index);
        }
        Ok(Form::Place(Place { path: self.extend_path(place.path, index), swizzle: None, ..place }))
    }

    pub(super) fn member(&mut self, base: Operand, name: Name, at: At) -> Result<Operand> {
        self.locate(at);
        if base.ty.is_numeric() && !base.ty.is_matrix() {
            return self.swizzled(base, name, at);
        }
        let fields = self.fields.get(&base.ty).map_or(&[][..], |fields| fields);
        let Some(index) = fields.iter().position(|field| field.name.symbol == name.symbol) else {
            let text = self.text(name.symbol);
            let error =
                self.describe(name.at, format!("{} has no member `{text}`", self.show(base.ty)));
            let error = error
                .with_suggestion(text, fields.iter().map(|field| self.text(field.name.symbol)));
            return Err(self.report.add(error));
        };
        if let Form::Members(first) = base.form {
            return Ok(self.operand_of(VariableId::new(first.index() + index), at));
        }
        let field = &fields[index];
        let (ty, precision, memory) =
            (field.ty, field.qualifiers.precision, base.memory | field.qualifiers.memory);
        let index = self.constant(index as u32);
        Ok(Operand { form: self.select(&base, index)?, ty, precision, memory, at, ..base })
    }

    fn swizzled(&mut self, base: Operand, name: Name, at: At) -> Result<Operand> {
        let Some(mut components) = components(self.text(name.symbol), base.ty.rows()) else {
            bail!(
                self,
                name.at,
                "{} has no components `{}`",
                self.show(base.ty),
                self.text(name.symbol)
            );
        };
        if base.ty.is_scalar() {
            self.require(DESKTOP_420, name.at, "a swizzle of a scalar")?;
        }
        let ty = TypeId::vector(base.ty.scalar().expect("it is a number"), components.len() as u8);
        let form = match (base.form, &components[..]) {
            _ if base.ty.is_scalar() && ty.is_scalar() => base.form,
            (_, &[component]) => {
                let index = self.constant(u32::from(component));
                self.select(&base, index)?
            }
            (Form::Place(place), _) if !base.ty.is_scalar() => {
                if let Some(earlier) = place.swizzle {
                    components
                        .iter_mut()
                        .for_each(|it| *it = earlier.components()[usize::from(*it)]);
                }
                Form::Place(Place { swizzle: Some(Swizzle::new(&components)), ..place })
            }
            _ => {
                let value = self.value(&base)?;
                Form::Value(self.swizzle(value, &components))
            }
        };
        Ok(Operand { form, ty, at, ..base })
    }

    /// `base.length()`
    pub(super) fn length(&mut self, base: &Operand, at: At) -> Result<Operand> {
        if base.ty.is_numeric() {
            self.require(PACK_420, at, "the length of a vector or matrix")?;
        }
        self.locate(at);
        let count = self
            .module
            .types
            .element_count(base.ty)
            .filter(|_| !self.fields.contains_key(&base.ty));
        let length = match (count, self.as_array(base.ty), self.sizing(base), base.form) {
            (Some(count), ..) => self.constant(count),
            (_, Some((_, ArraySize::Override(count))), ..) => count.into(),
            (.., Some(Sizing::Buffer), Form::Place(place)) => {
                let pointer = self.pointer(place);
                self.builder().value(Op::Builtin(Builtin::ArrayLength), TypeId::U32, &[pointer])
            }
            _ => bail!(self, at, "{} has no length", self.show(base.ty)),
        };
        let form = Form::Value(self.convert(length, Scalar::I32));
        let is_constant = length.as_inst().is_none();
        let precision = if is_constant { Precision::None } else { Precision::High };
        Ok(Operand { is_constant, precision, ..Operand::new(form, TypeId::I32, at) })
    }
}

/// The components that `name` picks from a vector of `size`.
fn components(name: &str, size: u8) -> Option<SmallVec<[u8; 4]>> {
    let set =
        [b"xyzw", b"rgba", b"stpq"].into_iter().find(|set| set.contains(&name.as_bytes()[0]))?;
    let position =
        |letter| set[..size.into()].iter().position(|&other| other == letter).map(|it| it as u8);
    (name.len() <= 4).then(|| name.bytes().map(position).collect())?
}
