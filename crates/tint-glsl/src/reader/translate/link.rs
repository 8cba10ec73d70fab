//! The end of the shader: the entry point, and the functions that it reaches.
//!
//! An image's type in the IR has its format and access, which a parameter does not state. So a
//! function gets a copy for each list of types that it is called with.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, EntityRef, EntryPoint, ExecutionModes, FuncId, Function, GlobalId, IdSet,
    InstFlags, Op, Span, Stage, TypeFlags, TypeId, Value,
};

use super::Translator;
use super::scopes::Entity;
use crate::reader::dialect::Extension;
use crate::reader::keywords::Keyword;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Token};

type ParameterTypes = SmallVec<[TypeId; 4]>;

impl Translator<'_> {
    pub(super) fn link(&mut self) -> Result<()> {
        let name = self.module.symbols.intern("main");
        let Some(Entity::Function(main)) = self.scopes.get(name) else {
            return Err(self
                .report
                .add(tint_diagnostics::Diagnostic::error(Span::NONE, "the shader has no `main`")));
        };
        self.check_recursion()?;
        self.locate(self.functions[main].name.at);
        let modes = self.primitive_modes(self.functions[main].name.at)?;
        self.assign_bindings();
        self.mark_non_uniform_arrays();
        self.split_vertex_blocks();
        let mut interface = self.assign_locations()?;
        self.propagate_precise(false);
        // The initializers of globals run first, and name the source's functions as any other does.
        self.builder().statement(Op::Call(main), &[]);
        let mut outer = std::mem::take(&mut self.body.function);
        outer.add_flags_since(0, InstFlags::UNGUARDED | InstFlags::STRONG);
        (outer.name, outer.span) = (Some(name), self.span);
        self.instantiate_calls(outer)?;
        self.route_stand_ins()?;
        interface.extend(self.used_builtins());
        let function = self.entry_function(&interface);
        let stage = self.dialect.stage;
        let workgroup_size = (stage == Stage::Compute).then(|| self.workgroup_size());
        self.module.entry_points.push(EntryPoint {
            name,
            stage,
            function,
            interface,
            workgroup_size,
            subgroup_size: None,
            early_fragment_tests: self.modes.early_fragment_tests,
            modes: ExecutionModes { reconvergence: self.modes.reconvergence, ..modes },
            span: self.span,
        });
        Ok(())
    }

    /// Shaders are careless about where they say `nonuniformEXT`, so one use counts for every array.
    fn mark_non_uniform_arrays(&mut self) {
        let says_so = |token: &Token| token.kind == Kind::Keyword(Keyword::NonUniform);
        if self.dialect.has(Extension::NonUniform) && self.tokens.iter().any(says_so) {
            self.module.globals.keys().for_each(|id| self.module.allow_non_uniform_indices(id));
        }
    }

    fn check_recursion(&mut self) -> Result<()> {
        let callees = |id: FuncId| self.functions[id].definition.iter().flat_map(Function::callees);
        if let Some(id) = tint_ir::find_recursion(self.functions.len(), callees) {
            let name = self.functions[id].name;
            bail!(
                self,
                name.at,
                "`{}` is reached by recursion, which shaders cannot have",
                self.text(name.symbol)
            );
        }
        Ok(())
    }

    /// Fills the module with `outer`, and with all that it reaches.
    fn instantiate_calls(&mut self, outer: Function) -> Result<()> {
        let mut instances: FxHashMap<(FuncId, ParameterTypes), FuncId> = FxHashMap::default();
        let mut next = Some(self.module.functions.push(outer));
        while let Some(caller) = next {
            let mut function = std::mem::take(&mut self.module.functions[caller]);
            for (call, callee) in function.calls().collect::<SmallVec<[_; 8]>>() {
                let types =
                    function.operands(call).iter().map(|&it| self.module.type_of(&function, it));
                let key = (callee, types.collect());
                let instance = match instances.get(&key) {
                    Some(&instance) => instance,
                    None => self.instance(callee, &key.1)?,
                };
                instances.insert(key, instance);
                function.set_op(call, Op::Call(instance));
            }
            self.module.functions[caller] = function;
            next = Some(FuncId::new(caller.index() + 1))
                .filter(|&id| self.module.functions.is_valid(id));
        }
        Ok(())
    }

    fn instance(&mut self, id: FuncId, types: &[TypeId]) -> Result<FuncId> {
        let takes_images = types.iter().any(|ty| self.holds(ty.pointee(), TypeFlags::HANDLE));
        let declared = &mut self.functions[id];
        let (name, at) = (declared.name.symbol, declared.first_call.unwrap_or(declared.name.at));
        let definition =
            if takes_images { declared.definition.clone() } else { declared.definition.take() };
        let Some(mut function) = definition else {
            bail!(self, at, "`{}` is declared, but has no body", self.text(name));
        };
        if takes_images && self.retype(&mut function, types) {
            self.spend(function.inst_count(), at)?;
        }
        Ok(self.module.functions.push(function))
    }

    /// Gives the parameters `types`, and says whether they had others.
    fn retype(&self, function: &mut Function, types: &[TypeId]) -> bool {
        if function
            .params()
            .iter()
            .map(|&it| self.module.type_of(function, it))
            .eq(types.iter().copied())
        {
            return false;
        }
        for (position, &ty) in types.iter().enumerate() {
            function.set_ty(function.params()[position].as_inst().expect("it is a `Param`"), ty);
        }
        for inst in function.all_insts() {
            if let (op @ (Op::Access | Op::Load), &[base, ref indices @ ..]) =
                (function.op(inst), function.operands(inst))
                && let base = self.module.type_of(function, base)
                && base.space() == Some(AddressSpace::Handle)
                && let Some(ty) = self.module.indexed_type(base, indices)
            {
                function.set_ty(inst, if op == Op::Load { ty.pointee() } else { ty });
            }
        }
        true
    }

    /// A builtin variable that only unused functions name must neither cost a feature nor be set.
    fn used_builtins(&self) -> Vec<GlobalId> {
        let mut used = IdSet::new();
        for global in self
            .module
            .functions
            .values()
            .flat_map(Function::mentioned)
            .filter_map(|it| it.as_global())
        {
            used.insert(global);
        }
        let is_used = |variable: Value| variable.as_global().is_some_and(|id| used.contains(id));
        let mut listed = IdSet::new();
        self.interface
            .builtins
            .iter()
            .filter(|it| is_used(it.1) && listed.insert(it.0))
            .map(|it| it.0)
            .collect()
    }

    /// `main` itself if nothing must run around it, and otherwise the function that calls it.
    fn entry_function(&mut self, interface: &[GlobalId]) -> FuncId {
        let outer = FuncId::new(0);
        let mut listed = IdSet::new();
        interface.iter().for_each(|&global| _ = listed.insert(global));
        let pieces = self.interface.pieces.iter().filter(|piece| listed.contains(piece.global));
        self.module.edit(outer, |module, function| {
            let start = function.start_of(function.body());
            let mut b = tint_ir::Builder::new(module, function);
            let end = b.position;
            for piece in pieces {
                b.position = if b.module.globals[piece.global].space == AddressSpace::Input {
                    start
                } else {
                    end
                };
                piece.copy(&mut b);
            }
            b.position = end;
            b.statement(Op::Return, &[]);
        });
        let function = &self.module.functions[outer];
        let is_bare = function.insts(function.body()).count() == 2;
        match function.callees().collect::<SmallVec<[_; 2]>>()[..] {
            [main] if is_bare => {
                // Nothing else calls `main`, and the last function takes its place.
                let mut functions: Vec<_> = std::mem::take(&mut self.module.functions).into();
                let last = FuncId::new(functions.len() - 1);
                functions.swap(outer.index(), main.index());
                functions.swap_remove(main.index());
                for function in &mut functions {
                    function.map_callees(|id| if id == last { main } else { id });
                }
                self.module.functions = functions.into();
                outer
            }
            _ => outer,
        }
    }
}
