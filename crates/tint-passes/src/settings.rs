//! What a pipeline asks of every writer alike.

use tint_ir::AddressSpace;

/// The choices that mean the same on every target. Each writer takes these beside its own options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// Which safety code to add.
    pub safety: Safety,
    /// Whether to replace the source's names with short ones. Entry points keep theirs.
    pub rename_all: bool,
}

/// Which safety code to add. By default, all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Safety {
    /// Whether to keep indices into uniform and storage buffers in bounds. A device with robust
    /// buffer access does so itself.
    pub buffer_bounds_checks: bool,
    /// Whether to keep the coordinates, layer, level and sample of a texel in bounds. A device with
    /// robust image access does so itself.
    pub texture_bounds_checks: bool,
    /// Whether to keep every other index in bounds, such as those into values and into private and
    /// workgroup variables. No device does so itself.
    pub variable_bounds_checks: bool,
    /// Whether loops that might not end are made to.
    pub loop_guards: bool,
    /// Whether workgroup memory starts out zeroed.
    pub workgroup_init: bool,
}

impl Safety {
    /// All of the safety code.
    pub const ALL: Safety = Safety::all_or_none(true);
    /// None of it, for shaders that are trusted.
    pub const NONE: Safety = Safety::all_or_none(false);

    const fn all_or_none(is_on: bool) -> Safety {
        Safety {
            buffer_bounds_checks: is_on,
            texture_bounds_checks: is_on,
            variable_bounds_checks: is_on,
            loop_guards: is_on,
            workgroup_init: is_on,
        }
    }

    /// Turns off all three kinds of bounds check.
    pub const fn disable_bounds_checks(&mut self) {
        self.buffer_bounds_checks = false;
        self.texture_bounds_checks = false;
        self.variable_bounds_checks = false;
    }

    /// Whether an index into memory in `space`, or with `None` into a value, is kept in bounds.
    #[doc(hidden)]
    #[inline]
    pub const fn checks_indices_in(self, space: Option<AddressSpace>) -> bool {
        match space {
            Some(AddressSpace::Uniform | AddressSpace::Storage) => self.buffer_bounds_checks,
            _ => self.variable_bounds_checks,
        }
    }
}

impl Default for Safety {
    fn default() -> Safety {
        Safety::ALL
    }
}
