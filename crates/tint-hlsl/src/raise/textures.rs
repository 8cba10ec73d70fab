//! Texture operations as the methods of HLSL's texture objects.

use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{F32, I32, U32};
use tint_ir::{
    AddressSpace, Builder, Dimension, Module, Scalar, TexelFormat, Texture, TextureArg,
    TextureClass, TextureKind, TextureOp, Type, TypeId, Value, Values,
};
use tint_passes::formula::compute;
use tint_passes::polyfill::{Site, textures};
use tint_passes::{Rewrite, require_resource_counts, texture_of};

use super::atomics::interlocked;
use super::registers::Registers;
use crate::Model;
use crate::model::{Feature, no_model_has};
use crate::native::Hlsl;

/// The layers that each cube of a storage texture takes.
const FACES: i64 = 6;
const GATHERS: [Hlsl; 4] =
    [Hlsl::GatherRed, Hlsl::GatherGreen, Hlsl::GatherBlue, Hlsl::GatherAlpha];

/// The type in which HLSL passes a texel of `texture`. Only a scalar can be updated atomically.
pub(crate) fn texel_type(texture: Texture) -> TypeId {
    use TexelFormat::{R32Float, R32Sint, R32Uint, R64Sint, R64Uint};
    let is_scalar = matches!(
        texture.class,
        TextureClass::Depth { .. }
            | TextureClass::Storage {
                format: R32Float | R32Sint | R32Uint | R64Sint | R64Uint,
                ..
            }
    );
    TypeId::vector(texture.scalar(), if is_scalar { 1 } else { 4 })
}

/// Refuses the resources that `model` cannot declare.
pub(super) fn check_kinds(module: &Module, model: Model) -> Result<(), Diagnostic> {
    for global in module.globals.values().filter(|global| global.space == AddressSpace::Handle) {
        if let Type::Texture(texture) = module.types.get(module.types.innermost(global.ty))
            && matches!(texture.class, TextureClass::Storage { multisampled: true, .. })
        {
            model.require(Feature::MultisampledStorage, global.span)?;
        }
    }
    // FXC has them only behind a flag, which nothing here could make the host pass.
    if model.is_for_fxc() { require_resource_counts(module, "shader model 5.1") } else { Ok(()) }
}

pub(super) fn operation(
    site: &mut Site<'_, '_>,
    op: TextureOp,
    model: Model,
    registers: &mut Registers,
) -> Result<Rewrite, Diagnostic> {
    if op.kind == TextureKind::SampleBaseClampToEdge {
        return Ok(textures::sample_base_clamped(site, op));
    }
    textures::clamp_bias(site, op);
    let texture = texture_of(site.b.module, site.b.function, site.inst);
    let operands = Values::from_slice(site.b.function.operands(site.inst));
    let mut call = Call { b: site.b, op, texture, operands, result: site.ty, model };
    if matches!(op.kind, TextureKind::Sample | TextureKind::Gather | TextureKind::QueryLod) {
        let sampler = call.b.function.resource_root(call.sampler()).as_global();
        let sampler = sampler.expect("no function takes a sampler");
        registers.use_sampler(sampler, op.args.contains(TextureArg::DepthRef), call.b.span)?;
    }
    let value = match op.kind {
        TextureKind::Sample | TextureKind::SampleBaseClampToEdge => call.sample()?,
        TextureKind::Gather => call.gather()?,
        TextureKind::QueryLod => call.level(),
        TextureKind::Load => call.load(),
        TextureKind::Store => {
            call.store();
            return Ok(Rewrite::Remove);
        }
        TextureKind::Dimensions
        | TextureKind::NumLayers
        | TextureKind::NumLevels
        | TextureKind::NumSamples => call.query(),
        TextureKind::AtomicAdd => call.atomic(Hlsl::InterlockedAdd)?,
        TextureKind::AtomicMin => call.atomic(Hlsl::InterlockedMin)?,
        TextureKind::AtomicMax => call.atomic(Hlsl::InterlockedMax)?,
        TextureKind::AtomicAnd => call.atomic(Hlsl::InterlockedAnd)?,
        TextureKind::AtomicOr => call.atomic(Hlsl::InterlockedOr)?,
        TextureKind::AtomicXor => call.atomic(Hlsl::InterlockedXor)?,
        TextureKind::AtomicExchange => call.atomic(Hlsl::InterlockedExchange)?,
        TextureKind::AtomicCompSwap => call.atomic(Hlsl::InterlockedCompareExchange)?,
    };
    Ok(value.into())
}

/// One operation on a texture.
struct Call<'a, 'b> {
    b: &'a mut Builder<'b>,
    op: TextureOp,
    texture: Texture,
    operands: Values,
    result: TypeId,
    model: Model,
}

impl Call<'_, '_> {
    fn get(&self, arg: TextureArg) -> Option<Value> {
        self.op.operand(&self.operands, arg)
    }

    fn get_as(&mut self, arg: TextureArg, scalar: Scalar) -> Option<Value> {
        Some(compute(self.b, [self.get(arg)?], |[value]| value.to(scalar)))
    }

    /// A combined sampler is its own.
    fn sampler(&self) -> Value {
        self.get(TextureArg::Sampler).unwrap_or(self.operands[0])
    }

    fn is_zero(&self, arg: TextureArg) -> bool {
        self.get(arg).is_some_and(|value| self.b.module.is_zero(value))
    }

    fn is_storage(&self) -> bool {
        matches!(self.texture.class, TextureClass::Storage { .. })
    }

    /// The coordinates as `scalar`s, followed by those of `more` that the operation has.
    fn address(&mut self, scalar: Scalar, more: &[TextureArg]) -> Value {
        let mut address = self.get_as(TextureArg::Coords, scalar).expect("it has coordinates");
        if let Some(offset) = self.get(TextureArg::Offset).filter(|_| scalar == I32) {
            address = compute(self.b, [address, offset], |[at, offset]| at + offset.to(I32));
        }
        for &arg in more {
            if let Some(next) = self.get_as(arg, scalar) {
                address = compute(self.b, [address, next], |[address, next]| address.append(next));
            }
        }
        address
    }

    /// The texture, the sampler, the address, those of `args` that it has, the offset and the least
    /// level.
    fn sampling_operands(&mut self, args: &[TextureArg]) -> Values {
        let address = self.address(F32, &[TextureArg::ArrayIndex]);
        let mut operands = Values::from_slice(&[self.operands[0], self.sampler(), address]);
        operands.extend(args.iter().filter_map(|&arg| self.get_as(arg, F32)));
        let (mut offset, least) =
            (self.get_as(TextureArg::Offset, I32), self.get(TextureArg::MinLevel));
        // The minimum level follows the offset, which only a cube lacks.
        if least.is_some() && self.texture.dimension != Dimension::Cube {
            let ty = TypeId::vector(I32, self.texture.dimension.coordinates());
            offset.get_or_insert_with(|| self.b.zero(ty));
        }
        operands.extend(offset.into_iter().chain(least));
        operands
    }

    /// `texel` with as many components as the operation gives. Those that it lacks are 0, 0 and 1.
    fn fit(&mut self, texel: Value) -> Value {
        let rows = self.result.rows();
        compute(self.b, [texel], |[texel]| match texel.rows() {
            1 if rows == 4 => {
                let [zero, one] =
                    [0.0_f32, 1.0].map(|it| texel.build(|b| b.constant(it)).to(texel.scalar()));
                texel.join(&[zero, zero, one])
            }
            _ => texel.part(0..rows),
        })
    }

    fn sample(&mut self) -> Result<Value, Diagnostic> {
        use TextureArg::{Bias, Ddx, Ddy, DepthRef, Level};
        let has = |arg| self.op.args.contains(arg);
        let is_flat = self.is_zero(Ddx) && self.is_zero(Ddy) && !has(TextureArg::MinLevel);
        let is_base = self.is_zero(Level) || is_flat;
        let is_integer = self.texture.scalar() != F32;
        let (method, args, feature): (_, &[_], _) = match has(DepthRef) {
            true if is_base => (Hlsl::SampleCmpLevelZero, &[DepthRef], None),
            true if has(Level) => {
                (Hlsl::SampleCmpLevel, &[DepthRef, Level], Some(Feature::CompareAtLevel))
            }
            true if has(Bias) && !self.is_zero(Bias) => {
                (Hlsl::SampleCmpBias, &[DepthRef, Bias], Some(Feature::CompareWithDerivatives))
            }
            true if has(Ddx) => {
                (Hlsl::SampleCmpGrad, &[DepthRef, Ddx, Ddy], Some(Feature::CompareWithDerivatives))
            }
            true => (Hlsl::SampleCmp, &[DepthRef], None),
            false if has(Level) => (Hlsl::SampleLevel, &[Level], None),
            false if has(Bias) => (Hlsl::SampleBias, &[Bias], None),
            false if has(Ddx) => (Hlsl::SampleGrad, &[Ddx, Ddy], None),
            false => (Hlsl::Sample, &[], None),
        };
        let ty = if has(DepthRef) { TypeId::F32 } else { texel_type(self.texture) };
        if has(DepthRef) && (is_integer || self.texture.dimension == Dimension::D3) {
            return Err(no_model_has("depth comparisons in this kind of texture", self.b.span));
        }
        for feature in feature.into_iter().chain(is_integer.then_some(Feature::IntegerSampling)) {
            self.model.require(feature, self.b.span)?;
        }
        let operands = self.sampling_operands(args);
        let texel = self.b.value(method.op(), ty, &operands);
        Ok(self.fit(texel))
    }

    fn gather(&mut self) -> Result<Value, Diagnostic> {
        let component = self.get(TextureArg::Component);
        let component = component.map_or(Some(0), |index| self.b.module.integer(index));
        let method = match component.and_then(|index| GATHERS.get(usize::try_from(index).ok()?)) {
            _ if self.op.args.contains(TextureArg::DepthRef) => Hlsl::GatherCmp,
            Some(&method) => method,
            None => {
                return Err(no_model_has("gathers of a component chosen at run time", self.b.span));
            }
        };
        let operands = self.sampling_operands(&[TextureArg::DepthRef]);
        Ok(self.b.value(method.op(), self.result, &operands))
    }

    /// The level that a sample would take, and that before it is clamped.
    fn level(&mut self) -> Value {
        let operands = [self.operands[0], self.sampler(), self.address(F32, &[])];
        let levels = [Hlsl::Level, Hlsl::UnclampedLevel];
        let levels = levels.map(|method| self.b.value(method.op(), TypeId::F32, &operands));
        self.b.construct(self.result, &levels)
    }

    /// A storage texture, the address of a texel, and the sample if it has several.
    fn texel_place(&mut self) -> Values {
        let mut place = Values::from_slice(&[self.operands[0], self.texel_address()]);
        place.extend(self.get_as(TextureArg::SampleIndex, I32));
        place
    }

    /// Where a texel of a storage texture is. A cube's third coordinate counts faces and layers.
    fn texel_address(&mut self) -> Value {
        let is_cube = self.texture.dimension == Dimension::Cube;
        self.address(I32, if is_cube { &[] } else { &[TextureArg::ArrayIndex] })
    }

    fn load(&mut self) -> Value {
        let (texture, ty) = (self.operands[0], texel_type(self.texture));
        let texel = if self.is_storage() {
            let place = self.texel_place();
            self.b.value(Hlsl::LoadTexel.op(), ty, &place)
        } else {
            let mut address = self.address(I32, &[TextureArg::ArrayIndex, TextureArg::Level]);
            if self.texture.has_levels() && !self.op.args.contains(TextureArg::Level) {
                address = compute(self.b, [address], |[address]| address.append(0));
            }
            let mut operands = Values::from_slice(&[texture, address]);
            operands.extend(self.get_as(TextureArg::SampleIndex, I32));
            self.b.value(Hlsl::Fetch.op(), ty, &operands)
        };
        self.fit(texel)
    }

    fn store(&mut self) {
        let (texel, rows) = (self.get(TextureArg::Value), texel_type(self.texture).rows());
        let mut operands = self.texel_place();
        let texel = compute(self.b, [texel.expect("a store has a value")], |[it]| it.part(0..rows));
        operands.push(texel);
        self.b.statement(Hlsl::StoreTexel.op(), &operands);
    }

    fn atomic(&mut self, operation: Hlsl) -> Result<Value, Diagnostic> {
        let texel = texel_type(self.texture);
        if !texel.is_scalar() || !texel.is_integer() {
            return Err(no_model_has("atomics on a texture of this format", self.b.span));
        }
        if self.texture.is_multisampled() {
            return Err(no_model_has("atomics on multisampled textures", self.b.span));
        }
        let target = self.texel_place();
        let values = [TextureArg::Comparator, TextureArg::Value].map(|arg| self.get(arg));
        let values: Values = values.into_iter().flatten().collect();
        Ok(interlocked(self.b, operation, &target, &values))
    }

    /// [`Hlsl::Dimensions`] gives the extent, then any layers, and last the levels or samples.
    fn query(&mut self) -> Value {
        let mut operands = Values::from_slice(&self.operands[..1]);
        if self.texture.has_levels() {
            let level = self.get_as(TextureArg::Level, U32);
            operands.push(level.unwrap_or_else(|| self.b.constant(0_u32)));
        }
        let all = self.b.value(Hlsl::Dimensions.op(), TypeId::vector(U32, 4), &operands);
        let (kind, dimension, rows) = (self.op.kind, self.texture.dimension, self.result.rows());
        let counts_faces = self.is_storage() && dimension == Dimension::Cube;
        compute(self.b, [all], |[all]| match kind {
            TextureKind::Dimensions => all.part(0..rows),
            TextureKind::NumLayers if counts_faces => all.at(2) / FACES,
            TextureKind::NumLayers => all.at(dimension.coordinates().min(2)),
            _ => all.at(3),
        })
    }
}
