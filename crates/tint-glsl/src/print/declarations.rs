//! The declarations of global variables.

use tint_ir::AddressSpace;

use super::Printer;
use super::expression::Precedence;

impl Printer<'_, '_> {
    /// Names every global, in order, and declares those that GLSL does not.
    pub(super) fn declarations(&mut self) {
        for global in self.module.globals.values() {
            self.span = global.span;
            let name = self.names.global(global.name);
            self.globals.push(name);
            let qualifier = match global.space {
                AddressSpace::Private => "",
                AddressSpace::Workgroup => "shared ",
                _ => continue,
            };
            self.line(|p| {
                p.out.push_str(qualifier);
                p.declarator(global.ty, name);
                if let Some(initializer) = global.initializer {
                    p.out.push_str(" = ");
                    p.value(initializer, Precedence::Any);
                }
            });
        }
    }
}
