//! `TintPipelineOptions`

use tint_rs::glsl::{self, Extension, Extensions, Version};
use tint_rs::{Binding, EntryPoint, Module, Optimization, Safety, Stage};

use crate::boundary::{Array, Failure, Text};
use crate::host::{HostValue, Resource};

#[repr(C)]
#[derive(Default)]
pub struct PipelineOptions {
    entry_point: Text,
    stage: u32,
    flags: u32,
    glsl_version: Text,
    extensions: Text,
    overrides: Array<Override>,
    slots: Array<Slot>,
    resource_slots: Array<Resource>,
    host_values: Array<HostValue>,
    bgra_inputs: Array<u32>,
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
    struct Flags: u32 {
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
    }
}

impl Flags {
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
        let stage = match self.stage {
            0 => None,
            1 => Some(Stage::Vertex),
            2 => Some(Stage::Fragment),
            3 => Some(Stage::Compute),
            other => return Err(Failure::unknown("stage", other)),
        };
        Ok(module.find_entry_point(self.entry_point.get("entry_point")?, stage)?)
    }

    pub fn get(&self) -> Result<tint_rs::PipelineOptions, Failure> {
        let unknown = || Failure::unknown("set of flags", format_args!("{:#x}", self.flags));
        let flags = Flags::from_bits(self.flags).ok_or_else(unknown)?;
        let optimization =
            match (flags.contains(Flags::INLINE_ALL), flags.contains(Flags::OPTIMIZE)) {
                (true, _) => Optimization::InlineAll,
                (false, true) => Optimization::On,
                (false, false) => Optimization::Off,
            };
        let overrides = convert(&self.overrides, "overrides", |Override { key, value }| {
            Ok((key.get("key")?.ok_or_else(|| Failure::null("key"))?.to_owned(), *value))
        })?;
        let debug_info = flags.contains(Flags::DEBUG_INFO);
        Ok(tint_rs::PipelineOptions {
            overrides,
            optimization,
            debug_info,
            safety: flags.safety(),
            rename_all: flags.contains(Flags::RENAME_ALL),
            glsl: self.glsl(flags)?,
            ..Default::default()
        })
    }

    fn glsl(&self, flags: Flags) -> Result<glsl::Options, Failure> {
        let version = self.glsl_version.get("glsl_version")?.map(|name| {
            Version::from_name(name).ok_or_else(|| Failure::unknown("GLSL version", name))
        });
        let known =
            |names: &str| names.split_whitespace().filter_map(Extension::from_name).collect();
        Ok(glsl::Options {
            version: version.transpose()?.unwrap_or_default(),
            extensions: self.extensions.get("extensions")?.map_or(Extensions::ALL, known),
            slots: convert(&self.slots, "slots", |&Slot { group, binding, slot }| {
                Ok((Binding { group, binding }, slot))
            })?,
            resource_slots: convert(&self.resource_slots, "resource_slots", Resource::get)?,
            host_values: convert(&self.host_values, "host_values", HostValue::get)?,
            buffer_sizes_from_host: flags.contains(Flags::BUFFER_SIZES_FROM_HOST),
            bgra_inputs: self.bgra_inputs.get("bgra_inputs")?.to_vec(),
            flip_y: flags
                .intersects(Flags::FLIP_Y | Flags::DISABLE_FLIP_Y)
                .then_some(!flags.contains(Flags::DISABLE_FLIP_Y)),
            remap_depth: !flags.contains(Flags::DISABLE_DEPTH_REMAP),
            point_size: !flags.contains(Flags::DISABLE_POINT_SIZE),
            clamp_depth: !flags.contains(Flags::DISABLE_DEPTH_CLAMP),
            ..glsl::Options::default()
        })
    }
}

fn convert<T, U, C: FromIterator<U>>(
    array: &Array<T>,
    what: &str,
    convert: impl Fn(&T) -> Result<U, Failure>,
) -> Result<C, Failure> {
    array.get(what)?.iter().map(convert).collect()
}
