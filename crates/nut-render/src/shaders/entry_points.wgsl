// One pair of shaders for runs of pictures alone, and one for runs that have shapes too.

@vertex
fn picture_vertex(
    quad: Quad,
    @location(3) origin: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Picture {
    return place_picture(moved(quad, origin), vertex);
}

@fragment
fn picture_fragment(in: Picture) -> @location(0) vec4f {
    return picture_color(in.texel, unpack_style(in.style));
}

// For a target that takes linear light, and turns it back into the same sRGB values.
@fragment
fn linear_fragment(in: Picture) -> @location(0) vec4f {
    let color = textureLoad(page, vec2i(in.texel), 0);
    let curve = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, color.rgb / 12.92, color.rgb <= vec3f(0.04045)), color.a);
}

// A `Picture`, or a shape's `Spot` and style.
struct Mixed {
    @builtin(position) position: vec4f,
    @location(0) at: vec2f,
    @location(1) @interpolate(flat, either) style: vec4u,
    @location(2) @interpolate(flat, either) gradients: vec4f,
}

@vertex
fn mixed_vertex(
    quad: Quad,
    @location(3) origin: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Mixed {
    return place_mixed(moved(quad, origin), vertex);
}

fn place_mixed(quad: Quad, vertex: u32) -> Mixed {
    let style = unpack_style(quad.style);
    if !style.is_shape {
        let picture = place_picture(quad, vertex);
        return Mixed(picture.position, picture.texel, quad.style, vec4f());
    }
    var shape: ShapeVertex;
    if (style.flags & TRIANGLE) != 0u {
        shape = place_triangle(quad, style, vertex);
    } else {
        shape = place_box(quad, vertex);
    }
    let gradients = vec4f(shape.spot.x_gradient, shape.spot.y_gradient);
    return Mixed(pixels_to_clip(shape.pixel), shape.spot.at, quad.style, gradients);
}

@fragment
fn mixed_fragment(in: Mixed) -> @location(0) vec4f {
    let style = unpack_style(in.style);
    if !style.is_shape {
        return picture_color(in.at, style);
    }
    return style.color * shape_coverage(Spot(in.at, in.gradients.xy, in.gradients.zw), style);
}
