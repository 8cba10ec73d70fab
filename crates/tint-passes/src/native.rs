//! The table of a target's own operations.

/// Declares the operations that a writer puts in [`Op::Native`](tint_ir::Op::Native), each with its
/// spelling, its variant of the writer's enum of syntaxes, and its effects.
#[macro_export]
macro_rules! native_operations {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident: $syntaxes:ident {
            $($variant:ident = $spelling:literal, $syntax:ident, $effects:expr;)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name { $($variant,)* }

        impl $name {
            const TABLE: &[($name, &str, $syntaxes, tint_ir::Effects)] =
                &[$(($name::$variant, $spelling, $syntaxes::$syntax, $effects),)*];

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
