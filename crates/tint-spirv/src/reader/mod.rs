//! Builds IR from a module. Declarations are read in order; a function is read only once an entry
//! point is found to reach it.

mod arithmetic;
mod atomic;
mod call;
mod composite;
mod constants;
mod control;
mod debug;
mod decorations;
mod entry;
mod extended;
mod extent;
mod gcn;
mod image;
mod instruction;
mod integer_dot;
mod interface;
mod jump;
mod locals;
mod memory;
mod modes;
mod primitives;
mod qualifiers;
mod scope;
mod selector;
mod subgroup;
mod synchronization;
mod table;
mod types;
mod values;
mod variables;

use rustc_hash::FxHashMap;
use spirv::{AddressingModel, Capability, Op};
use tint_ir::{
    BlockId, Builder, Conventions, Function, InstFlags, Module, Position, Qualifiers, Span, TypeId,
    Value,
};

use crate::binary::{Instruction, Offset, Operands};
use crate::error::{Error, Result, Source, bail};
use extended::InstructionSet;
use table::{Def, Table};

/// The module, and why any of its entry points is left out.
pub(crate) fn read(source: Source<'_>) -> Result<(Module, Option<Error>)> {
    let mut reader = Reader::new(source);
    let outcome = reader.declarations().and_then(|()| {
        reader.debug_info();
        reader.entry_points()
    });
    outcome.map_err(|error| error.at(reader.offset))?;
    reader.settle_qualifiers();
    reader.module.freeze();
    Ok((reader.module, reader.entries.skipped))
}

struct Reader<'a> {
    source: Source<'a>,
    module: Module,
    table: Table,
    /// The instruction that is being read, which errors are blamed on, and its span.
    offset: Offset,
    span: Span,
    /// The function that is being built, and the block at whose end that goes on.
    function: Function,
    block: BlockId,
    scopes: scope::Scopes,
    calls: call::Calls,
    entries: entry::Entries,
    interface: interface::Interface,
    /// What accesses through parameters demand, which then goes for every resource.
    parameter_qualifiers: Qualifiers,
    /// The flags that every instruction gets where they apply.
    default_flags: InstFlags,
    /// Whether there is an `OpString`, without which there is no debug information.
    has_strings: bool,
    /// The bytes in the largest scalar of each array or struct that has only narrow ones.
    narrow_composites: FxHashMap<TypeId, u32>,
    /// The [extent](Self::extent) of each struct in a buffer.
    extents: FxHashMap<TypeId, u32>,
    /// How much more may be made, counted in words of the input.
    allowance: usize,
}

impl<'a> Reader<'a> {
    fn new(source: Source<'a>) -> Self {
        let function = Function::new(None, TypeId::VOID, Span::NONE, 0);
        let mut module = Module {
            conventions: Conventions::VULKAN,
            spirv_minor_version: Some(source.binary.minor_version()),
            ..Module::default()
        };
        // Typical shaders fit, so that the tables are not rebuilt as they grow.
        let words = source.binary.words().len().min(1 << 16);
        module.symbols.make_room(words / 64 + 20);
        module.constants.make_room(words / 256 + 12);
        module.globals.reserve(12);
        Reader {
            source,
            module,
            table: Table::new(source.binary),
            offset: source.binary.end(),
            span: Span::NONE,
            block: function.body(),
            function,
            scopes: scope::Scopes::default(),
            calls: call::Calls::default(),
            entries: entry::Entries::default(),
            interface: interface::Interface::with_capacity(12),
            parameter_qualifiers: Qualifiers::empty(),
            default_flags: InstFlags::UNGUARDED | InstFlags::STRONG,
            has_strings: false,
            narrow_composites: FxHashMap::default(),
            extents: FxHashMap::default(),
            allowance: (1 << 20) + 16 * source.binary.words().len(),
        }
    }

    /// Makes the instruction at `offset` the one that is being read.
    #[inline]
    fn visit(&mut self, offset: Offset) -> Result<Instruction<'a>> {
        let instruction = self.source.binary.instruction(offset)?;
        (self.offset, self.span) = (offset, self.source.span(offset, instruction.end()));
        Ok(instruction)
    }

    #[inline]
    fn builder(&mut self) -> Builder<'_> {
        let Reader { module, function, block, span, .. } = self;
        Builder { module, function, position: Position::End(*block), span: *span }
    }

    /// Appends an instruction. For the commonest ones this is quicker than a builder.
    #[inline(always)]
    fn emit(&mut self, op: tint_ir::Op, ty: TypeId, operands: &[Value]) -> Value {
        self.function.create_at(Position::End(self.block), op, ty, operands, self.span).into()
    }

    #[inline(always)]
    fn type_of(&self, value: Value) -> TypeId {
        self.module.type_of(&self.function, value)
    }

    /// Accounts for work that is not bounded by the size of the current instruction.
    fn spend(&mut self, amount: usize) -> Result<()> {
        let Some(left) = self.allowance.checked_sub(amount) else {
            bail!("the module expands to far more than its own size");
        };
        self.allowance = left;
        Ok(())
    }

    fn declarations(&mut self) -> Result<()> {
        let mut offset = Offset::FIRST;
        while offset != self.source.binary.end() {
            let instruction = self.visit(offset)?;
            offset = match instruction.op {
                Op::Function => self.declare_function(instruction)?,
                op => self.declaration(op, instruction.operands).map(|()| instruction.end())?,
            };
        }
        self.offset = offset;
        Ok(())
    }

    fn declaration(&mut self, op: Op, mut operands: Operands<'a>) -> Result<()> {
        match op {
            // What a module needs shows in what it uses, so unused capabilities do no harm.
            Op::Capability | Op::Extension => Ok(()),
            Op::Source | Op::SourceContinued | Op::SourceExtension => Ok(()),
            Op::Nop | Op::ModuleProcessed | Op::Line | Op::NoLine => Ok(()),
            Op::String | Op::DecorationGroup => {
                self.has_strings |= op == Op::String;
                self.define(operands.id()?, Def::Other)
            }
            Op::MemoryModel => {
                match operands.enumerant("addressing model", AddressingModel::from_u32)? {
                    AddressingModel::Logical | AddressingModel::PhysicalStorageBuffer64 => Ok(()),
                    model => Err(Error::enumerant("addressing model", model)),
                }
            }
            Op::ExtInstImport => {
                let id = operands.id()?;
                self.define(id, Def::InstructionSet(InstructionSet::named(&operands.string()?)))
            }
            Op::EntryPoint => self.declare_entry_point(operands),
            Op::ExecutionMode | Op::ExecutionModeId => self.declare_execution_mode(operands),
            Op::Name | Op::MemberName => self.name(op, operands),
            Op::TypeForwardPointer => Err(Error::needs(
                "a physical pointer",
                &[Capability::PhysicalStorageBufferAddresses],
            )),
            Op::ExtInst | Op::ExtInstWithForwardRefsKHR => self.extended(operands),
            _ if op.is_annotation() => self.table.annotate(op, operands),
            _ if op.is_type() => {
                let id = operands.id()?;
                let def = self.declare_type(op, id, operands);
                self.define_or_defer(id, def)
            }
            _ if op.is_constant() || matches!(op, Op::Undef | Op::Variable) => {
                let [ty, id] = operands.take_ids()?;
                let def = match op {
                    Op::Variable => self.declare_global(ty, id, operands),
                    _ => self.declare_constant(op, ty, id, operands),
                };
                self.define_or_defer(id, def)
            }
            _ => Err(Error::instruction(op)),
        }
    }
}
