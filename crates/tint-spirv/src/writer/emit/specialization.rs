//! Specialisation constants.

use spirv::{Decoration, Op as Spirv};
use tint_ir::{
    BinaryOp, Builtin, Number, Op, Override, OverrideId, OverrideKind, Scalar, Symbol, TypeId,
    Value,
};

use super::Emitter;
use super::builtins::Call;
use super::operators::{Kind, by_component};
use super::words::Id;
use crate::writer::SpecializationConstant;
use crate::writer::raise::{UNSET, is_specializable, override_operands};

impl Emitter<'_> {
    /// Declares the constants that the host can set, used or not, so long as that costs nothing.
    pub(super) fn specialization_constants(&mut self) {
        for id in self.module.overrides.keys() {
            let Override { ref kind, ty, .. } = self.module.overrides[id];
            if let OverrideKind::Declared { default, .. } = *kind
                && default.is_none_or(|default| default.as_const().is_some())
                && matches!(ty, TypeId::BOOL | TypeId::I32 | TypeId::U32 | TypeId::F32)
            {
                self.override_(id);
            }
        }
    }

    pub(super) fn override_(&mut self, wanted: OverrideId) -> Id {
        // A chain of overrides can be as long as the source, so this does not recurse.
        let mut pending = Vec::from_iter((self.override_ids[wanted] == Id::NONE).then_some(wanted));
        while let Some(&id) = pending.last() {
            let node = self.module.overrides[id].clone();
            let operands = override_operands(&node).into_iter().filter_map(Value::as_override);
            let count = pending.len();
            pending.extend(operands.filter(|&operand| self.override_ids[operand] == Id::NONE));
            if pending.len() > count {
                continue;
            }
            pending.pop();
            if self.override_ids[id] == Id::NONE {
                let user = std::mem::replace(&mut self.span, node.span);
                self.override_ids[id] = self.specializing(|this| this.declare_override(&node));
                self.span = user;
            }
        }
        self.override_ids[wanted]
    }

    /// The length of an array. Its default must be positive, which a sum keeps from being checked.
    pub(super) fn array_length_of(&mut self, length: OverrideId) -> Id {
        let (id, ty) = (self.override_(length), self.module.overrides[length].ty);
        if self.default_integer(length.into()).is_none_or(|default| default > 0) {
            return id;
        }
        let zero = self.zero(ty);
        self.specializing(|this| this.compute(Spirv::IAdd, ty, [id, zero]))
    }

    /// Has the operations that `build` writes make specialisation constants.
    pub(super) fn specializing<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_specializing, true);
        let result = build(self);
        self.is_specializing = outer;
        result
    }

    #[cold]
    pub(super) fn specialized_operation(&mut self, op: Spirv, result: [Id; 2], operands: &[u32]) {
        match op {
            Spirv::CompositeConstruct => {
                self.declarations.put(Spirv::SpecConstantComposite, (result, operands));
            }
            _ => self.declarations.put(Spirv::SpecConstantOp, (result, op, operands)),
        }
    }

    fn declare_override(&mut self, node: &Override) -> Id {
        let ty = node.ty;
        if !is_specializable(self.module, node) {
            let message = "a size depends on this, and specialisation constants cannot compute it";
            self.refuse(
                message,
                "a value for each override in it would do, as would one entry point",
            );
            return self.zero(ty);
        }
        match node.kind {
            OverrideKind::Declared { name, id, default } => {
                let id = id.expect("each override has been numbered");
                match default.filter(|default| default.as_override().is_some()) {
                    Some(computed) => self.with_computed_default(name, id, ty, computed),
                    None => {
                        self.settable(name, id, ty, default.and_then(|it| self.module.number(it)))
                    }
                }
            }
            OverrideKind::ShortCircuit { stop_on, left, right } => {
                self.binary(if stop_on { BinaryOp::Or } else { BinaryOp::And }, ty, [left, right])
            }
            OverrideKind::Computed { op, ref operands } => match op {
                Op::Let => self.id(operands[0]),
                Op::Builtin(Builtin::Min) => self.extreme(BinaryOp::Less, Call { ty, operands }),
                Op::Builtin(Builtin::Max) => self.extreme(BinaryOp::Greater, Call { ty, operands }),
                Op::Builtin(Builtin::Clamp) => {
                    let raised = self.extreme(BinaryOp::Greater, Call { ty, operands });
                    let high = self.id(operands[2]);
                    self.pick(BinaryOp::Less, ty, [raised, high])
                }
                Op::Builtin(builtin) => self.builtin(builtin, ty, operands, None),
                _ => self.operation(op, ty, operands),
            },
        }
    }

    fn settable(&mut self, name: Symbol, number: u32, ty: TypeId, default: Option<Number>) -> Id {
        let (scalar, type_id) = (ty.scalar().expect("an override is a scalar"), self.ty(ty));
        // One that the host must set may be a size, which is never zero.
        let placeholder = Number::from_bits(scalar, scalar.is_integer().into());
        let id = match default.unwrap_or(placeholder) {
            Number::Bool(false) => self.declare(Spirv::SpecConstantFalse, type_id, ()),
            Number::Bool(true) => self.declare(Spirv::SpecConstantTrue, type_id, ()),
            number => self.declare(Spirv::SpecConstant, type_id, number),
        };
        self.decorate(id, Decoration::SpecId, number);
        self.name(id, name);
        self.specialization_constants.push(SpecializationConstant {
            name: self.module.symbols[name].to_owned(),
            id: number,
            size: self.module.types.layout(ty).size,
            is_required: default.is_none(),
        });
        id
    }

    /// An integer or `bool` that is `default` for as long as the host leaves it [`UNSET`].
    fn with_computed_default(
        &mut self,
        name: Symbol,
        number: u32,
        ty: TypeId,
        default: Value,
    ) -> Id {
        let scalar = if ty == TypeId::I32 { Scalar::I32 } else { Scalar::U32 };
        let unset = Number::from_bits(scalar, UNSET.into());
        let mut given = self.settable(name, number, TypeId::of(scalar), Some(unset));
        let unset = self.literal(unset);
        let is_unset = self.compute(Spirv::IEqual, TypeId::BOOL, [given, unset]);
        if ty == TypeId::BOOL {
            let zero = self.literal(0_u32);
            given = self.compute(Spirv::INotEqual, ty, [given, zero]);
        }
        let default = self.id(default);
        self.compute(Spirv::Select, ty, [is_unset, default, given])
    }

    /// The one of the first two operands that is `Less` or `Greater`.
    fn extreme(&mut self, comparison: BinaryOp, call: Call<'_>) -> Id {
        let operands = [self.id(call.operands[0]), self.id(call.operands[1])];
        self.pick(comparison, call.ty, operands)
    }

    fn pick(&mut self, comparison: BinaryOp, ty: TypeId, operands: [Id; 2]) -> Id {
        let comparison = by_component(comparison, Kind::of(ty));
        let is_first = self.compute(comparison, ty.with_scalar(Scalar::Bool), operands);
        self.compute(Spirv::Select, ty, (is_first, operands))
    }

    /// The value of an integer constant, or the literal default of a specialisation constant.
    pub(super) fn default_integer(&self, value: Value) -> Option<i64> {
        match value.as_override().map(|id| &self.module.overrides[id].kind) {
            Some(&OverrideKind::Declared { default, .. }) => self.module.integer(default?),
            _ => self.module.integer(value),
        }
    }
}
