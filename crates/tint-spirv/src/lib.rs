//! The SPIR-V reader of the tint-rs shader compiler.
