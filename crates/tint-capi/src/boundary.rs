//! What every call does on its way in and out.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr;

use tint_rs::ErrorKind;

use crate::messages::Messages;

#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok,
    InvalidShader,
    UnknownEntryPoint,
    InvalidPipeline,
    Unsupported,
    InvalidArgument,
    InternalError,
}

/// Why a call fails.
pub enum Failure {
    Refused(tint_rs::Error),
    Argument(String),
}

impl From<tint_rs::Error> for Failure {
    fn from(error: tint_rs::Error) -> Failure {
        Failure::Refused(error)
    }
}

impl Failure {
    pub fn unknown(what: &str, value: impl std::fmt::Display) -> Failure {
        Failure::Argument(format!("`{value}` is no {what} that this library has"))
    }

    pub fn null(what: &str) -> Failure {
        Failure::Argument(format!("`{what}` is NULL"))
    }
}

/// Runs the body of a `create` function, and hands its object and messages to the caller.
pub unsafe fn create<T>(
    object: *mut *mut T,
    messages: *mut *mut Messages,
    body: impl FnOnce() -> Result<T, Failure>,
    warnings: fn(&T) -> Messages,
) -> Status {
    let body = || if object.is_null() { Err(Failure::null("result")) } else { body() };
    // SAFETY: each pointer is null or may be written.
    unsafe {
        let (status, made) = call(messages, body, warnings);
        hand_over(object, made);
        status
    }
}

/// Runs the body of any function that can fail, and hands its messages to the caller.
pub unsafe fn call<T>(
    messages: *mut *mut Messages,
    body: impl FnOnce() -> Result<T, Failure>,
    warnings: fn(&T) -> Messages,
) -> (Status, Option<T>) {
    let is_wanted = !messages.is_null();
    let attempt = || match body() {
        Ok(made) => (Status::Ok, is_wanted.then(|| warnings(&made)), Some(made)),
        Err(Failure::Refused(error)) => {
            (status_of(error.kind()), is_wanted.then(|| Messages::new(error.messages())), None)
        }
        Err(Failure::Argument(text)) => (Status::InvalidArgument, Some(Messages::one(&text)), None),
    };
    let (status, said, made) = catch_unwind(AssertUnwindSafe(attempt)).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref().copied()).unwrap_or_default();
        (Status::InternalError, Some(Messages::one(&format!("internal error: {text}"))), None)
    });
    // SAFETY: the pointer is null or may be written.
    unsafe { hand_over(messages, said) };
    (status, made)
}

unsafe fn hand_over<T>(place: *mut *mut T, value: Option<T>) {
    if !place.is_null() {
        // SAFETY: the caller of `create` gave this place to be written.
        unsafe { place.write(value.map_or(ptr::null_mut(), |value| Box::into_raw(value.into()))) }
    }
}

fn status_of(kind: ErrorKind) -> Status {
    match kind {
        ErrorKind::InvalidShader => Status::InvalidShader,
        ErrorKind::UnknownEntryPoint => Status::UnknownEntryPoint,
        ErrorKind::InvalidPipeline => Status::InvalidPipeline,
        ErrorKind::Unsupported => Status::Unsupported,
        _ => Status::InternalError,
    }
}

/// A string of the caller's, which may be null.
#[repr(transparent)]
#[derive(Default)]
pub struct Text(*const c_char);

impl Text {
    pub fn get(&self, what: &str) -> Result<Option<&str>, Failure> {
        // SAFETY: only C makes a `Text` that is not null, and then it ends in NUL and outlives
        // the call, which is all that Rust can borrow it for.
        let text = (!self.0.is_null()).then(|| unsafe { CStr::from_ptr(self.0) });
        text.map(|text| utf8(text.to_bytes(), what)).transpose()
    }

    /// What the text is the name of, or the default if it is null.
    pub fn parse<T: Default>(
        &self,
        what: &str,
        from_name: fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let known = |name| from_name(name).ok_or_else(|| Failure::unknown(what, name));
        self.get(what)?.map_or(Ok(T::default()), known)
    }
}

pub fn utf8<'a>(bytes: &'a [u8], what: &str) -> Result<&'a str, Failure> {
    str::from_utf8(bytes).map_err(|error| Failure::Argument(format!("`{what}` is {error}")))
}

/// An array of the caller's: a pointer and a count.
#[repr(C)]
pub struct Array<T>(*const T, usize);

impl<T> Array<T> {
    /// `items` must be null or point to `count` values that outlive the array.
    pub unsafe fn new(items: *const T, count: usize) -> Array<T> {
        Array(items, count)
    }

    pub fn get(&self, what: &str) -> Result<&[T], Failure> {
        match *self {
            Array(_, 0) => Ok(&[]),
            Array(items, _) if items.is_null() => Err(Failure::null(what)),
            // SAFETY: C, or the caller of `new`, vouches for both.
            Array(items, count) => Ok(unsafe { std::slice::from_raw_parts(items, count) }),
        }
    }

    pub fn convert<U, C: FromIterator<U>>(
        &self,
        what: &str,
        convert: impl Fn(&T) -> Result<U, Failure>,
    ) -> Result<C, Failure> {
        self.get(what)?.iter().map(convert).collect()
    }
}

impl<T> Default for Array<T> {
    fn default() -> Self {
        Array(ptr::null(), 0)
    }
}

/// A string that C sees as a `const char *`, and that is freed with the object that holds it.
#[repr(transparent)]
#[derive(Default)]
pub struct OwnedText(*mut c_char);

impl OwnedText {
    pub fn new(text: String) -> OwnedText {
        // A message can quote a NUL from the source.
        let text = if text.contains('\0') { text.replace('\0', "\u{FFFD}") } else { text };
        OwnedText(CString::new(text).unwrap_or_default().into_raw())
    }

    /// The `words` with spaces between them.
    pub fn words<'a>(words: impl Iterator<Item = &'a str>) -> OwnedText {
        OwnedText::new(words.collect::<Vec<_>>().join(" "))
    }

    /// The JSON of `map`, or null.
    pub fn source_map(map: Option<impl serde::Serialize>) -> OwnedText {
        let json = map.and_then(|map| serde_json::to_string(&map).ok());
        json.map(OwnedText::new).unwrap_or_default()
    }
}

impl Drop for OwnedText {
    fn drop(&mut self) {
        if !self.0.is_null() {
            // SAFETY: it came from `into_raw`, and C only reads it.
            drop(unsafe { CString::from_raw(self.0) });
        }
    }
}

/// An array that C sees as a pointer and a count, and that is freed with the object that holds it.
#[repr(C)]
pub struct OwnedArray<T>(*mut T, usize);

impl<T> FromIterator<T> for OwnedArray<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let items = Box::into_raw(items.into_iter().collect::<Box<[T]>>());
        OwnedArray(items.cast(), items.len())
    }
}

impl<T> Drop for OwnedArray<T> {
    fn drop(&mut self) {
        // SAFETY: these are the parts of a box, and C only reads them.
        drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(self.0, self.1)) });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_message() {
        let (mut object, mut messages) = (ptr::dangling_mut::<u8>(), ptr::null_mut());
        // SAFETY: both places are live locals.
        let status = unsafe { create(&mut object, &mut messages, || panic!(), |_| panic!()) };
        assert_eq!((status, object), (Status::InternalError, ptr::null_mut()));
        assert!(!messages.is_null());
        // SAFETY: `create` boxed it.
        drop(unsafe { Box::from_raw(messages) });
    }
}
