//! Statements, other than `switch`.

use smallvec::SmallVec;
use tint_ir::{BlockId, Builtin, LoopBlocks, Number, Op, TypeId, UnaryOp, Value};

use super::Translator;
use super::qualifiers::Site;
use crate::reader::keywords::Keyword;
use crate::reader::limits::MAX_STATEMENT_NESTING;
use crate::reader::report::{Result, bail};
use crate::reader::token::{Kind, Punct};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breakable {
    Loop,
    Switch,
}

/// The `If`s of a chain that are not closed yet, from the outermost in: the block that holds each,
/// and its own two.
type OpenIfs = SmallVec<[(BlockId, [BlockId; 2]); 4]>;

/// From this depth on, a chain of `else if`s goes on beside its start rather than within it.
const DEEPEST_CHAIN: u32 = MAX_STATEMENT_NESTING / 2;

impl Translator<'_> {
    /// Statements in braces, within the current scope.
    pub(super) fn statements_in_braces(&mut self) -> Result<()> {
        self.expect(Punct::OpenBrace)?;
        while !self.sees_end_of_statements() {
            self.recovering(Self::statement);
        }
        self.expect(Punct::CloseBrace)
    }

    pub(super) fn sees_end_of_statements(&self) -> bool {
        matches!(self.peek(), Kind::Punct(Punct::CloseBrace) | Kind::End)
            || self.report.is_stopped()
    }

    pub(super) fn statement(&mut self) -> Result<()> {
        if self.is_ended(self.body.block) {
            self.body.block = self.body.function.detached_block();
        }
        self.attributes()?;
        self.locate(self.here());
        use Keyword as K;
        match self.peek() {
            Kind::Punct(Punct::OpenBrace) => {
                self.deeper(|this| this.scoped(Self::statements_in_braces))
            }
            Kind::Keyword(K::If) => self.deeper(Self::if_statement),
            Kind::Keyword(K::Switch) => self.deeper(Self::switch_statement),
            Kind::Keyword(K::For | K::While) => {
                self.deeper(|this| this.scoped(Self::loop_statement))
            }
            Kind::Keyword(K::Do) => self.deeper(Self::do_statement),
            Kind::Keyword(K::Case | K::Default) => {
                bail!(self, self.here(), "a label must be directly within a `switch`")
            }
            Kind::Keyword(
                jump @ (K::Break
                | K::Continue
                | K::Return
                | K::Discard
                | K::Demote
                | K::TerminateInvocation),
            ) => {
                self.jump(jump)?;
                self.expect(Punct::Semicolon)
            }
            _ => self.simple_statement(),
        }
    }

    fn simple_statement(&mut self) -> Result<()> {
        if self.sees_declaration() {
            return self.declaration();
        }
        if !self.sees(Punct::Semicolon) {
            self.expression()?;
        }
        self.expect(Punct::Semicolon)
    }

    /// Runs `parse` for a statement that holds others.
    fn deeper(&mut self, parse: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let (nesting, before_switch) = (self.statement_nesting, self.body.before_switch.take());
        if nesting >= MAX_STATEMENT_NESTING {
            return Err(self.past_limit(
                self.here(),
                "this statement is nested too deeply",
                MAX_STATEMENT_NESTING,
            ));
        }
        self.statement_nesting += 1;
        let result = parse(self);
        (self.statement_nesting, self.body.before_switch) = (nesting, before_switch);
        result
    }

    /// The statement that another one holds, at the end of `block` and in the current scope.
    fn substatement(&mut self, block: BlockId) -> Result<()> {
        self.within(block, |this| {
            if this.sees(Punct::OpenBrace) { this.statements_in_braces() } else { this.statement() }
        })
    }

    pub(super) fn parenthesized(&mut self) -> Result<super::operand::Operand> {
        self.expect(Punct::OpenParen)?;
        let operand = self.expression()?;
        self.expect(Punct::CloseParen).map(|()| operand)
    }

    /// An `if` with all of its `else if`s.
    fn if_statement(&mut self) -> Result<()> {
        let (outer, nesting) = (self.body.block, self.statement_nesting);
        let mut open = OpenIfs::new();
        let parsed = self.if_chain(&mut open, outer, nesting);
        self.close_ifs(&mut open);
        self.body.block = outer;
        parsed
    }

    fn if_chain(&mut self, open: &mut OpenIfs, outer: BlockId, nesting: u32) -> Result<()> {
        loop {
            let start = self.advance();
            let condition = self.parenthesized()?;
            let condition = self.condition_value(&condition)?;
            self.locate(self.since(start));
            let [then, otherwise] = self.open_if(open, condition);
            self.scoped(|this| this.substatement(then))?;
            if !self.eat_keyword(Keyword::Else) {
                return Ok(());
            }
            if self.peek() != Kind::Keyword(Keyword::If) {
                return self.scoped(|this| this.substatement(otherwise));
            }
            self.body.block = otherwise;
            self.statement_nesting += 1;
            if self.statement_nesting > DEEPEST_CHAIN && open.len() > 1 {
                let is_pending = self.pending_flag(open[0].1[0]);
                self.close_ifs(open);
                self.body.block = outer;
                let is_pending = self.builder().load(is_pending);
                self.body.block = self.open_if(open, is_pending)[0];
                self.statement_nesting = nesting + 1;
            }
        }
    }

    /// A variable ahead of the `If` that owns `first`, which says that control has got here.
    fn pending_flag(&mut self, first: BlockId) -> Value {
        let mut b = self.builder();
        let (no, yes, here) = (b.constant(false), b.constant(true), b.position);
        b.position = tint_ir::Position::Before(b.function.owner(first).expect("an `If` owns it"));
        let flag = b.var(TypeId::BOOL, Some(no));
        b.position = here;
        b.store(flag, yes);
        b.named("is_undecided", flag)
    }

    fn open_if(&mut self, open: &mut OpenIfs, condition: Value) -> [BlockId; 2] {
        let control = self.builder().if_(condition);
        let blocks = self.body.function.if_blocks(control);
        open.push((self.body.block, blocks));
        blocks
    }

    fn close_ifs(&mut self, open: &mut OpenIfs) {
        while let Some((holder, blocks)) = open.pop() {
            if blocks.iter().all(|&block| self.is_ended(block)) {
                self.close(holder, Op::Unreachable, &[]);
            }
            blocks.into_iter().for_each(|block| self.close(block, Op::ExitIf, &[]));
        }
    }

    /// `for` or `while`. The body shares the scope of the header.
    fn loop_statement(&mut self) -> Result<()> {
        let is_for = self.peek() == Kind::Keyword(Keyword::For);
        self.advance();
        self.expect(Punct::OpenParen)?;
        let LoopBlocks { initializer, body, continuing } = self.new_loop();
        if is_for {
            self.within(initializer, Self::simple_statement)?;
        }
        if !(is_for && self.sees(Punct::Semicolon)) {
            self.within(body, Self::loop_condition)?;
        }
        if is_for {
            self.expect(Punct::Semicolon)?;
            if !self.sees(Punct::CloseParen) {
                self.within(continuing, Self::expression)?;
            }
        }
        self.expect(Punct::CloseParen)?;
        self.close(initializer, Op::NextIteration, &[]);
        self.close(continuing, Op::NextIteration, &[]);
        self.loop_body(body)
    }

    fn loop_condition(&mut self) -> Result<()> {
        let condition = if self.sees_declaration() {
            let mut qualifiers = self.qualifiers()?;
            self.check_site(&qualifiers, Site::Local)?;
            let (ty, name) = (self.qualified_type(&mut qualifiers)?, self.expect_name()?);
            if !self.sees(Punct::Assign) {
                return Err(self.unexpected("`=`"));
            }
            self.declarator(&qualifiers, ty, name)?;
            self.variable_operand(name)?
        } else {
            self.expression()?
        };
        let holds = self.condition_value(&condition)?;
        if self.module.number(holds) != Some(Number::Bool(true)) {
            self.builder().if_else(holds, |_| {}, |b| b.statement(Op::ExitLoop, &[]));
        }
        Ok(())
    }

    fn loop_body(&mut self, block: BlockId) -> Result<()> {
        let outer = (self.body.break_target, self.body.is_in_loop);
        (self.body.break_target, self.body.is_in_loop) = (Some(Breakable::Loop), true);
        let parsed = self.substatement(block);
        (self.body.break_target, self.body.is_in_loop) = outer;
        self.close(block, Op::Continue, &[]);
        parsed
    }

    fn do_statement(&mut self) -> Result<()> {
        self.advance();
        let LoopBlocks { initializer, body, continuing } = self.new_loop();
        self.close(initializer, Op::NextIteration, &[]);
        self.scoped(|this| this.loop_body(body))?;
        if !self.eat_keyword(Keyword::While) {
            return Err(self.unexpected("`while`"));
        }
        self.within(continuing, |this| {
            let condition = this.parenthesized()?;
            let holds = this.condition_value(&condition)?;
            let is_done = this.emit(Op::Unary(UnaryOp::Not), TypeId::BOOL, &[holds]);
            this.builder().statement(Op::BreakIf, &[is_done]);
            this.expect(Punct::Semicolon)
        })
    }

    fn jump(&mut self, keyword: Keyword) -> Result<()> {
        let at = self.advance();
        let op = match (keyword, self.body.break_target) {
            (Keyword::Return, _) => return self.return_statement(at),
            (Keyword::Break, Some(Breakable::Loop)) => Op::ExitLoop,
            (Keyword::Break, Some(Breakable::Switch)) => Op::ExitSwitch,
            (Keyword::Break, None) => bail!(self, at, "`break` must be in a loop or `switch`"),
            (Keyword::Continue, _) if self.body.is_in_loop => Op::Continue,
            (Keyword::Continue, _) => bail!(self, at, "`continue` must be in a loop"),
            _ if self.dialect.stage != tint_ir::Stage::Fragment => {
                bail!(self, at, "only a fragment shader has `{keyword}`")
            }
            (Keyword::Demote, _) => {
                let (is_demoted, yes) = (self.demotion_flag(), self.constant(true));
                self.builder().store(is_demoted, yes);
                Op::Discard
            }
            _ => {
                self.builder().statement(Op::Builtin(Builtin::TerminateInvocation), &[]);
                self.leave_function(self.body.block);
                return Ok(());
            }
        };
        self.builder().statement(op, &[]);
        Ok(())
    }

    fn return_statement(&mut self, at: super::At) -> Result<()> {
        let ty = self.body.function.result;
        self.body.has_return = true;
        let value = match (self.sees(Punct::Semicolon), ty) {
            (true, TypeId::VOID) => None,
            (true, _) => bail!(self, at, "this function must return {}", self.show(ty)),
            (false, TypeId::VOID) => bail!(self, at, "this function returns no value"),
            (false, _) => {
                let operand = self.expression()?;
                Some(self.value_as(&operand, ty)?)
            }
        };
        self.locate(self.since(at));
        self.builder().statement(Op::Return, value.as_slice());
        Ok(())
    }
}
