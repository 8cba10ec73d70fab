//! The limits of the linker, beside those of WGSL. Input past one gets a diagnostic that names it.
//!
//! They bound the stack and the time that the `wesl` crate needs.

use tint_diagnostics::{Diagnostic, Span};

use crate::Result;
use crate::extent::TemplateLists;
use crate::tokens::Token;

/// The most bytes in all files together.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// The most declarations and imports in all files together.
pub const MAX_DECLARATIONS: usize = 8192;

/// The most bytes in a path.
pub const MAX_PATH_BYTES: usize = 1024;

/// The most local declarations in a function.
pub const MAX_LOCALS: usize = 4096;

/// How many operators and brackets an expression may chain or nest, with the blocks around it.
pub const MAX_DEPTH: usize = 2048;

/// How deeply template lists nest.
pub const MAX_TEMPLATE_NESTING: usize = 8;

pub(crate) fn check(count: usize, limit: usize, what: &str, span: Span) -> Result<()> {
    if count > limit {
        return Err(Diagnostic::error(span, format!("WESL may have at most {limit} {what}")));
    }
    Ok(())
}

/// What is known of the text within one pair of brackets.
#[derive(Default)]
struct Level {
    /// The depth of the statement or argument so far.
    depth: usize,
    /// The depth of the deepest earlier one.
    deepest: usize,
}

/// Bounds the depth of the syntax tree from above, before there is one.
pub(crate) fn check_nesting(tokens: &[Token]) -> Result<()> {
    let (mut level, mut outer) = (Level::default(), Vec::<Level>::new());
    for token in tokens {
        if token.opens() {
            outer.push(std::mem::take(&mut level));
        } else if token.closes() {
            let inner = std::mem::replace(&mut level, outer.pop().unwrap_or_default());
            level.depth += inner.depth.max(inner.deepest) + 1;
        }
        if [",", ";", "}"].contains(&token.text.as_str()) {
            level.deepest = level.deepest.max(std::mem::take(&mut level.depth));
        } else if token.is_operator() {
            level.depth += 1;
        }
        let depth = level.depth + outer.len();
        check(depth, MAX_DEPTH, "operators and brackets in an expression", token.span)?;
    }
    Ok(())
}

pub(crate) fn check_templates(tokens: &[Token], lists: &TemplateLists) -> Result<()> {
    let mut open_ends = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        open_ends.pop_if(|end| *end == index);
        open_ends.extend(lists.get(&index).copied());
        check(open_ends.len(), MAX_TEMPLATE_NESTING, "nested template lists", token.span)?;
    }
    Ok(())
}
