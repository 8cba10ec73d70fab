//! What both entries of the package have: WGSL in and GLSL out.

use std::rc::Rc;

use tint_rs::{EntryPoint, Input};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::failure::Failure;
use crate::json::{glsl_to_js, to_js};
use crate::message::Message;
use crate::options::{self, Request};

pub type Outcome<T = JsValue> = Result<T, Failure>;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Module(pub(crate) Rc<tint_rs::Module>);

#[wasm_bindgen]
impl Module {
    #[wasm_bindgen(js_name = readWgsl)]
    pub fn read_wgsl(text: &[u8], options: &JsValue) -> Outcome<Module> {
        Module::read(Input::Wgsl(utf8(text)), options)
    }

    pub fn messages(&self) -> JsValue {
        to_js(&self.0.messages().map(Message::from).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = entryPoints)]
    pub fn entry_points(&self) -> JsValue {
        let pairs = self.0.entry_points().map(|entry| (entry.name(), entry.stage()));
        to_js(&pairs.collect::<Vec<_>>())
    }

    pub fn check(&self, options: &JsValue) -> Outcome {
        let request = Request::read(options, options::no_target)?;
        Ok(to_js(&self.entry_point(&request)?.workgroup(&request.options)?))
    }

    #[wasm_bindgen(js_name = toGlsl)]
    pub fn to_glsl(&self, options: &JsValue) -> Outcome {
        let request = Request::read(options, options::glsl)?;
        Ok(glsl_to_js(self.entry_point(&request)?.to_glsl(&request.options)?))
    }
}

impl Module {
    pub(crate) fn read(input: Input<'_>, options: &JsValue) -> Outcome<Module> {
        Ok(Module(Rc::new(tint_rs::Module::read(input, &options::for_reading(options)?)?)))
    }

    pub(crate) fn entry_point(&self, request: &Request) -> Outcome<EntryPoint<'_>> {
        Ok(self.0.find_entry_point(request.entry_point.as_deref(), request.stage)?)
    }
}

/// Sources arrive as bytes, since `TextEncoder` is much quicker than wasm-bindgen's loop.
pub fn utf8(text: &[u8]) -> &str {
    str::from_utf8(text).expect("`TextEncoder` writes UTF-8")
}
