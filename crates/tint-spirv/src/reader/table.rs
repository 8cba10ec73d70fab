//! What is known of each id.

use rustc_hash::{FxBuildHasher, FxHashMap};
use spirv::Op;
use tint_ir::{Symbol, TypeId, Value};

use super::Reader;
use super::decorations::Decorations;
use super::extended::InstructionSet;
use super::interface::PartId;
use super::scope::{Local, Scope};
use crate::binary::{Binary, Id, Instruction, Offset, Operands};
use crate::error::{Error, Result, bail};

/// What an id stands for.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Def {
    #[default]
    Undefined,
    Type(TypeId),
    /// A pointer type. Pointers get their IR types from the variables that they lead into.
    PointerType {
        pointee: Id,
    },
    /// A constant, an override or the address of a global.
    Global(Value),
    Local(Local),
    /// A variable of the function whose scope this is, before its first use.
    Unset {
        ty: TypeId,
        scope: Scope,
    },
    /// A value of the scope that is used outside it, and so is kept in a variable.
    Spilled {
        variable: Value,
        scope: Scope,
    },
    /// A pointer to an input or output, or to a member of one.
    Interface(PartId),
    SampledImage {
        image: Id,
        sampler: Id,
    },
    TexelPointer {
        image: Id,
        coordinates: Id,
        sample: Id,
    },
    Function {
        end: Offset,
    },
    InstructionSet(InstructionSet),
    /// Something that we cannot translate, which is an error only if it is used.
    Unsupported {
        error: u32,
    },
    /// Something that no instruction that we translate takes as an operand.
    Other,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub def: Def,
    /// The instruction that defines the id.
    pub offset: Offset,
    pub name: Option<Symbol>,
    /// An index into [`Table::decorations`].
    decorations: u32,
}

impl Entry {
    #[inline]
    pub fn is_decorated(&self) -> bool {
        self.decorations != 0
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct MemberEntry {
    pub name: Option<Symbol>,
    pub decorations: Decorations,
}

/// The first entry and the first decorations are those of every id that has none.
pub(super) struct Table {
    /// The index of each id's entry. Ids may be sparse, and untouched zeros cost no memory.
    slots: Vec<u32>,
    entries: Vec<Entry>,
    decorations: Vec<Decorations>,
    members: FxHashMap<(Id, u32), MemberEntry>,
    errors: Vec<Error>,
}

impl Table {
    pub fn new(binary: &Binary<'_>) -> Table {
        let bound = binary.bound() as usize;
        let mut entries = Vec::with_capacity(bound.min(binary.words().len() / 2) + 1);
        entries.push(Entry::default());
        // Typical shaders fit, so that the tables are not copied as they grow.
        let decorated = (bound / 4).min(256);
        let mut decorations = Vec::with_capacity(decorated + 1);
        decorations.push(Decorations::default());
        Table {
            slots: vec![0; bound],
            entries,
            decorations,
            members: FxHashMap::with_capacity_and_hasher(14, FxBuildHasher),
            errors: Vec::new(),
        }
    }

    #[inline]
    pub fn get(&self, id: Id) -> &Entry {
        &self.entries[self.slots.get(id.0 as usize).map_or(0, |&slot| slot as usize)]
    }

    #[inline(always)]
    pub fn get_mut(&mut self, id: Id) -> Result<&mut Entry> {
        let Some(slot) = self.slots.get_mut(id.0 as usize) else {
            bail!(id => "is not below the module's id bound");
        };
        if *slot == 0 {
            *slot = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        Ok(&mut self.entries[*slot as usize])
    }

    #[inline]
    pub fn decorations(&self, id: Id) -> &Decorations {
        &self.decorations[self.get(id).decorations as usize]
    }

    pub fn decorations_mut(&mut self, id: Id) -> Result<&mut Decorations> {
        if self.get(id).decorations == 0 {
            self.get_mut(id)?.decorations = self.decorations.len() as u32;
            self.decorations.push(Decorations::default());
        }
        let index = self.get(id).decorations as usize;
        Ok(&mut self.decorations[index])
    }

    pub fn member(&self, structure: Id, index: u32) -> MemberEntry {
        self.members.get(&(structure, index)).copied().unwrap_or_default()
    }

    pub fn member_mut(&mut self, structure: Id, index: u32) -> &mut MemberEntry {
        self.members.entry((structure, index)).or_default()
    }
}

impl<'a> Reader<'a> {
    /// Defines `id` by the current instruction, which may have defined it before. Gives its entry.
    #[inline(always)]
    pub(super) fn define_entry(&mut self, id: Id, def: Def) -> Result<&Entry> {
        let entry = self.table.get_mut(id)?;
        if entry.offset != self.offset && !matches!(entry.def, Def::Undefined) {
            bail!(id => "is defined twice");
        }
        (entry.def, entry.offset) = (def, self.offset);
        Ok(entry)
    }

    pub(super) fn define(&mut self, id: Id, def: Def) -> Result<()> {
        self.define_entry(id, def).map(drop)
    }

    /// Producers declare much that they never use, so what we cannot translate is refused later.
    pub(super) fn define_or_defer(&mut self, id: Id, def: Result<Def>) -> Result<()> {
        let def = match def {
            Err(error) if error.is_unsupported() => {
                self.table.errors.push(error.at(self.offset));
                Def::Unsupported { error: self.table.errors.len() as u32 - 1 }
            }
            def => def?,
        };
        self.define(id, def)
    }

    /// The error for an `id` that is not the `expected` kind of thing.
    #[cold]
    pub(super) fn misuse(&self, id: Id, expected: &str) -> Error {
        match self.table.get(id).def {
            Def::Unsupported { error } => self.table.errors[error as usize].clone(),
            Def::Undefined => Error::malformed("is not defined before this use").about(id),
            _ => Error::malformed(format!("is not {expected}")).about(id),
        }
    }

    /// The instruction that defines `id`, which is known to be defined.
    pub(super) fn definition(&self, id: Id) -> Result<Instruction<'a>> {
        self.source.binary.instruction(self.table.get(id).offset)
    }

    pub(super) fn name(&mut self, op: Op, mut operands: Operands<'_>) -> Result<()> {
        let id = operands.id()?;
        let member = (op == Op::MemberName).then(|| operands.word()).transpose()?;
        let text = operands.string()?;
        // glslang appends the parameter types to a function's name, and DXC prefixes a kind.
        let text = &text[..text.bytes().position(|byte| byte == b'(').unwrap_or(text.len())];
        let prefixes = ["type.", "in.var.", "out.var.", "param.var."];
        let text = prefixes.iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
        let name = (!text.is_empty()).then(|| self.module.symbols.intern(text));
        match member {
            Some(index) => self.table.member_mut(id, index).name = name,
            None => self.table.get_mut(id)?.name = name,
        }
        Ok(())
    }

    pub(super) fn name_or(&mut self, id: Id, fallback: &str) -> Symbol {
        self.table.get(id).name.unwrap_or_else(|| self.module.symbols.intern(fallback))
    }
}
