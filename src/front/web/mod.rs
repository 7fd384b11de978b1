//! The program in a browser. `web/build` packs it, with the styles and sprites in `web/`, into one page.
//!
//! The `shell` holds the flow, and `views` draws it afresh after each action.

mod advisor;
mod browser;
mod dispatch;
mod history;
mod reading;
mod shell;
mod storage;
mod views;

/// Runs the page, or the advisor if this is its worker.
pub fn run() -> std::process::ExitCode {
    if !advisor::serve()
        && let Some(root) = browser::element("app")
    {
        root.set_text_content(None);
        yew::Renderer::<shell::Shell>::with_root(root.into()).render();
    }
    std::process::ExitCode::SUCCESS
}
