use nut_vat::{Member, MemberRef};

use crate::Update;

/// The entity's member of a crowd.
impl Update<'_> {
    /// This entity's member of a crowd.
    ///
    /// # Panics
    /// If it has none, or has been despawned. [`Stage::member`](crate::Stage::member) does not.
    #[inline]
    #[track_caller]
    pub fn member(&mut self) -> Member<'_> {
        self.stage.member(self.entity).expect("the entity is in no crowd, or has been despawned")
    }

    /// Like [`member`](Self::member), to read, as the guard of a state machine must.
    ///
    /// # Panics
    /// As [`member`](Self::member) does.
    #[inline]
    #[track_caller]
    pub fn member_ref(&self) -> MemberRef<'_> {
        let member = self.stage.member_ref(self.entity);
        member.expect("the entity is in no crowd, or has been despawned")
    }
}
