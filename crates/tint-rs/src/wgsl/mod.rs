//! What WGSL input may use, and what the WGSL writer takes and gives.

#[cfg(feature = "wgsl-out")]
mod writer;

#[cfg(feature = "wgsl-out")]
pub use tint_ir::TexelFormat;
#[cfg(feature = "wgsl-out")]
pub use tint_wgsl::{BoundResource, Dialect, ResourceKind, Shader, SourceMap, WriteOptions};
pub use tint_wgsl::{Extensions, LanguageFeatures, Options, limits};
