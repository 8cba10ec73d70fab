//! The WGSL reader and writer of the tint-rs shader compiler.
//!
//! [`read`] accepts exactly the modules that the WGSL specification accepts, and builds their IR.
//! With the feature `writer`, `generate` writes IR as WGSL.
//!
//! ```
//! let source = "@compute @workgroup_size(64) fn main() {}";
//! let (module, warnings) = tint_wgsl::read(source, &tint_wgsl::Options::default()).unwrap();
//! assert_eq!((module.entry_points.len(), warnings.len()), (1, 0));
//! ```

pub mod limits;
mod options;
mod reader;
#[cfg(feature = "writer")]
mod words;
#[cfg(feature = "writer")]
mod writer;

pub use options::{Extensions, LanguageFeatures, Options};
pub use reader::{read, syntax_errors};
#[cfg(feature = "writer")]
pub use tint_text::SourceMap;
#[cfg(feature = "writer")]
pub use writer::{BoundResource, Dialect, ResourceKind, Shader, WriteOptions, generate};
