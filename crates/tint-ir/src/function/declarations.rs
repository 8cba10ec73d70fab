//! The source's variables, and where each is to be found as passes change a function.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Function, InstId, List};
use crate::{Constants, Op, Span, Symbol, Value, Values};

/// A variable, `let` or parameter of the source, and one place that holds it. It has several once
/// it is split into parts or promoted to values.
#[derive(Clone, Debug)]
pub struct Declaration {
    /// Its name in the source.
    pub name: Symbol,
    /// Where the source declares it.
    pub span: Span,
    /// The indices of the member or element that the place holds; none for the whole.
    pub part: SmallVec<[u32; 4]>,
    place: List,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Declarations {
    all: Vec<Declaration>,
    /// What has taken over from variables, or from one element of them, since the last settling.
    successors: Vec<(InstId, Option<u32>, Value)>,
}

impl Function {
    /// The declarations that have been recorded.
    pub fn declarations(&self) -> &[Declaration] {
        self.declarations.as_ref().map_or(&[], |declarations| &declarations.all)
    }

    /// A variable or value, never an `Access`, and then the indices into it. It is empty if what
    /// was declared has been optimised away.
    pub fn place(&self, declaration: &Declaration) -> &[Value] {
        &self.pool[declaration.place.range()]
    }

    /// Records that `place`, a value and any indices, holds `part` of what `name` declares.
    pub fn declare(&mut self, name: Symbol, span: Span, part: &[u32], place: &[Value]) {
        let declaration = Declaration { name, span, part: part.into(), place: self.list(place) };
        self.declarations.get_or_insert_default().all.push(declaration);
    }

    /// Records that `successor` holds what `variable` did, or one `element` of that.
    #[inline]
    pub fn record_successor(&mut self, variable: InstId, element: Option<u32>, successor: Value) {
        if let Some(declarations) = &mut self.declarations {
            declarations.successors.push((variable, element, successor));
        }
    }

    /// Empties each place that names a value which `is_gone`.
    pub fn forget_places(&mut self, is_gone: impl Fn(&Function, Value) -> bool) {
        let Some(mut declarations) = self.declarations.take() else { return };
        for declaration in &mut declarations.all {
            if self.place(declaration).iter().any(|&value| is_gone(self, value)) {
                declaration.place = List::default();
            }
        }
        self.declarations = Some(declarations);
    }

    /// Brings every place up to date. Operands are settled already.
    #[cold]
    pub(crate) fn settle_declarations(&mut self, constants: &Constants) {
        self.pass_on_declarations(constants);
        let Some(mut declarations) = self.declarations.take() else { return };
        for declaration in &mut declarations.all {
            while let Some((&base, indices)) = self.place(declaration).split_first()
                && let Some((Op::Access, chain)) = self.definition(base)
            {
                let place: Values = chain.iter().chain(indices).copied().collect();
                declaration.place = self.list(&place);
            }
        }
        self.declarations = Some(declarations);
        self.forget_places(|function, value| {
            matches!(function.definition(value), Some((Op::Removed, _)))
        });
    }

    fn pass_on_declarations(&mut self, constants: &Constants) {
        let Some(declarations) = &mut self.declarations else { return };
        let successors = std::mem::take(&mut declarations.successors);
        let mut by_base: FxHashMap<Value, SmallVec<[usize; 2]>> = FxHashMap::default();
        let mut indexed = 0;
        for (variable, element, successor) in successors {
            for (index, declaration) in self.declarations().iter().enumerate().skip(indexed) {
                let base = self.place(declaration).first();
                base.into_iter().for_each(|&base| by_base.entry(base).or_default().push(index));
            }
            indexed = self.declarations().len();
            let successor = self.resolve(successor);
            // Many pointers into one variable would multiply with its many values.
            for &index in by_base.get(&variable.into()).into_iter().flatten().take(MAX_NAMES) {
                self.pass_on(constants, index, element, successor);
            }
        }
    }

    fn pass_on(
        &mut self,
        constants: &Constants,
        index: usize,
        element: Option<u32>,
        successor: Value,
    ) {
        let mut declaration = self.declarations()[index].clone();
        let mut place = Values::from_slice(self.place(&declaration));
        let first_index = place.get(1).map(|it| constants.number(it.as_const()?)?.as_integer());
        match (element, first_index) {
            (None, _) | (_, None) => declaration.part.extend(element),
            (Some(element), Some(index)) if index == Some(element.into()) => drop(place.remove(1)),
            _ => return,
        }
        place[0] = successor;
        self.declare(declaration.name, declaration.span, &declaration.part, &place);
    }
}

/// How many declarations follow one variable to its successors.
const MAX_NAMES: usize = 16;
