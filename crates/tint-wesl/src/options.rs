//! What the caller tells the linker.

use std::fmt;
use std::sync::Arc;

/// How to read WESL.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// Names and their values. Each is a condition, which holds unless its value is `false` or `0`,
    /// and a constant in the module `constants`. Any other condition does not hold.
    pub defines: Vec<(String, String)>,
    /// The input's own path, such as `engine::post::blur`, from which `package::` and `super::`
    /// start. Without one it is `package::main`.
    pub module: Option<String>,
    /// Where other modules come from. Without this, using one is an error.
    pub importer: Option<Importer>,
}

/// A module that an [`Importer`] has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedFile {
    /// What messages call it. No two modules may have one name.
    pub name: String,
    /// Its contents, with no byte-order mark.
    pub text: String,
}

type Callback = dyn Fn(&str) -> Result<ImportedFile, String> + Send + Sync;

/// A function that finds modules.
#[derive(Clone)]
pub struct Importer(pub(crate) Arc<Callback>);

impl Importer {
    /// `find` gives the module with a path such as `engine::lights`, or says why it cannot. A path
    /// starts with the name of its package, and is asked for once.
    pub fn new(
        find: impl Fn(&str) -> Result<ImportedFile, String> + Send + Sync + 'static,
    ) -> Importer {
        Importer(Arc::new(find))
    }
}

impl fmt::Debug for Importer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Importer")
    }
}

impl ReadOptions {
    /// Each name with its last value.
    pub(crate) fn values(&self) -> std::collections::BTreeMap<&str, &str> {
        self.defines.iter().map(|(name, value)| (name.as_str(), value.trim())).collect()
    }
}
