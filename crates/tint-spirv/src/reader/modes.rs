//! The execution modes of entry points.

use spirv::{ExecutionMode, FPFastMathMode};
use tint_ir::{DepthMode, FloatControls, InstFlags, Reconvergence, Scalar, TypeId, Value};

use super::Reader;
use super::decorations::forbids_rearranging;
use super::entry::Pending;
use crate::binary::{Offset, Operands};
use crate::error::{Result, bail};

impl Reader<'_> {
    pub(super) fn execution_mode(
        &mut self,
        pending: &mut Pending<'_>,
        offset: Offset,
    ) -> Result<()> {
        use ExecutionMode::*;
        let mut operands = self.visit(offset)?.operands;
        operands.id()?;
        match operands.enumerant("execution mode", ExecutionMode::from_u32)? {
            LocalSize => {
                let sizes = operands.take_words()?.map(|size| self.builder().constant(size));
                pending.entry.workgroup_size = Some(sizes);
            }
            LocalSizeId => {
                let [x, y, z] = operands.take_ids()?.map(|id| self.scalar_integer(id));
                pending.entry.workgroup_size = Some([x?, y?, z?]);
            }
            EarlyFragmentTests => pending.entry.early_fragment_tests = true,
            DepthLess => pending.depth_mode = Some(DepthMode::Less),
            DepthGreater => pending.depth_mode = Some(DepthMode::Greater),
            OriginUpperLeft | DepthReplacing | DepthUnchanged => {}
            DenormPreserve => {
                float_controls(pending, operands, FloatControls::PRESERVE_SUBNORMALS)?
            }
            DenormFlushToZero => {
                float_controls(pending, operands, FloatControls::FLUSH_SUBNORMALS)?
            }
            SignedZeroInfNanPreserve => {
                float_controls(pending, operands, FloatControls::PRESERVE_SPECIAL_VALUES)?;
            }
            RoundingModeRTE => float_controls(pending, operands, FloatControls::ROUND_TO_EVEN)?,
            FPFastMathDefault => self.fast_math_default(pending, operands)?,
            SubgroupUniformControlFlowKHR => {
                let reconvergence = &mut pending.entry.modes.reconvergence;
                *reconvergence = Reconvergence::Subgroup.max(*reconvergence);
            }
            MaximallyReconvergesKHR => pending.entry.modes.reconvergence = Reconvergence::Maximal,
            mode => pending.primitives.add(mode, operands)?,
        }
        Ok(())
    }

    pub(super) fn workgroup_size(&mut self, from_mode: Option<[Value; 3]>) -> Result<[Value; 3]> {
        let sizes = match (self.entries.workgroup_size, from_mode) {
            (Some(id), _) => {
                let ty = TypeId::vector(Scalar::U32, 3);
                let sizes = self.at_pipeline_creation(|reader| reader.operand(id, ty))?;
                let [x, y, z] = [0, 1, 2].map(|index| self.constant_element(sizes, index));
                [x?, y?, z?]
            }
            (None, Some(sizes)) => sizes,
            (None, None) => bail!("the compute shader has no workgroup size"),
        };
        if sizes.iter().any(|&size| self.module.integer(size).is_some_and(|size| size < 1)) {
            bail!("each dimension of the workgroup size must be at least 1");
        }
        Ok(sizes)
    }

    /// Entry points share functions, so what one forbids is forbidden to all.
    fn fast_math_default(
        &mut self,
        pending: &mut Pending<'_>,
        mut operands: Operands<'_>,
    ) -> Result<()> {
        let [ty, mask] = operands.take_ids()?;
        let mask = self.constant_integer(mask)?;
        if forbids_rearranging(mask) {
            self.default_flags |= InstFlags::PRECISE;
        }
        let unwanted = FPFastMathMode::NOT_NAN | FPFastMathMode::NOT_INF | FPFastMathMode::NSZ;
        if !FPFastMathMode::from_bits_retain(mask).contains(unwanted) {
            let modes = &mut pending.entry.modes;
            match self.ty(ty) {
                Ok(TypeId::F16) => modes.f16 |= FloatControls::PRESERVE_SPECIAL_VALUES,
                Ok(TypeId::F32) => modes.f32 |= FloatControls::PRESERVE_SPECIAL_VALUES,
                Ok(ty) if ty == TypeId::of(Scalar::F64) => {
                    modes.f64 |= FloatControls::PRESERVE_SPECIAL_VALUES;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Adds `controls` for the floats whose width is in `operands`.
fn float_controls(
    pending: &mut Pending<'_>,
    mut operands: Operands<'_>,
    controls: FloatControls,
) -> Result<()> {
    match operands.word()? {
        16 => pending.entry.modes.f16 |= controls,
        32 => pending.entry.modes.f32 |= controls,
        64 => pending.entry.modes.f64 |= controls,
        _ => {}
    }
    Ok(())
}
