//! How a struct is declared so that Metal puts each member where the source does.
//!
//! Metal lays types out as WGSL does, except that three components take the room of four, and that
//! it has no `@size` or `@align`. Packed vectors and padding members make up for both.

use rustc_hash::FxHashMap;
use tint_ir::{Layout, Member, Module, Scalar, StructId, Symbol, Type, TypeFlags, TypeId, Types};

/// The structs that lie in buffers or in threadgroup memory. Any other is declared as it comes.
#[derive(Debug, Default)]
pub(crate) struct Layouts {
    structs: FxHashMap<StructId, Option<StructLayout>>,
    has_packed_members: bool,
}

/// The declaration of one struct.
#[derive(Clone, Debug)]
pub(crate) struct StructLayout {
    /// One for each member.
    pub members: Vec<Placement>,
    /// What follows the last member.
    pub tail: Option<Padding>,
    pub whole: Layout,
}

/// How one member gets to its offset.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Placement {
    /// What precedes it.
    pub padding: Option<Padding>,
    /// Whether it is a vector that has the size and alignment of an array.
    pub is_packed: bool,
}

/// A member that only takes up room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Padding {
    pub name: Symbol,
    pub bytes: u32,
}

impl Layouts {
    /// The room that a `ty` takes with every byte in its place, if Metal can declare it so.
    pub fn fit(&mut self, module: &mut Module, ty: TypeId) -> Option<Layout> {
        let source = module.types.layout(ty);
        match module.types.get(ty) {
            // Metal's `bool` is one byte.
            _ if ty.scalar() == Some(Scalar::Bool) => None,
            Type::Scalar(_) | Type::Vector { .. } | Type::Matrix { .. } | Type::Atomic(_) => {
                Some(Layout { size: source.stride(), ..source })
            }
            Type::Array { element, stride, .. } => {
                let element = self.fit(module, element)?;
                (element.size == stride).then_some(Layout { size: source.size, ..element })
            }
            Type::Struct(id) => {
                if !self.structs.contains_key(&id) {
                    let layout = self.lay_out(module, id, ty);
                    self.structs.insert(id, layout);
                }
                self.of(id).map(|layout| layout.whole)
            }
            _ => None,
        }
    }

    /// How the struct is declared, if that matters.
    #[inline]
    pub fn of(&self, id: StructId) -> Option<&StructLayout> {
        self.structs.get(&id)?.as_ref()
    }

    /// Whether any struct has a packed vector.
    #[inline]
    pub fn has_packed_members(&self) -> bool {
        self.has_packed_members
    }

    /// The bytes of a `ty` that [fits](Self::fit), as a buffer's whole contents.
    pub fn size(&self, types: &Types, ty: TypeId) -> u32 {
        match types.get(ty) {
            Type::Struct(id) => self.of(id).expect("it fits").whole.size,
            _ => types.layout(ty).size,
        }
    }

    fn lay_out(&mut self, module: &mut Module, id: StructId, ty: TypeId) -> Option<StructLayout> {
        let source = module.types[id].clone();
        let limits = source.members[1..].iter().map(|next| next.offset).chain([source.layout.size]);
        let mut whole = Layout { size: 0, align: 1 };
        let mut members = Vec::with_capacity(source.members.len());
        for (member, limit) in source.members.iter().zip(limits) {
            let mut own =
                self.fit(module, member.ty).filter(|_| has_plain_matrices(module, member))?;
            let fits = |own: Layout| {
                member.offset % own.align == 0 && member.offset.saturating_add(own.size) <= limit
            };
            let is_packed = member.ty.is_vector() && !fits(own);
            if is_packed {
                own =
                    Layout { align: member.ty.scalar()?.size(), ..module.types.layout(member.ty) };
            }
            if !fits(own) || member.offset < whole.size {
                return None;
            }
            let padding = padding(module, Layout { size: whole.size, ..own }, member.offset);
            members.push(Placement { padding, is_packed });
            whole = Layout { size: member.offset + own.size, align: whole.align.max(own.align) };
        }
        // A runtime-sized array must stay the last member.
        let is_sized = !module.types.flags(ty).contains(TypeFlags::RUNTIME_SIZED);
        let tail = is_sized.then(|| padding(module, whole, source.layout.size)).flatten();
        whole.size += tail.map_or(0, |tail| tail.bytes);
        whole.size = whole.stride();
        self.has_packed_members |= members.iter().any(|member| member.is_packed);
        Some(StructLayout { members, tail, whole })
    }
}

/// What must follow `so_far` to get to `offset`, unless its alignment does that.
fn padding(module: &mut Module, so_far: Layout, offset: u32) -> Option<Padding> {
    (so_far.stride() < offset).then(|| {
        // No member of the source has this name, which the printer mends.
        let name = module.symbols.intern(&format!("tint_padding@{}", so_far.size));
        Padding { name, bytes: offset - so_far.size }
    })
}

/// Whether the matrices of `member`, if it has any, are columns that follow one another.
fn has_plain_matrices(module: &Module, member: &Member) -> bool {
    member.matrix.is_none_or(|declared| {
        let ty = module.types.innermost(member.ty);
        !ty.is_matrix() || declared == module.types.matrix_layout(ty, None)
    })
}
