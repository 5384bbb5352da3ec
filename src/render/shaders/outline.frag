// A figure's part that is hidden. Its feet are left out, or every tuft of grass would show them.
in vec3 outline;
out vec4 color;

void main() {
  vec3 paint = mix(vec3(0.62, 0.8, 1.0), vec3(1.0, 0.3, 0.2), outline.z);
  color = vec4(paint, 1.0) * (0.22 + 0.36 * outline.x) * smoothstep(150.0, 220.0, outline.y) * sampled().a;
}
