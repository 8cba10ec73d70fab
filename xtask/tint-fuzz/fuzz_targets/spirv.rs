//! Fuzzes the SPIR-V binary reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| tint_fuzz::compile(
    tint_rs::Input::Spirv(bytes),
    Default::default(),
    bytes.len()
));
