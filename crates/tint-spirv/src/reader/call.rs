//! Functions and calls.
//!
//! The IR's type of a pointer or storage image says more than SPIR-V's: what may be done with it.
//! Before legalisation DXC does not even match storage classes. So such a parameter takes the type
//! of its argument, and a function is read once for each list of types that it is called with.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use spirv::{Decoration, FunctionControl, Op};
use tint_ir::{
    EntityRef, FuncId, Function, Inlining, SecondaryMap, Symbol, TypeFlags, TypeId, Value, Values,
};

use super::Reader;
use super::interface::BuiltinUses;
use super::table::Def;
use crate::binary::{Id, Instruction, Offset, Operands};
use crate::error::{Result, bail};
use crate::flow::{self, Graph};

type ParamTypes = SmallVec<[TypeId; 4]>;
type CallOrder = SmallVec<[FuncId; 8]>;

#[derive(Default)]
pub(super) struct Calls {
    instances: FxHashMap<(Id, ParamTypes), FuncId>,
    /// What each function of the IR is made from. Those from `current` on are not yet read.
    requests: SmallVec<[(Id, ParamTypes); 2]>,
    current: usize,
    /// Where the module has control flow, in order.
    landmarks: SmallVec<[Offset; 16]>,
    /// Each caller and callee, in the order of the callers.
    edges: Vec<(FuncId, FuncId)>,
    /// The builtin values that each function uses; once all are read, through its callees too.
    pub builtins: SecondaryMap<FuncId, BuiltinUses>,
}

impl Calls {
    /// Notes that the function that is being read uses `builtin`.
    pub fn note_use(&mut self, builtin: BuiltinUses) {
        self.builtins[FuncId::new(self.current)].add(builtin);
    }

    fn callees(&self, caller: FuncId) -> impl Iterator<Item = FuncId> {
        let first = self.edges.partition_point(|edge| edge.0 < caller);
        self.edges[first..].iter().take_while(move |edge| edge.0 == caller).map(|edge| edge.1)
    }
}

/// A function as it is declared.
struct Signature {
    result: TypeId,
    /// Each `OpFunctionParameter`, and the id of its type.
    params: SmallVec<[(Offset, Id); 8]>,
    control: FunctionControl,
    body: std::ops::Range<Offset>,
}

impl Reader<'_> {
    /// Notes where a function is, and gives the offset after it.
    pub(super) fn declare_function(&mut self, mut function: Instruction<'_>) -> Result<Offset> {
        let (binary, mut offset) = (self.source.binary, function.end());
        let [_, id] = function.operands.take_ids()?;
        let is_wanted =
            |opcode| flow::is_control_flow(opcode) || opcode == Op::IsHelperInvocationEXT as u32;
        let end = loop {
            let found = binary.find(offset, is_wanted)?;
            offset = found.end();
            match found.op {
                Op::IsHelperInvocationEXT => self.track_helpers(),
                _ => self.calls.landmarks.push(found.offset),
            }
            if found.op == Op::FunctionEnd {
                break offset;
            }
        };
        self.define(id, Def::Function { end })?;
        Ok(end)
    }

    /// An entry point gets a function of its own, even if it is also called.
    pub(super) fn request_entry_function(&mut self, id: Id, name: Symbol) -> Result<FuncId> {
        let Signature { result, params, .. } = self.signature(id)?;
        if result != TypeId::VOID || !params.is_empty() {
            bail!(id => "is an entry point, so it can have neither parameters nor a result");
        }
        let function = self.request(id, result, ParamTypes::new());
        self.module.functions[function].name = Some(name);
        Ok(function)
    }

    fn request(&mut self, id: Id, result: TypeId, params: ParamTypes) -> FuncId {
        self.calls.requests.push((id, params));
        let mut placeholder = Function::default();
        (placeholder.name, placeholder.result) = (self.table.get(id).name, result);
        self.module.functions.push(placeholder)
    }

    fn signature(&mut self, id: Id) -> Result<Signature> {
        let Def::Function { end } = self.table.get(id).def else {
            return Err(self.misuse(id, "a function"));
        };
        let mut header = self.definition(id)?;
        let mut offset = header.end();
        let [result, _] = header.operands.take_ids()?;
        let control = FunctionControl::from_bits_retain(header.operands.word()?);
        let result = match self.ty(result)? {
            TypeId::VOID => TypeId::VOID,
            _ => self.data_type(result)?,
        };
        let mut params = SmallVec::new();
        loop {
            self.spend(1)?;
            let mut instruction = self.source.binary.instruction(offset)?;
            let next = instruction.end();
            match instruction.op {
                Op::FunctionParameter => params.push((offset, instruction.operands.id()?)),
                Op::Line | Op::NoLine => {}
                _ => return Ok(Signature { result, params, control, body: offset..end }),
            }
            offset = next;
        }
    }

    pub(super) fn call(&mut self, mut operands: Operands<'_>) -> Result<Value> {
        let id = operands.id()?;
        let Signature { result, params, .. } = self.signature(id)?;
        if params.len() != operands.len() {
            bail!(id => "takes {} arguments, not {}", params.len(), operands.len());
        }
        let arguments = operands.ids().zip(params).map(|(id, (_, ty))| self.argument(id, ty));
        let arguments = arguments.collect::<Result<Values>>()?;
        let key = (id, arguments.iter().map(|&value| self.type_of(value)).collect::<ParamTypes>());
        let callee = match self.calls.instances.get(&key) {
            Some(&callee) => callee,
            None => {
                let callee = self.request(id, result, key.1.clone());
                self.calls.instances.insert(key, callee);
                callee
            }
        };
        self.calls.edges.push((FuncId::new(self.calls.current), callee));
        Ok(self.builder().call(callee, &arguments))
    }

    fn argument(&mut self, id: Id, declared: Id) -> Result<Value> {
        if let Def::PointerType { .. } = self.table.get(declared).def {
            return self.pointer(id);
        }
        let (ty, value) = (self.ty(declared)?, self.value(id)?);
        let is_handle = |ty| self.module.types.flags(ty).contains(TypeFlags::HANDLE);
        if is_handle(ty) && is_handle(self.type_of(value).pointee()) {
            return Ok(value);
        }
        self.conform(value, ty).map_err(|error| error.about(id))
    }

    /// Reads every function that is requested, meanwhile too.
    pub(super) fn read_functions(&mut self) -> Result<()> {
        while let Some((id, params)) = self.calls.requests.get(self.calls.current).cloned() {
            let function = FuncId::new(self.calls.current);
            self.read_function(id, self.module.functions[function].name, &params)?;
            self.module.functions[function] = std::mem::take(&mut self.function);
            self.calls.current += 1;
        }
        for caller in self.callers_first()?.into_iter().rev() {
            let mut used = self.calls.builtins[caller];
            self.calls.callees(caller).for_each(|callee| used.add(self.calls.builtins[callee]));
            self.calls.builtins[caller] = used;
        }
        Ok(())
    }

    fn read_function(&mut self, id: Id, name: Option<Symbol>, types: &[TypeId]) -> Result<()> {
        self.visit(self.table.get(id).offset)?;
        let Signature { result, params, control, body } = self.signature(id)?;
        let words = (body.end.0 - body.start.0) as usize;
        self.spend(words)?;
        self.function = Function::new(name, result, self.span, words / 4);
        self.function.inlining = inlining(control);
        self.function.has_relaxed_result =
            self.table.decorations(id).has(Decoration::RelaxedPrecision);
        self.enter_function();
        for ((offset, _), &ty) in params.into_iter().zip(types) {
            let [_, id] = self.visit(offset)?.operands.take_ids()?;
            let param = self.function.add_block_param(self.block, ty, self.span);
            self.define_value(id, param.into())?;
        }
        let wide = self.wide_results(body.start, body.end)?;
        let is_wide = |id| wide.contains(&id) || self.is_wide_value(id);
        let graph = Graph::build(self.source.binary, body.start, &self.calls.landmarks, &is_wide)?;
        self.function_body(&graph, &flow::recover(&graph)?)?;
        self.function.add_flags_since(0, self.default_flags);
        Ok(())
    }

    /// Peeling off the functions that nothing calls leaves only cycles and what they reach.
    fn callers_first(&mut self) -> Result<CallOrder> {
        let mut callers: SmallVec<[u32; 8]> = smallvec![0; self.calls.requests.len()];
        self.calls.edges.iter().for_each(|&(_, callee)| callers[callee.index()] += 1);
        let uncalled = (0..callers.len()).filter(|&index| callers[index] == 0);
        let mut order: CallOrder = uncalled.map(FuncId::new).collect();
        let mut next = 0;
        while let Some(&caller) = order.get(next) {
            next += 1;
            for callee in self.calls.callees(caller) {
                callers[callee.index()] -= 1;
                order.extend((callers[callee.index()] == 0).then_some(callee));
            }
        }
        let Some(index) = callers.iter().position(|&count| count > 0) else { return Ok(order) };
        let id = self.calls.requests[index].0;
        self.visit(self.table.get(id).offset)?;
        bail!(id => "is reached by recursion, which shaders cannot have");
    }
}

fn inlining(control: FunctionControl) -> Inlining {
    if control.contains(FunctionControl::DONT_INLINE) {
        Inlining::Never
    } else if control.contains(FunctionControl::INLINE) {
        Inlining::Always
    } else {
        Inlining::Auto
    }
}
