//! Value constructors and conversions.

use tint_ir::signature::common_type;
use tint_ir::{ArraySize, Op, Scalar, TypeId, Value};

use super::call::Call;
use super::expression::Typed;
use super::predeclared::Generator;
use super::{Checked, Reported, Resolver};
use crate::reader::errors::{calls as errors, expressions};

impl Resolver<'_> {
    /// The type that a constructor without a template list makes.
    pub(super) fn infer_type(&mut self, generator: Generator, call: Call<'_>) -> Checked<TypeId> {
        match (generator, call.arguments) {
            (Generator::Numeric { columns: 1, rows }, []) => {
                Ok(TypeId::vector(Scalar::AbstractInt, rows))
            }
            (Generator::Numeric { columns, rows }, [_, ..]) => {
                let component = |ty: TypeId| ty.scalar().map_or(ty, TypeId::of);
                match (self.common_type_of(call.arguments, component)?.scalar(), columns) {
                    (Some(Scalar::AbstractInt), 2..) => {
                        Ok(TypeId::matrix(Scalar::AbstractFloat, columns, rows))
                    }
                    (Some(scalar), _) if columns == 1 || scalar.is_float() => {
                        Ok(TypeId::matrix(scalar, columns, rows))
                    }
                    _ => Err(self.no_constructor(TypeId::matrix(Scalar::F32, columns, rows), call)),
                }
            }
            (Generator::Array, [_, ..]) => {
                let element = self.common_type_of(call.arguments, |ty| ty)?;
                self.array_type(element, ArraySize::Fixed(call.arguments.len() as u32), call.span)
            }
            _ => self.generate(generator, call.name, 0, call.span),
        }
    }

    /// The type that `part` of each argument's type converts to. There is at least one argument.
    pub(super) fn common_type_of(
        &mut self,
        arguments: &[Typed],
        part: impl Fn(TypeId) -> TypeId,
    ) -> Checked<TypeId> {
        let (mut common, mut decided_at) = (part(arguments[0].ty), arguments[0].span);
        for argument in &arguments[1..] {
            match common_type(&self.module.types, common, part(argument.ty)) {
                Some(ty) if ty == common => {}
                Some(ty) => (common, decided_at) = (ty, argument.span),
                None => {
                    let (expected, found) = (self.show(common), self.show(part(argument.ty)));
                    return self.fail(expressions::mismatch(
                        argument.span,
                        expected,
                        found,
                        Some(decided_at),
                    ));
                }
            }
        }
        Ok(common)
    }

    pub(super) fn construct(&mut self, ty: TypeId, call: Call<'_>) -> Checked<Value> {
        if !ty.is_numeric() && !self.module.types.flags(ty).is_constructible() {
            return self.fail(errors::not_constructible(call.span, self.show(ty)));
        }
        match (call.arguments, ty.scalar()) {
            ([], _) => return Ok(self.zero(ty)),
            // As an array's length, `i32(n)` is another override-expression than `n`.
            ([only], Some(_)) if only.ty == ty => {
                return match only.value.as_override() {
                    Some(_) => self.apply(Op::Let, ty, &[only.value], call.span),
                    None => Ok(only.value),
                };
            }
            ([only], Some(scalar)) if only.ty.is_numeric() && only.ty.with_scalar(scalar) == ty => {
                return self.apply(Op::Convert, ty, &[only.value], call.span);
            }
            _ => {}
        }
        let mut parts = std::mem::take(&mut self.stacks.arguments);
        parts.clear();
        match ty.scalar() {
            Some(scalar) => self.numeric_parts(ty, scalar, call, &mut parts)?,
            None => self.aggregate_parts(ty, call, &mut parts)?,
        }
        let value = self.apply(Op::Construct, ty, &parts, call.span);
        self.stacks.arguments = parts;
        value
    }

    #[inline]
    fn numeric_parts(
        &mut self,
        ty: TypeId,
        scalar: Scalar,
        call: Call<'_>,
        parts: &mut Vec<Value>,
    ) -> Checked {
        let (arguments, columns, rows) = (call.arguments, usize::from(ty.columns()), ty.rows());
        let all_have = |rows| arguments.iter().all(|argument| argument.ty.rows() == rows);
        let fits = arguments.iter().all(|it| it.ty.is_numeric() && !it.ty.is_matrix())
            && if ty.is_matrix() {
                arguments.len() == columns && all_have(rows)
                    || arguments.len() == columns * usize::from(rows) && all_have(1)
            } else {
                let total: usize = arguments.iter().map(|it| usize::from(it.ty.rows())).sum();
                total == usize::from(rows) || total == 1
            };
        if !fits {
            return Err(self.no_constructor(ty, call));
        }
        for &argument in arguments {
            parts.push(self.convert(argument, argument.ty.with_scalar(scalar))?);
        }
        Ok(())
    }

    fn aggregate_parts(&mut self, ty: TypeId, call: Call<'_>, parts: &mut Vec<Value>) -> Checked {
        let (expected, found) =
            (self.module.types.element_count(ty).unwrap_or(0) as usize, call.arguments.len());
        if found != expected {
            let declared = self.module.types.as_struct(ty).map(|definition| definition.span);
            return self.fail(errors::argument_count(
                call.span,
                self.show(ty),
                expected,
                found,
                declared,
            ));
        }
        for (index, &argument) in (0..).zip(call.arguments) {
            let element = self.module.types.element(ty, index).ok_or(Reported)?;
            parts.push(self.convert(argument, element)?);
        }
        Ok(())
    }

    #[cold]
    fn no_constructor(&mut self, ty: TypeId, call: Call<'_>) -> Reported {
        let arguments: Vec<_> =
            call.arguments.iter().map(|argument| self.show(argument.ty)).collect();
        self.report(errors::no_constructor(call.span, self.show(ty), &arguments))
    }
}
