//! `const`, `override`, `let` and `var`.

use tint_diagnostics::Span;
use tint_ir::signature::concretize;
use tint_ir::{
    Access, AddressSpace, Binding, Global, Op, Override, OverrideKind, TypeFlags, TypeId, Value,
};

use super::address_space::Holder;
use super::attribute::{Attributes, Site};
use super::expression::Typed;
use super::names::Meaning;
use super::{Checked, Duplicate, Reported, Resolver, find_duplicate};
use crate::LanguageFeatures;
use crate::reader::ast::{Expression, LocalId, Name, Variable, VariableKind};
use crate::reader::errors::{declarations as errors, expressions, types};

impl Resolver<'_> {
    pub(super) fn global_variable(&mut self, variable: &Variable) -> Checked<Meaning> {
        match variable.kind {
            VariableKind::Const => self.constant(variable),
            VariableKind::Override => self.override_declaration(variable),
            _ => self.global_var(variable),
        }
    }

    #[inline]
    pub(super) fn local_variable(&mut self, local: LocalId) -> Checked {
        let variable = &self.ast.locals[local];
        let meaning = match variable.kind {
            VariableKind::Const => self.constant(variable)?,
            VariableKind::Let => self.let_declaration(variable)?,
            _ => self.local_var(variable)?,
        };
        self.names.define_local(local, meaning);
        Ok(())
    }

    /// The type of a declaration, and its initializer converted to that.
    #[inline]
    fn type_and_initializer(&mut self, variable: &Variable) -> Checked<(TypeId, Option<Typed>)> {
        let declared = self.optional_type(variable.ty)?;
        self.with_initializer(variable, declared)
    }

    #[inline(always)]
    fn with_initializer(
        &mut self,
        variable: &Variable,
        declared: Option<TypeId>,
    ) -> Checked<(TypeId, Option<Typed>)> {
        if variable.initializer.is_empty() {
            return match declared {
                Some(ty) => Ok((ty, None)),
                None => {
                    self.fail(errors::no_type(variable.name.span, self.text(variable.name.symbol)))
                }
            };
        }
        let initializer = self.value(variable.initializer)?;
        let ty = match declared {
            Some(ty) => ty,
            None if variable.kind == VariableKind::Const => initializer.ty,
            None => concretize(&mut self.module, initializer.ty),
        };
        let value =
            self.convert_for(initializer, ty, |it| declared.map(|_| it.span_of(variable.ty)))?;
        Ok((ty, Some(Typed { value, ty, ..initializer })))
    }

    /// As [`Self::type_and_initializer`], for a declaration that the grammar gives an initializer.
    #[inline]
    fn initializer(&mut self, variable: &Variable) -> Checked<Typed> {
        self.type_and_initializer(variable)?.1.ok_or(Reported)
    }

    fn constant(&mut self, variable: &Variable) -> Checked<Meaning> {
        let Typed { value, ty, span } = self.initializer(variable)?;
        if value.as_const().is_none() {
            return self.fail(expressions::not_const(span, "the initializer of a `const`"));
        }
        Ok(Meaning::Value(value, ty))
    }

    fn override_declaration(&mut self, variable: &Variable) -> Checked<Meaning> {
        let Name { symbol: name, span } = variable.name;
        let id = self.attributes(variable.attributes, Site::Override, span)?.id.map(|id| id.0);
        let (ty, initializer) = self.type_and_initializer(variable)?;
        if !ty.is_scalar() {
            return self.fail(errors::override_not_scalar(span, self.show(ty)));
        }
        let kind = OverrideKind::Declared { name, id, default: initializer.map(|it| it.value) };
        Ok(Meaning::Value(self.module.overrides.push(Override { kind, ty, span }).into(), ty))
    }

    pub(super) fn check_override_ids(&mut self) {
        let id_of = |declaration: &Override| match declaration.kind {
            OverrideKind::Declared { id, .. } => Some((id?, declaration.span)),
            _ => None,
        };
        let mut ids: Vec<_> = self.module.overrides.values().filter_map(id_of).collect();
        if let Some(Duplicate { key, first, second }) = find_duplicate(&mut ids) {
            self.report(errors::repeated_override_id(second, key, first));
        }
    }

    #[inline]
    fn let_declaration(&mut self, variable: &Variable) -> Checked<Meaning> {
        let Typed { mut value, ty, .. } = self.initializer(variable)?;
        if self.module.types.is_reference(ty) {
            if !ty.is_pointer() {
                let (feature, span) =
                    (LanguageFeatures::TEXTURE_AND_SAMPLER_LET, variable.name.span);
                self.require_feature(feature, "a `let` of a texture or sampler", span)?;
            }
            // Every use leads back to the variable, which a chain of `let`s would make slow.
            value = self.body.function.without_let(value);
        }
        Ok(Meaning::Value(self.emit_named(Op::Let, ty, &[value], variable.name), ty))
    }

    fn local_var(&mut self, variable: &Variable) -> Checked<Meaning> {
        let (space, access, span) = (AddressSpace::Function, Access::ReadWrite, variable.name.span);
        if let Some((other, _)) = self.var_template(variable.template)?.filter(|it| it.0 != space) {
            return self.fail(errors::wrong_scope(span, other));
        }
        let (ty, initializer) = self.type_and_initializer(variable)?;
        self.check_store_type(ty, space, access, Holder::Variable, span)?;
        let initial = self.initial_value(ty, initializer);
        let pointer = TypeId::pointer(space, ty, access);
        Ok(Meaning::Variable(self.emit_named(Op::Var, pointer, &[initial], variable.name), pointer))
    }

    fn global_var(&mut self, variable: &Variable) -> Checked<Meaning> {
        let Name { symbol: name, span } = variable.name;
        let attributes = self.attributes(variable.attributes, Site::Variable, span)?;
        let template = self.var_template(variable.template)?;
        let (declared, binding_array) = self.global_type(variable.ty)?;
        // What holds of a single resource holds of each in an array.
        let (ty, initializer) = self.with_initializer(variable, declared)?;
        let (space, access) = match template {
            Some((space @ AddressSpace::Function, _)) => {
                return self.fail(errors::wrong_scope(span, space));
            }
            Some((space, access)) => {
                self.check_store_type(ty, space, access, Holder::Variable, span)?;
                (space, access)
            }
            None if self.module.types.flags(ty).contains(TypeFlags::HANDLE) => {
                (AddressSpace::Handle, Access::Read)
            }
            None => return self.fail(errors::no_address_space(span)),
        };
        let initializer = match initializer {
            _ if space == AddressSpace::Private => Some(self.initial_value(ty, initializer)),
            Some(written) => {
                return self.fail(errors::initializer_not_allowed(written.span, space));
            }
            None => None,
        };
        let binding = self.binding(&attributes, space, span)?;
        let mut global =
            Global { access, initializer, binding, ..Global::new(name, space, ty, span) };
        if let Some(array) = binding_array {
            self.make_binding_array(&mut global, array)?;
        }
        Ok(Meaning::Variable(self.module.globals.push(global).into(), global.pointer_type()))
    }

    fn initial_value(&mut self, ty: TypeId, initializer: Option<Typed>) -> Value {
        initializer.map_or_else(|| self.zero(ty), |initializer| initializer.value)
    }

    #[inline]
    fn var_template(&mut self, template: Expression) -> Checked<Option<(AddressSpace, Access)>> {
        if template.is_empty() {
            return Ok(None);
        }
        match *self.operands(template)? {
            [space] => self.space_and_access(space, None).map(Some),
            [space, access] => self.space_and_access(space, Some(access)).map(Some),
            ref all => {
                let (span, count) = (all[0].span.to(all[all.len() - 1].span), all.len());
                self.fail(types::template_arity(span, "var", 1..=2, count))
            }
        }
    }

    fn binding(
        &mut self,
        attributes: &Attributes,
        space: AddressSpace,
        span: Span,
    ) -> Checked<Option<Binding>> {
        use AddressSpace::{Handle, Storage, Uniform};
        match (space, attributes.group, attributes.binding) {
            (Handle | Storage | Uniform, Some((group, _)), Some((binding, _))) => {
                Ok(Some(Binding { group, binding }))
            }
            (Handle | Storage | Uniform, ..) => self.fail(errors::missing_binding(span)),
            (_, Some((_, span)), _) | (_, _, Some((_, span))) => {
                self.fail(errors::binding_not_allowed(span, space))
            }
            (_, None, None) => Ok(None),
        }
    }
}
