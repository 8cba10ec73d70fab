//! Inputs that are taken at another position.

use tint_ir::{Interpolation, Io};

use super::Site;
use crate::Rewrite;

/// A plain load, if the input is flat and so the same at every position.
pub fn load_if_flat(site: &mut Site<'_, '_>) -> Option<Rewrite> {
    let pointer = site.operand(0);
    let input = &site.b.module.globals[site.b.function.root(pointer).as_global()?];
    let is_flat =
        matches!(input.io, Some(Io::Location(at)) if at.interpolation == Interpolation::Flat);
    is_flat.then(|| site.b.load(pointer).into())
}
