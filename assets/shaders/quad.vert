// Every shape of the UI is one instance of this quad. Lengths are pixels.
layout(location = 0) in vec4 a_box;    // centre, half size
layout(location = 1) in vec4 a_source; // a picture's centre texel, or a gradient's top and bottom
layout(location = 2) in vec4 a_style;  // kind, corner radius, stroke, sweep
layout(location = 3) in vec4 a_top;
layout(location = 4) in vec4 a_bottom;
layout(location = 5) in vec4 a_place;  // scaled cosine and sine, shift
layout(location = 6) in vec4 a_clip;
layout(location = 7) in float a_opacity;

// Two rows to clip space. Their last numbers are the first quad's depth, and an atlas texel.
uniform vec4 u_pass[2];

const float TAU = 6.2831853;
const float DEPTH_STEP = 1.0 / 524288.0; // as in quads.py

out vec4 v_colour;
#ifndef PLAIN
out vec2 v_local;
flat out vec4 v_shape; // half size, centre texel
flat out vec4 v_style; // kind, corner radius, stroke, scale
flat out vec4 v_sweep; // the way past its end, 1 if over half a turn, and a bias if whole
#endif

void main() {
    mat2 turn = mat2(a_place.x, a_place.y, -a_place.y, a_place.x);
    float scale = max(length(a_place.xy), 1e-4);
    vec2 centre = turn * a_box.xy + a_place.zw;
    vec2 reach = mat2(abs(turn[0]), abs(turn[1])) * a_box.zw;
#ifndef PLAIN
    reach += 1.0; // Room for the soft edge.
#endif
    float order = float(gl_InstanceID);
#ifdef CORE
    // The opaque middle of a box, which hides what lies under it, its own soft-edged self included.
    bool opaque = a_top.a * a_bottom.a * a_opacity == 1.0 && a_place.y == 0.0;
    bool filled = a_style.x == 0.0 && a_style.z == 0.0 && a_style.w >= 1.0;
    reach = opaque && filled ? max(reach - 0.3 * a_style.y * scale - 1.0, 0.0) : vec2(0.0);
    order += 0.5;
#endif
    // Clipping the upright bounding box here means that no fragment is shaded and thrown away.
    vec2 corner = vec2(gl_VertexID >> 1, gl_VertexID & 1) * 2.0 - 1.0;
    vec2 pixel = clamp(centre + corner * reach, a_clip.xy, a_clip.zw);
    vec2 clip = vec3(pixel, 1.0) * mat2x3(u_pass[0].xyz, u_pass[1].xyz);
    gl_Position = vec4(clip, u_pass[0].w - order * DEPTH_STEP, 1.0);

    vec2 local = (pixel - centre) * turn / (scale * scale);
    float down = a_top == a_bottom ? 0.0 : (local.y - a_source.x) / (a_source.y - a_source.x);
    vec4 colour = mix(a_top, a_bottom, down);
    v_colour = vec4(colour.rgb, 1.0) * colour.a * a_opacity;
#ifndef PLAIN
    v_local = local;
    v_shape = vec4(a_box.zw, a_source.xy);
    v_style = vec4(a_style.xyz, scale);
    float sweep = a_style.w;
    v_sweep = vec4(cos(sweep * TAU), sin(sweep * TAU), step(0.5, sweep), sweep < 1.0 ? 0.0 : 1e6);
#endif
}
