//! Hands each instruction of a block to the code for its family.

use rspirv::grammar::{INSTRUCTION_TABLE, OperandKind};
use spirv::Op::{self, *};
use tint_ir::{Builtin, Scalar, TypeId, Value, Values};

use super::Reader;
use super::interface::BuiltinUses;
use super::table::Def;
use crate::binary::{Id, Instruction, Operands};
use crate::error::{Error, Result, unsupported};

impl Reader<'_> {
    #[inline]
    pub(super) fn instruction(
        &mut self,
        Instruction { op, mut operands, .. }: Instruction<'_>,
    ) -> Result<()> {
        match op {
            Label | Phi | SelectionMerge | LoopMerge | Nop | Line | NoLine => Ok(()),
            Store => {
                let [pointer, value] = operands.take_ids()?;
                let value = self.value(value)?;
                self.memory_operands(pointer, operands.next());
                self.store(pointer, value)
            }
            CopyMemory => {
                let [target, source] = operands.take_ids()?;
                // Whichever pointer a mask is for, it does the other no harm.
                let masks = operands.reduce(|all, mask| all | mask);
                self.memory_operands(target, masks);
                self.memory_operands(source, masks);
                let value = self.load(source)?;
                self.store(target, value)
            }
            ExtInst | ExtInstWithForwardRefsKHR => self.extended(operands),
            ImageWrite => self.image_write(operands),
            AtomicStore => self.atomic_store(operands),
            ControlBarrier | MemoryBarrier => self.barrier(op, operands),
            EmitVertex | EmitStreamVertex => self.emission(Builtin::EmitVertex, operands),
            EndPrimitive | EndStreamPrimitive => self.emission(Builtin::EndPrimitive, operands),
            DemoteToHelperInvocation => {
                self.demote();
                Ok(())
            }
            _ => self.definition_of(op, operands).map_err(|error| unless_foreign(op, error)),
        }
    }

    /// An instruction with a result. Pointers and handles take their types from their operands.
    #[inline]
    fn definition_of(&mut self, op: Op, mut operands: Operands<'_>) -> Result<()> {
        let [ty, id] = operands.take_ids()?;
        let value = match op {
            Load => {
                let pointer = operands.id()?;
                self.memory_operands(pointer, operands.next());
                self.load(pointer)?
            }
            AccessChain | InBoundsAccessChain => return self.access_chain(id, operands),
            Variable => return self.local_variable(ty, id, operands),
            CompositeExtract if !self.is_data(self.ty(ty)?) => self.extract_handle(operands)?,
            CopyObject => return self.copy(id, operands.id()?),
            Image => return self.image_of(id, operands.id()?),
            SampledImage => {
                let [image, sampler] = operands.take_ids()?;
                return self.define(id, Def::SampledImage { image, sampler });
            }
            ImageTexelPointer => {
                let [image, coordinates, sample] = operands.take_ids()?;
                return self.define(id, Def::TexelPointer { image, coordinates, sample });
            }
            FunctionCall => match self.call(operands)? {
                call if self.type_of(call) == TypeId::VOID => return self.define(id, Def::Other),
                call => call,
            },
            _ => {
                let old_count = self.function.inst_count();
                let value = self.compute(op, self.data_type(ty)?, operands)?;
                self.keep_precise(id, old_count);
                value
            }
        };
        self.define_value(id, value)
    }

    /// The result, of type `ty`, of an operation on data.
    pub(super) fn compute(
        &mut self,
        op: Op,
        ty: TypeId,
        mut operands: Operands<'_>,
    ) -> Result<Value> {
        let within = |first: Op, last: Op| (first..=last).contains(&op);
        let value = match op {
            Undef => self.builder().zero(ty),
            VectorShuffle => self.shuffle(ty, operands)?,
            CompositeConstruct => self.construct(ty, operands)?,
            CompositeConstructReplicateEXT => self.replicate(ty, operands.id()?)?,
            CompositeExtract => self.extract(operands)?,
            CompositeInsert => self.insert(ty, operands)?,
            VectorExtractDynamic | VectorInsertDynamic => self.dynamic_component(op, operands)?,
            CopyLogical => {
                let value = self.value(operands.id()?)?;
                self.copy_logical(value, ty)?
            }
            Select => self.select(ty, operands)?,
            ArrayLength => self.array_length(operands)?,
            IsHelperInvocationEXT => self.is_helper()?,
            ReadClockKHR => {
                self.require_subgroup_scope(operands.id()?)?;
                self.clock(ty)
            }
            SubgroupBallotKHR
            | SubgroupFirstInvocationKHR
            | SubgroupAllKHR
            | SubgroupAnyKHR
            | SubgroupAllEqualKHR
            | SubgroupReadInvocationKHR => self.subgroup(op, operands)?,
            _ if within(ImageSampleImplicitLod, ImageQuerySamples) => {
                self.image(op, ty, operands)?
            }
            AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => self.atomic(op, operands)?,
            _ if within(AtomicLoad, AtomicXor) => self.atomic(op, operands)?,
            _ if within(GroupNonUniformElect, GroupNonUniformQuadSwap) => {
                self.require_subgroup_scope(operands.id()?)?;
                self.subgroup(op, operands)?
            }
            _ => self.arithmetic(op, ty, operands)?,
        };
        self.result(value, ty)
    }

    /// Makes `id` another name for `source`.
    pub(super) fn copy(&mut self, id: Id, source: Id) -> Result<()> {
        match self.table.get(source).def {
            def @ (Def::Interface(_) | Def::SampledImage { .. } | Def::TexelPointer { .. }) => {
                self.define(id, def)
            }
            _ => self.value(source).and_then(|value| self.define_value(id, value)),
        }
    }

    fn demote(&mut self) {
        self.calls.note_use(BuiltinUses::FRAGMENT);
        let helper = self.entries.helper;
        let mut b = self.builder();
        b.statement(tint_ir::Op::Discard, &[]);
        if let Some(helper) = helper {
            let yes = b.constant(true);
            b.store(helper.variable, yes);
        }
    }

    fn is_helper(&mut self) -> Result<Value> {
        let helper =
            self.entries.helper.ok_or_else(|| Error::instruction(IsHelperInvocationEXT))?;
        Ok(self.builder().load(helper.variable))
    }

    fn select(&mut self, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        let [condition, on_true, on_false] = operands.take_ids()?;
        let (on_true, on_false) = (self.operand(on_true, ty)?, self.operand(on_false, ty)?);
        if ty.is_scalar() || ty.is_vector() {
            let condition = self.operand_of(condition, Scalar::Bool)?;
            return self.apply(Builtin::Select, &[on_false, on_true, condition]);
        }
        let condition = self.operand(condition, TypeId::BOOL)?;
        if self.is_in_function() {
            return Ok(self.builder().choose(condition, |_| on_true, |_| on_false));
        }
        self.select_by_parts(condition, [on_false, on_true])
    }

    /// Specialisation constants cannot branch, so each scalar or vector is selected by itself.
    fn select_by_parts(&mut self, condition: Value, choices: [Value; 2]) -> Result<Value> {
        let ty = self.type_of(choices[0]);
        if ty.is_scalar() || ty.is_vector() {
            return self.apply(Builtin::Select, &[choices[0], choices[1], condition]);
        }
        let Some(count) = self.module.types.element_count(ty) else {
            unsupported!("a specialisation constant that chooses a `{}`", self.show(ty));
        };
        self.spend(32 * count as usize)?;
        let parts = (0..count).map(|index| {
            let elements = choices.map(|choice| self.builder().element(choice, index));
            self.select_by_parts(condition, elements)
        });
        let parts = parts.collect::<Result<Values>>()?;
        Ok(self.builder().construct(ty, &parts))
    }
}

/// An instruction that we do not know and that has no result was misread as having one.
#[cold]
fn unless_foreign(op: Op, error: Error) -> Error {
    let grammar = INSTRUCTION_TABLE.lookup_opcode(op as u32);
    match grammar.and_then(|grammar| grammar.operands.first()) {
        Some(first) if first.kind == OperandKind::IdResultType => error,
        _ => Error::instruction(op),
    }
}
