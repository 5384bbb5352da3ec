layout(location = 0) in vec3 position;

out vec4 tileAt;
out vec3 lightAt;

void main() {
  vec3 view = viewOf(position);
  gl_Position = clipOf(view);
  // The fine tile is painted as the camera sees it, so that grass stands upright at every turn.
  tileAt = vec4(flattened(turned(vec3(position.xy, 0.0))) / vec2(683.0, 341.5), position.xy / 30011.0 + 0.37);
  lightAt = vec3(lightPlace(view.xy), view.z);
}
