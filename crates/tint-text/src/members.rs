//! The members of a struct in C++ and HLSL, where one hides any type of its name from those that
//! follow it.

use rustc_hash::FxHashSet;
use tint_ir::{Member, StructId, Type, TypeFlags};

use crate::{Dialect, Name, Printer};

impl<D: Dialect> Printer<'_, D> {
    /// Has `write` declare each member, given with its index.
    pub fn members(&mut self, id: StructId, mut write: impl FnMut(&mut Self, usize, &Member)) {
        let types = &self.module.types;
        let members = &*types[id].members;
        let may_hide =
            members.iter().skip(1).any(|it| types.flags(it.ty).contains(TypeFlags::STRUCT));
        let mut declared = FxHashSet::default();
        for (index, member) in members.iter().enumerate() {
            if let Type::Struct(inner) = types.get(types.innermost(member.ty)) {
                self.keep_visible(inner, &declared);
            }
            write(self, index, member);
            declared.extend(may_hide.then(|| self.names.member(member.name)));
        }
    }

    /// If the name of struct `id` is `hidden`, it goes by another from here on.
    fn keep_visible(&mut self, id: StructId, hidden: &FxHashSet<Name>) {
        let old = self.declare_struct(id);
        let mut new = old;
        while hidden.contains(&new) {
            new = self.names.global(self.module.types[id].name);
        }
        if new != old {
            self.structs.insert(id, new);
            self.in_preamble(|p| {
                p.out.push_str("typedef ");
                p.name(old);
                p.out.push(' ');
                p.name(new);
                p.out.push(';');
            });
        }
    }
}
