//! Statements.

use tint_ir::BinaryOp;

use super::{Parsed, Parser};
use crate::limits::MAX_STATEMENT_NESTING;
use crate::reader::ast::{
    Block, Branch, Case, Continuing, Expression, List, Loop, Node, NodeKind, Role, Selector,
    Statement, StatementKind, Switch, VariableKind,
};
use crate::reader::errors::syntax as errors;
use crate::reader::lex::TokenKind;

fn compound_assignment(token: TokenKind) -> Option<BinaryOp> {
    Some(match token {
        TokenKind::PlusEqual => BinaryOp::Add,
        TokenKind::MinusEqual => BinaryOp::Subtract,
        TokenKind::StarEqual => BinaryOp::Multiply,
        TokenKind::SlashEqual => BinaryOp::Divide,
        TokenKind::PercentEqual => BinaryOp::Remainder,
        TokenKind::AndEqual => BinaryOp::And,
        TokenKind::OrEqual => BinaryOp::Or,
        TokenKind::XorEqual => BinaryOp::Xor,
        TokenKind::ShiftLeftEqual => BinaryOp::ShiftLeft,
        TokenKind::ShiftRightEqual => BinaryOp::ShiftRight,
        _ => return None,
    })
}

impl Parser<'_> {
    fn block(&mut self) -> Parsed<Block> {
        self.scoped(|parser| parser.block_in_current_scope(|_| Ok(false)))
    }

    fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        let scope = self.scopes.enter(self.ast.locals.next_key());
        let parsed = parse(self);
        self.scopes.leave(scope);
        parsed
    }

    /// Parses attributes and statements in braces. Before each statement, `ending` may parse a
    /// construct that must come last, and then says so.
    pub(super) fn block_in_current_scope(
        &mut self,
        mut ending: impl FnMut(&mut Self) -> Parsed<bool>,
    ) -> Parsed<Block> {
        let start = self.token.span.start;
        let attributes = self.attributes()?;
        if self.statement_depth == MAX_STATEMENT_NESTING {
            return Err(self.too_deep("block", MAX_STATEMENT_NESTING));
        }
        let opening = self.token.span;
        self.expect(TokenKind::OpenBrace)?;
        self.statement_depth += 1;
        let first = self.open_statements.len();
        self.recover_in_braces(|parser| {
            while !ending(parser)? && !parser.at(TokenKind::CloseBrace) {
                if parser.at(TokenKind::End) {
                    // Only the innermost block is reported, and only if nothing else explains it.
                    if parser.syntax_errors.is_empty() {
                        parser.report(errors::unclosed_brace(opening));
                    }
                    return Ok(());
                }
                if parser.statement().is_err() {
                    parser.skip_construct();
                }
            }
            parser.expect(TokenKind::CloseBrace)
        });
        self.statement_depth -= 1;
        let statements = self.ast.statements.take_from(&mut self.open_statements, first);
        Ok(Block { attributes, statements, span: self.span_from(start) })
    }

    /// Parses a statement onto `open_statements`.
    fn statement(&mut self) -> Parsed {
        use TokenKind::{At, For, If, Loop, OpenBrace, Semicolon, Switch, While};
        let start = self.token.span.start;
        if self.eat(Semicolon) {
            return Ok(());
        }
        let is_compound =
            matches!(self.token.kind, At | For | If | Loop | OpenBrace | Switch | While);
        let kind = if is_compound { self.compound_statement()? } else { self.plain_statement()? };
        self.open_statements.push(Statement { kind, span: self.span_from(start) });
        if is_compound { Ok(()) } else { self.expect(Semicolon) }
    }

    /// Parses a statement that holds blocks.
    fn compound_statement(&mut self) -> Parsed<StatementKind> {
        let attributes = self.attributes()?;
        let start = self.token.span.start;
        let kind = match self.token.kind {
            TokenKind::OpenBrace => {
                return Ok(StatementKind::Block {
                    attributes,
                    statements: self.block()?.statements,
                });
            }
            TokenKind::If => self.if_statement()?,
            TokenKind::Switch => self.switch_statement()?,
            TokenKind::Loop => self.any_loop(Self::loop_statement)?,
            TokenKind::For => self.any_loop(Self::for_statement)?,
            TokenKind::While => self.any_loop(Self::while_statement)?,
            _ => return Err(self.unexpected("a block, `if`, `switch` or a loop after attributes")),
        };
        if attributes.is_empty() {
            return Ok(kind);
        }
        let first = self.ast.statements.0.len();
        self.ast.statements.0.push(Statement { kind, span: self.span_from(start) });
        Ok(StatementKind::Block { attributes, statements: self.ast.statements.since(first) })
    }

    /// Parses a statement that ends in a semicolon, up to it.
    #[inline(never)]
    fn plain_statement(&mut self) -> Parsed<StatementKind> {
        let span = self.token.span;
        Ok(match self.token.kind {
            TokenKind::Return => {
                self.advance();
                StatementKind::Return(self.optional_expression()?)
            }
            TokenKind::ConstAssert => {
                self.advance();
                StatementKind::ConstAssert(self.expression()?)
            }
            TokenKind::Break => match self.peek_is(TokenKind::If) {
                true => return Err(self.report(errors::misplaced_break_if(span))),
                false => self.lone_keyword(StatementKind::Break),
            },
            TokenKind::Continue => self.lone_keyword(StatementKind::Continue),
            TokenKind::Discard => self.lone_keyword(StatementKind::Discard),
            TokenKind::Continuing => return Err(self.report(errors::misplaced_continuing(span))),
            _ => self.declaration_or_update()?,
        })
    }

    fn lone_keyword(&mut self, kind: StatementKind) -> StatementKind {
        self.advance();
        kind
    }

    /// Parses an expression, unless a semicolon is next.
    fn optional_expression(&mut self) -> Parsed<Expression> {
        if self.at(TokenKind::Semicolon) { Ok(List::EMPTY) } else { self.expression() }
    }

    #[inline]
    fn declaration_or_update(&mut self) -> Parsed<StatementKind> {
        let kind = match self.token.kind {
            TokenKind::Let => VariableKind::Let,
            TokenKind::Var => VariableKind::Var,
            TokenKind::Const => VariableKind::Const,
            _ => return self.update(),
        };
        let variable = self.variable(kind, List::EMPTY)?;
        let local = self.ast.locals.push(variable);
        self.declare(local);
        Ok(StatementKind::Declare(local))
    }

    /// Parses an assignment, an increment, a decrement or a call.
    fn update(&mut self) -> Parsed<StatementKind> {
        if self.eat(TokenKind::Underscore) {
            self.expect(TokenKind::Equal)?;
            return Ok(StatementKind::Phony(self.expression()?));
        }
        let starts_with_name = self.at(TokenKind::Identifier);
        let target = self.nodes_of(Self::target)?;
        self.set_role(Role::Place);
        let step = |op| StatementKind::Step { target, op };
        let op = match self.token.kind {
            TokenKind::Equal => None,
            TokenKind::PlusPlus => return Ok(self.lone_keyword(step(BinaryOp::Add))),
            TokenKind::MinusMinus => return Ok(self.lone_keyword(step(BinaryOp::Subtract))),
            other => match (compound_assignment(other), self.ast.nodes[target].last()) {
                (Some(op), _) => Some(op),
                (_, Some(Node { kind: NodeKind::Call { .. } | NodeKind::Error, .. }))
                    if starts_with_name =>
                {
                    self.set_role(Role::Statement);
                    return Ok(StatementKind::Call(target));
                }
                _ => return Err(self.unexpected("an assignment, `++`, `--` or a call")),
            },
        };
        self.advance();
        Ok(StatementKind::Assign { target, op, value: self.expression()? })
    }

    fn if_statement(&mut self) -> Parsed<StatementKind> {
        let first = self.open_branches.len();
        loop {
            let condition = if self.eat(TokenKind::If) { self.expression()? } else { List::EMPTY };
            let body = self.block()?;
            self.open_branches.push(Branch { condition, body });
            if condition.is_empty() || !self.eat(TokenKind::Else) {
                break;
            }
        }
        Ok(StatementKind::If(self.ast.branches.take_from(&mut self.open_branches, first)))
    }

    fn switch_statement(&mut self) -> Parsed<StatementKind> {
        self.advance();
        let selector = self.expression()?;
        let start = self.token.span.start;
        let body_attributes = self.attributes()?;
        self.expect(TokenKind::OpenBrace)?;
        let first = self.open_cases.len();
        self.recover_in_braces(|parser| {
            while !parser.eat(TokenKind::CloseBrace) {
                let selectors = parser.case_selectors()?;
                parser.eat(TokenKind::Colon);
                let body = parser.block()?;
                parser.open_cases.push(Case { selectors, body });
            }
            Ok(())
        });
        let cases = self.ast.cases.take_from(&mut self.open_cases, first);
        let switch = Switch { selector, body_attributes, body_span: self.span_from(start), cases };
        Ok(StatementKind::Switch(self.ast.switches.push(switch)))
    }

    fn case_selectors(&mut self) -> Parsed<List<Selector>> {
        use TokenKind::{At, Case, Colon, Comma, Default, OpenBrace};
        let first = self.ast.selectors.0.len();
        let is_list = self.eat(Case);
        if !is_list && !self.at(Default) {
            return Err(self.unexpected("`case`, `default` or `}`"));
        }
        loop {
            let selector = match self.token.kind {
                Default => Selector::Default(self.advance().span),
                _ => Selector::Value(self.expression()?),
            };
            self.ast.selectors.0.push(selector);
            if !is_list || !self.eat(Comma) || matches!(self.token.kind, Colon | OpenBrace | At) {
                return Ok(self.ast.selectors.since(first));
            }
        }
    }

    fn any_loop(&mut self, parse: fn(&mut Self) -> Parsed<Loop>) -> Parsed<StatementKind> {
        self.advance();
        let parsed = self.scoped(parse)?;
        Ok(StatementKind::Loop(self.ast.loops.push(parsed)))
    }

    fn loop_statement(&mut self) -> Parsed<Loop> {
        let mut continuing = Continuing::None;
        let body = self.block_in_current_scope(|parser| {
            let found = parser.eat(TokenKind::Continuing);
            if found {
                continuing = parser.scoped(Self::continuing)?;
            }
            Ok(found)
        })?;
        Ok(Loop { initializer: None, condition: List::EMPTY, body, continuing })
    }

    fn continuing(&mut self) -> Parsed<Continuing> {
        let mut break_if = List::EMPTY;
        let body = self.block_in_current_scope(|parser| {
            let found = parser.at(TokenKind::Break) && parser.peek_is(TokenKind::If);
            if found {
                parser.advance();
                parser.advance();
                break_if = parser.expression()?;
                parser.expect(TokenKind::Semicolon)?;
            }
            Ok(found)
        })?;
        Ok(Continuing::Block { body, break_if })
    }

    fn while_statement(&mut self) -> Parsed<Loop> {
        let condition = self.expression()?;
        Ok(Loop { initializer: None, condition, body: self.block()?, continuing: Continuing::None })
    }

    fn for_statement(&mut self) -> Parsed<Loop> {
        let header = self.for_header();
        if header.is_err() {
            // The header's semicolons do not end the statement.
            while !matches!(
                self.token.kind,
                TokenKind::OpenBrace | TokenKind::CloseBrace | TokenKind::End
            ) {
                self.advance();
            }
        }
        let (initializer, condition, update) = header?;
        let continuing = update.map_or(Continuing::None, Continuing::Update);
        Ok(Loop { initializer, condition, body: self.block()?, continuing })
    }

    fn for_header(&mut self) -> Parsed<(Option<Statement>, Expression, Option<Statement>)> {
        self.expect(TokenKind::OpenParen)?;
        let initializer = self.header_part(Self::declaration_or_update, TokenKind::Semicolon)?;
        let condition = self.optional_expression()?;
        self.expect(TokenKind::Semicolon)?;
        Ok((initializer, condition, self.header_part(Self::update, TokenKind::CloseParen)?))
    }

    /// Parses a statement, if there is one, and then `end`.
    fn header_part(
        &mut self,
        parse: fn(&mut Self) -> Parsed<StatementKind>,
        end: TokenKind,
    ) -> Parsed<Option<Statement>> {
        if self.eat(end) {
            return Ok(None);
        }
        let start = self.token.span.start;
        let statement = Statement { kind: parse(self)?, span: self.span_from(start) };
        self.expect(end)?;
        Ok(Some(statement))
    }
}
