out vec2 toLight;
flat out vec4 colorAndHeight;
flat out float radius;

void main() {
  vec4 place = floats(gl_VertexID >> 2, 0);
  vec3 view = viewOf(place.xyz);
  radius = place.w;
  // Deepening the colour makes up for lighting in display values, and a small light is also a weak one.
  vec3 color = floats(gl_VertexID >> 2, 1).rgb;
  color *= 0.25 + 0.75 * color / max(color.r, max(color.g, color.b));
  colorAndHeight.rgb = color * min(0.3 + radius / 3000.0, 1.2) * (1.4 - 0.5 * color.g);
  colorAndHeight.a = dot(colorAndHeight.rgb, vec3(view.z / 1280.0));
  toLight = (quadCorner(gl_VertexID) * 2.0 - 1.0) * radius;
  gl_Position = vec4(lightPlace(view.xy - toLight) * 2.0 - 1.0, 0.0, 1.0);
}
