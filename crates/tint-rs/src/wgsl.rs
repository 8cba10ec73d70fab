//! What WGSL may use.

pub use tint_wgsl::{Extensions, LanguageFeatures, Options, limits};
