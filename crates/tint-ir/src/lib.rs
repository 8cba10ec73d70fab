//! The structured intermediate representation of the tint-rs shader compiler.
