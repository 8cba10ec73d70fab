//! `TintModule`

use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::OnceLock;

use tint_rs::{Input, ReadOptions};

use crate::boundary::{Array, Failure, Status, Text, create, utf8};
use crate::messages::Messages;
use crate::preprocessing::Preprocessing;

pub struct Module {
    pub module: tint_rs::Module,
    reflection: OnceLock<Option<CString>>,
}

#[repr(C)]
#[derive(Default)]
pub struct ModuleOptions {
    language: u32,
    name: Text,
    wgsl_features: Text,
    stage: u32,
    preprocessing: Preprocessing,
}

impl ModuleOptions {
    fn read(&self, source: &[u8]) -> Result<Module, Failure> {
        let input = match self.language {
            0 => Input::Wgsl(utf8(source, "source")?),
            #[cfg(feature = "spirv")]
            1 => Input::Spirv(source),
            #[cfg(feature = "spirv")]
            2 => Input::SpirvAssembly(utf8(source, "source")?),
            #[cfg(feature = "glsl-in")]
            3 => {
                let stage = crate::options::stage(self.stage)?;
                let stage =
                    stage.ok_or_else(|| Failure::Argument("Vulkan GLSL needs a `stage`".into()))?;
                Input::VulkanGlsl(utf8(source, "source")?, stage)
            }
            other => return Err(Failure::unknown("language", other)),
        };
        let names = self.wgsl_features.get("wgsl_features")?.map(str::split_whitespace);
        #[allow(clippy::needless_update, reason = "another crate may turn on more features")]
        let options = ReadOptions {
            name: self.name.get("name")?.map(str::to_owned),
            wgsl: names.map(tint_rs::wgsl::Options::allowing).unwrap_or_default(),
            #[cfg(feature = "glsl-in")]
            glsl: self.preprocessing.options()?,
            ..ReadOptions::default()
        };
        Ok(Module { module: tint_rs::Module::read(input, &options)?, reflection: OnceLock::new() })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_module_create(
    source: *const u8,
    size: usize,
    options: Option<&ModuleOptions>,
    module: *mut *mut Module,
    messages: *mut *mut Messages,
) -> Status {
    // SAFETY: the caller vouches for the source and its size.
    let source = unsafe { Array::new(source, size) };
    let read = || options.unwrap_or(&ModuleOptions::default()).read(source.get("source")?);
    // SAFETY: the caller vouches for both places.
    unsafe { create(module, messages, read, |made| Messages::new(made.module.messages())) }
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_module_reflection(module: Option<&Module>) -> *const c_char {
    let json = module.and_then(|Module { module, reflection }| {
        let describe = || CString::new(serde_json::to_vec(&module.reflect()).ok()?).ok();
        reflection.get_or_init(|| catch_unwind(AssertUnwindSafe(describe)).ok()?).as_deref()
    });
    json.map_or(std::ptr::null(), |json| json.as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn tint_module_destroy(_module: Option<Box<Module>>) {}
