//! Scripted play of the `brawler` demo.

mod moves;
mod whole;

use nut_demos::brawler::{self, Bout, Foe, Kind, Progress};
use nut_engine::prelude::*;

/// One of the fights, once its first foe has come.
pub fn wave(index: usize) -> Headless {
    let mut game = brawler::app().headless(move |cx| Bout::at_wave(cx, index)).unwrap();
    run_until(&mut game, |game| game.stage().entities.count::<Foe>() > 0);
    game
}

/// A fight with one foe alone. Later ones are sent away.
pub struct Duel {
    pub game: Headless,
    pub hero: Entity,
    pub foe: Entity,
}

impl Duel {
    pub fn against(kind: Kind, distance: f32) -> Self {
        let mut game = wave(brawler::WAVES.iter().position(|it| it.foes[0] == kind).unwrap());
        let hero = Progress::of(game.stage()).hero;
        let foe = game.stage().entities.iter::<Foe>().next().unwrap().0;
        let place = game.stage().position(hero).unwrap() + Vec2::X * distance;
        game.stage_mut().fighter(foe).unwrap().set_position(place);
        let mut duel = Self { game, hero, foe };
        duel.run(2);
        duel
    }

    pub fn fighter(&self, entity: Entity) -> &Fighter {
        self.game.stage().entities.get(entity).unwrap()
    }

    /// Returns the hits of those ticks.
    pub fn run(&mut self, ticks: u32) -> Vec<Hit> {
        let mut hits = Vec::new();
        for _ in 0..ticks {
            let stage = self.game.run(1).unwrap().stage_mut();
            hits.extend(stage.hits());
            let foes = stage.entities.iter::<Foe>().map(|(foe, _)| foe);
            for other in foes.filter(|foe| *foe != self.foe).collect::<Vec<_>>() {
                stage.despawn(other);
            }
        }
        hits
    }

    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let is_reached = (0..900).any(|_| {
            self.run(1);
            is_done(self)
        });
        assert!(is_reached, "it did not happen within 15 seconds");
    }

    #[track_caller]
    pub fn next_collision(&mut self) -> Hit {
        (0..900).find_map(|_| self.run(1).pop()).expect("nobody was hit")
    }

    /// Taps each key once the one before has hit.
    pub fn chain<const N: usize>(&mut self, keys: [Key; N]) -> [Hit; N] {
        keys.map(|key| {
            self.game.tap(key);
            self.next_collision()
        })
    }

    /// Waits until the foe's skill is so many ticks from striking.
    pub fn await_blow(&mut self, skill: &str, ticks: u32) {
        self.run_until(|it| {
            let foe = it.fighter(it.foe);
            let timeline = foe.timeline().filter(|it| it.skill.name == skill);
            timeline.is_some_and(|it| foe.age() + ticks == it.startup.end)
        });
    }

    /// Whether a floating label says this.
    pub fn shows(&self, text: &str) -> bool {
        let stage = self.game.stage();
        let mut nodes = stage.entities.iter::<Lifetime>().filter_map(|(it, _)| stage.node_id(it));
        nodes.any(|node| stage.graph.content::<Label>(node).is_some_and(|it| it.text() == text))
    }
}

#[track_caller]
fn run_until(game: &mut Headless, is_done: impl Fn(&Headless) -> bool) {
    assert!((0..3600).any(|_| is_done(game.run(1).unwrap())), "it did not happen within a minute");
}

fn cause(hit: &Hit) -> &str {
    hit.cause().unwrap().as_str()
}
