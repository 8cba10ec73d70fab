//! Macros for the kinds of small value that the IR is made of.

/// Declares a `u32` arena index whose `Option` is no larger. Its bits count up from 1, or from the
/// number after `from`.
#[macro_export]
macro_rules! id {
    ($(#[$meta:meta])* $visibility:vis $name:ident) => {
        $crate::id! { $(#[$meta])* $visibility $name from 1 }
    };
    ($(#[$meta:meta])* $visibility:vis $name:ident from $first:expr) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility struct $name(::std::num::NonZeroU32);

        impl $crate::EntityRef for $name {
            #[inline]
            fn new(index: usize) -> Self {
                let first = const { ::std::num::NonZeroU32::new($first).unwrap() };
                Self(first.saturating_add(index as u32))
            }

            #[inline]
            fn index(self) -> usize {
                self.0.get() as usize - $first as usize
            }
        }

        impl From<::std::num::NonZeroU32> for $name {
            #[inline]
            fn from(bits: ::std::num::NonZeroU32) -> Self {
                Self(bits)
            }
        }

        impl From<$name> for ::std::num::NonZeroU32 {
            #[inline]
            fn from(id: $name) -> Self {
                id.0
            }
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                write!(f, "{}({})", stringify!($name), $crate::EntityRef::index(*self))
            }
        }
    };
}

/// Declares a plain enum whose variants each have a spelling.
#[macro_export]
macro_rules! named_enum {
    (
        $(#[$meta:meta])* $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $name {
            $(#[doc = concat!("`", $text, "`")] $(#[$variant_meta])* $variant,)*
        }

        impl $name {
            /// Every variant, in the order of their discriminants.
            pub const ALL: &'static [Self] = &[$(Self::$variant,)*];

            /// The variant at `index` of [`ALL`](Self::ALL). Unlike indexing, this compiles to one
            /// comparison.
            #[inline(always)]
            pub const fn from_index(index: usize) -> Option<Self> {
                $(if index == Self::$variant as usize {
                    return Some(Self::$variant);
                })*
                None
            }

            /// How the variant is spelled.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            /// The variant that is spelled `name`.
            pub fn from_name(name: &str) -> Option<Self> {
                Self::from_index($crate::words![$($text),*].position(name)?)
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.write_str(self.name())
            }
        }

        $crate::serialize_by_name!($name);
    };
}

/// Declares a set of the variants of a [`named_enum`], with one bit for each.
#[macro_export]
macro_rules! named_set {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident($bits:ty) of $member:ident;) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        $visibility struct $name($bits);

        impl $name {
            /// The empty set.
            pub const NONE: Self = Self(0);
            #[allow(dead_code, reason = "not every set is ever full")]
            const EVERY: Self = Self(<$bits>::MAX >> (<$bits>::BITS - $member::ALL.len() as u32));

            /// This set and `member`.
            #[must_use]
            pub const fn with(self, member: $member) -> Self {
                Self(self.0 | 1 << member as u8)
            }

            /// This set less `member`.
            #[must_use]
            pub const fn without(self, member: $member) -> Self {
                Self(self.0 & !(1 << member as u8))
            }

            /// Whether `member` is in the set.
            #[inline]
            pub const fn contains(self, member: $member) -> bool {
                self.0 >> member as u8 & 1 != 0
            }

            /// The members, in a fixed order.
            pub fn iter(self) -> impl Iterator<Item = $member> {
                let candidates = &$member::ALL[..(<$bits>::BITS - self.0.leading_zeros()) as usize];
                candidates.iter().copied().filter(move |&member| self.contains(member))
            }
        }

        impl FromIterator<$member> for $name {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, Self::with)
            }
        }

        impl ::std::fmt::Debug for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        #[cfg(feature = "serde")]
        impl ::serde::Serialize for $name {
            fn serialize<S: ::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter().map($member::name))
            }
        }
    };
}

// A `cfg` inside `named_enum` would test the features of the crate that uses it.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_by_name {
    ($name:ident) => {
        impl $crate::serde::Serialize for $name {
            fn serialize<S: $crate::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}

#[cfg(not(feature = "serde"))]
#[doc(hidden)]
#[macro_export]
macro_rules! serialize_by_name {
    ($name:ident) => {};
}
