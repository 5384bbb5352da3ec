// Records the corner nearest the camera of the solid that each pixel shows.
in vec3 nearCorner;
out ivec4 cover;

void main() {
  sampled();
  cover = ivec4(clamp(nearCorner / 8.0, -32000.0, 32000.0), 0);
}
