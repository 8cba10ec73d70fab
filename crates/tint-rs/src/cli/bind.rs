//! `--bind` and `--binding-count`

use std::collections::BTreeMap;
use std::str::FromStr;

use super::Flags;
use crate::Binding;

/// One value of `--bind`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bind {
    /// `None` for the immediates.
    resource: Option<Binding>,
    pub place: Place,
}

/// `SLOT` or `SET:SLOT`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The descriptor set, group or register space.
    pub set: Option<u32>,
    /// The number within it.
    pub slot: u32,
}

impl Flags {
    /// The slot of each binding, for a target that has no sets.
    pub fn slots(&self) -> BTreeMap<Binding, u32> {
        self.places().map(|(binding, place)| (binding, place.slot)).collect()
    }

    /// What each binding becomes, for a target that has sets. Without one it keeps its group.
    pub fn bindings(&self) -> BTreeMap<Binding, Binding> {
        let moved = |(from, Place { set, slot }): (Binding, Place)| {
            (from, Binding { group: set.unwrap_or(from.group), binding: slot })
        };
        self.places().map(moved).collect()
    }

    /// Where the immediates go.
    pub fn immediates_slot(&self) -> Option<Place> {
        self.bind.iter().rfind(|bind| bind.resource.is_none()).map(|bind| bind.place)
    }

    fn places(&self) -> impl Iterator<Item = (Binding, Place)> {
        self.bind.iter().filter_map(|bind| Some((bind.resource?, bind.place)))
    }
}

impl FromStr for Bind {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Bind, Self::Err> {
        parse(text).ok_or("expected whole numbers, as in 0:2=5, 0:2=1:5 or immediates=5")
    }
}

fn parse(text: &str) -> Option<Bind> {
    let (from, to) = text.split_once('=')?;
    let resource = match from.trim() {
        "immediates" => None,
        from => Some(binding(from).ok()?),
    };
    Some(Bind { resource, place: place(to)? })
}

/// Parses `GROUP:BINDING`.
pub(super) fn binding(text: &str) -> Result<Binding, &'static str> {
    let binding = place(text).and_then(|it| Some(Binding { group: it.set?, binding: it.slot }));
    binding.ok_or("expected two whole numbers, as in 0:2")
}

/// Parses `GROUP:BINDING=COUNT`.
pub(super) fn count(text: &str) -> Result<(Binding, u32), &'static str> {
    let parts = text.split_once('=');
    let parsed = parts.and_then(|(at, count)| binding(at).ok().zip(count.trim().parse().ok()));
    parsed.ok_or("expected three whole numbers, as in 0:2=64")
}

fn place(text: &str) -> Option<Place> {
    let number = |text: &str| text.trim().parse().ok();
    Some(match text.split_once(':') {
        Some((set, slot)) => Place { set: Some(number(set)?), slot: number(slot)? },
        None => Place { set: None, slot: number(text)? },
    })
}
