//! The catalogue of the reader's diagnostics: one cold function for each kind.
//!
//! Nothing outside this module builds message text, so a valid shader pays nothing for it.

pub(crate) mod calls;
pub(crate) mod declarations;
pub(crate) mod expressions;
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

/// Adds a "did you mean" note, if one of `candidates` is close to `name`.
fn suggest<'a>(
    diagnostic: Diagnostic,
    name: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Diagnostic {
    match nearest(name, candidates) {
        Some(candidate) => diagnostic.with_note(format!("did you mean `{candidate}`?")),
        None => diagnostic,
    }
}

/// Adds a "did you mean" note, or else one that lists `choices` if they are few.
fn suggest_or_list(diagnostic: Diagnostic, name: &str, choices: &[impl AsRef<str>]) -> Diagnostic {
    const MOST_LISTED: usize = 8;
    let choices: Vec<&str> = choices.iter().map(AsRef::as_ref).collect();
    match nearest(name, choices.iter().copied()) {
        Some(choice) => diagnostic.with_note(format!("did you mean `{choice}`?")),
        None if choices.is_empty() || choices.len() > MOST_LISTED => diagnostic,
        None => diagnostic.with_note(format!("the choices are `{}`", choices.join("`, `"))),
    }
}

fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Comparing names costs the product of their lengths.
    const LONGEST_COMPARED: usize = 64;
    let allowed = name.len() / 3;
    let lowercase = name.to_lowercase();
    candidates
        .into_iter()
        .filter(|other| *other != name && other.len() <= LONGEST_COMPARED)
        .filter(|other| other.len().abs_diff(name.len()) <= allowed)
        .map(|other| (strsim::osa_distance(&lowercase, &other.to_lowercase()), other))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, other)| other)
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
