//! Numeric literals.

use tint_ir::{Number, Scalar, f16};

use crate::reader::errors::syntax::NumberFault;

type Value = Result<Number, NumberFault>;

/// Where the parts of a number end.
pub(super) struct Shape {
    is_hexadecimal: bool,
    whole_end: usize,
    fraction_end: usize,
    exponent_end: usize,
    /// The end of the suffix, and so of the whole number.
    pub length: usize,
}

impl Shape {
    /// The shape of the number at the start of `bytes`.
    #[inline(always)]
    pub fn of(bytes: &[u8]) -> Shape {
        match bytes {
            [b'0', b'x' | b'X', ..] => Shape::scan::<true>(bytes),
            _ => Shape::scan::<false>(bytes),
        }
    }

    #[inline(always)]
    fn scan<const HEXADECIMAL: bool>(bytes: &[u8]) -> Shape {
        let byte = |index: usize| bytes.get(index).copied().unwrap_or(0);
        let skip_digits = |mut index: usize, letters: bool| {
            while byte(index).is_ascii_digit() || letters && byte(index).is_ascii_hexdigit() {
                index += 1;
            }
            index
        };
        let (start, exponent_mark) = if HEXADECIMAL { (2, b'p') } else { (0, b'e') };
        let whole_end = skip_digits(start, HEXADECIMAL);
        let has_point = byte(whole_end) == b'.';
        let fraction_end =
            if has_point { skip_digits(whole_end + 1, HEXADECIMAL) } else { whole_end };
        let mut exponent_end = fraction_end;
        if byte(fraction_end) | 0x20 == exponent_mark {
            let digits =
                fraction_end + 1 + usize::from(matches!(byte(fraction_end + 1), b'+' | b'-'));
            if byte(digits).is_ascii_digit() {
                exponent_end = skip_digits(digits, false);
            }
        }
        let is_suffix = |letter| match letter {
            b'i' | b'u' => exponent_end == whole_end,
            b'f' | b'h' => !HEXADECIMAL || exponent_end != fraction_end,
            _ => false,
        };
        let suffix = match byte(exponent_end) {
            b'l' if byte(exponent_end + 1) != b'h' && is_suffix(byte(exponent_end + 1)) => 2,
            letter => usize::from(is_suffix(letter)),
        };
        let length = exponent_end + suffix;
        Shape { is_hexadecimal: HEXADECIMAL, whole_end, fraction_end, exponent_end, length }
    }

    /// The value of `text`, which has this shape.
    #[inline]
    pub fn value(&self, text: &str) -> Value {
        let (digits, suffix) = text.split_at(self.exponent_end);
        let is_whole = self.exponent_end == self.whole_end;
        match (self.is_hexadecimal, is_whole, suffix) {
            (true, true, _) => integer(&digits[2..], 16, suffix),
            (true, false, _) => self.hexadecimal(digits, suffix),
            (false, true, _) if digits.len() > 1 && digits.starts_with('0') => {
                Err(NumberFault::LeadingZero)
            }
            (false, true, "" | "i" | "u" | "li" | "lu") => integer(digits, 10, suffix),
            (false, ..) => float(digits.parse().map_err(|_| NumberFault::NoDigits)?, suffix),
        }
    }

    fn hexadecimal(&self, text: &str, suffix: &str) -> Value {
        let whole = &text[2..self.whole_end];
        let fraction = text.get(self.whole_end + 1..self.fraction_end).unwrap_or("");
        if whole.is_empty() && fraction.is_empty() {
            return Err(NumberFault::NoDigits);
        }
        let exponent = text.get(self.fraction_end + 1..).unwrap_or("0");
        let (value, is_exact) = hexadecimal_float(whole, fraction, exponent);
        let number = float(value, suffix)?;
        if !suffix.is_empty() && (!is_exact || number.as_float() != Some(value)) {
            return Err(NumberFault::Inexact(number.scalar()));
        }
        Ok(number)
    }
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

fn integer(digits: &str, radix: u32, suffix: &str) -> Value {
    if digits.is_empty() {
        return Err(NumberFault::NoDigits);
    }
    let value = i64::from_str_radix(digits, radix).ok();
    let (number, scalar) = match suffix {
        "i" => (value.and_then(|it| it.try_into().ok()).map(Number::I32), Scalar::I32),
        "u" => (value.and_then(|it| it.try_into().ok()).map(Number::U32), Scalar::U32),
        "li" => (value.map(Number::I64), Scalar::I64),
        "lu" => (u64::from_str_radix(digits, radix).ok().map(Number::U64), Scalar::U64),
        _ => (value.map(Number::AbstractInt), Scalar::AbstractInt),
    };
    number.ok_or(NumberFault::TooLarge(scalar))
}

fn float(value: f64, suffix: &str) -> Value {
    let (number, largest) = match suffix {
        "f" => (Number::F32(value as f32), f64::from(f32::MAX)),
        "h" => (Number::F16(f16::from_f64(value)), f16::MAX.to_f64()),
        "lf" => (Number::F64(value), f64::MAX),
        _ => (Number::AbstractFloat(value), f64::MAX),
    };
    if value <= largest { Ok(number) } else { Err(NumberFault::TooLarge(number.scalar())) }
}
