//! `switch`. The IR's cases do not fall through, so parts that do share a case, in which each is
//! under an `If` on the selector.

use rustc_hash::FxHashSet;
use tint_ir::{BinaryOp, BlockId, Op, Position, TypeId, UnaryOp, Value, Values};

use super::Translator;
use super::statement::Breakable;
use crate::reader::keywords::Keyword;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

/// Some labels, and the statements up to the next.
struct Part {
    selectors: Values,
    is_default: bool,
    /// A detached block, since the number of cases is not known yet.
    block: BlockId,
}

impl Translator<'_> {
    pub(super) fn switch_statement(&mut self) -> Result<()> {
        let start = self.advance();
        let selector = self.parenthesized()?;
        let selector = self.integer_value(&selector)?;
        let header = self.since(start);
        self.expect(Punct::OpenBrace)?;
        let (block, outer) = (self.body.block, self.body.break_target.replace(Breakable::Switch));
        self.body.before_switch = Some(block);
        let parts =
            self.within(block, |this| this.scoped(|this| this.parts(this.type_of(selector))));
        self.body.break_target = outer;
        let mut parts = parts?;
        self.expect(Punct::CloseBrace)?;
        self.locate(header);
        if !parts.iter().any(|part| part.is_default) {
            let block = self.body.function.detached_block();
            parts.last().inspect(|last| self.close(last.block, Op::ExitSwitch, &[]));
            parts.push(Part { selectors: Values::new(), is_default: true, block });
        }
        let cases: Vec<_> = parts.split_inclusive(|part| self.is_ended(part.block)).collect();
        let control = self.builder().switch(selector, cases.len());
        for (block, parts) in self.body.function.blocks(control).zip(cases) {
            self.within(block, |this| this.case(selector, parts));
        }
        Ok(())
    }

    fn parts(&mut self, ty: TypeId) -> Result<Vec<Part>> {
        let is_label = |kind| matches!(kind, Kind::Keyword(Keyword::Case | Keyword::Default));
        let (mut parts, mut seen) = (Vec::new(), FxHashSet::default());
        while !self.sees_end_of_statements() {
            if !is_label(self.peek()) {
                return Err(self.unexpected("`case` or `default`"));
            }
            let block = self.body.function.detached_block();
            let mut part = Part { selectors: Values::new(), is_default: false, block };
            self.body.block = block;
            while is_label(self.peek()) {
                let start = self.here();
                let label = self.label(ty)?;
                if !seen.insert(label) {
                    bail!(self, self.since(start), "the `switch` already has this label");
                }
                part.selectors.extend(label);
                part.is_default |= label.is_none();
            }
            while !self.sees_end_of_statements() && !is_label(self.peek()) {
                self.recovering(Self::statement);
            }
            parts.push(part);
        }
        Ok(parts)
    }

    /// The constant of a `case`, or nothing for `default`.
    fn label(&mut self, ty: TypeId) -> Result<Option<Value>> {
        let mut label = None;
        if self.eat_keyword(Keyword::Case) {
            let operand = self.expression()?;
            let bits = self.constant_integer(&operand)? as u32;
            label = Some(if ty == TypeId::U32 {
                self.constant(bits)
            } else {
                self.constant(bits as i32)
            });
        } else {
            self.advance();
        }
        self.expect(Punct::Colon).map(|()| label)
    }

    /// Fills the current block with `parts`, of which all but the last fall through.
    fn case(&mut self, selector: Value, parts: &[Part]) {
        let case = self.body.block;
        let selectors: Values =
            parts.iter().flat_map(|part| part.selectors.iter().copied()).collect();
        let default = parts.iter().position(|part| part.is_default);
        self.body.function.set_case(case, &selectors, default.is_some());
        // Ahead of the default, a part runs for the labels so far; from there on, unless a later
        // part's label is chosen.
        let split = default.unwrap_or(parts.len() - 1);
        let mut conditions = self.running_matches(selector, parts[..split].iter());
        let later = self.running_matches(selector, parts[split + 1..].iter().rev());
        conditions.extend(
            later
                .into_iter()
                .rev()
                .map(|it| self.emit(Op::Unary(UnaryOp::Not), TypeId::BOOL, &[it])),
        );
        for (index, part) in parts.iter().enumerate() {
            let Some(&condition) = conditions.get(index) else {
                self.move_statements(part.block, case);
                break;
            };
            let control = self.builder().if_(condition);
            let blocks = self.body.function.if_blocks(control);
            self.move_statements(part.block, blocks[0]);
            blocks.into_iter().for_each(|block| self.close(block, Op::ExitIf, &[]));
        }
        self.close(case, Op::ExitSwitch, &[]);
    }

    /// For each of `parts`, whether `selector` is a label of that or of one before it.
    fn running_matches<'p>(
        &mut self,
        selector: Value,
        parts: impl Iterator<Item = &'p Part>,
    ) -> Vec<Value> {
        let mut any = None;
        let mut add = |part: &Part| {
            for &label in &part.selectors {
                let matches = self.binary(BinaryOp::Equal, selector, label);
                any = Some(any.map_or(matches, |any| self.binary(BinaryOp::Or, any, matches)));
            }
            any.expect("a part that is not the default has a selector")
        };
        parts.map(&mut add).collect()
    }

    fn move_statements(&mut self, from: BlockId, to: BlockId) {
        while let Some(inst) = self.body.function.first(from) {
            self.body.function.move_to(inst, Position::End(to));
        }
    }
}
