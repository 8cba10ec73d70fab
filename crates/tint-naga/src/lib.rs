//! Imports [`naga::Module`]s into the IR of the tint-rs shader compiler.
//!
//! [`import`] takes a module that naga has validated, as wgpu and Bevy programs hold. The `read_`
//! functions get one from source through naga's front ends.
//!
//! ```
//! let module = naga::front::wgsl::parse_str("@compute @workgroup_size(1) fn main() {}")?;
//! let info = naga::valid::Validator::new(Default::default(), Default::default()).validate(&module)?;
//! let imported = tint_naga::import(&module, &info).expect("nothing in it is unsupported");
//! assert_eq!(imported.entry_points.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builtin;
mod expression;
mod importer;
mod interface;
mod read;
mod stack;
mod statement;
mod texture;
mod types;

pub use naga;
pub use read::{read_spirv, read_wgsl};

use importer::FrontEnd;
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::Module;

/// The IR for `module`, of which naga's validator gave the `_proof`. Operations keep the meaning
/// that WGSL gives them, and spans are those that naga recorded.
pub fn import(
    module: &naga::Module,
    _proof: &naga::valid::ModuleInfo,
) -> Result<Module, Vec<Diagnostic>> {
    importer::import(module, FrontEnd::Wgsl)
}

fn span(span: naga::Span) -> Span {
    span.to_range().map_or(Span::NONE, |range| Span::new(range.start as u32, range.end as u32))
}
