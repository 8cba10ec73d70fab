//! Replacing the uses of macros, by the rules of C++.

use std::ops::Range;

use smallvec::SmallVec;
use tint_ir::Symbol;

use super::Preprocessor;
use super::definitions::{Predefined, State};
use crate::reader::lex;
use crate::reader::limits::{MAX_EXPRESSION_NESTING, MAX_TOKEN_LENGTH};
use crate::reader::report::{Result, bail};
use crate::reader::token::{Flags, Kind, Punct, Token};

/// Tokens that are still to be scanned for macros.
pub(super) struct Input {
    /// The next one is last.
    pending: Vec<Token>,
    context: Context,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    /// The files follow the pending tokens.
    Files,
    /// The operands of a directive, where `defined` is an operator.
    Directive,
    Argument,
}

impl Input {
    pub fn files() -> Input {
        Input { pending: Vec::new(), context: Context::Files }
    }

    fn of(tokens: &[Token], context: Context) -> Input {
        Input { pending: tokens.iter().rev().copied().collect(), context }
    }
}

/// The arguments of one use of a macro.
#[derive(Default)]
struct Arguments {
    tokens: Vec<Token>,
    /// Each as it is written.
    written: SmallVec<[Range<usize>; 4]>,
    /// Each with its own macros replaced, once that is needed.
    expanded: SmallVec<[Option<Range<usize>>; 4]>,
}

impl Preprocessor<'_> {
    /// Moves all of `input` to `output`, replacing macros on the way.
    pub(super) fn expand(&mut self, input: &mut Input, output: &mut Vec<Token>) -> Result<()> {
        while let Some(token) = self.next(input) {
            let Some(name) = token.word().filter(|_| !token.flags.contains(Flags::INERT)) else {
                output.push(token);
                continue;
            };
            match self.state(name) {
                State::Defined(index) => {
                    if !self.replace(input, &token, name, index)? {
                        output.push(token);
                    }
                }
                State::Expanding(_) => output.push(inert(token)),
                State::Predefined(which) => output.push(self.predefined_value(token, which)),
                _ if input.context == Context::Directive && &self.symbols[name] == "defined" => {
                    output.push(self.defined(input, token)?);
                }
                State::Unseen | State::Undefined => output.push(token),
            }
        }
        Ok(())
    }

    /// The operands of a directive with their macros replaced, and then a [`Kind::End`].
    pub(super) fn expand_directive(
        &mut self,
        name: &Token,
        operands: &[Token],
    ) -> Result<Vec<Token>> {
        let mut output = Vec::with_capacity(operands.len() + 1);
        self.expand(&mut Input::of(operands, Context::Directive), &mut output)?;
        output.push(Token::end(operands.last().unwrap_or(name).span));
        Ok(output)
    }

    #[inline]
    fn next(&mut self, input: &mut Input) -> Option<Token> {
        while let Some(token) = input.pending.pop() {
            match (token.kind, token.text) {
                (Kind::EndOfMacro, Some(name)) => self.macros.set_expanding(name, false),
                _ => return Some(token),
            }
        }
        if input.context == Context::Files { self.next_in_files() } else { None }
    }

    /// Puts the replacement of a macro back into `input`, unless it needs arguments and has none.
    fn replace(
        &mut self,
        input: &mut Input,
        token: &Token,
        name: Symbol,
        index: u32,
    ) -> Result<bool> {
        let definition = self.macros.definition(index);
        let replacement = definition.replacement.clone();
        let mut arguments = Arguments::default();
        if let Some(count) = definition.parameters.as_ref().map(SmallVec::len) {
            match self.next(input) {
                Some(open) if open.is(Punct::OpenParen) => {
                    arguments = self.arguments(input, token, count)?;
                }
                other => {
                    input.pending.extend(other);
                    return Ok(false);
                }
            }
        }
        input.pending.push(Token { kind: Kind::EndOfMacro, ..*token });
        let start = input.pending.len();
        self.substitute(token, replacement, &mut arguments, &mut input.pending)?;
        input.pending[start..].reverse();
        self.macros.set_expanding(name, true);
        Ok(true)
    }

    /// Takes the arguments that follow the `(` after the macro `name`.
    fn arguments(&mut self, input: &mut Input, name: &Token, count: usize) -> Result<Arguments> {
        let (mut arguments, mut start, mut depth) = (Arguments::default(), 0, 0);
        loop {
            let Some(token) = self.next(input) else {
                bail!(self, name, "the arguments of `{}` have no `)`", self.spelling(name));
            };
            match token.kind {
                Kind::Punct(punct @ (Punct::Comma | Punct::CloseParen)) if depth == 0 => {
                    arguments.written.push(start..arguments.tokens.len());
                    start = arguments.tokens.len();
                    if punct == Punct::CloseParen {
                        break;
                    }
                    continue;
                }
                Kind::Punct(Punct::OpenParen) => depth += 1,
                Kind::Punct(Punct::CloseParen) => depth -= 1,
                _ => {}
            }
            let state = token.word().map(|word| self.state(word));
            let is_inert = matches!(state, Some(State::Expanding(_)));
            arguments.tokens.push(if is_inert { inert(token) } else { token });
        }
        self.spend(arguments.tokens.len(), name)?;
        let given = arguments.written.len();
        if given != count && !(count == 0 && given == 1 && arguments.tokens.is_empty()) {
            let text = self.spelling(name);
            bail!(self, name, "`{text}` has {count} parameters, but is given {given} arguments");
        }
        arguments.expanded.resize(given, None);
        Ok(arguments)
    }

    /// Appends a macro's `replacement` to `output`, with its parameters and operators resolved.
    fn substitute(
        &mut self,
        name: &Token,
        mut replacement: Range<usize>,
        arguments: &mut Arguments,
        output: &mut Vec<Token>,
    ) -> Result<()> {
        let expansion = Some(self.report.expansion(name));
        // Where the left operand of a `##` would start, and the `##` if one has come.
        let (mut operand_start, mut paste) = (output.len(), None);
        while let Some(at) = replacement.next() {
            let token = Token { expansion, ..self.macros.tokens[at] };
            let following = replacement.clone().next().map(|at| self.macros.tokens[at].kind);
            let start = output.len();
            match (token.kind, following) {
                (Kind::Punct(Punct::Paste), _) => {
                    self.require_macro_operators(&token)?;
                    paste = Some(token);
                    continue;
                }
                (Kind::Punct(Punct::Hash), Some(Kind::Parameter(position))) => {
                    self.require_macro_operators(&token)?;
                    let written = arguments.written[usize::from(position)].clone();
                    output.push(self.stringify(token, &arguments.tokens[written])?);
                    replacement.next();
                }
                (Kind::Parameter(position), _) => {
                    let is_pasted = paste.is_some() || following == Some(Kind::Punct(Punct::Paste));
                    let range = match is_pasted {
                        true => arguments.written[usize::from(position)].clone(),
                        false => self.expand_argument(name, arguments, position.into())?,
                    };
                    output.extend_from_slice(&arguments.tokens[range]);
                }
                _ => output.push(token),
            }
            self.spend(1 + output.len() - start, name)?;
            match paste.take() {
                None => operand_start = start,
                Some(operator) if operand_start < start && start < output.len() => {
                    let right = output.remove(start);
                    output[start - 1] = self.paste(operator, &output[start - 1], &right)?;
                }
                Some(_) => {}
            }
        }
        if let Some(operator) = paste {
            bail!(self, &operator, "`##` cannot end a macro");
        }
        Ok(())
    }

    fn expand_argument(
        &mut self,
        name: &Token,
        arguments: &mut Arguments,
        position: usize,
    ) -> Result<Range<usize>> {
        if let Some(range) = &arguments.expanded[position] {
            return Ok(range.clone());
        }
        let mut range = arguments.written[position].clone();
        let written = &arguments.tokens[range.clone()];
        if written.iter().filter_map(Token::word).any(|word| self.is_defined(word)) {
            let (mut input, start) =
                (Input::of(written, Context::Argument), arguments.tokens.len());
            self.nested(name, |this| this.expand(&mut input, &mut arguments.tokens))?;
            range = start..arguments.tokens.len();
        }
        arguments.expanded[position] = Some(range.clone());
        Ok(range)
    }

    /// Runs `work`, which may come back here, one level deeper.
    pub(super) fn nested<T>(
        &mut self,
        at: &Token,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.nesting == MAX_EXPRESSION_NESTING {
            let message =
                format!("this is nested too deeply: the limit is {MAX_EXPRESSION_NESTING} levels");
            return Err(self.fatal(at, message));
        }
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }

    fn paste(&mut self, operator: Token, left: &Token, right: &Token) -> Result<Token> {
        let text = [self.spelling(left), self.spelling(right)].concat();
        self.spend(text.len(), &operator)?;
        let (kind, length) = lex::scan(&text);
        if length != text.len() || length > MAX_TOKEN_LENGTH {
            bail!(self, &operator, "`##` makes `{text:.80}`, which is not one token");
        }
        let flags = left.flags - Flags::INERT;
        Ok(Token { kind, flags, text: Some(self.symbols.intern(&text)), ..operator })
    }

    fn stringify(&mut self, operator: Token, argument: &[Token]) -> Result<Token> {
        let length = argument.iter().map(|token| self.spelling(token).len() + 1).sum();
        self.spend(length, &operator)?;
        let text = format!("\"{}\"", self.join(argument));
        Ok(Token { kind: Kind::String, text: Some(self.symbols.intern(&text)), ..operator })
    }

    fn predefined_value(&mut self, token: Token, which: Predefined) -> Token {
        let value = match which {
            Predefined::Number(number) => number.into(),
            Predefined::File => self.source_number as u32,
            Predefined::Line => {
                // Within a macro, it is the line on which the use of that macro ends.
                let last_read = self.current.tokens[..self.current.next].last();
                let offset =
                    last_read.filter(|_| token.expansion.is_some()).unwrap_or(&token).span.start;
                self.source.line_and_column(offset).map_or(0, |(line, _)| line)
            }
        };
        self.number(token, value)
    }

    /// The value of the operator `defined`, whose operand comes next.
    fn defined(&mut self, input: &mut Input, operator: Token) -> Result<Token> {
        if operator.expansion.is_some() && self.dialect.is_es {
            bail!(self, &operator, "`defined` cannot come from a macro in GLSL ES");
        }
        let mut operand = self.next(input);
        let mut is_closed = true;
        if operand.is_some_and(|token| token.is(Punct::OpenParen)) {
            operand = self.next(input);
            is_closed = self.next(input).is_some_and(|token| token.is(Punct::CloseParen));
        }
        let Some(name) = operand.and_then(|token| token.word()).filter(|_| is_closed) else {
            bail!(self, &operator, "expected `defined NAME` or `defined(NAME)`");
        };
        let is_defined = self.is_defined(name);
        Ok(self.number(operator, is_defined.into()))
    }

    fn number(&mut self, place: Token, value: u32) -> Token {
        let text = self.symbols.intern(itoa::Buffer::new().format(value));
        Token { kind: Kind::Number, text: Some(text), ..place }
    }
}

fn inert(token: Token) -> Token {
    Token { flags: token.flags | Flags::INERT, ..token }
}
