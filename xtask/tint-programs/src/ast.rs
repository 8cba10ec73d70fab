//! The part of WGSL that generated programs use.

use crate::scalar::Number;
use crate::types::Type;

/// How many trips all `while`s and `loop`s of one invocation make together.
pub const FUEL: u32 = 40;

/// A program, which can be [generated](Program::generate), [shrunk](Program::shrink) and made into
/// a [test case](Program::case).
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) stage: Stage,
    /// The size of the one workgroup, whose product is the number of invocations.
    pub(crate) size: [usize; 3],
    /// Whether overrides give that size, and the count of the arrays in workgroup memory.
    pub(crate) is_sized_by_override: bool,
    pub(crate) globals: Vec<Global>,
    /// Each calls only earlier ones. The last is the entry point, whose parameter is the number of
    /// the invocation.
    pub(crate) functions: Vec<Function>,
}

/// How a program is run. Each invocation leaves a hash of the values that it traced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// As one workgroup. The hashes go to a storage buffer.
    Compute,
    /// Over one row of pixels. The hashes are their colours.
    Fragment,
}

#[derive(Clone, Debug)]
pub struct Global {
    pub name: Name,
    pub initializer: Option<Expr>,
    /// What the host gives: the cells of a buffer, or the value of an override.
    pub given: Option<Vec<Number>>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub params: Vec<Name>,
    pub body: Block,
    /// What it returns on reaching its end.
    pub result: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameId(pub usize);

/// Anything that is declared, but for types and functions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub id: NameId,
    /// For a pointer, what it points to.
    pub ty: Type,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Const,
    Override,
    /// A `let` or a parameter.
    Value,
    /// The counter of a `for`, whose body sees it only between zero and `most`.
    Counter {
        most: usize,
    },
    Variable(Space),
    /// A `let` or a parameter that points to memory.
    Pointer(Space),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Function,
    Private,
    Workgroup,
    Storage,
    ReadOnlyStorage,
    Uniform,
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub enum Statement {
    Declare(Name, Option<Expr>),
    Assign(Expr, Option<Operator>, Expr),
    /// Mixes each cell of a value into the invocation's hash.
    Trace(Expr),
    Call(Callee, Vec<Expr>),
    If(Expr, [Block; 2]),
    Switch(Expr, Vec<Clause>),
    /// `for (var counter = 0; counter < bound; counter++)`, or from `bound` down to 1.
    For {
        counter: Name,
        bound: Expr,
        is_descending: bool,
        body: Block,
    },
    /// A `while` that also ends when the fuel does.
    While(Expr, Block),
    /// A `loop` with a body, a continuing block and a `break if`, which also ends when the fuel does.
    Loop([Block; 2], Option<Expr>),
    Break,
    Continue,
    Return(Option<Expr>),
    /// After a barrier, each invocation owns the next element of the shared arrays.
    Rotate,
    /// Traces what anybody may have written, between barriers.
    Peek(Expr),
    /// Traces a place in workgroup memory, by `workgroupUniformLoad`.
    Broadcast(Expr),
}

#[derive(Clone, Debug)]
pub struct Clause {
    /// `None` is `default`.
    pub selectors: Vec<Option<i128>>,
    pub body: Block,
}

/// Where in the program an expression was made. Its copies share that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site(pub usize);

#[derive(Clone, Debug)]
pub struct Expr {
    pub site: Site,
    /// For a pointer, what it points to.
    pub ty: Type,
    pub form: Form,
    pub operands: Vec<Expr>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Literal(Number),
    Name(Name),
    /// The operand, through a function, so that WGSL's errors for constants do not apply.
    Opaque,
    /// With no operands, the zero value.
    Construct,
    Member(usize),
    /// The second operand is the index.
    Index,
    /// The same with an index that may be out of range, and then stands for the last one.
    ClampedIndex,
    /// The element of a shared array that only this invocation may use until the next barrier.
    Own,
    Swizzle(Vec<usize>),
    AddressOf,
    /// Of the array that ends this buffer.
    ArrayLength(Name),
    Convert,
    Bitcast,
    Negate,
    /// `!` or `~`.
    Not,
    Operator(Operator),
    Builtin(Builtin),
    Call(Callee),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Callee {
    /// By its place in [`Program::functions`].
    Function(usize),
    Atomic(Atomic),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Atomic {
    Load,
    Store,
    Add,
    Sub,
    Max,
    Min,
    And,
    Or,
    Xor,
    Exchange,
    /// Its `old_value`. WGSL lets it fail for no reason, which no driver here does.
    CompareExchangeWeak,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    LogicalAnd,
    LogicalOr,
}

/// WGSL spells each like this, but for the first letter and the members of `modf` and `frexp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Builtin {
    Abs,
    All,
    Any,
    Ceil,
    Clamp,
    CountLeadingZeros,
    CountOneBits,
    CountTrailingZeros,
    Cross,
    Determinant,
    Dot,
    Dot4I8Packed,
    Dot4U8Packed,
    ExtractBits,
    FaceForward,
    FirstLeadingBit,
    FirstTrailingBit,
    Floor,
    Fma,
    Fract,
    FrexpExp,
    FrexpFract,
    InsertBits,
    Ldexp,
    Max,
    Min,
    Mix,
    ModfFract,
    ModfWhole,
    Pack2x16float,
    Pack2x16snorm,
    Pack2x16unorm,
    Pack4x8snorm,
    Pack4x8unorm,
    Pack4xI8,
    Pack4xI8Clamp,
    Pack4xU8,
    Pack4xU8Clamp,
    QuantizeToF16,
    Reflect,
    ReverseBits,
    Round,
    Saturate,
    Select,
    Sign,
    Step,
    Transpose,
    Trunc,
    Unpack2x16float,
    Unpack4xI8,
    Unpack4xU8,
}

impl Program {
    pub(crate) fn invocations(&self) -> usize {
        self.size.iter().product()
    }

    /// Shows `visit` each block, outer ones first, until it returns true.
    pub(crate) fn any_block(&mut self, visit: &mut impl FnMut(&mut Block) -> bool) -> bool {
        fn walk(block: &mut Block, visit: &mut impl FnMut(&mut Block) -> bool) -> bool {
            visit(block) || block.iter_mut().flat_map(Statement::blocks).any(|it| walk(it, visit))
        }
        self.functions.iter_mut().rev().any(|function| walk(&mut function.body, visit))
    }

    /// Shows `visit` each expression in a function, outer ones first, until it returns true.
    pub(crate) fn any_expr(&mut self, visit: &mut impl FnMut(&mut Expr) -> bool) -> bool {
        fn walk(expr: &mut Expr, visit: &mut impl FnMut(&mut Expr) -> bool) -> bool {
            visit(expr) || expr.operands.iter_mut().any(|it| walk(it, visit))
        }
        self.any_block(&mut |block| {
            block.iter_mut().flat_map(Statement::exprs).any(|it| walk(it, visit))
        }) || self.functions.iter_mut().flat_map(|it| &mut it.result).any(|it| walk(it, visit))
    }
}

impl Name {
    /// The binding of a buffer. The hashes have binding 0.
    pub fn binding(&self) -> u32 {
        self.id.0 as u32 + 1
    }

    pub fn space(&self) -> Option<Space> {
        match self.kind {
            Kind::Variable(space) | Kind::Pointer(space) => Some(space),
            Kind::Const | Kind::Override | Kind::Value | Kind::Counter { .. } => None,
        }
    }

    pub fn is_writable(&self) -> bool {
        self.space().is_some_and(|it| !matches!(it, Space::ReadOnlyStorage | Space::Uniform))
    }
}

impl Space {
    /// Whether all invocations write to one copy.
    pub fn is_shared(self) -> bool {
        matches!(self, Space::Workgroup | Space::Storage)
    }
}

impl Statement {
    pub fn blocks(&mut self) -> Vec<&mut Block> {
        use Statement::*;
        match self {
            If(_, blocks) | Loop(blocks, _) => blocks.iter_mut().collect(),
            Switch(_, clauses) => clauses.iter_mut().map(|clause| &mut clause.body).collect(),
            For { body, .. } | While(_, body) => vec![body],
            Declare(..) | Assign(..) | Trace(_) | Call(..) | Break | Continue | Return(_)
            | Rotate | Peek(_) | Broadcast(_) => Vec::new(),
        }
    }

    fn exprs(&mut self) -> Vec<&mut Expr> {
        use Statement::*;
        match self {
            Declare(_, expr) | Loop(_, expr) | Return(expr) => expr.iter_mut().collect(),
            Assign(target, _, value) => vec![target, value],
            Trace(expr) | If(expr, _) | Switch(expr, _) | While(expr, _) => vec![expr],
            For { bound: expr, .. } | Peek(expr) | Broadcast(expr) => vec![expr],
            Call(_, arguments) => arguments.iter_mut().collect(),
            Break | Continue | Rotate => Vec::new(),
        }
    }
}

impl Expr {
    /// Whether WGSL evaluates it before the shader runs.
    pub fn is_constant(&self) -> bool {
        match &self.form {
            Form::Name(name) => matches!(name.kind, Kind::Const | Kind::Override),
            Form::Opaque | Form::Call(_) | Form::ArrayLength(_) => false,
            _ => self.operands.iter().all(Expr::is_constant),
        }
    }

    /// The same value, but not a constant.
    pub fn at_run_time(self) -> Expr {
        if !self.is_constant() {
            return self;
        }
        Expr { site: self.site, ty: self.ty.clone(), form: Form::Opaque, operands: vec![self] }
    }

    /// The zero value of its type.
    pub fn zeroed(&self) -> Expr {
        Expr { site: self.site, ty: self.ty.clone(), form: Form::Construct, operands: Vec::new() }
    }
}
