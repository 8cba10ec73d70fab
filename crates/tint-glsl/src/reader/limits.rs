//! The limits of the reader. Input past one is refused with a diagnostic that names it.

/// The most bytes of text, in the shader and its included files together.
pub const MAX_SOURCE_BYTES: usize = 16 << 20;

/// The most tokens that the preprocessor handles: those that it reads, each time that it reads
/// them, and those that macros expand to.
pub const MAX_TOKENS: usize = 8 << 20;

/// The most characters of a name, number or string.
pub const MAX_TOKEN_LENGTH: usize = 1024;

/// How deeply `#include`s nest.
pub const MAX_INCLUDE_DEPTH: usize = 64;

/// How deeply expressions nest, and uses of macros in each other's arguments. The length of a sum
/// or of a chain of accesses does not count.
pub const MAX_EXPRESSION_NESTING: u32 = 128;

/// How deeply statements nest in a function. The length of a chain of `else if`s does not count.
pub const MAX_STATEMENT_NESTING: u32 = 100;

/// The most parameters of a function or macro.
pub const MAX_PARAMETERS: usize = 255;

/// The most functions that share a name.
pub const MAX_OVERLOADS: usize = 256;

/// The most members of a structure or block.
pub const MAX_MEMBERS: usize = 4096;

/// How deeply arrays and structures nest in a type.
pub const MAX_TYPE_NESTING: u16 = 64;

/// The most bytes that a type takes in memory.
pub const MAX_TYPE_BYTES: u32 = i32::MAX as u32;

/// Inputs and outputs lie within this many locations.
pub const MAX_LOCATIONS: u32 = tint_ir::vulkan::MAX_LOCATIONS;

/// The most instructions that the source does not spell out: those that copy or compare aggregates,
/// and those of functions that are copied for images of several formats.
pub const MAX_COPIED_INSTRUCTIONS: usize = 1 << 20;

/// How many errors are reported before the reader stops looking for more.
pub const MAX_ERRORS: usize = 32;
