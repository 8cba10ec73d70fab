//! Why a module is refused, and where in the input that is.

use std::fmt::Display;

use spirv::Op;
use tint_diagnostics::{Diagnostic, Span};

use crate::assembly::Listing;
use crate::binary::{Binary, Id, Offset};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A fault of the input. It is one pointer wide, so that results stay in registers.
#[derive(Clone, Debug)]
pub(crate) struct Error(Box<Fault>);

#[derive(Clone, Debug)]
struct Fault {
    /// The id that the message goes on from.
    subject: Option<Id>,
    message: String,
    /// Whether the module may be valid, and only asks for more than we translate.
    is_unsupported: bool,
    offset: Option<Offset>,
}

/// Returns a [malformed](Error::malformed) error. After `id =>`, the message goes on from that id.
macro_rules! bail {
    ($id:expr => $($message:tt)+) => {
        return Err($crate::error::Error::malformed(format_args!($($message)+)).about($id))
    };
    ($($message:tt)+) => {
        return Err($crate::error::Error::malformed(format_args!($($message)+)))
    };
}

/// Returns an [unsupported](Error::unsupported) error about the thing that the text names.
macro_rules! unsupported {
    ($($what:tt)+) => {
        return Err($crate::error::Error::unsupported(
            format_args!("{} is not supported", format_args!($($what)+))
        ))
    };
}

pub(crate) use {bail, unsupported};

impl Error {
    /// The module breaks a rule of SPIR-V, or a limit of ours.
    #[cold]
    #[inline(never)]
    pub fn malformed(message: impl Display) -> Error {
        let message = message.to_string();
        Error(Box::new(Fault { subject: None, message, is_unsupported: false, offset: None }))
    }

    /// The module uses a part of SPIR-V that we do not translate.
    #[cold]
    #[inline(never)]
    pub fn unsupported(message: impl Display) -> Error {
        let message = message.to_string();
        Error(Box::new(Fault { subject: None, message, is_unsupported: true, offset: None }))
    }

    /// `what` needs the first of `capabilities`, which we do not translate.
    #[cold]
    pub fn needs(what: impl Display, capabilities: &[spirv::Capability]) -> Error {
        Error::unsupported(match capabilities.first() {
            None | Some(spirv::Capability::Shader) => format!("{what} is not supported"),
            Some(first) => format!("{what} is not supported (capability `{first:?}`)"),
        })
    }

    /// An instruction that we do not translate, or not where it stands.
    #[cold]
    pub fn instruction(op: Op) -> Error {
        let grammar = rspirv::grammar::INSTRUCTION_TABLE.lookup_opcode(op as u32);
        match grammar.map_or(&[][..], |grammar| grammar.capabilities) {
            [] | [spirv::Capability::Shader, ..] => {
                Error::unsupported(format!("`Op{op:?}` is not supported here"))
            }
            capabilities => Error::needs(format_args!("`Op{op:?}`"), capabilities),
        }
    }

    /// An enumerant of the kind `what` that we do not translate.
    #[cold]
    pub fn enumerant(what: &str, value: impl Into<rspirv::dr::Operand>) -> Error {
        let operand = value.into();
        Error::needs(format_args!("the {what} `{operand}`"), &operand.required_capabilities())
    }

    #[cold]
    pub fn about(mut self, subject: Id) -> Error {
        self.0.subject = Some(subject);
        self
    }

    /// Starts the message with a subject that is no id.
    #[cold]
    pub fn about_the(mut self, subject: &str) -> Error {
        self.0.message = format!("the {subject} {}", self.0.message);
        self
    }

    /// Blames the instruction at `offset`, unless one is blamed already.
    #[cold]
    pub fn at(mut self, offset: Offset) -> Error {
        self.0.offset.get_or_insert(offset);
        self
    }

    /// The instruction that is blamed.
    pub fn is_unsupported(&self) -> bool {
        self.0.is_unsupported
    }

    /// The error as a fault of the input as a whole.
    pub fn into_diagnostic(self) -> Diagnostic {
        Diagnostic::error(Span::NONE, self.0.message)
    }
}

/// A module, and the text that it was assembled from, if any.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub binary: &'a Binary<'a>,
    pub listing: Option<&'a Listing<'a>>,
}

impl Source<'_> {
    /// The bytes of the input that give the words from `start` up to `end`, one instruction.
    #[inline]
    pub fn span(&self, start: Offset, end: Offset) -> Span {
        match self.listing {
            None => Span::new(start.0 * 4, end.0 * 4),
            Some(listing) => listing.span(start),
        }
    }

    /// The error with its place, and with ids as the input spells them.
    #[cold]
    pub fn explain(&self, error: Error) -> Diagnostic {
        let Fault { subject, mut message, offset, .. } = *error.0;
        if let Some(id) = subject {
            message = match self.listing.and_then(|listing| listing.name(id)) {
                Some(name) => format!("`{name}` {message}"),
                None => format!("`%{}` {message}", id.0),
            };
        }
        let Some((offset, (opcode, length))) = offset.zip(offset.and_then(|o| self.binary.head(o)))
        else {
            return Diagnostic::error(Span::NONE, message);
        };
        let end = Offset((offset.0 + length.max(1)).min(self.binary.end().0));
        let span = self.span(offset, end);
        match (self.listing, Op::from_u32(opcode)) {
            (None, Some(op)) => {
                Diagnostic::error(span, message).with_label(span, format!("Op{op:?}"))
            }
            _ => Diagnostic::error(span, message),
        }
    }
}
