//! Looks names up in the published grammar.

use bitflags::Flags;
use rspirv::dr::Operand;
#[cfg(feature = "reader")]
use rspirv::grammar::{INSTRUCTION_TABLE, Instruction};
use rspirv::grammar::{LogicalOperand, OperandKind};

/// The instruction called `name`, without its `Op`.
#[cfg(feature = "reader")]
pub(super) fn instruction(name: &str) -> Option<&'static Instruction<'static>> {
    let find = |name: &str| INSTRUCTION_TABLE.iter().find(|grammar| grammar.opname == name);
    // An instruction that joins the core loses its suffix, and the grammar lists only the new name.
    let promoted = || ["KHR", "EXT", "GOOGLE"].iter().find_map(|tag| find(name.strip_suffix(tag)?));
    find(name).or_else(promoted)
}

/// The value of an enumerant or mask, and the operands that it calls for.
#[cfg(feature = "reader")]
pub(super) type Enumerant = (u32, Vec<LogicalOperand>);

macro_rules! enumerants {
    (values: $($value:ident)*; masks: $($mask:ident)*) => {
        /// The enumerant, or the `|`-separated mask, of the given kind that is spelled `text`.
        #[cfg(feature = "reader")]
        pub(super) fn enumerant(kind: OperandKind, text: &str) -> Option<Enumerant> {
            match kind {
                $(OperandKind::$value => {
                    let value: spirv::$value = text.parse().ok()?;
                    Some((value as u32, Operand::from(value).additional_operands()))
                })*
                $(OperandKind::$mask => mask::<spirv::$mask>(text),)*
                OperandKind::Dim => {
                    let dimension: spirv::Dim = format!("Dim{text}").parse().ok()?;
                    Some((dimension as u32, Vec::new()))
                }
                _ => None,
            }
        }

        /// How `word` is spelled as an enumerant or mask of the given kind, and the operands that
        /// it calls for.
        #[cfg(feature = "writer")]
        pub(super) fn spelling(kind: OperandKind, word: u32) -> Option<(String, Vec<LogicalOperand>)> {
            use rspirv::binary::Disassemble;
            let alone = |operand: Operand| (operand.disassemble(), operand.additional_operands());
            Some(match kind {
                $(OperandKind::$value => alone(spirv::$value::from_u32(word)?.into()),)*
                $(OperandKind::$mask => {
                    let mask = spirv::$mask::from_bits(word)?;
                    (Operand::from(mask).disassemble(), operands_of(mask))
                })*
                OperandKind::Dim => alone(spirv::Dim::from_u32(word)?.into()),
                _ => return None,
            })
        }
    };
}

enumerants! {
    values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass
        SamplerAddressingMode SamplerFilterMode ImageFormat FPRoundingMode FPDenormMode
        FPOperationMode LinkageType AccessQualifier FunctionParameterAttribute Decoration BuiltIn
        GroupOperation Capability PackedVectorFormat FPEncoding;
    masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemoryAccess
        CooperativeMatrixOperands
}

#[cfg(feature = "reader")]
fn mask<Mask>(text: &str) -> Option<Enumerant>
where
    Mask: Flags<Bits = u32> + Copy + Into<Operand>,
{
    let mut bits = 0;
    for name in text.split('|') {
        // The crate spells `ConstOffset` as `CONST_OFFSET`.
        let spells = |constant: &str| {
            let letters = constant.bytes().filter(|&byte| byte != b'_');
            letters.eq(name.bytes().map(|byte| byte.to_ascii_uppercase()))
        };
        bits |= Mask::FLAGS.iter().find(|flag| spells(flag.name()))?.value().bits();
    }
    Some((bits, operands_of(Mask::from_bits_retain(bits))))
}

/// Operands follow in the order of their bits, however the mask is written.
fn operands_of<Mask: Flags + Into<Operand>>(mask: Mask) -> Vec<LogicalOperand> {
    mask.iter().flat_map(|flag| flag.into().additional_operands()).collect()
}
