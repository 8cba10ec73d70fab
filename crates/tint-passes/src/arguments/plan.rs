//! Deciding how each argument of one call is passed.

use smallvec::SmallVec;
use tint_ir::{
    AddressSpace, Builder, Builtin, Effects, FuncId, Function, InstId, Op, Scalar, TypeId, Value,
    Values,
};

use super::signature::{Signature, Step};
use super::{ArgumentRules, Parts, buffers};
use crate::Summary;

/// What a call becomes.
#[derive(Default)]
pub(super) struct Plan {
    pub signature: Signature,
    pub arguments: Values,
    /// The positions in `arguments` of parts of variables, which each need a temporary, and what
    /// the callee does to them.
    pub parts: SmallVec<[(usize, Effects); 2]>,
}

/// A pointer or handle, taken apart.
struct Chain {
    /// A global, a local variable or a parameter.
    root: Value,
    /// The instructions that lead from the reference back to `root`.
    links: SmallVec<[InstId; 4]>,
}

impl Chain {
    fn of(function: &Function, reference: Value) -> Chain {
        use Builtin::{BufferArrayView, BufferView};
        let mut chain = Chain { root: reference, links: SmallVec::new() };
        while let Some(inst) = chain.root.as_inst() {
            match function.op(inst) {
                Op::Access | Op::Load | Op::Builtin(BufferView | BufferArrayView) => {
                    chain.links.push(inst);
                }
                Op::Let | buffers::LIMIT => {}
                _ => break,
            }
            chain.root = function.operands(inst)[0];
        }
        chain
    }
}

impl Plan {
    pub fn of(
        b: &mut Builder<'_>,
        call: InstId,
        callee: FuncId,
        summary: &Summary,
        rules: ArgumentRules,
    ) -> Plan {
        let arguments = Values::from_slice(b.function.operands(call));
        let chain = |&argument: &Value| {
            b.module
                .types
                .is_reference(b.type_of(argument))
                .then(|| Chain::of(b.function, argument))
        };
        let chains: SmallVec<[Option<Chain>; 4]> = arguments.iter().map(chain).collect();

        let mut plan = Plan::default();
        for (position, (&argument, chain)) in arguments.iter().zip(&chains).enumerate() {
            match chain {
                Some(chain)
                    if !can_pass(b, argument, chain, rules)
                        || (!rules.aliasing && is_aliased(b, chain, &chains, summary)) =>
                {
                    plan.rebuild(b, chain);
                    let callee = &b.module.functions[callee];
                    let param = b.module.type_of(callee, callee.params()[position]);
                    if let Some(limited) = buffers::limit(b, chain.root, argument, param) {
                        plan.signature.push(Step::Apply(buffers::LIMIT, limited));
                    }
                    plan.signature.push(Step::Bind);
                }
                _ => {
                    let is_part = b.function.root(argument) != argument;
                    if is_part && chain.is_some() && rules.parts == Parts::Copied {
                        plan.parts.push((plan.arguments.len(), summary.params[position]));
                    }
                    plan.signature.push(Step::Keep);
                    plan.arguments.push(argument);
                }
            }
        }
        plan
    }

    /// Has the callee form the reference for itself.
    fn rebuild(&mut self, b: &mut Builder<'_>, chain: &Chain) {
        if chain.root.as_global().is_some() {
            self.signature.push(Step::Fixed(chain.root));
        } else if let Some(position) = self.arguments.iter().position(|&it| it == chain.root) {
            self.signature.push(Step::Shared(position));
        } else {
            self.pass(b, chain.root);
        }
        for &link in chain.links.iter().rev() {
            let (op, operands) =
                (b.function.op(link), Values::from_slice(b.function.operands(link)));
            let mut ty = b.type_of(operands[0]).pointee();
            for &index in &operands[1..] {
                let constant = b.module.integer(index);
                if constant.is_some() && selects_statically(b, chain.root, ty) {
                    self.signature.push(Step::Fixed(index));
                } else {
                    // With one type for every index, more calls share a callee.
                    let unsigned = match constant {
                        Some(constant) => b.constant(constant as u32),
                        None => b.convert(index, Scalar::U32),
                    };
                    self.pass(b, unsigned);
                }
                ty = b.module.types.element(ty, constant.unwrap_or(0) as u32).unwrap_or(ty);
            }
            self.signature.push(Step::Apply(op, b.function.ty(link)));
        }
    }

    fn pass(&mut self, b: &Builder<'_>, value: Value) {
        self.signature.push(Step::Passed(b.type_of(value)));
        self.arguments.push(value);
    }
}

/// Whether a constant index into `ty`, within `root`, must stay constant. The others are passed
/// as values, so that they do not multiply the copies.
fn selects_statically(b: &Builder<'_>, root: Value, ty: TypeId) -> bool {
    use AddressSpace::{Handle, Input, Output};
    let picks_resource = root.as_global().map(|id| &b.module.globals[id]).is_some_and(|global| {
        matches!(global.space, Handle | Input | Output)
            || (global.is_buffer_array && global.ty == ty)
    });
    picks_resource || b.module.types.as_struct(ty).is_some()
}

/// Whether the target has a way to pass `argument`, whose chain is `chain`.
fn can_pass(b: &Builder<'_>, argument: Value, chain: &Chain, rules: ArgumentRules) -> bool {
    let ty = b.type_of(argument);
    if !rules.passes(b.module, ty) {
        return false;
    }
    let Some(&last) = chain.links.first().filter(|_| ty.is_pointer()) else { return true };
    match rules.parts {
        Parts::Rebuilt => false,
        // A temporary for a part of anything else would be in the wrong address space.
        Parts::Copied => ty.space() == Some(AddressSpace::Function),
        Parts::Passed => {
            let is_access = |&link: &InstId| b.function.op(link) == Op::Access;
            chain.links.iter().all(is_access) && !selects_component(b, last)
        }
    }
}

/// Whether `access` gives a pointer into a vector, which only SPIR-V can pass.
fn selects_component(b: &Builder<'_>, access: InstId) -> bool {
    let [base, outer @ .., _] = b.function.operands(access) else { return false };
    b.module.indexed_type(b.type_of(*base), outer).is_some_and(|ty| ty.pointee().is_vector())
}

/// Whether the callee has a second way to the variable of `chain`, and writes to it by either.
/// If not, it may as well work on a copy that is written back afterwards.
fn is_aliased(b: &Builder<'_>, chain: &Chain, all: &[Option<Chain>], callee: &Summary) -> bool {
    if b.type_of(chain.root).space() == Some(AddressSpace::Handle) {
        return false;
    }
    let by_name = chain.root.as_global().map_or(Effects::empty(), |id| callee.global(id));
    let (mut ways, mut effects) = (usize::from(!by_name.is_empty()), by_name);
    for (other, &through) in all.iter().zip(&callee.params) {
        if other.as_ref().is_some_and(|other| other.root == chain.root) {
            ways += 1;
            effects |= through;
        }
    }
    ways > 1 && effects.contains(Effects::WRITES)
}
