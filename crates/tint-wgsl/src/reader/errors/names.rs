//! Faults in declaring and using names.

use tint_diagnostics::{Diagnostic, Span};

use super::{declared_at, habits};

/// `out_of_scope` is a local of that name elsewhere in the function.
#[cold]
pub(crate) fn unknown<'a>(
    span: Span,
    name: &str,
    out_of_scope: Option<Span>,
    candidates: impl Iterator<Item = &'a str>,
) -> Diagnostic {
    let error = Diagnostic::error(span, format!("cannot find `{name}` in this scope"));
    match (out_of_scope, habits::for_name(name)) {
        (_, Some(hint)) => error.with_note(hint),
        (Some(local), _) => error.with_label(local, format!("this `{name}` is not in scope there")),
        _ => error.with_suggestion(name, candidates),
    }
}

#[cold]
pub(crate) fn redeclared(span: Span, name: &str, earlier: Span) -> Diagnostic {
    Diagnostic::error(span, format!("`{name}` is declared twice"))
        .with_label(earlier, "the first declaration is here")
}

/// `uses` goes round the cycle: each is in the declaration that the one before it names.
#[cold]
pub(crate) fn cycle(uses: &[(Span, &str)]) -> Diagnostic {
    const MOST_SHOWN: usize = 8;
    let (span, name) = uses[uses.len() - 1];
    let mut error = Diagnostic::error(span, format!("`{name}` depends on itself"));
    let mut user = name;
    for &(span, used) in uses.iter().take(MOST_SHOWN) {
        error = error.with_label(span, format!("`{user}` uses `{used}`"));
        user = used;
    }
    error.with_note("WGSL has no recursion, in functions or in other declarations")
}

#[cold]
pub(crate) fn not_callable(span: Span, name: &str, declaration: Option<Span>) -> Diagnostic {
    declared_at(
        Diagnostic::error(span, format!("`{name}` is not a function or a type")),
        name,
        declaration,
    )
}

#[cold]
pub(crate) fn not_a_template(span: Span, name: &str, declaration: Option<Span>) -> Diagnostic {
    declared_at(
        Diagnostic::error(span, format!("`{name}` takes no template arguments")),
        name,
        declaration,
    )
}

#[cold]
pub(crate) fn function_not_called(span: Span, name: &str) -> Diagnostic {
    Diagnostic::error(span, format!("`{name}` is a function, and can only be called"))
}
