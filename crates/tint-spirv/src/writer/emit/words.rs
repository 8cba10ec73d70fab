//! Ids, and instructions as words.

use smallvec::SmallVec;
use spirv::Op;

/// The most words in one instruction, whose length has 16 bits.
pub(super) const MAX_INSTRUCTION_WORDS: usize = 0xFFFF;

/// The id of a type, value, function or label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(pub u32);

impl Id {
    /// What has no id, or none yet.
    pub const NONE: Id = Id(0);

    /// This id, unless it is [`NONE`](Self::NONE).
    #[inline(always)]
    pub fn known(self) -> Option<Id> {
        (self != Id::NONE).then_some(self)
    }
}

/// A short list of ids.
pub(super) type Ids = SmallVec<[Id; 8]>;

/// A run of instructions.
#[derive(Default)]
pub(super) struct Section {
    pub words: Vec<u32>,
    /// The length of the longest instruction.
    pub longest: usize,
}

impl Section {
    pub fn with_capacity(words: usize) -> Section {
        Section { words: Vec::with_capacity(words), longest: 0 }
    }

    /// Appends an instruction.
    #[inline]
    pub fn put(&mut self, op: Op, operands: impl Operands) {
        let start = self.words.len();
        self.words.push(0);
        operands.encode(&mut self.words);
        let length = self.words.len() - start;
        self.longest = self.longest.max(length);
        self.words[start] = (length as u32) << 16 | op as u32;
    }

    /// Moves the instructions of `other` to the word `at`.
    pub fn insert(&mut self, at: usize, other: &mut Section) {
        let (end, count) = (self.words.len(), other.words.len());
        self.words.resize(end + count, 0);
        self.words.copy_within(at..end, at + count);
        self.words[at..at + count].copy_from_slice(&other.words);
        other.words.clear();
    }

    /// The operation and operands of each instruction from the word `start` on.
    pub fn instructions_from(&self, start: usize) -> impl Iterator<Item = (Op, &[u32])> {
        let mut rest = &self.words[start..];
        std::iter::from_fn(move || {
            let &first = rest.first()?;
            let instruction = rest.split_off(..(first >> 16) as usize)?;
            Some((Op::from_u32(first & 0xFFFF)?, instruction.get(1..)?))
        })
    }
}

/// One operand, or several in a tuple or list.
pub(super) trait Operands {
    fn encode(self, words: &mut Vec<u32>);
}

impl Operands for Id {
    #[inline(always)]
    fn encode(self, words: &mut Vec<u32>) {
        words.push(self.0);
    }
}

impl Operands for u32 {
    #[inline(always)]
    fn encode(self, words: &mut Vec<u32>) {
        words.push(self);
    }
}

/// UTF-8, padded with at least one zero byte.
impl Operands for &str {
    fn encode(self, words: &mut Vec<u32>) {
        let (whole, rest) = self.as_bytes().as_chunks();
        words.extend(whole.iter().copied().map(u32::from_le_bytes));
        words.push(rest.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte)));
    }
}

impl<T: Operands> Operands for Option<T> {
    #[inline(always)]
    fn encode(self, words: &mut Vec<u32>) {
        if let Some(operands) = self {
            operands.encode(words);
        }
    }
}

impl<T: Operands + Copy> Operands for &[T] {
    #[inline(always)]
    fn encode(self, words: &mut Vec<u32>) {
        for operand in self {
            operand.encode(words);
        }
    }
}

impl<const N: usize> Operands for [Id; N] {
    #[inline(always)]
    fn encode(self, words: &mut Vec<u32>) {
        self[..].encode(words);
    }
}

macro_rules! tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Operands),*> Operands for ($($part,)*) {
            #[inline(always)]
            #[allow(non_snake_case)]
            fn encode(self, _words: &mut Vec<u32>) {
                let ($($part,)*) = self;
                $($part.encode(_words);)*
            }
        }
    )*};
}

tuples!(() (A B) (A B C) (A B C D) (A B C D E));

macro_rules! enumerants {
    (values: $($value:ident)*; masks: $($mask:ident)*) => {
        $(impl Operands for spirv::$value {
            #[inline(always)]
            fn encode(self, words: &mut Vec<u32>) {
                words.push(self as u32);
            }
        })*
        $(impl Operands for spirv::$mask {
            #[inline(always)]
            fn encode(self, words: &mut Vec<u32>) {
                words.push(self.bits());
            }
        })*
    };
}

enumerants! {
    values: AddressingModel BuiltIn Capability Decoration Dim ExecutionMode ExecutionModel
        GlslStd450Op GroupOperation ImageFormat MemoryModel NonsemanticShaderDebuginfo100Op Op
        StorageClass;
    masks: FunctionControl ImageOperands LoopControl SelectionControl
}
