//! `if` and `switch`.

use smallvec::{SmallVec, smallvec};
use tint_diagnostics::Span;
use tint_ir::{BlockId, ControlId, Op, TypeId, Value, Values};

use super::expression::Typed;
use super::statement::Behavior;
use super::{Checked, Duplicate, Resolver, find_duplicate};
use crate::limits::MAX_CASE_SELECTORS;
use crate::reader::ast::{Branch, Selector, Switch};
use crate::reader::errors::{expressions, limits, statements as errors};

/// Each `else if` nests in the IR, so a long chain is cut into groups that reach no deeper than this.
/// Browsers refuse a chain that does, so none that they accept is cut.
const MAX_CHAIN_DEPTH: usize = 128;

/// An `If` whose second block is still being filled.
struct OpenIf {
    control: ControlId,
    outer: BlockId,
    on_true: Behavior,
}

impl Resolver<'_> {
    /// Emits a chain as groups. Each but the last yields whether nothing has matched yet, and
    /// the next runs only if so.
    #[inline(never)]
    pub(super) fn if_statement(&mut self, branches: &[Branch], span: Span) -> Behavior {
        let size = MAX_CHAIN_DEPTH.saturating_sub(self.body.depth).max(1);
        let (mut rest, mut unmatched, mut behavior) = (branches, None, Behavior::empty());
        let outer = self.body.block;
        while !rest.is_empty() {
            let is_last = rest.len() <= size || rest[size].condition.is_empty();
            let (group, later) = rest.split_at(if is_last { rest.len() } else { size });
            let (group_behavior, result) = self.if_group(group, unmatched, is_last, span);
            behavior |= group_behavior;
            (rest, unmatched) = (later, result);
        }
        if branches.len() > size && !self.body.is_ended {
            self.resume(outer, behavior, span);
        }
        behavior
    }

    /// Emits nested `If`s. Gives the behavior of their bodies, and their result unless `is_last`.
    fn if_group(
        &mut self,
        branches: &[Branch],
        unmatched: Option<Value>,
        is_last: bool,
        span: Span,
    ) -> (Behavior, Option<Value>) {
        let matched = (!is_last).then(|| self.number(false));
        let mut open: SmallVec<[OpenIf; 2]> = SmallVec::new();
        if let Some(unmatched) = unmatched {
            let (control, outer) =
                (self.emit_control(Op::If, &[unmatched], 2, span), self.body.block);
            let [on_true, on_false] = self.body.function.if_blocks(control);
            self.enter(on_false);
            self.end_block(Op::ExitIf, matched.as_slice(), span);
            self.enter(on_true);
            self.body.depth += 1;
            open.push(OpenIf { control, outer, on_true: Behavior::NEXT });
        }
        let (mut bodies, mut innermost) = (Behavior::empty(), Behavior::NEXT);
        for branch in branches {
            if branch.condition.is_empty() {
                innermost = self.block(&branch.body);
                break;
            }
            let (condition, condition_span) = self.condition(branch.condition);
            let control = self.emit_control(Op::If, &[condition], 2, condition_span);
            let (outer, [then, otherwise]) =
                (self.body.block, self.body.function.if_blocks(control));
            let on_true = self.fill(then, &branch.body, Op::ExitIf, matched.as_slice());
            bodies |= on_true;
            self.enter(otherwise);
            self.body.depth += 1;
            open.push(OpenIf { control, outer, on_true });
        }
        if is_last {
            bodies |= innermost;
        }
        let mut result = (!is_last).then(|| self.number(true));
        for OpenIf { control, outer, on_true } in open.into_iter().rev() {
            self.end_block(Op::ExitIf, result.as_slice(), span);
            result = result.map(|_| self.body.function.add_result(control, TypeId::BOOL).into());
            innermost |= on_true;
            self.body.depth -= 1;
            self.resume(outer, innermost, span);
        }
        (bodies, result)
    }

    #[inline(never)]
    pub(super) fn switch_statement(&mut self, switch: &Switch, span: Span) -> Behavior {
        self.statement_attributes(switch.body_attributes, switch.body_span);
        let (outer, cases) = (self.body.block, &self.ast.cases[switch.cases]);
        let control = self.switch_header(switch, span).unwrap_or_else(|_| {
            let stand_in = self.number(0u32);
            self.emit_control(Op::Switch, &[stand_in], cases.len(), span)
        });
        let break_as = self.body.jumps.break_as.replace(Op::ExitSwitch);
        let mut behavior = if cases.is_empty() { Behavior::NEXT } else { Behavior::empty() };
        for (case, block) in cases.iter().zip(self.body.function.blocks(control)) {
            behavior |= self.fill(block, &case.body, Op::ExitSwitch, &[]);
        }
        self.body.jumps.break_as = break_as;
        if behavior.contains(Behavior::BREAK) {
            behavior = (behavior - Behavior::BREAK) | Behavior::NEXT;
        }
        self.resume(outer, behavior, span);
        behavior
    }

    /// Emits a `Switch` whose blocks have their selectors, and nothing else yet.
    #[inline(never)]
    fn switch_header(&mut self, switch: &Switch, span: Span) -> Checked<ControlId> {
        let ast = self.ast;
        let written = self.selector_values(switch, span)?;
        let ty = if self.common_type_of(&written, |ty| ty)? == TypeId::U32 {
            TypeId::U32
        } else {
            TypeId::I32
        };
        let mut values: SmallVec<[(Value, Span); 8]> = SmallVec::with_capacity(written.len());
        for &value in &written {
            values.push((self.convert(value, ty)?, value.span));
        }
        let cases = &ast.cases[switch.cases];
        let control = self.emit_control(Op::Switch, &[values[0].0], cases.len(), values[0].1);
        let mut constants = values[1..].iter().map(|value| value.0);
        for (case, block) in cases.iter().zip(self.body.function.blocks(control)) {
            let selectors = &ast.selectors[case.selectors];
            let count = selectors.iter().filter(|it| matches!(it, Selector::Value(_))).count();
            let own: Values = constants.by_ref().take(count).collect();
            self.body.function.set_case(block, &own, count < selectors.len());
        }
        match find_duplicate(&mut values[1..]) {
            Some(Duplicate { first, second, .. }) => {
                self.fail(errors::repeated_case(second, first))
            }
            None => Ok(control),
        }
    }

    /// The value that is switched on, then each case selector but `default`.
    fn selector_values(&mut self, switch: &Switch, span: Span) -> Checked<SmallVec<[Typed; 8]>> {
        let (ast, keyword) = (self.ast, Span::new(span.start, span.start + "switch".len() as u32));
        let selector = self.value(switch.selector)?;
        self.expect_integer(selector, "the selector of a `switch`")?;
        let mut values: SmallVec<[Typed; 8]> = smallvec![selector];
        let mut default = None;
        for &selector in
            ast.cases[switch.cases].iter().flat_map(|case| &ast.selectors[case.selectors])
        {
            match selector {
                Selector::Default(span) => {
                    if let Some(earlier) = default.replace(span) {
                        return self.fail(errors::repeated_case(span, earlier));
                    }
                }
                Selector::Value(expression) => {
                    let value = self.value(expression)?;
                    self.expect_integer(value, "a case selector")?;
                    if value.value.as_const().is_none() {
                        return self.fail(expressions::not_const(value.span, "a case selector"));
                    }
                    values.push(value);
                }
            }
        }
        match default {
            None => self.fail(errors::no_default(keyword)),
            _ if values.len() > MAX_CASE_SELECTORS => {
                self.fail(limits::too_many(keyword, "case selectors", MAX_CASE_SELECTORS))
            }
            _ => Ok(values),
        }
    }
}
