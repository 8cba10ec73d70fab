//! The values of overrides: those that the host gives, and those that follow from them.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    ConstId, Module, Number, Op, Override, OverrideId, OverrideKind, Scalar, Span, TypeId, Value,
    ValueKind, eval, f16,
};

use super::sizes::fail;

/// A failure counts only if something needs the value: WGSL evaluates neither a default that the
/// host replaces nor the right side of an operator that short-circuits.
pub(super) type Outcome<T = Value> = Result<T, Rc<Diagnostic>>;

/// What becomes of an override that the host gives no value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Unset {
    TakesDefault,
    StaysOpen,
}

/// What the overrides of `source` come to. Constants and types are made in the `copy`.
pub(super) struct Overrides<'a> {
    pub source: &'a Module,
    /// In ascending order.
    used: &'a [OverrideId],
    /// The value of each of those.
    values: Vec<Outcome>,
    /// What each override-sized type has become.
    pub types: FxHashMap<TypeId, TypeId>,
}

impl<'a> Overrides<'a> {
    /// Evaluates the `used` overrides, in order.
    pub fn evaluate(
        source: &'a Module,
        copy: &mut Module,
        used: &'a [OverrideId],
        values: &mut dyn Iterator<Item = (&str, f64)>,
        unset: Unset,
    ) -> Result<Self, Diagnostic> {
        let given = given(source, values)?;
        let values = Vec::with_capacity(used.len());
        let mut this = Overrides { source, used, values, types: FxHashMap::default() };
        if unset == Unset::StaysOpen {
            copy.overrides.reserve_exact(used.len());
        }
        for id in used {
            let node = &source.overrides[*id];
            let outcome = match (&node.kind, given.get(id)) {
                (_, Some(&number)) => Ok(copy.constants.scalar(number).into()),
                (&OverrideKind::Declared { name, id, default }, _) if unset == Unset::StaysOpen => {
                    let default = default.map(|value| this.get(copy, value)).transpose();
                    let default = default.map_err(Rc::unwrap_or_clone)?;
                    this.keep_open(copy, node, OverrideKind::Declared { name, id, default })
                }
                (&OverrideKind::Declared { default: Some(value), .. }, _) => this.get(copy, value),
                (&OverrideKind::Declared { name, .. }, _) => {
                    let message = format!("the override `{}` needs a value", &source.symbols[name]);
                    return Err(Diagnostic::error(node.span, message)
                        .with_note("it has no default, and the entry point uses it"));
                }
                (&OverrideKind::ShortCircuit { stop_on, left, right }, _) => {
                    this.short_circuit(copy, node, stop_on, [left, right])
                }
                (OverrideKind::Computed { op, operands }, _) => {
                    this.compute(copy, node, *op, operands)
                }
            };
            this.values.push(outcome);
        }
        Ok(this)
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// What a constant or override has become.
    pub fn get(&mut self, copy: &mut Module, value: Value) -> Outcome {
        match value.kind() {
            ValueKind::Const(constant) => self.constant(copy, constant).map(Value::from),
            ValueKind::Override(id) => {
                self.values[self.used.partition_point(|&it| it < id)].clone()
            }
            _ => unreachable!("only constants and overrides are known before a shader runs"),
        }
    }

    fn keep_open(&mut self, copy: &mut Module, node: &Override, kind: OverrideKind) -> Outcome {
        let ty = self.ty(copy, node.ty, node.span)?;
        Ok(copy.overrides.push(Override { kind, ty, span: node.span }).into())
    }

    fn short_circuit(
        &mut self,
        copy: &mut Module,
        node: &Override,
        stop_on: bool,
        [left, right]: [Value; 2],
    ) -> Outcome {
        let left = self.get(copy, left)?;
        match copy.number(left) {
            Some(known) if known == Number::Bool(stop_on) => Ok(left),
            Some(_) => self.get(copy, right),
            None => {
                let right = self.get(copy, right)?;
                self.keep_open(copy, node, OverrideKind::ShortCircuit { stop_on, left, right })
            }
        }
    }

    fn compute(
        &mut self,
        copy: &mut Module,
        node: &Override,
        op: Op,
        operands: &[Value],
    ) -> Outcome {
        let operands = operands.iter().map(|&operand| self.get(copy, operand));
        let operands = operands.collect::<Outcome<SmallVec<[Value; 4]>>>()?;
        let ty = self.ty(copy, node.ty, node.span)?;
        if let Some(count) = copy.types.element_count(ty)
            && op == Op::Construct
            && ty != node.ty
            && count as usize != operands.len()
        {
            return fail(node.span, format!("{} elements are given for {count}", operands.len()));
        }
        let constants = operands.iter().map(|operand| operand.as_const());
        let Some(operands) = constants.collect::<Option<SmallVec<[ConstId; 4]>>>() else {
            return self.keep_open(copy, node, OverrideKind::Computed { op, operands });
        };
        // Specialisation constants wrap. Where they would only round, WGSL's rules pick a result.
        if !copy.conventions.checks_overrides
            && let Some(value) = eval::fold(copy, op, ty, &operands)
        {
            return Ok(value.into());
        }
        eval::evaluate(copy, op, ty, &operands)
            .map(Value::from)
            .or_else(|error| fail(node.span, error.message))
    }
}

/// How the host may refer to an override.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key<'a> {
    Id(u32),
    Name(&'a str),
}

/// Matches the host's `values` with declarations, used or not, and converts them.
fn given(
    module: &Module,
    values: &mut dyn Iterator<Item = (&str, f64)>,
) -> Result<FxHashMap<OverrideId, Number>, Diagnostic> {
    let mut given = FxHashMap::default();
    let mut values = values.peekable();
    if values.peek().is_none() {
        return Ok(given);
    }
    // Specialisation constants may share an id or a name.
    let mut declared: FxHashMap<Key<'_>, SmallVec<[OverrideId; 2]>> = FxHashMap::default();
    for (index, node) in module.overrides.iter() {
        if let OverrideKind::Declared { name, id, .. } = node.kind {
            for key in id.map(Key::Id).into_iter().chain([Key::Name(&module.symbols[name])]) {
                declared.entry(key).or_default().push(index);
            }
        }
    }
    for (key, value) in values {
        // WebGPU compares keys as strings, so `007` and `+7` are not the id 7.
        let id = key.parse().ok().filter(|id: &u32| id.to_string() == key);
        let found = declared.get(&id.map_or(Key::Name(key), Key::Id));
        for &id in found.ok_or_else(|| unknown(module, key))? {
            let Override { ty, span, .. } = module.overrides[id];
            let number =
                ty.scalar().and_then(|scalar| convert(value, scalar)).ok_or_else(|| {
                    let ty = module.types.display(ty, &module.symbols);
                    Diagnostic::error(
                        span,
                        format!(
                            "the override `{key}` is `{ty}` and cannot be {}",
                            Number::AbstractFloat(value)
                        ),
                    )
                })?;
            if given.insert(id, number).is_some() {
                return Err(Diagnostic::error(
                    span,
                    format!("the override `{key}` is given twice"),
                ));
            }
        }
    }
    Ok(given)
}

/// WebGPU's conversion of a double, which is that of Web IDL with ranges enforced.
fn convert(value: f64, scalar: Scalar) -> Option<Number> {
    let (integer, single) = (value as i128, value as f32);
    match scalar {
        _ if !value.is_finite() => None,
        Scalar::Bool => Some(Number::Bool(value != 0.0)),
        _ if scalar.is_integer() => Some(Number::from_bits(scalar, integer as u64))
            .filter(|it| it.as_any_integer() == Some(integer)),
        Scalar::F64 => Some(Number::F64(value)),
        Scalar::F16 => (single.abs() <= f16::MAX.to_f32()).then(|| f16::from_f32(single).into()),
        _ => single.is_finite().then_some(Number::F32(single)),
    }
}

#[cold]
fn unknown(module: &Module, key: &str) -> Diagnostic {
    let names = module.overrides.values().filter_map(|node| match node.kind {
        OverrideKind::Declared { name, id: None, .. } => {
            Some(format!("`{}`", &module.symbols[name]))
        }
        OverrideKind::Declared { name, id: Some(id), .. } => {
            Some(format!("`{}` (id {id})", &module.symbols[name]))
        }
        _ => None,
    });
    let note = match names.collect::<Vec<_>>() {
        names if names.is_empty() => "it declares none".to_owned(),
        names => format!("it declares {}", names.join(", ")),
    };
    Diagnostic::error(Span::NONE, format!("the shader has no override `{key}`")).with_note(note)
}
