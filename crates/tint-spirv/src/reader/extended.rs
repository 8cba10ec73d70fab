//! Extended instruction sets.

use spirv::{GlslStd450Op as Glsl, SpvAmdShaderTrinaryMinmaxOp as Trinary};
use tint_ir::{Builtin, Scalar, TypeId, Value, Values, vulkan};

use super::Reader;
use super::arithmetic::Class;
use super::table::Def;
use crate::binary::Operands;
use crate::error::{Error, Result, bail, unsupported};

#[derive(Clone, Copy, Debug)]
pub(super) enum InstructionSet {
    Glsl,
    TrinaryMinMax,
    Gcn,
    /// `NonSemantic.Shader.DebugInfo.100`, which is read ahead of the functions.
    Debug,
    /// One whose instructions do not change what the shader does.
    Ignored,
    Unknown,
}

impl InstructionSet {
    pub fn named(name: &str) -> InstructionSet {
        match name {
            "GLSL.std.450" => InstructionSet::Glsl,
            "SPV_AMD_shader_trinary_minmax" => InstructionSet::TrinaryMinMax,
            "SPV_AMD_gcn_shader" => InstructionSet::Gcn,
            "NonSemantic.Shader.DebugInfo.100" => InstructionSet::Debug,
            "DebugInfo" | "OpenCL.DebugInfo.100" => InstructionSet::Ignored,
            _ if name.starts_with("NonSemantic.") => InstructionSet::Ignored,
            _ => InstructionSet::Unknown,
        }
    }
}

/// The instructions that are one builtin function on their operands as they are.
fn function(op: Glsl) -> Option<Builtin> {
    macro_rules! functions {
        ($($same:ident)*; $($glsl:ident $builtin:ident,)*) => {
            match op {
                $(Glsl::$same => Some(Builtin::$same),)*
                $(Glsl::$glsl => Some(Builtin::$builtin),)*
                _ => None,
            }
        };
    }
    functions! {
        Round Trunc Floor Ceil Fract Radians Degrees Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh
        Acosh Atanh Atan2 Pow Exp Log Exp2 Log2 Sqrt InverseSqrt Determinant Step Fma Length
        Distance Cross Normalize FaceForward Reflect Refract;
        RoundEven Round, FAbs Abs, FSign Sign, FMin Min, FMax Max, FClamp Clamp, FMix Mix,
        SmoothStep Smoothstep, MatrixInverse Inverse, FindILsb FirstTrailingBit,
        PackSnorm4x8 Pack4x8snorm, PackUnorm4x8 Pack4x8unorm, PackSnorm2x16 Pack2x16snorm,
        PackUnorm2x16 Pack2x16unorm, PackHalf2x16 Pack2x16float,
    }
}

/// The instructions that are one builtin function on integers of a certain sign.
fn integer_function(op: Glsl) -> Option<(Builtin, Class)> {
    use Class::{Signed, Unsigned};
    Some(match op {
        Glsl::SAbs => (Builtin::Abs, Signed),
        Glsl::SSign => (Builtin::Sign, Signed),
        Glsl::SMin => (Builtin::Min, Signed),
        Glsl::UMin => (Builtin::Min, Unsigned),
        Glsl::SMax => (Builtin::Max, Signed),
        Glsl::UMax => (Builtin::Max, Unsigned),
        Glsl::SClamp => (Builtin::Clamp, Signed),
        Glsl::UClamp => (Builtin::Clamp, Unsigned),
        Glsl::FindSMsb => (Builtin::FirstLeadingBit, Signed),
        Glsl::FindUMsb => (Builtin::FirstLeadingBit, Unsigned),
        Glsl::UnpackSnorm4x8 => (Builtin::Unpack4x8snorm, Unsigned),
        Glsl::UnpackUnorm4x8 => (Builtin::Unpack4x8unorm, Unsigned),
        Glsl::UnpackSnorm2x16 => (Builtin::Unpack2x16snorm, Unsigned),
        Glsl::UnpackUnorm2x16 => (Builtin::Unpack2x16unorm, Unsigned),
        Glsl::UnpackHalf2x16 => (Builtin::Unpack2x16float, Unsigned),
        _ => return None,
    })
}

impl Reader<'_> {
    pub(super) fn extended(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let [ty, id, import] = operands.take_ids()?;
        let Def::InstructionSet(set) = self.table.get(import).def else {
            return Err(self.misuse(import, "an instruction set"));
        };
        let (what, old_count) = ("extended instruction", self.function.inst_count());
        let value = match set {
            InstructionSet::Debug | InstructionSet::Ignored => return self.define(id, Def::Other),
            InstructionSet::Unknown => {
                let mut operands = self.definition(import)?.operands;
                operands.id()?;
                unsupported!("the instruction set `{}`", operands.string()?.escape_debug());
            }
            _ if !self.is_in_function() => bail!("this instruction must be in a function"),
            InstructionSet::Glsl => {
                self.glsl(operands.enumerant(what, Glsl::from_u32)?, self.data_type(ty)?, operands)?
            }
            InstructionSet::Gcn => {
                self.gcn(operands.enumerant(what, spirv::SpvAmdGcnShaderOp::from_u32)?, operands)?
            }
            InstructionSet::TrinaryMinMax => {
                self.trinary(operands.enumerant(what, Trinary::from_u32)?, operands)?
            }
        };
        let value = self.result(value, self.ty(ty)?)?;
        self.keep_precise(id, old_count);
        self.define_value(id, value)
    }

    fn glsl(&mut self, op: Glsl, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        if let Some(builtin) = function(op) {
            let mut arguments = self.values(operands)?;
            // The ratio of the indices may be a float of another width.
            if let (Builtin::Refract, [_, _, ratio], Some(scalar)) =
                (builtin, &mut arguments[..], ty.scalar())
                && self.type_of(*ratio).is_float()
            {
                *ratio = self.builder().convert(*ratio, scalar);
            }
            return match builtin {
                Builtin::Normalize | Builtin::FaceForward | Builtin::Reflect | Builtin::Refract
                    if ty.is_scalar() =>
                {
                    self.scalar_geometry(builtin, arguments)
                }
                _ => self.apply(builtin, &arguments),
            };
        }
        if let Some((builtin, class)) = integer_function(op) {
            let arguments = operands.ids().map(|id| self.operand_in(id, class));
            let arguments = arguments.collect::<Result<Values>>()?;
            return self.apply(builtin, &arguments);
        }
        match op {
            Glsl::Ldexp => {
                let [significand, exponent] = operands.take_ids()?;
                let significand = self.value(significand)?;
                let exponent = self.operand_in(exponent, Class::Signed)?;
                let exponent = self.resized(exponent, TypeId::I32);
                self.apply(Builtin::Ldexp, &[significand, exponent])
            }
            Glsl::PackDouble2x32 | Glsl::UnpackDouble2x32 => self.bitcast(ty, operands),
            Glsl::InterpolateAtCentroid => {
                self.interpolate(Builtin::InterpolateAtCentroid, operands)
            }
            Glsl::InterpolateAtSample => self.interpolate(Builtin::InterpolateAtSample, operands),
            Glsl::InterpolateAtOffset => self.interpolate(Builtin::InterpolateAtOffset, operands),
            Glsl::Modf | Glsl::Frexp | Glsl::ModfStruct | Glsl::FrexpStruct => {
                self.split_float(op, ty, operands)
            }
            Glsl::NMin | Glsl::NMax => {
                let builtin = if op == Glsl::NMin { Builtin::Min } else { Builtin::Max };
                let [x, y] = self.alike(Class::Float, operands)?;
                self.ignoring_nan(builtin, x, y)
            }
            Glsl::NClamp => {
                let [x, low, high] = self.alike(Class::Float, operands)?;
                let raised = self.ignoring_nan(Builtin::Max, x, low)?;
                self.ignoring_nan(Builtin::Min, raised, high)
            }
            _ => Err(Error::needs(format_args!("`{op:?}`"), &[])),
        }
    }

    fn interpolate(&mut self, builtin: Builtin, mut operands: Operands<'_>) -> Result<Value> {
        let pointer = self.pointer(operands.id()?)?;
        let (pointer, component) = match vulkan::interpolant(&mut self.builder(), pointer) {
            Ok(interpolant) => interpolant,
            Err(reason) => bail!("{reason}"),
        };
        let mut arguments = Values::from_slice(&[pointer]);
        let scalar =
            if builtin == Builtin::InterpolateAtSample { Scalar::I32 } else { Scalar::F32 };
        for id in operands.ids() {
            arguments.push(self.operand_of(id, scalar)?);
        }
        let value = self.apply(builtin, &arguments)?;
        Ok(self.builder().index(value, component.as_slice()))
    }

    /// WGSL has these functions only for vectors, so a scalar gets a second component of zero.
    fn scalar_geometry(&mut self, builtin: Builtin, mut arguments: Values) -> Result<Value> {
        let mut b = self.builder();
        for argument in vulkan::geometric_operands(builtin, &mut arguments) {
            let ty = b.type_of(*argument);
            let Some(scalar) = ty.scalar().filter(|_| ty.is_scalar()) else {
                bail!("the operands must be scalars, like the result");
            };
            let zero = b.zero(ty);
            *argument = b.construct(TypeId::vector(scalar, 2), &[*argument, zero]);
        }
        let vector = self.apply(builtin, &arguments)?;
        Ok(self.builder().element(vector, 0))
    }

    /// Gives both parts in a struct, or stores the second through a pointer.
    fn split_float(&mut self, op: Glsl, ty: TypeId, mut operands: Operands<'_>) -> Result<Value> {
        let is_modf = matches!(op, Glsl::Modf | Glsl::ModfStruct);
        let value = self.value(operands.id()?)?;
        let both = self.apply(if is_modf { Builtin::Modf } else { Builtin::Frexp }, &[value])?;
        let [fraction, rest] = [0, 1].map(|index| self.builder().element(both, index));
        if matches!(op, Glsl::ModfStruct | Glsl::FrexpStruct) {
            let rest = self.resized(rest, self.module.types.element(ty, 1).unwrap_or_default());
            return self.pair(ty, [fraction, rest]);
        }
        let target = operands.id()?;
        let pointer = self.pointer(target)?;
        let rest = self.resized(rest, self.type_of(pointer).pointee());
        self.store(target, rest).map(|()| fraction)
    }

    /// The minimum or maximum, which is the other operand where one is NaN.
    fn ignoring_nan(&mut self, builtin: Builtin, x: Value, y: Value) -> Result<Value> {
        let mut result = self.apply(builtin, &[x, y])?;
        for (tested, other) in [(y, x), (x, y)] {
            let is_number = |constant| {
                let mut components = self.module.constants.components(constant);
                components.all(|number| number.as_float().is_some_and(|float| !float.is_nan()))
            };
            if !tested.as_const().is_some_and(is_number) {
                let is_nan = self.apply(Builtin::IsNan, &[tested])?;
                result = self.builder().builtin(Builtin::Select, &[result, other, is_nan]);
            }
        }
        Ok(result)
    }

    fn trinary(&mut self, op: Trinary, operands: Operands<'_>) -> Result<Value> {
        use Trinary::*;
        let class = match op {
            FMin3AMD | FMax3AMD | FMid3AMD => Class::Float,
            UMin3AMD | UMax3AMD | UMid3AMD => Class::Unsigned,
            SMin3AMD | SMax3AMD | SMid3AMD => Class::Signed,
        };
        let rank = match op {
            FMin3AMD | UMin3AMD | SMin3AMD => vulkan::Trinary::Min,
            FMid3AMD | UMid3AMD | SMid3AMD => vulkan::Trinary::Mid,
            FMax3AMD | UMax3AMD | SMax3AMD => vulkan::Trinary::Max,
        };
        let operands = self.alike(class, operands)?;
        Ok(rank.build(&mut self.builder(), operands))
    }
}
