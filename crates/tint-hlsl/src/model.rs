//! Shader models, and what only some of them have.

use tint_diagnostics::{Diagnostic, Span};

tint_ir::named_enum! {
    /// A shader model. FXC compiles 5.1, and DXC the others.
    #[derive(Default)]
    pub enum Model {
        Sm51 = "5.1",
        #[default]
        Sm60 = "6.0",
        Sm61 = "6.1",
        Sm62 = "6.2",
        Sm63 = "6.3",
        Sm64 = "6.4",
        Sm65 = "6.5",
        Sm66 = "6.6",
        Sm67 = "6.7",
        Sm68 = "6.8",
    }
}

/// Something that only later models have.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature {
    Waves,
    Int64,
    Int64Atomics,
    Float64,
    Float16,
    Multiview,
    Barycentrics,
    HelperLanes,
    WaveSize,
    CompareAtLevel,
    MultisampledStorage,
    IntegerSampling,
    CompareWithDerivatives,
}

impl Feature {
    /// The first model that has it, and what completes "shader model 5.1 has no".
    const fn row(self) -> (Model, &'static str) {
        match self {
            Feature::Waves => (Model::Sm60, "subgroups"),
            Feature::Int64 => (Model::Sm60, "64-bit integers"),
            Feature::Int64Atomics => (Model::Sm66, "atomics or texels of 64 bits"),
            Feature::Float64 => (Model::Sm60, "64-bit floats"),
            Feature::Float16 => (Model::Sm62, "16-bit floats"),
            Feature::Multiview => (Model::Sm61, "multiview"),
            Feature::Barycentrics => (Model::Sm61, "barycentrics or per-vertex fragment inputs"),
            Feature::HelperLanes => (Model::Sm66, "test for helper invocations"),
            Feature::WaveSize => (Model::Sm66, "choice of subgroup size"),
            Feature::CompareAtLevel => (Model::Sm67, "depth comparisons at a level other than 0"),
            Feature::MultisampledStorage => (Model::Sm67, "multisampled storage textures"),
            Feature::IntegerSampling => (Model::Sm67, "sampling of integer textures"),
            Feature::CompareWithDerivatives => {
                (Model::Sm68, "depth comparisons with a bias or gradients")
            }
        }
    }
}

impl Model {
    /// Whether FXC compiles it.
    pub(crate) fn is_for_fxc(self) -> bool {
        self == Model::Sm51
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        self >= feature.row().0
    }

    /// Refuses the use of `feature` at `span`, unless this model has it.
    pub(crate) fn require(self, feature: Feature, span: Span) -> Result<(), Diagnostic> {
        if self.has(feature) {
            return Ok(());
        }
        let (first, what) = feature.row();
        Err(Diagnostic::error(span, format!("shader model {self} has no {what}"))
            .with_note(format!("use shader model {first}")))
    }
}

/// The refusal of `what` at `span`, which no model has.
#[cold]
pub(crate) fn no_model_has(what: &str, span: Span) -> Diagnostic {
    Diagnostic::error(span, format!("HLSL has no {what}"))
}
