//! Waves as files.

use flacenc::bitsink::ByteSink;
use flacenc::component::BitRepr;
use flacenc::config::{Encoder, OrderSel, Window};
use flacenc::error::Verify;
use flacenc::source::MemSource;

use super::wave::{RATE, Wave};

/// Each bit less saves 70 kB of a tune. With this many, the noise is 50 dB below the music.
const FLAC_BITS: usize = 12;
/// The largest that every player of FLAC takes.
const BLOCK: usize = 4608;

fn whole_numbers(wave: &Wave, bits: usize) -> impl Iterator<Item = i32> {
    wave.0.iter().map(move |sample| (sample * (1 << (bits - 1)) as f32).round() as i32)
}

pub fn wav(wave: &Wave) -> Vec<u8> {
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    let pair = |low: u32, high: u32| low | high << 16;
    // PCM and mono; samples and bytes in a second; bytes and bits in a sample.
    let format = [pair(1, 1), RATE, 2 * RATE, pair(2, 16)].map(u32::to_le_bytes).concat();
    let data: Vec<_> = whole_numbers(wave, 16).flat_map(|it| (it as i16).to_le_bytes()).collect();
    chunk(b"RIFF", &[b"WAVE".to_vec(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}

pub fn flac(wave: &Wave) -> Vec<u8> {
    // The usual window, and the quick way to choose a predictor, use the platform's own maths.
    let mut config = Encoder::default();
    config.subframe_coding.qlpc.window = Window::Rectangle;
    config.subframe_coding.qlpc.lpc_order = 12;
    config.subframe_coding.fixed.order_sel = OrderSel::BitCount;
    let config = config.into_verified().expect("the settings are valid");

    let samples: Vec<_> = whole_numbers(wave, FLAC_BITS).collect();
    let source = MemSource::from_samples(&samples, 1, FLAC_BITS, RATE as usize);
    let mut stream = flacenc::encode_with_fixed_block_size(&config, source, BLOCK)
        .expect("the samples are in range");
    // It counts the short last block towards the least size, and a strict decoder refuses that.
    stream.stream_info_mut().set_block_sizes(BLOCK, BLOCK).expect("the size is valid");
    let mut file = ByteSink::new();
    stream.write(&mut file).expect("memory takes every write");
    file.into_inner()
}
