//! Floating-point builtins, against the bounds in WGSL's section on accuracy.
//!
//! Where WGSL says that accuracy is inherited from a formula, the bound here is what the errors of
//! that formula's steps add up to over the range that is tested.

use std::f64::consts::PI;
use std::ops::Range;

use anyhow::Result;

use crate::support::{ALL, at, report, tabulate};

/// How far a result may be from the true value.
#[derive(Clone, Copy)]
enum Bound {
    Absolute(f64),
    /// In units in the last place.
    Ulp(f64),
}

use Bound::{Absolute, Ulp};

/// An expression over `x` and `y`, its true value, and its bound.
type Case = (&'static str, fn(f64, f64) -> f64, Bound);

impl Bound {
    fn around(self, value: f64) -> f64 {
        match self {
            Absolute(error) => error,
            Ulp(count) => count * (value.abs().log2().floor() - 23.0).exp2(),
        }
    }
}

/// Checks each case on values that fill the two ranges evenly.
fn check(ranges: [Range<f64>; 2], cases: &[Case]) -> Result<()> {
    let spread = |range: &Range<f64>, step: f64, n: u32| {
        (range.start + (range.end - range.start) * (f64::from(n) * step).fract()) as f32
    };
    let point = |n| [spread(&ranges[0], 0.754_877_666, n), spread(&ranges[1], 0.569_840_291, n)];
    let points: Vec<_> = (1..=256).map(point).collect();
    let inputs: Vec<_> = points.iter().map(|[x, y]| [x.to_bits(), y.to_bits(), 0, 0]).collect();
    let expressions: Vec<_> = cases.iter().map(|case| case.0).collect();
    let prelude = "let x = bitcast<f32>(w.x); let y = bitcast<f32>(w.y);";
    at(ALL, |device| {
        let rows = tabulate(device, prelude, &expressions, &inputs)?;
        report(cases.iter().zip(rows).filter_map(|(&(code, meaning, bound), row)| {
            points.iter().zip(row).find_map(|(&[x, y], bits)| {
                let (actual, exact) = (f32::from_bits(bits), meaning(x.into(), y.into()));
                let is_near = (f64::from(actual) - exact).abs() <= bound.around(exact);
                (!is_near).then(|| format!("\n    {code} at ({x}, {y}) is {actual}, not {exact}"))
            })
        }))
    })
}

#[test]
fn arithmetic() -> Result<()> {
    check(
        [-1e3..1e3, 1e-3..1e2],
        &[
            ("x + y", |x, y| x + y, Ulp(1.0)),
            ("x * y", |x, y| x * y, Ulp(1.0)),
            ("x / y", |x, y| x / y, Ulp(2.5)),
            ("inverseSqrt(y)", |_, y| y.sqrt().recip(), Ulp(2.0)),
            ("sqrt(y)", |_, y| y.sqrt(), Ulp(6.5)),
            ("degrees(x)", |x, _| x.to_degrees(), Ulp(2.0)),
            ("radians(x)", |x, _| x.to_radians(), Ulp(2.0)),
            ("length(vec2(x, y))", f64::hypot, Ulp(9.0)),
            ("distance(x, y)", |x, y| (x - y).abs(), Ulp(9.0)),
            ("normalize(vec2(x, y)).y", |x, y| y / x.hypot(y), Ulp(20.0)),
            ("mix(x, y, 0.25)", |x, y| 0.75 * x + 0.25 * y, Absolute(2e-4)),
            ("quantizeToF16(x)", |x, _| x, Absolute(0.5)),
        ],
    )
}

#[test]
fn trigonometry() -> Result<()> {
    check(
        [-PI..PI, -1.0..1.0],
        &[
            ("sin(x)", |x, _| x.sin(), Absolute(1.0 / 2048.0)),
            ("cos(x)", |x, _| x.cos(), Absolute(1.0 / 2048.0)),
            ("tan(y)", |_, y| y.tan(), Absolute(2.3e-3)),
            ("atan(x)", |x, _| x.atan(), Ulp(4096.0)),
            ("atan2(y, x)", |x, y| y.atan2(x), Ulp(4096.0)),
            ("asin(y)", |_, y| y.asin(), Absolute(4.9e-4)),
            ("acos(y)", |_, y| y.acos(), Absolute(9.8e-4)),
        ],
    )
}

#[test]
fn exponentials() -> Result<()> {
    check(
        [-4.0..4.0, 0.5..2.0],
        &[
            ("exp(x)", |x, _| x.exp(), Ulp(11.0)),
            ("exp2(x)", |x, _| x.exp2(), Ulp(11.0)),
            ("log(y)", |_, y| y.ln(), Absolute(4.77e-7)),
            ("log2(y)", |_, y| y.log2(), Absolute(4.77e-7)),
            ("log(y * 1024)", |_, y| (y * 1024.0).ln(), Ulp(3.0)),
            ("log2(y / 1024)", |_, y| (y / 1024.0).log2(), Ulp(3.0)),
            ("pow(y, x)", |x, y| y.powf(x), Ulp(36.0)),
        ],
    )
}

#[test]
fn hyperbolic_functions() -> Result<()> {
    check(
        [-4.0..4.0, -0.9..0.9],
        &[
            ("sinh(x)", |x, _| x.sinh(), Absolute(3e-5)),
            ("cosh(x)", |x, _| x.cosh(), Ulp(13.0)),
            ("tanh(x)", |x, _| x.tanh(), Absolute(1e-5)),
            ("tanh(x * 16)", |x, _| (x * 16.0).tanh(), Absolute(1e-5)),
            ("asinh(x)", |x, _| x.asinh(), Absolute(3e-5)),
            ("acosh(x + 6)", |x, _| (x + 6.0).acosh(), Absolute(3e-6)),
            ("atanh(y)", |_, y| y.atanh(), Absolute(1e-6)),
        ],
    )
}
