//! The signatures of WGSL's operators and builtin functions, and overload resolution.
//!
//! `table.rs` and `texture.rs` list the overloads. A reader picks one with [`resolve`], and the
//! verifier holds every instruction to the same table.

mod conversion;
mod mismatch;
mod pattern;
mod table;
mod texture;

pub use conversion::{bitcast_operand, common_type, concretize, converts};
pub use mismatch::no_match;
pub use texture::TextureFunction;

use crate::{
    BinaryOp, Builtin, Constants, Module, Op, Stage, TextureArg, TypeId, Types, UnaryOp, Value,
    Values,
};

/// Something that has overloads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// An operator with one operand.
    Unary(UnaryOp),
    /// An operator with two operands.
    Binary(BinaryOp),
    /// A builtin function.
    Builtin(Builtin),
    /// A builtin function on textures.
    Texture(TextureFunction),
}

/// What WGSL must have switched on before a function can be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    /// `enable subgroups;`
    Subgroups,
    /// The language feature `packed_4x8_integer_dot_product`.
    Packed4x8IntegerDotProduct,
    /// The language feature `readonly_and_readwrite_storage_textures`.
    ReadonlyAndReadwriteStorageTextures,
    /// The language feature `buffer_view`.
    BufferView,
    /// wgpu's atomics on textures.
    TextureAtomics,
}

impl Callee {
    /// The builtin function that WGSL calls `name`.
    pub fn from_name(name: &str) -> Option<Callee> {
        let texture = || TextureFunction::from_name(name).map(Callee::Texture);
        Builtin::from_name(name)
            .filter(|builtin| !builtin.is_spirv_only())
            .map(Callee::Builtin)
            .or_else(texture)
    }

    /// Every builtin function of WGSL.
    pub fn functions() -> impl Iterator<Item = Callee> {
        let textures = TextureFunction::ALL.iter().copied().map(Callee::Texture);
        let builtins = Builtin::ALL.iter().copied().filter(|builtin| !builtin.is_spirv_only());
        builtins.map(Callee::Builtin).chain(textures)
    }

    /// How WGSL spells it.
    pub fn name(self) -> &'static str {
        match self {
            Callee::Unary(op) => op.name(),
            Callee::Binary(op) => op.name(),
            Callee::Builtin(builtin) => builtin.name(),
            Callee::Texture(function) => function.name(),
        }
    }

    /// Whether a call is a const-expression when its arguments are.
    #[inline]
    pub fn is_const(self) -> bool {
        match self {
            Callee::Unary(_) | Callee::Binary(_) => true,
            Callee::Builtin(Builtin::ArrayLength) | Callee::Texture(_) => false,
            Callee::Builtin(builtin) => builtin <= Builtin::Unpack2x16float,
        }
    }

    /// Whether it is an error to call this as a statement.
    pub fn must_use(self) -> bool {
        use Builtin::{StorageBarrier, TextureBarrier, WorkgroupBarrier};
        match self {
            Callee::Builtin(StorageBarrier | TextureBarrier | WorkgroupBarrier) => false,
            Callee::Builtin(builtin) => !builtin.is_atomic(),
            Callee::Texture(function) => {
                function != TextureFunction::Store && !function.is_atomic()
            }
            Callee::Unary(_) | Callee::Binary(_) => true,
        }
    }

    /// The stages whose entry points may reach a call.
    #[inline]
    pub fn stages(self) -> &'static [Stage] {
        use TextureFunction::{Sample, SampleBias, SampleCompare, Store};
        match self {
            Callee::Builtin(builtin) if builtin.is_derivative() => &[Stage::Fragment],
            Callee::Texture(Sample | SampleBias | SampleCompare) => &[Stage::Fragment],
            Callee::Builtin(builtin) if builtin.is_barrier() => &[Stage::Compute],
            Callee::Builtin(builtin) if builtin.is_atomic() || builtin.is_subgroup() => {
                &[Stage::Fragment, Stage::Compute]
            }
            Callee::Texture(function) if function == Store || function.is_atomic() => {
                &[Stage::Fragment, Stage::Compute]
            }
            _ => Stage::WEBGPU,
        }
    }

    /// What must be switched on for a call.
    #[inline]
    pub fn requirement(self) -> Option<Requirement> {
        use Builtin::*;
        let builtin = match self {
            Callee::Builtin(builtin) => builtin,
            Callee::Texture(function) => {
                return function.is_atomic().then_some(Requirement::TextureAtomics);
            }
            Callee::Unary(_) | Callee::Binary(_) => return None,
        };
        match builtin {
            Dot4U8Packed | Dot4I8Packed | Pack4xI8 | Pack4xU8 | Pack4xI8Clamp | Pack4xU8Clamp
            | Unpack4xI8 | Unpack4xU8 => Some(Requirement::Packed4x8IntegerDotProduct),
            TextureBarrier => Some(Requirement::ReadonlyAndReadwriteStorageTextures),
            _ if builtin.is_buffer_view() => Some(Requirement::BufferView),
            _ => builtin.is_subgroup().then_some(Requirement::Subgroups),
        }
    }
}

/// The most arguments that any overload takes.
const MAX_PARAMS: usize = 7;

/// The overload that a call means.
#[derive(Clone, Copy, Debug)]
pub struct Resolved {
    /// The instruction to make.
    pub op: Op,
    /// Its type. A buffer view has its buffer's pointer type, whose pointee the reader replaces.
    pub result: TypeId,
    params: [TypeId; MAX_PARAMS],
    /// What each argument of a texture function is, the texture itself aside.
    roles: [Option<TextureArg>; MAX_PARAMS],
    count: u8,
}

impl Resolved {
    #[inline]
    fn new(op: Op, count: usize) -> Resolved {
        let (params, roles) = ([TypeId::VOID; MAX_PARAMS], [None; MAX_PARAMS]);
        Resolved { op, result: TypeId::VOID, params, roles, count: count as u8 }
    }

    /// The type to convert each argument to.
    #[inline]
    pub fn params(&self) -> &[TypeId] {
        &self.params[..usize::from(self.count)]
    }

    /// The name of the parameter at `index`, if its argument must be a const-expression.
    /// [`check_operands`](crate::eval::check_operands) knows the range of its value.
    #[inline]
    pub fn const_param(&self, index: usize) -> Option<&'static str> {
        match (self.op, self.roles[index]) {
            (_, Some(role @ (TextureArg::Offset | TextureArg::Component))) => Some(role.name()),
            (Op::Builtin(Builtin::SubgroupBroadcast | Builtin::QuadBroadcast), _) => {
                (index == 1).then_some("id")
            }
            _ => None,
        }
    }

    /// Which argument becomes the instruction's operand at `position`.
    pub fn argument_of(&self, position: usize) -> Option<usize> {
        let Op::Texture(op) = self.op else { return Some(position) };
        let role = position.checked_sub(1).and_then(|index| op.args.iter().nth(index));
        self.roles[..usize::from(self.count)].iter().position(|&other| other == role)
    }

    /// The instruction's operands, given the converted arguments. Only for a texture function do
    /// they differ.
    #[inline]
    pub fn operands(&self, constants: &mut Constants, arguments: &[Value]) -> Values {
        let Op::Texture(op) = self.op else { return Values::from_slice(arguments) };
        let operand = |position| match self.argument_of(position) {
            Some(index) => arguments[index],
            // The level that `textureSampleCompareLevel` implies.
            None => constants.scalar(0.0_f32).into(),
        };
        (0..=op.args.iter().count()).map(operand).collect()
    }
}

/// The best overload of `callee` for arguments of these types, references already loaded.
/// Parameters are abstract only if `all_const`: every argument is a const-expression.
#[inline]
pub fn resolve(
    module: &mut Module,
    callee: Callee,
    arguments: &[TypeId],
    all_const: bool,
) -> Option<Resolved> {
    let op = match callee {
        Callee::Unary(op) => Op::Unary(op),
        Callee::Binary(op) => Op::Binary(op),
        Callee::Builtin(builtin) => Op::Builtin(builtin),
        Callee::Texture(function) => return texture::resolve(&module.types, function, arguments),
    };
    let mut overloads = table::overloads(callee).iter();
    let (overload, bound) = overloads.find_map(|overload| {
        Some((overload, overload.bind(&module.types, arguments, all_const)?))
    })?;
    let mut resolved = Resolved::new(op, arguments.len());
    for (index, (&pattern, &argument)) in overload.params.iter().zip(arguments).enumerate() {
        resolved.params[index] = bound.param(pattern, argument);
    }
    resolved.result = bound.result(module, overload.result, arguments);
    Some(resolved)
}

/// Whether an overload of an operator or [`Builtin`] has exactly these types.
pub(crate) fn accepts(types: &Types, callee: Callee, operands: &[TypeId], result: TypeId) -> bool {
    table::overloads(callee).iter().any(|overload| {
        overload
            .bind_operands(types, operands)
            .is_some_and(|bound| bound.is_result(types, overload.result, operands, result))
    })
}
