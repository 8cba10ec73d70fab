//! The library's results as JavaScript data, by way of JSON, which engines parse quickly.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

/// `value` as its `Serialize` describes it, with the names of fields in camel case.
pub fn to_js(value: &impl Serialize) -> JsValue {
    let mut json = Vec::with_capacity(4096);
    let mut serializer = Serializer::with_formatter(&mut json, CamelCaseKeys::default());
    let is_written = value.serialize(&mut serializer).is_ok();
    let json = String::from_utf8(json).ok().filter(|_| is_written);
    json.and_then(|json| js_sys::JSON::parse(&json).ok()).expect("results are plain data")
}

/// The same, and quicker for not escaping the code, since engines wait for GLSL at run time.
pub fn glsl_to_js(mut shader: tint_rs::glsl::Shader) -> JsValue {
    let code = std::mem::take(&mut shader.code);
    let object: GlslShader = to_js(&shader).unchecked_into();
    object.set_code(&code);
    object.into()
}

#[wasm_bindgen]
extern "C" {
    type GlslShader;

    #[wasm_bindgen(method, setter)]
    fn set_code(this: &GlslShader, code: &str);
}

/// No result has a map, so each key is the name of a field and never a user's text.
#[derive(Default)]
struct CamelCaseKeys {
    is_in_key: bool,
}

impl Formatter for CamelCaseKeys {
    fn begin_object_key<W: ?Sized + Write>(&mut self, to: &mut W, first: bool) -> io::Result<()> {
        self.is_in_key = true;
        if first { Ok(()) } else { to.write_all(b",") }
    }

    fn end_object_key<W: ?Sized + Write>(&mut self, _: &mut W) -> io::Result<()> {
        self.is_in_key = false;
        Ok(())
    }

    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        to: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if !self.is_in_key {
            return to.write_all(text.as_bytes());
        }
        for (index, word) in text.as_bytes().split(|&byte| byte == b'_').enumerate() {
            match word {
                [first, rest @ ..] if index > 0 => {
                    to.write_all(&[first.to_ascii_uppercase()])?;
                    to.write_all(rest)?;
                }
                _ => to.write_all(word)?,
            }
        }
        Ok(())
    }
}
