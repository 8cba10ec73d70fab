//! The capabilities for numbers of 8 and 16 bits, which a device may be able to store without being
//! able to compute with them.

use tint_ir::{AddressSpace, Function, Global, InstId, Module, Op, TypeFlags, TypeId};

use super::Emitter;
use crate::writer::Capability;

/// Each kind of narrow number, and what computing with it takes.
const ARITHMETIC: [(TypeFlags, Capability); 3] = [
    (TypeFlags::F16, Capability::Float16),
    (TypeFlags::INT16, Capability::Int16),
    (TypeFlags::INT8, Capability::Int8),
];

const NARROW: TypeFlags = TypeFlags::F16.union(TypeFlags::NARROW_INTEGER);

impl Emitter<'_> {
    /// Declares what the narrow `ty` takes. A source that only stores such numbers may be meant for
    /// a device that can do no more.
    pub(super) fn require_narrow_type(&mut self, ty: TypeId) {
        let flags = self.module.types.flags(ty);
        for (kind, capability) in ARITHMETIC {
            if flags.contains(kind)
                && !(self.module.conventions.has_vulkan_layouts && self.is_only_stored(kind))
            {
                self.require(capability);
            }
        }
    }

    /// Whether a value of the declared `ty` may be named or described. Without arithmetic,
    /// `spirv-val` counts that as computing with it.
    pub(super) fn may_describe(&self, ty: TypeId) -> bool {
        let flags = self.module.types.flags(ty);
        ARITHMETIC.iter().all(|&(kind, it)| !flags.contains(kind) || self.capabilities.contains(it))
    }

    /// Declares what the narrow numbers in `global` take.
    #[inline]
    pub(super) fn require_narrow_storage(&mut self, global: &Global) {
        use AddressSpace::*;
        use Capability::*;
        let flags = self.module.types.flags(global.ty);
        for (kind, arithmetic) in ARITHMETIC.into_iter().filter(|_| flags.intersects(NARROW)) {
            let capability = match (global.space, kind == TypeFlags::INT8) {
                _ if !flags.contains(kind) => continue,
                (Storage, false) => StorageBuffer16BitAccess,
                (Uniform, false) => UniformAndStorageBuffer16BitAccess,
                (Immediate, false) => StoragePushConstant16,
                (Input | Output, false) => StorageInputOutput16,
                // Before 1.3 a storage buffer has the storage class of a uniform one.
                (Storage, true) if self.target.version >= crate::writer::Version::V1_3 => {
                    StorageBuffer8BitAccess
                }
                (Storage | Uniform, true) => UniformAndStorageBuffer8BitAccess,
                (Immediate, true) => StoragePushConstant8,
                (Input | Output, true) => {
                    let note = "make it 16 or 32 bits wide";
                    return self.refuse("Vulkan has no inputs or outputs of 8 bits", note);
                }
                (Function | Private | Workgroup | Handle, _) => arithmetic,
            };
            self.require(capability);
        }
    }

    /// Whether some variable declares the storage of numbers of this `kind`, and no more is done
    /// with them than that allows.
    fn is_only_stored(&self, kind: TypeFlags) -> bool {
        let module = &*self.module;
        let holds = |ty: TypeId| module.types.flags(ty.pointee()).contains(kind);
        let mut is_stored = module.globals.values().any(|it| it.io.is_some() && holds(it.ty));
        for function in self.functions.values() {
            if function.params().iter().any(|&it| holds(module.type_of(function, it))) {
                return false;
            }
            for inst in function.walk() {
                if computes(module, function, inst, kind) {
                    return false;
                }
                let mut globals = function.operands(inst).iter().filter_map(|it| it.as_global());
                is_stored |= globals.any(|id| holds(module.globals[id].ty));
            }
        }
        is_stored && !module.overrides.values().any(|it| holds(it.ty))
    }
}

/// Whether `inst` does more with numbers of this `kind` than to load or store a scalar or vector,
/// or to change its width.
fn computes(module: &Module, function: &Function, inst: InstId, kind: TypeFlags) -> bool {
    let holds = |ty: TypeId| module.types.flags(ty).contains(kind);
    let (ty, operands) = (function.ty(inst), function.operands(inst));
    let is_plain = |ty: TypeId| ty.is_numeric() && !ty.is_matrix();
    let computed = |index: usize| operands[index].as_inst().map(|it| function.ty(it));
    let is_allowed = match function.op(inst) {
        Op::Var => return holds(ty.pointee()),
        Op::Load => is_plain(ty),
        Op::Store => computed(1).is_some_and(is_plain),
        Op::Convert => computed(0).is_some_and(|from| is_plain(ty) && is_resizing(from, ty)),
        _ => false,
    };
    !is_allowed && operands.iter().map(|&it| module.type_of(function, it)).chain([ty]).any(holds)
}

/// Whether a conversion is one instruction that changes the width.
fn is_resizing(from: TypeId, to: TypeId) -> bool {
    let (Some(from), Some(to)) = (from.scalar(), to.scalar()) else { return false };
    // An unsigned integer is extended first, and gets its sign afterwards.
    let is_narrow_bitcast =
        from.is_unsigned() && !to.is_unsigned() && (from.bits(), to.bits()) == (8, 16);
    let is_alike = (from.is_float() && to.is_float()) || (from.is_integer() && to.is_integer());
    is_alike && from.bits() != to.bits() && !is_narrow_bitcast
}
