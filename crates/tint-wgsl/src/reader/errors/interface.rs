//! Faults in entry points and their interfaces.

use std::fmt::Display;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::signature::Callee;
use tint_ir::{Binding, BuiltinValue, Stage};

use super::{TypeName, habits};

/// Something that only some stages may use.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    Builtin(Callee),
    Discard,
    WorkgroupVariable,
    WritableResource,
}

#[cold]
pub(crate) fn not_in_stage(
    span: Span,
    cause: Cause,
    stage: Stage,
    entry_point: (&str, Span),
    through: Option<Span>,
) -> Diagnostic {
    let what = match cause {
        Cause::Builtin(callee) => format!("`{}`", callee.name()),
        Cause::Discard => "`discard`".to_owned(),
        Cause::WorkgroupVariable => "a workgroup variable".to_owned(),
        Cause::WritableResource => "a writable storage buffer or texture".to_owned(),
    };
    let error = Diagnostic::error(span, format!("a {stage} shader cannot use {what}"))
        .with_label(entry_point.1, format!("`{}` is a {stage} entry point", entry_point.0));
    let error = match cause {
        Cause::Builtin(callee) => habits::outside_fragment(error, callee),
        _ => error,
    };
    through.iter().fold(error, |error, &call| error.with_label(call, "it gets there by this call"))
}

/// `binding` is none for immediate variables.
#[cold]
pub(crate) fn shared_slot(
    span: Span,
    binding: Option<Binding>,
    other: Span,
    entry_point: (&str, Span),
) -> Diagnostic {
    let what = match binding {
        Some(it) => format!("variables with `@group({}) @binding({})`", it.group, it.binding),
        None => "immediate variables".to_owned(),
    };
    Diagnostic::error(span, format!("`{}` uses two {what}", entry_point.0))
        .with_label(other, "this is the other")
        .with_label(entry_point.1, "the entry point is here")
}

#[cold]
pub(crate) fn no_workgroup_size(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a compute entry point needs `@workgroup_size`")
}

#[cold]
pub(crate) fn compute_only_attribute(span: Span) -> Diagnostic {
    Diagnostic::error(span, "only a `@compute` entry point can have this attribute")
}

#[cold]
pub(crate) fn compute_result(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a compute entry point cannot return a value")
}

#[cold]
pub(crate) fn no_position(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a vertex entry point must return `@builtin(position)`")
}

#[cold]
pub(crate) fn attribute_needs(span: Span, name: &str, other: &str) -> Diagnostic {
    Diagnostic::error(span, format!("`@{name}` needs `{other}` beside it"))
}

#[cold]
pub(crate) fn builtin_and_location(span: Span, builtin: Span) -> Diagnostic {
    Diagnostic::error(span, "a built-in value has no `@location`")
        .with_label(builtin, "this makes it a built-in value")
}

#[cold]
pub(crate) fn misplaced_depth_mode(span: Span) -> Diagnostic {
    Diagnostic::error(span, "only `frag_depth` takes a second argument")
}

#[cold]
pub(crate) fn bad_location_type(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("`@location` needs a numeric scalar or vector, not `{ty}`"))
}

#[cold]
pub(crate) fn bad_builtin_type(
    span: Span,
    value: BuiltinValue,
    expected: TypeName<'_>,
    found: TypeName<'_>,
) -> Diagnostic {
    let expected = match value {
        BuiltinValue::ClipDistances => format!("an array of up to 8 `{expected}`"),
        _ => format!("`{expected}`"),
    };
    Diagnostic::error(span, format!("`{value}` must be {expected}, not `{found}`"))
}

#[cold]
pub(crate) fn bad_dual_source(span: Span) -> Diagnostic {
    Diagnostic::error(span, "dual-source blending takes exactly two locations, of one type")
        .with_note("they are `@location(0) @blend_src(0)` and `@location(0) @blend_src(1)`")
}

#[cold]
pub(crate) fn repeated_connection(
    span: Span,
    attribute: &str,
    argument: &dyn Display,
    other: Span,
) -> Diagnostic {
    Diagnostic::error(span, format!("`@{attribute}({argument})` is used twice"))
        .with_label(other, "the other use is here")
}

#[cold]
pub(crate) fn not_connected(span: Span, is_struct: bool) -> Diagnostic {
    let message = match is_struct {
        true => "each member of this structure needs `@location` or `@builtin`",
        false => "an input or output of an entry point needs `@location` or `@builtin`",
    };
    Diagnostic::error(span, message)
}

#[cold]
pub(crate) fn wrong_stage(span: Span, attribute: &str, stage: Stage, is_input: bool) -> Diagnostic {
    let direction = if is_input { "input" } else { "output" };
    Diagnostic::error(span, format!("`{attribute}` cannot be an {direction} of a {stage} shader"))
}

#[cold]
pub(crate) fn integer_not_flat(span: Span) -> Diagnostic {
    Diagnostic::error(span, "an integer cannot be interpolated, so it needs `@interpolate(flat)`")
}

#[cold]
pub(crate) fn bad_per_vertex_type(span: Span, ty: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(span, format!("a `per_vertex` input is an array of 3 elements, not {ty}"))
}

#[cold]
pub(crate) fn misplaced_early_depth_test(span: Span) -> Diagnostic {
    Diagnostic::error(span, "only a fragment shader can have `@early_depth_test`")
}
