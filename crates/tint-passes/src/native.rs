//! The table of a target's own operations.

/// The effects that a row of [`native_operations!`](crate::native_operations) can name.
pub mod native_effects {
    use tint_ir::Effects;

    /// It only gives its result.
    pub const PURE: Effects = Effects::empty();
    /// It reads memory that can change.
    pub const READS: Effects = Effects::READS;
    /// It changes memory.
    pub const WRITES: Effects = Effects::WRITES;
    /// It does both.
    pub const UPDATES: Effects = READS.union(WRITES);
    /// It depends on which invocations run it together.
    pub const CONVERGENT: Effects = Effects::CONVERGENT;
    /// Nothing moves across it.
    pub const ANYTHING: Effects = Effects::all();
}

/// Declares the operations that a writer puts in [`Op::Native`](tint_ir::Op::Native), each with its
/// spelling, its variant of the writer's enum of syntaxes, and its [effects](native_effects).
#[macro_export]
macro_rules! native_operations {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident: $syntaxes:ident {
            $($variant:ident = $spelling:literal, $syntax:ident, $effects:ident;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($variant,)* }

        impl $name {
            const TABLE: &[($name, &str, $syntaxes, tint_ir::Effects)] =
                &[$(($name::$variant, $spelling, $syntaxes::$syntax, $crate::native_effects::$effects),)*];

            /// The operation that has `code`.
            #[inline]
            pub fn from_code(code: u16) -> $name {
                Self::TABLE[usize::from(code)].0
            }

            /// The instruction that does this.
            #[inline]
            pub const fn op(self) -> tint_ir::Op {
                let effects = Self::TABLE[self as usize].3;
                tint_ir::Op::Native(tint_ir::Native { code: self as u16, effects })
            }

            #[inline]
            pub const fn spelling(self) -> &'static str {
                Self::TABLE[self as usize].1
            }

            #[inline]
            pub const fn syntax(self) -> $syntaxes {
                Self::TABLE[self as usize].2
            }
        }

        impl From<$name> for tint_ir::Op {
            fn from(operation: $name) -> tint_ir::Op {
                operation.op()
            }
        }
    };
}
