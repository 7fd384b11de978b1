//! Reading a log. Damage costs only the lines that it touches.

use super::records::Archive;
use super::storage::Log;
use super::versioned::Versioned;

impl Archive {
    /// Hands over each line of a log, oldest first, and says what is wrong with any that were skipped.
    pub(super) fn each_line<T: Versioned>(&self, log: Log, mut take: impl FnMut(T)) -> Vec<String> {
        let log_name = self.storage.log_name(log);
        let text = match self.storage.read_log(log) {
            Ok(text) => text,
            Err(failure) => return vec![format!("cannot read {log_name}: {failure}")],
        };
        let mut skipped = Vec::new();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            T::parse(line).map_or_else(|cause| skipped.push(format!("line {number} {cause}")), &mut take);
        }
        let summary = |first| format!("{log_name}: {first}; {} skipped in all, and left as they are", skipped.len());
        skipped.first().map(summary).into_iter().collect()
    }
}
