//! A teacher's pages, with a careless class.

use std::rc::Rc;

use serde_json::Value;

use super::memory::Memory;
use super::user::User;
use crate::app::address::{Address, Page};
use crate::app::assignment_form::{AssignmentForm, RosterNews};
use crate::app::classroom::{Results, Stage, Teaching};
use crate::app::{Action, Effect, Group, Screen};
use crate::class::{Assignment, Found, Sheet};
use crate::play::Source;
use crate::store::Failure;
use crate::store::packing::pack;

fn set(teacher: &mut User, class: &str, seed: &str, roster: &str) -> String {
    let (class, seed, roster) = (class.into(), seed.into(), roster.replace(';', "\n"));
    let form = AssignmentForm { class, seed, roster, source: Some(Source::builtin("peasants")), ..Default::default() };
    teacher.act(Teaching::Fill(form)).act(Teaching::Assign);
    assignment(teacher).fragment()
}

fn assignment(teacher: &User) -> &Assignment {
    teacher.app.classroom().assignment.as_ref().unwrap()
}

fn code_of(student: &User) -> String {
    crate::class::code_of(student.session()).unwrap()
}

/// Each student's browser gives its games other ids.
fn begun(link: &str, name: &str) -> User {
    let memory = Rc::new(Memory::default());
    memory.numbers_drawn.set(crc32fast::hash(name.as_bytes()).into());
    let mut student = User::in_tab(&memory, link);
    student.act(Action::GiveName(name.into()));
    student
}

fn code(link: &str, name: &str) -> String {
    code_of(begun(link, name).play_out())
}

fn hand_in(teacher: &mut User, files: &[(&str, &str)]) {
    teacher.act(Address::Page(Page::Collect));
    for &(path, text) in files {
        teacher.act(Teaching::Receive(path.into(), Found::AmongOthers, Ok(text.into())));
    }
    teacher.act(Teaching::Collect).settle();
}

fn results(teacher: &User) -> &Results {
    let Stage::Done(_, results) = &teacher.app.classroom().stage else { panic!("nothing is collected") };
    results
}

fn rows(teacher: &User) -> Vec<Value> {
    Sheet(teacher.app.classroom().collection().unwrap()).rows().into_iter().map(Value::Object).collect()
}

#[track_caller]
fn assert_stands(teacher: &User, student: &str, state: &str, asked: &str) {
    let row = rows(teacher).into_iter().find(|row| row["student"] == student).unwrap();
    assert!(row["state"] == state && row["ask"].as_str().unwrap().contains(asked), "{row}");
}

fn report(teacher: &mut User) -> String {
    let effects = teacher.press("Show the report").app.take_effects();
    effects.into_iter().find_map(|own| if let Effect::ShowPage(page) = own { Some(page) } else { None }).unwrap()
}

const CLASS: &str = "Ada Lovelace;Łukasz Nowak;Sam Smith;Dev Rao;Omar Lane;Omar Li;Cy Young;Eve Stone;Finn Weiß;\
                     Gus Hale;Hana Ito;Ivy Cole;Jo Park;Kim Bell;Lee Moss";

fn careless_class() -> User {
    let mut teacher = User::at("page=teach");
    let link = set(&mut teacher, "7B", "lesson", CLASS);
    let own = |name| code(&link, name);
    let (ada, cut) = (own("Ada King Lovelace"), own("Eve Stone"));
    let form =
        [ada.clone(), own("Lukasz Nowak"), own("Omar L"), own("Omar L."), own("Jo Prak"), cut[..cut.len() - 9].into()];
    let receipt = "Name: Kim Bell (kb7)\nSubmission Field:\n\nFiles:\n\tFilename: Grain_kb7_attempt_2026-03-01_a.png";
    hand_in(
        &mut teacher,
        &[
            ("in/form.txt", &form.join("\n")),
            ("in/Sam Smith_9_assignsubmission_file_/text.html", &own("xXSniperXx")),
            ("in/raodev_14_text.html", "<p>I did it</p>"),
            ("in/half.txt", &code_of(begun(&link, "Cy Young").play_a_turn_taking(0))),
            ("in/other.txt", &code(&link.replace("lesson", "other"), "Finn Weiss")),
            ("in/Gus Hale_3_assignsubmission_file_/granary-1.csv", "turn,order_feed,order_plant\n0,,"),
            ("in/Hana Ito_4_assignsubmission_file_/a.txt", &ada),
            ("in/coleivy_5_text.html", &format!("<a href=\"index.html#{}\">", link.replace('&', "&amp;"))),
            ("in/Grain_kb7_attempt_2026-03-01.txt", receipt),
            ("in/Grain_kb7_attempt_2026-03-01_a.png", "PNG"),
            ("in/roster.csv", CLASS),
        ],
    );
    teacher
}

#[test]
fn each_student_has_one_row_in_one_of_four_states() {
    let mut teacher = careless_class();
    for (student, state, asked) in [
        ("Ada Lovelace", "counted", "nothing to ask"),
        ("Łukasz Nowak", "counted", "nothing to ask"),
        ("Sam Smith", "counted", "under another name"),
        ("Jo Park", "counted", "under another name"),
        ("Omar Lane", "counted", "which game"),
        ("Omar Li", "counted", "which game"),
        ("Cy Young", "unfinished", "year 2 of 5"),
        ("Dev Rao", "unusable", "no code in it"),
        ("Eve Stone", "unusable", "cut short"),
        ("Finn Weiß", "unusable", "class's link"),
        ("Gus Hale", "unusable", "a table"),
        ("Hana Ito", "unusable", "a classmate's game"),
        ("Ivy Cole", "unusable", "the assignment itself"),
        ("Kim Bell", "unusable", "no code in it"),
        ("Lee Moss", "nothing", "Ask them for the code"),
    ] {
        assert_stands(&teacher, student, state, asked);
    }
    let missing = Vec::from_iter(rows(&teacher).into_iter().filter(|row| row["status"] == "missing"));
    assert!(missing.len() == 1 && missing[0]["number"].is_number(), "{missing:?}");
    assert_eq!(results(&teacher).to_chase.len(), 13);
    let (page, details) = (format!("{:?}", results(&teacher).page), format!("{:?}", results(&teacher).details));
    assert!(!page.contains("in/") && details.contains("as a receipt") && details.contains("roster.csv"), "{details}");
    let report = report(&mut teacher);
    let roll = report.split("Who handed in").nth(1).unwrap();
    for student in CLASS.split(';') {
        assert_eq!([&page, roll].map(|text| text.matches(student).count()), [1, 1], "{student}");
    }
}

#[test]
fn a_join_is_kept_for_good_and_can_be_undone() {
    let mut teacher = careless_class();
    let join = |teacher: &mut User, name: &str, student: Option<&str>| {
        let stray = results(teacher).strays.iter().find(|stray| stray.name == name).unwrap();
        let step =
            Teaching::Join(stray.id.clone(), name.into(), student.map(String::from).or(stray.likely.first().cloned()));
        teacher.act(step);
    };
    join(&mut teacher, "Jo Prak", None);
    join(&mut teacher, "Omar L.", Some("Omar Li"));
    assert_stands(&teacher, "Omar Lane", "counted", "under another name");

    let link = assignment(&teacher).fragment();
    let mut later = User::in_tab(&teacher.memory, "page=collect");
    hand_in(&mut later, &[("moved/all.txt", &[code(&link, "Jo Prak"), code(&link, "Omar L.")].join(" "))]);
    assert!(results(&later).strays.is_empty());
    assert_stands(&later, "Omar Li", "counted", "nothing to ask");
    let undone = assignment(&later).joins[0].clone();
    later.act(Teaching::Join(undone.hand_in, undone.name, None));
    assert_eq!(results(&later).strays[0].likely, ["Jo Park"]);
}

#[test]
fn hidden_names_stay_hidden_on_the_page_and_in_the_report() {
    let mut teacher = careless_class();
    teacher.act(Teaching::HideNames(true));
    let shown = report(&mut teacher) + &format!("{:?}", results(&teacher).page);
    assert!(CLASS.split([';', ' ']).filter(|word| word.len() > 3).all(|word| !shown.contains(word)));
    assert!(shown.contains("Student 7") && !shown.contains("Sniper") && !shown.contains("Prak"));
    assert!(teacher.reload().app.classroom().hides_names);
}

#[test]
fn a_sound_code_is_read_whatever_has_split_it() {
    let mut teacher = User::at("page=teach");
    let code = code(&set(&mut teacher, "", "lesson", ""), "Ada");
    teacher.act(Address::Page(Page::Collect));
    let run = "</w:t></w:r><w:r><w:rPr><w:lang w:val=\"en-GB\"/></w:rPr><w:t xml:space=\"preserve\">";
    let joints = [
        "<br>",
        "</p>\n<p class=a>",
        "\u{ad}",
        "&shy;",
        "&#8203;",
        run,
        "=\r\n",
        "=C2=AD",
        "-\n",
        "\\par\n",
        "<br />\r\n&gt; ",
    ];
    let split = joints.iter().flat_map(|joint| (1..code.len()).map(|at| [&code[..at], &code[at..]].join(joint)));
    let dashes = [
        "\u{2013}",
        "\u{2014}",
        "\u{2011}",
        "\u{2212}",
        " - ",
        "&ndash;",
        "=E2=80=93",
        "<w:noBreakHyphen/>",
        "\\endash ",
    ];
    for text in split.chain(dashes.map(|dash| code.replacen('-', dash, 1))) {
        teacher.act(Teaching::StartAgain).act(Teaching::Paste(format!("<p>Hi, {text}</p><p>Thanks</p>"))).settle();
        assert!(matches!(&rows(&teacher)[..], [only] if only["status"] == "finished"), "{text}");
    }
}

#[test]
fn a_teacher_keeps_several_classes_and_no_step_loses_one() {
    let mut teacher = User::at("page=teach");
    let first = set(&mut teacher, "7B", "", "Ada;Bo");
    let yesterdays = assignment(&teacher).to_toml();
    let second = set(&mut teacher, "7C", "", "Cy;Dee");
    teacher.act(Teaching::Amend(0));
    let form = teacher.app.classroom().form.clone();
    teacher.act(Teaching::Fill(AssignmentForm { roster: format!("{}Eve", form.roster), ..form })).act(Teaching::Assign);
    assert_eq!(assignment(&teacher).fragment(), first);
    teacher.act(Address::Page(Page::Teach)).act(Action::OpenFile("7b.toml".into(), Ok(yesterdays)));
    let sizes = |user: &User| Vec::from_iter(user.app.classroom().classes.iter().map(|own| own.roster.len()));
    assert_eq!(sizes(teacher.reload()), [3, 2]);

    hand_in(&mut teacher, &[("a.txt", &code(&second, "Cy"))]);
    assert_stands(&teacher, "Dee", "nothing", "code");

    let effects = teacher.act(Action::BackUp).app.take_effects();
    let Some(Effect::Save(backup)) = effects.last() else { panic!("there is no backup") };
    let mut elsewhere = User::at("page=home");
    for _ in 0..2 {
        elsewhere.act(Action::OpenFile("backup.json".into(), Ok(backup.text.clone()))).settle();
    }
    assert_eq!(sizes(elsewhere.act(Address::Page(Page::Teach))), [3, 2]);
    assert_eq!(sizes(elsewhere.act(Teaching::AskToForget(0)).press("Keep it")), [3, 2]);
    assert_eq!(sizes(elsewhere.act(Teaching::AskToForget(0)).press("Forget it").reload()), [2]);
}

#[test]
fn the_one_assignment_of_an_earlier_release_joins_the_list() {
    let memory = Rc::new(Memory::default());
    let file = include_str!("../../../tests/fixtures/class-1/assignment.toml");
    crate::store::key_value::KeyValues::set(&*memory, "granary/1/assignment", &pack(file.as_bytes())).unwrap();
    let mut teacher = User::in_tab(&memory, "page=teach");
    set(&mut teacher, "7C", "", "Cy");
    assert_eq!(teacher.reload().app.classroom().classes.len(), 2);
    teacher.act(Teaching::AskToForget(1)).press("Forget it");
    assert_eq!(teacher.reload().app.classroom().classes[0].class, "7C");
    assert_eq!(teacher.app.classroom().classes.len(), 1);
}

#[test]
fn a_link_or_a_file_in_a_folder_is_enough_to_collect_by() {
    let mut teacher = User::at("page=teach");
    let link = set(&mut teacher, "7B", "lesson", "Ada;Bo");
    let (ada, file) = (code(&link, "Ada"), assignment(&teacher).to_toml());
    let mut by_link = User::at("page=collect");
    by_link.act(Teaching::Paste(ada.clone())).act(Teaching::Paste(format!("https://example.org/#{link}\n"))).settle();
    assert_stands(&by_link, "Ada", "counted", "nothing to ask");
    let mut by_file = User::at("page=collect");
    hand_in(&mut by_file, &[("in/a.txt", &ada), ("in/set/7b.toml", &file)]);
    assert_stands(&by_file, "Bo", "nothing", "code");
}

#[test]
fn an_unclear_roster_asks_for_its_columns_and_a_workbook_says_how_to_save_it() {
    let mut teacher = User::at("page=teach");
    teacher.act(Action::OpenFile("7b.csv".into(), Ok("Voornaam;Achternaam\nAda;Lovelace\nBo;Diaz".into())));
    let form = teacher.act(Teaching::Assign).app.classroom().form.clone();
    assert!(matches!(form.roster_news(), RosterNews::Unclear(table) if table.rows.len() == 3));
    assert!(teacher.app.classroom().assignment.is_none());
    teacher.act(Teaching::Fill(AssignmentForm { columns: vec![0, 1], ..form })).act(Teaching::UseColumns);
    assert_eq!(teacher.app.classroom().form.roster, "Ada Lovelace\nBo Diaz\n");
    teacher.act(Action::OpenFile("7b.xlsx".into(), Err(Failure::NotText)));
    assert!(teacher.app.message().unwrap().words.contains("CSV UTF-8"));
}

#[test]
fn students_who_share_a_browser_learn_nothing_of_each_other() {
    let link = set(&mut User::at("page=teach"), "", "lesson", "");
    let mut shared = begun(&link, "Ada Lovelace");
    assert_eq!(shared.app.address().unwrap().to_string(), link);
    assert_eq!(shared.reload().session().meta().name, "Ada Lovelace");
    assert!(matches!(User::at(&format!("{link}&name=Ada")).app.screen(), Screen::Naming(_)));
    shared.play_a_turn_taking(0).act(crate::app::Move::Resign).press("Resign");

    shared.act(Action::Arrive(link.clone())).act(Action::GiveName("Bo".into())).play_out().settle();
    let Screen::Ending(ending) = shared.app.screen() else { panic!("this is no ending") };
    assert!(!format!("{:?}", ending.page.achievements).contains("personal best"));
    let shown = shared.app.offers().into_iter().filter(|offer| offer.group != Group::Shortcut);
    assert!(shown.into_iter().all(|offer| !matches!(offer.action, Action::SaveRecord(_) | Action::SaveTable)));

    shared.act(Action::Arrive(link)).act(Action::GiveName("lovelace ada".into()));
    assert!(shared.session().is_practice());
}

#[test]
fn part_of_a_name_gives_way_to_the_words_around_it() {
    let mut teacher = User::at("page=teach");
    let link =
        set(&mut teacher, "", "lesson", "Alex Kim;Alexandra Kim;Ada Lovelace;Will Turner;Hana Sato;Jo Bell;Bo Diaz");
    let form = format!("Time,Name,Code\n1,Ada Byron,{}\n2,Hana Sato,I got 44\n3,Alex Kim,", code(&link, "Ada"));
    let mail =
        format!("From: Jo Bell\r\n\r\n{}\r\n", data_encoding::BASE64_MIME.encode(code(&link, "Jojo").as_bytes()));
    let chat = format!("Bo Diaz\n{}Thanks\nWill Turner\n{}", code(&link, "Bo"), code(&link, "Billy"));
    let alex = code(&link, "Alex");
    hand_in(
        &mut teacher,
        &[("kimalexandra_125_text.html", &alex), ("form.csv", &form), ("a.eml", &mail), ("chat.txt", &chat)],
    );
    for (student, state, asked) in [
        ("Alexandra Kim", "counted", "nothing to ask"),
        ("Alex Kim", "nothing", "code"),
        ("Ada Lovelace", "counted", "probably"),
        ("Hana Sato", "unusable", "no code"),
        ("Jo Bell", "counted", "probably"),
        ("Bo Diaz", "counted", "nothing to ask"),
        ("Will Turner", "counted", "probably"),
    ] {
        assert_stands(&teacher, student, state, asked);
    }
}

#[test]
fn a_chosen_class_stays_chosen_and_keeps_its_hand_ins() {
    let mut teacher = User::at("page=teach");
    let link = set(&mut teacher, "7B", "lesson", "Ada;Bo");
    set(&mut teacher, "7C", "lesson", "Cy;Dee");
    teacher.act(Teaching::CollectFor(1)).act(Teaching::Paste(code(&link, "Ada"))).settle();
    assert!(assignment(&teacher).class == "7C" && teacher.app.message().unwrap().words.contains("7B"));
    teacher.act(Teaching::Choose(0)).settle().act(Teaching::Choose(1));
    assert_eq!(teacher.app.classroom().files_received(), 0);
    assert_stands(teacher.act(Teaching::Choose(0)).settle(), "Ada", "counted", "nothing to ask");
}

#[test]
fn two_tabs_that_amend_a_roster_lose_no_name() {
    let mut teacher = User::at("page=teach");
    set(&mut teacher, "7B", "lesson", "Ada;Bo");
    let mut other = User::in_tab(&teacher.memory, "page=teach");
    for (tab, roster) in [(&mut teacher, "Ada\nBo\nCy"), (&mut other, "Bo\nDee")] {
        let form = tab.act(Teaching::Amend(0)).app.classroom().form.clone();
        tab.act(Teaching::Fill(AssignmentForm { roster: roster.into(), ..form }));
    }
    teacher.act(Teaching::Assign);
    assert!(assignment(other.act(Teaching::Assign)).roster.names().eq(["Bo", "Dee", "Cy"]));
}

#[test]
fn a_name_below_a_code_or_in_its_row_says_who_sent_it() {
    let mut teacher = User::at("page=teach");
    let link = set(&mut teacher, "", "lesson", "Alex Kim;Alexandra Petrov;Sam Lee;Samuel Ortiz;Pia Roth;Uma Shah");
    let chat = format!("{}\nAlexandra Petrov\n\n{}\n", code(&link, "Alex"), code(&link, "Sam"));
    let form = format!("Name,Code\nUma Shah,{}", code(&link, "Pia Roth"));
    hand_in(&mut teacher, &[("chat.txt", &chat), ("form.csv", &form)]);
    assert_stands(&teacher, "Alexandra Petrov", "counted", "nothing to ask");
    assert_stands(&teacher, "Uma Shah", "unusable", "a classmate's game");
    assert_eq!(results(&teacher).strays[0].likely, ["Samuel Ortiz", "Sam Lee"]);
}

#[test]
fn the_link_of_a_teachers_own_scenario_stays_as_short_after_a_reload() {
    let mut teacher = User::at("page=teach");
    teacher.act(Action::OpenFile("lean.toml".into(), Ok("base = 'peasants'\nyears = 3".into()))).act(Teaching::Assign);
    let link = assignment(&teacher).fragment();
    assert!(link.len() < 120 && assignment(teacher.reload()).fragment() == link, "{link}");
}
