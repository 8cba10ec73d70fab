//! The rig itself: what it refuses, and what it notices in a run.

mod mistakes;
mod runs;

const HEADER: &str = "#include <metal_stdlib>\nusing namespace metal;\n";
