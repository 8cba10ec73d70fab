//! Tokens, from the lexer to the parser.

use tint_ir::{Span, Symbol, Symbols, named_enum};

use super::keywords::Keyword;

tint_ir::id! {
    /// One use of a macro.
    pub ExpansionId
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub flags: Flags,
    /// The spelling of all but punctuation.
    pub text: Option<Symbol>,
    /// Where it is written, which may be in the definition of a macro.
    pub span: Span,
    /// The use of a macro that it comes from.
    pub expansion: Option<ExpansionId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Punct(Punct),
    /// A name. Until the preprocessor is done, keywords are words too.
    Word,
    Number,
    /// Text in double quotes, which only directives and `debugPrintfEXT` take.
    String,
    /// A character that GLSL does not have.
    Stray,
    Keyword(Keyword),
    /// The name of a predefined type.
    Type,
    /// A word that a shader may not use.
    Reserved,
    /// In the definition of a macro, the parameter at this position.
    Parameter(u8),
    /// While the preprocessor scans a macro's replacement, the end of that.
    EndOfMacro,
    /// The end of the input, or of a directive.
    End,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u8 {
        /// It is the first of its line.
        const STARTS_LINE = 1 << 0;
        /// A blank or comment comes before it.
        const AFTER_BLANK = 1 << 1;
        /// It names a macro within that macro's own replacement, and so is never expanded.
        const INERT = 1 << 2;
    }
}

named_enum! {
    /// An operator or separator.
    pub enum Punct {
        OpenParen = "(", CloseParen = ")", OpenBracket = "[", CloseBracket = "]",
        OpenBrace = "{", CloseBrace = "}",
        Dot = ".", Comma = ",", Colon = ":", Semicolon = ";", Question = "?",
        Plus = "+", Minus = "-", Star = "*", Slash = "/", Percent = "%",
        Ampersand = "&", Bar = "|", Caret = "^", Tilde = "~", Bang = "!",
        ShiftLeft = "<<", ShiftRight = ">>", Increment = "++", Decrement = "--",
        Less = "<", Greater = ">", LessEqual = "<=", GreaterEqual = ">=",
        Equal = "==", NotEqual = "!=", And = "&&", Or = "||", Xor = "^^",
        Assign = "=", PlusAssign = "+=", MinusAssign = "-=", StarAssign = "*=",
        SlashAssign = "/=", PercentAssign = "%=", AmpersandAssign = "&=", BarAssign = "|=",
        CaretAssign = "^=", ShiftLeftAssign = "<<=", ShiftRightAssign = ">>=",
        Hash = "#", Paste = "##",
    }
}

impl Punct {
    /// How tightly it binds as an operator between two operands; the loosest is 1.
    #[inline]
    pub fn precedence(self) -> Option<u8> {
        use Punct::*;
        Some(match self {
            Or => 1,
            Xor => 2,
            And => 3,
            Bar => 4,
            Caret => 5,
            Ampersand => 6,
            Equal | NotEqual => 7,
            Less | Greater | LessEqual | GreaterEqual => 8,
            ShiftLeft | ShiftRight => 9,
            Plus | Minus => 10,
            Star | Slash | Percent => 11,
            _ => return None,
        })
    }
}

impl Token {
    /// What follows the token at `span` when nothing does.
    pub fn end(span: Span) -> Token {
        Token { kind: Kind::End, flags: Flags::STARTS_LINE, text: None, span, expansion: None }
    }

    #[inline]
    pub fn is(&self, punct: Punct) -> bool {
        self.kind == Kind::Punct(punct)
    }

    /// Its name, if it is a word.
    #[inline]
    pub fn word(&self) -> Option<Symbol> {
        self.text.filter(|_| self.kind == Kind::Word)
    }

    pub fn spelling<'a>(&self, symbols: &'a Symbols) -> &'a str {
        match (self.kind, self.text) {
            (Kind::Punct(punct), _) => punct.name(),
            (_, Some(text)) => &symbols[text],
            (_, None) => "",
        }
    }
}
