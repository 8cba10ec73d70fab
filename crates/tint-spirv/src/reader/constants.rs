//! Constants, and specialisation constants, which become overrides.

use smallvec::SmallVec;
use spirv::{BuiltIn, Decoration, Op as Spirv};
use tint_ir::{
    Builtin, EntityRef, InstId, Number, Op, Override, OverrideKind, TypeId, Value, Values, eval,
};

use super::Reader;
use super::table::Def;
use crate::binary::{Id, Operands};
use crate::error::{Error, Result, bail, unsupported};

impl Reader<'_> {
    pub(super) fn declare_constant(
        &mut self,
        op: Spirv,
        ty: Id,
        id: Id,
        mut operands: Operands<'_>,
    ) -> Result<Def> {
        use Spirv::*;
        let ty = self.data_type(ty)?;
        let value = match op {
            Undef | ConstantNull => self.builder().zero(ty),
            ConstantTrue | ConstantFalse | Constant => self.literal(op, ty, operands)?,
            SpecConstantTrue | SpecConstantFalse | SpecConstant => {
                let default = self.literal(op, ty, operands)?;
                self.specializable(id, default)
            }
            ConstantComposite | SpecConstantComposite => {
                self.at_pipeline_creation(|reader| reader.construct(ty, operands))?
            }
            ConstantCompositeReplicateEXT | SpecConstantCompositeReplicateEXT => {
                self.at_pipeline_creation(|reader| reader.replicate(ty, operands.id()?))?
            }
            SpecConstantOp => {
                let op = operands.enumerant("opcode", Spirv::from_u32)?;
                self.at_pipeline_creation(|reader| reader.compute(op, ty, operands))?
            }
            _ => return Err(Error::instruction(op)),
        };
        let builtin = self.table.decorations(id).number(Decoration::BuiltIn);
        if builtin == Some(BuiltIn::WorkgroupSize as u32) {
            self.entries.workgroup_size = Some(id);
        }
        Ok(Def::Global(value))
    }

    fn literal(&mut self, op: Spirv, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        let (is_bool, bits) = match op {
            Spirv::ConstantTrue | Spirv::SpecConstantTrue => (true, 1),
            Spirv::ConstantFalse | Spirv::SpecConstantFalse => (true, 0),
            _ => {
                let is_wide = ty.scalar().is_some_and(|scalar| scalar.bits() > u32::BITS);
                (false, operands.literal(is_wide)?)
            }
        };
        match ty.scalar() {
            Some(scalar) if ty.is_scalar() && is_bool == (ty == TypeId::BOOL) => {
                Ok(self.builder().constant(Number::from_bits(scalar, bits)))
            }
            _ => bail!("`Op{op:?}` cannot make a `{}`", self.show(ty)),
        }
    }

    /// Without a `SpecId` the host cannot set a specialisation constant.
    fn specializable(&mut self, id: Id, default: Value) -> Value {
        let Some(number) = self.table.decorations(id).number(Decoration::SpecId) else {
            return default;
        };
        let name = self.name_or(id, &format!("constant_{number}"));
        let kind = OverrideKind::Declared { name, id: Some(number), default: Some(default) };
        self.add_override(kind, self.type_of(default))
    }

    fn add_override(&mut self, kind: OverrideKind, ty: TypeId) -> Value {
        self.module.overrides.push(Override { kind, ty, span: self.span }).into()
    }

    /// The value that `build` computes, as a constant or override. It builds ordinary instructions
    /// in a function that is thrown away, so each operation is translated in only one place.
    pub(super) fn at_pipeline_creation(
        &mut self,
        build: impl FnOnce(&mut Self) -> Result<Value>,
    ) -> Result<Value> {
        let first = self.function.inst_count();
        let result = build(self)?;
        let mut lifted = Values::new();
        let lift = |lifted: &[Value], value: Value| {
            value.as_inst().map_or(value, |inst| lifted[inst.index() - first])
        };
        for inst in (first..self.function.inst_count()).map(InstId::new) {
            let (op, ty) = (self.function.op(inst), self.function.ty(inst));
            if !is_pipeline_operation(op) {
                unsupported!("this operation on specialisation constants");
            }
            let operands = self.function.operands(inst).iter();
            let operands: SmallVec<_> = operands.map(|&operand| lift(&lifted, operand)).collect();
            lifted.push(match self.fold(op, ty, &operands) {
                Some(constant) => constant,
                None => self.add_override(OverrideKind::Computed { op, operands }, ty),
            });
        }
        Ok(lift(&lifted, result))
    }

    /// The result of an operation whose operands are all constants.
    #[inline]
    pub(super) fn fold(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Option<Value> {
        if !operands.iter().all(|operand| operand.as_const().is_some()) {
            return None;
        }
        let constants: SmallVec<[_; 8]> = operands.iter().filter_map(|v| v.as_const()).collect();
        eval::fold(&mut self.module, op, ty, &constants).map(Value::from)
    }
}

fn is_pipeline_operation(op: Op) -> bool {
    use Op::*;
    matches!(
        op,
        Extract | Insert | Swizzle(_) | Construct | Convert | Bitcast | Unary(_) | Binary(_)
    ) || matches!(op, Builtin(self::Builtin::Select | self::Builtin::QuantizeToF16))
}
