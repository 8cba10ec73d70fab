//! GLSL versions, and what a shader needs of the one that it is written for.

mod table;

use tint_diagnostics::{Diagnostic, Span};

pub use table::Extension;
pub(crate) use table::Feature;

tint_ir::named_enum! {
    /// A version of GLSL or GLSL ES.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Version {
        /// (OpenGL ES 3.0 and WebGL 2)
        Es300 = "300es",
        #[default]
        Es310 = "310es",
        Es320 = "320es",
        Gl330 = "330",
        Gl400 = "400",
        Gl410 = "410",
        Gl420 = "420",
        Gl430 = "430",
        Gl440 = "440",
        Gl450 = "450",
        Gl460 = "460",
    }
}

impl Version {
    /// Whether this is a version of GLSL ES.
    #[inline]
    pub const fn is_es(self) -> bool {
        matches!(self, Version::Es300 | Version::Es310 | Version::Es320)
    }

    /// The number in the `#version` directive.
    #[inline]
    pub const fn number(self) -> u16 {
        [300, 310, 320, 330, 400, 410, 420, 430, 440, 450, 460][self as usize]
    }

    /// The version as its specification names it, such as "GLSL ES 3.10".
    pub fn title(self) -> String {
        let (es, number) = (if self.is_es() { " ES" } else { "" }, self.number());
        format!("GLSL{es} {}.{:02}", number / 100, number % 100)
    }
}

tint_ir::named_set! {
    /// A set of [`Extension`]s.
    pub struct Extensions(u64) of Extension;
}

impl Extensions {
    /// Every extension that the compiler uses unasked: all but the two for 16-bit floats. Without
    /// them `f16` is computed in 32 bits, which works on every driver.
    pub const ALL: Extensions =
        Extensions::EVERY.without(Extension::AmdHalfFloat).without(Extension::ExtFloat16);
}

/// The first ES version and the first desktop version of which something holds.
#[derive(Clone, Copy)]
struct Since {
    es: u16,
    desktop: u16,
}

impl Since {
    #[inline]
    const fn covers(self, version: Version) -> bool {
        version.number() >= if version.is_es() { self.es } else { self.desktop }
    }
}

/// The version that is written, the extensions that the host has, and those requested so far.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Target {
    pub version: Version,
    available: Extensions,
    requested: Extensions,
}

impl Target {
    pub fn new(version: Version, available: Extensions) -> Target {
        Target { version, available, requested: Extensions::NONE }
    }

    /// Whether the version itself has `feature`. What has a polyfill asks only this, so that it
    /// never costs the host an extension.
    #[inline]
    pub fn has(&self, feature: Feature) -> bool {
        feature.core().covers(self.version)
    }

    /// Whether `feature` can be used, with an extension if it takes one. This requests none.
    pub fn can_enable(&self, feature: Feature) -> bool {
        self.has(feature)
            || feature.extensions_on(self.version).any(|it| self.available.contains(it))
    }

    /// Whether `feature` can be used, after requesting an extension if it takes one.
    pub fn enable(&mut self, feature: Feature) -> bool {
        if self.has(feature) {
            return true;
        }
        let usable = feature.extensions_on(self.version).find(|&it| self.available.contains(it));
        if let Some(extension) = usable {
            self.requested = self.requested.with(extension);
        }
        usable.is_some()
    }

    /// [Enables](Self::enable) `feature`, or refuses its use at `span`.
    pub fn require(&mut self, feature: Feature, span: Span) -> Result<(), Diagnostic> {
        if self.enable(feature) { Ok(()) } else { Err(self.lacks(feature, span)) }
    }

    /// The extensions that the shader must ask for.
    pub fn requested(&self) -> Extensions {
        self.requested
    }

    /// The refusal of `feature` at `span`, which names each way to get it.
    #[cold]
    pub fn lacks(&self, feature: Feature, span: Span) -> Diagnostic {
        let mut ways = Vec::new();
        for es in [self.version.is_es(), !self.version.is_es()] {
            let family = || Version::ALL.iter().copied().filter(|version| version.is_es() == es);
            ways.extend(family().find(|&it| feature.core().covers(it)).map(Version::title));
            let extended = family()
                .filter(|&it| es != self.version.is_es() || it >= self.version)
                .filter(|&it| !feature.core().covers(it))
                .find_map(|it| Some((it, feature.extensions_on(it).next()?)));
            ways.extend(extended.map(|(it, name)| format!("{} with {name}", it.title())));
        }
        let (version, what) = (self.version.title(), feature.description());
        Diagnostic::error(span, format!("{version} has no {what}"))
            .with_note(format!("use {}", ways.join(", or ")))
    }
}
