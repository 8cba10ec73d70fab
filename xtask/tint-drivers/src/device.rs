//! The OpenGL context, and buffers.

use anyhow::{Context as _, Result, ensure};
use glow::HasContext;
use khronos_egl as egl;
use tint_rs::PipelineOptions;

/// `EGL_PLATFORM_SURFACELESS_MESA`: no window system.
const SURFACELESS: egl::Enum = 0x31DD;
const NO_CONFIG: egl::EGLConfig = std::ptr::null_mut();

/// An OpenGL context. It is current on its thread until it is dropped.
pub struct Device {
    /// How pipelines are compiled.
    pub options: PipelineOptions,
    pub(crate) gl: glow::Context,
    egl: egl::DynamicInstance<egl::EGL1_5>,
    display: egl::Display,
    context: egl::Context,
}

/// Memory that shaders and vertex fetch can use.
pub struct Buffer<'d> {
    gl: &'d glow::Context,
    pub(crate) name: glow::Buffer,
    pub(crate) size: usize,
}

impl Device {
    /// An OpenGL 4.5 context, which also takes GLSL ES.
    pub fn new(mut options: PipelineOptions) -> Result<Device> {
        options.glsl.provoking_vertex = Some(tint_rs::glsl::ProvokingVertex::First);
        let device =
            Device::open(options, egl::OPENGL_API, [4, 5]).context("opening OpenGL 4.5")?;
        device.set_desktop_state()?;
        Ok(device)
    }

    /// An OpenGL ES 3.2 context, which forgives less. It has no textures with several layers.
    pub fn new_es(options: PipelineOptions) -> Result<Device> {
        Device::open(options, egl::OPENGL_ES_API, [3, 2]).context("opening OpenGL ES 3.2")
    }

    fn open(options: PipelineOptions, api: egl::Enum, [major, minor]: [i32; 2]) -> Result<Device> {
        let egl = unsafe { egl::DynamicInstance::<egl::EGL1_5>::load_required() };
        let egl = egl.context("loading libEGL")?;
        ensure!(egl.get_current_context().is_none(), "this thread has a device already");
        let display = unsafe {
            egl.get_platform_display(SURFACELESS, egl::DEFAULT_DISPLAY, &[egl::ATTRIB_NONE])
        };
        let display = display.context("opening Mesa's surfaceless EGL display")?;
        egl.initialize(display).context("initialising EGL")?;
        egl.bind_api(api)?;
        let version =
            [egl::CONTEXT_MAJOR_VERSION, major, egl::CONTEXT_MINOR_VERSION, minor, egl::NONE];
        let config = unsafe { egl::Config::from_ptr(NO_CONFIG) };
        let context = egl.create_context(display, config, None, &version)?;
        egl.make_current(display, None, None, Some(context))?;

        let address = |name: &str| egl.get_proc_address(name).map_or(std::ptr::null(), |f| f as _);
        let gl = unsafe { glow::Context::from_loader_function(address) };
        // The GLSL flips y, which turns every triangle over.
        unsafe { gl.front_face(glow::CW) };
        Ok(Device { options, gl, egl, display, context })
    }

    /// What WebGPU has and only desktop OpenGL has a switch for.
    fn set_desktop_state(&self) -> Result<()> {
        let provoking_vertex = self.egl.get_proc_address("glProvokingVertex");
        let provoking_vertex = provoking_vertex.context("loading glProvokingVertex")?;
        unsafe {
            let provoking_vertex: extern "system" fn(u32) = std::mem::transmute(provoking_vertex);
            provoking_vertex(glow::FIRST_VERTEX_CONVENTION);
            self.gl.enable(glow::TEXTURE_CUBE_MAP_SEAMLESS);
            self.gl.enable(glow::PROGRAM_POINT_SIZE);
        }
        self.check()
    }

    /// A buffer that holds `contents`.
    pub fn buffer<T: bytemuck::NoUninit>(&self, contents: &[T]) -> Buffer<'_> {
        let (gl, bytes) = (&self.gl, bytemuck::cast_slice(contents));
        unsafe {
            let name = gl.create_buffer().expect("names do not run out");
            gl.bind_buffer(glow::COPY_WRITE_BUFFER, Some(name));
            gl.buffer_data_u8_slice(glow::COPY_WRITE_BUFFER, bytes, glow::DYNAMIC_READ);
            Buffer { gl, name, size: bytes.len() }
        }
    }

    /// Waits until the work so far is done.
    pub fn finish(&self) {
        unsafe { self.gl.finish() }
    }

    /// Fails if OpenGL has refused any call since the last check.
    pub(crate) fn check(&self) -> Result<()> {
        let error = unsafe { self.gl.get_error() };
        ensure!(error == glow::NO_ERROR, "OpenGL error {error:#x}");
        Ok(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // Neither fails for a context that was made current.
        let _ = self.egl.make_current(self.display, None, None, None);
        let _ = self.egl.destroy_context(self.display, self.context);
    }
}

impl Buffer<'_> {
    /// Its contents, once the work so far is done.
    pub fn read(&self) -> Vec<u32> {
        let mut words = vec![0; self.size / 4];
        unsafe {
            self.gl.bind_buffer(glow::COPY_READ_BUFFER, Some(self.name));
            let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut words);
            let size = bytes.len() as i32;
            let mapped =
                self.gl.map_buffer_range(glow::COPY_READ_BUFFER, 0, size, glow::MAP_READ_BIT);
            assert!(!mapped.is_null(), "the buffer cannot be mapped");
            mapped.copy_to_nonoverlapping(bytes.as_mut_ptr(), bytes.len());
            self.gl.unmap_buffer(glow::COPY_READ_BUFFER);
        }
        words
    }
}

impl Drop for Buffer<'_> {
    fn drop(&mut self) {
        unsafe { self.gl.delete_buffer(self.name) }
    }
}
