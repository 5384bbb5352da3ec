// One quad over the whole target, as far off as can be.
out vec2 screenAt;

void main() {
  screenAt = quadCorner(gl_VertexID);
  gl_Position = vec4(screenAt * 2.0 - 1.0, 1.0, 1.0);
}
