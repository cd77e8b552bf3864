// Each target includes this, and fuzzes the parser that has its name.

const NAME: &str = env!("CARGO_BIN_NAME");

libfuzzer_sys::fuzz_target!(
    init: nut_fuzz::Parser::named(NAME).seed_corpus(),
    |bytes: &[u8]| {
        _ = nut_fuzz::Parser::named(NAME).read(bytes);
    }
);
