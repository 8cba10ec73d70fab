//! The tokens of WGSL.

use std::ops::Range;

use tint_diagnostics::Span;
use tint_ir::{ConstId, EntityRef, Symbol};

/// The kind and payload of a token.
pub(super) type Lexeme = (TokenKind, u32);

#[inline(always)]
pub(super) fn span(range: Range<usize>) -> Span {
    Span::new(range.start as u32, range.end as u32)
}

/// One token and where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    pub span: Span,
    /// The symbol of an identifier, or the constant of a number.
    payload: u32,
}

impl Token {
    /// Stands before the first token.
    pub const START: Token = Token { kind: TokenKind::Blank, span: Span::NONE, payload: 0 };

    #[inline(always)]
    pub(super) fn new((kind, payload): Lexeme, range: Range<usize>) -> Token {
        Token { kind, span: span(range), payload }
    }

    /// The name that a [`TokenKind::Identifier`] spells.
    #[inline]
    pub fn symbol(self) -> Symbol {
        Symbol::new(self.payload as usize)
    }

    /// The value of a [`TokenKind::Number`].
    #[inline]
    pub fn constant(self) -> ConstId {
        ConstId::new(self.payload as usize)
    }
}

macro_rules! token_kinds {
    (
        keywords { $($keyword:ident = $word:literal,)* }
        separators { $($separator:ident = $separator_text:literal,)* }
        operators { $($operator:ident = $operator_text:literal,)* }
        pairs { $($pair:ident = $first:ident $second:literal,)* }
    ) => {
        /// What a token is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u32)] // Padding would make tokens slow to copy.
        pub(crate) enum TokenKind {
            $($separator,)*
            $($operator,)*
            $($pair,)*
            $($keyword,)*
            ShiftLeftEqual,
            ShiftRightEqual,
            OpenTemplate,
            CloseTemplate,
            Identifier,
            /// A word that WGSL keeps for later, or one that starts with two underscores.
            Reserved,
            Number,
            /// Blankspace or a comment, which the lexer drops.
            Blank,
            /// Text that is no token. The lexer has reported it.
            Invalid,
            End,
        }

        impl TokenKind {
            const fn of_byte(byte: u8) -> TokenKind {
                match byte {
                    $($separator_text => TokenKind::$separator,)*
                    $($operator_text => TokenKind::$operator,)*
                    b'a'..=b'z' | b'A'..=b'Z' | b'_' => TokenKind::Identifier,
                    b'0'..=b'9' => TokenKind::Number,
                    b' ' | b'\t'..=b'\r' => TokenKind::Blank,
                    _ => TokenKind::Invalid,
                }
            }

            /// The token that this one makes together with the next byte.
            #[inline]
            pub(super) fn followed_by(self, next: u8) -> Option<TokenKind> {
                match (self, next) {
                    $((TokenKind::$first, $second) => Some(TokenKind::$pair),)*
                    _ => None,
                }
            }

            /// The kind of token that an identifier-shaped word is.
            #[inline]
            pub(crate) fn of_word(word: &[u8]) -> TokenKind {
                match word {
                    $($word => TokenKind::$keyword,)*
                    _ if is_reserved(word) => TokenKind::Reserved,
                    _ => TokenKind::Identifier,
                }
            }

            /// Whether this is one character that starts no longer token.
            #[inline]
            pub(super) fn stands_alone(self) -> bool {
                matches!(self, $(TokenKind::$separator)|*)
            }

            pub fn is_keyword(self) -> bool {
                matches!(self, $(TokenKind::$keyword)|*)
            }

            /// How a token of one character is written.
            pub fn character(self) -> Option<char> {
                match self {
                    $(TokenKind::$separator => Some(char::from($separator_text)),)*
                    $(TokenKind::$operator => Some(char::from($operator_text)),)*
                    TokenKind::CloseTemplate => Some('>'),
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
    separators {
        At = b'@',
        CloseBrace = b'}',
        CloseBracket = b']',
        CloseParen = b')',
        Colon = b':',
        Comma = b',',
        OpenBrace = b'{',
        OpenBracket = b'[',
        OpenParen = b'(',
        Semicolon = b';',
        Tilde = b'~',
    }
    operators {
        And = b'&',
        Bang = b'!',
        Dot = b'.',
        Equal = b'=',
        Greater = b'>',
        Less = b'<',
        Minus = b'-',
        Or = b'|',
        Percent = b'%',
        Plus = b'+',
        Slash = b'/',
        Star = b'*',
        Xor = b'^',
    }
    pairs {
        AndAnd = And b'&',
        AndEqual = And b'=',
        Arrow = Minus b'>',
        BangEqual = Bang b'=',
        EqualEqual = Equal b'=',
        GreaterEqual = Greater b'=',
        LessEqual = Less b'=',
        MinusEqual = Minus b'=',
        MinusMinus = Minus b'-',
        OrEqual = Or b'=',
        OrOr = Or b'|',
        PercentEqual = Percent b'=',
        PlusEqual = Plus b'=',
        PlusPlus = Plus b'+',
        ShiftLeft = Less b'<',
        ShiftRight = Greater b'>',
        SlashEqual = Slash b'=',
        StarEqual = Star b'=',
        XorEqual = Xor b'=',
    }
}

impl TokenKind {
    /// What a token that starts with `byte` is, if no more bytes belong to it.
    #[inline(always)]
    pub(super) fn starting_with(byte: u8) -> TokenKind {
        static KINDS: [TokenKind; 256] = {
            let (mut kinds, mut byte) = ([TokenKind::Invalid; 256], 0u8);
            while byte.is_ascii() {
                kinds[byte as usize] = TokenKind::of_byte(byte);
                byte += 1;
            }
            kinds
        };
        KINDS[usize::from(byte)]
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
