//! Writes words as text. The grammar says what each operand is.

use std::fmt::Write;

use rspirv::grammar::{
    ExtInstOp, INSTRUCTION_TABLE, Instruction, InstructionTable, LogicalOperand, OperandKind,
    OperandQuantifier, ext_inst_table,
};
use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{Op, StorageClass};
use tint_ir::f16;

use super::grammar;

const HEADER_WORDS: usize = 5;
/// The names of ids are cut to this many bytes, and then made distinct.
const MAX_NAME_BYTES: usize = 64;

/// The text of a module that [`generate`](crate::generate) wrote, in the syntax of `spirv-as`.
///
/// Ids are spelled by their `OpName`, and types and scalar constants by what they are. A word that
/// the grammar does not explain is written as a raw word, such as `!7`.
pub fn disassemble(words: &[u32]) -> String {
    let Some((&[_, version, ..], body)) = words.split_first_chunk::<HEADER_WORDS>() else {
        return String::new();
    };
    let mut text = Disassembler::default();
    instructions(body).for_each(|(op, operands)| text.learn(op, operands));
    _ = writeln!(text.out, "; SPIR-V\n; Version: {}.{}", version >> 16, version >> 8 & 0xFF);
    instructions(body).for_each(|(op, operands)| text.instruction(op, operands));
    text.out
}

fn instructions(mut words: &[u32]) -> impl Iterator<Item = (Op, &[u32])> {
    std::iter::from_fn(move || {
        let &first = words.first()?;
        let instruction = words.split_off(..(first >> 16) as usize)?;
        Some((Op::from_u32(first & 0xFFFF)?, instruction.get(1..)?))
    })
}

#[derive(Clone, Copy)]
enum NumberType {
    Unsigned,
    Signed,
    Half,
    Single,
    Long,
    UnsignedLong,
    Double,
}

#[derive(Default)]
struct Disassembler {
    out: String,
    names: FxHashMap<u32, String>,
    taken_names: FxHashSet<String>,
    /// The scalar types, and the values that have one.
    number_types: FxHashMap<u32, NumberType>,
    instruction_sets: FxHashMap<u32, &'static InstructionTable<ExtInstOp>>,
    /// The grammar can only be searched from end to end, so each operation is looked up once.
    grammars: FxHashMap<Op, &'static Instruction<'static>>,
}

/// The operands of an instruction: all of them, and those that are still to be written.
struct Cursor<'a> {
    all: &'a [u32],
    rest: &'a [u32],
}

impl Disassembler {
    /// Notes what later text needs to know of the id that an instruction declares or names.
    fn learn(&mut self, op: Op, operands: &[u32]) {
        let (id, name) = match (op, operands) {
            (Op::Name, &[id, ref name @ ..]) => (id, string(name).0),
            (Op::ExtInstImport, &[id, ref name @ ..]) => {
                let name = string(name).0;
                self.instruction_sets.extend(ext_inst_table(&name).map(|set| (id, set)));
                (id, if name == "GLSL.std.450" { "std" } else { "debug" }.to_owned())
            }
            (Op::TypeVoid, &[id]) => (id, "void".to_owned()),
            (Op::TypeBool, &[id]) => (id, "bool".to_owned()),
            (Op::TypeInt, &[id, 64, 0]) => self.number_type(id, NumberType::UnsignedLong, "ulong"),
            (Op::TypeInt, &[id, 64, _]) => self.number_type(id, NumberType::Long, "long"),
            // A narrow literal is extended to its word, so only the name tells the width.
            (Op::TypeInt, &[id, width, signedness]) => {
                let name = match width {
                    8 => "char",
                    16 => "short",
                    _ => "int",
                };
                match signedness {
                    0 => self.number_type(id, NumberType::Unsigned, &format!("u{name}")),
                    _ => self.number_type(id, NumberType::Signed, name),
                }
            }
            (Op::TypeFloat, &[id, 64]) => self.number_type(id, NumberType::Double, "double"),
            (Op::TypeFloat, &[id, 16]) => self.number_type(id, NumberType::Half, "half"),
            (Op::TypeFloat, &[id, 32]) => self.number_type(id, NumberType::Single, "float"),
            (Op::TypeVector, &[id, part, count]) => (id, format!("v{count}{}", self.name(part))),
            (Op::TypeMatrix, &[id, part, count]) => (id, format!("mat{count}{}", self.name(part))),
            (Op::TypeArray | Op::TypeRuntimeArray, &[id, element, ..]) => {
                (id, format!("array_{}", self.name(element)))
            }
            (Op::TypeImage, &[id, ..]) => (id, "image".to_owned()),
            (Op::TypeSampler, &[id]) => (id, "sampler".to_owned()),
            (Op::TypeSampledImage, &[id, image]) => (id, format!("sampled_{}", self.name(image))),
            (Op::TypeFunction, &[id, result, ..]) => (id, format!("fn_{}", self.name(result))),
            (Op::TypePointer, &[id, class, pointee]) => match StorageClass::from_u32(class) {
                Some(class) => (id, format!("ptr_{class:?}_{}", self.name(pointee))),
                None => return,
            },
            (Op::ConstantTrue, &[_, id]) => (id, "true".to_owned()),
            (Op::ConstantFalse, &[_, id]) => (id, "false".to_owned()),
            (Op::ConstantNull, &[ty, id]) => (id, format!("null_{}", self.name(ty))),
            (Op::Constant, &[ty, id, ref literal @ ..]) => {
                let Some((number, _)) = self.number(ty, literal) else { return };
                let number = number.replace('-', "n");
                (id, format!("{}_{}", self.name(ty), number.trim_end_matches(".0")))
            }
            _ => return,
        };
        if !self.names.contains_key(&id) && !name.is_empty() {
            let name = self.distinct_name(&name, id);
            self.names.insert(id, name);
        }
    }

    fn number_type(&mut self, id: u32, ty: NumberType, name: &str) -> (u32, String) {
        self.number_types.insert(id, ty);
        (id, name.to_owned())
    }

    fn distinct_name(&mut self, wanted: &str, id: u32) -> String {
        let legal = |letter: char| if letter.is_ascii_alphanumeric() { letter } else { '_' };
        let mut name: String = wanted.chars().take(MAX_NAME_BYTES).map(legal).collect();
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            name.insert(0, '_');
        }
        while self.taken_names.contains(&name) {
            _ = write!(name, "_{id}");
        }
        self.taken_names.insert(name.clone());
        name
    }

    fn name(&self, id: u32) -> String {
        self.names.get(&id).cloned().unwrap_or_else(|| id.to_string())
    }

    fn grammar(&mut self, op: Op) -> &'static Instruction<'static> {
        self.grammars.entry(op).or_insert_with(|| INSTRUCTION_TABLE.get(op))
    }

    fn instruction(&mut self, op: Op, operands: &[u32]) {
        let grammar = self.grammar(op);
        if op == Op::Function {
            self.out.push('\n');
        }
        let result = grammar.operands.iter().position(|it| it.kind == OperandKind::IdResult);
        if let Some(&id) = result.and_then(|position| operands.get(position)) {
            let ty = self.number_types.get(&operands[0]).copied();
            self.number_types.extend(ty.map(|ty| (id, ty)));
            _ = write!(self.out, "%{} = ", self.name(id));
        }
        _ = write!(self.out, "Op{}", grammar.opname);
        let mut cursor = Cursor { all: operands, rest: operands };
        self.operands(&mut cursor, grammar.operands);
        cursor.rest.iter().for_each(|word| _ = write!(self.out, " !{word}"));
        self.out.push('\n');
    }

    /// Gives up at the first operand that is missing or makes no sense.
    fn operands(&mut self, cursor: &mut Cursor<'_>, operands: &[LogicalOperand]) -> Option<()> {
        for &LogicalOperand { kind, quantifier } in operands {
            self.operand(cursor, kind)?;
            while quantifier == OperandQuantifier::ZeroOrMore && !cursor.rest.is_empty() {
                self.operand(cursor, kind)?;
            }
        }
        Some(())
    }

    fn operand(&mut self, cursor: &mut Cursor<'_>, kind: OperandKind) -> Option<()> {
        use OperandKind::*;
        let (&word, mut rest) = cursor.rest.split_first()?;
        let (text, more): (String, Vec<LogicalOperand>) = match kind {
            PairIdRefIdRef => return self.pair(cursor, [IdRef, IdRef]),
            PairIdRefLiteralInteger => return self.pair(cursor, [IdRef, LiteralInteger]),
            PairLiteralIntegerIdRef => {
                return self.pair(cursor, [LiteralContextDependentNumber, IdRef]);
            }
            IdResult => {
                cursor.rest = rest;
                return Some(());
            }
            LiteralString => {
                let text;
                (text, cursor.rest) = string(cursor.rest);
                quote(&text, &mut self.out);
                return Some(());
            }
            IdResultType | IdRef | IdScope | IdMemorySemantics => {
                (format!("%{}", self.name(word)), Vec::new())
            }
            LiteralInteger => (word.to_string(), Vec::new()),
            // The first operand is the type of an `OpConstant`, or the selector of an `OpSwitch`.
            LiteralContextDependentNumber => {
                let text;
                (text, rest) = self.number(cursor.all[0], cursor.rest)?;
                (text, Vec::new())
            }
            LiteralExtInstInteger => {
                let set = self.instruction_sets.get(cursor.all.get(2)?)?;
                (set.lookup_opcode(word)?.opname.to_owned(), Vec::new())
            }
            LiteralSpecConstantOpInteger => {
                let grammar = self.grammar(Op::from_u32(word)?);
                (grammar.opname.to_owned(), grammar.operands.get(2..)?.to_vec())
            }
            _ => grammar::spelling(kind, word)?,
        };
        cursor.rest = rest;
        _ = write!(self.out, " {text}");
        // Each operand of an extended instruction is an id.
        let ids = [LogicalOperand { kind: IdRef, quantifier: OperandQuantifier::ZeroOrMore }];
        self.operands(cursor, if kind == LiteralExtInstInteger { &ids } else { &more })
    }

    fn pair(&mut self, cursor: &mut Cursor<'_>, kinds: [OperandKind; 2]) -> Option<()> {
        kinds.into_iter().try_for_each(|kind| self.operand(cursor, kind))
    }

    /// The literal that starts `words`, of the type that `id` is or has, and the words after it.
    fn number<'a>(&self, id: u32, words: &'a [u32]) -> Option<(String, &'a [u32])> {
        use NumberType::*;
        let ty = self.number_types.get(&id).copied().unwrap_or(Unsigned);
        let (literal, rest) = words
            .split_at_checked(if matches!(ty, Long | UnsignedLong | Double) { 2 } else { 1 })?;
        let bits = literal.iter().rfold(0, |bits, &word| bits << 32 | u64::from(word));
        let is_decimal = |category| {
            matches!(category, std::num::FpCategory::Normal | std::num::FpCategory::Zero)
        };
        let (half, single) = (f16::from_bits(bits as u16), f32::from_bits(bits as u32));
        let double = f64::from_bits(bits);
        let text = match ty {
            Unsigned | UnsignedLong => bits.to_string(),
            Signed => (bits as i32).to_string(),
            Long => (bits as i64).to_string(),
            Half if is_decimal(half.classify()) => format!("{:?}", half.to_f32()),
            Half => hexadecimal(bits, 5, 10),
            Single if is_decimal(single.classify()) => format!("{single:?}"),
            Single => hexadecimal(bits, 8, 23),
            Double if is_decimal(double.classify()) => format!("{double:?}"),
            Double => hexadecimal(bits, 11, 52),
        };
        Some((text, rest))
    }
}

/// A subnormal number, an infinity or a NaN. The last two have an exponent one past the largest.
fn hexadecimal(bits: u64, exponent_bits: u32, fraction_bits: u32) -> String {
    let sign = if bits >> (exponent_bits + fraction_bits) & 1 == 1 { "-" } else { "" };
    let bias = (1 << (exponent_bits - 1)) - 1;
    let is_subnormal = bits >> fraction_bits & 1 == 0;
    let (whole, exponent): (u32, i32) = if is_subnormal { (0, 1 - bias) } else { (1, bias + 1) };
    let digits = fraction_bits.div_ceil(4);
    let fraction = (bits & ((1 << fraction_bits) - 1)) << (4 * digits - fraction_bits);
    format!("{sign}0x{whole}.{fraction:0width$x}p{exponent:+}", width = digits as usize)
}

/// The string at the start of `words`, and the words after it.
fn string(words: &[u32]) -> (String, &[u32]) {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0);
    let bytes: Vec<u8> = bytes.collect();
    let rest = words.get(bytes.len() / 4 + 1..).unwrap_or_default();
    (String::from_utf8_lossy(&bytes).into_owned(), rest)
}

/// The syntax cannot escape a control character, so one that a terminal would obey is replaced.
fn quote(text: &str, out: &mut String) {
    out.push_str(" \"");
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' | '\r' | '\t' => out.push(letter),
            _ if letter.is_control() => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(letter),
        }
    }
    out.push('"');
}
