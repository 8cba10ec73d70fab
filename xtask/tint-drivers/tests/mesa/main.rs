//! Generated GLSL run on Mesa, against results worked out from the WGSL specification.

mod accuracy;
mod buffers;
mod depth_textures;
mod external_textures;
mod fragments;
mod half;
mod layouts;
mod least_limits;
mod linking;
mod long_chains;
mod numbers;
mod resources;
mod round_trips;
mod stages;
mod stand_ins;
mod storage_textures;
mod subgroups;
mod support;
mod textures;
mod vertices;
