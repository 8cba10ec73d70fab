//! Fuzzes the SPIR-V assembler.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| tint_fuzz::compile(
    tint_rs::Input::SpirvAssembly(text),
    Default::default(),
    text.len()
));
