// A mesh's vertex, and the matrix that moves it: a figure's from the records, and scenery's from a uniform.
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 normalAndJoint;
layout(location = 2) in vec4 colorAndMaterial;
layout(location = 3) in vec4 reach;
#ifdef TEXTURED
layout(location = 4) in vec4 places;
layout(location = 5) in vec4 joints;
layout(location = 6) in vec4 weights;
layout(location = 7) in float alpha;
// The emission and the cutoff; then whether it is unlit, a billboard, and blended.
uniform vec4 surface[2];
out vec4 textureAt;
out float coverage;
#endif

#ifdef FIGURE
#define MODEL(row) floats(gl_InstanceID, row)
#elif defined(INSTANCED)
uniform highp usampler2D instances;
#define MODEL(row) instanceRow(int(rows.x) + gl_InstanceID * 5 + (row))

vec4 instanceRow(int at) {
  return uintBitsToFloat(texelFetch(instances, ivec2(at & 1023, at >> 10), 0));
}
#else
uniform vec4 model[5];
#define MODEL(row) model[row]
#endif

mat3x4 matrixAt(int joint) {
  return mat3x4(MODEL(2 + 3 * joint), MODEL(3 + 3 * joint), MODEL(4 + 3 * joint));
}

// Every shader that reads a mesh calls this once, so it hands on the places in the pictures too.
mat3x4 modelMatrix() {
#ifdef TEXTURED
  textureAt = places;
  coverage = alpha;
#endif
#if !defined(FIGURE)
  return mat3x4(MODEL(2), MODEL(3), MODEL(4));
#elif !defined(TEXTURED)
  return matrixAt(int(normalAndJoint.w));
#else
  if (surface[1].y == 1.0) textureAt.xy = MODEL(5).xy + places.xy * MODEL(5).zw;
  // The weights come largest first.
  mat3x4 sum = matrixAt(int(joints.x)) * weights.x;
  if (weights.y > 0.0) sum += matrixAt(int(joints.y)) * weights.y;
  if (weights.z > 0.0) sum += matrixAt(int(joints.z)) * weights.z + matrixAt(int(joints.w)) * weights.w;
  return sum / 255.0;
#endif
}

vec3 placeOf(mat3x4 matrix) {
  return vec4(position, 1.0) * matrix - center.xyz;
}

vec3 normalOf(mat3x4 matrix) {
  return normalize(vec4(normalAndJoint.xyz, 0.0) * matrix + 1e-9);
}
