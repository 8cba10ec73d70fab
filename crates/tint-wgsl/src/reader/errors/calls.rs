//! Faults in calls and constructors.

use std::fmt::Display;

use tint_diagnostics::{Diagnostic, Span};

use super::{TypeName, count, declared_at};

#[cold]
pub(crate) fn argument_count(
    span: Span,
    callee: impl Display,
    expected: usize,
    found: usize,
    declaration: Option<Span>,
) -> Diagnostic {
    let (name, expected) = (callee.to_string(), count(expected, "argument"));
    declared_at(
        Diagnostic::error(span, format!("`{name}` takes {expected}, not {found}")),
        &name,
        declaration,
    )
}

#[cold]
pub(crate) fn argument_not_const(span: Span, callee: &str, parameter: &str) -> Diagnostic {
    super::expressions::not_const(span, &format!("the {parameter} of `{callee}`"))
}

#[cold]
pub(crate) fn result_unused(span: Span, name: &str) -> Diagnostic {
    Diagnostic::error(span, format!("the result of `{name}` must be used"))
        .with_note("to drop it, write `_ = ` before the call")
}

#[cold]
pub(crate) fn entry_point_called(span: Span, name: &str, declaration: Option<Span>) -> Diagnostic {
    declared_at(
        Diagnostic::error(span, format!("`{name}` is an entry point, and cannot be called")),
        name,
        declaration,
    )
}

#[cold]
pub(crate) fn not_constructible(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("`{ty}` has no constructor"))
}

#[cold]
pub(crate) fn no_constructor(
    span: Span,
    ty: TypeName<'_>,
    arguments: &[TypeName<'_>],
) -> Diagnostic {
    let arguments: Vec<_> = arguments.iter().map(TypeName::to_string).collect();
    let (columns, rows) = (ty.ty.columns(), ty.ty.rows());
    let note = match (columns, rows) {
        (1, 1) => "it takes one scalar".to_owned(),
        (1, _) => {
            format!("it takes one scalar, or scalars and vectors with {rows} components in all")
        }
        _ => format!(
            "it takes {} floats, {columns} columns or a matrix of its shape",
            columns * rows
        ),
    };
    Diagnostic::error(span, format!("cannot make `{ty}` from `({})`", arguments.join(", ")))
        .with_note(note)
}

#[cold]
pub(crate) fn bad_view(
    span: Span,
    callee: &str,
    ty: TypeName<'_>,
    needs_array: bool,
) -> Diagnostic {
    let array = if needs_array { ", and be or end in a runtime-sized array" } else { "" };
    Diagnostic::error(span, format!("`{callee}` cannot view a buffer as `{ty}`"))
        .with_note(format!("the type must be host-shareable data without atomics{array}"))
}

#[cold]
pub(crate) fn misaligned_view(span: Span, ty: TypeName<'_>, offset: i64, align: u32) -> Diagnostic {
    Diagnostic::error(
        span,
        format!("the offset of `{ty}` must be a multiple of {align}, not {offset}"),
    )
}
