//! Whether the `std140` or `std430` rules, helped by padding members, can reproduce a layout.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tint_ir::{
    ArraySize, Layout, MatrixLayout, Member, Module, Scalar, Struct, Type, TypeId, Types,
};

/// The most members, at every depth, that a block may have. Structs that hold one another twice
/// over reach any number, and both drivers and the copying of padded structs visit each.
const MAX_MEMBERS: u32 = 1 << 15;

/// The most members to lay out for one pipeline. Each block spells out those of its struct, so many
/// buffers of one wide struct would multiply.
const MAX_LAID_OUT: usize = 1 << 16;

/// A buffer's contents, as a block declares them.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// The rules that lay it out.
    pub packing: Packing,
    /// The contents, with padding members. A struct's members are those of the block; anything
    /// else is the only member.
    pub ty: TypeId,
    /// Bytes, with one element of a runtime-sized array.
    pub size: u32,
}

tint_ir::named_enum! {
    /// Rules for laying out a block, as GLSL names them. Vulkan calls them the extended and the
    /// base alignment.
    pub enum Packing {
        Std140 = "std140",
        Std430 = "std430",
    }
}

/// What is known about the types in buffers.
#[derive(Debug, Default)]
pub struct Layouts {
    structs: FxHashMap<(TypeId, Packing), Option<Fit>>,
    /// Structs and arrays that some block declares as a twin with padding members.
    twinned: FxHashSet<TypeId>,
    laid_out: usize,
}

/// A type as the rules lay it out.
#[derive(Clone, Copy, Debug)]
struct Fit {
    /// The type to declare.
    ty: TypeId,
    layout: Layout,
    members: u32,
    /// The order of the matrices in it.
    order: Order,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Order {
    NoMatrix,
    ColumnMajor,
    RowMajor,
    /// Only the members of the block itself can say `row_major`.
    Mixed,
}

type Members = SmallVec<[Member; 16]>;

impl Layouts {
    /// A block that holds `ty` with every byte in its place, if there is one.
    pub fn block(&mut self, module: &mut Module, ty: TypeId, packing: Packing) -> Option<Block> {
        let fit = match module.types.get(ty) {
            Type::Struct(_) => self.structure(module, ty, packing, Role::Block),
            _ => self.fit(module, ty, None, packing),
        }?;
        let align = packing.aggregate_align(1);
        let size = Layout { align, ..fit.layout }.stride();
        (fit.members <= MAX_MEMBERS).then_some(Block { packing, ty: fit.ty, size })
    }

    /// Whether a `ty` in a block may be declared as another type than a value of `ty` has.
    pub(super) fn is_twinned(&self, ty: TypeId) -> bool {
        self.twinned.contains(&ty)
    }

    fn fit(
        &mut self,
        module: &mut Module,
        ty: TypeId,
        matrix: Option<MatrixLayout>,
        packing: Packing,
    ) -> Option<Fit> {
        match module.types.get(ty) {
            Type::Scalar(_) | Type::Vector { .. } | Type::Atomic(_) => {
                let layout = module.types.layout(ty);
                Some(Fit { ty, layout, members: 1, order: Order::NoMatrix })
            }
            Type::Matrix { .. } => fit_matrix(&module.types, ty, matrix, packing),
            Type::Array { element, size, stride } => {
                let mut inner = self.fit(module, element, matrix, packing)?;
                let align = |inner: Fit| packing.aggregate_align(inner.layout.align);
                if (Layout { align: align(inner), ..inner.layout }).stride() != stride {
                    inner = self.structure(module, element, packing, Role::Element { stride })?;
                }
                let mut declared = ty;
                if inner.ty != element {
                    self.twinned.insert(ty);
                    declared = module.types.intern(Type::Array { element: inner.ty, size, stride });
                }
                let layout = Layout { align: align(inner), ..module.types.layout(ty) };
                Some(Fit { ty: declared, layout, ..inner })
            }
            Type::Struct(_) => {
                if let Some(&fit) = self.structs.get(&(ty, packing)) {
                    return fit;
                }
                let fit = self.structure(module, ty, packing, Role::Member);
                self.structs.insert((ty, packing), fit);
                fit
            }
            _ => None,
        }
    }

    fn structure(
        &mut self,
        module: &mut Module,
        ty: TypeId,
        packing: Packing,
        role: Role,
    ) -> Option<Fit> {
        let original = module.types.as_struct(ty)?;
        let laid_out = self.laid_out + original.members.len();
        self.laid_out = Some(laid_out).filter(|&count| count <= MAX_LAID_OUT)?;
        let original = original.clone();
        let mut members = Members::new();
        let layout = Layout { size: 0, align: packing.aggregate_align(1) };
        let mut whole = Fit { ty, layout, members: 1, order: Order::NoMatrix };
        for member in original.members.iter() {
            let fit = self.fit(module, member.ty, member.matrix, packing)?;
            pad(module, &mut members, &mut whole.layout, member.offset, fit.layout.align, packing)?;
            whole.layout.size = member.offset.checked_add(fit.layout.size)?;
            whole.members = whole.members.saturating_add(fit.members);
            whole.order = whole.order.with(fit.order);

            let matrix = match (role, fit.order) {
                (_, Order::Mixed) => return None,
                (Role::Block, Order::RowMajor) => {
                    member.matrix.or(Some(MatrixLayout { stride: 0, row_major: true }))
                }
                _ => member.matrix,
            };
            members.push(Member { ty: fit.ty, matrix, ..*member });
        }
        match role {
            Role::Block => return Some(declare(module, whole, original, &members)),
            Role::Member => whole.layout.size = whole.layout.stride(),
            Role::Element { stride } => {
                let align = whole.layout.align;
                pad(module, &mut members, &mut whole.layout, stride, align, packing)?;
                whole.layout.size = Some(stride).filter(|&it| it % whole.layout.align == 0)?;
            }
        }
        let fit = declare(module, whole, original, &members);
        if fit.ty != ty {
            self.twinned.insert(ty);
        }
        Some(fit)
    }
}

/// Where a struct stands.
#[derive(Clone, Copy)]
enum Role {
    Block,
    Member,
    /// In an array whose elements are further apart than the struct is long.
    Element {
        stride: u32,
    },
}

/// `whole`, with a twin of `original` for its type if the `members` differ.
fn declare(module: &mut Module, whole: Fit, original: Struct, members: &[Member]) -> Fit {
    if *original.members == *members {
        return whole;
    }
    let name = module.symbols.intern(&[&module.symbols[original.name], "_padded"].concat());
    let twin = Struct { name, members: members.into(), layout: whole.layout, ..original };
    Fit { ty: module.types.add_struct(&twin), ..whole }
}

fn fit_matrix(
    types: &Types,
    ty: TypeId,
    matrix: Option<MatrixLayout>,
    packing: Packing,
) -> Option<Fit> {
    let MatrixLayout { stride, row_major } = types.matrix_layout(ty, matrix);
    let (order, vectors, components) = match row_major {
        true => (Order::RowMajor, ty.rows(), ty.columns()),
        false => (Order::ColumnMajor, ty.columns(), ty.rows()),
    };
    let align =
        packing.aggregate_align(types.layout(TypeId::vector(ty.scalar()?, components)).align);
    let layout = Layout { size: align * u32::from(vectors), align };
    (stride == align).then_some(Fit { ty, layout, members: 1, order })
}

/// Adds padding to `members`, which so far take up `whole`, until something aligned to `align`
/// would land at `offset`.
fn pad(
    module: &mut Module,
    members: &mut Members,
    whole: &mut Layout,
    offset: u32,
    align: u32,
    packing: Packing,
) -> Option<()> {
    whole.align = whole.align.max(align);
    if (Layout { align, ..*whole }).stride() == offset {
        return Some(());
    }
    if offset < whole.size || !offset.is_multiple_of(align.max(4)) {
        return None;
    }
    whole.align = whole.align.max(4);
    let mut at = whole.size.next_multiple_of(4);
    // Padding is made of words, which cannot fill a gap of less.
    if at.next_multiple_of(align) == offset {
        return None;
    }
    while at.next_multiple_of(align) < offset {
        // The elements of a `std140` array are 16 bytes apart.
        let (element, stride) = match packing {
            Packing::Std140 if at.is_multiple_of(16) && offset - at >= 16 => {
                (TypeId::vector(Scalar::U32, 4), 16)
            }
            _ => (TypeId::U32, 4),
        };
        let count = if stride == packing.aggregate_align(4) { (offset - at) / stride } else { 1 };
        let ty = match count {
            1 => element,
            _ => module.types.array(element, ArraySize::Fixed(count)),
        };
        // No member of the source has this name, which the printer mends.
        let name = module.symbols.intern(&format!("tint_padding@{at}"));
        members.push(Member { name, ty, offset: at, matrix: None });
        at += count * stride;
    }
    Some(())
}

impl Order {
    fn with(self, other: Order) -> Order {
        match (self, other) {
            (Order::NoMatrix, only) | (only, Order::NoMatrix) => only,
            _ if self == other => self,
            _ => Order::Mixed,
        }
    }
}

impl Packing {
    /// The alignment of an array, matrix or struct whose parts are aligned to `align`.
    fn aggregate_align(self, align: u32) -> u32 {
        match self {
            Packing::Std140 => align.max(16),
            Packing::Std430 => align,
        }
    }
}
