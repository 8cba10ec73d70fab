//! What the range analysis claims of random loops is true when they run.
//!
//! The loops are near misses of those that it knows. Their numbers lie close together, at zero or
//! at an end of their type, so one that does not wrap ends soon.

use std::collections::BTreeMap;

use fastrand::Rng;
use tint_interpreter::Pointers;
use tint_ir::{Builtin, Module, Op};
use tint_passes::{Safety, add_safety, instantiate};

use crate::{read, run};

/// A loop that makes this many trips has wrapped, or stands still.
const TRIPS: u32 = 80;
const TABLE_SIZE: u32 = 8;

struct Maker {
    rng: Rng,
    ty: &'static str,
    /// The least of the numbers.
    base: i64,
    /// The words that the shader is given.
    inputs: Vec<u32>,
}

impl Maker {
    fn new(seed: u64) -> Maker {
        let mut rng = Rng::with_seed(seed);
        let (signed, unsigned) = (i64::from(i32::MAX), i64::from(u32::MAX));
        let places = [
            ("u32", 0),
            ("u32", 0),
            ("u32", signed - 4),
            ("u32", unsigned - 9),
            ("i32", -2),
            ("i32", 0),
            ("i32", signed / 2 - 4),
            ("i32", signed - 9),
            ("i32", -signed - 1),
        ];
        let (ty, base) = places[rng.usize(..places.len())];
        let choices = rng.u32(..);
        Maker { rng, ty, base, inputs: vec![choices] }
    }

    fn pick(&mut self, choices: &[&str]) -> String {
        choices[self.rng.usize(..choices.len())].to_owned()
    }

    /// A constant, or the same number from a buffer.
    fn number(&mut self) -> String {
        let number = self.base + self.rng.i64(0..10);
        if self.rng.u8(..3) > 0 {
            return format!("{}({number})", self.ty);
        }
        self.inputs.push(number as u32);
        format!("{}(given[{}])", self.ty, self.inputs.len() - 1)
    }

    /// A condition that the analysis knows nothing of.
    fn chance(&mut self) -> String {
        format!("((given[0] >> ((seen[0] * {}) % 32)) & 1) == 1", self.rng.u8(..3))
    }

    fn test(&mut self) -> String {
        let relation = self.pick(&["<", "<", "<=", ">", ">=", "<"]);
        let bound = if self.rng.u8(..4) == 0 { "j".to_owned() } else { self.number() };
        let test = format!("({} {relation} {bound})", self.pick(&["i", "i", "i", "j"]));
        match self.rng.u8(..8) {
            0 => format!("({test} && {})", self.test()),
            1 => format!("({test} || {})", self.chance()),
            2 => format!("({} && {test})", self.chance()),
            3 => format!("!{test}"),
            _ => test,
        }
    }

    fn step(&mut self) -> String {
        let steps = ["++", "++", "++", "--", "--", " += 2", " -= 3", " *= 2", " >>= 1", " /= 2"];
        format!("{}{};", self.pick(&["i", "i", "i", "j"]), self.pick(&steps))
    }

    fn statement(&mut self) -> String {
        match self.rng.u8(..10) {
            0 => format!("if {} {{ {} continue; }}", self.chance(), self.step()),
            1 => format!("if {} {{ continue; }}", self.test()),
            2 => format!("if {} {{ {} }} else {{ {} }}", self.chance(), self.step(), self.step()),
            3 => format!("if {} {{ {} }}", self.test(), self.statement()),
            4..7 => format!("if !{} {{ break; }}", self.test()),
            _ => self.step(),
        }
    }

    /// Reads the table, and notes the greatest index.
    fn access(&mut self) -> String {
        let (counter, least) = (self.pick(&["i", "i", "j"]), self.base + self.rng.i64(0..3));
        let index = format!("{counter} - {}({least})", self.ty);
        format!("seen[1] = max(seen[1], u32({index})); seen[2] = table[{index}];")
    }

    fn counting(&mut self) -> String {
        let mut body: Vec<_> = (0..self.rng.u8(..3)).map(|_| self.statement()).collect();
        body.insert(self.rng.usize(..=body.len()), self.access());
        let (test, step) = (self.test(), self.step());
        match (self.rng.u8(..3), body.concat()) {
            (0, body) => format!("if !{test} {{ break; }} {body} continuing {{ {step} }}"),
            (1, body) => format!("if !{test} {{ break; }} {body} {step}"),
            (_, body) => format!("{body} continuing {{ {step} break if !{test}; }}"),
        }
    }

    fn search(&mut self) -> String {
        let test = self.pick(&["i < j", "i < j", "i <= j", "i + 1 < j", "j - i > 1"]);
        let middles = ["(i + j) / 2", "(i + j + 1) >> 1", "i + (j - i) / 2", "i + (j - i + 1) / 2"];
        let (middle, chance) = (self.pick(&middles), self.chance());
        let (low, high) = (self.pick(&["m", "m + 1", "m + 1"]), self.pick(&["m", "m - 1"]));
        format!(
            "if !({test}) {{ break; }} let m = {middle};
             if {chance} {{ i = {low}; }} else {{ j = {high}; }}"
        )
    }

    fn shader(&mut self) -> String {
        let (i, j) = (self.number(), self.number());
        let is_search = self.rng.u8(..4) == 0;
        let body = if is_search { self.search() } else { self.counting() };
        // A loop that ends may still be long: if a step ahead of the first test takes a counter far
        // from its bound, or if the bound runs away.
        let [least, most] = [0, 9].map(|offset| format!("{}({})", self.ty, self.base + offset));
        let [i_is_far, j_is_far] =
            ["i", "j"].map(|it| format!("clamp({it}, {least}, {most}) != {it}"));
        let j_is_bound = !is_search && body.contains(" j)");
        let is_far = format!(
            "(seen[0] == 2 && {i_is_far}) || ((seen[0] == 2 || {j_is_bound}) && {j_is_far})"
        );
        format!(
            "@group(0) @binding(0) var<storage> given: array<u32, 32>;
             @group(0) @binding(1) var<storage, read_write> seen: array<u32, 4>;
             var<private> table: array<u32, {TABLE_SIZE}>;
             @compute @workgroup_size(1) fn main() {{
                 var i = {i}; var j = {j};
                 loop {{
                     seen[0]++; if {is_far} {{ seen[3] = 1; }} if seen[0] == {TRIPS} {{ return; }}
                     {body}
                 }}
             }}"
        )
    }
}

fn has_min(module: &Module) -> bool {
    let is_min = |op| op == Op::Builtin(Builtin::Min);
    module.functions.values().any(|function| function.walk().any(|it| is_min(function.op(it))))
}

/// `TINT_SEEDS` asks for a longer run.
#[test]
fn proven_loops_end_and_proven_indices_fit() {
    let seeds = std::env::var("TINT_SEEDS").map_or(400, |count| count.parse().unwrap());
    let (mut ending, mut fitting) = (0, 0);
    for seed in 0..seeds {
        let mut maker = Maker::new(seed);
        let wgsl = maker.shader();
        let source = read(&wgsl);
        let mut module = instantiate(&source, &source.entry_points[0], []).unwrap();
        maker.inputs.resize(32, 0);
        let mut buffers = BTreeMap::from([(0, maker.inputs), (1, vec![0; 4])]);
        tint_interpreter::run(&module, Pointers::ByReference, &mut buffers);
        let [trips, greatest_index, _, went_far] = buffers[&1][..] else { unreachable!() };

        run(&mut module, ["", "promote, clean-control-flow"][seed as usize % 2]);
        add_safety(&mut module, Safety::ALL, Default::default());
        tint_ir::verify(&module).unwrap();
        if went_far == 0 && !tint_ir::dump(&module).contains("%laps") {
            assert!(trips < TRIPS, "seed {seed} is endless: {:?}\n{wgsl}", buffers[&0]);
            ending += 1;
        }
        if wgsl.contains("table[") && !has_min(&module) {
            assert!(greatest_index < TABLE_SIZE, "seed {seed} strays: {:?}\n{wgsl}", buffers[&0]);
            fitting += 1;
        }
    }
    assert!(ending > seeds / 10 && fitting > seeds / 40, "only {ending} and {fitting} proofs");
}
