//! Entry points, and the code that connects their inputs and outputs.

use rustc_hash::{FxHashMap, FxHashSet};
use spirv::{BuiltIn, ExecutionModel};
use tint_ir::vulkan::{self, Piece};
use tint_ir::{
    AddressSpace, Barrier, Builder, BuiltinValue, DepthMode, EntryPoint, ExecutionModes, FuncId,
    Function, Global, GlobalId, IdSet, Io, Op, Scope, Span, Stage, TypeId, Value, Values,
};

use super::Reader;
use super::interface::{BuiltinUses, Part, PartId, Variable};
use super::primitives::PrimitiveModes;
use super::table::Def;
use crate::binary::{Id, Offset, Operands};
use crate::error::{Error, Result, bail};

#[derive(Default)]
pub(super) struct Entries {
    /// Each `OpEntryPoint` of a stage that we translate.
    declared: Vec<(Offset, Stage)>,
    /// Why the first of any other stage is left out.
    pub skipped: Option<Error>,
    /// The stage of each variable that a geometry or tessellation shader lists.
    pub primitive_stages: FxHashMap<Id, Stage>,
    /// The execution modes of each function.
    modes: FxHashMap<Id, Vec<Offset>>,
    /// The constant that gives every compute shader its size, whatever their modes say.
    pub workgroup_size: Option<Id>,
    /// Present if the module asks whether an invocation is a helper.
    pub helper: Option<Helper>,
}

/// The builtin value need not change when an invocation is demoted, so a variable tracks that.
#[derive(Clone, Copy)]
pub(super) struct Helper {
    builtin: GlobalId,
    pub variable: Value,
}

/// An entry point whose functions are still to be read.
pub(super) struct Pending<'a> {
    pub entry: EntryPoint,
    offset: Offset,
    variables: Operands<'a>,
    pub depth_mode: Option<DepthMode>,
    pub primitives: PrimitiveModes,
}

impl<'a> Reader<'a> {
    pub(super) fn declare_entry_point(&mut self, mut operands: Operands<'_>) -> Result<()> {
        let stage = match operands.enumerant("execution model", ExecutionModel::from_u32)? {
            ExecutionModel::Vertex => Stage::Vertex,
            ExecutionModel::Fragment => Stage::Fragment,
            ExecutionModel::GLCompute => Stage::Compute,
            ExecutionModel::Geometry => Stage::Geometry,
            ExecutionModel::TessellationControl => Stage::TessControl,
            ExecutionModel::TessellationEvaluation => Stage::TessEvaluation,
            model => {
                let offset = self.offset;
                self.entries
                    .skipped
                    .get_or_insert_with(|| Error::enumerant("stage", model).at(offset));
                return Ok(());
            }
        };
        self.entries.declared.push((self.offset, stage));
        if stage.takes_primitives() {
            operands.id()?;
            operands.string()?;
            self.entries.primitive_stages.extend(operands.ids().map(|id| (id, stage)));
        }
        Ok(())
    }

    pub(super) fn declare_execution_mode(&mut self, mut operands: Operands<'_>) -> Result<()> {
        self.entries.modes.entry(operands.id()?).or_default().push(self.offset);
        Ok(())
    }

    #[cold]
    pub(super) fn track_helpers(&mut self) {
        if self.entries.helper.is_none() {
            let name = self.module.symbols.intern("is_helper");
            let global = Global::new(name, AddressSpace::Input, TypeId::BOOL, self.span);
            let io = Some(Io::builtin(BuiltinValue::HelperInvocation));
            let builtin = self.module.globals.push(Global { io, ..global });
            let variable = self.private_variable(name, TypeId::BOOL, None);
            self.entries.helper = Some(Helper { builtin, variable });
        }
    }

    /// Reads the entry points and all that they call.
    pub(super) fn entry_points(&mut self) -> Result<()> {
        let declared = std::mem::take(&mut self.entries.declared);
        if declared.is_empty() {
            let none = || Error::malformed("the module has no entry point");
            return Err(self.entries.skipped.take().unwrap_or_else(none));
        }
        let pending = declared.into_iter().map(|(offset, stage)| self.entry_point(offset, stage));
        let pending = pending.collect::<Result<Vec<_>>>()?;
        self.read_functions()?;
        let named = self.route_stand_ins()?;
        pending.into_iter().try_for_each(|pending| self.connect(pending, &named))
    }

    /// Sends the accesses of the stand-ins that are not copied to their pieces. If there are
    /// any, gives the globals that the functions then name.
    fn route_stand_ins(&mut self) -> Result<IdSet<GlobalId>> {
        let routed = self.interface.values().filter(|part| part.is_routed);
        let pieces = routed.filter_map(|part| part.variable.as_ref()).flat_map(|variable| {
            let stand_in = variable.pointer;
            let pieces = variable.pieces.iter().filter(move |piece| stand_in != piece.0.into());
            pieces.map(move |(global, path)| Piece {
                global: *global,
                stand_in,
                path: path.clone(),
            })
        });
        let pieces: Vec<_> = pieces.collect();
        vulkan::route_to_pieces(&mut self.module, &pieces)
            .map_err(|refusal| Error::unsupported(refusal.message))?;
        if !self.interface.values().any(|part| part.is_routed) {
            return Ok(IdSet::new());
        }
        let mentioned = self.module.functions.values().flat_map(Function::mentioned);
        Ok(mentioned.filter_map(|value| value.as_global()).collect())
    }

    fn entry_point(&mut self, offset: Offset, stage: Stage) -> Result<Pending<'a>> {
        let mut operands = self.visit(offset)?.operands;
        let [_, function] = operands.take_ids()?;
        let name = self.module.symbols.intern(&operands.string()?);
        let entry = EntryPoint {
            name,
            stage,
            function: self.request_entry_function(function, name)?,
            interface: Vec::new(),
            workgroup_size: None,
            subgroup_size: None,
            early_fragment_tests: false,
            modes: ExecutionModes::default(),
            span: self.span,
        };
        let (depth_mode, primitives) = Default::default();
        let mut pending = Pending { entry, offset, variables: operands, depth_mode, primitives };
        let modes = self.entries.modes.get(&function).cloned().unwrap_or_default();
        self.spend(modes.len())?;
        for mode in modes {
            self.execution_mode(&mut pending, mode)?;
        }
        self.visit(offset)?;
        pending.primitives.apply(&mut pending.entry)?;
        pending.entry.early_fragment_tests &= stage == Stage::Fragment;
        pending.entry.workgroup_size = match stage {
            Stage::Compute => Some(self.workgroup_size(pending.entry.workgroup_size)?),
            _ => None,
        };
        Ok(pending)
    }

    /// Completes an entry point, now that it is known which builtin values are used.
    fn connect(&mut self, pending: Pending<'_>, named: &IdSet<GlobalId>) -> Result<()> {
        let Pending { mut entry, offset, variables, depth_mode, .. } = pending;
        self.visit(offset)?;
        let (mut before, mut after, mut initial_values) = (Vec::new(), Vec::new(), Vec::new());
        let used = self.calls.builtins[entry.function];
        if used.contains(BuiltinUses::EMISSION) && entry.stage != Stage::Geometry {
            bail!("a {} shader cannot emit vertices", entry.stage);
        }
        if used.contains(BuiltinUses::FRAGMENT) && entry.stage != Stage::Fragment {
            bail!("a {} shader cannot discard or take derivatives", entry.stage);
        }
        for (part, Variable { pointer, pieces }) in self.leaves(variables)? {
            // A value that only other entry points touch must neither cost a feature nor be set.
            let is_unused = self.interface[part].builtin_use().is_some_and(|it| !used.contains(it));
            if is_unused && self.interface[part].initializer.is_none() {
                continue;
            }
            let is_input = self.interface[part].space == AddressSpace::Input;
            let Part { initializer, is_routed, .. } = self.interface[part];
            if let Some(value) = initializer.filter(|_| !is_routed) {
                before.push(Transfer::Initialize { pointer, value });
            }
            for (global, path) in pieces {
                self.spend(1 + path.len())?;
                if !named.contains(global) && self.is_optional(global, initializer.is_some()) {
                    continue;
                }
                self.check_piece(global, &entry, depth_mode)?;
                entry.interface.push(global);
                if is_routed {
                    let piece = |whole| Piece { global, stand_in: whole, path };
                    initial_values.extend(initializer.map(piece));
                } else if pointer != global.into() {
                    let transfers = if is_input { &mut before } else { &mut after };
                    transfers.push(Transfer::Copy(Piece { global, stand_in: pointer, path }));
                }
            }
        }
        if let (Some(Helper { builtin, variable }), Stage::Fragment) =
            (self.entries.helper, entry.stage)
        {
            entry.interface.push(builtin);
            before.push(Transfer::Copy(Piece {
                global: builtin,
                stand_in: variable,
                path: Values::new(),
            }));
        }
        self.initialize_pieces(&mut entry, initial_values, &mut before);
        entry.function = surround(&mut self.module, entry.function, [&before, &after], self.span);
        self.module.entry_points.push(entry);
        Ok(())
    }

    /// Whether `id` is a member of an array of `gl_PerVertex`, which counts only if it is used.
    fn is_optional(&self, id: GlobalId, is_initialized: bool) -> bool {
        let global = &self.module.globals[id];
        let Some(Io::Builtin { value, .. }) = global.io else { return false };
        global.is_per_vertex && !(is_initialized && value == BuiltinValue::Position)
    }

    /// Sets the `pieces`, whose stand-ins are constants. Each invocation of a patch sets its own
    /// vertex, and none goes on before all have.
    fn initialize_pieces(
        &mut self,
        entry: &mut EntryPoint,
        pieces: Vec<Piece>,
        before: &mut Vec<Transfer>,
    ) {
        let waits = entry.stage == Stage::TessControl && !pieces.is_empty();
        for piece in pieces {
            let is_per_vertex = self.module.globals[piece.global].is_per_vertex;
            let vertex = is_per_vertex.then(|| self.invocation_id(entry));
            before.push(Transfer::InitializePiece { piece, vertex });
        }
        before.extend(waits.then_some(Transfer::Wait));
    }

    fn invocation_id(&mut self, entry: &mut EntryPoint) -> GlobalId {
        let io = Some(Io::builtin(BuiltinValue::InvocationId));
        if let Some(&id) = entry.interface.iter().find(|&&id| self.module.globals[id].io == io) {
            return id;
        }
        let name = self.module.symbols.intern("invocation_id");
        let global = Global::new(name, AddressSpace::Input, TypeId::U32, self.span);
        let id = self.module.globals.push(Global { io, ..global });
        entry.interface.push(id);
        id
    }

    fn leaves(&mut self, variables: Operands<'_>) -> Result<Vec<(PartId, Variable)>> {
        let (mut leaves, mut seen) = (Vec::new(), FxHashSet::default());
        for id in variables.ids().filter(|&id| seen.insert(id)) {
            match self.table.get(id).def {
                Def::Interface(part) => self.collect_leaves(part, &mut leaves)?,
                Def::Global(_) | Def::Unsupported { .. } => {}
                _ => return Err(self.misuse(id, "a global variable")),
            }
        }
        Ok(leaves)
    }

    fn collect_leaves(&mut self, id: PartId, leaves: &mut Vec<(PartId, Variable)>) -> Result<()> {
        self.spend(1)?;
        let part = &self.interface[id];
        if !part.is_leaf() {
            return part.members().try_for_each(|member| self.collect_leaves(member, leaves));
        }
        // Producers zero all of `gl_PerVertex`; distances that nothing else touches stay off.
        let is_needed = match part.builtin().map(BuiltIn::from_u32) {
            Some(Some(BuiltIn::ClipDistance | BuiltIn::CullDistance)) => false,
            Some(_) => part.initializer.is_some(),
            None => true,
        };
        if is_needed {
            self.interface_pointer(id)?;
        }
        leaves.extend(self.interface[id].variable.clone().map(|variable| (id, variable)));
        Ok(())
    }

    fn check_piece(
        &mut self,
        id: GlobalId,
        entry: &EntryPoint,
        mode: Option<DepthMode>,
    ) -> Result<()> {
        let (global, stage) = (&mut self.module.globals[id], entry.stage);
        if !fits_vertices(global, entry, &self.module.types) {
            let name = &self.module.symbols[global.name];
            bail!("`{name}` does not match the vertices that a {stage} shader has there");
        }
        let is_input = global.space == AddressSpace::Input;
        let direction = if is_input { "input" } else { "output" };
        match &mut global.io {
            Some(Io::Builtin { value, .. }) if !is_available(*value, stage, is_input) => {
                bail!("`{value}` is not an {direction} of a {stage} shader");
            }
            Some(Io::Builtin { value: BuiltinValue::FragDepth, depth_mode, .. }) => {
                *depth_mode = mode
            }
            Some(Io::Location(_)) if stage == Stage::Compute => {
                bail!("a compute shader has no {direction} at a location");
            }
            _ => {}
        }
        Ok(())
    }
}

/// A store at the start or end of an entry point.
enum Transfer {
    Initialize {
        pointer: Value,
        value: Value,
    },
    /// From a part of a constant, to the element of `vertex` if there is one.
    InitializePiece {
        piece: Piece,
        vertex: Option<GlobalId>,
    },
    Copy(Piece),
    Wait,
}

impl Transfer {
    fn build(&self, b: &mut Builder<'_>) {
        match *self {
            Transfer::Initialize { pointer, value } => b.store(pointer, value),
            Transfer::InitializePiece { ref piece, vertex } => {
                let vertex: Values = vertex.iter().map(|&id| b.load(id.into())).collect();
                let target = b.index(piece.global.into(), &vertex);
                let ty = b.type_of(target).pointee();
                let value = match piece.stand_in.as_const() {
                    Some(constant) if b.module.constants.is_zero(constant) => b.zero(ty),
                    _ => b.index(piece.stand_in, &[&vertex[..], &piece.path].concat()),
                };
                let value = b.bitcast(value, ty);
                b.store(target, value);
            }
            Transfer::Copy(ref piece) => piece.copy(b),
            Transfer::Wait => {
                let synchronization = vulkan::synchronization(Scope::Invocation, 0);
                let barrier = Barrier { execution: Scope::Workgroup, synchronization };
                b.statement(Op::Barrier(barrier), &[]);
            }
        }
    }
}

/// A function that runs `before`, then `inner`, then `after`.
fn surround(
    module: &mut tint_ir::Module,
    inner: FuncId,
    [before, after]: [&[Transfer]; 2],
    span: Span,
) -> FuncId {
    let run = |b: &mut Builder<'_>, all: &[Transfer]| all.iter().for_each(|one| one.build(b));
    if after.is_empty() {
        module.edit(inner, |module, function| {
            let position = function.start_of(function.body());
            run(&mut Builder { module, function, position, span }, before);
        });
        return inner;
    }
    let mut outer = Function::new(module.functions[inner].name, TypeId::VOID, span, 16);
    let mut b = Builder::new(module, &mut outer);
    run(&mut b, before);
    b.call(inner, &[]);
    run(&mut b, after);
    b.statement(Op::Return, &[]);
    module.functions.push(outer)
}

/// Whether `global` has an element for each vertex just where `entry` has vertices.
fn fits_vertices(global: &Global, entry: &EntryPoint, types: &tint_ir::Types) -> bool {
    let (stage, space) = (entry.stage, global.space);
    if !global.is_per_vertex {
        return !stage.has_vertex_arrays(space)
            || match global.io {
                Some(Io::Builtin { value, .. }) => !value.belongs_to_vertex(),
                _ => stage.has_patch_variables(space),
            };
    }
    let count = types.element_count(global.ty);
    match (entry.modes.geometry, stage, space) {
        (Some(geometry), _, AddressSpace::Input) => count <= Some(geometry.input.vertices()),
        (_, Stage::Fragment, AddressSpace::Input) => {
            count <= Some(3) && matches!(global.io, Some(Io::Location(_)))
        }
        _ => stage.has_vertex_arrays(space),
    }
}

fn is_available(value: BuiltinValue, stage: Stage, is_input: bool) -> bool {
    use BuiltinValue::*;
    use Stage::{Compute, Fragment, Geometry, TessControl, TessEvaluation, Vertex};
    let place = (stage, is_input);
    match value {
        Position | ClipDistances | CullDistances => {
            stage.takes_primitives() || matches!(place, (Vertex, false) | (Fragment, true))
        }
        PointSize => stage.takes_primitives() || place == (Vertex, false),
        Layer | ViewportIndex if is_input => stage == Fragment,
        Layer | ViewportIndex => stage.can_feed_rasterizer(),
        PrimitiveIndex if is_input => stage == Fragment || stage.takes_primitives(),
        PrimitiveIndex => stage == Geometry,
        InvocationId => matches!(place, (TessControl | Geometry, true)),
        PatchVertices => matches!(place, (TessControl | TessEvaluation, true)),
        TessCoord => place == (TessEvaluation, true),
        TessLevelInner | TessLevelOuter => {
            matches!(place, (TessControl, false) | (TessEvaluation, true))
        }
        VertexIndex | InstanceIndex | BaseVertex | BaseInstance | DrawIndex => {
            place == (Vertex, true)
        }
        ViewIndex => is_input && stage != Compute,
        FragDepth => place == (Fragment, false),
        SampleMask => stage == Fragment,
        FrontFacing
        | Barycentric
        | BarycentricNoPerspective
        | SampleIndex
        | SamplePosition
        | PointCoord
        | HelperInvocation => place == (Fragment, true),
        GlobalInvocationId
        | GlobalInvocationIndex
        | LocalInvocationId
        | LocalInvocationIndex
        | NumWorkgroups
        | WorkgroupId
        | WorkgroupIndex
        | SubgroupId
        | NumSubgroups => place == (Compute, true),
        SubgroupInvocationId | SubgroupSize | SubgroupEqMask | SubgroupGeMask | SubgroupGtMask
        | SubgroupLeMask | SubgroupLtMask => is_input,
    }
}
