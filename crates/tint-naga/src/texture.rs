//! Texture operations.

use naga::{AtomicFunction, Expression, ImageQuery, SampleLevel};
use tint_ir::{
    BinaryOp, Op, Texture, TextureArg, TextureArgs, TextureClass, TextureKind, TextureOp, Type,
    TypeId, Value,
};

use crate::expression::Operand;
use crate::importer::{Importer, Result, unsupported};

/// A texture, and the arguments of an operation on it in any order.
struct Call {
    image: Value,
    texture: Texture,
    arguments: Vec<(TextureArg, Value)>,
}

impl Call {
    fn is_depth(&self) -> bool {
        matches!(self.texture.class, TextureClass::Depth { .. })
    }
}

/// The texel that a statement writes.
pub(crate) struct Texel {
    pub image: Operand,
    pub coordinate: Operand,
    pub array_index: Option<Operand>,
}

impl Importer<'_> {
    pub fn texture_expression(&mut self, expression: &Expression) -> Result<Value> {
        use TextureArg::{ArrayIndex, Coords, DepthRef, Level, Offset, SampleIndex, Sampler};
        match *expression {
            Expression::ImageSample {
                image,
                sampler,
                gather,
                coordinate,
                array_index,
                offset,
                level,
                depth_ref,
                clamp_to_edge,
            } => {
                let mut call =
                    self.call(image, [(Sampler, Some(sampler)), (DepthRef, depth_ref)])?;
                let place =
                    [(Coords, Some(coordinate)), (ArrayIndex, array_index), (Offset, offset)];
                self.pass(&mut call, place)?;
                match gather {
                    Some(component) => Ok(self.gather(call, component as i32)),
                    None if clamp_to_edge => {
                        Ok(self.finish(TextureKind::SampleBaseClampToEdge, call))
                    }
                    None => self.sample(call, level, depth_ref.is_some()),
                }
            }
            Expression::ImageLoad { image, coordinate, array_index, sample, level } => {
                let mut call = self.texel(Texel { image, coordinate, array_index })?;
                let level = level.filter(|_| call.texture.class != TextureClass::External);
                self.pass(&mut call, [(SampleIndex, sample), (Level, level)])?;
                Ok(self.finish(TextureKind::Load, call))
            }
            Expression::ImageQuery { image, query } => {
                let (kind, level) = match query {
                    ImageQuery::Size { level } => (TextureKind::Dimensions, level),
                    ImageQuery::NumLevels => (TextureKind::NumLevels, None),
                    ImageQuery::NumLayers => (TextureKind::NumLayers, None),
                    ImageQuery::NumSamples => (TextureKind::NumSamples, None),
                };
                self.call(image, [(Level, level)]).map(|call| self.finish(kind, call))
            }
            _ => unreachable!("only texture expressions come here"),
        }
    }

    pub fn texture_store(&mut self, texel: Texel, value: Operand) -> Result<Value> {
        let mut call = self.texel(texel)?;
        self.pass(&mut call, [(TextureArg::Value, Some(value))])?;
        Ok(self.finish(TextureKind::Store, call))
    }

    pub fn texture_atomic(
        &mut self,
        texel: Texel,
        function: AtomicFunction,
        value: Operand,
    ) -> Result<Value> {
        let (mut call, mut value) = (self.texel(texel)?, self.value(value)?);
        let kind = match function {
            AtomicFunction::Add => TextureKind::AtomicAdd,
            AtomicFunction::Subtract => {
                let mut b = self.builder();
                let zero = b.zero(b.type_of(value));
                value = b.binary(BinaryOp::Subtract, zero, value);
                TextureKind::AtomicAdd
            }
            AtomicFunction::And => TextureKind::AtomicAnd,
            AtomicFunction::ExclusiveOr => TextureKind::AtomicXor,
            AtomicFunction::InclusiveOr => TextureKind::AtomicOr,
            AtomicFunction::Min => TextureKind::AtomicMin,
            AtomicFunction::Max => TextureKind::AtomicMax,
            AtomicFunction::Exchange { compare: None } => TextureKind::AtomicExchange,
            AtomicFunction::Exchange { compare } => {
                self.pass(&mut call, [(TextureArg::Comparator, compare)])?;
                TextureKind::AtomicCompSwap
            }
        };
        call.arguments.push((TextureArg::Value, value));
        Ok(self.finish(kind, call))
    }

    fn gather(&mut self, mut call: Call, component: i32) -> Value {
        if !call.is_depth() {
            call.arguments.push((TextureArg::Component, self.builder().constant(component)));
        }
        self.finish(TextureKind::Gather, call)
    }

    fn sample(&mut self, mut call: Call, level: SampleLevel, compares: bool) -> Result<Value> {
        match level {
            SampleLevel::Auto => {}
            SampleLevel::Zero => {
                let ty = if call.is_depth() && !compares { TypeId::I32 } else { TypeId::F32 };
                call.arguments.push((TextureArg::Level, self.builder().zero(ty)));
            }
            SampleLevel::Exact(level) => {
                self.pass(&mut call, [(TextureArg::Level, Some(level))])?
            }
            SampleLevel::Bias(bias) => self.pass(&mut call, [(TextureArg::Bias, Some(bias))])?,
            SampleLevel::Gradient { x, y } => {
                self.pass(&mut call, [(TextureArg::Ddx, Some(x)), (TextureArg::Ddy, Some(y))])?;
            }
        }
        Ok(self.finish(TextureKind::Sample, call))
    }

    fn texel(&mut self, Texel { image, coordinate, array_index }: Texel) -> Result<Call> {
        self.call(
            image,
            [(TextureArg::Coords, Some(coordinate)), (TextureArg::ArrayIndex, array_index)],
        )
    }

    fn call<const N: usize>(
        &mut self,
        image: Operand,
        arguments: [(TextureArg, Option<Operand>); N],
    ) -> Result<Call> {
        let image = self.value(image)?;
        let Type::Texture(texture) = self.module.types.get(self.type_of(image)) else {
            return Err(unsupported("a texture operation on a whole binding array"));
        };
        let mut call = Call { image, texture, arguments: Vec::new() };
        self.pass(&mut call, arguments)?;
        Ok(call)
    }

    /// Adds those of the `arguments` that are present.
    fn pass<const N: usize>(
        &mut self,
        call: &mut Call,
        arguments: [(TextureArg, Option<Operand>); N],
    ) -> Result<()> {
        for (role, operand) in arguments {
            if let Some(operand) = operand {
                call.arguments.push((role, self.value(operand)?));
            }
        }
        Ok(())
    }

    fn finish(&mut self, kind: TextureKind, mut call: Call) -> Value {
        call.arguments.sort_unstable();
        let (roles, values): (Vec<_>, Vec<_>) = call.arguments.iter().copied().unzip();
        let args = roles.into_iter().fold(TextureArgs::default(), TextureArgs::with);
        let operands = [&[call.image], &values[..]].concat();
        self.builder().value(
            Op::Texture(TextureOp { kind, args }),
            kind.result(call.texture),
            &operands,
        )
    }
}
