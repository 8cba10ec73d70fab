//! Programs as WGSL. Binding 0 takes the result, and binding 1 holds the input.

use std::fmt::{Display, Formatter, Result};

use super::ast::{
    Argument, Block, CELLS, Call, Expr, FUEL, Kind, Name, Operation, Place, Program, Shape, Space,
    Statement, Type,
};

const PRELUDE: &str = "\
struct Result { hash: u32, cells: array<u32, 4> }
struct Record_i32 { lead: u32, cells: array<i32, 4> }
struct Record_u32 { lead: u32, cells: array<u32, 4> }
struct Record_bool { lead: u32, cells: array<bool, 4> }
@group(0) @binding(0) var<storage, read_write> result: Result;
@group(0) @binding(1) var<storage> input: array<u32>;
fn same_i32(x: i32) -> i32 { return x; }
fn same_u32(x: u32) -> u32 { return x; }
fn same_bool(x: bool) -> bool { return x; }
fn trace(x: u32) { result.hash = result.hash * 31 + x + 1; }
fn has_fuel() -> bool { fuel = max(fuel, 1) - 1; return fuel > 0; }
";

impl Display for Program {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        writeln!(f, "{PRELUDE}var<private> fuel = {FUEL}u;")?;
        for name in &self.globals[1..] {
            if let Kind::Variable(space) = name.kind {
                writeln!(f, "var<{space}> {name}: {};", whole_type(*name))?;
            }
        }
        for (index, function) in self.functions.iter().enumerate() {
            let params = list(&function.params, |param| match param.kind {
                Kind::Pointer(space) => format!("n{}: ptr<{space}, {}>", param.id, param.ty),
                _ => format!("{param}: {}", param.ty),
            });
            let (result, last) = match &function.result {
                Some((ty, value)) => (format!("-> {ty} "), format!("return {value};\n")),
                None => Default::default(),
            };
            writeln!(f, "fn f{index}({params}) {result}{{\n{}{last}}}", lines(&function.body))?;
        }
        let last = self.functions.len() - 1;
        writeln!(
            f,
            "@compute @workgroup_size(1) fn main() {{ _ = &result; _ = &input; f{last}(); }}"
        )
    }
}

fn lines(block: &Block) -> String {
    block.iter().map(|statement| statement.to_string() + "\n").collect()
}

fn list<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    items.iter().map(show).collect::<Vec<_>>().join(", ")
}

fn whole_type(Name { ty, shape, .. }: Name) -> String {
    match shape {
        Shape::Scalar => ty.to_string(),
        Shape::Array => format!("array<{ty}, {CELLS}>"),
        Shape::Vector => format!("vec{CELLS}<{ty}>"),
        Shape::Record => format!("Record_{ty}"),
    }
}

impl Display for Statement {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Statement::Declare(name, cells) => {
                let keyword = if name.kind == Kind::Value { "let" } else { "var" };
                let (ty, parts) = (whole_type(*name), list(cells, Expr::to_string));
                match name.shape {
                    _ if cells.is_empty() => write!(f, "var {name}: {ty};"),
                    Shape::Scalar => write!(f, "{keyword} {name} = {parts};"),
                    Shape::Record => write!(f, "{keyword} {name} = {ty}(0, array({parts}));"),
                    _ => write!(f, "{keyword} {name} = {ty}({parts});"),
                }
            }
            Statement::Assign(place, operation, value) => {
                write!(f, "{place} {}= {value};", operation.map_or("", spelling))
            }
            Statement::Copy(target, source) => write!(f, "{target} = {source};"),
            Statement::Trace(value) => write!(f, "trace(u32({value}));"),
            Statement::Call(call) => write!(f, "{call};"),
            Statement::If(condition, [then, otherwise]) => {
                write!(f, "if {condition} {{\n{}}} else {{\n{}}}", lines(then), lines(otherwise))
            }
            Statement::Switch(selector, cases) => {
                writeln!(f, "switch {selector} % {CELLS} {{")?;
                for (index, case) in cases.iter().enumerate() {
                    let default = if index + 1 == cases.len() { ", default" } else { "" };
                    writeln!(f, "case {index}{default} {{\n{}}}", lines(case))?;
                }
                f.write_str("}")
            }
            Statement::For { counter: i, trips, is_descending, body } => {
                let (start, rest) = match is_descending {
                    true => (*trips, format!("{i} > 0; {i}--")),
                    false => (0, format!("{i} < {trips}; {i}++")),
                };
                write!(f, "for (var {i}: {} = {start}; {rest}) {{\n{}}}", i.ty, lines(body))
            }
            Statement::While(condition, body) => {
                write!(f, "while has_fuel() && {condition} {{\n{}}}", lines(body))
            }
            Statement::Loop([body, continuing], break_if) => {
                writeln!(f, "loop {{\nif !has_fuel() {{ break; }}\n{}continuing {{", lines(body))?;
                f.write_str(&lines(continuing))?;
                break_if.iter().try_for_each(|condition| writeln!(f, "break if {condition};"))?;
                f.write_str("}\n}")
            }
            Statement::Break => f.write_str("break;"),
            Statement::Continue => f.write_str("continue;"),
            Statement::Return(None) => f.write_str("return;"),
            Statement::Return(Some(value)) => write!(f, "return {value};"),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Expr::Literal(Type::Bool, word) => write!(f, "{}", *word != 0),
            Expr::Literal(Type::I32, word) => write!(f, "i32({})", *word as i32),
            Expr::Literal(Type::U32, word) => write!(f, "{word}u"),
            Expr::Opaque(ty, word) => write!(f, "same_{ty}({})", Expr::Literal(*ty, *word)),
            Expr::Read(place) => write!(f, "{place}"),
            Expr::Input(index) => write!(f, "input[{index}]"),
            Expr::Convert(ty, value) => write!(f, "{ty}({value})"),
            Expr::Call(call) => write!(f, "{call}"),
            Expr::Apply(operation, _, operands) => match (spelling(*operation), &operands[..]) {
                (sign, [left, right]) if !sign.starts_with(char::is_alphabetic) => {
                    write!(f, "({left} {sign} {right})")
                }
                (name, _) => write!(f, "{name}({})", list(operands, Expr::to_string)),
            },
        }
    }
}

fn spelling(operation: Operation) -> &'static str {
    match operation {
        Operation::Add => "+",
        Operation::Subtract => "-",
        Operation::Multiply => "*",
        Operation::Divide => "/",
        Operation::Remainder => "%",
        Operation::And => "&",
        Operation::Or => "|",
        Operation::Xor => "^",
        Operation::ShiftLeft => "<<",
        Operation::ShiftRight => ">>",
        Operation::Equal => "==",
        Operation::NotEqual => "!=",
        Operation::Less => "<",
        Operation::GreaterEqual => ">=",
        Operation::LogicalAnd => "&&",
        Operation::LogicalOr => "||",
        Operation::Not => "!",
        Operation::Complement => "~",
        Operation::Abs => "abs",
        Operation::Min => "min",
        Operation::Max => "max",
        Operation::Clamp => "clamp",
        Operation::Select => "select",
        Operation::CountOneBits => "countOneBits",
        Operation::CountLeadingZeros => "countLeadingZeros",
        Operation::FirstTrailingBit => "firstTrailingBit",
        Operation::ReverseBits => "reverseBits",
        Operation::ExtractBits => "extractBits",
    }
}

impl Display for Call {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let arguments = list(&self.arguments, |argument| match argument {
            Argument::Value(value) => value.to_string(),
            Argument::Address(place) => format!("&{place}"),
        });
        write!(f, "f{}({arguments})", self.function)
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}{}", self.name, if self.name.shape == Shape::Record { ".cells" } else { "" })?;
        self.index.iter().try_for_each(|index| write!(f, "[{index} % {CELLS}]"))
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self.kind {
            Kind::Variable(Space::Storage) => f.write_str("result.cells"),
            Kind::Pointer(_) => write!(f, "(*n{})", self.id),
            _ => write!(f, "n{}", self.id),
        }
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl Display for Space {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}
