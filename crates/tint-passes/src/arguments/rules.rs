//! Which arguments a target can pass.

use tint_ir::{AddressSpace, Module, Texture, TextureClass, Type, TypeFlags, TypeId};

/// Which pointers, textures and samplers a target can pass to a function.
#[derive(Clone, Copy, Debug)]
pub struct ArgumentRules {
    /// The address spaces that a parameter may point into. `Function` must be one of them.
    pub spaces: &'static [AddressSpace],
    /// What becomes of a pointer to a member or element.
    pub parts: Parts,
    /// Whether a callee may write a variable that it can also reach in a second way. It may not
    /// where arguments are copied in and out, nor in WGSL.
    pub aliasing: bool,
    /// Whether single textures and samplers are passed. External textures never are.
    pub handles: bool,
}

/// What becomes of an argument that points to a member or element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parts {
    /// A part of a local variable goes through a temporary. This is right only without aliasing.
    Copied,
    /// The callee takes the whole variable and the indices.
    Rebuilt,
    /// It stays, unless it is a vector's component or lies in a buffer view.
    Passed,
}

impl ArgumentRules {
    /// For a target that can only copy a variable in and out, as GLSL's `inout` does.
    pub const INOUT: ArgumentRules = ArgumentRules {
        spaces: &[AddressSpace::Function, AddressSpace::Private],
        parts: Parts::Copied,
        aliasing: false,
        handles: false,
    };

    /// Whether a parameter may have the type `reference`, that of a pointer or handle.
    pub(super) fn passes(self, module: &Module, reference: TypeId) -> bool {
        match module.types.get(reference) {
            Type::Pointer { space, pointee, .. } => {
                self.spaces.contains(&space)
                    && !module.types.flags(pointee).contains(TypeFlags::BUFFER)
            }
            Type::Texture(Texture { class: TextureClass::External, .. }) => false,
            Type::Texture(_) | Type::CombinedSampler(_) | Type::Sampler { .. } => self.handles,
            _ => false,
        }
    }
}
