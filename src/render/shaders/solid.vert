// Scenery, figures (FIGURE), figures that are hidden (OUTLINE too), and scenery as what hides sprites (COVER).
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndJoint;
layout(location = 2) in vec4 colorAndMaterial;
layout(location = 3) in vec4 reach;

#ifdef FIGURE
#define MODEL(row) floats(gl_InstanceID, row)
#else
uniform vec4 model[5];
#define MODEL(row) model[row]
#endif

#ifdef COVER
out vec3 nearCorner;
#elif defined(OUTLINE)
out vec3 outline;  // rim, height, whether it is an enemy
#else
out vec3 albedo;
out vec3 daylight;
out vec3 facing;
out vec3 lightAt;
out vec2 patternAt;
flat out vec4 material;  // pattern, glow, opacity, wear
#endif

// The sun turns with the camera, so that the two sides in view always differ.
const vec3 TO_SUN = vec3(0.2, 0.6, 0.775);

vec2 patternPlace(vec3 normal) {
  if (abs(normal.z) > 0.97) return position.xy;
  vec2 across = normalize(vec2(-normal.y, normal.x));
  return vec2(dot(position.xy, across), position.z / max(abs(normal.x), abs(normal.y)));
}

void main() {
#ifdef FIGURE
  int first = 2 + 3 * int(normalAndJoint.w);
#else
  const int first = 2;
#endif
  mat3x4 matrix = mat3x4(MODEL(first), MODEL(first + 1), MODEL(first + 2));
  vec3 view = viewOf(vec4(position, 1.0) * matrix);
  gl_Position = clipOf(view);

#ifdef COVER
  vec2 alongX = (matrix * vec3(turn.x, -turn.y, 0.0)).xy;
  vec2 alongY = (matrix * vec3(turn.y, turn.x, 0.0)).xy;
  vec2 further = vec2(dot(reach, max(vec4(alongX, -alongX), 0.0)), dot(reach, max(vec4(alongY, -alongY), 0.0)));
  // A side hides down to its very foot, where a top must rise clear of the sprite's floor.
  nearCorner = view + vec3(further * 16.0, abs(normalAndJoint.z) < 32.0 ? 36.0 : 0.0);
#elif defined(OUTLINE)
  vec3 normal = turned(normalize(vec4(normalAndJoint.xyz, 0.0) * matrix + 1e-9));
  outline = vec3(1.0 - abs(dot(normal, TO_EYE)), view.z + center.z - MODEL(4).w, MODEL(1).y);
#else
  vec3 ownNormal = normalAndJoint.xyz / 127.0;
  vec3 normal = turned(normalize(vec4(ownNormal, 0.0) * matrix + 1e-9));
  vec4 tint = MODEL(0);
  int code = int(colorAndMaterial.w);
  albedo = mix(colorAndMaterial.rgb / 255.0, tint.rgb, tint.a);
  material = vec4(code & 15, max(float(code >> 4) / 15.0, tint.a * 0.6), MODEL(1).x, -normalAndJoint.w);
  patternAt = patternPlace(ownNormal) / 1280.0;
  daylight = ambient.rgb * (0.88 + 0.12 * normal.z) + sun.rgb * max(dot(normal, TO_SUN), 0.0) * 1.3;
  facing = max(normal, 0.0);
#ifdef FIGURE
  // Figures must read against the ground at night, and a spell held inside one must light its outside.
  float rim = 1.0 - max(dot(normal, TO_EYE), 0.0);
  float key = dot(normal, normalize(vec3(-0.15, 0.8, 0.6))) * 0.5 + 0.5;
  daylight += max(0.62 - ambient.rgb, 0.0) * (1.45 * key * key + 0.45 * rim * rim * rim);
  daylight *= 0.72 + 0.28 * clamp(position.z / 700.0, 0.0, 1.0);
  view -= normal * vec3(330.0, 330.0, 500.0);
  facing *= 0.55;
#endif
  lightAt = vec3(lightPlace(view.xy), view.z);
#endif
}
