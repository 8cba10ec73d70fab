//! Included files, and the caller's defines, which are read as a file of their own.

use std::fmt::Write;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{PrimaryMap, Span};

use super::{OpenFile, Preprocessor, too_many_bytes};
use crate::reader::limits::MAX_INCLUDE_DEPTH;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct, Token};
use crate::reader::{IncludeRequest, IncludedFile, lex};

tint_ir::id! {
    pub(super) FileId
}

/// Each file is asked for and lexed once.
#[derive(Default)]
pub(super) struct Files {
    files: PrimaryMap<FileId, File>,
    by_name: FxHashMap<String, FileId>,
    /// The answer for each including file, path, and whether that is quoted.
    by_request: FxHashMap<(FileId, String, bool), FileId>,
}

struct File {
    name: String,
    tokens: Rc<Vec<Token>>,
}

impl Files {
    pub fn add(&mut self, name: String, tokens: Rc<Vec<Token>>) -> FileId {
        self.files.push(File { name, tokens })
    }

    /// Makes a file empty for each later `#include`.
    pub fn include_once(&mut self, id: FileId) {
        self.files[id].tokens = Rc::default();
    }
}

impl Preprocessor<'_> {
    pub(super) fn include(&mut self, directive: &Token, operands: &[Token]) -> Result<()> {
        // Without the file, every use of what it declares would be another error.
        let file = self.find_file(directive, operands).inspect_err(|_| self.report.stop())?;
        self.enter_file(file, directive)
    }

    fn find_file(&mut self, directive: &Token, operands: &[Token]) -> Result<FileId> {
        let expanded;
        let mut operands = operands;
        if operands.first().is_some_and(|first| first.kind == Kind::Word) {
            expanded = self.expand_directive(directive, operands)?;
            operands = &expanded[..expanded.len() - 1];
        }
        let (path, is_quoted) = match operands {
            [path] if path.kind == Kind::String => {
                (self.spelling(path).trim_matches('"').into(), true)
            }
            [open, path @ .., close] if open.is(Punct::Less) && close.is(Punct::Greater) => {
                (self.join(path), false)
            }
            _ => bail!(self, directive, "expected `#include \"FILE\"` or `#include <FILE>`"),
        };
        let key = (self.current.id, path, is_quoted);
        if let Some(&file) = self.files.by_request.get(&key) {
            return Ok(file);
        }
        let from = &self.files.files[self.current.id].name;
        let found = match &self.options.includer {
            Some(includer) => includer.0(IncludeRequest { path: &key.1, is_quoted, from }),
            None => Err("the reader has been given no way to find files".to_owned()),
        };
        let span = self.report.span(&operands[0], &operands[operands.len() - 1]);
        let found = found.map_err(|reason| {
            self.report
                .add(Diagnostic::error(span, format!("cannot include `{}`: {reason}", key.1)))
        })?;
        let file = match self.files.by_name.get(&found.name) {
            Some(&file) => file,
            None => self.add_file(found, span)?,
        };
        self.files.by_request.insert(key, file);
        Ok(file)
    }

    fn add_file(
        &mut self,
        IncludedFile { name, text }: IncludedFile,
        span: Span,
    ) -> Result<FileId> {
        let left = self.bytes_left.checked_sub(text.len());
        self.bytes_left = left.ok_or_else(|| self.report.add(too_many_bytes(span)))?;
        let length = text.len() as u32;
        let start = self.source.include(name.clone(), text, span);
        let text = self.source.slice(Span::new(start, start + length)).unwrap_or_default();
        let tokens = lex::tokens(text, start, self.symbols).map_err(|it| self.report.add(it))?;
        let file = self.files.add(name.clone(), Rc::new(tokens));
        self.files.by_name.insert(name, file);
        Ok(file)
    }

    fn enter_file(&mut self, id: FileId, directive: &Token) -> Result<()> {
        if self.includers.len() == MAX_INCLUDE_DEPTH {
            let message = format!("includes nest too deeply: the limit is {MAX_INCLUDE_DEPTH}");
            return Err(self.fatal(directive, message));
        }
        let tokens = self.files.files[id].tokens.clone();
        self.spend(tokens.len(), directive)?;
        let file = OpenFile { id, tokens, next: 0, conditionals: self.conditionals.len() };
        self.includers.push(std::mem::replace(&mut self.current, file));
        Ok(())
    }

    /// Goes back to the including file, if there is one.
    pub(super) fn leave_file(&mut self) -> Option<()> {
        self.close_conditionals();
        self.current = self.includers.pop()?;
        Some(())
    }

    pub(super) fn define_from_options(&mut self) -> Result<()> {
        let (mut text, nowhere) = (String::new(), Token::end(Span::NONE));
        for (name, value) in &self.options.defines {
            let line = format!("{name} {value}");
            if line.contains(['\n', '\r']) || line.ends_with('\\') {
                bail!(self, &nowhere, "the define `{}` must be one line", name.escape_debug());
            }
            writeln!(text, "#define {line}").expect("a string takes any write");
        }
        if text.is_empty() {
            return Ok(());
        }
        let file = self.add_file(IncludedFile { name: "<defines>".into(), text }, Span::NONE)?;
        self.enter_file(file, &nowhere)
    }
}
