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
        reserved { $($reserved:literal,)* }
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
            pub(crate) fn of_word(word: &str) -> TokenKind {
                const KEYWORDS: &[TokenKind] = &[$(TokenKind::$keyword,)*];
                match tint_ir::words![$($word,)* $($reserved,)*].position(word) {
                    Some(index) => KEYWORDS.get(index).copied().unwrap_or(TokenKind::Reserved),
                    None if word.starts_with("__") => TokenKind::Reserved,
                    None => TokenKind::Identifier,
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
        Alias = "alias",
        Break = "break",
        Case = "case",
        Const = "const",
        ConstAssert = "const_assert",
        Continue = "continue",
        Continuing = "continuing",
        Default = "default",
        Diagnostic = "diagnostic",
        Discard = "discard",
        Else = "else",
        Enable = "enable",
        False = "false",
        Fn = "fn",
        For = "for",
        If = "if",
        Let = "let",
        Loop = "loop",
        Override = "override",
        Requires = "requires",
        Return = "return",
        Struct = "struct",
        Switch = "switch",
        True = "true",
        Var = "var",
        While = "while",
        Underscore = "_",
    }
    reserved {
        "NULL", "Self", "abstract", "active", "alignas", "alignof", "as", "asm", "asm_fragment",
        "async", "attribute", "auto", "await", "become", "cast", "catch", "class", "co_await",
        "co_return", "co_yield", "coherent", "column_major", "common", "compile",
        "compile_fragment", "concept", "const_cast", "consteval", "constexpr", "constinit", "crate",
        "debugger", "decltype", "delete", "demote", "demote_to_helper", "do", "dynamic_cast",
        "enum", "explicit", "export", "extends", "extern", "external", "fallthrough", "filter",
        "final", "finally", "friend", "from", "fxgroup", "get", "goto", "groupshared", "highp",
        "impl", "implements", "import", "inline", "instanceof", "interface", "layout", "lowp",
        "macro", "macro_rules", "match", "mediump", "meta", "mod", "module", "move", "mut",
        "mutable", "namespace", "new", "nil", "noexcept", "noinline", "nointerpolation",
        "non_coherent", "noncoherent", "noperspective", "null", "nullptr", "of", "operator",
        "package", "packoffset", "partition", "pass", "patch", "pixelfragment", "precise",
        "precision", "premerge", "priv", "protected", "pub", "public", "readonly", "ref",
        "regardless", "register", "reinterpret_cast", "require", "resource", "restrict", "self",
        "set", "shared", "sizeof", "smooth", "snorm", "static", "static_assert", "static_cast",
        "std", "subroutine", "super", "target", "template", "this", "thread_local", "throw",
        "trait", "try", "type", "typedef", "typeid", "typename", "typeof", "union", "unless",
        "unorm", "unsafe", "unsized", "use", "using", "varying", "virtual", "volatile", "wgsl",
        "where", "with", "writeonly", "yield",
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
