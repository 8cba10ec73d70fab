//! The versions of the language, and which has what.

use tint_diagnostics::{Diagnostic, Span};

tint_ir::named_enum! {
    /// A version of the Metal Shading Language.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Version {
        /// (macOS 10.14, iOS 12)
        V2_1 = "2.1",
        /// (macOS 10.15, iOS 13)
        V2_2 = "2.2",
        /// (macOS 11, iOS 14)
        V2_3 = "2.3",
        /// (macOS 12, iOS 15)
        V2_4 = "2.4",
        /// (macOS 13, iOS 16)
        V3_0 = "3.0",
        /// (macOS 14, iOS 17)
        V3_1 = "3.1",
        /// (macOS 15, iOS 18)
        V3_2 = "3.2",
        /// (macOS 26, iOS 26)
        #[default]
        V4_0 = "4.0",
    }
}

/// Something that not every version has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    SimdGroups,
    SimdReductions,
    PrimitiveIndex,
    Barycentrics,
    Amplification,
    HelperQuery,
    PullInterpolation,
    LevelQuery,
    ComparisonLevels,
    MinLevel,
    MultisampledArrays,
    Int64Atomics,
    Int64Texels,
    TextureAtomics,
    Coherence,
    Fences,
    StrictMath,
    Int64,
}

impl Feature {
    /// The first version that has it on both macOS and iOS, and what it is called.
    const fn row(self) -> (Version, &'static str) {
        use Version::{V2_2, V2_3, V2_4, V3_1, V3_2};
        match self {
            Feature::SimdGroups => (V2_2, "subgroups"),
            Feature::SimdReductions => (V2_3, "subgroup arithmetic"),
            Feature::PrimitiveIndex => (V2_3, "primitive index"),
            Feature::Barycentrics => (V2_3, "barycentrics"),
            Feature::Amplification => (V2_3, "vertex amplification"),
            Feature::HelperQuery => (V2_3, "test for helper invocations"),
            Feature::PullInterpolation => (V2_3, "interpolation at another position"),
            Feature::LevelQuery => (V2_3, "query for a mip level"),
            Feature::ComparisonLevels => (V2_3, "depth comparison at a chosen mip level"),
            Feature::MinLevel => (V2_2, "minimum level of detail for a sample"),
            Feature::MultisampledArrays => (V2_3, "multisampled array textures"),
            Feature::Int64 => (V2_3, "64-bit integers"),
            Feature::TextureAtomics => (V3_1, "atomics on textures"),
            Feature::Int64Atomics => (V2_4, "atomics on 64-bit integers"),
            Feature::Int64Texels => (V3_1, "textures of 64-bit integers"),
            Feature::Coherence => (V3_2, "coherent memory"),
            Feature::Fences => (V3_2, "memory fences apart from barriers"),
            Feature::StrictMath => (V3_2, "way to ask for precise arithmetic"),
        }
    }
}

/// The newest version that may be used, and the oldest that has all that is used so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    allowed: Version,
    pub needed: Version,
}

impl Target {
    pub fn new(allowed: Version) -> Target {
        Target { allowed, needed: Version::V2_1 }
    }

    pub fn has(self, feature: Feature) -> bool {
        feature.row().0 <= self.allowed
    }

    /// Notes that what stands at `span` uses `feature`.
    pub fn require(&mut self, feature: Feature, span: Span) -> Result<(), Diagnostic> {
        let (since, description) = feature.row();
        if !self.has(feature) {
            let message = format!("MSL {} has no {description}", self.allowed);
            return Err(Diagnostic::error(span, message).with_note(format!("use MSL {since}")));
        }
        self.needed = self.needed.max(since);
        Ok(())
    }
}

/// The refusal of something that no version has.
#[cold]
pub(crate) fn missing(span: Span, what: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(span, format!("MSL has no {what}"))
}
