//! Fuzzes the Vulkan GLSL reader.

#![no_main]

use tint_rs::{Input, Stage};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let stage = match text {
        _ if text.contains("local_size") => Stage::Compute,
        _ if text.contains("max_vertices") => Stage::Geometry,
        _ if text.contains("gl_TessCoord") => Stage::TessEvaluation,
        _ if text.contains("gl_TessLevel") => Stage::TessControl,
        _ if text.contains("gl_Position") => Stage::Vertex,
        _ => Stage::Fragment,
    };
    tint_fuzz::compile(Input::VulkanGlsl(text, stage), Default::default(), text.len());
});
