//! Reading and writing places. A buffer's types differ from GLSL's, and are copied part by part.

use tint_ir::{ArraySize, Op, TypeFlags, TypeId, Value, Values};

use super::operand::{Form, Operand, Place};
use super::qualifiers::{Memory, Storage};
use super::{At, Translator};

use crate::reader::report::{Result, bail};

/// An array of more elements than this is copied or compared in a loop.
const MOST_UNROLLED: u32 = 8;

impl Translator<'_> {
    /// The address at the end of the path of `place`.
    pub(super) fn pointer(&mut self, place: Place) -> Value {
        let indices = &self.paths[place.path.range()];
        if indices.is_empty() {
            return place.root;
        }
        let ty =
            self.module.indexed_type(self.type_of(place.root), indices).expect("the indices fit");
        let operands: Values = [place.root].iter().chain(indices).copied().collect();
        self.builder().value(Op::Access, ty, &operands)
    }

    pub(super) fn load(&mut self, place: Place, operand: &Operand) -> Result<Value> {
        let Operand { ty, at, .. } = *operand;
        let is_handle = self.holds(ty, TypeFlags::HANDLE);
        if operand.memory.contains(Memory::WRITE_ONLY) && !is_handle {
            bail!(self, at, "this is `writeonly`, so it cannot be read");
        }
        self.require_sized(ty, at)?;
        self.locate(at);
        let pointer = self.pointer(place);
        if is_handle {
            // An array of them is only ever passed on, which is done by address.
            return Ok(if self.as_array(ty).is_some() {
                pointer
            } else {
                self.builder().load(pointer)
            });
        }
        let value = match (place.swizzle, ty.scalar()) {
            (Some(swizzle), Some(scalar)) => {
                let vector = self.builder().load(pointer);
                let picked = self.swizzle(vector, swizzle.components());
                self.convert(picked, scalar)
            }
            _ => self.read(pointer, ty, at)?,
        };
        self.relax(value, operand.precision);
        Ok(value)
    }

    /// The contents of `pointer` as a `ty`.
    fn read(&mut self, pointer: Value, ty: TypeId, at: At) -> Result<Value> {
        if self.type_of(pointer).pointee() == ty || ty.is_numeric() {
            let value = self.builder().load(pointer);
            return Ok(ty.scalar().map_or(value, |scalar| self.convert(value, scalar)));
        }
        let is_looped = self.looped_count(ty).is_some();
        let copy = is_looped.then(|| {
            let zero = self.builder().zero(ty);
            self.builder().var(ty, Some(zero))
        });
        let mut parts = Values::new();
        self.each_part(ty, at, &mut |this, index, part_type| {
            let source = this.part(pointer, index);
            let part = this.read(source, part_type, at)?;
            match copy.map(|copy| this.part(copy, index)) {
                Some(target) => this.builder().store(target, part),
                None => parts.push(part),
            }
            Ok(())
        })?;
        Ok(match copy {
            Some(copy) => self.builder().load(copy),
            None => self.builder().construct(ty, &parts),
        })
    }

    fn write(&mut self, pointer: Value, value: Value, at: At) -> Result<()> {
        let (stored, ty) = (self.type_of(pointer).pointee(), self.type_of(value));
        if stored == ty || ty.is_numeric() {
            let value = stored.scalar().map_or(value, |scalar| self.convert(value, scalar));
            self.builder().store(pointer, value);
            return Ok(());
        }
        self.each_part(ty, at, &mut |this, index, _| {
            let (target, part) = (this.part(pointer, index), this.part(value, index));
            this.write(target, part, at)
        })
    }

    /// The number of elements of an array that takes a loop.
    pub(super) fn looped_count(&mut self, ty: TypeId) -> Option<Value> {
        match self.as_array(ty)?.1 {
            ArraySize::Fixed(count) if count > MOST_UNROLLED => Some(self.constant(count)),
            ArraySize::Override(count) => Some(count.into()),
            ArraySize::Fixed(_) | ArraySize::Runtime => None,
        }
    }

    /// Builds code for each part of a composite, given its index and type.
    pub(super) fn each_part(
        &mut self,
        ty: TypeId,
        at: At,
        build: &mut dyn FnMut(&mut Self, Value, TypeId) -> Result<()>,
    ) -> Result<()> {
        let part =
            |this: &Self, index| this.module.types.element(ty, index).expect("it is a composite");
        if let Some(count) = self.looped_count(ty) {
            self.spend(8, at)?;
            return self.repeat(count, |this, index| build(this, index, part(this, 0)));
        }
        (0..self.module.types.element_count(ty).unwrap_or(0)).try_for_each(|position| {
            self.spend(4, at)?;
            let index = self.constant(position);
            build(self, index, part(self, position))
        })
    }

    /// The place that `operand` is, if the shader may write it.
    pub(super) fn writable(&mut self, operand: &Operand) -> Result<Place> {
        let at = operand.at;
        let Form::Place(place) = operand.form else {
            bail!(self, at, "this cannot be changed: it is a constant or a result, not a variable");
        };
        let variable = &mut self.variables[place.variable];
        variable.is_written = true;
        let (name, storage) = (variable.name, variable.storage);
        let reason = match storage {
            Storage::Const => "it is a constant",
            Storage::In => "it is an input",
            Storage::Uniform => "it is uniform",
            _ if operand.memory.contains(Memory::READ_ONLY) => "it is `readonly`",
            _ if self.holds(operand.ty, TypeFlags::HANDLE) => "it is opaque",
            _ if place.swizzle.is_some_and(|it| has_repeats(it.components())) => {
                "the swizzle repeats a component"
            }
            _ => return self.require_sized(operand.ty, at).map(|()| place),
        };
        bail!(self, at, "`{}` cannot be changed: {reason}", self.text(name))
    }

    pub(super) fn store(&mut self, place: Place, value: Value, at: At) -> Result<()> {
        let pointer = self.pointer(place);
        let Some(swizzle) = place.swizzle else { return self.write(pointer, value, at) };
        // Another invocation may be writing the other components.
        for (from, &to) in (0..).zip(swizzle.components()) {
            let (component, target) = (self.element(value, from), self.element(pointer, to.into()));
            self.write(target, component, at)?;
        }
        Ok(())
    }
}

fn has_repeats(components: &[u8]) -> bool {
    components.iter().fold(0_u8, |seen, component| seen | 1 << component).count_ones() as usize
        != components.len()
}
