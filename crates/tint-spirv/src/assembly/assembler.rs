//! Assembles the text that `spirv-dis` writes. The grammar says what each operand is.

use rspirv::grammar::{
    ExtInstOp, Instruction, InstructionTable, LogicalOperand, OperandKind, OperandQuantifier,
    ext_inst_table,
};
use rustc_hash::FxHashMap;
use spirv::Op;
use tint_diagnostics::{Diagnostic, Span};

use super::grammar;
use super::numbers::NumberType;
use super::tokens::{self, Token, Tokens};
use crate::binary::{HEADER_WORDS, Id, Offset, Word};

type Result<T> = std::result::Result<T, Box<Diagnostic>>;

/// The minor version in the header of a text that states none: the latest.
const LATEST_MINOR_VERSION: u8 = 6;

/// What leads from an assembled module back to its text.
#[derive(Default)]
pub(crate) struct Listing<'a> {
    /// The text of the instruction that each word belongs to.
    spans: Vec<Span>,
    /// The spelling of each id, from 1 up.
    names: Vec<&'a str>,
}

impl Listing<'_> {
    #[inline]
    pub fn span(&self, offset: Offset) -> Span {
        self.spans.get(offset.0 as usize).copied().unwrap_or_default()
    }

    pub fn name(&self, id: Id) -> Option<&str> {
        self.names.get((id.0 as usize).checked_sub(1)?).copied()
    }
}

/// Ids are numbered in the order of first sight, whether they are spelled as names or numbers.
pub(crate) fn assemble(text: &str) -> Result<(Vec<Word>, Listing<'_>)> {
    let mut assembler = Assembler {
        tokens: Tokens::new(text),
        words: vec![[0; 4]; HEADER_WORDS],
        listing: Listing { spans: vec![Span::NONE; HEADER_WORDS], names: Vec::new() },
        ids: FxHashMap::default(),
        meanings: vec![Meaning::Other],
        instructions: FxHashMap::default(),
    };
    while !assembler.tokens.peek().text.is_empty() {
        assembler.instruction()?;
    }
    let Assembler { mut words, listing, meanings, .. } = assembler;
    let version =
        1 << 16 | u32::from(stated_minor_version(text).unwrap_or(LATEST_MINOR_VERSION)) << 8;
    let header = [spirv::MAGIC_NUMBER, version, 0, meanings.len() as u32, 0];
    words[..HEADER_WORDS].copy_from_slice(&header.map(u32::to_le_bytes));
    Ok((words, listing))
}

/// What a disassembler says in the comments at the start, as in `; Version: 1.3`.
pub(crate) fn stated_minor_version(text: &str) -> Option<u8> {
    let mut comments = text.lines().map_while(|line| line.split_once(';'));
    let minor = comments.find_map(|(_, comment)| comment.trim().strip_prefix("Version: 1."))?;
    minor.parse().ok().filter(|&minor| minor <= LATEST_MINOR_VERSION)
}

/// What must be known of an id to encode later operands.
#[derive(Clone, Copy)]
enum Meaning {
    /// A scalar type, or a value of it.
    Number(NumberType),
    InstructionSet(&'static InstructionTable<ExtInstOp>),
    Other,
}

struct Assembler<'a> {
    tokens: Tokens<'a>,
    words: Vec<Word>,
    listing: Listing<'a>,
    ids: FxHashMap<&'a str, Id>,
    meanings: Vec<Meaning>,
    /// The grammar can only be searched from end to end, so each name is looked up once.
    instructions: FxHashMap<&'a str, &'static Instruction<'static>>,
}

/// The instruction that is being assembled.
struct Current<'a> {
    name: Token<'a>,
    /// The index of its first word.
    start: usize,
    result: Option<Id>,
}

impl<'a> Assembler<'a> {
    fn instruction(&mut self) -> Result<()> {
        let first = self.tokens.peek();
        let result = self.tokens.at_result().then(|| self.result()).transpose()?;
        let name = self.tokens.take();
        let grammar = name.text.strip_prefix("Op").and_then(|name| self.grammar(name));
        let grammar = grammar.ok_or_else(|| expected("an instruction", name))?;
        let has_result =
            grammar.operands.iter().any(|operand| operand.kind == OperandKind::IdResult);
        if has_result != result.is_some() {
            let rule = if has_result { "needs `%name =` ahead of it" } else { "has no result" };
            return Err(error(name.span, format!("`{}` {rule}", name.text)));
        }

        let current = Current { name, start: self.words.len(), result };
        self.push(0);
        self.operands(&current, grammar.operands)?;
        while self.tokens.peek().text.starts_with('!') {
            self.operand(&current, OperandKind::LiteralInteger)?;
        }
        if !self.tokens.at_boundary() {
            return Err(expected(&format!("the end of `{}`", name.text), self.tokens.peek()));
        }
        let span = first.span.to(self.tokens.previous);
        let length = u16::try_from(self.words.len() - current.start)
            .map_err(|_| error(span, "the instruction is longer than 65535 words".to_owned()))?;
        self.words[current.start] = (u32::from(length) << 16 | grammar.opcode as u32).to_le_bytes();
        self.listing.spans.resize(self.words.len(), span);
        if let Some(id) = result {
            self.meanings[id.0 as usize] = self.meaning(&current, grammar);
        }
        Ok(())
    }

    fn result(&mut self) -> Result<Id> {
        let name = self.tokens.take();
        self.tokens.take();
        self.id(name)
    }

    fn grammar(&mut self, name: &'a str) -> Option<&'static Instruction<'static>> {
        if let Some(&grammar) = self.instructions.get(name) {
            return Some(grammar);
        }
        let grammar = grammar::instruction(name)?;
        self.instructions.insert(name, grammar);
        Some(grammar)
    }

    fn meaning(&self, current: &Current<'_>, grammar: &Instruction<'_>) -> Meaning {
        let operand = |index| self.operand_word(current, index);
        match grammar.opcode {
            Op::TypeInt => {
                Meaning::Number(NumberType::Integer { width: operand(1), signed: operand(2) != 0 })
            }
            Op::TypeFloat => Meaning::Number(NumberType::Float { width: operand(1) }),
            Op::ExtInstImport => {
                let name = String::from_utf8_lossy(self.words[current.start + 2..].as_flattened());
                ext_inst_table(name.trim_end_matches('\0'))
                    .map_or(Meaning::Other, Meaning::InstructionSet)
            }
            _ if grammar.operands[0].kind == OperandKind::IdResultType => {
                self.operand_meaning(current, 0)
            }
            _ => Meaning::Other,
        }
    }

    fn operand_word(&self, current: &Current<'_>, index: usize) -> u32 {
        self.words.get(current.start + 1 + index).map_or(0, |&word| u32::from_le_bytes(word))
    }

    fn operand_meaning(&self, current: &Current<'_>, index: usize) -> Meaning {
        let id = self.operand_word(current, index);
        self.meanings.get(id as usize).copied().unwrap_or(Meaning::Other)
    }

    fn operands(&mut self, current: &Current<'a>, operands: &[LogicalOperand]) -> Result<()> {
        for &LogicalOperand { kind, quantifier } in operands {
            match quantifier {
                OperandQuantifier::One => self.operand(current, kind)?,
                OperandQuantifier::ZeroOrOne if self.tokens.at_boundary() => {}
                OperandQuantifier::ZeroOrOne => self.operand(current, kind)?,
                OperandQuantifier::ZeroOrMore => {
                    while !self.tokens.at_boundary() {
                        self.operand(current, kind)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn operand(&mut self, current: &Current<'a>, kind: OperandKind) -> Result<()> {
        use OperandKind::*;
        let pair = match (kind, current.result) {
            (IdResult, Some(id)) => {
                self.push(id.0);
                return Ok(());
            }
            (PairIdRefIdRef, _) => [IdRef, IdRef],
            (PairIdRefLiteralInteger, _) => [IdRef, LiteralInteger],
            (PairLiteralIntegerIdRef, _) => [LiteralContextDependentNumber, IdRef],
            _ if self.tokens.at_boundary() => {
                let message = format!("`{}` needs another operand ({kind:?})", current.name.text);
                return Err(error(current.name.span.to(self.tokens.previous), message));
            }
            _ => {
                let token = self.tokens.take();
                return self.token(current, kind, token);
            }
        };
        pair.into_iter().try_for_each(|kind| self.operand(current, kind))
    }

    fn token(&mut self, current: &Current<'a>, kind: OperandKind, token: Token<'a>) -> Result<()> {
        use OperandKind::*;
        // `!7` stands for that word, whatever the grammar expects.
        if let Some(text) = token.text.strip_prefix('!') {
            return self.number(NumberType::WORD, Token { text, ..token });
        }
        match kind {
            IdResultType | IdRef | IdScope | IdMemorySemantics => {
                let id = self.id(token)?;
                self.push(id.0);
            }
            LiteralInteger => self.number(NumberType::WORD, token)?,
            LiteralFloat => self.number(NumberType::Float { width: 32 }, token)?,
            // The first operand is the type of an `OpConstant`, or the selector of an `OpSwitch`.
            LiteralContextDependentNumber => match self.operand_meaning(current, 0) {
                Meaning::Number(ty) => self.number(ty, token)?,
                _ => return Err(error(token.span, "this literal has no numeric type".to_owned())),
            },
            LiteralString => self.string(token)?,
            LiteralExtInstInteger => self.extended_instruction(current, token)?,
            LiteralSpecConstantOpInteger => self.constant_operation(current, token)?,
            // The grammar does not list these sets' enumerants, and nothing reads them.
            Debuginfo(_) | OpenclDebuginfo100(_) => self.push(0),
            _ => {
                let (value, operands) = grammar::enumerant(kind, token.text)
                    .ok_or_else(|| expected(&format!("a known {kind:?}"), token))?;
                self.push(value);
                self.operands(current, &operands)?;
            }
        }
        Ok(())
    }

    fn extended_instruction(&mut self, current: &Current<'a>, name: Token<'a>) -> Result<()> {
        let grammar = match self.operand_meaning(current, 2) {
            Meaning::InstructionSet(set) => set.iter().find(|grammar| grammar.opname == name.text),
            _ => None,
        };
        let Some(grammar) = grammar else {
            let known = self.number(NumberType::WORD, name);
            return known.map_err(|_| expected("an instruction of the imported set", name));
        };
        self.push(grammar.opcode.into());
        self.operands(current, grammar.operands)
    }

    fn constant_operation(&mut self, current: &Current<'a>, name: Token<'a>) -> Result<()> {
        let grammar =
            self.grammar(name.text).filter(|grammar| grammar.opcode != Op::SpecConstantOp);
        let operation =
            grammar.and_then(|grammar| Some((grammar.opcode, grammar.operands.get(2..)?)));
        let (opcode, operands) = operation.ok_or_else(|| expected("an operation", name))?;
        self.push(opcode as u32);
        self.operands(current, operands)
    }

    fn id(&mut self, token: Token<'a>) -> Result<Id> {
        if !matches!(token.text.as_bytes(), [b'%', _, ..]) {
            return Err(expected("an id such as `%name`", token));
        }
        Ok(*self.ids.entry(token.text).or_insert_with(|| {
            self.meanings.push(Meaning::Other);
            self.listing.names.push(token.text);
            Id(self.listing.names.len() as u32)
        }))
    }

    fn number(&mut self, ty: NumberType, token: Token<'_>) -> Result<()> {
        let bits = ty.parse(token.text).ok_or_else(|| {
            let what = match ty {
                NumberType::Float { width } => format!("a {width}-bit float"),
                NumberType::Integer { width, signed: true } => {
                    format!("a signed {width}-bit integer")
                }
                NumberType::Integer { width, .. } => format!("an unsigned {width}-bit integer"),
            };
            expected(&what, token)
        })?;
        self.push(bits as u32);
        if ty.takes_two_words() {
            self.push((bits >> 32) as u32);
        }
        Ok(())
    }

    fn string(&mut self, token: Token<'_>) -> Result<()> {
        let mut bytes = tokens::unquote(token.text).ok_or_else(|| expected("a string", token))?;
        bytes.resize((bytes.len() + 1).next_multiple_of(4), 0);
        self.words.extend_from_slice(bytes.as_chunks().0);
        Ok(())
    }

    fn push(&mut self, word: u32) {
        self.words.push(word.to_le_bytes());
    }
}

#[cold]
fn error(span: Span, message: String) -> Box<Diagnostic> {
    Box::new(Diagnostic::error(span, message))
}

#[cold]
fn expected(what: &str, found: Token<'_>) -> Box<Diagnostic> {
    let message = match found.text.lines().next() {
        None => format!("expected {what}, found the end of the input"),
        Some(line) => format!("expected {what}, found `{line:.60}`"),
    };
    error(found.span, message)
}
