//! The GLSL back end of the tint-rs shader compiler.
