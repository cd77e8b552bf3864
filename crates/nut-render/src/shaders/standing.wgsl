// Quads that stand among the members of a crowd. `depths` has the depth at y = 0 of the view's
// coordinates, and how much each unit of y adds.

fn at_depth(position: vec4f, depths: vec2f) -> vec4f {
    let offset = (position.xy * vec2f(0.5, -0.5) + 0.5) * view.target_size - view.translation;
    let y = determinant(mat2x2f(view.axes.xy, offset))
        / determinant(mat2x2f(view.axes.xy, view.axes.zw));
    return vec4f(position.xy, saturate(depths.x + depths.y * y), 1.0);
}

@vertex
fn standing_picture_vertex(
    quad: Quad,
    @location(3) depths: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Picture {
    var picture = place_picture(quad, vertex);
    picture.position = at_depth(picture.position, depths);
    return picture;
}

@vertex
fn standing_mixed_vertex(
    quad: Quad,
    @location(3) depths: vec2f,
    @builtin(vertex_index) vertex: u32,
) -> Mixed {
    var mixed = place_mixed(quad, vertex);
    mixed.position = at_depth(mixed.position, depths);
    return mixed;
}
