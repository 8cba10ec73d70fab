//! The flags of instructions, and the scope and order of atomic ones.

use super::{Contents, Function, InstId};
use crate::{EntityRef, InstFlags, Synchronization};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Attributes {
    flags: InstFlags,
    synchronization: Option<Synchronization>,
}

/// The flags that hold for each step of a computation if they hold for the whole.
const INHERITED: InstFlags = InstFlags::PRECISE.union(InstFlags::STRONG);

impl Function {
    /// How the meaning of `inst` differs from WGSL's.
    #[inline]
    pub fn flags(&self, inst: InstId) -> InstFlags {
        self.insts[inst].attributes.flags
    }

    /// Whether `inst` is float arithmetic that must be neither fused nor reassociated.
    #[inline]
    pub fn is_precise(&self, inst: InstId) -> bool {
        self.flags(inst).contains(InstFlags::PRECISE) && self.ty(inst).is_float()
    }

    /// Gives `inst` those of `flags` that [apply](InstFlags::applicable_to) to it.
    #[inline]
    pub fn add_flags(&mut self, inst: InstId, flags: InstFlags) {
        let flags = flags.applicable_to(self.op(inst), self.ty(inst));
        if flags.contains(InstFlags::PRECISE) {
            self.contents |= Contents::PRECISE;
        }
        self.insts[inst].attributes.flags |= flags;
    }

    /// [`add_flags`](Self::add_flags) for all but the first `old_count` instructions ever made.
    #[inline]
    pub fn add_flags_since(&mut self, old_count: usize, flags: InstFlags) {
        let mut added = InstFlags::empty();
        for inst in self.insts.values_mut().skip(old_count) {
            let flags = flags.applicable_to(inst.op, inst.ty);
            inst.attributes.flags |= flags;
            added |= flags;
        }
        if added.contains(InstFlags::PRECISE) {
            self.contents |= Contents::PRECISE;
        }
    }

    /// Takes `flags` from `inst`.
    pub fn remove_flags(&mut self, inst: InstId, flags: InstFlags) {
        self.insts[inst].attributes.flags -= flags;
    }

    /// The scope and order of an atomic operation. With none it is relaxed, and atomic for all who
    /// share the memory, as in WGSL.
    #[inline]
    pub fn synchronization(&self, inst: InstId) -> Option<Synchronization> {
        self.insts[inst].attributes.synchronization
    }

    /// Sets the scope and order of `inst`, if it is an atomic operation.
    pub fn set_synchronization(&mut self, inst: InstId, synchronization: Option<Synchronization>) {
        let synchronization = synchronization.filter(|_| self.op(inst).is_atomic());
        if synchronization.is_some() {
            self.contents |= Contents::SYNCHRONIZATION;
        }
        self.insts[inst].attributes.synchronization = synchronization;
    }

    /// Gives `copy` the flags, scope and order that `original` has in the function `source`.
    #[inline]
    pub fn copy_attributes(&mut self, copy: InstId, source: &Function, original: InstId) {
        self.insts[copy].attributes = source.insts[original].attributes;
        self.contents |= source.contents & (Contents::PRECISE | Contents::SYNCHRONIZATION);
    }

    /// Makes what `original` demands hold for the instructions that do its work now: all but the
    /// first `old_count` ever made.
    #[inline]
    pub fn inherit_attributes(&mut self, original: InstId, old_count: usize) {
        let Attributes { flags, synchronization } = self.insts[original].attributes;
        if flags.intersects(INHERITED) {
            self.add_flags_since(old_count, flags & INHERITED);
        }
        if synchronization.is_some() {
            for index in old_count..self.inst_count() {
                self.set_synchronization(InstId::new(index), synchronization);
            }
        }
    }

    #[inline]
    pub(super) fn drop_inapplicable_attributes(&mut self, inst: InstId) {
        let old = std::mem::take(&mut self.insts[inst].attributes);
        if old != Attributes::default() {
            self.add_flags(inst, old.flags);
            self.set_synchronization(inst, old.synchronization);
        }
    }
}
