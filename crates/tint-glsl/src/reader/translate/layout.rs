//! `layout(...)`, and the declarations that are nothing else.

use std::ops::RangeInclusive;

use tint_ir::{
    DepthMode, Number, Override, OverrideKind, Reconvergence, Stage, TexelFormat, TypeId, Value,
};

use super::packing::Packing;
use super::primitives::PrimitiveLayout;
use super::qualifiers::{PACK_420, Qualifiers, Storage};
use super::{At, Translator};
use crate::reader::dialect::{Extension::*, Gate, NEVER};
use crate::reader::limits::MAX_LOCATIONS;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

bitflags::bitflags! {
    /// Layout qualifiers. Each is named as the source spells it, or for what its group chooses.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Ids: u32 {
        const LOCATION = 1 << 0;
        const COMPONENT = 1 << 1;
        const INDEX = 1 << 2;
        const BINDING = 1 << 3;
        const SET = 1 << 4;
        const OFFSET = 1 << 5;
        const ALIGN = 1 << 6;
        const CONSTANT_ID = 1 << 7;
        const LOCAL_SIZE_X = 1 << 8;
        const LOCAL_SIZE_Y = 1 << 9;
        const LOCAL_SIZE_Z = 1 << 10;
        const LOCAL_SIZE_X_ID = 1 << 11;
        const LOCAL_SIZE_Y_ID = 1 << 12;
        const LOCAL_SIZE_Z_ID = 1 << 13;
        const INPUT_ATTACHMENT_INDEX = 1 << 14;
        const PUSH_CONSTANT = 1 << 15;
        const EARLY_FRAGMENT_TESTS = 1 << 16;
        const ORIGIN_UPPER_LEFT = 1 << 17;
        const PACKING = 1 << 18;
        const MATRIX_ORDER = 1 << 19;
        const IMAGE_FORMAT = 1 << 20;
        const DEPTH = 1 << 21;
        const PRIMITIVE = 1 << 22;
        const INPUT_MODE = 1 << 23;
        const OUTPUT_MODE = 1 << 24;
    }
}

/// How many of the [`Ids`], the first ones, take a number.
const NUMBERED: usize = 15;
const LOCAL_SIZES: [(Ids, Ids); 3] = [
    (Ids::LOCAL_SIZE_X, Ids::LOCAL_SIZE_X_ID),
    (Ids::LOCAL_SIZE_Y, Ids::LOCAL_SIZE_Y_ID),
    (Ids::LOCAL_SIZE_Z, Ids::LOCAL_SIZE_Z_ID),
];

#[derive(Clone, Copy, Default)]
pub struct LayoutIds {
    pub given: Ids,
    numbers: [u32; NUMBERED],
    pub packing: Option<Packing>,
    pub is_row_major: Option<bool>,
    pub format: Option<TexelFormat>,
    pub depth: Option<DepthMode>,
    pub primitives: PrimitiveLayout,
}

impl LayoutIds {
    pub fn get(&self, id: Ids) -> Option<u32> {
        self.given.contains(id).then(|| self.numbers[id.bits().ilog2() as usize])
    }

    pub fn set(&mut self, id: Ids, number: u32) {
        self.given |= id;
        self.numbers[id.bits().ilog2() as usize] = number;
    }
}

/// What the shader says of its stage as a whole.
#[derive(Default)]
pub struct Modes {
    /// Its workgroup's size, and the specialisation ids of that.
    local_size: LayoutIds,
    /// The workgroup's size, once code has used it.
    workgroup_size: Option<[Value; 3]>,
    pub early_fragment_tests: bool,
    pub reconvergence: Reconvergence,
    pub primitives: PrimitiveLayout,
}

#[rustfmt::skip]
const FORMATS: [(&str, TexelFormat); 39] = {
    use TexelFormat::*;
    [
        ("rgba32f", Rgba32Float), ("rgba16f", Rgba16Float), ("r32f", R32Float),
        ("rgba8", Rgba8Unorm), ("rgba8_snorm", Rgba8Snorm), ("rgba32i", Rgba32Sint),
        ("rgba16i", Rgba16Sint), ("rgba8i", Rgba8Sint), ("r32i", R32Sint), ("rgba32ui", Rgba32Uint),
        ("rgba16ui", Rgba16Uint), ("rgba8ui", Rgba8Uint), ("r32ui", R32Uint),
        ("rg32f", Rg32Float), ("rg16f", Rg16Float), ("r11f_g11f_b10f", Rg11b10Ufloat),
        ("r16f", R16Float), ("rgba16", Rgba16Unorm), ("rgb10_a2", Rgb10a2Unorm),
        ("rg16", Rg16Unorm), ("rg8", Rg8Unorm), ("r16", R16Unorm), ("r8", R8Unorm),
        ("rgba16_snorm", Rgba16Snorm),
        ("rg16_snorm", Rg16Snorm), ("rg8_snorm", Rg8Snorm), ("r16_snorm", R16Snorm),
        ("r8_snorm", R8Snorm), ("rg32i", Rg32Sint), ("rg16i", Rg16Sint), ("rg8i", Rg8Sint),
        ("r16i", R16Sint), ("r8i", R8Sint), ("rgb10_a2ui", Rgb10a2Uint), ("rg32ui", Rg32Uint),
        ("rg16ui", Rg16Uint), ("rg8ui", Rg8Uint), ("r16ui", R16Uint), ("r8ui", R8Uint),
    ]
};
/// How many of the formats, the first ones, GLSL ES has.
const ES_FORMATS: usize = 13;

const ENHANCED: Gate = Gate::since(440, NEVER).or(&[ArbEnhancedLayouts]);

impl Translator<'_> {
    /// What follows the keyword `layout`.
    pub(super) fn layout_qualifier(&mut self, layout: &mut LayoutIds) -> Result<()> {
        if !layout.given.is_empty() {
            self.require(PACK_420, self.since(self.here()), "a second `layout`")?;
        }
        self.expect(Punct::OpenParen)?;
        loop {
            if self.token().text.is_none() || self.peek() == Kind::Number {
                return Err(self.unexpected("a layout qualifier"));
            }
            let at = self.advance();
            let name = self.spelling(at).to_ascii_lowercase();
            match self.eat(Punct::Assign) {
                true if self.primitive_number(layout, &name)? => {}
                false if self.primitive_word(layout, &name) => {}
                true => self.numbered_id(layout, &name, at)?,
                false => self.plain_id(layout, &name, at)?,
            }
            if !self.eat(Punct::Comma) {
                return self.expect(Punct::CloseParen);
            }
        }
    }

    fn numbered_id(&mut self, layout: &mut LayoutIds, name: &str, at: At) -> Result<()> {
        let Some(id) = named_id(name).filter(|id| (id.bits().ilog2() as usize) < NUMBERED) else {
            return self.unknown_id(name, at, "takes no value");
        };
        let locations =
            Gate::since(330, 310).or(&[ArbSeparateShaderObjects, ArbExplicitAttribLocation]);
        let (gate, range) = match id {
            Ids::LOCATION => (locations, 0..=MAX_LOCATIONS - 1),
            Ids::COMPONENT => (ENHANCED, 0..=3),
            Ids::INDEX => (Gate::since(330, 310), 0..=1),
            Ids::BINDING => (PACK_420, 0..=i32::MAX as u32),
            Ids::LOCAL_SIZE_X | Ids::LOCAL_SIZE_Y | Ids::LOCAL_SIZE_Z | Ids::ALIGN => {
                (Gate::OPEN, 1..=i32::MAX as u32)
            }
            _ => (Gate::OPEN, 0..=i32::MAX as u32),
        };
        self.require(gate, at, format_args!("`{name}`"))?;
        let start = self.here();
        let number = self.layout_number(name, range)?;
        if id == Ids::ALIGN && !number.is_power_of_two() {
            bail!(self, self.since(start), "`align` must be a power of two");
        }
        layout.set(id, number);
        Ok(())
    }

    /// The value of the qualifier `name`, which comes next.
    pub(super) fn layout_number(&mut self, name: &str, range: RangeInclusive<u32>) -> Result<u32> {
        let operand = self.conditional()?;
        if !(operand.at.is_one_token() && self.tokens[self.next - 1].kind == Kind::Number) {
            self.require(ENHANCED, operand.at, "an expression in a layout qualifier")?;
        }
        let number = u32::try_from(self.constant_integer(&operand)?).ok();
        let Some(number) = number.filter(|number| range.contains(number)) else {
            bail!(self, operand.at, "`{name}` must be from {} to {}", range.start(), range.end());
        };
        Ok(number)
    }

    fn plain_id(&mut self, layout: &mut LayoutIds, name: &str, at: At) -> Result<()> {
        let (id, gate) = match name {
            "push_constant" => (Ids::PUSH_CONSTANT, Gate::OPEN),
            "early_fragment_tests" => (Ids::EARLY_FRAGMENT_TESTS, crate::reader::keywords::IMAGES),
            "origin_upper_left" => (Ids::ORIGIN_UPPER_LEFT, Gate::DESKTOP),
            "row_major" | "column_major" => {
                layout.is_row_major = Some(name == "row_major");
                (Ids::MATRIX_ORDER, Gate::OPEN)
            }
            "std140" | "std430" | "scalar" => {
                layout.packing = Packing::from_name(name);
                (
                    Ids::PACKING,
                    if name == "scalar" { Gate::with(&[ScalarBlockLayout]) } else { Gate::OPEN },
                )
            }
            "depth_any" | "depth_greater" | "depth_less" | "depth_unchanged" => {
                layout.depth = DepthMode::from_name(&name["depth_".len()..]);
                (Ids::DEPTH, Gate::since(420, NEVER).or(&[ArbConservativeDepth, ConservativeDepth]))
            }
            _ => {
                let Some(index) = FORMATS.iter().position(|format| format.0 == name) else {
                    return self.unknown_id(name, at, "needs a value");
                };
                layout.format = Some(FORMATS[index].1);
                (Ids::IMAGE_FORMAT, if index < ES_FORMATS { Gate::OPEN } else { Gate::DESKTOP })
            }
        };
        layout.given |= id;
        self.require(gate, at, format_args!("`{name}`"))
    }

    #[cold]
    fn unknown_id(&mut self, name: &str, at: At, misuse: &str) -> Result<()> {
        const WORDS: &str = "std140 std430 scalar row_major column_major depth_greater depth_less";
        let ids: Vec<_> = Ids::all().iter_names().map(|id| id.0.to_ascii_lowercase()).collect();
        let known = ids[..NUMBERED + 3].iter().map(String::as_str).chain(WORDS.split(' '));
        let known = known.chain(FORMATS.iter().map(|format| format.0));
        let message = match name {
            "shared" | "packed" | "pixel_center_integer" => {
                format!("Vulkan does not have `{name}`")
            }
            _ if known.clone().any(|other| other == name) => format!("`{name}` {misuse}"),
            _ => format!("the layout qualifier `{name}` is not supported"),
        };
        Err(self.report.add(self.describe(at, message).with_suggestion(name, known)))
    }

    /// Refuses every layout qualifier of `what` that is not `allowed`.
    #[inline]
    pub(super) fn allow_layout(
        &mut self,
        qualifiers: &Qualifiers,
        allowed: Ids,
        what: &str,
    ) -> Result<()> {
        if let Some((name, id)) = (qualifiers.layout.given - allowed).iter_names().next() {
            let name = name.to_ascii_lowercase();
            let name = if id.bits() >= Ids::PACKING.bits() {
                name.replace('_', " ")
            } else {
                format!("`{name}`")
            };
            bail!(self, qualifiers.at, "{what} has no {name} in its layout");
        }
        Ok(())
    }

    /// A declaration of nothing but `qualifiers`, such as `layout(local_size_x = 8) in;`.
    pub(super) fn default_declaration(&mut self, qualifiers: &Qualifiers) -> Result<()> {
        let Qualifiers { storage, layout, at, .. } = *qualifiers;
        let sizes = LOCAL_SIZES.iter().map(|&(size, id)| size | id).collect();
        let allowed = match (storage, self.dialect.stage) {
            (Storage::Uniform | Storage::Buffer, _) => Ids::PACKING | Ids::MATRIX_ORDER,
            (Storage::In, Stage::Compute) => sizes,
            (Storage::In, Stage::Fragment) => Ids::EARLY_FRAGMENT_TESTS,
            (Storage::In, _) => Ids::PRIMITIVE | Ids::INPUT_MODE,
            (Storage::Out, _) => Ids::PRIMITIVE | Ids::OUTPUT_MODE,
            _ => bail!(self, at, "only `uniform`, `buffer`, `in` and `out` have a default layout"),
        };
        let has_others = qualifiers.is_interpolated()
            || qualifiers.is_invariant
            || qualifiers.rate.is_some()
            || !qualifiers.memory.is_empty();
        if has_others || qualifiers.precision != Default::default() {
            bail!(self, at, "a default can only be a layout");
        }
        self.allow_layout(qualifiers, allowed, &format!("the default for `{storage}`"))?;
        self.set_block_defaults(qualifiers)?;
        self.declare_primitives(qualifiers)?;
        self.modes.early_fragment_tests |= layout.given.contains(Ids::EARLY_FRAGMENT_TESTS);
        for id in layout.given & sizes {
            let (number, earlier) = (layout.get(id), self.modes.local_size.get(id));
            if number != earlier && (earlier.is_some() || self.modes.workgroup_size.is_some()) {
                bail!(self, at, "the workgroup's size is already given or used");
            }
            self.modes.local_size.set(id, number.unwrap_or(1));
        }
        Ok(())
    }

    /// Three constants or overrides. They cannot change after this.
    pub(super) fn workgroup_size(&mut self) -> [Value; 3] {
        let sizes = self.modes.workgroup_size.unwrap_or_else(|| {
            LOCAL_SIZES.map(|(size, id)| {
                let default =
                    self.constant(Number::U32(self.modes.local_size.get(size).unwrap_or(1)));
                let Some(number) = self.modes.local_size.get(id) else { return default };
                let name =
                    size.iter_names().map(|name| name.0.to_ascii_lowercase()).collect::<String>();
                let name = self.module.symbols.intern(&name);
                let kind =
                    OverrideKind::Declared { name, id: Some(number), default: Some(default) };
                self.module
                    .overrides
                    .push(Override { kind, ty: TypeId::U32, span: self.span })
                    .into()
            })
        });
        *self.modes.workgroup_size.insert(sizes)
    }
}

fn named_id(name: &str) -> Option<Ids> {
    Ids::all().iter_names().find(|id| id.0.eq_ignore_ascii_case(name)).map(|id| id.1)
}
