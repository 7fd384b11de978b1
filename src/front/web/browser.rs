//! The few things that the page asks of the browser.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, HtmlElement, Storage, Url};

use crate::app::File;

/// Long enough for any download to have begun.
const DOWNLOAD_MILLISECONDS: u32 = 60_000;

pub fn element(id: &str) -> Option<HtmlElement> {
    web_sys::window()?.document()?.get_element_by_id(id)?.dyn_into().ok()
}

/// Wherever this page is, without its `#`.
pub fn page_address() -> String {
    let here = web_sys::window().and_then(|window| window.location().href().ok()).unwrap_or_default();
    here.split('#').next().unwrap_or_default().into()
}

/// Storage that outlives a reload, and that no other tab sees.
pub fn tab_storage() -> Option<Storage> {
    web_sys::window()?.session_storage().ok()?
}

pub fn set_title(title: &str) -> Option<()> {
    web_sys::window()?.document()?.set_title(title);
    Some(())
}

/// Sets an attribute of the whole page, which the styles go by.
pub fn set_look(name: &str, value: &str) -> Option<()> {
    web_sys::window()?.document()?.document_element()?.set_attribute(name, value).ok()
}

fn find(selector: &str) -> Option<HtmlElement> {
    web_sys::window()?.document()?.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn are_orders_in_focus() -> bool {
    find("#asked :focus").is_some()
}

pub fn has_a_waiting_button() -> bool {
    find("[aria-disabled]").is_some()
}

/// Each step of a turn takes the place of the one before, and the focus must not be lost with it.
pub fn keep_the_focus_in_the_orders() -> Option<()> {
    let next = || {
        find("#asked :checked").or_else(|| find("#asked button.card:enabled")).or_else(|| find("#asked .ways button"))
    };
    if are_orders_in_focus() { None } else { next().or_else(|| element("submit"))?.focus().ok() }
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// An address at which a text can be had for a while.
fn address_for(text: &str, kind: &str) -> Option<String> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let own = url.clone();
    Timeout::new(DOWNLOAD_MILLISECONDS, move || drop(Url::revoke_object_url(&own))).forget();
    Some(url)
}

pub fn download(file: &File) -> Option<()> {
    let File { stem, extension, text } = file;
    let link: HtmlAnchorElement = web_sys::window()?.document()?.create_element("a").ok()?.dyn_into().ok()?;
    link.set_href(&address_for(text, file.media_type())?);
    link.set_download(&format!("{stem}.{extension}"));
    link.click();
    Some(())
}

/// `None` if the browser does not allow it.
pub fn show_in_a_new_tab(page: &str) -> Option<()> {
    // A new tab starts with a copy of this one's storage, where `boot.js` finds the page after any reload.
    const KEY: &str = "granary/1/report";
    let storage = tab_storage().filter(|storage| storage.set_item(KEY, page).is_ok());
    let address = match storage {
        Some(_) => format!("{}#page=collect&report", page_address()),
        None => address_for(page, "text/html;charset=utf-8")?,
    };
    let opened = web_sys::window()?.open_with_url(&address);
    storage.into_iter().for_each(|storage| drop(storage.remove_item(KEY)));
    opened.ok()?.map(drop)
}

/// Says whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    // A page that is not secure has no clipboard.
    let clipboard =
        web_sys::window().map(|window| window.navigator().clipboard()).filter(|found| !found.is_undefined());
    match clipboard {
        Some(clipboard) => wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok(),
        None => false,
    }
}

/// Asks that the storage be kept even if the site goes unvisited. The browser may say no.
pub fn ask_to_keep_storage() {
    let manager = web_sys::window().map(|window| window.navigator().storage()).filter(|found| !found.is_undefined());
    if let Some(manager) = manager {
        let _ = manager.persist();
    }
}
