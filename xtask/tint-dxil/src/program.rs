//! A shader, once its listing is parsed.

use std::collections::BTreeMap;

use crate::arithmetic::{Binary, Cast, FloatPredicate, IntegerPredicate};
use crate::intrinsics::Intrinsic;
use crate::value::{Scalar, Value};

#[derive(Clone, Copy, Debug)]
pub struct VariableId(pub usize);

/// The result of an instruction.
#[derive(Clone, Copy)]
pub struct ResultId(pub usize);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BlockId(pub usize);

impl BlockId {
    pub const ENTRY: BlockId = BlockId(0);
}

#[derive(Default)]
pub struct Program<'l> {
    pub workgroup_size: [u32; 3],
    /// The register space of each range of resources, by its class and its number in that class.
    pub spaces: BTreeMap<(ResourceClass, u32), u32>,
    pub variables: Vec<Variable>,
    pub blocks: BTreeMap<BlockId, Block<'l>>,
    pub result_count: usize,
}

/// In the order of DXIL's numbers for them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::EnumString, strum::FromRepr)]
pub enum ResourceClass {
    #[strum(serialize = "T")]
    ShaderResource,
    #[strum(serialize = "U")]
    UnorderedAccess,
    #[strum(serialize = "CB")]
    ConstantBuffer,
}

/// An array of scalars. One that is declared as a scalar has one element.
pub struct Variable {
    pub is_shared: bool,
    pub initial: Vec<Value>,
}

#[derive(Default)]
pub struct Block<'l> {
    pub phis: Vec<Phi>,
    pub instructions: Vec<Instruction<'l>>,
}

pub struct Phi {
    pub result: ResultId,
    pub incoming: BTreeMap<BlockId, Operand>,
}

pub struct Instruction<'l> {
    /// Its line of the listing, for messages.
    pub line: &'l str,
    pub result: Option<ResultId>,
    pub op: Op,
    pub operands: Vec<Operand>,
}

pub enum Operand {
    Constant(Value),
    Result(ResultId),
}

pub enum Op {
    Binary(Binary),
    CompareIntegers(IntegerPredicate),
    CompareFloats(FloatPredicate),
    Cast(Cast, Scalar),
    Select,
    Extract(usize),
    /// Moves a pointer by the sum of the other operands. With none, it is a cast of the pointer.
    Offset,
    Load(Scalar),
    Store,
    Atomic(Binary),
    CompareExchange,
    /// With the scalar that it is overloaded on, or else `i32`.
    Call(Intrinsic, Scalar),
    /// Every kind of branch. It goes to the case that has the bits of the operand.
    Branch {
        cases: BTreeMap<u64, BlockId>,
        default: BlockId,
    },
    Return,
}
