//! Why a shader or a pipeline is refused.

use std::fmt;

use tint_rs::ErrorKind;
use wgpu::wgt::error::{ErrorType, WebGpuError};

/// Why a shader or a pipeline is refused.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Error {
    /// The compiler refuses the shader, its entry point or its overrides.
    Shader(tint_rs::Error),
    /// The shader does not fit the layout, the rest of the pipeline or the device's limits.
    Mismatch(String),
    /// The shader is valid, and wgpu refuses its portable WGSL with this message.
    Backend(String),
}

/// Returns an [`Error::Mismatch`] with the formatted text, unless the condition holds.
macro_rules! require {
    ($condition:expr, $($text:tt)*) => {
        if !$condition {
            return Err($crate::Error::Mismatch(format!($($text)*)));
        }
    };
}
pub(crate) use require;

impl From<tint_rs::Error> for Error {
    fn from(error: tint_rs::Error) -> Error {
        Error::Shader(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Shader(error) => error.fmt(f),
            Error::Mismatch(text) => f.write_str(text),
            Error::Backend(text) => write!(f, "wgpu cannot compile this valid shader: {text}"),
        }
    }
}

impl std::error::Error for Error {}

impl WebGpuError for Error {
    fn webgpu_error_type(&self) -> ErrorType {
        match self {
            Error::Shader(error) if error.kind() == ErrorKind::Internal => ErrorType::Internal,
            Error::Shader(_) | Error::Mismatch(_) | Error::Backend(_) => ErrorType::Validation,
        }
    }
}
