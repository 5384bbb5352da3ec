out vec3 outline;  // rim, height, whether it is an enemy

void main() {
  mat3x4 matrix = modelMatrix();
  vec3 place = placeOf(matrix);
  gl_Position = clipOf(place);
  outline = vec3(1.0 - abs(dot(normalOf(matrix), back.xyz)), place.z + center.z - MODEL(4).w, MODEL(1).y);
}
