//! Makes a vertex shader read its attributes from the vertex buffers itself, for targets whose own
//! vertex fetching can reach past the end of a buffer.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use tint_diagnostics::Diagnostic;
use tint_ir::Scalar::{F32, I32, U32};
use tint_ir::{
    AddressSpace, Builder, Builtin, BuiltinValue, FuncId, Global, GlobalId, Io, Module, Op, Scalar,
    Span, TypeId, Value, Values,
};

use super::buffers::words_type;
use super::formula::{Expr, compute};
use super::vertex_formats::{Encoding, VertexFormat};
use super::{load_builtin, replace_input_loads};
use crate::{HostValue, HostValues, Safety};

/// How the attributes lie in one vertex buffer, as WebGPU describes that.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VertexBuffer {
    /// Bytes from one element to the next: a multiple of 4, or 0 if all share the first.
    pub stride: u32,
    /// What there is one element for.
    pub step: VertexStep,
    /// What each element holds.
    pub attributes: Vec<VertexAttribute>,
}

tint_ir::named_enum! {
    /// What a [`VertexBuffer`] has one element for.
    #[derive(Default)]
    pub enum VertexStep {
        #[default]
        Vertex = "vertex",
        Instance = "instance",
    }
}

/// One attribute of a [`VertexBuffer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VertexAttribute {
    /// The location of the input that it feeds.
    pub location: u32,
    /// How it is stored.
    pub format: VertexFormat,
    /// Bytes from the start of the element: a multiple of 4, or of its size if that is less.
    pub offset: u32,
}

/// An attribute, with the buffer that it is in.
#[derive(Clone, Copy)]
struct Source<'a> {
    index: u32,
    buffer: &'a VertexBuffer,
    attribute: VertexAttribute,
}

/// Replaces the user-defined inputs of the only entry point, which are scalars and vectors, with
/// reads of storage buffers. An attribute that is not wholly in its buffer reads as zero bytes.
///
/// It gives the variable of each buffer that is read, with its index. The caller binds them.
///
/// # Errors
/// If a layout is invalid, or an input that is read has no attribute of its kind of number.
pub fn fetch_vertices(
    module: &mut Module,
    buffers: &[VertexBuffer],
    safety: Safety,
    host: &mut HostValues,
) -> Result<Vec<(GlobalId, u32)>, Diagnostic> {
    let sources = sources(buffers)?;
    let location = |module: &Module, id: GlobalId| match module.globals[id] {
        Global { space: AddressSpace::Input, io: Some(Io::Location(at)), .. } => Some(at.location),
        _ => None,
    };
    let mut fetcher = Fetcher { safety, host, words: BTreeMap::new() };
    let mut functions: FxHashMap<GlobalId, FuncId> = FxHashMap::default();
    let mut outcome = Ok(());
    replace_input_loads(module, |b, _, input| {
        let source = source_of(&b.module.globals[input], location(b.module, input)?, &sources);
        let source = source.map_err(|error| outcome = Err(error)).ok()?;
        let function = *functions.entry(input).or_insert_with(|| fetcher.define(b, input, source));
        Some(b.call(function, &[]))
    });
    outcome?;

    for id in std::mem::take(&mut module.entry_points[0].interface) {
        match location(module, id) {
            Some(_) => module.globals[id].io = None,
            None => module.entry_points[0].interface.push(id),
        }
    }
    Ok(fetcher.words.into_iter().map(|(index, words)| (words, index)).collect())
}

/// The attribute at each location.
fn sources(buffers: &[VertexBuffer]) -> Result<FxHashMap<u32, Source<'_>>, Diagnostic> {
    let refuse = |message: String| Err(Diagnostic::error(Span::NONE, message));
    let mut sources = FxHashMap::default();
    for (index, buffer) in (0..).zip(buffers) {
        if buffer.stride % 4 != 0 {
            return refuse(format!("the stride of vertex buffer {index} is not a multiple of 4"));
        }
        for &attribute in &buffer.attributes {
            let VertexAttribute { location, format, offset } = attribute;
            let align = format.size().min(4);
            if offset.checked_add(format.size()).is_none() {
                return refuse(format!("the `{format}` at location {location} ends past 4 GiB"));
            }
            if offset % align != 0 {
                return refuse(format!(
                    "the `{format}` at location {location} cannot have the offset {offset}: \
                     it needs a multiple of {align}"
                ));
            }
            if sources.insert(location, Source { index, buffer, attribute }).is_some() {
                return refuse(format!("two vertex attributes have the location {location}"));
            }
        }
    }
    Ok(sources)
}

fn source_of<'a>(
    input: &Global,
    location: u32,
    sources: &FxHashMap<u32, Source<'a>>,
) -> Result<Source<'a>, Diagnostic> {
    let wanted = if input.ty.is_float() { Some(F32) } else { input.ty.scalar() };
    let message = match sources.get(&location) {
        Some(&source) if Some(source.attribute.format.scalar()) == wanted => return Ok(source),
        Some(Source { attribute: VertexAttribute { format, .. }, .. }) => {
            format!("this input's attribute is a `{format}`, which gives `{}`", format.scalar())
        }
        None => format!("no vertex buffer has an attribute at location {location}"),
    };
    Err(Diagnostic::error(input.span, message))
}

struct Fetcher<'a> {
    safety: Safety,
    host: &'a mut HostValues,
    /// The variable of each buffer so far.
    words: BTreeMap<u32, GlobalId>,
}

impl Fetcher<'_> {
    /// Adds a function that gives the value of `input`.
    fn define(&mut self, b: &mut Builder<'_>, input: GlobalId, source: Source<'_>) -> FuncId {
        let Global { name, ty, .. } = b.module.globals[input];
        let name = ["tint_fetch_", &b.module.symbols[name]].concat();
        b.define(&name, |b| {
            let words = self.words(b, source);
            b.named("words", words);
            Some(compute(b, [words], |[words]| decode(words, source.attribute, ty)))
        })
    }

    /// The words that the attribute of this vertex or instance lies in.
    fn words(&mut self, b: &mut Builder<'_>, source: Source<'_>) -> Value {
        let Source { index, buffer: &VertexBuffer { stride, step, .. }, attribute } = source;
        let buffer = *self.words.entry(index).or_insert_with(|| declare(b, index));
        let counter = match step {
            VertexStep::Vertex => BuiltinValue::VertexIndex,
            VertexStep::Instance => BuiltinValue::InstanceIndex,
        };
        let element =
            if stride == 0 { b.constant(0_u32) } else { load_builtin(b, 0, counter, TypeId::U32) };
        let ty = TypeId::vector(U32, attribute.format.size().div_ceil(4) as u8);
        let load = |b: &mut Builder<'_>| {
            let first = compute(b, [element], |[element]| element * i64::from(stride / 4));
            let words = (0..u32::from(ty.rows())).map(|word| {
                let at =
                    compute(b, [first], |[first]| first + i64::from(attribute.offset / 4 + word));
                let pointer = b.index(buffer.into(), &[at]);
                b.load(pointer)
            });
            let words: Values = words.collect();
            if ty.is_scalar() { words[0] } else { b.construct(ty, &words) }
        };
        if !self.safety.buffer_bounds_checks {
            return load(b);
        }

        let size = self.host.read(b, HostValue::VertexBufferSize { index });
        let end = i64::from(attribute.offset + attribute.format.size());
        let is_inside = compute(b, [element, size], |[element, size]| {
            let has_first = size.greater(end - 1);
            match stride {
                0 => has_first,
                _ => has_first & element.less((size - end) / i64::from(stride) + 1),
            }
        });
        b.choose(is_inside, load, |b| b.zero(ty))
    }
}

fn declare(b: &mut Builder<'_>, index: u32) -> GlobalId {
    let name = b.module.symbols.intern(&format!("tint_vertex_buffer_{index}"));
    let ty = words_type(b.module, AddressSpace::Storage, None);
    b.module.globals.push(Global::new(name, AddressSpace::Storage, ty, b.span))
}

/// The `ty` that `attribute` gives. What it lacks of four components is 0, 0, 0, 1.
fn decode(words: Expr<'_>, attribute: VertexAttribute, ty: TypeId) -> Expr<'_> {
    let scalar: Scalar = ty.scalar().expect("an input is a scalar or vector");
    Expr::generate(ty.rows(), |row| match attribute.format.field(row) {
        Some((start, width)) => {
            let start = 8 * (attribute.offset % 4) + start;
            let word = words.at((start / 32) as u8);
            component(word, start % 32, width, attribute.format.encoding()).to(scalar)
        }
        None => words.literal(i64::from(row == 3)).to(scalar),
    })
}

/// The number in `width` bits of `word`, from bit `start` on.
fn component(word: Expr<'_>, start: u32, width: u32, encoding: Encoding) -> Expr<'_> {
    let field = |scalar| {
        let bits = word.bits_as(scalar);
        let range = [start, width].map(|number| word.like(i64::from(number)));
        if width == 32 { bits } else { bits.unguarded(Op::Builtin(Builtin::ExtractBits), &range) }
    };
    let largest = |bits: u32| ((1_u32 << bits) - 1) as f32;
    match encoding {
        Encoding::Uint => field(U32),
        Encoding::Sint => field(I32),
        Encoding::Unorm => field(U32).to(F32) / largest(width),
        Encoding::Snorm => (field(I32).to(F32) / largest(width - 1)).max(-1.0),
        Encoding::Float if width == 32 => word.bits_as(F32),
        Encoding::Float => {
            let pair =
                word.apply(Op::Builtin(Builtin::Unpack2x16float), TypeId::vector(F32, 2), &[]);
            pair.at((start / 16) as u8)
        }
    }
}
