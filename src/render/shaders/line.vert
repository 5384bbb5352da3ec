flat out vec3 paint;

void main() {
  int line = gl_VertexID >> 2;
  vec2 from = pixelOf(viewOf(floats(line, 0).xyz));
  vec2 to = pixelOf(viewOf(floats(line, 1).xyz));
  vec2 along = normalize(to - from + 1e-4);
  vec2 corner = quadCorner(gl_VertexID);
  paint = floats(line, 2).rgb;
  gl_Position = vec4(clipOfPixel(mix(from, to, corner.x) + vec2(-along.y, along.x) * (corner.y - 0.5) * 1.5 * perUnit.w), 0.0, 1.0);
}
