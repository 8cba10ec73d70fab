//! Types as the source writes them. They are the IR's, with its natural layout.

use std::fmt::Write;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use tint_ir::{
    ArraySize, Dimension, Layout, Member, Scalar, Struct, Symbol, Texture, TextureClass, Type,
    TypeFlags, TypeId, ValueKind,
};

use super::cursor::Name;
use super::qualifiers::{Qualifiers, Site};
use super::scopes::Entity;
use super::{At, Translator};
use crate::reader::dialect::{Extension::*, Gate, NEVER};
use crate::reader::keywords::{Keyword, scalar_gate};
use crate::reader::limits::{MAX_MEMBERS, MAX_TYPE_BYTES, MAX_TYPE_NESTING};
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

/// A member of a struct or block.
#[derive(Clone, Copy)]
pub struct Field {
    pub name: Name,
    pub ty: TypeId,
    pub qualifiers: Qualifiers,
}

const TO_FLOAT: Gate = Gate::DESKTOP.or(&[ImplicitConversions]);
const TO_UNSIGNED: Gate = Gate::since(400, NEVER).or(&[ImplicitConversions, ArbGpuShader5]);

impl Translator<'_> {
    /// The type that the next token names.
    #[inline]
    pub(super) fn named_type(&self) -> Option<TypeId> {
        match self.scopes.get(self.token().text?)? {
            Entity::Type(ty) => Some(ty),
            _ => None,
        }
    }

    pub(super) fn type_specifier(&mut self) -> Result<TypeId> {
        let ty = match (self.named_type(), self.peek()) {
            (Some(ty), _) => {
                self.advance();
                self.declare_scalars(ty);
                ty
            }
            (None, Kind::Keyword(Keyword::Struct)) => self.struct_specifier()?,
            (None, _) => return self.not_a_type(),
        };
        self.array_specifier(ty)
    }

    /// Notes that the module may use the scalars in `ty`.
    #[inline]
    pub(super) fn declare_scalars(&mut self, ty: TypeId) {
        self.module.extra_scalars |= self.module.types.flags(ty) & TypeFlags::BEYOND_WEBGPU;
    }

    #[cold]
    fn not_a_type(&mut self) -> Result<TypeId> {
        let Some(symbol) = self.token().word() else { return Err(self.unexpected("a type")) };
        Err(match self.scopes.get(symbol) {
            None => self.undeclared(Name { symbol, at: self.here() }),
            Some(Entity::Faulty(reported)) => reported,
            Some(_) => self.unexpected("a type"),
        })
    }

    /// `element` within any brackets that come next. Empty ones make a runtime-sized array.
    #[inline]
    pub(super) fn array_specifier(&mut self, element: TypeId) -> Result<TypeId> {
        if self.sees(Punct::OpenBracket) { self.array_sizes(element) } else { Ok(element) }
    }

    fn array_sizes(&mut self, element: TypeId) -> Result<TypeId> {
        let start = self.here();
        let mut sizes: SmallVec<[ArraySize; 2]> = SmallVec::new();
        while self.eat(Punct::OpenBracket) {
            sizes.push(if self.sees(Punct::CloseBracket) {
                ArraySize::Runtime
            } else {
                self.array_size()?
            });
            self.expect(Punct::CloseBracket)?;
        }
        let at = self.since(start);
        if element == TypeId::VOID {
            bail!(self, at, "an array cannot hold `void`");
        }
        if sizes.len() > 1 || self.as_array(element).is_some() {
            self.require(Gate::since(430, 310).or(&[ArbArraysOfArrays]), at, "an array of arrays")?;
        }
        sizes.into_iter().rev().try_fold(element, |element, size| self.array(element, size, at))
    }

    fn array_size(&mut self) -> Result<ArraySize> {
        let size = self.conditional()?;
        let value = self.integer_value(&size)?;
        match (self.require_constant(&size, value)?.kind(), self.module.integer(value)) {
            (ValueKind::Override(id), _) => Ok(ArraySize::Override(id)),
            (_, Some(count @ 1..)) => Ok(ArraySize::Fixed(count as u32)),
            _ => bail!(self, size.at, "the size of an array must be at least 1"),
        }
    }

    pub(super) fn array(&mut self, element: TypeId, size: ArraySize, at: At) -> Result<TypeId> {
        let ty = self.module.types.array(element, size);
        self.within_limits(ty, at)
    }

    pub(super) fn within_limits(&mut self, ty: TypeId, at: At) -> Result<TypeId> {
        if self.module.types.depth(ty) > MAX_TYPE_NESTING {
            return Err(self.past_limit(at, "this type is nested too deeply", MAX_TYPE_NESTING));
        }
        if self.module.types.layout(ty).size > MAX_TYPE_BYTES {
            return Err(self.past_limit(at, "this type takes too many bytes", MAX_TYPE_BYTES));
        }
        Ok(ty)
    }

    fn struct_specifier(&mut self) -> Result<TypeId> {
        let start = self.advance();
        let name = self.eat_name();
        let shown = name
            .unwrap_or_else(|| Name { symbol: self.module.symbols.intern("anonymous"), at: start });
        let fields = self.fields(Site::StructMember).and_then(|fields| {
            fields.iter().try_for_each(|field| self.require_sized(field.ty, field.name.at))?;
            self.struct_type(shown, fields)
        });
        let Some(name) = name else { return fields };
        let ty = self.or_faulty(name, fields)?;
        self.declare(name, Entity::Type(ty)).map(|()| ty)
    }

    pub(super) fn struct_type(&mut self, name: Name, fields: Vec<Field>) -> Result<TypeId> {
        let mut whole = Layout { size: 0, align: 1 };
        let members = fields.iter().map(|field| {
            let offset = whole.append(self.module.types.layout(field.ty));
            Member { name: field.name.symbol, ty: field.ty, offset, matrix: None }
        });
        let (members, span) = (members.collect(), self.span_of(name.at));
        let layout = Layout { size: whole.stride(), ..whole };
        let ty = self.module.types.add_struct(&Struct { name: name.symbol, members, layout, span });
        self.fields.insert(ty, fields.into());
        self.within_limits(ty, name.at)
    }

    /// The members of a struct or block, with their braces.
    pub(super) fn fields(&mut self, site: Site) -> Result<Vec<Field>> {
        self.expect(Punct::OpenBrace)?;
        let (mut fields, mut names) = (Vec::<Field>::new(), FxHashSet::default());
        loop {
            let mut qualifiers = self.qualifiers()?;
            if self.peek() == Kind::Keyword(Keyword::Struct) {
                bail!(self, self.here(), "a struct cannot be defined within a struct or block");
            }
            let base = self.qualified_type(&mut qualifiers)?;
            self.check_site(&qualifiers, site)?;
            loop {
                let name = self.expect_name()?;
                let ty = self.array_specifier(base)?;
                self.require_not_void(ty, name)?;
                if !names.insert(name.symbol) {
                    bail!(self, name.at, "two members are called `{}`", self.text(name.symbol));
                }
                if fields.len() == MAX_MEMBERS {
                    return Err(self.past_limit(name.at, "too many members", MAX_MEMBERS));
                }
                fields.push(Field { name, ty, qualifiers });
                if !self.eat(Punct::Comma) {
                    break;
                }
            }
            self.expect(Punct::Semicolon)?;
            if self.eat(Punct::CloseBrace) {
                return Ok(fields);
            }
        }
    }

    pub(super) fn fields_of(&self, ty: TypeId) -> Option<Rc<[Field]>> {
        self.fields.get(&ty).cloned()
    }

    pub(super) fn require_not_void(&mut self, ty: TypeId, name: Name) -> Result<()> {
        if ty == TypeId::VOID {
            bail!(self, name.at, "`{}` cannot be `void`", self.text(name.symbol));
        }
        Ok(())
    }

    pub(super) fn require_sized(&mut self, ty: TypeId, at: At) -> Result<()> {
        if self.holds(ty, TypeFlags::RUNTIME_SIZED) {
            bail!(self, at, "this needs an array with a size, not {}", self.show(ty));
        }
        Ok(())
    }

    /// Whether `ty` is or contains any of `flags`.
    #[inline]
    pub(super) fn holds(&self, ty: TypeId, flags: TypeFlags) -> bool {
        self.module.types.flags(ty).intersects(flags)
    }

    #[inline]
    pub(super) fn as_array(&self, ty: TypeId) -> Option<(TypeId, ArraySize)> {
        match self.module.types.get(ty) {
            Type::Array { element, size, .. } => Some((element, size)),
            _ => None,
        }
    }

    /// What is left of `ty` without its brackets.
    #[inline]
    pub(super) fn innermost(&self, ty: TypeId) -> TypeId {
        self.module.types.innermost(ty)
    }

    /// Whether `ty` is `pattern` with any empty brackets filled.
    pub(super) fn completes(&self, ty: TypeId, pattern: TypeId) -> bool {
        match (self.as_array(ty), self.as_array(pattern)) {
            (Some((element, size)), Some((inner, wanted))) => {
                (size == wanted || wanted == ArraySize::Runtime) && self.completes(element, inner)
            }
            _ => ty == pattern,
        }
    }

    /// Whether a `from` is a `to`, or implicitly becomes one.
    #[inline]
    pub(super) fn converts(&self, from: TypeId, to: TypeId) -> bool {
        match (from.scalar(), to.scalar()) {
            _ if from == to => true,
            (Some(a), Some(b)) => from.with_scalar(b) == to && self.scalar_converts(a, b),
            _ => false,
        }
    }

    pub(super) fn scalar_converts(&self, from: Scalar, to: Scalar) -> bool {
        match (from, to) {
            (Scalar::I32, Scalar::U32) => self.dialect.allows(TO_UNSIGNED),
            (Scalar::I32 | Scalar::U32, Scalar::F32) => self.dialect.allows(TO_FLOAT),
            _ if from == to => true,
            (Scalar::Bool, _) | (_, Scalar::Bool) => false,
            // A number may gain bits, and an integer of the same width may lose its sign.
            _ => {
                let is_wider = match (from.is_float(), to.is_float()) {
                    (true, false) => false,
                    (false, true) => from.bits() <= to.bits(),
                    _ => from.bits() < to.bits() || (from.bits() == to.bits() && to.is_unsigned()),
                };
                is_wider && self.dialect.allows(scalar_gate(to))
            }
        }
    }

    /// The IR's type for a texture or sampler. As in SPIR-V, each operation says if it compares.
    pub(super) fn handle_type(&mut self, ty: TypeId) -> TypeId {
        let plain = match self.module.types.get(self.innermost(ty)) {
            Type::Sampler { .. } => Type::Sampler { comparison: false },
            Type::CombinedSampler(texture) if is_shadow(texture) => {
                let class = TextureClass::Sampled { scalar: Scalar::F32, multisampled: false };
                Type::CombinedSampler(Texture { class, ..texture })
            }
            _ => return ty,
        };
        let plain = self.module.types.intern(plain);
        self.module.types.with_innermost(ty, plain)
    }

    /// `ty` as GLSL spells it, in backticks.
    #[cold]
    pub(super) fn show(&self, ty: TypeId) -> String {
        format!("`{}`", self.spell(ty))
    }

    #[cold]
    pub(super) fn spell(&self, mut ty: TypeId) -> String {
        let mut brackets = String::new();
        while let Some((element, size)) = self.as_array(ty) {
            match size {
                ArraySize::Fixed(count) => {
                    write!(brackets, "[{count}]").expect("a string takes any write")
                }
                ArraySize::Override(_) => brackets += "[specialised]",
                ArraySize::Runtime => brackets += "[]",
            }
            ty = element;
        }
        let name = match self.module.types.get(ty) {
            Type::Scalar(scalar) => scalar_names(scalar).0.to_owned(),
            Type::Vector { scalar, size } => format!("{}vec{size}", scalar_names(scalar).1),
            Type::Matrix { scalar, columns, rows } if columns == rows => {
                format!("{}mat{columns}", scalar_names(scalar).1)
            }
            Type::Matrix { scalar, columns, rows } => {
                format!("{}mat{columns}x{rows}", scalar_names(scalar).1)
            }
            Type::Struct(id) => self.text(self.module.types[id].name).to_owned(),
            Type::Texture(texture) if texture.is_attachment() => {
                let samples = if texture.is_multisampled() { "MS" } else { "" };
                [scalar_names(texture.scalar()).1, "subpassInput", samples].concat()
            }
            Type::Texture(texture) if is_image(texture) => texture_name("image", texture),
            Type::Texture(texture) => texture_name("texture", texture),
            Type::CombinedSampler(texture) => texture_name("sampler", texture),
            Type::Sampler { comparison } => {
                format!("sampler{}", if comparison { "Shadow" } else { "" })
            }
            _ => "void".to_owned(),
        };
        name + &brackets
    }

    /// `outer` and `inner` as one name.
    pub(super) fn joined_name(&mut self, outer: Symbol, inner: Symbol) -> Symbol {
        let symbols = &mut self.module.symbols;
        symbols.intern(&format!("{}_{}", &symbols[outer], &symbols[inner]))
    }
}

pub fn is_shadow(texture: Texture) -> bool {
    matches!(texture.class, TextureClass::Depth { .. })
}

pub fn is_image(texture: Texture) -> bool {
    matches!(texture.class, TextureClass::Storage { .. })
}

/// The name of a scalar, and the prefix of its vectors.
fn scalar_names(scalar: Scalar) -> (&'static str, &'static str) {
    match scalar {
        Scalar::Bool => ("bool", "b"),
        Scalar::I32 => ("int", "i"),
        Scalar::U32 => ("uint", "u"),
        Scalar::F16 => ("float16_t", "f16"),
        Scalar::F64 => ("double", "d"),
        Scalar::I8 => ("int8_t", "i8"),
        Scalar::U8 => ("uint8_t", "u8"),
        Scalar::I16 => ("int16_t", "i16"),
        Scalar::U16 => ("uint16_t", "u16"),
        Scalar::I64 => ("int64_t", "i64"),
        Scalar::U64 => ("uint64_t", "u64"),
        Scalar::F32 | Scalar::AbstractInt | Scalar::AbstractFloat => ("float", ""),
    }
}

fn texture_name(family: &str, texture: Texture) -> String {
    let shape = match texture.dimension {
        Dimension::D1 => "1D",
        Dimension::D2 if texture.is_multisampled() => "2DMS",
        Dimension::D2 => "2D",
        Dimension::D3 => "3D",
        Dimension::Cube => "Cube",
        Dimension::Buffer => "Buffer",
    };
    let layers = if texture.arrayed { "Array" } else { "" };
    let shadow = if is_shadow(texture) { "Shadow" } else { "" };
    [scalar_names(texture.scalar()).1, family, shape, layers, shadow].concat()
}
