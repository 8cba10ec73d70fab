//! The state of an import, and the module's declarations.
//!
//! naga's types, overrides and module-scope expressions refer to one another, so each is imported
//! when it is first needed. One that is unsupported and that nothing needs does no harm.

use naga::Handle;
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{
    AddressSpace, Binding, Builder, Conventions, FuncId, Function, Global, GlobalId, InstFlags,
    InstId, MAX_NESTING, Module, Op, Override, OverrideKind, Position, Qualifiers, Symbol, TypeId,
    Value, eval,
};

use crate::interface::Outputs;
use crate::statement::Construct;
use crate::{span, types};

/// Why a module is refused. The place is [`Importer::span`] as the error leaves it.
#[derive(Debug)]
pub(crate) struct Refusal(pub String);

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

#[cold]
pub(crate) fn unsupported(what: impl std::fmt::Display) -> Refusal {
    Refusal(format!("{what} cannot be imported from naga"))
}

/// The front end that made a naga module, which does not say so itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FrontEnd {
    Wgsl,
    /// That of SPIR-V.
    Vulkan,
}

pub(crate) struct Importer<'a> {
    pub front_end: FrontEnd,
    pub source: &'a naga::Module,
    pub module: Module,
    /// Where the thing being imported comes from.
    pub span: Span,
    pub types: Vec<Option<TypeId>>,
    pub globals: Vec<GlobalId>,
    pub functions: Vec<FuncId>,
    overrides: Vec<Option<Value>>,
    pub module_expressions: Expressions<'a>,
    /// Whether handles name `module_expressions`, whose values are constants and overrides.
    pub is_module_scope: bool,
    pub body: Body<'a>,
    depth: usize,
}

/// An arena of expressions, and the value of each that has been imported.
pub(crate) struct Expressions<'a> {
    pub arena: &'a naga::Arena<naga::Expression>,
    pub values: Vec<Option<Value>>,
}

/// The function being imported.
pub(crate) struct Body<'a> {
    pub function: Function,
    pub position: Position,
    pub expressions: Expressions<'a>,
    /// The expressions that instructions of the enclosing blocks have computed, oldest first.
    pub in_scope: Vec<(Handle<naga::Expression>, InstId)>,
    pub names: Option<&'a naga::Function>,
    pub arguments: Vec<Value>,
    pub locals: Vec<Value>,
    /// For an entry point, where its result goes.
    pub outputs: Option<Outputs>,
    /// The loops and switches around the current statement.
    pub constructs: Vec<Construct>,
    /// Whether the statements have begun, after which only `Emit` evaluates expressions.
    pub has_begun: bool,
}

impl<'a> Expressions<'a> {
    fn new(arena: &'a naga::Arena<naga::Expression>) -> Self {
        Self { arena, values: vec![None; arena.len()] }
    }
}

impl<'a> Body<'a> {
    fn new(function: Function, arena: &'a naga::Arena<naga::Expression>) -> Self {
        Self {
            position: Position::End(function.body()),
            function,
            expressions: Expressions::new(arena),
            in_scope: Vec::new(),
            names: None,
            arguments: Vec::new(),
            locals: Vec::new(),
            outputs: None,
            constructs: Vec::new(),
            has_begun: false,
        }
    }
}

pub(crate) fn import(
    source: &naga::Module,
    front_end: FrontEnd,
) -> std::result::Result<Module, Vec<Diagnostic>> {
    let conventions = match front_end {
        FrontEnd::Wgsl => Conventions::WEBGPU,
        FrontEnd::Vulkan => Conventions::VULKAN,
    };
    let mut importer = Importer {
        front_end,
        source,
        module: Module { conventions, ..Module::default() },
        span: Span::NONE,
        types: vec![None; source.types.len()],
        globals: Vec::new(),
        functions: Vec::new(),
        overrides: vec![None; source.overrides.len()],
        module_expressions: Expressions::new(&source.global_expressions),
        is_module_scope: false,
        body: Body::new(Function::default(), &source.global_expressions),
        depth: 0,
    };
    importer.declarations().map_err(|refusal| vec![Diagnostic::error(importer.span, refusal.0)])?;
    importer.module.freeze();
    Ok(importer.module)
}

impl<'a> Importer<'a> {
    fn declarations(&mut self) -> Result<()> {
        let source = self.source;
        self.builtin_result_types()?;
        for (handle, _) in source.overrides.iter() {
            self.override_value(handle)?;
        }
        for (handle, variable) in source.global_variables.iter() {
            self.span = span(source.global_variables.get_span(handle));
            let global = self.global(variable)?;
            self.globals.push(self.module.globals.push(global));
        }
        for (handle, function) in source.functions.iter() {
            self.span = span(source.functions.get_span(handle));
            let id = self.function(function)?;
            self.functions.push(id);
        }
        source.entry_points.iter().try_for_each(|entry| self.entry_point(entry))
    }

    pub fn override_value(&mut self, handle: Handle<naga::Override>) -> Result<Value> {
        if let Some(value) = self.overrides[handle.index()] {
            return Ok(value);
        }
        let declared = &self.source.overrides[handle];
        let place = span(self.source.overrides.get_span(handle));
        let outer = std::mem::replace(&mut self.span, place);
        let default = declared.init.map(|init| self.module_value(init)).transpose()?;
        let value = match (&declared.name, declared.id, default) {
            // naga wraps the size of an array in an override that the host cannot set.
            (None, None, Some(size)) => size,
            (name, id, _) => {
                let name = self.symbol(name, "constant");
                let kind = OverrideKind::Declared { name, id: id.map(u32::from), default };
                let ty = self.ty(declared.ty)?;
                self.module.overrides.push(Override { kind, ty, span: place }).into()
            }
        };
        self.span = outer;
        Ok(*self.overrides[handle.index()].insert(value))
    }

    /// The constant or override for an expression of the module's own arena.
    pub fn module_value(&mut self, handle: Handle<naga::Expression>) -> Result<Value> {
        let outer = std::mem::replace(&mut self.is_module_scope, true);
        let value = self.value(handle)?;
        self.is_module_scope = outer;
        Ok(value)
    }

    fn global(&mut self, variable: &naga::GlobalVariable) -> Result<Global> {
        let (space, access) = types::address_space(variable.space)?;
        let ty = self.ty(variable.ty)?;
        let initializer = match (space, variable.init) {
            (AddressSpace::Private, Some(init)) => Some(self.module_value(init)?),
            (AddressSpace::Private, None) => Some(self.builder().zero(ty)),
            _ => None,
        };
        let inner = &self.source.types[variable.ty].inner;
        let is_array = matches!(inner, naga::TypeInner::BindingArray { .. });
        let binding = variable.binding.as_ref();
        let mut qualifiers = qualifiers(variable.memory_decorations);
        // naga's modules do not say which indices differ.
        qualifiers.set(Qualifiers::NON_UNIFORM, is_array);
        Ok(Global {
            access,
            initializer,
            binding: binding.map(|at| Binding { group: at.group, binding: at.binding }),
            is_buffer_array: is_array && space != AddressSpace::Handle,
            qualifiers,
            ..Global::new(self.symbol(&variable.name, "global"), space, ty, self.span)
        })
    }

    fn function(&mut self, source: &'a naga::Function) -> Result<FuncId> {
        let result =
            source.result.as_ref().map_or(Ok(TypeId::VOID), |result| self.ty(result.ty))?;
        let name = self.symbol(&source.name, "function");
        self.begin_function(source, name, result);
        for argument in &source.arguments {
            let ty = self.ty(argument.ty)?;
            let param = self.builder().param(argument.name.as_deref().unwrap_or("argument"), ty);
            self.body.arguments.push(param);
        }
        self.finish_function(source)
    }

    pub fn begin_function(&mut self, source: &'a naga::Function, name: Symbol, result: TypeId) {
        let function = Function::new(Some(name), result, self.span, source.expressions.len());
        self.body = Body { names: Some(source), ..Body::new(function, &source.expressions) };
    }

    /// Imports the variables and statements of a function whose arguments are in place.
    pub fn finish_function(&mut self, source: &'a naga::Function) -> Result<FuncId> {
        self.mention_static_uses(source)?;
        for (handle, local) in source.local_variables.iter() {
            self.span = span(source.local_variables.get_span(handle));
            let ty = self.ty(local.ty)?;
            let initial = match local.init {
                Some(init) => self.value(init)?,
                None => self.builder().zero(ty),
            };
            let variable = self.builder().var(ty, Some(initial));
            self.name(variable, local.name.as_deref());
            self.body.locals.push(variable);
        }
        self.body.has_begun = true;
        self.function_body(&source.body)?;
        if self.front_end == FrontEnd::Vulkan {
            self.body.function.add_flags_since(0, InstFlags::UNGUARDED);
        }
        Ok(self.module.functions.push(std::mem::take(&mut self.body.function)))
    }

    /// A resource or override belongs to the pipeline even if only dead code names it.
    fn mention_static_uses(&mut self, source: &naga::Function) -> Result<()> {
        for (_, expression) in source.expressions.iter() {
            let value = match *expression {
                naga::Expression::GlobalVariable(global) => self.globals[global.index()].into(),
                naga::Expression::Override(handle) => self.override_value(handle)?,
                _ => continue,
            };
            self.body.function.mention(value);
        }
        Ok(())
    }

    /// The value of `op(operands)`: an instruction, or at module scope a constant or override.
    pub fn make(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Result<Value> {
        if self.is_module_scope || op == Op::Construct {
            let constants: Option<Vec<_>> = operands.iter().map(|value| value.as_const()).collect();
            if let Some(constants) = constants {
                let value = eval::evaluate(&mut self.module, op, ty, &constants);
                return value.map(Value::from).map_err(|error| Refusal(error.message));
            }
        }
        if self.is_module_scope {
            let kind = OverrideKind::Computed { op, operands: operands.into() };
            return Ok(self.module.overrides.push(Override { kind, ty, span: self.span }).into());
        }
        Ok(self.builder().value(op, ty, operands))
    }

    /// Runs one level of a recursion, all kinds of which share a limit.
    pub fn nested<T>(&mut self, import: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth >= MAX_NESTING {
            return Err(unsupported(format_args!("nesting more than {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let result = import(self);
        self.depth -= 1;
        result
    }

    pub fn builder(&mut self) -> Builder<'_> {
        let Body { function, position, .. } = &mut self.body;
        Builder { module: &mut self.module, function, position: *position, span: self.span }
    }

    pub fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(&self.body.function, value)
    }

    pub fn symbol(&mut self, name: &Option<String>, fallback: &str) -> Symbol {
        let name = name.as_deref().filter(|name| !name.is_empty());
        self.module.symbols.intern(name.unwrap_or(fallback))
    }

    /// Names `value`, unless it has a name already.
    pub fn name(&mut self, value: Value, name: Option<&str>) {
        let is_unnamed = value.as_inst().is_some_and(|id| self.body.function.name_of(id).is_none());
        if let Some(name) = name.filter(|name| is_unnamed && !name.is_empty()) {
            self.builder().named(name, value);
        }
    }
}

fn qualifiers(decorations: naga::MemoryDecorations) -> Qualifiers {
    let mut qualifiers = Qualifiers::empty();
    qualifiers.set(Qualifiers::COHERENT, decorations.contains(naga::MemoryDecorations::COHERENT));
    qualifiers.set(Qualifiers::VOLATILE, decorations.contains(naga::MemoryDecorations::VOLATILE));
    qualifiers
}
