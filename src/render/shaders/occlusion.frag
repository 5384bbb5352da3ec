// How open each pixel is, judged from the depths round it.
uniform highp sampler2D stageDepth;

in vec2 screenAt;
out vec4 color;

#ifdef HIGH
const int TAPS = 12;
#else
const int TAPS = 6;
#endif
// In units.
const float RADIUS = 330.0;

// Across, up, and into the screen. Past an edge, the picture is mirrored.
vec3 pointAt(ivec2 texel) {
  ivec2 size = textureSize(stageDepth, 0);
  texel = size - 1 - abs(size - 1 - abs(texel));
  float depth = depthOf(texelFetch(stageDepth, clamp(texel, ivec2(0), size - 1), 0).r);
  vec2 aside = ((vec2(texel) + 0.5) / vec2(size) * 2.0 - 1.0) / abs(perPixel.xy) / right.w;
#ifdef PERSPECTIVE
  aside *= depth;
#endif
  return vec3(aside, depth);
}

// Along the surface, from whichever neighbour is not past an edge.
vec3 tangent(vec3 here, ivec2 texel, ivec2 way) {
  vec3 forth = pointAt(texel + way) - here, behind = here - pointAt(texel - way);
  return abs(forth.z) < abs(behind.z) ? forth : behind;
}

void main() {
  vec2 size = vec2(textureSize(stageDepth, 0));
  ivec2 texel = ivec2(screenAt * size), own = ivec2(gl_FragCoord.xy) & 3;
  vec3 here = pointAt(texel), outward = normalize(cross(tangent(here, texel, ivec2(0, 1)), tangent(here, texel, ivec2(1, 0))));
  float reach = RADIUS * right.w * size.y * -perPixel.y / 2.0, strength = 1.0;
#ifdef PERSPECTIVE
  reach = min(reach / here.z, 0.09 * size.y);
  strength -= smoothstep(24.0 * CELL, 48.0 * CELL, here.z - length(eye.xyz));
#endif
  // Each of 4 x 4 pixels turns its taps another way, and the next pass blurs them together.
  float share = float((own.x * 5 + own.y * 12 + (own.y >> 1) * 2) & 15) / 16.0, hidden = 0.0;
  for (int tap = 0; tap < TAPS; tap++) {
    float angle = share * TAU + float(tap) * 2.39996, along = (float(tap) + fract(share * 7.0) + 0.3) / float(TAPS);
    vec3 toTap = pointAt(texel + ivec2(round(vec2(cos(angle), sin(angle)) * max(along * reach, 1.5)))) - here;
    float apart = length(toTap) + 1e-3;
    hidden += max(dot(outward, toTap) / apart - 0.14, 0.0) * (1.0 - smoothstep(0.8 * RADIUS, 1.7 * RADIUS, apart));
  }
  color = vec4(1.0 - min(2.3 * hidden / float(TAPS), 1.0) * strength);
}
