//! Between constants and the words of a buffer, by the layout that the IR's types record.

use tint_ir::{ConstId, Module, Number, Scalar, Type, TypeId};

/// The value of type `ty` that lies `offset` bytes into `words`.
pub fn read(module: &mut Module, ty: TypeId, words: &[u32], offset: u32) -> ConstId {
    if let Type::Scalar(scalar) = module.types.get(ty) {
        let bits = (words[offset as usize / 4] & mask(scalar, offset)) >> shift(offset);
        return module.constants.scalar(Number::from_bits(scalar, bits.into()));
    }
    let parts = parts(module, ty).into_iter();
    let parts: Vec<_> = parts.map(|(ty, start)| read(module, ty, words, offset + start)).collect();
    module.constants.composite(ty, &parts)
}

/// Puts `value` `offset` bytes into `words`, and leaves its padding alone.
pub fn write(module: &Module, value: ConstId, words: &mut [u32], offset: u32) {
    if let Some(number) = module.constants.number(value) {
        let word = &mut words[offset as usize / 4];
        *word = *word & !mask(number.scalar(), offset) | (number.to_bits() as u32) << shift(offset);
        return;
    }
    for (index, (_, start)) in (0..).zip(parts(module, module.constants.ty(value))) {
        write(module, module.constants.element(value, index), words, offset + start);
    }
}

/// The type and offset of each member or element.
fn parts(module: &Module, ty: TypeId) -> Vec<(TypeId, u32)> {
    let types = &module.types;
    if let Some(definition) = types.as_struct(ty) {
        return definition.members.iter().map(|member| (member.ty, member.offset)).collect();
    }
    let (element, count) =
        types.element(ty, 0).zip(types.element_count(ty)).expect("it has a size");
    let stride = match types.get(ty) {
        Type::Array { stride, .. } => stride,
        _ => types.layout(element).stride(),
    };
    (0..count).map(|index| (element, index * stride)).collect()
}

fn shift(offset: u32) -> u32 {
    offset % 4 * 8
}

fn mask(scalar: Scalar, offset: u32) -> u32 {
    u32::MAX >> (32 - 8 * scalar.size()) << shift(offset)
}
