//! Which builtin is evaluated how, and those that work component by component.

use std::f64::consts::PI;

use super::real::Real;
use super::scalar::{compare, convert, wrap};
use super::{Evaluator, Fault, Mode, Outcome, bits};
use crate::signature::Callee;
use crate::{Builtin, ConstId, Number, Scalar, TypeId};

impl Evaluator<'_> {
    pub(super) fn builtin(&mut self, builtin: Builtin, ty: TypeId, args: &[ConstId]) -> Outcome {
        use Builtin::*;
        let mode = self.mode;
        match builtin {
            IsNan | IsInf if mode == Mode::Ieee => {
                let test = if builtin == IsNan { f64::is_nan } else { f64::is_infinite };
                self.map(ty, args, &|n| Ok(n[0].as_float().is_some_and(test).into()))
            }
            FlooredMod => self.map(ty, args, &|n| float(mode, builtin, n).finish()),
            Inverse => self.inverse(ty, args[0]),
            OuterProduct => self.outer_product(ty, args[0], args[1]),
            _ if !Callee::Builtin(builtin).is_const() => Err(Fault::NotConstant),
            All | Any => {
                let decisive = Number::Bool(builtin == Any);
                let is_decided = self.constants.components(args[0]).any(|n| n == decisive);
                Ok(self.constants.scalar(is_decided == (builtin == Any)))
            }
            Select => self.map(ty, args, &|n| Ok(n[usize::from(n[2] == Number::Bool(true))])),
            Abs | Sign | Max | Min | Clamp => self.map(ty, args, &|n| ordered(mode, builtin, n)),
            CountLeadingZeros | CountOneBits | CountTrailingZeros | ExtractBits
            | FirstLeadingBit | FirstTrailingBit | InsertBits | ReverseBits => {
                self.map(ty, args, &|n| Ok(bits::component(builtin, n)))
            }
            Dot4I8Packed => Ok(self.packed_dot(Scalar::I32, args[0], args[1])),
            Dot4U8Packed => Ok(self.packed_dot(Scalar::U32, args[0], args[1])),
            Dot => self.dot(args[0], args[1]),
            Transpose => self.transpose(ty, args[0]),
            Determinant => self.determinant(args[0]),
            Cross | Distance | FaceForward | Length | Normalize | Reflect | Refract => {
                self.geometric(builtin, ty, args)
            }
            Frexp | Modf => self.build(ty, 2, |this, member| {
                let ty = this.types.element(ty, member).ok_or(Fault::NotConstant)?;
                this.map(ty, args, &|n| split(mode, builtin, member, n[0]))
            }),
            QuantizeToF16 => self
                .map(ty, args, &|n| convert(mode, convert(mode, n[0], Scalar::F16)?, Scalar::F32)),
            _ if builtin >= Unpack4x8snorm => self.unpack(builtin, ty, args[0]),
            _ if builtin >= Pack4x8snorm => self.pack(builtin, args[0]),
            _ => self.map(ty, args, &|n| float(mode, builtin, n).finish()),
        }
    }
}

/// The builtins that need only an order, and so take integers and floats alike.
fn ordered(mode: Mode, builtin: Builtin, n: &[Number]) -> Outcome<Number> {
    let max = |a, b| Ok(if compare(mode, a, b)?.is_lt() { b } else { a });
    let min = |a, b| Ok(if compare(mode, b, a)?.is_lt() { b } else { a });
    let (x, scalar) = (n[0], n[0].scalar());
    match (builtin, x.as_any_integer()) {
        (Builtin::Max, _) => max(x, n[1]),
        (Builtin::Min, _) => min(x, n[1]),
        (Builtin::Clamp, _) => min(max(x, n[1])?, n[2]),
        (Builtin::Abs, Some(integer)) => Ok(wrap(scalar, integer.wrapping_abs())),
        (Builtin::Abs, None) => Real::new(mode, x).abs().finish(),
        _ => {
            let sign = compare(mode, x, Number::from_bits(scalar, 0))?;
            convert(mode, Number::AbstractInt(sign as i64), scalar)
        }
    }
}

/// A member of the result of `frexp` or `modf`.
fn split(mode: Mode, builtin: Builtin, member: u32, number: Number) -> Outcome<Number> {
    let x = Real::new(mode, number);
    match (builtin, member) {
        (Builtin::Modf, 0) => x.with(x.value - x.value.trunc()).finish(),
        (Builtin::Modf, _) => x.with(x.value.trunc()).finish(),
        (_, 0) => x.with(libm::frexp(x.value).0).finish(),
        _ => {
            let scalar =
                if number.scalar().is_abstract() { Scalar::AbstractInt } else { Scalar::I32 };
            Ok(wrap(scalar, libm::frexp(x.value).1))
        }
    }
}

/// `libm` makes the result the same on every host.
fn float(mode: Mode, builtin: Builtin, n: &[Number]) -> Real {
    use Builtin::*;
    let arg = |index: usize| Real::new(mode, n[index]);
    let x = arg(0);
    let exactly = |function: fn(f64) -> f64| x.with(function(x.value));
    let roughly = |function: fn(f64) -> f64| x.approximately(function(x.value));
    match builtin {
        Acos => roughly(libm::acos),
        Acosh if x.value < 1.0 => x.with(f64::NAN),
        Acosh => roughly(libm::acosh),
        Asin => roughly(libm::asin),
        Asinh => roughly(libm::asinh),
        Atan => roughly(libm::atan),
        Atanh => roughly(libm::atanh),
        Cos => roughly(libm::cos),
        Cosh => roughly(libm::cosh),
        Exp => roughly(libm::exp),
        Exp2 => roughly(libm::exp2),
        Log => roughly(libm::log),
        Log2 => roughly(libm::log2),
        Sin => roughly(libm::sin),
        Sinh => roughly(libm::sinh),
        Tan => roughly(libm::tan),
        Tanh => roughly(libm::tanh),
        Degrees => roughly(|radians| radians * (180.0 / PI)),
        Radians => roughly(|degrees| degrees * (PI / 180.0)),
        Atan2 => x.approximately(libm::atan2(x.value, arg(1).value)),
        // `pow` is `exp2(y * log2(x))`, and has its domain.
        Pow if mode != Mode::Ieee && (x.value < 0.0 || (x.value == 0.0 && arg(1).value == 0.0)) => {
            x.with(f64::NAN)
        }
        Pow => x.approximately(libm::pow(x.value, arg(1).value)),
        Ceil => exactly(f64::ceil),
        Floor => exactly(f64::floor),
        Round => exactly(f64::round_ties_even),
        Trunc => exactly(f64::trunc),
        Fract => x - exactly(f64::floor),
        FlooredMod => x - arg(1) * x.with((x / arg(1)).value.floor()),
        Saturate => x.saturate(),
        Sqrt => x.sqrt(),
        InverseSqrt => x.with(1.0) / x.sqrt(),
        Fma => x * arg(1) + arg(2),
        Mix => x * (x.with(1.0) - arg(2)) + arg(1) * arg(2),
        Step => arg(1).with(x.with(f64::from(x.value <= arg(1).value)).value),
        Smoothstep => {
            let t = ((arg(2) - x) / (arg(1) - x)).saturate();
            t * t * (t.with(3.0) - t.with(2.0) * t)
        }
        Ldexp => {
            let exponent = n[1].as_integer().unwrap_or(0).clamp(-4096, 4096);
            x.with(libm::ldexp(x.value, exponent as i32))
        }
        _ => x.with(f64::NAN),
    }
}
