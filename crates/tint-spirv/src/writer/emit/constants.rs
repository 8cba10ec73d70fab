//! Constants.

use spirv::Op;
use tint_ir::{ConstId, Constant, Number, Scalar, TypeId};

use super::Emitter;
use super::words::{Id, Ids, MAX_INSTRUCTION_WORDS, Operands};

/// The parts that fit in one instruction, after its length, type and id.
pub(super) const MAX_PARTS: usize = MAX_INSTRUCTION_WORDS - 3;

/// A narrow integer is extended by its sign, and a wide number has its low word first.
impl Operands for Number {
    fn encode(self, words: &mut Vec<u32>) {
        let bits = self.extended_bits();
        words.push(bits as u32);
        words.extend((self.scalar().bits() > u32::BITS).then_some((bits >> u32::BITS) as u32));
    }
}

impl Emitter<'_> {
    #[inline]
    pub(super) fn constant(&mut self, constant: ConstId) -> Id {
        self.constant_ids[constant].known().unwrap_or_else(|| self.declare_constant(constant))
    }

    /// A scalar constant.
    pub(super) fn literal(&mut self, number: impl Into<Number>) -> Id {
        let constant = self.module.constants.scalar(number);
        self.constant(constant)
    }

    /// The zero value of `ty`.
    pub(super) fn zero(&mut self, ty: TypeId) -> Id {
        let constant = self.module.constants.zero(&self.module.types, ty);
        self.constant(constant)
    }

    /// The scalar or vector of type `ty` whose components are all one.
    pub(super) fn one(&mut self, ty: TypeId) -> Id {
        let one = match ty.scalar().expect("the type is numeric") {
            Scalar::F32 => Number::F32(1.0),
            Scalar::F64 => Number::F64(1.0),
            Scalar::F16 => Number::F16(tint_ir::f16::ONE),
            integer => Number::from_bits(integer, 1),
        };
        let constant = self.module.constants.broadcast(one, ty.rows());
        self.constant(constant)
    }

    /// A constant or variable at module scope.
    pub(super) fn declare(&mut self, op: Op, ty: Id, operands: impl Operands) -> Id {
        let id = self.new_id();
        self.declarations.put(op, ([ty, id], operands));
        id
    }

    #[inline(never)]
    fn declare_constant(&mut self, constant: ConstId) -> Id {
        let ty = self.module.constants.ty(constant);
        let type_id = self.ty(ty);
        let id = match self.module.constants.get(constant) {
            Constant::Scalar(Number::Bool(true)) => self.declare(Op::ConstantTrue, type_id, ()),
            Constant::Scalar(Number::Bool(false)) => self.declare(Op::ConstantFalse, type_id, ()),
            Constant::Scalar(number) => {
                let id = self.declare(Op::Constant, type_id, number);
                if matches!(number, Number::I32(..0)) {
                    self.negative_constants.insert(id);
                }
                id
            }
            _ if self.module.constants.is_zero(constant) => {
                self.declare(Op::ConstantNull, type_id, ())
            }
            Constant::Splat(_) | Constant::Composite(_) => {
                let parts = self.constant_parts(constant, ty);
                self.declare(Op::ConstantComposite, type_id, &parts[..])
            }
        };
        self.constant_ids[constant] = id;
        id
    }

    fn constant_parts(&mut self, constant: ConstId, ty: TypeId) -> Ids {
        let Some(count) = self.module.types.element_count(ty) else {
            let message = "the length of this constant array is a specialisation constant";
            self.refuse(message, "give that a value, or choose one entry point");
            return Ids::new();
        };
        self.check_limit("elements in a constant", count as usize, MAX_PARTS);
        let indices = 0..count.min(MAX_PARTS as u32);
        indices.map(|index| self.constant(self.module.constants.element(constant, index))).collect()
    }
}
