//! A platformer hero and a zombie play out a short scene, and tell what they did and why.
//!
//! With `--dot` it prints the hero's chart for Graphviz instead.

use nut_fsm::{Chart, Machine, stateful};

/// Borrows, as an engine's context does.
struct World<'a> {
    dt: f32,
    hero_x: f32,
    bites: &'a mut u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Move {
    #[default]
    Run,
    Air,
    Dash,
    Hurt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Command {
    Jump,
    Dash,
    Bitten,
}

#[derive(Default)]
struct Hero {
    machine: Machine<Move, Command>,
    x: f32,
    height: f32,
    rise: f32,
    dashes: u32,
}

static HERO: Chart<Hero> = Chart::new(|states| {
    states.any().on_if(Command::Dash, Hero::can_dash, Move::Dash).on(Command::Bitten, Move::Hurt);
    states
        .add(Move::Run)
        .enter(|hero, _| hero.dashes = 1)
        .update(|hero, world| hero.x += 90.0 * world.dt)
        .on(Command::Jump, Move::Air)
        .exit(|hero, _| hero.rise = 200.0);
    states.add(Move::Air).update(Hero::fly).may_go([Move::Run]);
    states
        .add(Move::Dash)
        .enter(|hero, _| (hero.dashes, hero.rise) = (hero.dashes - 1, 0.0))
        .update(|hero, world| hero.x += 240.0 * world.dt)
        .sequence(|s| s.wait(0.15).go(Move::Air));
    states.add(Move::Hurt).sealed().sequence(|s| s.wait(0.4).go(Move::Air));
});

impl Hero {
    fn can_dash(&self, _: &World) -> bool {
        self.dashes > 0
    }

    fn fly(&mut self, world: &mut World) -> Option<Move> {
        self.rise -= 900.0 * world.dt;
        self.height = (self.height + self.rise * world.dt).max(0.0);
        (self.height == 0.0).then_some(Move::Run)
    }
}

stateful!(Hero { machine: Machine<Move, Command> }, World<'a>);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mood {
    Shamble,
    Bite,
}

struct Zombie {
    mood: Machine<Mood>,
    x: f32,
}

static ZOMBIE: Chart<Zombie> = Chart::new(|states| {
    states
        .add(Mood::Shamble)
        .sequence(|s| s.forever(|s| s.wait(0.25).run(|zombie, _| zombie.x -= 4.0)))
        .when(|zombie, world| (zombie.x - world.hero_x).abs() < 20.0, Mood::Bite);
    states.add(Mood::Bite).sequence(|s| {
        s.repeat(2, |s| s.wait(0.2).run(|_, world| *world.bites += 1)).wait(1.0).go(Mood::Shamble)
    });
});

stateful!(Zombie { mood: Machine<Mood> }, World<'a>);

fn main() {
    if std::env::args().any(|argument| argument == "--dot") {
        return print!("{}", HERO.to_dot(Some(Move::Run)));
    }
    let mut hero = Hero::default();
    let mut zombie = Zombie { mood: Machine::new(Mood::Shamble), x: 140.0 };
    let presses = [(20, Command::Jump), (30, Command::Dash), (42, Command::Dash)];
    for tick in 0..180 {
        let world = &mut World { dt: 1.0 / 60.0, hero_x: hero.x, bites: &mut 0 };
        ZOMBIE.update(&mut zombie, world, world.dt);
        let press = presses.iter().find(|press| press.0 == tick).map(|press| press.1);
        if let Some(command) = press.or((*world.bites > 0).then_some(Command::Bitten)) {
            let is_taken = HERO.fire(&mut hero, world, command);
            println!("tick {tick}: {command:?} is {}", if is_taken { "taken" } else { "refused" });
        }
        HERO.update(&mut hero, world, world.dt);
    }
    println!("\nNewest first:");
    hero.machine.recent().for_each(|transition| println!("hero    {transition}"));
    zombie.mood.recent().for_each(|transition| println!("zombie  {transition}"));
}
