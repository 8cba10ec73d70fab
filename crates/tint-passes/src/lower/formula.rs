//! Shader arithmetic written as Rust arithmetic, so that a polyfill reads like its formula.

use std::cell::RefCell;
use std::ops;

use smallvec::{SmallVec, smallvec};
use tint_ir::{
    BinaryOp, Builder, Builtin, ConstId, InstFlags, Number, Op, Scalar, Swizzle, TypeId, UnaryOp,
    Value, Values, eval, f16,
};

/// A value whose operators and methods add instructions. Those on constants are folded.
#[derive(Clone, Copy)]
pub struct Expr<'a> {
    builder: &'a RefCell<Builder<'a>>,
    /// The value that it stands for.
    pub value: Value,
}

/// Builds `formula` of `values` where `b` stands.
pub fn compute<const N: usize>(
    b: &mut Builder<'_>,
    values: [Value; N],
    formula: impl for<'a> FnOnce([Expr<'a>; N]) -> Expr<'a>,
) -> Value {
    let Builder { position, span, .. } = *b;
    let builder = &RefCell::new(Builder { module: b.module, function: b.function, position, span });
    formula(values.map(|value| Expr { builder, value })).value
}

/// An [`Expr`], or a literal that takes its type from the other operand.
pub trait Operand<'a>: Copy {
    /// This with the rows of `like`, and if it is a literal with its components too.
    fn fit(self, other: Expr<'a>, like: TypeId) -> Expr<'a>;

    /// This as an operand of arithmetic with `other`, which may mix vectors and scalars.
    fn beside(self, other: Expr<'a>) -> Expr<'a> {
        self.fit(other, TypeId::of(other.scalar()))
    }
}

impl<'a> Operand<'a> for Expr<'a> {
    fn fit(self, _: Expr<'a>, like: TypeId) -> Expr<'a> {
        if self.ty().is_scalar() { self.build(|b| b.splat(self.value, like)) } else { self }
    }

    fn beside(self, _: Expr<'a>) -> Expr<'a> {
        self
    }
}

impl<'a> Operand<'a> for i64 {
    fn fit(self, other: Expr<'a>, like: TypeId) -> Expr<'a> {
        let number = Number::from_bits(like.scalar().unwrap_or(Scalar::U32), self as u64);
        debug_assert!(number.scalar().is_integer());
        other.build(|b| b.broadcast(number, like))
    }
}

impl<'a> Operand<'a> for f32 {
    fn fit(self, other: Expr<'a>, like: TypeId) -> Expr<'a> {
        match like.scalar() {
            Some(Scalar::F16) => other.build(|b| b.broadcast(f16::from_f32(self), like)),
            Some(Scalar::F64) => Number::F64(self.into()).fit(other, like),
            _ => other.build(|b| b.broadcast(self, like)),
        }
    }
}

impl<'a> Operand<'a> for Number {
    fn fit(self, other: Expr<'a>, like: TypeId) -> Expr<'a> {
        other.build(|b| b.broadcast(self, like))
    }
}

impl<'a> Expr<'a> {
    /// Its type.
    pub fn ty(self) -> TypeId {
        self.builder.borrow().type_of(self.value)
    }

    /// The type of its components.
    pub fn scalar(self) -> Scalar {
        self.ty().scalar().expect("formulas are numeric")
    }

    /// How many components it has, or each of its columns.
    pub fn rows(self) -> u8 {
        self.ty().rows()
    }

    /// What `build` makes with the builder itself.
    pub fn build(self, build: impl FnOnce(&mut Builder<'a>) -> Value) -> Expr<'a> {
        Expr { builder: self.builder, value: build(&mut self.builder.borrow_mut()) }
    }

    /// `operand` with the type of this.
    pub fn like(self, operand: impl Operand<'a>) -> Expr<'a> {
        operand.fit(self, self.ty())
    }

    /// A scalar with the type of the components of this.
    pub fn literal(self, literal: impl Operand<'a>) -> Expr<'a> {
        literal.beside(self)
    }

    /// Any instruction whose operands are this and `rest`.
    pub fn apply(self, op: Op, ty: TypeId, rest: &[Expr<'a>]) -> Expr<'a> {
        let operands: Values = std::iter::once(&self).chain(rest).map(|expr| expr.value).collect();
        let constants: Option<SmallVec<[ConstId; 4]>> =
            operands.iter().map(|operand| operand.as_const()).collect();
        self.build(|b| match constants.and_then(|all| eval::fold(b.module, op, ty, &all)) {
            Some(constant) => constant.into(),
            None => b.value(op, ty, &operands),
        })
    }

    /// A builtin of WGSL whose result has the type of this, its first argument.
    pub fn call(self, builtin: Builtin, rest: &[Expr<'a>]) -> Expr<'a> {
        self.apply(Op::Builtin(builtin), self.ty(), rest)
    }

    /// An operation of the target whose result has the type of this, its first argument.
    pub fn native(self, native: impl Into<Op>, rest: &[Expr<'a>]) -> Expr<'a> {
        self.apply(native.into(), self.ty(), rest)
    }

    /// An operator or builtin whose operands, this and `rest`, are known to be safe for it.
    pub fn unguarded(self, op: Op, rest: &[Expr<'a>]) -> Expr<'a> {
        let result = match op {
            Op::Binary(op) => self.binary(op, rest[0]),
            _ => self.apply(op, self.ty(), rest),
        };
        self.build(|b| b.flagged(InstFlags::UNGUARDED, result.value))
    }

    /// This in a variable of its own, which in GLSL ES raises it to `highp`.
    pub fn in_variable(self) -> Expr<'a> {
        self.build(|b| b.value(Op::Let, b.type_of(self.value), &[self.value]))
    }

    /// This under `name`.
    pub fn named(self, name: &str) -> Expr<'a> {
        self.build(|b| b.named(name, self.value))
    }

    /// This with its components converted to `scalar`.
    pub fn to(self, scalar: Scalar) -> Expr<'a> {
        self.cast(Op::Convert, scalar)
    }

    /// The bits of each component as a `scalar` of the same size.
    pub fn bits_as(self, scalar: Scalar) -> Expr<'a> {
        self.cast(Op::Bitcast, scalar)
    }

    fn cast(self, op: Op, scalar: Scalar) -> Expr<'a> {
        if self.scalar() == scalar {
            return self;
        }
        self.apply(op, self.ty().with_scalar(scalar), &[])
    }

    /// A component of a vector; a scalar itself.
    pub fn at(self, component: u8) -> Expr<'a> {
        self.part(component..component + 1)
    }

    /// Adjacent components.
    pub fn part(self, components: ops::Range<u8>) -> Expr<'a> {
        self.swizzle(&[0, 1, 2, 3][components.start.into()..components.end.into()])
    }

    /// One to four components, in any order.
    pub fn swizzle(self, components: &[u8]) -> Expr<'a> {
        let ty = TypeId::vector(self.scalar(), components.len() as u8);
        match *components {
            _ if components.iter().copied().eq(0..self.rows()) => self,
            [only] => self.apply(Op::Extract, ty, &[i64::from(only).fit(self, TypeId::U32)]),
            _ => self.apply(Op::Swizzle(Swizzle::new(components)), ty, &[]),
        }
    }

    /// A vector of the components of this and then those of `rest`.
    pub fn join(self, rest: &[Expr<'a>]) -> Expr<'a> {
        if rest.is_empty() {
            return self;
        }
        let size = self.rows() + rest.iter().map(|part| part.rows()).sum::<u8>();
        let mut parts = self.parts();
        parts.extend_from_slice(rest);
        let ty = TypeId::vector(self.scalar(), size);
        if parts.iter().all(|part| part.value.as_const().is_some()) {
            return parts[0].apply(Op::Construct, ty, &parts[1..]);
        }
        let parts: Values = parts.iter().map(|part| part.value).collect();
        self.build(|b| b.join(ty, &parts))
    }

    /// What this is joined from, if it is a nameless vector of several parts; otherwise itself.
    fn parts(self) -> SmallVec<[Expr<'a>; 4]> {
        let function = &self.builder.borrow().function;
        let nameless = self.value.as_inst().filter(|&inst| function.name_of(inst).is_none());
        match nameless.map(|inst| (function.op(inst), function.operands(inst))) {
            Some((Op::Construct, parts @ [_, _, ..])) => {
                parts.iter().map(|&value| Expr { value, ..self }).collect()
            }
            _ => smallvec![self],
        }
    }

    /// This with one more component, or with a vector's.
    pub fn append(self, last: impl Operand<'a>) -> Expr<'a> {
        self.join(&[last.beside(self)])
    }

    /// A vector of the parts that `part` gives for each index below `count`.
    pub fn generate(count: u8, part: impl FnMut(u8) -> Expr<'a>) -> Expr<'a> {
        let parts: SmallVec<[Expr<'a>; 4]> = (0..count).map(part).collect();
        parts[0].join(&parts[1..])
    }

    /// The components combined from left to right.
    pub fn reduce(self, combine: fn(Expr<'a>, Expr<'a>) -> Expr<'a>) -> Expr<'a> {
        (1..self.rows()).fold(self.at(0), |all, index| combine(all, self.at(index)))
    }

    /// `other` wherever `condition` holds, and elsewhere this.
    pub fn unless(self, condition: Expr<'a>, other: impl Operand<'a>) -> Expr<'a> {
        self.call(Builtin::Select, &[self.like(other), condition])
    }

    /// The lesser of each pair of components.
    pub fn min(self, other: impl Operand<'a>) -> Expr<'a> {
        self.call(Builtin::Min, &[self.like(other)])
    }

    /// The greater of each pair of components.
    pub fn max(self, other: impl Operand<'a>) -> Expr<'a> {
        self.call(Builtin::Max, &[self.like(other)])
    }

    /// This held between bounds of which `low` is known to be the lesser.
    pub fn clamp(self, low: impl Operand<'a>, high: impl Operand<'a>) -> Expr<'a> {
        self.unguarded(Op::Builtin(Builtin::Clamp), &[self.like(low), self.like(high)])
    }

    /// `==`, component by component.
    pub fn equals(self, other: impl Operand<'a>) -> Expr<'a> {
        self.binary(BinaryOp::Equal, self.like(other))
    }

    /// `<`, component by component.
    pub fn less(self, other: impl Operand<'a>) -> Expr<'a> {
        self.binary(BinaryOp::Less, self.like(other))
    }

    /// `>`, component by component.
    pub fn greater(self, other: impl Operand<'a>) -> Expr<'a> {
        self.binary(BinaryOp::Greater, self.like(other))
    }

    /// Any operator, with this on its left.
    pub fn binary(self, op: BinaryOp, right: Expr<'a>) -> Expr<'a> {
        self.apply(Op::Binary(op), op.result_type(self.ty(), right.ty()), &[right])
    }

    fn shift_count(self, count: impl Operand<'a>) -> Expr<'a> {
        count.fit(self, self.ty().with_scalar(Scalar::U32))
    }
}

macro_rules! binary_operators {
    ($($operator:ident $method:ident $op:ident $operand:ident,)*) => {$(
        impl<'a, R: Operand<'a>> ops::$operator<R> for Expr<'a> {
            type Output = Expr<'a>;

            fn $method(self, right: R) -> Expr<'a> {
                self.binary(BinaryOp::$op, self.$operand(right))
            }
        }
    )*};
}

binary_operators! {
    Add add Add literal,
    Sub sub Subtract literal,
    Mul mul Multiply literal,
    Div div Divide literal,
    BitAnd bitand And like,
    BitOr bitor Or like,
    BitXor bitxor Xor like,
    Shl shl ShiftLeft shift_count,
    Shr shr ShiftRight shift_count,
}

impl ops::Not for Expr<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.apply(Op::Unary(UnaryOp::Complement), self.ty(), &[])
    }
}

impl ops::Neg for Expr<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.apply(Op::Unary(UnaryOp::Negate), self.ty(), &[])
    }
}
