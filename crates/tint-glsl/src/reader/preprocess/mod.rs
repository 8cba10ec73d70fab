//! The preprocessor: from the tokens of many files to one list, with every macro expanded.

mod condition;
mod definitions;
mod directives;
mod expand;
mod include;

use std::rc::Rc;

use tint_diagnostics::{Diagnostic, Source};
use tint_ir::{Span, Stage, Symbols};

use super::dialect::Dialect;
use super::limits::{MAX_SOURCE_BYTES, MAX_TOKENS};
use super::report::{Report, Reported, Result};
use super::token::{Flags, Punct, Token};
use super::{ReadOptions, lex};
use definitions::Macros;
use directives::Conditional;
use expand::Input;
use include::{FileId, Files};

struct Preprocessor<'a> {
    source: &'a mut Source,
    options: &'a ReadOptions,
    symbols: &'a mut Symbols,
    report: &'a mut Report,
    dialect: Dialect,
    macros: Macros,
    files: Files,
    /// The file that is being read, and those that wait for it to end.
    current: OpenFile,
    includers: Vec<OpenFile>,
    conditionals: Vec<Conditional>,
    /// What `__FILE__` stands for.
    source_number: i32,
    tokens_left: usize,
    bytes_left: usize,
    nesting: u32,
}

struct OpenFile {
    id: FileId,
    tokens: Rc<Vec<Token>>,
    next: usize,
    /// How many conditionals were open at its start.
    conditionals: usize,
}

/// The tokens that the parser sees, and the dialect that the directives choose.
pub fn run(
    source: &mut Source,
    stage: Stage,
    options: &ReadOptions,
    symbols: &mut Symbols,
    report: &mut Report,
) -> Result<(Vec<Token>, Dialect)> {
    let text = source.as_text().unwrap_or_default();
    let Some(bytes_left) = MAX_SOURCE_BYTES.checked_sub(text.len()) else {
        return Err(report.add(too_many_bytes(Span::NONE)));
    };
    symbols.make_room((text.len() / 16).min(1 << 12));
    let tokens = Rc::new(lex::tokens(text, 0, symbols).map_err(|error| report.add(error))?);
    let last = tokens.last().map_or(Span::NONE, |token| token.span);
    let mut output = Vec::with_capacity(tokens.len() + 1);
    let mut files = Files::default();
    let id = files.add(source.name().to_owned(), tokens.clone());
    let mut preprocessor = Preprocessor {
        source,
        options,
        symbols,
        report,
        dialect: Dialect::new(stage),
        macros: Macros::default(),
        files,
        tokens_left: MAX_TOKENS,
        current: OpenFile { id, tokens, next: 0, conditionals: 0 },
        includers: Vec::new(),
        conditionals: Vec::new(),
        source_number: 0,
        bytes_left,
        nesting: 0,
    };
    preprocessor.spend(preprocessor.current.tokens.len(), &Token::end(Span::NONE))?;
    preprocessor.version()?;
    preprocessor.define_from_options()?;
    preprocessor.expand(&mut Input::files(), &mut output)?;
    preprocessor.report.check()?;
    output.push(Token::end(last));
    Ok((output, preprocessor.dialect))
}

fn too_many_bytes(span: Span) -> Diagnostic {
    Diagnostic::error(
        span,
        format!("the shader is too long: the limit is {MAX_SOURCE_BYTES} bytes"),
    )
}

impl Preprocessor<'_> {
    /// The next token that is neither in a directive nor left out by one.
    #[inline]
    fn next_in_files(&mut self) -> Option<Token> {
        loop {
            match self.current.tokens.get(self.current.next) {
                Some(token) if starts_directive(token) => self.directives(),
                Some(&token) => {
                    self.current.next += 1;
                    return Some(token);
                }
                None => self.leave_file()?,
            }
            if self.report.is_stopped() {
                return None;
            }
        }
    }

    /// Counts `tokens` against the limit.
    #[inline]
    fn spend(&mut self, tokens: usize, at: &Token) -> Result<()> {
        self.tokens_left = self.tokens_left.checked_sub(tokens).ok_or_else(|| {
            self.fatal(at, format!("the shader expands too far: the limit is {MAX_TOKENS} tokens"))
        })?;
        Ok(())
    }

    fn spelling(&self, token: &Token) -> &str {
        token.spelling(self.symbols)
    }

    #[cold]
    fn error(&mut self, at: &Token, message: String) -> Reported {
        self.report.add(self.report.describe(at, at, message))
    }

    #[cold]
    fn fatal(&mut self, at: &Token, message: String) -> Reported {
        let reported = self.error(at, message);
        self.report.stop();
        reported
    }
}

#[inline]
fn starts_directive(token: &Token) -> bool {
    token.flags.contains(Flags::STARTS_LINE) && token.is(Punct::Hash)
}
