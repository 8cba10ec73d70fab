//! What each name means, and the default precision of each type, in nested scopes.

use tint_ir::{EntityRef, FuncId, Scalar, SecondaryMap, Symbol, Texture, Type, TypeId};

use super::cursor::Name;
use super::qualifiers::Precision;
use super::variable::VariableId;
use super::{At, Translator, builtins};
use crate::reader::report::{Reported, Result, bail};

#[derive(Clone, Copy, Debug)]
pub enum Entity {
    Variable(VariableId),
    Type(TypeId),
    /// The latest of the functions that have the name.
    Function(FuncId),
    /// The name of a block, which nothing else may have.
    Block,
    /// Its declaration has an error, so its uses need none.
    Faulty(Reported),
}

#[derive(Clone, Copy)]
struct Binding {
    entity: Entity,
    depth: u32,
    at: At,
}

/// The types that share a default precision.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PrecisionClass {
    Float,
    Integer,
    Sampler,
    Texture(Texture),
}

#[derive(Default)]
pub struct Scopes {
    bindings: SecondaryMap<Symbol, Option<Binding>>,
    /// What each binding of an inner scope hides.
    hidden: Vec<(Symbol, Option<Binding>)>,
    /// The innermost is last, and a class occurs once at each depth.
    precisions: Vec<(PrecisionClass, Precision, u32)>,
    depth: u32,
}

impl Scopes {
    #[inline]
    pub fn get(&self, name: Symbol) -> Option<Entity> {
        self.bindings[name].map(|binding| binding.entity)
    }

    /// What `name` means, if the innermost scope declares it.
    pub fn get_here(&self, name: Symbol) -> Option<Entity> {
        self.bindings[name].filter(|binding| binding.depth == self.depth).map(|it| it.entity)
    }

    pub fn is_global(&self) -> bool {
        self.depth == 0
    }

    /// Gives `name`, which no inner scope declares, its meaning in the outermost.
    pub fn predefine(&mut self, name: Symbol, entity: Entity) {
        self.bindings[name] = Some(Binding { entity, depth: 0, at: At::default() });
    }

    pub fn bind(&mut self, name: Name, entity: Entity) {
        let binding = Binding { entity, depth: self.depth, at: name.at };
        let hidden = self.bindings[name.symbol].replace(binding);
        if self.depth > 0 {
            self.hidden.push((name.symbol, hidden));
        }
    }

    pub fn set_precision(&mut self, class: PrecisionClass, precision: Precision) {
        self.precisions.retain(|it| (it.0, it.2) != (class, self.depth));
        self.precisions.push((class, precision, self.depth));
    }

    pub fn precision(&self, class: PrecisionClass) -> Option<Precision> {
        self.precisions.iter().rev().find(|it| it.0 == class).map(|it| it.1)
    }
}

impl Translator<'_> {
    /// Runs `parse` in a scope of its own.
    pub(super) fn scoped<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        let mark = self.scopes.hidden.len();
        self.scopes.depth += 1;
        let result = parse(self);
        let scopes = &mut self.scopes;
        scopes.depth -= 1;
        for (name, hidden) in scopes.hidden.drain(mark..).rev() {
            scopes.bindings[name] = hidden;
        }
        while scopes.precisions.pop_if(|it| it.2 > scopes.depth).is_some() {}
        result
    }

    /// Gives `name` a meaning in the innermost scope, where it must be new.
    pub(super) fn declare(&mut self, name: Name, entity: Entity) -> Result<()> {
        self.check_free(name)?;
        self.scopes.bind(name, entity);
        Ok(())
    }

    pub(super) fn check_free(&mut self, name: Name) -> Result<()> {
        self.check_unreserved(name)?;
        let text = self.text(name.symbol);
        match self.scopes.bindings[name.symbol].filter(|it| it.depth == self.scopes.depth) {
            Some(Binding { entity: Entity::Faulty(_), .. }) => Ok(()),
            Some(earlier) => {
                Err(self.conflict(name.at, format!("`{text}` is declared twice"), earlier.at))
            }
            None if self.dialect.is_es
                && self.scopes.is_global()
                && self.has_builtin_function(text) =>
            {
                bail!(
                    self,
                    name.at,
                    "`{text}` is a builtin function, which GLSL ES cannot declare again"
                )
            }
            None => Ok(()),
        }
    }

    pub(super) fn check_unreserved(&mut self, name: Name) -> Result<()> {
        if self.text(name.symbol).starts_with("gl_") {
            bail!(self, name.at, "names that start with `gl_` are reserved");
        }
        Ok(())
    }

    /// Keeps the uses of `name` quiet if its `declaration` has failed.
    pub(super) fn or_faulty<T>(&mut self, name: Name, declaration: Result<T>) -> Result<T> {
        declaration.inspect_err(|&reported| {
            if self.scopes.get_here(name.symbol).is_none() {
                self.scopes.bind(name, Entity::Faulty(reported));
            }
        })
    }

    #[cold]
    pub(super) fn undeclared(&mut self, name: Name) -> Reported {
        let text = self.text(name.symbol).to_owned();
        let error = match self.absence(name.at) {
            Some(message) => self.describe(name.at, message),
            None => {
                let symbols = (0..self.module.symbols.count()).map(Symbol::new);
                let declared = symbols.filter(|&it| self.scopes.get(it).is_some());
                let candidates = declared.map(|it| self.text(it)).chain(builtins::names());
                let error = self.describe(name.at, format!("cannot find `{text}` in this scope"));
                match builtins::vulkan_name(&text) {
                    Some(ours) => error.with_note(format!("Vulkan GLSL calls it `{ours}`")),
                    None => error.with_suggestion(&text, candidates),
                }
            }
        };
        let reported = self.report.add(error);
        self.scopes.predefine(name.symbol, Entity::Faulty(reported));
        reported
    }

    /// The class of `ty`, if it has a precision.
    pub(super) fn precision_class(&self, ty: TypeId) -> Option<PrecisionClass> {
        let ty = self.innermost(ty);
        match (ty.scalar(), self.module.types.get(ty)) {
            (Some(Scalar::F32), _) => Some(PrecisionClass::Float),
            (Some(Scalar::I32 | Scalar::U32), _) => Some(PrecisionClass::Integer),
            (_, Type::Texture(it) | Type::CombinedSampler(it)) => Some(PrecisionClass::Texture(it)),
            (_, Type::Sampler { .. }) => Some(PrecisionClass::Sampler),
            _ => None,
        }
    }
}
