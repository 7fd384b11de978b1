//! A lesson from start to finish.

use std::io::{Write, sink};

use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};

use crate::home::{FIVE_YEARS, Home, assert_has};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/class-1");

fn zip<P: AsRef<str>, B: AsRef<[u8]>>(files: impl IntoIterator<Item = (P, B)>) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let file = archive.new_file(path.as_ref()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut measured = config.wrap(sink());
        measured.write_all(bytes.as_ref()).unwrap();
        entry.write_all(&miniz_oxide::deflate::compress_to_vec(bytes.as_ref(), 1)).unwrap();
        entry.finish(measured.finish().unwrap().1).unwrap();
    }
    archive.finish().unwrap()
}

fn code_in(ending: &str) -> String {
    ending.split_whitespace().find(|word| word.starts_with("GRN-")).unwrap().into()
}

fn name(number: usize) -> String {
    match number {
        0 => "Zoë <img src=x> O'Neil".into(),
        1 => "=Quentin Formula".into(),
        _ => format!("Pupil{} Surname{number}", char::from(b'a' + number as u8 % 26)),
    }
}

/// Thirty students on one login, who hand in as carelessly as they can.
fn class_of_30() -> Home {
    let home = Home::advised();
    let listed = String::from_iter((0..30).map(|number| format!("{number},\"{}\"\r\n", name(number))));
    home.write("roster.csv", format!("No.,Name\r\n{listed}"));
    let link = home.play("assign peasants --seed 7b --no-hints --roster roster.csv --out 7b.toml", "");
    assert_eq!(link, "index.html#assignment=peasants&seed=7b&hints=0&v=1\n");
    home.play("assign peasants --seed 7c --out 7c.toml", "");
    home.write("lean.toml", "base = 'peasants'\nstart.grain = 2000");
    let orders = |number: usize| format!("\n{}\n\n\n\n\n\n\n\n\n", 20 * number);
    let code = |file: &str, number| {
        code_in(&home.play(&format!("play {file}"), format!("{}\n{}", name(number), orders(number))))
    };
    let record = |call: &str, typed_name: &str, typed: &str| {
        let _ = std::fs::remove_file(home.path("game.json"));
        home.play(&format!("play {call} --name \"{typed_name}\" --record game.json"), typed);
        home.read("game.json")
    };

    let mut form =
        Vec::from_iter((0..12).map(|number| format!("2026-03-01,\"Here it is: {}, thanks\"", code("7b.toml", number))));
    form[2] = form[2].to_lowercase();
    let (mistyped, wrapped) = (code("7b.toml", 12), code("7b.toml", 13));
    form.push(format!("{},{}{}", name(12), &mistyped[..20], &mistyped[21..]));
    form.push(format!("2026-03-01,\"{}\r\n{}\"", &wrapped[..40], &wrapped[40..]));
    form.push(code("7c.toml", 14));
    // Forgot to copy it.
    code("7b.toml", 15);
    let forgotten = name(15);
    // Tried again, and handed in both.
    form.push(code("7b.toml", 3));
    form.push(home.play(&format!("code last --name '{forgotten}'"), ""));
    home.write("form.csv", form.join("\r\n"));

    let own = |number| {
        (format!("{}_47_file_/game.json", name(number)), record("7b.toml", &name(number), &orders(number)).into_bytes())
    };
    let mut files = Vec::from_iter((16..23).map(own));
    files.push(("late/again.zip".into(), zip([own(23)])));
    files.push(("seed.json".into(), record("peasants --seed 7B", &name(24), FIVE_YEARS).into()));
    files.push(("settings.json".into(), record("lean.toml --seed 7b", &name(25), FIVE_YEARS).into()));
    files.push(("half.json".into(), record("7b.toml", &name(26), "\n\n").into()));
    files.push(("short.json".into(), record("7b.toml", "surname27", FIVE_YEARS).into()));
    files.push(("cut.json".into(), files[0].1[..300].into()));
    files.push(("photo.jpg".into(), vec![0xff, 0xd8, 0xff, 0]));
    files.push(("__MACOSX/._game.json".into(), vec![0, 5]));
    home.write("in/export.zip", zip(files));
    home.write(
        "in/essay.docx",
        zip([("[Content_Types].xml", String::new()), ("word/document.xml", format!("<t>{}</t>", code("7b.toml", 28)))]),
    );
    home
}

#[test]
fn a_careless_class_of_30_is_collected_and_reported() {
    let home = class_of_30();
    let call = "compare --assignment 7b.toml form.csv in";
    let rows = home.json(&format!("{call} --format json --report named.html"));
    let of = |number| Vec::from_iter(rows.as_array().unwrap().iter().filter(|row| row["student"] == name(number)));
    let counted = Vec::from_iter((0..30).filter(|&number| of(number).iter().any(|row| row["counts"] == true)));
    assert_eq!(counted, Vec::from_iter((0..30).filter(|number| ![12, 14, 24, 25, 29].contains(number))));
    let first_tries = counted.iter().flat_map(|&number| of(number)).filter(|row| row["counts"] == true);
    assert!(first_tries.clone().all(|row| row["practice"] == false));
    assert_eq!(first_tries.filter(|row| row["accuracy"].is_number()).count(), 24);
    assert_eq!(
        [&of(12)[0]["status"], &of(29)[0]["status"], &of(26)[0]["status"]],
        ["invalid", "missing", "unfinished"]
    );
    let notes = [
        (3, "handed in twice"),
        (14, "for another assignment"),
        (24, r#"the seed is "7B", not "7b""#),
        (25, "other settings"),
        (27, "played as surname27"),
    ];
    for (number, words) in notes {
        assert_has(of(number)[0]["note"].as_str().unwrap(), words);
    }
    assert_has(of(3)[1]["note"].as_str().unwrap(), "second try");
    let nobodys = rows.as_array().unwrap().iter().filter(|row| row["student"].is_null());
    let files = Vec::from_iter(nobodys.map(|row| row["file"].as_str().unwrap().replace('\\', "/")));
    assert_eq!(files, ["in/export.zip/photo.jpg"]);
    assert_has(&home.play(&format!("{call} --format csv"), ""), ",'=Quentin Formula,");

    assert_has(
        &home.play(&format!("{call} --report hidden.html --hide-names"), ""),
        "Of 30 students, 24 are counted, 1 is unfinished, 4 sent",
    );
    let (named, hidden) = (home.read("named.html"), home.read("hidden.html"));
    for words in ["The advisor: ", "The defaults: ", "The third costliest", "Zoë &lt;img src=x&gt;", "Surname29"] {
        assert_has(&named, words);
    }
    assert_eq!((named.matches("<article").count(), hidden.matches("<article").count()), (25, 25));
    assert!(["<img", "<script", "href="].iter().all(|markup| !named.contains(markup)));
    assert!(["zoë", "quentin", "surname", "pupil"].iter().all(|name| !hidden.to_lowercase().contains(name)));
}

#[test]
fn a_zip_past_its_limits_is_refused_and_the_rest_is_read() {
    let home = Home::advised();
    home.play("play peasants --record good.json", FIVE_YEARS);
    home.write("many.zip", zip((0..10_001).map(|number| (number.to_string(), ""))));
    let declaring = |size: u32| {
        let mut bytes = zip([("game.json", home.read("good.json"))]);
        let listed = bytes.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
        bytes[listed + 24..listed + 28].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    home.write("vast.zip", declaring(256 * 1024 * 1024 + 1));
    home.write("lying.zip", declaring(10));
    home.write("cut.zip", &declaring(10)[..100]);
    home.write("deep.zip", (0..5).fold(Vec::new(), |inner, _| zip([("in.zip", inner)])));
    let rows = home.json("compare many.zip vast.zip lying.zip cut.zip deep.zip good.json --format json");
    for (place, cause) in ["10,000 entries", "256 MiB", "damaged", "cut short", "too many others"].iter().enumerate() {
        assert_has(rows[place]["note"].as_str().unwrap(), cause);
    }
    assert_eq!(rows[5]["status"], "finished");
}

#[test]
fn an_assignment_is_never_replaced_and_keeps_its_conditions() {
    let home = Home::new();
    home.play("assign peasants --seed 1 --no-hints --out a.toml", "");
    home.assert_fails("assign peasants --seed 2 --out a.toml", 1, "will not be replaced");
    home.assert_fails("play a.toml", 1, "needs your name");
    home.assert_fails("play a.toml --name Ada --seed 2", 2, "its own seed");
    home.assert_fails("play a.toml --name Ada --tutor", 2, "without the tutor");
    home.assert_fails("compare --assignment a.toml . --report a.toml", 2, "ends in .html");
    home.play("play a.toml --name Ada", "\n\n");
    home.assert_fails("review last", 1, "only once it has ended");
    let ran = home.run("continue", format!("hint\nundo\n{FIVE_YEARS}"));
    assert!(
        ["without hints", "without undo", "GRN-"].iter().all(|words| format!("{}{}", ran.out, ran.err).contains(words))
    );
    assert_eq!(home.json("replay last --json")["practice"], false);
}

#[test]
fn an_assignment_and_codes_of_format_1_open() {
    let call = format!("compare --assignment '{FIXTURES}/assignment.toml' '{FIXTURES}/handed-in' --format json");
    let Value::Array(rows) = Home::advised().json(&call) else { panic!("no rows") };
    let read =
        Value::from_iter(rows.iter().map(|row| json!([row["student"], row["status"], row["score"], row["practice"]])));
    let expected = json!([
        ["Ada Lovelace", "finished", 20, false],
        ["Zoë Bell", "finished", 0, false],
        ["Ada Lovelace", "unfinished", null, true],
        ["Cy Young", "finished", 20, false],
        ["Dee Okafor", "missing", null, null]
    ]);
    assert_eq!(read, expected);
}

#[test]
fn one_flag_joins_a_hand_in_for_good_and_amending_keeps_the_seed() {
    let home = Home::advised();
    home.write("roster.csv", "Voornaam;Achternaam\nAda;Lovelace\nBo;Diaz\n");
    let assign = "assign peasants --class 7B --roster roster.csv --out in/7b.toml";
    home.write("in/table.zip", zip([("Bo Diaz_2_file_/granary-1.csv", "turn,order_feed\n0,")]));
    home.assert_fails(assign, 1, "--name-columns");
    let link = home.play(&format!("{assign} --name-columns Voornaam,Achternaam"), "");
    home.write("in/7b.toml", format!("# Mine\n{}", home.read("in/7b.toml")));
    home.write("in/a.txt", code_in(&home.play("play in/7b.toml --name 'Ada Lovelase'", FIVE_YEARS)));

    let page = home.play("compare in", "");
    let id = page.split_whitespace().skip_while(|word| *word != "--join").nth(1).unwrap();
    home.assert_fails(&format!("compare in --join {id}=Nobody"), 1, "not on the roster");
    home.play(&format!("compare in --join {id}"), "");
    home.write("more.txt", "Ada Lovelace\nBo Diaz\nCy Young\n");
    assert_eq!(home.play("assign in/7b.toml --amend --roster more.txt", ""), link);
    assert!(home.read("in/7b.toml").starts_with("# Mine\n"));

    let chased = home.play("compare in --chase", "");
    assert!(chased.lines().map(|line| line.split(':').next().unwrap()).eq(["Bo Diaz", "Cy Young"]), "{chased}");
    assert_has(&chased, "a table of their game");
    let by_link = home.json(&format!("compare in/a.txt --assignment '{}' --format json", link.trim()));
    assert_eq!(by_link[0]["status"], "finished");
    home.write("old.csv", b"Name\nZo\xeb\n");
    home.assert_fails("assign peasants --roster old.csv --out b.toml", 1, "CSV UTF-8");
}

#[test]
fn a_report_that_advises_a_famine_says_what_kinder_orders_cost() {
    let home = Home::with_classics_solved();
    let has_famine = |seed: &u32| {
        let _ = std::fs::remove_file(home.path("game.json"));
        home.play(&format!("play hammurabi --seed {seed} --name Ada --record game.json"), "\n".repeat(40));
        home.play("compare game.json --report class.html", "");
        home.read("class.html").contains("on purpose")
    };
    assert!((0..20).any(|seed| has_famine(&seed)));
    let report = home.read("class.html");
    assert_eq!(report.matches("on purpose.").count(), report.matches("on purpose. The kinder orders (").count());
}
