//! What one entry point or module compiles to, whatever the target.

use std::any::Any;
use std::fmt;

use serde::Serialize;

use super::{Flags, Format};
use crate::{EntryPoint, Stage};

/// The code of one entry point or module, with what the host must know about it.
#[derive(Debug, Serialize)]
pub struct Output {
    pub(super) entry_point: Option<EntryName>,
    pub(super) format: Format,
    #[serde(flatten)]
    pub(super) shader: Box<dyn Shader>,
}

/// Which entry point an [`Output`] is made from.
#[derive(Clone, Debug, Serialize)]
pub struct EntryName {
    /// Its name in the source.
    pub name: String,
    /// Its stage.
    pub stage: Stage,
}

/// What is written to a file.
#[derive(Debug)]
pub enum Code<'a> {
    /// Text, which can be printed along with other text.
    Text(&'a str),
    /// Bytes, which no terminal is to get.
    Binary(Vec<u8>),
}

/// Who judges an output for `--validate`.
#[derive(Debug)]
pub enum Checker {
    /// A program and its arguments, which reads the code from standard input.
    OfStandardInput(&'static str, Vec<String>),
    /// A program and its arguments, which reads these bytes from standard input.
    OfBytes(&'static str, Vec<String>, Vec<u8>),
    /// A program and its arguments, after which it takes the path of the code.
    OfFile(&'static str, Vec<String>),
    /// This compiler's own reader, since WGSL has no reference compiler to run. It allows these too.
    WgslReader(crate::wgsl::Extensions),
}

/// A writer's result. Its fields become those of the output in the reflection.
pub(super) trait Shader: Any + Send + fmt::Debug + erased_serde::Serialize {
    fn code(&self) -> Code<'_>;

    /// Who can judge the code. The stage is `None` for a whole module.
    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        None
    }
}

erased_serde::serialize_trait_object!(Shader);

impl Output {
    /// What it is made from, unless that is the whole module.
    pub fn entry_point(&self) -> Option<&EntryName> {
        self.entry_point.as_ref()
    }

    /// What is written.
    pub fn code(&self) -> Code<'_> {
        self.shader.code()
    }

    /// What is written, in a format that is text.
    ///
    /// # Panics
    /// If it is binary.
    pub fn text(&self) -> &str {
        match self.code() {
            Code::Text(text) => text,
            Code::Binary(_) => panic!("{:?} is no text", self.format),
        }
    }

    /// The library's result, if that is a `T`, such as a [`glsl::Shader`](crate::glsl::Shader).
    pub fn shader<T: Any>(&self) -> Option<&T> {
        (&*self.shader as &dyn Any).downcast_ref()
    }

    /// Who can judge it, given the `flags` that it was compiled with.
    pub fn checker(&self, flags: &Flags) -> Option<Checker> {
        self.shader.checker(flags, self.entry_point().map(|entry| entry.stage))
    }
}

impl Code<'_> {
    /// The contents of its file.
    pub fn bytes(&self) -> &[u8] {
        match self {
            Code::Text(text) => text.as_bytes(),
            Code::Binary(bytes) => bytes,
        }
    }
}

impl From<EntryPoint<'_>> for EntryName {
    fn from(entry: EntryPoint<'_>) -> EntryName {
        EntryName { name: entry.name().to_owned(), stage: entry.stage() }
    }
}

impl fmt::Display for EntryName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.stage)
    }
}
