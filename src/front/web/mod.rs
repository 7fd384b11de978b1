//! The program in a browser. `web/build` packs it, with the styles and sprites in `web/`, into one page.
//!
//! One [`model::Model`] holds all state. Each [`action::Action`] changes it, and `views` draws it afresh.

mod action;
mod address;
mod advisor;
mod app;
mod browser;
mod classroom;
mod files;
mod model;
mod navigation;
mod own_scenarios;
mod play;
mod reading;
mod storage;
mod update;
mod views;

/// Runs the page, or the advisor if this is its worker.
pub fn run() -> std::process::ExitCode {
    if !advisor::serve() {
        browser::element("app").into_iter().for_each(|root| {
            root.set_text_content(None);
            yew::Renderer::<app::App>::with_root(root.into()).render();
        });
    }
    std::process::ExitCode::SUCCESS
}
