//! What decorations and memory operands say of instructions and variables.

use spirv::{Decoration, MemoryAccess};
use tint_ir::{AddressSpace, InstFlags, InstId, Op, Qualifiers, Value};

use super::Reader;
use crate::binary::Id;

impl Reader<'_> {
    /// Gives `inst`, the value of `id`, the flags that the decorations of `id` ask for.
    #[inline(never)]
    pub(super) fn decorate(&mut self, id: Id, inst: InstId) {
        if !self.is_data(self.function.ty(inst)) {
            self.note_non_uniform(id, inst.into());
        }
        let decorations = self.table.decorations(id);
        // A change of sign stands for no instruction, and another's value may have other uses.
        let is_own =
            self.function.span_of(inst) == self.span && self.function.op(inst) != Op::Bitcast;
        if decorations.has(Decoration::RelaxedPrecision) && is_own {
            self.function.add_flags(inst, InstFlags::RELAXED_PRECISION);
        }
    }

    /// If `id` is said to differ between invocations, so may any choice from the array of resources
    /// behind `reference`. Producers say it of the index, of the resource, or of both.
    #[inline]
    pub(super) fn note_non_uniform(&mut self, id: Id, reference: Value) {
        if !self.table.get(id).is_decorated()
            || !self.table.decorations(id).has(Decoration::NonUniform)
        {
            return;
        }
        match self.function.resource_root(reference).as_global() {
            Some(array) => self.module.allow_non_uniform_indices(array),
            None if matches!(
                self.type_of(reference).space(),
                Some(AddressSpace::Function | AddressSpace::Private)
            ) => {}
            None => self.parameter_qualifiers |= Qualifiers::NON_UNIFORM,
        }
    }

    /// Makes the instructions after the first `old_count` precise, if `id` is.
    #[inline(always)]
    pub(super) fn keep_precise(&mut self, id: Id, old_count: usize) {
        if self.table.get(id).is_decorated() && self.table.decorations(id).is_precise() {
            self.function.add_flags_since(old_count, InstFlags::PRECISE);
        }
    }

    /// Vulkan's memory model says of each access what the IR says of the whole variable.
    #[inline]
    pub(super) fn memory_operands(&mut self, pointer: Id, mask: Option<u32>) {
        let access = MemoryAccess::from_bits_retain(mask.unwrap_or(0));
        let mut qualifiers = Qualifiers::empty();
        qualifiers.set(Qualifiers::VOLATILE, access.contains(MemoryAccess::VOLATILE));
        qualifiers.set(Qualifiers::COHERENT, access.contains(MemoryAccess::NON_PRIVATE_POINTER));
        if !qualifiers.is_empty()
            && let Ok(pointer) = self.pointer(pointer)
        {
            self.qualify(pointer, qualifiers);
        }
    }

    /// Adds `qualifiers` to the variable behind a pointer or an image.
    #[cold]
    pub(super) fn qualify(&mut self, reference: Value, qualifiers: Qualifiers) {
        let qualifiers = match self.type_of(reference).space() {
            // An image is no pointer.
            Some(AddressSpace::Storage) | None => qualifiers,
            Some(AddressSpace::Workgroup) => qualifiers - Qualifiers::COHERENT,
            Some(_) => return,
        };
        match self.function.resource_root(reference).as_global() {
            Some(id) => self.module.globals[id].qualifiers |= qualifiers,
            None => self.parameter_qualifiers |= qualifiers,
        }
    }

    /// Completes the qualifiers of the variables, once every function is read.
    pub(super) fn settle_qualifiers(&mut self) {
        if !self.parameter_qualifiers.is_empty() {
            for id in self.module.globals.keys() {
                let global = &self.module.globals[id];
                if global.space == AddressSpace::Workgroup || self.module.is_storage(global) {
                    self.module.globals[id].qualifiers |=
                        self.parameter_qualifiers - Qualifiers::NON_UNIFORM;
                }
                if self.parameter_qualifiers.contains(Qualifiers::NON_UNIFORM) {
                    self.module.allow_non_uniform_indices(id);
                }
            }
        }
        self.module.alias_shared_bindings();
    }
}
