//! `--link`: several inputs as the stages of one program.

use std::slice::from_ref;

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::OverrideKind;
use tint_passes::PassManager;

use super::{Compilation, Flags, Output, Reading};
use crate::{EntryPoint, Error, ErrorKind, Module, PipelineOptions, Stage, glsl};

/// The stages of a draw, in the order in which they run.
const DRAW: [Stage; 2] = [Stage::Vertex, Stage::Fragment];

/// Something, and the number of the input that it belongs to.
type OfInput<T> = (usize, T);

impl Flags {
    /// Compiles the stages of one program. If any of them fails, the others have no outputs.
    pub fn link(&self, readings: Vec<Reading>) -> Vec<Compilation> {
        let (modules, mut traces): (Vec<_>, Vec<_>) =
            readings.into_iter().map(|it| (it.module, (it.name, it.passes))).unzip();
        let mut outputs: Vec<_> = modules.iter().map(|_| Ok(Vec::new())).collect();
        if let Ok(modules) = modules.iter().map(Result::as_ref).collect::<Result<Vec<_>, _>>() {
            let mut passes: Vec<_> = traces.iter_mut().map(|(_, passes)| passes).collect();
            match self.write_program(&modules, &mut passes) {
                Ok(program) => outputs = program.into_iter().map(Ok).collect(),
                Err((input, error)) => outputs[input] = Err(error),
            }
        }
        let parts = modules.into_iter().zip(traces).zip(outputs);
        let finish = |((module, (name, passes)), outputs)| {
            Reading { name, module, passes }.finish(|_, _| outputs)
        };
        parts.map(finish).collect()
    }

    /// The outputs of each module. The last stage is written first, since its inputs say how a
    /// varying is interpolated and which ones are needed.
    fn write_program(
        &self,
        modules: &[&Module],
        passes: &mut [&mut PassManager],
    ) -> Result<Vec<Vec<Output>>, OfInput<Error>> {
        let stages = self.stages(modules)?;
        let (mut inputs, mut written) = (Vec::new(), Vec::new());
        for &(input, entry) in stages.iter().rev() {
            let linked = if DRAW.contains(&entry.stage()) { written.as_slice() } else { &[] };
            let options = self.options_among(entry.module, modules);
            let output = self.write_entry_point(entry, &options, passes[input], linked);
            written.push(output.map_err(|error| (input, error))?);
            inputs.push(input);
        }
        if let [fragment, vertex, ..] = written.as_mut_slice()
            && let Some((inputs, outputs)) = fragment.shader::<glsl::Shader>().zip(vertex.shader())
            && inputs.needs_relinking_with(outputs)
            && let Some(&(input, entry)) = stages.last()
        {
            let (options, linked) = (self.options_among(entry.module, modules), from_ref(&*vertex));
            let again = self.write_entry_point(entry, &options, passes[input], linked);
            *fragment = again.map_err(|error| (input, error))?;
        }
        let mut outputs: Vec<_> = modules.iter().map(|_| Vec::new()).collect();
        for (input, output) in inputs.into_iter().zip(written).rev() {
            outputs[input].push(output);
        }
        Ok(outputs)
    }

    /// The entry points to write: those that are no part of a draw, and then the draw's in order.
    fn stages<'a>(
        &self,
        modules: &[&'a Module],
    ) -> Result<Vec<OfInput<EntryPoint<'a>>>, OfInput<Error>> {
        let mut stages = Vec::new();
        for (input, module) in modules.iter().enumerate() {
            let entries = self.entry_points(module).map_err(|error| (input, error))?;
            stages.extend(entries.into_iter().map(|entry| (input, entry)));
        }
        stages.sort_by_key(|(_, entry)| DRAW.iter().position(|&stage| stage == entry.stage()));
        for (&(_, first), &(input, second)) in stages.iter().zip(stages.iter().skip(1)) {
            if first.stage() == second.stage() && DRAW.contains(&first.stage()) {
                let message =
                    format!("--link takes one {} stage, and {second} is a second", first.stage());
                let note = format!("the first is {first} of {}", first.module.source.name());
                let error = Diagnostic::error(Span::NONE, message).with_note(note);
                return Err((input, second.module.error(ErrorKind::UnknownEntryPoint, error)));
            }
        }
        Ok(stages)
    }

    /// The options for `module`, less the overrides that only other modules of the `program` have.
    fn options_among(&self, module: &Module, program: &[&Module]) -> PipelineOptions {
        let mut options = self.pipeline_options();
        options.overrides.retain(|(key, _)| {
            has_override(module, key) || !program.iter().any(|other| has_override(other, key))
        });
        options
    }
}

fn has_override(module: &Module, key: &str) -> bool {
    module.ir.overrides.values().any(|node| {
        matches!(node.kind, OverrideKind::Declared { name, id, .. }
            if &module.ir.symbols[name] == key || id.is_some_and(|id| id.to_string() == key))
    })
}
