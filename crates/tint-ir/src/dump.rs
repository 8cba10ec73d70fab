//! The IR as text, for people and for tests.

use std::fmt::{self, Write};

use rustc_hash::FxHashMap;

use crate::{
    BlockId, ConstId, Constant, ControlId, EntityRef, EntryPoint, FuncId, Function, Geometry,
    Global, GlobalId, InstId, Io, Location, Module, Op, OverrideId, OverrideKind, Reconvergence,
    Symbol, Synchronization, Tessellation, Type, TypeId, Value, ValueKind,
};

/// The module as text. Locals are `%name` or `%number`; globals and overrides are `@name`.
/// A SPIR-V name can be any text, so what a terminal would act on is escaped.
pub fn dump(module: &Module) -> String {
    let mut dumper = Dumper { module, out: String::new(), names: Names::default() };
    dumper.module().expect("writing to a string cannot fail");
    dumper.out
}

struct Dumper<'a> {
    module: &'a Module,
    out: String,
    names: Names,
}

/// Distinct names, handed out in reading order so that a dump does not depend on arena order.
#[derive(Default)]
struct Names {
    locals: FxHashMap<InstId, String>,
    uses: FxHashMap<Option<Symbol>, usize>,
}

/// Constants share their parts, so the full text of one can be vast.
const MAX_CONSTANT_TEXT: usize = 2000;

impl Dumper<'_> {
    fn module(&mut self) -> fmt::Result {
        self.structs()?;
        self.module.overrides.keys().try_for_each(|id| self.override_(id))?;
        self.module.globals.iter().try_for_each(|(id, global)| self.global(id, global))?;
        self.module.entry_points.iter().try_for_each(|entry| self.entry_point(entry))?;
        self.module.functions.iter().try_for_each(|(id, function)| self.function(id, function))
    }

    fn ty(&mut self, ty: TypeId) -> fmt::Result {
        let text = self.module.types.display(ty, &self.module.symbols).to_string();
        write!(self.out, "{}", text.escape_debug())
    }

    fn structs(&mut self) -> fmt::Result {
        let Module { types, symbols, .. } = self.module;
        for definition in types.structs() {
            writeln!(
                self.out,
                "struct {} size({}) {{",
                symbols[definition.name].escape_debug(),
                definition.layout.size
            )?;
            for member in definition.members.iter() {
                let ty = types.display(member.ty, symbols).to_string();
                let ty = ty.escape_debug();
                write!(
                    self.out,
                    "  {}: {ty} offset({})",
                    symbols[member.name].escape_debug(),
                    member.offset
                )?;
                if let Some(matrix) = member.matrix {
                    let major = if matrix.row_major { "row" } else { "column" };
                    write!(self.out, " {major}_stride({})", matrix.stride)?;
                }
                self.out.push('\n');
            }
            self.out.push_str("}\n");
        }
        Ok(())
    }

    fn override_(&mut self, id: OverrideId) -> fmt::Result {
        let outside = Function::default();
        self.out.push_str("override ");
        self.value(&outside, id.into())?;
        self.out.push_str(": ");
        self.ty(self.module.overrides[id].ty)?;
        match &self.module.overrides[id].kind {
            OverrideKind::Declared { id, default, .. } => {
                id.iter().try_for_each(|id| write!(self.out, " id({id})"))?;
                self.values(&outside, " = ", default.as_slice())?;
            }
            OverrideKind::Computed { op, operands } => {
                self.out.push_str(" = ");
                self.op(*op)?;
                self.values(&outside, " ", operands)?;
            }
            OverrideKind::ShortCircuit { stop_on, left, right } => {
                self.values(
                    &outside,
                    if *stop_on { " = || " } else { " = && " },
                    &[*left, *right],
                )?;
            }
        }
        self.out.write_char('\n')
    }

    fn global(&mut self, id: GlobalId, global: &Global) -> fmt::Result {
        let outside = Function::default();
        self.values(&outside, "var ", &[id.into()])?;
        self.out.push_str(": ");
        self.ty(global.pointer_type())?;
        if let Some(binding) = global.binding {
            write!(self.out, " binding({}, {})", binding.group, binding.binding)?;
        }
        match global.io {
            Some(Io::Builtin { value, invariant, depth_mode }) => {
                write!(self.out, " builtin({value}){}", if invariant { " invariant" } else { "" })?;
                depth_mode.iter().try_for_each(|mode| write!(self.out, " {mode}"))?;
            }
            Some(Io::Location(location)) => self.location(location)?,
            None => {}
        }
        self.out.push_str(if global.is_per_vertex { " per_vertex" } else { "" });
        self.flags(global.qualifiers);
        self.values(&outside, " = ", global.initializer.as_slice())?;
        self.out.write_char('\n')
    }

    fn location(&mut self, location: Location) -> fmt::Result {
        let Location { location, component, blend_src, interpolation, sampling, invariant } =
            location;
        write!(self.out, " location({location})")?;
        if component != 0 {
            write!(self.out, " component({component})")?;
        }
        if (interpolation, sampling) != Default::default() {
            write!(self.out, " interpolate({interpolation}, {sampling})")?;
        }
        if invariant {
            self.out.push_str(" invariant");
        }
        blend_src.iter().try_for_each(|source| write!(self.out, " blend_src({source})"))
    }

    fn entry_point(&mut self, entry: &EntryPoint) -> fmt::Result {
        let outside = Function::default();
        write!(
            self.out,
            "entry {} {}",
            entry.stage,
            self.module.symbols[entry.name].escape_debug()
        )?;
        self.values(&outside, " workgroup_size ", entry.workgroup_size.as_slice().as_flattened())?;
        self.values(&outside, " subgroup_size ", entry.subgroup_size.as_slice())?;
        let modes = entry.modes;
        for (scalar, controls) in [("f16", modes.f16), ("f32", modes.f32), ("f64", modes.f64)] {
            if !controls.is_empty() {
                write!(self.out, " {scalar}")?;
                self.flags(controls);
            }
        }
        if entry.modes.reconvergence != Reconvergence::default() {
            write!(self.out, " reconvergence({})", entry.modes.reconvergence)?;
        }
        if let Some(Geometry { input, output, max_vertices, invocations }) = modes.geometry {
            write!(self.out, " {input}({invocations}) -> {output}({max_vertices})")?;
        }
        let Tessellation { vertices, domain, spacing, winding, point_mode } = modes.tessellation;
        vertices.iter().try_for_each(|count| write!(self.out, " vertices({count})"))?;
        let words = [
            domain.map(|it| it.name()),
            spacing.map(|it| it.name()),
            winding.map(|it| it.name()),
            point_mode.then_some("point_mode"),
        ];
        words.into_iter().flatten().try_for_each(|word| write!(self.out, " {word}"))?;
        self.out.write_char('\n')
    }

    fn function_name(&mut self, id: FuncId) -> fmt::Result {
        match self.module.functions[id].name {
            Some(name) => write!(self.out, "{}", self.module.symbols[name].escape_debug()),
            None => write!(self.out, "fn{}", id.index()),
        }
    }

    fn function(&mut self, id: FuncId, function: &Function) -> fmt::Result {
        self.names = Names::default();
        self.out.push_str(if self.out.is_empty() { "fn " } else { "\nfn " });
        self.function_name(id)?;
        self.out.push('(');
        self.definitions(function, function.params())?;
        self.out.push(')');
        if function.result != TypeId::VOID {
            self.out.push_str(" -> ");
            self.ty(function.result)?;
        }
        self.block(function, function.body(), 0)?;
        self.out.write_char('\n')
    }

    fn block(&mut self, function: &Function, block: BlockId, depth: usize) -> fmt::Result {
        self.out.push_str(" {\n");
        for inst in function.insts(block) {
            write!(self.out, "{:1$}", "", 2 * (depth + 1))?;
            self.inst(function, inst, depth + 1)?;
            self.out.push('\n');
        }
        write!(self.out, "{:1$}}}", "", 2 * depth)
    }

    fn inst(&mut self, function: &Function, inst: InstId, depth: usize) -> fmt::Result {
        let op = function.op(inst);
        let own = [inst.into()];
        let defined = match op.control() {
            Some(control) => function.results(control),
            None if function.ty(inst) == TypeId::VOID => &[],
            None => &own[..],
        };
        if !defined.is_empty() {
            self.definitions(function, defined)?;
            self.out.push_str(" = ");
        }
        self.op(op)?;
        self.values(function, " ", function.operands(inst))?;
        self.flags(function.flags(inst));
        function.synchronization(inst).map_or(Ok(()), |it| self.synchronization(it))?;
        op.control().map_or(Ok(()), |control| self.blocks(function, op, control, depth))
    }

    fn blocks(&mut self, function: &Function, op: Op, id: ControlId, depth: usize) -> fmt::Result {
        for (index, block) in function.blocks(id).enumerate() {
            match op {
                Op::If(_) => self.out.push_str(["", " else"][index]),
                Op::Loop(_) => self.out.push_str([" initializer", " body", " continuing"][index]),
                _ => {
                    self.values(function, " case ", function.selectors(block))?;
                    self.out.push_str(if function.is_default(block) { " default" } else { "" });
                }
            }
            if let params @ [_, ..] = function.block_params(block) {
                self.out.push('(');
                self.definitions(function, params)?;
                self.out.push(')');
            }
            self.block(function, block, depth)?;
        }
        Ok(())
    }

    fn op(&mut self, op: Op) -> fmt::Result {
        match op {
            Op::Swizzle(swizzle) => {
                write!(self.out, "swizzle.{}", String::from_iter(swizzle.letters()))
            }
            Op::Unary(op) => self.snake_case(op),
            Op::Binary(op) => self.snake_case(op),
            Op::Builtin(builtin) => self.out.write_str(builtin.name()),
            Op::Texture(texture) => {
                let args: Vec<_> = texture.args.iter().map(|arg| arg.name()).collect();
                write!(self.out, "{}[{}]", texture.kind, args.join(", "))
            }
            Op::Call(callee) => {
                self.out.push_str("call ");
                self.function_name(callee)
            }
            Op::Barrier(barrier) => {
                write!(self.out, "barrier {}", barrier.execution)?;
                self.synchronization(barrier.synchronization)
            }
            Op::Native(native) => match self.module.natives.map(|natives| natives.name) {
                Some(name) => write!(self.out, "native.{}", name(native.code)),
                None => write!(self.out, "native.{}", native.code),
            },
            _ => self.snake_case(op),
        }
    }

    fn synchronization(&mut self, synchronization: Synchronization) -> fmt::Result {
        write!(self.out, " {}({})", synchronization.order, synchronization.scope)?;
        self.flags(synchronization.memory);
        Ok(())
    }

    /// Writes each flag after a space.
    fn flags(&mut self, flags: impl bitflags::Flags) {
        for (name, _) in flags.iter_names() {
            self.out.push_str(" +");
            self.out.push_str(&name.to_ascii_lowercase());
        }
    }

    /// Writes the name of an enum variant.
    fn snake_case(&mut self, variant: impl fmt::Debug) -> fmt::Result {
        let text = format!("{variant:?}");
        for (index, letter) in text.chars().take_while(char::is_ascii_alphabetic).enumerate() {
            if index > 0 && letter.is_ascii_uppercase() {
                self.out.push('_');
            }
            self.out.push(letter.to_ascii_lowercase());
        }
        Ok(())
    }

    fn definitions(&mut self, function: &Function, values: &[Value]) -> fmt::Result {
        for (index, &value) in values.iter().enumerate() {
            self.values(function, if index > 0 { ", " } else { "" }, &[value])?;
            self.out.push_str(": ");
            self.ty(self.module.type_of(function, value))?;
        }
        Ok(())
    }

    /// Writes `lead` and the list, or nothing if the list is empty.
    fn values(&mut self, function: &Function, lead: &str, values: &[Value]) -> fmt::Result {
        values.iter().enumerate().try_for_each(|(index, &value)| {
            self.out.push_str(if index == 0 { lead } else { ", " });
            self.value(function, value)
        })
    }

    fn value(&mut self, function: &Function, value: Value) -> fmt::Result {
        let symbols = &self.module.symbols;
        match value.kind() {
            ValueKind::Inst(inst) => {
                let Names { locals, uses } = &mut self.names;
                let text = locals.entry(inst).or_insert_with(|| {
                    let name = function.name_of(inst);
                    let count = uses.entry(name).and_modify(|count| *count += 1).or_insert(1);
                    match name {
                        Some(name) if *count == 1 => symbols[name].escape_debug().to_string(),
                        Some(name) => format!("{}.{count}", symbols[name].escape_debug()),
                        None => count.to_string(),
                    }
                });
                write!(self.out, "%{text}")
            }
            ValueKind::Const(id) => self.constant(id, self.out.len() + MAX_CONSTANT_TEXT),
            ValueKind::Global(id) => {
                write!(self.out, "@{}", symbols[self.module.globals[id].name].escape_debug())
            }
            ValueKind::Override(id) => match self.module.overrides[id].kind {
                OverrideKind::Declared { name, .. } => {
                    write!(self.out, "@{}", symbols[name].escape_debug())
                }
                _ => write!(self.out, "@{}", id.index()),
            },
        }
    }

    fn constant(&mut self, id: ConstId, limit: usize) -> fmt::Result {
        let constants = &self.module.constants;
        let splat;
        let elements = match constants.get(id) {
            Constant::Scalar(number) => return write!(self.out, "{number}"),
            _ if constants.is_zero(id) => &[],
            Constant::Composite(elements) => elements,
            Constant::Splat(element) => {
                splat = [element];
                &splat[..]
            }
        };
        match self.module.types.get(constants.ty(id)) {
            Type::Array { .. } if !elements.is_empty() => self.out.push_str("array"),
            _ => self.ty(constants.ty(id))?,
        }
        self.out.push('(');
        for (index, &element) in elements.iter().enumerate() {
            self.out.push_str(if index > 0 { ", " } else { "" });
            if self.out.len() > limit {
                self.out.push_str("...");
                break;
            }
            self.constant(element, limit)?;
        }
        self.out.write_char(')')
    }
}
