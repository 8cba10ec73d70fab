//! Attributes: where each may stand, and the values of their arguments.

use std::ops::RangeInclusive;

use smallvec::SmallVec;
use tint_diagnostics::Span;
use tint_ir::signature::common_type;
use tint_ir::{BuiltinValue, DepthMode, Interpolation, Sampling, Stage, TypeId, Value};

use super::directive::Controls;
use super::expression::Typed;
use super::interface::BUILTINS;
use super::{Checked, Resolver};
use crate::reader::ast::{Attribute, AttributeKind, Expression, List, Name};
use crate::reader::errors::{declarations as errors, expressions, interface, limits};
use crate::{Extensions, LanguageFeatures};

/// What attributes are attached to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Site {
    Member,
    Variable,
    Override,
    Function,
    /// A parameter or the result of an entry point.
    StageInterface,
    /// A parameter or the result of any other function.
    Signature,
    Statement,
}

impl Site {
    fn description(self) -> &'static str {
        match self {
            Site::Member => "a structure member",
            Site::Variable => "a variable",
            Site::Override => "an override",
            Site::Function => "a function",
            Site::StageInterface => "a parameter or result of an entry point",
            Site::Signature => "a parameter or result of a function that is not an entry point",
            Site::Statement => "a statement",
        }
    }
}

/// The name of an attribute, and where it may stand.
fn rules(kind: AttributeKind) -> (&'static str, &'static [Site]) {
    const IO: &[Site] = &[Site::Member, Site::StageInterface];
    match kind {
        AttributeKind::Align(_) => ("align", &[Site::Member]),
        AttributeKind::Binding(_) => ("binding", &[Site::Variable]),
        AttributeKind::BlendSrc(_) => ("blend_src", &[Site::Member]),
        AttributeKind::Builtin { .. } => ("builtin", IO),
        AttributeKind::Diagnostic(_) => ("diagnostic", &[Site::Function, Site::Statement]),
        AttributeKind::EarlyDepthTest(_) => ("early_depth_test", &[Site::Function]),
        AttributeKind::Group(_) => ("group", &[Site::Variable]),
        AttributeKind::Id(_) => ("id", &[Site::Override]),
        AttributeKind::Interpolate { .. } => ("interpolate", IO),
        AttributeKind::Invariant => ("invariant", IO),
        AttributeKind::Location(_) => ("location", IO),
        AttributeKind::MustUse => ("must_use", &[Site::Function]),
        AttributeKind::Size(_) => ("size", &[Site::Member]),
        AttributeKind::Stage(stage) => (stage.name(), &[Site::Function]),
        AttributeKind::SubgroupSize(_) => ("subgroup_size", &[Site::Function]),
        AttributeKind::WorkgroupSize(_) => ("workgroup_size", &[Site::Function]),
    }
}

/// What wgpu's `@early_depth_test` asks for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EarlyDepthTest {
    Forced,
    /// It is allowed, since the depth that is written keeps this promise.
    Allowed(Option<DepthMode>),
}

const EARLY_DEPTH_TESTS: [(&str, EarlyDepthTest); 4] = [
    ("force", EarlyDepthTest::Forced),
    ("greater_equal", EarlyDepthTest::Allowed(Some(DepthMode::Greater))),
    ("less_equal", EarlyDepthTest::Allowed(Some(DepthMode::Less))),
    ("unchanged", EarlyDepthTest::Allowed(None)),
];

/// The value of an attribute, if it is there, and its span.
pub(super) type Slot<T> = Option<(T, Span)>;

#[derive(Default)]
pub(super) struct Attributes {
    pub align: Slot<u32>,
    pub binding: Slot<u32>,
    pub blend_src: Slot<u32>,
    pub builtin: Slot<(BuiltinValue, Option<DepthMode>)>,
    pub early_depth_test: Slot<EarlyDepthTest>,
    pub group: Slot<u32>,
    pub id: Slot<u32>,
    pub interpolate: Slot<(Interpolation, Sampling)>,
    pub invariant: Slot<()>,
    /// Whether the interpolation is wgpu's `per_vertex`.
    pub is_per_vertex: bool,
    pub location: Slot<u32>,
    pub must_use: Slot<()>,
    pub size: Slot<u32>,
    pub stage: Slot<Stage>,
    pub subgroup_size: Slot<Value>,
    pub workgroup_size: Slot<[Value; 3]>,
}

/// Fills a slot, and gives the span of what was in it.
fn fill<T>(slot: &mut Slot<T>, value: T, span: Span) -> Option<Span> {
    slot.replace((value, span)).map(|earlier| earlier.1)
}

impl Resolver<'_> {
    /// Checks the attributes of the construct at `range`, and records its diagnostic filters.
    #[inline(always)]
    pub(super) fn attributes(
        &mut self,
        list: List<Attribute>,
        site: Site,
        range: Span,
    ) -> Checked<Attributes> {
        let mut found = Attributes::default();
        if !list.is_empty() {
            self.read_attributes(list, site, range, &mut found)?;
        }
        Ok(found)
    }

    #[inline(never)]
    fn read_attributes(
        &mut self,
        list: List<Attribute>,
        site: Site,
        range: Span,
        found: &mut Attributes,
    ) -> Checked {
        const ANY: RangeInclusive<u32> = 0..=u32::MAX;
        let mut controls = Controls::default();
        for &Attribute { kind, span } in &self.ast.attributes[list] {
            let (name, sites) = rules(kind);
            if !sites.contains(&site) {
                let allowed: Vec<_> = sites.iter().map(|site| site.description()).collect();
                return self.fail(errors::misplaced_attribute(
                    span,
                    name,
                    site.description(),
                    &allowed,
                ));
            }
            let mut integer = |slot, argument, range| {
                Ok(fill(slot, self.integer_argument(argument, name, range)?, span))
            };
            let earlier = match kind {
                AttributeKind::Align(it) => integer(&mut found.align, it, 1..=u32::MAX)?,
                AttributeKind::Binding(it) => integer(&mut found.binding, it, ANY)?,
                AttributeKind::BlendSrc(it) => integer(&mut found.blend_src, it, 0..=1)?,
                AttributeKind::Group(it) => integer(&mut found.group, it, ANY)?,
                AttributeKind::Id(it) => integer(&mut found.id, it, 0..=u16::MAX.into())?,
                AttributeKind::Location(it) => integer(&mut found.location, it, ANY)?,
                AttributeKind::Size(it) => integer(&mut found.size, it, 1..=u32::MAX)?,
                AttributeKind::Invariant => fill(&mut found.invariant, (), span),
                AttributeKind::MustUse => fill(&mut found.must_use, (), span),
                AttributeKind::Stage(stage) => fill(&mut found.stage, stage, span),
                AttributeKind::Builtin { name, depth_mode } => {
                    fill(&mut found.builtin, self.builtin_argument(name, depth_mode)?, span)
                }
                AttributeKind::EarlyDepthTest(test) => {
                    let what = "`@early_depth_test`";
                    self.require_extension(Extensions::WGPU_EARLY_DEPTH_TEST, what, span)?;
                    let test = self.one_of(test, "depth test", &EARLY_DEPTH_TESTS, |it| it.0)?.1;
                    fill(&mut found.early_depth_test, test, span)
                }
                AttributeKind::Interpolate { kind, sampling }
                    if self.text(kind.symbol) == "per_vertex" =>
                {
                    self.require_extension(Extensions::WGPU_PER_VERTEX, "`per_vertex`", kind.span)?;
                    if let Some(name) = sampling {
                        self.one_of(name, "sampling", &[Sampling::Center], Sampling::name)?;
                    }
                    found.is_per_vertex = true;
                    fill(&mut found.interpolate, (Interpolation::Flat, Sampling::First), span)
                }
                AttributeKind::Interpolate { kind, sampling } => {
                    fill(&mut found.interpolate, self.interpolation(kind, sampling)?, span)
                }
                AttributeKind::SubgroupSize(size) => {
                    fill(&mut found.subgroup_size, self.subgroup_size(size, span)?, span)
                }
                AttributeKind::WorkgroupSize(sizes) => {
                    fill(&mut found.workgroup_size, self.workgroup_size(sizes, span)?, span)
                }
                AttributeKind::Diagnostic(control) => {
                    self.filter(control, range, &mut controls)?.map(|earlier| earlier.rule.span)
                }
            };
            if let Some(earlier) = earlier {
                return self.fail(errors::repeated_attribute(span, name, earlier));
            }
        }
        Ok(())
    }

    fn integer_argument(
        &mut self,
        argument: Expression,
        attribute: &str,
        range: RangeInclusive<u32>,
    ) -> Checked<u32> {
        let argument = self.value(argument)?;
        let argument = self.concrete_integer(argument, "the argument of this attribute")?;
        let Some(value) = self.module.integer(argument.value) else {
            return self
                .fail(expressions::not_const(argument.span, "the argument of this attribute"));
        };
        match u32::try_from(value) {
            Ok(value) if range.contains(&value) => Ok(value),
            _ => self.fail(errors::attribute_range(argument.span, attribute, value, range)),
        }
    }

    fn builtin_argument(
        &mut self,
        name: Name,
        depth_mode: Option<Name>,
    ) -> Checked<(BuiltinValue, Option<DepthMode>)> {
        let builtin = self.one_of(name, "built-in value", BUILTINS, |rules| rules.value.name())?;
        self.require_extension(builtin.extension, "this built-in value", name.span)?;
        self.require_feature(builtin.feature, "this built-in value", name.span)?;
        let Some(mode) = depth_mode else { return Ok((builtin.value, None)) };
        if builtin.value != BuiltinValue::FragDepth {
            return self.fail(interface::misplaced_depth_mode(mode.span));
        }
        self.require_feature(LanguageFeatures::FRAGMENT_DEPTH, "a depth mode", mode.span)?;
        Ok((builtin.value, Some(self.one_of(mode, "depth mode", DepthMode::ALL, DepthMode::name)?)))
    }

    fn interpolation(
        &mut self,
        kind: Name,
        sampling: Option<Name>,
    ) -> Checked<(Interpolation, Sampling)> {
        let kind =
            self.one_of(kind, "interpolation type", Interpolation::ALL, Interpolation::name)?;
        let (what, choices): (_, &[_]) = match kind {
            Interpolation::Flat => ("flat sampling", &[Sampling::First, Sampling::Either]),
            _ => ("sampling", &[Sampling::Center, Sampling::Centroid, Sampling::Sample]),
        };
        match sampling {
            Some(name) => Ok((kind, self.one_of(name, what, choices, Sampling::name)?)),
            None => Ok((kind, choices[0])),
        }
    }

    fn subgroup_size(&mut self, size: Expression, span: Span) -> Checked<Value> {
        self.require_extension(Extensions::SUBGROUP_SIZE_CONTROL, "`@subgroup_size`", span)?;
        let size = self.value(size)?;
        let size = self.concrete_integer(size, "a subgroup size")?;
        match self.module.integer(size.value) {
            Some(value) if value <= 0 || value.count_ones() != 1 => {
                self.fail(errors::not_a_power_of_two(size.span, "subgroup_size", value))
            }
            _ => Ok(size.value),
        }
    }

    fn workgroup_size(&mut self, sizes: Expression, span: Span) -> Checked<[Value; 3]> {
        let sizes: SmallVec<[Typed; 3]> = self.values(sizes)?.into();
        let mut ty = TypeId::ABSTRACT_INT;
        for &size in &sizes {
            self.expect_integer(size, "a workgroup size")?;
            let Some(common) = common_type(&self.module.types, ty, size.ty) else {
                return self.fail(expressions::mismatch(
                    size.span,
                    self.show(ty),
                    self.show(size.ty),
                    None,
                ));
            };
            ty = common;
        }
        let ty = if ty == TypeId::U32 { ty } else { TypeId::I32 };
        let mut values = [self.one(ty); 3];
        let mut invocations = 1u128;
        for (value, &size) in values.iter_mut().zip(&sizes) {
            *value = self.convert(size, ty)?;
            match self.module.integer(*value).unwrap_or(1) {
                count @ ..=0 => {
                    return self.fail(errors::not_positive(size.span, "a workgroup size", count));
                }
                count => invocations *= count as u128,
            }
        }
        if invocations > u32::MAX.into() {
            return self.fail(limits::too_many(span, "invocations", u32::MAX as usize));
        }
        Ok(values)
    }
}
