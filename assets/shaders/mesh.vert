// Places one vertex of a batch's instance, or of a particle.
layout(location = 0) in vec3 a_position;
layout(location = 1) in vec4 a_normal; // w: how far the instance's tint counts
layout(location = 2) in vec4 a_colour;

uniform mat4 u_to_clip;
uniform mat4 u_frame;
uniform float u_time;

#ifdef PARTICLE
layout(location = 3) in vec4 a_origin;   // w: birth
layout(location = 4) in vec4 a_velocity; // w: life
layout(location = 5) in vec4 a_tint;
layout(location = 6) in vec4 a_size;     // w: spin
uniform vec2 u_forces;                   // gravity, drag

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
uniform vec3 u_sun;
out vec4 v_colour;
out float v_facing; // to the sun; far below -1 if unlit
#endif
#ifdef SHADOWED
uniform mat4 u_to_shadow;
uniform float u_shadow_lift;
out vec3 v_shadow;
#endif
#ifdef BEVEL
uniform float u_bevel;
out vec2 v_across;    // from the middle of the face, in bevel widths
flat out vec4 v_face; // its half size likewise; how its two axes face the sun
#endif

void main() {
    mat4 local = placement();
    mat4 place = u_frame * local;
    vec4 world = place * vec4(a_position, 1.0);
    gl_Position = u_to_clip * world;
#ifndef DEPTH
    vec3 x = place[0].xyz, y = place[1].xyz, z = place[2].xyz;
    vec3 normal = mat3(cross(y, z), cross(z, x), cross(x, y)) * a_normal.xyz;
    normal *= inversesqrt(max(dot(normal, normal), 1e-30));
    v_colour = a_colour * mix(vec4(1.0), a_tint, a_normal.w);
    v_facing = a_normal.xyz == vec3(0.0) ? -9.0 : dot(normal, u_sun);
#endif
#ifdef SHADOWED
    v_shadow = (u_to_shadow * (world + vec4(normal * u_shadow_lift, 0.0))).xyz * 0.5 + 0.5;
#endif
#ifdef BEVEL
    vec3 u = abs(a_normal.zxy), v = abs(a_normal.yzx);
    vec2 size = vec2(length(mat3(local) * u), length(mat3(local) * v));
    vec2 in_bevels = size / min(u_bevel, 0.3 * min(size.x, size.y) + 1e-6);
    v_across = vec2(dot(a_position, u), dot(a_position, v)) * in_bevels;
    vec3 along_u = normalize(mat3(place) * u), along_v = normalize(mat3(place) * v);
    v_face = vec4(in_bevels * 0.5, dot(along_u, u_sun), dot(along_v, u_sun));
#endif
}
