//! Modules that naga has made of WGSL axes. Its own work is no part of their cost.

use tint_rs::naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use tint_rs::naga::{Module, front};

use super::{Axis, Source, Writer, axis, wgsl};

/// They are smaller than their originals, which naga takes seconds to read.
pub const AXES: &[Axis] = &[
    axis("naga-statements", 500, |n| from_wgsl("statements", n)),
    axis("naga-ifs", 500, |n| from_wgsl("ifs", n)),
    axis("naga-loops", 250, |n| from_wgsl("loops", n)),
    axis("naga-textures", 50, |n| from_wgsl("textures", n)).too_large_for(Writer::Msl),
    axis("naga-lets", 500, |n| from_wgsl("lets", n)),
    axis("naga-variables", 250, |n| from_wgsl("variables", n)),
    axis("naga-functions", 250, |n| from_wgsl("functions", n)),
    axis("naga-globals", 500, |n| from_wgsl("globals", n)),
    axis("naga-overrides", 500, |n| from_wgsl("overrides", n)),
    axis("naga-struct-members", 250, |n| from_wgsl("struct-members", n)),
    axis("naga-structs", 250, |n| from_wgsl("structs", n)),
    axis("naga-switch-cases", 250, |n| from_wgsl("switch-cases", n)),
    axis("naga-entry-points", 75, |n| from_wgsl("entry-points", n)),
];

pub struct Validated {
    pub module: Module,
    pub info: ModuleInfo,
}

fn from_wgsl(name: &str, size: usize) -> Source {
    let axis = wgsl::AXES.iter().find(|axis| axis.name == name).expect("WGSL has the axis");
    let Source::Wgsl(text) = (axis.source)(size) else { unreachable!("its axes make WGSL") };
    let module = front::wgsl::parse_str(&text).expect("naga reads the axis");
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::all());
    let info = validator.validate(&module).expect("naga accepts the axis");
    Source::Naga(Box::new(Validated { module, info }))
}
