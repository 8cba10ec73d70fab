//! Fixed lists of words, such as a language's keywords, with a hash table that is built at compile time.
//!
//! A `match` on text compiles to a chain of comparisons, which is long and hard to predict.

/// The [`Words`] that are listed.
#[macro_export]
macro_rules! words {
    ($($word:literal),* $(,)?) => {{
        const LIST: &[&str] = &[$($word),*];
        const SLOTS: [$crate::WordSlot; (3 * LIST.len()).next_power_of_two()] =
            $crate::WordSlot::table(LIST);
        $crate::Words::new(concat!($($word),*), &SLOTS)
    }};
}

/// A list of distinct words, made by [`words!`](crate::words).
#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// All the words, end to end. A slice for each would have to be relocated when a program starts.
    text: &'static str,
    slots: &'static [WordSlot],
}

/// An entry in the table of some [`Words`].
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct WordSlot {
    start: u16,
    length: u8,
    /// More bits of the hash, which spare nearly every comparison that would fail.
    tag: u8,
    /// The word's place in the list, or [`VACANT`].
    position: u16,
}

const VACANT: u16 = u16::MAX;

impl Words {
    #[doc(hidden)]
    pub const fn new(text: &'static str, slots: &'static [WordSlot]) -> Words {
        Words { text, slots }
    }

    /// Where `word` stands in the list.
    pub fn position(&self, word: &str) -> Option<usize> {
        let (mut index, tag) = hash(word.as_bytes());
        loop {
            let slot = self.slots[index & (self.slots.len() - 1)];
            if slot.position == VACANT {
                return None;
            }
            let (start, length) = (usize::from(slot.start), usize::from(slot.length));
            if slot.tag == tag && self.text.as_bytes()[start..start + length] == *word.as_bytes() {
                return Some(slot.position.into());
            }
            index += 1;
        }
    }

    /// Whether `word` is in the list.
    #[inline]
    pub fn contains(&self, word: &str) -> bool {
        self.position(word).is_some()
    }
}

impl WordSlot {
    pub const fn table<const SLOTS: usize>(words: &[&str]) -> [WordSlot; SLOTS] {
        let mut slots = [WordSlot { start: 0, length: 0, tag: 0, position: VACANT }; SLOTS];
        let (mut position, mut start) = (0, 0);
        while position < words.len() {
            let word = words[position].as_bytes();
            assert!(word.len() <= u8::MAX as usize, "a word is too long");
            let (mut index, tag) = hash(word);
            while slots[index % SLOTS].position != VACANT {
                index += 1;
            }
            let length = word.len() as u8;
            slots[index % SLOTS] = WordSlot { start, length, tag, position: position as u16 };
            start += length as u16;
            position += 1;
        }
        slots
    }
}

/// The first slot to try for `word`, and its tag. Reading only four bytes takes no loop.
#[inline]
const fn hash(word: &[u8]) -> (usize, u8) {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let Some(last) = word.len().checked_sub(1) else { return (0, 0) };
    let sample = [word[0], word[last / 2], word[last - last.div_ceil(4)], word[last]];
    let key = (u32::from_le_bytes(sample) as u64) << 8 | last as u8 as u64;
    let mixed = key.wrapping_mul(GOLDEN_RATIO);
    ((mixed >> 44) as usize, (mixed >> 36) as u8)
}

#[cfg(test)]
mod tests {
    use crate::Builtin;

    #[test]
    fn finds_each_word_at_its_position() {
        for &builtin in Builtin::ALL {
            assert_eq!(Builtin::from_name(builtin.name()), Some(builtin));
        }
    }

    #[test]
    fn tells_apart_words_that_hash_alike() {
        let words = words!["a_bcdefghi", "a-bcdefghi", "x"];
        assert_eq!(words.position("a_bcdefghi"), Some(0));
        assert_eq!(words.position("a-bcdefghi"), Some(1));
        assert_eq!(words.position("x"), Some(2));
        for other in ["a+bcdefghi", "", "a", "xx", "é"] {
            assert_eq!(words.position(other), None, "{other}");
        }
    }
}
