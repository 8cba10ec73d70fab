//! Where the members of a buffer lie: `std140`, `std430` and `scalar`.

use tint_ir::{
    ArraySize, GlobalId, Layout, MatrixLayout, Member, Scalar, Struct, Type, TypeId, named_enum,
};

use super::layout::Ids;
use super::qualifiers::Storage;
use super::types::Field;
use super::{At, Translator};
use crate::reader::report::{Result, bail};

named_enum! {
    pub enum Packing {
        Std140 = "std140",
        Std430 = "std430",
        Scalar = "scalar",
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Arrangement {
    pub packing: Packing,
    pub is_row_major: bool,
}

/// A type as a buffer holds it: with offsets and strides, and with words for booleans.
#[derive(Clone, Copy)]
pub struct Stored {
    pub ty: TypeId,
    layout: Layout,
    matrix: Option<MatrixLayout>,
}

impl Packing {
    fn vector(self, scalar: Scalar, count: u8) -> Layout {
        let aligned = if self == Packing::Scalar { 1 } else { count.next_power_of_two() };
        Layout { size: scalar.size() * u32::from(count), align: scalar.size() * u32::from(aligned) }
    }

    /// The alignment of an array, matrix or struct whose parts need `align`.
    fn aggregate(self, align: u32) -> u32 {
        if self == Packing::Std140 { align.max(16) } else { align }
    }

    /// The layout of `count` elements, and their stride.
    fn array(self, element: Layout, count: u32) -> (Layout, u32) {
        let align = self.aggregate(element.align);
        let stride = Layout { align, ..element }.stride();
        (Layout { size: stride.saturating_mul(count), align }, stride)
    }
}

impl Translator<'_> {
    fn arrange(&mut self, ty: TypeId, arrangement: Arrangement) -> Result<Stored> {
        let Arrangement { packing, is_row_major: row_major } = arrangement;
        match (self.as_array(ty), ty.scalar()) {
            (Some((element, size)), _) => {
                let element = self.arrange(element, arrangement)?;
                let count = self.module.types.element_count(ty).unwrap_or(1);
                let (layout, stride) = packing.array(element.layout, count);
                let ty =
                    self.module.types.intern(Type::Array { element: element.ty, size, stride });
                Ok(Stored { ty, layout, ..element })
            }
            (_, Some(scalar)) if ty.is_matrix() => {
                let (count, length) =
                    if row_major { (ty.rows(), ty.columns()) } else { (ty.columns(), ty.rows()) };
                let (layout, stride) = packing.array(packing.vector(scalar, length), count.into());
                let usual = self.module.types.matrix_layout(ty, None);
                Ok(Stored {
                    ty,
                    layout,
                    matrix: Some(MatrixLayout { stride, row_major }).filter(|&it| it != usual),
                })
            }
            (_, Some(scalar)) => {
                let ty = if scalar == Scalar::Bool { ty.with_scalar(Scalar::U32) } else { ty };
                Ok(Stored { ty, layout: packing.vector(scalar, ty.rows()), matrix: None })
            }
            (None, None) => match self.blocks.stored.get(&(ty, arrangement)) {
                Some(&stored) => Ok(stored),
                None => self.arrange_struct(ty, arrangement),
            },
        }
    }

    pub(super) fn arrange_struct(
        &mut self,
        ty: TypeId,
        arrangement: Arrangement,
    ) -> Result<Stored> {
        let fields = self.fields_of(ty).expect("what is neither number nor array is a struct");
        let mut whole = Layout { size: 0, align: 1 };
        let (mut members, mut extents) = (Vec::with_capacity(fields.len()), Vec::new());
        let mut end = 0;
        for (index, field) in (0..).zip(fields.iter()) {
            let layout = &field.qualifiers.layout;
            let is_row_major = layout.is_row_major.unwrap_or(arrangement.is_row_major);
            let member_type = self.member_type(ty, index)?;
            let stored = self.arrange(member_type, Arrangement { is_row_major, ..arrangement })?;
            let Layout { size, align } = stored.layout;
            if let Some(offset) = layout.get(Ids::OFFSET) {
                self.check_offset(field, offset, stored, arrangement.packing)?;
                whole.size = offset;
            }
            let own = if layout.given.contains(Ids::OFFSET) { 1 } else { align };
            let offset =
                whole.append(Layout { size, align: own.max(layout.get(Ids::ALIGN).unwrap_or(1)) });
            whole.align = whole.align.max(align);
            end = whole.size.max(end);
            extents.push((offset, whole.size, index));
            members.push(Member {
                name: field.name.symbol,
                ty: stored.ty,
                offset,
                matrix: stored.matrix,
            });
        }
        extents.sort_unstable();
        if let Some(pair) = extents.windows(2).find(|pair| pair[0].1 > pair[1].0) {
            let [earlier, later] =
                [pair[0].2, pair[1].2].map(|index| fields[index as usize].name.at);
            return Err(self.conflict(later, "this member overlaps another".into(), earlier));
        }
        let align = arrangement.packing.aggregate(whole.align);
        let padded = Layout { size: Layout { size: end, align }.stride(), align };
        let original = self.module.types.as_struct(ty).expect("only a struct has fields");
        let definition = Struct { members: members.into(), layout: padded, ..*original };
        let stored_type = self.module.types.add_struct(&definition);
        self.within_limits(stored_type, fields[0].name.at)?;
        // With `scalar`, the next member may start where this struct's last one ends.
        let layout = if arrangement.packing == Packing::Scalar {
            Layout { size: end, align }
        } else {
            padded
        };
        let stored = Stored { ty: stored_type, layout, matrix: None };
        self.blocks.stored.insert((ty, arrangement), stored);
        Ok(stored)
    }

    /// Vulkan lets an offset put a vector wherever it does not straddle 16 bytes.
    fn check_offset(
        &mut self,
        field: &Field,
        offset: u32,
        stored: Stored,
        packing: Packing,
    ) -> Result<()> {
        let Layout { size, mut align } = stored.layout;
        let straddles = offset % 16 + size > 16 && packing != Packing::Scalar;
        if let Some(scalar) = stored.ty.scalar().filter(|_| stored.ty.is_vector() && !straddles) {
            align = scalar.size();
        }
        if !offset.is_multiple_of(align) {
            bail!(self, field.qualifiers.at, "this member's offset must be a multiple of {align}");
        }
        Ok(())
    }

    /// Whether the member at `index` of the struct `ty` is as long as its buffer allows.
    pub(super) fn is_runtime_sized(&self, ty: TypeId, index: u32) -> bool {
        let fields = &self.fields[&ty];
        index as usize + 1 == fields.len() && fields[0].qualifiers.storage == Storage::Buffer
    }

    fn member_type(&mut self, ty: TypeId, index: u32) -> Result<TypeId> {
        let Field { ty: member, name, .. } = self.fields[&ty][index as usize];
        match self.as_array(member) {
            Some((element, ArraySize::Runtime)) if !self.is_runtime_sized(ty, index) => {
                let count = self.blocks.implicit_sizes.get(&(ty, index)).copied().unwrap_or(1);
                self.array(element, ArraySize::Fixed(count), name.at)
            }
            _ => Ok(member),
        }
    }

    /// Makes room for `count` elements in a member of `buffer` that is declared without a size.
    pub(super) fn grow_member(
        &mut self,
        buffer: GlobalId,
        index: u32,
        count: u32,
        at: At,
    ) -> Result<()> {
        let (ty, arrangement) = self.blocks.buffers[&buffer];
        let size = self.blocks.implicit_sizes.entry((ty, index)).or_insert(1);
        if *size < count {
            *size = count;
            self.spend(self.fields[&ty].len(), at)?;
            let stored = self.arrange_struct(ty, arrangement)?.ty;
            self.module.globals[buffer].ty =
                self.module.types.with_innermost(self.module.globals[buffer].ty, stored);
        }
        Ok(())
    }
}
