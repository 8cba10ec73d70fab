//! `--format ir` and `--format none`, to which no limit of a target applies.

use crate::Workgroup;
use crate::cli::Code;
use crate::cli::output::Shader;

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
}

/// A pipeline that is valid.
#[derive(Debug, serde::Serialize)]
pub(super) struct Checked {
    pub workgroup: Option<Workgroup>,
}

impl Shader for Checked {
    fn code(&self) -> Code<'_> {
        Code::Text("")
    }
}
