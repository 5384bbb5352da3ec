// The dark under a figure.
out vec2 fromCenter;
flat out float darkness;

void main() {
  vec4 disc = floats(gl_VertexID >> 2, 0);
  darkness = floats(gl_VertexID >> 2, 1).x;
  fromCenter = quadCorner(gl_VertexID) * 2.0 - 1.0;
  // It lies a little away from the sun, and just clear of its floor.
  gl_Position = clipOf(disc.xyz - center.xyz + vec3((fromCenter - 0.2 * toSun.xy) * disc.w, 12.0));
}
