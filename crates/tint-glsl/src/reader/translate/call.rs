//! Calls: their arguments, the choice of an overload, and `out` parameters.

use smallvec::SmallVec;
use tint_ir::{AddressSpace, FuncId, Op, Scalar, TypeId, Value, Values};

use super::cursor::Name;
use super::function::{Direction, Parameter};
use super::operand::{Form, Operand, Place};
use super::qualifiers::Memory;
use super::scopes::Entity;
use super::{At, Translator, builtins};
use crate::reader::report::{Reported, Result, bail};
use crate::reader::token::{Kind, Punct};

pub type Arguments = SmallVec<[Operand; 4]>;

/// What an overload does to the arguments, as sets of positions. Those past 63 share a bit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Conversions {
    all: u64,
    /// Those for which some other conversion would be better.
    remote: u64,
}

impl Conversions {
    pub fn count(self) -> u32 {
        self.all.count_ones()
    }

    fn is_better_than(self, other: Conversions) -> bool {
        self != other && self.all & !other.all == 0 && self.remote & !other.remote == 0
    }
}

/// A narrow integer best becomes an `int`, a float a `double`, and an `int` stays at 32 bits.
fn is_remote(from: TypeId, to: TypeId) -> bool {
    match (from.scalar(), to.scalar()) {
        (Some(from), Some(to)) if from.is_float() => to != Scalar::F64,
        (Some(from), Some(to)) if from.bits() < u32::BITS => to != Scalar::I32,
        (_, to) => to.is_some_and(|to| to.bits() > u32::BITS),
    }
}

impl Translator<'_> {
    /// A list of arguments. Each is read at once, unless the callee `may_write` it.
    pub(super) fn arguments(
        &mut self,
        may_write: impl Fn(&Self, usize) -> bool,
    ) -> Result<Arguments> {
        self.expect(Punct::OpenParen)?;
        let mut arguments = Arguments::new();
        if self.named_type() == Some(TypeId::VOID)
            && self.peek_at(1) == Kind::Punct(Punct::CloseParen)
        {
            self.advance();
        }
        while !self.eat(Punct::CloseParen) {
            if !arguments.is_empty() && !self.eat(Punct::Comma) {
                return Err(self.unexpected("`,` or `)`"));
            }
            let argument = self.assignment()?;
            arguments.push(if may_write(self, arguments.len()) {
                argument
            } else {
                self.loaded(argument)?
            });
        }
        Ok(arguments)
    }

    /// What it takes to pass `arguments` to `parameters`, if that can be done.
    #[inline]
    pub(super) fn conversions(
        &self,
        arguments: &[Operand],
        parameters: impl ExactSizeIterator<Item = (TypeId, Direction)>,
    ) -> Option<Conversions> {
        if parameters.len() != arguments.len() {
            return None;
        }
        let mut conversions = Conversions::default();
        for (position, (argument, (ty, direction))) in arguments.iter().zip(parameters).enumerate()
        {
            let (from, to) = match direction {
                _ if argument.ty == ty => continue,
                Direction::In => (argument.ty, ty),
                Direction::Out => (ty, argument.ty),
                Direction::InOut => return None,
            };
            let bit = self.converts(from, to).then_some(1 << position.min(63))?;
            conversions.all |= bit;
            conversions.remote |= if is_remote(from, to) { bit } else { 0 };
        }
        Some(conversions)
    }

    pub(super) fn call(&mut self, name: Name) -> Result<Operand> {
        let latest = match self.scopes.get(name.symbol) {
            Some(Entity::Function(id)) => Some(id),
            Some(Entity::Faulty(reported)) => return Err(reported),
            Some(_) => bail!(self, name.at, "`{}` is not a function here", self.text(name.symbol)),
            None => None,
        };
        let builtin = builtins::function(self.text(name.symbol));
        if latest.is_none() && builtin.is_none() {
            return Err(self.undeclared(name));
        }
        let arguments = self.arguments(|this, position| {
            let writes = |id: FuncId| {
                this.functions[id].parameters.get(position).is_some_and(Parameter::is_written)
            };
            builtin.is_some_and(|it| it.takes_place(position)) || this.overloads(latest).any(writes)
        })?;
        let at = self.since(name.at);
        let viable: SmallVec<[(FuncId, Conversions); 4]> = (self.overloads(latest))
            .filter_map(|id| {
                let parameters = self.functions[id].parameters.iter();
                Some((
                    id,
                    self.conversions(&arguments, parameters.map(|it| (it.ty, it.direction)))?,
                ))
            })
            .collect();
        let best = viable.iter().min_by_key(|it| (it.1.count(), it.1.remote.count_ones())).copied();
        // An exact match comes first, and then the shader's own functions.
        let builtin = builtin.filter(|it| {
            best.is_none_or(|best| best.1.count() > 0 && self.matches_exactly(it, &arguments))
        });
        match (builtin, best) {
            (Some(builtin), _) if latest.is_none() || self.dialect.allows(builtin.gate) => {
                self.builtin_call(builtin, name, &arguments, at)
            }
            (_, Some((id, least)))
                if viable.iter().all(|it| it.0 == id || least.is_better_than(it.1)) =>
            {
                self.user_call(id, &arguments, at)
            }
            (_, Some(_)) => bail!(
                self,
                at,
                "several functions called `{}` fit equally well",
                self.text(name.symbol)
            ),
            (_, None) => Err(self.no_overload(name, &arguments, at, Vec::new())),
        }
    }

    /// `latest`, and the earlier functions of its name.
    pub(super) fn overloads(&self, latest: Option<FuncId>) -> impl Iterator<Item = FuncId> {
        std::iter::successors(latest, |&id| self.functions[id].previous)
    }

    /// `forms` are those of the builtin function, if there is one.
    #[cold]
    pub(super) fn no_overload(
        &mut self,
        name: Name,
        arguments: &[Operand],
        at: At,
        forms: Vec<String>,
    ) -> Reported {
        const MOST_SHOWN: usize = 6;
        let given: Vec<_> = arguments.iter().take(16).map(|it| self.spell(it.ty)).collect();
        let text = self.text(name.symbol);
        let mut error = self.describe(at, format!("there is no `{text}({})`", given.join(", ")));
        if let Some(Entity::Function(latest)) = self.scopes.get(name.symbol) {
            for id in self.overloads(Some(latest)).take(MOST_SHOWN) {
                error = error
                    .with_label(self.span_of(self.functions[id].name.at), "this one does not fit");
            }
        }
        error
            .notes
            .extend(forms.iter().take(MOST_SHOWN).map(|form| format!("there is `{text}({form})`")));
        self.report.add(error)
    }

    /// What the callee writes goes through a variable of its own, and is copied back in order.
    fn user_call(&mut self, callee: FuncId, arguments: &[Operand], at: At) -> Result<Operand> {
        let mut values = Values::new();
        let mut copies: SmallVec<[(Place, Value, &Operand); 2]> = SmallVec::new();
        for (position, argument) in arguments.iter().enumerate() {
            let Parameter { ty, direction, memory, .. } =
                self.functions[callee].parameters[position];
            if self.as_image(ty).is_some() && !(memory | Memory::RESTRICT).contains(argument.memory)
            {
                bail!(self, argument.at, "the parameter lacks a memory qualifier of this image");
            }
            if direction == Direction::In {
                values.push(self.value_as(argument, ty)?);
                continue;
            }
            let place = self.writable(argument)?;
            let is_whole =
                place.swizzle.is_none() && place.path.range().is_empty() && argument.ty == ty;
            let root = |it: &Operand| match it.form {
                Form::Place(place) => Some(place.root),
                _ => None,
            };
            let shares = |other: &&Operand| root(other) == Some(place.root);
            let is_local = self.type_of(place.root).space() == Some(AddressSpace::Function);
            if is_whole && is_local && arguments.iter().filter(shares).count() == 1 {
                values.push(place.root);
                continue;
            }
            let initial = if direction == Direction::InOut {
                self.value(argument)?
            } else {
                self.builder().zero(ty)
            };
            let copy = self.builder().var(ty, Some(initial));
            values.push(copy);
            copies.push((place, copy, argument));
        }
        self.locate(at);
        let function = &mut self.functions[callee];
        function.first_call.get_or_insert(at);
        let (ty, precision) = (function.result, function.precision);
        let value = self.builder().value(Op::Call(callee), ty, &values);
        for (place, copy, argument) in copies {
            let written = self.builder().load(copy);
            let written =
                argument.ty.scalar().map_or(written, |scalar| self.convert(written, scalar));
            self.store(place, written, argument.at)?;
        }
        let form = if ty == TypeId::VOID { Form::Void } else { Form::Value(value) };
        Ok(Operand { precision, ..Operand::new(form, ty, at) })
    }
}
