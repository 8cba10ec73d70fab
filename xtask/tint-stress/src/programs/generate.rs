//! Makes valid programs that end, from a seed.

use fastrand::Rng;

use super::ast::{
    Argument, Block, CELLS, Call, Expr, Function, Kind, Name, Operation, Place, Program, Shape,
    Space, Statement, Type,
};

const EDGES: [u32; 12] =
    [0, 1, 2, 3, 5, 31, 32, 33, 0x7fff_ffff, 0x8000_0000, 0xffff_fffe, 0xffff_ffff];
const INTEGERS: [Type; 2] = [Type::I32, Type::U32];
const TYPES: [Type; 5] = [Type::I32, Type::U32, Type::I32, Type::U32, Type::Bool];
const SHAPES: [Shape; 6] =
    [Shape::Scalar, Shape::Scalar, Shape::Scalar, Shape::Array, Shape::Vector, Shape::Record];
const ARITHMETIC: [Operation; 10] = {
    use Operation::*;
    [Add, Subtract, Multiply, Divide, Remainder, And, Or, Xor, ShiftLeft, ShiftRight]
};

/// The program for `seed`.
pub fn generate(seed: u64) -> Program {
    let mut maker = Maker {
        rng: Rng::with_seed(seed),
        functions: Vec::new(),
        scope: Vec::new(),
        shared: 0,
        name_count: 0,
        budget: 0,
        result: None,
    };
    let mut globals = vec![maker.declare(Type::U32, Shape::Array, Kind::Variable(Space::Storage))];
    for _ in 0..2 {
        let (ty, shape) = (maker.pick(&TYPES), maker.pick(&SHAPES));
        globals.push(maker.declare(ty, shape, Kind::Variable(Space::Private)));
    }
    maker.shared = maker.scope.len();
    for _ in 0..maker.rng.usize(1..4) {
        maker.helper();
    }
    // Only the entry point names these, so pointers to them alias nothing that a callee sees.
    for space in [Space::Private, Space::Workgroup] {
        globals.extend(INTEGERS.map(|ty| maker.declare(ty, Shape::Array, Kind::Variable(space))));
    }
    maker.function(Vec::new(), None, 14);
    let input = (0..8).map(|_| maker.word()).collect();
    Program { globals, functions: maker.functions, input, name_count: maker.name_count }
}

struct Maker {
    rng: Rng,
    functions: Vec<Function>,
    scope: Vec<Name>,
    /// How many names at the start of `scope` every function sees.
    shared: usize,
    name_count: usize,
    /// How many more statements this function gets.
    budget: u32,
    result: Option<Type>,
}

/// The jumps that a block may make, and how deep it is.
#[derive(Clone, Copy)]
struct Nest {
    depth: u32,
    may_break: bool,
    may_continue: bool,
    may_return: bool,
}

impl Maker {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())]
    }

    fn word(&mut self) -> u32 {
        if self.rng.u8(..4) == 0 { self.rng.u32(..) } else { self.pick(&EDGES) }
    }

    fn declare(&mut self, ty: Type, shape: Shape, kind: Kind) -> Name {
        let name = Name { id: self.name_count, ty, shape, kind };
        self.name_count += 1;
        self.scope.push(name);
        name
    }

    fn helper(&mut self) {
        let kinds =
            [Space::Function, Space::Function, Space::Private, Space::Workgroup].map(Kind::Pointer);
        let params = (0..self.rng.usize(..4)).map(|_| {
            let kind = if self.rng.bool() { Kind::Value } else { self.pick(&kinds) };
            let ty = self.pick(&INTEGERS);
            self.declare(ty, Shape::Scalar, kind)
        });
        let params = params.collect();
        let result = (self.rng.u8(..4) > 0).then(|| self.pick(&TYPES));
        self.function(params, result, 6);
        self.scope.truncate(self.shared);
    }

    fn function(&mut self, params: Vec<Name>, result: Option<Type>, budget: u32) {
        (self.result, self.budget) = (result, budget);
        let nest = Nest { depth: 0, may_break: false, may_continue: false, may_return: true };
        let first_local = self.scope.len();
        let mut body = vec![self.declaration(), self.declaration()];
        while self.budget > 0 {
            body.push(self.statement(nest));
        }
        // Whatever the locals end up holding shows in the hash.
        for index in first_local..self.scope.len() {
            body.push(Statement::Trace(Expr::Read(self.place(self.scope[index], 0))));
        }
        let result = result.map(|ty| (ty, self.expression(ty, 1)));
        self.functions.push(Function { params, body, result });
    }

    fn block(&mut self, nest: Nest) -> Block {
        let (mark, nest) = (self.scope.len(), Nest { depth: nest.depth + 1, ..nest });
        let mut block: Block = (0..self.rng.usize(..4)).map(|_| self.statement(nest)).collect();
        block.extend(self.jump(nest));
        self.scope.truncate(mark);
        block
    }

    fn jump(&mut self, nest: Nest) -> Option<Statement> {
        match self.rng.u8(..16) {
            0..2 if nest.may_break => Some(Statement::Break),
            2..6 if nest.may_continue => Some(Statement::Continue),
            6 if nest.may_return => {
                Some(Statement::Return(self.result.map(|ty| self.expression(ty, 1))))
            }
            _ => None,
        }
    }

    fn statement(&mut self, nest: Nest) -> Statement {
        self.budget = self.budget.saturating_sub(1);
        let choices = if nest.depth < 4 && self.budget > 0 { 20 } else { 10 };
        let in_loop = Nest { may_break: true, may_continue: true, ..nest };
        match self.rng.u8(..choices) {
            0..2 => self.declaration(),
            2..6 => self.assignment(),
            6..8 => self.call(None, 1).map_or_else(|| self.assignment(), Statement::Call),
            8..10 => {
                let ty = self.pick(&TYPES);
                Statement::Trace(self.expression(ty, 2))
            }
            10..13 => {
                Statement::If(self.expression(Type::Bool, 2), [self.block(nest), self.block(nest)])
            }
            13..15 => {
                let selector = self.expression(Type::U32, 1);
                let cases =
                    (0..self.rng.usize(1..4)).map(|_| self.block(Nest { may_break: true, ..nest }));
                Statement::Switch(selector, cases.collect())
            }
            15..17 => {
                let (trips, is_descending, ty) =
                    (self.rng.u32(..5), self.rng.bool(), self.pick(&INTEGERS));
                let counter = self.declare(ty, Shape::Scalar, Kind::Value);
                let body = self.block(in_loop);
                self.scope.pop();
                Statement::For { counter, trips, is_descending, body }
            }
            17 => Statement::While(self.expression(Type::Bool, 2), self.block(in_loop)),
            _ => self.loop_(in_loop),
        }
    }

    fn loop_(&mut self, nest: Nest) -> Statement {
        // These precede every `continue`, so the continuing block may use them.
        let mark = self.scope.len();
        let mut body: Block = (0..self.rng.usize(..3)).map(|_| self.declaration()).collect();
        body.extend(self.block(nest));
        let continuing =
            self.block(Nest { may_break: false, may_continue: false, may_return: false, ..nest });
        let break_if = (self.rng.u8(..3) > 0).then(|| self.expression(Type::Bool, 2));
        self.scope.truncate(mark);
        Statement::Loop([body, continuing], break_if)
    }

    fn declaration(&mut self) -> Statement {
        let (ty, shape) = (self.pick(&TYPES), self.pick(&SHAPES));
        let kind =
            if self.rng.u8(..3) == 0 { Kind::Value } else { Kind::Variable(Space::Function) };
        let count = if kind != Kind::Value && self.rng.u8(..3) == 0 { 0 } else { shape.cells() };
        let cells = (0..count).map(|_| self.operand(ty, u32::from(count == 1))).collect();
        Statement::Declare(self.declare(ty, shape, kind), cells)
    }

    fn assignment(&mut self) -> Statement {
        let target = self.name(|name| name.kind != Kind::Value).expect("the globals are in scope");
        let source = self.name(|name| (name.ty, name.shape) == (target.ty, target.shape));
        if let Some(source) = source.filter(|_| self.rng.u8(..5) == 0) {
            return Statement::Copy(target, source);
        }
        let place = self.place(target, 1);
        if target.ty == Type::Bool || self.rng.bool() {
            return Statement::Assign(place, None, self.operand(target.ty, 2));
        }
        let operation = self.pick(&ARITHMETIC);
        Statement::Assign(place, Some(operation), self.right_operand(operation, target.ty, 2))
    }

    fn name(&mut self, fits: impl Fn(&Name) -> bool) -> Option<Name> {
        let names: Vec<Name> = self.scope.iter().copied().filter(fits).collect();
        self.rng.choice(names)
    }

    fn place(&mut self, name: Name, depth: u32) -> Place {
        let index = (name.shape != Shape::Scalar).then(|| match self.rng.bool() {
            true => Expr::Literal(Type::U32, self.rng.u32(..CELLS as u32)),
            false => self.expression(Type::U32, depth.saturating_sub(1)),
        });
        Place { name, index: index.map(Box::new) }
    }

    /// A call whose pointer arguments have distinct roots, if the scope allows one.
    fn call(&mut self, result: Option<Type>, depth: u32) -> Option<Call> {
        let fits = |&index: &usize| {
            result.is_none() || self.functions[index].result.as_ref().map(|it| it.0) == result
        };
        let candidates: Vec<usize> = (0..self.functions.len()).filter(fits).collect();
        let function = self.rng.choice(candidates)?;
        let mut taken: Vec<Name> = self.scope[..self.shared].to_vec();
        let arguments = self.functions[function].params.clone().into_iter().map(|param| {
            let Kind::Pointer(space) = param.kind else {
                return Some(Argument::Value(self.operand(param.ty, depth)));
            };
            let root = self.name(|name| {
                let is_addressable = name.shape != Shape::Vector && !taken.contains(name);
                name.ty == param.ty
                    && is_addressable
                    && [Kind::Variable(space), param.kind].contains(&name.kind)
            })?;
            taken.push(root);
            Some(Argument::Address(self.place(root, depth)))
        });
        Some(Call { function, arguments: arguments.collect::<Option<_>>()? })
    }

    fn literal(&mut self, ty: Type) -> u32 {
        if ty == Type::Bool { self.rng.u32(..2) } else { self.word() }
    }

    /// An expression that may be a bare literal.
    fn operand(&mut self, ty: Type, depth: u32) -> Expr {
        if self.rng.u8(..4) == 0 {
            Expr::Literal(ty, self.literal(ty))
        } else {
            self.expression(ty, depth)
        }
    }

    fn right_operand(&mut self, operation: Operation, ty: Type, depth: u32) -> Expr {
        let is_shift = matches!(operation, Operation::ShiftLeft | Operation::ShiftRight);
        match self.operand(if is_shift { Type::U32 } else { ty }, depth) {
            Expr::Literal(ty, count) if is_shift => Expr::Literal(ty, count % 32),
            Expr::Literal(ty, 0) => Expr::Opaque(ty, 0),
            operand => operand,
        }
    }

    /// An expression that WGSL evaluates at run time.
    fn expression(&mut self, ty: Type, depth: u32) -> Expr {
        let inner = depth.saturating_sub(1);
        let leaf = match self.rng.u8(..if depth == 0 { 6 } else { 16 }) {
            0 => None,
            1 => Some(Expr::Convert(ty, Box::new(Expr::Input(self.rng.u32(..8))))),
            2..6 => self.name(|name| name.ty == ty).map(|name| Expr::Read(self.place(name, depth))),
            6..8 => self.call(Some(ty), inner).map(Expr::Call),
            8 => {
                let from = self.pick(&TYPES);
                Some(Expr::Convert(ty, Box::new(self.expression(from, inner))))
            }
            _ if ty == Type::Bool => Some(self.condition(inner)),
            9..14 => {
                let operation = self.pick(&ARITHMETIC);
                let operands =
                    vec![self.expression(ty, inner), self.right_operand(operation, ty, inner)];
                Some(Expr::Apply(operation, ty, operands))
            }
            _ => Some(self.builtin(ty, inner)),
        };
        leaf.unwrap_or_else(|| Expr::Opaque(ty, self.literal(ty)))
    }

    fn condition(&mut self, depth: u32) -> Expr {
        use Operation::*;
        let operation = self.pick(&[
            Equal,
            NotEqual,
            Less,
            Less,
            GreaterEqual,
            LogicalAnd,
            LogicalOr,
            And,
            Or,
            Not,
        ]);
        let is_comparison = matches!(operation, Equal | NotEqual | Less | GreaterEqual);
        let ty = if is_comparison { self.pick(&INTEGERS) } else { Type::Bool };
        let mut operands = vec![self.expression(ty, depth)];
        operands.extend((operation != Not).then(|| self.operand(ty, depth)));
        Expr::Apply(operation, ty, operands)
    }

    fn builtin(&mut self, ty: Type, depth: u32) -> Expr {
        use Operation::*;
        let (operation, types): (Operation, &[Type]) = match self.rng.u8(..12) {
            0 => (Min, &[ty, ty]),
            1 => (Max, &[ty, ty]),
            2 => (Clamp, &[ty, ty, ty]),
            3..6 => (Select, &[ty, ty, Type::Bool]),
            6 => (ExtractBits, &[ty, Type::U32, Type::U32]),
            _ => (
                self.pick(&[
                    Complement,
                    Abs,
                    CountOneBits,
                    CountLeadingZeros,
                    FirstTrailingBit,
                    ReverseBits,
                ]),
                &[ty],
            ),
        };
        Expr::Apply(operation, ty, types.iter().map(|&ty| self.expression(ty, depth)).collect())
    }
}
