//! The C interface of tint-rs. `include/tint_rs.h` declares and documents all that is here.
//!
//! # Safety
//! Every function trusts its caller to keep the header's rules: a pointer is null or valid for
//! what its type and count say, and an object is destroyed once, after its last use.

#![cfg_attr(
    not(all(
        feature = "hlsl-out",
        feature = "msl-out",
        feature = "spirv-out",
        feature = "wgsl-out"
    )),
    allow(dead_code, reason = "each target uses a part of what they share")
)]

mod boundary;
mod glsl;
#[cfg(feature = "hlsl-out")]
mod hlsl;
mod host;
mod messages;
mod module;
#[cfg(feature = "msl-out")]
mod msl;
mod options;
mod output;
mod preprocessing;
#[cfg(feature = "spirv-out")]
mod spirv;
#[cfg(feature = "wgsl-out")]
mod wgsl;

use std::ffi::c_char;

#[unsafe(no_mangle)]
pub extern "C" fn tint_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
