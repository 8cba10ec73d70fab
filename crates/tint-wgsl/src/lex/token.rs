//! The tokens of WGSL.

use tint_diagnostics::Span;
use tint_ir::{EntityRef, Symbol};

use crate::ast::LiteralId;

/// One token and where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// The symbol of an identifier, or the id of a literal.
    pub(super) payload: u32,
}

impl Token {
    /// The name that an [`TokenKind::Identifier`] spells.
    #[inline]
    pub fn symbol(self) -> Symbol {
        Symbol::new(self.payload as usize)
    }

    /// The value of a [`TokenKind::Number`].
    #[inline]
    pub fn literal(self) -> LiteralId {
        LiteralId::new(self.payload as usize)
    }
}

macro_rules! token_kinds {
    (
        keywords { $($keyword:ident = $word:literal,)* }
        punctuation { $($mark:ident = $spelling:literal,)* }
    ) => {
        /// What a token is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum TokenKind {
            Identifier,
            /// A word that WGSL keeps for later, or one that starts with two underscores.
            Reserved,
            Number,
            /// Text that is no token. The lexer has reported it.
            Invalid,
            End,
            $($keyword,)*
            $($mark,)*
        }

        impl TokenKind {
            /// The kind of token that an identifier-shaped word is.
            pub(super) fn of_word(word: &[u8]) -> TokenKind {
                match word {
                    $($word => TokenKind::$keyword,)*
                    _ if is_reserved(word) => TokenKind::Reserved,
                    _ => TokenKind::Identifier,
                }
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(TokenKind::$keyword)|*)
            }

            /// How a punctuation token is written.
            pub fn spelling(self) -> Option<&'static str> {
                match self {
                    $(TokenKind::$mark => Some($spelling),)*
                    _ => None,
                }
            }
        }
    };
}

token_kinds! {
    keywords {
        Alias = b"alias",
        Break = b"break",
        Case = b"case",
        Const = b"const",
        ConstAssert = b"const_assert",
        Continue = b"continue",
        Continuing = b"continuing",
        Default = b"default",
        Diagnostic = b"diagnostic",
        Discard = b"discard",
        Else = b"else",
        Enable = b"enable",
        False = b"false",
        Fn = b"fn",
        For = b"for",
        If = b"if",
        Let = b"let",
        Loop = b"loop",
        Override = b"override",
        Requires = b"requires",
        Return = b"return",
        Struct = b"struct",
        Switch = b"switch",
        True = b"true",
        Var = b"var",
        While = b"while",
        Underscore = b"_",
    }
    punctuation {
        And = "&",
        AndAnd = "&&",
        AndEqual = "&=",
        Arrow = "->",
        At = "@",
        Bang = "!",
        BangEqual = "!=",
        CloseBrace = "}",
        CloseBracket = "]",
        CloseParen = ")",
        CloseTemplate = ">",
        Colon = ":",
        Comma = ",",
        Dot = ".",
        Equal = "=",
        EqualEqual = "==",
        Greater = ">",
        GreaterEqual = ">=",
        Less = "<",
        LessEqual = "<=",
        Minus = "-",
        MinusEqual = "-=",
        MinusMinus = "--",
        OpenBrace = "{",
        OpenBracket = "[",
        OpenParen = "(",
        OpenTemplate = "<",
        Or = "|",
        OrEqual = "|=",
        OrOr = "||",
        Percent = "%",
        PercentEqual = "%=",
        Plus = "+",
        PlusEqual = "+=",
        PlusPlus = "++",
        Semicolon = ";",
        ShiftLeft = "<<",
        ShiftLeftEqual = "<<=",
        ShiftRight = ">>",
        ShiftRightEqual = ">>=",
        Slash = "/",
        SlashEqual = "/=",
        Star = "*",
        StarEqual = "*=",
        Tilde = "~",
        Xor = "^",
        XorEqual = "^=",
    }
}

#[rustfmt::skip]
fn is_reserved(word: &[u8]) -> bool {
    word.starts_with(b"__") || matches!(
        word,
        b"NULL" | b"Self" | b"abstract" | b"active" | b"alignas" | b"alignof" | b"as" |
        b"asm" | b"asm_fragment" | b"async" | b"attribute" | b"auto" | b"await" |
        b"become" | b"cast" | b"catch" | b"class" | b"co_await" | b"co_return" |
        b"co_yield" | b"coherent" | b"column_major" | b"common" | b"compile" |
        b"compile_fragment" | b"concept" | b"const_cast" | b"consteval" | b"constexpr" |
        b"constinit" | b"crate" | b"debugger" | b"decltype" | b"delete" | b"demote" |
        b"demote_to_helper" | b"do" | b"dynamic_cast" | b"enum" | b"explicit" |
        b"export" | b"extends" | b"extern" | b"external" | b"fallthrough" | b"filter" |
        b"final" | b"finally" | b"friend" | b"from" | b"fxgroup" | b"get" | b"goto" |
        b"groupshared" | b"highp" | b"impl" | b"implements" | b"import" | b"inline" |
        b"instanceof" | b"interface" | b"layout" | b"lowp" | b"macro" | b"macro_rules" |
        b"match" | b"mediump" | b"meta" | b"mod" | b"module" | b"move" | b"mut" |
        b"mutable" | b"namespace" | b"new" | b"nil" | b"noexcept" | b"noinline" |
        b"nointerpolation" | b"non_coherent" | b"noncoherent" | b"noperspective" |
        b"null" | b"nullptr" | b"of" | b"operator" | b"package" | b"packoffset" |
        b"partition" | b"pass" | b"patch" | b"pixelfragment" | b"precise" |
        b"precision" | b"premerge" | b"priv" | b"protected" | b"pub" | b"public" |
        b"readonly" | b"ref" | b"regardless" | b"register" | b"reinterpret_cast" |
        b"require" | b"resource" | b"restrict" | b"self" | b"set" | b"shared" |
        b"sizeof" | b"smooth" | b"snorm" | b"static" | b"static_assert" |
        b"static_cast" | b"std" | b"subroutine" | b"super" | b"target" | b"template" |
        b"this" | b"thread_local" | b"throw" | b"trait" | b"try" | b"type" |
        b"typedef" | b"typeid" | b"typename" | b"typeof" | b"union" | b"unless" |
        b"unorm" | b"unsafe" | b"unsized" | b"use" | b"using" | b"varying" |
        b"virtual" | b"volatile" | b"wgsl" | b"where" | b"with" | b"writeonly" |
        b"yield"
    )
}
