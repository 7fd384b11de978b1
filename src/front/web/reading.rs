//! Reading the files and folders that are opened or dropped on the page. No more than a limit is ever read.

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DataTransfer, File, FileList, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry};

use crate::app::Action;
use crate::app::address::{Address, Page};
use crate::app::classroom::Teaching;
use crate::app::files::Expected;
use crate::class::{Found, Inbox};
use crate::store::Failure;
use crate::store::text_file::{is_hidden, text_within};

const UNREADABLE: &str = "it cannot be read; if it is a folder, open the files in it";

/// What was chosen in a dialog, or dropped.
pub enum Opened {
    File(File),
    Folder(FileSystemDirectoryEntry),
}

pub fn chosen(files: Option<FileList>) -> Vec<Opened> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|place| files.get(place))).map(Opened::File).collect()
}

pub fn dropped(transfer: &DataTransfer) -> Vec<Opened> {
    let items = transfer.items();
    let opened = (0..items.length()).filter_map(|place| items.get(place)).filter_map(|item| {
        let folder = item.webkit_get_as_entry().ok().flatten().filter(FileSystemEntry::is_directory);
        folder
            .map(|folder| Opened::Folder(folder.unchecked_into()))
            .or_else(|| item.get_as_file().ok()?.map(Opened::File))
    });
    opened.collect()
}

async fn start_of(file: &File, most_bytes: usize) -> Result<Vec<u8>, String> {
    let start = file.slice_with_f64_and_f64(0.0, most_bytes as f64).map_err(|_| UNREADABLE)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.map_err(|_| UNREADABLE)?).to_vec())
}

/// Passes on what each file holds.
pub async fn read(opened: Vec<Opened>, expected: Expected, pass_on: impl Fn(Action)) {
    let mut is_for_collecting = expected == Expected::HandIns;
    for own in &opened {
        is_for_collecting = is_for_collecting
            || match own {
                Opened::File(file) => start_of(file, Expected::BEGINNING)
                    .await
                    .is_ok_and(|beginning| expected.is_for_collecting(&file.name(), &beginning)),
                Opened::Folder(_) => true,
            };
    }
    if is_for_collecting {
        if expected != Expected::HandIns {
            pass_on(Address::Page(Page::Collect).into());
        }
        return hand_ins(opened, |step| pass_on(step.into())).await;
    }
    for own in opened {
        if let Opened::File(file) = own {
            pass_on(Action::OpenFile(file.name(), text_of(&file, expected).await));
        }
    }
}

async fn text_of(file: &File, expected: Expected) -> Result<String, Failure> {
    let limit = expected.limit(&start_of(file, Expected::BEGINNING).await.map_err(Failure::System)?);
    text_within(&start_of(file, limit.0 + 1).await.map_err(Failure::System)?, limit)
}

/// Passes on each file that a class handed in, one at a time, so that they are never all in memory.
async fn hand_ins(opened: Vec<Opened>, pass_on: impl Fn(Teaching)) {
    let mut files = Vec::new();
    for own in opened {
        match own {
            Opened::File(file) => {
                // Only a file from a folder that was chosen in a dialog has this.
                let path = Reflect::get(&file, &"webkitRelativePath".into()).ok().and_then(|path| path.as_string());
                files.push(match path.filter(|path| !path.is_empty()) {
                    Some(path) => (path, Found::AmongOthers, Some(file)),
                    None => (file.name(), Found::Named, Some(file)),
                });
            }
            Opened::Folder(folder) => {
                files
                    .extend(files_under(folder).await.into_iter().map(|(path, file)| (path, Found::AmongOthers, file)));
            }
        }
    }
    files.retain(|(path, found, _)| *found == Found::Named || !path.split('/').skip(1).any(is_hidden));
    files.sort_by(|a, b| a.0.cmp(&b.0));
    for (path, found, file) in files {
        pass_on(Teaching::Receive(path, found, hand_in(file).await));
    }
    pass_on(Teaching::Collect);
}

async fn hand_in(file: Option<File>) -> Result<Vec<u8>, String> {
    let file = file.ok_or(UNREADABLE)?;
    let beginning = start_of(&file, 4).await?;
    match Inbox::refusal(&beginning, file.size() as u64) {
        Some(refusal) => Err(refusal.into()),
        None => start_of(&file, Inbox::most_bytes(&beginning)).await,
    }
}

/// What the browser passes to one of two callbacks.
async fn answer(ask: impl Fn(&Function, &Function)) -> Option<JsValue> {
    JsFuture::from(Promise::new(&mut |resolve, reject| ask(&resolve, &reject))).await.ok()
}

/// Each with its path; `None` for one that cannot be reached.
async fn files_under(top: FileSystemDirectoryEntry) -> Vec<(String, Option<File>)> {
    let path_of = |entry: &FileSystemEntry| entry.full_path().trim_start_matches('/').to_owned();
    let (mut folders, mut files) = (vec![top], Vec::new());
    while let Some(folder) = folders.pop() {
        let reader = folder.create_reader();
        let ask =
            |done: &Function, failed: &Function| drop(reader.read_entries_with_callback_and_callback(done, failed));
        // A folder's entries come a hundred at a time.
        loop {
            let entries = match answer(ask).await.map(|entries| Array::from(&entries)) {
                Some(entries) if entries.length() == 0 => break,
                Some(entries) => entries,
                None => break files.push((path_of(&folder), None)),
            };
            for entry in entries.iter().map(FileSystemEntry::unchecked_from_js).filter(|own| !is_hidden(&own.name())) {
                if entry.is_directory() {
                    folders.push(entry.unchecked_into());
                } else {
                    let own: &FileSystemFileEntry = entry.unchecked_ref();
                    let file = answer(|done, failed| own.file_with_callback_and_callback(done, failed)).await;
                    files.push((path_of(&entry), file.map(File::unchecked_from_js)));
                }
            }
        }
    }
    files
}
