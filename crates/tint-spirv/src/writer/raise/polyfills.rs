//! The table that makes SPIR-V's instructions mean what WGSL's operations do.

use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, BinaryOp, Builtin, MemoryKinds, Module, Op, Qualifiers, Scalar, TextureKind,
};
use tint_passes::Rewrite;
use tint_passes::polyfill::{
    self, Formulas, Site, bits, floats, integers, matrices, memory, packing, textures,
};

/// Applies each rule wherever it fits.
pub(super) fn apply(module: &mut Module) -> Result<(), Diagnostic> {
    use Builtin::{InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample};
    let mut ordered = MemoryKinds::empty();
    polyfill::apply(module, Formulas::Inline, |site, op| {
        Ok(match op {
            Op::Binary(op) if site.ty.is_integer() => integer_operator(site, op),
            Op::Binary(BinaryOp::Multiply) if site.ty.is_matrix() => {
                matrices::product_of_transposes(site)
            }
            Op::Convert if site.ty.is_integer() => floats::saturate_conversion(site),
            Op::Builtin(InterpolateAtCentroid | InterpolateAtOffset | InterpolateAtSample)
                if !site.ty.is_made_of(Scalar::F32) =>
            {
                let message = "Vulkan interpolates only 32-bit floats at another position";
                return Err(Diagnostic::error(site.b.span, message));
            }
            Op::Builtin(builtin) => call(site, builtin, &mut ordered),
            Op::Texture(op) if op.kind == TextureKind::SampleBaseClampToEdge => {
                textures::sample_base_clamped(site, op)
            }
            Op::Texture(op) => textures::clamp_bias(site, op),
            _ => Rewrite::Keep,
        })
    })?;
    if !ordered.is_empty() {
        make_coherent(module, ordered);
    }
    Ok(())
}

/// Sums, differences and products need no rule: SPIR-V's wrap as WGSL's do.
#[inline]
fn integer_operator(site: &mut Site<'_, '_>, op: BinaryOp) -> Rewrite {
    match op {
        BinaryOp::Divide => integers::divide(site),
        BinaryOp::Remainder => integers::remainder(site),
        BinaryOp::ShiftLeft | BinaryOp::ShiftRight => integers::bound_shift_count(site),
        _ => Rewrite::Keep,
    }
}

/// Adds to `ordered` the kinds of resource that a barrier of WGSL orders.
fn call(site: &mut Site<'_, '_>, builtin: Builtin, ordered: &mut MemoryKinds) -> Rewrite {
    use Builtin::*;
    match builtin {
        Clamp => integers::clamp(site),
        Dot if site.ty.is_integer() => integers::dot(site),
        Frexp => floats::guard_frexp(site),
        Saturate => floats::saturate(site),
        Smoothstep => floats::smoothstep(site),

        CountLeadingZeros => bits::count_leading_zeros(site),
        CountTrailingZeros => bits::count_trailing_zeros_by_scan(site),
        FirstLeadingBit => bits::guard_first_leading_bit(site),
        ExtractBits | InsertBits => bits::clamp_field(site),

        Dot4I8Packed | Dot4U8Packed => packing::dot_of_bytes(site),
        Pack4xI8 | Pack4xU8 => packing::pack_bytes(site),
        Pack4xI8Clamp | Pack4xU8Clamp => packing::pack_clamped_bytes(site),
        Unpack4xI8 | Unpack4xU8 => packing::unpack_bytes(site),

        WorkgroupUniformLoad => memory::uniform_load(site),
        MemoryBarrierShared => memory::workgroup_fence(site),
        StorageBarrier | TextureBarrier => {
            let is_for_buffers = builtin == StorageBarrier;
            *ordered |= if is_for_buffers { MemoryKinds::BUFFER } else { MemoryKinds::IMAGE };
            Rewrite::Keep
        }
        _ => Rewrite::Keep,
    }
}

/// A barrier orders only the accesses to coherent memory.
fn make_coherent(module: &mut Module, kinds: MemoryKinds) {
    for id in module.globals.keys() {
        let global = &module.globals[id];
        let is_ordered = match global.space {
            AddressSpace::Storage => {
                global.access.can_write() && kinds.contains(MemoryKinds::BUFFER)
            }
            _ => module.is_storage(global) && kinds.contains(MemoryKinds::IMAGE),
        };
        if is_ordered {
            module.globals[id].qualifiers |= Qualifiers::COHERENT;
        }
    }
}
