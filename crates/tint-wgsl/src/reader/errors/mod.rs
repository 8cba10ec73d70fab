//! The catalogue of the reader's diagnostics: one cold function for each kind.
//!
//! Nothing outside this module builds message text, so a valid shader pays nothing for it.

pub(crate) mod calls;
pub(crate) mod declarations;
pub(crate) mod expressions;
pub(crate) mod habits;
pub(crate) mod interface;
pub(crate) mod limits;
pub(crate) mod names;
pub(crate) mod statements;
pub(crate) mod syntax;
pub(crate) mod types;

use std::fmt;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Module, TypeId};

/// A type, for a message to spell as its author would.
#[derive(Clone, Copy)]
pub(crate) struct TypeName<'a> {
    pub module: &'a Module,
    pub ty: TypeId,
}

impl fmt::Display for TypeName<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.module.types.display(self.ty, &self.module.symbols).fmt(f)
    }
}

/// Points at the declaration of `name`, unless it is predeclared.
fn declared_at(diagnostic: Diagnostic, name: &str, declaration: Option<Span>) -> Diagnostic {
    match declaration {
        Some(span) => diagnostic.with_label(span, format!("`{name}` is declared here")),
        None => diagnostic,
    }
}

/// "1 argument", "2 arguments".
fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
