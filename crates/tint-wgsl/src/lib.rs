//! The WGSL reader of the tint-rs shader compiler.
//!
//! [`read`] accepts exactly the modules that the WGSL specification accepts, and builds their IR.
//!
//! ```
//! let source = "@compute @workgroup_size(64) fn main() {}";
//! let (module, warnings) = tint_wgsl::read(source, &tint_wgsl::Options::default()).unwrap();
//! assert_eq!((module.entry_points.len(), warnings.len()), (1, 0));
//! ```

pub mod limits;
mod options;
mod reader;

pub use options::{Extensions, LanguageFeatures, Options};
pub use reader::read;
