//! Debug information. The printer only takes notes as it writes; directives go in afterwards,
//! between its lines, so the code is the same with and without them.

use rustc_hash::FxHashMap;
use tint_diagnostics::Span;
use tint_ir::{AddressSpace, DebugInfo, Declaration, EntityRef, Symbol, Value, ValueKind};

use super::Printer;
use super::names::Name;
use crate::writer::host::{InlinedCall, MappedLine, Origin, SourceMap, Variable, VariablePlace};

/// What has been noted so far.
#[derive(Default)]
pub(super) struct Notes {
    /// Where text comes from, by its offset after the preamble.
    marks: Vec<(usize, Span)>,
    variables: Vec<Variable>,
}

impl Printer<'_, '_> {
    /// Notes that the current line comes from the current span.
    #[inline]
    pub(super) fn note_line(&mut self) {
        if let Some(notes) = &mut self.notes {
            notes.marks.push((self.out.len(), self.span));
        }
    }

    /// Notes the variables of the function just written.
    pub(super) fn note_locals(&mut self, function: Name) {
        let Some(mut notes) = self.notes.take() else { return };
        let mut indices = FxHashMap::default();
        for declaration in self.function.declarations() {
            let index = *indices.entry((declaration.name, declaration.span)).or_insert_with(|| {
                notes.variables.push(self.variable_note(
                    declaration.name,
                    declaration.span,
                    Some(function),
                ));
                notes.variables.len() - 1
            });
            notes.variables[index].places.extend(self.place_note(declaration));
        }
        self.notes = Some(notes);
    }

    fn variable_note(&self, name: Symbol, span: Span, function: Option<Name>) -> Variable {
        Variable {
            name: self.text_of(Name::Text(name)),
            origin: origin(&self.module.debug, span),
            glsl_function: function.map(|function| self.text_of(function)),
            places: Vec::new(),
        }
    }

    fn place_note(&self, declaration: &Declaration) -> Option<VariablePlace> {
        let (&base, indices) = self.function.place(declaration).split_first()?;
        let index = |&index| {
            self.module.integer(index).map(|it| it.to_string()).or(self.variable_name(index))
        };
        let indices = indices.iter().map(index).collect::<Option<_>>()?;
        Some(VariablePlace {
            part: declaration.part.to_vec(),
            base: self.variable_name(base)?,
            indices,
        })
    }

    /// The name of a local or private variable. Reflection describes the others.
    fn variable_name(&self, value: Value) -> Option<String> {
        let name = match value.kind() {
            ValueKind::Inst(inst) => self.locals[inst.index()],
            ValueKind::Global(id) => {
                let space = self.module.globals[id].space;
                matches!(space, AddressSpace::Private | AddressSpace::Workgroup)
                    .then(|| self.globals[id])
            }
            _ => None,
        };
        name.map(|name| self.text_of(name))
    }

    fn text_of(&self, name: Name) -> String {
        let mut text = String::new();
        self.names.write(name, &mut text);
        text
    }

    /// Puts directives into `code`, which has the noted text from the offset `start` on.
    #[cold]
    pub(super) fn source_map(&self, notes: Notes, code: &mut String, start: usize) -> SourceMap {
        let debug = &self.module.debug;
        let globals = self.module.globals.iter().filter_map(|(id, global)| {
            let place = VariablePlace {
                part: Vec::new(),
                base: self.variable_name(id.into())?,
                indices: Vec::new(),
            };
            Some(Variable {
                places: vec![place],
                ..self.variable_note(global.name, global.span, None)
            })
        });
        let mut variables: Vec<_> = globals.chain(notes.variables).collect();
        for variable in &mut variables {
            variable.places.sort();
            variable.places.dedup();
        }
        let calls = debug.calls.values().map(|call| InlinedCall {
            function: call.callee.map(|name| self.text_of(Name::Text(name))),
            origin: origin(debug, call.span),
        });
        let marks = notes.marks.iter().map(|&(offset, span)| (start + offset, origin(debug, span)));
        let lines = insert_directives(code, marks);
        SourceMap { files: debug.files(), lines, calls: calls.collect(), variables }
    }
}

fn origin(debug: &DebugInfo, span: Span) -> Origin {
    Origin {
        position: debug.position(span),
        inlined_at: debug.resolve(span).1.map(|call| call.index()),
    }
}

/// Puts `#line` wherever the driver's own count would be wrong. A line's last mark decides.
fn insert_directives(
    code: &mut String,
    marks: impl ExactSizeIterator<Item = (usize, Origin)>,
) -> Vec<MappedLine> {
    let (plain, mut marks) = (std::mem::take(code), marks.peekable());
    let mut mapped = Vec::with_capacity(marks.len());
    code.reserve(plain.len() + "#line 1000 1\n".len() * marks.len());
    let (mut end, mut glsl_line) = (0, 1);
    // The source string and line that the driver takes the next line for.
    let mut believed = (0, 1);
    for text in plain.split_inclusive('\n') {
        end += text.len();
        let last = std::iter::from_fn(|| marks.next_if(|&(offset, _)| offset < end)).last();
        if text.contains(|c: char| c.is_ascii_alphanumeric()) {
            let origin = last.map(|(_, origin)| origin);
            let position = origin.and_then(|it| it.position).filter(|it| it.line <= MAX_LINE);
            let actual = |glsl_line| position.map_or((0, glsl_line), |it| (it.file + 1, it.line));
            if believed != actual(glsl_line) {
                glsl_line += 1;
                believed = actual(glsl_line);
                let (mut line, mut file) = (itoa::Buffer::new(), itoa::Buffer::new());
                code.extend([
                    "#line ",
                    line.format(believed.1),
                    " ",
                    file.format(believed.0),
                    "\n",
                ]);
            }
            mapped.extend(position.and(origin).map(|origin| MappedLine { glsl_line, origin }));
        }
        code.push_str(text);
        (glsl_line, believed.1) = (glsl_line + 1, believed.1 + 1);
    }
    mapped
}

/// SPIR-V may claim any line, and GLSL counts them in a signed integer.
const MAX_LINE: u32 = 1 << 30;
