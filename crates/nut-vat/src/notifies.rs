//! The text file of a model's notifies.

mod times;

use std::sync::Arc;

use nut_model::Clip;
use nut_timescale::{Marker, Time};

const VERSION: u32 = 1;
const MAX_PER_CLIP: usize = 256;
const MAX_LINE_BYTES: usize = 4096;

/// A named instant or range of a clip.
#[derive(Clone, Debug)]
pub(crate) struct Notify {
    pub name: Arc<str>,
    pub start: Time,
    /// `None` for an instant.
    pub end: Option<Time>,
}

impl Notify {
    pub fn marker(&self) -> Marker {
        self.end.map_or(Marker::point(self.start), |end| Marker::range(self.start, end))
    }
}

/// A mistake in the text of a model's notifies.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct NotifyError {
    /// Where it is, counting from 1.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

/// The notifies of each clip, in the order of their starts.
pub(crate) fn parse(text: &str, clips: &[Clip]) -> Result<Vec<Vec<Notify>>, NotifyError> {
    let mut reader = Reader { clips, notifies: vec![Vec::new(); clips.len()], current: None };
    let text = text.trim_start_matches('\u{feff}');
    // Old Macs end lines with a bare carriage return.
    for (index, line) in text.split(if text.contains('\n') { '\n' } else { '\r' }).enumerate() {
        reader.read(line.trim()).map_err(|cause| NotifyError { line: index + 1, cause })?;
    }
    reader.notifies.iter_mut().for_each(|notifies| notifies.sort_by_key(|notify| notify.start));
    Ok(reader.notifies)
}

struct Reader<'a> {
    clips: &'a [Clip],
    notifies: Vec<Vec<Notify>>,
    /// The clip of the last heading.
    current: Option<usize>,
}

impl Reader<'_> {
    fn read(&mut self, line: &str) -> Result<(), String> {
        if line.len() > MAX_LINE_BYTES {
            return Err(format!("a line may have up to {MAX_LINE_BYTES} bytes"));
        }
        if let Some(heading) = line.strip_prefix('[') {
            // A clip's own name may hold brackets and hashes.
            let mut ends = heading.match_indices(']').map(|(end, _)| end);
            let end = ends.find(|end| uncommented(&heading[end + 1..]).is_empty());
            let end = end.ok_or("a clip's name stands alone on its line, as in [run]")?;
            self.current = Some(find_clip(unquoted(&heading[..end]), self.clips)?);
            return Ok(());
        }
        let line = uncommented(line);
        if line.is_empty() {
            return Ok(());
        }
        let parts = line.split_once(['=', ':']).or_else(|| line.split_once(char::is_whitespace));
        let (name, times) = parts.map_or((line, ""), |(name, it)| (unquoted(name), it.trim()));
        match self.current {
            Some(clip) => self.add(clip, name, times),
            None if name.eq_ignore_ascii_case("version") => check_version(times),
            None => Err(format!("{name:?} is in no clip; put a line such as [run] above it")),
        }
    }

    fn add(&mut self, clip: usize, name: &str, times: &str) -> Result<(), String> {
        if name.is_empty() || times.is_empty() {
            return Err("expected a name and a time, as in: footstep 0.25".into());
        }
        let name = Arc::<str>::from(name);
        for (start, end) in times::parse(times, &self.clips[clip])? {
            self.notifies[clip].push(Notify { name: name.clone(), start, end });
        }
        if self.notifies[clip].len() > MAX_PER_CLIP {
            return Err(format!("a clip may have up to {MAX_PER_CLIP} notifies"));
        }
        Ok(())
    }
}

fn uncommented(line: &str) -> &str {
    let end = [line.find('#'), line.find("//")].into_iter().flatten().min();
    line[..end.unwrap_or(line.len())].trim()
}

fn unquoted(name: &str) -> &str {
    name.trim().trim_matches(['"', '“', '”'])
}

fn check_version(version: &str) -> Result<(), String> {
    match version.parse() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION => {
            Err(format!("version {newer} is newer than this engine, which reads {VERSION}"))
        }
        _ => Err(format!("{version:?} is not a version; write: version {VERSION}")),
    }
}

/// Letter case matters only where it tells two clips apart.
fn find_clip(name: &str, clips: &[Clip]) -> Result<usize, String> {
    if let Some(exact) = clips.iter().position(|clip| clip.name() == name) {
        return Ok(exact);
    }
    let wanted = name.to_lowercase();
    let lowered = || clips.iter().map(|clip| clip.name().to_lowercase()).enumerate();
    let mut alike = lowered().filter(|(_, other)| *other == wanted);
    if let (Some((only, _)), None) = (alike.next(), alike.next()) {
        return Ok(only);
    }
    let nearest = lowered().min_by_key(|(_, other)| strsim::osa_distance(other, &wanted));
    let nearest = nearest.map_or("", |(index, _)| clips[index].name());
    Err(format!("the model has no clip {name:?}; the nearest is {nearest:?}"))
}
