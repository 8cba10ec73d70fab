//! The module's variables, as parameters and as members of the structs that bundle them.

use tint_ir::{AddressSpace, FuncId, GlobalId, Qualifiers};
use tint_text::Name;

use super::{Printer, memory, stage, types};
use crate::raise::{is_coherent, is_volatile};
use crate::variables::{Bundle, Carrier};

/// The names of the bundles that have members.
#[derive(Default)]
pub(super) struct Bundles([Option<BundleNames>; 4]);

#[derive(Clone, Copy)]
pub(super) struct BundleNames {
    pub ty: Name,
    pub variable: Name,
}

impl Bundles {
    #[inline]
    pub fn get(&self, bundle: Bundle) -> Option<BundleNames> {
        self.0[bundle as usize]
    }
}

/// Names the variables, and defines the bundles.
pub(super) fn declare(p: &mut Printer<'_, '_>) {
    let interface = &p.dialect.interface;
    let stage_variables = interface.inputs.iter().chain(&interface.outputs);
    for &id in p.dialect.variables.used.iter().chain(stage_variables) {
        if p.globals[id] == Name::UNNAMED {
            p.globals[id] = p.names.global(p.module.globals[id].name);
        }
    }
    for bundle in [Bundle::Inputs, Bundle::Outputs, Bundle::Privates, Bundle::Shared] {
        define_bundle(p, bundle);
    }
}

/// The variables that make up `bundle`.
pub(super) fn members(p: &Printer<'_, '_>, bundle: Bundle) -> Vec<GlobalId> {
    let candidates: &[GlobalId] = match bundle {
        Bundle::Inputs => &p.dialect.interface.inputs,
        Bundle::Outputs => &p.dialect.interface.outputs,
        Bundle::Privates | Bundle::Shared => &p.dialect.variables.used,
    };
    let is_member =
        |&id: &GlobalId| p.dialect.variables.carrier(p.module, id) == Carrier::Bundle(bundle);
    candidates.iter().copied().filter(is_member).collect()
}

fn define_bundle(p: &mut Printer<'_, '_>, bundle: Bundle) {
    let members = members(p, bundle);
    if members.is_empty() {
        return;
    }
    let [ty, variable] = match bundle {
        Bundle::Inputs => ["StageIn", "stage_in"],
        Bundle::Outputs => ["StageOut", "stage_out"],
        Bundle::Privates => ["Privates", "privates"],
        Bundle::Shared => ["Shared", "shared"],
    }
    .map(|text| p.names.generated(text));
    p.dialect.bundles.0[bundle as usize] = Some(BundleNames { ty, variable });

    p.blank_line();
    p.out.push_str("struct ");
    p.name(ty);
    p.open();
    for id in members {
        p.span = p.module.globals[id].span;
        p.line(|p| match bundle {
            Bundle::Inputs | Bundle::Outputs => stage::declaration(p, id),
            Bundle::Privates | Bundle::Shared => {
                p.out.push_str(if is_volatile(&p.module.globals[id]) { "volatile " } else { "" });
                p.declarator(p.module.globals[id].ty, p.globals[id]);
            }
        });
    }
    p.close();
    p.out.push_str(";\n");
}

/// Writes the memory of a variable.
#[inline]
pub(super) fn global(p: &mut Printer<'_, '_>, id: GlobalId) {
    if let bundle @ Carrier::Bundle(_) = p.dialect.variables.carrier(p.module, id) {
        carrier_name(p, bundle);
        p.out.push('.');
    }
    p.name(p.globals[id]);
}

/// Continues a list of parameters or arguments with what `callee` needs of the module's variables.
pub(super) fn pass_on(
    p: &mut Printer<'_, '_>,
    callee: FuncId,
    write: fn(&mut Printer<'_, '_>, Carrier),
) {
    for index in 0..p.dialect.parameters[callee].len() {
        if !p.out.ends_with('(') {
            p.out.push_str(", ");
        }
        write(p, p.dialect.parameters[callee][index]);
    }
}

pub(super) fn bundle_names(p: &Printer<'_, '_>, bundle: Bundle) -> BundleNames {
    p.dialect.bundles.get(bundle).expect("a bundle that is used has members")
}

pub(super) fn carrier_name(p: &mut Printer<'_, '_>, carrier: Carrier) {
    p.name(match carrier {
        Carrier::Bundle(bundle) => bundle_names(p, bundle).variable,
        Carrier::Variable(id) => p.globals[id],
    });
}

/// Declares a parameter.
pub(super) fn parameter(p: &mut Printer<'_, '_>, carrier: Carrier) {
    match carrier {
        Carrier::Bundle(bundle) => {
            p.out.push_str(if bundle == Bundle::Shared { "threadgroup " } else { "thread " });
            p.name(bundle_names(p, bundle).ty);
            p.out.push('&');
        }
        Carrier::Variable(id) => parameter_type(p, id),
    }
    p.out.push(' ');
    carrier_name(p, carrier);
}

/// Writes the type with which a function takes the variable.
pub(super) fn parameter_type(p: &mut Printer<'_, '_>, id: GlobalId) {
    let global = &p.module.globals[id];
    match global.space {
        AddressSpace::Handle => return types::handle(p, global.ty, is_coherent(global.qualifiers)),
        AddressSpace::Input => return types::ty(p, global.ty),
        _ if global.is_buffer_array => {
            let count = p.module.types.element_count(global.ty).expect("its size is checked");
            return types::array_of(p, count, |p| buffer_pointer(p, id));
        }
        _ => address_space(p, id),
    }
    let element = types::runtime_element(p, global.ty);
    match memory::is_packed_variable(p, id) {
        true => types::packed(p, global.ty),
        false => types::ty(p, element.unwrap_or(global.ty)),
    }
    p.out.push(if element.is_some() { '*' } else { '&' });
}

/// Writes the type of a pointer to one buffer of an array of them.
pub(super) fn buffer_pointer(p: &mut Printer<'_, '_>, array: GlobalId) {
    address_space(p, array);
    types::ty(p, p.module.globals[array].buffer_type(&p.module.types));
    p.out.push('*');
}

/// Writes the qualifiers of a reference into the variable, and a space.
pub(super) fn address_space(p: &mut Printer<'_, '_>, id: GlobalId) {
    let global = &p.module.globals[id];
    if is_volatile(global) {
        p.out.push_str("volatile ");
    }
    if global.space == AddressSpace::Storage {
        p.out.push_str(if global.access.can_write() { "" } else { "const " });
        let is_coherent = global.qualifiers.contains(Qualifiers::COHERENT);
        p.out.push_str(if is_coherent { "coherent(device) " } else { "" });
    }
    p.out.push_str(match global.space {
        AddressSpace::Storage => "device ",
        AddressSpace::Uniform | AddressSpace::Immediate => "constant ",
        AddressSpace::Workgroup => "threadgroup ",
        AddressSpace::Function
        | AddressSpace::Private
        | AddressSpace::Handle
        | AddressSpace::Input
        | AddressSpace::Output => "thread ",
    });
}
