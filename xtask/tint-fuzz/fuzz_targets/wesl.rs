//! Fuzzes the WESL linker. A form feed starts another module: `package::a`, `package::b` and so on.

#![no_main]

use tint_rs::wesl::{ImportedFile, Importer};
use tint_rs::{Input, Module, ReadOptions};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut modules = text.split('\x0c');
    let main = modules.next().unwrap_or_default();
    let files: Vec<_> = ('a'..='z')
        .zip(modules)
        .map(|(letter, text)| ImportedFile {
            name: format!("package::{letter}"),
            text: text.into(),
        })
        .collect();
    let mut options = ReadOptions::default();
    options.wesl.defines = vec![("ON".into(), "true".into()), ("COUNT".into(), "4".into())];
    options.wesl.importer = Some(Importer::new(move |path| {
        files.iter().find(|file| file.name == path).cloned().ok_or("there is none".into())
    }));
    if Module::from_wgsl(main).is_ok()
        && let Err(error) = Module::read(Input::Wesl(main), &options)
    {
        let text = error.to_string();
        let is_past_limit = text.contains("WESL may have at most") || text.contains("too new for");
        assert!(is_past_limit, "valid WGSL is refused as WESL: {text}");
    }
    tint_fuzz::compile(Input::Wesl(main), options, text.len());
});
