//! Input attachments, for the targets that have none.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, Builder, BuiltinValue, Function, Global, GlobalId, Module, Op, Scalar, Span,
    Stage, Texture, TextureArg, TextureClass, TextureOp, Type, TypeId, Values,
};

use super::formula::compute;
use super::{load_builtin, require_builtin, retype_handles, texture_of};
use crate::{Rewrite, sweep};

/// Makes each input attachment a 2D texture, and each load from it one of the fragment's own texel.
/// If one draw `has_views`, the texture has a layer for each. None may be passed to a function.
pub fn attachments_to_textures(module: &mut Module, has_views: bool) {
    if module.globals.values().all(|global| global.attachment_index.is_none()) {
        return;
    }
    let pixel = add_pixel(module);
    let loads_attachment = |module: &Module, function: &Function, inst| {
        matches!(function.op(inst), Op::Texture(_))
            && texture_of(module, function, inst).is_attachment()
    };
    let Ok(()) = sweep::<Infallible>(module, loads_attachment, |b, load| {
        let Op::Texture(op) = b.function.op(load) else { unreachable!("only these are visited") };
        let mut operands = Values::from_slice(b.function.operands(load));
        let mut args = op.args.with(TextureArg::Coords);
        operands.insert(1, b.load(pixel.into()));
        if has_views {
            args = args.with(TextureArg::ArrayIndex);
            operands.insert(2, load_builtin(b, 0, BuiltinValue::ViewIndex, TypeId::U32));
        }
        if !args.contains(TextureArg::SampleIndex) {
            args = args.with(TextureArg::Level);
            operands.push(b.constant(0_i32));
        }
        b.function.set_op(load, Op::Texture(TextureOp { args, ..op }));
        b.function.set_operands(load, &operands);
        Ok(Rewrite::Keep)
    });
    let mut textures = FxHashMap::default();
    for (id, global) in module.globals.iter_mut() {
        if let Type::Texture(texture) = module.types.get(module.types.innermost(global.ty))
            && let TextureClass::Attachment { scalar, multisampled } = texture.class
        {
            let class = TextureClass::Sampled { scalar, multisampled };
            textures.insert(id, Type::Texture(Texture { class, arrayed: has_views, ..texture }));
            global.attachment_index = None;
        }
    }
    retype_handles(module, &textures);
}

/// A variable that each fragment shader first sets to the coordinates of its pixel.
fn add_pixel(module: &mut Module) -> GlobalId {
    let (name, ty) = (module.symbols.intern("tint_pixel"), TypeId::vector(Scalar::I32, 2));
    let initializer = Some(module.constants.zero(&module.types, ty).into());
    let pixel = Global { initializer, ..Global::new(name, AddressSpace::Private, ty, Span::NONE) };
    let pixel = module.globals.push(pixel);
    for entry in 0..module.entry_points.len() {
        if module.entry_points[entry].stage != Stage::Fragment {
            continue;
        }
        let ty = TypeId::vector(Scalar::F32, 4);
        let position =
            require_builtin(module, entry, AddressSpace::Input, BuiltinValue::Position, ty);
        module.edit(module.entry_points[entry].function, |module, function| {
            let b = &mut Builder::new(module, function);
            b.position = b.function.start_of(b.function.body());
            let position = b.load(position.into());
            let coordinates = compute(b, [position], |[position]| {
                position.part(0..2).apply(Op::Convert, TypeId::vector(Scalar::I32, 2), &[])
            });
            b.flagged(tint_ir::InstFlags::UNGUARDED, coordinates);
            b.store(pixel.into(), coordinates);
        });
    }
    pixel
}
