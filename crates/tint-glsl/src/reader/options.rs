//! What the caller tells the preprocessor.

use std::fmt;
use std::sync::Arc;

/// How to read GLSL.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Macros that are defined ahead of the first line: each name, with any parameters, and its
    /// replacement.
    pub defines: Vec<(String, String)>,
    /// Where included files come from. Without this, `#include` is an error.
    pub includer: Option<Includer>,
}

/// An `#include` directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct IncludeRequest<'a> {
    /// What stands between the quotes or angle brackets.
    pub path: &'a str,
    /// Whether it is in quotes, which ask to look beside the including file first.
    pub is_quoted: bool,
    /// The name of the including file.
    pub from: &'a str,
}

/// The answer to an [`IncludeRequest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IncludedFile {
    /// What messages call it. Files with one name are the same file.
    pub name: String,
    /// Its contents.
    pub text: String,
}

type Callback = dyn Fn(IncludeRequest<'_>) -> Result<IncludedFile, String> + Send + Sync;

/// A function that finds included files.
#[derive(Clone)]
pub struct Includer(pub(super) Arc<Callback>);

impl Includer {
    /// `find` gives the file, or says why it cannot.
    pub fn new(
        find: impl Fn(IncludeRequest<'_>) -> Result<IncludedFile, String> + Send + Sync + 'static,
    ) -> Includer {
        Includer(Arc::new(find))
    }
}

impl fmt::Debug for Includer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Includer")
    }
}
