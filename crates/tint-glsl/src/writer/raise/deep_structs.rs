//! WebGL 2 nests structs only four deep, and the [wrappers](super::nested_arrays) of inner arrays
//! count. So a value of any deeper type is held in one array of words, without padding.

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::{
    ArraySize, Builder, ConstId, EntityRef, InstId, Module, Op, Scalar, Type, TypeFlags, TypeId,
    Types, Value, Values,
};
use tint_passes::buffers::{Offset, each_index, reinterpret};
use tint_passes::{
    ArgumentRules, Retyper, Retyping, Rewrite, legalize_arguments, rewrite_function,
};

use crate::writer::version::{Feature, Target};

const MAX_DEPTH: u16 = 4;
/// The most composites whose copying is spelled out.
const MAX_COPIES: usize = 1 << 17;

/// Tells which types are too deep, and how they lie in words.
#[derive(Default)]
pub(crate) struct Shapes {
    structs: FxHashMap<TypeId, Shape>,
}

#[derive(Clone, Default)]
struct Shape {
    depth: u16,
    /// The word at which each member starts, and then how many words there are.
    starts: Vec<u32>,
}

impl Shapes {
    /// Whether `target` cannot declare `ty`.
    pub fn is_refused(&mut self, target: &Target, types: &Types, ty: TypeId) -> bool {
        !target.has(Feature::DeepStructs) && self.is_deep(types, ty)
    }

    fn is_deep(&mut self, types: &Types, ty: TypeId) -> bool {
        types.depth(ty) > MAX_DEPTH && self.depth(types, ty) > MAX_DEPTH
    }

    fn depth(&mut self, types: &Types, ty: TypeId) -> u16 {
        match types.get(ty) {
            Type::Array { element, .. } => {
                let is_wrapped = matches!(types.get(element), Type::Array { .. });
                self.depth(types, element) + u16::from(is_wrapped)
            }
            Type::Struct(_) => self.of_struct(types, ty).depth,
            _ => 0,
        }
    }

    fn words(&mut self, types: &Types, ty: TypeId) -> u32 {
        let count = types.element_count(ty).unwrap_or(1);
        match types.get(ty) {
            Type::Array { element, .. } => self.words(types, element).saturating_mul(count),
            Type::Struct(_) => self.of_struct(types, ty).starts[count as usize],
            _ => u32::from(ty.columns() * ty.rows()),
        }
    }

    fn of_struct(&mut self, types: &Types, ty: TypeId) -> &Shape {
        if !self.structs.contains_key(&ty) {
            let (mut shape, mut end) = (Shape { depth: 0, starts: vec![0] }, 0_u32);
            for member in types.as_struct(ty).iter().flat_map(|it| it.members.iter()) {
                shape.depth = shape.depth.max(1 + self.depth(types, member.ty));
                end = end.saturating_add(self.words(types, member.ty));
                shape.starts.push(end);
            }
            self.structs.insert(ty, shape);
        }
        &self.structs[&ty]
    }
}

/// Leaves no type that is too deep. No buffer may be declared with one.
pub(crate) fn flatten(module: &mut Module, target: &Target) -> Result<(), Diagnostic> {
    let mut shapes = Shapes::default();
    if target.has(Feature::DeepStructs) || !has_deep_value(module, &mut shapes) {
        return Ok(());
    }
    // Earlier passes have made calls that take a part of a variable.
    legalize_arguments(module, ArgumentRules::INOUT)?;

    let mut flattener = Flattener { shapes, pointers: FxHashMap::default(), copies: 0 };
    for id in module.functions.keys() {
        let first_new = module.functions[id].inst_count();
        rewrite_function(module, id, |_| true, &mut |b, inst| {
            if inst.index() < first_new {
                flattener.instruction(b, inst)
            } else {
                Ok(Rewrite::Keep)
            }
        })?;
        module.edit(id, |module, function| {
            flattener.pointers.drain().for_each(|(inst, _)| function.remove(inst));
            function.forget_places(|function, value| {
                module.types.depth(module.type_of(function, value).pointee()) > MAX_DEPTH
            });
        });
    }
    Retyper::new(flattener.shapes).module(module);
    Ok(())
}

fn has_deep_value(module: &Module, shapes: &mut Shapes) -> bool {
    let mut is_deep = |ty: TypeId| !ty.is_numeric() && shapes.is_deep(&module.types, ty.pointee());
    module.types.greatest_depth() > MAX_DEPTH
        && (module.globals.values().any(|global| is_deep(global.ty))
            || module.functions.values().any(|function| {
                function.all_insts().any(|inst| is_deep(function.ty(inst)))
                    || function.mentioned().iter().any(|&it| is_deep(module.type_of(function, it)))
            }))
}

impl Retyping for Shapes {
    const AFFECTED: TypeFlags = TypeFlags::STRUCT.union(TypeFlags::ARRAY_OF_ARRAYS);

    fn replace_type(&mut self, module: &mut Module, ty: TypeId) -> Option<TypeId> {
        if !self.is_deep(&module.types, ty) {
            return Some(ty);
        }
        let count = self.words(&module.types, ty);
        Some(module.types.array(TypeId::U32, ArraySize::Fixed(count)))
    }

    fn replace_constant(
        &mut self,
        module: &mut Module,
        id: ConstId,
        ty: TypeId,
    ) -> Option<ConstId> {
        if module.constants.is_zero(id) {
            return Some(module.constants.zero(&module.types, ty));
        }
        let mut words = Vec::new();
        push_words(module, id, &mut words);
        Some(module.constants.composite(ty, &words))
    }
}

fn push_words(module: &mut Module, id: ConstId, words: &mut Vec<ConstId>) {
    if let Some(number) = module.constants.number(id) {
        return words.push(module.constants.scalar(number.to_bits() as u32));
    }
    for index in 0..module.types.element_count(module.constants.ty(id)).unwrap_or_default() {
        push_words(module, module.constants.element(id, index), words);
    }
}

/// A part of a deep value or variable.
#[derive(Clone)]
struct Part {
    /// The value, or a pointer to the variable.
    whole: Value,
    /// In words.
    offset: Offset,
    ty: TypeId,
}

impl Part {
    fn whole(b: &Builder<'_>, whole: Value) -> Part {
        Part { whole, offset: Offset::default(), ty: b.type_of(whole).pointee() }
    }

    /// The word here, or a pointer to it. The whole has yet to get its new type.
    fn word(&self, b: &mut Builder<'_>) -> Value {
        let (ty, index) = (b.type_of(self.whole), self.offset.in_units(b, 1));
        let op = if ty.is_pointer() { Op::Access } else { Op::Extract };
        b.value(op, ty.with_pointee(TypeId::U32), &[self.whole, index])
    }

    fn read_word(&self, b: &mut Builder<'_>) -> Value {
        let word = self.word(b);
        if b.type_of(word).is_pointer() { b.load(word) } else { word }
    }
}

struct Flattener {
    shapes: Shapes,
    /// The instructions of this function that point into a deep variable.
    pointers: FxHashMap<InstId, Part>,
    copies: usize,
}

impl Flattener {
    fn instruction(&mut self, b: &mut Builder<'_>, inst: InstId) -> Result<Rewrite, Diagnostic> {
        let (ty, operands) = (b.function.ty(inst), Values::from_slice(b.function.operands(inst)));
        let Some(&first) = operands.first() else { return Ok(Rewrite::Keep) };
        let pointer = first.as_inst().and_then(|it| self.pointers.get(&it)).cloned();
        let base = b.type_of(first).pointee();
        let is_base_deep = self.shapes.is_deep(&b.module.types, base);
        let outcome = match (b.function.op(inst), pointer) {
            (Op::Load, Some(part)) => self.read(b, &part).into(),
            (Op::Store, Some(part)) => {
                self.write(b, &part, operands[1]);
                Rewrite::Remove
            }
            (Op::Access, outer) if outer.is_some() || is_base_deep => {
                let outer = outer.unwrap_or_else(|| Part::whole(b, first));
                let part = self.select(b, outer, &operands[1..]);
                self.pointers.insert(inst, part);
                Rewrite::Keep
            }
            (Op::Extract, _) if is_base_deep => {
                let part = self.select(b, Part::whole(b, first), &operands[1..]);
                self.read(b, &part).into()
            }
            (Op::Insert, _) if is_base_deep => {
                let copy = b.var(ty, Some(first));
                let part = self.select(b, Part::whole(b, copy), &operands[2..]);
                self.write(b, &part, operands[1]);
                b.load(copy).into()
            }
            (Op::Construct, _) if self.shapes.is_deep(&b.module.types, ty) => {
                let whole = b.var(ty, None);
                for (index, &value) in (0_u32..).zip(&operands) {
                    let index = b.constant(index);
                    let part = self.select(b, Part::whole(b, whole), &[index]);
                    self.write(b, &part, value);
                }
                b.load(whole).into()
            }
            _ => Rewrite::Keep,
        };
        if self.copies > MAX_COPIES {
            let message = "too many parts of deeply nested structs are copied";
            return Err(Diagnostic::error(b.span, message).with_note(format!(
                "past {MAX_DEPTH} levels, GLSL ES 3.00 copies them one by one, and the limit is {MAX_COPIES}"
            )));
        }
        Ok(outcome)
    }

    fn select(&mut self, b: &mut Builder<'_>, outer: Part, indices: &[Value]) -> Part {
        indices.iter().fold(outer, |outer, &index| {
            let ty = b.module.indexed_type(outer.ty, &[index]).expect("the index fits the type");
            let offset = match b.module.types.as_struct(outer.ty).and(b.module.integer(index)) {
                Some(member) => {
                    let shape = self.shapes.of_struct(&b.module.types, outer.ty);
                    outer.offset.plus(shape.starts[member as usize])
                }
                None => {
                    let stride = self.shapes.words(&b.module.types, ty);
                    outer.offset.step(b, index, stride)
                }
            };
            Part { offset, ty, ..outer }
        })
    }

    fn read(&mut self, b: &mut Builder<'_>, part: &Part) -> Value {
        if let Some(scalar) = part.ty.scalar().filter(|_| part.ty.is_scalar()) {
            let word = part.read_word(b);
            return reinterpret(b, word, scalar);
        }
        let is_deep = self.shapes.is_deep(&b.module.types, part.ty);
        if !is_deep && !matches!(b.module.types.get(part.ty), Type::Array { .. }) {
            let mut values = Values::new();
            self.each_element(b, part, |this, b, element, _| values.push(this.read(b, element)));
            return b.construct(part.ty, &values);
        }
        let copy = b.var(part.ty, None);
        if is_deep {
            self.copy_words(b, part, &Part::whole(b, copy));
        } else {
            self.each_element(b, part, |this, b, element, index| {
                let (value, target) = (this.read(b, element), b.index(copy, &[index]));
                b.store(target, value);
            });
        }
        b.load(copy)
    }

    fn write(&mut self, b: &mut Builder<'_>, part: &Part, value: Value) {
        if part.ty.is_scalar() {
            let (bits, word) = (reinterpret(b, value, Scalar::U32), part.word(b));
            b.store(word, bits);
        } else if self.shapes.is_deep(&b.module.types, part.ty) {
            self.copy_words(b, &Part::whole(b, value), part);
        } else {
            self.each_element(b, part, |this, b, element, index| {
                let value = b.index(value, &[index]);
                this.write(b, element, value);
            });
        }
    }

    fn copy_words(&mut self, b: &mut Builder<'_>, from: &Part, to: &Part) {
        let count = self.shapes.words(&b.module.types, from.ty);
        let range = [0, count, 1].map(|bound| b.constant(bound));
        b.counted_loop(range, |b, index| {
            let [from, to] =
                [from, to].map(|it| Part { offset: it.offset.step(b, index, 1), ..*it });
            let (word, target) = (from.read_word(b), to.word(b));
            b.store(target, word);
        });
    }

    /// Builds `each` for every element of `part` and its index: in a loop if it is an array.
    fn each_element(
        &mut self,
        b: &mut Builder<'_>,
        part: &Part,
        mut each: impl FnMut(&mut Self, &mut Builder<'_>, &Part, Value),
    ) {
        self.copies += 1;
        if self.copies <= MAX_COPIES {
            each_index(b, part.ty, |b, index| {
                let element = self.select(b, part.clone(), &[index]);
                each(self, b, &element, index);
            });
        }
    }
}
