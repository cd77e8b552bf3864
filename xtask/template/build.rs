fn main() {
    nut_packer::Packer::new("art").dir("art").build();
}
