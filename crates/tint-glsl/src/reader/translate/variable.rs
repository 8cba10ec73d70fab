//! Variables and constants, other than blocks.

use tint_ir::{
    Access, AddressSpace, ArraySize, Global, GlobalId, Op, Override, OverrideKind, Symbol,
    TexelFormat, Texture, TextureClass, Type, TypeFlags, TypeId, Value,
};

use super::cursor::Name;
use super::declaration::DESKTOP_420;
use super::layout::Ids;
use super::operand::{Form, Operand, Path, Place};
use super::qualifiers::{Memory, Precision, Qualifiers, Storage};
use super::scopes::Entity;
use super::types::{Field, is_image};
use super::{At, Translator};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::report::{Result, bail};

tint_ir::id! {
    pub VariableId
}

#[derive(Clone, Copy)]
pub struct Variable {
    pub name: Symbol,
    pub ty: TypeId,
    pub root: Root,
    /// That of its declaration; for a parameter, none.
    pub storage: Storage,
    pub precision: Precision,
    pub memory: Memory,
    /// Whether its name is a constant expression.
    pub is_constant: bool,
    pub is_written: bool,
}

/// Where a variable is.
#[derive(Clone, Copy)]
pub enum Root {
    /// Nowhere: it never changes.
    Value(Value),
    Pointer(Value),
    /// In a buffer that has no name of its own.
    Member(GlobalId, u32),
    /// In the variables from this one on, which are its members.
    Members(VariableId),
    Unsupported,
}

impl Variable {
    pub fn new(name: Symbol, ty: TypeId, root: Root, qualifiers: &Qualifiers) -> Variable {
        let Qualifiers { storage, precision, memory, .. } = *qualifiers;
        Variable {
            name,
            ty,
            root,
            storage,
            precision,
            memory,
            is_constant: false,
            is_written: false,
        }
    }
}

impl Translator<'_> {
    #[inline]
    pub(super) fn operand_of(&mut self, variable: VariableId, at: At) -> Operand {
        let Variable { ty, root, precision, memory, is_constant, .. } = self.variables[variable];
        let place = |root, path| Form::Place(Place { variable, root, path, swizzle: None });
        let form = match root {
            Root::Value(value) => Form::Value(value),
            Root::Pointer(pointer) => place(pointer, Path::default()),
            Root::Member(buffer, index) => {
                let index = self.constant(index);
                place(buffer.into(), self.extend_path(Path::default(), index))
            }
            Root::Members(first) => Form::Members(first),
            Root::Unsupported => Form::Unsupported,
        };
        Operand { form, ty, precision, memory, is_constant, at }
    }

    /// Declares a variable, whose `initializer` has its type.
    pub(super) fn variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
        initializer: Option<Operand>,
    ) -> Result<()> {
        if self.scopes.is_global()
            && initializer.is_none()
            && self.text(name.symbol).starts_with("gl_")
        {
            return self.redeclare_builtin(qualifiers, ty, name);
        }
        if initializer.is_none() && self.give_size(name, ty)? {
            return Ok(());
        }
        self.check_free(name)?;
        self.check_variable(qualifiers, ty, name)?;
        let root = match (qualifiers.storage, initializer) {
            (Storage::Const, Some(initializer)) => {
                return self.constant_variable(qualifiers, name, &initializer);
            }
            (Storage::Const, None) => bail!(self, name.at, "a constant needs an initializer"),
            (Storage::None, _) => self.plain_variable(qualifiers, ty, name, initializer)?,
            (Storage::Shared, _) => self.shared_variable(qualifiers, ty, name, initializer)?,
            (storage, Some(initializer)) => {
                bail!(self, initializer.at, "a variable that is `{storage}` has no initializer")
            }
            (Storage::In | Storage::Out, None) => self.stage_variable(qualifiers, ty, name)?,
            (Storage::Uniform, None) => self.opaque_uniform(qualifiers, ty, name)?,
            (Storage::Buffer, None) => bail!(self, qualifiers.at, "only a block can be a buffer"),
            (storage, None) => bail!(self, qualifiers.at, "only a parameter can be `{storage}`"),
        };
        let variable = Variable::new(name.symbol, ty, Root::Pointer(root), qualifiers);
        let id = self.add_variable(name, variable);
        self.note_vertices(id, qualifiers, name.at)?;
        if qualifiers.is_precise || self.has_precise_member(ty) {
            self.precise.insert(root);
        }
        Ok(())
    }

    pub(super) fn add_variable(&mut self, name: Name, variable: Variable) -> VariableId {
        let id = self.variables.push(variable);
        self.scopes.bind(name, Entity::Variable(id));
        id
    }

    fn check_variable(&mut self, qualifiers: &Qualifiers, ty: TypeId, name: Name) -> Result<()> {
        let (storage, at) = (qualifiers.storage, qualifiers.at);
        let allowed = match storage {
            Storage::Const => Ids::CONSTANT_ID,
            Storage::In | Storage::Out => Ids::LOCATION | Ids::COMPONENT | Ids::INDEX,
            Storage::Uniform if self.is_attachment(ty) => {
                Ids::BINDING | Ids::SET | Ids::INPUT_ATTACHMENT_INDEX
            }
            Storage::Uniform => Ids::BINDING | Ids::SET | Ids::IMAGE_FORMAT | Ids::LOCATION,
            _ => Ids::empty(),
        };
        self.allow_layout(qualifiers, allowed, "such a variable")?;
        self.check_rate(qualifiers)?;
        if qualifiers.is_invariant {
            self.check_invariant(storage, at)?;
        }
        if !qualifiers.memory.is_empty() && self.scopes.is_global() && self.as_image(ty).is_none() {
            bail!(self, at, "only images and buffers have memory qualifiers");
        }
        if self.holds(ty, TypeFlags::HANDLE) && storage != Storage::Uniform {
            bail!(self, name.at, "a variable of type {} must be uniform", self.show(ty));
        }
        match self.as_array(ty) {
            Some((element, ArraySize::Runtime))
                if !self.dialect.is_es || self.is_per_vertex(qualifiers) =>
            {
                self.require_sized(element, name.at)
            }
            _ => self.require_sized(ty, name.at),
        }
    }

    fn is_attachment(&self, ty: TypeId) -> bool {
        matches!(self.module.types.get(self.innermost(ty)), Type::Texture(it) if it.is_attachment())
    }

    pub(super) fn as_image(&self, ty: TypeId) -> Option<Texture> {
        match self.module.types.get(self.innermost(ty)) {
            Type::Texture(texture) => Some(texture).filter(|&texture| is_image(texture)),
            _ => None,
        }
    }

    fn constant_variable(
        &mut self,
        qualifiers: &Qualifiers,
        name: Name,
        initializer: &Operand,
    ) -> Result<()> {
        let Operand { ty, is_constant, at, .. } = *initializer;
        let value = self.value(initializer)?;
        if !is_constant && self.scopes.is_global() {
            bail!(self, at, "a global constant needs a constant expression");
        } else if !is_constant {
            self.require(DESKTOP_420, at, "a `const` whose value is no constant expression")?;
        }
        let root = match qualifiers.layout.get(Ids::CONSTANT_ID) {
            Some(id) => Root::Value(self.specialization_constant(name, id, initializer, value)?),
            None if value.as_inst().is_none() => Root::Value(value),
            // Its value is out of scope in other functions or cases, so memory holds it.
            None if self.scopes.is_global() || self.body.before_switch.is_some() => {
                Root::Pointer(self.plain_variable(qualifiers, ty, name, Some(*initializer))?)
            }
            None => {
                let named = self.builder().inst(Op::Let, ty, &[value]);
                self.body.function.set_name(named, Some(name.symbol));
                self.relax(named.into(), qualifiers.precision);
                self.precise.extend(qualifiers.is_precise.then_some(Value::from(named)));
                Root::Value(named.into())
            }
        };
        self.add_variable(
            name,
            Variable { is_constant, ..Variable::new(name.symbol, ty, root, qualifiers) },
        );
        Ok(())
    }

    fn specialization_constant(
        &mut self,
        name: Name,
        id: u32,
        initializer: &Operand,
        default: Value,
    ) -> Result<Value> {
        if !initializer.ty.is_scalar() || default.as_const().is_none() {
            bail!(self, name.at, "a specialisation constant is a scalar with a fixed default");
        }
        if let Some(earlier) = self.interface.constant_ids.insert(id, name.at) {
            return Err(self.conflict(
                name.at,
                format!("another constant has the id {id}"),
                earlier,
            ));
        }
        let kind =
            OverrideKind::Declared { name: name.symbol, id: Some(id), default: Some(default) };
        Ok(self
            .module
            .overrides
            .push(Override { kind, ty: initializer.ty, span: self.span })
            .into())
    }

    /// A local or private variable. Without an initializer it starts as zero.
    fn plain_variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
        initializer: Option<Operand>,
    ) -> Result<Value> {
        let ty = self.with_implicit_size(ty);
        let value = initializer.map(|it| self.value(&it)).transpose()?;
        let is_elsewhere = self.scopes.is_global() || self.body.before_switch.is_some();
        let late = value.filter(|value| {
            is_elsewhere && value.as_inst().is_some() || self.body.before_switch.is_some()
        });
        let initial = value.filter(|_| late.is_none()).unwrap_or_else(|| self.builder().zero(ty));
        let pointer = if self.scopes.is_global() {
            if let Some(Operand { is_constant: false, at, .. }) = initializer {
                let gate = Gate::DESKTOP.or(&[Extension::NonConstantGlobalInitializers]);
                self.require(gate, at, "a global whose initializer is no constant expression")?;
            }
            let global = self.new_global(name, AddressSpace::Private, ty, qualifiers);
            self.module.globals.push(Global { initializer: Some(initial), ..global }).into()
        } else {
            let block = self.body.before_switch.unwrap_or(self.body.block);
            self.within(block, |this| this.local(name.symbol, initial, qualifiers.precision))
        };
        if let Some(value) = late {
            self.builder().store(pointer, value);
        }
        Ok(pointer)
    }

    pub(super) fn local(&mut self, name: Symbol, initial: Value, precision: Precision) -> Value {
        let ty = self.type_of(initial);
        let pointer = self.builder().var(ty, Some(initial));
        self.body.function.set_name(pointer.as_inst().expect("it is a `Var`"), Some(name));
        self.relax(pointer, precision);
        pointer
    }

    pub(super) fn new_global(
        &mut self,
        name: Name,
        space: AddressSpace,
        ty: TypeId,
        qualifiers: &Qualifiers,
    ) -> Global {
        let global =
            Global::new(name.symbol, space, self.with_implicit_size(ty), self.span_of(name.at));
        Global { qualifiers: qualifiers.for_global(), ..global }
    }

    fn shared_variable(
        &mut self,
        qualifiers: &Qualifiers,
        ty: TypeId,
        name: Name,
        initializer: Option<Operand>,
    ) -> Result<Value> {
        let mut global = self.new_global(name, AddressSpace::Workgroup, ty, qualifiers);
        if let Some(initializer) = initializer {
            let zero = self.builder().zero(ty);
            if !self.dialect.has(Extension::NullInitializer) || self.value(&initializer)? != zero {
                bail!(self, initializer.at, "a shared variable's only initializer is `{{}}`");
            }
            global.initializer = Some(zero);
        }
        Ok(self.module.globals.push(global).into())
    }

    fn opaque_uniform(&mut self, qualifiers: &Qualifiers, ty: TypeId, name: Name) -> Result<Value> {
        if !self.holds(ty, TypeFlags::HANDLE) || self.holds(ty, TypeFlags::STRUCT) {
            bail!(
                self,
                name.at,
                "in Vulkan, a uniform is a sampler, a texture or an image, or is in a block"
            );
        }
        let stored = match self.as_image(ty) {
            Some(image) => {
                let class = self.image_class(qualifiers, image, name)?;
                let image = self.module.types.intern(Type::Texture(Texture { class, ..image }));
                self.module.types.with_innermost(ty, image)
            }
            None => {
                self.allow_layout(qualifiers, !Ids::IMAGE_FORMAT, "what is no image")?;
                self.handle_type(ty)
            }
        };
        let attachment_index = qualifiers.layout.get(Ids::INPUT_ATTACHMENT_INDEX);
        if self.is_attachment(ty) && self.dialect.stage != tint_ir::Stage::Fragment {
            bail!(self, name.at, "only a fragment shader has input attachments");
        }
        if self.is_attachment(ty) && attachment_index.is_none() {
            bail!(self, name.at, "an input attachment needs an `input_attachment_index`");
        }
        let global = self.new_global(name, AddressSpace::Handle, stored, qualifiers);
        Ok(self.add_resource(Global { attachment_index, ..global }, qualifiers).into())
    }

    fn image_class(
        &mut self,
        qualifiers: &Qualifiers,
        image: Texture,
        name: Name,
    ) -> Result<TextureClass> {
        use TexelFormat::{R32Float, R32Sint, R32Uint};
        let access = match qualifiers.memory {
            memory if memory.contains(Memory::WRITE_ONLY) => Access::Write,
            memory if memory.contains(Memory::READ_ONLY) => Access::Read,
            _ => Access::ReadWrite,
        };
        let TextureClass::Storage { format: any, multisampled, .. } = image.class else {
            return Ok(image.class);
        };
        let format = qualifiers.layout.format.unwrap_or(any);
        if format.scalar() != any.scalar() {
            bail!(self, qualifiers.at, "this format does not suit the components of the image");
        }
        if format == any && access != Access::Write {
            let what = "an image that has no format and is not `writeonly`";
            self.require(Gate::with(&[Extension::ImageLoadFormatted]), name.at, what)?;
        }
        if self.dialect.is_es
            && access == Access::ReadWrite
            && !matches!(format, R32Float | R32Sint | R32Uint)
        {
            bail!(
                self,
                name.at,
                "in GLSL ES, an image of this format is `readonly` or `writeonly`"
            );
        }
        Ok(TextureClass::Storage { format, access, multisampled })
    }

    /// An array that is declared without a size starts with one element, and grows with its uses.
    pub(super) fn with_implicit_size(&mut self, ty: TypeId) -> TypeId {
        match self.as_array(ty) {
            Some((_, ArraySize::Runtime)) => self.resized(ty, ArraySize::Fixed(1)),
            _ => ty,
        }
    }

    /// The array of blocks `ty`, with one element in each member that is declared without a size.
    pub(super) fn with_implicit_members(&mut self, ty: TypeId) -> Result<TypeId> {
        self.with_fields(ty, |this, fields| {
            fields.iter_mut().for_each(|field| field.ty = this.with_implicit_size(field.ty));
        })
    }

    /// Makes room for `count` elements in a `member` of the array of blocks `id`.
    pub(super) fn grow_stage_member(
        &mut self,
        id: GlobalId,
        member: u32,
        count: u32,
        at: At,
    ) -> Result<()> {
        let (ty, member) = (self.module.globals[id].ty, member as usize);
        let fields = &self.fields[&self.innermost(ty)];
        if self.module.types.element_count(fields[member].ty) >= Some(count) {
            return Ok(());
        }
        self.spend(fields.len(), at)?;
        let ty = self.with_fields(ty, |this, fields| {
            fields[member].ty = this.resized(fields[member].ty, ArraySize::Fixed(count));
        })?;
        self.check_stage_size(self.innermost(ty), at)?;
        let zero = self.builder().zero(ty);
        (self.module.globals[id].ty, self.module.globals[id].initializer) = (ty, Some(zero));
        Ok(())
    }

    /// The array of blocks `ty`, after a `change` to the members.
    fn with_fields(
        &mut self,
        ty: TypeId,
        change: impl FnOnce(&mut Self, &mut [Field]),
    ) -> Result<TypeId> {
        let (block, size) = self.as_array(ty).expect("it is an array of blocks");
        let mut fields = self.fields[&block].to_vec();
        change(self, &mut fields);
        let symbol = self.module.types.as_struct(block).expect("a block is a struct").name;
        let block = self.struct_type(Name { symbol, at: fields[0].name.at }, fields)?;
        Ok(self.module.types.array(block, size))
    }

    pub(super) fn resized(&mut self, array: TypeId, size: ArraySize) -> TypeId {
        match self.module.types.get(array) {
            Type::Array { element, stride, .. } => {
                self.module.types.intern(Type::Array { element, size, stride })
            }
            _ => array,
        }
    }

    /// Makes room for `count` elements in the variable at `root`.
    pub(super) fn grow(&mut self, root: Value, count: u32, at: At) -> Result<()> {
        let pointer = self.type_of(root);
        if self.module.types.element_count(pointer.pointee()).is_none_or(|room| room >= count) {
            return Ok(());
        }
        self.resize(root, ArraySize::Fixed(count), at)
    }

    pub(super) fn resize(&mut self, root: Value, size: ArraySize, at: At) -> Result<()> {
        let pointer = self.type_of(root);
        let ty = self.resized(pointer.pointee(), size);
        self.within_limits(ty, at)?;
        let is_own =
            matches!(pointer.space(), Some(AddressSpace::Function | AddressSpace::Private));
        let zero = is_own.then(|| self.builder().zero(ty));
        if let Some(global) = root.as_global().map(|id| &mut self.module.globals[id]) {
            (global.ty, global.initializer) = (ty, zero);
        } else if let Some(var) = root.as_inst() {
            self.body.function.set_ty(var, pointer.with_pointee(ty));
            self.body.function.set_operands(var, zero.as_slice());
        }
        Ok(())
    }

    /// Takes a second declaration of an array that had no size, if this is one.
    pub(super) fn give_size(&mut self, name: Name, ty: TypeId) -> Result<bool> {
        let Some((_, size)) = self.as_array(ty) else { return Ok(false) };
        let Some(Entity::Variable(id)) = self.scopes.get_here(name.symbol) else {
            return Ok(false);
        };
        let Variable { root: Root::Pointer(root), ty: earlier, .. } = self.variables[id] else {
            return Ok(false);
        };
        if !self.holds(earlier, TypeFlags::RUNTIME_SIZED) || !self.completes(ty, earlier) {
            return Ok(false);
        }
        let used = self.module.types.element_count(self.type_of(root).pointee()).unwrap_or(1);
        match size {
            ArraySize::Fixed(count) if count < used => {
                bail!(self, name.at, "an index has already gone past this size")
            }
            ArraySize::Runtime => {}
            _ => self.resize(root, size, name.at)?,
        }
        self.variables[id].ty = ty;
        Ok(true)
    }
}
