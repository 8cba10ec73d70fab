//! The shaders that are measured, and what they work on.
//!
//! Each may bind its parameters, an input and an output, and gives the same floats every time.

use std::collections::BTreeMap;

use tint_rs::Binding;

const PARAMETERS: Binding = Binding { group: 0, binding: 0 };
const INPUT: Binding = Binding { group: 0, binding: 1 };
pub const OUTPUT: Binding = Binding { group: 0, binding: 2 };
pub const BINDINGS: [Binding; 3] = [PARAMETERS, INPUT, OUTPUT];

/// The floats in the input, and in the output.
const FLOATS: u32 = 1 << 16;

pub type Buffers = BTreeMap<Binding, Vec<u32>>;

pub struct Kernel {
    pub name: &'static str,
    pub source: &'static str,
    pub work: Work,
    parameters: &'static [u32],
    input: Input,
}

#[derive(Clone, Copy)]
pub enum Work {
    /// A compute shader, in this many workgroups.
    Groups(u32),
    /// A fragment shader, on this many pixels each way.
    Square(u32),
}

/// Floats from 0 to 1.
#[derive(PartialEq, Eq)]
enum Input {
    Shuffled,
    Ascending,
}

macro_rules! kernels {
    ($($name:literal: $work:expr, $parameters:expr, $input:ident;)*) => {
        &[$(Kernel {
            name: $name,
            source: include_str!(concat!("../kernels/", $name, ".wgsl")),
            work: $work,
            parameters: &$parameters,
            input: Input::$input,
        },)*]
    };
}

pub const KERNELS: &[Kernel] = kernels! {
    "binary-search": Work::Groups(1024), [FLOATS], Ascending;
    "bitonic-sort": Work::Groups(32), [], Shuffled;
    "blur": Work::Groups(256), [128, 128, 3], Shuffled;
    "histogram": Work::Groups(256), [FLOATS, 4], Shuffled;
    "matrix-product": Work::Groups(64), [128], Shuffled;
    "particles": Work::Groups(16), [1024], Shuffled;
    "prefix-sum": Work::Groups(128), [], Shuffled;
    "reduction": Work::Groups(256), [FLOATS / 4], Shuffled;
    "tree-walk": Work::Groups(128), [4095], Shuffled;
    "fractal": Work::Square(192), [192, 200], Shuffled;
    "lighting": Work::Square(128), [128, 48], Shuffled;
    "noise": Work::Square(128), [128, 6], Shuffled;
    "ray-march": Work::Square(192), [192, 96], Shuffled;
    "soft-shadow": Work::Square(160), [160, 256], Shuffled;
};

impl Kernel {
    pub fn buffers(&self) -> Buffers {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut input: Vec<_> = (0..FLOATS).map(|_| rng.f32().to_bits()).collect();
        if self.input == Input::Ascending {
            input.sort_unstable();
        }
        let mut parameters = self.parameters.to_vec();
        parameters.resize(4, 0);
        Buffers::from([
            (PARAMETERS, parameters),
            (INPUT, input),
            (OUTPUT, vec![0; FLOATS as usize]),
        ])
    }
}
