use std::sync::Arc;

use symphonia::core::errors::Error;

use super::{RATES, Samples, SoundData};
use crate::SoundError;
use crate::decoder::{Decoder, guarded};

/// A longer file is streamed.
const LONGEST_DECODED_SECONDS: usize = 10;

impl SoundData {
    pub(super) fn from_file(file: Arc<[u8]>) -> Result<Self, SoundError> {
        let mut decoder = guarded(|| Decoder::open(&file)).map_err(SoundError::from_decoder)?;
        let Decoder { rate, channels, promised, .. } = decoder;
        if !(1..=2).contains(&channels) {
            return Err(SoundError::new(format!("it has {channels} channels, and needs 1 or 2")));
        }
        if !RATES.contains(&rate) {
            let cause = format!("its sample rate is {rate} Hz, and must be from 1 to 384 kHz");
            return Err(SoundError::new(cause));
        }

        let data = guarded(|| Self::read(&mut decoder, file)).map_err(SoundError::from_decoder)?;
        match promised {
            Some(promised) if data.frames < promised => Err(SoundError::new(format!(
                "the sound is damaged or cut short: it has {} of its {promised} samples",
                data.frames
            ))),
            _ if data.frames == 0 => Err(SoundError::new("it has no samples")),
            _ => Ok(data),
        }
    }

    fn read(decoder: &mut Decoder, file: Arc<[u8]>) -> Result<Self, Error> {
        let (rate, mut decoded) = (decoder.rate, Vec::new());
        while decoder.next_block()? {
            decoded.extend_from_slice(&decoder.block);
            if decoded.len() > LONGEST_DECODED_SECONDS * rate as usize {
                let frames = decoder.count_on(decoded.len() as u64)?;
                return Ok(Self { samples: Samples::Streamed(file), rate, frames });
            }
        }
        Ok(Self { frames: decoded.len() as u64, samples: Samples::Decoded(decoded.into()), rate })
    }
}

impl SoundError {
    fn from_decoder(error: Error) -> Self {
        Self::new(match error {
            Error::IoError(_) => "the sound is cut short".into(),
            Error::ResetRequired => "it is several sounds joined end to end".into(),
            Error::Unsupported(what) => {
                format!("it is not a WAV, Ogg Vorbis, MP3 or FLAC file that can be played ({what})")
            }
            error => format!("the sound is damaged ({error})"),
        })
    }
}
