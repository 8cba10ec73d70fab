//! JavaScript values as Rust's, with errors that say which option is wrong.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// An option that is unknown or has the wrong type.
pub struct BadOption {
    /// The way to it from the outermost object so far, such as `.slots[0].group`.
    path: String,
    problem: String,
}

pub type Parsed<T = ()> = Result<T, BadOption>;

impl BadOption {
    #[cold]
    pub fn expected(what: &str) -> BadOption {
        BadOption { path: String::new(), problem: format!("must be {what}") }
    }

    #[cold]
    pub fn within(mut self, name: &str) -> BadOption {
        self.path = format!(".{name}{}", self.path);
        self
    }
}

impl fmt::Display for BadOption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.strip_prefix('.').unwrap_or("options");
        write!(f, "`{path}` {}", self.problem)
    }
}

pub trait FromJs: Sized {
    fn from_js(value: &JsValue) -> Parsed<Self>;
}

/// `value`, which errors call `name`.
pub fn argument<T: FromJs>(name: &str, value: &JsValue) -> Parsed<T> {
    T::from_js(value).map_err(|error| error.within(name))
}

/// The property `name` of `object`. Any others are ignored, so that a result can serve as an option.
pub fn property<T: FromJs>(object: &JsValue, name: &str) -> Parsed<T> {
    let value = Reflect::get(object, &name.into()).map_err(|_| BadOption::expected("an object"))?;
    argument(name, &value)
}

/// One property of an object of options.
pub struct Field {
    pub name: String,
    pub value: JsValue,
}

impl Field {
    pub fn read<T: FromJs>(&self, place: &mut T) -> Parsed {
        *place = T::from_js(&self.value)?;
        Ok(())
    }

    #[cold]
    pub fn unknown(&self) -> Parsed {
        Err(BadOption { path: String::new(), problem: "is not an option of this call".into() })
    }
}

/// Visits the properties of `object`. What is `undefined` counts as left out.
pub fn each_field(object: &JsValue, visit: &mut dyn FnMut(&Field) -> Parsed) -> Parsed {
    if object.is_undefined() {
        return Ok(());
    }
    // A `Map` has no properties, so it would pass for an empty object.
    let is_record = |_: &&Object| !object.is_array() && !object.is_instance_of::<js_sys::Map>();
    let object = Object::try_from(object).filter(is_record);
    for entry in Object::entries(object.ok_or_else(|| BadOption::expected("a plain object"))?) {
        let entry: Array = entry.unchecked_into();
        let field = Field { name: String::from_js(&entry.get(0))?, value: entry.get(1) };
        if !field.value.is_undefined() {
            visit(&field).map_err(|error| error.within(&field.name))?;
        }
    }
    Ok(())
}

fn each_element(array: &JsValue, visit: &mut dyn FnMut(&JsValue) -> Parsed) -> Parsed {
    let array = array.dyn_ref::<Array>().ok_or_else(|| BadOption::expected("an array"))?;
    for (index, element) in array.iter().enumerate() {
        visit(&element)
            .map_err(|error| BadOption { path: format!("[{index}]{}", error.path), ..error })?;
    }
    Ok(())
}

/// An array of objects, each of which is a key with its value in the property `name`.
pub fn table<K: FromJs + Ord, V: FromJs>(
    field: &Field,
    name: &str,
    map: &mut BTreeMap<K, V>,
) -> Parsed {
    each_element(&field.value, &mut |row| {
        map.insert(K::from_js(row)?, property(row, name)?);
        Ok(())
    })
}

/// The one of `all` that `value` spells.
pub fn one_of<T: Copy>(value: &JsValue, all: &[T], name: fn(T) -> &'static str) -> Parsed<T> {
    let names: Vec<_> = all.iter().map(|&it| name(it)).collect();
    Ok(all[position_among(value, &names)?])
}

fn position_among(value: &JsValue, names: &[&str]) -> Parsed<usize> {
    let text = value.as_string().unwrap_or_default();
    let position = names.iter().position(|name| *name == text);
    position.ok_or_else(|| BadOption::expected(&format!("one of \"{}\"", names.join("\", \""))))
}

/// Lets each of the library's enums be given by its name.
macro_rules! by_name {
    ($($name:ty),*) => {$(
        impl $crate::options::value::FromJs for $name {
            fn from_js(value: &wasm_bindgen::JsValue) -> $crate::options::value::Parsed<Self> {
                $crate::options::value::one_of(value, Self::ALL, Self::name)
            }
        }
    )*};
}
pub(super) use by_name;

impl FromJs for bool {
    fn from_js(value: &JsValue) -> Parsed<bool> {
        value.as_bool().ok_or_else(|| BadOption::expected("true or false"))
    }
}

impl FromJs for u32 {
    fn from_js(value: &JsValue) -> Parsed<u32> {
        let whole = value.as_f64().filter(|&number| f64::from(number as u32) == number);
        Ok(whole.ok_or_else(|| BadOption::expected("a whole number from 0 to 2^32 - 1"))? as u32)
    }
}

impl FromJs for String {
    fn from_js(value: &JsValue) -> Parsed<String> {
        value.as_string().ok_or_else(|| BadOption::expected("a string"))
    }
}

impl<T: FromJs> FromJs for Option<T> {
    fn from_js(value: &JsValue) -> Parsed<Option<T>> {
        if value.is_null_or_undefined() { Ok(None) } else { T::from_js(value).map(Some) }
    }
}

impl<T: FromJs> FromJs for Vec<T> {
    fn from_js(value: &JsValue) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        each_element(value, &mut |element| T::from_js(element).map(|item| items.push(item)))?;
        Ok(items)
    }
}

impl<T: FromJs + Ord> FromJs for BTreeSet<T> {
    fn from_js(value: &JsValue) -> Parsed<BTreeSet<T>> {
        Ok(Vec::from_js(value)?.into_iter().collect())
    }
}
