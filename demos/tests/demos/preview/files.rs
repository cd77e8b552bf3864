//! A user's own table, and saving it.

use std::fs;
use std::path::PathBuf;

use nut_demos::preview::{self, Preview};
use nut_engine::prelude::*;
use tempfile::TempDir;

use super::{choose, fighter, hits, log, moment, open, tap, tool};
use crate::command::{demos, run};

const TABLE: &str = r#"
[skill.jab]
button = "attack"
startup = 4
active = 3
recovery = 9
hitboxes = "10 50 10 40"
damage = 5
combos = "attack -> hook"

[skill.hook]
startup = 10
active = 3
recovery = 9
hitboxes = "10 50 10 40"
damage = 8
"#;

struct File {
    path: PathBuf,
    _folder: TempDir,
}

impl File {
    fn new(name: &str, text: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, text).unwrap();
        Self { path, _folder: folder }
    }

    fn open(&self) -> Headless {
        open(Some(&self.path))
    }

    fn save(&self, text: &str, game: &mut Headless) {
        fs::write(&self.path, text).unwrap();
        game.reload();
        game.run(1).unwrap();
    }
}

#[test]
fn a_saved_edit_shows_at_once_in_the_same_skill_and_moment() {
    let file = File::new("boxer.toml", TABLE);
    let mut game = file.open();
    choose(&mut game, "hook");
    tap(&mut game, Key::Right, 6);
    assert_eq!((moment(&game), fighter(&game).phase()), (("hook", 6), Some(Phase::Startup)));

    let edited = TABLE.replace("startup = 10", "startup = 6").replace("startup = 4", "startup = 9");
    file.save(&format!("[skill.taunt]\nactive = 9\n{edited}"), &mut game);
    assert_eq!((moment(&game), fighter(&game).phase()), (("hook", 6), Some(Phase::Active)));

    file.save("[skill.taunt]\nactive = 9", &mut game);
    assert_eq!(moment(&game).0, "taunt");
}

#[test]
fn a_broken_edit_is_reported_and_the_last_good_table_stays() {
    let file = File::new("boxer.toml", TABLE);
    let mut game = file.open();
    let good = tool(&game).fight().unwrap().hash();
    for (from, to, parts) in [
        ("-> hook", "-> hoook", ["boxer.toml:9:", "did you mean \"hook\""]),
        ("damage = 8", "cues = \"shake 2 at 99\"", ["boxer.toml:16:", "after the end"]),
    ] {
        file.save(&TABLE.replace(from, to), &mut game);
        let [mistake] = tool(&game).mistakes() else { panic!("{:?}", tool(&game).mistakes()) };
        assert!(parts.iter().all(|part| mistake.contains(part)), "{mistake}");
        assert_eq!(tool(&game).fight().unwrap().hash(), good);
    }
    file.save(TABLE, &mut game);
    assert!(tool(&game).mistakes().is_empty());
}

#[test]
fn a_table_that_is_broken_or_blank_at_the_start_shows_once_it_is_mended() {
    for text in ["[skill.jab\nstartup =", "version = 1", ""] {
        let file = File::new("boxer.toml", text);
        let mut game = file.open();
        tap(&mut game, Key::Down, 1);
        assert!(tool(&game).fight().is_none());
        file.save(TABLE, &mut game);
        assert_eq!(moment(&game), ("jab", 0));
    }
}

#[test]
fn a_sheet_with_semicolons_is_shown_with_what_is_missing() {
    let sheet = "\u{feff}My boxer;;\r\n\r\nSkill;Button;Timed by;Hitboxes;Damage;Stagger;Cues\r\n\
                 Upper;attack;Smack;fist;7,5;launch;sound thud.wav at Smack\r\n";
    let file = File::new("boxer.csv", sheet);
    let mut game = file.open();
    assert_eq!(log(&mut game)[0].amount, 7.5);
    let [animation, sound] = tool(&game).missing()[..] else { panic!() };
    assert!(animation.contains("\"upper\"") && animation.contains("guesses"), "{animation}");
    assert!(sound.contains("\"thud.wav\""), "{sound}");

    let mut command = demos();
    command.current_dir(file.path.parent().unwrap());
    let output = command.args(["preview", "--headless", "--skills", "boxer.csv"]).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && said.contains(sound), "{said}");
}

#[test]
fn guesses_make_room_for_the_times_that_the_table_states() {
    let table = r#"
        [skill.spin]
        timed_by = "whirl"
        hitboxes = ["blade from 30", "0 9 0 9 from active.end until end", "0 9 0 9 from x until 3"]
        cues = "shake 2 at 1.5s"
    "#;
    let game = File::new("boxer.toml", table).open();
    assert_eq!(tool(&game).mistakes(), [""; 0]);
    assert_eq!(fighter(&game).timeline().unwrap().ticks(), 90);
}

#[test]
fn the_heros_own_table_must_fit_his_art_as_it_must_in_the_brawler() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("brawler")).unwrap();
    fs::write(folder.path().join("brawler/hero.toml"), "skill.cut.timed_by = \"acton\"").unwrap();
    let app = preview::app().with_assets(folder.path());
    let game = app.headless(|cx| Preview::new(cx, None)).unwrap();
    assert!(tool(&game).mistakes()[0].contains("did you mean \"action\""));
}

#[test]
fn skills_start_even_where_the_table_itself_gives_no_way_to() {
    let table = r#"
        fighter = { flags = "armor", resistance = 9 }
        skill.dive = { button = "a", stance = "air", active = 30, hitboxes = "0 60 -30 30" }
        skill.burst = { stance = "cancel", cancels = "heavy", active = 5 }
        skill.escape = { stance = "cancel", cancels = "thrown", active = 5 }
        skill.feint = { stance = "cancel", cancels = "ping.startup", active = 5 }
        skill.ping = { startup = 4, active = 5, combos = "a -> pong" }
        skill.pong = { active = 5, combos = "a -> ping" }
        skill.shoot = { startup = 5, cues = "projectile star", recovery = 5 }
        skill.wait = { active = 900000 }
        projectile.star = { damage = 3 }
    "#;
    let file = File::new("odd.toml", table);
    let mut game = file.open();
    for skill in ["burst", "escape", "feint", "ping", "pong", "wait", "dive"] {
        choose(&mut game, skill);
    }
    assert!(fighter(&game).is_airborne());
    choose(&mut game, "shoot");
    assert_eq!(hits(&mut game), ["star Landed"]);
}

#[test]
fn a_file_that_is_not_there_is_named_and_other_demos_take_none() {
    let complaint =
        run(demos().args(["preview", "--headless", "--skills", "gone.csv"])).unwrap_err();
    assert!(complaint.contains("gone.csv"), "{complaint}");
    let complaint = run(demos().args(["sprites", "--skills", "gone.csv"])).unwrap_err();
    assert!(complaint.contains("`preview`"), "{complaint}");
}
