//! What the runners of `cargo xtask bench` share. One is started as `RUNNER [CASE [tenth]]`.

use std::ops::Div;
use std::{env, process};

/// The case that was asked for, if any was.
pub fn case() -> Option<String> {
    arguments().next()
}

/// The case that was asked for, or else all. If there is no such case, it ends the program.
pub fn chosen<T: Copy>(cases: &[T], name: impl Fn(T) -> &'static str) -> Vec<T> {
    let Some(wanted) = case() else { return cases.to_vec() };
    let Some(&found) = cases.iter().find(|&&case| name(case) == wanted) else {
        let names: Vec<_> = cases.iter().copied().map(name).collect();
        eprintln!("there is no case {wanted:?}; the cases are {}", names.join(", "));
        process::exit(2);
    };
    vec![found]
}

/// Whether the case is to run at a tenth of its size.
pub fn is_tenth() -> bool {
    arguments().nth(1).is_some_and(|argument| argument == "tenth")
}

/// The full size, or a tenth of it if that was asked for.
pub fn sized<T: Div<Output = T> + From<u8>>(full: T) -> T {
    if is_tenth() { full / T::from(10) } else { full }
}

/// What a function gives, and how many bytes of heap it leaves in use.
#[cfg(feature = "heap")]
pub fn with_heap<T>(make: impl FnOnce() -> T) -> (T, i64) {
    let mut made = None;
    let bytes = allocation_counter::measure(|| made = Some(make())).bytes_current;
    (made.expect("it has been called"), bytes)
}

/// Drops a value, and gives the bytes of heap that it held.
#[cfg(feature = "heap")]
pub fn heap_of<T>(value: T) -> u64 {
    with_heap(|| drop(value)).1.unsigned_abs()
}

fn arguments() -> impl Iterator<Item = String> {
    // `cargo bench` adds that one.
    env::args().skip(1).filter(|argument| argument != "--bench")
}
