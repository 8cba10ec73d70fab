//! `TintPipelineOptions`, as far as it is the same for every target.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use tint_rs::{Binding, EntryPoint, Module, Optimization, Safety, Stage};

use crate::boundary::{Array, Failure, Status, Text, call};
use crate::host::{HostValue, Resource};
use crate::messages::Messages;

#[repr(C)]
#[derive(Default)]
pub struct PipelineOptions {
    entry_point: Text,
    stage: u32,
    flags: u32,
    pub glsl_version: Text,
    pub extensions: Text,
    overrides: Array<Override>,
    slots: Array<Slot>,
    pub resource_slots: Array<Resource>,
    pub host_values: Array<HostValue>,
    pub bgra_inputs: Array<u32>,
    binding_counts: Array<BindingCount>,
}

#[repr(C)]
struct BindingCount {
    group: u32,
    binding: u32,
    count: u32,
}

#[repr(C)]
struct Override {
    key: Text,
    value: f64,
}

#[repr(C)]
struct Slot {
    group: u32,
    binding: u32,
    slot: u32,
}

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Flags: u32 {
        const OPTIMIZE = 1 << 0;
        const INLINE_ALL = 1 << 1;
        const DEBUG_INFO = 1 << 2;
        const RENAME_ALL = 1 << 3;
        const BUFFER_SIZES_FROM_HOST = 1 << 4;
        const DISABLE_ROBUSTNESS = 1 << 5;
        const DISABLE_LOOP_GUARDS = 1 << 6;
        const DISABLE_WORKGROUP_INIT = 1 << 7;
        const DISABLE_DEPTH_REMAP = 1 << 8;
        const DISABLE_DEPTH_CLAMP = 1 << 9;
        const DISABLE_POINT_SIZE = 1 << 10;
        const DISABLE_FLIP_Y = 1 << 11;
        const FLIP_Y = 1 << 12;
        const DISABLE_BUFFER_ROBUSTNESS = 1 << 13;
        const DISABLE_TEXTURE_ROBUSTNESS = 1 << 14;
        const FIRST_VERTEX_PROVOKES = 1 << 15;
        const ANY_VERTEX_PROVOKES = 1 << 16;
        const WHOLE_MODULE = 1 << 17;
        const VERTEX_IS_LAST = 1 << 21;
        const TESS_EVALUATION_IS_LAST = 1 << 22;
        const GEOMETRY_IS_LAST = 1 << 23;
        /// A count, and no flags.
        const VIEWS = 0x3f << 24;
    }
}

impl Flags {
    pub fn flip_y(self) -> Option<bool> {
        let is_chosen = self.intersects(Flags::FLIP_Y | Flags::DISABLE_FLIP_Y);
        is_chosen.then_some(!self.contains(Flags::DISABLE_FLIP_Y))
    }

    fn last_stage(self) -> Option<Stage> {
        let choices = [
            (Flags::GEOMETRY_IS_LAST, Stage::Geometry),
            (Flags::TESS_EVALUATION_IS_LAST, Stage::TessEvaluation),
            (Flags::VERTEX_IS_LAST, Stage::Vertex),
        ];
        choices.into_iter().find(|&(flag, _)| self.contains(flag)).map(|(_, stage)| stage)
    }

    fn views(self) -> Option<NonZeroU32> {
        NonZeroU32::new((self & Flags::VIEWS).bits() >> Flags::VIEWS.bits().trailing_zeros())
    }

    fn safety(self) -> Safety {
        let mut safety = Safety::ALL;
        safety.buffer_bounds_checks = !self.contains(Flags::DISABLE_BUFFER_ROBUSTNESS);
        safety.texture_bounds_checks = !self.contains(Flags::DISABLE_TEXTURE_ROBUSTNESS);
        safety.loop_guards = !self.contains(Flags::DISABLE_LOOP_GUARDS);
        safety.workgroup_init = !self.contains(Flags::DISABLE_WORKGROUP_INIT);
        if self.contains(Flags::DISABLE_ROBUSTNESS) {
            safety.disable_bounds_checks();
        }
        safety
    }
}

impl PipelineOptions {
    pub fn entry_point<'a>(&self, module: &'a Module) -> Result<EntryPoint<'a>, Failure> {
        let whole = || Failure::Argument("only SPIR-V and WGSL can hold a whole module".into());
        self.entry_point_unless_whole(module)?.ok_or_else(whole)
    }

    pub fn entry_point_unless_whole<'a>(
        &self,
        module: &'a Module,
    ) -> Result<Option<EntryPoint<'a>>, Failure> {
        if self.flags()?.contains(Flags::WHOLE_MODULE) {
            return Ok(None);
        }
        let stage = stage(self.stage)?;
        Ok(Some(module.find_entry_point(self.entry_point.get("entry_point")?, stage)?))
    }

    pub fn slots(&self) -> Result<BTreeMap<Binding, u32>, Failure> {
        self.slots.convert("slots", |&Slot { group, binding, slot }| {
            Ok((Binding { group, binding }, slot))
        })
    }

    pub fn flags(&self) -> Result<Flags, Failure> {
        let unknown = || Failure::unknown("set of flags", format_args!("{:#x}", self.flags));
        Flags::from_bits(self.flags).ok_or_else(unknown)
    }

    /// The library's options, with the defaults for each target.
    pub fn get(&self) -> Result<tint_rs::PipelineOptions, Failure> {
        let flags = self.flags()?;
        let optimization =
            match (flags.contains(Flags::INLINE_ALL), flags.contains(Flags::OPTIMIZE)) {
                (true, _) => Optimization::InlineAll,
                (false, true) => Optimization::On,
                (false, false) => Optimization::Off,
            };
        let overrides = self.overrides.convert("overrides", |Override { key, value }| {
            Ok((key.get("key")?.ok_or_else(|| Failure::null("key"))?.to_owned(), *value))
        })?;
        let binding_counts = self.binding_counts.convert("binding_counts", |it| {
            Ok((Binding { group: it.group, binding: it.binding }, it.count))
        })?;
        let debug_info = flags.contains(Flags::DEBUG_INFO);
        Ok(tint_rs::PipelineOptions {
            overrides,
            binding_counts,
            optimization,
            debug_info,
            safety: flags.safety(),
            last_stage: flags.last_stage(),
            views: flags.views(),
            rename_all: flags.contains(Flags::RENAME_ALL),
            ..Default::default()
        })
    }
}

#[repr(C)]
#[derive(Default)]
pub struct Workgroup {
    pub size: [u32; 3],
    pub bytes: u32,
    pub subgroup_size: u32,
}

impl From<Option<tint_rs::Workgroup>> for Workgroup {
    fn from(workgroup: Option<tint_rs::Workgroup>) -> Workgroup {
        let Some(tint_rs::Workgroup { size, bytes, subgroup_size, .. }) = workgroup else {
            return Workgroup::default();
        };
        Workgroup { size, bytes, subgroup_size: subgroup_size.unwrap_or(0) }
    }
}

/// Runs `body` on the arguments of a call, of which only the options may be null.
pub fn with_defaults<T>(
    module: Option<&crate::module::Module>,
    options: Option<&PipelineOptions>,
    body: impl FnOnce(&Module, &PipelineOptions) -> Result<T, Failure>,
) -> Result<T, Failure> {
    let module = &module.ok_or_else(|| Failure::null("module"))?.module;
    body(module, options.unwrap_or(&PipelineOptions::default()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn tint_pipeline_check(
    module: Option<&crate::module::Module>,
    options: Option<&PipelineOptions>,
    workgroup: *mut Workgroup,
    messages: *mut *mut Messages,
) -> Status {
    let check = |module: &Module, options: &PipelineOptions| {
        Ok(options.entry_point(module)?.workgroup(&options.get()?)?)
    };
    // SAFETY: the caller vouches for both places.
    unsafe {
        let (status, found) =
            call(messages, || with_defaults(module, options, check), |_| Messages::new([]));
        if !workgroup.is_null() {
            workgroup.write(found.flatten().into());
        }
        status
    }
}

/// The stage that a `TINT_STAGE_*` names, if it names one.
pub fn stage(number: u32) -> Result<Option<Stage>, Failure> {
    Ok(match number {
        0 => None,
        1 => Some(Stage::Vertex),
        2 => Some(Stage::Fragment),
        3 => Some(Stage::Compute),
        4 => Some(Stage::Geometry),
        5 => Some(Stage::TessControl),
        6 => Some(Stage::TessEvaluation),
        other => return Err(Failure::unknown("stage", other)),
    })
}
