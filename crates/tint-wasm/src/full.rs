//! What only the package's main entry has.

use js_sys::{Array, Uint32Array};
use tint_rs::{Input, Stage, Target, spirv};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::json::to_js;
use crate::module::{Module, Outcome, utf8};
use crate::options::{self, Request, TargetFields, argument};

const TARGETS: &[(&str, Target, TargetFields)] = &[
    ("glsl", Target::Glsl, options::glsl),
    ("hlsl", Target::Hlsl, options::hlsl),
    ("msl", Target::Msl, options::msl),
    ("spirv", Target::Spirv, options::spirv),
    ("wgsl", Target::Wgsl, options::wgsl),
];

#[wasm_bindgen]
impl Module {
    #[wasm_bindgen(js_name = readSpirv)]
    pub fn read_spirv(bytes: &[u8], options: &JsValue) -> Outcome<Module> {
        Module::read(Input::Spirv(bytes), options)
    }

    #[wasm_bindgen(js_name = readSpirvAssembly)]
    pub fn read_spirv_assembly(text: &[u8], options: &JsValue) -> Outcome<Module> {
        Module::read(Input::SpirvAssembly(utf8(text)), options)
    }

    #[wasm_bindgen(js_name = readGlsl)]
    pub fn read_glsl(text: &[u8], stage: &JsValue, options: &JsValue) -> Outcome<Module> {
        Module::read(Input::VulkanGlsl(utf8(text), argument::<Stage>("stage", stage)?), options)
    }

    pub fn reflect(&self) -> JsValue {
        to_js(&self.0.reflect())
    }

    #[wasm_bindgen(js_name = toWgsl)]
    pub fn to_wgsl(&self, options: &JsValue) -> Outcome {
        let request = Request::read(options, options::wgsl)?;
        Ok(to_js(&match request.names_a_stage() {
            true => self.entry_point(&request)?.to_wgsl(&request.options)?,
            false => self.0.to_wgsl(&request.options)?,
        }))
    }

    /// The shader, and its words.
    #[wasm_bindgen(js_name = toSpirv)]
    pub fn to_spirv(&self, options: &JsValue) -> Outcome<Array> {
        let shader = self.write_spirv(options)?;
        Ok(Array::of2(&to_js(&shader), &Uint32Array::from(shader.words.as_slice())))
    }

    /// The shader, and its text.
    #[wasm_bindgen(js_name = toSpirvAssembly)]
    pub fn to_spirv_assembly(&self, options: &JsValue) -> Outcome {
        let shader = self.write_spirv(options)?;
        Ok(to_js(&(&shader, shader.to_assembly())))
    }

    #[wasm_bindgen(js_name = toHlsl)]
    pub fn to_hlsl(&self, options: &JsValue) -> Outcome {
        let request = Request::read(options, options::hlsl)?;
        Ok(to_js(&self.entry_point(&request)?.to_hlsl(&request.options)?))
    }

    #[wasm_bindgen(js_name = toMsl)]
    pub fn to_msl(&self, options: &JsValue) -> Outcome {
        let request = Request::read(options, options::msl)?;
        Ok(to_js(&self.entry_point(&request)?.to_msl(&request.options)?))
    }

    #[wasm_bindgen(js_name = toIr)]
    pub fn to_ir(&self) -> String {
        self.0.to_ir()
    }

    pub fn trace(&self, target: &JsValue, options: &JsValue) -> Outcome {
        let (_, target, fields) = options::one_of(target, TARGETS, |(name, ..)| name)
            .map_err(|error| error.within("target"))?;
        let request = Request::read(options, fields)?;
        Ok(to_js(&self.entry_point(&request)?.trace(target, &request.options)?))
    }
}

impl Module {
    fn write_spirv(&self, options: &JsValue) -> Outcome<spirv::Shader> {
        let request = Request::read(options, options::spirv)?;
        Ok(match request.names_a_stage() {
            true => self.entry_point(&request)?.to_spirv(&request.options)?,
            false => self.0.to_spirv(&request.options)?,
        })
    }
}
