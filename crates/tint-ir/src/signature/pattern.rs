//! The vocabulary of the overload table, and how arguments are matched against it.

use super::conversion::{ResultStruct, scalar_converts};
use crate::{AddressSpace, ArraySize, Module, Scalar, Type, TypeId, Types};

/// One signature, generic over a scalar `T` and up to three sizes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overload {
    /// What `T` may be.
    pub scalars: Scalars,
    pub params: &'static [Pattern],
    pub result: Pattern,
}

/// A set of [`Scalar`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scalars(u16);

impl Scalars {
    const CONCRETE: Scalars =
        Scalars(!Scalars::of(&[Scalar::AbstractInt, Scalar::AbstractFloat]).0);

    pub const fn and(self, other: Scalars) -> Scalars {
        Scalars(self.0 | other.0)
    }

    pub const fn of(scalars: &[Scalar]) -> Scalars {
        match scalars {
            [] => Scalars(0),
            [first, rest @ ..] => Scalars(1 << *first as u8 | Scalars::of(rest).0),
        }
    }

    #[inline]
    pub fn contains(self, scalar: Scalar) -> bool {
        self.0 >> scalar as u8 & 1 != 0
    }

    /// The member that `from` converts to at the lowest rank.
    #[inline]
    fn nearest(self, from: Scalar) -> Option<Scalar> {
        use Scalar::{AbstractFloat, F16, F32, I32, U32};
        if self.contains(from) {
            return Some(from);
        }
        let mut by_rank = [I32, U32, AbstractFloat, F32, F16].into_iter();
        by_rank.find(|&to| self.contains(to) && scalar_converts(from, to))
    }
}

/// The type of a parameter or result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    /// A scalar, vector or matrix: components, columns and rows.
    Numeric(Component, Extent, Extent),
    /// `ptr<storage or workgroup, atomic<T>, read_write>`
    AtomicPointer,
    /// A pointer to an array that its binding sizes.
    RuntimeArrayPointer,
    /// A pointer to a constructible type or an atomic in workgroup memory.
    WorkgroupPointer,
    /// A pointer to a `T`, or a vector of them, that the stage receives.
    InputPointer,
    /// A pointer to a `buffer`.
    BufferPointer,
    /// What loading the first argument gives.
    Loaded,
    /// The first argument, pointing to another type.
    View,
    /// A builtin structure for `T`, or for a vector of `N` of them.
    Struct(ResultStruct),
    Void,
}

/// The components of a [`Pattern::Numeric`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Component {
    T,
    Is(Scalar),
    /// `i32` or `u32`, whatever the other parameters are.
    Index,
    /// `i32`, or an abstract integer if `T` is abstract too. Browsers leave `T` abstract beside an
    /// `i32`, where the specification would make it concrete.
    Exponent,
}

/// The columns or rows of a [`Pattern::Numeric`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Extent {
    Is(u8),
    /// 2, 3 or 4, the same wherever the variable appears.
    Many(Size),
    /// Like `Many(N)`, or 1.
    Any,
}

/// A variable that stands for a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    N,
    C,
    R,
}

/// The values of an overload's variables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bindings {
    t: Option<Scalar>,
    /// Zero until bound.
    sizes: [u8; 3],
    forces_concrete: bool,
    plain_atomics: bool,
}

impl Overload {
    /// The variables under which `arguments` convert to the parameters at the lowest rank.
    #[inline]
    pub fn bind(&self, types: &Types, arguments: &[TypeId], all_const: bool) -> Option<Bindings> {
        let bound = Bindings { forces_concrete: !all_const, ..Bindings::default() };
        self.bind_from(bound, types, arguments)
    }

    /// Like `bind`, for an instruction. SPIR-V's atomics work on plain integers.
    pub fn bind_operands(&self, types: &Types, operands: &[TypeId]) -> Option<Bindings> {
        let bound = Bindings { forces_concrete: true, plain_atomics: true, ..Bindings::default() };
        self.bind_from(bound, types, operands)
    }

    #[inline]
    fn bind_from(
        &self,
        mut bound: Bindings,
        types: &Types,
        arguments: &[TypeId],
    ) -> Option<Bindings> {
        let mut pairs = self.params.iter().zip(arguments);
        if self.params.len() != arguments.len()
            || !pairs.all(|(&pattern, &argument)| bound.unify(types, pattern, argument))
        {
            return None;
        }
        let mask = if bound.forces_concrete { Scalars::CONCRETE.0 } else { u16::MAX };
        if let Some(t) = bound.t {
            bound.t = Some(Scalars(self.scalars.0 & mask).nearest(t)?);
        }
        Some(bound)
    }

    /// How many arguments have a shape that their parameter never takes.
    pub fn misshapen(&self, types: &Types, arguments: &[TypeId]) -> usize {
        let pairs = self.params.iter().zip(arguments);
        pairs.filter(|&(&pattern, &it)| !Bindings::default().unify(types, pattern, it)).count()
    }

    /// Whether each argument fits its parameter, given those before it that do.
    pub fn matches(&self, types: &Types, arguments: &[TypeId]) -> Vec<bool> {
        let mut bound = Bindings::default();
        let fits = |(&pattern, &argument)| {
            let mut trial = bound;
            let fits = trial.unify(types, pattern, argument)
                && trial.t.is_none_or(|t| self.scalars.nearest(t).is_some());
            bound = if fits { trial } else { bound };
            fits
        };
        self.params.iter().zip(arguments).map(fits).collect()
    }
}

impl Bindings {
    #[inline]
    fn unify(&mut self, types: &Types, pattern: Pattern, argument: TypeId) -> bool {
        let Pattern::Numeric(component, columns, rows) = pattern else {
            return self.unify_pointer(types, pattern, argument);
        };
        let Some(scalar) = argument.scalar() else { return false };
        self.unify_extent(columns, argument.columns())
            && self.unify_extent(rows, argument.rows())
            && self.unify_component(component, scalar)
    }

    fn unify_pointer(&mut self, types: &Types, pattern: Pattern, pointer: TypeId) -> bool {
        use AddressSpace::{Storage, Uniform, Workgroup};
        match (pattern, pointer.space(), types.get(pointer.pointee())) {
            (Pattern::AtomicPointer, Some(Storage | Workgroup), Type::Atomic(scalar)) => {
                pointer.access().can_write() && self.unify_component(Component::T, scalar)
            }
            (Pattern::AtomicPointer, Some(Storage | Workgroup), Type::Scalar(scalar)) => {
                self.plain_atomics
                    && pointer.access().can_write()
                    && self.unify_component(Component::T, scalar)
            }
            (Pattern::InputPointer, Some(AddressSpace::Input), _) => {
                let loaded = Pattern::Numeric(Component::T, Extent::Is(1), Extent::Any);
                self.unify(types, loaded, pointer.pointee())
            }
            (Pattern::WorkgroupPointer, Some(Workgroup), pointee) => {
                matches!(pointee, Type::Atomic(_))
                    || types.flags(pointer.pointee()).is_constructible()
            }
            (Pattern::RuntimeArrayPointer, Some(Storage | Uniform | Workgroup), pointee) => {
                matches!(pointee, Type::Array { size: ArraySize::Runtime, .. })
            }
            (Pattern::BufferPointer, Some(Storage | Uniform | Workgroup), Type::Buffer(_)) => true,
            _ => false,
        }
    }

    #[inline]
    fn unify_extent(&mut self, extent: Extent, actual: u8) -> bool {
        let size = match extent {
            Extent::Is(expected) => return expected == actual,
            Extent::Many(_) if actual == 1 => return false,
            Extent::Many(size) => &mut self.sizes[size as usize],
            Extent::Any => &mut self.sizes[Size::N as usize],
        };
        let earlier = std::mem::replace(size, actual);
        earlier == 0 || earlier == actual
    }

    #[inline]
    fn unify_component(&mut self, component: Component, scalar: Scalar) -> bool {
        match (component, self.t) {
            (Component::T, Some(t)) if scalar == t || scalar_converts(scalar, t) => true,
            (Component::T, _) => self.t.replace(scalar).is_none_or(|t| scalar_converts(t, scalar)),
            (Component::Is(expected), _) => scalar_converts(scalar, expected),
            (Component::Index, _) => {
                matches!(scalar, Scalar::I32 | Scalar::U32 | Scalar::AbstractInt)
            }
            (Component::Exponent, _) => scalar_converts(scalar, Scalar::I32),
        }
    }

    /// The type of the parameter that `argument` is bound to.
    #[inline]
    pub fn param(&self, pattern: Pattern, argument: TypeId) -> TypeId {
        match pattern {
            Pattern::Numeric(Component::Index, ..) if argument == TypeId::U32 => argument,
            Pattern::Numeric(Component::Exponent, ..) if self.t == Some(Scalar::AbstractFloat) => {
                argument
            }
            Pattern::Numeric(component, ..) => argument.with_scalar(self.component(component)),
            _ => argument,
        }
    }

    #[inline]
    pub fn result(&self, module: &mut Module, pattern: Pattern, arguments: &[TypeId]) -> TypeId {
        match pattern {
            Pattern::Struct(kind) => kind.declare(module, self.struct_argument()),
            _ => self.plain_result(&module.types, pattern, arguments),
        }
    }

    pub fn is_result(
        &self,
        types: &Types,
        pattern: Pattern,
        arguments: &[TypeId],
        result: TypeId,
    ) -> bool {
        match pattern {
            Pattern::Struct(kind) => types.as_struct(result).is_some_and(|definition| {
                let expected = kind.members(self.struct_argument()).map(|(_, ty)| ty);
                definition.members.iter().map(|member| member.ty).eq(expected)
            }),
            Pattern::View => result == arguments[0].with_pointee(result.pointee()),
            _ => result == self.plain_result(types, pattern, arguments),
        }
    }

    #[inline]
    fn plain_result(&self, types: &Types, pattern: Pattern, arguments: &[TypeId]) -> TypeId {
        match pattern {
            Pattern::Numeric(component, columns, rows) => {
                TypeId::matrix(self.component(component), self.extent(columns), self.extent(rows))
            }
            Pattern::Loaded => match types.get(arguments[0].pointee()) {
                Type::Atomic(scalar) => TypeId::of(scalar),
                _ => arguments[0].pointee(),
            },
            Pattern::View => arguments[0],
            _ => TypeId::VOID,
        }
    }

    fn struct_argument(&self) -> TypeId {
        TypeId::vector(self.component(Component::T), self.extent(Extent::Any).max(1))
    }

    #[inline]
    fn component(&self, component: Component) -> Scalar {
        match (component, self.t) {
            (Component::Is(scalar), _) | (Component::T, Some(scalar)) => scalar,

            _ => Scalar::I32,
        }
    }

    #[inline]
    fn extent(&self, extent: Extent) -> u8 {
        match extent {
            Extent::Is(size) => size,
            Extent::Many(size) => self.sizes[size as usize],
            Extent::Any => self.sizes[Size::N as usize],
        }
    }
}
