//! A whole shader.

use crate::{
    Access, AddressSpace, Binding, Constants, Contents, DebugInfo, Effects, EntryPoint, Function,
    InstId, Io, Number, Op, PrimaryMap, Span, Symbol, Symbols, TypeId, Types, Value, ValueKind,
};

/// A whole shader: what a reader makes and what passes change.
#[derive(Clone, Debug, Default)]
pub struct Module {
    /// The language that it was written in.
    pub language: Language,
    /// Whether it says `enable f16`, which lets a `buffer` end on any even byte.
    pub enables_f16: bool,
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
    /// Its functions, in any order. None calls itself, even through others.
    pub functions: PrimaryMap<FuncId, Function>,
    /// Its entry points; exactly one once a pipeline is made.
    pub entry_points: Vec<EntryPoint>,
    /// Where its code comes from.
    pub debug: DebugInfo,
    /// The back end's name for each [`Native`](crate::Native) code, for dumps.
    pub native_name: Option<fn(u16) -> &'static str>,
}

/// The language of a module's source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// Override-expressions can fail, and float constants are finite.
    #[default]
    Wgsl,
    /// Specialisation constants wrap as run-time values do. Where SPIR-V leaves a result undefined,
    /// as for a division by zero, a back end need not give WGSL's.
    Spirv,
}

crate::id! {
    /// A [`Function`] of a module.
    pub FuncId
}

crate::id! {
    /// A [`Global`] of a module.
    pub GlobalId
}

crate::id! {
    /// An [`Override`] of a module.
    pub OverrideId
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
    /// A constant or override. Readers give every `Private` variable one, and no other.
    pub initializer: Option<Value>,
    /// For `Uniform`, `Storage` and `Handle` variables, where the host binds them.
    pub binding: Option<Binding>,
    /// For `Input` and `Output` variables, what they are connected to.
    pub io: Option<Io>,
    /// Whether its type is an array whose elements are each a buffer of their own.
    pub is_buffer_array: bool,
    /// Whether other invocations must see its stores without a barrier.
    pub is_coherent: bool,
    /// Where it is declared.
    pub span: Span,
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
            is_coherent: false,
            span,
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
    Computed { op: Op, operands: smallvec::SmallVec<[Value; 4]> },
    /// `left` if it is `stop_on`, and only otherwise `right`: `||` stops on true, `&&` on false.
    ShortCircuit { stop_on: bool, left: Value, right: Value },
}

impl Module {
    /// The type of an operand of `function`.
    #[inline(always)]
    pub fn type_of(&self, function: &Function, value: Value) -> TypeId {
        match value.kind() {
            ValueKind::Inst(inst) => function.ty(inst),
            ValueKind::Const(id) => self.constants.ty(id),
            ValueKind::Global(id) => self.globals[id].pointer_type(),
            ValueKind::Override(id) => self.overrides[id].ty,
        }
    }

    /// The value of a scalar constant.
    #[inline(always)]
    pub fn number(&self, value: Value) -> Option<Number> {
        self.constants.number(value.as_const()?)
    }

    /// The value of an integer constant.
    #[inline(always)]
    pub fn integer(&self, value: Value) -> Option<i64> {
        self.number(value)?.as_integer()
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

    /// Like [`Op::effects`], and knowing that read-only memory never changes.
    #[inline]
    pub fn effects(&self, function: &Function, inst: InstId) -> Effects {
        match function.op(inst) {
            Op::Load
                if !self.type_of(function, function.operands(inst)[0]).access().can_write() =>
            {
                Effects::empty()
            }
            op => op.effects(),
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
        self.symbols.freeze();
        self.types.freeze();
        self.constants.freeze();
    }
}
