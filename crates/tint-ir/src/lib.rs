//! The structured intermediate representation of the tint-rs shader compiler.
//!
//! A [`Module`] holds interned [`Types`], [`Constants`] and [`Symbols`], and arenas of [`Global`]s,
//! [`Override`]s and [`Function`]s. A function is SSA [`Value`]s in nested blocks: [`Op`] describes
//! each instruction, [`Builder`] makes them, [`dump`] shows them and [`verify`] checks them.
//! Operations mean what WGSL says they mean.

mod builder;
mod constant;
mod conventions;
mod debug;
mod dump;
pub mod eval;
mod function;
mod id;
mod id_set;
mod interface;
mod intern;
mod lanes;
mod module;
mod number;
mod op;
mod pointer_path;
mod recursion;
mod reroute;
pub mod signature;
mod sort;
mod stage;
mod symbol;
mod types;
mod value;
mod verify;
pub mod vulkan;
mod words;

pub use builder::Builder;
pub use constant::{ConstId, Constant, Constants};
pub use conventions::{Conventions, DiagnosticFilter, DiagnosticRule};
pub use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
pub use debug::{CallId, DebugInfo, InlinedCall, LineTable, SourcePosition};
pub use dump::dump;
pub use function::{
    BlockId, Blocks, Contents, ControlId, Declaration, Function, Inlining, InstId, LoopBlocks,
    Position,
};
pub use half::f16;
pub use id_set::IdSet;
pub use interface::{
    Binding, BuiltinValue, DepthMode, EntryPoint, ExecutionModes, FloatControls, Interpolation, Io,
    Location, Reconvergence, Sampling,
};
pub use lanes::{Lane, Lanes};
pub use module::{
    FuncId, Global, GlobalId, Module, Override, OverrideId, OverrideKind, Qualifiers,
};
pub use number::Number;
pub use op::{
    Barrier, BinaryOp, Builtin, Effects, InstFlags, MemoryKinds, MemoryOrder, Native, Natives, Op,
    Scope, Swizzle, Synchronization, TEXEL_OFFSETS, TextureArg, TextureArgs, TextureKind,
    TextureOp, UnaryOp,
};
pub use pointer_path::pointer_path;
pub use recursion::find_recursion;
pub use reroute::{Route, Routed, reroute};
#[cfg(feature = "serde")]
#[doc(hidden)]
pub use serde;
pub use sort::{sort, sort_by_key};
pub use stage::{
    Domain, Geometry, InputPrimitive, OutputPrimitive, Spacing, Stage, Tessellation, Winding,
};
pub use symbol::{Symbol, Symbols};
pub use tint_diagnostics::Span;
pub use types::{
    Access, AddressSpace, ArraySize, Dimension, Layout, MatrixLayout, Member, Scalar, Struct,
    StructId, TexelFormat, Texture, TextureClass, Type, TypeFlags, TypeId, Types,
};
pub use value::{Value, ValueKind, Values};
pub use verify::{VerifyError, verify};
pub use words::{WordSlot, Words};

/// How deeply a reader may nest blocks. Passes recurse on nesting, so this bounds their stack.
pub const MAX_NESTING: usize = 400;

/// Whether this is built with `--cfg tint_small`, as the npm package's small entry is. Its input is
/// WebGPU's WGSL and it has no optimiser, verifier or debug information, so code that tests this
/// is left out of it.
pub const SMALL_BUILD: bool = cfg!(tint_small);
