//! The scalars beyond WebGPU, for the targets that are text.
//!
//! Those can all compute 8- and 16-bit integers in 32 bits, and update an atomic `f32` by exchanging
//! its word. What has 64 bits, a target either has or refuses.

mod narrow;
pub(super) mod regroup;

use std::convert::Infallible;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{
    AddressSpace, Builtin, Function, Global, GlobalId, IdSet, InstId, Module, Op, Scalar,
    TextureKind, TypeFlags, TypeId,
};

use super::buffers::{IndexedWords, WordBuffers, is_in_buffer};
use super::formula::compute;
use crate::{Rewrite, Safety, sweep};

/// A workgroup variable of up to this many bytes may grow fourfold, which spares it atomic stores.
const MAX_WIDENED_BYTES: u32 = 256;

tint_ir::named_enum! {
    /// What a shader needs of its target. The name completes "WGSL has no".
    pub enum ScalarNeed {
        Int64 = "64-bit integers",
        Float64 = "64-bit floats",
        Int64Atomics = "atomics on 64-bit integers",
        Int64Texels = "textures of 64-bit integers",
        FloatAtomics = "atomics on 16- or 64-bit floats",
        FloatTexelAtomics = "atomic arithmetic on float texels",
        NarrowOverrides = "overrides of 8 or 16 bits",
    }
}

/// Asks `admit` about the first place with each [`ScalarNeed`], and lowers every other use of a
/// scalar beyond WebGPU. Afterwards no integer is narrower than 32 bits, no `f32` in memory is
/// atomic, and a `Bitcast` of 64 bits is between an `f64` and a `vec2<u32>`.
///
/// A buffer that holds what the target is not asked for becomes an array of words. No pointer into
/// a buffer or workgroup memory may be passed to a function.
///
/// # Errors
/// The first that `admit` gives.
#[inline]
pub fn lower_scalars(
    module: &mut Module,
    safety: Safety,
    mut admit: impl FnMut(ScalarNeed, Span) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    if module.extra_scalars.is_empty() { Ok(()) } else { lower(module, safety, &mut admit) }
}

fn lower(
    module: &mut Module,
    safety: Safety,
    admit: &mut dyn FnMut(ScalarNeed, Span) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let survey = Survey::of(module);
    survey.needs.iter().try_for_each(|&(need, span)| admit(need, span))?;

    let mut words = WordBuffers::default();
    for id in module.globals.keys() {
        if survey.exchanged.contains(id) || survey.must_be_words(module, &module.globals[id]) {
            words.add(module, id);
        }
    }
    words.lower(module, &mut IndexedWords, safety)?;
    if module.extra_scalars.intersects(TypeFlags::NARROW_INTEGER) {
        narrow::widen(module);
    }
    if survey.wide.intersects(TypeFlags::WIDE) {
        split_wide_bitcasts(module);
    }
    module.extra_scalars = survey.wide | (module.extra_scalars & TypeFlags::FLOAT_ATOMIC);
    Ok(())
}

/// What a module really uses of the scalars that it declares.
#[derive(Default)]
struct Survey {
    /// Each once, with its first place.
    needs: Vec<(ScalarNeed, Span)>,
    /// The 64-bit numbers that occur outside buffers.
    wide: TypeFlags,
    /// The variables with an `f32` that atomic operations touch.
    exchanged: IdSet<GlobalId>,
}

impl Survey {
    fn of(module: &Module) -> Survey {
        let mut survey = Survey::default();
        for node in module.overrides.values() {
            survey.note_type(module, node.ty, node.span);
            if module.types.flags(node.ty).intersects(TypeFlags::NARROW_INTEGER) {
                survey.note(ScalarNeed::NarrowOverrides, node.span);
            }
        }
        for global in module.globals.values().filter(|it| !is_in_buffer(it.pointer_type())) {
            survey.note_type(module, global.ty, global.span);
        }
        for function in module.functions.values() {
            function.walk().for_each(|inst| survey.note_instruction(module, function, inst));
            let params = function.params().iter().map(|&it| module.type_of(function, it));
            for ty in params.chain([function.result]) {
                survey.note_type(module, ty.pointee(), function.span);
            }
        }
        survey
    }

    fn note_instruction(&mut self, module: &Module, function: &Function, inst: InstId) {
        let (op, span) = (function.op(inst), function.span_of(inst));
        let (ty, operands) = (function.ty(inst), function.operands(inst));
        // A pointer into a buffer needs nothing until something goes through it.
        self.note_type(module, if op == Op::Var { ty.pointee() } else { ty }, span);
        operands.iter().for_each(|&it| self.note_type(module, module.type_of(function, it), span));
        let is_atomic_load = op == Op::Builtin(Builtin::WorkgroupUniformLoad)
            && module.type_of(function, operands[0]).pointee() != ty;
        if !op.is_atomic() && !is_atomic_load {
            return;
        }
        match (module.atomic_scalar(function, inst), op) {
            (Scalar::F32, Op::Texture(op)) if op.kind == TextureKind::AtomicExchange => {}
            (Scalar::F32, Op::Texture(_)) => self.note(ScalarNeed::FloatTexelAtomics, span),
            (Scalar::F32, _) => self.exchanged.extend(function.root(operands[0]).as_global()),
            (Scalar::F16 | Scalar::F64, _) => self.note(ScalarNeed::FloatAtomics, span),
            (Scalar::I64 | Scalar::U64, _) => self.note(ScalarNeed::Int64Atomics, span),
            _ => {}
        }
    }

    fn note_type(&mut self, module: &Module, ty: TypeId, span: Span) {
        let flags = module.types.flags(ty);
        self.wide |= flags & TypeFlags::WIDE;
        if flags.contains(TypeFlags::INT64 | TypeFlags::HANDLE) {
            self.note(ScalarNeed::Int64Texels, span);
        }
        if flags.contains(TypeFlags::INT64) {
            self.note(ScalarNeed::Int64, span);
        }
        if flags.contains(TypeFlags::F64) {
            self.note(ScalarNeed::Float64, span);
        }
    }

    fn note(&mut self, need: ScalarNeed, span: Span) {
        if self.needs.iter().all(|&(known, _)| known != need) {
            self.needs.push((need, span));
        }
    }

    /// Whether `global` must keep its layout, and holds what the target will not declare.
    fn must_be_words(&self, module: &Module, global: &Global) -> bool {
        let foreign = module.types.flags(global.ty) & (TypeFlags::BEYOND_WEBGPU - self.wide);
        if global.space == AddressSpace::Workgroup {
            let is_large = module.types.layout(global.ty).size > MAX_WIDENED_BYTES;
            return foreign.contains(TypeFlags::FLOAT_ATOMIC) || (!foreign.is_empty() && is_large);
        }
        !foreign.is_empty() && is_in_buffer(global.pointer_type())
    }
}

fn split_wide_bitcasts(module: &mut Module) {
    let is_bitcast = |_: &Module, function: &Function, inst| function.op(inst) == Op::Bitcast;
    let Ok(()) = sweep::<Infallible>(module, is_bitcast, |b, inst| {
        let (operand, ty) = (b.function.operands(inst)[0], b.function.ty(inst));
        let flags = b.module.types.flags(b.type_of(operand)) | b.module.types.flags(ty);
        let Some(to) = ty.scalar().filter(|_| flags.intersects(TypeFlags::WIDE)) else {
            return Ok(Rewrite::Keep);
        };
        Ok(compute(b, [operand], |[x]| regroup::bitcast(x, x.scalar(), to)).into())
    });
}
