//! One texture operation on one texture, and its operands as GLSL takes them.

use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, Dimension, Scalar, Texture, TextureArg, TextureOp, TypeId, Value};
use tint_passes::formula::{Expr, Operand, compute};

use super::uniforms::{Element, Uniforms};
use crate::writer::Context;
use crate::writer::native::Glsl;
use crate::writer::version::Feature;

/// A texture operation whose texture and sampler are known.
pub(super) struct Call<'a, 'b, 'o> {
    pub b: &'a mut Builder<'b>,
    pub cx: &'a mut Context<'o>,
    pub uniforms: &'a mut Uniforms,
    pub op: TextureOp,
    pub operands: &'a [Value],
    pub result: TypeId,
    /// Whether the source leaves a bias out of range undefined.
    pub is_unguarded: bool,
    /// The type of the texture in the source.
    pub texture: Texture,
    pub element: Element,
    /// The sampler, or else the texture, which may bring its own.
    pub sampler: Element,
}

impl Call<'_, '_, '_> {
    pub fn arg(&self, arg: TextureArg) -> Option<Value> {
        self.op.operand(self.operands, arg)
    }

    /// An operand that this kind of operation always has.
    pub fn given(&self, arg: TextureArg) -> Value {
        self.arg(arg).expect("the operation has the operands of its kind")
    }

    /// The operand `arg` with its components converted to `scalar`.
    pub fn arg_as(&mut self, arg: TextureArg, scalar: Scalar) -> Option<Value> {
        self.arg(arg).map(|value| compute(self.b, [value], |[value]| value.to(scalar)))
    }

    pub fn require(&mut self, feature: Feature) -> Result<(), Diagnostic> {
        self.cx.target.require(feature, self.b.span)
    }

    /// Whether this is a 1D texture that the host makes as a 2D one, one texel high.
    pub fn is_widened(&self) -> bool {
        self.texture.dimension == Dimension::D1 && !self.cx.target.has(Feature::Textures1d)
    }

    /// A gradient, an offset or a coordinate, with `y` added if the texture is widened.
    pub fn widen(&mut self, value: Value, y: impl for<'a> Operand<'a>) -> Value {
        if self.is_widened() { compute(self.b, [value], |[x]| x.append(y)) } else { value }
    }

    /// The offset, if there is one that moves anything.
    pub fn offset(&mut self) -> Option<Value> {
        let offset = self.arg_as(TextureArg::Offset, Scalar::I32)?;
        (!self.b.module.is_zero(offset)).then(|| self.widen(offset, 0))
    }

    /// `coords`, followed by the layer if there is one.
    pub fn with_layer(&mut self, coords: Value) -> Value {
        let Some(layer) = self.arg(TextureArg::ArrayIndex) else { return coords };
        compute(self.b, [coords, layer], |[coords, layer]| coords.append(layer.to(coords.scalar())))
    }

    /// The type of what GLSL reads from the texture, unless it compares depths.
    pub fn texel_type(&self) -> TypeId {
        TypeId::vector(self.texture.scalar(), 4)
    }

    /// The result for `texel`, of which a depth texture gives only the first component.
    pub fn narrow(&mut self, texel: Value) -> Value {
        let rows = self.result.rows();
        compute(self.b, [texel], |[texel]| texel.part(0..rows))
    }

    /// How many components of a size are not the layer count.
    pub fn extent_rows(&self) -> u8 {
        match self.texture.dimension {
            Dimension::Cube => 2,
            dimension => dimension.coordinates() + u8::from(self.is_widened()),
        }
    }

    /// What GLSL's `query` says of the size of `uniform`: its extent, then its layer count.
    pub fn size(&mut self, query: Glsl, uniform: Value, level: Option<Value>) -> Value {
        let ty = TypeId::vector(Scalar::I32, self.extent_rows() + u8::from(self.texture.arrayed));
        self.native(query, ty, [Some(uniform), level])
    }

    /// The width and height of the first level of a 2D texture, as floats.
    pub fn base_extent(&mut self, uniform: Value) -> Value {
        let base = self.b.constant(0);
        let size = self.size(Glsl::TextureSize, uniform, Some(base));
        compute(self.b, [size], |[size]: [Expr<'_>; 1]| size.part(0..2).to(Scalar::F32))
    }

    /// A call of `function` with those of `arguments` that are there.
    pub fn native<const N: usize>(
        &mut self,
        function: Glsl,
        ty: TypeId,
        arguments: [Option<Value>; N],
    ) -> Value {
        let arguments: tint_ir::Values = arguments.into_iter().flatten().collect();
        self.b.value(function.op(), ty, &arguments)
    }
}
