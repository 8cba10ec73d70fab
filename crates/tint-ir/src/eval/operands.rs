//! WGSL's demands on constant operands, which hold even if the other operands are not constant.

use std::ops::RangeInclusive;

use super::Error;
use crate::{
    ArraySize, BinaryOp, Builtin, ConstId, Module, Number, Op, Scalar, TextureArg, Type, TypeId,
    Value,
};

/// Checks the constants among the `operands` of `op`, whose result has type `ty` and whose first
/// operand has type `first`: a divisor of zero, an index out of bounds, and the like.
///
/// A reader calls this for what it cannot [`evaluate`](super::evaluate), and pipeline creation
/// calls it again once overrides have become constants.
#[inline]
pub fn check_operands(
    module: &Module,
    op: Op,
    ty: TypeId,
    first: TypeId,
    operands: &[Value],
) -> Result<(), Error> {
    check(module, op, ty, first, operands.len(), &|index| operands.get(index)?.as_const())
}

#[inline(always)]
pub(super) fn check(
    module: &Module,
    op: Op,
    ty: TypeId,
    first: TypeId,
    count: usize,
    constant: &dyn Fn(usize) -> Option<ConstId>,
) -> Check {
    use BinaryOp::{Divide, Remainder, ShiftLeft, ShiftRight};
    let operands = Operands { module, constant };
    match op {
        Op::Access | Op::Extract => operands.indices(first.pointee(), count),
        Op::Binary(Divide | Remainder) if ty.is_integer() => operands.divisor(),
        Op::Binary(ShiftLeft | ShiftRight) if ty.scalar() != Some(Scalar::AbstractInt) => {
            let bits = ty.scalar().map_or(32, Scalar::bits);
            operands.within(1, "the shift count", 0..=i64::from(bits - 1))
        }
        Op::Builtin(builtin) => operands.builtin(builtin, ty, first),
        Op::Texture(op) => {
            let within = |arg, name, range| {
                op.position(arg).map_or(Ok(()), |index| operands.within(index, name, range))
            };
            within(TextureArg::Offset, "each component of the offset", crate::TEXEL_OFFSETS)?;
            within(TextureArg::Component, "the component", 0..=3)
        }
        _ => Ok(()),
    }
}

type Check = Result<(), Error>;

#[cold]
fn fail(operand: usize, message: std::fmt::Arguments<'_>) -> Check {
    Err(Error { message: message.to_string(), operand: Some(operand) })
}

struct Operands<'a> {
    module: &'a Module,
    constant: &'a dyn Fn(usize) -> Option<ConstId>,
}

impl Operands<'_> {
    /// The components of an operand; none unless it is constant.
    fn numbers(&self, index: usize) -> impl Iterator<Item = Number> {
        (self.constant)(index).into_iter().flat_map(|id| self.module.constants.components(id))
    }

    #[inline]
    fn integer(&self, index: usize) -> Option<i64> {
        self.module.constants.number((self.constant)(index)?)?.as_integer()
    }

    fn within(&self, index: usize, name: &str, range: RangeInclusive<i64>) -> Check {
        let (low, high) = (range.start(), range.end());
        match self.numbers(index).filter_map(Number::as_integer).find(|n| !range.contains(n)) {
            Some(n) => fail(index, format_args!("{name} must be from {low} to {high}, not {n}")),
            None => Ok(()),
        }
    }

    fn divisor(&self) -> Check {
        match self.numbers(1).any(|n| n.to_bits() == 0) {
            true => fail(1, format_args!("integer division by zero")),
            false => Ok(()),
        }
    }

    fn indices(&self, mut ty: TypeId, count: usize) -> Check {
        let types = &self.module.types;
        for position in 1..count {
            let index = self.integer(position).unwrap_or(0);
            if index < 0 || types.element_count(ty).is_some_and(|count| index >= count.into()) {
                let ty = types.display(ty, &self.module.symbols);
                return fail(position, format_args!("index {index} is out of bounds for `{ty}`"));
            }
            ty = types.element(ty, index as u32).unwrap_or(TypeId::VOID);
        }
        Ok(())
    }

    fn builtin(&self, builtin: Builtin, ty: TypeId, first: TypeId) -> Check {
        use Builtin::*;
        let pairs = |index| self.numbers(index).zip(self.numbers(index + 1));
        match builtin {
            Clamp => pairs(1).find(|(low, high)| low > high).map_or(Ok(()), |(low, high)| {
                fail(
                    1,
                    format_args!("`clamp` has its low bound, {low}, above its high one, {high}"),
                )
            }),
            Smoothstep => pairs(0).find(|(low, high)| low == high).map_or(Ok(()), |(edge, _)| {
                fail(0, format_args!("both edges of `smoothstep` are {edge}"))
            }),
            Ldexp => self.exponent(ty),
            ExtractBits => self.bit_field(1),
            InsertBits => self.bit_field(2),
            SubgroupBroadcast | SubgroupShuffle => self.within(1, "the invocation id", 0..=127),
            SubgroupShuffleDown | SubgroupShuffleUp => self.within(1, "the delta", 0..=127),
            SubgroupShuffleXor => self.within(1, "the mask", 0..=127),
            QuadBroadcast => self.within(1, "the quad invocation id", 0..=3),
            BufferView | BufferArrayView => self.view(ty.pointee(), first.pointee()),
            _ => Ok(()),
        }
    }

    fn exponent(&self, ty: TypeId) -> Check {
        let limit = match ty.scalar() {
            Some(Scalar::F16) => 16,
            Some(Scalar::F32) => 128,
            _ => 1024,
        };
        match self.numbers(1).filter_map(Number::as_integer).find(|&n| n > limit) {
            Some(n) => fail(1, format_args!("the exponent must be at most {limit}, not {n}")),
            None => Ok(()),
        }
    }

    fn bit_field(&self, index: usize) -> Check {
        match self.integer(index).zip(self.integer(index + 1)) {
            Some((offset, count)) if offset + count > 32 => {
                fail(index, format_args!("{count} bits from offset {offset} do not fit in 32"))
            }
            _ => Ok(()),
        }
    }

    /// A view of `buffer` as `viewed`, at an offset and perhaps with a size.
    fn view(&self, viewed: TypeId, buffer: TypeId) -> Check {
        let types = &self.module.types;
        let name = types.display(viewed, &self.module.symbols);
        let (offset, size) = (self.integer(1).unwrap_or(0), self.integer(2));
        let align = i64::from(types.layout(viewed).align);
        if offset < 0 || offset % align != 0 {
            let rule = format!("a non-negative multiple of {align} for `{name}`");
            return fail(1, format_args!("the offset must be {rule}, not {offset}"));
        }

        let last = types.as_struct(viewed).and_then(|definition| definition.members.last());
        let (start, tail) = last.map_or((0, viewed), |member| (member.offset, member.ty));
        let (least, stride) = match types.get(tail) {
            Type::Array { size: ArraySize::Runtime, stride, .. } => {
                (i64::from(start) + i64::from(stride), i64::from(stride))
            }
            _ => (types.layout(viewed).size.into(), 1),
        };
        if let Some(size) = size.filter(|&size| size < least || (size - least) % stride != 0) {
            let rule = format!("{least} plus a multiple of {stride} for `{name}`");
            return fail(2, format_args!("the size must be {rule}, not {size}"));
        }

        let end = offset + size.unwrap_or(least);
        match types.get(buffer) {
            Type::Buffer(ArraySize::Fixed(length)) if end > length.into() => {
                fail(0, format_args!("the view ends at byte {end}, but the buffer has {length}"))
            }
            _ => Ok(()),
        }
    }
}
