//! Keeps naga from overflowing the stack, which would end the process.
//!
//! naga recurses along an expression, a chain of `else if`s and a chain of declarations. The first two
//! take much stack for little text, so they have limits. The rest gets room in proportion to the input.

use std::panic::resume_unwind;
use std::thread;

use tint_diagnostics::{Diagnostic, Span};

/// How many operators may lie between an expression and its innermost operand.
const MAX_OPERATORS: usize = 4096;
/// How many `else`s may lead to a statement. The importer takes fewer still.
const MAX_ELSES: usize = 1024;
/// Enough for both limits in an unoptimised build. Only the part that is used takes memory.
const BASE_STACK_BYTES: usize = 96 << 20;
const STACK_BYTES_PER_INPUT_BYTE: usize = 512;

/// Runs `read` on a stack that is deep enough for an input of `size` bytes.
pub(crate) fn with_room<T: Send>(
    size: usize,
    read: impl FnOnce() -> Result<T, Vec<Diagnostic>> + Send,
) -> Result<T, Vec<Diagnostic>> {
    let bytes = size.saturating_mul(STACK_BYTES_PER_INPUT_BYTE).saturating_add(BASE_STACK_BYTES);
    thread::scope(|scope| {
        match thread::Builder::new().stack_size(bytes).spawn_scoped(scope, read) {
            Ok(reader) => reader.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(error) => {
                let message = format!("naga may need {} MiB of stack for this input", bytes >> 20);
                Err(vec![Diagnostic::error(Span::NONE, message).with_note(error.to_string())])
            }
        }
    })
}

/// The text between a pair of brackets, or outside all of them.
#[derive(Clone, Copy, Default)]
struct Group {
    /// Those since the last separator, with each pair of brackets as one.
    operators: usize,
    /// The depth of the deepest group that was closed since then.
    deepest_inner: usize,
    /// The depth of the deepest expression in the group.
    depth: usize,
}

/// Refuses WGSL that may be deeper than the limits.
pub(crate) fn check_depth(source: &str) -> Result<(), Vec<Diagnostic>> {
    let refusal = |offset: usize, what: String| {
        let place = Span::new(offset as u32, offset as u32 + 1);
        Err(vec![Diagnostic::error(place, format!("naga cannot read {what}"))])
    };
    if let Some(offset) = find_deep_expression(source) {
        return refusal(offset, format!("an expression over {MAX_OPERATORS} operators deep"));
    }
    if let Some(offset) = find_deep_else(source) {
        return refusal(offset, format!("a chain of over {MAX_ELSES} `else`s"));
    }
    Ok(())
}

fn find_deep_expression(source: &str) -> Option<usize> {
    let (mut group, mut outer_groups) = (Group::default(), Vec::new());
    code(source).find_map(|(offset, byte)| {
        match byte {
            b'(' | b'[' => outer_groups.push(std::mem::take(&mut group)),
            b')' | b']' => {
                let inner = std::mem::replace(&mut group, outer_groups.pop().unwrap_or_default());
                group.operators += 1;
                group.deepest_inner = group.deepest_inner.max(inner.depth);
            }
            b',' | b';' | b'{' | b'}' => group = Group { depth: group.depth, ..Group::default() },
            _ if b"+-*/%&|^<>=!~?.".contains(&byte) => group.operators += 1,
            _ => {}
        }
        group.depth = group.depth.max(group.operators + group.deepest_inner);
        (group.depth.max(outer_groups.len()) > MAX_OPERATORS).then_some(offset)
    })
}

fn find_deep_else(source: &str) -> Option<usize> {
    let (mut elses, mut at_open_braces, mut previous) = (0, Vec::new(), b' ');
    code(source).find_map(|(offset, byte)| {
        if previous == b'}' {
            let goes_on = source.as_bytes()[offset..].starts_with(b"else");
            elses = if goes_on { elses + 1 } else { at_open_braces.last().copied().unwrap_or(0) };
        }
        match byte {
            b'{' => at_open_braces.push(elses),
            b'}' => elses = at_open_braces.pop().unwrap_or(0),
            _ => {}
        }
        previous = byte;
        (elses > MAX_ELSES).then_some(offset)
    })
}

/// The bytes of `source` with their offsets, less white space and line comments.
fn code(source: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_comment = false;
    source.bytes().enumerate().filter(move |&(offset, byte)| {
        is_comment |= source.as_bytes()[offset..].starts_with(b"//");
        is_comment &= !matches!(byte, b'\n' | b'\r');
        !is_comment && !byte.is_ascii_whitespace()
    })
}
