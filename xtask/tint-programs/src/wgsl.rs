//! Writes a program as WGSL, with only the declarations that its entry point reaches.

use std::collections::{BTreeMap, BTreeSet};

use crate::ast::{
    Atomic, Builtin, Callee, Clause, Expr, FUEL, Form, Global, Kind, Name, NameId, Operator,
    Program, Space, Stage, Statement,
};
use crate::oracle::TRACE_SCALE;
use crate::scalar::{Number, Scalar};
use crate::types::Type;

const BARRIERS: &str = "workgroupBarrier(); storageBarrier();";

/// The text, and the globals that it declares.
pub fn write(program: &Program) -> (String, BTreeSet<NameId>) {
    let mut writer = Writer {
        program,
        declarations: BTreeMap::new(),
        globals: BTreeSet::new(),
        extensions: BTreeSet::new(),
        exit: None,
    };
    let main = writer.entry_point();
    let enable = writer.extensions.iter().map(|it| format!("enable {it};\n")).collect::<String>();
    let mut declarations: Vec<String> = writer.declarations.into_values().collect();
    declarations.sort_by_key(|text| text.starts_with("fn "));
    (format!("{enable}{}\n{main}\n", declarations.join("\n")), writer.globals)
}

struct Writer<'a> {
    program: &'a Program,
    /// By name.
    declarations: BTreeMap<String, String>,
    globals: BTreeSet<NameId>,
    extensions: BTreeSet<&'static str>,
    /// In the entry point, how it hands over the hash and returns.
    exit: Option<String>,
}

impl Writer<'_> {
    /// Has `name` declared as `text` says, unless it is already.
    fn need(&mut self, name: &str, text: impl FnOnce(&mut Self) -> String) -> String {
        if !self.declarations.contains_key(name) {
            let text = text(self);
            self.declarations.insert(name.to_owned(), text);
        }
        name.to_owned()
    }

    fn private(&mut self, name: &str, initial: u32) -> String {
        self.need(name, |_| format!("var<private> {name} = {initial}u;"))
    }

    fn entry_point(&mut self) -> String {
        let program = self.program;
        let main = program.functions.last().expect("there is an entry point");
        let (index, hash) = (self.name(&main.params[0]), self.private("hash", 0));
        let (head, exit) = match program.stage {
            Stage::Compute => {
                (self.compute_head(&index), format!("hashes[{index}] = {hash}; return;"))
            }
            Stage::Fragment => (
                format!(
                    "@fragment fn main(@builtin(position) at: vec4f) -> @location(0) u32 {{\n  \
                     let {index} = u32(at.x);"
                ),
                format!("return {hash};"),
            ),
        };
        self.exit = Some(exit.clone());
        let body = self.statements(&main.body);
        let has_own = self.declarations.contains_key("own");
        let own = if has_own { format!("  own = {index};\n") } else { String::new() };
        format!("{head}\n{own}{body}  {exit}\n}}")
    }

    fn compute_head(&mut self, index: &str) -> String {
        let ([x, y, z], count) = (self.program.size, self.program.invocations());
        self.need("hashes", |_| {
            format!("@group(0) @binding(0) var<storage, read_write> hashes: array<u32, {count}>;")
        });
        let x = match self.program.is_sized_by_override {
            true => self.need("width", |_| format!("override width = {x};")),
            false => x.to_string(),
        };
        format!(
            "@compute @workgroup_size({x}, {y}, {z})\n\
             fn main(@builtin(local_invocation_index) {index}: u32) {{"
        )
    }

    fn function(&mut self, index: usize) -> String {
        let function = &self.program.functions[index];
        self.need(&format!("f{index}"), |writer| {
            let exit = writer.exit.take();
            let params: Vec<String> = function.params.iter().map(|it| writer.param(it)).collect();
            let (mut body, mut returns) = (writer.statements(&function.body), String::new());
            if let Some(result) = &function.result {
                returns = format!(" -> {}", writer.ty(&result.ty));
                body += &format!("  return {};\n", writer.expr(result));
            }
            writer.exit = exit;
            format!("fn f{index}({}){returns} {{\n{body}}}", params.join(", "))
        })
    }

    fn param(&mut self, param: &Name) -> String {
        let (name, ty) = (self.name(param), self.ty(&param.ty));
        match param.space().map(space_and_access) {
            Some((space, access)) => format!("{name}: ptr<{space}, {ty}{access}>"),
            None => format!("{name}: {ty}"),
        }
    }

    fn ty(&mut self, ty: &Type) -> String {
        for part in ty.family() {
            self.extensions.extend(part.scalar().extension());
            if let Type::Struct(declaration) = &part {
                self.need(&part.to_string(), |_| declaration.to_string());
            }
        }
        ty.to_string()
    }

    fn name(&mut self, name: &Name) -> String {
        let text = format!("v{}", name.id.0);
        if let Some(global) = self.program.globals.iter().find(|it| it.name.id == name.id) {
            self.globals.insert(name.id);
            self.need(&text, |writer| writer.global(&text, global));
        }
        text
    }

    fn global(&mut self, text: &str, Global { name, initializer, given }: &Global) -> String {
        if let (Some(Space::Workgroup), Type::Array(element, count)) = (name.space(), &name.ty)
            && self.program.is_sized_by_override
            && self.program.invocations() > 1
        {
            let count = self.need("count", |_| format!("override count = {count};"));
            return format!("var<workgroup> {text}: array<{}, {count}>;", self.ty(element));
        }
        let is_buffer = given.is_some() && name.space().is_some();
        let binding = is_buffer.then(|| format!("@group(0) @binding({}) ", name.binding()));
        binding.unwrap_or_default() + &self.declaration(text, name, initializer.as_ref())
    }

    fn declaration(&mut self, text: &str, name: &Name, initializer: Option<&Expr>) -> String {
        let value = initializer.map_or(String::new(), |it| format!(" = {}", self.expr(it)));
        let keyword = match name.kind {
            Kind::Pointer(_) => return format!("let {text}{value};"),
            Kind::Const => "const".to_owned(),
            Kind::Override => "override".to_owned(),
            Kind::Value => "let".to_owned(),
            Kind::Variable(Space::Function) | Kind::Counter { .. } => "var".to_owned(),
            Kind::Variable(space) => {
                let (space, access) = space_and_access(space);
                format!("var<{space}{access}>")
            }
        };
        format!("{keyword} {text}: {}{value};", self.ty(&name.ty))
    }

    /// Each on lines of its own, indented.
    fn statements(&mut self, block: &[Statement]) -> String {
        block.iter().map(|statement| indented(&self.statement(statement))).collect()
    }

    fn block(&mut self, block: &[Statement]) -> String {
        format!("{{\n{}}}", self.statements(block))
    }

    fn statement(&mut self, statement: &Statement) -> String {
        match statement {
            Statement::Declare(name, initializer) => {
                let text = self.name(name);
                self.declaration(&text, name, initializer.as_ref())
            }
            Statement::Assign(target, operator, value) => self.assignment(target, *operator, value),
            Statement::Trace(value) => format!("{}({});", self.trace(&value.ty), self.expr(value)),
            Statement::Call(callee, arguments) => {
                let list = self.exprs(arguments).join(", ");
                self.call(*callee, &list) + ";"
            }
            Statement::If(condition, [then, otherwise]) => {
                let otherwise = match &otherwise[..] {
                    [] => String::new(),
                    [chained @ Statement::If(..)] => format!(" else {}", self.statement(chained)),
                    _ => format!(" else {}", self.block(otherwise)),
                };
                format!("if {} {}{otherwise}", self.expr(condition), self.block(then))
            }
            Statement::Switch(selector, clauses) => {
                let clauses: String = clauses.iter().map(|it| indented(&self.clause(it))).collect();
                format!("switch {} {{\n{clauses}}}", self.expr(selector))
            }
            Statement::For { counter, bound, is_descending, body } => {
                let (it, ty) = (self.name(counter), &counter.ty);
                let (bound, body) = (self.expr(bound), self.block(body));
                match is_descending {
                    true => format!("for (var {it} = {bound}; {it} > 0; {it}--) {body}"),
                    false => format!("for (var {it}: {ty}; {it} < {bound}; {it}++) {body}"),
                }
            }
            Statement::While(condition, body) => {
                format!("while {} && {} {}", self.burn(), self.expr(condition), self.block(body))
            }
            Statement::Loop([body, continuing], break_if) => {
                let mut continuing = self.statements(continuing);
                if let Some(condition) = break_if {
                    continuing += &format!("  break if {};\n", self.expr(condition));
                }
                let continuing = indented(&format!("continuing {{\n{continuing}}}"));
                let (burn, body) = (self.burn(), self.statements(body));
                format!("loop {{\n  if !{burn} {{ break; }}\n{body}{continuing}}}")
            }
            Statement::Break => "break;".to_owned(),
            Statement::Continue => "continue;".to_owned(),
            Statement::Return(Some(value)) => format!("return {};", self.expr(value)),
            Statement::Return(None) => self.exit.clone().unwrap_or("return;".to_owned()),
            Statement::Rotate => {
                let (own, count) = (self.private("own", 0), self.program.invocations());
                format!("{BARRIERS} {own} = ({own} + 1) % {count};")
            }
            Statement::Peek(value) => {
                format!("{BARRIERS} {}({}); {BARRIERS}", self.trace(&value.ty), self.expr(value))
            }
            Statement::Broadcast(place) => {
                format!("{}(workgroupUniformLoad(&{}));", self.trace(&place.ty), self.expr(place))
            }
        }
    }

    fn assignment(&mut self, target: &Expr, operator: Option<Operator>, value: &Expr) -> String {
        let is_by_one = target.ty == value.ty && value.form == Form::Literal(Number::Integer(1));
        let target = self.expr(target);
        match operator {
            Some(Operator::Add) if is_by_one => format!("{target}++;"),
            Some(Operator::Subtract) if is_by_one => format!("{target}--;"),
            _ => format!("{target} {}= {};", operator.map_or("", symbol), self.expr(value)),
        }
    }

    fn clause(&mut self, Clause { selectors, body }: &Clause) -> String {
        let selector = |it: &Option<i128>| it.map_or("default".to_owned(), |it| it.to_string());
        let selectors: Vec<String> = selectors.iter().map(selector).collect();
        format!("case {} {}", selectors.join(", "), self.block(body))
    }

    /// A call that uses up fuel, and tells whether any is left.
    fn burn(&mut self) -> String {
        let fuel = self.private("fuel", FUEL);
        let body = format!("{fuel} = max({fuel}, 1) - 1; return {fuel} > 0;");
        self.need("burn", |_| format!("fn burn() -> bool {{ {body} }}")) + "()"
    }

    /// The function that mixes a value of this type into the hash.
    fn trace(&mut self, ty: &Type) -> String {
        let name = helper_name("trace", ty);
        self.need(&name, |writer| {
            let parts = ty.parts().into_iter().enumerate();
            let part = |(at, (_, part))| format!("{}(x{}); ", writer.trace(&part), ty.accessor(at));
            let body = match ty {
                Type::Scalar(scalar) if scalar.is_float() => {
                    format!("hash = hash * 31 + u32(i32(f32(x) * {TRACE_SCALE})); ")
                }
                Type::Scalar(scalar) if scalar.bits() == 64 => {
                    "hash = hash * 31 + u32(x) + 7 * u32(x >> 32); ".to_owned()
                }
                Type::Scalar(_) => "hash = hash * 31 + u32(x); ".to_owned(),
                _ => parts.map(part).collect(),
            };
            format!("fn {name}(x: {}) {{ {body}}}", writer.ty(ty))
        })
    }

    fn call(&mut self, callee: Callee, list: &str) -> String {
        match callee {
            Callee::Function(index) => format!("{}({list})", self.function(index)),
            Callee::Atomic(atomic) => format!("atomic{atomic:?}({list})"),
        }
    }

    fn exprs(&mut self, exprs: &[Expr]) -> Vec<String> {
        exprs.iter().map(|expr| self.expr(expr)).collect()
    }

    fn expr(&mut self, expr: &Expr) -> String {
        let operands = self.exprs(&expr.operands);
        let (list, ty) = (operands.join(", "), &expr.ty);
        match &expr.form {
            Form::Literal(number) => self.literal(ty, *number),
            Form::Name(name) if matches!(name.kind, Kind::Pointer(_)) => {
                format!("(*{})", self.name(name))
            }
            Form::Name(name) => self.name(name),
            Form::Opaque => {
                let (name, ty) = (helper_name("opaque", ty), self.ty(ty));
                self.need(&name, |_| format!("fn {name}(x: {ty}) -> {ty} {{ return x; }}"));
                format!("{name}({list})")
            }
            Form::Construct | Form::Convert => format!("{}({list})", self.ty(ty)),
            Form::Bitcast => format!("bitcast<{}>({list})", self.ty(ty)),
            Form::Member(index) => format!("{list}.m{index}"),
            Form::Index | Form::ClampedIndex => format!("{}[{}]", operands[0], operands[1]),
            Form::Own => format!("{list}[{}]", self.private("own", 0)),
            Form::Swizzle(components) => {
                let letters: String = components.iter().map(|&it| &"xyzw"[it..=it]).collect();
                format!("{list}.{letters}")
            }
            Form::AddressOf => format!("&{list}"),
            Form::ArrayLength(buffer) => {
                let member = match &buffer.ty {
                    Type::Struct(it) => buffer.ty.accessor(it.members.len() - 1),
                    _ => String::new(),
                };
                format!("arrayLength(&{}{member})", self.name(buffer))
            }
            Form::Negate => format!("(-{list})"),
            Form::Not if ty.scalar() == Scalar::Bool => format!("(!{list})"),
            Form::Not => format!("(~{list})"),
            Form::Operator(it) => format!("({} {} {})", operands[0], symbol(*it), operands[1]),
            Form::Builtin(Builtin::ModfFract) => format!("modf({list}).fract"),
            Form::Builtin(Builtin::ModfWhole) => format!("modf({list}).whole"),
            Form::Builtin(Builtin::FrexpFract) => format!("frexp({list}).fract"),
            Form::Builtin(Builtin::FrexpExp) => format!("frexp({list}).exp"),
            Form::Builtin(builtin) => {
                let name = format!("{builtin:?}");
                format!("{}{}({list})", name[..1].to_lowercase(), &name[1..])
            }
            Form::Call(Callee::Atomic(Atomic::CompareExchangeWeak)) => {
                format!("atomicCompareExchangeWeak({list}).old_value")
            }
            Form::Call(callee) => self.call(*callee, &list),
        }
    }

    fn literal(&mut self, ty: &Type, number: Number) -> String {
        let (scalar, ty) = (ty.scalar(), self.ty(ty));
        let digits = match number {
            Number::Integer(value) if scalar == Scalar::Bool => return (value != 0).to_string(),
            Number::Integer(value) if value == i64::MIN.into() => format!("{} - 1", value + 1),
            Number::Integer(value) => value.to_string(),
            Number::Float(value) => value.to_string(),
        };
        // With a suffix, the least integer would be the negation of one that does not exist.
        let is_converted = digits.starts_with('-') || scalar.suffix().is_empty();
        if is_converted { format!("{ty}({digits})") } else { digits + scalar.suffix() }
    }
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {line}\n")).collect()
}

fn helper_name(verb: &str, ty: &Type) -> String {
    let ty = ty.to_string().replace('>', "").replace(", ", "_").replace('<', "_");
    format!("{verb}_{ty}")
}

fn space_and_access(space: Space) -> (&'static str, &'static str) {
    match space {
        Space::Function => ("function", ""),
        Space::Private => ("private", ""),
        Space::Workgroup => ("workgroup", ""),
        Space::Storage => ("storage", ", read_write"),
        Space::ReadOnlyStorage => ("storage", ""),
        Space::Uniform => ("uniform", ""),
    }
}

fn symbol(operator: Operator) -> &'static str {
    match operator {
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Divide => "/",
        Operator::Remainder => "%",
        Operator::And => "&",
        Operator::Or => "|",
        Operator::Xor => "^",
        Operator::ShiftLeft => "<<",
        Operator::ShiftRight => ">>",
        Operator::Equal => "==",
        Operator::NotEqual => "!=",
        Operator::Less => "<",
        Operator::LessEqual => "<=",
        Operator::Greater => ">",
        Operator::GreaterEqual => ">=",
        Operator::LogicalAnd => "&&",
        Operator::LogicalOr => "||",
    }
}
