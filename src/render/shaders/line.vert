flat out vec3 paint;

// An end that is behind the eye is brought along the line to just before it.
vec2 pixelOf(vec4 end, vec4 other) {
  if (end.w < eye.w) end = mix(end, other, (eye.w - end.w) / max(other.w - end.w, 1e-3));
  return end.xy / end.w;
}

void main() {
  int line = gl_VertexID >> 2;
  vec4 first = projected(floats(line, 0).xyz - center.xyz), second = projected(floats(line, 1).xyz - center.xyz);
  paint = floats(line, 2).rgb;
  gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
  if (max(first.w, second.w) <= eye.w) return;
  vec2 from = pixelOf(first, second), to = pixelOf(second, first);
  vec2 along = normalize(to - from + 1e-4), corner = quadCorner(gl_VertexID);
  gl_Position = vec4(clipOfPixel(mix(from, to, corner.x) + vec2(-along.y, along.x) * (corner.y - 0.5) * 1.5 * up.w), 0.0, 1.0);
}
