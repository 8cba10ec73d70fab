//! Numeric literals.

use tint_ir::{Number, f16};

use crate::errors::syntax::NumberFault;

type Value = Result<Number, NumberFault>;

/// Reads the number at the start of `text`, and gives its length and value.
#[inline]
pub(super) fn scan(text: &str) -> (usize, Value) {
    match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => hexadecimal(text),
        _ => decimal(text),
    }
}

/// Where the parts of a number end.
struct Shape {
    whole_end: usize,
    fraction_end: usize,
    exponent_end: usize,
}

impl Shape {
    #[inline]
    fn of(bytes: &[u8], start: usize, is_digit: fn(&u8) -> bool, exponent_mark: u8) -> Shape {
        let skip = |from: usize, is_digit: fn(&u8) -> bool| {
            from + bytes[from..].iter().take_while(|byte| is_digit(byte)).count()
        };
        let whole_end = skip(start, is_digit);
        let has_point = bytes.get(whole_end) == Some(&b'.');
        let fraction_end = if has_point { skip(whole_end + 1, is_digit) } else { whole_end };
        let exponent_end = match bytes[fraction_end..] {
            [mark, b'0'..=b'9', ..] | [mark, b'+' | b'-', b'0'..=b'9', ..]
                if mark.to_ascii_lowercase() == exponent_mark =>
            {
                skip(fraction_end + 2, u8::is_ascii_digit)
            }
            _ => fraction_end,
        };
        Shape { whole_end, fraction_end, exponent_end }
    }
}

#[inline]
fn decimal(text: &str) -> (usize, Value) {
    let bytes = text.as_bytes();
    let shape = Shape::of(bytes, 0, u8::is_ascii_digit, b'e');
    let end = shape.exponent_end;
    let suffix = bytes.get(end).copied();
    let has_float_suffix = matches!(suffix, Some(b'f' | b'h'));
    if end == shape.whole_end {
        if end > 1 && bytes[0] == b'0' {
            return (end, Err(NumberFault::LeadingZero));
        }
        if !has_float_suffix {
            return integer(bytes, 0, end, 10);
        }
    }
    let value = text[..end].parse().map_err(|_| NumberFault::NoDigits);
    (end + usize::from(has_float_suffix), value.and_then(|value| float(value, suffix)))
}

fn hexadecimal(text: &str) -> (usize, Value) {
    let bytes = text.as_bytes();
    let Shape { whole_end, fraction_end, exponent_end: end } =
        Shape::of(bytes, 2, u8::is_ascii_hexdigit, b'p');
    let whole = &text[2..whole_end];
    let fraction = text.get(whole_end + 1..fraction_end).unwrap_or("");
    if whole.is_empty() && fraction.is_empty() {
        return (end, Err(NumberFault::NoDigits));
    }
    if end == whole_end {
        return integer(bytes, 2, end, 16);
    }
    let exponent = text.get(fraction_end + 1..end);
    let suffix = exponent.and(bytes.get(end).copied()).filter(|byte| matches!(byte, b'f' | b'h'));
    let (value, is_exact) = hexadecimal_float(whole, fraction, exponent.unwrap_or("0"));
    let literal = float(value, suffix).and_then(|literal| match literal {
        Number::F32(near) if !is_exact || f64::from(near) != value => {
            Err(NumberFault::Inexact("f32"))
        }
        Number::F16(near) if !is_exact || near.to_f64() != value => {
            Err(NumberFault::Inexact("f16"))
        }
        _ => Ok(literal),
    });
    (end + usize::from(suffix.is_some()), literal)
}

/// The double next to a hexadecimal float, and whether they are equal.
fn hexadecimal_float(whole: &str, fraction: &str, exponent: &str) -> (f64, bool) {
    // An exponent too long to parse is past the range of doubles anyway.
    let huge = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let mut power = i64::from(exponent.parse().unwrap_or(huge)) - 4 * fraction.len() as i64;
    let (mut significand, mut is_exact) = (0u64, true);
    for digit in whole.chars().chain(fraction.chars()).filter_map(|digit| digit.to_digit(16)) {
        if significand >> 60 == 0 {
            significand = significand << 4 | u64::from(digit);
        } else {
            power += 4;
            is_exact &= digit == 0;
        }
    }
    let rounded = significand as f64;
    // Scaled in three steps, since the whole factor may not be a double.
    let power = power.clamp(-1200, 1200);
    let steps = [power / 3, power / 3, power - 2 * (power / 3)];
    let scale = |value: f64, step: &i64| value * f64::from_bits(((1023 + step) as u64) << 52);
    let value = steps.iter().fold(rounded, scale);
    let underflowed = value == 0.0 && significand != 0;
    (value, is_exact && rounded as u128 == u128::from(significand) && !underflowed)
}

#[inline]
fn integer(bytes: &[u8], start: usize, end: usize, radix: u32) -> (usize, Value) {
    let value = bytes[start..end].iter().try_fold(0i64, |value, &digit| {
        let digit = char::from(digit).to_digit(radix)?;
        value.checked_mul(i64::from(radix))?.checked_add(i64::from(digit))
    });
    let (length, literal, type_name) = match bytes.get(end) {
        Some(b'i') => (end + 1, value.and_then(|v| v.try_into().ok()).map(Number::I32), "i32"),
        Some(b'u') => (end + 1, value.and_then(|v| v.try_into().ok()).map(Number::U32), "u32"),
        _ => (end, value.map(Number::AbstractInt), "AbstractInt"),
    };
    (length, literal.ok_or(NumberFault::TooLarge(type_name)))
}

#[inline]
fn float(value: f64, suffix: Option<u8>) -> Value {
    let (literal, largest, type_name) = match suffix {
        Some(b'f') => (Number::F32(value as f32), f64::from(f32::MAX), "f32"),
        Some(b'h') => (Number::F16(f16::from_f64(value)), f16::MAX.to_f64(), "f16"),
        _ => (Number::AbstractFloat(value), f64::MAX, "AbstractFloat"),
    };
    if value <= largest { Ok(literal) } else { Err(NumberFault::TooLarge(type_name)) }
}
