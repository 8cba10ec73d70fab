//! The limits of the reader. Input past one is refused with a diagnostic that names it.

/// The most bytes of source text.
pub const MAX_SOURCE_BYTES: usize = 64 << 20;

/// How deeply brace-enclosed statements nest in a function, counting its body.
pub const MAX_STATEMENT_NESTING: u32 = 160;

/// How deeply parentheses, brackets, template lists and unary operators nest in an expression.
/// The length of a sum or of a chain of accesses does not count.
pub const MAX_EXPRESSION_NESTING: u32 = 256;

/// The most arguments of a call, and so the most elements of an array constructor.
pub const MAX_ARGUMENTS: usize = 32767;

/// The most parameters of a function.
pub const MAX_PARAMETERS: usize = 255;

/// The most members of a structure.
pub const MAX_MEMBERS: usize = 16383;

/// The most case selectors of a `switch`.
pub const MAX_CASE_SELECTORS: usize = 16383;

/// The most members of a structure that is an input or the output of an entry point.
pub const MAX_STAGE_MEMBERS: usize = 255;

/// How many errors are reported before the reader stops looking for more.
pub const MAX_ERRORS: usize = 32;

/// How deeply arrays, structures, matrices and vectors nest in a type.
pub const MAX_TYPE_NESTING: u16 = 255;

/// The most bytes that a type takes in memory.
pub const MAX_TYPE_BYTES: u32 = u32::MAX - 1;
