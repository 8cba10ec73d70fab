//! Uniform buffers and immediates. One that HLSL packs as the source does keeps its types, and any
//! other becomes an array of `uint4`.

use rustc_hash::{FxHashMap, FxHashSet};
use tint_diagnostics::Diagnostic;
use tint_ir::{MatrixLayout, Module, Scalar, Type, TypeId, Types};
use tint_passes::Safety;
use tint_passes::buffers::{IndexedWords, WordBuffers};

use super::dxc;
use super::registers::{Registers, element};
use crate::RegisterKind;

/// The bytes in a register. No vector lies across two, and nothing larger starts within one.
const REGISTER: u32 = 16;
const MAX_BYTES: u32 = 4096 * REGISTER;

pub(super) fn lower(
    module: &mut Module,
    registers: &mut Registers,
    safety: Safety,
) -> Result<(), Diagnostic> {
    let is_constant = |kind| kind == RegisterKind::ConstantBuffer;
    let mut sharers = FxHashMap::<_, u32>::default();
    for bound in registers.bound.iter().filter(|bound| is_constant(bound.kind)) {
        *sharers.entry(bound.resource).or_default() += 1;
    }

    let mut words = WordBuffers::default();
    let mut packing =
        Packing { structs: FxHashMap::default(), unorderable: dxc::unorderable(module) };
    let mut sizes = FxHashMap::default();
    for bound in registers.bound.iter_mut().filter(|bound| is_constant(bound.kind)) {
        // The immediates and the host values may be one variable.
        if let Some(&size) = sizes.get(&bound.global) {
            bound.size = Some(size);
            continue;
        }
        let global = module.globals[bound.global];
        let contents = element(module, &global);
        let size = module.types.layout(contents).size;
        if size > MAX_BYTES {
            return Err(Diagnostic::error(global.span, "this is too large for a constant buffer")
                .with_note(format!("it has {size} bytes, and HLSL allows {MAX_BYTES}")));
        }
        if sharers[&bound.resource] > 1 || packing.end(&module.types, contents, None).is_none() {
            words.add(module, bound.global);
        }
        sizes.insert(bound.global, size);
        bound.size = Some(size);
    }
    words.lower(module, &mut IndexedWords, safety)
}

/// HLSL's packing of constant buffers, with matrices whose columns each take a register.
struct Packing {
    /// The types whose matrices may not be `row_major`.
    unorderable: FxHashSet<TypeId>,
    structs: FxHashMap<TypeId, Option<u32>>,
}

impl Packing {
    /// Where a `ty` ends that starts at a register, if all its parts lie where the source says.
    fn end(&mut self, types: &Types, ty: TypeId, matrix: Option<MatrixLayout>) -> Option<u32> {
        match types.get(ty) {
            Type::Scalar(scalar) | Type::Vector { scalar, .. } => {
                matches!(scalar, Scalar::F32 | Scalar::I32 | Scalar::U32)
                    .then(|| types.layout(ty).size)
            }
            Type::Matrix { columns, .. } => {
                let column = self.end(types, types.element(ty, 0)?, None)?;
                let fits = types.matrix_layout(ty, matrix)
                    == MatrixLayout { stride: REGISTER, row_major: false };
                fits.then_some(u32::from(columns - 1) * REGISTER + column)
            }
            _ if self.unorderable.contains(&ty) => None,
            // DXC's SPIR-V gives no layout to a matrix in an array of arrays.
            Type::Array { element, .. }
                if !element.is_matrix() && types.innermost(element).is_matrix() =>
            {
                None
            }
            Type::Array { element, stride, .. } => {
                let (count, last) = (types.element_count(ty)?, self.end(types, element, matrix)?);
                (stride == last.next_multiple_of(REGISTER)).then(|| (count - 1) * stride + last)
            }
            Type::Struct(_) => self.structs.get(&ty).copied().unwrap_or_else(|| {
                let end = self.struct_end(types, ty);
                self.structs.insert(ty, end);
                end
            }),
            _ => None,
        }
    }

    fn struct_end(&mut self, types: &Types, ty: TypeId) -> Option<u32> {
        let (mut end, mut follows_composite) = (0_u32, false);
        for member in types.as_struct(ty)?.members.iter() {
            let size = self.end(types, member.ty, member.matrix)?;
            let is_composite = !member.ty.is_scalar() && !member.ty.is_vector();
            let starts_register = is_composite || end % REGISTER + size > REGISTER;
            let offset = if starts_register { end.next_multiple_of(REGISTER) } else { end };
            // The compilers differ on what may share a register with the end of a composite.
            if offset != member.offset || (follows_composite && offset % REGISTER != 0) {
                return None;
            }
            (end, follows_composite) = (offset + size, is_composite);
        }
        Some(end)
    }
}
