//! What is known about wgpu's objects, which keep their own descriptors private.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

/// A `Fact` for each `Object`. It keeps no object alive, and in time forgets the dead ones.
pub(crate) struct Registry<Object, Fact: ?Sized>(Mutex<Entries<Object, Fact>>);

struct Entries<Object, Fact: ?Sized> {
    /// The weak pointer keeps another object from getting the address.
    by_address: HashMap<usize, (Weak<Object>, Arc<Fact>)>,
    /// How many were alive at the last sweep.
    survivors: usize,
}

impl<Object, Fact: ?Sized> Registry<Object, Fact> {
    pub fn insert(&self, object: Option<Arc<Object>>, fact: Arc<Fact>) {
        let Some(object) = object else { return };
        let entries = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if entries.by_address.len() > 2 * entries.survivors {
            entries.by_address.retain(|_, (object, _)| object.strong_count() > 0);
            entries.survivors = entries.by_address.len();
        }
        entries.by_address.insert(Arc::as_ptr(&object).addr(), (Arc::downgrade(&object), fact));
    }

    pub fn get(&self, object: Option<Arc<Object>>) -> Option<Arc<Fact>> {
        let entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        entries.by_address.get(&Arc::as_ptr(&object?).addr()).map(|(_, fact)| Arc::clone(fact))
    }
}

impl<Object, Fact: ?Sized> Default for Registry<Object, Fact> {
    fn default() -> Self {
        Registry(Mutex::new(Entries { by_address: HashMap::new(), survivors: 0 }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_lasts_as_long_as_its_object_and_not_much_longer() {
        let (registry, kept, fact) = (Registry::default(), Arc::new(0), Arc::new("fact"));
        registry.insert(Some(Arc::clone(&kept)), Arc::new("kept"));
        for passing in 1..100 {
            registry.insert(Some(Arc::new(passing)), Arc::clone(&fact));
        }
        assert_eq!(registry.get(Some(kept)).as_deref(), Some(&"kept"));
        assert_eq!(registry.get(Some(Arc::new(0))), None);
        assert!(Arc::strong_count(&fact) < 5);
    }
}
