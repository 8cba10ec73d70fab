//! Faults in directives, attributes and declarations.

use std::ops::RangeInclusive;

use tint_diagnostics::{Diagnostic, Severity, Span};
use tint_ir::AddressSpace;

use super::TypeName;
use crate::{Extensions, LanguageFeatures};
use tint_ir::DiagnosticRule;

#[cold]
pub(crate) fn unknown_choice(
    span: Span,
    what: &str,
    name: &str,
    choices: &[impl AsRef<str>],
) -> Diagnostic {
    Diagnostic::error(span, format!("unknown {what} `{name}`")).with_choices(name, choices)
}

#[cold]
pub(crate) fn unknown_extension(span: Span, name: &str) -> Diagnostic {
    unknown_choice(span, "extension", name, &Extensions::all().wgsl_names())
}

#[cold]
pub(crate) fn unknown_feature(span: Span, name: &str) -> Diagnostic {
    unknown_choice(span, "language feature", name, &LanguageFeatures::all().wgsl_names())
}

#[cold]
pub(crate) fn unknown_rule(span: Span, name: &str) -> Diagnostic {
    let rules: Vec<_> = DiagnosticRule::ALL.iter().map(|rule| rule.name()).collect();
    Diagnostic {
        severity: Severity::Warning,
        ..unknown_choice(span, "diagnostic rule", name, &rules)
    }
}

#[cold]
pub(crate) fn extension_not_allowed(span: Span, extension: Extensions) -> Diagnostic {
    let name = extension.wgsl_names().concat();
    let error = Diagnostic::error(span, format!("the extension `{name}` is not available here"));
    if Extensions::WGPU.contains(extension) { error.with_note(how_to_allow(&name)) } else { error }
}

fn how_to_allow(name: &str) -> String {
    let flag = name.to_ascii_uppercase();
    format!("it is wgpu's, not WebGPU's: allow it with `--wgpu-extensions` or `Extensions::{flag}`")
}

#[cold]
pub(crate) fn extension_not_enabled(span: Span, what: &str, extension: Extensions) -> Diagnostic {
    let name = extension.wgsl_names().concat();
    let note = match Extensions::IMPLICIT.contains(extension) {
        true => how_to_allow(&name),
        false => format!("add `enable {name};` at the top of the module"),
    };
    Diagnostic::error(span, format!("{what} needs the extension `{name}`")).with_note(note)
}

#[cold]
pub(crate) fn feature_not_allowed(span: Span, what: &str, feature: LanguageFeatures) -> Diagnostic {
    let name = feature.wgsl_names().concat();
    let message =
        format!("{what} needs the language feature `{name}`, which is not available here");
    Diagnostic::error(span, message)
}

#[cold]
pub(crate) fn conflicting_filters(span: Span, earlier: Span) -> Diagnostic {
    Diagnostic::error(span, "this rule is given two severities")
        .with_label(earlier, "the other is here")
}

#[cold]
pub(crate) fn misplaced_attribute(
    span: Span,
    name: &str,
    site: &str,
    allowed: &[&str],
) -> Diagnostic {
    Diagnostic::error(span, format!("`@{name}` cannot be applied to {site}"))
        .with_note(format!("it belongs on {}", allowed.join(", or on ")))
}

#[cold]
pub(crate) fn repeated_attribute(span: Span, name: &str, earlier: Span) -> Diagnostic {
    Diagnostic::error(span, format!("`@{name}` clashes with an earlier attribute"))
        .with_label(earlier, "only one of these is allowed")
}

#[cold]
pub(crate) fn attribute_range(
    span: Span,
    name: &str,
    value: i64,
    range: RangeInclusive<u32>,
) -> Diagnostic {
    let range = match range.into_inner() {
        (least, u32::MAX) => format!("at least {least}"),
        (least, most) => format!("from {least} to {most}"),
    };
    Diagnostic::error(span, format!("`@{name}` must be {range}, not {value}"))
}

#[cold]
pub(crate) fn not_a_power_of_two(span: Span, name: &str, value: i64) -> Diagnostic {
    Diagnostic::error(span, format!("`@{name}` must be a power of two, not {value}"))
}

#[cold]
pub(crate) fn not_positive(span: Span, what: &str, value: i64) -> Diagnostic {
    Diagnostic::error(span, format!("{what} must be at least 1, not {value}"))
}

#[cold]
pub(crate) fn no_type(span: Span, name: &str) -> Diagnostic {
    Diagnostic::error(span, format!("`{name}` needs a type or an initializer"))
}

#[cold]
pub(crate) fn override_not_scalar(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("an override must be a scalar, not `{ty}`"))
}

#[cold]
pub(crate) fn repeated_override_id(span: Span, id: u32, earlier: Span) -> Diagnostic {
    Diagnostic::error(span, format!("two overrides have `@id({id})`"))
        .with_label(earlier, "the other is here")
}

#[cold]
pub(crate) fn wrong_scope(span: Span, space: AddressSpace) -> Diagnostic {
    let scope = if space == AddressSpace::Function { "in a function" } else { "at module scope" };
    Diagnostic::error(span, format!("`var<{space}>` is only allowed {scope}"))
}

#[cold]
pub(crate) fn no_address_space(span: Span) -> Diagnostic {
    Diagnostic::error(span, "this module-scope variable needs an address space")
        .with_note("write `var<private>`, `var<workgroup>`, `var<uniform>` or `var<storage>`")
}

#[cold]
pub(crate) fn initializer_not_allowed(span: Span, space: AddressSpace) -> Diagnostic {
    Diagnostic::error(span, format!("a variable in the `{space}` address space has no initializer"))
}

#[cold]
pub(crate) fn missing_binding(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a resource needs both `@group` and `@binding`")
}

#[cold]
pub(crate) fn binding_not_allowed(span: Span, space: AddressSpace) -> Diagnostic {
    Diagnostic::error(span, format!("a `var<{space}>` has no `@group` or `@binding`"))
}

#[cold]
pub(crate) fn bad_result_type(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("a function cannot return `{ty}`, which is not constructible"))
}

#[cold]
pub(crate) fn bad_parameter_type(span: Span, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("a parameter cannot have the type `{ty}`"))
        .with_note("pass a pointer to it instead")
}

#[cold]
pub(crate) fn must_use_without_result(span: Span) -> Diagnostic {
    Diagnostic::error(span, "`@must_use` needs a function that returns a value")
}
