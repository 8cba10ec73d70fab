//! The linked text.
//!
//! Hosts know entry points, overrides and resources by name, so a declaration keeps its own
//! wherever that changes no meaning. Otherwise its module's name goes in front.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::file::declares;
use crate::project::{DeclarationId, Linked, LinkedDeclaration};
use crate::text::Text;

pub(crate) fn write(linked: &Linked) -> Text {
    let names = choose_names(&linked.declarations);
    let mut text = Text::default();
    text.copy(&linked.directives);
    for LinkedDeclaration { declaration, links, .. } in &linked.declarations {
        for (token, link) in declaration.tokens.iter().zip(links) {
            text.spell(token, link.and_then(|id| names.get(&id)).unwrap_or(&token.text));
        }
    }
    text
}

fn choose_names(declarations: &[LinkedDeclaration]) -> FxHashMap<DeclarationId, String> {
    let own_names: FxHashMap<_, _> = (declarations.iter())
        .filter_map(|it| Some((it.id, it.declaration.name()?.text.as_str())))
        .collect();
    // A declaration must not capture a predeclared name, nor one that a file forgot to import.
    let mut taken = FxHashSet::default();
    // Nor must a local capture it, where it is reached by a path or under another name.
    let mut hidden = FxHashSet::default();
    for declaration in declarations {
        let (locals, free) = unlinked_names(declaration);
        taken.extend(free);
        let targets = declaration.declaration.tokens.iter().zip(&declaration.links);
        hidden.extend(targets.filter_map(|(token, &id)| {
            id.filter(|id| {
                own_names.get(id).is_some_and(|name| !token.is(name) && locals.contains(name))
            })
        }));
    }

    let words = declarations.iter().flat_map(|it| &it.declaration.tokens);
    let mut words: FxHashSet<_> = words.map(|token| token.text.clone()).collect();
    let mut names = FxHashMap::default();
    for LinkedDeclaration { id, module_name, .. } in declarations {
        let Some(&own) = own_names.get(id) else { continue };
        let mut name = own.to_owned();
        if hidden.contains(id) || !taken.insert(own) {
            name = format!("{}_{own}", as_prefix(module_name));
            if words.contains(&name) {
                name += &format!("_{}", names.len());
            }
            while !words.insert(name.clone()) {
                name.push('_');
            }
        }
        names.insert(*id, name);
    }
    names
}

/// The names that a declaration gives to locals, parameters and members, and the words in it that
/// are neither those nor linked.
fn unlinked_names(linked: &LinkedDeclaration) -> (FxHashSet<&str>, Vec<&str>) {
    let (tokens, shown) = (&linked.declaration.tokens, &linked.declaration.shown);
    let (mut locals, mut uses) = (FxHashSet::default(), Vec::new());
    for window in shown.windows(3).filter(|it| linked.links[it[1]].is_none()) {
        let [before, word, after] = [0, 1, 2].map(|index| &tokens[window[index]]);
        if !word.is_word() || before.is(".") || before.is("@") {
            continue;
        }
        if declares(before) || after.is(":") {
            locals.insert(word.text.as_str());
        } else {
            uses.push((word.text.as_str(), after.is("(")));
        }
    }
    // In `let step = step(a, b)`, the call is none of the local.
    let free = uses.into_iter().filter(|(word, is_called)| *is_called || !locals.contains(word));
    let free = free.map(|(word, _)| word).collect();
    (locals, free)
}

/// The input's name as a module comes from that of its file, which can be any text.
fn as_prefix(module_name: &str) -> String {
    let from_a_letter = module_name.trim_start_matches(|it| !unicode_ident::is_xid_start(it));
    let prefix = from_a_letter.replace(|it| !unicode_ident::is_xid_continue(it), "_");
    if prefix.is_empty() { "module".to_owned() } else { prefix }
}
