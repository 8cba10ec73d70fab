//! What the WESL linker takes.

pub use tint_wesl::{ImportedFile, Importer, ReadOptions, limits};
