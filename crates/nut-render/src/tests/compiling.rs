//! Custom shaders are checked without a GPU.

use nut_draw::{ShaderError, Shaders};

const HEAD: &str = "// A test.\nfn fragment(in: Fragment) -> vec4f {\n";

fn mistake_in(source: &str) -> ShaderError {
    Shaders::default().add("wave.wgsl", source).unwrap_err()
}

#[test]
fn a_mistake_is_reported_on_its_line_of_the_games_own_source() {
    for (rest, line, cause) in [
        ("    let a = 1.0\n    return vec4f(a);\n}", 4, "`;`"),
        ("\n\n    return smaple(in.uv);\n}", 5, "smaple"),
        ("    return sample(in.uv).rgb;\n}", 3, "vec3"),
        ("    let a = 1.0;\n    return sample(in.time);\n}", 4, "f32"),
        ("    return sample(in.uv);\n\n\n", 3, "expected"),
        ("    return vec4f();\n}\nfn sample() {}", 5, "sample"),
        ("    return vec4f();\n}\n@group(3) @binding(0) var<uniform> a: vec4f;", 5, "in.values"),
        ("    return vec4f();\n}\noverride speed: f32;", 5, "in.values"),
    ] {
        for (start, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
            let error = mistake_in(&format!("{start}{HEAD}{rest}").replace('\n', line_end));
            let message = error.to_string();
            assert!(message.starts_with(&format!("\"wave.wgsl\", line {line}: ")), "{message}");
            assert!(error.cause.contains(cause), "{message}");
        }
    }
}

#[test]
fn a_missing_or_misdeclared_function_says_what_to_write() {
    for (source, line) in [
        ("", None),
        ("fn main() {}", None),
        ("\n\nfn fragment(uv: vec2f) -> vec4f { return vec4f(); }", Some(3)),
        ("\nfn fragment(in: Fragment) -> f32 { return 1.0; }", Some(2)),
        ("\n@fragment fn fragment(in: Fragment) -> vec4f { return vec4f(); }", Some(2)),
    ] {
        let error = mistake_in(source);
        assert_eq!(error.line, line, "{error}");
        assert!(error.cause.contains("fn fragment(in: Fragment) -> vec4f"), "{error}");
    }
}

#[test]
fn the_renderers_own_names_are_free_for_a_game() {
    let source = "const TAU = 6.28; struct Quad { a: f32 } fn view() {} fn has() {} fn page() {}";
    Shaders::default().add("a", &format!("{source}\n{HEAD} return vec4f(TAU); }}")).unwrap();
}

#[test]
fn a_huge_or_deeply_nested_source_is_refused() {
    assert!(mistake_in(&" ".repeat(2 << 20)).cause.contains("1 MiB"));
    let error = mistake_in(&format!("{HEAD}return {}", "(".repeat(50_000)));
    assert!(error.cause.contains("recursion"), "{error}");
}

#[test]
fn an_endless_sum_is_refused_and_a_long_list_is_not() {
    let sum = vec!["max(in.time, 1.0)"; 20_000].join(" + ");
    let error = mistake_in(&format!("{HEAD}return vec4f({sum}); }}"));
    assert!(error.line == Some(3) && error.cause.contains("500 operators"), "{error}");
    let list = format!("const A = array({});", vec!["1.0 - 2.0"; 2000].join(", "));
    Shaders::default().add("list", &format!("{list}{HEAD} return vec4f(A[7]); }}")).unwrap();
}
