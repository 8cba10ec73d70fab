//! The declarations of global variables, other than those that the host binds.

use tint_ir::{
    AddressSpace, DepthMode, Global, GlobalId, Interpolation, Location, Sampling, Stage,
};

use super::Printer;
use super::expression::Precedence;
use super::names::Name;
use crate::writer::declaration::{Declaration, Redeclaration};
use crate::writer::host::{BoundResource, Upload, UploadTarget};

impl Printer<'_, '_> {
    /// Names every global and declares those that GLSL does not. Gives what the host must bind.
    pub(super) fn declarations(&mut self) -> Vec<BoundResource> {
        let globals = &self.module.globals;
        for id in globals.keys() {
            let name = self.exact_name(id);
            self.globals.push(name.unwrap_or(Name::Numbered(0)));
        }
        self.stage_layout();
        let resources = self.resources();
        for (id, global) in globals.iter() {
            self.span = global.span;
            match (self.cx.declarations.globals[id], global.space) {
                (Declaration::Builtin(_, again), _) => self.redeclare(id, again),
                (Declaration::Varying { at, is_matched_by_name }, _) => {
                    self.varying(id, at, is_matched_by_name);
                }
                (Declaration::Uniform, _) => {
                    self.globals[id] = self.program_name(global);
                    self.variable("uniform ", id);
                }
                (Declaration::Shadow, _) | (_, AddressSpace::Private | AddressSpace::Workgroup) => {
                    self.globals[id] = self.names.global(global.name);
                    let is_shared = global.space == AddressSpace::Workgroup;
                    self.variable(if is_shared { "shared " } else { "" }, id);
                }
                _ => {}
            }
        }
        resources
    }

    /// The compiler's own values, once they are declared.
    pub(super) fn uploads(&self) -> Vec<Upload> {
        let uploads = self.cx.declarations.host_values.iter().map(|(&value, &global)| {
            let uniform = || UploadTarget::Uniform(self.text(self.globals[global]));
            let offset = self.cx.options.block_offset(value);
            Upload { value, target: offset.map_or_else(uniform, UploadTarget::Offset) }
        });
        uploads.collect()
    }

    /// A name that all the stages of a program can see, so that no other stage may have it.
    pub(super) fn program_name(&mut self, global: &Global) -> Name {
        match self.module.entry_points[0].stage {
            Stage::Vertex => self.names.suffixed(global.name, "_vs"),
            Stage::Fragment => self.names.suffixed(global.name, "_fs"),
            Stage::Compute => self.names.global(global.name),
        }
    }

    pub(super) fn text(&self, name: Name) -> String {
        let mut text = String::new();
        self.names.write(name, &mut text);
        text
    }

    /// Writes `layout(…) ` with a word and those of `numbers` that are given, if there is any.
    pub(super) fn layout(&mut self, word: Option<&str>, numbers: &[(&str, Option<u32>)]) {
        let numbers = numbers.iter().copied().filter(|(_, number)| number.is_some());
        let mut items = word.map(|word| (word, None)).into_iter().chain(numbers).peekable();
        if items.peek().is_none() {
            return;
        }
        self.out.push_str("layout(");
        self.separated(items, |p, (key, number)| {
            p.out.push_str(key);
            if let Some(number) = number {
                p.out.push_str(" = ");
                p.integer(number);
            }
        });
        self.out.push_str(") ");
    }

    fn exact_name(&mut self, id: GlobalId) -> Option<Name> {
        match self.cx.declarations.globals[id] {
            Declaration::Builtin(name, _) => Some(self.names.exact(name)),
            Declaration::Varying { at, is_matched_by_name: true } => {
                Some(self.names.exact(&format!("tint_varying_{}", at.location)))
            }
            _ => None,
        }
    }

    fn stage_layout(&mut self) {
        if let Some(workgroup) = self.cx.settings.workgroup {
            let [x, y, z] = workgroup.size.map(Some);
            let [y, z] = [y, z].map(|size| size.filter(|&size| size != 1));
            self.layout(None, &[("local_size_x", x), ("local_size_y", y), ("local_size_z", z)]);
            self.out.push_str("in;\n");
        }
        if self.module.entry_points[0].early_fragment_tests {
            self.out.push_str("layout(early_fragment_tests) in;\n");
        }
    }

    fn variable(&mut self, qualifiers: &str, id: GlobalId) {
        let global = &self.module.globals[id];
        self.out.push_str(qualifiers);
        self.declarator(global.ty, self.globals[id]);
        if let Some(initializer) =
            global.initializer.filter(|_| global.space == AddressSpace::Private)
        {
            self.out.push_str(" = ");
            self.value(initializer, Precedence::Any);
        }
        self.out.push_str(";\n");
    }

    fn in_or_out(&mut self, id: GlobalId) {
        let is_input = self.module.globals[id].space == AddressSpace::Input;
        self.variable(if is_input { "in " } else { "out " }, id);
    }

    fn redeclare(&mut self, id: GlobalId, again: Redeclaration) {
        match again {
            Redeclaration::None => {}
            Redeclaration::Invariant => self.out.push_str("invariant gl_Position;\n"),
            Redeclaration::Size => self.in_or_out(id),
            Redeclaration::Depth(mode) => {
                let mode = if mode == DepthMode::Less { "depth_less" } else { "depth_greater" };
                self.layout(Some(mode), &[]);
                self.in_or_out(id);
            }
        }
    }

    fn varying(&mut self, id: GlobalId, at: Location, is_matched_by_name: bool) {
        if !is_matched_by_name {
            self.globals[id] = self.names.global(self.module.globals[id].name);
            let component = Some(u32::from(at.component)).filter(|&component| component != 0);
            let index = at.blend_src.map(u32::from);
            let location = Some(at.location);
            self.layout(
                None,
                &[("location", location), ("component", component), ("index", index)],
            );
        }
        self.out.push_str(match at.interpolation {
            Interpolation::Perspective => "",
            Interpolation::Linear => "noperspective ",
            Interpolation::Flat => "flat ",
        });
        self.out.push_str(match at.sampling {
            Sampling::Centroid => "centroid ",
            Sampling::Sample => "sample ",
            Sampling::Center | Sampling::First | Sampling::Either => "",
        });
        self.in_or_out(id);
    }
}
