//! `cargo ship`

fn main() -> std::process::ExitCode {
    nut_ship::main()
}
