//! The printer. It only spells: by now every instruction means in HLSL what it meant in the source.

mod attributes;
mod composites;
mod entry_point;
mod expression;
mod geometry;
mod queries;
mod reserved;
mod resources;
mod types;

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, BinaryOp, ConstId, FuncId, GlobalId, IdSet, InstId, Module, Number, Op, Scalar,
    Stage, StructId, TypeFlags, TypeId, Value,
};
use tint_passes::Settings;
use tint_text::{
    Choices, Context, Dialect, Grammar, LineDirectives, Local, Name, NameRules, Role, Statements,
    Style,
};

use crate::native::{Hlsl, Syntax};
use crate::raise::Declarations;
use crate::{Model, Options, Shader, Signature};
use entry_point::EntryPoint;

/// A larger struct constant is declared once.
const MAX_INLINE_BYTES: u32 = 64;

type Printer<'a> = tint_text::Printer<'a, HlslDialect>;

/// The text of a module that has been raised to HLSL, and what the host must do to run it.
pub(crate) fn print(
    module: &mut Module,
    declarations: Declarations,
    settings: Settings,
    options: &Options,
) -> Shader {
    let Declarations { signatures, bound, uploads } = declarations;
    let stage = module.entry_points[0].stage;
    let inputs = signatures.inputs.iter().map(|member| member.element);
    let follows_stage = matches!(stage, Stage::Fragment | Stage::Geometry);
    let fragment_inputs = follows_stage.then(|| Signature(inputs.collect()));

    let style = Style { rename_all: settings.rename_all };
    let mut dialect = HlslDialect { model: options.model, ..Default::default() };
    if options.model.is_for_fxc() {
        dialect.attributed = attributes::find(module);
    }
    let p = &mut Printer::new(module, dialect, style);
    let name = p.names.kept(p.module.entry_points[0].name);
    let resources = resources::declare(p, &bound);
    variables(p);
    queries::declare_buffer_sizes(p);
    entry_point::write(p, EntryPoint { name, signatures, workgroup: settings.workgroup });
    let text = p.finish(LineDirectives::Named, |p| {
        if p.dialect.has_branch_attribute {
            p.out.push_str(attributes::BRANCH_ONLY_FOR_DIRECT3D);
        }
    });

    let kind = match stage {
        Stage::Vertex => "vs_",
        Stage::Fragment => "ps_",
        Stage::Compute => "cs_",
        Stage::Geometry => "gs_",
        Stage::TessControl | Stage::TessEvaluation => unreachable!("it has been refused"),
    };
    let (major, minor) = options.model.name().split_once('.').expect("a model has two numbers");
    Shader {
        code: text.code,
        entry_point_name: p.names.text(name),
        profile: [kind, major, "_", minor].concat(),
        needs_16bit_types: p.dialect.has_f16,
        resources,
        uploads,
        workgroup: settings.workgroup,
        fragment_inputs,
        source_map: text.source_map,
    }
}

/// Declares the private and workgroup variables.
fn variables(p: &mut Printer<'_>) {
    for (id, global) in p.module.globals.iter() {
        let storage = match global.space {
            AddressSpace::Private => "static ",
            AddressSpace::Workgroup => "groupshared ",
            _ => continue,
        };
        (p.span, p.globals[id]) = (global.span, p.names.global(global.name));
        p.line(|p| {
            p.out.push_str(storage);
            match global.space {
                AddressSpace::Workgroup => types::laid_out(p, global.ty, |p| p.name(p.globals[id])),
                _ => p.declarator(global.ty, p.globals[id]),
            }
            if let Some(initializer) = global.initializer {
                // Never a list in braces, whose values DXC loses if it finds a copy into the variable.
                p.out.push_str(" = ");
                p.value(initializer, Context::Alone);
            }
        });
    }
}

#[derive(Default)]
struct HlslDialect {
    model: Model,
    array_names: FxHashMap<TypeId, Name>,
    constructors: FxHashMap<TypeId, Name>,
    queries: queries::Queries,
    resources: resources::Declared,
    /// The entry point, if its own body reads and writes its parameters.
    entry_point: Option<entry_point::Declared>,
    stream: Option<geometry::Stream>,
    has_f16: bool,
    /// Whether one is being declared, and with it the structs that it holds.
    is_in_constant_buffer: bool,
    /// What gets an attribute in the functions still to come, and in the current one.
    attributed: attributes::Attributed,
    attributed_here: IdSet<InstId>,
    has_branch_attribute: bool,
}

impl Dialect for HlslDialect {
    const NAMES: NameRules =
        NameRules { is_reserved: reserved::is_reserved, reserved_stems: &["SV"] };

    const GRAMMAR: Grammar = Grammar {
        statements: Statements::C,
        choices: Choices::MaybeEager,
        has_precise: true,
        is_lazy: |native| {
            matches!(
                Hlsl::from_code(native.code).syntax(),
                Syntax::And | Syntax::Or | Syntax::Conditional
            )
        },
    };

    #[inline]
    fn ty(p: &mut Printer<'_>, ty: TypeId) {
        types::ty(p, ty);
    }

    #[inline]
    fn declarator(p: &mut Printer<'_>, ty: TypeId, name: impl FnOnce(&mut Printer<'_>)) {
        types::declarator(p, ty, name);
    }

    #[inline]
    fn local(p: &mut Printer<'_>, local: Local, name: impl FnOnce(&mut Printer<'_>)) {
        if local.is_precise {
            p.out.push_str("precise ");
        } else if local.role == Role::Parameter && local.ty.is_pointer() {
            p.out.push_str("inout ");
        }
        types::declarator(p, local.ty.pointee(), name);
    }

    #[inline]
    fn number(p: &mut Printer<'_>, number: Number, context: Context) {
        expression::number(p, number, context);
    }

    fn composite(p: &mut Printer<'_>, id: ConstId, context: Context) {
        composites::constant(p, id, context);
    }

    fn constant_declarator(p: &mut Printer<'_>, ty: TypeId, name: Name) {
        p.out.push_str("static const ");
        p.declarator(ty, name);
    }

    #[inline]
    fn expression(p: &mut Printer<'_>, inst: InstId, context: Context) {
        expression::expression(p, inst, context);
    }

    fn function_name(p: &mut Printer<'_>, id: FuncId) -> Name {
        match entry_point::declared_as(p, id) {
            Some(entry_point) => entry_point.name,
            None => p.default_function_name(id),
        }
    }

    fn signature(p: &mut Printer<'_>, id: FuncId, name: Name) {
        if let Some(entry_point) = entry_point::declared_as(p, id) {
            return entry_point.signature(p);
        }
        types::ty(p, p.function.result);
        p.out.push(' ');
        p.name(name);
        p.parenthesized(|p| {
            if geometry::takes_stream(p, id) {
                geometry::parameter(p);
                p.out.push_str(if p.function.params().is_empty() { "" } else { ", " });
            }
            p.parameters();
        });
    }

    fn body(p: &mut Printer<'_>, id: FuncId) {
        let function = p.function;
        if p.dialect.model.is_for_fxc() {
            p.dialect.attributed_here = std::mem::take(&mut p.dialect.attributed[id]);
        }
        if let Some(entry_point) = entry_point::declared_as(p, id) {
            entry_point.clear_outputs(p);
        }
        p.block(function.body());
        if function.result != TypeId::VOID && p.seems_to_fall_off(function.body()) {
            p.line(|p| {
                p.out.push_str("return ");
                composites::zero(p, function.result, Context::Alone);
            });
        }
    }

    fn struct_definition(p: &mut Printer<'_>, id: StructId, name: Name) {
        p.out.push_str("struct ");
        p.name(name);
        p.open();
        p.members(id, |p, _, member| {
            p.line(|p| types::laid_out(p, member.ty, |p| p.member_name(member.name)));
        });
        p.close();
        p.out.push(';');
    }

    /// DXC cannot index an array that is a cast of 0.
    #[inline]
    fn names_constant(p: &Printer<'_>, ty: TypeId) -> bool {
        let types = &p.module.types;
        types.flags(ty).contains(TypeFlags::ARRAY) || types.layout(ty).size > MAX_INLINE_BYTES
    }

    #[inline]
    fn control_attributes(p: &mut Printer<'_>, inst: InstId) {
        if p.dialect.attributed_here.contains(inst) {
            let control = p.function.op(inst);
            p.dialect.has_branch_attribute |= matches!(control, Op::Switch(_));
            p.out.push_str(attributes::spelling(control));
        }
    }

    /// DXC cannot make SPIR-V of one between matrices.
    #[inline]
    fn has_comma_for(ty: TypeId) -> bool {
        ty.is_scalar() || ty.is_vector()
    }

    /// They do so until HLSL 2021.
    fn leaks_loop_variables(&self) -> bool {
        true
    }

    #[inline]
    fn global(p: &mut Printer<'_>, id: GlobalId) {
        let holder = p.dialect.entry_point.and_then(|it| it.parameter(p.module.globals[id].space));
        if let Some(parameter) = holder {
            p.name(parameter);
            p.out.push('.');
        }
        p.name(p.globals[id]);
    }

    #[inline]
    fn has_compound_assignment(p: &Printer<'_>, op: BinaryOp, operands: [Value; 2]) -> bool {
        !expression::is_matrix_product(p, op, operands)
            && p.type_of(operands[0]).scalar() != Some(Scalar::Bool)
    }
}
