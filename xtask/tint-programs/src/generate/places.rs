//! Makes expressions that reach into variables and values.

use super::{Focus, Maker, Visible};
use crate::ast::{Expr, Form};
use crate::types::Type;

/// What a part is wanted for, which limits how it is reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Read,
    /// A swizzle repeats no component.
    Write,
    /// Nothing points into a vector.
    Address,
}

/// Whether a `whole` has a part of the type `wanted`.
pub fn offers(whole: &Type, wanted: &Type, usage: Use) -> bool {
    match whole {
        _ if whole == wanted => true,
        Type::Scalar(_) | Type::Atomic(_) => false,
        Type::Vector(scalar, width) => {
            let fits = match usage {
                Use::Read => true,
                Use::Write => wanted.cell_count() <= *width,
                Use::Address => false,
            };
            fits && wanted.is_numeric() && wanted.scalar() == *scalar
        }
        Type::Matrix { scalar, rows, .. } => offers(&Type::Vector(*scalar, *rows), wanted, usage),
        Type::Array(element, _) | Type::RuntimeArray(element, _) => offers(element, wanted, usage),
        Type::Struct(it) => it.members.iter().any(|member| offers(&member.ty, wanted, usage)),
    }
}

/// Whether it may repeat a component, and so cannot be written.
pub fn has_swizzle(place: &Expr) -> bool {
    matches!(place.form, Form::Swizzle(_)) || place.operands.first().is_some_and(has_swizzle)
}

impl Maker {
    /// Now and then, one of the latest places that `fits`. Optimisers go wrong where loads and
    /// stores meet, which chance alone seldom arranges.
    pub(super) fn revisit(&mut self, fits: impl Fn(&Visible) -> bool) -> Option<Visible> {
        let rarity = if self.focus == Focus::Stores { 2 } else { 5 };
        let latest = self.recent.iter().rev().map(|(_, place)| place).filter(|it| fits(it)).take(3);
        self.rng.choice(latest.collect::<Vec<_>>()).cloned().filter(|_| self.one_in(rarity))
    }

    /// One of the names in scope that `fits`.
    pub(super) fn visible(&mut self, fits: impl Fn(&Visible) -> bool) -> Option<Visible> {
        let candidates: Vec<&Visible> = self.scope.iter().filter(|it| fits(it)).collect();
        self.rng.choice(candidates).cloned()
    }

    /// A part of any name in scope.
    pub(super) fn place(&mut self, ty: &Type, usage: Use, depth: u32) -> Option<Expr> {
        if let Some(again) = self.revisit(|it| usage == Use::Read && offers(&it.expr.ty, ty, usage))
        {
            return Some(self.part_of(&again, ty, usage, 0));
        }
        let fits = |it: &Visible| offers(&it.expr.ty, ty, usage);
        // A driver takes the most liberties with what cannot change.
        let input =
            self.visible(|it| it.name.space().is_some() && !it.name.is_writable() && fits(it));
        let wants_input = self.one_in(if self.focus == Focus::Stores { 2 } else { 8 });
        let visible = input.filter(|_| wants_input).or_else(|| self.visible(fits))?;
        Some(self.part_of(&visible, ty, usage, depth))
    }

    pub(super) fn part_of(&mut self, of: &Visible, ty: &Type, usage: Use, depth: u32) -> Expr {
        self.touched.insert(of.root);
        let root = Expr { site: self.site(), ..of.expr.clone() };
        let part = self.descend(root, ty, usage, depth);
        if usage != Use::Address {
            self.recent.push((self.scope.len(), Visible { expr: part.clone(), ..of.clone() }));
        }
        part
    }

    /// A part of any type that has values.
    pub(super) fn any_part(&mut self, of: &Visible, usage: Use, depth: u32) -> Option<Expr> {
        let mut types = of.expr.ty.family();
        types.retain(|it| it.is_constructible() && offers(&of.expr.ty, it, usage));
        let ty = match self.rng.choice(types)? {
            Type::Vector(scalar, width) if usage != Use::Address && self.one_in(3) => {
                Type::Vector(scalar, self.rng.usize(2..=width))
            }
            ty => ty,
        };
        Some(self.part_of(of, &ty, usage, depth))
    }

    /// All of it if that is a value, and otherwise a part.
    pub(super) fn whole_read(&mut self, of: &Visible) -> Option<Expr> {
        if !of.expr.ty.is_constructible() {
            return self.any_part(of, Use::Read, 0);
        }
        self.touched.insert(of.root);
        Some(Expr { site: self.site(), ..of.expr.clone() })
    }

    pub(super) fn address_of(&mut self, place: Expr) -> Expr {
        self.node(&place.ty.clone(), Form::AddressOf, vec![place])
    }

    /// A part of `whole`, which [`offers`] one.
    pub(super) fn descend(&mut self, whole: Expr, ty: &Type, usage: Use, depth: u32) -> Expr {
        if let Type::Vector(..) = whole.ty {
            return self.components(whole, ty, usage, depth);
        }
        if whole.ty == *ty {
            return whole;
        }
        let parts = whole.ty.parts();
        let fitting: Vec<usize> =
            (0..parts.len()).filter(|&it| offers(&parts[it].1, ty, usage)).collect();
        let index = self.pick(&fitting);
        let part = if let Type::Struct(_) = whole.ty {
            self.node(&parts[index].1, Form::Member(index), vec![whole])
        } else {
            self.element(whole, depth)
        };
        self.descend(part, ty, usage, depth)
    }

    fn components(&mut self, vector: Expr, ty: &Type, usage: Use, depth: u32) -> Expr {
        let (width, wanted) = (vector.ty.cell_count(), ty.cell_count());
        match self.rng.u8(..6) {
            _ if usage == Use::Address => vector,
            0 => {
                let widest = if usage == Use::Write { width } else { 4 };
                let between = self.rng.usize(wanted.max(2)..=widest);
                let swizzled = self.swizzle(vector, between, usage);
                // An index of no depth has no effects, so it matters not when the vector is read.
                self.components(swizzled, ty, usage, 0)
            }
            1..4 if wanted == 1 => self.element(vector, depth),
            1..5 if wanted == width => vector,
            _ => self.swizzle(vector, wanted, usage),
        }
    }

    fn swizzle(&mut self, vector: Expr, count: usize, usage: Use) -> Expr {
        let width = vector.ty.cell_count();
        let mut components: Vec<usize> = match usage {
            Use::Write => (0..width).collect(),
            Use::Read | Use::Address => (0..count).map(|_| self.rng.usize(..width)).collect(),
        };
        self.rng.shuffle(&mut components);
        components.truncate(count);
        let ty = Type::numeric(vector.ty.scalar(), count);
        self.node(&ty, Form::Swizzle(components), vec![vector])
    }
}
