uniform mediump sampler2DArray turf;
uniform mediump sampler2DArray patches;

in vec4 tileAt;
out vec4 color;

#ifdef LAND
in vec3 fields;       // wet, trodden, hemmed in
in vec3 broadFields;  // deep, rocky, faded
#endif

#ifdef WET
const float SHORE = 0.58;

// The liquid's colour and how far it glows, with the lean of its surface and how much of that is a mirror.
// Two layers of noise drift apart, and veins run where they are equal.
vec4 liquid(float fromShore, float pixel, out vec3 surface) {
  surface = vec3(0.0);
  bool isLava = rock.w == 1.0, isIce = rock.w == 2.0;
  float drift = isIce ? 0.0 : deep.w;
  // Ripples that are finer than a pixel would only shimmer.
  float lod = log2(max(pixel * 70.0, 1.0)), clear = 1.0 / (1.0 + lod * lod);
  float one = textureLod(patches, vec3(tileAt.zw * 3.0 + drift * vec2(1.0, 0.0), 0.0), lod).g;
  float other = textureLod(patches, vec3(tileAt.wz * 2.3 + drift * vec2(1.0, -1.0), 0.0), lod).g;
  float gap = abs(one - other);
  float depth = smoothstep(0.4, 1.05, broadFields.x + one - 0.5) * smoothstep(0.0, 0.3, fromShore);
  vec3 paint = mix(shallow.rgb, deep.rgb, depth);
  if (isLava) {
    float crust = max(smoothstep(0.035, 0.16, gap + 0.05 - 0.07 * depth), 1.0 - smoothstep(0.0, 0.13, fromShore));
    return vec4(mix(mix(shallow.rgb, deep.rgb, (0.35 + 0.65 * depth) * (1.0 - smoothstep(0.0, 0.07, gap))), shallow.rgb * 0.3, crust), 1.0);
  }
  float veins = (1.0 - smoothstep(0.0, isIce ? 0.007 : 0.016, gap)) * smoothstep(0.42, 0.62, one) * clear;
  float lap = 0.035 + 0.03 * sin(drift * 125.664 + other * 30.0);
  float foam = 1.0 - smoothstep(lap * 0.6, lap + (isIce ? 0.15 : 0.02), fromShore);
  paint *= 0.75 + 0.5 * other;
#if defined(MEDIUM) || defined(PERSPECTIVE)
  vec2 fine = textureLod(patches, vec3(tileAt.zw * 11.0 + drift * vec2(-2.0, 3.0), 0.0), 1.5 * lod).rg;
  surface = vec3((vec2(one, other) + fine - 1.0) * (isIce ? 0.08 : 0.3), 1.0 - foam);
#endif
  return vec4(mix(paint, shallow.rgb * 0.5 + 0.5, max(0.3 * veins, 0.5 * foam)), 0.12);
}
#endif

void main() {
  vec2 detail = texture(turf, vec3(tileAt.xy, 0.0)).rg;
#if defined(PERSPECTIVE) && defined(MEDIUM)
  // Close to the eye its texels would show, so the soil's grit lies across it.
  detail *= mix(vec2(1.0), 2.0 * texture(turf, vec3(tileAt.yx * vec2(-2.3, 6.7), 0.0)).gg, 0.9);
#endif
  vec2 broad = texture(patches, vec3(tileAt.zw, 0.0)).rg;
  // The tallest blades are the last to give way to soil, and pebbles the first to show.
  float bare = broad.r * 15.0 + (detail.g - detail.r) * 4.0 - soil.w;
  float open = 1.0, sunShare;
#ifdef WET
  vec2 fromPlaza = (place.xy + center.xy) / CELL - 0.5;
  // Never 0, since it keeps the edges of a `smoothstep` apart.
  float pixel = max(length(fwidth(tileAt.zw)) * (30011.0 / CELL) * 0.35, 1e-6);
  float wet = fields.x + (broad.r + broad.g - 1.0) * 1.6 * fields.x * (1.0 - fields.x);
  float bank = smoothstep(0.2, SHORE, wet);
  bare += 4.0 * bank * (1.0 - wet);
#endif
#ifdef LAND
  bare += 7.5 * fields.y + 1.2 * fields.z;
#endif
  vec3 paint = mix(grass.rgb * detail.r, soil.rgb * detail.g, clamp(bare, 0.0, 1.0));
#ifdef LAND
  paint = mix(paint, rock.rgb * detail.g * 0.8, clamp(broadFields.y * (broad.g * 10.0 - 2.2 - detail.r * 3.5), 0.0, 0.85));
  // Near lava, the cracks of the cover smoulder.
  float embers = rock.w == 1.0 ? (1.0 - smoothstep(0.33, 0.43, detail.r)) * smoothstep(0.5, 0.62, broad.g) : 0.0;
  vec4 glow = vec4(mix(shallow.rgb, deep.rgb, 0.5 * embers), 0.85 * embers * clamp(1.0 - bare, 0.0, 1.0));
#endif
#ifdef WET
  paint *= 1.0 - 0.35 * bank * bank;
  if (shallow.w > 0.0 && length(fromPlaza) < PLAZA_RADIUS) {
    Plaza slabs = plaza(fromPlaza, detail.r * 6.0 + broad.g * 4.0 - 5.0, pixel);
    vec3 slab = mix(rock.rgb, mix(grass.rgb, soil.rgb, 0.5), 0.22) * (0.25 + 0.5 * detail.g) * slabs.tone;
    paint = mix(paint * (0.62 + 0.38 * smoothstep(0.6, 0.8, length(fromPlaza) / PLAZA_RADIUS)), slab, slabs.paved);
    glow = mix(glow, vec4(runeColor(), 0.85 * slabs.rune), slabs.paved);
  }
#endif
  paint *= vec3(1.2, 1.45, 1.7) + broad.g * vec3(1.6, 1.1, 0.6);
#ifdef WET
  vec3 surface = vec3(0.0);
  vec4 fill = wet > SHORE ? liquid(wet - SHORE, pixel, surface) : vec4(0.0);
  float covered = smoothstep(SHORE, SHORE + 0.02, wet);
  paint = mix(paint, fill.rgb, covered);
  glow = covered > 0.0 ? vec4(fill.rgb, fill.a * covered) : glow;
#endif
#ifdef LAND
  paint *= 1.0 - 0.22 * fields.z;
  open -= 0.45 * fields.z;
#endif
  color = vec4(toneMapped(shaded(paint, normal, normal, open, sunShare)), 1.0);
#ifdef LAND
  color.rgb = mix(color.rgb, glow.rgb, glow.a);
#if defined(WET) && (defined(MEDIUM) || defined(PERSPECTIVE))
  if (surface.z > 0.0) {
    // It mirrors more of the sky the more slantwise it is seen.
    vec3 toEye = normalize(eye.xyz - place), lean = normalize(vec3(surface.xy, 1.0)), mirrored = reflect(-toEye, lean);
    float slant = 1.0 - max(dot(toEye, lean), 0.0), glint = smoothstep(0.993, 0.999, dot(mirrored, toSun.xyz));
    color.rgb = mix(color.rgb, skyColor(mirrored) * 0.92, (0.07 + 0.68 * slant * slant * slant) * surface.z * covered * (1.0 - ambient.w));
    color.rgb += sqrt(sun.rgb) * glint * sunShare * surface.z * covered * 0.7;
  }
#endif
#ifdef MEDIUM
  color.a -= smoothstep(0.2, 0.9, glow.a) * brightest(glow.rgb) * 0.6 * (1.0 - broadFields.z);
#endif
  color.rgb = mix(color.rgb, beyond.rgb, broadFields.z);
#endif
  color.rgb = fogged(color.rgb);
}
