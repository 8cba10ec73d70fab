//! WGSL's automatic conversions of abstract types, and the structures that builtins return.

use crate::{Module, Scalar, Span, Type, TypeFlags, TypeId, Types};

/// Whether a value of type `from` can stand where `to` is expected.
#[inline]
pub fn converts(types: &Types, from: TypeId, to: TypeId) -> bool {
    from == to || (is_abstract(types, from) && abstract_converts(types, from, to))
}

/// The type that both `a` and `b` convert to at the lowest rank.
#[inline]
pub fn common_type(types: &Types, a: TypeId, b: TypeId) -> Option<TypeId> {
    if converts(types, a, b) { Some(b) } else { converts(types, b, a).then_some(a) }
}

/// The concrete type that `ty` converts to at the lowest rank.
#[inline]
pub fn concretize(module: &mut Module, ty: TypeId) -> TypeId {
    if is_abstract(&module.types, ty) { concretize_abstract(module, ty) } else { ty }
}

/// The type that an operand of type `from` is converted to before `bitcast<to>`, if that exists.
pub fn bitcast_operand(from: TypeId, to: TypeId) -> Option<TypeId> {
    let bits = |ty: TypeId| match ty.scalar()? {
        Scalar::Bool => None,
        _ if ty.is_matrix() => None,
        scalar => Some(scalar.size() * u32::from(ty.rows())),
    };
    let candidates: &[Scalar] = match (from.scalar()?, to.scalar()?) {
        // Browsers take any value that fits `i32` or `u32`, so the evaluator decides.
        (Scalar::AbstractInt, Scalar::U32) => &[Scalar::AbstractInt, Scalar::F16],
        (Scalar::AbstractInt, _) => &[Scalar::I32, Scalar::F16],
        (Scalar::AbstractFloat, _) => &[Scalar::F32, Scalar::F16],
        (concrete, _) => &[concrete],
    };
    let width = bits(to)?;
    candidates.iter().map(|&scalar| from.with_scalar(scalar)).find(|&ty| bits(ty) == Some(width))
}

#[inline]
pub(super) fn scalar_converts(from: Scalar, to: Scalar) -> bool {
    match from {
        Scalar::AbstractInt => to != Scalar::Bool,
        Scalar::AbstractFloat => to.is_float(),
        _ => from == to,
    }
}

#[inline]
fn is_abstract(types: &Types, ty: TypeId) -> bool {
    types.flags(ty).contains(TypeFlags::ABSTRACT)
}

fn abstract_converts(types: &Types, from: TypeId, to: TypeId) -> bool {
    if let (Some(source), Some(target)) = (from.scalar(), to.scalar()) {
        return from.with_scalar(target) == to && scalar_converts(source, target);
    }
    match (types.get(from), types.get(to)) {
        (Type::Array { element, size, .. }, Type::Array { element: target, size: count, .. }) => {
            size == count && converts(types, element, target)
        }
        // Only builtin structures can be abstract, and no source declares those.
        (Type::Struct(from), Type::Struct(to)) => {
            let mut pairs = types[from].members.iter().zip(types[to].members.iter());
            types[to].span == Span::NONE
                && pairs.all(|(from, to)| from.name == to.name && converts(types, from.ty, to.ty))
        }
        _ => false,
    }
}

fn concretize_abstract(module: &mut Module, ty: TypeId) -> TypeId {
    match module.types.get(ty) {
        Type::Array { element, size, .. } => {
            let element = concretize_abstract(module, element);
            module.types.array(element, size)
        }
        Type::Struct(id) => {
            let [fract, other] = [0, 1].map(|index| module.types[id].members[index].ty);
            let kind = if other.is_integer() { ResultStruct::Frexp } else { ResultStruct::Modf };
            kind.declare(module, fract.with_scalar(Scalar::F32))
        }
        _ if ty.is_integer() => ty.with_scalar(Scalar::I32),
        _ => ty.with_scalar(Scalar::F32),
    }
}

/// A structure that a builtin returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ResultStruct {
    Frexp,
    Modf,
    Exchange,
}

impl ResultStruct {
    pub fn stem(self) -> &'static str {
        match self {
            ResultStruct::Frexp => "__frexp_result",
            ResultStruct::Modf => "__modf_result",
            ResultStruct::Exchange => "__atomic_compare_exchange_result",
        }
    }

    /// The members of the structure whose first has type `ty`.
    pub fn members(self, ty: TypeId) -> [(&'static str, TypeId); 2] {
        let is_abstract = ty.scalar().is_some_and(Scalar::is_abstract);
        let exponent = if is_abstract { Scalar::AbstractInt } else { Scalar::I32 };
        match self {
            ResultStruct::Frexp => [("fract", ty), ("exp", ty.with_scalar(exponent))],
            ResultStruct::Modf => [("fract", ty), ("whole", ty)],
            ResultStruct::Exchange => [("old_value", ty), ("exchanged", TypeId::BOOL)],
        }
    }

    pub fn declare(self, module: &mut Module, ty: TypeId) -> TypeId {
        let size = ["", "vec2_", "vec3_", "vec4_"][usize::from(ty.rows()) - 1];
        let scalar = ty.scalar().filter(|scalar| !scalar.is_abstract());
        let name = [self.stem(), "_", size, scalar.map_or("abstract", Scalar::name)].concat();
        let members = self.members(ty).map(|(name, ty)| (module.symbols.intern(name), ty));
        module.types.natural_struct(module.symbols.intern(&name), &members)
    }
}
