//! Debug information. The printer only takes notes as it writes; directives go in afterwards,
//! between its lines, so the code is the same with and without them.

use rustc_hash::FxHashMap;
use tint_ir::{AddressSpace, DebugInfo, Declaration, EntityRef, Span, Symbol, Value, ValueKind};

use crate::{
    Dialect, InlinedCall, MappedLine, Name, Origin, Printer, SourceMap, Variable, VariablePlace,
};

/// How a language is told where its lines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineDirectives {
    /// It cannot be.
    None,
    /// `#line 12 1`. Files count from 1, and 0 is the output itself.
    Numbered,
    /// `#line 12 "file"`. The output itself is called `generated`.
    Named,
}

/// What has been noted so far.
#[derive(Default)]
pub(crate) struct Notes {
    /// Where text comes from, by its offset after the preamble.
    marks: Vec<(usize, Span)>,
    variables: Vec<Variable>,
}

impl<D: Dialect> Printer<'_, D> {
    /// Notes that the current line comes from the current span.
    #[inline]
    pub fn note_line(&mut self) {
        if let Some(notes) = &mut self.notes {
            notes.marks.push((self.out.len(), self.span));
        }
    }

    /// Notes the variables of the function just written.
    pub(crate) fn note_locals(&mut self, function: Name) {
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
            name: self.names.text(Name::Text(name)),
            origin: origin(&self.module.debug, span),
            output_function: function.map(|function| self.names.text(function)),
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
        name.map(|name| self.names.text(name))
    }

    /// Puts directives into `code`, which has the noted text from the offset `start` on.
    #[cold]
    pub(crate) fn source_map(
        &self,
        notes: Notes,
        code: &mut String,
        start: usize,
        directives: LineDirectives,
    ) -> SourceMap {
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
            tint_ir::sort(&mut variable.places);
            variable.places.dedup();
        }
        let calls = debug.calls.values().map(|call| InlinedCall {
            function: call.callee.map(|name| self.names.text(Name::Text(name))),
            origin: origin(debug, call.span),
        });
        let marks = notes.marks.iter().map(|&(offset, span)| (start + offset, origin(debug, span)));
        let files = debug.files();
        let lines = insert_directives(code, marks, directives, &files);
        SourceMap { files, lines, calls: calls.collect(), variables }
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
    directives: LineDirectives,
    files: &[String],
) -> Vec<MappedLine> {
    let (plain, mut marks) = (std::mem::take(code), marks.peekable());
    let mut mapped = Vec::with_capacity(marks.len());
    code.reserve(plain.len() + "#line 1000 1\n".len() * marks.len());
    let (mut end, mut output_line) = (0, 1);
    // The source string and line that the driver takes the next line for.
    let mut believed = (0, 1);
    for text in plain.split_inclusive('\n') {
        end += text.len();
        let last = std::iter::from_fn(|| marks.next_if(|&(offset, _)| offset < end)).last();
        if text.contains(|c: char| c.is_ascii_alphanumeric()) {
            let origin = last.map(|(_, origin)| origin);
            let position = origin.and_then(|it| it.position).filter(|it| it.line <= MAX_LINE);
            let actual =
                |output_line| position.map_or((0, output_line), |it| (it.file + 1, it.line));
            if directives != LineDirectives::None && believed != actual(output_line) {
                output_line += 1;
                believed = actual(output_line);
                let (file, line) = believed;
                code.extend(["#line ", itoa::Buffer::new().format(line), " "]);
                if directives == LineDirectives::Named {
                    let name = file.checked_sub(1).and_then(|index| files.get(index as usize));
                    write_quoted(code, name.map_or("generated", String::as_str));
                } else {
                    code.push_str(itoa::Buffer::new().format(file));
                }
                code.push('\n');
            }
            mapped.extend(position.and(origin).map(|origin| MappedLine { output_line, origin }));
        }
        code.push_str(text);
        (output_line, believed.1) = (output_line + 1, believed.1 + 1);
    }
    mapped
}

/// Writes a file's name as a string that no preprocessor can take for anything else.
fn write_quoted(code: &mut String, name: &str) {
    code.push('"');
    code.extend(name.chars().map(|letter| match letter {
        '\\' => '/',
        '"' | '?' => '_',
        _ if letter.is_control() => '_',
        _ => letter,
    }));
    code.push('"');
}

/// SPIR-V may claim any line, and preprocessors count them in a signed integer.
const MAX_LINE: u32 = 1 << 30;
