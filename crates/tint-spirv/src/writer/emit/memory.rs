//! Local variables, pointers, loads and stores.

use spirv::{Op as Spirv, StorageClass};
use tint_ir::{ArraySize, InstFlags, InstId, Op, Type, TypeId, Value, ValueKind};

use super::Emitter;
use super::composites::MAX_INDICES;
use super::types::Form;
use super::words::{Id, Ids};

impl Emitter<'_> {
    pub(super) fn local_variable(&mut self, inst: InstId) {
        let initial = self.function.operands(inst).first().copied();
        // An initializer takes effect once, when the function is called.
        let is_fixed = initial.is_some_and(|it| it.as_inst().is_none()) && !self.flow.is_repeated();
        let (ty, initial) = (self.ty(self.function.ty(inst)), initial.map(|value| self.id(value)));
        let id = self.new_id();
        let initializer = initial.filter(|_| is_fixed);
        self.locals.put(Spirv::Variable, ([ty, id], StorageClass::Function, initializer));
        if let Some(value) = initial.filter(|_| !is_fixed) {
            self.code.put(Spirv::Store, [id, value]);
        }
        self.set_id(inst, id);
        if let Some(name) = self.function.name_of(inst) {
            self.name(id, name);
        }
        if self.function.flags(inst).contains(InstFlags::RELAXED_PRECISION) {
            self.relax_precision(id, self.function.ty(inst));
        }
    }

    /// A pointer to a runtime-sized array gets no id, since each of its users starts from the buffer.
    pub(super) fn access(&mut self, inst: InstId) -> Id {
        let (ty, operands) = (self.function.ty(inst), self.function.operands(inst));
        if !ty.pointee().is_numeric()
            && let Type::Array { size: ArraySize::Runtime, .. } =
                self.module.types.get(ty.pointee())
        {
            return Id::NONE;
        }
        self.chain(ty, operands[0], &operands[1..])
    }

    /// A pointer of type `ty` to what `indices` select within `base`.
    fn chain(&mut self, ty: TypeId, base: Value, indices: &[Value]) -> Id {
        let mut path = Ids::new();
        let root = self.path_to(base, indices, &mut path);
        if path.is_empty() {
            return root;
        }
        self.check_limit("indices", path.len(), MAX_INDICES);
        let ty = if ty.pointee().is_numeric() {
            self.ty(ty)
        } else {
            self.ty_in(ty, self.form_at(base, indices))
        };
        let pointer = self.compute_as(Spirv::AccessChain, ty, (root, &path[..]));
        self.mark_if_non_uniform(pointer, base, indices);
        pointer
    }

    /// Gives a pointer that has an id, and adds the `path` from there to `indices` within `base`.
    fn path_to(&mut self, base: Value, indices: &[Value], path: &mut Ids) -> Id {
        let root = match base.kind() {
            ValueKind::Global(global) => {
                if self.is_wrapped(global) {
                    path.push(self.literal(0_u32));
                } else if indices.first().is_some_and(|index| index.as_inst().is_some()) {
                    self.require_dynamic_indexing(global);
                }
                self.global(global)
            }
            // It points to a runtime-sized array, or is an array of textures or samplers.
            ValueKind::Inst(inst) if self.value_ids[inst] == Id::NONE => {
                let operands = self.function.operands(inst);
                self.path_to(operands[0], &operands[1..], path)
            }
            _ => self.id(base),
        };
        for &index in indices {
            let id = self.id(index);
            // Any element will do for an index out of range, and a negative constant is invalid.
            let is_invalid = self.negative_constants.contains(&id);
            path.push(if is_invalid { self.literal(0_u32) } else { id });
        }
        root
    }

    /// The id of `pointer`, for reading or writing through.
    #[inline]
    pub(super) fn pointer(&mut self, pointer: Value) -> Id {
        match pointer.as_global() {
            Some(id) if self.is_wrapped(id) => self.chain(self.type_of(pointer), pointer, &[]),
            _ => self.id(pointer),
        }
    }

    /// The form of what `indices` select within `base`.
    fn form_at(&self, base: Value, indices: &[Value]) -> Form {
        let (base, depth) = match self.function.definition(base) {
            Some((Op::Access, [outer, more @ ..])) => (*outer, more.len() + indices.len()),
            _ => (base, indices.len()),
        };
        let form = Form::within(self.type_of(base).space());
        match base.as_global().filter(|&global| form == Form::LaidOut && !self.is_wrapped(global)) {
            Some(global) if depth == usize::from(self.module.globals[global].is_buffer_array) => {
                self.block_form(self.module.globals[global].space)
            }
            _ => form,
        }
    }

    pub(super) fn load(&mut self, ty: TypeId, pointer: Value) -> Id {
        if ty.is_numeric() {
            let pointer = self.pointer(pointer);
            return self.compute(Spirv::Load, ty, pointer);
        }
        let form = self.form_at(pointer, &[]);
        let (address, stored_type) = (self.pointer(pointer), self.ty_in(ty, form));
        let stored = self.compute_as(Spirv::Load, stored_type, address);
        if self.is_handle(ty) {
            self.mark_if_non_uniform(stored, pointer, &[]);
        }
        if form == Form::Plain { stored } else { self.compute(Spirv::CopyLogical, ty, stored) }
    }

    pub(super) fn store(&mut self, pointer: Value, value: Value) {
        let (ty, mut id) = (self.type_of(value), self.id(value));
        if !ty.is_numeric() {
            let form = self.form_at(pointer, &[]);
            if form != Form::Plain {
                let stored_type = self.ty_in(ty, form);
                id = self.compute_as(Spirv::CopyLogical, stored_type, id);
            }
        }
        let pointer = self.pointer(pointer);
        self.code.put(Spirv::Store, [pointer, id]);
    }

    /// Where the texture or sampler `handle` was loaded from.
    pub(super) fn pointer_to_handle(&mut self, handle: Value) -> Id {
        let (_, operands) = self.function.definition(handle).expect("no function takes an image");
        self.pointer(operands[0])
    }

    pub(super) fn array_length(&mut self, array: Value) -> Id {
        let (block, member) = match self.function.definition(array) {
            Some((Op::Access, &[base, ref outer @ .., member])) => {
                let block = self.module.indexed_type(self.type_of(base), outer);
                let block = self.chain(block.expect("the indices fit the type"), base, outer);
                (block, self.module.integer(member).expect("a member's index is constant") as u32)
            }
            _ => (self.id(array), 0),
        };
        self.compute(Spirv::ArrayLength, TypeId::U32, (block, member))
    }
}
