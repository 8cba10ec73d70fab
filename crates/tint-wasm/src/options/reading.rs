//! The options of the first stage.

use tint_rs::{ReadOptions, wgsl};
use wasm_bindgen::JsValue;

use super::value::{FromJs, Parsed, each_field};

pub fn for_reading(object: &JsValue) -> Parsed<ReadOptions> {
    let (mut options, mut allows_wgpu) = (ReadOptions::default(), false);
    each_field(object, &mut |field| match field.name.as_str() {
        "name" => field.read(&mut options.name),
        "features" => field.read(&mut options.wgsl),
        "wgpuExtensions" if cfg!(feature = "full") => field.read(&mut allows_wgpu),
        #[cfg(feature = "full")]
        "defines" => preprocessor::texts(&field.value).map(|all| options.glsl.defines = all),
        #[cfg(feature = "full")]
        "files" => field.read(&mut options.glsl.includer),
        _ => field.unknown(),
    })?;
    if allows_wgpu {
        options.wgsl.extensions |= wgsl::Extensions::WGPU;
    }
    Ok(options)
}

impl FromJs for wgsl::Options {
    fn from_js(value: &JsValue) -> Parsed<wgsl::Options> {
        let names = Vec::<String>::from_js(value)?;
        let mut options = wgsl::Options::allowing(names.iter().map(String::as_str));
        if !cfg!(feature = "full") {
            options.extensions.remove(wgsl::Extensions::WGPU);
        }
        Ok(options)
    }
}

#[cfg(feature = "full")]
mod preprocessor {
    use std::collections::BTreeMap;

    use tint_rs::glsl::{IncludedFile, Includer};

    use super::{FromJs, JsValue, Parsed, each_field};

    /// The properties of an object whose values are strings.
    pub fn texts(object: &JsValue) -> Parsed<Vec<(String, String)>> {
        let mut texts = Vec::new();
        each_field(object, &mut |field| {
            String::from_js(&field.value).map(|text| texts.push((field.name.clone(), text)))
        })?;
        Ok(texts)
    }

    /// Quotes look beside the including file first, and both forms look at the top.
    impl FromJs for Includer {
        fn from_js(value: &JsValue) -> Parsed<Includer> {
            let files = texts(value)?.into_iter().map(|(path, text)| (normalized(&path), text));
            let files: BTreeMap<_, _> = files.collect();
            Ok(Includer::new(move |request| {
                let beside = format!("{}/../{}", request.from, request.path);
                let paths = request.is_quoted.then_some(beside.as_str()).into_iter();
                let found = (paths.chain([request.path]))
                    .find_map(|path| files.get_key_value(&normalized(path)));
                let (name, text) = found.ok_or("it is not among `files`")?;
                Ok(IncludedFile { name: name.clone(), text: text.clone() })
            }))
        }
    }

    /// `path` without the `.` and `..` that can be left out, so that a file has one name.
    fn normalized(path: &str) -> String {
        let mut parts = Vec::new();
        for part in path.split(['/', '\\']) {
            match part {
                "" | "." => {}
                ".." if parts.last().is_some_and(|&last| last != "..") => _ = parts.pop(),
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }
}
