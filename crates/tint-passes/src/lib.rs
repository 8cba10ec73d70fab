//! Analyses, lowering and optimisation for the tint-rs shader compiler.
