//! Why a call was refused.

use serde::Serialize;
use tint_rs::ErrorKind;
use tint_rs::reflection::LayoutConflict;
use wasm_bindgen::JsValue;

use crate::json::to_js;
use crate::message::Message;
use crate::options::BadOption;

/// What is thrown: the `Refusal` of `errors.ts`.
pub struct Failure(JsValue);

#[derive(Serialize)]
struct Refusal<'a> {
    kind: &'static str,
    message: String,
    messages: Vec<Message<'a>>,
}

impl Failure {
    fn new(kind: &'static str, message: String, messages: Vec<Message<'_>>) -> Failure {
        Failure(to_js(&Refusal { kind, message, messages }))
    }
}

impl From<tint_rs::Error> for Failure {
    fn from(error: tint_rs::Error) -> Failure {
        let kind = match error.kind() {
            ErrorKind::InvalidShader => "invalid_shader",
            ErrorKind::UnknownEntryPoint => "unknown_entry_point",
            ErrorKind::InvalidPipeline => "invalid_pipeline",
            ErrorKind::Unsupported => "unsupported",
            _ => "internal",
        };
        let messages: Vec<_> = error.messages().map(Message::from).collect();
        let texts: Vec<_> = messages.iter().map(|message| message.rendered.as_str()).collect();
        Failure::new(kind, texts.join("\n\n"), messages)
    }
}

impl From<LayoutConflict> for Failure {
    fn from(conflict: LayoutConflict) -> Failure {
        Failure::new("invalid_pipeline", conflict.to_string(), Vec::new())
    }
}

impl From<BadOption> for Failure {
    fn from(option: BadOption) -> Failure {
        Failure::new("bad_option", option.to_string(), Vec::new())
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> JsValue {
        failure.0
    }
}
