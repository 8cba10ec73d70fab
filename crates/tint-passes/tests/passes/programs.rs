//! Random WGSL programs that end, rich in what the passes rearrange.

use fastrand::Rng;

const PRELUDE: &str = "
struct S { n: u32, v: vec3u, a: array<u32, 3> }
@group(0) @binding(0) var<storage, read_write> out: array<u32, 8>;
var<private> g: u32 = 7;
var<private> h: S;
// A constant that only the optimiser sees, so that dividing by it is no error.
fn opaque(value: u32) -> u32 { return value; }
fn emit(value: u32) { out[value % 8] = out[value % 8] * 31 + value + out[0]; }
";

/// The program for `seed`. WGSL's alias analysis refuses some.
pub fn generate(seed: u64) -> String {
    let mut writer = Writer { rng: Rng::with_seed(seed), ..Writer::default() };
    let mut text = PRELUDE.to_owned();
    for index in 0..3 {
        let space = writer.pick(&["function", "function", "private", "storage"]);
        let access = if space == "storage" { ", read_write" } else { "" };
        writer.names = vec![("x".into(), Kind::Value), ("(*p)".into(), Kind::Scalar)];
        let body = writer.block(Place { returns: true, ..Place::default() }, 3);
        let result = writer.number(2);
        text += &format!(
            "fn f{index}(x: u32, p: ptr<{space}, u32{access}>) -> u32 {{\n{body}return {result};\n}}\n"
        );
        writer.functions.push(space);
    }
    writer.names.clear();
    let body = writer.statements(Place::default(), 4, 10);
    text + &format!("@compute @workgroup_size(1) fn main() {{\n{body}emit(g); emit(h.v.y);\n}}\n")
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A `u32` that cannot be assigned to.
    Value,
    Scalar,
    Vector,
    Struct,
}

/// Which jumps are allowed.
#[derive(Clone, Copy, Default)]
struct Place {
    breaks: bool,
    continues: bool,
    returns: bool,
}

#[derive(Default)]
struct Writer {
    rng: Rng,
    names: Vec<(String, Kind)>,
    /// The address space of each function's pointer parameter.
    functions: Vec<&'static str>,
    count: usize,
}

impl Writer {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.rng.usize(..choices.len())]
    }

    fn name(&mut self, kind: Kind) -> Option<String> {
        let names: Vec<_> = self.names.iter().filter(|name| name.1 == kind).collect();
        self.rng.choice(names).map(|name| name.0.clone())
    }

    fn declare(&mut self, kind: Kind) -> String {
        self.count += 1;
        self.names.push((format!("v{}", self.count), kind));
        format!("v{}", self.count)
    }

    fn index(&mut self) -> String {
        match self.rng.u8(..5) {
            0 => format!("{} % 3", self.number(1)),
            _ => self.rng.u8(..3).to_string(),
        }
    }

    fn member_of(&mut self, whole: &str) -> String {
        if self.rng.bool() { format!("{whole}.n") } else { format!("{whole}.a[{}]", self.index()) }
    }

    fn vector_place(&mut self) -> String {
        let local = self.name(Kind::Vector).filter(|_| self.rng.u8(..4) > 0);
        local.unwrap_or_else(|| format!("{}.v", self.struct_place()))
    }

    fn struct_place(&mut self) -> String {
        self.name(Kind::Struct).unwrap_or("h".into())
    }

    fn place(&mut self) -> String {
        match self.rng.u8(..10) {
            0 => "g".into(),
            1 | 2 => format!("{}[{}]", self.vector_place(), self.index()),
            3 | 4 => {
                let whole = self.struct_place();
                self.member_of(&whole)
            }
            _ => self.name(Kind::Scalar).unwrap_or("g".into()),
        }
    }

    fn number(&mut self, depth: u8) -> String {
        match self.rng.u8(..if depth == 0 { 6 } else { 12 }) {
            0 => format!("opaque({})", self.pick(&["0", "1", "2", "33", "0xffffffff"])),
            1 => self.name(Kind::Value).unwrap_or("out[1]".into()),
            2 => format!("out[{}]", self.rng.u8(..8)),
            3..6 if depth == 0 => self.name(Kind::Scalar).unwrap_or("g".into()),
            3..6 => self.place(),
            6 => {
                let (no, yes) = (self.number(depth - 1), self.number(0));
                format!("select({no}, {yes}, {})", self.condition(depth - 1))
            }
            7 => self.call().unwrap_or_else(|| format!("{}.y", self.vector(depth - 1))),
            _ => {
                let op = self.pick(&["+", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"]);
                format!("({} {op} {})", self.number(depth - 1), self.number(depth - 1))
            }
        }
    }

    fn call(&mut self) -> Option<String> {
        let (index, &space) = self.rng.choice(self.functions.iter().enumerate())?;
        let target = match space {
            "storage" => format!("out[{}]", self.index()),
            "private" if self.rng.bool() => "g".into(),
            "private" => self.member_of("h"),
            _ => match self.name(Kind::Struct).filter(|_| self.rng.bool()) {
                Some(whole) => self.member_of(&whole),
                None => self.name(Kind::Scalar).filter(|name| name.starts_with('v'))?,
            },
        };
        Some(format!("f{index}({}, &{target})", self.number(0)))
    }

    fn vector(&mut self, depth: u8) -> String {
        match self.rng.u8(..if depth == 0 { 3 } else { 6 }) {
            0 => self.vector_place(),
            1 => format!("{}.{}", self.vector_place(), self.pick(&["zxy", "xxy", "xyz"])),
            2 => format!("vec3({})", self.number(0)),
            3 => format!("vec3({}.yz, {})", self.vector(depth - 1), self.number(1)),
            4 => format!("vec3({}, {}, 1u)", self.number(1), self.number(0)),
            _ => format!("({} + {})", self.vector(depth - 1), self.vector(depth - 1)),
        }
    }

    fn condition(&mut self, depth: u8) -> String {
        match self.rng.u8(..if depth == 0 { 5 } else { 8 }) {
            0 => self.pick(&["true", "false"]).into(),
            1 | 2 => format!("({} % 2 == 0)", self.number(depth)),
            3 | 4 => {
                let op = self.pick(&["<", ">=", "!="]);
                format!("({} {op} ({}))", self.number(depth), self.number(0))
            }
            5 => format!("!{}", self.condition(depth - 1)),
            _ => {
                let op = self.pick(&["&&", "||"]);
                format!("({} {op} {})", self.condition(depth - 1), self.condition(depth - 1))
            }
        }
    }

    fn statements(&mut self, place: Place, depth: u8, count: u8) -> String {
        (0..count).map(|_| self.statement(place, depth) + "\n").collect()
    }

    /// Statements with a scope of their own, and perhaps a jump.
    fn block(&mut self, place: Place, depth: u8) -> String {
        let (scope, count) = (self.names.len(), self.rng.u8(..5));
        let text = self.statements(place, depth, count) + &self.jump(place).unwrap_or_default();
        self.names.truncate(scope);
        text
    }

    fn jump(&mut self, place: Place) -> Option<String> {
        match self.rng.u8(..8) {
            0 => place.breaks.then(|| "break;".into()),
            1 => place.continues.then(|| "continue;".into()),
            2 => place.returns.then(|| format!("return {};", self.number(1))),
            _ => None,
        }
    }

    fn statement(&mut self, place: Place, depth: u8) -> String {
        match self.rng.u8(..if depth == 0 { 13 } else { 20 }) {
            0 | 1 => format!("var {1} = {0};", self.number(2), self.declare(Kind::Scalar)),
            2 => format!("let {1} = {0};", self.number(2), self.declare(Kind::Value)),
            3 => format!("var {1} = {0};", self.vector(1), self.declare(Kind::Vector)),
            4 => format!("var {}: S;", self.declare(Kind::Struct)),
            5 => format!("{} = {};", self.vector_place(), self.vector(2)),
            6 => format!("{} = {};", self.struct_place(), self.struct_place()),
            7..10 => format!("{} {} {};", self.place(), self.pick(&["=", "+="]), self.number(2)),
            10..13 => format!("emit({});", self.number(2)),
            13..17 => {
                let (condition, then) = (self.condition(1), self.block(place, depth - 1));
                let otherwise =
                    if self.rng.bool() { self.block(place, depth - 1) } else { "".into() };
                format!("if {condition} {{\n{then}}} else {{\n{otherwise}}}")
            }
            17 => {
                let place = Place { breaks: true, ..place };
                let [a, b, c] = [(); 3].map(|()| self.block(place, depth - 1));
                let selector = self.number(1);
                format!(
                    "switch {selector} % 4 {{\ncase 0, 2 {{\n{a}}}\ndefault {{\n{b}}}\ncase 1 {{\n{c}}}\n}}"
                )
            }
            _ => self.loop_(Place { breaks: true, continues: true, ..place }, depth - 1),
        }
    }

    fn loop_(&mut self, place: Place, depth: u8) -> String {
        let scope = self.names.len();
        let counter = self.declare(Kind::Value);
        let text = if self.rng.bool() {
            let body = self.block(place, depth);
            format!("for (var {counter} = 0u; {counter} < 3; {counter}++) {{\n{body}}}")
        } else {
            let shared = format!("var {1} = {0};", self.number(1), self.declare(Kind::Scalar));
            let (body, step) = (self.block(place, depth), self.block(Place::default(), depth));
            let stop =
                self.pick(&["true", "COUNTER > 2", "COUNTER > 2"]).replace("COUNTER", &counter);
            format!(
                "{{ var {counter} = 0u; loop {{\n{shared}\n{body}\n\
                 continuing {{\n{step}{counter}++;\nbreak if {stop};\n}} }} }}"
            )
        };
        self.names.truncate(scope);
        text
    }
}
