//! The rules for calls, of builtins and of the module's own functions.

use smallvec::SmallVec;
use tint_diagnostics::Severity;
use tint_ir::{
    Access, Builtin, DiagnosticRule, EntityRef, FuncId, InstId, TextureClass, TextureKind,
    TextureOp, Type,
};

use super::graph::{Node, Scope, Source};
use super::summary::Step;
use super::walk::Walker;
use super::{Demand, Requirement};

impl Walker<'_> {
    pub fn builtin(&mut self, call: InstId, builtin: Builtin) -> Node {
        if builtin.is_derivative() {
            self.derivative(call)
        } else if builtin.is_subgroup() {
            self.subgroup(call, builtin)
        } else if builtin.is_atomic() {
            self.varying(call, Scope::Subgroup)
        } else if builtin.is_barrier() {
            self.demand(call, Source::Caller, None);
            if builtin == Builtin::WorkgroupUniformLoad {
                self.demand(call, Source::Param(0), None);
            }
            Node::UNIFORM
        } else {
            self.operands(call)
        }
    }

    pub fn texture(&mut self, call: InstId, op: TextureOp) -> Node {
        let module = self.context.module;
        let texture =
            module.types.get(module.type_of(self.function, self.function.operands(call)[0]));
        let is_mutable = matches!(texture, Type::Texture(texture)
            if matches!(texture.class, TextureClass::Storage { access: Access::ReadWrite | Access::Atomic, .. }));
        match op.kind {
            _ if op.takes_derivatives() => self.derivative(call),
            TextureKind::Load if is_mutable => self.varying(call, Scope::Subgroup),
            _ => self.operands(call),
        }
    }

    fn derivative(&mut self, call: InstId) -> Node {
        self.demand(call, Source::Caller, Some(DiagnosticRule::DerivativeUniformity));
        self.varying(call, Scope::Subgroup)
    }

    fn subgroup(&mut self, call: InstId, builtin: Builtin) -> Node {
        use Builtin::*;
        self.demand(call, Source::Caller, Some(DiagnosticRule::SubgroupUniformity));
        if matches!(builtin, SubgroupShuffleUp | SubgroupShuffleDown | SubgroupShuffleXor) {
            self.demand(call, Source::Param(1), Some(DiagnosticRule::SubgroupUniformity));
        }
        match builtin {
            SubgroupAdd
            | SubgroupAll
            | SubgroupAnd
            | SubgroupAny
            | SubgroupBallot
            | SubgroupBroadcast
            | SubgroupBroadcastFirst
            | SubgroupMax
            | SubgroupMin
            | SubgroupMul
            | SubgroupOr
            | SubgroupXor => {
                let (result, operands) =
                    (self.varying(call, Scope::Workgroup), self.operands(call));
                self.scratch.graph.both(result, operands)
            }
            _ => self.varying(call, Scope::Subgroup),
        }
    }

    /// Requires an input of a builtin to be uniform, unless a filter turns `rule` off.
    fn demand(&mut self, builtin: InstId, input: Source, rule: Option<DiagnosticRule>) {
        let (context, offset) = (self.context, self.function.span_of(builtin).start);
        let severity =
            rule.map_or(Some(Severity::Error), |rule| context.filters.severity(rule, offset));
        let scope = match rule {
            Some(DiagnosticRule::SubgroupUniformity) => context.subgroup_scope,
            _ => Scope::Workgroup,
        };
        if let Some(severity) = severity {
            self.require(
                builtin,
                input,
                Demand { function: self.id, builtin, scope, severity, rule },
            );
        }
    }

    fn require(&mut self, call: InstId, input: Source, demand: Demand) {
        let node = self.input(call, input);
        let node = self.scratch.graph.both(node, self.flow);
        self.scratch.requirements.push(Requirement { node, call, input, demand });
    }

    /// What a callee's `source` is at `call`.
    fn input(&mut self, call: InstId, source: Source) -> Node {
        let arguments = self.function.operands(call);
        match source {
            Source::Varies(_) => Node::of(source),
            Source::Caller => self.flow,
            Source::Param(index) => self.node(arguments[index]),
            Source::Contents(index) => {
                let variable = self.pointee(arguments[index]);
                let contents = variable.map_or(Node::UNIFORM, |v| self.scratch.variables.get(v));
                self.scratch.graph.both(contents, self.node(arguments[index]))
            }
        }
    }

    pub fn call(&mut self, call: InstId, callee: FuncId) -> Node {
        let summary = &self.context.summaries[callee.index()];
        for &(input, demand) in &summary.demands {
            self.require(call, input, demand);
        }
        let (mut node, mut result) = (Node::UNIFORM, Node::UNIFORM);
        let mut writes = SmallVec::<[(usize, Node); 4]>::new();
        for &step in &summary.steps {
            match step {
                Step::Clear => node = Node::UNIFORM,
                Step::Add(source) => {
                    let input = self.input(call, source);
                    node = self.scratch.graph.both(node, input);
                }
                Step::Result => result = self.scratch.graph.add(Some(call), &[node]),
                Step::Contents(index) => writes.push((index, node)),
            }
        }
        for (index, node) in writes {
            self.store(call, self.function.operands(call)[index], node);
        }
        result
    }
}
