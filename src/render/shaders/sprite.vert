// Unpacks a SpriteRecord. EXACT: every sprite in the draw lies on whole pixels. COVERED: scenery may hide them.
out vec2 texel;
flat out float opacity;
#ifndef EXACT
// The centres of the frame's corner texels, or nothing for a sprite on whole pixels.
flat out vec4 inside;
#endif
#ifdef COVERED
flat out ivec3 stand;
#endif

ivec2 shorts(uint word) {
  return ivec2(int(word << 16), int(word)) >> 16;
}

void main() {
  uvec4 first = words(gl_VertexID >> 2, 0);
  uvec4 second = words(gl_VertexID >> 2, 1);
  vec2 place = vec2(shorts(first.z));
  vec2 size = vec2(shorts(first.w));
  vec2 corner = quadCorner(gl_VertexID) * size;
  mat2 axes = mat2(vec2(shorts(second.x)), vec2(shorts(second.y))) * (center.w / 512.0);
  gl_Position = vec4(clipOfPixel(uintBitsToFloat(first.xy) + axes * corner), 0.0, 1.0);
  texel = place + corner;
  opacity = float((second.w >> 16) & 255u) / 255.0;
#ifndef EXACT
  inside = (second.w >> 24) == 1u ? vec4(0.0) : vec4(place + 0.5, place + size - 0.5);
#endif
#ifdef COVERED
  // The margin keeps a burst on a wall's face in front of that wall, and a floor from hiding what stands on it.
  stand = ivec3(shorts(second.z), shorts(second.w).x) + 6;
#endif
}
