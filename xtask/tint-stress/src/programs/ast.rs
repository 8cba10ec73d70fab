//! The part of WGSL that generated programs use. Every value is one 32-bit word.

/// The number of cells in a variable that is not a scalar.
pub const CELLS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    I32,
    U32,
    Bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Scalar,
    Array,
    Vector,
    /// A struct whose second member is an array.
    Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Function,
    Private,
    Workgroup,
    Storage,
}

/// A variable, a `let` or a parameter. Ids are distinct in a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub id: usize,
    pub ty: Type,
    pub shape: Shape,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A `let`, a value parameter, or a loop's counter: it is only read.
    Value,
    Variable(Space),
    /// A pointer parameter.
    Pointer(Space),
}

/// One cell of a name. The index is taken modulo [`CELLS`].
#[derive(Clone, Debug)]
pub struct Place {
    pub name: Name,
    pub index: Option<Box<Expr>>,
}

#[derive(Clone, Debug)]
pub enum Expr {
    Literal(Type, u32),
    /// A literal that passes through a function, so that WGSL's constant errors do not apply.
    Opaque(Type, u32),
    Read(Place),
    /// A word of the input buffer.
    Input(u32),
    /// An operator or builtin on operands of the given type.
    Apply(Operation, Type, Vec<Expr>),
    /// A conversion to the given type.
    Convert(Type, Box<Expr>),
    Call(Call),
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: usize,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub enum Argument {
    Value(Expr),
    Address(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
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
    GreaterEqual,
    LogicalAnd,
    LogicalOr,
    Not,
    Complement,
    Abs,
    Min,
    Max,
    Clamp,
    Select,
    CountOneBits,
    CountLeadingZeros,
    FirstTrailingBit,
    ReverseBits,
    ExtractBits,
}

pub type Block = Vec<Statement>;

#[derive(Clone, Debug)]
pub enum Statement {
    /// A `let` or `var`, with an expression for each cell or none at all.
    Declare(Name, Vec<Expr>),
    Assign(Place, Option<Operation>, Expr),
    /// Assigns all of one variable to another of its type.
    Copy(Name, Name),
    /// Mixes a value into the hash that the program leaves behind.
    Trace(Expr),
    Call(Call),
    If(Expr, [Block; 2]),
    /// Case `n` runs block `n`, and the last block is the default.
    Switch(Expr, Vec<Block>),
    /// `for (var counter = 0; counter < trips; counter++)`, or the same counting down.
    For {
        counter: Name,
        trips: u32,
        is_descending: bool,
        body: Block,
    },
    /// A `while` that also ends when the program's fuel does.
    While(Expr, Block),
    /// A `loop` with a body and a continuing block, which also ends when the fuel does.
    Loop([Block; 2], Option<Expr>),
    Break,
    Continue,
    Return(Option<Expr>),
}

#[derive(Clone, Debug)]
pub struct Function {
    pub params: Vec<Name>,
    pub body: Block,
    /// What it returns on reaching its end.
    pub result: Option<(Type, Expr)>,
}

/// Each function calls only earlier ones, and the last is the entry point's body.
#[derive(Clone, Debug)]
pub struct Program {
    /// The first is the array that the result buffer holds after the hash.
    pub globals: Vec<Name>,
    pub functions: Vec<Function>,
    pub input: Vec<u32>,
    pub name_count: usize,
}

/// How many trips all `while`s and `loop`s of one run make together.
pub const FUEL: u32 = 120;

impl Statement {
    pub fn blocks_mut(&mut self) -> &mut [Block] {
        match self {
            Statement::If(_, blocks) | Statement::Loop(blocks, _) => blocks,
            Statement::Switch(_, blocks) => blocks,
            Statement::For { body, .. } | Statement::While(_, body) => std::slice::from_mut(body),
            _ => &mut [],
        }
    }
}

impl Shape {
    pub fn cells(self) -> usize {
        if self == Shape::Scalar { 1 } else { CELLS }
    }
}
