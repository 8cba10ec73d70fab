//! Constant buffers and raw buffers. As in Direct3D, a load past the end gives zero, and a store
//! there does nothing.

use anyhow::{Context, Result, bail, ensure};
use strum::EnumString;

use crate::arithmetic::Binary::{self, *};
use crate::program::{Program, ResourceClass};
use crate::value::{Number, Scalar, Value};
use crate::{Buffers, Register};

/// The size of a row of a constant buffer.
const ROW_BYTES: usize = 16;
/// By DXIL's numbers for them.
const ATOMIC_OPERATIONS: [Binary; 9] = [Add, And, Or, Xor, Min, Max, UMin, UMax, Xchg];

#[derive(Clone, Copy, EnumString)]
pub enum BufferOp {
    CreateHandle,
    CreateHandleFromBinding,
    AnnotateHandle,
    GetDimensions,
    CBufferLoadLegacy,
    #[strum(serialize = "BufferLoad", serialize = "RawBufferLoad")]
    Load,
    #[strum(serialize = "BufferStore", serialize = "RawBufferStore")]
    Store,
    AtomicBinOp,
    AtomicCompareExchange,
}

impl BufferOp {
    pub fn apply(
        self,
        scalar: Scalar,
        operands: &[Value],
        program: &Program<'_>,
        buffers: &mut Buffers<'_>,
    ) -> Result<Value> {
        let unsigned = |index: usize| operands[index].unsigned();
        let offset = |index| unsigned(index).map(|it| it as usize);
        Ok(match self {
            BufferOp::CreateHandle => {
                let class = ResourceClass::from_repr(offset(0)?).context("this is no buffer")?;
                let space = program.spaces[&(class, unsigned(1)?)];
                Value::Handle(Register { space, index: unsigned(2)? })
            }
            BufferOp::CreateHandleFromBinding => {
                let space = operands[0].part(2).unsigned()?;
                Value::Handle(Register { space, index: unsigned(1)? })
            }
            BufferOp::AnnotateHandle => operands[0].clone(),
            BufferOp::GetDimensions => {
                let size = u32::try_from(Buffer::of(&operands[0], buffers)?.0.len())?;
                Value::Tuple(vec![Value::Number(size.into())])
            }
            BufferOp::CBufferLoadLegacy => {
                let buffer = Buffer::of(&operands[0], buffers)?;
                buffer.load_all(offset(1)? * ROW_BYTES, scalar, ROW_BYTES / scalar.bytes())?
            }
            BufferOp::Load => Buffer::of(&operands[0], buffers)?.load_all(offset(1)?, scalar, 4)?,
            BufferOp::Store => {
                let (mut buffer, mask) = (Buffer::of(&operands[0], buffers)?, unsigned(7)?);
                for index in (0..4).filter(|index| mask >> index & 1 == 1) {
                    let number = operands[3 + index].defined()?;
                    buffer.store(offset(1)? + index * scalar.bytes(), number)?;
                }
                Value::Undefined
            }
            BufferOp::AtomicBinOp => {
                let (operation, operand) = (ATOMIC_OPERATIONS[offset(1)?], operands[5].defined()?);
                let mut buffer = Buffer::of(&operands[0], buffers)?;
                buffer.update(offset(2)?, scalar, |old| operation.apply(old, operand))?
            }
            BufferOp::AtomicCompareExchange => {
                let (expected, new) = (operands[4].defined()?, operands[5].defined()?);
                let mut buffer = Buffer::of(&operands[0], buffers)?;
                buffer.update(offset(1)?, scalar, |old| (old == expected).then_some(new))?
            }
        })
    }
}

struct Buffer<'b>(&'b mut [u8]);

impl<'b> Buffer<'b> {
    fn of(handle: &Value, buffers: &'b mut Buffers<'_>) -> Result<Buffer<'b>> {
        let Value::Handle(register) = handle else { bail!("{handle:?} is used as a buffer") };
        let bytes = buffers.get_mut(register);
        Ok(Buffer(bytes.with_context(|| format!("nothing is bound to {register:?}"))?))
    }

    fn load_all(&self, offset: usize, scalar: Scalar, count: usize) -> Result<Value> {
        let numbers = (0..count).map(|index| self.load(offset + index * scalar.bytes(), scalar));
        Ok(Value::Tuple(numbers.map(|it| it.map(Value::Number)).collect::<Result<_>>()?))
    }

    fn load(&self, offset: usize, scalar: Scalar) -> Result<Number> {
        let bytes = self.0.get(aligned_range(offset, scalar)?).unwrap_or_default();
        Ok(scalar.with_bits(bytes.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte))))
    }

    fn store(&mut self, offset: usize, number: Number) -> Result<()> {
        let bytes = self.0.get_mut(aligned_range(offset, number.scalar)?).unwrap_or_default();
        bytes.copy_from_slice(&number.bits.to_le_bytes()[..bytes.len()]);
        Ok(())
    }

    /// Stores what `change` makes of the old number, if anything, and returns the old one.
    fn update(
        &mut self,
        offset: usize,
        scalar: Scalar,
        change: impl FnOnce(Number) -> Option<Number>,
    ) -> Result<Value> {
        let old = self.load(offset, scalar)?;
        self.store(offset, change(old).unwrap_or(old))?;
        Ok(Value::Number(old))
    }
}

fn aligned_range(offset: usize, scalar: Scalar) -> Result<std::ops::Range<usize>> {
    ensure!(offset.is_multiple_of(scalar.bytes()), "no {scalar:?} can be at byte {offset}");
    Ok(offset..offset + scalar.bytes())
}
