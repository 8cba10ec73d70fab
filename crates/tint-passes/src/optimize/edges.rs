//! How values travel from terminators to the parameters and results of constructs.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tint_ir::{BlockId, ControlId, EntityRef, Function, InstId, Op, SecondaryMap, Value, Values};

/// The terminators that lead to each construct of a function.
#[derive(Default)]
pub(super) struct Edges {
    incoming: SecondaryMap<ControlId, SmallVec<[InstId; 4]>>,
    targets: FxHashMap<InstId, ControlId>,
}

impl Edges {
    pub fn of(function: &Function) -> Edges {
        let mut edges = Edges::default();
        for inst in (0..function.block_count()).filter_map(|at| function.last(BlockId::new(at))) {
            if let Some(control) = function.target(inst) {
                edges.add(inst, control);
            }
        }
        edges
    }

    pub fn add(&mut self, terminator: InstId, target: ControlId) {
        self.incoming[target].push(terminator);
        self.targets.insert(terminator, target);
    }

    /// The construct that `terminator` leaves or goes round.
    pub fn target(&self, terminator: InstId) -> Option<ControlId> {
        self.targets.get(&terminator).copied()
    }

    /// How many terminators have been seen to leave `control` or go round it.
    pub fn count(&self, control: ControlId) -> usize {
        self.incoming[control].len()
    }

    /// The terminators that still leave `control` or go round it.
    pub fn to<'a>(
        &'a self,
        function: &'a Function,
        control: ControlId,
    ) -> impl Iterator<Item = InstId> + 'a {
        self.incoming[control].iter().copied().filter(|&inst| function.block_of(inst).is_some())
    }

    /// Each terminator that gives `group` its values, and where they start among its operands.
    pub fn feeding<'a>(
        &'a self,
        function: &'a Function,
        control: ControlId,
        group: Group,
    ) -> impl Iterator<Item = (InstId, usize)> + 'a {
        let start = move |inst| Some((inst, group.start(function, control, inst)?));
        self.to(function, control).filter_map(start)
    }

    /// Drops the values of `group` that `keep` refuses, and the operands that feed them.
    pub fn retain(
        &self,
        function: &mut Function,
        control: ControlId,
        group: Group,
        keep: impl Fn(&Function, InstId) -> bool,
    ) {
        let values = group.values(function, control);
        let is_kept = |value: &Value| value.as_inst().is_some_and(|param| keep(function, param));
        if values.iter().all(is_kept) {
            return;
        }
        let flags: SmallVec<[bool; 16]> = values.iter().map(is_kept).collect();
        let kept = |values: &[Value], start: usize| -> Values {
            let is_dropped = |at: usize| at >= start && flags.get(at - start) == Some(&false);
            values
                .iter()
                .enumerate()
                .filter(|&(at, _)| !is_dropped(at))
                .map(|(_, &it)| it)
                .collect()
        };
        let values = kept(values, 0);
        let sources: SmallVec<[_; 4]> = self.feeding(function, control, group).collect();
        for (terminator, start) in sources {
            function.set_operands(terminator, &kept(function.operands(terminator), start));
        }
        group.set(function, control, &values);
    }
}

/// One of the lists of values that a construct's terminators feed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    /// The parameters of a loop's continuing block.
    Continuing,
    /// The parameters of a loop's body.
    Body,
    /// The results.
    Results,
}

impl Group {
    /// The groups that `control` has.
    pub fn all(function: &Function, control: ControlId) -> &'static [Group] {
        match function.op(function.control_inst(control)) {
            Op::Loop(_) => &[Group::Continuing, Group::Body, Group::Results],
            _ => &[Group::Results],
        }
    }

    pub fn values(self, function: &Function, control: ControlId) -> &[Value] {
        match self {
            Group::Continuing => function.block_params(function.loop_blocks(control).continuing),
            Group::Body => function.block_params(function.loop_blocks(control).body),
            Group::Results => function.results(control),
        }
    }

    pub fn set(self, function: &mut Function, control: ControlId, values: &[Value]) {
        match self {
            Group::Continuing => {
                function.set_block_params(function.loop_blocks(control).continuing, values);
            }
            Group::Body => function.set_block_params(function.loop_blocks(control).body, values),
            Group::Results => function.set_results(control, values),
        }
    }

    /// Adds a value for the contents of `variable`.
    pub fn add(self, function: &mut Function, control: ControlId, variable: InstId) -> Value {
        let (ty, span) = (function.ty(variable).pointee(), function.span_of(variable));
        let value = match self {
            Group::Continuing => {
                function.add_block_param(function.loop_blocks(control).continuing, ty, span)
            }
            Group::Body => function.add_block_param(function.loop_blocks(control).body, ty, span),
            Group::Results => function.add_result(control, ty),
        };
        function.add_flags(value, function.flags(variable));
        value.into()
    }

    fn start(self, function: &Function, control: ControlId, terminator: InstId) -> Option<usize> {
        match (self, function.op(terminator)) {
            (Group::Continuing, Op::Continue)
            | (Group::Body, Op::NextIteration)
            | (Group::Results, Op::ExitIf | Op::ExitSwitch | Op::ExitLoop) => Some(0),
            (Group::Body, Op::BreakIf) => Some(1),
            (Group::Results, Op::BreakIf) => Some(1 + Group::Body.values(function, control).len()),
            _ => None,
        }
    }
}
