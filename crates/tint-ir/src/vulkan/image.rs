//! Operations on images, whose operands Vulkan's languages pack into fewer than the IR has.

use crate::{
    BinaryOp, Builder, Dimension, Op, Scalar, Texture, TextureArg as Arg, TextureArgs,
    TextureClass, TextureKind, TextureOp, TypeId, Value, Values,
};

/// A texture, and the operands of an operation on it so far.
#[derive(Clone, Copy, Debug)]
pub struct TextureRequest {
    /// The type of the texture.
    pub texture: Texture,
    /// The texture or combined sampler.
    pub handle: Value,
    args: [Option<Value>; Arg::ALL.len()],
}

impl TextureRequest {
    /// A request on `handle`, a texture or combined sampler, with no operands.
    pub fn new(handle: Value, texture: Texture) -> TextureRequest {
        TextureRequest { texture, handle, args: Default::default() }
    }

    /// Gives it an operand.
    pub fn set(&mut self, arg: Arg, value: Value) {
        self.args[arg as usize] = Some(value);
    }

    /// One of its operands.
    pub fn get(&self, arg: Arg) -> Option<Value> {
        self.args[arg as usize]
    }

    /// Takes one of its operands away.
    pub fn take(&mut self, arg: Arg) -> Option<Value> {
        self.args[arg as usize].take()
    }

    /// The type of a coordinate, offset or derivative.
    pub fn vector(&self, scalar: Scalar) -> TypeId {
        TypeId::vector(scalar, self.texture.dimension.coordinates())
    }

    /// Whether the texture is a storage image.
    pub fn is_storage(&self) -> bool {
        matches!(self.texture.class, TextureClass::Storage { .. })
    }

    /// Whether the texture has mip levels.
    pub fn has_levels(&self) -> bool {
        self.texture.has_levels()
    }

    /// How many components the coordinates and the layer take together. In an array of storage
    /// cubes, the third coordinate counts both layers and faces.
    pub fn position_size(&self) -> u8 {
        let Texture { dimension, arrayed, .. } = self.texture;
        let has_layer = arrayed && !(self.is_storage() && dimension == Dimension::Cube);
        dimension.coordinates() + u8::from(has_layer)
    }

    /// Takes the coordinates and the layer from the leading components of `position`.
    pub fn place(&mut self, b: &mut Builder<'_>, position: Value) {
        let count = self.texture.dimension.coordinates();
        let coordinates = match b.type_of(position).rows() == count {
            true => position,
            false => b.swizzle(position, &[0, 1, 2][..count.into()]),
        };
        self.set(Arg::Coords, coordinates);
        if self.position_size() > count {
            self.set(Arg::ArrayIndex, b.element(position, count.into()));
        }
    }

    /// Divides the coordinates and any reference depth by `divisor`.
    pub fn project(&mut self, b: &mut Builder<'_>, divisor: Value) {
        for arg in [Arg::Coords, Arg::DepthRef] {
            if let Some(value) = self.get(arg) {
                self.set(arg, b.binary(BinaryOp::Divide, value, divisor));
            }
        }
    }

    /// Adds any offset to the integer coordinates, as a load has none of its own.
    pub fn absorb_offset(&mut self, b: &mut Builder<'_>) {
        let offset = self.take(Arg::Offset);
        if let Some((offset, coordinates)) = offset.zip(self.get(Arg::Coords)) {
            self.set(Arg::Coords, b.binary(BinaryOp::Add, coordinates, offset));
        }
    }

    /// The operation, whose result has the type `ty`.
    pub fn build(&self, b: &mut Builder<'_>, kind: TextureKind, ty: TypeId) -> Value {
        let needs_sampler =
            matches!(kind, TextureKind::Sample | TextureKind::Gather | TextureKind::QueryLod);
        let (mut args, mut operands) = (TextureArgs::default(), Values::from_slice(&[self.handle]));
        for (&arg, value) in Arg::ALL.iter().zip(self.args) {
            if let Some(value) = value.filter(|_| needs_sampler || arg != Arg::Sampler) {
                args = args.with(arg);
                operands.push(value);
            }
        }
        b.value(Op::Texture(TextureOp { kind, args }), ty, &operands)
    }

    /// The dimensions and then any number of layers, as `u32`s.
    pub fn size(&self, b: &mut Builder<'_>) -> Value {
        let count = match self.texture.dimension {
            Dimension::Cube => 2,
            other => other.coordinates(),
        };
        let layers = self.texture.arrayed.then(|| {
            let whole = TextureRequest::new(self.handle, self.texture);
            whole.build(b, TextureKind::NumLayers, TypeId::U32)
        });
        let size = self.build(b, TextureKind::Dimensions, TypeId::vector(Scalar::U32, count));
        layers.map_or(size, |layers| {
            b.construct(TypeId::vector(Scalar::U32, count + 1), &[size, layers])
        })
    }

    /// A gather with an offset for each texel: each is the last of the four of its own gather.
    pub fn gather_each(mut self, b: &mut Builder<'_>, offsets: [Value; 4]) -> Value {
        let ty = TypeId::vector(self.texture.scalar(), 4);
        let texels = offsets.map(|offset| {
            self.set(Arg::Offset, offset);
            let four = self.build(b, TextureKind::Gather, ty);
            b.element(four, 3)
        });
        b.construct(ty, &texels)
    }
}
