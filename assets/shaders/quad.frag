in vec4 v_colour;
out vec4 colour;

#ifdef PLAIN
void main() {
    colour = v_colour;
}
#else
in vec2 v_local;
flat in vec4 v_shape;
flat in vec4 v_style;
flat in float v_scale;

uniform sampler2D u_glyphs;
uniform sampler2D u_pictures;
uniform float u_texel;

const float TAU = 6.2831853;

void main() {
    float kind = v_style.x, radius = v_style.y, stroke = v_style.z, sweep = v_style.w;
    vec2 past = abs(v_local) - v_shape.xy + radius;
    float outside = length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - radius;
    if (stroke > 0.0) outside = max(outside, -outside - stroke);
    if (sweep < 1.0) {
        float around = atan(-v_local.x, v_local.y) / TAU + 0.5;
        outside = max(outside, (around - sweep) * TAU * length(v_local));
    }
    colour = v_colour * clamp(0.5 - outside * v_scale, 0.0, 1.0);

    // Staying inside the cell keeps a scaled picture from picking up its neighbours.
    vec2 inner = v_shape.xy - 0.5;
    vec2 uv = (v_shape.zw + clamp(v_local, -inner, inner)) * u_texel;
    if (kind > 1.5) colour *= textureLod(u_pictures, uv, 0.0);
    else if (kind > 0.5) colour *= textureLod(u_glyphs, uv, 0.0).r;
}
#endif
