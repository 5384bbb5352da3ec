// The words of playing together, in English and Chinese.

const PAIRS = {
  "net.title": ["Play together", "联机游戏"],
  "net.name": ["Your name", "你的名字"],
  "net.host": ["Host a new room", "创建房间"],
  "net.join": ["Join the room", "加入房间"],
  "net.return": ["Return to a room", "回到房间"],
  "net.campaign": ["Campaign", "战役"],
  "net.campaign.about": [
    "Up to 16 hold one keep. The waves grow with the party.",
    "最多 16 人同守一座要塞。人越多，怪物越多。",
  ],
  "net.sandbox": ["Sandbox", "沙盒"],
  "net.level": ["Level", "关卡"],
  "net.invite": ["Invite players", "邀请玩家"],
  "net.invite.short": ["Invite", "邀请"],
  "net.invite.about": [
    "Anyone with this link can join. The server keeps the room when you leave.",
    "持有此链接的人都能加入。你离开后，服务器会保留房间。",
  ],
  "net.link": ["The room's link", "房间链接"],
  "net.local": [
    "This address works only on this computer. To let others in, see docs/hosting.md.",
    "此地址只能在本机使用。要让其他人加入，请参阅 docs/hosting.md。",
  ],
  "net.copy": ["Copy the link", "复制链接"],
  "net.copied": ["Copied.", "已复制。"],
  "net.copyByHand": ["Press Ctrl+C to copy it.", "请按 Ctrl+C 复制。"],
  "net.play": ["Play", "开始游戏"],
  "net.players": ["Players", "玩家"],
  "net.unnamed": ["Player {number}", "玩家 {number}"],
  "net.ready": ["Ready for the night", "已准备好迎接黑夜"],
  "net.delay": ["{milliseconds} ms", "{milliseconds} 毫秒"],
  "net.state.online": ["Online", "在线"],
  "net.state.waiting": ["Waiting for the server…", "等待服务器…"],
  "net.state.reconnecting": ["Reconnecting…", "正在重连…"],
  "net.state.closed": ["Disconnected", "连接已断开"],
  "net.rejoin": ["Join again", "重新加入"],
  "net.noServer": [
    "Playing together needs the room server. Run “npm run serve”, and open the address shown.",
    "联机需要房间服务器。请运行“npm run serve”，再打开它显示的地址。",
  ],
  "net.unremembered": [
    "This browser cannot store anything, so you will be a new player on your next visit.",
    "此浏览器无法保存数据，下次进入时你将成为新玩家。",
  ],
  "net.error.unreachable": ["The server cannot be reached.", "无法连接到服务器。"],
  "net.error.noRoom": ["There is no such room. Is the link complete?", "没有这个房间。链接是否完整？"],
  "net.error.full": ["The room has 16 players already.", "房间已满 16 人。"],
  "net.error.noSeats": [
    "The room keeps the heroes of 256 players, and takes no new ones.",
    "房间已保存 256 名玩家的英雄，不再接受新玩家。",
  ],
  "net.error.hero": ["That hero cannot be played in this room.", "此房间不能使用这位英雄。"],
  "net.error.version": [
    "The server runs another version of the game. Reload the page.",
    "服务器的游戏版本不同。请刷新页面。",
  ],
  "net.error.content": ["The server has other content. Reload the page.", "服务器的游戏内容不同。请刷新页面。"],
  "net.error.token": ["This is not the server that kept your hero.", "这不是保存你英雄的那台服务器。"],
  "net.error.denied": ["The host does not let you in.", "服务器不允许你加入。"],
  "net.error.replaced": ["You have joined this room from somewhere else.", "你已在别处加入了这个房间。"],
  "net.error.rooms": ["The server has no room to spare. Try again later.", "服务器的房间已满，请稍后再试。"],
  "net.error.busy": ["The server is busy. Try again later.", "服务器繁忙，请稍后再试。"],
  "net.error.stopping": ["The server has stopped.", "服务器已停止。"],
  "net.error.storage": ["The server cannot store the room just now.", "服务器暂时无法保存房间。"],
  "net.error.other": ["The room cannot be joined. {detail}", "无法加入房间。{detail}"],
  "refusal.notYours": ["That is someone else's actor.", "那是别人的角色。"],
  "refusal.hostOnly": ["Only the host may give that command.", "只有服务器才能下达这条指令。"],
  "refusal.repeated": ["That message has been sent before.", "这条消息已经发送过了。"],
  "refusal.malformed": ["That message cannot be read.", "无法读取这条消息。"],
  "refusal.tooLarge": ["A command may have at most 64 kB and 4,096 pieces.", "一条指令最多 64 kB、4,096 个构件。"],
  "refusal.tooFrequent": ["Commands are coming too fast.", "操作太频繁了。"],
  "refusal.offline": ["There is no connection to the server.", "未连接到服务器。"],
};

const column = (/** @type {number} */ index) =>
  Object.fromEntries(Object.entries(PAIRS).map(([key, pair]) => [key, pair[index]]));

export const WORDS = { en: column(0), zh: column(1) };
