// Places one vertex of a batch's instance, or of a particle.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal; // w: how far the instance's tint counts
layout(location = 2) in vec4 a_colour;

// Three rows to clip space and three to the shadow map; the way to the sun, and the time; the
// shadow map's texel, and how far a surface is lifted out of its own shadow.
uniform vec4 u_scene[8];
// Three rows that place all the instances; then the bevel, gravity, drag, and 1 for a half cube.
uniform vec4 u_thing[4];

#define TO_CLIP mat3x4(u_scene[0], u_scene[1], u_scene[2])
#define TO_SHADOW mat3x4(u_scene[3], u_scene[4], u_scene[5])
#define FRAME mat3x4(u_thing[0], u_thing[1], u_thing[2])
#define u_sun u_scene[6].xyz
#define u_time u_scene[6].w
#define u_shadow_lift u_scene[7].y
#define u_bevel u_thing[3].x
#define u_forces u_thing[3].yz

#ifdef PARTICLE
layout(location = 3) in vec4 a_origin;   // w: birth
layout(location = 4) in vec4 a_velocity; // w: life
layout(location = 5) in vec4 a_tint;
layout(location = 6) in vec4 a_size;     // w: spin

mat3 rotation(vec3 axis, float angle) {
    mat3 skew = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
    return mat3(1.0) + sin(angle) * skew + (1.0 - cos(angle)) * skew * skew;
}

mat4 placement() {
    float age = min(u_time - a_origin.w, a_velocity.w);
    float glide = (1.0 - exp(-u_forces.y * age)) / u_forces.y;
    vec3 at = a_origin.xyz + a_velocity.xyz * glide;
    at.y -= u_forces.x * (age - glide) / u_forces.y;
    vec3 axis = normalize(sin(a_size.w * vec3(131.0, 77.0, 53.0) + vec3(1.0, 2.0, 3.0)));
    mat3 turn = rotation(axis, a_size.w * (age + 1.0));
    vec3 size = a_size.xyz * (1.0 - smoothstep(0.6, 1.0, age / a_velocity.w));
    return mat4(turn[0] * size.x, 0.0, turn[1] * size.y, 0.0, turn[2] * size.z, 0.0, at, 1.0);
}
#else
layout(location = 3) in vec4 a_row_x;
layout(location = 4) in vec4 a_row_y;
layout(location = 5) in vec4 a_row_z;
layout(location = 6) in vec4 a_tint;
layout(location = 7) in vec4 a_drop; // birth, height, duration

const float LANDS_AT = 0.6;

mat4 placement() {
    mat4 place = transpose(mat4(a_row_x, a_row_y, a_row_z, vec4(0.0, 0.0, 0.0, 1.0)));
    float progress = (u_time - a_drop.x) / a_drop.z;
    if (progress >= 1.0) return place;
    float fall = clamp(progress / LANDS_AT, 0.0, 1.0);
    float settle = clamp((progress - LANDS_AT) / (1.0 - LANDS_AT), 0.0, 1.0);
    float squash = 0.3 * sin(settle * 6.2831853) * (1.0 - settle);
    float grown = progress < 0.0 ? 0.0 : mix(0.6, 1.0, min(fall * 2.0, 1.0));
    vec4 shape = vec4(vec3(1.0 + squash * 0.5, 1.0 - squash, 1.0 + squash * 0.5) * grown, 0.0);
    vec4 lift = vec4(0.0, a_drop.y * (1.0 - fall * fall), 0.0, 0.0);
    return mat4(place[0] * shape, place[1] * shape, place[2] * shape, place[3] + lift);
}
#endif

#ifndef DEPTH
out vec4 v_colour;
out float v_facing; // to the sun; far below -1 if unlit
#endif
#ifdef SHADOWED
out vec3 v_shadow;
#endif
#ifdef BEVEL
out vec2 v_across;    // from the middle of the face, in bevel widths
flat out vec4 v_face; // its half size likewise; how its two axes face the sun
#endif

void main() {
    mat4 local = placement();
    mat4x3 place = transpose(FRAME) * local;
    vec3 position = a_position, outward = a_normal.xyz;
#if defined(BEVEL) || defined(PARTICLE) || defined(DEPTH)
    if (u_thing[3].w > 0.0) {
        // Mirror each face that looks away. Swapping two axes undoes an odd number of mirrorings.
        vec3 eye = cross(u_scene[0].xyz * mat3(place), u_scene[1].xyz * mat3(place));
        vec3 side = step(0.0, eye) * 2.0 - 1.0;
        bool odd = side.x * side.y * side.z < 0.0;
        position = side * (odd ? position.yxz : position);
        outward = side * (odd ? outward.yxz : outward);
    }
#endif
    vec3 world = place * vec4(position, 1.0);
    gl_Position = vec4(vec4(world, 1.0) * TO_CLIP, 1.0);
#ifndef DEPTH
    vec3 x = place[0], y = place[1], z = place[2];
    vec3 normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * outward;
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    v_colour = a_colour * mix(vec4(1.0), a_tint, a_normal.w);
    v_facing = a_normal.xyz == vec3(0.0) ? -9.0 : dot(normal, u_sun);
#endif
#ifdef SHADOWED
    v_shadow = vec4(world + normal * u_shadow_lift, 1.0) * TO_SHADOW * 0.5 + 0.5;
#endif
#ifdef BEVEL
    vec3 u = abs(outward.zxy), v = abs(outward.yzx);
    vec2 size = vec2(length(mat3(local) * u), length(mat3(local) * v));
    vec2 in_bevels = size / min(u_bevel, 0.3 * min(size.x, size.y) + 1e-6);
    v_across = vec2(dot(position, u), dot(position, v)) * in_bevels;
    vec3 along_u = normalize(mat3(place) * u), along_v = normalize(mat3(place) * v);
    v_face = vec4(in_bevels * 0.5, dot(along_u, u_sun), dot(along_v, u_sun));
#endif
}
