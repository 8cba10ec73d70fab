//! Links WESL, which is WGSL with imports and conditions, into one WGSL text.
//!
//! The `wesl` crate decides which conditions hold, what each name refers to, and which declarations
//! are needed. What it prints has no positions and respells numbers, so only those decisions are
//! taken from it. The linked text is made of the author's own tokens, and the WGSL reader judges it.
//!
//! | Module | Job |
//! |---|---|
//! | `tokens`, `extent` | Split a file into tokens, and find where a construct ends |
//! | `conditions` | Drop what `@if`, `@elif` and `@else` leave out |
//! | `file`, `imports` | Sort the rest into imports, directives and declarations |
//! | `disguises` | Respell what `wesl` would misread |
//! | `project` | Load files as `wesl` asks for them, and learn what it has linked |
//! | `output` | Choose a name for each declaration, and write the text |

mod conditions;
mod disguises;
mod extent;
mod file;
mod imports;
pub mod limits;
mod options;
mod output;
mod project;
mod text;
mod tokens;

use tint_diagnostics::{Diagnostic, Source, Span};

pub use options::{ImportedFile, Importer, ReadOptions};

/// `wesl` recurses on chains of declarations and of operators, as far as the [`limits`] let it.
const STACK_BYTES: usize = 128 << 20;

/// Links the text of `source`, which gains the imported files and the
/// [origins](Source::origins) of the result. The work is done on a thread of its own.
///
/// # Errors
///
/// The first fault in an import, a condition, or the syntax of a file. Other faults are left for
/// the WGSL reader to find.
pub fn link(source: &mut Source, options: &ReadOptions) -> Result<String, Diagnostic> {
    let linked = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let link = || Ok(output::write(&project::link(source, options)?));
        let thread = thread.spawn_scoped(scope, link).map_err(|error| {
            Diagnostic::error(Span::NONE, format!("cannot start a thread to link WESL on: {error}"))
        })?;
        thread.join().unwrap_or_else(|_| Err(internal("the linker has stopped")))
    })?;
    source.set_origins(linked.origins);
    Ok(linked.text)
}

type Result<T, E = Diagnostic> = std::result::Result<T, E>;

fn internal(fault: &str) -> Diagnostic {
    Diagnostic::internal(Span::NONE, "link", fault)
}
