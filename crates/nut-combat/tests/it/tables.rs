//! Tables from TOML and from spreadsheets.

use nut_combat::{
    Buff, Carry, Cue, Damage, Exception, Flags, Hitbox, Motion, Phase, Projectile, Skill, Skills,
    Stagger, Stance, Stats, Timing, Volume,
};
use nut_math::Rng;

const TOML: &str = include_str!("tables/version_1.toml");
const CSV: &str = include_str!("tables/version_1.csv");
const CLEAN: &str = "skill,button,startup,damage,guard_break,stagger,flags,combos\n\
    jab,attack,0.1s,7.5,2,light,armor|no_cancel,attack -> heavy_slash\n\
    heavy_slash,,12,1500,,heavy,,\n";

/// What both samples say.
fn sample() -> Skills {
    let mut stats = Stats::default();
    (stats.health, stats.chip, stats.resistance, stats.flags) = (250.0, 0.2, 1, Flags::ARMOR);
    stats.hurtboxes = vec![Volume::new(-12.0, 12.0, 0.0, 60.0)];
    (stats.buffer, stats.run) = (Some(6.into()), "Sprint".into());

    let fist = Volume { width: 24.0, ..Volume::new(10.0, 50.0, 20.0, 60.0) };
    let mut jab = Skill::new("jab")
        .on("attack")
        .hitting(fist, Damage::new(7.5).staggering("light", 12.0))
        .with_flags(Flags::ARMOR | Flags::NO_CANCEL)
        .then("attack", "cross")
        .then("special", "star");
    (jab.startup, jab.active, jab.recovery) = (4.into(), 0.05.into(), 0.15.into());
    (jab.range, jab.priority, jab.combos[0].needs_hit) = (40.0, -1, true);
    jab.cues = vec![
        (Phase::Startup.into(), Cue::Sound("swing.wav".into())),
        (Phase::Active.into(), Cue::Effect("dust".into())),
    ];

    let mut cross = Skill::new("cross").timed_by("Hit");
    let low = Hitbox::from(Volume::new(0.0, 20.0, 0.0, 10.0));
    cross.hitboxes =
        vec![Hitbox::frames("blade"), low.during(Timing::End(Phase::Active), Timing::ClipEnd)];
    let mut step = Motion::new(30.0);
    (step.lift, step.until) = (8.0, Timing::EventEnd("Hit".into()));
    (cross.motions, cross.on_hit) = (vec![step], vec![Cue::Shake(2.5)]);
    cross.damage.inflicts = Some("poison".into());

    let mut star = Skill::new("star").lasting(6, 0, 0);
    star.cues = vec![(Phase::Active.into(), Cue::Projectile("star".into()))];
    let mut roll = Skill::new("roll").on("dodge").lasting(0, 12, 0);
    (roll.stance, roll.is_dodge) = (Stance::Cancel, true);
    roll.invulnerable = Some((0.into(), 14.into()));
    roll.cancels = vec![Exception::new("lie"), Exception::new("cross").during(Phase::Recovery)];
    let mut slam = Skill::new("slam").lasting(0, 20, 0);
    slam.cues = vec![(15.into(), Cue::blast(700.0, 240.0))];
    slam.carry = vec![Carry::new(0, 30.0, 0.0), Carry::new(0.25, -20.0, 60.0)];

    let mut frozen = Stagger::new("frozen");
    (frozen.duration, frozen.is_invulnerable, frozen.weaker) = (1.5.into(), true, None);
    let mut poison = Buff::new("poison", 3.0);
    (poison.every, poison.damage, poison.taken) = (Some(30.into()), Damage::new(1.0), 1.25);
    let mut shot = Projectile::new("star");
    (shot.speed, shot.hitbox) = (600.0, Volume::new(10.0, 20.0, 30.0, 40.0));
    shot.damage = Damage::new(3.0).staggering("frozen", 0.0);
    shot.damage.flags = Flags::INTERRUPT;

    let table =
        Skills::builder("sample").stats(stats).stagger(frozen).buff(poison).projectile(shot);
    [jab, cross, star, roll, slam].into_iter().fold(table, |all, it| all.skill(it)).build().unwrap()
}

#[track_caller]
fn refusal(file: &str, text: impl AsRef<[u8]>) -> String {
    Skills::parse(file, text).unwrap_err().to_string()
}

#[test]
fn the_samples_of_version_1_read_whole_in_both_formats() {
    assert_eq!(Skills::parse("a.toml", TOML).unwrap(), sample());
    assert_eq!(Skills::parse("a.csv", CSV).unwrap(), sample());
}

#[test]
fn a_sheet_as_people_save_it_reads_like_a_clean_one() {
    let german = CLEAN.replace(',', ";").replace('.', ",");
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let saved: [Vec<u8>; 22] = [
        CLEAN.replace("combos\n", "combos,Remarks,Description\n").into(),
        CLEAN.replace(",,", ",-,").replace(",\n", ",–\n").into(),
        CLEAN.replace("skill", "#,skill").replace("\nj", "\n1,j").replace("\nh", "\n2,h").into(),
        format!(",,Timing,Damage,,,Flags\n{CLEAN}").into(),
        german.replace("1500", "1.500,0").into(),
        german.replace("1500", "1\u{a0}500").into(),
        (CLEAN.replace("1500", "\"1,500.00\"") + "Total,,,1507.5").into(),
        german.clone().into(),
        format!("\u{feff}sep=;\r\nMoves, season 2;;;\r\n;;;\r\n{}", german.replace('\n', "\r\n"))
            .into(),
        CLEAN.to_uppercase().into(),
        CLEAN.replace("guard_break", "Guard Break").replace("heavy_slash", "Heavy Slash").into(),
        CLEAN.replace('\n', "\n\n,,,,\nAir moves,,,\n# old,attack,1\n").into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace(',', " , ").replace("->", "→").replace("0.1s", "0.1 s").into(),
        CLEAN.replace("7.5", "\"7,5\"").replace("armor|no_cancel", "\"armor, no cancel\"").into(),
        CLEAN.replace('\n', ",,,\n").replace("12", "12.00").into(),
        CLEAN.lines().map(|line| format!(",{line}\n")).collect::<String>().into(),
        CLEAN
            .lines()
            .map(|it| it.rsplit(',').collect::<Vec<_>>().join(",") + "\n")
            .collect::<String>()
            .into(),
        CLEAN.replace("skill", "Name").trim_end().into(),
        CLEAN
            .replace("combos\n", "combos,Notes\n")
            .replace("slash\n", "slash,\"two\nlines\"\n")
            .into(),
        utf16(format!("\u{feff}{}", CLEAN.replace(',', "\t"))),
        [b"Man\xf6ver\n", CLEAN.as_bytes()].concat(),
    ];
    let clean = Skills::parse("a.csv", CLEAN).unwrap();
    assert_eq!(clean.skills()[1].damage.amount, 1500.0);
    for (number, bytes) in saved.iter().enumerate() {
        assert_eq!(Skills::parse("a.csv", bytes).as_ref(), Ok(&clean), "variant {number}");
    }
}

#[test]
fn a_mistake_in_a_sheet_gives_the_file_the_line_the_column_and_the_nearest_name() {
    for (right, wrong, place, nearest) in [
        ("no_cancel", "no_cansel", (4, 7), "no_cancel"),
        ("damage", "damge", (3, 4), "damage"),
        (",light", ",lihgt", (4, 6), "light"),
        ("-> heavy_slash", "-> heavy_slsh", (4, 8), "heavy_slash"),
    ] {
        let sheet = format!("Title\r\n\r\n{}", CLEAN.replace(right, wrong).replace('\n', "\r\n"));
        let error = Skills::parse("moves/hero.csv", sheet).unwrap_err();
        let [mistake] = error.problems() else { panic!("{error}") };
        assert_eq!((mistake.position, mistake.nearest.as_deref()), (Some(place), Some(nearest)));
        assert!(
            error.to_string().starts_with(&format!("moves/hero.csv:{}:{}: ", place.0, place.1))
        );
    }
}

#[test]
fn so_does_a_mistake_in_toml() {
    for (right, wrong, place, nearest) in [
        ("[skill.slam]", "[skil.slam]", "46:2", "skill"),
        ("knockback", "knokback", "20:1", "knockback"),
        ("-> cross", "-> cros", "25:10", "cross"),
        ("effect dust", "efect dust", "24:8", "effect"),
        ("cross.recovery", "cross.recover", "44:11", "recovery"),
    ] {
        let message = refusal("hero.toml", TOML.replace(right, wrong));
        assert!(message.starts_with(&format!("hero.toml:{place}: ")), "{message}");
        assert!(message.ends_with(&format!("did you mean {nearest:?}?")), "{message}");
    }
    assert!(refusal("hero.toml", "[skill.jab]\ndamage = 7,5").starts_with("hero.toml:2:"));
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_the_reason() {
    for (sheet, reason) in [
        (CLEAN.replace("1500", "\"1,500\""), "write 1,5000 or 1500"),
        (CLEAN.replace(',', ";").replace("1500", "1.500"), "could be a fraction or thousands"),
        (CLEAN.replace("0.1s", "0.1"), "or seconds like 0.1s"),
        (CLEAN.replace("0.1s", "-3"), "below 0"),
        (CLEAN.replace("7.5", "7,5"), "needs quotes"),
        (CLEAN.replace("7.5", "NaN"), "is not a number"),
        (CLEAN.replace("7.5", "07-May"), "is not a number"),
        (CLEAN.replace("armor|", "\"armor|"), "never closed"),
        (CLEAN.replace("armor", "force_cancel"), "no_cancel cannot go with force_cancel"),
        (CLEAN.replace("guard_break", "Damage"), "damage is given twice"),
        (CLEAN.replace("heavy_slash,,", "JAB,,"), "used twice"),
        (CLEAN.replace("heavy_slash,,", ",,"), "the row has no name"),
        (format!("{CLEAN},,,,,,,kick -> jab"), "4:1: the row has no name"),
        (CLEAN.replace("7.5", "10%"), "is not a number"),
        ("skill,motions\ndash,30 100".into(), "is not a number"),
        ("skill,cues\njab,effect dust; shake 3".into(), "put | between cues"),
        (format!("version,2\n{CLEAN}"), "only version 1"),
        (String::new(), "no row names the columns"),
        ("PK\x03\x04".into(), "save its sheet as CSV"),
        (" ".repeat(5 << 20), "the limit is 4 MiB"),
        (
            (0..2001).fold("skill,damage".into(), |all, it| format!("{all}\ns{it},1")),
            "2000 entries",
        ),
        (format!("skill,cues\njab,{}", ["shake 1"; 65].join("|")), "at most 64 items"),
    ] {
        let message = refusal("a.csv", sheet);
        assert!(message.starts_with("a.csv") && message.contains(reason), "{reason}: {message}");
    }
    assert!(refusal("a.csv", b"skill,damage\nsto\xdf,1").contains("not UTF-8"));
    assert!(
        refusal("a.toml", "version = 2\n[new]").ends_with("only version 1 of the table format")
    );
}

#[test]
fn a_block_with_a_mistitled_column_of_names_is_not_taken_for_titles() {
    for (sheet, line, kind) in [
        (format!("stats,health,speed\nhero,250,90\n\n{CLEAN}"), 1, "fighter"),
        (format!("Title\n{}buff,duration\nrage,3s", CLEAN.replace("skill", "skil")), 2, "skill"),
        ("Move,Button,Stagger,Lift\njab,attack,launch,40".into(), 1, "skill"),
    ] {
        let error = Skills::parse("a.csv", sheet).unwrap_err();
        let [mistake] = error.problems() else { panic!("{error}") };
        assert_eq!((mistake.position, mistake.nearest.as_deref()), (Some((line, 1)), Some(kind)));
    }
}

#[test]
fn what_could_have_no_effect_is_refused() {
    for (sheet, message) in [
        (
            "fighter,flags\nhero,armor|no_cancel",
            "2:2: flags of the fighter: no_cancel does nothing",
        ),
        ("buff,duration,flags\nhaste,9,run_cancel", "run_cancel does nothing here"),
        ("projectile,flags\nbolt,armor", "armor does nothing here"),
        ("buff,duration,damage\npoison,9,2", "2:3: damage of buff \"poison\": it is never dealt"),
        ("buff,dealt\nrage,2", "duration of buff \"rage\": it must be at least one tick"),
        ("fighter,health\nhero,0", "it must be above 0"),
        ("skill,active,throw\ngrab,2,toss\ntoss,9", "needs a stagger that holds the victim"),
    ] {
        let error = Skills::parse("a.csv", sheet).and_then(|it| it.moveset(60, &[])).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn a_stagger_of_the_games_own_can_loop_its_animation() {
    assert!(Skills::parse("a.csv", "stagger,loops\ndizzy,yes").unwrap().staggers()[0].loops);
}

#[test]
fn a_skill_may_have_the_name_of_a_kind_or_of_a_field() {
    let sheet = "skill,button,startup\nbuff,dodge,3\nthrow,projectile,4\ncounter,,5";
    assert_eq!(Skills::parse("a.csv", sheet).unwrap().skills().len(), 3);
}

#[test]
fn no_damage_to_a_table_makes_the_reader_panic() {
    let mut rng = Rng::new(8);
    let mut loaded = 0;
    for round in 0..3000 {
        let (file, text) = [("a.toml", TOML), ("a.csv", CSV)][round % 2];
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..rng.range(1..4) {
            let at = rng.range(0..bytes.len());
            let pieces =
                ["", ",", "\"", "|", " at ", "é", "İ.end", "\n", "-", "1e99", " until ", "\u{a0}"];
            let piece = pieces[rng.range(0..pieces.len())];
            bytes.splice(at..(at + rng.range(0..3usize)).min(bytes.len()), piece.bytes());
        }
        match Skills::parse(file, bytes) {
            Ok(_) => loaded += 1,
            Err(error) => assert!(error.to_string().starts_with(file)),
        }
    }
    assert!((30..2970).contains(&loaded), "{loaded}");
}

#[test]
fn an_endless_time_is_refused_and_so_is_an_endless_list_of_mistakes() {
    let table = Skills::parse("a.csv", "skill,active\njab,1000001").unwrap();
    assert!(table.moveset(60, &[]).unwrap_err().to_string().contains("longer than 1000000 ticks"));
    let sheet = (0..500).fold("skill,damage".to_owned(), |all, it| format!("{all}\ns{it},much"));
    assert_eq!(refusal("a.csv", sheet).matches("is not a number").count(), 100);
}

#[test]
fn a_cue_of_a_hit_takes_no_moment() {
    let message = refusal("a.toml", TOML.replace("shake 2.5", "effect spark at active"));
    assert!(message.contains("on_hit") && message.contains("takes no `at`"), "{message}");
}
