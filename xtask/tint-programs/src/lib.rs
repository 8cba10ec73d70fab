//! Random WGSL programs, and what each must compute.
//!
//! Each seed gives a valid program that ends, has no data race, and has only one right result. An
//! oracle works that result out from the specification. It shares no code with the compiler, not
//! even the layout of types, so a disagreement needs no vote.
//!
//! ```
//! use tint_programs::{Features, Program};
//!
//! let case = Program::generate(7, Features::ALL).case().expect("a new program has one result");
//! assert!(case.wgsl.contains("@compute"));
//! let results = case.buffers.iter().map(|it| (it.binding, it.expected.clone())).collect();
//! assert_eq!(case.disagreement(&results), None);
//! ```
//!
//! To add a scalar type, give it a row in [`Scalar`]. The rest goes by its class and width.

mod ast;
mod case;
mod generate;
mod oracle;
mod scalar;
mod shrink;
mod types;
mod wgsl;

pub use ast::{Program, Stage};
pub use case::{Buffer, Case, HASHES, Usage};
pub use generate::{Features, TypeMaker};
pub use scalar::Scalar;
pub use types::{Cell, Member, Struct, Type};
