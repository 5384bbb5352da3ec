out vec2 fromCenter;
flat out float darkness;

void main() {
  vec4 place = floats(gl_VertexID >> 2, 0);
  darkness = floats(gl_VertexID >> 2, 1).x;
  fromCenter = quadCorner(gl_VertexID) * 2.0 - 1.0;
  // It lies a little away from the sun, and just clear of its floor.
  gl_Position = clipOf(viewOf(place.xyz) + vec3((fromCenter - vec2(0.05, 0.15)) * place.w, 12.0));
}
