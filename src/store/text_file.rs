//! A user's file as text.

use super::failure::Failure;

/// Honours a byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    (!malformed).then(|| text.into_owned())
}

/// For a search in it, which what cannot be read does not hinder.
pub fn decode_roughly(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Whether a file is one that a system or an editor makes for itself, and that people do not see.
pub fn is_hidden(name: &str) -> bool {
    let name = name.to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || ["thumbs.db", "desktop.ini", "__macosx"].contains(&&*name)
}

/// A front end need read only one byte past the limit, which it gives in bytes and in words.
pub fn text_within(bytes: &[u8], (most_bytes, limit_name): (usize, &'static str)) -> Result<String, Failure> {
    if bytes.len() > most_bytes {
        return Err(Failure::TooLarge(limit_name));
    }
    let text = decode(bytes).filter(|text| !text.contains('\0'));
    text.ok_or(Failure::NotText)
}
