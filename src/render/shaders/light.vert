out vec2 toLight;
flat out vec4 colorAndHeight;
flat out float radius;

void main() {
  vec4 place = floats(gl_VertexID >> 2, 0);
  vec3 view = viewOf(place.xyz);
  radius = place.w;
  colorAndHeight = floats(gl_VertexID >> 2, 1);
  colorAndHeight.a = dot(colorAndHeight.rgb, vec3(view.z / 1280.0));
  toLight = (quadCorner(gl_VertexID) * 2.0 - 1.0) * radius;
  gl_Position = vec4(lightPlace(view.xy - toLight) * 2.0 - 1.0, 0.0, 1.0);
}
