//! Staggers as states: launches, juggles, throws and defeat.

use nut_combat::*;

use crate::rig::*;

/// It goes up for 20 ticks, and down for as many.
fn launcher() -> Skill {
    attack("launcher", with(blow("launch"), |it| it.lift = Some(50.0)))
}

fn throw() -> [Skill; 2] {
    let grab = with(attack("grab", with(blow("thrown"), |it| it.amount = 0.0)), |it| {
        it.throw = Some("suplex".into());
    });
    let suplex = with(Skill::new("suplex").lasting(0, 20, 10), |it| {
        let point = |at: u32, forward, up| Carry::new(at, forward, up);
        it.carry = vec![point(10, 0.0, 50.0), point(20, -25.0, 10.0)];
        it.motions.push(Motion::new(-20.0));
        it.damage = with(blow("thrown"), |it| (it.amount, it.knockback) = (30.0, -40.0));
    });
    [grab, suplex]
}

#[test]
fn launch_then_fall_then_lie_then_rise() {
    let mut duel = Duel::of([with(launcher(), |it| {
        (it.damage.knockback, it.damage.lift) = (60.0, Some(52.0))
    })]);
    duel.red().press("launcher");
    let story = duel.story(duel.blue, 120);
    assert_eq!(story, "1 ready, 4 launch, 26 fall, 46 lie, 82 rise, 106 ready");
    assert_near(duel.blue().position().x, 90.0);
}

#[test]
fn lying_and_rising_are_invulnerable() {
    let low = Skill::new("low").on("low").lasting(0, 1, 1).hitting(FIST, blow("light"));
    let mut duel = Duel::of([launcher(), low]);
    duel.strike("launcher");
    for (state, outcome) in
        [("lie", Outcome::Missed), ("rise", Outcome::Missed), ("ready", Outcome::Landed)]
    {
        duel.until(|it| doing(it.blue()) == state);
        assert_eq!(duel.strike("low").outcome, outcome, "{state}");
    }
}

#[test]
fn any_hit_juggles_a_victim_in_the_air_but_not_for_ever() {
    let tall = Volume::new(5.0, 45.0, 0.0, 500.0);
    let tap = Skill::new("tap")
        .on("tap")
        .lasting(0, 1, 11)
        .hitting(tall, with(blow("light"), |it| it.amount = 1.0));
    let mut duel = Duel::new(table([launcher(), tap]).stats(stats(|it| it.juggles = 3)));
    duel.strike("launcher");
    let hits = [(); 4].map(|()| duel.strike("tap"));
    assert_eq!(
        hits.each_ref().map(|it| it.stagger.as_deref().unwrap()),
        ["launch", "launch", "launch", "fall"]
    );
    assert_eq!((hits[3].streak, &hits[3].modifiers[..]), (5, &[Modifier::Juggle { count: 4 }][..]));
    while duel.strike("tap").outcome != Outcome::Missed {
        assert!(duel.fight.ticks() < 200, "it never came down");
    }
}

#[test]
fn a_tech_roll_cancels_the_knockdown_and_shares_the_dodges_button() {
    let roll = with(Skill::new("roll").on("dodge").lasting(0, 5, 0), |it| {
        it.stance = Stance::Cancel;
        it.cancels.push(Exception::new("lie"));
    });
    let mut duel = Duel::of([with(launcher(), |it| it.damage.lift = Some(52.0)), dodge(), roll]);
    duel.strike("launcher");
    duel.blue().press("dodge");
    assert_eq!(duel.story(duel.blue, 50), "5 launch, 26 fall, 46 roll, 51 ready");
    duel.blue().press("dodge");
    assert_eq!(duel.story(duel.blue, 1), "55 dodge");
}

#[test]
fn a_throw_moves_both_parties_and_hurts_when_it_lets_go() {
    let mut duel = Duel::of(throw());
    assert_eq!(duel.strike("grab").stagger, Some("thrown".into()));
    assert_eq!(doing(duel.red()), "suplex");
    duel.run(10);
    let above = duel.red().position().x;
    assert_near(duel.blue().position().x, above);
    assert_near(duel.blue().height(), 50.0);

    let slam = duel.next_collision();
    assert_eq!((slam.tick, slam.amount, slam.cause()), (24, 30.0, Some(&"suplex".into())));
    duel.until(|it| it.blue().is_ready());
    assert_near(duel.red().position().x, -20.0);
    assert_near(duel.blue().position().x, -20.0 - 25.0 - 40.0);
}

#[test]
fn a_victim_is_dropped_when_its_thrower_is_staggered_or_gone() {
    for is_gone in [false, true] {
        let mut duel = Duel::of(throw());
        duel.strike("grab");
        duel.run(8);
        if is_gone {
            drop(duel.fight.remove(duel.red))
        } else {
            duel.red().hurt(blow("light"))
        }
        duel.until(|it| doing(it.blue()) == "lie");
        assert_eq!(duel.blue().health, 100.0);
    }
}

#[test]
fn two_who_grab_each_other_both_get_up_again() {
    let mut duel = Duel::of(throw());
    duel.blue().press("grab");
    duel.strike("grab");
    duel.until(|it| it.red().is_ready() && it.blue().is_ready());
    assert_eq!((duel.red().health, duel.blue().health), (100.0, 100.0));
}

#[test]
fn a_games_own_staggers_work_on_a_victim_whose_table_lacks_them() {
    let frozen = with(Stagger::new("frozen"), |it| {
        (it.duration, it.next) = (20.into(), Some("thaw".into()))
    });
    let thaw =
        with(Stagger::new("thaw"), |it| (it.duration, it.next) = (5.into(), Some("light".into())));
    let mage = timed(table([attack("ice", blow("frozen"))]).stagger(frozen).stagger(thaw));
    let tough = timed(
        Skills::builder("tough").stagger(with(Stagger::new("light"), |it| it.duration = 2.into())),
    );
    let mut duel = Duel::between(&mage, &tough);
    duel.red().press("ice");
    assert_eq!(duel.story(duel.blue, 40), "1 ready, 4 frozen, 24 thaw, 29 light, 31 ready");
}

#[test]
fn a_jab_does_not_free_one_who_is_stunned() {
    let mut duel = Duel::of([attack("bell", blow("stunned")), jab()]);
    duel.strike("bell");
    assert_eq!(duel.strike("jab").stagger, None);
    assert_eq!(duel.until(|it| it.blue().is_ready()), 124);
}

#[test]
fn a_gauge_that_fills_in_the_air_stuns_after_the_rise() {
    let mut duel =
        Duel::of([with(launcher(), |it| (it.damage.stun, it.damage.lift) = (100.0, Some(52.0)))]);
    duel.strike("launcher");
    assert!(duel.story(duel.blue, 110).ends_with("82 rise, 106 stunned"));
}

#[test]
fn the_defeated_land_stay_down_and_rise_when_healed() {
    let mut duel = Duel::of([with(launcher(), |it| it.damage.lift = Some(52.0)), jab()]);
    duel.blue().health = 4.0;
    assert!(duel.strike("launcher").is_fatal());
    duel.red().press("jab");
    duel.blue().press("jab");
    assert_eq!(duel.story(duel.blue, 300), "5 launch, 26 fall, 46 defeated");
    assert_eq!(duel.log().len(), 1);
    duel.blue().health = 1.0;
    assert_eq!(duel.story(duel.blue, 40), "305 rise, 329 ready");
}

#[test]
fn a_negative_lift_drives_a_victim_into_the_ground() {
    let spike = with(attack("spike", blow("launch")), |it| it.damage.lift = Some(-400.0));
    let mut duel = Duel::of([launcher(), spike.lasting(0, 1, 1)]);
    duel.strike("launcher");
    assert_eq!(duel.strike("spike").tick, 11);
    assert_eq!(duel.until(|it| doing(it.blue()) == "lie"), 15);
}

#[test]
fn a_throw_with_no_path_deals_its_damage_on_any_clock() {
    for scale in [0.3, 1.0, 2.0, 3.0, 50.0] {
        let [grab, _] = throw();
        let shove = with(Skill::new("suplex").lasting(0, 6, 0), |it| it.damage = blow("launch"));
        let mut duel = Duel::of([grab, shove]);
        duel.fight.clocks.set_scale(duel.fight.zone(duel.red), scale).unwrap();
        duel.strike("grab");
        duel.run(40);
        assert_eq!(duel.blue().health, 90.0, "at {scale}");
    }
}
