//! Directives and declarations.

use tint_ir::EntityRef;

use super::{Parsed, Parser};
use crate::limits::{MAX_MEMBERS, MAX_PARAMETERS};
use crate::reader::ast::{
    Attribute, Directive, Function, Global, GlobalKind, List, LocalId, Member, Name, Variable,
    VariableKind,
};
use crate::reader::errors::{self, syntax};
use crate::reader::lex::TokenKind;

impl Parser<'_> {
    pub(super) fn module(&mut self) {
        let mut is_past_directives = false;
        while !self.at(TokenKind::End) {
            let parsed = match self.token.kind {
                TokenKind::Enable | TokenKind::Requires | TokenKind::Diagnostic => {
                    if is_past_directives {
                        self.report(syntax::late_directive(self.token.span));
                    }
                    self.directive()
                }
                _ => {
                    is_past_directives = true;
                    if self.eat(TokenKind::Semicolon) { Ok(()) } else { self.global() }
                }
            };
            if parsed.is_err() {
                self.skip_to_declaration();
            }
        }
    }

    #[cold]
    fn skip_to_declaration(&mut self) {
        use TokenKind::{
            Alias, At, CloseBrace, Const, ConstAssert, End, Fn, Override, Struct, Var,
        };
        // What follows a stray `}` is likely the rest of a function, and no news.
        loop {
            self.skip_construct();
            self.eat(CloseBrace);
            let kind = self.token.kind;
            if matches!(kind, Alias | At | Const | ConstAssert | End | Fn | Override | Struct | Var)
            {
                return;
            }
        }
    }

    fn directive(&mut self) -> Parsed {
        let directive = match self.advance().kind {
            TokenKind::Enable => Directive::Enable,
            TokenKind::Requires => Directive::Requires,
            _ => {
                let control = self.diagnostic_control()?;
                self.ast.directives.push(Directive::Diagnostic(control));
                return self.expect(TokenKind::Semicolon);
            }
        };
        loop {
            let name = self.name("an extension name")?;
            self.ast.directives.push(directive(name));
            if !self.eat(TokenKind::Comma) || self.at(TokenKind::Semicolon) {
                return self.expect(TokenKind::Semicolon);
            }
        }
    }

    fn global(&mut self) -> Parsed {
        let start = self.token.span.start;
        let first_mention = self.ast.mentions.0.len();
        let attributes = self.attributes()?;
        let kind = match self.token.kind {
            TokenKind::Fn => GlobalKind::Function(self.function(attributes)?),
            TokenKind::Var => GlobalKind::Variable(self.variable(VariableKind::Var, attributes)?),
            TokenKind::Override => {
                GlobalKind::Variable(self.variable(VariableKind::Override, attributes)?)
            }
            _ if !attributes.is_empty() => {
                return Err(self.unexpected("`fn`, `var` or `override` after attributes"));
            }
            TokenKind::Const => {
                GlobalKind::Variable(self.variable(VariableKind::Const, attributes)?)
            }
            TokenKind::Struct => self.structure()?,
            TokenKind::Alias => {
                self.advance();
                let name = self.name("a name for the alias")?;
                self.expect(TokenKind::Equal)?;
                GlobalKind::Alias { name, ty: self.type_specifier()? }
            }
            TokenKind::ConstAssert => {
                self.advance();
                GlobalKind::ConstAssert(self.expression()?)
            }
            TokenKind::Let => return Err(self.report(syntax::module_scope_let(self.token.span))),
            _ => return Err(self.unexpected("a declaration")),
        };
        if !matches!(kind, GlobalKind::Function(_) | GlobalKind::Struct { .. }) {
            self.expect(TokenKind::Semicolon)?;
        }
        let mentions = self.ast.mentions.since(first_mention);
        self.ast.globals.push(Global { kind, span: self.span_from(start), mentions });
        Ok(())
    }

    /// Parses a declaration from its keyword up to its semicolon.
    #[inline]
    pub(super) fn variable(
        &mut self,
        kind: VariableKind,
        attributes: List<Attribute>,
    ) -> Parsed<Variable> {
        self.advance();
        let mut template = List::EMPTY;
        if kind == VariableKind::Var {
            template = self.nodes_of(|parser| parser.template_list().map(drop))?;
        }
        let name = self.name("a name to declare")?;
        let ty = if self.eat(TokenKind::Colon) { self.type_specifier()? } else { List::EMPTY };
        let mut initializer = List::EMPTY;
        if self.at(TokenKind::Equal) || matches!(kind, VariableKind::Let | VariableKind::Const) {
            self.expect(TokenKind::Equal)?;
            initializer = self.expression()?;
        }
        Ok(Variable { kind, name, attributes, template, ty, initializer })
    }

    /// Brings a local into the innermost scope.
    #[inline]
    pub(super) fn declare(&mut self, local: LocalId) {
        let Name { symbol, span } = self.ast.locals[local].name;
        if let Some(earlier) = self.scopes.declare(symbol, local) {
            let earlier = self.ast.locals[earlier].name.span;
            self.report_name_error(errors::names::redeclared(span, self.text(span), earlier));
        }
    }

    fn structure(&mut self) -> Parsed<GlobalKind> {
        self.advance();
        let name = self.name("a name for the structure")?;
        self.expect(TokenKind::OpenBrace)?;
        let first = self.ast.members.0.len();
        self.recover_in_braces(|parser| {
            if parser.at(TokenKind::CloseBrace) {
                return Err(parser.report(syntax::empty_struct(name.span)));
            }
            if parser.comma_list(TokenKind::CloseBrace, Self::member)? > MAX_MEMBERS {
                parser.too_many(name.span, "members", MAX_MEMBERS);
            }
            Ok(())
        });
        Ok(GlobalKind::Struct { name, members: self.ast.members.since(first) })
    }

    fn member(&mut self) -> Parsed {
        let member = self.typed_name("a member name")?;
        self.ast.members.0.push(member);
        Ok(())
    }

    fn typed_name(&mut self, what: &str) -> Parsed<Member> {
        let attributes = self.attributes()?;
        let name = self.name(what)?;
        self.expect(TokenKind::Colon)?;
        Ok(Member { name, attributes, ty: self.type_specifier()? })
    }

    fn function(&mut self, attributes: List<Attribute>) -> Parsed<Function> {
        self.advance();
        let name = self.name("a name for the function")?;
        let first_local = self.ast.locals.next_key();
        let first_node = self.ast.nodes.0.len();
        self.expect(TokenKind::OpenParen)?;
        let parameter_count = self.comma_list(TokenKind::CloseParen, Self::parameter)?;
        if parameter_count > MAX_PARAMETERS {
            self.too_many(name.span, "parameters", MAX_PARAMETERS);
        }
        let (mut result_attributes, mut result) = (List::EMPTY, List::EMPTY);
        if self.eat(TokenKind::Arrow) {
            result_attributes = self.attributes()?;
            result = self.type_specifier()?;
        }
        // The parameters share the body's scope, and do not hide names in the header.
        let scope = self.scopes.enter(first_local);
        for parameter in first_local.index()..self.ast.locals.len() {
            self.declare(LocalId::new(parameter));
        }
        let body = self.block_in_current_scope(|_| Ok(false));
        self.scopes.leave(scope);
        Ok(Function {
            name,
            attributes,
            locals: first_local.index()..self.ast.locals.len(),
            parameter_count,
            result_attributes,
            result,
            body: body?,
            node_count: self.ast.nodes.0.len() - first_node,
        })
    }

    fn parameter(&mut self) -> Parsed {
        let Member { name, attributes, ty } = self.typed_name("a parameter name")?;
        let (kind, template, initializer) = (VariableKind::Parameter, List::EMPTY, List::EMPTY);
        self.ast.locals.push(Variable { kind, name, attributes, template, ty, initializer });
        Ok(())
    }
}
