// A mesh's vertex, and the matrix that moves it: a figure's from the records, and scenery's from a uniform.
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

mat3x4 modelMatrix() {
#ifdef FIGURE
  int first = 2 + 3 * int(normalAndJoint.w);
#else
  const int first = 2;
#endif
  return mat3x4(MODEL(first), MODEL(first + 1), MODEL(first + 2));
}

vec3 placeOf(mat3x4 matrix) {
  return vec4(position, 1.0) * matrix - center.xyz;
}

vec3 normalOf(mat3x4 matrix) {
  return normalize(vec4(normalAndJoint.xyz, 0.0) * matrix + 1e-9);
}
