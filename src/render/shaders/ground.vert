// The vertices of generated land carry fields in place of paint.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndJoint;

out vec4 tileAt;
#ifdef LAND
layout(location = 2) in vec4 colorAndMaterial;
layout(location = 3) in vec4 reach;
out vec3 fields;
out vec3 broadFields;
#endif

void main() {
  faceDaylight(position - center.xyz, normalAndJoint.xyz / 127.0);
  // The fine tile is painted as the isometric view sees it, so that grass stands upright at every turn.
  vec2 view = turned(position).xy;
  tileAt = vec4(vec2(view.x - view.y, view.x + view.y) / (16.0 * grass.w), position.xy / 30011.0 + 0.37);
#ifdef LAND
  fields = reach.xyz / 255.0;
  broadFields = colorAndMaterial.rgb / 255.0;
  broadFields.z = max(broadFields.z * (1.0 - (1.0 - ambient.w) * step(1.0, eye.w)), fadeAtRim(position.xy));
#endif
}
