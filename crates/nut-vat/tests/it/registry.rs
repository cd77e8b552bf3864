use nut_draw::{Material, MaterialId};
use nut_math::Rng;
use nut_vat::{Crowds, PlayClip};

use crate::rig::{Rig, visual};

#[test]
fn ids_stay_with_their_members_while_slots_are_reused() {
    let (visual, mut rig, mut rng) = (visual("").with_floats(2), Rig::new(60), Rng::new(1));
    let (mut alive, mut gone) = (Vec::new(), Vec::new());
    for number in (0..600).map(|number| number as f32) {
        let id = rig.add(&visual);
        rig.member(id).set_height(number).floats()[1] = number;
        alive.push((id, number));
        let (other, _) = *rng.pick(&alive).unwrap();
        if rng.chance(0.7) {
            assert!(rig.crowds.remove(other));
            alive.retain(|(id, _)| *id != other);
            gone.push(other);
        } else {
            rig.member(other).set_material(MaterialId::named(rng.pick(&["a", "b"]).unwrap()));
        }
    }
    assert_eq!(rig.crowds.len(), alive.len());
    for (id, number) in alive {
        assert_eq!((rig.member(id).height(), rig.member(id).floats()[1]), (number, number));
        assert!(id.index() < 300);
    }
    assert!(gone.into_iter().all(|id| rig.crowds.member(id).is_none() && !rig.crowds.remove(id)));
}

fn busy() -> Rig {
    let (visual, mut rig) = (visual("[attack]\nswing 0.1 .. 0.4\n[run]\nstep 0.5"), Rig::new(60));
    for _ in 0..3 {
        let id = rig.add(&visual.clone().with_floats(1));
        rig.member(id).play(PlayClip::once("attack").then("run").with_cross_fade(0.3));
        rig.member(id).set_overlay(MaterialId::named("ice"));
        rig.run(5);
    }
    rig
}

#[test]
fn saved_crowds_name_their_model_and_carry_on_alike_once_linked() {
    let (mut original, mut copy) = (busy(), Rig::new(60));
    let bytes = postcard::to_stdvec(&original.crowds).unwrap();
    assert!(bytes.len() < 500, "{}", bytes.len());
    copy.crowds = postcard::from_bytes(&bytes).unwrap();
    assert!(copy.crowds.link(&Crowds::new()).unwrap_err().to_string().contains("unknown model"));
    copy.crowds.link(&original.crowds).unwrap();
    for _ in 0..100 {
        assert_eq!((copy.run(1), copy.data(0.5)), (original.run(1), original.data(0.5)));
    }
}

#[test]
fn damaged_crowds_are_refused_or_still_play() {
    let original = busy();
    let (bytes, mut refused) = (postcard::to_stdvec(&original.crowds).unwrap(), 0);
    for (at, value) in (0..bytes.len()).flat_map(|at| [0, 1, 9, 127].map(|value| (at, value))) {
        let (mut bytes, mut rig) = (bytes.clone(), Rig::new(60));
        bytes[at] = value;
        let Ok(crowds) = postcard::from_bytes(&bytes) else { continue };
        rig.crowds = crowds;
        if rig.crowds.link(&original.crowds).is_err() {
            refused += 1;
            continue;
        }
        rig.run(2);
        assert!(rig.draw(0.5).count() <= 2);
    }
    assert!(refused > 20);
}

#[test]
fn a_steady_tick_and_frame_allocate_nothing() {
    let mut rig = busy();
    rig.materials.insert(MaterialId::named("ice"), Material::frozen());
    let mut frames = |count| {
        for _ in 0..count {
            rig.clocks.tick();
            rig.crowds.tick(&rig.clocks, |_| {});
            assert_eq!(rig.draw(0.5).count(), 2);
        }
    };
    frames(1);
    assert_eq!(allocation_counter::measure(|| frames(200)).count_total, 0);
}

#[test]
fn a_file_of_format_1_still_loads_and_a_newer_one_does_not() {
    let (file, mut original, mut loaded) = (include_bytes!("crowds-1.bin"), busy(), Rig::new(60));
    loaded.crowds = postcard::from_bytes(file).unwrap();
    loaded.crowds.link(&original.crowds).unwrap();
    assert_eq!((loaded.run(40), loaded.data(0.5)), (original.run(40), original.data(0.5)));
    assert!(postcard::from_bytes::<Crowds>(&[&[2], &file[1..]].concat()).is_err());
}
