//! Makes expressions of a given type.

use super::Maker;
use super::places::{Use, offers};
use crate::ast::{Atomic, Builtin, Callee, Expr, Form, Kind, Name, Operator, Site};
use crate::scalar::{Class, Number, Scalar};
use crate::types::Type;

impl Maker {
    /// An expression whose operations nest at most `depth` deep. With no depth it has no effects.
    pub(super) fn expression(&mut self, ty: &Type, depth: u32) -> Expr {
        let inner = depth.saturating_sub(1);
        let made = match self.rng.u8(..if depth == 0 { 8 } else { 28 }) {
            0 => self.rng.bool().then(|| self.literal(ty).at_run_time()),
            1..8 => self.place(ty, Use::Read, depth),
            8..10 => {
                self.call(Some(ty), inner).map(|(it, args)| self.node(ty, Form::Call(it), args))
            }
            10 => self.part_of_a_value(ty, inner),
            11 if *ty == Type::U32 && self.rng.bool() => self.array_length(),
            11 => self.atomic(ty, inner),
            12..15 if !matches!(ty, Type::Scalar(_)) => Some(self.construction(ty, inner)),
            _ => self.operation(ty, inner).or_else(|| self.place(ty, Use::Read, depth)),
        };
        made.or_else(|| self.one_in(2).then(|| self.stand_in(ty)).flatten())
            .unwrap_or_else(|| self.literal(ty))
    }

    /// A scalar or vector that no compiler knows, for a type that no name in scope has.
    fn stand_in(&mut self, ty: &Type) -> Option<Expr> {
        let from = ty.with_scalar(self.index_scalar());
        let read = ty.is_numeric().then(|| self.place(&from, Use::Read, 0)).flatten()?;
        let operands = vec![read.at_run_time(), self.splat(&from, 4)];
        let small = self.node(&from, Form::Operator(Operator::Remainder), operands);
        Some(self.node(ty, Form::Convert, vec![small]))
    }

    pub(super) fn site(&mut self) -> Site {
        self.site_count += 1;
        Site(self.site_count)
    }

    pub(super) fn node(&mut self, ty: &Type, form: Form, operands: Vec<Expr>) -> Expr {
        Expr { site: self.site(), ty: ty.clone(), form, operands }
    }

    pub(super) fn name_expr(&mut self, name: &Name) -> Expr {
        self.node(&name.ty, Form::Name(name.clone()), Vec::new())
    }

    /// Mostly the edge cases of an integer type, or a small multiple of a quarter.
    pub(super) fn number(&mut self, scalar: Scalar) -> Number {
        if scalar.is_float() {
            let step = self.pick(&[1.0, 1.0, 0.5, 0.25]);
            return Number::Float(f64::from(self.rng.i8(-5..=5)) * step);
        }
        let (bits, top) = (i128::from(scalar.bits()), 1 << (scalar.bits() - 1));
        let edges = [0, 1, 2, 3, 5, bits - 1, bits, bits + 1, top - 1, top, -2, -1];
        scalar.number(if self.one_in(4) { self.rng.i128(..) } else { self.pick(&edges) })
    }

    /// A constant with no operations in it.
    pub(super) fn literal(&mut self, ty: &Type) -> Expr {
        if let Type::Scalar(scalar) = ty {
            let number = self.number(*scalar);
            return self.node(ty, Form::Literal(number), Vec::new());
        }
        let parts = if self.one_in(8) { Vec::new() } else { ty.parts() };
        let operands = parts.iter().map(|(_, part)| self.literal(part)).collect();
        self.node(ty, Form::Construct, operands)
    }

    /// A scalar or vector with `value` in each component.
    pub(super) fn splat(&mut self, ty: &Type, value: i128) -> Expr {
        self.numbers(ty, |_| ty.scalar().number(value))
    }

    /// A scalar or vector whose components `number` makes.
    pub(super) fn numbers(&mut self, ty: &Type, number: impl Fn(&mut Self) -> Number) -> Expr {
        let scalar = Type::Scalar(ty.scalar());
        let component = |_| {
            let form = Form::Literal(number(self));
            self.node(&scalar, form, Vec::new())
        };
        let mut components: Vec<Expr> = (0..ty.cell_count()).map(component).collect();
        if *ty == scalar {
            components.remove(0)
        } else {
            self.node(ty, Form::Construct, components)
        }
    }

    /// An integer that is nearer to zero than `divisor`.
    pub(super) fn remainder(&mut self, ty: &Type, divisor: i128, depth: u32) -> Expr {
        let operands = vec![self.expression(ty, depth), self.splat(ty, divisor)];
        self.node(ty, Form::Operator(Operator::Remainder), operands)
    }

    /// An initializer for an override that depends on the override `name`.
    pub(super) fn derived_from(&mut self, name: &Name) -> Expr {
        let form = match name.ty.scalar().class() {
            Class::Bool => Form::Operator(Operator::NotEqual),
            Class::Signed | Class::Unsigned => Form::Operator(Operator::Xor),
            Class::Float { .. } => Form::Builtin(Builtin::Max),
        };
        let operands = vec![self.name_expr(name), self.literal(&name.ty)];
        self.node(&name.ty, form, operands)
    }

    fn construction(&mut self, ty: &Type, depth: u32) -> Expr {
        let mut parts: Vec<Type> = ty.parts().into_iter().map(|(_, part)| part).collect();
        match *ty {
            Type::Vector(..) if self.one_in(4) => parts.truncate(1),
            Type::Vector(scalar, width) if self.rng.bool() => {
                let first = self.rng.usize(1..width);
                parts = vec![Type::numeric(scalar, first), Type::numeric(scalar, width - first)];
            }
            Type::Matrix { scalar, columns: 2, rows: 2 } if self.rng.bool() => {
                parts = vec![Type::Scalar(scalar); 4];
            }
            _ => {}
        }
        // Only one part is deep, lest programs grow too large.
        let deep = self.rng.usize(..parts.len());
        let depths = (0..).map(|index| if index == deep { depth } else { 0 });
        let operands =
            parts.iter().zip(depths).map(|(it, depth)| self.expression(it, depth)).collect();
        self.node(ty, Form::Construct, operands)
    }

    fn part_of_a_value(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        let mut wholes = self.composites.clone();
        wholes.push(Type::Vector(ty.scalar(), self.rng.usize(2..=4)));
        wholes.retain(|whole| offers(whole, ty, Use::Read));
        let whole = self.rng.choice(wholes)?;

        let whole = self.expression(&whole, depth);
        let depth = if matches!(whole.form, Form::Swizzle(_)) { 0 } else { depth };
        Some(self.descend(whole, ty, Use::Read, depth))
    }

    fn array_length(&mut self) -> Option<Expr> {
        let is_open = |ty: &Type| matches!(ty, Type::RuntimeArray(..));
        let buffer = self.visible(|it| it.name.ty.family().iter().any(is_open))?;
        self.touched.insert(buffer.root);
        Some(self.node(&Type::U32, Form::ArrayLength(buffer.name), Vec::new()))
    }

    fn atomic(&mut self, ty: &Type, depth: u32) -> Option<Expr> {
        use Atomic::*;
        let &Type::Scalar(scalar) = ty else { return None };
        let place = self.place(&Type::Atomic(scalar), Use::Address, depth)?;
        let atomic = self.pick(&[
            Load,
            Load,
            Add,
            Sub,
            Max,
            Min,
            And,
            Or,
            Xor,
            Exchange,
            CompareExchangeWeak,
        ]);
        let mut operands = vec![self.address_of(place)];
        if atomic == CompareExchangeWeak {
            // An atomic that was never written is zero, so this matches now and then.
            operands.push(self.remainder(ty, 2, 0));
        }
        operands.extend((atomic != Load).then(|| self.expression(ty, depth)));
        Some(self.node(ty, Form::Call(Callee::Atomic(atomic)), operands))
    }

    /// A call that WGSL's alias analysis accepts, if the scope allows one.
    pub(super) fn call(
        &mut self,
        result: Option<&Type>,
        depth: u32,
    ) -> Option<(Callee, Vec<Expr>)> {
        let returns = |index: usize| self.functions[index].0.result.as_ref().map(|it| &it.ty);
        let indices = 0..self.functions.len();
        let fitting: Vec<usize> =
            indices.filter(|&it| result.is_none() || returns(it) == result).collect();
        let index = self.rng.choice(fitting)?;
        let (params, touched) =
            (self.functions[index].0.params.clone(), self.functions[index].1.clone());
        let mut taken = touched.clone();
        let mut arguments = Vec::new();
        for param in params {
            let Kind::Pointer(space) = param.kind else {
                arguments.push(self.expression(&param.ty, depth));
                continue;
            };
            // A pointer that is never used, or cannot be written through, may alias anything.
            let is_exclusive = touched.contains(&param.id) && param.is_writable();
            let visible = self.visible(|it| {
                it.name.space() == Some(space)
                    && offers(&it.expr.ty, &param.ty, Use::Address)
                    && !(is_exclusive && taken.contains(&it.root))
            })?;
            taken.extend(is_exclusive.then_some(visible.root));
            let place = self.part_of(&visible, &param.ty, Use::Address, depth);
            arguments.push(self.address_of(place));
        }
        self.touched.extend(touched);
        Some((Callee::Function(index), arguments))
    }
}
