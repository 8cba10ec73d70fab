//! The functions on matrices that only SPIR-V and GLSL have, and a product that Mesa fails on.

use smallvec::SmallVec;
use tint_ir::{BinaryOp, Builtin, Op, TypeId};

use super::Site;
use crate::Rewrite;
use crate::formula::Expr;

/// Mesa can crash on a product of two transposes, so it becomes the transpose of a product.
pub fn product_of_transposes(site: &mut Site<'_, '_>) -> Rewrite {
    let function = &*site.b.function;
    let transposed = |mut value| loop {
        match function.definition(value)? {
            (Op::Let, &[named]) => value = named,
            (Op::Builtin(Builtin::Transpose), &[matrix]) => return Some(matrix),
            _ => return None,
        }
    };
    let [Some(left), Some(right)] = site.operands().map(transposed) else { return Rewrite::Keep };
    let product = site.b.binary(BinaryOp::Multiply, right, left);
    site.b.value(Op::Builtin(Builtin::Transpose), site.ty, &[product]).into()
}

/// `outerProduct`: the first vector times each component of the second.
pub fn outer_product(site: &mut Site<'_, '_>) -> Rewrite {
    let result = site.ty;
    site.inline(|[column, row]| from_columns(result, |index| column * row.at(index)))
}

/// `inverse`: the adjugate over the determinant.
pub fn inverse(site: &mut Site<'_, '_>) -> Rewrite {
    site.helper(["m"], |[m]| {
        let size = m.rows();
        let columns: SmallVec<[Expr<'_>; 4]> =
            (0..size).map(|index| m.build(|b| b.element(m.value, index.into()))).collect();
        let adjugate = from_columns(m.ty(), |column| {
            Expr::generate(size, |row| cofactor(&columns, row, column))
        });
        adjugate * (m.literal(1.0) / determinant(m))
    })
}

/// The signed determinant of what is left without one column and one row.
fn cofactor<'a>(columns: &[Expr<'a>], column: u8, row: u8) -> Expr<'a> {
    let size = columns.len() as u8 - 1;
    let rows: SmallVec<[u8; 4]> = (0..=size).filter(|&index| index != row).collect();
    let remaining =
        |index: u8| columns[usize::from(index + u8::from(index >= column))].swizzle(&rows);
    let minor = match size {
        1 => remaining(0),
        _ => determinant(from_columns(TypeId::matrix(columns[0].scalar(), size, size), remaining)),
    };
    if (column + row).is_multiple_of(2) { minor } else { -minor }
}

fn determinant(matrix: Expr<'_>) -> Expr<'_> {
    matrix.apply(Op::Builtin(Builtin::Determinant), TypeId::of(matrix.scalar()), &[])
}

fn from_columns<'a>(ty: TypeId, column: impl FnMut(u8) -> Expr<'a>) -> Expr<'a> {
    let columns: SmallVec<[Expr<'a>; 4]> = (0..ty.columns()).map(column).collect();
    columns[0].apply(Op::Construct, ty, &columns[1..])
}
