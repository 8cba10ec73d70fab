//! `enable`, `requires` and `diagnostic`.

use rustc_hash::FxHashMap;
use tint_diagnostics::{Severity, Span};
use tint_ir::Symbol;

use super::{Checked, Resolver};
use crate::reader::ast::{DiagnosticControl, Directive, Name};
use crate::reader::errors::declarations as errors;
use tint_ir::{DiagnosticFilter, DiagnosticRule};

use crate::{Extensions, LanguageFeatures};

const SEVERITIES: [(&str, Option<Severity>); 4] = [
    ("error", Some(Severity::Error)),
    ("warning", Some(Severity::Warning)),
    ("info", Some(Severity::Info)),
    ("off", None),
];

/// The first control of each rule, among those with one affected range.
pub(super) type Controls = FxHashMap<(Option<Symbol>, Symbol), DiagnosticControl>;

impl Resolver<'_> {
    pub(super) fn directives(&mut self, allowed: Extensions) {
        self.enabled |= allowed.intersection(Extensions::IMPLICIT);
        let mut controls = Controls::default();
        for directive in &self.ast.directives {
            let _ = match *directive {
                Directive::Enable(name) => self.enable(name, allowed),
                Directive::Requires(name) => self.requires(name),
                Directive::Diagnostic(control) => self.global_filter(control, &mut controls),
            };
        }
    }

    fn enable(&mut self, name: Name, allowed: Extensions) -> Checked {
        let text = self.text(name.symbol);
        let Some(extension) = Extensions::from_wgsl_name(text) else {
            return self.fail(errors::unknown_extension(name.span, text));
        };
        self.enabled |= extension;
        self.module.enables_f16 |= extension == Extensions::F16;
        if extension == Extensions::SUBGROUP_SIZE_CONTROL {
            self.enabled |= Extensions::SUBGROUPS;
        }
        if !allowed.contains(extension) {
            return self.fail(errors::extension_not_allowed(name.span, extension));
        }
        Ok(())
    }

    fn requires(&mut self, name: Name) -> Checked {
        let text = self.text(name.symbol);
        match LanguageFeatures::from_wgsl_name(text) {
            Some(feature) => self.require_feature(feature, "this module", name.span),
            None => self.fail(errors::unknown_feature(name.span, text)),
        }
    }

    fn global_filter(&mut self, control: DiagnosticControl, controls: &mut Controls) -> Checked {
        match self.filter(control, Span::new(0, u32::MAX), controls)? {
            Some(earlier) if earlier.severity.symbol != control.severity.symbol => {
                self.fail(errors::conflicting_filters(control.rule.span, earlier.rule.span))
            }
            _ => Ok(()),
        }
    }

    /// Records a filter for `range`. If `controls` already has its rule, gives that one instead.
    pub(super) fn filter(
        &mut self,
        control: DiagnosticControl,
        range: Span,
        controls: &mut Controls,
    ) -> Checked<Option<DiagnosticControl>> {
        let severity = self.one_of(control.severity, "severity", &SEVERITIES, |entry| entry.0)?.1;
        let key = (control.namespace, control.rule.symbol);
        if let Some(&earlier) = controls.get(&key) {
            return Ok(Some(earlier));
        }
        controls.insert(key, control);
        // A rule with a dot in its name belongs to some other compiler.
        if control.namespace.is_none() {
            let name = self.text(control.rule.symbol);
            match DiagnosticRule::from_name(name) {
                Some(rule) => {
                    let filter = DiagnosticFilter { span: range, rule, severity };
                    self.module.diagnostic_filters.push(filter);
                }
                None => self.diagnostics.push(errors::unknown_rule(control.rule.span, name)),
            }
        }
        Ok(None)
    }

    /// The choice that a context-dependent name spells. `what` is the kind of name.
    pub(super) fn one_of<T: Copy>(
        &mut self,
        name: Name,
        what: &str,
        choices: &[T],
        spelling: impl Fn(T) -> &'static str,
    ) -> Checked<T> {
        let text = self.text(name.symbol);
        match choices.iter().find(|&&choice| spelling(choice) == text) {
            Some(&choice) => Ok(choice),
            None => {
                let choices: Vec<_> = choices.iter().map(|&choice| spelling(choice)).collect();
                self.fail(errors::unknown_choice(name.span, what, text, &choices))
            }
        }
    }
}
