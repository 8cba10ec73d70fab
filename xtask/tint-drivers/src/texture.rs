//! Textures and samplers.

use glow::{HasContext, PixelPackData, PixelUnpackData};

use crate::Device;

/// How a texture is viewed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are WebGPU's view dimensions")]
pub enum Shape {
    D1,
    D2,
    D2Array,
    Cube,
    CubeArray,
    D3,
}

/// What a texel holds. Texels travel as four 32-bit words, or one for a depth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "these are WebGPU's formats")]
pub enum Format {
    Rgba32Float,
    Rgba32Uint,
    Rgba32Sint,
    Rg32Float,
    R32Uint,
    Rgba16Float,
    Rgba8Unorm,
    Rgba8Snorm,
    Rgba8Sint,
    Depth32Float,
}

/// What a texture is.
#[derive(Clone, Copy, Debug)]
pub struct TextureDescriptor {
    /// How it is viewed.
    pub shape: Shape,
    /// What its texels hold.
    pub format: Format,
    /// Its width, its height, and its depth or layers. A cube has six layers.
    pub size: [u32; 3],
    /// How many mip levels it has.
    pub levels: u32,
    /// How many samples each texel has.
    pub samples: u32,
}

/// How a texture is sampled.
#[derive(Clone, Copy, Debug, Default)]
pub struct SamplerDescriptor {
    /// Whether it blends neighbouring texels and levels.
    pub is_linear: bool,
    /// Whether coordinates wrap around, rather than clamp to the edge.
    pub repeats: bool,
    /// Whether it compares, passing a reference that is less than the texel.
    pub compares: bool,
}

/// An image, or a stack of them, with mip levels.
pub struct Texture<'d> {
    /// What it is.
    pub descriptor: TextureDescriptor,
    gl: &'d glow::Context,
    pub(crate) name: glow::Texture,
    pub(crate) target: u32,
}

/// A way of sampling textures.
pub struct Sampler<'d> {
    gl: &'d glow::Context,
    pub(crate) name: glow::Sampler,
}

impl TextureDescriptor {
    /// A plain two-dimensional image.
    pub const fn image(format: Format, width: u32, height: u32) -> Self {
        Self { shape: Shape::D2, format, size: [width, height, 1], levels: 1, samples: 1 }
    }

    /// The `size` of a mip level.
    pub fn size_at(&self, level: u32) -> [u32; 3] {
        let [width, height, depth] = self.size.map(|extent| (extent >> level).max(1));
        [width, height, if self.shape == Shape::D3 { depth } else { self.size[2] }]
    }

    fn words_at(&self, level: u32) -> usize {
        let components = if self.format == Format::Depth32Float { 1 } else { 4 };
        components * self.size_at(level).iter().product::<u32>() as usize
    }
}

impl Format {
    pub(crate) fn internal(self) -> u32 {
        match self {
            Format::Rgba32Float => glow::RGBA32F,
            Format::Rgba32Uint => glow::RGBA32UI,
            Format::Rgba32Sint => glow::RGBA32I,
            Format::Rg32Float => glow::RG32F,
            Format::R32Uint => glow::R32UI,
            Format::Rgba16Float => glow::RGBA16F,
            Format::Rgba8Unorm => glow::RGBA8,
            Format::Rgba8Snorm => glow::RGBA8_SNORM,
            Format::Rgba8Sint => glow::RGBA8I,
            Format::Depth32Float => glow::DEPTH_COMPONENT32F,
        }
    }

    /// The components of a texel on its way in or out, and their type.
    pub(crate) fn transfer(self) -> (u32, u32) {
        match self {
            Format::Rgba32Uint | Format::R32Uint => (glow::RGBA_INTEGER, glow::UNSIGNED_INT),
            Format::Rgba32Sint | Format::Rgba8Sint => (glow::RGBA_INTEGER, glow::INT),
            Format::Depth32Float => (glow::DEPTH_COMPONENT, glow::FLOAT),
            _ => (glow::RGBA, glow::FLOAT),
        }
    }
}

impl Device {
    /// A texture whose contents are yet to be written.
    pub fn texture(&self, descriptor: TextureDescriptor) -> Texture<'_> {
        let TextureDescriptor { shape, format, size, levels, samples } = descriptor;
        let target = match shape {
            _ if samples > 1 => glow::TEXTURE_2D_MULTISAMPLE,
            // GLSL ES has no 1D textures, so its shaders use a 2D one with a single row.
            Shape::D1 if !self.options.glsl.version.is_es() => glow::TEXTURE_1D,
            Shape::D1 | Shape::D2 => glow::TEXTURE_2D,
            Shape::D2Array => glow::TEXTURE_2D_ARRAY,
            Shape::Cube => glow::TEXTURE_CUBE_MAP,
            Shape::CubeArray => glow::TEXTURE_CUBE_MAP_ARRAY,
            Shape::D3 => glow::TEXTURE_3D,
        };
        let (gl, format, levels) = (&self.gl, format.internal(), levels as i32);
        let [width, height, depth] = size.map(|extent| extent as i32);
        unsafe {
            let name = gl.create_texture().expect("names do not run out");
            gl.bind_texture(target, Some(name));
            match target {
                glow::TEXTURE_1D => define_1d(gl, descriptor, PixelUnpackData::Slice(None)),
                glow::TEXTURE_2D | glow::TEXTURE_CUBE_MAP => {
                    gl.tex_storage_2d(target, levels, format, width, height);
                }
                glow::TEXTURE_2D_MULTISAMPLE => {
                    gl.tex_storage_2d_multisample(
                        target,
                        samples as i32,
                        format,
                        width,
                        height,
                        true,
                    );
                }
                _ => gl.tex_storage_3d(target, levels, format, width, height, depth),
            }
            // An integer texture with the default, linear filters could not even be loaded from.
            if samples == 1 {
                let filter = glow::NEAREST_MIPMAP_NEAREST;
                gl.tex_parameter_i32(target, glow::TEXTURE_MIN_FILTER, filter as i32);
                gl.tex_parameter_i32(target, glow::TEXTURE_MAG_FILTER, glow::NEAREST as i32);
            }
            Texture { descriptor, gl, name, target }
        }
    }

    /// A sampler.
    pub fn sampler(&self, descriptor: SamplerDescriptor) -> Sampler<'_> {
        let SamplerDescriptor { is_linear, repeats, compares } = descriptor;
        let pick = |condition, yes, no| if condition { yes } else { no };
        let wrap = pick(repeats, glow::REPEAT, glow::CLAMP_TO_EDGE);
        let minify = pick(is_linear, glow::LINEAR_MIPMAP_LINEAR, glow::NEAREST_MIPMAP_NEAREST);
        let parameters = [
            (glow::TEXTURE_MIN_FILTER, minify),
            (glow::TEXTURE_MAG_FILTER, pick(is_linear, glow::LINEAR, glow::NEAREST)),
            (glow::TEXTURE_WRAP_S, wrap),
            (glow::TEXTURE_WRAP_T, wrap),
            (glow::TEXTURE_WRAP_R, wrap),
            (glow::TEXTURE_COMPARE_MODE, pick(compares, glow::COMPARE_REF_TO_TEXTURE, glow::NONE)),
            (glow::TEXTURE_COMPARE_FUNC, glow::LESS),
        ];
        unsafe {
            let name = self.gl.create_sampler().expect("names do not run out");
            for (parameter, value) in parameters {
                self.gl.sampler_parameter_i32(name, parameter, value as i32);
            }
            Sampler { gl: &self.gl, name }
        }
    }
}

impl Sampler<'_> {
    /// Makes it sample no level below `level`.
    pub fn set_min_level(&self, level: f32) {
        unsafe { self.gl.sampler_parameter_f32(self.name, glow::TEXTURE_MIN_LOD, level) }
    }
}

impl Texture<'_> {
    /// Fills a mip level, top row first. It panics unless `texels` are exactly as many as fit.
    pub fn write<T: bytemuck::NoUninit>(&self, level: u32, texels: &[T]) {
        let bytes: &[u8] = bytemuck::cast_slice(texels);
        assert_eq!(bytes.len(), 4 * self.descriptor.words_at(level));
        let [width, height, depth] = self.descriptor.size_at(level).map(|extent| extent as i32);
        let (gl, level, (format, ty)) = (self.gl, level as i32, self.descriptor.format.transfer());
        let data = PixelUnpackData::Slice(Some(bytes));
        unsafe {
            gl.bind_texture(self.target, Some(self.name));
            match self.target {
                glow::TEXTURE_1D => define_1d(gl, self.descriptor, data),
                glow::TEXTURE_2D => {
                    gl.tex_sub_image_2d(self.target, level, 0, 0, width, height, format, ty, data);
                }
                _ => gl.texture_sub_image_3d(
                    self.name, level, 0, 0, 0, width, height, depth, format, ty, data,
                ),
            }
        }
    }

    /// The words of its first mip level, top row first, once the work so far is done.
    pub fn read(&self) -> Vec<u32> {
        let mut words = vec![0; self.descriptor.words_at(0)];
        let (format, ty) = self.descriptor.format.transfer();
        let data = PixelPackData::Slice(Some(bytemuck::cast_slice_mut(&mut words)));
        unsafe {
            if self.gl.version().is_embedded {
                // OpenGL ES reads only from a framebuffer.
                let [width, height, _] = self.descriptor.size.map(|extent| extent as i32);
                let (gl, target) = (self.gl, glow::READ_FRAMEBUFFER);
                let framebuffer = gl.create_framebuffer().expect("names do not run out");
                gl.bind_framebuffer(target, Some(framebuffer));
                gl.framebuffer_texture(target, glow::COLOR_ATTACHMENT0, Some(self.name), 0);
                gl.read_pixels(0, 0, width, height, format, ty, data);
                gl.delete_framebuffer(framebuffer);
            } else {
                self.gl.bind_texture(self.target, Some(self.name));
                self.gl.get_tex_image(self.target, 0, format, ty, data);
            }
        }
        words
    }
}

/// Gives the bound 1D texture its only level. `data` is absent or fills it.
unsafe fn define_1d(gl: &glow::Context, descriptor: TextureDescriptor, data: PixelUnpackData<'_>) {
    let (internal, (format, ty)) = (descriptor.format.internal(), descriptor.format.transfer());
    let width = descriptor.size[0] as i32;
    unsafe {
        gl.tex_image_1d(glow::TEXTURE_1D, 0, internal as i32, width, 0, format, ty, data);
        gl.tex_parameter_i32(glow::TEXTURE_1D, glow::TEXTURE_MAX_LEVEL, 0);
    }
}

impl Drop for Texture<'_> {
    fn drop(&mut self) {
        unsafe { self.gl.delete_texture(self.name) }
    }
}

impl Drop for Sampler<'_> {
    fn drop(&mut self) {
        unsafe { self.gl.delete_sampler(self.name) }
    }
}
