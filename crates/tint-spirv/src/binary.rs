//! The binary format: a header, then instructions that each start with their length and opcode.

use std::borrow::Cow;
use std::cell::Cell;

use spirv::Op;

use crate::error::{Error, Result, bail};

/// A word in little-endian order. Bytes need no alignment, so the input is read where it lies.
pub(crate) type Word = [u8; 4];

/// The words ahead of the first instruction.
pub(crate) const HEADER_WORDS: usize = 5;

/// The largest id bound that the specification requires a consumer to take.
pub(crate) const MAX_ID_BOUND: u32 = 0x3F_FFFF;

/// The name of a type, value, block or function within a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(pub u32);

/// Where an instruction starts, in words from the start of the module.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offset(pub u32);

impl Offset {
    pub const FIRST: Offset = Offset(HEADER_WORDS as u32);
}

/// A module whose header is sound.
pub(crate) struct Binary<'a> {
    words: Cow<'a, [Word]>,
    /// The latest opcode with each low byte. Recognising one takes a long chain of comparisons.
    known: [Cell<Option<Op>>; 256],
}

impl<'a> Binary<'a> {
    /// Borrows a little-endian module, or swaps a copy of a big-endian one.
    pub fn decode(bytes: &'a [u8]) -> Result<Binary<'a>> {
        let (words, rest) = bytes.as_chunks::<4>();
        let words = match words.first() {
            Some(&magic) if u32::from_le_bytes(magic) == spirv::MAGIC_NUMBER => words.into(),
            Some(&magic) if u32::from_be_bytes(magic) == spirv::MAGIC_NUMBER => {
                words.iter().map(|&[a, b, c, d]| [d, c, b, a]).collect()
            }
            _ => bail!("this is not SPIR-V: it does not start with the magic number 0x07230203"),
        };
        if !rest.is_empty() {
            bail!("the module is truncated: {} bytes are not whole words", bytes.len());
        }
        Binary::new(words)
    }

    pub fn new(words: Cow<'a, [Word]>) -> Result<Binary<'a>> {
        let Some(&[_, [_, minor, major, _], _, bound, _]) = words.first_chunk() else {
            bail!("the module is truncated: it ends within its header");
        };
        if major != 1 || minor > 6 {
            bail!("SPIR-V {major}.{minor} is not supported; versions 1.0 to 1.6 are");
        }
        let bound = u32::from_le_bytes(bound);
        if bound > MAX_ID_BOUND {
            bail!("the id bound is {bound}, above the limit of {MAX_ID_BOUND}");
        }
        Ok(Binary { words, known: [const { Cell::new(None) }; 256] })
    }

    pub fn words(&self) -> &[Word] {
        &self.words
    }

    pub fn minor_version(&self) -> u8 {
        let [_, minor, _, _] = self.words[1];
        minor
    }

    /// A number above every id.
    pub fn bound(&self) -> u32 {
        u32::from_le_bytes(self.words[3])
    }

    /// The offset after the last instruction.
    pub fn end(&self) -> Offset {
        Offset(self.words.len() as u32)
    }

    /// The opcode and the claimed length in words of the instruction at `offset`.
    #[inline]
    pub fn head(&self, offset: Offset) -> Option<(u32, u32)> {
        let head = u32::from_le_bytes(*self.words.get(offset.0 as usize)?);
        Some((head & 0xFFFF, head >> 16))
    }

    /// The first instruction from `offset` on whose opcode `is_wanted`, or that is damaged.
    #[inline]
    pub fn find(
        &self,
        mut offset: Offset,
        is_wanted: impl Fn(u32) -> bool,
    ) -> Result<Instruction<'_>> {
        while let Some((opcode, length @ 1..)) = self.head(offset)
            && !is_wanted(opcode)
            && offset.0 + length <= self.end().0
        {
            offset.0 += length;
        }
        self.instruction(offset)
    }

    /// The instruction at `offset`.
    #[inline]
    pub fn instruction(&self, offset: Offset) -> Result<Instruction<'_>> {
        let (opcode, length) = self.head(offset).unwrap_or_default();
        let start = offset.0 as usize;
        match (self.words.get(start + 1..start + length as usize), self.op(opcode)) {
            (Some(words), Some(op)) => Ok(Instruction { op, offset, operands: Operands(words) }),
            _ => Err(self.undecodable(offset)),
        }
    }

    #[inline]
    fn op(&self, opcode: u32) -> Option<Op> {
        let slot = &self.known[opcode as usize % self.known.len()];
        if slot.get().is_none_or(|op| op as u32 != opcode) {
            slot.set(Op::from_u32(opcode));
        }
        slot.get()
    }

    #[cold]
    fn undecodable(&self, offset: Offset) -> Error {
        let left = self.end().0.saturating_sub(offset.0);
        let message = match self.head(offset) {
            None => return Error::malformed("the module ends within this function"),
            Some((_, 0)) => "an instruction has a length of zero".to_owned(),
            Some((_, length)) if length > left => {
                format!("the module is truncated: {length} words are needed and {left} are left")
            }
            Some((opcode, _)) => format!("opcode {opcode} is unknown"),
        };
        Error::malformed(message).at(offset)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Instruction<'a> {
    pub op: Op,
    pub offset: Offset,
    pub operands: Operands<'a>,
}

impl Instruction<'_> {
    /// Where the next instruction starts.
    #[inline]
    pub fn end(&self) -> Offset {
        Offset(self.offset.0 + 1 + self.operands.len() as u32)
    }
}

/// The operands of an instruction that are still to be read.
#[derive(Clone, Copy)]
pub(crate) struct Operands<'a>(&'a [Word]);

impl<'a> Operands<'a> {
    #[inline]
    pub fn word(&mut self) -> Result<u32> {
        self.next().ok_or_else(too_few_operands)
    }

    /// The bits of a number, which takes a second word if it `is_wide`.
    #[inline]
    pub fn literal(&mut self, is_wide: bool) -> Result<u64> {
        let (low, high) = (self.word()?, if is_wide { self.word()? } else { 0 });
        Ok(u64::from(high) << u32::BITS | u64::from(low))
    }

    #[inline]
    pub fn id(&mut self) -> Result<Id> {
        self.word().map(Id)
    }

    /// The remaining operands as ids.
    #[inline]
    pub fn ids(self) -> impl ExactSizeIterator<Item = Id> + Clone + 'a {
        self.map(Id)
    }

    #[inline]
    pub fn take_ids<const N: usize>(&mut self) -> Result<[Id; N]> {
        Ok(self.take_words()?.map(Id))
    }

    #[inline]
    pub fn take_words<const N: usize>(&mut self) -> Result<[u32; N]> {
        let (words, rest) = self.0.split_first_chunk().ok_or_else(too_few_operands)?;
        self.0 = rest;
        Ok(words.map(u32::from_le_bytes))
    }

    /// An enumerant, which `parse` recognises.
    pub fn enumerant<T>(&mut self, what: &str, parse: fn(u32) -> Option<T>) -> Result<T> {
        let word = self.word()?;
        parse(word).ok_or_else(|| Error::unsupported(format!("{what} {word} is unknown")))
    }

    /// A string. Bytes that are not UTF-8 are replaced, as strings only ever name things.
    pub fn string(&mut self) -> Result<Cow<'a, str>> {
        let bytes = self.0.as_flattened();
        let Some(length) = bytes.iter().position(|&byte| byte == 0) else {
            bail!("a string has no end");
        };
        self.0 = &self.0[length / 4 + 1..];
        Ok(String::from_utf8_lossy(&bytes[..length]))
    }
}

impl Iterator for Operands<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.0.split_off_first().map(|&word| u32::from_le_bytes(word))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for Operands<'_> {}

#[cold]
fn too_few_operands() -> Error {
    Error::malformed("the instruction has too few operands")
}
