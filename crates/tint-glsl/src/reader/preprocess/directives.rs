//! The lines that start with `#`.

use std::ops::Range;

use tint_ir::Stage;

use super::{Preprocessor, starts_directive};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::report::{Result, bail};
use crate::reader::token::{Flags, Kind, Punct, Token};

/// An `#if` whose `#endif` is still to come.
pub(super) struct Conditional {
    directive: Token,
    state: State,
    has_else: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The current branch counts.
    Taking,
    /// No branch has counted so far.
    Searching,
    /// An earlier branch has counted, or the whole is left out.
    Done,
}

impl Preprocessor<'_> {
    /// Carries out the next directive, and passes over the lines that it leaves out.
    #[inline(never)]
    pub(super) fn directives(&mut self) {
        let tokens = self.current.tokens.clone();
        loop {
            if let [_hash, name, operands @ ..] = &tokens[self.take_line()] {
                // A directive's error leaves the next line as readable as ever.
                self.directive(name, operands).ok();
            }
            if !self.is_skipping() || self.report.is_stopped() {
                return;
            }
            let rest = &tokens[self.current.next..];
            self.current.next += rest.iter().position(starts_directive).unwrap_or(rest.len());
            if self.current.next == tokens.len() {
                return;
            }
        }
    }

    fn take_line(&mut self) -> Range<usize> {
        let start = self.current.next;
        let rest = self.current.tokens[start + 1..].iter();
        self.current.next +=
            1 + rest.take_while(|it| !it.flags.contains(Flags::STARTS_LINE)).count();
        start..self.current.next
    }

    fn is_skipping(&self) -> bool {
        self.conditionals.last().is_some_and(|conditional| conditional.state != State::Taking)
    }

    fn directive(&mut self, name: &Token, operands: &[Token]) -> Result<()> {
        match self.spelling(name) {
            "if" | "ifdef" | "ifndef" => {
                let state = if self.is_skipping() { State::Done } else { State::Searching };
                self.conditionals.push(Conditional { directive: *name, state, has_else: false });
                self.branch(name, operands)
            }
            "elif" | "else" => self.branch(name, operands),
            "endif" => {
                self.open_conditional(name)?;
                self.conditionals.pop();
                self.expect_no_more(name, operands)
            }
            _ if self.is_skipping() => Ok(()),
            "define" => self.define(name, operands),
            "undef" => self.undefine(name, operands),
            "include" => self.include(name, operands),
            "extension" => self.extension(name, operands),
            "line" => self.line(name, operands),
            "pragma" => {
                self.pragma(operands);
                Ok(())
            }
            "error" => bail!(self, name, "#error {}", self.join(operands)),
            "version" => bail!(self, name, "`#version` must come before anything else"),
            other => {
                const ALL: &str =
                    "define undef if ifdef ifndef elif else endif include extension line pragma";
                let error = self.report.describe(name, name, format!("`#{other}` is no directive"));
                let error = error.with_suggestion(other, ALL.split(' '));
                Err(self.report.add(error))
            }
        }
    }

    /// The position of the conditional that the directive `name` belongs to.
    fn open_conditional(&mut self, name: &Token) -> Result<usize> {
        if self.conditionals.len() == self.current.conditionals {
            bail!(self, name, "this `#{}` has no `#if`", self.spelling(name));
        }
        Ok(self.conditionals.len() - 1)
    }

    /// Starts a branch of the innermost conditional.
    fn branch(&mut self, name: &Token, operands: &[Token]) -> Result<()> {
        let index = self.open_conditional(name)?;
        let is_else = self.spelling(name) == "else";
        let conditional = &mut self.conditionals[index];
        let state = std::mem::replace(&mut conditional.state, State::Done);
        if conditional.has_else {
            bail!(self, name, "`#{}` cannot follow `#else`", self.spelling(name));
        }
        conditional.has_else = is_else;
        if is_else {
            self.expect_no_more(name, operands)?;
        }
        if state == State::Searching {
            let holds = match self.spelling(name) {
                "else" => true,
                "ifdef" => self.names_macro(name, operands)?,
                "ifndef" => !self.names_macro(name, operands)?,
                _ => self.condition(name, operands)?,
            };
            self.conditionals[index].state = if holds { State::Taking } else { State::Searching };
        }
        Ok(())
    }

    fn names_macro(&mut self, directive: &Token, operands: &[Token]) -> Result<bool> {
        let name = self.macro_name(directive, operands)?;
        self.expect_no_more(directive, &operands[1..])?;
        Ok(self.is_defined(name))
    }

    pub(super) fn expect_no_more(&mut self, directive: &Token, rest: &[Token]) -> Result<()> {
        if let Some(extra) = rest.first() {
            let (name, found) = (self.spelling(directive), self.spelling(extra));
            bail!(self, extra, "expected the end of the line after `#{name}`, found `{found}`");
        }
        Ok(())
    }

    /// Reports the conditionals that the current file leaves open.
    pub(super) fn close_conditionals(&mut self) {
        for Conditional { directive, .. } in self.conditionals.split_off(self.current.conditionals)
        {
            self.error(
                &directive,
                format!("this `#{}` has no `#endif`", self.spelling(&directive)),
            );
        }
    }

    /// Reads the `#version` that the shader starts with, if it has one.
    pub(super) fn version(&mut self) -> Result<()> {
        let tokens = self.current.tokens.clone();
        let [hash, name, ..] = &tokens[..] else { return Ok(()) };
        if !hash.is(Punct::Hash) || self.spelling(name) != "version" {
            return Ok(());
        }
        let line = &tokens[self.take_line()];
        let words: Vec<_> = line.iter().skip(2).map(|token| self.spelling(token)).collect();
        let version = words.first().and_then(|number| number.parse().ok()).unwrap_or(0);
        let is_es = match (version, words.get(1..).unwrap_or_default()) {
            (310 | 320, ["es"]) => true,
            (140, []) => false,
            (
                150 | 330 | 400 | 410 | 420 | 430 | 440 | 450 | 460,
                [] | ["core" | "compatibility"],
            ) => false,
            _ => {
                let message = format!("Vulkan GLSL has no version `{}`", words.join(" "));
                let error = self.report.describe(&line[0], &line[line.len() - 1], message);
                let note = "the versions are 140, 150, 330, 400 to 460, 310 es and 320 es";
                return Err(self.report.add(error.with_note(note)));
            }
        };
        (self.dialect.version, self.dialect.is_es) = (version, is_es);
        let gate = Gate::since(420, 310);
        if self.dialect.stage == Stage::Compute && !self.dialect.allows(gate) {
            bail!(self, &line[2], "{}", self.dialect.lack("a compute shader", gate));
        }
        Ok(())
    }

    fn extension(&mut self, directive: &Token, operands: &[Token]) -> Result<()> {
        let (name, behavior) = match operands {
            [name, colon, behavior] if name.kind == Kind::Word && colon.is(Punct::Colon) => {
                (name, behavior)
            }
            _ => bail!(self, directive, "expected `#extension NAME : BEHAVIOR`"),
        };
        match (self.spelling(name), self.spelling(behavior)) {
            (_, "disable") | ("all", "warn") => {}
            ("all", "require" | "enable") => bail!(self, behavior, "`all` cannot be enabled"),
            (text, behavior @ ("require" | "enable" | "warn")) => match Extension::find(text) {
                Some(extension) => self.dialect.enable(extension),
                None => {
                    let message = format!("the extension `{text}` is not supported");
                    let diagnostic = self.report.describe(name, name, message);
                    if behavior == "require" {
                        return Err(self.report.add(diagnostic));
                    }
                    self.report.warn(diagnostic);
                }
            },
            _ => bail!(self, behavior, "expected `require`, `enable`, `warn` or `disable`"),
        }
        Ok(())
    }

    fn line(&mut self, directive: &Token, operands: &[Token]) -> Result<()> {
        let tokens = self.expand_directive(directive, operands)?;
        let mut rest = &tokens[..];
        let mut line = self.evaluate(&mut rest)?;
        let mut file = None;
        match rest[0].kind {
            Kind::End => {}
            Kind::String => {
                file = Some(self.spelling(&rest[0]).trim_matches('"').to_owned());
                rest = &rest[1..];
            }
            _ => self.source_number = self.evaluate(&mut rest)?,
        }
        self.expect_no_more(directive, &rest[..rest.len() - 1])?;
        // Up to 1.50, the number is that of the directive's own line.
        if !self.dialect.allows(Gate::since(330, 0)) {
            line = line.wrapping_add(1);
        }
        self.source.renumber(operands.last().unwrap_or(directive).span.start, line as u32, file);
        Ok(())
    }

    /// A pragma that is not known is ignored.
    fn pragma(&mut self, operands: &[Token]) {
        match operands.iter().map(|token| self.spelling(token)).collect::<Vec<_>>()[..] {
            ["once"] => self.files.include_once(self.current.id),
            ["STDGL", "invariant", "(", "all", ")"] => self.dialect.is_all_invariant = true,
            _ => {}
        }
    }

    /// The spelling of `tokens`, with a space wherever they have blanks between them.
    pub(super) fn join(&self, tokens: &[Token]) -> String {
        let mut text = String::new();
        for token in tokens {
            if token.flags.contains(Flags::AFTER_BLANK) && !text.is_empty() {
                text.push(' ');
            }
            text += self.spelling(token);
        }
        text
    }
}
