use super::Pose;

/// Where a node was before it changed, for drawing between two ticks. It is not simulation state.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Motion {
    pub from: Pose,
    /// The graph's last tick on which the node was borrowed for writing, and left `from`. If it has
    /// jumped since, the top bit is set, so that this equals no tick.
    pub tick: u32,
}

const JUMPED: u32 = 1 << 31;

impl Motion {
    /// A graph's count of ticks starts again after this.
    pub const LAST_TICK: u32 = JUMPED - 1;

    /// Of a node that came to be where it is on this tick, with no way there.
    pub const fn jumped(tick: u32) -> Self {
        Self { from: Pose::REST, tick: tick | JUMPED }
    }

    /// Forgets the way here. The node must have been touched on this tick.
    pub fn jump(&mut self) {
        self.tick |= JUMPED;
    }

    #[inline]
    pub fn is_touched_on(&self, tick: u32) -> bool {
        self.tick & !JUMPED == tick
    }

    /// Whether the node was added, teleported or given another parent on this tick.
    pub fn has_jumped_on(&self, tick: u32) -> bool {
        self.tick == tick | JUMPED
    }
}

impl Default for Motion {
    fn default() -> Self {
        Self::jumped(0)
    }
}
