//! `TintDefine` and `TintIncludeFunction`

#![cfg_attr(not(feature = "glsl-in"), expect(dead_code, unused_imports))]

use std::ffi::{CString, c_char, c_void};

#[cfg(feature = "glsl-in")]
use tint_rs::glsl;

use crate::boundary::{Array, Failure, Text};

/// The last fields of `TintModuleOptions`.
#[repr(C)]
#[derive(Default)]
pub struct Preprocessing {
    defines: Array<Define>,
    include: Option<IncludeFunction>,
    context: Context,
}

#[repr(C)]
struct Define {
    name: Text,
    value: Text,
}

#[repr(C)]
#[derive(Default)]
struct IncludedFile {
    name: Text,
    text: Array<u8>,
}

type IncludeFunction =
    unsafe extern "C" fn(Context, *const c_char, bool, *const c_char, &mut IncludedFile) -> bool;

#[repr(transparent)]
#[derive(Clone, Copy, Default)]
struct Context(*mut c_void);

// SAFETY: it is only handed back to C, on the thread and within the call that gave it.
unsafe impl Send for Context {}
// SAFETY: as above.
unsafe impl Sync for Context {}

#[cfg(feature = "glsl-in")]
impl Preprocessing {
    pub fn options(&self) -> Result<glsl::ReadOptions, Failure> {
        let define = |Define { name, value }: &Define| {
            let name = name.get("name")?.ok_or_else(|| Failure::null("name"))?;
            Ok((name.to_owned(), value.get("value")?.unwrap_or("1").to_owned()))
        };
        let context = self.context;
        let includer = self.include.map(|function| {
            glsl::Includer::new(move |request| include(function, context, request))
        });
        Ok(glsl::ReadOptions { defines: self.defines.convert("defines", define)?, includer })
    }
}

#[cfg(feature = "glsl-in")]
fn include(
    function: IncludeFunction,
    context: Context,
    request: glsl::IncludeRequest<'_>,
) -> Result<glsl::IncludedFile, String> {
    let [path, from] = [request.path, request.from].map(CString::new);
    let (path, from) = path.ok().zip(from.ok()).ok_or("a name holds a NUL")?;
    let mut file = IncludedFile::default();
    // SAFETY: the caller vouches for the function, and both strings outlive its call.
    if !unsafe { function(context, path.as_ptr(), request.is_quoted, from.as_ptr(), &mut file) } {
        return Err("the host has no such file".into());
    }
    let name = file.name.get("name").map_err(|_| "the name that the host gave is not UTF-8")?;
    let text = file.text.get("text").map_err(|_| "the text that the host gave is NULL")?;
    Ok(glsl::IncludedFile {
        name: name.unwrap_or(request.path).into(),
        text: String::from_utf8_lossy(text).into(),
    })
}
