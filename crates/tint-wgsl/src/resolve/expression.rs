//! The stack machine that runs an expression's nodes.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Op, Scalar, Swizzle, Symbol, TypeFlags, TypeId, Value};

use super::names::{Enumerant, Meaning};
use super::operator::Guard;
use super::{Checked, Reported, Resolver};
use crate::Extensions;
use crate::ast::{Expression, LiteralId, LocalId, Node, NodeKind, Role};
use crate::errors::{expressions as errors, names, statements};

/// A value and its type.
#[derive(Clone, Copy)]
pub(super) struct Typed {
    pub value: Value,
    pub ty: TypeId,
    pub span: Span,
}

/// What an expression denotes before the load rule applies.
#[derive(Clone, Copy)]
pub(super) enum Operand {
    Value(Value, TypeId),
    Reference(Reference),
    /// Several components of the vector that a reference views.
    Swizzle(Reference, Swizzle),
    Type(TypeId),
    Enumerant(Enumerant),
    /// A call of a function that has no result.
    Nothing,
}

/// A view of memory. Its indices wait on the stack until the chain of accesses ends, so that the
/// chain becomes one instruction.
#[derive(Clone, Copy)]
pub(super) struct Reference {
    pub base: Value,
    /// The type of a pointer to what is viewed.
    pub pointer_type: TypeId,
    pub pending_indices: u16,
    pub is_vector_component: bool,
}

impl Reference {
    #[inline]
    pub fn to(base: Value, pointer_type: TypeId) -> Self {
        Reference { base, pointer_type, pending_indices: 0, is_vector_component: false }
    }
}

/// An operand and where it is written.
#[derive(Clone, Copy)]
pub(super) struct Placed {
    pub operand: Operand,
    pub span: Span,
}

/// The state of the machine. It is empty between expressions.
pub(super) struct Stacks {
    /// The results of nodes whose role is [`Role::Value`].
    pub values: Vec<Typed>,
    /// The results of all other nodes.
    pub operands: Vec<Placed>,
    /// Each open chain of accesses: its base, then its indices.
    pub chains: Vec<Value>,
    /// The `&&` and `||` whose right sides are open.
    pub guards: Vec<Guard>,
    /// The last error of evaluation in a right side that is not evaluated.
    pub withheld: Option<Diagnostic>,
    /// Room for the operands of one instruction.
    pub arguments: Vec<Value>,
}

impl Stacks {
    pub fn new() -> Self {
        Stacks {
            values: Vec::with_capacity(16),
            operands: Vec::with_capacity(8),
            chains: Vec::new(),
            guards: Vec::new(),
            withheld: None,
            arguments: Vec::new(),
        }
    }

    #[inline]
    pub fn pop_value(&mut self) -> Typed {
        self.values.pop().expect("the parser puts a node's operands before it")
    }

    #[inline]
    pub fn pop_operand(&mut self) -> Placed {
        self.operands.pop().expect("the parser puts a node's operands before it")
    }

    pub fn is_unevaluated(&self) -> bool {
        self.guards.iter().any(|guard| guard.skips_right_side)
    }
}

impl Resolver<'_> {
    /// Runs an expression that gives a value.
    #[inline]
    pub(super) fn value(&mut self, expression: Expression) -> Checked<Typed> {
        self.run(expression)?;
        Ok(self.stacks.pop_value())
    }

    /// Runs a type, the target of an assignment, or a call statement.
    #[inline]
    pub(super) fn operand(&mut self, expression: Expression) -> Checked<Placed> {
        self.run(expression)?;
        Ok(self.stacks.pop_operand())
    }

    /// Runs several expressions that give values.
    pub(super) fn values(&mut self, expressions: Expression) -> Checked<&[Typed]> {
        self.run(expressions).map(|()| &self.stacks.values[..])
    }

    /// Runs a template list.
    pub(super) fn operands(&mut self, expressions: Expression) -> Checked<&[Placed]> {
        self.run(expressions).map(|()| &self.stacks.operands[..])
    }

    fn run(&mut self, expression: Expression) -> Checked {
        self.stacks.values.clear();
        self.stacks.operands.clear();
        let result = self.ast.nodes[expression].iter().try_for_each(|node| self.step(node));
        if result.is_err() {
            self.abandon_guards();
            self.stacks.chains.clear();
        }
        result
    }

    #[inline(always)]
    fn step(&mut self, node: &Node) -> Checked {
        let span = node.span;
        let operand = match node.kind {
            NodeKind::Bool(value) => Operand::Value(self.number(value), TypeId::BOOL),
            NodeKind::Number(literal) => self.literal(literal, span)?,
            NodeKind::Local(local) => self.local(local, span)?,
            NodeKind::Name { name, template_arguments } => {
                self.name(name, template_arguments.into(), span)?
            }
            NodeKind::Call { callee, template_arguments, arguments } => {
                self.call(callee, template_arguments.into(), arguments.into(), node)?
            }
            NodeKind::Unary(op) => self.unary(op, span)?,
            NodeKind::AddressOf => self.address_of(span)?,
            NodeKind::Indirection => self.indirection()?,
            NodeKind::Binary(op) => {
                let right = self.stacks.pop_value();
                let left = self.stacks.pop_value();
                let result = self.binary(op, left, right, span)?;
                Operand::Value(result.value, result.ty)
            }
            NodeKind::ShortCircuit(_) => self.close_guard(span)?,
            NodeKind::Index => self.index(span)?,
            NodeKind::Member(name) => self.member_access(name, span)?,
            NodeKind::Error => return Err(Reported),
        };
        let placed = Placed { operand, span };
        match node.role {
            Role::Value => {
                let value = self.load(placed)?;
                self.stacks.values.push(value);
            }
            Role::Base | Role::Place | Role::Statement => self.stacks.operands.push(placed),
            Role::Template => self.push_template_argument(placed)?,
            Role::Guard(op) => self.open_guard(op, placed)?,
        }
        Ok(())
    }

    #[inline]
    fn push_template_argument(&mut self, argument: Placed) -> Checked {
        // A type needs its value, even where nothing else is evaluated.
        let is_within =
            |error: &mut Diagnostic| argument.span.range().contains(&(error.span.start as usize));
        if let Some(error) = self.stacks.withheld.take_if(is_within) {
            return self.fail(error);
        }
        self.stacks.operands.push(argument);
        Ok(())
    }

    #[inline]
    fn literal(&mut self, literal: LiteralId, span: Span) -> Checked<Operand> {
        let number = self.ast.literals[literal];
        if number.scalar() == Scalar::F16 {
            self.require_extension(Extensions::F16, "the suffix `h`", span)?;
        }
        Ok(Operand::Value(self.number(number), TypeId::of(number.scalar())))
    }

    #[inline]
    fn local(&mut self, local: LocalId, span: Span) -> Checked<Operand> {
        match self.names.local(local) {
            Meaning::Value(value, ty) => Ok(Operand::Value(value, ty)),
            Meaning::Variable(pointer, ty) => Ok(Operand::Reference(Reference::to(pointer, ty))),
            Meaning::Skipped { by } => {
                let name = self.ast.locals[local].name;
                self.names.define_local(local, Meaning::Invalid);
                self.fail(statements::continue_skips(by, self.text(name.symbol), name.span, span))
            }
            _ => Err(Reported),
        }
    }

    #[inline]
    fn name(&mut self, name: Symbol, template_arguments: usize, span: Span) -> Checked<Operand> {
        match self.look_up(name, span)? {
            Meaning::Generator(generator) => {
                self.generate(generator, name, template_arguments, span).map(Operand::Type)
            }
            _ if template_arguments > 0 => Err(self.not_a_template(name, span)),
            Meaning::Type(ty) => Ok(Operand::Type(ty)),
            Meaning::Value(value, ty) => Ok(Operand::Value(value, ty)),
            Meaning::Variable(pointer, ty) => {
                self.require_function_body(name, span)?;
                Ok(Operand::Reference(Reference::to(pointer, ty)))
            }
            Meaning::Enumerant(enumerant) => Ok(Operand::Enumerant(enumerant)),
            _ => self.fail(names::function_not_called(span, self.text(name))),
        }
    }

    #[cold]
    pub(super) fn not_a_template(&mut self, name: Symbol, span: Span) -> Reported {
        self.report(names::not_a_template(span, self.text(name), self.declaration_span(name)))
    }

    /// Fails at module scope, where the variable or function `name` cannot be evaluated.
    #[inline]
    pub(super) fn require_function_body(&mut self, name: Symbol, span: Span) -> Checked {
        if self.body.is_open {
            return Ok(());
        }
        self.fail(errors::runtime_at_module_scope(
            span,
            self.text(name),
            self.declaration_span(name),
        ))
    }

    /// Applies the load rule.
    #[inline(always)]
    pub(super) fn load(&mut self, placed: Placed) -> Checked<Typed> {
        let span = placed.span;
        match placed.operand {
            Operand::Value(value, ty) => Ok(Typed { value, ty, span }),
            Operand::Reference(reference) => self.load_reference(reference, span),
            Operand::Swizzle(vector, swizzle) => {
                let vector = self.load_reference(vector, span)?;
                self.swizzle_value(vector, swizzle, span)
            }
            _ => Err(self.wrong_kind(placed, "a value")),
        }
    }

    fn load_reference(&mut self, reference: Reference, span: Span) -> Checked<Typed> {
        let ty = reference.pointer_type.pointee();
        if !ty.is_numeric() {
            let flags = self.module.types.flags(ty);
            if !flags.is_constructible() && !flags.contains(TypeFlags::HANDLE) {
                return self.fail(errors::not_loadable(span, self.show(ty), flags));
            }
        }
        let pointer = self.pointer(reference, span);
        Ok(Typed { value: self.emit(Op::Load, ty, &[pointer], span).into(), ty, span })
    }

    /// Ends the chain of accesses of a reference, and gives the pointer that it comes to.
    #[inline]
    pub(super) fn pointer(&mut self, reference: Reference, span: Span) -> Value {
        if reference.pending_indices == 0 {
            return reference.base;
        }
        let mut chains = std::mem::take(&mut self.stacks.chains);
        let start = chains.len() - usize::from(reference.pending_indices) - 1;
        let access = self.emit(Op::Access, reference.pointer_type, &chains[start..], span);
        chains.truncate(start);
        self.stacks.chains = chains;
        access.into()
    }

    #[cold]
    pub(super) fn wrong_kind(&mut self, placed: Placed, expected: &str) -> Reported {
        let found = match placed.operand {
            Operand::Value(_, ty) => errors::Found::Value(self.show(ty)),
            Operand::Reference(view) | Operand::Swizzle(view, _) => {
                errors::Found::Variable(self.show(view.pointer_type.pointee()))
            }
            Operand::Type(ty) => errors::Found::Type(self.show(ty)),
            Operand::Enumerant(Enumerant::Access(it)) => {
                errors::Found::Word("access mode", it.name())
            }
            Operand::Enumerant(Enumerant::AddressSpace(it)) => {
                errors::Found::Word("address space", it.name())
            }
            Operand::Enumerant(Enumerant::TexelFormat(it)) => {
                errors::Found::Word("texel format", it.name())
            }
            Operand::Nothing => errors::Found::Nothing,
        };
        self.report(errors::wrong_kind(placed.span, expected, found))
    }
}
