//! Numeric literals, whose encoding depends on the type that they are read as.

use tint_ir::f16;

/// A scalar type that can have literals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberType {
    Integer { width: u32, signed: bool },
    Float { width: u32 },
}

impl NumberType {
    pub const WORD: NumberType = NumberType::Integer { width: 32, signed: false };

    pub fn takes_two_words(self) -> bool {
        let (NumberType::Integer { width, .. } | NumberType::Float { width }) = self;
        width > 32
    }

    /// The bits of the literal `text`, if it is one of this type.
    pub fn parse(self, text: &str) -> Option<u64> {
        let (negative, magnitude) = match text.strip_prefix('-') {
            Some(magnitude) => (true, magnitude),
            None => (false, text.strip_prefix('+').unwrap_or(text)),
        };
        if !magnitude.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
            return None;
        }
        let hex = magnitude.strip_prefix("0x").or_else(|| magnitude.strip_prefix("0X"));
        match (self, hex) {
            (NumberType::Integer { width: width @ 1..=64, signed }, _) => {
                let radix = if hex.is_some() { 16 } else { 10 };
                let magnitude = u64::from_str_radix(hex.unwrap_or(magnitude), radix).ok()?;
                let value = if negative { -i128::from(magnitude) } else { magnitude.into() };
                integer(value, width, signed, hex.is_some())
            }
            (NumberType::Float { width }, _) => {
                let bits =
                    hex.map_or_else(|| decimal(magnitude, width), |hex| hex_float(hex, width));
                Some(bits? | u64::from(negative) << (width - 1))
            }
            _ => None,
        }
    }
}

/// Hexadecimal literals give the bits, so they may set the sign bit. Signed values are extended.
fn integer(value: i128, width: u32, signed: bool, is_hex: bool) -> Option<u64> {
    let least = if signed { -(1 << (width - 1)) } else { 0 };
    let limit = 1 << (width - u32::from(signed && !is_hex));
    let spare = 64 - width;
    let bits = if signed { ((value as i64) << spare >> spare) as u64 } else { value as u64 };
    (least..limit).contains(&value).then_some(bits)
}

fn decimal(text: &str, width: u32) -> Option<u64> {
    let (is_finite, bits) = match width {
        16 => text.parse().map(f16::from_f64).map(|x| (x.is_finite(), x.to_bits().into())),
        32 => text.parse().map(|x: f32| (x.is_finite(), x.to_bits().into())),
        64 => text.parse().map(|x: f64| (x.is_finite(), x.to_bits())),
        _ => return None,
    }
    .ok()?;
    is_finite.then_some(bits)
}

/// One exponent past the largest spells an infinity or a NaN, which no general parser takes.
/// Digits that do not fit are cut off.
fn hex_float(text: &str, width: u32) -> Option<u64> {
    let (fraction_bits, bias): (i64, i64) = match width {
        16 => (10, 15),
        32 => (23, 127),
        64 => (52, 1023),
        _ => return None,
    };
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let significand = u128::from_str_radix(&[whole, fraction].concat(), 16).ok()?;
    let scale = i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64;
    let Some(leading) = significand.checked_ilog2() else { return Some(0) };

    let exponent = (scale + i64::from(leading)).max(1 - bias);
    let shift = scale - exponent + fraction_bits;
    let aligned = match shift {
        0.. => significand << shift,
        -127..0 => significand >> -shift,
        _ => 0,
    };
    // The leading one of a normal number carries into the exponent field.
    (exponent <= bias + 1)
        .then(|| (((exponent + bias - 1) as u64) << fraction_bits) + aligned as u64)
}

#[cfg(test)]
mod tests {
    use super::NumberType::{self, Float, Integer};

    #[track_caller]
    fn check(ty: NumberType, cases: &[(&str, Option<u32>)]) {
        for &(text, expected) in cases {
            assert_eq!(ty.parse(text).map(|bits| bits as u32), expected, "{text}");
        }
    }

    #[test]
    fn integers() {
        let signed = [
            ("-2147483648", Some(0x8000_0000)),
            ("2147483648", None),
            ("0xFFFFFFFF", Some(u32::MAX)),
            ("--1", None),
            ("1.0", None),
        ];
        check(Integer { width: 32, signed: true }, &signed);
        check(NumberType::WORD, &[("4294967295", Some(u32::MAX)), ("4294967296", None)]);
        check(NumberType::WORD, &[("-1", None)]);
        check(Integer { width: 16, signed: true }, &[("-2", Some(0xFFFF_FFFE))]);
    }

    #[test]
    fn floats() {
        let single = [
            ("1", Some(0x3F80_0000)),
            ("-0", Some(0x8000_0000)),
            ("0x1.8p+1", Some(0x4040_0000)),
            ("0x1p-149", Some(1)),
            ("0x1p-500", Some(0)),
            ("-0x1p+128", Some(0xFF80_0000)),
            ("0x1.8p+128", Some(0x7FC0_0000)),
            ("0x1p+129", None),
            ("1e39", None),
            ("inf", None),
        ];
        check(Float { width: 32 }, &single);
        check(Float { width: 16 }, &[("1.5", Some(0x3E00)), ("0x1p+16", Some(0x7C00))]);
    }
}
