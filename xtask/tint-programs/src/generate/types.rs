//! Makes types.

use std::rc::Rc;

use fastrand::Rng;

use crate::scalar::Scalar;
use crate::types::{Member, Struct, Type};

/// Makes random types, with gaps and alignments that a compiler must spell out.
pub struct TypeMaker {
    rng: Rng,
    scalars: Vec<Scalar>,
    structs: Vec<Rc<Struct>>,
}

impl TypeMaker {
    /// One whose types are made of these `scalars`.
    pub fn new(seed: u64, scalars: &[Scalar]) -> TypeMaker {
        TypeMaker { rng: Rng::with_seed(seed), scalars: scalars.to_vec(), structs: Vec::new() }
    }

    /// The structs that it has made.
    pub fn structs(&self) -> &[Rc<Struct>] {
        &self.structs
    }

    /// A type whose arrays and structs nest at most `depth` deep.
    pub fn any(&mut self, depth: u32) -> Type {
        let scalar = self.scalars[self.rng.usize(..self.scalars.len())];
        let (rows, columns) = (self.rng.usize(2..=4), self.rng.usize(2..=4));
        match self.rng.u8(..if depth == 0 { 6 } else { 10 }) {
            0..2 => Type::Scalar(scalar),
            2..4 if scalar.is_float() => Type::Matrix { scalar, columns, rows },
            2..6 => Type::Vector(scalar, rows),
            6..8 => {
                let most = if self.rng.u8(..6) == 0 { 12 } else { 4 };
                Type::Array(self.any(depth - 1).into(), self.rng.usize(1..=most))
            }
            _ => self.structure(depth),
        }
    }

    /// A struct whose arrays and structs, itself included, nest at most `depth` deep.
    pub fn structure(&mut self, depth: u32) -> Type {
        let members = (0..self.rng.usize(1..=4)).map(|_| self.any(depth - 1)).collect();
        self.structure_of(members)
    }

    pub(crate) fn structure_of(&mut self, members: Vec<Type>) -> Type {
        let is_plain = self.rng.bool();
        let members = members.into_iter().map(|ty| {
            let has_align = !is_plain && self.rng.u8(..3) == 0;
            let has_size =
                !is_plain && self.rng.u8(..3) == 0 && !matches!(ty, Type::RuntimeArray(..));
            let align = has_align.then(|| ty.align() << self.rng.u8(..3));
            let gap = self.rng.choice([0, 1, 2, 2, 4, 4, 6, 12, 40]).filter(|_| has_size);
            Member { align, size: gap.map(|gap| ty.size() + gap), ty }
        });
        let made = Rc::new(Struct { members: members.collect(), id: self.structs.len() });
        self.structs.push(made.clone());
        Type::Struct(made)
    }

    /// Like [`any`](Self::any), with a number of cells in `cells`.
    pub(crate) fn sized(&mut self, depth: u32, cells: std::ops::RangeInclusive<usize>) -> Type {
        loop {
            let ty = self.any(depth);
            if cells.contains(&ty.cell_count()) {
                return ty;
            }
        }
    }
}
