//! The qualifiers ahead of a type, and which of them each place takes.

use tint_ir::{
    AddressSpace, Dimension, Interpolation, Sampling, Scalar, Stage, TextureClass, TypeId,
    named_enum,
};

use super::layout::{Ids, LayoutIds};
use super::scopes::PrecisionClass;
use super::{At, Translator};
use crate::reader::dialect::{Extension, Gate};
use crate::reader::keywords::Keyword;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

/// Where qualifiers may come in any order, and much else that came with 4.20.
pub const PACK_420: Gate = Gate::since(420, 310).or(&[Extension::Arb420Pack]);

#[derive(Clone, Copy, Default)]
pub struct Qualifiers {
    pub storage: Storage,
    pub interpolation: Option<Interpolation>,
    pub sampling: Option<Sampling>,
    pub rate: Option<Rate>,
    pub precision: Precision,
    pub memory: Memory,
    pub is_invariant: bool,
    pub is_precise: bool,
    pub layout: LayoutIds,
    pub at: At,
}

named_enum! {
    #[derive(Default)]
    pub enum Storage {
        #[default]
        None = "",
        Const = "const",
        In = "in",
        ConstIn = "const in",
        Out = "out",
        InOut = "inout",
        Uniform = "uniform",
        Buffer = "buffer",
        Shared = "shared",
    }
}

impl Storage {
    /// Where a variable of the stage's interface lives.
    pub fn stage_space(self) -> Option<AddressSpace> {
        match self {
            Storage::In => Some(AddressSpace::Input),
            Storage::Out => Some(AddressSpace::Output),
            _ => None,
        }
    }
}

named_enum! {
    /// What an input or output belongs to, if not what is usual in its stage.
    pub enum Rate {
        Patch = "patch",
        PerVertex = "pervertexEXT",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Precision {
    /// That of a literal, which takes on the precision of the other operands.
    #[default]
    None,
    Low,
    Medium,
    High,
}

impl Precision {
    #[inline]
    pub fn is_relaxed(self) -> bool {
        matches!(self, Precision::Low | Precision::Medium)
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Memory: u8 {
        const COHERENT = 1 << 0;
        const VOLATILE = 1 << 1;
        const RESTRICT = 1 << 2;
        const READ_ONLY = 1 << 3;
        const WRITE_ONLY = 1 << 4;
        const NONTEMPORAL = 1 << 5;
    }
}

/// What qualifiers can stand ahead of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Local,
    Parameter,
    Result,
    StructMember,
    BlockMember,
}

/// The kinds of qualifier, in the order that early versions demand.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Precise,
    Invariant,
    Interpolation,
    Sampling,
    Storage,
    Precision,
}

impl Qualifiers {
    /// Those of the IR's qualifiers that follow from these.
    pub fn for_global(&self) -> tint_ir::Qualifiers {
        use tint_ir::Qualifiers as Ir;
        let mut all = Ir::empty();
        all.set(Ir::COHERENT, self.memory.intersects(Memory::COHERENT | Memory::VOLATILE));
        all.set(Ir::VOLATILE, self.memory.contains(Memory::VOLATILE));
        all.set(Ir::RESTRICT, self.memory.contains(Memory::RESTRICT));
        all.set(Ir::RELAXED_PRECISION, self.precision.is_relaxed());
        all
    }

    pub fn is_interpolated(&self) -> bool {
        self.interpolation.is_some() || self.sampling.is_some()
    }

    /// Takes in `keyword`, and says whether there was room for it.
    fn add(&mut self, keyword: Keyword, stage: Stage) -> (bool, Option<Rank>) {
        use Keyword as K;
        let interpolate = |all: &mut Self, how| {
            (all.interpolation.replace(how).is_none(), Some(Rank::Interpolation))
        };
        let sample =
            |all: &mut Self, how| (all.sampling.replace(how).is_none(), Some(Rank::Sampling));
        let remember = |all: &mut Self, memory| {
            let is_new = !all.memory.contains(memory);
            all.memory |= memory;
            (is_new, None)
        };
        match keyword {
            K::Const => self.store(Storage::Const),
            K::In | K::Attribute => self.store(Storage::In),
            K::Varying if stage == Stage::Fragment => self.store(Storage::In),
            K::Out | K::Varying => self.store(Storage::Out),
            K::InOut => self.store(Storage::InOut),
            K::Uniform => self.store(Storage::Uniform),
            K::Buffer => self.store(Storage::Buffer),
            K::Shared => self.store(Storage::Shared),
            K::Patch => (self.rate.replace(Rate::Patch).is_none(), None),
            K::PerVertex => (self.rate.replace(Rate::PerVertex).is_none(), None),
            K::Centroid => sample(self, Sampling::Centroid),
            K::Sample => sample(self, Sampling::Sample),
            K::Flat => interpolate(self, Interpolation::Flat),
            K::Smooth => interpolate(self, Interpolation::Perspective),
            K::NoPerspective => interpolate(self, Interpolation::Linear),
            K::Invariant => {
                (!std::mem::replace(&mut self.is_invariant, true), Some(Rank::Invariant))
            }
            K::Precise => (!std::mem::replace(&mut self.is_precise, true), Some(Rank::Precise)),
            K::Volatile => remember(self, Memory::VOLATILE),
            K::Restrict => remember(self, Memory::RESTRICT),
            K::ReadOnly => remember(self, Memory::READ_ONLY),
            K::WriteOnly => remember(self, Memory::WRITE_ONLY),
            K::Nontemporal => remember(self, Memory::NONTEMPORAL),
            // Every index into resources is taken to vary once the extension is enabled.
            K::NonUniform => (true, None),
            _ => match precision_of(keyword) {
                Some(precision) => (
                    std::mem::replace(&mut self.precision, precision) == Precision::None,
                    Some(Rank::Precision),
                ),
                // The rest are the scopes of coherence, for which the widest serves.
                None => (true, remember(self, Memory::COHERENT).1),
            },
        }
    }

    fn store(&mut self, storage: Storage) -> (bool, Option<Rank>) {
        self.storage = match (self.storage, storage) {
            (Storage::None, _) => storage,
            (Storage::In, Storage::Out) | (Storage::Out, Storage::In) => Storage::InOut,
            (Storage::In, Storage::Const) | (Storage::Const, Storage::In) => Storage::ConstIn,
            _ => return (false, None),
        };
        (true, Some(Rank::Storage))
    }
}

fn precision_of(keyword: Keyword) -> Option<Precision> {
    match keyword {
        Keyword::Lowp => Some(Precision::Low),
        Keyword::Mediump => Some(Precision::Medium),
        Keyword::Highp => Some(Precision::High),
        _ => None,
    }
}

impl Translator<'_> {
    #[inline]
    pub(super) fn sees_qualifier(&self) -> bool {
        matches!(self.peek(), Kind::Keyword(keyword) if keyword.is_qualifier())
    }

    pub(super) fn qualifiers(&mut self) -> Result<Qualifiers> {
        let (start, mut all, mut latest) = (self.here(), Qualifiers::default(), None);
        while let Kind::Keyword(keyword) = self.peek()
            && keyword.is_qualifier()
        {
            let at = self.advance();
            if keyword == Keyword::Layout {
                self.layout_qualifier(&mut all.layout)?;
                continue;
            }
            self.check_keyword(keyword, at)?;
            let (has_room, rank) = all.add(keyword, self.dialect.stage);
            if !has_room {
                bail!(self, at, "`{keyword}` comes after another qualifier of its kind");
            }
            if rank.is_some()
                && (rank < latest || (keyword == Keyword::Const && all.storage == Storage::ConstIn))
            {
                self.require(PACK_420, at, "this order of qualifiers")?;
            }
            latest = latest.max(rank);
        }
        all.at = self.since(start);
        Ok(all)
    }

    fn check_keyword(&mut self, keyword: Keyword, at: At) -> Result<()> {
        let Self { dialect, .. } = self;
        match keyword {
            Keyword::Attribute | Keyword::Varying if dialect.version >= 420 => {
                bail!(self, at, "`{keyword}` is gone since version 420: use `in` or `out`")
            }
            Keyword::Attribute if dialect.stage != Stage::Vertex => {
                bail!(self, at, "only a vertex shader has attributes")
            }
            Keyword::Shared if dialect.stage != Stage::Compute => {
                bail!(self, at, "only a compute shader has shared variables")
            }
            _ => Ok(()),
        }
    }

    /// The type after `qualifiers`, whose precision it settles.
    pub(super) fn qualified_type(&mut self, qualifiers: &mut Qualifiers) -> Result<TypeId> {
        let start = self.here();
        let ty = self.type_specifier()?;
        match (self.precision_class(ty), qualifiers.precision) {
            (Some(class), Precision::None) => {
                let Some(precision) = self.default_precision(class) else {
                    let ty = self.show(self.innermost(ty));
                    bail!(
                        self,
                        start,
                        "{ty} has no default precision: write `highp`, or a `precision` statement"
                    );
                };
                qualifiers.precision = precision;
            }
            (Some(_), _) | (None, Precision::None) => {}
            (None, _) => bail!(self, qualifiers.at, "{} has no precision", self.show(ty)),
        }
        Ok(ty)
    }

    fn default_precision(&self, class: PrecisionClass) -> Option<Precision> {
        const COLOURS: TextureClass =
            TextureClass::Sampled { scalar: Scalar::F32, multisampled: false };
        let is_fragment = self.dialect.stage == Stage::Fragment;
        self.scopes.precision(class).or(match class {
            _ if !self.dialect.is_es => Some(Precision::High),
            PrecisionClass::Float if is_fragment => None,
            PrecisionClass::Integer if is_fragment => Some(Precision::Medium),
            PrecisionClass::Float | PrecisionClass::Integer => Some(Precision::High),
            PrecisionClass::Texture(texture) => {
                let is_plain = matches!(texture.dimension, Dimension::D2 | Dimension::Cube)
                    && !texture.arrayed;
                (is_plain && texture.class == COLOURS).then_some(Precision::Low)
            }
            PrecisionClass::Sampler => None,
        })
    }

    /// `precision highp float;`
    pub(super) fn precision_statement(&mut self) -> Result<()> {
        self.advance();
        let Some(precision) = (match self.peek() {
            Kind::Keyword(keyword) => precision_of(keyword),
            _ => None,
        }) else {
            return Err(self.unexpected("`highp`, `mediump` or `lowp`"));
        };
        let start = self.advance();
        let ty = self.type_specifier()?;
        let is_simple = matches!(ty, TypeId::F32 | TypeId::I32)
            || (!ty.is_numeric() && self.as_array(ty).is_none());
        let Some(class) = self.precision_class(ty).filter(|_| is_simple) else {
            bail!(
                self,
                self.since(start),
                "only `float`, `int` and opaque types have a default precision"
            );
        };
        self.scopes.set_precision(class, precision);
        self.expect(Punct::Semicolon)
    }

    /// Refuses the qualifiers that never suit `site`.
    pub(super) fn check_site(&mut self, qualifiers: &Qualifiers, site: Site) -> Result<()> {
        use Storage::*;
        let (what, storages): (_, &[Storage]) = match site {
            Site::Local => ("a local variable", &[None, Const]),
            Site::Parameter => ("a parameter", &[None, Const, In, ConstIn, Out, InOut]),
            Site::Result => ("a function's result", &[None]),
            Site::StructMember => ("a member of a struct", &[None]),
            Site::BlockMember => return Ok(()),
        };
        let at = qualifiers.at;
        if !storages.contains(&qualifiers.storage) {
            bail!(self, at, "{what} cannot be `{}`", qualifiers.storage);
        }
        self.check_rate(qualifiers)?;
        if qualifiers.is_interpolated() || qualifiers.is_invariant {
            bail!(self, at, "{what} is neither interpolated nor invariant");
        }
        if !qualifiers.memory.is_empty() && matches!(site, Site::Result | Site::StructMember) {
            bail!(self, at, "{what} has no memory qualifiers");
        }
        self.allow_layout(qualifiers, Ids::empty(), what)
    }

    /// Reads any `[[attributes]]`, and takes in those that mean something to the IR.
    #[inline]
    pub(super) fn attributes(&mut self) -> Result<tint_ir::Inlining> {
        let mut inlining = tint_ir::Inlining::Auto;
        while self.sees(Punct::OpenBracket) && self.peek_at(1) == Kind::Punct(Punct::OpenBracket) {
            use Extension::*;
            const GATE: Gate = Gate::with(&[
                ControlFlowAttributes,
                FunctionControlAttributes,
                SubgroupUniformControlFlow,
                MaximalReconvergence,
            ]);
            self.require(GATE, self.here(), "an attribute")?;
            self.next += 2;
            loop {
                self.attribute(&mut inlining)?;
                if !self.eat(Punct::Comma) {
                    break;
                }
            }
            self.expect(Punct::CloseBracket)?;
            self.expect(Punct::CloseBracket)?;
        }
        Ok(inlining)
    }

    fn attribute(&mut self, inlining: &mut tint_ir::Inlining) -> Result<()> {
        use tint_ir::{Inlining, Reconvergence};
        if !matches!(self.peek(), Kind::Word | Kind::Reserved) {
            return Err(self.unexpected("an attribute"));
        }
        let (at, reconvergence) = (self.advance(), self.modes.reconvergence);
        match self.spelling(at) {
            "inline" => *inlining = Inlining::Always,
            "noinline" => *inlining = Inlining::Never,
            "maximally_reconverges" => self.modes.reconvergence = Reconvergence::Maximal,
            "subgroup_uniform_control_flow" => {
                self.modes.reconvergence = reconvergence.max(Reconvergence::Subgroup)
            }
            // The rest are hints.
            _ => {}
        }
        if self.eat(Punct::OpenParen) {
            self.conditional()?;
            self.expect(Punct::CloseParen)?;
        }
        Ok(())
    }
}
