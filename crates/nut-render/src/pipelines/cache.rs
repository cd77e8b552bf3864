use std::ops::Index;

/// Each mix of a material's features has a pipeline of its own, and there are millions of mixes.
const MOST_IDLE: usize = 32;

/// The pipelines of this frame, and those that were used last before it.
pub(crate) struct Cache<K> {
    /// They are few enough to search.
    entries: Vec<Entry<K>>,
    frame: u64,
}

struct Entry<K> {
    key: K,
    pipeline: wgpu::RenderPipeline,
    last_frame: u64,
}

impl<K: Copy + PartialEq> Cache<K> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), frame: 0 }
    }

    /// Makes sure of a pipeline for each of a frame's keys. If any is new, it then drops the idle
    /// ones that are too many, or whose shader is not current.
    pub fn prepare(
        &mut self,
        keys: impl IntoIterator<Item = K>,
        build: impl Fn(K) -> wgpu::RenderPipeline,
        is_current: impl Fn(K) -> bool,
    ) {
        self.frame += 1;
        let (known, last_frame) = (self.entries.len(), self.frame);
        for key in keys {
            match self.entries.iter_mut().find(|entry| entry.key == key) {
                Some(entry) => entry.last_frame = last_frame,
                None => self.entries.push(Entry { key, pipeline: build(key), last_frame }),
            }
        }
        if self.entries.len() > known {
            self.entries.retain(|entry| entry.last_frame == last_frame || is_current(entry.key));
            self.entries.sort_unstable_by_key(|entry| last_frame - entry.last_frame);
            let used = self.entries.partition_point(|entry| entry.last_frame == last_frame);
            self.entries.truncate(used + MOST_IDLE);
        }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.entries.len()
    }
}

impl<K: PartialEq> Index<K> for Cache<K> {
    type Output = wgpu::RenderPipeline;

    fn index(&self, key: K) -> &wgpu::RenderPipeline {
        let entry = self.entries.iter().find(|entry| entry.key == key);
        &entry.expect("a plan's pipelines are prepared before it is played").pipeline
    }
}
