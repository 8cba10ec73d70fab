//! Fuzzes the WGSL reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tint_fuzz::compile(
    tint_rs::Input::Wgsl(text),
    Default::default(),
    text.len()
));
