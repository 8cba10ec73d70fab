//! Assignments, increments and decrements.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{BinaryOp, Op, Swizzle, TypeId, Value};

use super::access::swizzled;
use super::expression::{Operand, Placed, Reference, Typed};
use super::{Checked, Resolver};
use crate::LanguageFeatures;
use crate::reader::ast::{Expression, GlobalKind, NodeKind, VariableKind};
use crate::reader::errors::statements as errors;

/// The memory that a statement writes.
#[derive(Clone, Copy)]
struct Target {
    pointer: Value,
    pointer_type: TypeId,
    /// The components that are written, if the target is a swizzle.
    swizzle: Option<Swizzle>,
    span: Span,
}

impl Target {
    fn ty(self) -> TypeId {
        let whole = self.pointer_type.pointee();
        self.swizzle.map_or(whole, |swizzle| swizzled(whole, swizzle))
    }

    fn placed(self) -> Placed {
        let whole = Reference::to(self.pointer, self.pointer_type);
        let operand =
            self.swizzle.map_or(Operand::Reference(whole), |it| Operand::Swizzle(whole, it));
        Placed { operand, span: self.span }
    }
}

impl Resolver<'_> {
    pub(super) fn assign(
        &mut self,
        target: Expression,
        op: Option<BinaryOp>,
        value: Expression,
        span: Span,
    ) -> Checked {
        let target = self.target(target)?;
        let value = match op {
            None => self.value(value)?,
            Some(op) => {
                let old = self.load(target.placed())?;
                let operand = self.value(value)?;
                let (value, ty) = self.binary(op, old, operand, span)?;
                Typed { value, ty, span }
            }
        };
        self.store(target, value, span)
    }

    /// `target++` or `target--`.
    pub(super) fn step_by_one(&mut self, target: Expression, op: BinaryOp, span: Span) -> Checked {
        let target = self.target(target)?;
        let old = self.load(target.placed())?;
        if !(old.ty.is_scalar() && old.ty.is_integer()) {
            self.expect_integer(old, "the operand of `++` or `--`")?;
        }
        let one = Typed { value: self.one(old.ty), ..old };
        let (value, ty) = self.binary(op, old, one, span)?;
        self.store(target, Typed { value, ty, span }, span)
    }

    /// `_ = value`.
    pub(super) fn phony(&mut self, value: Expression) -> Checked {
        let value = self.value(value)?;
        self.body.function.mention(value.value);
        Ok(())
    }

    #[inline(always)]
    fn target(&mut self, target: Expression) -> Checked<Target> {
        let Placed { operand, span } = self.operand(target)?;
        let (reference, swizzle) = match operand {
            Operand::Reference(reference) => (reference, None),
            Operand::Swizzle(vector, swizzle) => (vector, Some(swizzle)),
            Operand::Value(_, ty) => return self.fail(self.not_assignable(target, ty, span)),
            _ => {
                return Err(
                    self.wrong_kind(Placed { operand, span }, "a variable or a part of one")
                );
            }
        };
        let (pointer, pointer_type) = (self.pointer(reference, span), reference.pointer_type);
        if !pointer_type.access().can_write() {
            return self.fail(errors::read_only(span, pointer_type));
        }
        let flags = self.module.types.flags(pointer_type.pointee());
        if !flags.is_constructible() {
            return self.fail(errors::not_storable(span, self.show(pointer_type.pointee()), flags));
        }
        if let Some(swizzle) = swizzle {
            self.check_assigned_swizzle(swizzle, span)?;
        }
        Ok(Target { pointer, pointer_type, swizzle, span })
    }

    fn check_assigned_swizzle(&mut self, swizzle: Swizzle, span: Span) -> Checked {
        self.require_feature(LanguageFeatures::SWIZZLE_ASSIGNMENT, "assigning to a swizzle", span)?;
        let written = swizzle.components().iter().fold(0u8, |set, component| set | 1 << component);
        if written.count_ones() as usize != swizzle.components().len() {
            return self.fail(errors::repeated_component(span));
        }
        Ok(())
    }

    #[cold]
    fn not_assignable(&self, target: Expression, ty: TypeId, span: Span) -> Diagnostic {
        let root = match self.ast.nodes[target][0].kind {
            NodeKind::Local(local) => Some(&self.ast.locals[local]),
            NodeKind::Name { name, .. } => {
                self.names.declaration(name).and_then(|id| match &self.ast.globals[id].kind {
                    GlobalKind::Variable(variable) => Some(variable),
                    _ => None,
                })
            }
            _ => None,
        };
        let root = root.filter(|variable| variable.kind != VariableKind::Var);
        errors::not_assignable(
            span,
            ty.is_pointer(),
            root.map(|it| (self.text(it.name.symbol), it.kind, it.name.span)),
        )
    }

    #[inline(always)]
    fn store(&mut self, target: Target, value: Typed, span: Span) -> Checked {
        let value = self.convert(value, target.ty())?;
        match target.swizzle {
            Some(swizzle) => self.store_swizzle(target, swizzle, value, span)?,
            None => _ = self.emit(Op::Store, TypeId::VOID, &[target.pointer, value], span),
        }
        Ok(())
    }

    fn store_swizzle(
        &mut self,
        target: Target,
        swizzle: Swizzle,
        value: Value,
        span: Span,
    ) -> Checked {
        let (vector, components) = (target.pointer_type.pointee(), swizzle.components());
        // Writing every component is one store, which the uniformity analysis tells from a part.
        if components.len() == usize::from(vector.rows()) {
            let mut inverse = [0; 4];
            for (from, &to) in (0..).zip(components) {
                inverse[usize::from(to)] = from;
            }
            let inverse = Op::Swizzle(Swizzle::new(&inverse[..components.len()]));
            let whole = self.apply(inverse, vector, &[value], span)?;
            self.emit(Op::Store, TypeId::VOID, &[target.pointer, whole], span);
            return Ok(());
        }
        let scalar = swizzled(vector, Swizzle::new(&[0]));
        for (from, &to) in (0u32..).zip(components) {
            let (from, to) = (self.number(from), self.number(u32::from(to)));
            let component = self.apply(Op::Extract, scalar, &[value, from], span)?;
            let pointer_type = target.pointer_type.with_pointee(scalar);
            let pointer = self.emit(Op::Access, pointer_type, &[target.pointer, to], span);
            self.emit(Op::Store, TypeId::VOID, &[pointer.into(), component], span);
        }
        Ok(())
    }
}
