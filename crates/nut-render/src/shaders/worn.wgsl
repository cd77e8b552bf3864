// What a sprite that wears a material passes from its vertex shader to its fragment shader.

struct NutWorn {
    @builtin(position) pixel: vec4f,
    // In texels from the corner of what was kept, and in the list's coordinates.
    @location(0) texel_and_point: vec4f,
    @location(1) @interpolate(flat, either) style: vec4u,
    // The margins of the picture, in pairs, and the rim.
    @location(2) @interpolate(flat, either) margins_and_rim: vec3u,
    // The wearer's origin, time and distance.
    @location(3) @interpolate(flat, either) wearer: vec4f,
    // The texels and the margins of the normal map, in pairs.
    @location(4) @interpolate(flat, either) normals: vec4u, // when normal_map
    // Where the picture's right and its bottom point to.
    @location(5) @interpolate(flat, either) axes: vec4f, // when normal_map
    @location(6) @interpolate(flat, either) light0: vec4f, // when lights
    @location(7) @interpolate(flat, either) light1: vec4f, // when lights
    @location(8) @interpolate(flat, either) light2: vec4f, // when lights
    @location(9) @interpolate(flat, either) light3: vec4f, // when lights
}
