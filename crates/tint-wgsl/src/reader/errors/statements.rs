//! Faults in statements.

use tint_diagnostics::{Diagnostic, Severity, Span};
use tint_ir::{AddressSpace, TypeFlags, TypeId};

use super::TypeName;
use crate::reader::ast::VariableKind;

/// `root` is the declaration that the target starts from, if that is not a `var`.
#[cold]
pub(crate) fn not_assignable(
    span: Span,
    is_pointer: bool,
    root: Option<(&str, VariableKind, Span)>,
) -> Diagnostic {
    let error = Diagnostic::error(span, "only a `var` or a part of one can be assigned to");
    let Some((name, kind, declaration)) = root else { return error };
    let kind = match kind {
        VariableKind::Const => "a `const`",
        VariableKind::Override => "an `override`",
        VariableKind::Parameter => "a parameter",
        VariableKind::Let | VariableKind::Var => "a `let`",
    };
    let error = error.with_label(declaration, format!("`{name}` is {kind}"));
    if is_pointer { error.with_note("write through a pointer with `*`") } else { error }
}

#[cold]
pub(crate) fn read_only(span: Span, pointer: TypeId) -> Diagnostic {
    let space = pointer.space().unwrap_or(AddressSpace::Handle);
    let error = Diagnostic::error(span, format!("this is read-only `{space}` memory"));
    match space {
        AddressSpace::Storage => error.with_note("declare it as `var<storage, read_write>`"),
        _ => error,
    }
}

#[cold]
pub(crate) fn not_storable(span: Span, ty: TypeName<'_>, flags: TypeFlags) -> Diagnostic {
    let note = match flags.contains(TypeFlags::ATOMIC) {
        true => "write an atomic with `atomicStore(&…)`",
        false => "assign to a part of it",
    };
    Diagnostic::error(span, format!("`{ty}` cannot be assigned as a whole")).with_note(note)
}

#[cold]
pub(crate) fn repeated_component(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this assigns to one component twice")
}

#[cold]
pub(crate) fn assertion_failed(span: Span) -> Diagnostic {
    Diagnostic::error(span, "`const_assert` failed")
}

#[cold]
pub(crate) fn misplaced_jump(span: Span, keyword: &str, in_continuing: bool) -> Diagnostic {
    let error = |message: String| Diagnostic::error(span, message);
    match (keyword, in_continuing) {
        ("break", true) => error("`break` cannot leave a `continuing` block".into())
            .with_note("end the block with `break if`"),
        (_, true) => error(format!("`{keyword}` cannot leave a `continuing` block")),
        ("break", false) => error("`break` must be in a loop or a `switch`".into()),
        (_, false) => error(format!("`{keyword}` must be in a loop")),
    }
}

#[cold]
pub(crate) fn continue_skips(span: Span, name: &str, declaration: Span, used: Span) -> Diagnostic {
    Diagnostic::error(span, format!("this `continue` skips the declaration of `{name}`"))
        .with_label(declaration, format!("`{name}` is declared here"))
        .with_label(used, "and the `continuing` block uses it")
}

#[cold]
pub(crate) fn unreachable(span: Span) -> Diagnostic {
    Diagnostic::new(Severity::Warning, span, "this statement can never run")
}

#[cold]
pub(crate) fn endless_loop(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this loop never ends")
        .with_note("it needs a `break`, a `break if` or a `return` that control can reach")
}

#[cold]
pub(crate) fn missing_return(
    end: Span,
    name: &str,
    ty: TypeName<'_>,
    function: Span,
) -> Diagnostic {
    Diagnostic::error(end, format!("control reaches the end of `{name}` without a `return`"))
        .with_label(function, format!("this function returns `{ty}`"))
}

#[cold]
pub(crate) fn missing_return_value(span: Span, ty: TypeName<'_>, function: Span) -> Diagnostic {
    Diagnostic::error(span, "this `return` needs a value")
        .with_label(function, format!("this function returns `{ty}`"))
}

#[cold]
pub(crate) fn unexpected_return_value(span: Span, function: Span) -> Diagnostic {
    Diagnostic::error(span, "this `return` cannot have a value")
        .with_label(function, "this function has no return type")
}

#[cold]
pub(crate) fn repeated_case(span: Span, earlier: Span) -> Diagnostic {
    Diagnostic::error(span, "this case is listed twice").with_label(earlier, "the first is here")
}

#[cold]
pub(crate) fn no_default(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a `switch` needs a `default` case")
}
