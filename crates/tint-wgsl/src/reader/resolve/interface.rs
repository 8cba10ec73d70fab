//! The inputs and outputs of entry points.

use smallvec::{SmallVec, smallvec};
use tint_diagnostics::Span;
use tint_ir::{
    AddressSpace, ArraySize, BuiltinValue, EntityRef, Global, GlobalId, Interpolation, Io,
    Location, Op, Scalar, Stage, Type, TypeId, Value, Values,
};

use super::attribute::{Attributes, Site};
use super::expression::Typed;
use super::names::Meaning;
use super::{Checked, Duplicate, Resolver, find_duplicate};
use crate::limits::MAX_STAGE_MEMBERS;
use crate::reader::ast::{self, Attribute, List, Name};
use crate::reader::errors::{interface as errors, limits};
use crate::{Extensions, LanguageFeatures};

/// A member, parameter or result, and what its attributes connect it to.
#[derive(Clone, Copy)]
pub(super) struct IoDeclaration {
    pub name: Name,
    pub ty: TypeId,
    pub io: Option<Io>,
    pub is_per_vertex: bool,
}

/// The rules for one built-in value.
#[derive(Clone, Copy)]
pub(super) struct BuiltinRules {
    pub value: BuiltinValue,
    /// Its type, or that of its elements.
    ty: TypeId,
    input_of: &'static [Stage],
    output_of: &'static [Stage],
    pub extension: Extensions,
    pub feature: LanguageFeatures,
}

pub(super) const BUILTINS: &[BuiltinRules] = {
    use BuiltinValue::*;
    use Stage::{Compute, Fragment, Vertex};
    const UINT: TypeId = TypeId::U32;
    const WEIGHTS: TypeId = TypeId::vector(Scalar::F32, 3);
    const GRID: TypeId = TypeId::vector(Scalar::U32, 3);
    const fn core(
        value: BuiltinValue,
        ty: TypeId,
        input_of: &'static [Stage],
        output_of: &'static [Stage],
    ) -> BuiltinRules {
        let (extension, feature) = (Extensions::empty(), LanguageFeatures::empty());
        BuiltinRules { value, ty, input_of, output_of, extension, feature }
    }
    const fn enabled(extension: Extensions, rules: BuiltinRules) -> BuiltinRules {
        BuiltinRules { extension, ..rules }
    }
    const fn linear(value: BuiltinValue) -> BuiltinRules {
        BuiltinRules {
            feature: LanguageFeatures::LINEAR_INDEXING,
            ..core(value, UINT, &[Compute], &[])
        }
    }
    const fn of_subgroup(
        value: BuiltinValue,
        stages: &'static [Stage],
        feature: LanguageFeatures,
    ) -> BuiltinRules {
        BuiltinRules { extension: Extensions::SUBGROUPS, feature, ..core(value, UINT, stages, &[]) }
    }
    &[
        core(Position, TypeId::vector(Scalar::F32, 4), &[Fragment], &[Vertex]),
        core(VertexIndex, UINT, &[Vertex], &[]),
        core(InstanceIndex, UINT, &[Vertex], &[]),
        core(FrontFacing, TypeId::BOOL, &[Fragment], &[]),
        core(FragDepth, TypeId::F32, &[], &[Fragment]),
        core(SampleIndex, UINT, &[Fragment], &[]),
        core(SampleMask, UINT, &[Fragment], &[Fragment]),
        core(GlobalInvocationId, GRID, &[Compute], &[]),
        core(LocalInvocationId, GRID, &[Compute], &[]),
        core(LocalInvocationIndex, UINT, &[Compute], &[]),
        core(WorkgroupId, GRID, &[Compute], &[]),
        core(NumWorkgroups, GRID, &[Compute], &[]),
        enabled(Extensions::CLIP_DISTANCES, core(ClipDistances, TypeId::F32, &[], &[Vertex])),
        enabled(Extensions::PRIMITIVE_INDEX, core(PrimitiveIndex, UINT, &[Fragment], &[])),
        enabled(Extensions::WGPU_MULTIVIEW, core(ViewIndex, UINT, &[Vertex, Fragment], &[])),
        enabled(Extensions::WGPU_BARYCENTRICS, core(Barycentric, WEIGHTS, &[Fragment], &[])),
        enabled(
            Extensions::WGPU_BARYCENTRICS,
            core(BarycentricNoPerspective, WEIGHTS, &[Fragment], &[]),
        ),
        linear(GlobalInvocationIndex),
        linear(WorkgroupIndex),
        of_subgroup(SubgroupInvocationId, &[Compute, Fragment], LanguageFeatures::empty()),
        of_subgroup(SubgroupSize, &[Compute, Fragment], LanguageFeatures::empty()),
        of_subgroup(SubgroupId, &[Compute], LanguageFeatures::SUBGROUP_ID),
        of_subgroup(NumSubgroups, &[Compute], LanguageFeatures::SUBGROUP_ID),
    ]
};

const MAX_CLIP_DISTANCES: u32 = 8;

fn rules_of(value: BuiltinValue) -> &'static BuiltinRules {
    BUILTINS.iter().find(|rules| rules.value == value).expect("attributes name only listed values")
}

/// What two inputs, or two outputs, cannot share.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Connection {
    Builtin(BuiltinValue),
    Location(u32, Option<u8>),
}

impl Connection {
    fn of(io: Io) -> Connection {
        match io {
            Io::Builtin { value, .. } => Connection::Builtin(value),
            Io::Location(it) => Connection::Location(it.location, it.blend_src),
        }
    }
}

type Declarations = SmallVec<[IoDeclaration; 8]>;

impl Resolver<'_> {
    /// Checks the rules for stage attributes that hold wherever they are used.
    #[inline]
    pub(super) fn io_declaration(
        &mut self,
        name: Name,
        ty: TypeId,
        attributes: &Attributes,
    ) -> Checked<IoDeclaration> {
        let builtin = attributes.builtin.map(|builtin| builtin.0.0);
        if let Some(((), span)) =
            attributes.invariant.filter(|_| builtin != Some(BuiltinValue::Position))
        {
            return self.fail(errors::attribute_needs(span, "invariant", "@builtin(position)"));
        }
        let io = match (attributes.builtin, attributes.location) {
            (Some((_, builtin)), Some((_, location))) => {
                return self.fail(errors::builtin_and_location(location, builtin));
            }
            (None, Some((location, span))) => Some(self.location(location, ty, attributes, span)?),
            (builtin, None) => {
                if let Some((_, span)) = attributes.interpolate {
                    return self.fail(errors::attribute_needs(span, "interpolate", "@location"));
                }
                if let Some((_, span)) = attributes.blend_src {
                    return self.fail(errors::attribute_needs(span, "blend_src", "@location"));
                }
                builtin
                    .map(|((value, depth_mode), span)| {
                        self.check_builtin_type(value, ty, span)?;
                        Ok(Io::Builtin {
                            value,
                            invariant: attributes.invariant.is_some(),
                            depth_mode,
                        })
                    })
                    .transpose()?
            }
        };
        Ok(IoDeclaration { name, ty, io, is_per_vertex: attributes.is_per_vertex })
    }

    fn location(
        &mut self,
        location: u32,
        ty: TypeId,
        attributes: &Attributes,
        span: Span,
    ) -> Checked<Io> {
        let ty = match attributes.is_per_vertex.then(|| self.module.types.get(ty)) {
            None => ty,
            Some(Type::Array { element, size: ArraySize::Fixed(3), .. }) => element,
            Some(_) => return self.fail(errors::bad_per_vertex_type(span, self.show(ty))),
        };
        let is_wide = self.module.types.flags(ty).intersects(tint_ir::TypeFlags::WIDE);
        if is_wide || ty.is_matrix() || !(ty.is_float() || ty.is_integer()) {
            return self.fail(errors::bad_location_type(span, self.show(ty)));
        }
        if let Some((_, span)) = attributes.blend_src {
            self.require_extension(Extensions::DUAL_SOURCE_BLENDING, "`@blend_src`", span)?;
        }
        if let Some(((Interpolation::Perspective | Interpolation::Linear, _), span)) =
            attributes.interpolate
            && ty.is_integer()
        {
            return self.fail(errors::integer_not_flat(span));
        }
        let (interpolation, sampling) = attributes.interpolate.map(|it| it.0).unwrap_or_default();
        let blend_src = attributes.blend_src.map(|it| it.0 as u8);
        Ok(Io::Location(Location {
            location,
            component: 0,
            blend_src,
            interpolation,
            sampling,
            invariant: false,
        }))
    }

    fn check_builtin_type(&mut self, value: BuiltinValue, ty: TypeId, span: Span) -> Checked {
        let expected = rules_of(value).ty;
        let fits = match (value, self.module.types.get(ty)) {
            (BuiltinValue::ClipDistances, Type::Array { element, size, .. }) => {
                element == expected && matches!(size, ArraySize::Fixed(..=MAX_CLIP_DISTANCES))
            }
            _ => ty == expected && value != BuiltinValue::ClipDistances,
        };
        if fits {
            Ok(())
        } else {
            self.fail(errors::bad_builtin_type(span, value, self.show(expected), self.show(ty)))
        }
    }

    pub(super) fn check_struct_locations(&mut self, members: &[IoDeclaration]) -> Checked {
        let located: Declarations =
            members.iter().copied().filter(|it| matches!(it.io, Some(Io::Location(_)))).collect();
        self.check_distinct(&located)?;
        let blend_src = |member: &IoDeclaration| match member.io {
            Some(Io::Location(it)) => it.blend_src.map(|_| it.location),
            _ => None,
        };
        match (located.iter().find(|member| blend_src(member).is_some()), &located[..]) {
            (None, _) => Ok(()),
            (_, [a, b]) if blend_src(a) == Some(0) && blend_src(b) == Some(0) && a.ty == b.ty => {
                Ok(())
            }
            (Some(member), _) => self.fail(errors::bad_dual_source(member.name.span)),
        }
    }

    fn check_distinct(&mut self, declarations: &[IoDeclaration]) -> Checked {
        let connection = |it: &IoDeclaration| Some((Connection::of(it.io?), it.name.span));
        let mut connections: SmallVec<[_; 8]> =
            declarations.iter().filter_map(connection).collect();
        let Some(Duplicate { key, first, second }) = find_duplicate(&mut connections) else {
            return Ok(());
        };
        self.fail(match key {
            Connection::Builtin(value) => {
                errors::repeated_connection(second, "builtin", &value, first)
            }
            Connection::Location(location, _) => {
                errors::repeated_connection(second, "location", &location, first)
            }
        })
    }

    /// Declares the variables of an entry point's interface, and loads its parameters from them.
    pub(super) fn stage_interface(
        &mut self,
        source: &ast::Function,
        stage: Stage,
    ) -> Checked<Vec<GlobalId>> {
        let first = self.module.globals.len();
        let (mut inputs, mut checked) = (Declarations::new(), Ok(()));
        for local in source.parameters() {
            let input = self.stage_input(&self.ast.locals[local], stage, &mut inputs);
            checked = input.map(|meaning| self.names.define_local(local, meaning)).and(checked);
        }
        self.check_distinct(&inputs)?;
        self.stage_outputs(source, stage).and(checked)?;
        Ok((first..self.module.globals.len()).map(GlobalId::new).collect())
    }

    fn stage_input(
        &mut self,
        parameter: &ast::Variable,
        stage: Stage,
        all: &mut Declarations,
    ) -> Checked<Meaning> {
        let (name, ty) = (parameter.name, self.type_specifier(parameter.ty)?);
        let parts = self.flatten(name, ty, parameter.attributes)?;
        let mut loaded = Values::new();
        for &part in &parts {
            let variable = self.stage_variable(part, stage, AddressSpace::Input)?;
            loaded.push(self.emit(Op::Load, part.ty, &[variable.into()], part.name.span).into());
        }
        all.extend(parts);
        let is_struct = self.module.types.as_struct(ty).is_some();
        Ok(Meaning::Value(
            if is_struct { self.emit_named(Op::Construct, ty, &loaded, name) } else { loaded[0] },
            ty,
        ))
    }

    fn stage_outputs(&mut self, source: &ast::Function, stage: Stage) -> Checked {
        let mut parts = Declarations::new();
        if self.body.result != TypeId::VOID {
            let symbol = self.module.symbols.intern("result");
            let name = Name { symbol, span: self.span_of(source.result) };
            if stage == Stage::Compute {
                return self.fail(errors::compute_result(name.span));
            }
            parts = self.flatten(name, self.body.result, source.result_attributes)?;
        }
        for &part in &parts {
            let variable = self.stage_variable(part, stage, AddressSpace::Output)?;
            self.body.outputs.push(variable);
        }
        let is_position = |it: &IoDeclaration| {
            it.io.map(Connection::of) == Some(Connection::Builtin(BuiltinValue::Position))
        };
        if stage == Stage::Vertex && !parts.iter().any(is_position) {
            return self.fail(errors::no_position(source.name.span));
        }
        self.check_distinct(&parts)
    }

    /// A parameter or result itself, or else the members of its structure.
    fn flatten(
        &mut self,
        name: Name,
        ty: TypeId,
        attributes: List<Attribute>,
    ) -> Checked<Declarations> {
        let attributes = self.attributes(attributes, Site::StageInterface, name.span)?;
        let whole = self.io_declaration(name, ty, &attributes)?;
        match self.struct_interfaces.get(&ty) {
            None => Ok(smallvec![whole]),
            Some(members) if members.len() <= MAX_STAGE_MEMBERS => Ok(members[..].into()),
            Some(_) => {
                self.fail(limits::too_many(name.span, "inputs or outputs", MAX_STAGE_MEMBERS))
            }
        }
    }

    fn stage_variable(
        &mut self,
        declaration: IoDeclaration,
        stage: Stage,
        space: AddressSpace,
    ) -> Checked<GlobalId> {
        let IoDeclaration { name: Name { symbol, span }, ty, io, is_per_vertex } = declaration;
        let is_input = space == AddressSpace::Input;
        let is_varying = stage == if is_input { Stage::Fragment } else { Stage::Vertex };
        match io {
            None => {
                return self
                    .fail(errors::not_connected(span, self.module.types.as_struct(ty).is_some()));
            }
            Some(Io::Builtin { value, .. }) => {
                let rules = rules_of(value);
                if !(if is_input { rules.input_of } else { rules.output_of }).contains(&stage) {
                    return self.fail(errors::wrong_stage(
                        span,
                        &format!("@builtin({value})"),
                        stage,
                        is_input,
                    ));
                }
            }
            Some(Io::Location(_)) if stage == Stage::Compute => {
                return self.fail(errors::wrong_stage(span, "@location", stage, is_input));
            }
            Some(Io::Location(_)) if is_per_vertex && !(is_input && is_varying) => {
                let attribute = "@interpolate(per_vertex)";
                return self.fail(errors::wrong_stage(span, attribute, stage, is_input));
            }
            Some(Io::Location(it)) if it.blend_src.is_some() && (is_input || is_varying) => {
                return self.fail(errors::wrong_stage(span, "@blend_src", stage, is_input));
            }
            Some(Io::Location(it)) => {
                if is_varying && ty.is_integer() && it.interpolation != Interpolation::Flat {
                    return self.fail(errors::integer_not_flat(span));
                }
            }
        }
        Ok(self.module.globals.push(Global {
            io,
            is_per_vertex,
            ..Global::new(symbol, space, ty, span)
        }))
    }

    /// Stores the result of an entry point. For any other function, gives it back to be returned.
    pub(super) fn store_outputs(&mut self, result: Typed) -> Checked<Option<Value>> {
        let Typed { value, ty, span } = result;
        if self.body.function.result != TypeId::VOID {
            return Ok(Some(value));
        }
        let variable = self.just_loaded(value);
        for index in 0..self.body.outputs.len() {
            let output = self.body.outputs[index];
            let (part_type, position) = (self.module.globals[output].ty, self.number(index as u32));
            let part = if part_type == ty {
                value
            } else if let Some(variable) = variable {
                let pointer =
                    self.module.type_of(&self.body.function, variable).with_pointee(part_type);
                let member = self.emit(Op::Access, pointer, &[variable, position], span);
                self.emit(Op::Load, part_type, &[member.into()], span).into()
            } else {
                self.apply(Op::Extract, part_type, &[value, position], span)?
            };
            self.emit(Op::Store, TypeId::VOID, &[output.into(), part], span);
        }
        Ok(None)
    }

    /// The local variable that `value` is a fresh copy of. Reading its members saves the copy.
    fn just_loaded(&self, value: Value) -> Option<Value> {
        let function = &self.body.function;
        let last = function.last(self.body.block).filter(|&last| value == last.into())?;
        let (Op::Load, &[pointer]) = (function.op(last), function.operands(last)) else {
            return None;
        };
        let is_local = matches!(function.definition(pointer), Some((Op::Var, _)));
        (is_local && function.name_of(last).is_none()).then_some(pointer)
    }
}
