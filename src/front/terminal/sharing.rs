//! What an ending offers to paste to a friend.

use crate::session::Session;
use crate::session::pages::ending::result_line;

/// The result, and a command that meets the same luck; nothing for an unfinished game.
pub fn lines(session: &Session) -> Vec<String> {
    let Some(result) = result_line(session) else { return Vec::new() };
    let name = session.scenario().name();
    let scenario =
        if session.scenario().is_builtin() { name.into() } else { format!("{}.toml", name.trim_end_matches(".toml")) };
    let quoted = |word: &str| shlex::try_quote(word).unwrap_or_default().into_owned();
    vec![result, format!("Same luck: granary play {} --seed {}", quoted(&scenario), quoted(&session.meta().seed))]
}
