//! What a pipeline asks of every writer alike.

use tint_ir::{AddressSpace, Global, Layout, Module, TypeFlags};

/// What means the same on every target. Each writer takes this beside its own options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Which safety code to add.
    pub safety: Safety,
    /// Whether to replace the source's names with short ones. Entry points keep theirs.
    pub rename_all: bool,
    /// Whether the optimiser has run.
    pub is_optimized: bool,
    /// Whether the module is the whole of its source, and not what one entry point reaches.
    pub is_whole_module: bool,
    /// How many views one draw renders, if the target's own multiview does that. Otherwise the
    /// host draws each view, and uploads its index.
    pub views: Option<std::num::NonZeroU32>,
    /// The workgroup, which the writer passes on to the host.
    pub workgroup: Option<Workgroup>,
}

impl Settings {
    /// The defaults for a `module` that is instantiated and not yet optimised.
    pub fn new(module: &Module) -> Settings {
        Settings {
            safety: Safety::ALL,
            rename_all: false,
            is_optimized: false,
            is_whole_module: false,
            views: None,
            workgroup: Workgroup::of(module),
        }
    }
}

/// The workgroup of a compute shader, with overrides applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Workgroup {
    /// Invocations in x, y and z.
    pub size: [u32; 3],
    /// Bytes of workgroup memory, as WebGPU counts them against its limit: those of every variable
    /// that the source uses, even if the optimiser removes it.
    pub bytes: u32,
    /// The subgroup size that the shader demands. Where the target cannot ask for one, the host
    /// compares this with the device's.
    pub subgroup_size: Option<u32>,
}

impl Workgroup {
    /// There is none unless `module` has just one entry point, and no override is left open.
    fn of(module: &Module) -> Option<Workgroup> {
        let [entry] = module.entry_points.as_slice() else { return None };
        let size = entry.workgroup_size.filter(|_| module.overrides.is_empty())?;
        let number =
            |value| module.integer(value).expect("a pipeline's sizes are constants") as u32;
        Some(Workgroup {
            size: size.map(number),
            bytes: workgroup_bytes(module, module.globals.values())?,
            subgroup_size: entry.subgroup_size.map(number),
        })
    }
}

/// What those of `globals` that are workgroup variables count against WebGPU's limit, unless an
/// override decides.
pub fn workgroup_bytes<'a>(
    module: &Module,
    globals: impl Iterator<Item = &'a Global>,
) -> Option<u32> {
    let mut variables = globals.filter(|global| global.space == AddressSpace::Workgroup);
    variables.try_fold(0_u32, |total, variable| {
        let is_known = !module.types.flags(variable.ty).contains(TypeFlags::OVERRIDE_SIZED);
        let layout = Layout { align: 16, ..module.types.layout(variable.ty) };
        is_known.then(|| total.saturating_add(layout.stride()))
    })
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
