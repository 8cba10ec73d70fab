//! The printer. It only spells: by now WGSL can say everything that the module holds.

mod constants;
mod expression;
mod functions;
mod globals;
mod overrides;
mod static_uses;
mod types;

use rustc_hash::FxHashMap;
use tint_diagnostics::{Diagnostic, Severity, Span};
use tint_ir::{
    ConstId, Contents, DiagnosticRule, FuncId, GlobalId, IdSet, InstId, Module, Number, Op,
    OverrideId, SecondaryMap, StructId, TypeId, Value,
};
use tint_text::{
    Choices, Context, Grammar, LineDirectives, Local, Name, NameRules, Precedence, Role,
    Statements, Style,
};

use crate::writer::check::check;
use crate::writer::{self, Shader};
use crate::{Extensions, words};

type Printer<'a, 'b> = tint_text::Printer<'a, Wgsl<'b>>;

/// The text of a module that has been raised to WGSL, and what the host must do to run it.
pub(super) fn print(
    module: &mut Module,
    mut cx: writer::Context<'_>,
) -> Result<Shader, Diagnostic> {
    let entries = std::mem::take(&mut cx.declarations.entries);
    let style = Style { rename_all: cx.settings.rename_all };
    let p = &mut tint_text::Printer::new(module, Wgsl::new(&cx), style);
    overrides::claim_names(p);
    let entry_point_names = functions::name_entries(p, &entries);
    overrides::declare(p)?;
    let resources = globals::declare(p);
    let roots = entries.iter().map(|entry| entry.source.function);
    let blame = entries.first().map_or(Span::NONE, |entry| entry.source.span);
    if cx.is_foreign {
        p.functions(roots);
    } else {
        // WGSL keeps the functions that no entry point calls. One with no body only fills a gap.
        let functions = &p.module.functions;
        p.functions(functions.keys().filter(|&id| functions[id].block_count() > 0));
    }
    let text = p.finish(LineDirectives::None, directives);

    let Wgsl { extensions, has_barriers, hides_predeclared, .. } = p.dialect;
    if cx.is_foreign || (cx.is_restructured() && has_barriers) || hides_predeclared {
        let wgpu = cx.options.wgpu_extensions;
        match cx.is_portable() && extensions.contains(Extensions::SUBGROUPS) {
            true => check(&["enable subgroups;\n", &text.code].concat(), wgpu, blame)?,
            false => check(&text.code, wgpu, blame)?,
        }
    }
    Ok(Shader {
        code: text.code,
        entry_point_names,
        resources,
        extensions,
        workgroup: cx.settings.workgroup,
        source_map: text.source_map,
    })
}

fn directives(p: &mut Printer<'_, '_>) {
    let cx = p.dialect.cx;
    let mut enabled = p.dialect.extensions - Extensions::IMPLICIT;
    if cx.is_portable() {
        // naga has the functions and refuses the directive.
        enabled -= Extensions::SUBGROUPS;
    }
    for name in enabled.wgsl_names() {
        p.out.extend(["enable ", &name, ";\n"]);
    }
    let branches = p.module.contents().intersects(Contents::IF | Contents::SWITCH | Contents::LOOP);
    for (rule, applies) in [
        (DiagnosticRule::DerivativeUniformity, p.dialect.has_derivatives),
        (DiagnosticRule::SubgroupUniformity, p.dialect.extensions.contains(Extensions::SUBGROUPS)),
    ] {
        let filters = p.module.diagnostic_filters.iter().filter(|filter| filter.rule == rule);
        let is_relaxed = filters.map(|it| it.severity).any(|it| it != Some(Severity::Error));
        // The analysis is syntactic, and so fails on some code that is uniform.
        let is_unproven = cx.is_restructured() && branches;
        if applies && (is_relaxed || is_unproven) {
            p.out.extend(["diagnostic(off, ", rule.name(), ");\n"]);
        }
    }
    p.blank_line();
}

fn holds_constant(p: &Printer<'_, '_>, local: Local) -> bool {
    let definition = local.inst.and_then(|inst| p.function.definition(inst.into()));
    matches!(definition, Some((Op::Let | Op::Opaque, [value])) if value.as_inst().is_none())
}

/// The state of the printer.
struct Wgsl<'a> {
    cx: &'a writer::Context<'a>,
    entries: FxHashMap<FuncId, (&'a writer::Entry, Name)>,
    overrides: SecondaryMap<OverrideId, Option<Name>>,
    /// The globals that each function written so far names, itself or through its callees.
    named: SecondaryMap<FuncId, IdSet<GlobalId>>,
    extensions: Extensions,
    has_derivatives: bool,
    has_barriers: bool,
    /// Whether a name that the host knows is also one of WGSL's own.
    hides_predeclared: bool,
}

impl<'a> Wgsl<'a> {
    fn new(cx: &'a writer::Context<'a>) -> Self {
        Wgsl {
            cx,
            entries: FxHashMap::default(),
            overrides: SecondaryMap::new(),
            named: SecondaryMap::new(),
            extensions: Extensions::empty(),
            has_derivatives: false,
            has_barriers: false,
            hides_predeclared: false,
        }
    }
}

impl<'b> tint_text::Dialect for Wgsl<'b> {
    const NAMES: NameRules = NameRules {
        is_reserved: |name| words::is_keyword(name) || words::is_predeclared(name),
        reserved_stems: &[],
    };

    const GRAMMAR: Grammar = Grammar {
        statements: Statements::Wgsl,
        choices: Choices::OnlyLogical,
        has_precise: false,
        is_lazy: |_| false,
    };

    const FIXED_MEMBER_NAMES: &'static [&'static str] =
        &["fract", "whole", "exp", "old_value", "exchanged"];

    fn allows_member_name(name: &str) -> bool {
        words::is_identifier(name)
    }

    #[inline]
    fn ty(p: &mut Printer<'_, 'b>, ty: TypeId) {
        types::ty(p, ty);
    }

    fn declarator(p: &mut Printer<'_, 'b>, ty: TypeId, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        name(p);
        p.out.push_str(": ");
        types::ty(p, ty);
    }

    #[inline]
    fn local(p: &mut Printer<'_, 'b>, local: Local, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        p.out.push_str(match local.role {
            Role::Parameter => "",
            // naga folds through a `let`, and then refuses what is defined at run time.
            Role::Value if p.dialect.cx.is_portable() && holds_constant(p, local) => "var ",
            Role::Value => "let ",
            Role::Variable | Role::Unassigned => "var ",
        });
        match local.role {
            Role::Value | Role::Variable => name(p),
            Role::Parameter | Role::Unassigned => Self::declarator(p, local.ty, name),
        }
    }

    #[inline]
    fn number(p: &mut Printer<'_, 'b>, number: Number, _: Context) {
        constants::number(p, number);
    }

    fn composite(p: &mut Printer<'_, 'b>, id: ConstId, _: Context) {
        constants::composite(p, id);
    }

    fn constant(p: &mut Printer<'_, 'b>, id: ConstId, context: Context) {
        // The zero of any type is short.
        match p.module.constants.is_zero(id) && !p.module.constants.ty(id).is_scalar() {
            true => constants::composite(p, id),
            false => p.constant(id, context),
        }
    }

    fn constant_declarator(p: &mut Printer<'_, 'b>, _: TypeId, name: Name) {
        p.out.push_str("const ");
        p.name(name);
    }

    #[inline]
    fn expression(p: &mut Printer<'_, 'b>, inst: InstId, context: Context) {
        expression::expression(p, inst, context);
    }

    fn expression_statement(p: &mut Printer<'_, 'b>, inst: InstId) {
        let op = p.function.op(inst);
        if p.function.ty(inst) != TypeId::VOID && !op.is_atomic() && !matches!(op, Op::Call(_)) {
            p.out.push_str("_ = ");
        }
        expression::expression(p, inst, Context::Alone);
    }

    fn function_name(p: &mut Printer<'_, 'b>, id: FuncId) -> Name {
        let entry = p.dialect.entries.get(&id).map(|&(_, name)| name);
        entry.unwrap_or_else(|| p.default_function_name(id))
    }

    fn signature(p: &mut Printer<'_, 'b>, id: FuncId, name: Name) {
        functions::signature(p, id, name);
    }

    fn body(p: &mut Printer<'_, 'b>, id: FuncId) {
        functions::body(p, id);
    }

    fn struct_definition(p: &mut Printer<'_, 'b>, id: StructId, name: Name) {
        types::struct_definition(p, &p.module.types[id], name);
    }

    fn override_(p: &mut Printer<'_, 'b>, id: OverrideId, context: Context) {
        overrides::expression(p, id, context);
    }

    #[inline]
    fn use_local(p: &mut Printer<'_, 'b>, inst: InstId, name: Name, context: Context) {
        match expression::holds_address(p, inst) {
            true => expression::dereferenced(p, context, |p| p.name(name)),
            false => p.name(name),
        }
    }

    #[inline]
    fn argument(p: &mut Printer<'_, 'b>, value: Value, context: Context) {
        match p.type_of(value).is_pointer() {
            true => expression::address(p, value),
            false => p.value(value, context),
        }
    }

    #[inline]
    fn needs_parentheses(own: Precedence, context: Context) -> bool {
        expression::needs_parentheses(own, context)
    }

    fn has_continuing(&self) -> bool {
        // naga evaluates a `break if` before the stores that precede it.
        !self.cx.is_portable()
    }
}
