//! Cuts one file, and its companions, into trimmed frames.

use std::path::Path;

use super::{Frame, Sprite};
use crate::bitmap::{Rect, area};
use crate::decode::{Decoded, decode};
use crate::marks::{Marks, Tag};
use crate::scan::{File, Mode};
use crate::{Packer, Problem, limits};

pub struct Cut {
    pub frames: Vec<(Frame, Option<Sprite>)>,
    pub tags: Vec<Tag>,
    pub is_sequence: bool,
    pub warning: Option<Problem>,
}

pub fn cut(file: &File, packer: &Packer) -> Result<Cut, Vec<Problem>> {
    let mut errors = Vec::new();
    let mut read =
        |path: &Path| decode(path).map_err(|cause| errors.push(Problem::new(path, cause))).ok();
    let main = read(&file.disk);
    let companions: Vec<_> = file.companions.iter().filter_map(|(_, path)| read(path)).collect();
    match main {
        Some(main) if errors.is_empty() => {
            cut_decoded(file, main, &companions, packer).map_err(|error| vec![error])
        }
        _ => Err(errors),
    }
}

fn cut_decoded(
    file: &File,
    main: Decoded,
    companions: &[Decoded],
    packer: &Packer,
) -> Result<Cut, Problem> {
    let refuse = |cause| Problem::new(&file.disk, cause);
    for ((_, path), companion) in file.companions.iter().zip(companions) {
        let (own, wanted) = (describe(companion), describe(&main));
        if own != wanted {
            return Err(Problem::new(
                path,
                format!("it is {own}, but {} is {wanted}", file.name.full()),
            ));
        }
    }
    let size @ [width, height] = main.frames[0].0.size;
    let asked = cell_size(file).filter(|_| main.frames.len() == 1 && main.tags.is_empty());
    let divides =
        |[w, h]: &[u32; 2]| width.checked_rem(*w) == Some(0) && height.checked_rem(*h) == Some(0);
    let cell = asked.filter(divides);
    let warning = asked.filter(|cell| !divides(cell)).map(|[w, h]| {
        refuse(format!(
            "cells of {w}x{h} do not divide its {width}x{height} pixels, so it is left whole"
        ))
    });
    let is_sequence = cell.is_some() || main.frames.len() > 1;
    let cell = cell.unwrap_or(size);
    let (columns, cells) = (width / cell[0], area(size) / area(cell));
    limits::check_size(cell, cells).map_err(refuse)?;

    let mut frames = Vec::new();
    for (index, (bitmap, marks)) in main.frames.iter().enumerate() {
        let marks = apply_settings(file, marks.clone(), cell).map_err(refuse)?;
        let trims = packer.trim && file.settings.trim != Some(false) && marks.nine_slice.is_none();
        for place in 0..cells as u32 {
            let whole = Rect::new([place % columns * cell[0], place / columns * cell[1]], cell);
            let kept = if trims { bitmap.visible(whole) } else { Some(whole) };
            kept.map_or(Ok(()), |kept| packer.rules.check_fit(kept.size())).map_err(refuse)?;
            let sprite = kept.map(|kept| {
                let mut image = bitmap.crop(kept);
                image.clear_hidden_color();
                let kinds = file.companions.iter().map(|(kind, _)| kind.clone());
                Sprite::new(
                    image,
                    kinds.zip(companions.iter().map(|c| c.frames[index].0.crop(kept))).collect(),
                )
            });
            let suffix = if is_sequence { format!("#{}", frames.len()) } else { String::new() };
            let frame = Frame {
                name: format!("{}{suffix}", file.name.stem),
                path: format!("{}{suffix}", file.path),
                root_length: file.root_length,
                sprite: None,
                offset: kept.map_or([0, 0], |kept| [kept.x - whole.x, kept.y - whole.y]),
                size: cell,
                marks: marks.clone(),
            };
            frames.push((frame, sprite));
        }
    }
    Ok(Cut { frames, tags: main.tags, is_sequence, warning })
}

fn describe(decoded: &Decoded) -> String {
    let [width, height] = decoded.frames[0].0.size;
    match decoded.frames.len() {
        1 => format!("{width}x{height}"),
        count => format!("{count} frames of {width}x{height}"),
    }
}

fn cell_size(file: &File) -> Option<[u32; 2]> {
    let cell = file.named.cell.or(file.name.cell().map(Some)).or(file.settings.cell);
    cell.flatten().filter(|_| file.mode != Mode::Tileset)
}

/// What the file says about itself beats its folder's settings, but not a table that names it.
fn apply_settings(file: &File, mut marks: Marks, size: [u32; 2]) -> Result<Marks, String> {
    fn choose<T>(own: Option<T>, is_named: bool, set: Option<T>) -> Option<T> {
        if is_named { set } else { own.or(set) }
    }
    let File { named, settings, .. } = file;
    marks.pivot = choose(
        marks.pivot,
        named.pivot.is_some(),
        settings.pivot.map(|pivot| pivot.in_frame(size)),
    );
    marks.duration = choose(marks.duration, named.timing.is_some(), settings.frame_duration());
    marks.nine_slice = choose(marks.nine_slice, named.nine_slice.is_some(), settings.nine_slice);
    match (marks.nine_slice, size) {
        (Some(borders @ [left, top, right, bottom]), [width, height])
            if left + right > width || top + bottom > height =>
        {
            Err(format!("the nine-slice borders {borders:?} do not fit in {width}x{height} pixels"))
        }
        _ => Ok(marks),
    }
}
