//! Builds long runs of one constant with loops. Spelled out, the zero value of a big array would
//! make the output vast and take a driver many seconds.

use rustc_hash::FxHashMap;
use tint_ir::{
    AddressSpace, Builder, ConstId, Constant, FuncId, Global, InstId, Module, Op, Type, TypeId,
    Value, Values,
};

use crate::Reach;

/// A constant of at most this many bytes is spelled out.
const MAX_SPELLED_BYTES: u32 = 256;
/// As much workgroup memory as devices have. Its structs are filled inline, which this keeps short.
const MAX_WORKGROUP_BYTES: u32 = 1 << 16;

/// Afterwards no instruction or initializer holds a constant with a long run in it.
pub fn expand_large_constants(module: &mut Module) {
    if module.types.largest_array() <= MAX_SPELLED_BYTES
        || module.constants.largest_splat(&module.types) <= MAX_SPELLED_BYTES
    {
        return;
    }
    let mut expander = Expander::default();
    for id in module.functions.keys() {
        module.edit(id, |module, function| {
            if !function.mentioned().iter().any(|&value| expander.large(module, value).is_some()) {
                return;
            }
            for inst in function.all_insts() {
                if function.block_of(inst).is_some() {
                    function.refresh(inst);
                    expander.instruction(&mut Builder::before(module, function, inst), inst);
                }
            }
        });
    }

    let mut initialized = Vec::new();
    for id in module.globals.keys() {
        let Global { space, initializer, .. } = module.globals[id];
        let initializer = initializer.filter(|_| space == AddressSpace::Private);
        if let Some(constant) = initializer.and_then(|value| expander.large(module, value)) {
            module.globals[id].initializer = None;
            initialized.push((id, constant));
        }
    }
    for entry in (0..module.entry_points.len()).filter(|_| !initialized.is_empty()) {
        let entry = &module.entry_points[entry];
        let used = (module.entry_points.len() > 1).then(|| Reach::of(module, entry).globals);
        module.edit(entry.function, |module, main| {
            let first = main.first(main.body()).expect("a block has a terminator");
            let b = &mut Builder::before(module, main, first);
            for &(id, constant) in &initialized {
                if used.as_ref().is_none_or(|used| used.binary_search(&id).is_ok()) {
                    expander.fill(b, id.into(), constant);
                }
            }
        });
    }
}

#[derive(Default)]
struct Expander {
    has_run: FxHashMap<ConstId, bool>,
    /// A function that stores each constant through each type of pointer. Constants share their
    /// parts, so without these the code could be exponential.
    fillers: FxHashMap<(ConstId, TypeId), FuncId>,
}

impl Expander {
    /// The constant that `value` is, if it has a long run in it.
    #[inline]
    fn large(&mut self, module: &Module, value: Value) -> Option<ConstId> {
        value
            .as_const()
            .filter(|&id| !module.constants.ty(id).is_numeric() && self.has_run(module, id))
    }

    fn has_run(&mut self, module: &Module, id: ConstId) -> bool {
        let ty = module.constants.ty(id);
        if module.types.layout(ty).size <= MAX_SPELLED_BYTES {
            return false;
        }
        self.has_run.get(&id).copied().unwrap_or_else(|| {
            let has_run = match module.constants.get(id) {
                Constant::Splat(element) => is_run(module, id) || self.has_run(module, element),
                Constant::Composite(elements) => {
                    elements.iter().any(|&it| self.has_run(module, it))
                }
                Constant::Scalar(_) => false,
            };
            self.has_run.insert(id, has_run);
            has_run
        })
    }

    fn instruction(&mut self, b: &mut Builder<'_>, inst: InstId) {
        let mut operands = Values::from_slice(b.function.operands(inst));
        let last = operands.last().and_then(|&value| self.large(b.module, value));
        match (b.function.op(inst), last) {
            (Op::Var, Some(constant)) => {
                b.function.set_operands(inst, &[]);
                b.position = b.function.after(inst);
                self.fill(b, inst.into(), constant);
            }
            (Op::Store, Some(constant)) if can_fill(b, operands[0]) => {
                self.fill(b, operands[0], constant);
                b.function.remove(inst);
            }
            _ => {
                for operand in &mut operands {
                    if let Some(constant) = self.large(b.module, *operand) {
                        let scratch = b.var(b.type_of(*operand), None);
                        self.fill(b, scratch, constant);
                        *operand = b.load(scratch);
                    }
                }
                b.function.operands_mut(inst).copy_from_slice(&operands);
            }
        }
    }

    fn fill(&mut self, b: &mut Builder<'_>, pointer: Value, constant: ConstId) {
        if !self.has_run(b.module, constant) {
            return b.store(pointer, constant.into());
        }
        let ty = b.type_of(pointer);
        let count = b.module.types.element_count(ty.pointee()).unwrap_or_default();
        if is_run(b.module, constant) {
            let element = b.module.constants.element(constant, 0);
            let bounds = [0, count, 1].map(|number| b.constant(number));
            return b.counted_loop(bounds, |b, index| {
                let target = b.index(pointer, &[index]);
                self.fill(b, target, element);
            });
        }
        // GLSL cannot pass workgroup memory to a filler.
        if ty.space() == Some(AddressSpace::Workgroup) {
            return self.fill_members(b, pointer, constant);
        }
        // SPIR-V cannot pass it a part of a variable.
        if b.function.root(pointer) != pointer {
            let scratch = b.var(ty.pointee(), None);
            self.fill(b, scratch, constant);
            let filled = b.load(scratch);
            return b.store(pointer, filled);
        }
        let filler = self.fillers.get(&(constant, ty)).copied().unwrap_or_else(|| {
            b.define("tint_fill", |b| {
                let whole = b.param("whole", ty);
                self.fill_members(b, whole, constant);
                None
            })
        });
        self.fillers.insert((constant, ty), filler);
        b.call(filler, &[pointer]);
    }

    fn fill_members(&mut self, b: &mut Builder<'_>, pointer: Value, constant: ConstId) {
        let count = b.module.types.element_count(b.module.constants.ty(constant));
        for index in 0..count.unwrap_or_default() {
            let target = b.element(pointer, index);
            self.fill(b, target, b.module.constants.element(constant, index));
        }
    }
}

/// Whether a constant can be built in the memory at `pointer` itself.
fn can_fill(b: &Builder<'_>, pointer: Value) -> bool {
    let ty = b.type_of(pointer);
    match ty.space() {
        Some(AddressSpace::Function | AddressSpace::Private) => true,
        Some(AddressSpace::Workgroup) => {
            b.module.types.layout(ty.pointee()).size <= MAX_WORKGROUP_BYTES
        }
        _ => false,
    }
}

/// Whether `id` is an array whose elements are all the same.
fn is_run(module: &Module, id: ConstId) -> bool {
    matches!(module.constants.get(id), Constant::Splat(_))
        && matches!(module.types.get(module.constants.ty(id)), Type::Array { .. })
}
