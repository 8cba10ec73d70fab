//! The first stage: reading a shader, as `createShaderModule` does.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, OnceLock};

use tint_diagnostics::{Diagnostic, Message, Source, Span};
use tint_passes::PassManager;

use crate::reflection::{self, Reflection};
use crate::{EntryPoint, Error, ErrorKind, Stage, wgsl};

/// A valid shader. It never changes, and any number of threads can make pipelines from it at once.
pub struct Module {
    pub(crate) ir: Box<tint_ir::Module>,
    pub(crate) source: Arc<Source>,
    pub(crate) linkage: OnceLock<Option<Box<tint_glsl::Linkage>>>,
    warnings: Vec<Diagnostic>,
}

/// A shader in one of the forms that can be read.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Input<'a> {
    /// WGSL text, with no byte-order mark.
    Wgsl(&'a str),
    /// WESL text, with no byte-order mark. It is linked on a thread of its own.
    #[cfg(feature = "wesl")]
    Wesl(&'a str),
    /// A SPIR-V binary in either byte order.
    #[cfg(feature = "spirv")]
    Spirv(&'a [u8]),
    /// SPIR-V assembly, as `spirv-dis` writes it.
    #[cfg(feature = "spirv")]
    SpirvAssembly(&'a str),
    /// A module that naga has read and validated.
    #[cfg(feature = "naga")]
    Naga(&'a crate::naga::Module, &'a crate::naga::valid::ModuleInfo),
    /// Vulkan GLSL for one stage.
    #[cfg(feature = "glsl-in")]
    VulkanGlsl(&'a str, Stage),
    /// WGSL text, which naga reads and judges.
    #[cfg(feature = "naga")]
    WgslThroughNaga(&'a str),
    /// A SPIR-V binary, which naga reads and judges.
    #[cfg(feature = "naga")]
    SpirvThroughNaga(&'a [u8]),
}

/// How to read an [`Input`].
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// What messages call the input, such as its file name. Without one it is `shader`.
    pub name: Option<String>,
    /// The extensions and language features that WGSL may use. By default, all of them.
    pub wgsl: wgsl::Options,
    /// The defines and included files of Vulkan GLSL.
    #[cfg(feature = "glsl-in")]
    pub glsl: crate::glsl::ReadOptions,
    /// The conditions and imported modules of WESL.
    #[cfg(feature = "wesl")]
    pub wesl: crate::wesl::ReadOptions,
}

impl Module {
    /// Reads WGSL with every extension and language feature allowed.
    ///
    /// # Errors
    /// As for [`Module::read`].
    pub fn from_wgsl(text: &str) -> Result<Module, Error> {
        Module::read(Input::Wgsl(text), &ReadOptions::default())
    }

    /// Reads a SPIR-V binary.
    ///
    /// # Errors
    /// As for [`Module::read`].
    #[cfg(feature = "spirv")]
    pub fn from_spirv(bytes: &[u8]) -> Result<Module, Error> {
        Module::read(Input::Spirv(bytes), &ReadOptions::default())
    }

    /// Reads and checks a shader.
    ///
    /// ```
    /// use tint_rs::{Input, Module, ReadOptions};
    ///
    /// let options = ReadOptions { name: Some("sky.wgsl".into()), ..ReadOptions::default() };
    /// let error = Module::read(Input::Wgsl("fn f() { g(); }"), &options).unwrap_err();
    /// assert!(error.to_string().contains("sky.wgsl:1:10"));
    /// ```
    ///
    /// # Errors
    /// [`ErrorKind::InvalidShader`], with every independent fault that was found.
    pub fn read(input: Input<'_>, options: &ReadOptions) -> Result<Module, Error> {
        Module::read_with(input, options, &mut PassManager::default())
    }

    /// Its warnings and remarks.
    pub fn messages(&self) -> impl ExactSizeIterator<Item = Message<'_>> {
        self.warnings.iter().map(|warning| Message::new(&self.source, warning))
    }

    /// Its entry points, in the order of the module.
    pub fn entry_points(&self) -> impl ExactSizeIterator<Item = EntryPoint<'_>> {
        self.ir.entry_points.iter().map(|ir| EntryPoint { module: self, ir })
    }

    /// The entry point called `name`.
    ///
    /// # Errors
    /// As for [`Module::find_entry_point`].
    pub fn entry_point(&self, name: &str) -> Result<EntryPoint<'_>, Error> {
        self.find_entry_point(Some(name), None)
    }

    /// The one entry point that has `name` and `stage`, where those are given. WebGPU lets a
    /// pipeline leave out the name, and SPIR-V lets stages share one.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownEntryPoint`] unless exactly one fits.
    pub fn find_entry_point(
        &self,
        name: Option<&str>,
        stage: Option<Stage>,
    ) -> Result<EntryPoint<'_>, Error> {
        let mut found = self.matching(name, stage);
        match (found.next(), found.next()) {
            (Some(entry), None) => Ok(entry),
            (None, _) => Err(self.mismatch("no", name, stage)),
            (Some(_), Some(_)) => Err(self.mismatch("more than one", name, stage)),
        }
    }

    /// Describes its entry points, resources and overrides. This is worked out on each call.
    pub fn reflect(&self) -> Reflection {
        reflection::reflect(&self.ir)
    }

    /// The module as text, for people to read. The form may change in any release.
    pub fn to_ir(&self) -> String {
        tint_ir::dump(&self.ir)
    }

    pub(crate) fn read_with(
        input: Input<'_>,
        options: &ReadOptions,
        passes: &mut PassManager,
    ) -> Result<Module, Error> {
        let start = passes.start();
        let name = options.name.clone().map_or(Cow::Borrowed("shader"), Cow::Owned);
        let mut source = match input.text() {
            Some(text) => Source::text(name, text),
            None => Source::binary(name),
        };
        let outcome = input.read(&mut source, options).and_then(|(ir, warnings)| {
            let ir = Box::new(ir);
            passes.finish("read", &ir, start).map_err(one)?;
            Ok((ir, warnings))
        });
        let source = Arc::new(source);
        match outcome {
            Ok((ir, mut warnings)) => {
                warnings.iter_mut().for_each(|warning| source.origins().trace(warning));
                Ok(Module { ir, source, linkage: OnceLock::new(), warnings })
            }
            Err(errors) => Err(Error::new(ErrorKind::InvalidShader, &source, errors)),
        }
    }

    pub(crate) fn matching(
        &self,
        name: Option<&str>,
        stage: Option<Stage>,
    ) -> impl Iterator<Item = EntryPoint<'_>> {
        self.entry_points().filter(move |entry| {
            name.is_none_or(|name| name == entry.name())
                && stage.is_none_or(|stage| stage == entry.stage())
        })
    }

    /// Says that the module has `count` such entry points, and which it does have.
    #[cold]
    pub(crate) fn mismatch(&self, count: &str, name: Option<&str>, stage: Option<Stage>) -> Error {
        let name = name.map(|name| format!(" `{name}`")).unwrap_or_default();
        let stage = stage.map(|stage| format!(" {stage}")).unwrap_or_default();
        let message = format!("the shader has {count}{stage} entry point{name}");
        let known: Vec<_> = self.entry_points().map(|entry| entry.to_string()).collect();
        let note = match known.as_slice() {
            [] => "it has none, so it can be checked but not compiled".to_owned(),
            known => format!("it has {}", known.join(", ")),
        };
        let error = Diagnostic::error(Span::NONE, message).with_note(note);
        self.error(ErrorKind::UnknownEntryPoint, error)
    }

    #[cold]
    pub(crate) fn error(&self, kind: ErrorKind, diagnostic: Diagnostic) -> Error {
        Error::new(kind, &self.source, one(diagnostic))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module")
            .field("name", &self.source.name())
            .field("entry_points", &self.entry_points().collect::<Vec<_>>())
            .finish_non_exhaustive()
    }
}

/// A module and its warnings, or its errors.
type Reading = Result<(tint_ir::Module, Vec<Diagnostic>), Vec<Diagnostic>>;

#[cfg(feature = "naga")]
fn without_warnings(outcome: Result<tint_ir::Module, Vec<Diagnostic>>) -> Reading {
    Ok((outcome?, Vec::new()))
}

fn one(error: Diagnostic) -> Vec<Diagnostic> {
    vec![error]
}

impl<'a> Input<'a> {
    /// `source` has its text, and gains that of any files which it includes.
    #[cfg_attr(not(any(feature = "glsl-in", feature = "wesl")), expect(unused_variables))]
    fn read(self, source: &mut Source, options: &ReadOptions) -> Reading {
        match self {
            Input::Wgsl(text) => tint_wgsl::read(text, &options.wgsl),
            #[cfg(feature = "wesl")]
            Input::Wesl(_) => {
                let linked = tint_wesl::link(source, &options.wesl).map_err(one)?;
                tint_wgsl::read(&linked, &options.wgsl)
            }
            #[cfg(feature = "spirv")]
            Input::Spirv(bytes) => tint_spirv::read_binary(bytes).map_err(one),
            #[cfg(feature = "spirv")]
            Input::SpirvAssembly(text) => tint_spirv::read_assembly(text).map_err(one),
            #[cfg(feature = "naga")]
            Input::Naga(module, info) => without_warnings(tint_naga::import(module, info)),
            #[cfg(feature = "glsl-in")]
            Input::VulkanGlsl(_, stage) => tint_glsl::read(source, stage.to_ir(), &options.glsl),
            #[cfg(feature = "naga")]
            Input::WgslThroughNaga(text) => without_warnings(tint_naga::read_wgsl(text)),
            #[cfg(feature = "naga")]
            Input::SpirvThroughNaga(bytes) => without_warnings(tint_naga::read_spirv(bytes)),
        }
    }

    fn text(self) -> Option<&'a str> {
        match self {
            Input::Wgsl(text) => Some(text),
            #[cfg(feature = "wesl")]
            Input::Wesl(text) => Some(text),
            #[cfg(feature = "spirv")]
            Input::Spirv(_) => None,
            #[cfg(feature = "spirv")]
            Input::SpirvAssembly(text) => Some(text),
            #[cfg(feature = "naga")]
            Input::Naga(..) | Input::SpirvThroughNaga(_) => None,
            #[cfg(feature = "naga")]
            Input::WgslThroughNaga(text) => Some(text),
            #[cfg(feature = "glsl-in")]
            Input::VulkanGlsl(text, _) => Some(text),
        }
    }
}
