uniform mediump sampler2D page;
// The canvas's pixels to each of the target's.
uniform vec4 perFragment;

in vec2 texel;
#ifndef ADDED
flat in float opacity;
#endif
#ifndef EXACT
flat in vec4 inside;
#endif
#ifdef PERSPECTIVE
uniform highp sampler2D stageDepth;
in vec2 depths;
#elif defined(COVERED)
uniform highp isampler2D cover;
flat in ivec3 stand;

// A solid hides a sprite only if it reaches past the sprite's stand on all three axes. Depth alone would let a wall
// behind the caster cut off the side of a wide sprite.
bool isHidden(vec2 pixel) {
  ivec3 here = texelFetch(cover, ivec2(pixel), 0).xyz;
  // Art reaches below the feet, and must not come out on the floor at the near side of a wall that hides it.
  vec2 higher = vec2(pixel.x, min(pixel.y + turn.w * turn.z, -2.0 / perPixel.y - 0.5));
  ivec3 above = texelFetch(cover, ivec2(higher), 0).xyz;
  // The slack allows for a plinth that stands out from the wall.
  bool isPastItsFoot = (float(above.z - stand.z) * 8.0 - 110.0) * turn.z < higher.y - pixel.y;
  return all(greaterThan(here, stand)) || (all(greaterThan(above, stand)) && isPastItsFoot);
}
#endif
out vec4 color;

void main() {
#ifdef EXACT
  color = texelFetch(page, ivec2(texel), 0);
#else
#ifdef MIXED
  if (inside.z == 0.0) color = texelFetch(page, ivec2(texel), 0);
  else
#endif
  color = textureLod(page, clamp(texel, inside.xy, inside.zw), 0.0);
#endif
#ifndef ADDED
  color *= opacity;
#else
  color *= perPixel.z;
  // Over a page behind a transparent canvas, more alpha than this would show as a dark halo.
  color.a = max(color.r, max(color.g, color.b));
#endif
#ifdef PERSPECTIVE
  // It fades as it nears the eye, where it would fill the view, and where it meets a solid.
  color *= smoothstep(120.0, 620.0, depths.x);
#ifdef COVERED
  float solid = depthOf(textureLod(stageDepth, gl_FragCoord.xy * perFragment.xy * abs(perPixel.xy) / 2.0, 0.0).r);
  color *= clamp((solid - depths.y) / 170.0, 0.0, 1.0);
#endif
#elif defined(COVERED)
  if (isHidden(gl_FragCoord.xy * perFragment.xy)) color = vec4(0.0);
#endif
}
