//! Faults in types and their layout.

use std::ops::RangeInclusive;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Access, AddressSpace, Scalar, TypeFlags};

use super::{TypeName, count};

#[cold]
pub(crate) fn template_arity(
    span: Span,
    name: &str,
    expected: RangeInclusive<usize>,
    found: usize,
) -> Diagnostic {
    let (least, most) = expected.into_inner();
    let range = if least == most { String::new() } else { format!("{least} or ") };
    let most = count(most, "template argument");
    Diagnostic::error(span, format!("`{name}` takes {range}{most}, not {found}"))
}

#[cold]
pub(crate) fn bad_component(span: Span, ty: TypeName<'_>, allowed: &[Scalar]) -> Diagnostic {
    let allowed: Vec<_> = allowed.iter().map(|scalar| scalar.name()).collect();
    Diagnostic::error(span, format!("expected one of `{}`, found `{ty}`", allowed.join("`, `")))
}

#[cold]
pub(crate) fn bad_element(span: Span, what: &str, ty: TypeName<'_>) -> Diagnostic {
    Diagnostic::error(span, format!("{what} cannot have the type `{ty}`"))
        .with_note("it must be plain data whose size is a const-expression")
}

#[cold]
pub(crate) fn runtime_array_not_last(span: Span) -> Diagnostic {
    Diagnostic::error(span, "only the last member of a structure can be a runtime-sized array")
}

#[cold]
pub(crate) fn sized_runtime_array(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a runtime-sized array cannot have `@size`")
}

#[cold]
pub(crate) fn layout_too_small(span: Span, what: &str, ty: TypeName<'_>, least: u32) -> Diagnostic {
    Diagnostic::error(span, format!("this is less than the {what} of `{ty}`, which is {least}"))
}

#[cold]
pub(crate) fn bad_access(span: Span, space: AddressSpace, access: Access) -> Diagnostic {
    let message = match space {
        AddressSpace::Storage => format!("the `{space}` address space cannot be `{access}` only"),
        _ => format!("the `{space}` address space takes no access mode"),
    };
    Diagnostic::error(span, message)
}

#[cold]
pub(crate) fn ragged_buffer(span: Span, size: u32, unit: u32) -> Diagnostic {
    Diagnostic::error(span, format!("a buffer's size must be a multiple of {unit}, not {size}"))
}

/// `faults` is what the type is or contains that the space cannot hold.
#[cold]
pub(crate) fn bad_store_type(
    span: Span,
    ty: TypeName<'_>,
    space: AddressSpace,
    faults: TypeFlags,
) -> Diagnostic {
    const REASONS: [(TypeFlags, &str); 8] = [
        (TypeFlags::POINTER, "pointers cannot be stored; name one with `let`"),
        (TypeFlags::HANDLE, "a texture or sampler is a module-scope `var` with no address space"),
        (TypeFlags::BOOL, "`bool` cannot be shared with the host; use `u32`"),
        (TypeFlags::ATOMIC, "atomics need `workgroup`, or `storage` with `read_write`"),
        (TypeFlags::BUFFER, "buffers need `storage`, `uniform` or `workgroup`"),
        (TypeFlags::RUNTIME_SIZED, "only `storage` holds what is sized at run time"),
        (TypeFlags::OVERRIDE_SIZED, "only `workgroup` holds what is sized by an override"),
        (TypeFlags::ARRAY, "immediate data cannot contain arrays"),
    ];
    let error = Diagnostic::error(span, format!("the `{space}` address space cannot hold `{ty}`"));
    let reason = REASONS.iter().find(|reason| faults.contains(reason.0));
    reason.iter().fold(error, |error, reason| error.with_note(reason.1))
}

#[cold]
pub(crate) fn uniform_stride(span: Span, ty: TypeName<'_>, stride: u32) -> Diagnostic {
    Diagnostic::error(span, format!("the elements of `{ty}` are {stride} bytes apart"))
        .with_note("in a uniform buffer that must be a multiple of 16; use `vec4` or `@size`")
}

#[cold]
pub(crate) fn uniform_offset(
    span: Span,
    ty: TypeName<'_>,
    member: &str,
    offset: u64,
    needed: u64,
) -> Diagnostic {
    Diagnostic::error(span, format!("the member `{member}` of `{ty}` is at offset {offset}"))
        .with_note(format!("in a uniform buffer it can be at {needed}; add `@align(16)` to it"))
}

#[cold]
pub(crate) fn misplaced_binding_array(span: Span) -> Diagnostic {
    Diagnostic::error(span, "only a variable that has a binding can be a `binding_array`")
}

#[cold]
pub(crate) fn whole_binding_array(span: Span) -> Diagnostic {
    Diagnostic::error(span, "a `binding_array` can only be indexed")
}
