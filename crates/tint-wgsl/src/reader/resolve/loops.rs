//! `loop`, `for` and `while`.

use tint_diagnostics::Span;
use tint_ir::{LoopBlocks, Op};

use super::Resolver;
use super::names::Meaning;
use super::statement::{Behavior, Jumps};
use crate::reader::ast::{Block, Continuing, Expression, Loop, StatementKind};
use crate::reader::errors::statements as errors;

impl Resolver<'_> {
    #[inline(never)]
    pub(super) fn loop_statement(&mut self, source: &Loop, span: Span) -> Behavior {
        let (outer, jumps) = (self.body.block, self.body.jumps);
        let outer_continue = self.body.first_continue.take();
        let errors_before = self.error_count;
        let control = self.emit_control(Op::Loop, &[], 3, span);
        let LoopBlocks { initializer, body, continuing } = self.body.function.loop_blocks(control);
        self.body.depth += 1;

        self.enter(initializer);
        if let Some(statement) = &source.initializer {
            self.statement(statement);
        }
        self.end_block(Op::NextIteration, &[], span);

        self.enter(body);
        self.body.jumps = Jumps { break_as: Some(Op::ExitLoop), can_continue: true, ..jumps };
        let mut behavior = self.loop_condition(source.condition) | self.block(&source.body);
        self.end_block(Op::Continue, &[], span);

        self.enter(continuing);
        let goes_round = behavior.intersects(Behavior::NEXT | Behavior::CONTINUE);
        if !goes_round {
            self.end_block(Op::NextIteration, &[], span);
            self.detach_if_ended();
        }
        self.body.jumps = Jumps { break_as: None, can_continue: false, in_continuing: true };
        if self.continuing(source, span) && goes_round {
            behavior |= Behavior::BREAK;
        }

        self.body.depth -= 1;
        (self.body.jumps, self.body.first_continue) = (jumps, outer_continue);
        let mut exits = behavior & Behavior::RETURN;
        exits.set(Behavior::NEXT, behavior.contains(Behavior::BREAK));
        if exits.is_empty() && self.error_count == errors_before {
            self.report(errors::endless_loop(Span::new(span.start, source.body.span.start + 1)));
        }
        self.resume(outer, exits, span);
        exits
    }

    /// Emits `if condition {} else { break; }`, if there is a condition.
    fn loop_condition(&mut self, condition: Expression) -> Behavior {
        if condition.is_empty() {
            return Behavior::empty();
        }
        let (condition, span) = self.condition(condition);
        let (control, body) = (self.emit_control(Op::If, &[condition], 2, span), self.body.block);
        for (block, exit) in self.body.function.blocks(control).zip([Op::ExitIf, Op::ExitLoop]) {
            self.enter(block);
            self.end_block(exit, &[], span);
        }
        self.enter(body);
        Behavior::BREAK
    }

    /// Fills the continuing block, and says whether it can leave the loop.
    fn continuing(&mut self, source: &Loop, span: Span) -> bool {
        match &source.continuing {
            Continuing::None => {}
            Continuing::Update(statement) => _ = self.statement(statement),
            Continuing::Block { body, break_if } => {
                if let Some(jump) = self.body.first_continue {
                    self.hide_skipped_locals(&source.body, jump);
                }
                self.block(body);
                if !break_if.is_empty() {
                    self.detach_if_ended();
                    let (condition, span) = self.condition(*break_if);
                    self.end_block(Op::BreakIf, &[condition], span);
                    return true;
                }
            }
        }
        self.end_block(Op::NextIteration, &[], span);
        false
    }

    /// Makes it an error to use what `body` declares after the `continue` at `jump`.
    fn hide_skipped_locals(&mut self, body: &Block, jump: Span) {
        for statement in &self.ast.statements[body.statements] {
            if let StatementKind::Declare(local) = statement.kind
                && statement.span.start > jump.start
                && !matches!(self.names.local(local), Meaning::Invalid)
            {
                self.names.define_local(local, Meaning::Skipped { by: jump });
            }
        }
    }
}
