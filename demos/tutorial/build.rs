//! Packs the sprites, which are borrowed from the demos.

fn main() {
    nut_packer::Packer::new("art")
        .dir("../art/brawler/lord")
        .dir("../art/pinball")
        .dir("../art/shooter/fx")
        .dir("../art/shooter/ground")
        .dir("../art/shooter/props")
        .build();
}
