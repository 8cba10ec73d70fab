//! Makes valid programs that end, from a seed.

mod expressions;
mod indices;
mod operations;
mod places;
mod statements;
mod types;

use std::collections::BTreeSet;

use fastrand::Rng;

pub use types::TypeMaker;

use crate::ast::{
    Atomic, Expr, Form, Function, Global, Kind, Name, NameId, Program, Site, Space, Stage,
    Statement,
};
use crate::oracle::{self, Doubt};
use crate::scalar::{Number, Scalar};
use crate::types::Type;

/// What programs may use, which depends on who is to run them.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// A fragment shader uses no storage or workgroup memory.
    pub stage: Stage,
    /// The types of numbers. Each program uses `bool`, `i32`, `u32` and some of these.
    pub scalars: &'static [Scalar],
    /// Whether several invocations may run.
    pub has_many_invocations: bool,
    /// Whether there may be atomics.
    pub has_atomics: bool,
    /// Whether a buffer may end in an array of no fixed size.
    pub has_runtime_arrays: bool,
    /// Whether indices may be out of range. WGSL then allows many results, and the oracle takes
    /// the one that tint-rs documents: the last element.
    pub has_stray_indices: bool,
}

impl Features {
    /// Everything that WebGPU has.
    pub const ALL: Features = Features {
        stage: Stage::Compute,
        scalars: &[Scalar::F32, Scalar::F16],
        has_many_invocations: true,
        has_atomics: true,
        has_runtime_arrays: true,
        has_stray_indices: true,
    };

    /// The [`scalars`](Self::scalars) that add 8- and 16-bit integers.
    pub const NARROW: &[Scalar] =
        &[Scalar::F32, Scalar::F16, Scalar::I8, Scalar::U8, Scalar::I16, Scalar::U16];

    /// Those that add numbers of 64 bits, and narrow types to convert with.
    pub const WIDE: &[Scalar] =
        &[Scalar::F32, Scalar::U8, Scalar::I16, Scalar::I64, Scalar::U64, Scalar::F64];

    /// Those of 64 bits, with no narrow one.
    pub const WIDE_ALONE: &[Scalar] = &[Scalar::F32, Scalar::I64, Scalar::U64, Scalar::F64];

    /// Those for a target that has 64-bit integers, and no such floats.
    pub const LONG: &[Scalar] = &[Scalar::F32, Scalar::I8, Scalar::U16, Scalar::I64, Scalar::U64];

    /// Those for a target that has 64-bit floats, and no such integers.
    pub const DOUBLE: &[Scalar] = &[Scalar::F32, Scalar::I8, Scalar::I16, Scalar::F64];
}

impl Program {
    /// The program for `seed`.
    pub fn generate(seed: u64, features: Features) -> Program {
        let mut rng = Rng::with_seed(seed);
        loop {
            let mut program = Maker::new(rng.fork(), features).program();
            loop {
                match oracle::run(&program) {
                    Ok(_) => return program,
                    Err(Doubt::Inexact(site)) => program.remove_operation(site),
                    Err(Doubt::TooLong) => break,
                    Err(Doubt::OutOfBounds) => unreachable!("every index is kept in range"),
                }
            }
        }
    }

    /// Puts an operand in the place of an operation, or drops a compound assignment.
    fn remove_operation(&mut self, site: Site) {
        self.any_block(&mut |block| {
            block.retain(|it| !matches!(it, Statement::Assign(target, ..) if target.site == site));
            false
        });
        self.any_expr(&mut |expr| {
            if expr.site == site && expr.form != Form::Opaque && !expr.operands.is_empty() {
                let operand = expr.operands.iter().find(|it| it.ty == expr.ty).cloned();
                *expr = operand.unwrap_or_else(|| expr.zeroed()).at_run_time();
            }
            false
        });
    }
}

/// What a program is rich in. A fault that needs much of one thing is rare in an even mix.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    ControlFlow,
    Stores,
    Arithmetic,
    /// Vectors and matrices of floats.
    Algebra,
}

/// A name that is in scope.
#[derive(Clone)]
struct Visible {
    name: Name,
    /// The variable or parameter that WGSL's alias analysis traces it to.
    root: NameId,
    /// What an invocation may use of it: of a shared array, only its own element.
    expr: Expr,
}

struct Maker {
    rng: Rng,
    features: Features,
    focus: Focus,
    size: [usize; 3],
    /// The types of numbers, without `bool`.
    scalars: Vec<Scalar>,
    types: TypeMaker,
    /// The composite types in use. There are few, so that values often fit each other.
    composites: Vec<Type>,
    globals: Vec<Global>,
    /// An atomic that all invocations change at once, and the one way in which they do.
    tally: Option<(Name, Atomic)>,
    /// The finished functions, each with the roots that it or its callees use.
    functions: Vec<(Function, BTreeSet<NameId>)>,
    scope: Vec<Visible>,
    /// The places that were last written or read, each with the length of `scope` at the time.
    recent: Vec<(usize, Visible)>,
    name_count: usize,
    site_count: usize,
    /// The roots that the function in hand uses.
    touched: BTreeSet<NameId>,
    /// How many more statements it gets.
    budget: u32,
    /// What it returns.
    result: Option<Type>,
}

impl Maker {
    fn new(mut rng: Rng, features: Features) -> Maker {
        let mut scalars = vec![Scalar::I32, Scalar::U32];
        for &scalar in features.scalars {
            let weight = if scalar.bits() == 32 { rng.usize(..4) } else { rng.usize(..5) / 3 * 2 };
            scalars.extend(std::iter::repeat_n(scalar, weight));
        }
        let is_beyond_webgpu = |it: &&Scalar| it.bits() != 32 && **it != Scalar::F16;
        let beyond: Vec<_> = features.scalars.iter().filter(is_beyond_webgpu).collect();
        if !beyond.iter().any(|it| scalars.contains(it)) {
            scalars.extend(rng.choice(beyond).into_iter().flat_map(|&it| [it; 2]));
        }
        let sizes = [[2, 1, 1], [3, 1, 1], [2, 2, 1], [1, 3, 2], [9, 1, 1], [5, 2, 2]];
        let size = rng.choice(sizes).filter(|_| features.has_many_invocations && rng.u8(..3) == 0);
        let focuses = [Focus::ControlFlow, Focus::Stores, Focus::Arithmetic, Focus::Algebra];
        Maker {
            features,
            focus: focuses[rng.usize(..focuses.len())],
            size: size.unwrap_or([1; 3]),
            types: TypeMaker::new(rng.u64(..), &scalars),
            scalars,
            rng,
            composites: Vec::new(),
            globals: Vec::new(),
            tally: None,
            functions: Vec::new(),
            scope: Vec::new(),
            recent: Vec::new(),
            name_count: 0,
            site_count: 0,
            touched: BTreeSet::new(),
            budget: 0,
            result: None,
        }
    }

    fn program(mut self) -> Program {
        self.composites = vec![self.types.sized(1, 2..=9), self.types.sized(2, 3..=16)];
        self.buffers();
        self.other_globals();
        for _ in 0..self.rng.usize(..3) {
            self.helper();
        }
        let invocation = self.declare(Type::U32, Kind::Counter { most: self.invocations() - 1 });
        let budget = if matches!(self.focus, Focus::Arithmetic | Focus::Algebra) { 8 } else { 14 };
        self.function(vec![invocation], None, budget, true);
        Program {
            stage: self.features.stage,
            size: self.size,
            is_sized_by_override: self.one_in(4),
            globals: self.globals,
            functions: self.functions.into_iter().map(|(function, _)| function).collect(),
        }
    }

    fn invocations(&self) -> usize {
        self.size.iter().product()
    }

    /// Whether several invocations write to the same variables.
    fn has_sharing(&self) -> bool {
        self.invocations() > 1 && self.features.stage == Stage::Compute
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.rng.usize(..items.len())].clone()
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.rng.u32(..count) == 0
    }

    fn scalar(&mut self) -> Scalar {
        self.scalars[self.rng.usize(..self.scalars.len())]
    }

    fn index_scalar(&mut self) -> Scalar {
        self.pick(&[Scalar::I32, Scalar::U32])
    }

    /// A type for a value.
    fn ty(&mut self) -> Type {
        let floats: Vec<Scalar> = self.scalars.iter().copied().filter(|it| it.is_float()).collect();
        let float = self.rng.choice(floats).filter(|_| self.focus == Focus::Algebra);
        let scalar = if self.one_in(8) { Scalar::Bool } else { float.unwrap_or(self.scalar()) };
        let (columns, rows) = (self.rng.usize(2..=4), self.rng.usize(2..=4));
        match self.rng.u8(..12) {
            0..2 if float == Some(scalar) => Type::Matrix { scalar, columns, rows },
            2..4 if float == Some(scalar) => Type::Vector(scalar, rows),
            0..5 => Type::Scalar(scalar),
            5..8 => Type::Vector(scalar, rows),
            8 => self.types.any(0),
            _ => {
                let family = self.pick(&self.composites.clone()).family();
                let nearer_the_top = self.rng.usize(..family.len()).min(self.rng.usize(..2));
                family[nearer_the_top].clone()
            }
        }
    }

    fn new_name(&mut self, ty: Type, kind: Kind) -> Name {
        self.name_count += 1;
        Name { id: NameId(self.name_count - 1), ty, kind }
    }

    /// A new name, which is in scope from now on.
    fn declare(&mut self, ty: Type, kind: Kind) -> Name {
        let name = self.new_name(ty, kind);
        let mut expr = self.name_expr(&name);
        if self.has_sharing() && matches!(kind, Kind::Variable(space) if space.is_shared()) {
            expr = self.node(&name.ty.parts()[0].1, Form::Own, vec![expr]);
        }
        self.scope.push(Visible { name: name.clone(), root: name.id, expr });
        name
    }

    /// Forgets all but the first `outer` names.
    fn leave_scope(&mut self, outer: usize) {
        self.scope.truncate(outer);
        self.recent.retain(|(names, _)| *names <= outer);
    }

    fn buffers(&mut self) {
        let spaces: &[Space] = match self.features.stage {
            Stage::Compute => {
                &[Space::Uniform, Space::ReadOnlyStorage, Space::Storage, Space::Storage]
            }
            Stage::Fragment => &[Space::Uniform, Space::Uniform],
        };
        for &space in spaces {
            let ty = self.memory_type(space);
            let given = ty.cells().iter().map(|cell| self.number(cell.scalar)).collect();
            let name = self.declare(ty, Kind::Variable(space));
            self.globals.push(Global { name, initializer: None, given: Some(given) });
        }
        if self.has_sharing() && self.features.has_atomics {
            use Atomic::*;
            let (space, scalar) =
                (self.pick(&[Space::Storage, Space::Workgroup]), self.index_scalar());
            let name = self.new_name(Type::Atomic(scalar), Kind::Variable(space));
            let given = (space == Space::Storage).then(|| vec![self.number(scalar)]);
            self.globals.push(Global { name: name.clone(), initializer: None, given });
            self.tally = Some((name, self.pick(&[Add, Sub, Max, Min, And, Or, Xor])));
        }
    }

    /// A type for a buffer or for workgroup memory.
    fn memory_type(&mut self, space: Space) -> Type {
        let member = |maker: &mut Maker| match maker.rng.u8(..8) {
            0..3 => maker.pick(&maker.composites.clone()),
            3 if space.is_shared() && maker.features.has_atomics => {
                let atomic = Type::Atomic(maker.index_scalar());
                if maker.rng.bool() { atomic } else { Type::Array(atomic.into(), 3) }
            }
            _ => maker.types.sized(1, 1..=12),
        };
        let mut members: Vec<Type> = (0..self.rng.usize(1..=3)).map(|_| member(self)).collect();
        let is_open = matches!(space, Space::Storage | Space::ReadOnlyStorage)
            && self.features.has_runtime_arrays
            && self.one_in(3);
        let has_an_element_each = space.is_shared() && self.has_sharing();
        if is_open && !has_an_element_each {
            members.push(Type::RuntimeArray(member(self).into(), self.rng.usize(1..=4)));
        }
        let ty = match self.one_in(4) {
            true => members.pop().expect("there is a member"),
            false => self.types.structure_of(members),
        };
        match (has_an_element_each, is_open) {
            (true, true) => Type::RuntimeArray(ty.into(), self.invocations()),
            (true, false) => Type::Array(ty.into(), self.invocations()),
            (false, _) => ty,
        }
    }

    fn other_globals(&mut self) {
        if self.features.stage == Stage::Compute {
            let ty = self.memory_type(Space::Workgroup);
            self.global(ty, Kind::Variable(Space::Workgroup), None);
        }
        // No buffer can hold a `bool`, so this type comes after theirs.
        let members = vec![Type::numeric(Scalar::Bool, self.rng.usize(1..=3)), self.ty()];
        self.composites.push(self.types.structure_of(members));

        let ty = self.ty();
        let value = self.literal(&ty);
        self.global(ty, Kind::Const, Some(value));
        let ty = Type::Scalar(if self.one_in(4) { Scalar::Bool } else { self.scalar() });
        let default = self.rng.bool().then(|| self.literal(&ty));
        let given = (default.is_none() || self.rng.bool()).then(|| vec![self.given(ty.scalar())]);
        let first = self.global(ty.clone(), Kind::Override, default);
        first.given = given;
        let first = first.name.clone();
        let derived = self.derived_from(&first);
        let second = self.global(ty, Kind::Override, Some(derived)).name.clone();

        let value = self.name_expr(&second);
        self.global(second.ty, Kind::Variable(Space::Private), Some(value));
        let ty = self.ty();
        let initializer = self.rng.bool().then(|| self.literal(&ty));
        self.global(ty, Kind::Variable(Space::Private), initializer);
    }

    /// A value that a host can give to an override, which it does as an `f64`.
    fn given(&mut self, scalar: Scalar) -> Number {
        match self.number(scalar) {
            Number::Integer(value) if scalar.bits() == 64 => Number::Integer(value >> 11),
            number => number,
        }
    }

    fn global(&mut self, ty: Type, kind: Kind, initializer: Option<Expr>) -> &mut Global {
        let name = self.declare(ty, kind);
        self.globals.push(Global { name, initializer, given: None });
        self.globals.last_mut().expect("one was just added")
    }

    fn helper(&mut self) {
        let outer = self.scope.len();
        let params = (0..self.rng.usize(..4)).map(|_| self.param(outer)).collect();
        let result = (!self.one_in(4)).then(|| self.ty());
        self.function(params, result, 4, false);
        self.leave_scope(outer);
    }

    /// A value, or a pointer to a local or to a part of one of the first `globals` names in scope.
    fn param(&mut self, globals: usize) -> Name {
        let global = self.scope[self.rng.usize(..globals)].clone();
        let mut parts = global.expr.ty.family();
        parts.retain(Type::is_constructible);
        let (ty, kind) = match (self.rng.u8(..5), global.name.space(), self.rng.choice(parts)) {
            (0..2, Some(space), Some(part)) => (part, Kind::Pointer(space)),
            (2, ..) => (self.ty(), Kind::Pointer(Space::Function)),
            _ => (self.ty(), Kind::Value),
        };
        self.declare(ty, kind)
    }

    fn function(&mut self, params: Vec<Name>, result: Option<Type>, budget: u32, is_main: bool) {
        (self.result, self.budget) = (result.clone(), budget);
        let body = self.body(is_main);
        let result = result.map(|ty| self.expression(&ty, 1));
        self.recent.clear();
        self.functions.push((Function { params, body, result }, std::mem::take(&mut self.touched)));
    }
}
