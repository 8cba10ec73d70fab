//! The syntax tree, in flat arenas.
//!
//! An expression is a run of [`Node`]s in post-order, as for a stack machine, so that nothing
//! recurses on a long sum or a long chain of accesses. Local names are already resolved.

use std::marker::PhantomData;
use std::ops::{Index, Range};

use tint_diagnostics::Span;
use tint_ir::{BinaryOp, ConstId, EntityRef, PrimaryMap, Stage, Symbol, UnaryOp};

/// A parsed WGSL module.
#[derive(Default)]
pub(crate) struct Ast {
    pub directives: Vec<Directive>,
    pub globals: PrimaryMap<GlobalId, Global>,
    pub locals: PrimaryMap<LocalId, Variable>,

    pub loops: PrimaryMap<LoopId, Loop>,
    pub switches: PrimaryMap<SwitchId, Switch>,
    pub nodes: Pool<Node>,
    pub statements: Pool<Statement>,
    pub branches: Pool<Branch>,
    pub cases: Pool<Case>,
    pub selectors: Pool<Selector>,
    pub members: Pool<Member>,
    pub attributes: Pool<Attribute>,
    pub mentions: Pool<Name>,
}

/// An arena whose items are found by the [`List`].
pub(crate) struct Pool<T>(pub Vec<T>);

/// Neighbouring items of a [`Pool`].
pub(crate) struct List<T> {
    start: u32,
    end: u32,
    items: PhantomData<T>,
}

impl<T> Pool<T> {
    /// The items that were added since the pool had `start` of them.
    #[inline]
    pub fn since(&self, start: usize) -> List<T> {
        List { start: start as u32, end: self.0.len() as u32, items: PhantomData }
    }

    /// Moves the items of `stack` above `start` into the pool.
    #[inline]
    pub fn take_from(&mut self, stack: &mut Vec<T>, start: usize) -> List<T>
    where
        T: Copy,
    {
        let first = self.0.len();
        self.0.extend_from_slice(&stack[start..]);
        stack.truncate(start);
        self.since(first)
    }
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Pool(Vec::new())
    }
}

impl<T> Index<List<T>> for Pool<T> {
    type Output = [T];

    #[inline]
    fn index(&self, list: List<T>) -> &[T] {
        &self.0[list.start as usize..list.end as usize]
    }
}

impl<T> List<T> {
    pub const EMPTY: Self = List { start: 0, end: 0, items: PhantomData };

    #[inline]
    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

impl<T> Clone for List<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for List<T> {}

tint_ir::id! {
    /// A module-scope declaration.
    pub(crate) GlobalId
}

tint_ir::id! {
    /// A parameter or a function-scope declaration. Ids count up in source order.
    pub(crate) LocalId
}

/// An identifier and where it is.
#[derive(Clone, Copy)]
pub(crate) struct Name {
    pub symbol: Symbol,
    pub span: Span,
}

/// An expression or a type. Its last node is the root.
pub(crate) type Expression = List<Node>;

/// One step of an expression. It pops its operands and pushes its result.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub kind: NodeKind,
    pub role: Role,
    /// The whole expression that this node is the root of.
    pub span: Span,
}

const _: () = assert!(size_of::<Node>() == 20);

#[derive(Clone, Copy)]
pub(crate) enum NodeKind {
    Bool(bool),
    Number(ConstId),
    Local(LocalId),
    /// A module-scope or predeclared name.
    Name {
        name: Symbol,
        template_arguments: u8,
    },
    /// The template arguments come before the arguments.
    Call {
        callee: Symbol,
        template_arguments: u8,
        arguments: u16,
    },
    Unary(UnaryOp),
    AddressOf,
    Indirection,
    Binary(BinaryOp),
    /// `&&` or `||`, as the role of its left side says.
    ShortCircuit,
    Index,
    Member(Symbol),
    /// Stands for an expression that the parser has reported.
    Error,
}

/// What a node's parent wants of it. The resolver must know before it goes on to the next
/// operand, since a load cannot wait until after that operand's side effects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// A value: a reference is loaded.
    Value,
    /// The base of an index or a member access.
    Base,
    /// The operand of `&`, or the target of an assignment.
    Place,
    /// A type specifier or a template argument: a type, an enumerant or a value.
    Template,
    /// The left side of `&&`.
    LeftOfAnd,
    /// The left side of `||`.
    LeftOfOr,
    /// A call whose result is dropped.
    Statement,
}

#[derive(Clone, Copy)]
pub(crate) struct Attribute {
    pub kind: AttributeKind,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(crate) enum AttributeKind {
    Align(Expression),
    Binding(Expression),
    BlendSrc(Expression),
    Builtin {
        name: Name,
        depth_mode: Option<Name>,
    },
    Diagnostic(DiagnosticControl),
    EarlyDepthTest(Name),
    Group(Expression),
    Id(Expression),
    Interpolate {
        kind: Name,
        sampling: Option<Name>,
    },
    Invariant,
    Location(Expression),
    MustUse,
    Size(Expression),
    Stage(Stage),
    SubgroupSize(Expression),
    /// Holds one to three expressions, one after another.
    WorkgroupSize(Expression),
}

#[derive(Clone, Copy)]
pub(crate) struct DiagnosticControl {
    pub severity: Name,
    /// The first part of a rule name that has a dot in it.
    pub namespace: Option<Symbol>,
    pub rule: Name,
}

pub(crate) enum Directive {
    Enable(Name),
    Requires(Name),
    Diagnostic(DiagnosticControl),
}

/// A `var`, `let`, `const`, `override` or parameter.
pub(crate) struct Variable {
    pub kind: VariableKind,
    pub name: Name,
    pub attributes: List<Attribute>,
    /// The address space and access mode of a `var`, one expression after the other.
    pub template: Expression,
    /// Empty if there is none.
    pub ty: Expression,
    /// Empty if there is none.
    pub initializer: Expression,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum VariableKind {
    Var,
    Let,
    Const,
    Override,
    Parameter,
}

pub(crate) struct Global {
    pub kind: GlobalKind,
    pub span: Span,
    /// The first use of each name in it that is not a local.
    pub mentions: List<Name>,
}

pub(crate) enum GlobalKind {
    Variable(Variable),
    Alias { name: Name, ty: Expression },
    Struct { name: Name, members: List<Member> },
    Function(Function),
    ConstAssert(Expression),
}

impl Global {
    pub fn name(&self) -> Option<Name> {
        match &self.kind {
            GlobalKind::Variable(Variable { name, .. })
            | GlobalKind::Alias { name, .. }
            | GlobalKind::Struct { name, .. }
            | GlobalKind::Function(Function { name, .. }) => Some(*name),
            GlobalKind::ConstAssert(_) => None,
        }
    }
}

pub(crate) struct Member {
    pub name: Name,
    pub attributes: List<Attribute>,
    pub ty: Expression,
}

pub(crate) struct Function {
    pub name: Name,
    pub attributes: List<Attribute>,
    /// The ids of its locals, of which the parameters come first.
    pub locals: Range<usize>,
    pub parameter_count: usize,
    pub result_attributes: List<Attribute>,
    /// Empty if there is none.
    pub result: Expression,
    pub body: Block,
    /// How many expression nodes it has, as a measure of its size.
    pub node_count: usize,
}

impl Function {
    pub fn parameters(&self) -> impl ExactSizeIterator<Item = LocalId> + use<> {
        (self.locals.start..self.locals.start + self.parameter_count).map(LocalId::new)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub attributes: List<Attribute>,
    pub statements: List<Statement>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub(crate) enum StatementKind {
    Declare(LocalId),
    /// `target = value`, or `target op= value`.
    Assign {
        target: Expression,
        op: Option<BinaryOp>,
        value: Expression,
    },
    /// `target++` or `target--`.
    Step {
        target: Expression,
        op: BinaryOp,
    },
    /// `_ = value`.
    Phony(Expression),
    Call(Expression),
    ConstAssert(Expression),
    /// The expression is empty if there is none.
    Return(Expression),
    Break,
    Continue,
    Discard,
    /// Braces, or the attributes before an `if`, a `switch` or a loop.
    Block {
        attributes: List<Attribute>,
        statements: List<Statement>,
    },
    /// `if`, then each `else if`, then `else`.
    If(List<Branch>),
    Switch(SwitchId),
    Loop(LoopId),
}

#[derive(Clone, Copy)]
pub(crate) struct Branch {
    /// Empty for `else`.
    pub condition: Expression,
    pub body: Block,
}

tint_ir::id! {
    pub(crate) SwitchId
}

pub(crate) struct Switch {
    pub selector: Expression,
    pub body_attributes: List<Attribute>,
    pub body_span: Span,
    pub cases: List<Case>,
}

#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub selectors: List<Selector>,
    pub body: Block,
}

#[derive(Clone, Copy)]
pub(crate) enum Selector {
    Default(Span),
    Value(Expression),
}

tint_ir::id! {
    pub(crate) LoopId
}

/// A `loop`, `for` or `while`. The parts that it lacks are empty.
pub(crate) struct Loop {
    pub initializer: Option<Statement>,
    pub condition: Expression,
    pub body: Block,
    pub continuing: Continuing,
}

pub(crate) enum Continuing {
    None,
    /// The last part of a `for` header, which cannot see the body's declarations.
    Update(Statement),
    /// `break_if` is empty if there is none.
    Block {
        body: Block,
        break_if: Expression,
    },
}
