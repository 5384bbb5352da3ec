// ADDED: the blend is additive.
uniform mediump sampler2D page;

in vec2 texel;
#ifndef ADDED
flat in float opacity;
#endif
#ifndef EXACT
flat in vec4 inside;
#endif
#ifdef COVERED
uniform highp isampler2D cover;
flat in ivec3 stand;

// A solid hides a sprite only if it reaches past the sprite's stand on all three axes. Depth alone would let a wall
// behind the caster cut off the side of a wide sprite.
bool isHidden() {
  ivec3 here = texelFetch(cover, ivec2(gl_FragCoord.xy), 0).xyz;
  // Art reaches below the feet, and must not come out on the floor at the near side of a wall that hides it.
  vec2 higher = vec2(gl_FragCoord.x, min(gl_FragCoord.y + perPixel.z * perUnit.z * center.w, -2.0 / perPixel.y - 0.5));
  ivec3 above = texelFetch(cover, ivec2(higher), 0).xyz;
  // The slack allows for a plinth that stands out from the wall.
  bool isPastItsFoot = (float(above.z - stand.z) * 8.0 - 110.0) * perUnit.z * center.w < higher.y - gl_FragCoord.y;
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
  color *= perPixel.w;
  // Over a page behind a transparent canvas, more alpha than this would show as a dark halo.
  color.a = max(color.r, max(color.g, color.b));
#endif
#ifdef COVERED
  if (isHidden()) color = vec4(0.0);
#endif
}
