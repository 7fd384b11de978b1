//! Bytes as short text, for links and for the browser's small storage.

use data_encoding::BASE64URL_NOPAD as BASE64;

pub fn pack(bytes: &[u8]) -> String {
    BASE64.encode(&miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
}

/// `None` if the text is damaged, or would come to more than `most_bytes`.
pub fn unpack(text: &str, most_bytes: usize) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&BASE64.decode(text.as_bytes()).ok()?, most_bytes).ok()
}
