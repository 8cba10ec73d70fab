//! Loads and stores that a target cannot make at once, made element by element.

use std::hash::Hash;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{Builder, FuncId, GlobalId, Type, TypeId, Value, Values};

/// The most members that the helpers of one [`Copier`] copy between them. A buffer is never
/// passed to a function, so each has its own, and many buffers of one wide struct would multiply.
const MAX_COPIED_MEMBERS: usize = 1 << 17;

/// Somewhere in a buffer.
pub(super) trait Place: Clone + Eq + Hash {
    /// What tells whether a place [is direct](Self::is_direct), and how it is then accessed.
    type Rules<'a>;

    /// The buffer.
    fn global(&self) -> GlobalId;

    /// The type of what is there.
    fn ty(&self) -> TypeId;

    /// The place of an element or member.
    fn element(&self, b: &mut Builder<'_>, index: Value) -> Self;

    /// Whether [`load`](Self::load) or [`store`](Self::store) can copy all of it.
    fn is_direct(&self, b: &Builder<'_>, rules: &mut Self::Rules<'_>, direction: Direction)
    -> bool;

    fn load(&self, b: &mut Builder<'_>, rules: &mut Self::Rules<'_>) -> Value;

    fn store(&self, b: &mut Builder<'_>, rules: &mut Self::Rules<'_>, value: Value);

    /// The same place, with as few [arguments](Self::arguments) as it can have.
    fn condensed(&self, _: &mut Builder<'_>) -> Self {
        self.clone()
    }

    /// The values that a helper function takes, so as to serve all the places like this one.
    fn arguments(&mut self) -> impl Iterator<Item = &mut Value>;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Direction {
    Load,
    Store,
}

/// Copies between places and values. Each struct or array is copied by a function, made once.
pub(super) struct Copier<'a, P: Place> {
    pub rules: P::Rules<'a>,
    helpers: FxHashMap<(P, Direction), FuncId>,
    copied_members: usize,
}

impl<'a, P: Place> Copier<'a, P> {
    pub fn new(rules: P::Rules<'a>) -> Self {
        Copier { rules, helpers: FxHashMap::default(), copied_members: 0 }
    }

    pub fn load(&mut self, b: &mut Builder<'_>, place: &P) -> Result<Value, Diagnostic> {
        let value = self.load_part(b, place);
        self.check_limit(b).map(|()| value)
    }

    pub fn store(
        &mut self,
        b: &mut Builder<'_>,
        place: &P,
        value: Value,
    ) -> Result<(), Diagnostic> {
        self.store_part(b, place, value);
        self.check_limit(b)
    }

    /// From then on nothing more is built, since one copy of nested structs can be vast.
    fn is_past_limit(&self) -> bool {
        self.copied_members > MAX_COPIED_MEMBERS
    }

    fn check_limit(&self, b: &Builder<'_>) -> Result<(), Diagnostic> {
        if !self.is_past_limit() {
            return Ok(());
        }
        let note =
            format!("they must be copied member by member, and the limit is {MAX_COPIED_MEMBERS}");
        Err(Diagnostic::error(b.span, "too many structs are copied to or from buffers")
            .with_note(note))
    }

    fn load_part(&mut self, b: &mut Builder<'_>, place: &P) -> Value {
        if place.is_direct(b, &mut self.rules, Direction::Load) {
            place.load(b, &mut self.rules)
        } else if place.ty().is_matrix() {
            self.load_elements(b, place)
        } else if self.is_past_limit() {
            b.zero(place.ty())
        } else {
            let (helper, arguments) = self.helper(b, place, Direction::Load);
            b.call(helper, &arguments)
        }
    }

    fn store_part(&mut self, b: &mut Builder<'_>, place: &P, value: Value) {
        if place.is_direct(b, &mut self.rules, Direction::Store) {
            place.store(b, &mut self.rules, value);
        } else if place.ty().is_matrix() {
            self.store_elements(b, place, value);
        } else if !self.is_past_limit() {
            let (helper, mut arguments) = self.helper(b, place, Direction::Store);
            arguments.push(value);
            b.call(helper, &arguments);
        }
    }

    fn load_elements(&mut self, b: &mut Builder<'_>, place: &P) -> Value {
        if matches!(b.module.types.get(place.ty()), Type::Array { .. }) {
            let array = b.var(place.ty(), None);
            b.named("value", array);
            each_element(b, place, |b, element, index| {
                let value = self.load_part(b, element);
                let target = b.index(array, &[index]);
                b.store(target, value);
            });
            return b.load(array);
        }
        let mut parts = Values::new();
        each_element(b, place, |b, element, _| parts.push(self.load_part(b, element)));
        b.construct(place.ty(), &parts)
    }

    fn store_elements(&mut self, b: &mut Builder<'_>, place: &P, value: Value) {
        each_element(b, place, |b, element, index| {
            let part = b.index(value, &[index]);
            self.store_part(b, element, part);
        });
    }

    /// The function that copies `place`, and the arguments that tell it which place is meant.
    fn helper(&mut self, b: &mut Builder<'_>, place: &P, direction: Direction) -> (FuncId, Values) {
        let mut pattern = place.condensed(b);
        // No constant would do, since a place may treat a constant index as fixed.
        let blank = Value::from(place.global());
        let arguments = pattern.arguments().map(|argument| {
            let argument = std::mem::replace(argument, blank);
            super::unsigned(b, argument)
        });
        let arguments = arguments.collect();
        let key = (pattern.clone(), direction);
        if let Some(&helper) = self.helpers.get(&key) {
            return (helper, arguments);
        }

        self.copied_members +=
            b.module.types.as_struct(place.ty()).map_or(1, |it| it.members.len());
        let helper = b.define(&helper_name(b, place, direction), |b| {
            pattern.arguments().for_each(|argument| *argument = b.param("at", TypeId::U32));
            if direction == Direction::Load {
                return Some(self.load_elements(b, &pattern));
            }
            let value = b.param("value", pattern.ty());
            self.store_elements(b, &pattern, value);
            None
        });
        self.helpers.insert(key, helper);
        (helper, arguments)
    }
}

/// Builds `each` for every element of `place` and its index.
fn each_element<P: Place>(
    b: &mut Builder<'_>,
    place: &P,
    mut each: impl FnMut(&mut Builder<'_>, &P, Value),
) {
    each_index(b, place.ty(), |b, index| {
        let element = place.element(b, index);
        each(b, &element, index);
    });
}

/// Builds `each` for every index into a `ty`: in a loop if it is an array, however long.
pub fn each_index(b: &mut Builder<'_>, ty: TypeId, mut each: impl FnMut(&mut Builder<'_>, Value)) {
    let count = b.module.types.element_count(ty).expect("what is copied has a fixed size");
    if matches!(b.module.types.get(ty), Type::Array { .. }) {
        let range = [0, count, 1].map(|bound| b.constant(bound));
        return b.counted_loop(range, |b, index| each(b, index));
    }
    for index in 0..count {
        let index = b.constant(index);
        each(b, index);
    }
}

/// Such as `tint_load_lights_Light`.
fn helper_name(b: &Builder<'_>, place: &impl Place, direction: Direction) -> String {
    let verb = if direction == Direction::Load { "tint_load_" } else { "tint_store_" };
    let symbols = &b.module.symbols;
    let what = b.module.types.as_struct(place.ty()).map_or("array", |it| &symbols[it.name]);
    [verb, &symbols[b.module.globals[place.global()].name], "_", what].concat()
}
