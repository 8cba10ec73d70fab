//! Faults in tokens and grammar.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::Scalar;

use super::count;

/// What is wrong with a numeric literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NumberFault {
    LeadingZero,
    NoDigits,
    TooLarge(Scalar),
    Inexact(Scalar),
}

#[cold]
pub(crate) fn bad_number(span: Span, fault: NumberFault) -> Diagnostic {
    let message = match fault {
        NumberFault::LeadingZero => "an integer cannot have a leading zero".to_owned(),
        NumberFault::NoDigits => "this number has no digits".to_owned(),
        NumberFault::TooLarge(ty) => format!("this number is too large for `{ty}`"),
        NumberFault::Inexact(ty) => format!("`{ty}` cannot hold this hexadecimal number exactly"),
    };
    Diagnostic::error(span, message)
}

#[cold]
pub(crate) fn bad_character(span: Span, character: char) -> Diagnostic {
    let code = u32::from(character);
    let error = |what: &str| Diagnostic::error(span, format!("WGSL does not allow {what}"));
    match character {
        '\u{feff}' => error("a byte-order mark (U+FEFF)").with_note("remove it when decoding"),
        '#' => error("the character `#`").with_note("WGSL has no preprocessor"),
        '?' => error("the character `?`").with_note("`select(b, a, c)` stands for `c ? a : b`"),
        _ if character.is_ascii_graphic() => error(&format!("the character `{character}`")),
        _ => error(&format!("the character U+{code:04X}")),
    }
}

#[cold]
pub(crate) fn unterminated_comment(opening: Span) -> Diagnostic {
    Diagnostic::error(opening, "this comment never ends")
        .with_note("block comments nest, so each `/*` needs its own `*/`")
}

/// `found` is empty at the end of the source.
#[cold]
pub(crate) fn unexpected(span: Span, found: &str, expected: &str) -> Diagnostic {
    match found {
        "" => Diagnostic::error(span, format!("expected {expected}, found the end of the source")),
        _ => Diagnostic::error(span, format!("expected {expected}, found `{found}`")),
    }
}

#[cold]
pub(crate) fn missing_semicolon(before: Span) -> Diagnostic {
    Diagnostic::error(before, "expected `;`").with_label(before, "add `;` after this")
}

#[cold]
pub(crate) fn unclosed_brace(opening: Span) -> Diagnostic {
    Diagnostic::error(opening, "this `{` is never closed")
}

#[cold]
pub(crate) fn reserved_word(span: Span, word: &str) -> Diagnostic {
    if word.starts_with("__") {
        return Diagnostic::error(span, "a name cannot start with two underscores");
    }
    Diagnostic::error(span, format!("`{word}` is a reserved word"))
}

#[cold]
pub(crate) fn keyword_as_name(span: Span, keyword: &str, expected: &str) -> Diagnostic {
    Diagnostic::error(span, format!("expected {expected}, found the keyword `{keyword}`"))
}

#[cold]
pub(crate) fn needs_parentheses(first: (Span, &str), second: (Span, &str)) -> Diagnostic {
    Diagnostic::error(second.0, format!("`{}` after `{}` needs parentheses", second.1, first.1))
        .with_label(first.0, "WGSL does not say whether this comes first")
}

#[cold]
pub(crate) fn unknown_attribute(span: Span, name: &str) -> Diagnostic {
    const ATTRIBUTES: &str = "align binding blend_src builtin compute diagnostic fragment group id \
        interpolate invariant location must_use size subgroup_size vertex workgroup_size";
    if name == "const" {
        return Diagnostic::error(span, "only built-in functions can be `@const`");
    }
    let error = Diagnostic::error(span, format!("unknown attribute `@{name}`"));
    error.with_suggestion(name, ATTRIBUTES.split(' '))
}

#[cold]
pub(crate) fn attribute_arity(span: Span, most: usize, found: usize) -> Diagnostic {
    let range = if most == 1 { "" } else { "1 to " };
    let expected = count(most, "argument");
    Diagnostic::error(span, format!("this attribute takes {range}{expected}, not {found}"))
}

#[cold]
pub(crate) fn late_directive(span: Span) -> Diagnostic {
    Diagnostic::error(span, "directives must come before all declarations")
}

#[cold]
pub(crate) fn module_scope_let(span: Span) -> Diagnostic {
    Diagnostic::error(span, "`let` is only allowed in a function")
        .with_note("use `const` at module scope")
}

#[cold]
pub(crate) fn empty_struct(name: Span) -> Diagnostic {
    Diagnostic::error(name, "a structure needs at least one member")
}

#[cold]
pub(crate) fn misplaced_break_if(span: Span) -> Diagnostic {
    Diagnostic::error(span, "`break if` must be the last statement of a `continuing` block")
}

#[cold]
pub(crate) fn misplaced_continuing(span: Span) -> Diagnostic {
    Diagnostic::error(span, "`continuing` must be the last statement of a `loop`")
}
