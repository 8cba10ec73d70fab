//! Checks that the strides in a buffer leave room for what they step over. Otherwise an access
//! within bounds could reach past the end of its array, or of the buffer.

use tint_ir::{MatrixLayout, Type, TypeId};

use super::Reader;
use crate::error::{Result, bail, unsupported};

impl Reader<'_> {
    /// The bytes from the start of `ty` to the end of its last scalar. An array whose length is
    /// not yet known has one element.
    pub(super) fn extent(&mut self, ty: TypeId, matrix: Option<MatrixLayout>) -> Result<u32> {
        let types = &self.module.types;
        let (count, stride, each) = match (types.get(ty), matrix) {
            (Type::Struct(_), _) => return self.struct_extent(ty),
            (Type::Array { element, stride, .. }, _) => {
                (types.element_count(ty).unwrap_or(1), stride, self.extent(element, matrix)?)
            }
            (Type::Matrix { scalar, .. }, _) => {
                let MatrixLayout { stride, row_major } = types.matrix_layout(ty, matrix);
                let (vectors, length) =
                    if row_major { (ty.rows(), ty.columns()) } else { (ty.columns(), ty.rows()) };
                (vectors.into(), stride, u32::from(length) * scalar.size())
            }
            _ => return Ok(types.layout(ty).size),
        };
        if stride < each {
            bail!("the parts of a `{}` take {each} bytes, but lie {stride} apart", self.show(ty));
        }
        within_limit(u64::from(count - 1) * u64::from(stride) + u64::from(each))
    }

    fn struct_extent(&mut self, ty: TypeId) -> Result<u32> {
        if let Some(&extent) = self.extents.get(&ty) {
            return Ok(extent);
        }
        let members = self.module.types.as_struct(ty).expect("it is a struct").members.clone();
        let mut end = 0;
        for member in members.iter() {
            let extent = self.extent(member.ty, member.matrix)?;
            end = end.max(within_limit(u64::from(member.offset) + u64::from(extent))?);
        }
        self.extents.insert(ty, end);
        Ok(end)
    }
}

pub(super) fn within_limit(bytes: u64) -> Result<u32> {
    if bytes > i32::MAX as u64 {
        unsupported!("a type of 2 GiB or more");
    }
    Ok(bytes as u32)
}
