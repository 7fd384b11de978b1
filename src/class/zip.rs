//! A zip's files, unpacked in memory one at a time.

use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

pub const MOST_BYTES: usize = 256 * 1024 * 1024;
const MOST_ENTRIES: usize = 10_000;

/// What a zip may still hold, together with the zips inside it.
pub struct Allowance {
    entries: usize,
    bytes: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { entries: MOST_ENTRIES, bytes: MOST_BYTES as u64 }
    }
}

pub fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}

/// A file's path and its contents, or why they cannot be had.
pub type Entry = (String, Result<Vec<u8>, &'static str>);

pub struct Zip<'a>(ZipSliceArchive<&'a [u8]>);

impl<'a> Zip<'a> {
    /// Refuses, by its list of contents alone, a zip that holds more than is allowed.
    pub fn open(bytes: &'a [u8], allowance: &mut Allowance) -> Result<Self, &'static str> {
        let damaged = |_| "the zip is damaged or cut short; download it again";
        let archive = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut entries, mut room) = (allowance.entries, allowance.bytes);
        for entry in archive.entries() {
            let size = entry.map_err(damaged)?.uncompressed_size_hint();
            entries = entries.checked_sub(1).ok_or("a zip may have 10,000 entries at most; split it")?;
            room = room.checked_sub(size).ok_or("a zip may unpack to 256 MiB at most; split it")?;
        }
        *allowance = Allowance { entries, bytes: room };
        Ok(Self(archive))
    }

    /// Whether it is a spreadsheet or a document, which are zips too.
    pub fn is_a_document(&self) -> bool {
        self.0.entries().flatten().any(|entry| ["[Content_Types].xml", "mimetype"].contains(&&*path_of(&entry)))
    }

    pub fn files(&self) -> impl Iterator<Item = Entry> {
        let mut entries = Vec::from_iter(self.0.entries().flatten().filter(|entry| !entry.is_dir()));
        entries.sort_by_cached_key(path_of);
        entries.into_iter().map(|entry| (path_of(&entry), self.unpack(&entry)))
    }

    fn unpack(&self, entry: &ZipFileHeaderRecord) -> Result<Vec<u8>, &'static str> {
        const DAMAGED: &str = "it is damaged in its zip; download that again";
        // The size that was allowed for is the most that is ever unpacked, whatever the data say.
        let size = entry.uncompressed_size_hint() as usize;
        let packed = self.0.get_entry(entry.wayfinder()).map_err(|_| DAMAGED)?.data();
        let bytes = match entry.compression_method() {
            _ if entry.flags().is_encrypted() => return Err("its zip has a password; unpack it, and give the folder"),
            CompressionMethod::STORE => packed.get(..size).map(Vec::from),
            CompressionMethod::DEFLATE => miniz_oxide::inflate::decompress_to_vec_with_limit(packed, size).ok(),
            _ => return Err("its zip is packed in an unusual way; unpack it, and give the folder"),
        };
        bytes.filter(|bytes| crc32fast::hash(bytes) == entry.crc32()).ok_or(DAMAGED)
    }
}

fn path_of(entry: &ZipFileHeaderRecord) -> String {
    String::from_utf8_lossy(entry.file_path().as_ref()).replace('\\', "/")
}
