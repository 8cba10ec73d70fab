//! Interface blocks, and the bindings of resources.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_ir::{
    Access, AddressSpace, ArraySize, Binding, Global, GlobalId, Stage, Symbol, TypeFlags, TypeId,
    vulkan,
};

use super::cursor::Name;
use super::layout::{Ids, LayoutIds};
use super::packing::{Arrangement, Packing, Stored};
use super::qualifiers::{Memory, Precision, Qualifiers, Site, Storage};
use super::scopes::Entity;
use super::types::Field;
use super::variable::{Root, Variable};
use super::{At, Translator};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::report::{Result, bail};
use crate::reader::token::Punct;

#[derive(Default)]
pub struct Blocks {
    uniform_defaults: LayoutIds,
    buffer_defaults: LayoutIds,
    names: FxHashMap<(Storage, Symbol), At>,
    push_constants: Option<At>,
    /// The struct and the arrangement of each buffer.
    pub buffers: FxHashMap<GlobalId, (TypeId, Arrangement)>,
    /// How far each member that is declared without a size has been indexed.
    pub implicit_sizes: FxHashMap<(TypeId, u32), u32>,
    /// What each struct has become in each arrangement.
    pub stored: FxHashMap<(TypeId, Arrangement), Stored>,
    /// The resources that are given no binding, with their sets.
    unbound: Vec<(GlobalId, u32)>,
}

/// A block as it is written.
struct Block {
    qualifiers: Qualifiers,
    name: Name,
    fields: Vec<Field>,
    instance: Option<Name>,
}

impl Translator<'_> {
    pub(super) fn set_block_defaults(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        self.check_packing(qualifiers)?;
        let defaults = match qualifiers.storage {
            Storage::Uniform => &mut self.blocks.uniform_defaults,
            _ => &mut self.blocks.buffer_defaults,
        };
        defaults.packing = qualifiers.layout.packing.or(defaults.packing);
        defaults.is_row_major = qualifiers.layout.is_row_major.or(defaults.is_row_major);
        Ok(())
    }

    fn check_packing(&mut self, Qualifiers { storage, layout, at, .. }: &Qualifiers) -> Result<()> {
        let is_uniform = *storage == Storage::Uniform && !layout.given.contains(Ids::PUSH_CONSTANT);
        if is_uniform && layout.packing == Some(Packing::Std430) {
            self.require(
                Gate::with(&[Extension::ScalarBlockLayout]),
                *at,
                "`std430` on a uniform block",
            )?;
        }
        Ok(())
    }

    pub(super) fn block(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        let name = self.expect_name()?;
        let fields = self.fields(Site::BlockMember)?;
        let mut block = Block { qualifiers: *qualifiers, name, fields, instance: self.eat_name() };
        let names: Vec<_> = match block.instance {
            Some(instance) => vec![instance],
            None => block.fields.iter().map(|field| field.name).collect(),
        };
        let declared = self.check_block(&mut block).and_then(|()| self.declare_block(block));
        names.into_iter().fold(declared, |declared, name| self.or_faulty(name, declared))?;
        self.expect(Punct::Semicolon)
    }

    fn check_block(&mut self, block: &mut Block) -> Result<()> {
        let Qualifiers { storage, at, .. } = block.qualifiers;
        let arrangement = Ids::PACKING | Ids::MATRIX_ORDER | Ids::ALIGN;
        let (allowed, of_members) = match storage {
            Storage::Uniform if block.qualifiers.layout.given.contains(Ids::PUSH_CONSTANT) => {
                (arrangement | Ids::PUSH_CONSTANT, Ids::MATRIX_ORDER | Ids::ALIGN | Ids::OFFSET)
            }
            Storage::Uniform | Storage::Buffer => (
                arrangement | Ids::BINDING | Ids::SET,
                Ids::MATRIX_ORDER | Ids::ALIGN | Ids::OFFSET,
            ),
            Storage::In | Storage::Out => (Ids::LOCATION, Ids::LOCATION | Ids::COMPONENT),
            Storage::Shared => bail!(self, at, "shared blocks are not supported"),
            _ => bail!(self, at, "a block must be `uniform`, `buffer`, `in` or `out`"),
        };
        self.allow_layout(&block.qualifiers, allowed, "such a block")?;
        self.check_packing(&block.qualifiers)?;
        let Qualifiers { is_invariant, precision, memory, .. } = block.qualifiers;
        if block.qualifiers.is_interpolated()
            || is_invariant
            || (self.dialect.is_es && precision != Precision::None)
        {
            bail!(
                self,
                at,
                "interpolation, invariance and precision belong on the members of a block"
            );
        }
        // Blocks belong to a patch or to vertices as a whole.
        let rate = block.qualifiers.rate.or(block.fields[0].qualifiers.rate);
        block.qualifiers.rate = rate;
        self.check_rate(&block.qualifiers)?;
        let count = block.fields.len();
        for (index, field) in block.fields.iter_mut().enumerate() {
            self.check_member(field, storage, of_members, index + 1 == count)?;
            if field.qualifiers.rate.is_some_and(|own| Some(own) != rate) {
                bail!(self, field.qualifiers.at, "this must be said of the whole block");
            }
            field.qualifiers.rate = rate;
            field.qualifiers.storage = storage;
            field.qualifiers.memory |= memory;
            field.qualifiers.is_precise |= block.qualifiers.is_precise;
            if let (None, Some(align)) =
                (field.qualifiers.layout.get(Ids::ALIGN), block.qualifiers.layout.get(Ids::ALIGN))
            {
                field.qualifiers.layout.set(Ids::ALIGN, align);
            }
        }
        Ok(())
    }

    fn check_member(
        &mut self,
        field: &Field,
        storage: Storage,
        allowed: Ids,
        is_last: bool,
    ) -> Result<()> {
        let Field { name, ty, ref qualifiers } = *field;
        self.allow_layout(qualifiers, allowed, "a member of such a block")?;
        if ![Storage::None, storage].contains(&qualifiers.storage) {
            bail!(self, qualifiers.at, "this member is in a block that is `{storage}`");
        }
        if qualifiers.is_interpolated() && matches!(storage, Storage::Uniform | Storage::Buffer) {
            bail!(self, qualifiers.at, "only inputs and outputs are interpolated");
        }
        if qualifiers.is_invariant {
            self.check_invariant(storage, qualifiers.at)?;
        }
        if self.holds(ty, TypeFlags::HANDLE) {
            bail!(self, name.at, "a block cannot hold {}", self.show(ty));
        }
        let may_lack_size = !self.dialect.is_es || (is_last && storage == Storage::Buffer);
        let element = self.as_array(ty).filter(|_| may_lack_size).map(|(element, _)| element);
        self.require_sized(element.unwrap_or(ty), name.at)
    }

    fn declare_block(&mut self, block: Block) -> Result<()> {
        let Block { name, instance, qualifiers: Qualifiers { storage, .. }, .. } = block;
        if self.text(name.symbol) == "gl_PerVertex" && instance.is_none() && storage == Storage::Out
        {
            return self.redeclare_per_vertex(&block.fields, name.at);
        }
        if let ("gl_PerVertex", Some(instance)) = (self.text(name.symbol), instance) {
            let [_, whole] = self.block_types(&block)?;
            return self.vertex_block(instance, whole, &block.qualifiers).map(drop);
        }
        if let Some(earlier) = self.blocks.names.insert((storage, name.symbol), name.at) {
            let message = format!("two blocks are called `{}`", self.text(name.symbol));
            return Err(self.conflict(name.at, message, earlier));
        }
        if !matches!(self.scopes.get(name.symbol), Some(Entity::Block)) {
            self.declare(name, Entity::Block)?;
        }
        match instance {
            Some(instance) => self.check_free(instance)?,
            None => block.fields.iter().try_for_each(|field| self.check_free(field.name))?,
        }
        self.locate(name.at);
        match storage {
            Storage::In | Storage::Out => self.stage_block(block),
            _ => self.buffer(block),
        }
    }

    /// The type of a block, and that with the brackets after its instance's name.
    fn block_types(&mut self, block: &Block) -> Result<[TypeId; 2]> {
        let ty = self.struct_type(block.name, block.fields.clone())?;
        let Some(instance) = block.instance else { return Ok([ty; 2]) };
        let whole = self.array_specifier(ty)?;
        match self.as_array(whole) {
            Some((element, _)) if element != ty => {
                bail!(self, instance.at, "an array of arrays of blocks is not supported")
            }
            Some((_, ArraySize::Runtime))
                if self.dialect.is_es && !self.is_per_vertex(&block.qualifiers) =>
            {
                bail!(self, instance.at, "this array needs a size")
            }
            _ => Ok([ty, whole]),
        }
    }

    fn buffer(&mut self, block: Block) -> Result<()> {
        let Block { ref qualifiers, name, ref fields, instance } = block;
        let [ty, whole] = self.block_types(&block)?;
        let (space, defaults, packing) = match qualifiers.storage {
            _ if qualifiers.layout.given.contains(Ids::PUSH_CONSTANT) => {
                (AddressSpace::Immediate, LayoutIds::default(), Packing::Std430)
            }
            Storage::Uniform => {
                (AddressSpace::Uniform, self.blocks.uniform_defaults, Packing::Std140)
            }
            _ => (AddressSpace::Storage, self.blocks.buffer_defaults, Packing::Std430),
        };
        let arrangement = Arrangement {
            packing: qualifiers.layout.packing.or(defaults.packing).unwrap_or(packing),
            is_row_major: qualifiers.layout.is_row_major.or(defaults.is_row_major).unwrap_or(false),
        };
        let stored = self.arrange_struct(ty, arrangement)?.ty;
        let stored = self.module.types.with_innermost(whole, stored);
        let mut global =
            self.new_global(instance.unwrap_or(name), space, stored, &Qualifiers::default());
        global.is_buffer_array = whole != ty;
        if space == AddressSpace::Storage {
            let all = |memory| fields.iter().all(|field| field.qualifiers.memory.contains(memory));
            global.access = if all(Memory::READ_ONLY) { Access::Read } else { Access::ReadWrite };
            global.qualifiers = fields.iter().map(|field| field.qualifiers.for_global()).collect();
            global.qualifiers &= tint_ir::Qualifiers::UNSTABLE;
            global.qualifiers.set(tint_ir::Qualifiers::RESTRICT, all(Memory::RESTRICT));
        }
        let global = match space {
            AddressSpace::Immediate => self.add_push_constants(global, name.at)?,
            _ => self.add_resource(global, qualifiers),
        };
        self.blocks.buffers.insert(global, (ty, arrangement));
        if self.has_precise_member(ty) {
            self.precise.insert(global.into());
        }
        if let Some(instance) = instance {
            self.add_variable(
                instance,
                Variable::new(instance.symbol, whole, Root::Pointer(global.into()), qualifiers),
            );
            return Ok(());
        }
        for (index, Field { name, ty, qualifiers }) in (0..).zip(fields) {
            self.add_variable(
                *name,
                Variable::new(name.symbol, *ty, Root::Member(global, index), qualifiers),
            );
        }
        Ok(())
    }

    fn add_push_constants(&mut self, global: Global, at: At) -> Result<GlobalId> {
        if global.is_buffer_array {
            bail!(self, at, "push constants cannot be an array of blocks");
        }
        if let Some(earlier) = self.blocks.push_constants.replace(at) {
            return Err(self.conflict(at, "the shader already has push constants".into(), earlier));
        }
        Ok(self.module.globals.push(global))
    }

    /// Each member of a block of inputs or outputs is a variable of its own, unless it is an array.
    fn stage_block(&mut self, mut block: Block) -> Result<()> {
        let (storage, at) = (block.qualifiers.storage, block.name.at);
        self.require(
            Gate::since(150, 320).or(&[Extension::IoBlocks]),
            at,
            format_args!("an `{storage}` block"),
        )?;
        if !self.dialect.stage.takes_primitives()
            && !matches!(
                (self.dialect.stage, storage),
                (Stage::Vertex, Storage::Out) | (Stage::Fragment, Storage::In)
            )
        {
            bail!(self, at, "a {} shader has no `{storage}` blocks", self.dialect.stage);
        }
        let [ty, whole] = self.block_types(&block)?;
        self.vertex_type(&block.qualifiers, whole, at)?;
        if let Some(instance) = block.instance.filter(|_| whole != ty) {
            let (qualifiers, first) = (&mut block.qualifiers, &block.fields[0].qualifiers);
            if let Some(location) =
                first.layout.get(Ids::LOCATION).filter(|_| self.is_per_vertex(qualifiers))
            {
                qualifiers.layout.set(Ids::LOCATION, location);
            }
            let stored = self.with_implicit_members(whole)?;
            let root = Root::Pointer(self.stage_variable(qualifiers, stored, instance)?);
            let id = self
                .add_variable(instance, Variable::new(instance.symbol, whole, root, qualifiers));
            return self.note_vertices(id, qualifiers, instance.at);
        }
        let mut next = block.qualifiers.layout.get(Ids::LOCATION);
        let placed = block
            .fields
            .iter()
            .filter(|it| it.qualifiers.layout.given.contains(Ids::LOCATION))
            .count();
        if next.is_none() && placed != 0 && placed != block.fields.len() {
            bail!(self, at, "the block needs a location, or else all of its members or none do");
        }
        let first = self.variables.next_key();
        for Field { name, ty, qualifiers } in &mut block.fields {
            self.check_stage_size(*ty, name.at)?;
            if let Some(location) = qualifiers.layout.get(Ids::LOCATION).or(next) {
                qualifiers.layout.set(Ids::LOCATION, location);
                next =
                    Some(location.saturating_add(vulkan::location_count(&self.module.types, *ty)));
            }
            let symbol =
                block.instance.map_or(name.symbol, |it| self.joined_name(it.symbol, name.symbol));
            let root = self.stage_member(qualifiers, *ty, Name { symbol, ..*name })?;
            // The specification forbids this, but shaders are in use that glslang has let through.
            if self.lacks_flat_input(*ty, qualifiers) {
                self.report.warn(self.describe(
                    name.at,
                    "this cannot be interpolated, so it is taken to be `flat`".into(),
                ));
            }
            self.precise.extend(qualifiers.is_precise.then_some(root));
            let id = self.variables.push(Variable::new(
                name.symbol,
                *ty,
                Root::Pointer(root),
                qualifiers,
            ));
            if block.instance.is_none() {
                self.scopes.bind(*name, Entity::Variable(id));
            }
        }
        if let Some(instance) = block.instance {
            self.add_variable(
                instance,
                Variable::new(instance.symbol, ty, Root::Members(first), &block.qualifiers),
            );
        }
        Ok(())
    }

    pub(super) fn add_resource(&mut self, global: Global, qualifiers: &Qualifiers) -> GlobalId {
        let group = qualifiers.layout.get(Ids::SET).unwrap_or(0);
        let binding = qualifiers.layout.get(Ids::BINDING).map(|binding| Binding { group, binding });
        let id = self.module.globals.push(Global { binding, ..global });
        self.blocks.unbound.extend(binding.is_none().then_some((id, group)));
        id
    }

    /// Gives each resource that has no binding the first free one of its set.
    pub(super) fn assign_bindings(&mut self) {
        if self.blocks.unbound.is_empty() {
            return;
        }
        let taken: FxHashSet<Binding> =
            self.module.globals.values().filter_map(|it| it.binding).collect();
        let mut next: FxHashMap<u32, u32> = FxHashMap::default();
        for &(id, group) in &self.blocks.unbound {
            let next = next.entry(group).or_default();
            let free =
                (*next..).map(|binding| Binding { group, binding }).find(|it| !taken.contains(it));
            *next = free.map_or(0, |free| free.binding + 1);
            self.module.globals[id].binding = free;
        }
    }
}
