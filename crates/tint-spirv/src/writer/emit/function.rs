//! Functions, and the choice of how to write each instruction.

use spirv::{Decoration, FunctionControl, Op as Spirv};
use tint_ir::{
    FuncId, Inlining, InstFlags, InstId, Op, Stage, TypeFlags, TypeId, Value, ValueKind,
};

use super::Emitter;
use super::words::{Id, Ids};
use crate::writer::{Capability, Version};

const MAX_PARAMETERS: usize = 255;

impl Emitter<'_> {
    /// The id of `function`, which will be written in its turn.
    pub(super) fn function_id(&mut self, function: FuncId) -> Id {
        self.function_ids[function].known().unwrap_or_else(|| {
            self.function_ids[function] = self.new_id();
            self.called.push(function);
            self.function_ids[function]
        })
    }

    pub(super) fn function(&mut self, which: FuncId) {
        let function = &self.functions[which];
        (self.function, self.span) = (function, function.span);
        self.flow.function = Some(which);
        self.value_ids.clear();
        self.value_ids.resize(function.inst_count());
        self.check_limit("parameters", function.params().len(), MAX_PARAMETERS);

        let (id, result) = (self.function_ids[which], self.ty(function.result));
        let mut signature = Ids::from_slice(&[result]);
        function.params().iter().for_each(|&param| signature.push(self.ty(self.type_of(param))));
        let control = match function.inlining {
            Inlining::Auto => FunctionControl::NONE,
            Inlining::Always => FunctionControl::INLINE,
            Inlining::Never => FunctionControl::DONT_INLINE,
        };
        let ty = self.function_type(signature);
        self.code.put(Spirv::Function, ([result, id], control, ty));
        if let Some(name) = function.name {
            self.name(id, name);
        }
        if function.has_relaxed_result {
            self.decorate(id, Decoration::RelaxedPrecision, ());
        }
        for param in function.params().iter().filter_map(|param| param.as_inst()) {
            let start = self.code.words.len();
            let id = self.compute(Spirv::FunctionParameter, function.ty(param), ());
            self.define(param, id, start);
        }

        let entry_block = self.new_id();
        self.start_block(entry_block);
        let start = self.code.words.len();
        if self.debug.is_some() {
            self.describe_function(which);
        }
        self.block(function.body());
        if !self.locals.words.is_empty() {
            self.code.insert(start, &mut self.locals);
        }
        self.code.put(Spirv::FunctionEnd, ());
    }

    #[inline]
    pub(super) fn instruction(&mut self, inst: InstId) {
        let function = self.function;
        let (op, ty, operands) = (function.op(inst), function.ty(inst), function.operands(inst));
        self.span = function.span_of(inst);
        if self.debug.is_some() {
            self.describe_instruction(inst);
        }
        let start = self.code.words.len();
        let id = match op {
            Op::Let | Op::Opaque => return self.alias(inst, operands[0]),
            Op::Var => return self.local_variable(inst),
            Op::Access => self.access(inst),
            Op::Load => self.load(ty, operands[0]),
            Op::Store => return self.store(operands[0], operands[1]),
            Op::Extract
            | Op::Insert
            | Op::Swizzle(_)
            | Op::Construct
            | Op::Convert
            | Op::Bitcast
            | Op::Unary(_)
            | Op::Binary(_) => self.operation(op, ty, operands),
            Op::Builtin(builtin) => {
                self.builtin(builtin, ty, operands, function.synchronization(inst))
            }
            Op::Texture(texture) => self.texture(inst, texture),
            Op::Call(callee) => {
                let (callee, arguments) = (self.function_id(callee), self.ids(operands));
                self.compute(Spirv::FunctionCall, ty, (callee, &arguments[..]))
            }
            Op::Barrier(barrier) => return self.barrier(barrier),
            Op::Discard => return self.discard(),
            Op::If(control) => return self.if_(control, operands[0]),
            Op::Switch(control) => return self.switch(control, operands[0]),
            Op::Loop(control) => return self.nested(|this| this.loop_(control)),
            Op::NextIteration
            | Op::Continue
            | Op::BreakIf
            | Op::ExitLoop
            | Op::ExitIf
            | Op::ExitSwitch
            | Op::Return
            | Op::Unreachable => return self.terminator(op, operands),
            Op::Native(_) => unreachable!("no pass for SPIR-V makes a native operation"),
            Op::Param | Op::Replaced(_) | Op::Removed => unreachable!("it stands in no block"),
        };
        self.define(inst, id, start);
    }

    /// An operation that specialisation constants have too.
    #[inline]
    pub(super) fn operation(&mut self, op: Op, ty: TypeId, operands: &[Value]) -> Id {
        match op {
            Op::Extract => self.extract(ty, operands[0], &operands[1..]),
            Op::Insert => self.insert(ty, operands),
            Op::Swizzle(swizzle) => {
                let vector = self.id(operands[0]);
                self.swizzle(ty, vector, swizzle.components())
            }
            Op::Construct => self.construct(ty, operands),
            Op::Convert => self.convert_value(operands[0], ty),
            Op::Bitcast => {
                let (id, from) = (self.id(operands[0]), self.type_of(operands[0]));
                self.bitcast(id, from, ty)
            }
            Op::Unary(op) => self.unary(op, ty, operands[0]),
            Op::Binary(op) => self.binary(op, ty, [operands[0], operands[1]]),
            _ => unreachable!("{op:?} is no operator, and takes no value apart"),
        }
    }

    /// Makes `id` the value of `inst`, whose code starts at the word `start`.
    #[inline(always)]
    pub(super) fn define(&mut self, inst: InstId, id: Id, start: usize) {
        self.set_id(inst, id);
        let is_plain =
            self.function.name_of(inst).is_none() && self.function.flags(inst).is_empty();
        if !is_plain {
            self.annotate(inst, id, start);
        }
    }

    #[inline(always)]
    pub(super) fn set_id(&mut self, inst: InstId, id: Id) {
        self.value_ids[inst] = id;
        if self.debug.is_some() {
            self.note_value(inst);
        }
    }

    #[inline(never)]
    fn annotate(&mut self, inst: InstId, id: Id, start: usize) {
        let (flags, ty) = (self.function.flags(inst), self.function.ty(inst));
        // An operation that changes nothing takes no code, and has the id of its operand.
        let is_own = id != Id::NONE && ty != TypeId::VOID && self.code.words.len() > start;
        if let Some(name) = self.function.name_of(inst).filter(|_| is_own && self.may_describe(ty))
        {
            self.name(id, name);
        }
        if flags.contains(InstFlags::RELAXED_PRECISION) && is_own {
            self.relax_precision(id, ty);
        }
        if flags.contains(InstFlags::PRECISE) {
            self.forbid_contraction(start);
        }
    }

    /// A `Let` needs no instruction. Its name goes to its operand, unless that has one.
    fn alias(&mut self, inst: InstId, operand: Value) {
        let id = self.id(operand);
        self.set_id(inst, id);
        if let (Some(name), ValueKind::Inst(operand)) =
            (self.function.name_of(inst), operand.kind())
            && self.function.name_of(operand).is_none()
            && self.function.previous(inst) == Some(operand)
            && id != Id::NONE
            && self.may_describe(self.function.ty(inst))
        {
            self.name(id, name);
        }
    }

    /// Lets `id` be held in 16 bits, if it is or points to something that can be.
    pub(super) fn relax_precision(&mut self, id: Id, ty: TypeId) {
        let element = self.innermost_element(ty.pointee());
        if element.scalar().is_some_and(|it| it.bits() == 32) || self.is_handle(element) {
            self.decorate(id, Decoration::RelaxedPrecision, ());
        }
    }

    /// Keeps drivers from fusing or reordering the arithmetic from the word `start` on.
    fn forbid_contraction(&mut self, start: usize) {
        use Spirv::*;
        for (op, operands) in self.code.instructions_from(start) {
            let is_arithmetic = matches!(op, FNegate | FAdd | FSub | FMul | FDiv | FRem | FMod)
                || matches!(op, VectorTimesScalar | MatrixTimesScalar | Dot | OuterProduct)
                || matches!(
                    op,
                    VectorTimesMatrix | MatrixTimesVector | MatrixTimesMatrix | ExtInst
                );
            if is_arithmetic {
                self.decorations.put(Decorate, (operands[1], Decoration::NoContraction));
            }
        }
    }

    #[inline]
    pub(super) fn is_handle(&self, ty: TypeId) -> bool {
        !ty.is_numeric() && self.module.types.flags(ty).contains(TypeFlags::HANDLE)
    }

    fn discard(&mut self) {
        if !self.target.demotes {
            return self.terminate_invocation();
        }
        self.restrict_to(Stage::Fragment);
        self.require(Capability::DemoteToHelperInvocation);
        self.code.put(Spirv::DemoteToHelperInvocation, ());
    }

    pub(super) fn terminate_invocation(&mut self) {
        self.restrict_to(Stage::Fragment);
        if !self.flow.is_in_continuing() {
            return self.exit(self.termination(), ());
        }
        // Every path through a continuing block must reach its end, so a call hides this one.
        if self.terminating_function == Id::NONE {
            self.terminating_function = self.new_id();
        }
        self.compute(Spirv::FunctionCall, TypeId::VOID, self.terminating_function);
    }

    /// Writes the function that ends the invocation, if it is called.
    pub(super) fn terminating_function(&mut self) {
        let Some(id) = self.terminating_function.known() else { return };
        let void = self.ty(TypeId::VOID);
        let (ty, label) = (self.function_type(Ids::from_slice(&[void])), self.new_id());
        self.code.put(Spirv::Function, ([void, id], FunctionControl::NONE, ty));
        self.code.put(Spirv::Label, label);
        self.code.put(self.termination(), ());
        self.code.put(Spirv::FunctionEnd, ());
    }

    fn termination(&self) -> Spirv {
        if self.target.version >= Version::V1_6 { Spirv::TerminateInvocation } else { Spirv::Kill }
    }
}
