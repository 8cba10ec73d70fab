//! The stack machine that runs an expression's nodes.

use smallvec::SmallVec;
use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{Access, ConstId, Op, Swizzle, Symbol, TypeFlags, TypeId, Value};

use super::names::{Enumerant, Meaning};
use super::operator::Guard;
use super::predeclared::{Generator, extension_for_type};
use super::{Checked, Reported, Resolver};
use crate::reader::ast::{Expression, LocalId, Node, NodeKind, Role};
use crate::reader::errors::{expressions as errors, names, statements, types};

/// A value and its type.
#[derive(Clone, Copy)]
pub(super) struct Typed {
    pub value: Value,
    pub ty: TypeId,
    pub span: Span,
}

/// What an expression denotes before the load rule applies.
#[derive(Clone, Copy)]
#[repr(u32)] // Fields that start on a word are quick to read.
pub(super) enum Operand {
    Value(Value, TypeId),
    Reference(Reference),
    /// Several components of the vector that a reference views.
    Swizzle(Reference, Swizzle),
    Type(TypeId),
    /// A `binding_array`, as the array that the IR has for it.
    BindingArray(TypeId),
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
    /// Room for the operands of one evaluation.
    pub constants: SmallVec<[ConstId; 8]>,
}

impl Stacks {
    pub fn new() -> Self {
        Stacks {
            values: Vec::with_capacity(16),
            operands: Vec::with_capacity(8),
            chains: Vec::with_capacity(16),
            guards: Vec::new(),
            withheld: None,
            arguments: Vec::with_capacity(16),
            constants: SmallVec::new(),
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

    #[inline(never)]
    fn run(&mut self, expression: Expression) -> Checked {
        self.stacks.values.clear();
        self.stacks.operands.clear();
        for node in &self.ast.nodes[expression] {
            if self.step(node).is_err() {
                self.abandon_guards();
                self.stacks.chains.clear();
                return Err(Reported);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, node: &Node) -> Checked {
        let span = node.span;
        let (value, ty) = match node.kind {
            NodeKind::Bool(value) => (self.number(value), TypeId::BOOL),
            NodeKind::Number(constant) => self.literal(constant, span)?,
            NodeKind::Unary(op) => self.unary(op, span)?,
            NodeKind::AddressOf => self.address_of(span)?,
            NodeKind::Binary(op) => {
                let right = self.stacks.pop_value();
                let left = self.stacks.pop_value();
                self.binary(op, left, right, span)?
            }
            NodeKind::ShortCircuit => self.close_guard(span)?,
            NodeKind::Call { callee, template_arguments, arguments } => {
                match self.call(callee, template_arguments.into(), arguments.into(), node)? {
                    (_, TypeId::VOID) => return self.deliver(Operand::Nothing, node),
                    result => result,
                }
            }
            NodeKind::Local(local) => return self.local(local, node),
            NodeKind::Name { name, template_arguments } => {
                return self.name(name, template_arguments.into(), node);
            }
            NodeKind::Indirection => return self.indirection(node),
            NodeKind::Index => return self.index(node),
            NodeKind::Member(name) => return self.member_access(name, node),
            NodeKind::Error => return Err(Reported),
        };
        self.deliver(Operand::Value(value, ty), node)
    }

    /// Pushes the result of `node` in the form that its parent wants. Each caller knows the kind
    /// of `operand`, so inlining leaves little of this.
    #[inline(always)]
    pub(super) fn deliver(&mut self, operand: Operand, node: &Node) -> Checked {
        let span = node.span;
        if node.role == Role::Value {
            let value = self.load(Placed { operand, span })?;
            self.stacks.values.push(value);
        } else if matches!(node.role, Role::LeftOfAnd | Role::LeftOfOr) {
            self.open_guard(Placed { operand, span }, node.role == Role::LeftOfOr)?;
        } else {
            if self.stacks.withheld.is_some() && node.role == Role::Template {
                self.report_withheld(span)?;
            }
            self.stacks.operands.push(Placed { operand, span });
        }
        Ok(())
    }

    /// Fails if evaluating a template argument did: a type needs the value, wherever it is.
    #[cold]
    fn report_withheld(&mut self, argument: Span) -> Checked {
        match self
            .stacks
            .withheld
            .take_if(|error| error.span.start >= argument.start && error.span.end <= argument.end)
        {
            Some(error) => self.fail(error),
            None => Ok(()),
        }
    }

    #[inline]
    fn literal(&mut self, constant: ConstId, span: Span) -> Checked<(Value, TypeId)> {
        let ty = self.module.constants.ty(constant);
        let extension = extension_for_type(ty);
        if !extension.is_empty() {
            let what = if ty == TypeId::F16 { "the suffix `h`" } else { "a 64-bit literal" };
            self.require_extension(extension, what, span)?;
            self.declare_scalars(ty);
        }
        Ok((constant.into(), ty))
    }

    #[inline(always)]
    fn local(&mut self, local: LocalId, node: &Node) -> Checked {
        match self.names.local(local) {
            Meaning::Value(value, ty) => self.deliver(Operand::Value(value, ty), node),
            Meaning::Variable(pointer, ty) => {
                self.deliver(Operand::Reference(Reference::to(pointer, ty)), node)
            }
            Meaning::Skipped { by } => {
                let name = self.ast.locals[local].name;
                self.names.define_local(local, Meaning::Invalid);
                self.fail(statements::continue_skips(
                    by,
                    self.text(name.symbol),
                    name.span,
                    node.span,
                ))
            }
            _ => Err(Reported),
        }
    }

    #[inline(always)]
    fn name(&mut self, name: Symbol, template_arguments: usize, node: &Node) -> Checked {
        let span = node.span;
        match *self.look_up(name, span)? {
            Meaning::Generator(Generator::Atomic)
                if template_arguments == 0 && node.role == Role::Template =>
            {
                self.deliver(Operand::Enumerant(Enumerant::Access(Access::Atomic)), node)
            }
            Meaning::BindingArray => {
                let array = self.binding_array(template_arguments, span)?;
                self.deliver(Operand::BindingArray(array), node)
            }
            Meaning::Generator(generator) => {
                let ty = self.generate(generator, name, template_arguments, span)?;
                self.deliver(Operand::Type(ty), node)
            }
            _ if template_arguments > 0 => Err(self.not_a_template(name, span)),
            Meaning::Type(ty) => self.deliver(Operand::Type(ty), node),
            Meaning::Value(value, ty) => self.deliver(Operand::Value(value, ty), node),
            Meaning::Variable(pointer, ty) => {
                self.require_function_body(name, span)?;
                self.deliver(Operand::Reference(Reference::to(pointer, ty)), node)
            }
            Meaning::Enumerant(enumerant) => self.deliver(Operand::Enumerant(enumerant), node),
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
            Operand::Reference(reference) => {
                let pointer = self.pointer(reference, span);
                let ty = reference.pointer_type.pointee();
                Ok(Typed { value: self.load_from(pointer, ty, span)?, ty, span })
            }
            Operand::Swizzle(reference, swizzle) => {
                let (pointer, ty) =
                    (self.pointer(reference, span), reference.pointer_type.pointee());
                let value = self.load_from(pointer, ty, span)?;
                self.swizzle_value(Typed { value, ty, span }, swizzle, span)
            }
            operand => Err(self.wrong_kind(Placed { operand, span }, "a value")),
        }
    }

    #[inline(never)]
    fn load_from(&mut self, pointer: Value, ty: TypeId, span: Span) -> Checked<Value> {
        if !ty.is_numeric() {
            let flags = self.module.types.flags(ty);
            if !flags.is_constructible() && !flags.contains(TypeFlags::HANDLE) {
                return self.fail(errors::not_loadable(span, self.show(ty), flags));
            }
        }
        Ok(self.emit(Op::Load, ty, &[pointer], span).into())
    }

    /// Ends the chain of accesses of a reference, and gives the pointer that it comes to.
    #[inline(always)]
    pub(super) fn pointer(&mut self, reference: Reference, span: Span) -> Value {
        match reference.pending_indices {
            0 => reference.base,
            indices => self.emit_access(indices.into(), reference.pointer_type, span),
        }
    }

    #[inline(never)]
    fn emit_access(&mut self, indices: usize, ty: TypeId, span: Span) -> Value {
        let chains = &mut self.stacks.chains;
        let start = chains.len() - indices - 1;
        let access = self.body.append(Op::Access, ty, &chains[start..], span);
        chains.truncate(start);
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
            Operand::BindingArray(_) => {
                return self.report(types::misplaced_binding_array(placed.span));
            }
            // It was meant as a type.
            Operand::Enumerant(Enumerant::Access(Access::Atomic)) => {
                return self.report(types::template_arity(placed.span, "atomic", 1..=1, 0));
            }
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
