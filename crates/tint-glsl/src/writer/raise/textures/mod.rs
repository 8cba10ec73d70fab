//! Turns textures and samplers into GLSL's combined samplers and images, and operations on them
//! into GLSL's functions.
//!
//! Every handle must lead to a global, as it does once functions that take handles are specialised.
//! Afterwards nothing uses the original globals.

mod call;
mod gather;
mod sample;
mod texel;
mod uniforms;

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, Function, GlobalId, InstFlags, InstId, Module, Op, Scalar,
    TextureArg, TextureKind, TextureOp, Value, Values,
};
use tint_passes::formula::compute;
use tint_passes::{Rewrite, by_cases, split_external_textures, sweep, texture_of};

use crate::writer::Context;
use call::Call;
use uniforms::{Element, Uniforms};

/// The most combinations of texture and sampler that one operation may choose from at run time.
const MAX_CHOICES: u32 = 1024;
/// The most copies of operations that such choices add to one shader.
const MAX_COPIES: u32 = 1 << 17;

/// What an operation becomes: its value, if it has one.
type Lowered = Result<Option<Value>, Diagnostic>;

/// Lowers every texture operation, and declares the uniforms that they need.
pub(crate) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    if !module.globals.values().any(|global| global.space == AddressSpace::Handle) {
        return Ok(());
    }
    let mut uniforms = Uniforms::default();
    for external in split_external_textures(module) {
        uniforms.add_external(module, cx, external);
    }
    let mut textures = Textures { cx, uniforms, copies: 0 };
    let (mut later, mut has_barrier) = ([false; 3], false);
    let is_relevant = |_: &Module, function: &Function, inst| {
        use Builtin::{MemoryBarrierImage, TextureBarrier};
        matches!(
            function.op(inst),
            Op::Texture(_) | Op::Builtin(TextureBarrier | MemoryBarrierImage)
        )
    };
    sweep(module, is_relevant, |b, inst| {
        match b.function.op(inst) {
            Op::Texture(op) => match Round::of(op) {
                Round::Sample => return textures.operation(b, inst),
                round => later[round as usize] = true,
            },
            _ => has_barrier = true,
        }
        Ok(Rewrite::Keep)
    })?;
    for round in [Round::Load, Round::Query].into_iter().filter(|&round| later[round as usize]) {
        let is_due = |_: &Module, function: &Function, inst| matches!(function.op(inst), Op::Texture(op) if Round::of(op) == round);
        sweep(module, is_due, |b, inst| textures.operation(b, inst))?;
    }
    if has_barrier {
        textures.uniforms.make_coherent(module);
    }
    Ok(())
}

/// When an operation is lowered. Each round can share the uniforms that earlier ones declared,
/// which saves the host texture units.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Round {
    /// What needs a sampler, or writes.
    Sample,
    Load,
    Query,
}

impl Round {
    fn of(op: TextureOp) -> Round {
        use TextureKind::{Dimensions, Load, NumLayers, NumLevels, NumSamples};
        match op.kind {
            Load => Round::Load,
            Dimensions | NumLayers | NumLevels | NumSamples => Round::Query,
            _ => Round::Sample,
        }
    }
}

struct Textures<'a, 'o> {
    cx: &'a mut Context<'o>,
    uniforms: Uniforms,
    copies: u32,
}

impl Textures<'_, '_> {
    fn operation(&mut self, b: &mut Builder<'_>, inst: InstId) -> Result<Rewrite, Diagnostic> {
        let Op::Texture(op) = b.function.op(inst) else { return Ok(Rewrite::Keep) };
        let operands = Values::from_slice(b.function.operands(inst));
        let texture = texture_of(b.module, b.function, inst);
        let result = b.function.ty(inst);
        let textures = Choice::of(b, operands[0])?;
        let samplers = op.operand(&operands, TextureArg::Sampler);
        let samplers = samplers.map(|sampler| Choice::of(b, sampler)).transpose()?;
        let choices = textures.count().saturating_mul(samplers.map_or(1, Choice::count));
        self.count_choices(choices).map_err(|message| Diagnostic::error(b.span, message))?;

        let is_unguarded = b.function.flags(inst).contains(InstFlags::UNGUARDED);
        let mut lower = |b: &mut Builder<'_>, element, sampler| {
            let Textures { cx, uniforms, .. } = self;
            let call = &mut Call {
                b,
                cx,
                uniforms,
                op,
                operands: &operands,
                result,
                is_unguarded,
                texture,
                element,
                sampler,
            };
            dispatch(call)
        };
        let value = textures.each(b, &mut |b, texture| match samplers {
            Some(samplers) => samplers.each(b, &mut |b, sampler| lower(b, texture, sampler)),
            None => lower(b, texture, texture),
        })?;
        Ok(value.map_or(Rewrite::Remove, Rewrite::Replace))
    }

    fn count_choices(&mut self, choices: u32) -> Result<(), String> {
        if choices > MAX_CHOICES {
            return Err(format!("this chooses among more than {MAX_CHOICES} texture units"));
        }
        self.copies += choices.saturating_sub(1);
        if self.copies > MAX_COPIES {
            return Err(format!("choosing textures at run time takes over {MAX_COPIES} cases"));
        }
        Ok(())
    }
}

fn dispatch(call: &mut Call<'_, '_, '_>) -> Lowered {
    let value = match call.op.kind {
        TextureKind::Sample => sample::sample(call),
        TextureKind::SampleBaseClampToEdge => sample::sample_clamped(call),
        TextureKind::Gather => sample::gather(call),
        TextureKind::QueryLod => sample::query_lod(call),
        TextureKind::Load => texel::load(call),
        TextureKind::Store => return texel::store(call).map(|()| None),
        TextureKind::Dimensions | TextureKind::NumLayers => texel::size(call),
        TextureKind::NumLevels => texel::level_count(call),
        TextureKind::NumSamples => texel::sample_count(call),
        _ => texel::atomic(call),
    };
    value.map(Some)
}

/// The textures or samplers that an operand may be.
#[derive(Clone, Copy)]
enum Choice {
    One(Element),
    /// The one at `index` of the `count` in an array, which is flattened if it is nested.
    Indexed {
        global: GlobalId,
        index: Value,
        count: u32,
    },
}

impl Choice {
    fn of(b: &mut Builder<'_>, mut handle: Value) -> Result<Choice, Diagnostic> {
        let mut indices = Values::new();
        while let Some((Op::Load | Op::Let | Op::Access, operands)) = b.function.definition(handle)
        {
            indices.insert_from_slice(0, &operands[1..]);
            let base = operands[0];
            handle = b.function.resolve(base);
        }
        let Some(global) = handle.as_global() else {
            return Err(Diagnostic::error(b.span, "this texture or sampler is chosen at run time"));
        };
        if indices.is_empty() {
            return Ok(Choice::One(Element { global, index: 0 }));
        }

        let (mut ty, mut count, mut flat) = (b.module.globals[global].ty, 1_u32, None);
        for index in indices {
            let array = b.module.types.element_count(ty).zip(b.module.types.element(ty, 0));
            let (length, element) = array.expect("each array of resources has a size");
            let index = b.function.resolve(index);
            flat = Some(match flat {
                None => compute(b, [index], |[index]| index.to(Scalar::U32)),
                Some(outer) => compute(b, [outer, index], |[outer, index]| {
                    outer * i64::from(length) + index.to(Scalar::U32)
                }),
            });
            (ty, count) = (element, count.saturating_mul(length));
        }
        let index = flat.expect("there is an index");
        Ok(match b.module.integer(index) {
            Some(index) => Choice::One(Element { global, index: (index as u32).min(count - 1) }),
            None => Choice::Indexed { global, index, count },
        })
    }

    fn count(self) -> u32 {
        match self {
            Choice::One(_) => 1,
            Choice::Indexed { count, .. } => count,
        }
    }

    /// What `build` makes of the chosen element. A switch works on every version, and also when
    /// invocations choose differently, which indexing an array of samplers does not.
    fn each(
        self,
        b: &mut Builder<'_>,
        build: &mut dyn FnMut(&mut Builder<'_>, Element) -> Lowered,
    ) -> Lowered {
        let (global, index, count) = match self {
            Choice::One(element) => return build(b, element),
            Choice::Indexed { global, index, count } => (global, index, count),
        };
        let mut outcome = Ok(());
        let value = by_cases(b, index, count, |b, index| {
            build(b, Element { global, index }).unwrap_or_else(|error| {
                outcome = Err(error);
                None
            })
        });
        outcome.map(|()| value)
    }
}
