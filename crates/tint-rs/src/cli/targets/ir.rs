//! `--format ir`

use crate::Stage;
use crate::cli::output::Shader;
use crate::cli::{Checker, Code, Flags};

#[derive(Debug, serde::Serialize)]
pub(in crate::cli) struct Dump {
    code: String,
}

impl Dump {
    pub fn of(module: &tint_ir::Module) -> Dump {
        Dump { code: tint_ir::dump(module) }
    }
}

impl Shader for Dump {
    fn code(&self) -> Code<'_> {
        Code::Text(&self.code)
    }

    fn checker(&self, _: &Flags, _: Option<Stage>) -> Option<Checker> {
        None
    }
}
