//! The WGSL reader of the tint-rs shader compiler.
