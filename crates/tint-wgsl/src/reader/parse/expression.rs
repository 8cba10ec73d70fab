//! Expressions and types. Each method appends the nodes of what it parses.

use tint_diagnostics::Span;
use tint_ir::{BinaryOp, UnaryOp};

use super::{Parsed, Parser, Reported};
use crate::limits::{MAX_ARGUMENTS, MAX_EXPRESSION_NESTING};
use crate::reader::ast::{Expression, Name, Node, NodeKind, Role};
use crate::reader::errors::{self, syntax};
use crate::reader::lex::TokenKind;

/// Operators that bind alike.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    ShortCircuit,
    Relational,
    Bitwise,
    Shift,
    Additive,
    Multiplicative,
}

#[derive(Clone, Copy)]
struct Operator {
    token: TokenKind,
    level: Level,
    span: Span,
}

impl Operator {
    /// Whether the grammar lets the result of `inner` be an operand without parentheses.
    fn admits(self, inner: Operator) -> bool {
        match self.level {
            Level::ShortCircuit => {
                inner.token == self.token
                    || !matches!(inner.level, Level::ShortCircuit | Level::Bitwise)
            }
            Level::Relational => inner.level >= Level::Shift,
            Level::Bitwise => inner.token == self.token,
            Level::Shift => false,
            Level::Additive | Level::Multiplicative => inner.level >= self.level,
        }
    }
}

#[inline(always)]
fn binary_operator(token: TokenKind) -> Option<(Level, NodeKind)> {
    let binary = |level, op| Some((level, NodeKind::Binary(op)));
    match token {
        TokenKind::Star => binary(Level::Multiplicative, BinaryOp::Multiply),
        TokenKind::Slash => binary(Level::Multiplicative, BinaryOp::Divide),
        TokenKind::Percent => binary(Level::Multiplicative, BinaryOp::Remainder),
        TokenKind::Plus => binary(Level::Additive, BinaryOp::Add),
        TokenKind::Minus | TokenKind::MinusMinus => binary(Level::Additive, BinaryOp::Subtract),
        TokenKind::ShiftLeft => binary(Level::Shift, BinaryOp::ShiftLeft),
        TokenKind::ShiftRight => binary(Level::Shift, BinaryOp::ShiftRight),
        TokenKind::And => binary(Level::Bitwise, BinaryOp::And),
        TokenKind::Or => binary(Level::Bitwise, BinaryOp::Or),
        TokenKind::Xor => binary(Level::Bitwise, BinaryOp::Xor),
        TokenKind::Less => binary(Level::Relational, BinaryOp::Less),
        TokenKind::LessEqual => binary(Level::Relational, BinaryOp::LessEqual),
        TokenKind::Greater => binary(Level::Relational, BinaryOp::Greater),
        TokenKind::GreaterEqual => binary(Level::Relational, BinaryOp::GreaterEqual),
        TokenKind::EqualEqual => binary(Level::Relational, BinaryOp::Equal),
        TokenKind::BangEqual => binary(Level::Relational, BinaryOp::NotEqual),
        TokenKind::AndAnd | TokenKind::OrOr => Some((Level::ShortCircuit, NodeKind::ShortCircuit)),
        _ => None,
    }
}

impl Parser<'_> {
    #[inline]
    pub(super) fn expression(&mut self) -> Parsed<Expression> {
        self.nodes_of(Self::value)
    }

    pub(super) fn type_specifier(&mut self) -> Parsed<Expression> {
        self.nodes_of(|parser| {
            let name = parser.name("a type")?;
            parser.after_name(name, false)?;
            parser.set_role(Role::Template);
            Ok(())
        })
    }

    /// Runs `parse`, and gives the nodes that it appends.
    #[inline(always)]
    pub(super) fn nodes_of(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Parsed,
    ) -> Parsed<Expression> {
        let start = self.ast.nodes.0.len();
        parse(self)?;
        Ok(self.ast.nodes.since(start))
    }

    #[inline]
    pub(super) fn value(&mut self) -> Parsed {
        let start = self.token.span.start;
        self.unary()?;
        if binary_operator(self.token.kind).is_some() {
            self.binary_chain(start, None)?;
        }
        Ok(())
    }

    /// Parses the operators after an operand, as long as they bind more tightly than `outer`.
    /// Gives the one at the root.
    fn binary_chain(&mut self, start: u32, outer: Option<Level>) -> Parsed<Option<Operator>> {
        let mut root = None;
        while let Some((level, kind)) = binary_operator(self.token.kind)
            && outer < Some(level)
        {
            let operator = Operator { token: self.token.kind, level, span: self.token.span };
            self.check_mix(operator, root)?;
            match operator.token {
                TokenKind::AndAnd => self.set_role(Role::LeftOfAnd),
                TokenKind::OrOr => self.set_role(Role::LeftOfOr),
                _ => {}
            }
            self.advance_one_operator();
            let right_start = self.token.span.start;
            self.unary()?;
            if binary_operator(self.token.kind).is_some_and(|(next, _)| next > level) {
                let right_root = self.binary_chain(right_start, Some(level))?;
                self.check_mix(operator, right_root)?;
            }
            self.push(kind, start);
            root = Some(operator);
        }
        Ok(root)
    }

    #[inline]
    fn check_mix(&mut self, outer: Operator, inner: Option<Operator>) -> Parsed {
        match inner {
            Some(inner) if !outer.admits(inner) => {
                let (first, second) = (inner.span.min(outer.span), inner.span.max(outer.span));
                let spelled = |span| (span, self.text(span));
                Err(self.report(syntax::needs_parentheses(spelled(first), spelled(second))))
            }
            _ => Ok(()),
        }
    }

    /// Consumes an operator. In an expression, `--` is two.
    #[inline(always)]
    fn advance_one_operator(&mut self) {
        if self.at(TokenKind::MinusMinus) {
            self.token.kind = TokenKind::Minus;
            self.token.span.start += 1;
        } else {
            self.advance();
        }
    }

    fn unary(&mut self) -> Parsed {
        let token = self.token;
        match token.kind {
            TokenKind::Identifier => {
                self.advance();
                self.after_name(Name { symbol: token.symbol(), span: token.span }, true)?;
            }
            TokenKind::Number => self.leaf(NodeKind::Number(token.constant())),
            TokenKind::True => self.leaf(NodeKind::Bool(true)),
            TokenKind::False => self.leaf(NodeKind::Bool(false)),
            TokenKind::OpenParen => self.enclosed(Self::value, TokenKind::CloseParen)?,
            TokenKind::Minus | TokenKind::MinusMinus => {
                return self.prefix(NodeKind::Unary(UnaryOp::Negate), Self::unary);
            }
            TokenKind::Bang => return self.prefix(NodeKind::Unary(UnaryOp::Not), Self::unary),
            TokenKind::Tilde => {
                return self.prefix(NodeKind::Unary(UnaryOp::Complement), Self::unary);
            }
            TokenKind::Star => return self.prefix(NodeKind::Indirection, Self::unary),
            TokenKind::And => return self.prefix(NodeKind::AddressOf, Self::unary),
            TokenKind::Reserved => return Err(self.not_a_name("an expression")),
            _ => return Err(self.unexpected("an expression")),
        }
        self.accesses(token.span.start)
    }

    /// Parses the target of an assignment, or a call.
    pub(super) fn target(&mut self) -> Parsed {
        let start = self.token.span.start;
        match self.token.kind {
            TokenKind::Star => return self.prefix(NodeKind::Indirection, Self::target),
            TokenKind::And => return self.prefix(NodeKind::AddressOf, Self::target),
            TokenKind::OpenParen => self.enclosed(Self::target, TokenKind::CloseParen)?,
            TokenKind::Identifier | TokenKind::Reserved => {
                let name = self.name("a variable")?;
                self.after_name(name, true)?;
            }
            _ => return Err(self.unexpected("a statement")),
        }
        self.accesses(start)
    }

    #[inline(always)]
    fn leaf(&mut self, kind: NodeKind) {
        let start = self.advance().span.start;
        self.push(kind, start);
    }

    #[inline(never)]
    fn prefix(&mut self, kind: NodeKind, operand: fn(&mut Self) -> Parsed) -> Parsed {
        let start = self.token.span.start;
        self.nested(|parser| {
            parser.advance_one_operator();
            operand(parser)
        })?;
        if matches!(kind, NodeKind::AddressOf) {
            self.set_role(Role::Place);
        }
        self.push(kind, start);
        Ok(())
    }

    /// Parses an opening bracket, `inside`, and `close`.
    #[inline(never)]
    fn enclosed(&mut self, inside: fn(&mut Self) -> Parsed, close: TokenKind) -> Parsed {
        self.nested(|parser| {
            parser.advance();
            inside(parser)?;
            parser.expect(close)
        })
    }

    #[inline(always)]
    fn accesses(&mut self, start: u32) -> Parsed {
        loop {
            match self.token.kind {
                TokenKind::Dot => {
                    self.set_role(Role::Base);
                    self.advance();
                    let member = self.name("a member name")?;
                    self.push(NodeKind::Member(member.symbol), start);
                }
                TokenKind::OpenBracket => {
                    self.set_role(Role::Base);
                    self.enclosed(Self::value, TokenKind::CloseBracket)?;
                    self.push(NodeKind::Index, start);
                }
                _ => return Ok(()),
            }
        }
    }

    /// Parses the template list and the arguments that may follow `name`.
    #[inline(always)]
    fn after_name(&mut self, name: Name, may_call: bool) -> Parsed {
        let local = self.scopes.local(name.symbol);
        if local.is_none() && self.scopes.mention(name.symbol, self.ast.globals.next_key()) {
            self.ast.mentions.0.push(name);
        }
        if self.at(TokenKind::OpenTemplate) || may_call && self.at(TokenKind::OpenParen) {
            return self.elaborated_name(name, may_call);
        }
        let global = NodeKind::Name { name: name.symbol, template_arguments: 0 };
        self.push(local.map_or(global, NodeKind::Local), name.span.start);
        Ok(())
    }

    fn elaborated_name(&mut self, name: Name, may_call: bool) -> Parsed {
        let first_node = self.ast.nodes.0.len();
        let template_arguments = self.template_list()?;
        let mut kind = NodeKind::Name { name: name.symbol, template_arguments };
        if may_call && self.at(TokenKind::OpenParen) {
            let count = self.nested(|parser| {
                parser.advance();
                parser.comma_list(TokenKind::CloseParen, Self::value)
            })?;
            if count > MAX_ARGUMENTS {
                return Err(self.too_many(name.span, "arguments", MAX_ARGUMENTS));
            }
            let arguments = count as u16;
            kind = NodeKind::Call { callee: name.symbol, template_arguments, arguments };
        }
        if let Some(local) = self.scopes.local(name.symbol) {
            let (text, declared) = (self.text(name.span), self.ast.locals[local].name.span);
            self.report_name_error(match kind {
                NodeKind::Call { .. } => {
                    errors::names::not_callable(name.span, text, Some(declared))
                }
                _ => errors::names::not_a_template(name.span, text, Some(declared)),
            });
            self.ast.nodes.0.truncate(first_node);
            kind = NodeKind::Error;
        }
        self.push(kind, name.span.start);
        Ok(())
    }

    /// Parses a template list, if there is one, and gives its length.
    #[inline]
    pub(super) fn template_list(&mut self) -> Parsed<u8> {
        if !self.at(TokenKind::OpenTemplate) {
            return Ok(0);
        }
        let opening = self.token.span;
        let count = self.nested(|parser| {
            parser.advance();
            if parser.at(TokenKind::CloseTemplate) {
                return Err(parser.unexpected("a template argument"));
            }
            parser.comma_list(TokenKind::CloseTemplate, |parser| {
                parser.value()?;
                parser.set_role(Role::Template);
                Ok(())
            })
        })?;
        count.try_into().map_err(|_| self.too_many(opening, "template arguments", u8::MAX.into()))
    }

    #[inline(always)]
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.expression_depth == MAX_EXPRESSION_NESTING {
            return Err(self.too_deep("expression", MAX_EXPRESSION_NESTING));
        }
        self.expression_depth += 1;
        let parsed = parse(self)?;
        self.expression_depth -= 1;
        Ok(parsed)
    }

    #[cold]
    pub(super) fn too_deep(&mut self, what: &str, limit: u32) -> Reported {
        self.report(errors::limits::too_deep(self.token.span, what, limit))
    }

    #[cold]
    pub(super) fn too_many(&mut self, span: Span, what: &str, limit: usize) -> Reported {
        self.report(errors::limits::too_many(span, what, limit))
    }

    #[inline(always)]
    fn push(&mut self, kind: NodeKind, start: u32) {
        let span = self.span_from(start);
        self.ast.nodes.0.push(Node { kind, role: Role::Value, span });
    }

    /// Says what is wanted of the expression that was just parsed.
    #[inline(always)]
    pub(super) fn set_role(&mut self, role: Role) {
        if let Some(root) = self.ast.nodes.0.last_mut() {
            root.role = role;
        }
    }
}
