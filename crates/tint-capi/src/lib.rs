//! The C interface of tint-rs. `include/tint_rs.h` declares and documents all that is here.
//!
//! # Safety
//! Every function trusts its caller to keep the header's rules: a pointer is null or valid for
//! what its type and count say, and an object is destroyed once, after its last use.

mod boundary;
mod glsl;
mod host;
mod messages;
mod module;
mod options;
mod preprocessing;

use std::ffi::c_char;

#[unsafe(no_mangle)]
pub extern "C" fn tint_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
