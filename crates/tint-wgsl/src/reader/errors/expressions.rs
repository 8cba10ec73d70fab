//! Faults in expressions.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{TypeFlags, eval};

use super::{TypeName, declared_at};

/// What an expression turned out to be.
pub(crate) enum Found<'a> {
    Value(TypeName<'a>),
    Variable(TypeName<'a>),
    Type(TypeName<'a>),
    /// The kind of an enumerant, and its name.
    Word(&'static str, &'static str),
    Nothing,
}

#[cold]
pub(crate) fn wrong_kind(span: Span, expected: &str, found: Found<'_>) -> Diagnostic {
    let found = match found {
        Found::Value(ty) => format!("a value of type `{ty}`"),
        Found::Variable(ty) => format!("a variable of type `{ty}`"),
        Found::Type(ty) => format!("the type `{ty}`"),
        Found::Word(kind, name) => format!("the {kind} `{name}`"),
        Found::Nothing => "a call that returns nothing".to_owned(),
    };
    Diagnostic::error(span, format!("expected {expected}, found {found}"))
}

/// `because` is what asks for the expected type.
#[cold]
pub(crate) fn mismatch(
    span: Span,
    expected: TypeName<'_>,
    found: TypeName<'_>,
    because: Option<Span>,
) -> Diagnostic {
    let error = Diagnostic::error(span, format!("expected `{expected}`, found `{found}`"));
    let error = because
        .iter()
        .fold(error, |error, &span| error.with_label(span, "expected because of this"));
    let (to, from) = (expected.ty, found.ty);
    match to.scalar() {
        Some(scalar)
            if from.is_numeric() && from.with_scalar(scalar) == to && !scalar.is_abstract() =>
        {
            error.with_note(format!("convert it with `{expected}(…)`"))
        }
        _ if from.is_pointer() && from.pointee() == to => {
            error.with_note("read through the pointer with `*`")
        }
        _ if to.is_pointer() && to.pointee() == from => {
            error.with_note("take the variable's address with `&`")
        }
        _ => error,
    }
}

#[cold]
pub(crate) fn not_an_integer(span: Span, what: &str, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("{what} must be `i32` or `u32`, not `{ty}`"))
}

#[cold]
pub(crate) fn not_const(span: Span, what: &str) -> Diagnostic {
    Diagnostic::error(span, format!("{what} must be a const-expression"))
        .with_note("it can only use literals, `const` declarations and const built-in functions")
}

#[cold]
pub(crate) fn runtime_at_module_scope(
    span: Span,
    name: &str,
    declaration: Option<Span>,
) -> Diagnostic {
    declared_at(
        Diagnostic::error(span, format!("`{name}` can only be used in a function's body")),
        name,
        declaration,
    )
}

#[cold]
pub(crate) fn evaluation(span: Span, error: eval::Error) -> Diagnostic {
    Diagnostic::error(span, error.message)
}

#[cold]
pub(crate) fn not_loadable(span: Span, ty: TypeName<'_>, flags: TypeFlags) -> Diagnostic {
    let note = match flags.contains(TypeFlags::ATOMIC) {
        true => "read an atomic with `atomicLoad(&…)`",
        false => "use a part of it, or take its address with `&`",
    };
    Diagnostic::error(span, format!("`{ty}` cannot be loaded as a value")).with_note(note)
}

#[cold]
pub(crate) fn no_address(span: Span, what: &str) -> Diagnostic {
    Diagnostic::error(span, format!("cannot take the address of {what}"))
}

#[cold]
pub(crate) fn not_indexable(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("`{ty}` cannot be indexed"))
}

#[cold]
pub(crate) fn no_such_member(
    span: Span,
    ty: TypeName<'_>,
    name: &str,
    members: &[&str],
) -> Diagnostic {
    Diagnostic::error(span, format!("`{ty}` has no member `{name}`")).with_choices(name, members)
}

#[cold]
pub(crate) fn bad_swizzle(span: Span, ty: TypeName<'_>, name: &str) -> Diagnostic {
    let [space, colour] = ["xyzw", "rgba"].map(|letters| &letters[..usize::from(ty.ty.rows())]);
    Diagnostic::error(span, format!("`{ty}` has no component `{name}`"))
        .with_note(format!("use up to four letters, all from `{space}` or all from `{colour}`"))
}

#[cold]
pub(crate) fn bad_bitcast(span: Span, from: TypeName<'_>, to: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("cannot bitcast `{from}` to `{to}`"))
        .with_note("both must be numeric scalars or vectors of the same size")
}
