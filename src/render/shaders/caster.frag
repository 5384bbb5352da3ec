void main() {
#ifdef TEXTURED
  if (sampled().a < 0.5) discard;
#endif
}
