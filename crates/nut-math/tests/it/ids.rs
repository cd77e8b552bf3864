use nut_math::{Id, Ids};

#[test]
fn a_stale_id_stays_dead_even_once_its_slot_is_reused() {
    let mut ids = Ids::<()>::new();
    let old = ids.allocate();
    assert!(ids.free(old));
    let new = ids.allocate();
    assert_eq!(new.index(), old.index());
    assert_eq!((ids.contains(old), ids.contains(new)), (false, true));
    assert!(!ids.free(old));
    assert_eq!(ids.len(), 1);
}

#[test]
fn iteration_gives_the_live_ids_in_order() {
    let mut ids = Ids::<()>::new();
    let made = [(); 5].map(|()| ids.allocate());
    ids.free(made[0]);
    ids.free(made[3]);
    assert_eq!(Vec::from_iter(ids.iter()), [made[1], made[2], made[4]]);
}

#[test]
fn a_restored_allocator_gives_the_same_ids() {
    let mut ids = Ids::<()>::new();
    let made: Vec<_> = (0..6).map(|_| ids.allocate()).collect();
    assert_eq!(made[0], Id::FIRST);
    ids.free(made[4]);
    ids.free(made[1]);
    let mut restored: Ids<()> = postcard::from_bytes(&postcard::to_stdvec(&ids).unwrap()).unwrap();
    for _ in 0..4 {
        assert_eq!(restored.allocate(), ids.allocate());
    }
}

#[test]
fn an_id_survives_as_a_number() {
    let id = Ids::<()>::new().allocate();
    assert_eq!(Id::from_bits(id.to_bits()), Some(id));
    assert_eq!(Id::<()>::from_bits(0), None);
}

#[test]
fn a_slot_rests_for_the_reuse_delay() {
    let mut ids = Ids::<()>::new();
    ids.set_reuse_delay(2);
    let first = ids.allocate();
    ids.free(first);
    ids.tick();
    assert_ne!(ids.allocate().index(), first.index());
    ids.tick();
    assert_eq!(ids.allocate().index(), first.index());
}

#[test]
fn a_rewind_keeps_what_carries_on_and_repeats_no_id() {
    let mut ids = Ids::<()>::new();
    ids.set_reuse_delay(10);
    let victim = ids.allocate();
    let mut past = ids.clone();
    ids.free(victim);
    let (bullet, ghost) = (ids.allocate(), ids.allocate());

    past.carry_over(&ids, |id| id == ghost);
    assert_eq!(Vec::from_iter(past.iter()), [victim, ghost]);
    for _ in 0..5 {
        assert!(![victim, bullet, ghost].contains(&past.allocate()));
    }
    assert_eq!((past.contains(bullet), past.contains(ghost)), (false, true));
}

#[test]
fn after_a_rewind_the_same_calls_take_the_same_slots() {
    let mut ids = Ids::<()>::new();
    let made = [ids.allocate(), ids.allocate(), ids.allocate()];
    ids.free(made[1]);
    let mut past = ids.clone();
    let slots = |ids: &mut Ids<()>| [(); 3].map(|()| ids.allocate().index());
    let first_time = slots(&mut ids);
    past.carry_over(&ids, |_| false);
    assert_eq!(slots(&mut past), first_time);
}

#[test]
fn saved_ids_that_would_give_a_slot_out_twice_are_refused() {
    let saved = |free: &[u32]| {
        postcard::to_stdvec(&(vec![1u32, 2], free, [0u8; 0].to_vec(), 0u32, 0u64, 1u32)).unwrap()
    };
    assert!(postcard::from_bytes::<Ids<()>>(&saved(&[1])).is_ok());
    for free in [&[0][..], &[1, 1], &[2]] {
        assert!(postcard::from_bytes::<Ids<()>>(&saved(free)).is_err(), "{free:?}");
    }
}
