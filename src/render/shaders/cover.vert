out vec3 nearCorner;

void main() {
  mat3x4 matrix = modelMatrix();
  vec3 place = placeOf(matrix);
  gl_Position = clipOf(place);
  vec2 alongX = (matrix * vec3(turn.x, -turn.y, 0.0)).xy;
  vec2 alongY = (matrix * vec3(turn.y, turn.x, 0.0)).xy;
  vec2 further = vec2(dot(reach, max(vec4(alongX, -alongX), 0.0)), dot(reach, max(vec4(alongY, -alongY), 0.0)));
  // A side hides down to its very foot, where a top must rise clear of the sprite's floor.
  nearCorner = turned(place) + vec3(further * 16.0, abs(normalAndJoint.z) < 32.0 ? 36.0 : 0.0);
}
