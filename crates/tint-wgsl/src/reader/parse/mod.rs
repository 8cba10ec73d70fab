//! A recursive-descent parser, which also resolves local names.
//!
//! After a syntax error it skips to the end of the statement or declaration and goes on, so that
//! one run reports several.

mod attribute;
mod declaration;
mod expression;
mod scopes;
mod statement;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Module, PrimaryMap};

use crate::limits::MAX_ERRORS;
use crate::reader::ast::{Ast, Branch, Case, Name, Pool, Statement};
use crate::reader::errors::syntax as errors;
use crate::reader::lex::{BATCH, Lexer, RecentTokens, Token, TokenKind};
use scopes::Scopes;

/// Parses `source`, interns its names and numbers in `module`, and puts its faults in `diagnostics`.
///
/// There is no tree if there is a syntax error, as its gaps would only cause more errors.
pub(crate) fn parse(
    source: &str,
    module: &mut Module,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Ast> {
    let mut recent = RecentTokens::new();
    let mut parser = Parser::new(source, Lexer::new(source, module, &mut recent));
    parser.advance();
    parser.module();
    let mut errors = std::mem::take(&mut parser.syntax_errors);
    errors.append(&mut parser.lexer.diagnostics);
    if !errors.is_empty() {
        tint_ir::sort_by_key(&mut errors, |error| error.span);
        errors.truncate(MAX_ERRORS);
        *diagnostics = errors;
        return None;
    }
    *diagnostics = parser.name_errors;
    Some(parser.ast)
}

/// A syntax error has been reported.
struct Reported;

type Parsed<T = ()> = Result<T, Reported>;

struct Parser<'a> {
    source: &'a str,
    lexer: Lexer<'a>,
    /// The next token.
    token: Token,
    batch: Vec<Token>,
    next_in_batch: usize,
    /// Where the token before `token` ends.
    previous_end: u32,
    ast: Ast,
    scopes: Scopes,
    expression_depth: u32,
    statement_depth: u32,
    // The items of lists that are still open, and that other lists may nest in.
    open_statements: Vec<Statement>,
    open_branches: Vec<Branch>,
    open_cases: Vec<Case>,
    syntax_errors: Vec<Diagnostic>,
    /// Misuses of local names, which leave the tree whole.
    name_errors: Vec<Diagnostic>,
}

impl<'a> Parser<'a> {
    #[inline(always)]
    fn new(source: &'a str, lexer: Lexer<'a>) -> Self {
        // Typical shaders fit, so that the big arenas are not copied as they grow.
        let ast = Ast {
            nodes: Pool(Vec::with_capacity(source.len() / 6)),
            statements: Pool(Vec::with_capacity(source.len() / 32)),
            locals: PrimaryMap::with_capacity(source.len() / 48),
            mentions: Pool(Vec::with_capacity(source.len().min(4096) / 16)),
            attributes: Pool(Vec::with_capacity(source.len().min(4096) / 128 + 8)),
            globals: PrimaryMap::with_capacity(source.len().min(8192) / 128 + 6),
            ..Ast::default()
        };
        Parser {
            source,
            lexer,
            token: Token::START,
            batch: Vec::with_capacity(BATCH + 12),
            next_in_batch: 0,
            previous_end: 0,
            ast,
            scopes: Scopes::for_source(source),
            expression_depth: 0,
            statement_depth: 0,
            open_statements: Vec::with_capacity(16),
            open_branches: Vec::new(),
            open_cases: Vec::new(),
            syntax_errors: Vec::new(),
            name_errors: Vec::new(),
        }
    }

    /// Consumes the next token.
    #[inline(always)]
    fn advance(&mut self) -> Token {
        let token = self.token;
        self.previous_end = token.span.end;
        match self.batch.get(self.next_in_batch) {
            Some(&next) => {
                self.token = next;
                self.next_in_batch += 1;
            }
            None => self.start_batch(),
        }
        token
    }

    #[inline(never)]
    fn start_batch(&mut self) {
        self.lexer.next_batch(&mut self.batch);
        self.token = self.batch[0];
        self.next_in_batch = 1;
    }

    #[inline(always)]
    fn at(&self, kind: TokenKind) -> bool {
        self.token.kind == kind
    }

    /// Whether the token after the next is of this kind.
    fn peek_is(&mut self, kind: TokenKind) -> bool {
        if self.next_in_batch == self.batch.len() {
            self.lexer.next_batch(&mut self.batch);
            self.next_in_batch = 0;
        }
        self.batch[self.next_in_batch].kind == kind
    }

    #[inline(always)]
    fn eat(&mut self, kind: TokenKind) -> bool {
        let found = self.at(kind);
        if found {
            self.advance();
        }
        found
    }

    #[inline(always)]
    fn expect(&mut self, kind: TokenKind) -> Parsed {
        if self.eat(kind) { Ok(()) } else { Err(self.missing(kind)) }
    }

    /// Parses an identifier. `what` describes it if there is none.
    #[inline]
    fn name(&mut self, what: &str) -> Parsed<Name> {
        if !self.at(TokenKind::Identifier) {
            return Err(self.not_a_name(what));
        }
        let token = self.advance();
        Ok(Name { symbol: token.symbol(), span: token.span })
    }

    /// Parses items up to and including `close`, with commas between and perhaps after them.
    #[inline(always)]
    fn comma_list(
        &mut self,
        close: TokenKind,
        mut item: impl FnMut(&mut Self) -> Parsed,
    ) -> Parsed<usize> {
        let mut count = 0;
        while !self.eat(close) {
            item(self)?;
            count += 1;
            if !self.eat(TokenKind::Comma) && !self.at(close) {
                return Err(self.missing_comma(close));
            }
        }
        Ok(count)
    }

    /// From `start` to the end of the last token consumed.
    #[inline(always)]
    fn span_from(&self, start: u32) -> Span {
        Span::new(start, self.previous_end)
    }

    fn text(&self, span: Span) -> &'a str {
        &self.source[span.range()]
    }

    #[cold]
    fn report(&mut self, diagnostic: Diagnostic) -> Reported {
        // The lexer has reported an invalid token, and errors at one place have one cause.
        let is_repeat = self.syntax_errors.last().is_some_and(|last| last.span == diagnostic.span);
        let follows_lexer = self.at(TokenKind::Invalid)
            || self.at(TokenKind::End) && !self.lexer.diagnostics.is_empty();
        if !is_repeat && !follows_lexer && self.syntax_errors.len() < MAX_ERRORS {
            self.syntax_errors.push(diagnostic);
        }
        Reported
    }

    #[cold]
    fn report_name_error(&mut self, diagnostic: Diagnostic) {
        if self.name_errors.len() < MAX_ERRORS {
            self.name_errors.push(diagnostic);
        }
    }

    #[cold]
    fn unexpected(&mut self, expected: &str) -> Reported {
        self.report(errors::unexpected(self.token.span, self.text(self.token.span), expected))
    }

    #[cold]
    fn missing(&mut self, kind: TokenKind) -> Reported {
        let gap = &self.source[self.previous_end as usize..self.token.span.start as usize];
        if kind == TokenKind::Semicolon && gap.contains('\n') {
            let last_byte = self.source[..self.previous_end as usize].char_indices().next_back();
            let start = last_byte.map_or(0, |(start, _)| start as u32);
            return self.report(errors::missing_semicolon(self.span_from(start)));
        }
        self.unexpected(&format!("`{}`", kind.character().unwrap_or_default()))
    }

    #[cold]
    fn missing_comma(&mut self, close: TokenKind) -> Reported {
        self.unexpected(&format!("`,` or `{}`", close.character().unwrap_or_default()))
    }

    #[cold]
    fn not_a_name(&mut self, what: &str) -> Reported {
        let span = self.token.span;
        if self.at(TokenKind::Reserved) {
            self.report(errors::reserved_word(span, self.text(span)))
        } else if self.token.kind.is_keyword() {
            self.report(errors::keyword_as_name(span, self.text(span), what))
        } else {
            self.unexpected(what)
        }
    }

    /// Skips past the `;` or the braces that end the construct in which an error was found.
    /// Stops before a `}` that closes an outer one.
    #[cold]
    fn skip_construct(&mut self) {
        self.expression_depth = 0;
        let mut depth = 0u32;
        loop {
            match self.token.kind {
                TokenKind::End => return,
                TokenKind::CloseBrace if depth == 0 => return,
                _ => {}
            }
            match self.advance().kind {
                TokenKind::OpenBrace => depth += 1,
                TokenKind::CloseBrace if depth == 1 && !self.at(TokenKind::Else) => return,
                TokenKind::CloseBrace => depth -= 1,
                TokenKind::Semicolon if depth == 0 => return,
                _ => {}
            }
        }
    }

    /// Parses with `inside` what follows a `{`, up to and including its `}`. After an error, skips
    /// to that `}`, so that parsing can go on.
    fn recover_in_braces(&mut self, inside: impl FnOnce(&mut Self) -> Parsed) {
        if inside(self).is_err() {
            while !self.eat(TokenKind::CloseBrace) && !self.at(TokenKind::End) {
                self.skip_construct();
            }
        }
    }
}
