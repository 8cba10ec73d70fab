//! `--link`: several inputs as the stages of one program.

use tint_diagnostics::{Diagnostic, Span};
use tint_ir::OverrideKind;
use tint_passes::PassManager;

use super::{Compilation, Flags, Output, Reading};
use crate::{EntryPoint, Error, ErrorKind, Module, PipelineOptions, glsl};

/// The place of `entry` among the stages of a draw, in the order in which they run.
fn place_in_draw(entry: EntryPoint<'_>) -> Option<usize> {
    entry.ir.stage.place_in_draw()
}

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
        let mut write = |(input, entry): OfInput<EntryPoint<'_>>, linked: &[Output]| {
            let mut options = self.options_among(entry.module, modules);
            options.link_stages(stages.iter().map(|&(_, entry)| entry));
            self.write_entry_point(entry, &options, passes[input], linked)
                .map_err(|error| (input, error))
        };
        let last_first: Vec<_> = stages.iter().rev().copied().collect();
        let mut written: Vec<Output> = Vec::new();
        for &stage in &last_first {
            let linked = if place_in_draw(stage.1).is_some() { written.as_slice() } else { &[] };
            written.push(write(stage, linked)?);
        }
        for earlier in 1..written.len() {
            let (later, producer) = (earlier - 1, &written[earlier]);
            if let Some((inputs, outputs)) =
                written[later].shader::<glsl::Shader>().zip(producer.shader())
                && inputs.needs_relinking_with(outputs)
            {
                written[later] = write(last_first[later], &written[..=earlier])?;
            }
        }
        let inputs = last_first.iter().map(|&(input, _)| input);
        let mut outputs: Vec<_> = modules.iter().map(|_| Vec::new()).collect();
        for (input, output) in inputs.zip(written).rev() {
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
        stages.sort_by_key(|&(_, entry)| place_in_draw(entry));
        for (&(_, first), &(input, second)) in stages.iter().zip(stages.iter().skip(1)) {
            if first.stage() == second.stage() && place_in_draw(first).is_some() {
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
