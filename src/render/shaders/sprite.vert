// An isometric draw holds STANDING sprites, which it places itself, and then PLACED ones, each a SpriteRecord.
// In PERSPECTIVE each is a QuadRecord.
uniform mediump sampler2D page;

out vec2 texel;
#ifndef ADDED
flat out float opacity;
#endif
#ifndef EXACT
// The centres of the frame's corner texels, or nothing for a sprite on whole pixels.
flat out vec4 inside;
#endif
#ifdef PERSPECTIVE
// Its depth, and the depth at which solids hide it.
out vec2 depths;
#elif defined(COVERED)
flat out ivec3 stand;
#endif

ivec2 shorts(uint word) {
  return ivec2(int(word << 16), int(word)) >> 16;
}

// `frame` holds the place and the size in the page.
void emit(vec2 topLeft, mat2 axes, uvec2 frame, ivec3 standsAt, bool isExact) {
  vec2 place = vec2(shorts(frame.x));
  vec2 size = vec2(shorts(frame.y));
  vec2 corner = quadCorner(gl_VertexID) * size;
  gl_Position = vec4(clipOfPixel(topLeft + axes * corner), 0.0, 1.0);
  texel = place + corner;
#ifndef EXACT
  vec2 perTexel = 1.0 / vec2(textureSize(page, 0));
  inside = vec4(place + 0.5, place + size - 0.5) * perTexel.xyxy;
#ifdef MIXED
  if (isExact) inside = vec4(0.0);
  else
#endif
  texel *= perTexel;
#endif
#if defined(COVERED) && !defined(PERSPECTIVE)
  // The margin keeps a burst on a wall's face in front of that wall, and a floor from hiding what stands on it.
  stand = standsAt + 6;
#endif
}

void emitPlaced(int record) {
  uvec4 first = words(record, 0);
  uvec4 second = words(record, 1);
  mat2 axes = mat2(vec2(shorts(second.x)), vec2(shorts(second.y))) * (center.w / 512.0);
  ivec3 standsAt = ivec3(shorts(second.z), shorts(second.w).x);
  emit(uintBitsToFloat(first.xy), axes, first.zw, standsAt, second.w >> 24 == 1u);
#ifdef PERSPECTIVE
  vec3 across = vec3(shorts(second.x), shorts(second.y).x), down = vec3(shorts(second.y).y, shorts(second.z));
  vec2 corner = quadCorner(gl_VertexID);
  gl_Position = clipOf(vec3(uintBitsToFloat(first.xy), 2 * shorts(second.w).x) + across * corner.x + down * corner.y);
  depths = gl_Position.w - vec2(0.0, 2u * (second.w >> 24));
#endif
#ifndef ADDED
  opacity = float((second.w >> 16) & 255u) / 255.0;
#endif
}

#ifdef STANDING
// The first row, how many there are, and the two halves of the tick.
uniform vec4 standing;
uniform highp usampler2D standingRows;

uvec4 standingRow(int at) {
  return texelFetch(standingRows, ivec2(at & 1023, at >> 10), 0);
}

void emitStanding(int record) {
  // Its feet, each with 11 bits to spare for its look's row and its height over its floor; and the tick it started on.
  uvec4 own = standingRow(int(standing.x) + record);
  uvec3 spare = own.xyz & 2047u;
  vec4 feet = vec4((ivec3(own.xyz) >> 11).xyzz);
  feet.w -= 8.0 * (float(spare.z) - 64.0);
  // The look's number of frames, and its rate over a divisor. Its frames follow it.
  uint look = spare.x | spare.y << 11;
  uvec4 clock = standingRow(int(look));
  uint age = ((uint(standing.z) << 16 | uint(standing.w)) - own.w) % (clock.x * clock.z);
  uvec4 frame = standingRow(int(look + 1u + age * clock.y / clock.z % clock.x));
  vec3 view = turned(feet.xyz - center.xyz);
  vec2 topLeft = floor(projected(feet.xyz - center.xyz).xy + 0.5) + uintBitsToFloat(frame.xy) * center.w;
  emit(topLeft, mat2(center.w), frame.zw, ivec3(vec3(view.xy, feet.w - center.z) / 8.0), true);
}
#endif

void main() {
  int record = gl_VertexID >> 2;
#if !defined(STANDING)
  emitPlaced(record);
#elif !defined(PLACED)
  emitStanding(record);
#else
  if (record < int(standing.y)) emitStanding(record);
  else emitPlaced(record - int(standing.y));
#endif
}
