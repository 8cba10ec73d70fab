//! What the text writers of the tint-rs shader compiler share.
//!
//! A [`Printer`] decides which values are written where they are used, hands out names, finds the
//! shape of each loop, and writes statements and operators. A [`Dialect`] spells the rest: types,
//! literals, builtins and declarations. A printer only spells, so each instruction that it is given
//! must already mean in the target language what it meant in the source.
//!
//! Two invariants hold for every dialect:
//!
//! - Nothing is ever shadowed, so an expression means the same anywhere.
//! - No operand of an operator, call or assignment writes memory while another reads or writes it.
//!   The order in which a language evaluates operands therefore does not matter.

mod constant;
mod debug;
mod dialect;
mod expression;
mod loops;
mod members;
mod names;
mod plan;
mod precedence;
mod printer;
mod source_map;
mod statement;

pub use debug::LineDirectives;
pub use dialect::{Choices, Dialect, Grammar, Local, Role, Statements};
pub use names::{Name, NameRules, Names};
pub use precedence::{Context, Precedence};
pub use printer::{Printer, Style, Text};
pub use source_map::{InlinedCall, MappedLine, Origin, SourceMap, Variable, VariablePlace};
