//! Decides what each folder and file becomes.

use std::collections::{BTreeMap, HashSet};

use super::names::{self, Entry, Origin};
use super::sheet::{self, Sheet};
use super::{Kind, Node, ident};
use crate::Problem;
use crate::load::{Frame, Picture};
use crate::scan::{File, Folder, Mode};

pub struct Builder<'a> {
    pub files: &'a [File],
    pub pictures: &'a [Picture],
    pub frames: &'a mut [Frame],
    pub errors: &'a mut Vec<Problem>,
}

/// A numbered run: its name, the words for its identifier, and its files.
struct Run {
    name: String,
    words: String,
    files: Vec<usize>,
}

impl<'a> Builder<'a> {
    pub fn root(&mut self, folder: &'a Folder) -> Kind {
        match self.folder(folder) {
            // A module cannot be a sheet, so it holds one.
            sheet @ Kind::Sheet(_) => {
                let entry = Entry::new(&folder.name, &folder.name, Origin::Folder, sheet);
                Kind::Group(names::assign(vec![entry], folder, self.errors))
            }
            module => module,
        }
    }

    fn is_still(&self, file: usize) -> bool {
        !self.pictures[file].is_sequence && self.pictures[file].tags.is_empty()
    }

    fn folder(&mut self, folder: &'a Folder) -> Kind {
        let only_stills =
            folder.folders.is_empty() && folder.files.iter().all(|&file| self.is_still(file));
        if folder.mode == Mode::Sprites && only_stills && !folder.files.is_empty() {
            return Kind::Sheet(self.sheet(&folder.files));
        }
        let mut entries = Vec::new();
        let mut in_runs = HashSet::new();
        for Run { name, words, files } in self.runs(folder) {
            let path = folder.path_of(&name);
            let rename = folder.scope.own_settings(std::slice::from_ref(&path)).rename;
            let entry = Entry::new(&name, &path, Origin::Derived, Kind::Sheet(self.sheet(&files)));
            entries.push(entry.called(rename.unwrap_or(words)));
            in_runs.extend(files);
        }
        for &index in &folder.files {
            entries.extend(self.file(index, folder, in_runs.contains(&index)));
        }
        for inner in &folder.folders {
            let rename = folder.scope.own_settings(std::slice::from_ref(&inner.path)).rename;
            let (words, kind) = (rename.unwrap_or_else(|| inner.name.clone()), self.folder(inner));
            let namesake = match &kind {
                Kind::Group(items) => namesake(items, &words).or(namesake(items, &inner.name)),
                _ => None,
            };
            let entry = |origin, kind| {
                Entry::new(&inner.name, &inner.path, origin, kind).called(words.clone())
            };
            entries.push(entry(Origin::Folder, kind));
            entries.extend(namesake.map(|index| entry(Origin::Derived, Kind::Shortcut(index))));
        }
        let nodes = names::assign(entries, folder, self.errors);
        if folder.mode == Mode::Tileset { Kind::Tileset(nodes) } else { Kind::Group(nodes) }
    }

    fn runs(&self, folder: &Folder) -> Vec<Run> {
        let mut by_pattern = BTreeMap::<_, (String, Vec<_>)>::new();
        for &file in
            folder.files.iter().filter(|&&file| folder.mode != Mode::Tileset && self.is_still(file))
        {
            if let Some(run) = self.files[file].name.run() {
                by_pattern
                    .entry(run.pattern)
                    .or_insert((run.name, Vec::new()))
                    .1
                    .push((run.number, file));
            }
        }
        let mut runs = Vec::new();
        for (name, members) in by_pattern.into_values() {
            // One run may mix formats, but the same run saved in two formats is two runs.
            let format = |file: usize| self.files[file].name.format();
            let is_doubled =
                members.windows(2).any(|m| m[0].0 == m[1].0 && format(m[0].1) != format(m[1].1));
            let mut by_words = BTreeMap::<_, Vec<_>>::new();
            for (_, file) in members {
                let words =
                    if is_doubled { format!("{name} {}", format(file)) } else { name.clone() };
                by_words.entry(words).or_default().push(file);
            }
            runs.extend(by_words.into_iter().map(|(words, files)| Run {
                name: name.clone(),
                words,
                files,
            }));
        }
        runs.retain(|run| run.files.len() > 1);
        runs
    }

    /// The frames of `files`, each with its file.
    fn frames_of(&self, files: &[usize]) -> Vec<(usize, &'a File)> {
        let (all, pictures) = (self.files, self.pictures);
        files
            .iter()
            .flat_map(|&file| pictures[file].frames.clone().map(move |frame| (frame, &all[file])))
            .collect()
    }

    fn sheet(&mut self, files: &[usize]) -> Sheet {
        sheet::of_files(&self.frames_of(files), self.frames, self.errors)
    }

    fn file(&mut self, index: usize, folder: &Folder, in_run: bool) -> Vec<Entry<'a>> {
        let (file, picture) = (&self.files[index], &self.pictures[index]);
        let mut kinds = Vec::new();
        if folder.mode == Mode::Tileset || (folder.mode == Mode::Plain && self.is_still(index)) {
            if !in_run {
                sheet::mark_files(&self.frames_of(&[index]), self.frames, self.errors);
            }
            kinds.push(if picture.is_sequence {
                self.loose_frames(picture, folder)
            } else {
                Kind::Region(picture.frames.start)
            });
        } else if !in_run {
            let whole = self.sheet(&[index]);
            kinds.extend((!picture.tags.is_empty()).then(|| self.tags(index, &whole, folder)));
            kinds.push(Kind::Sheet(whole));
        }
        // Where nothing is sliced, a size in the name is just part of it.
        let words = if folder.mode == Mode::Tileset {
            file.name.stem.clone()
        } else {
            file.name.without_cell()
        };
        let words = file.rename.clone().unwrap_or(words);
        let entry = |kind| {
            Entry::new(&file.name.stem, &file.path, Origin::File(file), kind).called(words.clone())
        };
        kinds.into_iter().map(entry).collect()
    }

    /// An animated file in a tile set: a region for each frame, named by its number.
    fn loose_frames(&mut self, picture: &Picture, folder: &Folder) -> Kind {
        let entries = picture.frames.clone().enumerate().map(|(number, index)| {
            let frame = &self.frames[index];
            Entry::new(&frame.name, &frame.path, Origin::Derived, Kind::Region(index))
                .called(number.to_string())
        });
        Kind::Tileset(names::assign(entries.collect(), folder, self.errors))
    }

    fn tags(&mut self, index: usize, whole: &Sheet, folder: &Folder) -> Kind {
        let file = &self.files[index];
        let mut entries = Vec::new();
        for tag in &self.pictures[index].tags {
            let paths =
                file.name.aliases().map(|alias| format!("{}#{}", folder.path_of(&alias), tag.name));
            let settings = folder.scope.tag_settings(&paths);
            let sheet = sheet::of_tag(tag, whole, file, &settings, self.frames, self.errors);
            let entry = Entry::new(&tag.name, &paths[0], Origin::Derived, Kind::Sheet(sheet));
            entries.push(entry.called(settings.rename.unwrap_or_else(|| tag.name.clone())));
        }
        Kind::Group(names::assign(entries, folder, self.errors))
    }
}

/// The sheet among a folder's `items` that has the folder's name, or bare numbers for a name.
fn namesake(items: &[Node], folder: &str) -> Option<usize> {
    [folder, &format!("{folder} sheet"), "frames"].into_iter().find_map(|words| {
        let ident = ident::constant(words);
        items.iter().position(|item| item.ident == ident && matches!(item.kind, Kind::Sheet(_)))
    })
}
