//! Declarations: what each one declares, and the initializers of variables.

use smallvec::SmallVec;
use tint_ir::{ArraySize, Op, TypeFlags, TypeId, Value};

use super::Translator;
use super::cursor::Name;
use super::operand::{Form, Operand};
use super::qualifiers::{Qualifiers, Site};
use super::scopes::Entity;
use crate::reader::dialect::{Extension, Gate, NEVER};
use crate::reader::keywords::Keyword;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

/// What came with 4.20 and never to ES.
pub const DESKTOP_420: Gate = Gate::since(420, NEVER).or(&[Extension::Arb420Pack]);

impl Translator<'_> {
    pub(super) fn external_declaration(&mut self) -> Result<()> {
        if self.eat(Punct::Semicolon) { Ok(()) } else { self.declaration() }
    }

    /// Whether a declaration comes next, rather than an expression.
    pub(super) fn sees_declaration(&self) -> bool {
        match self.peek() {
            Kind::Keyword(Keyword::NonUniform) => self.peek_at(1) != Kind::Punct(Punct::OpenParen),
            Kind::Keyword(keyword) => {
                keyword.is_qualifier() || matches!(keyword, Keyword::Precision | Keyword::Struct)
            }
            Kind::Word | Kind::Type if self.named_type().is_some() => {
                self.after_brackets(1) != Kind::Punct(Punct::OpenParen)
            }
            // Two names in a row can only be a declaration with an unknown type.
            Kind::Word => self.peek_at(1) == Kind::Word,
            _ => false,
        }
    }

    /// The first token from `distance` on that is not within brackets.
    fn after_brackets(&self, mut distance: usize) -> Kind {
        let mut depth = 0;
        loop {
            match self.peek_at(distance) {
                Kind::Punct(Punct::OpenBracket) => depth += 1,
                Kind::Punct(Punct::CloseBracket) if depth > 0 => depth -= 1,
                kind if depth == 0 || matches!(kind, Kind::End | Kind::Punct(Punct::Semicolon)) => {
                    return kind;
                }
                _ => {}
            }
            distance += 1;
        }
    }

    pub(super) fn declaration(&mut self) -> Result<()> {
        if self.peek() == Kind::Keyword(Keyword::Precision) {
            return self.precision_statement();
        }
        let inlining = self.attributes()?;
        let is_qualified = self.sees_qualifier();
        let mut qualifiers = self.qualifiers()?;
        if !self.scopes.is_global() {
            self.check_site(&qualifiers, Site::Local)?;
        }
        match (self.peek(), self.peek_at(1)) {
            _ if !is_qualified => {}
            (Kind::Punct(Punct::Semicolon), _) => {
                self.advance();
                return self.default_declaration(&qualifiers);
            }
            (Kind::Word, Kind::Punct(Punct::OpenBrace)) => return self.block(&qualifiers),
            (Kind::Word, Kind::Punct(Punct::Semicolon | Punct::Comma))
                if self.named_type().is_none() =>
            {
                return self.requalify(&qualifiers);
            }
            _ => {}
        }
        let base = self.qualified_type(&mut qualifiers)?;
        match self.eat_name() {
            Some(name) if self.sees(Punct::OpenParen) => {
                return self.function(&qualifiers, base, name, inlining);
            }
            Some(name) => self.declarator(&qualifiers, base, name)?,
            None if self.sees(Punct::Semicolon) || self.sees(Punct::Comma) => {
                self.require_sized(base, self.since(qualifiers.at))?
            }
            None => return Err(self.unexpected("a name")),
        }
        while self.eat(Punct::Comma) {
            let name = self.expect_name()?;
            self.declarator(&qualifiers, base, name)?;
        }
        self.expect(Punct::Semicolon)
    }

    /// What follows the `name` of a variable.
    pub(super) fn declarator(
        &mut self,
        qualifiers: &Qualifiers,
        base: TypeId,
        name: Name,
    ) -> Result<()> {
        let declared = self.array_specifier(base).and_then(|ty| {
            self.require_not_void(ty, name)?;
            let initializer = self.eat(Punct::Assign).then(|| self.initializer(ty)).transpose()?;
            self.locate(name.at);
            self.variable(qualifiers, initializer.map_or(ty, |it| it.ty), name, initializer)
        });
        self.or_faulty(name, declared)
    }

    /// `invariant a, b;` or `precise a, b;`
    fn requalify(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        let Qualifiers { storage, precision, memory, layout, .. } = *qualifiers;
        let has_others = (storage, precision, memory, layout.given) != Default::default();
        if has_others || qualifiers.is_interpolated() {
            bail!(self, qualifiers.at, "only `invariant` and `precise` can be added to a variable");
        }
        loop {
            let name = self.expect_name()?;
            let operand = self.variable_operand(name)?;
            if qualifiers.is_invariant {
                self.make_invariant(&operand)?;
            }
            if let (true, Form::Place(place)) = (qualifiers.is_precise, operand.form) {
                self.precise.insert(place.root);
            }
            if !self.eat(Punct::Comma) {
                return self.expect(Punct::Semicolon);
            }
        }
    }

    /// A value of the type `declared`, whose empty brackets it fills.
    fn initializer(&mut self, declared: TypeId) -> Result<Operand> {
        if self.sees(Punct::OpenBrace) {
            return self.nested(|this| this.initializer_list(declared));
        }
        let operand = self.assignment()?;
        let ty = if self.completes(operand.ty, declared) { operand.ty } else { declared };
        Ok(Operand { form: Form::Value(self.value_as(&operand, ty)?), ty, ..operand })
    }

    fn initializer_list(&mut self, declared: TypeId) -> Result<Operand> {
        let start = self.advance();
        if self.holds(declared, TypeFlags::HANDLE) {
            bail!(self, start, "{} has no initializer", self.show(declared));
        }
        if self.eat(Punct::CloseBrace) {
            let at = self.since(start);
            self.require(Gate::with(&[Extension::NullInitializer]), at, "an empty initializer")?;
            self.require_sized(declared, at)?;
            return Ok(Operand::computed(self.builder().zero(declared), declared, &[], at));
        }
        self.require(DESKTOP_420, start, "an initializer list")?;
        let (mut ty, mut is_constant) = (declared, true);
        let mut values: SmallVec<[Value; 16]> = SmallVec::new();
        while !self.eat(Punct::CloseBrace) {
            let Some(element) = self.module.types.element(ty, values.len() as u32) else {
                bail!(self, self.here(), "{} has no part for this to initialise", self.show(ty));
            };
            let part = self.initializer(element)?;
            if let Some((_, size)) = self.as_array(ty).filter(|_| part.ty != element) {
                ty = self.array(part.ty, size, part.at)?;
            }
            values.push(self.value(&part)?);
            is_constant &= part.is_constant;
            if !self.sees(Punct::CloseBrace) {
                self.expect(Punct::Comma)?;
            }
        }
        let at = self.since(start);
        let ty = self.fit_count(ty, values.len(), at)?;
        self.locate(at);
        let value = self.emit(Op::Construct, ty, &values);
        Ok(Operand { is_constant, ..Operand::new(Form::Value(value), ty, at) })
    }

    /// `ty`, if it has `count` parts, or with that as its size if it has none.
    pub(super) fn fit_count(&mut self, ty: TypeId, count: usize, at: super::At) -> Result<TypeId> {
        match (self.as_array(ty), self.module.types.element_count(ty)) {
            (Some((element, ArraySize::Runtime)), _) if count > 0 => {
                self.array(element, ArraySize::Fixed(count as u32), at)
            }
            (_, Some(expected)) if expected as usize == count => Ok(ty),
            (_, Some(expected)) => {
                bail!(self, at, "{} has {expected} parts, not {count}", self.show(ty))
            }
            (_, None) => bail!(self, at, "{} cannot be made from these parts", self.show(ty)),
        }
    }

    /// The variable that `name` is, as an expression.
    pub(super) fn variable_operand(&mut self, name: Name) -> Result<Operand> {
        let what = match self.scopes.get(name.symbol) {
            Some(Entity::Variable(id)) => return Ok(self.operand_of(id, name.at)),
            None => return self.builtin_variable(name),
            Some(Entity::Faulty(reported)) => return Err(reported),
            Some(Entity::Type(_)) => "a type",
            Some(Entity::Function(_)) => "a function",
            Some(Entity::Block) => "the name of a block",
        };
        bail!(self, name.at, "`{}` is {what}, not a variable", self.text(name.symbol))
    }
}
