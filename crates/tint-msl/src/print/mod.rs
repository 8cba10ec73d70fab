//! The printer. It only spells: by now every instruction means in MSL what it meant in the source.

mod constants;
mod entry_point;
mod expression;
mod memory;
mod reserved;
mod stage;
mod textures;
mod types;
mod variables;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    BinaryOp, ConstId, FuncId, GlobalId, InstId, Module, Number, SecondaryMap, StructId, TypeId,
    Value,
};
use tint_text::{
    Choices, Context, Dialect, Grammar, LineDirectives, Local, Name, NameRules, Precedence,
    Statements, Style,
};

use crate::Shader;
use crate::native::{Msl, Syntax};
use crate::slots::{self, Arguments};
use crate::variables::{Carriers, Variables};
use crate::version::missing;
use stage::Interface;
use variables::Bundles;

type Printer<'a, 'b> = tint_text::Printer<'a, MslDialect<'b>>;

/// The text of a module that has been raised to MSL, and what the host must do to run it.
pub(crate) fn print(module: &mut Module, mut cx: crate::Context<'_>) -> Result<Shader, Diagnostic> {
    let variables = Variables::of(module);
    let (arguments, interface) = plan(module, &variables, &mut cx)
        .map_err(|error| Diagnostic { span: module.debug.resolve(error.span).0, ..error })?;
    let resources = slots::resources(module, &arguments, &cx);
    let threadgroup_memory = entry_point::threadgroup_memory(module, &variables);

    let style = Style { rename_all: cx.settings.rename_all };
    let dialect = MslDialect {
        parameters: variables.parameters(module),
        cx,
        variables,
        arguments,
        interface,
        entry_name: Name::UNNAMED,
        bundles: Bundles::default(),
        array_buffers: Vec::new(),
        tables: FxHashMap::default(),
        has_arrays: false,
        copies_matrices: false,
    };
    let p = &mut Printer::new(module, dialect, style);
    let entry = &p.module.entry_points[0];
    p.dialect.entry_name = p.names.kept(entry.name);
    variables::declare(p);
    p.functions([entry.function]);
    let text = p.finish(LineDirectives::Named, header);
    check_nesting(p, &text.code)?;

    let dialect = &mut p.dialect;
    Ok(Shader {
        code: text.code,
        entry_point_name: p.names.text(dialect.entry_name),
        version: dialect.cx.target.needed,
        preserve_invariance: dialect.interface.is_invariant,
        resources,
        uploads: std::mem::take(&mut dialect.cx.uploads),
        workgroup: dialect.cx.settings.workgroup,
        threadgroup_memory,
        source_map: text.source_map,
    })
}

/// Settles what the entry point takes and returns.
fn plan(
    module: &Module,
    variables: &Variables,
    cx: &mut crate::Context<'_>,
) -> Result<(Arguments, Interface), Diagnostic> {
    let interface = Interface::of(module, variables, &mut cx.target)?;
    if variables.has_side_effects && !interface.outputs.is_empty() {
        let span = module.entry_points[0].span;
        return Err(missing(span, "vertex shaders that have outputs and also write resources"));
    }
    Ok((slots::assign(module, &variables.used, cx)?, interface))
}

/// Refuses `code` whose braces nest more deeply than clang takes.
fn check_nesting(p: &Printer<'_, '_>, code: &str) -> Result<(), Diagnostic> {
    const MAX_DEPTH: usize = 256;
    // That leaves room for the braces of constructors.
    if p.greatest_depth() < MAX_DEPTH / 2 {
        return Ok(());
    }
    let mut depths = code.bytes().scan(0_usize, |depth, byte| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    });
    if depths.all(|depth| depth < MAX_DEPTH) {
        return Ok(());
    }
    let span = p.module.debug.resolve(p.module.entry_points[0].span).0;
    Err(missing(span, format_args!("blocks that nest {MAX_DEPTH} deep")))
}

/// There is no `using namespace metal`, since a name of the source could be one of the library's.
fn header(p: &mut Printer<'_, '_>) {
    p.out.push_str("#include <metal_stdlib>\n\n");
    if p.dialect.cx.has_strict_math {
        p.out.push_str("#pragma METAL fp math_mode(safe)\n#pragma METAL fp contract(off)\n\n");
    }
    if p.dialect.has_arrays {
        p.out.push_str(types::ARRAY_DEFINITION);
    }
}

struct MslDialect<'a> {
    cx: crate::Context<'a>,
    variables: Variables,
    /// What each function takes after its own parameters.
    parameters: SecondaryMap<FuncId, Carriers>,
    arguments: Arguments,
    interface: Interface,
    entry_name: Name,
    bundles: Bundles,
    /// The entry point's parameter for each buffer that is an element of an array.
    array_buffers: Vec<(GlobalId, Name)>,
    /// The name of each large constant that has been declared.
    tables: FxHashMap<ConstId, Name>,
    has_arrays: bool,
    /// Whether the operands of a `?:` on matrices are being written.
    copies_matrices: bool,
}

impl<'b> Dialect for MslDialect<'b> {
    const NAMES: NameRules = NameRules { is_reserved: reserved::is_reserved, reserved_stems: &[] };

    const GRAMMAR: Grammar = Grammar {
        statements: Statements::C,
        choices: Choices::Lazy,
        has_precise: false,
        is_lazy: |native| Msl::from_code(native.code).syntax() == Syntax::ShortCircuit,
    };

    #[inline]
    fn ty(p: &mut Printer<'_, 'b>, ty: TypeId) {
        types::ty(p, ty);
    }

    #[inline]
    fn declarator(p: &mut Printer<'_, 'b>, ty: TypeId, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        types::ty(p, ty);
        p.out.push(' ');
        name(p);
    }

    #[inline]
    fn local(p: &mut Printer<'_, 'b>, local: Local, name: impl FnOnce(&mut Printer<'_, 'b>)) {
        if !local.ty.is_pointer() {
            return Self::declarator(p, local.ty, name);
        }
        p.out.push_str("thread ");
        types::ty(p, local.ty.pointee());
        p.out.push_str("& ");
        name(p);
    }

    #[inline]
    fn number(p: &mut Printer<'_, 'b>, number: Number, context: Context) {
        constants::number(p, number, context);
    }

    fn composite(p: &mut Printer<'_, 'b>, id: ConstId, _: Context) {
        constants::composite(p, id);
    }

    #[inline]
    fn names_constant(p: &Printer<'_, 'b>, ty: TypeId) -> bool {
        constants::is_table(p, ty)
    }

    fn constant_declarator(p: &mut Printer<'_, 'b>, ty: TypeId, name: Name) {
        p.out.push_str("constant ");
        p.declarator(ty, name);
    }

    #[inline]
    fn expression(p: &mut Printer<'_, 'b>, inst: InstId, context: Context) {
        expression::expression(p, inst, context);
    }

    fn function_name(p: &mut Printer<'_, 'b>, id: FuncId) -> Name {
        match id == p.module.entry_points[0].function {
            true => p.dialect.entry_name,
            false => p.default_function_name(id),
        }
    }

    fn signature(p: &mut Printer<'_, 'b>, id: FuncId, name: Name) {
        if id == p.module.entry_points[0].function {
            return entry_point::signature(p, name);
        }
        p.declarator(p.function.result, name);
        p.parenthesized(|p| {
            p.parameters();
            variables::pass_on(p, id, variables::parameter);
        });
    }

    fn body(p: &mut Printer<'_, 'b>, id: FuncId) {
        if id == p.module.entry_points[0].function {
            return entry_point::body(p);
        }
        let function = p.function;
        p.block(function.body());
        // Running off the end is undefined, so a compiler could drop the loop guard that leads there.
        if function.result != TypeId::VOID && p.seems_to_fall_off(function.body()) {
            p.line(|p| p.out.push_str("return {}"));
        }
    }

    fn struct_definition(p: &mut Printer<'_, 'b>, id: StructId, name: Name) {
        types::struct_definition(p, id, name);
    }

    #[inline]
    fn global(p: &mut Printer<'_, 'b>, id: GlobalId) {
        variables::global(p, id);
    }

    #[inline]
    fn array_elements(p: &mut Printer<'_, 'b>, array: TypeId) {
        if types::is_wrapped(p, array) {
            p.out.push_str(".elements");
        }
    }

    /// Also where clang warns of an operand without them.
    #[inline]
    fn needs_parentheses(own: Precedence, context: Context) -> bool {
        use Precedence::{BitAnd, BitOr, BitXor, LogicalAnd, LogicalOr, Prefix, Shift};
        let is_unclear = match context {
            Context::LeftOf(outer) | Context::RightOf(outer) => match outer {
                LogicalOr => own == LogicalAnd,
                BitOr | BitXor | BitAnd | Shift => own != outer && own != Prefix,
                _ => false,
            },
            _ => false,
        };
        is_unclear || context.binds_tighter_than(own)
    }

    #[inline]
    fn has_compound_assignment(p: &Printer<'_, 'b>, _: BinaryOp, operands: [Value; 2]) -> bool {
        operands.iter().all(|&operand| !p.type_of(operand).is_matrix())
    }
}
