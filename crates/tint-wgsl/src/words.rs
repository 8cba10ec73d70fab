//! Which words WGSL keeps for itself.

pub(crate) use crate::reader::{is_keyword, is_predeclared};

/// Whether a declaration can have `name`, even if it would hide something predeclared.
pub(crate) fn is_identifier(name: &str) -> bool {
    let mut letters = name.chars();
    letters.next().is_some_and(|first| first == '_' || unicode_ident::is_xid_start(first))
        && letters.all(unicode_ident::is_xid_continue)
        && !is_keyword(name)
}
