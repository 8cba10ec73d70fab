//! The builtin functions and variables.

mod pattern;
mod synchronization;
mod table;
mod texture;
mod variables;

use smallvec::SmallVec;
use tint_ir::signature::Callee;
use tint_ir::vulkan::{self, Trinary, Widening};
use tint_ir::{BinaryOp, Builtin, Op, Scalar, Stage, TypeId, UnaryOp, Value, Values};

use super::call::Conversions;
use super::cursor::Name;
use super::function::Direction;
use super::operand::{Form, Operand};
use super::qualifiers::{Precision, Storage};
use super::{At, Translator};
use crate::reader::dialect::Gate;
use crate::reader::report::{Result, bail};
use pattern::{Overload, Signature};
use synchronization::Fence;
pub use table::function;
use texture::TextureFunction;
pub use variables::vulkan_name;

pub struct Function {
    meaning: Meaning,
    /// None for those whose parameters follow from their first argument.
    overloads: &'static [Overload],
    pub gate: Gate,
    /// The stages that have it.
    stages: &'static [Stage],
}

/// How a call becomes IR.
#[derive(Clone, Copy)]
enum Meaning {
    /// The IR's function, with scalars repeated to the size of a result that is a vector. It is as
    /// precise as its arguments.
    Math(Builtin),
    /// The IR's function on the arguments as they are.
    Exact(Builtin),
    /// One that the IR has only for vectors.
    Geometric(Builtin),
    /// One whose result is an `int`, whatever the sign of its argument.
    BitQuery(Builtin),
    BitField(Builtin),
    /// One whose second result goes to an `out` parameter.
    Split(Builtin),
    Widening(Widening),
    Trinary(Trinary),
    Operator(BinaryOp),
    Subgroup(Builtin),
    Interpolate(Builtin),
    Atomic(Builtin),
    Fence(Fence),
    Emission(Builtin),
    Texture(TextureFunction),
    Atan,
    Mix,
    Dot,
    Not,
    Bitcast,
    IsHelper,
    Print,
}

/// Every builtin name, for suggestions.
pub fn names<'a>() -> impl Iterator<Item = &'a str> {
    table::NAMES.iter().chain(variables::NAMES).copied()
}

impl Function {
    /// Whether it needs the argument at `position` as memory, not as a value.
    pub fn takes_place(&self, position: usize) -> bool {
        match self.meaning {
            Meaning::Interpolate(_) | Meaning::Atomic(_) => position == 0,
            Meaning::Split(_) => position == 1,
            Meaning::Widening(_) => position >= 2,
            _ => false,
        }
    }
}

impl Translator<'_> {
    pub(super) fn has_builtin_function(&self, name: &str) -> bool {
        function(name).is_some_and(|it| {
            self.dialect.allows(it.gate) && it.stages.contains(&self.dialect.stage)
        })
    }

    pub(super) fn matches_exactly(&mut self, function: &Function, arguments: &[Operand]) -> bool {
        if let Meaning::Texture(texture) = function.meaning {
            return self.texture_matches_exactly(texture, arguments);
        }
        self.best_signature(function.overloads, arguments).is_some_and(|it| it.1.count() == 0)
    }

    /// Of those that convert the fewest arguments, the first.
    fn best_signature(
        &self,
        overloads: &[Overload],
        arguments: &[Operand],
    ) -> Option<(Signature, Conversions)> {
        let mut best: Option<(Signature, Conversions)> = None;
        for overload in overloads.iter().filter(|it| self.dialect.allows(it.gate)) {
            for signature in overload.signatures(arguments, !self.module.extra_scalars.is_empty()) {
                match self.conversions(arguments, signature.parameters.iter().copied()) {
                    Some(exact) if exact.count() == 0 => return Some((signature, exact)),
                    Some(some)
                        if best.as_ref().is_none_or(|best| some.count() < best.1.count()) =>
                    {
                        best = Some((signature, some))
                    }
                    _ => {}
                }
            }
        }
        best
    }

    pub(super) fn builtin_call(
        &mut self,
        function: &Function,
        name: Name,
        arguments: &[Operand],
        at: At,
    ) -> Result<Operand> {
        if !self.dialect.allows(function.gate) {
            bail!(
                self,
                name.at,
                "{}",
                self.dialect.lack(format_args!("`{}`", self.text(name.symbol)), function.gate)
            );
        }
        if !function.stages.contains(&self.dialect.stage) {
            let stage = function.stages.iter().map(|it| it.name()).collect::<Vec<_>>().join(" or ");
            bail!(self, name.at, "only a {stage} shader has `{}`", self.text(name.symbol));
        }
        self.locate(at);
        match function.meaning {
            Meaning::Texture(texture) => return self.texture_call(texture, name, arguments, at),
            Meaning::Print if matches!(arguments, [Operand { form: Form::Text, .. }, ..]) => {
                self.report.warn(
                    self.describe(at, "this prints nothing: debug output is left out".into()),
                );
                return Ok(Operand::void(at));
            }
            _ => {}
        }
        let Some((signature, _)) = self.best_signature(function.overloads, arguments) else {
            let overloads = function.overloads.iter().filter(|it| self.dialect.allows(it.gate));
            let forms = overloads.flat_map(|it| it.examples(arguments)).map(|signature| {
                signature
                    .parameters
                    .iter()
                    .map(|it| self.spell(it.0))
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            let mut forms: Vec<_> = forms.collect();
            forms.dedup();
            return Err(self.no_overload(name, arguments, at, forms));
        };
        let mut values = Values::new();
        for (position, (argument, &(ty, direction))) in
            arguments.iter().zip(&signature.parameters).enumerate()
        {
            if direction == Direction::In && !function.takes_place(position) {
                values.push(self.value_as(argument, ty)?);
            }
        }
        self.locate(at);
        let ty = signature.result;
        signature.parameters.iter().for_each(|&(parameter, _)| self.declare_scalars(parameter));
        self.declare_scalars(ty);
        let Some(value) = self.apply(function.meaning, ty, &mut values, arguments)? else {
            return Ok(Operand::void(at));
        };
        let mut result = Operand::computed(value, ty, arguments, at);
        match function.meaning {
            Meaning::Math(_)
            | Meaning::Geometric(_)
            | Meaning::Atan
            | Meaning::Mix
            | Meaning::Dot => {
                self.relax(value, result.precision);
            }
            _ => result.precision = Precision::High,
        }
        result.is_constant &= is_constant_function(function.meaning);
        Ok(result)
    }

    /// `values` are those of the `arguments` that are only read.
    fn apply(
        &mut self,
        meaning: Meaning,
        ty: TypeId,
        values: &mut Values,
        arguments: &[Operand],
    ) -> Result<Option<Value>> {
        let first = values.first().map_or(TypeId::VOID, |&value| self.type_of(value));
        Ok(Some(match meaning {
            Meaning::Math(builtin) => self.math(builtin, ty, values),
            Meaning::Atan => self.math(
                if values.len() == 1 { Builtin::Atan } else { Builtin::Atan2 },
                ty,
                values,
            ),
            Meaning::Mix => {
                let selects = self.type_of(values[2]).scalar() == Some(Scalar::Bool);
                self.emit(
                    Op::Builtin(if selects { Builtin::Select } else { Builtin::Mix }),
                    ty,
                    values,
                )
            }
            Meaning::Dot if first.is_scalar() => {
                self.binary(BinaryOp::Multiply, values[0], values[1])
            }
            Meaning::Dot => self.emit(Op::Builtin(Builtin::Dot), ty, values),
            Meaning::Exact(builtin) => self.emit(Op::Builtin(builtin), ty, values),
            Meaning::Geometric(builtin) if ty.is_scalar() => {
                let zero = self.builder().zero(ty);
                let pair = TypeId::vector(ty.scalar().unwrap_or(Scalar::F32), 2);
                for operand in vulkan::geometric_operands(builtin, values) {
                    *operand = self.emit(Op::Construct, pair, &[*operand, zero]);
                }
                let vector = self.emit(Op::Builtin(builtin), pair, values);
                self.element(vector, 0)
            }
            Meaning::Geometric(builtin) => self.emit(Op::Builtin(builtin), ty, values),
            Meaning::BitQuery(builtin) => {
                let bits = self.emit(Op::Builtin(builtin), first, values);
                self.convert(bits, Scalar::I32)
            }
            Meaning::BitField(builtin) => {
                let range = values.len() - 2;
                values[range..]
                    .iter_mut()
                    .for_each(|value| *value = self.convert(*value, Scalar::U32));
                self.emit(Op::Builtin(builtin), ty, values)
            }
            Meaning::Split(builtin) => self.split(builtin, values[0], &arguments[1])?,
            Meaning::Widening(widening) => return self.widening(widening, values, &arguments[2..]),
            Meaning::Trinary(which) => {
                which.build(&mut self.builder(), [values[0], values[1], values[2]])
            }
            Meaning::Operator(op) => self.by_columns(Op::Binary(op), ty, values),
            Meaning::Not => self.emit(Op::Unary(UnaryOp::Not), ty, values),
            Meaning::Bitcast => self.emit(Op::Bitcast, ty, values),
            Meaning::Subgroup(builtin) => self.subgroup(builtin, values, arguments)?,
            Meaning::Interpolate(builtin) => self.interpolate(builtin, &arguments[0], values)?,
            Meaning::Atomic(builtin) => return self.atomic(builtin, arguments, values),
            Meaning::Fence(fence) => return self.fence(fence, arguments).map(|()| None),
            Meaning::Emission(builtin) => return self.emission(builtin, arguments).map(|()| None),
            Meaning::IsHelper => self.is_helper(),
            Meaning::Texture(_) | Meaning::Print => unreachable!("these have no overloads"),
        }))
    }

    fn math(&mut self, builtin: Builtin, ty: TypeId, values: &mut [Value]) -> Value {
        if ty.is_vector() {
            values.iter_mut().for_each(|value| *value = self.splat(*value, ty.rows()));
        }
        self.emit(Op::Builtin(builtin), ty, values)
    }

    /// Writes `value` to the argument of an `out` parameter.
    fn write_out(&mut self, target: &Operand, value: Value) -> Result<()> {
        let place = self.writable(target)?;
        let value = target.ty.scalar().map_or(value, |scalar| self.convert(value, scalar));
        self.store(place, value, target.at)
    }

    fn split(&mut self, builtin: Builtin, value: Value, second: &Operand) -> Result<Value> {
        let both = self.resolved(builtin, &[value]);
        let parts = [0, 1].map(|index| self.element(both, index));
        self.write_out(second, parts[1]).map(|()| parts[0])
    }

    /// A builtin of the IR whose result is a struct, which its table of signatures makes.
    fn resolved(&mut self, builtin: Builtin, values: &[Value]) -> Value {
        let mut b = self.builder();
        let (op, ty) = vulkan::resolve(&mut b, Callee::Builtin(builtin), values)
            .expect("GLSL's overloads are among the IR's");
        b.value(op, ty, values)
    }

    fn widening(
        &mut self,
        widening: Widening,
        values: &[Value],
        outs: &[Operand],
    ) -> Result<Option<Value>> {
        let scalar = self.type_of(values[0]).scalar().expect("the operands are integers");
        let widening = if scalar == Scalar::I32 { Widening::MultiplySigned } else { widening };
        let [x, y] = [values[0], values[1]].map(|value| self.convert(value, Scalar::U32));
        let [low, high] =
            widening.build(&mut self.builder(), x, y).map(|word| self.convert(word, scalar));
        self.write_out(&outs[0], high)?;
        match outs.get(1) {
            Some(out) => self.write_out(out, low).map(|()| None),
            None => Ok(Some(low)),
        }
    }

    fn subgroup(
        &mut self,
        mut builtin: Builtin,
        values: &[Value],
        arguments: &[Operand],
    ) -> Result<Value> {
        match (builtin, values.get(1).map(|&lane| self.module.integer(lane))) {
            // The IR broadcasts only from a constant lane.
            (Builtin::SubgroupBroadcast, Some(None)) => builtin = Builtin::SubgroupShuffle,
            (Builtin::QuadBroadcast, Some(lane)) if !matches!(lane, Some(0..4)) => {
                bail!(self, arguments[1].at, "the lane must be a constant from 0 to 3");
            }
            (_, Some(size))
                if builtin.is_clustered() && size.is_none_or(|it| it.count_ones() != 1) =>
            {
                bail!(
                    self,
                    arguments[1].at,
                    "the size of a cluster must be a constant power of two"
                );
            }
            _ => {}
        }
        Ok(vulkan::subgroup_operation(&mut self.builder(), builtin, values))
    }

    fn interpolate(&mut self, builtin: Builtin, input: &Operand, rest: &[Value]) -> Result<Value> {
        let place = match input.form {
            Form::Place(place) if self.variables[place.variable].storage == Storage::In => place,
            _ => bail!(self, input.at, "only an input can be interpolated"),
        };
        if self.type_of(place.root).space() != Some(tint_ir::AddressSpace::Input) {
            bail!(
                self,
                input.at,
                "interpolating part of a struct or of a nested array is not supported"
            );
        }
        let pointer = self.pointer(place);
        let (pointer, component) = match vulkan::interpolant(&mut self.builder(), pointer) {
            Ok(interpolant) => interpolant,
            Err(reason) => bail!(self, input.at, "{reason}"),
        };
        let mut b = self.builder();
        let operands: SmallVec<[Value; 2]> = [pointer].iter().chain(rest).copied().collect();
        let whole = b.value(Op::Builtin(builtin), b.type_of(pointer).pointee(), &operands);
        let value = b.index(whole, component.as_slice());
        let value =
            place.swizzle.map_or(value, |swizzle| self.swizzle(value, swizzle.components()));
        Ok(value)
    }
}

/// Whether a call on constant expressions is one.
fn is_constant_function(meaning: Meaning) -> bool {
    match meaning {
        Meaning::Math(builtin) | Meaning::Exact(builtin) => builtin.effects().is_empty(),
        Meaning::Geometric(_)
        | Meaning::BitQuery(_)
        | Meaning::BitField(_)
        | Meaning::Trinary(_) => true,
        Meaning::Operator(_)
        | Meaning::Atan
        | Meaning::Mix
        | Meaning::Dot
        | Meaning::Not
        | Meaning::Bitcast => true,
        Meaning::Split(_)
        | Meaning::Widening(_)
        | Meaning::Subgroup(_)
        | Meaning::Interpolate(_) => false,
        Meaning::Atomic(_)
        | Meaning::Fence(_)
        | Meaning::Emission(_)
        | Meaning::Texture(_)
        | Meaning::IsHelper
        | Meaning::Print => false,
    }
}
