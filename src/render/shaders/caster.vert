uniform vec4 caster[3];

void main() {
#ifdef FIGURE
  vec3 at = placeOf(modelMatrix());
#elif defined(INSTANCED)
  vec3 at = vec4(position, 1.0) * modelMatrix();
#else
  vec3 at = position;
#ifdef TEXTURED
  textureAt = places;
  coverage = alpha;
#endif
#endif
  vec3 inMap = vec4(at, 1.0) * mat3x4(caster[0], caster[1], caster[2]);
  // What is nearer to the light than the map reaches still casts its shadow.
  gl_Position = vec4(inMap.xy * 2.0 - 1.0, max(inMap.z, 0.0) * 2.0 - 1.0, 1.0);
}
