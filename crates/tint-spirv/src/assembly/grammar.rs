//! Looks names up in the published grammar.

use bitflags::Flags;
use rspirv::dr::Operand;
use rspirv::grammar::{INSTRUCTION_TABLE, Instruction, LogicalOperand, OperandKind};

/// The instruction called `name`, without its `Op`.
pub(super) fn instruction(name: &str) -> Option<&'static Instruction<'static>> {
    let find = |name: &str| INSTRUCTION_TABLE.iter().find(|grammar| grammar.opname == name);
    // An instruction that joins the core loses its suffix, and the grammar lists only the new name.
    let promoted = || ["KHR", "EXT", "GOOGLE"].iter().find_map(|tag| find(name.strip_suffix(tag)?));
    find(name).or_else(promoted)
}

/// The value of an enumerant or mask, and the operands that it calls for.
pub(super) type Enumerant = (u32, Vec<LogicalOperand>);

macro_rules! enumerants {
    (values: $($value:ident)*; masks: $($mask:ident)*) => {
        /// The enumerant, or the `|`-separated mask, of the given kind that is spelled `text`.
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
    // Operands follow in the order of their bits, however the mask is written.
    let flags = Mask::from_bits_retain(bits).iter();
    Some((bits, flags.flat_map(|flag| flag.into().additional_operands()).collect()))
}
