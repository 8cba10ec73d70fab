//! Overrides, and the expressions over them.

use tint_diagnostics::Diagnostic;
use tint_ir::{OverrideId, OverrideKind, SecondaryMap, Value};
use tint_text::{Context, Name};

use super::{Printer, expression};
use crate::words;

/// A scalar expression with more operators becomes an override of its own.
const MAX_SCALAR_SIZE: u32 = 64;

/// No override can stand for a composite, so its expression is repeated, up to this many operators.
const MAX_COMPOSITE_SIZE: u32 = 256;

/// Gives the names by which the host sets overrides, ahead of all others.
pub(super) fn claim_names(p: &mut Printer<'_, '_>) {
    for (id, node) in p.module.overrides.iter() {
        if let OverrideKind::Declared { name, id: None, .. } = node.kind {
            let text = p.names.source(name).to_owned();
            if words::is_identifier(&text) && !p.names.is_taken(name) {
                p.dialect.hides_predeclared |= words::is_predeclared(&text);
                p.dialect.overrides[id] = Some(p.names.exact(&text));
            }
        }
    }
}

/// Declares the overrides of the source, and those expressions that are too large to repeat.
pub(super) fn declare(p: &mut Printer<'_, '_>) -> Result<(), Diagnostic> {
    let mut sizes: SecondaryMap<OverrideId, u32> = SecondaryMap::new();
    for (id, node) in p.module.overrides.iter() {
        p.span = node.span;
        let operands = match &node.kind {
            &OverrideKind::Declared { name, id: number, default } => {
                let name = p.dialect.overrides[id].unwrap_or_else(|| p.names.global(name));
                p.dialect.overrides[id] = Some(name);
                p.line(|p| declared(p, id, name, number, default));
                continue;
            }
            OverrideKind::Computed { operands, .. } => &operands[..],
            &OverrideKind::ShortCircuit { left, right, .. } => &[left, right],
        };
        let size = operands.iter().filter_map(|it| it.as_override()).map(|it| sizes[it]);
        sizes[id] = size.fold(1, u32::saturating_add);
        if node.ty.is_scalar() && sizes[id] > MAX_SCALAR_SIZE {
            name(p, id);
            sizes[id] = 0;
        } else if sizes[id] > MAX_COMPOSITE_SIZE {
            let note = "name an entry point, so that the overrides are applied";
            return Err(Diagnostic::error(
                node.span,
                "this override-expression is too large to write",
            )
            .with_note(note));
        }
    }
    p.blank_line();
    Ok(())
}

fn declared(
    p: &mut Printer<'_, '_>,
    id: OverrideId,
    name: Name,
    number: Option<u32>,
    default: Option<Value>,
) {
    if let Some(number) = number {
        p.out.push_str("@id(");
        p.integer(number);
        p.out.push_str(") ");
    }
    p.out.push_str("override ");
    p.declarator(p.module.overrides[id].ty, name);
    if let Some(default) = default {
        p.out.push_str(" = ");
        p.value(default, Context::Alone);
    }
}

/// The name of a scalar override. An expression gets one when it is first asked for.
pub(super) fn name(p: &mut Printer<'_, '_>, id: OverrideId) -> Name {
    if let Some(name) = p.dialect.overrides[id] {
        return name;
    }
    let name = p.names.generated("derived");
    p.in_preamble(|p| {
        declared(p, id, name, None, Some(id.into()));
        p.out.push(';');
    });
    p.dialect.overrides[id] = Some(name);
    name
}

pub(super) fn expression(p: &mut Printer<'_, '_>, id: OverrideId, context: Context) {
    let node = &p.module.overrides[id];
    match (p.dialect.overrides[id], &node.kind) {
        (Some(name), _) => p.name(name),
        (None, OverrideKind::Computed { op, operands }) => {
            expression::operation(p, *op, node.ty, operands, context);
        }
        (None, &OverrideKind::ShortCircuit { stop_on: true, left, right }) => {
            p.logical_or([left, right], context);
        }
        (None, &OverrideKind::ShortCircuit { stop_on: false, left, right }) => {
            p.logical_and([left, right], context);
        }
        (None, OverrideKind::Declared { .. }) => unreachable!("an override precedes its uses"),
    }
}
