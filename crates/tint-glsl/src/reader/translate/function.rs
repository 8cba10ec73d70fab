//! Prototypes and definitions of functions.

use smallvec::SmallVec;
use tint_ir::{
    Access, AddressSpace, FuncId, Function, Inlining, InstFlags, InstId, Op, TypeFlags, TypeId,
    Value,
};

use super::cursor::Name;
use super::qualifiers::{Memory, Precision, Qualifiers, Site, Storage};
use super::scopes::Entity;
use super::variable::{Root, Variable, VariableId};
use super::{At, Body, Translator};
use crate::reader::dialect::Gate;
use crate::reader::limits::{MAX_OVERLOADS, MAX_PARAMETERS};
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

pub struct Declared {
    pub name: Name,
    pub parameters: SmallVec<[Parameter; 4]>,
    pub result: TypeId,
    pub precision: Precision,
    inlining: Inlining,
    /// The function of the same name that was declared before it.
    pub previous: Option<FuncId>,
    pub first_call: Option<At>,
    pub definition: Option<Function>,
}

#[derive(Clone, Copy)]
pub struct Parameter {
    name: Option<Name>,
    pub ty: TypeId,
    pub direction: Direction,
    is_const: bool,
    is_precise: bool,
    precision: Precision,
    pub memory: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    In,
    Out,
    InOut,
}

impl Parameter {
    pub fn is_written(&self) -> bool {
        self.direction != Direction::In
    }
}

impl Translator<'_> {
    /// What follows the `name` of a function.
    pub(super) fn function(
        &mut self,
        qualifiers: &Qualifiers,
        result: TypeId,
        name: Name,
        inlining: Inlining,
    ) -> Result<()> {
        let declared = self.prototype(qualifiers, result, name);
        let (id, parameters) = self.or_faulty(name, declared)?;
        for inlining in
            [inlining, self.attributes()?].into_iter().filter(|&it| it != Inlining::Auto)
        {
            self.functions[id].inlining = inlining;
        }
        if !self.sees(Punct::OpenBrace) || !self.scopes.is_global() {
            return self.expect(Punct::Semicolon);
        }
        if self.functions[id].definition.is_some() {
            let message = format!("`{}` already has a body", self.text(name.symbol));
            return Err(self.conflict(name.at, message, self.functions[id].name.at));
        }
        self.functions[id].name = name;
        self.locate(name.at);
        let mut function =
            Function::new(Some(name.symbol), result, self.span, self.body_length() * 2 / 3);
        function.inlining = self.functions[id].inlining;
        function.has_relaxed_result = qualifiers.precision.is_relaxed();
        let outer = std::mem::replace(&mut self.body, Body::new(function));
        let built =
            self.scoped(|this| this.function_body(name, &parameters, qualifiers.is_precise));
        self.functions[id].definition = Some(std::mem::replace(&mut self.body, outer).function);
        self.precise.retain(|value| value.as_global().is_some());
        self.paths.clear();
        built
    }

    /// How many tokens there are up to the brace that closes the next one.
    fn body_length(&self) -> usize {
        let mut depth = 0_usize;
        let closes = |kind| {
            depth += usize::from(kind == Kind::Punct(Punct::OpenBrace));
            depth -= usize::from(kind == Kind::Punct(Punct::CloseBrace));
            depth == 0
        };
        self.tokens[self.next..].iter().map(|token| token.kind).position(closes).unwrap_or(0)
    }

    fn prototype(
        &mut self,
        qualifiers: &Qualifiers,
        result: TypeId,
        name: Name,
    ) -> Result<(FuncId, SmallVec<[Parameter; 4]>)> {
        self.check_site(qualifiers, Site::Result)?;
        self.require_sized(result, name.at)?;
        if self.holds(result, TypeFlags::HANDLE) {
            bail!(self, name.at, "a function cannot return {}", self.show(result));
        }
        if !self.scopes.is_global() {
            self.require(Gate::DESKTOP, name.at, "a function within a function")?;
        }
        let parameters = self.parameters()?;
        if self.text(name.symbol) == "main" && (result != TypeId::VOID || !parameters.is_empty()) {
            bail!(self, name.at, "`main` has neither parameters nor a result");
        }
        let previous = match self.scopes.get(name.symbol) {
            Some(Entity::Function(latest)) => Some(latest),
            _ => self.check_free(name).map(|()| None)?,
        };
        let is_same = |&id: &FuncId| {
            self.functions[id]
                .parameters
                .iter()
                .map(|it| it.ty)
                .eq(parameters.iter().map(|it| it.ty))
        };
        let earlier = self.overloads(previous).find(is_same);
        if let Some(id) = earlier {
            let earlier = &self.functions[id];
            let essence = |it: &Parameter| (it.direction, it.is_const, it.precision);
            if earlier.result != result
                || !earlier.parameters.iter().map(essence).eq(parameters.iter().map(essence))
            {
                let message =
                    "another function differs from this only in its result or qualifiers".into();
                return Err(self.conflict(name.at, message, earlier.name.at));
            }
            return Ok((id, parameters));
        }
        if self.overloads(previous).count() == MAX_OVERLOADS {
            return Err(self.past_limit(
                name.at,
                "too many functions have this name",
                MAX_OVERLOADS,
            ));
        }
        let id = self.functions.push(Declared {
            name,
            parameters: parameters.clone(),
            result,
            precision: qualifiers.precision,
            inlining: Inlining::Auto,
            previous,
            first_call: None,
            definition: None,
        });
        // A prototype within a function names one that is defined outside.
        match self.scopes.get(name.symbol) {
            None => self.scopes.predefine(name.symbol, Entity::Function(id)),
            Some(_) => self.scopes.bind(name, Entity::Function(id)),
        }
        Ok((id, parameters))
    }

    fn parameters(&mut self) -> Result<SmallVec<[Parameter; 4]>> {
        self.expect(Punct::OpenParen)?;
        let mut parameters = SmallVec::new();
        if self.named_type() == Some(TypeId::VOID)
            && self.peek_at(1) == Kind::Punct(Punct::CloseParen)
        {
            self.advance();
        }
        while !self.eat(Punct::CloseParen) {
            if !parameters.is_empty() && !self.eat(Punct::Comma) {
                return Err(self.unexpected("`,` or `)`"));
            }
            if parameters.len() == MAX_PARAMETERS {
                return Err(self.past_limit(self.here(), "too many parameters", MAX_PARAMETERS));
            }
            parameters.push(self.parameter()?);
        }
        Ok(parameters)
    }

    fn parameter(&mut self) -> Result<Parameter> {
        let start = self.here();
        let mut qualifiers = self.qualifiers()?;
        self.check_site(&qualifiers, Site::Parameter)?;
        let base = self.qualified_type(&mut qualifiers)?;
        let name = self.eat_name();
        let ty = self.array_specifier(base)?;
        let Qualifiers { storage, precision, memory, is_precise, .. } = qualifiers;
        let direction = match storage {
            Storage::Out => Direction::Out,
            Storage::InOut => Direction::InOut,
            _ => Direction::In,
        };
        let at = self.since(start);
        self.require_sized(ty, at)?;
        if ty == TypeId::VOID || (self.holds(ty, TypeFlags::HANDLE) && direction != Direction::In) {
            bail!(self, at, "such a parameter cannot be {}", self.show(ty));
        }
        let is_const = matches!(storage, Storage::Const | Storage::ConstIn);
        Ok(Parameter { name, ty, direction, is_const, is_precise, precision, memory })
    }

    fn function_body(
        &mut self,
        name: Name,
        parameters: &[Parameter],
        is_precise: bool,
    ) -> Result<()> {
        let mut copies: SmallVec<[(VariableId, InstId); 4]> = SmallVec::new();
        for parameter in parameters {
            copies.extend(self.declare_parameter(parameter)?);
        }
        self.statements_in_braces()?;
        if self.body.function.result != TypeId::VOID && !self.body.has_return {
            bail!(self, name.at, "`{}` never returns a value", self.text(name.symbol));
        }
        self.locate(self.since(self.here()));
        self.leave_function(self.body.function.body());
        if self.report.check().is_ok() {
            self.propagate_precise(is_precise);
            copies.retain(|&mut (variable, _)| !self.variables[variable].is_written);
            self.drop_copies(copies.iter().map(|it| it.1));
            self.body.function.add_flags_since(0, InstFlags::UNGUARDED | InstFlags::STRONG);
        }
        Ok(())
    }

    /// Ends `block` by returning. GLSL leaves the result undefined.
    pub(super) fn leave_function(&mut self, block: tint_ir::BlockId) {
        if !self.is_ended(block) {
            self.within(block, |this| this.builder().return_zero());
        }
    }

    /// The body may change an `in` parameter, so that gets a copy, which is returned.
    fn declare_parameter(&mut self, parameter: &Parameter) -> Result<Option<(VariableId, InstId)>> {
        let Parameter { name, ty, precision, memory, .. } = *parameter;
        let is_opaque = self.holds(ty, TypeFlags::HANDLE);
        let passed = match self.handle_type(ty) {
            _ if parameter.is_written() => {
                TypeId::pointer(AddressSpace::Function, ty, Access::ReadWrite)
            }
            array if is_opaque && self.as_array(ty).is_some() => {
                TypeId::pointer(AddressSpace::Handle, array, Access::Read)
            }
            value => value,
        };
        name.inspect(|name| self.locate(name.at));
        let param = self.body.function.add_block_param(self.body.block, passed, self.span);
        let Some(name) = name else { return Ok(None) };
        self.body.function.set_name(param, Some(name.symbol));
        self.relax(param.into(), precision);
        let is_copied = !(passed.is_pointer() || is_opaque || parameter.is_const);
        let value =
            if is_copied { self.local(name.symbol, param.into(), precision) } else { param.into() };
        let root = if self.type_of(value).is_pointer() {
            Root::Pointer(value)
        } else {
            Root::Value(value)
        };
        self.precise.extend(parameter.is_precise.then_some(value));
        self.check_free(name)?;
        let qualifiers = Qualifiers { precision, memory, ..Qualifiers::default() };
        let id = self.add_variable(name, Variable::new(name.symbol, ty, root, &qualifiers));
        Ok(value.as_inst().filter(|_| is_copied).map(|copy| (id, copy)))
    }

    /// Reads parameters themselves in place of `copies` that are never written.
    fn drop_copies(&mut self, copies: impl ExactSizeIterator<Item = InstId>) {
        if copies.len() == 0 {
            return;
        }
        let function = &mut self.body.function;
        for copy in copies {
            function.replace(copy, function.operands(copy)[0]);
        }
        for inst in function.all_insts() {
            let op @ (Op::Load | Op::Access) = function.op(inst) else { continue };
            let base: Value = function.resolve(function.operands(inst)[0]);
            if self.module.type_of(function, base).is_pointer() {
                continue;
            }
            if op == Op::Load {
                function.replace(inst, base);
            } else {
                function.set_op(inst, Op::Extract);
                function.set_ty(inst, function.ty(inst).pointee());
            }
        }
        function.settle();
    }
}
