// LIT: the part that lights reach. It is drawn first, and the rest is drawn just behind it by a cheaper program.
// LAND: generated land, whose vertices carry fields in place of paint.
layout(location = 0) in vec3 position;

out vec4 tileAt;
#ifdef LIT
out vec3 lightAt;
#endif
#ifdef LAND
layout(location = 2) in vec4 colorAndMaterial;
layout(location = 3) in vec4 reach;
out vec4 fields;
out vec3 broadFields;
out vec2 fromPlaza;
#endif

void main() {
  vec3 view = viewOf(position);
  gl_Position = clipOf(view);
  // The fine tile is painted as the camera sees it, so that grass stands upright at every turn.
  tileAt = vec4(flattened(turned(vec3(position.xy, 0.0))) / vec2(grass.w, grass.w / 2.0), position.xy / 30011.0 + 0.37);
#ifdef LIT
  lightAt = vec3(lightPlace(view.xy), view.z);
#else
  gl_Position.z += 2.0 / 1048576.0;
#endif
#ifdef LAND
  fields = reach / 255.0;
  broadFields = colorAndMaterial.rgb / 255.0;
  fromPlaza = position.xy / 1280.0 - 0.5;
#endif
}
