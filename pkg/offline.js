// Made by `npm run build:pkg`.
self.releaseFiles = {
  "index.html": "2968bd49296862fd",

  "pkg/cli/runemason_cli.js": "872b12a006f6769f",

  "pkg/cli/runemason_cli_bg.wasm": "9645c30409138a74",

  "pkg/lib/colyseus.js": "9d1ba20e0ff71e4b",

  "pkg/lib/gltf.js": "c0d53bd61aff8ce2",

  "pkg/lib/maps.js": "d3810c70db639ec1",

  "pkg/lib/studio.js": "19cc99feb0a509b2",

  "pkg/lib/ui-styles.js": "0fcf96a4a6f9e98b",

  "pkg/lib/zstd.js": "2a95df82b2ebcf92",

  "pkg/runemason.js": "ab1118638a94e506",

  "pkg/runemason_bg.wasm": "7c13871bf28ad28f",

  "pkg/sheets/runemason_sheets.js": "9789356a92cba831",

  "pkg/sheets/runemason_sheets_bg.wasm": "efd65bd8ab949c15",

  "www/assets/content/common.json": "29632944f8186b21",

  "www/assets/content/figures-archer.json": "64fbf64ccac6f41e",

  "www/assets/content/figures-boss.json": "4f52bfdef01c789e",

  "www/assets/content/figures-brute.json": "3dd5212434aa9b46",

  "www/assets/content/figures-caster.json": "624a16400befdcd0",

  "www/assets/content/figures-desert.json": "5a5e2d7ec052687a",

  "www/assets/content/figures-ghoul.json": "e97ab874039176ec",

  "www/assets/content/figures-hell.json": "350d46f487ce6193",

  "www/assets/content/figures-humanoid.json": "8400b31ae05701e4",

  "www/assets/content/figures-hydra.json": "8b93fb68d4298473",

  "www/assets/content/figures-jungle.json": "22a63b2258975469",

  "www/assets/content/figures-landmarks.json": "e5ddfeccc7fa4ebf",

  "www/assets/content/figures-moor.json": "ca333a386898432f",

  "www/assets/content/figures-snow.json": "9efd78841f13ff7c",

  "www/assets/content/figures-warden.json": "4e780f4c8dabcfd1",

  "www/assets/content/furniture.json": "5e58b66d1ee2cc43",

  "www/assets/content/items.json": "1e1b4b9ee19e58f6",

  "www/assets/content/landmarks.json": "d5e3c666bb675457",

  "www/assets/content/levels-desert.json": "ac0354484e5d5d96",

  "www/assets/content/levels-hell.json": "a002683916952cc4",

  "www/assets/content/levels-jungle.json": "d5bd20ff5c2f2bc0",

  "www/assets/content/levels-moor.json": "f9f94cbb8322c49a",

  "www/assets/content/levels-snow.json": "bcf37e79046e681b",

  "www/assets/content/levels.json": "877091d4127f428e",

  "www/assets/content/modes.json": "83efdc1d7e8ce428",

  "www/assets/content/monsters-desert.json": "859d9e898254d8b6",

  "www/assets/content/monsters-hell.json": "eab6e5bc349c20fd",

  "www/assets/content/monsters-jungle.json": "625d342c153ce23d",

  "www/assets/content/monsters-moor.json": "692279bc9931959c",

  "www/assets/content/monsters-snow.json": "c35db5eeef24544c",

  "www/assets/content/monsters.json": "17157e5b7cf0292a",

  "www/assets/content/pieces-iron.json": "2296490868009369",

  "www/assets/content/pieces-stone.json": "09da54f15e179c09",

  "www/assets/content/pieces-wood.json": "0fbad53895e73aa0",

  "www/assets/content/pieces.json": "b05938f3d833e9d7",

  "www/assets/content/shapes.json": "4fc36423dedc8d6c",

  "www/assets/content/sorceress-cold.json": "4692939051310f1c",

  "www/assets/content/sorceress-fire.json": "4f947068c61296cc",

  "www/assets/content/sorceress-lightning.json": "417d082c78ff792e",

  "www/assets/content/sorceress.json": "c76a057157811a43",

  "www/assets/content/training.json": "2010a34c24da712a",

  "www/assets/content/warden.json": "81a1c21bd23b9d4a",

  "www/assets/effects/effects-0.png": "1a969740ae836388",

  "www/assets/effects/effects-1.png": "3cba458a5ba90b3f",

  "www/assets/effects/overlays.json": "1b31a726445bd4d9",

  "www/assets/overlays/overlays-0.png": "cf3168b85a7104ca",

  "www/assets/overlays/overlays.json": "2650cf0dffea582d",

  "www/assets/pack.schema.json": "0c9f19d0537a2845",

  "www/play/address.js": "7d1352b6dae1f06f",

  "www/play/app.js": "0a66a2bcc5695376",

  "www/play/art/icons.js": "be53b4eea6559e58",

  "www/play/art/photograph.js": "0d419415ccdfe736",

  "www/play/art/scenery.js": "e83dfa774e88924b",

  "www/play/art/skill-icons.js": "6aca8ba38626ab5d",

  "www/play/backdrop.js": "371f8bf9316e21a2",

  "www/play/boot.js": "aed87bdc91f20f09",

  "www/play/build/blueprints.js": "c6bdad511834c247",

  "www/play/build/building.js": "5108dfa52994d664",

  "www/play/build/history.js": "acab30575e230754",

  "www/play/build/library.js": "b598ae67553dcd6f",

  "www/play/build/stability.js": "891d798c32beb6c9",

  "www/play/build/summoner.js": "d0a3c3e36ffa84f0",

  "www/play/camera.js": "5ef07b20b04f31bd",

  "www/play/dom.js": "cbc19e0a8bae0529",

  "www/play/failure.js": "c54c7e2b433d43f4",

  "www/play/hud/banners.js": "67dfb2afc1f323a4",

  "www/play/hud/coach.js": "71443351fc0d18ce",

  "www/play/hud/escape.js": "5c9e1e4908607eb4",

  "www/play/hud/floaters.js": "4c219624eaeb74b2",

  "www/play/hud/hero.js": "c348e43c3e739cee",

  "www/play/hud/interface.js": "9e00f26cdffff33d",

  "www/play/hud/lessons.js": "782c8bf7f75df757",

  "www/play/hud/markers.js": "d4538e11c9724856",

  "www/play/hud/minimap.js": "46878439ce9591c9",

  "www/play/hud/purse.js": "3a21ef212a72d0a6",

  "www/play/hud/siege.js": "c727471053ba7e71",

  "www/play/icon.svg": "b4ca61c329746df9",

  "www/play/icons/192.png": "492b7be712f4af98",

  "www/play/icons/512.png": "f0e5340204cd1526",

  "www/play/icons/apple.png": "f66470ba36fcb15c",

  "www/play/icons/maskable.png": "6d98634efb8d7112",

  "www/play/input/actions.js": "55d9a408a3558d61",

  "www/play/input/caps.js": "e00cfc1ac9f30f25",

  "www/play/input/input.js": "5024b53451f5204f",

  "www/play/input/loadout.js": "55084590dbfa6a93",

  "www/play/input/pad.js": "bc411959cfe3238a",

  "www/play/lost-context.js": "e817fb89cbe048e9",

  "www/play/main.js": "343db16a79298427",

  "www/play/manifest.json": "7c615f720b0732fd",

  "www/play/menus/alerts.js": "d046fde9e27daa54",

  "www/play/menus/bindings.js": "37230628260edc56",

  "www/play/menus/book.js": "0157c66ccc2b7659",

  "www/play/menus/dialog.js": "1ab94f17c296b1f6",

  "www/play/menus/heroes.js": "0aa6dc01cba2f707",

  "www/play/menus/map.js": "cdbb124d6e4adca9",

  "www/play/menus/outcome.js": "6b0478c34df7cd7f",

  "www/play/menus/parts.js": "d554edd7fba0f816",

  "www/play/menus/pause.js": "0ed1b5ae91ec805e",

  "www/play/menus/prompts.js": "c534d666206e18f3",

  "www/play/menus/row.js": "ebafa856842de052",

  "www/play/menus/sandbox.js": "37188765fe6a1b70",

  "www/play/menus/saves.js": "b7a1b54cdb31521e",

  "www/play/menus/screen.js": "fc6e8f1b93bc1cd3",

  "www/play/menus/settings.js": "02605893e84df303",

  "www/play/menus/skills.js": "191c97224f238f49",

  "www/play/menus/title.js": "4895846af7ccdb8e",

  "www/play/net/chat-log.js": "f838d048fd52d38b",

  "www/play/net/chat.js": "8bf6c3a2d730e4e3",

  "www/play/net/enter.js": "b9d76ce422462bf1",

  "www/play/net/hero-file.js": "afa534fa56ada46e",

  "www/play/net/heroes.js": "3c7787b298568e8d",

  "www/play/net/invitation.js": "14a15fad09f623d6",

  "www/play/net/lobby.js": "65d57d0f0100be88",

  "www/play/net/net.css": "07c24d907ecca500",

  "www/play/net/party.js": "6ab8beca2d831d46",

  "www/play/net/pings.js": "5be716879dbd6cc3",

  "www/play/net/players.js": "e19b42544344f9c9",

  "www/play/net/tabs.js": "df1c1b28660d6517",

  "www/play/net/tags.js": "7166911ebc0e9a63",

  "www/play/net/together.js": "714132dc05aec52e",

  "www/play/net/visit.js": "44fb198b6fe7826a",

  "www/play/net/vote.js": "03ed4852b2e184e1",

  "www/play/offline/registration.js": "ed094d39dfc15b29",

  "www/play/offline/updates.js": "609925306ccbd74f",

  "www/play/offline/worker.js": "4172200d95933c1a",

  "www/play/packs/catalogue.js": "d068e73bc28dac0c",

  "www/play/packs/folders.js": "92d2abb730307997",

  "www/play/packs/packs.js": "56e2f55ace7a7052",

  "www/play/saves/activity.js": "2340e4187cfd0f91",

  "www/play/saves/autosave.js": "d4e337f5748ccd3c",

  "www/play/saves/database.js": "681191a596faa7d1",

  "www/play/saves/file-store.js": "0e8cf3ad1948b93c",

  "www/play/saves/format.js": "511432efe9aa1622",

  "www/play/saves/open.js": "509e061941347fab",

  "www/play/saves/persistence.js": "3f236655616b2e49",

  "www/play/saves/read.js": "fcc039addc39d580",

  "www/play/saves/store.js": "dcfec59128b3eee5",

  "www/play/scope.js": "1320fe6d9be289e2",

  "www/play/session.js": "ba1885c40d05a591",

  "www/play/settings.js": "8d399d3e7af5b7f8",

  "www/play/style/base.css": "64df931bc3bc55be",

  "www/play/style/build.css": "22599631737a662e",

  "www/play/style/charts.css": "84ae88a567004308",

  "www/play/style/fonts/alegreya-sans-500.woff2": "55b61d22cc7afd0b",

  "www/play/style/fonts/alegreya-sans-700.woff2": "5acd19a588614d23",

  "www/play/style/fonts/cinzel-600.woff2": "61efc27ceb7d08bb",

  "www/play/style/hud.css": "016469c050638d2d",

  "www/play/style/menus.css": "1ee8b0542b4a61b0",

  "www/play/style/phone.css": "1ecf048a0effc9c6",

  "www/play/style/siege.css": "b30b56269b82a583",

  "www/play/style/title.css": "748015436bc79203",

  "www/play/style/touch-menus.css": "434c59b42765a523",

  "www/play/style/touch.css": "8e9d711f558cc158",

  "www/play/style/training.css": "edfdf09887fcdd29",

  "www/play/text/content.en.json": "bad44aff72ad2417",

  "www/play/text/content.zh.json": "46be8bc69f35fe31",

  "www/play/text/en.json": "c6d02c0bbd507228",

  "www/play/text/levels.zh.json": "cdcb14fe7315dab0",

  "www/play/text/text.js": "4bb1ee9f715d2b0a",

  "www/play/text/zh.json": "391d6d0804ce9ace",

  "www/play/training/baked.js": "0f27c84dac58aeb6",

  "www/play/training/ground.js": "a8cb492425ffb10b",

  "www/play/training/inspector.js": "48fff4f3e349a54d",

  "www/play/training/switches.js": "57eccd4981d9b10e",

  "www/play/training/toolbar.js": "2250e4e5826e70af",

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

  "www/shell/assets/sounds.js": "eb1f72b0565becd4",

  "www/shell/assets/sprites.js": "d65f2a201c0128cf",

  "www/shell/assets/sprites/cutter.js": "388b7799aad90716",

  "www/shell/assets/sprites/directions.js": "e784e55b814229ad",

  "www/shell/assets/sprites/overlays.js": "95ddbdd61ec287c0",

  "www/shell/assets/sprites/runs.js": "b3a328e9b6809905",

  "www/shell/atlas.js": "6d125d839181141f",

  "www/shell/bake.js": "68d9d5fa0f728d0b",

  "www/shell/bake/describe.js": "6e92f4ea43ceb152",

  "www/shell/bake/description.js": "0d6c8f86adcd1347",

  "www/shell/bake/files.js": "2a17786cea07763c",

  "www/shell/bake/map-contents.js": "e3537b6db25ab1b1",

  "www/shell/bake/model-size.js": "14c922110c7cb4ab",

  "www/shell/builtin.js": "849403a93b1c40d1",

  "www/shell/crashes.js": "1f72c92de82a3193",

  "www/shell/download.js": "6f225bb0272101a2",

  "www/shell/errors.js": "8bfdcc621e986f03",

  "www/shell/events.js": "643c3adb3e64dbd0",

  "www/shell/game.js": "a30043f81029878c",

  "www/shell/game/builder.js": "b90cc18ee7453c40",

  "www/shell/game/listeners.js": "1348ac63223b930e",

  "www/shell/game/open.js": "fc7cc222e22007a2",

  "www/shell/game/pages.js": "d11feb978e93e6dc",

  "www/shell/game/surface.js": "83db08d985531623",

  "www/shell/hand.js": "6b4da58cab0acef5",

  "www/shell/handles.js": "787eef6bbff12215",

  "www/shell/index.js": "50ca5dd38c3f6891",

  "www/shell/input/bindings.js": "d0428b0cb167edcf",

  "www/shell/input/codes.js": "ed17a5b3c9af90d0",

  "www/shell/input/controls.js": "4ee5472efbf0af96",

  "www/shell/input/devices.js": "6b9faa437ecf1f2a",

  "www/shell/input/fingers.js": "e258b08f152309fd",

  "www/shell/input/lock.js": "f009d171d20fc04f",

  "www/shell/input/look.js": "0092ceb02715e2f5",

  "www/shell/input/nearest.js": "8c64b463c0e35fc6",

  "www/shell/input/pointers.js": "3d3552a0fe00e791",

  "www/shell/layers.js": "177c6001a2d36e40",

  "www/shell/names.js": "56badec3791b883f",

  "www/shell/net.js": "d008a22baf69345d",

  "www/shell/net/chat.js": "3998cf4a2d22f5ff",

  "www/shell/net/dialler.js": "422d9204e4d5bfd6",

  "www/shell/net/line.js": "2e01e5146fe2f1c6",

  "www/shell/net/link.js": "7ed8a858895eda6a",

  "www/shell/net/options.js": "90173f9e6cffba65",

  "www/shell/net/protocol.js": "287029049a7e6afd",

  "www/shell/net/room.js": "fae6bf266b2e0875",

  "www/shell/net/views.js": "8fd64bb76f843daa",

  "www/shell/open-content.js": "4bdc5e8e12aa1a57",

  "www/shell/open.js": "e4379e5ef9c0149c",

  "www/shell/overlay-sprites.js": "98f2d6092eb301be",

  "www/shell/piece-mesh.js": "e554fd22fa49ad7b",

  "www/shell/ray-builder.js": "6eafdfc3747bfa46",

  "www/shell/rules/form.js": "39b046651b0c0eaa",

  "www/shell/rules/json.js": "fb4f53c17589daff",

  "www/shell/rules/room.js": "d46747dced16d0e3",

  "www/shell/rules/runner.js": "e8c2d0a02bf14a13",

  "www/shell/rules/vars.js": "5c4b8234e538f20a",

  "www/shell/runtime.js": "05a6fe763383f4f5",

  "www/shell/sound.js": "61df3e30b6643c7b",

  "www/shell/sound/ambience.js": "bf08824c17da06d1",

  "www/shell/sound/event-sounds.js": "6627ddb9eb06fa25",

  "www/shell/sound/follower.js": "3e1d405515538289",

  "www/shell/sound/library.js": "59a4df6851efd40f",

  "www/shell/sound/loops.js": "9e4bf1aa5410cf1e",

  "www/shell/sound/mixer.js": "ee7b49cef2a0f571",

  "www/shell/sound/placing.js": "95173d37c5f47cae",

  "www/shell/sound/recipes.js": "84e75afc38f98238",

  "www/shell/sound/synth.js": "138d38457a4e140a",

  "www/shell/sound/triggers.js": "046882b2cb1bf80c",

  "www/shell/world.js": "b044c29fcf613cac",

  "www/studio/app.js": "e1c5372d198dd5e4",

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

  "www/studio/clips/timeline.js": "46689a049337af2a",

  "www/studio/clips/tool.js": "0c3f4b5c92e42dc4",

  "www/studio/clips/trial.js": "005e5d306d7a5eed",

  "www/studio/cube/brush.js": "5699c482c1153e99",

  "www/studio/cube/fits.js": "2447059ebe265e8d",

  "www/studio/cube/looks.js": "3c4afd94abce2cf0",

  "www/studio/cube/scene.js": "bcb02910de241762",

  "www/studio/cube/sites.js": "a34db4da3cbb964d",

  "www/studio/cube/solids.js": "bda956e5fb06fe21",

  "www/studio/cube/tool.js": "1e2df95d07940c7c",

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

  "www/studio/forms/labels.js": "6dd87e7d951198a6",

  "www/studio/forms/options.js": "fa5820d6a380f9a8",

  "www/studio/forms/schema.js": "4b8e2e7b0e5788a9",

  "www/studio/forms/starts.js": "454581fa53900f72",

  "www/studio/index.html": "c5d709c1fa6b118b",

  "www/studio/lib.js": "8ed37339b954a93e",

  "www/studio/main.js": "cb4b6c44f30f78e8",

  "www/studio/overlays/atlas.js": "ea3df55bad258411",

  "www/studio/overlays/bake.js": "39509e53d2bd8730",

  "www/studio/overlays/marks.js": "c5dbaf27b8c244ff",

  "www/studio/overlays/scene.js": "b85d7014876eabef",

  "www/studio/overlays/strip.js": "d08fdd321b152f8c",

  "www/studio/overlays/tool.js": "46655757246b1f06",

  "www/studio/overlays/values.js": "054d40f87e650a58",

  "www/studio/parts/changes.js": "f986df3e5a8e7a1b",

  "www/studio/parts/controls.js": "94b898e650828a4c",

  "www/studio/parts/hint.js": "3fbd59280a1f154a",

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

  "www/studio/style/tablet.css": "de2a23a800a0a16f",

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

  "www/studio/voxels/views.js": "abf105122095afbb",

  "www/ui/art/icons.js": "208543cd9a74d36b",

  "www/ui/art/item-icons.js": "92f29e6d970e3076",

  "www/ui/art/shapes.js": "d8000eddae468afe",

  "www/ui/art/skill-icons.js": "a52bc54d41dbb461",

  "www/ui/bag/actions.js": "bba63bf9ad50d807",

  "www/ui/bag/bag.js": "4dacf3fcbe9320c4",

  "www/ui/bag/crafting.js": "6938bb1b796cd5a9",

  "www/ui/bag/gains.js": "498666a22cef0c77",

  "www/ui/bag/item-words.js": "68917540cf425559",

  "www/ui/bag/slots.js": "1e9116d801142c9a",

  "www/ui/bound-skills.js": "a11a87b0f8d4ea29",

  "www/ui/build/history.js": "556d427ee3bb33da",

  "www/ui/build/menu.js": "daeccf212b1ebd2e",

  "www/ui/build/mode.js": "f119a00798c412ef",

  "www/ui/build/pointer.js": "d2f79691ae308d8e",

  "www/ui/build/question.js": "74d2a02d1a6957a0",

  "www/ui/build/readout.js": "1906a2a9679e96d2",

  "www/ui/build/tools.js": "c392877fbaa9787c",

  "www/ui/build/touch-pad.js": "5d020eb1aae71c7b",

  "www/ui/caps.js": "53198585c16e8672",

  "www/ui/content.js": "4aee41d070ea7fd4",

  "www/ui/crosshair.js": "4b7791875e74b613",

  "www/ui/dom.js": "f9b24e444ac0564a",

  "www/ui/english.js": "e53edf85d3d651c7",

  "www/ui/focus.js": "20bd5a7cbc11b333",

  "www/ui/gauge.js": "9ab9580003914e94",

  "www/ui/index.js": "e073a9f69b70f20f",

  "www/ui/keyboard.js": "70ffe843766037fc",

  "www/ui/layouts.js": "0177adc218d1de0c",

  "www/ui/materials.js": "d8adcaee71608f35",

  "www/ui/members.js": "5c6b4fcd59478622",

  "www/ui/notice.js": "54cff5011fc88d94",

  "www/ui/options.js": "f4378eac03c7d1d4",

  "www/ui/part.js": "c2676a9587e5aacc",

  "www/ui/reach.js": "4de893f34f762b01",

  "www/ui/scope.js": "373ff34dfa577101",

  "www/ui/shadow.js": "9f633c23262a7041",

  "www/ui/shortcut.js": "3daad4a7dec966af",

  "www/ui/skill-bar.js": "54c3f514249b390c",

  "www/ui/skill-words.js": "c56a00cbee0718dd",

  "www/ui/style/bag.css": "d0b32c99502fceb9",

  "www/ui/style/base.css": "6f99e0bd46aba8b8",

  "www/ui/style/belt.css": "4c8b611e60a46db9",

  "www/ui/style/build.css": "f24eb5d27a65d1b7",

  "www/ui/style/host.css": "49158e3ee9cad333",

  "www/ui/style/touch.css": "0af70e5a5bee8fb7",

  "www/ui/tip.js": "267d98ea148887f8",

  "www/ui/touch.js": "a266322ad3feb43a",

  "www/ui/view.js": "191f27b9645648ed",

  "www/ui/vitals.js": "c6600cadac2eb4f3",

  "www/ui/wheel.js": "ceafa6860f7852c2",

  "www/ui/words.js": "e16f57974a7002d4",
};
