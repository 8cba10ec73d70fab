//! Connects the stage's inputs and outputs to GLSL's.
//!
//! Most are declared as they stand. Where GLSL's variable differs in type or meaning, each load of
//! an input converts it, and an output is a private variable that every return copies out.

mod builtins;
mod epilogue;
mod varyings;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    AddressSpace, Builder, Builtin, BuiltinValue, Function, Global, GlobalId, InstId, Io, Module,
    Op, Stage,
};
use tint_passes::{Rewrite, sweep};

use crate::writer::Context;
use crate::writer::declaration::Declaration;
use crate::writer::version::Feature;
use tint_passes::pointer_path;
use varyings::Pieces;

/// Declares every input and output.
pub(crate) fn lower(module: &mut Module, cx: &mut Context<'_>) -> Result<(), Diagnostic> {
    let entry = &module.entry_points[0];
    let stage = entry.stage;
    if entry.early_fragment_tests {
        cx.target.require(Feature::EarlyFragmentTests, entry.span)?;
    }
    let mut interface = Interface {
        cx,
        stage,
        inputs: FxHashMap::default(),
        outputs: Vec::new(),
        builtins: builtins::Found::default(),
    };
    for index in 0..module.entry_points[0].interface.len() {
        let global = module.entry_points[0].interface[index];
        match module.globals[global].io {
            Some(Io::Location(at)) => interface.declare_varying(module, global, at)?,
            Some(io) => interface.declare_builtin(module, global, io)?,
            None => {}
        }
    }
    if !interface.inputs.is_empty() {
        sweep(module, reads_input, |b, inst| interface.read(b, inst))?;
    }
    interface.finish_outputs(module);
    Ok(())
}

struct Interface<'a, 'o> {
    cx: &'a mut Context<'o>,
    stage: Stage,
    inputs: FxHashMap<GlobalId, Conversion>,
    outputs: Vec<(GlobalId, Conversion)>,
    builtins: builtins::Found,
}

/// How an input or output relates to GLSL's variables.
#[derive(Clone)]
enum Conversion {
    /// It is made from or put in the one variable that GLSL has for this value.
    Builtin(BuiltinValue, GlobalId),
    Pieces(Pieces),
}

fn reads_input(module: &Module, function: &Function, inst: InstId) -> bool {
    use Builtin::{InterpolateAtCentroid, InterpolateAtOffset, InterpolateAtSample};
    matches!(
        function.op(inst),
        Op::Load | Op::Builtin(InterpolateAtCentroid | InterpolateAtOffset | InterpolateAtSample)
    ) && module.type_of(function, function.operands(inst)[0]).space() == Some(AddressSpace::Input)
}

impl Interface<'_, '_> {
    fn read(&mut self, b: &mut Builder<'_>, inst: InstId) -> Result<Rewrite, Diagnostic> {
        let pointer = b.function.operands(inst)[0];
        let Some((global, indices)) = pointer_path(b.function, pointer) else {
            return Ok(Rewrite::Keep);
        };
        let whole = match self.inputs.get(&global) {
            None => return Ok(Rewrite::Keep),
            Some(_) if b.function.op(inst) != Op::Load => {
                let message = "GLSL cannot interpolate an input of this type at another position";
                return Err(Diagnostic::error(b.span, message));
            }
            Some(Conversion::Pieces(pieces)) => pieces.read(b, b.module.globals[global].ty),
            Some(&Conversion::Builtin(value, native)) => {
                // A load at the declaration is that of a parameter, which has the name.
                if indices.is_empty() && b.span == b.module.globals[global].span {
                    b.function.set_name(inst, Some(b.module.globals[global].name));
                }
                self.read_builtin(b, value, native)
            }
        };
        Ok(b.index(whole, &indices).into())
    }

    /// Has `global` be read or written through `conversion`.
    fn convert(&mut self, module: &Module, global: GlobalId, conversion: Conversion) {
        if module.globals[global].space == AddressSpace::Input {
            self.inputs.insert(global, conversion);
        } else {
            self.cx.declarations.globals[global] = Declaration::Shadow;
            self.outputs.push((global, conversion));
        }
    }

    fn add(&mut self, module: &mut Module, global: Global, declaration: Declaration) -> GlobalId {
        let id = module.globals.push(Global { io: None, ..global });
        self.cx.declarations.globals[id] = declaration;
        id
    }
}
