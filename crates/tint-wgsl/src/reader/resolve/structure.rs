//! Structure declarations and their layout.

use smallvec::SmallVec;
use tint_ir::{Layout, Member, Struct, Type, TypeFlags, TypeId};

use super::attribute::{Attributes, Site};
use super::interface::IoDeclaration;
use super::types::NOT_PLAIN;
use super::{Checked, Reported, Resolver};
use crate::reader::ast::{self, List, Name};
use crate::reader::errors::{declarations, names, types as errors};

impl Resolver<'_> {
    pub(super) fn structure(&mut self, name: Name, members: List<ast::Member>) -> Checked<TypeId> {
        let declared = &self.ast.members[members];
        let mut members: SmallVec<[Member; 16]> = SmallVec::with_capacity(declared.len());
        let mut interface: SmallVec<[IoDeclaration; 8]> = SmallVec::new();
        let mut whole = Layout { size: 0, align: 1 };
        for (index, member) in declared.iter().enumerate() {
            let Ok((layout, io)) = self.member(member, index + 1 == declared.len()) else {
                if self.has_too_many_errors() {
                    break;
                }
                continue;
            };
            let offset = Layout { size: whole.size, align: layout.align }.stride();
            whole = Layout {
                size: offset.saturating_add(layout.size),
                align: whole.align.max(layout.align),
            };
            members.push(Member { name: member.name.symbol, ty: io.ty, offset, matrix: None });
            interface.push(io);
        }
        if members.len() < declared.len() {
            return Err(Reported);
        }
        let layout = Layout { size: whole.stride(), ..whole };
        let definition =
            Struct { name: name.symbol, members: members[..].into(), layout, span: name.span };
        let ty = self.module.types.add_struct(&definition);
        self.index_members(ty, declared)?;
        if interface.iter().any(|member| member.io.is_some()) {
            self.check_struct_locations(&interface)?;
            self.struct_interfaces.insert(ty, interface.into_vec());
        }
        self.within_limits(ty, name.span)
    }

    fn member(&mut self, member: &ast::Member, is_last: bool) -> Checked<(Layout, IoDeclaration)> {
        let (ty, span) = (self.type_specifier(member.ty)?, member.name.span);
        let flags = self.module.types.flags(ty);
        let is_array = matches!(self.module.types.get(ty), Type::Array { .. });
        let is_open_ended = flags.contains(TypeFlags::RUNTIME_SIZED);
        if flags.intersects(NOT_PLAIN | TypeFlags::OVERRIDE_SIZED) || is_open_ended && !is_array {
            return self.fail(errors::bad_element(span, "a structure member", self.show(ty)));
        }
        if is_open_ended && !is_last {
            return self.fail(errors::runtime_array_not_last(span));
        }
        let attributes = self.attributes(member.attributes, Site::Member, span)?;
        Ok((
            self.member_layout(ty, &attributes)?,
            self.io_declaration(member.name, ty, &attributes)?,
        ))
    }

    fn member_layout(&mut self, ty: TypeId, attributes: &Attributes) -> Checked<Layout> {
        let natural = self.module.types.layout(ty);
        let mut layout = natural;
        if let Some((align, span)) = attributes.align {
            if !align.is_power_of_two() {
                return self.fail(declarations::not_a_power_of_two(span, "align", align.into()));
            }
            if align < natural.align {
                return self.fail(errors::layout_too_small(
                    span,
                    "alignment",
                    self.show(ty),
                    natural.align,
                ));
            }
            layout.align = align;
        }
        if let Some((size, span)) = attributes.size {
            if self.module.types.flags(ty).contains(TypeFlags::RUNTIME_SIZED) {
                return self.fail(errors::sized_runtime_array(span));
            }
            if size < natural.size {
                return self.fail(errors::layout_too_small(
                    span,
                    "size",
                    self.show(ty),
                    natural.size,
                ));
            }
            layout.size = size;
        }
        Ok(layout)
    }

    /// Makes the members of `ty` quick to find by name.
    fn index_members(&mut self, ty: TypeId, members: &[ast::Member]) -> Checked {
        for (index, &ast::Member { name, .. }) in (0..).zip(members) {
            if let Some(earlier) = self.member_indices.insert((ty, name.symbol), index) {
                let earlier = members[earlier as usize].name.span;
                return self.fail(names::redeclared(name.span, self.text(name.symbol), earlier));
            }
        }
        Ok(())
    }
}
