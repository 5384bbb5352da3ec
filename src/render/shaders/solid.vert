out vec4 albedo;  // a is how far it has faded at the rim of the land
out vec2 patternAt;
flat out vec4 material;  // pattern, glow, opacity, and what `Vertex::joint` says of scenery or, on land, whether it is a tree

#ifdef TEXTURED
flat out vec4 overpaint;  // a is its share
#endif

vec2 patternPlace(vec3 outward) {
  if (abs(outward.z) > 0.97 || outward.xy == vec2(0.0)) return position.xy;
  vec2 across = normalize(vec2(-outward.y, outward.x));
  return vec2(dot(position.xy, across), position.z / max(abs(outward.x), abs(outward.y)));
}

void main() {
  mat3x4 matrix = modelMatrix();
  vec3 at = placeOf(matrix), outward = normalOf(matrix);
  vec4 tint = MODEL(0);
  int code = int(colorAndMaterial.w);
  albedo = vec4(mix(colorAndMaterial.rgb / 255.0, tint.rgb, tint.a), 0.0);
  material = vec4(code & 15, max(float(code >> 4) / 15.0, tint.a * 0.6), MODEL(1).x, -normalAndJoint.w);
  float height = position.z;
#ifdef TEXTURED
  albedo.rgb = colorAndMaterial.rgb / 255.0;
  overpaint = tint;
#ifdef INSTANCED
  albedo.rgb *= MODEL(1).w;
  material.w = -MODEL(1).z;
#endif
  material.y = max(material.y, surface[1].x);
  height = at.z + center.z - MODEL(4).w;
  // A billboard's light and shade are drawn in, so it is lit as the ground is, and not at all where there is none.
  bool isBillboard = surface[1].y == 1.0;
  if (isBillboard) outward = vec3(0.0, 0.0, 1.0);
#ifndef SHADOWS
  if (isBillboard) material.y = 1.0;
#endif
#endif
  patternAt = patternPlace(normalAndJoint.xyz / 127.0) / CELL;
#ifdef LAND
  vec2 inWorld = at.xy + center.xy;
  albedo.a = fadeAtRim(inWorld);
  material.w = reach.z;
#ifdef MEDIUM
  // On land, `reach` has how far the vertex sways, how far it sinks as grass does at a distance, and whether it is a tree's.
  float gust = dot(inWorld, vec2(0.00034, 0.00021)), phase = deep.w * TAU;
  at.xy += reach.x * vec2(0.8, 0.5) * (0.6 * sin(17.0 * phase - gust) + 0.3 * sin(41.0 * phase - 3.1 * gust + position.z * 0.002));
  at.z -= reach.y * smoothstep(8.0 * CELL, 13.0 * CELL, distance(at, eye.xyz));
#endif
#endif
  faceDaylight(at, outward);
#ifdef FIGURE
#ifdef TEXTURED
  if (isBillboard) return;
#endif
  // Figures must read against the ground at night.
  float rim = 1.0 - max(dot(outward, back.xyz), 0.0);
  float key = dot(outward, normalize(0.7 * back.xyz - 0.67 * right.xyz + 0.3 * up.xyz)) * 0.5 + 0.5;
  vec3 shown = sqrt(skylight.rgb) + max(0.64 - sqrt(ambient.rgb), 0.0) * (1.15 * key * key + 0.45 * rim * rim * rim);
  skylight.rgb = shown * shown * (0.62 + 0.38 * clamp(height / 700.0, 0.0, 1.0));
#endif
}
