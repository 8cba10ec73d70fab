//! Checks on the types of an instruction's operands and result.

use smallvec::SmallVec;

use super::{Check, require};
use crate::signature::{self, Callee};
use crate::{
    Access, AddressSpace, Contents, Function, InstFlags, InstId, Module, Op, Scope, TextureArg,
    TextureOp, Type, TypeFlags, TypeId, Value,
};

const MISTYPED: &str = "its operands or result are mistyped";

pub(super) fn check(module: &Module, function: &Function, inst: InstId) -> Check {
    let (operands, result) = (function.operands(inst), function.ty(inst));
    let types: SmallVec<[TypeId; 8]> =
        operands.iter().map(|&value| module.type_of(function, value)).collect();
    let flags = |ty: TypeId| module.types.flags(ty);
    let all = types.iter().fold(TypeFlags::empty(), |all, &ty| all | flags(ty));
    require(!all.contains(TypeFlags::VOID), "an operand has no value")?;
    let all = all | flags(result.pointee());
    require(!all.contains(TypeFlags::ABSTRACT), "a type is abstract")?;
    let mut extra = all & TypeFlags::BEYOND_WEBGPU;
    if function.op(inst).is_atomic() && module.atomic_scalar(function, inst).is_float() {
        extra |= TypeFlags::FLOAT_ATOMIC;
    }
    require(
        module.extra_scalars.contains(extra),
        "the module does not declare one of its scalars",
    )?;

    let selected = |base, indices: &[Value]| {
        let is_index =
            |&index| matches!(module.type_of(function, index), TypeId::I32 | TypeId::U32);
        module.indexed_type(base, indices).filter(|_| indices.iter().all(is_index))
    };
    let has_overload = |callee| signature::accepts(&module.types, callee, &types, result);
    let fits = match (function.op(inst), &types[..]) {
        (Op::Let | Op::Opaque, &[ty]) => ty == result,
        (Op::Var, initial @ ([] | [_])) => {
            let ty = result.pointee();
            result == TypeId::pointer(AddressSpace::Function, ty, Access::ReadWrite)
                && flags(ty).is_data()
                && initial.iter().all(|&initial| initial == ty)
        }
        (op @ (Op::Access | Op::Extract), &[base, _, ..]) => {
            base.is_pointer() == (op == Op::Access)
                && selected(base, &operands[1..]) == Some(result)
        }
        (Op::Insert, &[composite, element, _, ..]) => {
            let indices = &operands[2..];
            composite == result
                && selected(composite, indices) == Some(element)
                && indices.iter().all(|index| index.as_const().is_some())
        }
        (Op::Load, &[pointer]) => {
            let is_handle = flags(result).contains(TypeFlags::HANDLE)
                && module.types.innermost(result) == result;
            let is_loadable = flags(result).is_data() || is_handle;
            pointer.is_pointer() && pointer.pointee() == result && is_loadable
        }
        (Op::Store, &[pointer, value]) => {
            pointer.is_pointer() && pointer.access().can_write() && pointer.pointee() == value
        }
        (Op::Swizzle(swizzle), &[vector]) => {
            let components = swizzle.components();
            vector.is_vector()
                && result.is_vector()
                && result.scalar() == vector.scalar()
                && usize::from(result.rows()) == components.len()
                && components.iter().all(|&component| component < vector.rows())
        }
        (Op::Construct, parts) => constructs(module, result, parts),
        (Op::Convert, &[from]) => {
            from.is_numeric() && result.scalar().is_some_and(|to| from.with_scalar(to) == result)
        }
        (Op::Bitcast, &[from]) => signature::bitcast_operand(from, result).is_some(),
        (Op::Unary(op), _) => has_overload(Callee::Unary(op)),
        (Op::Binary(op), _) => has_overload(Callee::Binary(op)),
        (Op::Builtin(builtin), _) => has_overload(Callee::Builtin(builtin)),
        (Op::Texture(op), &[texture, ref args @ ..]) => texture_fits(module, op, texture, args),
        (Op::Call(callee), arguments) => {
            let callee = &module.functions[callee];
            let params = callee.params().iter().map(|&param| module.type_of(callee, param));
            callee.result == result
                && params.len() == arguments.len()
                && params.zip(arguments).all(|(param, &argument)| passes(module, argument, param))
        }
        (Op::Barrier(barrier), []) => barrier.execution <= Scope::Workgroup,
        (Op::Native(native), types) => module
            .natives
            .is_some_and(|natives| (natives.accepts)(&module.types, native.code, types, result)),
        (Op::Discard | Op::Loop(_), []) => true,
        (Op::If(_), [TypeId::BOOL]) | (Op::Switch(_), [TypeId::I32 | TypeId::U32]) => true,
        _ => false,
    };
    require(fits, MISTYPED)?;
    check_attributes(function, inst)
}

fn check_attributes(function: &Function, inst: InstId) -> Check {
    let (op, flags) = (function.op(inst), function.flags(inst));
    require(flags.applicable_to(op, function.ty(inst)) == flags, "a flag does not apply to it")?;
    let is_ordered = function.synchronization(inst).is_some();
    require(!is_ordered || op.is_atomic(), "it has a memory order, and is not atomic")?;
    let mut contents = Contents::empty();
    contents.set(Contents::PRECISE, flags.contains(InstFlags::PRECISE));
    contents.set(Contents::SYNCHRONIZATION, is_ordered);
    require(function.contents().contains(contents), "the contents leave out its attributes")
}

/// A pointer to a buffer may be passed where a smaller or unsized one is expected.
fn passes(module: &Module, argument: TypeId, param: TypeId) -> bool {
    let is_buffer = |ty: TypeId| matches!(module.types.get(ty.pointee()), Type::Buffer(_));
    argument == param
        || (is_buffer(argument) && is_buffer(param) && argument.space() == param.space())
}

fn constructs(module: &Module, ty: TypeId, parts: &[TypeId]) -> bool {
    let same_scalar = parts.iter().all(|part| part.scalar() == ty.scalar() && !part.is_matrix());
    let components: usize = parts.iter().map(|part| usize::from(part.rows())).sum();
    if ty.is_vector() {
        return same_scalar && (components == 1 || components == usize::from(ty.rows()));
    }
    if ty.is_matrix() && components == parts.len() {
        return same_scalar && components == usize::from(ty.rows() * ty.columns());
    }
    module.types.element_count(ty) == Some(parts.len() as u32)
        && (0..).zip(parts).all(|(index, &part)| module.types.element(ty, index) == Some(part))
}

fn texture_fits(module: &Module, op: TextureOp, texture: TypeId, args: &[TypeId]) -> bool {
    let (Type::Texture(texture) | Type::CombinedSampler(texture)) = module.types.get(texture)
    else {
        return false;
    };
    let spans_texture =
        |ty: TypeId| ty.is_numeric() && ty.rows() == texture.dimension.coordinates();
    op.args.iter().count() == args.len()
        && op.args.iter().zip(args).all(|(arg, &ty)| match arg {
            TextureArg::Sampler => matches!(module.types.get(ty), Type::Sampler { .. }),
            TextureArg::Coords => spans_texture(ty),
            TextureArg::Ddx | TextureArg::Ddy => spans_texture(ty) && ty.is_float(),
            TextureArg::Offset => spans_texture(ty) && ty.is_integer(),
            TextureArg::ArrayIndex => texture.arrayed && ty.is_scalar(),
            TextureArg::SampleIndex | TextureArg::Component => ty.is_scalar() && ty.is_integer(),
            TextureArg::Level => ty.is_scalar(),
            TextureArg::Bias | TextureArg::DepthRef | TextureArg::MinLevel => ty == TypeId::F32,
            TextureArg::Comparator | TextureArg::Value => {
                ty == TypeId::vector(texture.scalar(), if op.kind.is_atomic() { 1 } else { 4 })
            }
        })
}
