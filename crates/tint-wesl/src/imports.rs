//! Import statements, and paths.
//!
//! A path is absolute when it starts with the name of its package. Each module has just one such
//! path, however its importers spell it.

use tint_diagnostics::{Diagnostic, Span};

use crate::tokens::Token;
use crate::{Result, limits};

/// One name that an import statement brings in: that of a declaration or of a module.
pub(crate) struct Import {
    pub name: String,
    /// What it stands for, as an absolute path.
    pub path: String,
    pub span: Span,
    /// Whether other modules can import it from this one.
    pub is_public: bool,
}

/// Adds the imports of a statement of `module`. Its `tokens` start with the keyword.
pub(crate) fn parse(
    tokens: &[Token],
    is_public: bool,
    module: &str,
    imports: &mut Vec<Import>,
) -> Result<()> {
    let expected = |what: &str, rest: &[Token]| {
        let span = rest.first().unwrap_or(&tokens[tokens.len() - 1]).span;
        Diagnostic::error(span, format!("expected {what} in this import"))
    };
    // What comes before each `{` that is open.
    let mut prefixes: Vec<String> = Vec::new();
    let mut rest = &tokens[1..];
    loop {
        let prefix = prefixes.last().map_or("", String::as_str);
        let (path, name);
        (path, name, rest) = match rest {
            [open, tail @ ..] if open.is("{") && prefixes.is_empty() => {
                prefixes.push(String::new());
                rest = tail;
                continue;
            }
            [path, colons, open, tail @ ..]
                if path.is_word() && colons.is("::") && open.is("{") =>
            {
                check_length(prefix, path.span)?;
                prefixes.push(format!("{prefix}{}::", path.text));
                rest = tail;
                continue;
            }
            [path, keyword, name, tail @ ..]
                if path.is_word() && keyword.is("as") && name.is_word() =>
            {
                (path, name, tail)
            }
            [path, tail @ ..] if path.is_word() => (path, path, tail),
            _ => return Err(expected("a name", rest)),
        };
        let (span, name) = (path.span, name.name().to_owned());
        let path = absolute(&format!("{prefix}{}", path.text), module, span)?;
        imports.push(Import { name, path, span, is_public });
        loop {
            rest = match rest {
                [end] if end.is(";") && prefixes.is_empty() => return Ok(()),
                _ if prefixes.is_empty() => return Err(expected("`;`", rest)),
                [comma, close, tail @ ..] if comma.is(",") && close.is("}") => tail,
                [close, tail @ ..] if close.is("}") => tail,
                [comma, ..] if comma.is(",") => break,
                _ => return Err(expected("`,` or `}`", rest)),
            };
            prefixes.pop();
        }
        rest = &rest[1..];
    }
}

/// `path`, which is written in `module`, without `package` or `super`.
pub(crate) fn absolute(path: &str, module: &str, span: Span) -> Result<String> {
    check_length(path, span)?;
    if let Some(rest) = path.strip_prefix("package::") {
        return Ok(format!("{}::{rest}", module.split("::").next().unwrap_or_default()));
    }
    let (mut base, mut rest) = (module, path);
    while let Some(tail) = rest.strip_prefix("super::") {
        let (parent, _) = base.rsplit_once("::").ok_or_else(|| {
            Diagnostic::error(span, "this `super` leads out of the package")
                .with_note(format!("this file is the module `{module}`"))
        })?;
        (base, rest) = (parent, tail);
    }
    Ok(if rest == path { path.to_owned() } else { format!("{base}::{rest}") })
}

fn check_length(path: &str, span: Span) -> Result<()> {
    limits::check(path.len(), limits::MAX_PATH_BYTES, "bytes in a path", span)
}
