//! The browser's `localStorage`, the one store that can be written before a turn is shown.

use wasm_bindgen::JsCast;

use crate::store::Failure;
use crate::store::key_value::KeyValues;

pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(web_sys::window().and_then(|window| window.local_storage().ok()?))
    }
}

impl KeyValues for LocalStorage {
    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }

    fn keys(&self) -> Vec<String> {
        self.0.iter().flat_map(|store| js_sys::Object::keys(store)).filter_map(|key| key.as_string()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Failure> {
        self.0.as_ref().ok_or(Failure::Blocked)?.set_item(key, value).map_err(|error| {
            let is_full = error.dyn_ref::<web_sys::DomException>().is_some_and(|error| error.name().contains("Quota"));
            if is_full { Failure::Full } else { Failure::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(store) = &self.0 {
            let _ = store.remove_item(key);
        }
    }
}
