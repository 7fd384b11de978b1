//! `bundle MODULE.wasm WEB_FOLDER OUT_FOLDER`: makes the one page, and copies what a host may serve beside it.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use wasm_bindgen_cli_support::Bindgen;

/// These let a hosted page be installed and work offline. The page runs without them.
const FOR_A_HOST: [&str; 3] = ["offline.js", "manifest.webmanifest", "icon.svg"];

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [module, web, out] =
        arguments.try_into().map_err(|_| anyhow!("give a module and two folders; see web/build"))?;
    let read = |name: &str| fs::read_to_string(web.join(name)).with_context(|| format!("cannot read {name}"));

    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module)
        .no_modules(true)?
        .typescript(false)
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    // Base64 hides a module's repeats from a host's own compression, so it is compressed first.
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&bound.wasm_mut().emit_wasm(), 9);

    let mut page = read("page.html")?;
    let parts = [
        ("icon", BASE64.encode(read("icon.svg")?)),
        ("style", read("style.css")? + &read("turn.css")? + &read("scene.css")? + &read("night.css")?),
        ("sprites", read("sprites.svg")?),
        ("boot", read("boot.js")?),
        ("glue", bound.js().to_owned()),
        ("module", BASE64.encode(packed)),
    ];
    for (name, text) in parts {
        let slot = format!("{{{{{name}}}}}");
        ensure!(page.contains(&slot) && !text.contains("</script"), "{name} cannot be put into page.html");
        page = page.replace(&slot, &text);
    }
    fs::create_dir_all(&out)?;
    fs::write(out.join("index.html"), &page)?;
    FOR_A_HOST.iter().try_for_each(|name| fs::copy(web.join(name), out.join(name)).map(drop))?;
    println!("Made {}, of {} KB.", out.join("index.html").display(), page.len() / 1000);
    Ok(())
}
