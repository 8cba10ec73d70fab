//! Valid WGSL that the parser of `wesl` misreads, and what it is shown in its place.
//!
//! A disguise changes no word, so each name is linked as it would be without.

use rustc_hash::FxHashMap;

use crate::extent::{Extents, TemplateLists};

/// The builtins whose result can be assigned to.
const VIEWS: [&str; 2] = ["bufferView", "bufferArrayView"];

/// Other spellings for tokens, by their indices.
pub(crate) type Disguises = FxHashMap<usize, &'static str>;

pub(crate) fn disguises(extents: &Extents<'_>, lists: &TemplateLists) -> Disguises {
    let mut disguises = Disguises::default();
    for (index, token) in extents.tokens.iter().enumerate() {
        let [next, after_next] = [index + 1, index + 2].map(|it| extents.text(it));
        match token.text.as_str() {
            // It refuses some numbers that WGSL has.
            _ if token.is_number() => disguises.extend([(index, "0")]),
            // It finds a template in `a < b && (c) > d`, and its search takes exponential time.
            "<" if !lists.contains_key(&index) => disguises.extend([(index, "==")]),
            // It takes `a--b` for a decrement.
            "-" if next == "-" && !matches!(after_next, ";" | ")") => {
                disguises.extend([(index, "- ")]);
            }
            // It assigns to no call, so `view<T>(a)` becomes `view[T(a)]`.
            name if VIEWS.contains(&name) => {
                let list_end = lists.get(&(index + 1)).filter(|&end| extents.text(end + 1) == "(");
                let Some(&list_end) = list_end else { continue };
                let call_end = extents.after(list_end + 1) - 1;
                disguises.extend([(index + 1, "["), (list_end, " "), (call_end, ")]")]);
                disguises
                    .extend((extents.text(list_end - 1) == ",").then_some((list_end - 1, " ")));
            }
            _ => {}
        }
    }
    disguises
}
