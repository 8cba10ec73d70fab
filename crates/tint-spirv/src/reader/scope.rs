//! Finding the value of an id where it is used.
//!
//! SPIR-V lets a value be used wherever its definition dominates, and the IR only within its block.
//! A value that is used outside becomes a result of the constructs around it, or failing that is
//! kept in a variable. A pointer or handle can be neither, and is made again.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{BlockId, Builder, ControlId, EntityRef, InstId, PrimaryMap, SecondaryMap, Value};

use super::Reader;
use super::table::{Def, Entry};
use crate::binary::Id;
use crate::error::{Result, bail, unsupported};

/// How many instructions may lead to a pointer or handle that is made again.
const MAX_REMAKE_DEPTH: u32 = 32;

// Results cost the product of these three, and a variable the same each time.
const MAX_CARRY_DEPTH: usize = 8;
const MAX_CARRY_EXITS: usize = 4;
const MAX_CARRY_RESULTS: usize = 32;

tint_ir::id! {
    /// A stretch of an IR block whose values go out of scope together.
    pub(super) Scope
}

/// A moment in the building of a function: how many instructions were made before it.
type Moment = u32;

const STILL_OPEN: Moment = Moment::MAX;

#[derive(Clone, Copy)]
struct Extent {
    block: BlockId,
    closed: Moment,
}

/// A place between the instructions of a scope.
#[derive(Clone, Copy, Debug)]
pub(super) struct Point {
    scope: Scope,
    /// None at the start of the block.
    after: Option<InstId>,
    moment: Moment,
}

/// A value that an instruction defines, and from where on it exists.
#[derive(Clone, Copy, Debug)]
pub(super) struct Local {
    value: Value,
    since: Point,
}

/// A complete control instruction with few exits.
#[derive(Clone)]
struct Construct {
    exits: Exits,
    end: Point,
}

pub(super) type Exits = SmallVec<[InstId; MAX_CARRY_EXITS]>;

#[derive(Default)]
pub(super) struct Scopes {
    /// Those of every function so far.
    all: PrimaryMap<Scope, Extent>,
    /// The open scopes, the function's own first.
    open: Vec<Scope>,
    constructs: SecondaryMap<ControlId, Option<Construct>>,
    /// The result that last carried each id out of its scope.
    carried: FxHashMap<Id, Local>,
    /// For each instruction that has moved, the one that a [`Point`] after it now follows.
    stand_ins: FxHashMap<InstId, InstId>,
    remake_depth: u32,
}

impl Scopes {
    #[inline]
    pub fn is_open(&self, scope: Scope) -> bool {
        self.all[scope].closed == STILL_OPEN
    }

    /// The outermost scope of the function that is being read.
    pub fn of_function(&self) -> Scope {
        self.open[0]
    }

    /// Notes that `moved` has left its place to `stand_in`.
    pub fn note_stand_in(&mut self, moved: InstId, stand_in: InstId) {
        self.stand_ins.insert(moved, stand_in);
    }

    /// Whether what exists from `point` on is in scope at `inst`.
    fn reaches(&self, point: Point, inst: InstId) -> bool {
        (point.moment..self.all[point.scope].closed).contains(&(inst.index() as Moment))
    }
}

impl Reader<'_> {
    pub(super) fn enter_function(&mut self) {
        self.close_scopes(0);
        self.scopes.constructs.clear();
        self.scopes.stand_ins = FxHashMap::default();
        self.open_scope(self.function.body());
    }

    pub(super) fn is_in_function(&self) -> bool {
        !self.scopes.open.is_empty()
    }

    /// Goes on at the end of `block`, and gives the count of the scopes around it.
    pub(super) fn open_scope(&mut self, block: BlockId) -> usize {
        self.block = block;
        self.scopes.open.push(self.scopes.all.push(Extent { block, closed: STILL_OPEN }));
        self.scopes.open.len() - 1
    }

    /// Closes all but the outermost `count` scopes, and goes on in the innermost of those.
    pub(super) fn close_scopes(&mut self, count: usize) {
        let Scopes { all, open, .. } = &mut self.scopes;
        let now = self.function.inst_count() as Moment;
        open.drain(count..).for_each(|scope| all[scope].closed = now);
        if let Some(&scope) = open.last() {
            self.block = all[scope].block;
        }
    }

    /// Notes that `control` is complete, and that its results exist from here on.
    pub(super) fn end_construct(&mut self, control: ControlId, exits: Exits) {
        let can_carry = (1..=MAX_CARRY_EXITS).contains(&exits.len());
        self.scopes.constructs[control] = can_carry.then(|| Construct { exits, end: self.here() });
    }

    /// The end of what has been built of the function.
    #[inline]
    pub(super) fn here(&self) -> Point {
        let scope = *self.scopes.open.last().expect("a function is being read");
        let moment = self.function.inst_count() as Moment;
        Point { scope, after: self.function.last(self.block), moment }
    }

    /// The start of the function.
    pub(super) fn start(&self) -> Point {
        Point { scope: self.scopes.of_function(), after: None, moment: 0 }
    }

    #[inline(always)]
    pub(super) fn define_value(&mut self, id: Id, value: Value) -> Result<()> {
        let Some(inst) = value.as_inst().filter(|_| self.is_in_function()) else {
            return self.define(id, Def::Global(value));
        };
        let entry = *self.define_entry(id, Def::Local(Local { value, since: self.here() }))?;
        self.label(inst, id, &entry);
        Ok(())
    }

    /// Makes `id`, which another instruction has defined, stand for `value` from `since` on.
    pub(super) fn redefine(&mut self, id: Id, value: Value, since: Point) -> Result<()> {
        let entry = self.table.get_mut(id)?;
        entry.def = Def::Local(Local { value, since });
        let entry = *entry;
        value.as_inst().into_iter().for_each(|inst| self.label(inst, id, &entry));
        Ok(())
    }

    /// Gives `inst` the name and decorations of `id`.
    #[inline(always)]
    fn label(&mut self, inst: InstId, id: Id, entry: &Entry) {
        if entry.name.is_some() && self.function.name_of(inst).is_none() {
            self.function.set_name(inst, entry.name);
        }
        if entry.is_decorated() {
            self.decorate(id, inst);
        }
    }

    #[inline(always)]
    pub(super) fn value(&mut self, id: Id) -> Result<Value> {
        match self.table.get(id).def {
            Def::Local(local) if self.scopes.is_open(local.since.scope) => Ok(local.value),
            Def::Global(value) => Ok(value),
            _ => self.distant_value(id),
        }
    }

    #[inline(never)]
    fn distant_value(&mut self, id: Id) -> Result<Value> {
        let is_foreign = |scope| self.scopes.open.first().is_none_or(|&first| scope < first);
        match self.table.get(id).def {
            Def::Interface(part) => self.interface_pointer(part),
            Def::Local(Local { since: Point { scope, .. }, .. })
            | Def::Spilled { scope, .. }
            | Def::Unset { scope, .. }
                if is_foreign(scope) =>
            {
                bail!(id => "is not defined before this use");
            }
            Def::Unset { ty, .. } => self.declare_at_start(id, ty),
            Def::Local(local) if !self.is_data(self.type_of(local.value)) => self.remake(id, local),
            Def::Local(local) => self.carry(id, local).map_or_else(|| self.spill(id, local), Ok),
            Def::Spilled { variable, .. } => Ok(self.builder().load(variable)),
            Def::SampledImage { .. } => unsupported!("this use of the result of `OpSampledImage`"),
            _ => Err(self.misuse(id, "a value")),
        }
    }

    /// Brings `local` into scope as a result of the constructs between there and here.
    fn carry(&mut self, id: Id, local: Local) -> Option<Value> {
        if let Some(earlier) =
            self.scopes.carried.get(&id).filter(|it| self.scopes.is_open(it.since.scope))
        {
            return Some(earlier.value);
        }
        let (carriers, since) = self.carriers(local.since)?;
        let (mut value, ty) = (local.value, self.type_of(local.value));
        for control in carriers {
            for &exit in self.scopes.constructs[control].iter().flat_map(|it| &it.exits) {
                self.function.push_operand(exit, value);
            }
            let result = self.function.add_result(control, ty);
            self.function.set_name(result, self.table.get(id).name);
            value = result.into();
        }
        self.scopes.carried.insert(id, Local { value, since });
        Some(value)
    }

    /// The constructs that can pass a value from `point` to an open scope, the innermost first, and
    /// where it arrives. Each has the value in scope at all of its exits.
    fn carriers(&self, mut point: Point) -> Option<(SmallVec<[ControlId; 4]>, Point)> {
        let owner = self.function.owner(self.scopes.all[point.scope].block)?;
        let around = std::iter::once(owner).chain(self.function.ancestors(owner));
        let mut carriers = SmallVec::new();
        for control in
            around.take(MAX_CARRY_DEPTH).filter_map(|inst| self.function.op(inst).control())
        {
            if let Some(Construct { exits, end }) = &self.scopes.constructs[control]
                && exits.iter().all(|&exit| self.scopes.reaches(point, exit))
                && self.function.results(control).len() < MAX_CARRY_RESULTS
            {
                carriers.push(control);
                point = *end;
                if self.scopes.is_open(point.scope) {
                    return Some((carriers, point));
                }
            }
        }
        None
    }

    /// Stores `local` where it is defined, and loads it here.
    fn spill(&mut self, id: Id, Local { value, since }: Local) -> Result<Value> {
        let variable = self.function_variable(self.type_of(value));
        if let Some(inst) = variable.as_inst() {
            self.function.set_name(inst, self.table.get(id).name);
        }
        let position = match since.after {
            Some(inst) => self.function.after(*self.scopes.stand_ins.get(&inst).unwrap_or(&inst)),
            None => self.function.start_of(self.scopes.all[since.scope].block),
        };
        Builder { position, ..self.builder() }.store(variable, value);
        self.table.get_mut(id)?.def = Def::Spilled { variable, scope: since.scope };
        Ok(self.builder().load(variable))
    }

    fn remake(&mut self, id: Id, local: Local) -> Result<Value> {
        if self.scopes.remake_depth == MAX_REMAKE_DEPTH {
            bail!(id => "is more than {MAX_REMAKE_DEPTH} instructions away from its variable");
        }
        let instruction = self.definition(id)?;
        if let (spirv::Op::Variable, Some(declaration)) = (instruction.op, local.value.as_inst()) {
            return self.move_to_start(id, declaration);
        }
        let (offset, span) = (self.offset, self.span);
        self.spend(instruction.operands.len())?;
        self.scopes.remake_depth += 1;
        let value =
            self.code(instruction.offset, instruction.end()).and_then(|()| self.value(id))?;
        self.scopes.remake_depth -= 1;
        (self.offset, self.span) = (offset, span);
        Ok(value)
    }
}
