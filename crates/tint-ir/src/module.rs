//! A whole shader.

use smallvec::SmallVec;

use crate::{
    Access, AddressSpace, Binding, Constants, Contents, Conventions, DebugInfo, DiagnosticFilter,
    Effects, EntryPoint, Function, InstId, Io, Number, Op, PrimaryMap, Scalar, Span, Symbol,
    Symbols, Texture, TextureClass, TextureKind, Type, TypeFlags, TypeId, Types, Value, ValueKind,
};

/// A whole shader: what a reader makes and what passes change.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// What its source takes for granted.
    pub conventions: Conventions,
    /// The minor version of a SPIR-V source: 3 for SPIR-V 1.3.
    pub spirv_minor_version: Option<u8>,
    /// The `diagnostic` directives and attributes of a WGSL source.
    pub diagnostic_filters: Vec<DiagnosticFilter>,
    /// Whether it says `enable f16`, which lets a `buffer` end on any even byte.
    pub enables_f16: bool,
    /// Which scalars [beyond WebGPU](TypeFlags::BEYOND_WEBGPU) it may use. A reader says so, and
    /// spares each writer a search.
    pub extra_scalars: TypeFlags,
    /// Its names.
    pub symbols: Symbols,
    /// Its types.
    pub types: Types,
    /// Its constants.
    pub constants: Constants,
    /// Its overrides and the expressions over them, each after its operands.
    pub overrides: PrimaryMap<OverrideId, Override>,
    /// Its module-scope variables.
    pub globals: PrimaryMap<GlobalId, Global>,
    /// Those of any variable that a parameter may refer to. [`freeze`](Self::freeze) sets them.
    pub parameter_qualifiers: Qualifiers,
    /// Its functions, in any order. None calls itself, even through others.
    pub functions: PrimaryMap<FuncId, Function>,
    /// Its entry points; exactly one once a pipeline is made.
    pub entry_points: Vec<EntryPoint>,
    /// The stage that feeds the pipeline's rasteriser, if the host has said.
    pub last_stage: Option<crate::Stage>,
    /// Where its code comes from.
    pub debug: DebugInfo,
    /// What the writer's [`Native`](crate::Native) codes stand for.
    pub natives: Option<crate::Natives>,
}

crate::id! {
    /// A [`Function`] of a module.
    pub FuncId
}

crate::id! {
    /// A [`Global`] of a module.
    pub GlobalId from crate::value::FIRST_GLOBAL
}

crate::id! {
    /// An [`Override`] of a module.
    pub OverrideId from crate::value::FIRST_OVERRIDE
}

/// A module-scope variable. As a [`Value`] it is a pointer.
#[derive(Clone, Copy, Debug)]
pub struct Global {
    /// Its name.
    pub name: Symbol,
    /// Where it lives.
    pub space: AddressSpace,
    /// What may be done with it.
    pub access: Access,
    /// The type of its contents.
    pub ty: TypeId,
    /// A constant or override. Readers give every `Private` variable one. A `Workgroup` variable has
    /// its zero value if the source demands that whatever the host says.
    pub initializer: Option<Value>,
    /// For `Uniform`, `Storage` and `Handle` variables, where the host binds them.
    pub binding: Option<Binding>,
    /// For `Input` and `Output` variables, what they are connected to.
    pub io: Option<Io>,
    /// Whether its type is an array whose elements are each a buffer of their own.
    pub is_buffer_array: bool,
    /// For an input attachment, or the first of an array of them, which one of the subpass it is.
    pub attachment_index: Option<u32>,
    /// Whether it is an input or output whose type is an array with an element for each vertex of
    /// a primitive. All elements have the same locations. Those of an output are shared by the
    /// invocations of a patch.
    pub is_per_vertex: bool,
    /// What else the source says of it.
    pub qualifiers: Qualifiers,
    /// Where it is declared.
    pub span: Span,
}

bitflags::bitflags! {
    /// What the source says of a [`Global`] besides its type.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Qualifiers: u8 {
        /// Its loads see the stores of other invocations without a barrier.
        const COHERENT = 1 << 0;
        /// Each of its loads and stores happens, once and in order.
        const VOLATILE = 1 << 1;
        /// Other aliased variables may be the same memory. In workgroup memory they are: all start
        /// at one address, and their types give their layouts.
        const ALIASED = 1 << 2;
        /// No other variable is the same memory.
        const RESTRICT = 1 << 3;
        /// Its numbers may be held in 16 bits.
        const RELAXED_PRECISION = 1 << 4;
        /// It is declared as a depth image, though its type is that of any sampled one.
        const DEPTH = 1 << 5;
        /// It is an array of resources, from which the invocations of a draw may pick differently.
        const NON_UNIFORM = 1 << 6;

        /// Those that let it change without a store that names it.
        const UNSTABLE = Self::COHERENT.bits() | Self::VOLATILE.bits() | Self::ALIASED.bits();
    }
}

impl Global {
    /// A variable with its space's default access and nothing else.
    pub fn new(name: Symbol, space: AddressSpace, ty: TypeId, span: Span) -> Global {
        let access = space.default_access();
        Global {
            name,
            space,
            access,
            ty,
            initializer: None,
            binding: None,
            io: None,
            is_buffer_array: false,
            attachment_index: None,
            is_per_vertex: false,
            qualifiers: Qualifiers::empty(),
            span,
        }
    }

    /// Whether it is an array of buffers, textures or samplers, which has one binding for them all.
    #[inline]
    pub fn is_resource_array(&self, types: &Types) -> bool {
        self.is_buffer_array
            || (self.space == AddressSpace::Handle
                && types.flags(self.ty).contains(TypeFlags::ARRAY))
    }

    /// Its type, or if it is an array of buffers, that of one.
    pub fn buffer_type(&self, types: &Types) -> TypeId {
        if self.is_buffer_array { types.innermost(self.ty) } else { self.ty }
    }

    /// Whether it is an array of arrays of resources.
    pub fn is_nested_resource_array(&self, types: &Types) -> bool {
        self.is_resource_array(types) && types.element(self.ty, 0) != Some(types.innermost(self.ty))
    }

    /// Whether it is an array of resources whose length is left to the host.
    #[inline]
    pub fn is_unsized_resource_array(&self, types: &Types) -> bool {
        self.is_resource_array(types)
            && matches!(types.get(self.ty), Type::Array { size: crate::ArraySize::Runtime, .. })
    }

    /// Its type, or if it [has an element for each vertex](Self::is_per_vertex), that of one.
    #[inline]
    pub fn vertex_type(&self, types: &Types) -> TypeId {
        match self.is_per_vertex {
            true => types.element(self.ty, 0).expect("it is an array"),
            false => self.ty,
        }
    }

    /// The type of its address.
    #[inline]
    pub fn pointer_type(&self) -> TypeId {
        TypeId::pointer(self.space, self.ty, self.access)
    }
}

/// A value that becomes a constant when a pipeline is made.
#[derive(Clone, Debug)]
pub struct Override {
    /// How it gets its value.
    pub kind: OverrideKind,
    /// Its type.
    pub ty: TypeId,
    /// Where it is written.
    pub span: Span,
}

/// How an [`Override`] gets its value. Operands are constants and earlier overrides.
#[derive(Clone, Debug)]
#[expect(missing_docs, reason = "the fields of a variant are described with it")]
pub enum OverrideKind {
    /// A scalar that the host sets by `name` or `id`, and that is otherwise `default`.
    Declared { name: Symbol, id: Option<u32>, default: Option<Value> },
    /// What the instruction `op` makes of `operands`.
    Computed { op: Op, operands: SmallVec<[Value; 4]> },
    /// `left` if it is `stop_on`, and only otherwise `right`: `||` stops on true, `&&` on false.
    ShortCircuit { stop_on: bool, left: Value, right: Value },
}

impl Module {
    /// The type of an operand of `function`.
    #[inline(always)]
    pub fn type_of(&self, function: &Function, value: Value) -> TypeId {
        if let Some(ty) = function.type_of_inst(value) {
            return ty;
        }
        match value.as_global() {
            Some(id) => self.globals[id].pointer_type(),
            None => self.known_type(value),
        }
    }

    /// The type of a constant or an override.
    #[inline(never)]
    fn known_type(&self, value: Value) -> TypeId {
        match value.kind() {
            ValueKind::Const(id) => self.constants.ty(id),
            ValueKind::Override(id) => self.overrides[id].ty,
            _ => unreachable!("the instruction belongs to another function"),
        }
    }

    /// The value of a scalar constant.
    #[inline(always)]
    pub fn number(&self, value: Value) -> Option<Number> {
        self.constants.number(value.as_const()?)
    }

    /// Whether `value` is a constant that is zero throughout.
    #[inline]
    pub fn is_zero(&self, value: Value) -> bool {
        value.as_const().is_some_and(|id| self.constants.is_zero(id))
    }

    /// The value of an integer constant.
    #[inline(always)]
    pub fn integer(&self, value: Value) -> Option<i64> {
        self.constants.integer(value.as_const()?)
    }

    /// The type that `indices` select within `base`; a pointer if `base` is one.
    #[inline]
    pub fn indexed_type(&self, base: TypeId, indices: &[Value]) -> Option<TypeId> {
        let selected = indices.iter().try_fold(base.pointee(), |ty, &index| {
            let member = match self.types.as_struct(ty) {
                Some(_) => u32::try_from(self.integer(index)?).ok()?,
                None => 0,
            };
            self.types.element(ty, member)
        })?;
        Some(base.with_pointee(selected))
    }

    /// The type of the number that the [atomic](Op::is_atomic) operation `inst` acts on.
    pub fn atomic_scalar(&self, function: &Function, inst: InstId) -> Scalar {
        let last = function.operands(inst).last().map(|&it| self.type_of(function, it));
        // Only a load takes no value.
        last.and_then(TypeId::scalar).or(function.ty(inst).scalar()).unwrap_or(Scalar::U32)
    }

    /// Like [`Op::effects`], and knowing the memory that is read: what is read-only never changes,
    /// unless its [`Qualifiers`] say so.
    #[inline(always)]
    pub fn effects(&self, function: &Function, inst: InstId) -> Effects {
        match function.op(inst) {
            Op::Load => self.effects_of_loading(function, function.operands(inst)[0]),
            Op::Texture(texture) if texture.kind == TextureKind::Load => {
                Effects::READS | self.effects_of_reading(function, function.operands(inst)[0])
            }
            // A target's own load names its resource first.
            Op::Native(native) if native.effects == Effects::READS => {
                let resource = function.operands(inst).first();
                resource.map_or(Effects::READS, |&it| {
                    Effects::READS | self.effects_of_reading(function, it)
                })
            }
            op => op.effects(),
        }
    }

    /// The [`effects`](Self::effects) of a `Load` through `pointer`.
    #[inline(always)]
    pub fn effects_of_loading(&self, function: &Function, pointer: Value) -> Effects {
        let ty = self.type_of(function, pointer);
        let plain = if ty.access().can_write() { Effects::READS } else { Effects::empty() };
        match ty.space() {
            Some(AddressSpace::Storage | AddressSpace::Uniform | AddressSpace::Workgroup) => {
                plain | self.effects_of_reading(function, pointer)
            }
            _ => plain,
        }
    }

    /// What the qualifiers of the variable behind a pointer or texture make of reading it.
    #[inline(never)]
    fn effects_of_reading(&self, function: &Function, reference: Value) -> Effects {
        let qualifiers = match function.resource_root(reference).as_global() {
            Some(id) => self.globals[id].qualifiers,
            None => self.parameter_qualifiers,
        };
        if qualifiers.contains(Qualifiers::VOLATILE) {
            Effects::READS | Effects::POLLS | Effects::WRITES
        } else if qualifiers.intersects(Qualifiers::UNSTABLE) {
            Effects::READS | Effects::POLLS
        } else {
            Effects::empty()
        }
    }

    /// Whether `global` is a storage buffer, or holds storage textures.
    pub fn is_storage(&self, global: &Global) -> bool {
        let is_image = matches!(
            self.types.get(self.types.innermost(global.ty)),
            Type::Texture(Texture { class: TextureClass::Storage { .. }, .. })
        );
        is_image || global.space == AddressSpace::Storage
    }

    /// Marks the storage variables that share a binding as [aliased](Qualifiers::ALIASED). Vulkan's
    /// languages allow that, to see one buffer as several types.
    pub fn alias_shared_bindings(&mut self) {
        let storage = self.globals.iter().filter(|(_, global)| self.is_storage(global));
        let mut bound: SmallVec<[(Binding, GlobalId); 16]> =
            storage.filter_map(|(id, global)| Some((global.binding?, id))).collect();
        crate::sort(&mut bound);
        for sharers in bound.chunk_by(|a, b| a.0 == b.0).filter(|sharers| sharers.len() > 1) {
            for &(_, id) in sharers {
                let qualifiers = &mut self.globals[id].qualifiers;
                *qualifiers = (*qualifiers - Qualifiers::RESTRICT) | Qualifiers::ALIASED;
            }
        }
    }

    /// Marks `id` as [non-uniform](Qualifiers::NON_UNIFORM), if it is an array of resources.
    pub fn allow_non_uniform_indices(&mut self, id: GlobalId) {
        if self.globals[id].is_resource_array(&self.types) {
            self.globals[id].qualifiers |= Qualifiers::NON_UNIFORM;
        }
    }

    /// What the size of a `buffer` must be a multiple of.
    pub fn buffer_unit(&self) -> u32 {
        if self.enables_f16 { 2 } else { 4 }
    }

    /// What any of the functions may contain.
    pub fn contents(&self) -> Contents {
        self.functions.values().fold(Contents::empty(), |all, function| all | function.contents())
    }

    /// Lends out a function beside the rest of the module, where it is empty meanwhile, and
    /// [settles](Function::settle) it afterwards.
    #[inline]
    pub fn edit<R>(&mut self, id: FuncId, edit: impl FnOnce(&mut Module, &mut Function) -> R) -> R {
        let mut function = std::mem::take(&mut self.functions[id]);
        let result = edit(self, &mut function);
        function.settle();
        if self.debug.is_recording() {
            function.settle_declarations(&self.constants);
        }
        self.functions[id] = function;
        result
    }

    /// Shares the names, types and constants so far with every clone, which makes cloning them
    /// free. A reader calls this last.
    pub fn freeze(&mut self) {
        self.parameter_qualifiers = self.globals.values().map(|global| global.qualifiers).collect();
        self.symbols.freeze();
        self.types.freeze();
        self.constants.freeze(&self.types);
    }
}
