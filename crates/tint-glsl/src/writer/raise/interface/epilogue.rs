//! What happens to the outputs wherever the entry point returns.

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, Builder, Builtin, InstId, Module, Op, Scalar, Stage, TypeId, UnaryOp, Value,
};
use tint_passes::formula::compute;

use super::{Conversion, Interface};
use crate::writer::host::HostValue;

impl Interface<'_, '_> {
    pub fn finish_outputs(&mut self, module: &mut Module) {
        if self.stage != Stage::Vertex && self.outputs.is_empty() && self.builtins.depth.is_none() {
            return;
        }
        module.edit(module.entry_points[0].function, |module, function| {
            let is_return = |&inst: &InstId| {
                function.op(inst) == Op::Return && function.block_of(inst).is_some()
            };
            let returns: SmallVec<[InstId; 4]> = function.all_insts().filter(is_return).collect();
            if let [only] = returns[..] {
                return self.epilogue(&mut Builder::before(module, function, only));
            }
            let epilogue = Builder::new(module, function).define("tint_finish_outputs", |b| {
                self.epilogue(b);
                None
            });
            for inst in returns {
                Builder::before(module, function, inst).call(epilogue, &[]);
            }
        });
    }

    fn epilogue(&mut self, b: &mut Builder<'_>) {
        for &(shadow, ref conversion) in &self.outputs {
            match *conversion {
                Conversion::Pieces(ref pieces) => pieces.write(b, shadow.into()),
                Conversion::Builtin(_, native) => {
                    let value = b.load(shadow.into());
                    let value = b.convert(value, Scalar::I32);
                    b.store(native.into(), value);
                }
            }
        }
        if let Some(position) = self.builtins.position {
            self.convert_clip_space(b, position.into());
        }

        let conventions = b.module.conventions;
        if self.stage == Stage::Vertex
            && conventions.implies_point_size
            && self.cx.options.point_size
        {
            let size = self.variable(b.module, "gl_PointSize", AddressSpace::Output, TypeId::F32);
            let one = b.constant(1.0_f32);
            b.store(size, one);
        }
        if let Some(depth) =
            self.builtins.depth.filter(|_| conventions.clamps_depth && self.cx.options.clamp_depth)
        {
            self.clamp_depth(b, depth.into());
        }
    }

    fn convert_clip_space(&self, b: &mut Builder<'_>, position: Value) {
        if self.flips_y(b.module) {
            let y = b.element(position, 1);
            let value = b.load(y);
            let value = b.unary(UnaryOp::Negate, value);
            b.store(y, value);
        }
        if self.cx.options.remap_depth {
            let components = [2, 3].map(|index| b.element(position, index));
            let values = components.map(|component| b.load(component));
            let value = compute(b, values, |[z, w]| z * 2.0 - w);
            b.store(components[0], value);
        }
    }

    fn clamp_depth(&mut self, b: &mut Builder<'_>, depth: Value) {
        let value = b.load(depth);
        let range = [
            (HostValue::MinDepth, "gl_DepthRange.near"),
            (HostValue::MaxDepth, "gl_DepthRange.far"),
        ];
        let [least, greatest] = range.map(|(bound, name)| {
            self.listed(b, bound).unwrap_or_else(|| {
                let bound = self.variable(b.module, name, AddressSpace::Input, TypeId::F32);
                b.load(bound)
            })
        });
        let value = b.builtin(Builtin::Clamp, &[value, least, greatest]);
        b.store(depth, value);
    }
}
