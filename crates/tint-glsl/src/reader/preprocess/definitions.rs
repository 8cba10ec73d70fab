//! What each macro stands for.

use std::ops::Range;

use smallvec::SmallVec;
use tint_ir::{SecondaryMap, Span, Stage, Symbol};

use super::Preprocessor;
use crate::reader::dialect::{Extension, Gate};
use crate::reader::limits::MAX_PARAMETERS;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Flags, Kind, Punct, Token};

#[derive(Default)]
pub(super) struct Macros {
    states: SecondaryMap<Symbol, State>,
    definitions: Vec<Definition>,
    /// The replacements, end to end.
    pub tokens: Vec<Token>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum State {
    /// Predefined macros are worked out when they are first met.
    #[default]
    Unseen,
    Undefined,
    Predefined(Predefined),
    /// An index into the definitions.
    Defined(u32),
    /// Defined, and its replacement is being scanned.
    Expanding(u32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Predefined {
    Line,
    File,
    Number(u16),
}

pub(super) struct Definition {
    name: Span,
    /// Only a macro that is used like a function has these.
    pub parameters: Option<SmallVec<[Symbol; 4]>>,
    pub replacement: Range<usize>,
}

impl Macros {
    pub fn definition(&self, index: u32) -> &Definition {
        &self.definitions[index as usize]
    }

    /// Notes whether the replacement of the macro `name` is being scanned.
    pub fn set_expanding(&mut self, name: Symbol, is_expanding: bool) {
        if let State::Defined(index) | State::Expanding(index) = self.states[name] {
            self.states[name] =
                if is_expanding { State::Expanding(index) } else { State::Defined(index) };
        }
    }

    fn are_same(&self, a: &Definition, b: &Definition) -> bool {
        let essence = |token: &Token| (token.kind, token.text, token.flags);
        let tokens = |of: &Definition| self.tokens[of.replacement.clone()].iter().map(essence);
        a.parameters == b.parameters && tokens(a).eq(tokens(b))
    }
}

impl Preprocessor<'_> {
    #[inline]
    pub(super) fn state(&mut self, name: Symbol) -> State {
        if self.macros.states[name] == State::Unseen {
            self.macros.states[name] =
                self.predefined(name).map_or(State::Undefined, State::Predefined);
        }
        self.macros.states[name]
    }

    pub(super) fn is_defined(&mut self, name: Symbol) -> bool {
        self.state(name) != State::Undefined
    }

    fn predefined(&self, name: Symbol) -> Option<Predefined> {
        let dialect = &self.dialect;
        let is_desktop = |stage| !dialect.is_es && dialect.stage == stage;
        let is_defined = match &self.symbols[name] {
            "__LINE__" => return Some(Predefined::Line),
            "__FILE__" => return Some(Predefined::File),
            "__VERSION__" => return Some(Predefined::Number(dialect.version)),
            "VULKAN" => return Some(Predefined::Number(100)),
            name if !name.starts_with("GL_") => false,
            "GL_ES" => dialect.is_es,
            "GL_core_profile" => !dialect.is_es && dialect.version >= 150,
            "GL_FRAGMENT_PRECISION_HIGH" => true,
            "GL_VERTEX_SHADER" => is_desktop(Stage::Vertex),
            "GL_FRAGMENT_SHADER" => is_desktop(Stage::Fragment),
            "GL_COMPUTE_SHADER" => is_desktop(Stage::Compute),
            "GL_GEOMETRY_SHADER" => is_desktop(Stage::Geometry),
            "GL_TESSELLATION_CONTROL_SHADER" => is_desktop(Stage::TessControl),
            "GL_TESSELLATION_EVALUATION_SHADER" => is_desktop(Stage::TessEvaluation),
            name => {
                let other_profile = if dialect.is_es { "GL_ARB_" } else { "GL_OES_" };
                Extension::find(name).is_some() && !name.starts_with(other_profile)
            }
        };
        is_defined.then_some(Predefined::Number(1))
    }

    /// The name that `operands` start with.
    pub(super) fn macro_name(&mut self, directive: &Token, operands: &[Token]) -> Result<Symbol> {
        let Some(name) = operands.first().and_then(Token::word) else {
            let at = operands.first().unwrap_or(directive);
            bail!(self, at, "`#{}` needs the name of a macro", self.spelling(directive));
        };
        Ok(name)
    }

    /// The same, if the shader may define and undefine it.
    fn own_macro_name(&mut self, directive: &Token, operands: &[Token]) -> Result<Symbol> {
        let name = self.macro_name(directive, operands)?;
        let text = &self.symbols[name];
        if text.starts_with("GL_") {
            bail!(self, &operands[0], "the names of macros that start with `GL_` are reserved");
        }
        if matches!(text, "defined" | "__LINE__" | "__FILE__" | "__VERSION__") {
            bail!(self, &operands[0], "the meaning of `{text}` cannot be changed");
        }
        Ok(name)
    }

    pub(super) fn undefine(&mut self, directive: &Token, operands: &[Token]) -> Result<()> {
        let name = self.own_macro_name(directive, operands)?;
        self.macros.states[name] = State::Undefined;
        self.expect_no_more(directive, &operands[1..])
    }

    pub(super) fn define(&mut self, directive: &Token, operands: &[Token]) -> Result<()> {
        let name = self.own_macro_name(directive, operands)?;
        let (parameters, replacement) = match &operands[1..] {
            [open, rest @ ..]
                if open.is(Punct::OpenParen) && !open.flags.contains(Flags::AFTER_BLANK) =>
            {
                let (parameters, replacement) = self.parameters(open, rest)?;
                (Some(parameters), replacement)
            }
            replacement => (None, replacement),
        };
        let replacement =
            self.store_replacement(replacement, parameters.as_deref().unwrap_or_default());
        let definition = Definition { name: operands[0].span, parameters, replacement };
        if let State::Defined(earlier) = self.state(name) {
            let earlier = self.macros.definition(earlier);
            if !self.macros.are_same(earlier, &definition) {
                let message = format!("`{}` is already another macro", &self.symbols[name]);
                let error = self.report.describe(&operands[0], &operands[0], message);
                let error = error.with_label(earlier.name, "it is first defined here");
                return Err(self.report.add(error));
            }
        }
        self.macros.states[name] = State::Defined(self.macros.definitions.len() as u32);
        self.macros.definitions.push(definition);
        Ok(())
    }

    /// The parameters after `open`, and what follows their list.
    fn parameters<'t>(
        &mut self,
        open: &Token,
        tokens: &'t [Token],
    ) -> Result<(SmallVec<[Symbol; 4]>, &'t [Token])> {
        let Some(close) = tokens.iter().position(|token| token.is(Punct::CloseParen)) else {
            bail!(self, open, "this list of parameters has no `)`");
        };
        let mut parameters = SmallVec::new();
        for parameter in tokens[..close].split(|it| it.is(Punct::Comma)).filter(|_| close > 0) {
            let Some(name) =
                parameter.first().and_then(Token::word).filter(|_| parameter.len() == 1)
            else {
                bail!(self, parameter.last().unwrap_or(open), "expected names with commas between");
            };
            if parameters.contains(&name) {
                bail!(self, &parameter[0], "two parameters are called `{}`", &self.symbols[name]);
            }
            if parameters.len() == MAX_PARAMETERS {
                bail!(self, open, "too many parameters: the limit is {MAX_PARAMETERS}");
            }
            parameters.push(name);
        }
        Ok((parameters, &tokens[close + 1..]))
    }

    fn store_replacement(&mut self, tokens: &[Token], parameters: &[Symbol]) -> Range<usize> {
        let start = self.macros.tokens.len();
        self.macros.tokens.extend(tokens.iter().enumerate().map(|(index, &token)| {
            let position = parameters.iter().position(|&name| token.word() == Some(name));
            let kind = position.map_or(token.kind, |position| Kind::Parameter(position as u8));
            Token { kind, flags: if index == 0 { Flags::empty() } else { token.flags }, ..token }
        }));
        start..self.macros.tokens.len()
    }

    /// Fails on ES, which has neither `#` nor `##` in macros.
    pub(super) fn require_macro_operators(&mut self, operator: &Token) -> Result<()> {
        if self.dialect.is_es {
            let what = format!("the operator `{}`", self.spelling(operator));
            bail!(self, operator, "{}", self.dialect.lack(what, Gate::DESKTOP));
        }
        Ok(())
    }
}
