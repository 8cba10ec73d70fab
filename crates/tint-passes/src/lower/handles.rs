//! Textures and samplers for targets whose types say more than SPIR-V's do.
//!
//! No texture or sampler may be passed to a function, so that each use has one known variable.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    Builder, Contents, Dimension, Function, Global, GlobalId, IdSet, InstId, Module, Op,
    Qualifiers, Scalar, Texture, TextureArg, TextureClass, TextureKind, TextureOp, Type, TypeFlags,
    TypeId, Value, Values,
};

use crate::{Rewrite, sweep};

/// The two variables that a combined image and sampler has become.
#[derive(Clone, Copy, Debug)]
pub struct SplitSampler {
    /// The old variable, which is now a texture or an array of them.
    pub texture: GlobalId,
    /// A new one of the same shape and binding.
    pub sampler: GlobalId,
}

/// Makes each combined image and sampler a texture, and adds a sampler if anything filters it.
/// The caller binds the samplers.
pub fn split_combined_samplers(module: &mut Module) -> Vec<SplitSampler> {
    let textures = module.globals.iter().filter_map(|(id, global)| match leaf(module, global.ty) {
        Type::CombinedSampler(texture) => Some((id, Type::Texture(texture))),
        _ => None,
    });
    let textures: FxHashMap<GlobalId, Type> = textures.collect();
    let mut splits = Vec::new();
    if textures.is_empty() {
        return splits;
    }
    let mut samplers = FxHashMap::default();
    let lacks_sampler = |_: &Module, function: &Function, inst| {
        use TextureKind::{Gather, QueryLod, Sample};
        matches!(function.op(inst), Op::Texture(op)
            if matches!(op.kind, Sample | Gather | QueryLod) && !op.args.contains(TextureArg::Sampler))
    };
    let Ok(()) = sweep::<Infallible>(module, lacks_sampler, |b, inst| {
        let Op::Texture(op) = b.function.op(inst) else { unreachable!("only these are visited") };
        let mut operands = Values::from_slice(b.function.operands(inst));
        let texture = variable_of(b.function, operands[0]);
        let sampler = *samplers.entry(texture).or_insert_with(|| {
            let sampler = add_sampler(b.module, texture);
            splits.push(SplitSampler { texture, sampler });
            sampler
        });
        operands.insert(1, same_element(b, operands[0], sampler));
        let args = op.args.with(TextureArg::Sampler);
        b.function.set_op(inst, Op::Texture(TextureOp { args, ..op }));
        b.function.set_operands(inst, &operands);
        Ok(Rewrite::Keep)
    });
    retype_handles(module, &textures);
    splits
}

fn add_sampler(module: &mut Module, texture: GlobalId) -> GlobalId {
    let texture = module.globals[texture];
    let name = module.symbols.intern(&[&module.symbols[texture.name], "_sampler"].concat());
    let ty = with_leaf(module, texture.ty, Type::Sampler { comparison: false });
    let sampler = Global::new(name, texture.space, ty, texture.span);
    module.globals.push(Global { binding: texture.binding, ..sampler })
}

/// Takes from `sampler` the steps that lead from a texture's variable to `handle`.
fn same_element(b: &mut Builder<'_>, handle: Value, sampler: GlobalId) -> Value {
    let mut indices = Values::new();
    let mut step = handle;
    while let Some((op, operands)) = b.function.definition(step) {
        if op == Op::Access {
            indices.insert_from_slice(0, &operands[1..]);
        }
        step = operands[0];
    }
    let pointer = b.index(sampler.into(), &indices);
    b.load(pointer)
}

/// Makes a depth texture of each that is compared, and a comparison sampler of each that compares.
/// So it does of one that is only [declared so](Qualifiers::DEPTH), unless it is sampled with a bias
/// or gradients. Other reads of such a texture give its depth as red.
///
/// # Errors
/// If a sampler both compares and filters.
pub fn infer_comparisons(module: &mut Module) -> Result<(), Diagnostic> {
    if !module.contents().contains(Contents::TEXTURE) {
        return Ok(());
    }
    let mut types = FxHashMap::default();
    let (mut filtering, mut used_as_colour) = (IdSet::new(), IdSet::new());
    for function in module.functions.values() {
        for (inst, op) in function.texture_operations() {
            let operands = function.operands(inst);
            let Some(sampler) = op.operand(operands, TextureArg::Sampler) else { continue };
            let [texture, sampler] = [operands[0], sampler].map(|it| variable_of(function, it));
            if op.args.contains(TextureArg::Bias) || op.args.contains(TextureArg::Ddx) {
                used_as_colour.insert(texture);
            }
            if op.args.contains(TextureArg::DepthRef) {
                types.extend(as_depth(module, texture).map(|depth| (texture, depth)));
                types.insert(sampler, Type::Sampler { comparison: true });
            } else {
                filtering.insert(sampler);
            }
            if filtering.contains(sampler) && types.contains_key(&sampler) {
                let name = &module.symbols[module.globals[sampler].name];
                let message = format!("`{name}` is used both with and without a depth comparison");
                return Err(Diagnostic::error(function.span_of(inst), message)
                    .with_note("the target's samplers do one or the other, so use two"));
            }
        }
    }
    for (id, global) in module.globals.iter() {
        if global.qualifiers.contains(Qualifiers::DEPTH) && !used_as_colour.contains(id) {
            types.extend(as_depth(module, id).map(|depth| (id, depth)));
        }
    }
    retype_handles(module, &types);
    let reads_colour = |_: &Module, function: &Function, inst| {
        let is_read = matches!(function.op(inst), Op::Texture(op)
            if matches!(op.kind, TextureKind::Sample | TextureKind::Load));
        is_read
            && function.ty(inst).is_vector()
            && types.contains_key(&variable_of(function, function.operands(inst)[0]))
    };
    sweep(module, reads_colour, |b, inst| Ok(depth_as_red(b, inst)))
}

/// The depth texture of the same shape as the variable `id`, if there can be one.
fn as_depth(module: &Module, id: GlobalId) -> Option<Type> {
    let Type::Texture(texture) = leaf(module, module.globals[id].ty) else { return None };
    let TextureClass::Sampled { scalar: Scalar::F32, multisampled } = texture.class else {
        return None;
    };
    let depth = Type::Texture(Texture { class: TextureClass::Depth { multisampled }, ..texture });
    (texture.dimension != Dimension::D3).then_some(depth)
}

fn depth_as_red(b: &mut Builder<'_>, inst: InstId) -> Rewrite {
    let operands = Values::from_slice(b.function.operands(inst));
    let depth = b.value(b.function.op(inst), TypeId::F32, &operands);
    let [zero, one] = [0.0_f32, 1.0].map(|component| b.constant(component));
    b.construct(TypeId::vector(Scalar::F32, 4), &[depth, zero, zero, one]).into()
}

/// Gives each variable of `handles`, or each element of it, the texture or sampler type listed.
pub fn retype_handles(module: &mut Module, handles: &FxHashMap<GlobalId, Type>) {
    if handles.is_empty() {
        return;
    }
    for id in module.globals.keys() {
        if let Some(&handle) = handles.get(&id) {
            module.globals[id].ty = with_leaf(module, module.globals[id].ty, handle);
        }
    }
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            let may_be_handle = |_, ty: TypeId| !ty.pointee().is_numeric() & (ty != TypeId::VOID);
            for inst in function.find_insts(may_be_handle).collect::<Vec<_>>() {
                let ty = function.ty(inst);
                if module.types.flags(ty.pointee()).contains(TypeFlags::HANDLE)
                    && let Some(root) = function.resource_root(inst.into()).as_global()
                    && let Some(&handle) = handles.get(&root)
                {
                    function.set_ty(inst, ty.with_pointee(with_leaf(module, ty.pointee(), handle)));
                }
            }
        });
    }
}

fn variable_of(function: &Function, handle: Value) -> GlobalId {
    function.resource_root(handle).as_global().expect("no function takes a texture or sampler")
}

/// What is left of `ty` when all arrays are taken away.
fn leaf(module: &Module, ty: TypeId) -> Type {
    module.types.get(module.types.innermost(ty))
}

fn with_leaf(module: &mut Module, ty: TypeId, handle: Type) -> TypeId {
    let handle = module.types.intern(handle);
    module.types.with_innermost(ty, handle)
}
