export { BufferUtils, GLB_BUFFER, ImageUtils, Logger, WebIO } from "@gltf-transform/core";
export {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  EXTTextureWebP,
  KHRMaterialsEmissiveStrength,
  KHRMaterialsPBRSpecularGlossiness,
  KHRMaterialsUnlit,
  KHRMeshQuantization,
  KHRNodeVisibility,
  KHRTextureTransform,
} from "@gltf-transform/extensions";
export { mat3, mat4, vec3 } from "gl-matrix";
export { MeshoptDecoder } from "meshoptimizer/decoder";
