use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use kira::Frame;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::codecs::audio::{AudioDecoder, AudioDecoderOptions};
use symphonia::core::errors::{Error, Result};
use symphonia::core::formats::well_known::FORMAT_ID_MP3;
use symphonia::core::formats::{FormatReader, SeekMode, SeekTo, TrackType};
use symphonia::core::io::MediaSourceStream;
use symphonia::core::packet::Packet;
use symphonia::core::units::Timestamp;

use crate::data::finite;

/// How many frames before its target a seek starts to decode. MP3 and Vorbis build each packet on
/// those before it, and this is enough for them to give the very samples of an unbroken run.
const RUN_UP: u64 = 16_384;

/// A WAV file that was written to a pipe states the greatest length that there is.
const LONGEST_BELIEVED: u64 = 1 << 26;

/// Decodes a file in memory, a block at a time.
pub(crate) struct Decoder {
    /// The frames that were decoded last.
    pub block: Vec<Frame>,
    pub rate: u32,
    pub channels: usize,
    /// How many frames the header promises, where that can be trusted.
    pub promised: Option<u64>,
    file: Arc<[u8]>,
    reader: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track_id: u32,
    samples: Vec<f32>,
    /// The file's timestamps of its first frame, and of the one after `block`.
    origin: Option<i64>,
    block_end: i64,
}

impl Decoder {
    pub fn open(file: &Arc<[u8]>) -> Result<Self> {
        let reader = read(file)?;
        let track = reader.default_track(TrackType::Audio);
        let Some((track, Some(CodecParameters::Audio(params)))) =
            track.map(|track| (track, &track.codec_params))
        else {
            return Err(Error::Unsupported("it has no sound track"));
        };
        // Without an encoder's tag, an MP3's length is a guess, and must not be cut down to that.
        let is_exact = reader.format_info().format != FORMAT_ID_MP3 || track.delay.is_some();
        let options = AudioDecoderOptions::default().gapless(is_exact);
        Ok(Self {
            block: Vec::new(),
            rate: params.sample_rate.unwrap_or(0),
            channels: params.channels.as_ref().map_or(0, |channels| channels.count()),
            promised: track.num_frames.filter(|&frames| is_exact && frames < LONGEST_BELIEVED),
            file: file.clone(),
            codec: symphonia::default::get_codecs().make_audio_decoder(params, &options)?,
            track_id: track.id,
            reader,
            samples: Vec::new(),
            origin: None,
            block_end: 0,
        })
    }

    /// Decodes the next frames into `block`, or empties it and returns false at the end.
    pub fn next_block(&mut self) -> Result<bool> {
        self.block.clear();
        while self.block.is_empty() {
            let Some(packet) = self.next_packet()? else { return Ok(false) };
            let decoded = match self.codec.decode(&packet) {
                // An MP3 that was cut, or sought in, starts with packets that need the ones before.
                Err(Error::DecodeError(_)) => continue,
                decoded => decoded?,
            };
            decoded.copy_to_vec_interleaved(&mut self.samples);
            let frames = self.samples.chunks_exact(decoded.num_planes().max(1));
            self.block.extend(frames.map(|it| Frame::new(finite(it[0]), finite(it[it.len() - 1]))));
            let length = packet.trim_start.get() + self.block.len() as u64;
            self.block_end = packet.pts.get().saturating_add_unsigned(length);
        }
        self.origin.get_or_insert(self.block_end - self.block.len() as i64);
        Ok(true)
    }

    /// Adds the frames that are left to those so far, which is much quicker than decoding them.
    pub fn count_on(&mut self, mut frames: u64) -> Result<u64> {
        while let Some(packet) = self.next_packet()? {
            frames += packet.dur.get();
        }
        // The durations of an MP3's packets include its padding.
        Ok(frames.min(self.promised.unwrap_or(u64::MAX)))
    }

    /// Decodes the block that holds a frame, and says where in the block that is.
    pub fn seek(&mut self, frame: u64) -> Result<usize> {
        let is_fresh = self.origin.is_none();
        if is_fresh {
            self.next_block()?;
        }
        let target = self.origin.unwrap_or(0).saturating_add_unsigned(frame);
        let ts = Timestamp::new(target - RUN_UP as i64);
        let to = SeekTo::Timestamp { ts, track_id: self.track_id };
        if frame > RUN_UP || !is_fresh {
            if frame <= RUN_UP || self.reader.seek(SeekMode::Accurate, to).is_err() {
                self.reader = read(&self.file)?;
            }
            self.codec.reset();
            self.next_block()?;
        }
        while self.block_end <= target && self.next_block()? {}
        Ok(self.block.len().saturating_sub((self.block_end - target).max(0) as usize))
    }

    fn next_packet(&mut self) -> Result<Option<Packet>> {
        loop {
            match self.reader.next_packet() {
                Ok(Some(packet)) if packet.track_id != self.track_id => {}
                // Memory fails to be read only at its end. `promised` says whether that is early.
                Err(Error::IoError(_)) => return Ok(None),
                packet => return packet,
            }
        }
    }
}

fn read(file: &Arc<[u8]>) -> Result<Box<dyn FormatReader>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), Default::default());
    let probe = symphonia::default::get_probe();
    probe.probe(&Default::default(), stream, Default::default(), Default::default())
}

/// Symphonia panics on some damaged files, which must stop neither a game nor its audio thread.
pub(crate) fn guarded<T>(decode: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(decode)).unwrap_or(Err(Error::DecodeError("impossible numbers")))
}
