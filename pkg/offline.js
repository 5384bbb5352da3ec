// Made by `npm run build:pkg`.
self.releaseFiles = {
  "index.html": "f421b3fb18a9c56b",

  "pkg/cli/runemason_cli.js": "872b12a006f6769f",

  "pkg/cli/runemason_cli_bg.wasm": "7e7cb4ae292d7a24",

  "pkg/content/figures.json": "4c85f0cf65fa9d30",

  "pkg/content/first.json": "6596478dd8a78387",

  "pkg/lib/colyseus.js": "9d1ba20e0ff71e4b",

  "pkg/lib/gltf.js": "c0d53bd61aff8ce2",

  "pkg/lib/maps.js": "d3810c70db639ec1",

  "pkg/lib/studio.js": "19cc99feb0a509b2",

  "pkg/lib/ui-styles.js": "2b4750bb1816e199",

  "pkg/lib/zstd.js": "2a95df82b2ebcf92",

  "pkg/page/audio-WRC3VXHS.js": "fc93ddc90acfb4d9",

  "pkg/page/chunk-3ZNGJZE5.js": "760e2fc0169e4897",

  "pkg/page/chunk-4ES7GOI7.js": "cac4b194cbc1c9c3",

  "pkg/page/chunk-5KD5QNYE.js": "db06022431b15b78",

  "pkg/page/chunk-5NIL2NEM.js": "d2c7e92633ec5131",

  "pkg/page/chunk-CM5L564P.js": "83662ffb0d036254",

  "pkg/page/chunk-CNU4N4AY.js": "09ffe2da354bac79",

  "pkg/page/chunk-GJHVE4RT.js": "ca494eff82a0bac0",

  "pkg/page/chunk-GMMYCXIM.js": "756c7d7676285317",

  "pkg/page/chunk-N33EYZIL.js": "a3570fd090bf3992",

  "pkg/page/chunk-OZ6ATGUL.js": "519323b15a567a27",

  "pkg/page/chunk-Q6HTPJSL.js": "c34cd5d44358267d",

  "pkg/page/chunk-QE2HFGRE.js": "a316f4e83f5b3dc8",

  "pkg/page/chunk-SUQTVLC6.js": "86840c58d5f94ef1",

  "pkg/page/chunk-X6KF3G5Q.js": "c73ea0cd2eaf9f99",

  "pkg/page/chunk-YUMBVB2U.js": "a1f8831c3aa10126",

  "pkg/page/chunk-YXPEX2RR.js": "18671c77abecb8e1",

  "pkg/page/draw-FYILXX5H.js": "322ea7020a1e60ad",

  "pkg/page/handover-HOAB7P57.js": "56243a7d5a147554",

  "pkg/page/loader-A554BXYC.js": "0f011dc3835a3f16",

  "pkg/page/looks-MWWCCOYA.js": "d19325acc0dce080",

  "pkg/page/main.js": "cc3b03a931826c74",

  "pkg/page/maps-TT6GFML3.js": "3a8ac93342ce3848",

  "pkg/page/model-UFOY4E2A.js": "21a4c85379589c4f",

  "pkg/page/net-LWGL5WET.js": "687cdc9b747f6cf9",

  "pkg/page/overlay-sprites-DJPEPD5K.js": "aee46ada453454bb",

  "pkg/page/pack-files-QAYLGMG2.js": "85b45449f0373e52",

  "pkg/page/page.css": "3e69c13c2dda75eb",

  "pkg/page/pictures-QOIUDFZW.js": "804792d76770f42f",

  "pkg/page/sequencer-OD3OEUUS.js": "9705856bafae825f",

  "pkg/page/sounds-SMZXIEJG.js": "f2e73bec5167ebf2",

  "pkg/page/sprites-TTI6WDOJ.js": "94b6766043041f27",

  "pkg/runemason.js": "c62cc3132615e9ad",

  "pkg/runemason_bg.wasm": "f3796659579c7ff2",

  "pkg/runemason_late.wasm": "79454750a5c461f2",

  "pkg/sheets/runemason_sheets.js": "9789356a92cba831",

  "pkg/sheets/runemason_sheets_bg.wasm": "eb9a97a8e5c70584",

  "www/assets/content/camps.json": "76a38897c98cac16",

  "www/assets/content/common.json": "3d9d7afe82ee76aa",

  "www/assets/content/defences.json": "dea3d8a0b78e5e50",

  "www/assets/content/figures-archer.json": "04d2adad65f6d297",

  "www/assets/content/figures-boss.json": "4f52bfdef01c789e",

  "www/assets/content/figures-brute.json": "08eaa84801a7466c",

  "www/assets/content/figures-caster.json": "0de24f84976476cb",

  "www/assets/content/figures-defences.json": "aef0c5e529dbba34",

  "www/assets/content/figures-desert.json": "5a5e2d7ec052687a",

  "www/assets/content/figures-gear.json": "ae361301f9251e3a",

  "www/assets/content/figures-ghoul.json": "6d9f11863795cadb",

  "www/assets/content/figures-hell.json": "350d46f487ce6193",

  "www/assets/content/figures-humanoid.json": "8400b31ae05701e4",

  "www/assets/content/figures-hydra.json": "8b93fb68d4298473",

  "www/assets/content/figures-jungle.json": "22a63b2258975469",

  "www/assets/content/figures-landmarks.json": "e5ddfeccc7fa4ebf",

  "www/assets/content/figures-moor.json": "d33ff1bdc470496a",

  "www/assets/content/figures-outings.json": "7881b5cc5ff1272f",

  "www/assets/content/figures-snow.json": "9efd78841f13ff7c",

  "www/assets/content/figures-warden.json": "d0b11ea600d51fe9",

  "www/assets/content/furniture.json": "81afe8d727b6007a",

  "www/assets/content/home.json": "d2dcf7fb53fc7418",

  "www/assets/content/items.json": "1e1b4b9ee19e58f6",

  "www/assets/content/landmarks.json": "d5e3c666bb675457",

  "www/assets/content/levels-desert.json": "ac0354484e5d5d96",

  "www/assets/content/levels-hell.json": "a002683916952cc4",

  "www/assets/content/levels-jungle.json": "d5bd20ff5c2f2bc0",

  "www/assets/content/levels-moor.json": "f9f94cbb8322c49a",

  "www/assets/content/levels-snow.json": "bcf37e79046e681b",

  "www/assets/content/levels.json": "877091d4127f428e",

  "www/assets/content/locks.json": "06da412a25d4139a",

  "www/assets/content/loot-affixes.json": "bc5cd5ad7fc4feaf",

  "www/assets/content/loot-gear.json": "beddd8c6a19fc439",

  "www/assets/content/loot-supplies.json": "54dd2f10a1fdba5e",

  "www/assets/content/loot-tables.json": "b41a381c7783e557",

  "www/assets/content/loot-uniques.json": "dde1e17a9c64d197",

  "www/assets/content/modes.json": "62b117c33dc73c87",

  "www/assets/content/monsters-desert.json": "859d9e898254d8b6",

  "www/assets/content/monsters-hell.json": "eab6e5bc349c20fd",

  "www/assets/content/monsters-jungle.json": "625d342c153ce23d",

  "www/assets/content/monsters-moor.json": "692279bc9931959c",

  "www/assets/content/monsters-sapper.json": "3b4329c34bbfde16",

  "www/assets/content/monsters-snow.json": "c35db5eeef24544c",

  "www/assets/content/monsters.json": "86e6ab19f672afb2",

  "www/assets/content/outings.json": "0217da6c165aa054",

  "www/assets/content/pieces-iron.json": "2296490868009369",

  "www/assets/content/pieces-stone.json": "09da54f15e179c09",

  "www/assets/content/pieces-wood.json": "0fbad53895e73aa0",

  "www/assets/content/pieces.json": "b05938f3d833e9d7",

  "www/assets/content/recipes.json": "222c2d4b13ac0371",

  "www/assets/content/shapes.json": "481a969170da08f9",

  "www/assets/content/sorceress-cold.json": "1b87b529ad00b9e0",

  "www/assets/content/sorceress-fire.json": "aa0300b1f183fcc1",

  "www/assets/content/sorceress-lightning.json": "50b6d263db88e4fd",

  "www/assets/content/sorceress.json": "c76a057157811a43",

  "www/assets/content/training.json": "2010a34c24da712a",

  "www/assets/content/warden.json": "49dd702c14187be4",

  "www/assets/effects/effects-0.png": "1a969740ae836388",

  "www/assets/effects/effects-1.png": "3cba458a5ba90b3f",

  "www/assets/effects/overlays.json": "1b31a726445bd4d9",

  "www/assets/overlays/overlays-0.png": "cf3168b85a7104ca",

  "www/assets/overlays/overlays.json": "2650cf0dffea582d",

  "www/assets/pack.schema.json": "b96e71594a3c1c70",

  "www/assets/previews/effects-0.webp": "488d5fca9a68fd2c",

  "www/assets/previews/effects-1.webp": "729fb96ffdadf987",

  "www/assets/previews/overlays-0.webp": "6ada4f966bf0492a",

  "www/play/boot.js": "3f4ff0e366888bbb",

  "www/play/icon.svg": "b4ca61c329746df9",

  "www/play/icons/192.png": "492b7be712f4af98",

  "www/play/icons/512.png": "f0e5340204cd1526",

  "www/play/icons/apple.png": "f66470ba36fcb15c",

  "www/play/icons/maskable.png": "6d98634efb8d7112",

  "www/play/manifest.json": "7c615f720b0732fd",

  "www/play/offline/registration.js": "dca8eafdeb1beae9",

  "www/play/offline/worker.js": "e94df9bd3853da89",

  "www/play/preload.js": "3b84e57a7b8cbbdc",

  "www/play/style/base.css": "3775a8b67cfb8596",

  "www/play/style/fonts/alegreya-sans-500.woff2": "55b61d22cc7afd0b",

  "www/play/style/fonts/alegreya-sans-700.woff2": "5acd19a588614d23",

  "www/play/style/fonts/cinzel-600.woff2": "61efc27ceb7d08bb",

  "www/play/text/content.en.json": "b2ef22da66cf6c0e",

  "www/play/text/content.zh.json": "99b13e5ca0403aaf",

  "www/play/text/en.json": "d850a88ca01df25d",

  "www/play/text/levels.zh.json": "cdcb14fe7315dab0",

  "www/play/text/zh.json": "eab13b04af5668d6",

  "www/shell/arguments.js": "fa0a39448b42a26c",

  "www/shell/assets/animation-names.js": "c1fd49b2cbd33f2d",

  "www/shell/assets/audio.js": "6978baeae1f7b067",

  "www/shell/assets/damage.js": "9e34af58694c2ec0",

  "www/shell/assets/file.js": "c57ed3c5905baa9b",

  "www/shell/assets/gltf/animations.js": "9d7c50dc34ee02a9",

  "www/shell/assets/gltf/container.js": "b1876d525c8efc69",

  "www/shell/assets/gltf/document.js": "e8b9f69860192985",

  "www/shell/assets/gltf/materials.js": "7828d4fbf901a42a",

  "www/shell/assets/gltf/nodes.js": "e96139511690f0ca",

  "www/shell/assets/gltf/surfaces.js": "533f656faab2dff2",

  "www/shell/assets/images.js": "579c552765bfe991",

  "www/shell/assets/loader.js": "bb56d5b7c51d776a",

  "www/shell/assets/looks.js": "f65963ac8b7fec92",

  "www/shell/assets/map-colors.js": "3021bf12a86a4b84",

  "www/shell/assets/maps.js": "cc7135b5f91118d5",

  "www/shell/assets/maps/atlas.js": "fd12283410a0ab48",

  "www/shell/assets/maps/document.js": "98e9ea7b8e88d032",

  "www/shell/assets/maps/draw.js": "6c74c9df5e8bfd8d",

  "www/shell/assets/maps/fields.js": "32c2d47c7eb00dec",

  "www/shell/assets/maps/grid.js": "e51ebb6d1ac38f85",

  "www/shell/assets/maps/ground.js": "0820f193b5544213",

  "www/shell/assets/maps/layer-data.js": "566159587d71141e",

  "www/shell/assets/maps/map.js": "f2ba585c2567bb23",

  "www/shell/assets/maps/objects.js": "13bed6bb13e9c642",

  "www/shell/assets/maps/outlines.js": "152b80f07560d4fc",

  "www/shell/assets/maps/pictures.js": "9396320162e876b0",

  "www/shell/assets/maps/projection.js": "bcb2c94e5c48313c",

  "www/shell/assets/maps/roles.js": "f22e91a05d74878b",

  "www/shell/assets/maps/stamps.js": "52dca70377bbb3a7",

  "www/shell/assets/maps/tileset.js": "a3571503d94f1d65",

  "www/shell/assets/maps/tmx.js": "59a512d08358a1de",

  "www/shell/assets/maps/uprights.js": "21af08ce0e5ed7ce",

  "www/shell/assets/model.js": "79b89b2d5cc921e7",

  "www/shell/assets/pack-files.js": "7f71b24d098c1641",

  "www/shell/assets/sounds.js": "b96705fc7a03e432",

  "www/shell/assets/sprites.js": "d65f2a201c0128cf",

  "www/shell/assets/sprites/cutter.js": "388b7799aad90716",

  "www/shell/assets/sprites/directions.js": "e784e55b814229ad",

  "www/shell/assets/sprites/overlays.js": "95ddbdd61ec287c0",

  "www/shell/assets/sprites/runs.js": "b3a328e9b6809905",

  "www/shell/atlas.js": "6d125d839181141f",

  "www/shell/bake.js": "0f0daa715d8409ce",

  "www/shell/bake/built-in-packs.js": "f7fa6f3542fd281d",

  "www/shell/bake/describe.js": "6e92f4ea43ceb152",

  "www/shell/bake/description.js": "0d6c8f86adcd1347",

  "www/shell/bake/files.js": "2a17786cea07763c",

  "www/shell/bake/map-contents.js": "e3537b6db25ab1b1",

  "www/shell/bake/model-size.js": "14c922110c7cb4ab",

  "www/shell/builtin.js": "625c730bce227f01",

  "www/shell/crashes.js": "1f72c92de82a3193",

  "www/shell/download.js": "40295e80b9dd73d6",

  "www/shell/errors.js": "8bfdcc621e986f03",

  "www/shell/events.js": "6d9f1fdd18fa5a26",

  "www/shell/game.js": "17a75e64bc27106d",

  "www/shell/game/builder.js": "b90cc18ee7453c40",

  "www/shell/game/late-loads.js": "0fabebf7e3491813",

  "www/shell/game/late-pages.js": "a6f08b955f2ce518",

  "www/shell/game/late-shapes.js": "4041c7af5ad381e5",

  "www/shell/game/listeners.js": "c9e50209662ad604",

  "www/shell/game/open.js": "53099f23dca48408",

  "www/shell/game/pages.js": "b8e1d8ccd4580293",

  "www/shell/game/previews.js": "a0f24ec7ddb54680",

  "www/shell/game/surface.js": "83db08d985531623",

  "www/shell/game/world.js": "1c9a6e2976ae16cc",

  "www/shell/hand.js": "6b4da58cab0acef5",

  "www/shell/handles.js": "787eef6bbff12215",

  "www/shell/index.js": "726565fde592aa0d",

  "www/shell/input/bindings.js": "d0428b0cb167edcf",

  "www/shell/input/codes.js": "ed17a5b3c9af90d0",

  "www/shell/input/controls.js": "4ee5472efbf0af96",

  "www/shell/input/devices.js": "6b9faa437ecf1f2a",

  "www/shell/input/fingers.js": "e258b08f152309fd",

  "www/shell/input/lock.js": "f009d171d20fc04f",

  "www/shell/input/look.js": "0092ceb02715e2f5",

  "www/shell/input/nearest.js": "8c64b463c0e35fc6",

  "www/shell/input/pointers.js": "3d3552a0fe00e791",

  "www/shell/layers.js": "bf02344c9d81867a",

  "www/shell/names.js": "56badec3791b883f",

  "www/shell/net.js": "d008a22baf69345d",

  "www/shell/net/chat.js": "3998cf4a2d22f5ff",

  "www/shell/net/dialler.js": "422d9204e4d5bfd6",

  "www/shell/net/line.js": "2e01e5146fe2f1c6",

  "www/shell/net/link.js": "7ed8a858895eda6a",

  "www/shell/net/options.js": "90173f9e6cffba65",

  "www/shell/net/protocol.js": "287029049a7e6afd",

  "www/shell/net/room.js": "fb8c492e813a7051",

  "www/shell/net/views.js": "02fe98f2c97e4b09",

  "www/shell/open-content.js": "852e0b544e745eaa",

  "www/shell/open.js": "e4379e5ef9c0149c",

  "www/shell/overlay-sprites.js": "98f2d6092eb301be",

  "www/shell/piece-mesh.js": "e554fd22fa49ad7b",

  "www/shell/ray-builder.js": "6eafdfc3747bfa46",

  "www/shell/rules/form.js": "39b046651b0c0eaa",

  "www/shell/rules/json.js": "fb4f53c17589daff",

  "www/shell/rules/room.js": "d46747dced16d0e3",

  "www/shell/rules/runner.js": "cb1e5fa48803e98d",

  "www/shell/rules/vars.js": "5c4b8234e538f20a",

  "www/shell/runtime.js": "78ed9f590fb2a208",

  "www/shell/sound.js": "2f53470125039f31",

  "www/shell/sound/ambience.js": "bf08824c17da06d1",

  "www/shell/sound/event-sounds.js": "69c4622ac6589562",

  "www/shell/sound/follower.js": "7f638c054df78762",

  "www/shell/sound/fort-recipes.js": "2313bc928ac4cfee",

  "www/shell/sound/item-recipes.js": "7783f6ddd04c384d",

  "www/shell/sound/layers.js": "1bf5522bdeddf54d",

  "www/shell/sound/library.js": "59a4df6851efd40f",

  "www/shell/sound/loops.js": "3245d389b8a6ba81",

  "www/shell/sound/mixer.js": "6d2928d692c6a12d",

  "www/shell/sound/music/arranger.js": "16abf55e755333d8",

  "www/shell/sound/music/instruments.js": "edaccb4b1da97f08",

  "www/shell/sound/music/notation.js": "0955145b6a9896e1",

  "www/shell/sound/music/parts.js": "6b83914a251f4f16",

  "www/shell/sound/music/sequencer.js": "78b7113d71f6bcac",

  "www/shell/sound/music/tunes.js": "1ca38123a8b5dca2",

  "www/shell/sound/own-sounds.js": "c8a261fcce37807b",

  "www/shell/sound/placing.js": "95173d37c5f47cae",

  "www/shell/sound/recipes.js": "30085857e515e341",

  "www/shell/sound/soundtrack.js": "06ecd45b6e020953",

  "www/shell/sound/synth.js": "e173abe138a574d6",

  "www/shell/sound/triggers.js": "046882b2cb1bf80c",

  "www/shell/ticks.js": "baa112eb753c39af",

  "www/shell/world.js": "9b6ea64eb2673c08",

  "www/studio/app.js": "e9f86842a0ca31b0",

  "www/studio/art/adding.js": "fdec7b1cc0bd3945",

  "www/studio/art/animations.js": "c3e9e703913bafd4",

  "www/studio/art/import.js": "f4b97708f589a5c2",

  "www/studio/art/map.js": "2d5595a387c626f7",

  "www/studio/art/nodes.js": "d4fa61364d219b21",

  "www/studio/art/overlay.js": "081a6064d6b05509",

  "www/studio/art/parts.js": "db481d7797936e3c",

  "www/studio/art/roles.js": "cc3868e539c19a87",

  "www/studio/art/scene.js": "746906eba1fdcc53",

  "www/studio/art/scrubber.js": "185dadf1806005b4",

  "www/studio/art/settings.js": "3fb48c8fc30a6e7e",

  "www/studio/art/shape.js": "69e94cbc29924188",

  "www/studio/art/sound.js": "ddee69fcd898d961",

  "www/studio/art/tiles.js": "aa08ed26f64ddcde",

  "www/studio/art/tool.js": "5e5a5a86f7606393",

  "www/studio/art/triggers.js": "0303906eefa6269d",

  "www/studio/art/uses.js": "0c9b903770416509",

  "www/studio/baking/jobs.js": "c967fa4bf8d141cb",

  "www/studio/baking/worker.js": "ebcce919f48d3866",

  "www/studio/clips/edits.js": "76ec7c5b4e5cac64",

  "www/studio/clips/frame-data.js": "9b007b55402f7b05",

  "www/studio/clips/inspector.js": "7c893707cc9a3d53",

  "www/studio/clips/scene.js": "5a0b0d715b7e51fc",

  "www/studio/clips/scripts.js": "644fcf97faf6ae52",

  "www/studio/clips/skills.js": "719437bd1352ffe9",

  "www/studio/clips/talent.js": "b7e6ace422952a0b",

  "www/studio/clips/timeline.js": "974701c0315c2a8b",

  "www/studio/clips/tool.js": "0c3f4b5c92e42dc4",

  "www/studio/clips/trial.js": "005e5d306d7a5eed",

  "www/studio/cube/brush.js": "5699c482c1153e99",

  "www/studio/cube/fits.js": "2447059ebe265e8d",

  "www/studio/cube/looks.js": "3c4afd94abce2cf0",

  "www/studio/cube/scene.js": "bcb02910de241762",

  "www/studio/cube/sites.js": "a34db4da3cbb964d",

  "www/studio/cube/solids.js": "0ceb7f7c6b2d7a64",

  "www/studio/cube/tool.js": "a9e20ce416008aa1",

  "www/studio/cube/views.js": "0af8c89be4f675da",

  "www/studio/draft/assets.js": "4b2f3dece3c6831e",

  "www/studio/draft/changes.js": "ca1baa6a68a10b9a",

  "www/studio/draft/content.js": "1dca958ad4a17ed3",

  "www/studio/draft/dependencies.js": "ab30aac8fb012cda",

  "www/studio/draft/draft.js": "af0751465e59b789",

  "www/studio/draft/drop.js": "aab10196d5d1e8ea",

  "www/studio/draft/extend.js": "82ffc8977db702cf",

  "www/studio/draft/files.js": "37da1c386e14cda1",

  "www/studio/draft/handover.js": "07721b082b919a39",

  "www/studio/draft/json.js": "72f583e44f070b08",

  "www/studio/draft/paths.js": "f3f396b3b6bf31a6",

  "www/studio/draft/play.js": "c38ea73f87e58932",

  "www/studio/draft/references.js": "573ab1791a041c5e",

  "www/studio/draft/sort.js": "74535e499d4c5a5b",

  "www/studio/draft/stage.js": "a17d96a1da001856",

  "www/studio/draft/storage.js": "2acc7d4c968ef1c4",

  "www/studio/draft/zip.js": "5ab6d9ab32887453",

  "www/studio/forms/form.js": "8177360e860399bb",

  "www/studio/forms/labels.js": "03593df8de8c91e8",

  "www/studio/forms/options.js": "fa5820d6a380f9a8",

  "www/studio/forms/schema.js": "4b8e2e7b0e5788a9",

  "www/studio/forms/starts.js": "86586d2b32d4d31a",

  "www/studio/index.html": "c5d709c1fa6b118b",

  "www/studio/lib.js": "8ed37339b954a93e",

  "www/studio/main.js": "cb4b6c44f30f78e8",

  "www/studio/overlays/atlas.js": "ea3df55bad258411",

  "www/studio/overlays/bake.js": "39509e53d2bd8730",

  "www/studio/overlays/marks.js": "4f0aca5eb2ba913e",

  "www/studio/overlays/scene.js": "b85d7014876eabef",

  "www/studio/overlays/strip.js": "4f0c6e3445a078f1",

  "www/studio/overlays/tool.js": "46655757246b1f06",

  "www/studio/overlays/values.js": "054d40f87e650a58",

  "www/studio/parts/changes.js": "f986df3e5a8e7a1b",

  "www/studio/parts/controls.js": "73320afb1687c7d6",

  "www/studio/parts/drag.js": "cd118db1ba2a123c",

  "www/studio/parts/hint.js": "a60762307a866562",

  "www/studio/parts/inputs.js": "ac77312fc8fbfab8",

  "www/studio/parts/list.js": "e65b08a25275f8d5",

  "www/studio/parts/messages.js": "ab52eb062059e163",

  "www/studio/parts/orbit.js": "bbce3dc1c53d87e9",

  "www/studio/parts/placing.js": "fff707fb70325b6b",

  "www/studio/parts/question.js": "171efefc9a0b925e",

  "www/studio/parts/shortcuts.js": "ccbae3567249a728",

  "www/studio/preview.js": "e164d0d8d0dc2367",

  "www/studio/studio.js": "6c6b50615026d353",

  "www/studio/style/art.css": "5b342501acc26aad",

  "www/studio/style/controls.css": "ae94453a28bf5ba5",

  "www/studio/style/frame.css": "ddb55af54cab8387",

  "www/studio/style/tablet.css": "0495c57ec50b2967",

  "www/studio/style/tools.css": "283482e64adced3b",

  "www/studio/things/icons.js": "b5f5adef7afe13f9",

  "www/studio/things/scene.js": "2d1ce281762b99b1",

  "www/studio/things/sections.js": "d0877d7b2d167ecd",

  "www/studio/things/tool.js": "21d59e9b386b3778",

  "www/studio/voxels/furniture.js": "641d1cbcfadcf747",

  "www/studio/voxels/masks.js": "94978cb981efd518",

  "www/studio/voxels/mesh.js": "5071b572b277db7f",

  "www/studio/voxels/models.js": "db8035ba3823be87",

  "www/studio/voxels/tool.js": "85b9a88bf0cc2486",

  "www/studio/voxels/views.js": "73f0fe3a530e1f95",

  "www/ui/art/icons.js": "4b57a8c418b90ee2",

  "www/ui/art/item-icons.js": "f1c199408a9291da",

  "www/ui/art/shapes.js": "d8000eddae468afe",

  "www/ui/art/skill-icons.js": "a52bc54d41dbb461",

  "www/ui/bag/actions.js": "66484f622409db22",

  "www/ui/bag/bag.js": "70606c5ddb79e8d1",

  "www/ui/bag/bulk.js": "35285a88878d7ebd",

  "www/ui/bag/compare.js": "b20c2d78c319c993",

  "www/ui/bag/crafting.js": "e392aeeaa3fac9ce",

  "www/ui/bag/finds.js": "49b37a6d9e5842b5",

  "www/ui/bag/gains.js": "45fd9e07fca512dd",

  "www/ui/bag/gamepad.js": "54145e25774409c3",

  "www/ui/bag/ground.js": "831b34fe61bd982b",

  "www/ui/bag/item-words.js": "4893807753a4993c",

  "www/ui/bag/items.js": "d37ecac6c051d1eb",

  "www/ui/bag/label-layout.js": "2536b8ecf0312134",

  "www/ui/bag/labels.js": "3abfdb399e865669",

  "www/ui/bag/offer.js": "e6bec45ce0128662",

  "www/ui/bag/quick.js": "1441a3e921132170",

  "www/ui/bag/rarity.js": "0a733fab06dec0b8",

  "www/ui/bag/recipe-rows.js": "7d0cab917e7498f8",

  "www/ui/bag/slots.js": "f8baadac232425ca",

  "www/ui/bag/tips.js": "6e7f34988ac28ed2",

  "www/ui/bag/tooltip.js": "77756eb8c340194e",

  "www/ui/bound-skills.js": "a11a87b0f8d4ea29",

  "www/ui/build/history.js": "556d427ee3bb33da",

  "www/ui/build/menu.js": "7d9d9e76f4249547",

  "www/ui/build/mode.js": "682e833c51496543",

  "www/ui/build/pointer.js": "d2f79691ae308d8e",

  "www/ui/build/question.js": "37b219ce86da494b",

  "www/ui/build/readout.js": "9b628ef9d78879b2",

  "www/ui/build/tools.js": "c392877fbaa9787c",

  "www/ui/build/touch-pad.js": "5d020eb1aae71c7b",

  "www/ui/caps.js": "ed22a02414db9470",

  "www/ui/content.js": "9d79b18bb8302d3a",

  "www/ui/crosshair.js": "4b7791875e74b613",

  "www/ui/dom.js": "f9b24e444ac0564a",

  "www/ui/english.js": "7913cea979cb5878",

  "www/ui/focus.js": "20bd5a7cbc11b333",

  "www/ui/foes.js": "f7b4895326d10c16",

  "www/ui/gauge.js": "9ab9580003914e94",

  "www/ui/index.js": "f5c621c77c20a415",

  "www/ui/keyboard.js": "b3e2a2029f179880",

  "www/ui/layouts.js": "d74afb979d0c332b",

  "www/ui/materials.js": "d8adcaee71608f35",

  "www/ui/members.js": "5c6b4fcd59478622",

  "www/ui/notice.js": "54cff5011fc88d94",

  "www/ui/options.js": "d9a36b8fe7fae9eb",

  "www/ui/pad.js": "9377c4165f609b71",

  "www/ui/part.js": "c2676a9587e5aacc",

  "www/ui/reach.js": "393a616cd19026e6",

  "www/ui/scope.js": "3b6b6b7b013fffe7",

  "www/ui/shadow.js": "9f633c23262a7041",

  "www/ui/shortcut.js": "3daad4a7dec966af",

  "www/ui/skill-bar.js": "54c3f514249b390c",

  "www/ui/skill-words.js": "a2a1bbb88a456add",

  "www/ui/style/base.css": "6f99e0bd46aba8b8",

  "www/ui/tip.js": "267d98ea148887f8",

  "www/ui/touch.js": "a266322ad3feb43a",

  "www/ui/view.js": "32bbdf892b8318a0",

  "www/ui/vitals.js": "c6600cadac2eb4f3",

  "www/ui/wheel.js": "ceafa6860f7852c2",

  "www/ui/words.js": "63842bc8378fdc6a",
};
