mod compiling;
mod gpu;

use nut_draw::internal::{Program, Quad};
use wgpu::naga;

use crate::device::Gpu;
use crate::pipelines::SHADER;
use crate::{RenderError, Renderer};

#[test]
fn the_shader_is_valid_without_optional_capabilities() {
    let module = naga::front::wgsl::parse_str(SHADER).unwrap();
    let (everything, none) =
        (naga::valid::ValidationFlags::all(), naga::valid::Capabilities::empty());
    naga::valid::Validator::new(everything, none).validate(&module).unwrap();
}

#[test]
fn the_shader_has_the_same_flags_as_a_quad() {
    let bit = |flag: u16| format!("1u << {}u", flag.trailing_zeros());
    for (name, flag) in [
        ("NEAREST", Quad::NEAREST),
        ("ALIGN_TO_PIXELS", Quad::ALIGN_TO_PIXELS),
        ("ARC", Quad::ARC),
        ("SEGMENT", Quad::SEGMENT),
        ("TRIANGLE", Quad::TRIANGLE),
        ("FRINGE", Quad::FRINGE),
        ("ADD", Quad::ADD),
        ("FLASH", Quad::FLASH),
    ] {
        assert!(SHADER.contains(&format!("const {name}: u32 = {};", bit(flag))), "{name}");
    }
    let custom = Program::neutral().source;
    for (name, flag) in [("NEAREST", Quad::NEAREST), ("ADD", Quad::ADD), ("FLASH", Quad::FLASH)] {
        assert!(custom.contains(&format!("const NUT_{name}: u32 = {};", bit(flag))), "{name}");
    }
    let [left, top, right, bottom] = Quad::TRIMMED.map(bit);
    assert!(SHADER.contains(&format!("LEFT_TOP: vec2u = vec2u({left}, {top});")));
    assert!(SHADER.contains(&format!("RIGHT_BOTTOM: vec2u = vec2u({right}, {bottom});")));
}

#[test]
fn having_no_adapter_is_an_error_that_says_what_to_install() {
    let error = Gpu::offscreen(wgpu::Backends::empty()).err().unwrap();
    assert!(matches!(error, RenderError::NoAdapter(_)));
    assert!(error.to_string().contains("Install"), "{error}");
}

const _: () = {
    const fn can_move_to_another_thread<T: Send>() {}
    can_move_to_another_thread::<Renderer>();
};
