//! The printer. It only spells: by now every instruction means in GLSL what it meant in the source.

mod constants;
mod declarations;
mod expression;
mod handles;
mod reserved;
mod resources;
mod types;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::{ConstId, FuncId, Function, InstId, Module, Number, Op, Stage, TypeId};
use tint_text::{
    Choices, Context, Dialect, Grammar, LineDirectives, Local, Name, NameRules, Role, Statements,
    Style,
};

use crate::writer::native::{Glsl, Syntax};
use crate::writer::version::Feature;
use crate::writer::{self, Shader};

type Printer<'a, 'b> = tint_text::Printer<'a, GlslDialect<'b>>;

/// The text of a module that has been raised to GLSL, and what the host must do to run it.
pub(crate) fn print(module: &mut Module, cx: writer::Context<'_>) -> Result<Shader, Diagnostic> {
    let style = Style { rename_all: cx.settings.rename_all };
    let p = &mut Printer::new(module, GlslDialect { cx, first_f16: None }, style);
    let resources = declarations::declarations(p);
    let uploads = declarations::uploads(p);
    p.functions([p.module.entry_points[0].function]);
    if let Some(span) = p.dialect.first_f16 {
        p.dialect.cx.target.require(Feature::Float16, p.module.debug.resolve(span).0)?;
    }
    let text = p.finish(LineDirectives::Numbered, directives);
    let cx = &mut p.dialect.cx;
    Ok(Shader {
        code: text.code,
        resources,
        declares_slots: cx.target.has(Feature::BindingLayout),
        uploads,
        varyings: std::mem::take(&mut cx.varyings),
        workgroup: cx.settings.workgroup,
        extensions: cx.target.requested(),
        source_map: text.source_map.map(Into::into),
    })
}

fn directives(p: &mut Printer<'_, '_>) {
    let version = p.dialect.cx.target.version;
    p.out.push_str("#version ");
    p.integer(version.number());
    p.out.push_str(if version.is_es() { " es\n" } else { "\n" });
    for extension in p.dialect.cx.target.requested().iter() {
        p.out.extend(["#extension ", extension.name(), " : require\n"]);
    }
    if declarations::has_invariant_vertex_member(p) {
        p.out.push_str("#pragma STDGL invariant(all)\n");
    }
    // In the other stages `highp` is the default.
    if version.is_es() && p.module.entry_points[0].stage == Stage::Fragment {
        p.out.push_str("precision highp float;\nprecision highp int;\n");
    }
    p.out.push('\n');
}

struct GlslDialect<'a> {
    cx: writer::Context<'a>,
    first_f16: Option<Span>,
}

impl<'b> Dialect for GlslDialect<'b> {
    const NAMES: NameRules = NameRules {
        is_reserved: reserved::is_reserved,
        reserved_stems: &["gl", "GL", "webgl", "_webgl"],
    };

    const GRAMMAR: Grammar = Grammar {
        statements: Statements::C,
        choices: Choices::Lazy,
        has_precise: true,
        is_lazy: |native| {
            let syntax = Glsl::from_code(native.code).syntax();
            matches!(syntax, Syntax::ShortCircuit | Syntax::Conditional)
        },
    };

    /// llvmpipe runs the body of a `for` loop once more after its last trip, with no invocation
    /// active. Unoptimised output keeps the source's loops all the same.
    fn rotates_loops(&self) -> bool {
        self.cx.settings.is_optimized
    }

    #[inline]
    fn ty(p: &mut Printer<'_, 'b>, ty: TypeId) {
        types::element_type(p, ty);
        types::array_sizes(p, ty);
    }

    #[inline]
    fn declarator(p: &mut Printer<'_, 'b>, ty: TypeId, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        types::element_type(p, ty);
        p.out.push(' ');
        name(p);
        types::array_sizes(p, ty);
    }

    #[inline]
    fn local(p: &mut Printer<'_, 'b>, local: Local, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        if local.is_precise {
            p.out.push_str("precise ");
        }
        if local.role == Role::Parameter && local.ty.is_pointer() {
            p.out.push_str("inout ");
        }
        Self::declarator(p, local.ty.pointee(), name);
    }

    #[inline]
    fn number(p: &mut Printer<'_, 'b>, number: Number, context: Context) {
        constants::number(p, number, context);
    }

    fn composite(p: &mut Printer<'_, 'b>, id: ConstId, _: Context) {
        constants::composite(p, id);
    }

    fn constant_declarator(p: &mut Printer<'_, 'b>, ty: TypeId, name: Name) {
        p.out.push_str("const ");
        p.declarator(ty, name);
    }

    #[inline]
    fn expression(p: &mut Printer<'_, 'b>, inst: InstId, context: Context) {
        expression::expression(p, inst, context);
    }

    fn function_name(p: &mut Printer<'_, 'b>, id: FuncId) -> Name {
        match id == p.module.entry_points[0].function {
            true => p.names.exact("main"),
            false => p.default_function_name(id),
        }
    }

    fn allows_struct_name(name: &str) -> bool {
        !reserved::is_layout_word(name)
    }

    fn body(p: &mut Printer<'_, 'b>, _: FuncId) {
        let function = p.function;
        p.block(function.body());
        // GLSL wants a `return` even in a function that never ends.
        if function.result != TypeId::VOID && (!p.has_returned() || ends_after_loop(function)) {
            let name = p.names.generated_local("never");
            p.line(|p| p.declarator(function.result, name));
            p.line(|p| {
                p.out.push_str("return ");
                p.name(name);
            });
        }
    }
}

/// Whether `function` ends with a loop that only a `return` leaves.
fn ends_after_loop(function: &Function) -> bool {
    let end = function.terminator(function.body());
    function.op(end) == Op::Unreachable
        && function.previous(end).is_some_and(|last| matches!(function.op(last), Op::Loop(_)))
}
