//! Infinities and NaNs, which no const-expression can give. They are made from their bits.

use std::convert::Infallible;

use rustc_hash::FxHashMap;
use tint_ir::{
    Builder, ConstId, Constant, Constants, Module, Number, Op, Scalar, TypeId, Value, Values,
};
use tint_passes::{Rewrite, rewrite_function};

pub(super) fn compute_non_finite(module: &mut Module) {
    if !module.constants.has_non_finite() {
        return;
    }
    let mut finite = Finite::default();
    // An initializer must be a const-expression, so the entry points store these.
    for id in module.globals.keys() {
        let global = module.globals[id];
        let Some(initial) = global.initializer.filter(|&it| !finite.holds(&module.constants, it))
        else {
            continue;
        };
        module.globals[id].initializer =
            Some(module.constants.zero(&module.types, global.ty).into());
        for entry in 0..module.entry_points.len() {
            module.edit(module.entry_points[entry].function, |module, function| {
                let start = function.start_of(function.body());
                Builder { position: start, ..Builder::new(module, function) }
                    .store(id.into(), initial);
            });
        }
    }
    for id in module.functions.keys() {
        let mut mentioned = module.functions[id].mentioned().iter();
        if mentioned.all(|&value| finite.holds(&module.constants, value)) {
            continue;
        }
        let Ok(()) = rewrite_function::<Infallible>(module, id, |_| true, &mut |b, inst| {
            for position in 0..b.function.operands(inst).len() {
                let computed = finite.computed(b, b.function.operands(inst)[position]);
                b.function.operands_mut(inst)[position] = computed;
            }
            Ok(Rewrite::Keep)
        });
    }
}

/// Whether each composite that has been looked at is finite.
#[derive(Default)]
struct Finite(FxHashMap<ConstId, bool>);

impl Finite {
    fn holds(&mut self, constants: &Constants, value: Value) -> bool {
        let Some(id) = value.as_const() else { return true };
        let elements = match &constants.get(id) {
            Constant::Scalar(number) => return number.as_float().is_none_or(f64::is_finite),
            &Constant::Splat(element) => return self.holds(constants, element.into()),
            &Constant::Composite(elements) => elements,
        };
        if let Some(&known) = self.0.get(&id) {
            return known;
        }
        let is_finite = elements.iter().all(|&element| self.holds(constants, element.into()));
        self.0.insert(id, is_finite);
        is_finite
    }

    fn computed(&mut self, b: &mut Builder<'_>, value: Value) -> Value {
        let Some(id) = value.as_const().filter(|_| !self.holds(&b.module.constants, value)) else {
            return value;
        };
        if let Some(number) = b.module.constants.number(id) {
            return from_bits(b, number);
        }
        let ty = b.module.constants.ty(id);
        let count = b.module.types.element_count(ty).expect("a constant has a fixed size");
        let elements =
            (0..count).map(|index| self.computed(b, b.module.constants.element(id, index).into()));
        let elements: Values = elements.collect();
        b.construct(ty, &elements)
    }
}

fn from_bits(b: &mut Builder<'_>, number: Number) -> Value {
    if let Number::F64(value) = number {
        let narrow = from_bits(b, Number::F32(value as f32));
        return b.convert(narrow, Scalar::F64);
    }
    let bits = b.constant(number.to_bits() as u32);
    let bits = b.value(Op::Opaque, TypeId::U32, &[bits]);
    if number.scalar() == Scalar::F16 {
        let halves = b.bitcast(bits, TypeId::vector(Scalar::F16, 2));
        return b.element(halves, 0);
    }
    b.bitcast(bits, TypeId::F32)
}
