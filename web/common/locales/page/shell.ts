import type { Texts } from '../texts.ts';

/** The frame of the page: header, menu, links and input boxes. */
export const shellTexts = {
  'app.title': { en: 'Game DP Lab', zh: 'Game DP Lab' },
  'app.games': { en: 'Games', zh: '游戏' },
  'app.moreGames': { en: 'More games', zh: '更多游戏' },
  'app.views': { en: 'Views', zh: '视图' },
  'app.loading': { en: 'Loading the solver…', zh: '正在加载求解器…' },
  'app.noSimd': {
    en: 'This browser has no WebAssembly SIMD, which the solver needs. Use Chrome or Edge 111, Firefox 114, Safari 16.4, or a later version.',
    zh: '此浏览器不支持求解器所需的 WebAssembly SIMD。请使用 Chrome 或 Edge 111、Firefox 114、Safari 16.4 或更新的版本。',
  },
  'app.loadFailed': {
    en: 'The solver could not be downloaded. Your input is kept; check the connection and try again.',
    zh: '求解器下载失败。你的输入仍然保留，请检查网络后重试。',
  },
  'app.crashed': {
    en: 'The solver stopped, perhaps for lack of memory. Your input is kept.',
    zh: '求解器意外停止，可能是内存不足。你的输入仍然保留。',
  },
  'app.retry': { en: 'Try again', zh: '重试' },
  'app.updated': { en: 'A new version is ready.', zh: '新版本已就绪。' },
  'app.reload': { en: 'Reload', zh: '重新加载' },
  'app.dismiss': { en: 'Dismiss', zh: '关闭' },
  'view.solve': { en: 'Solve', zh: '求解' },
  'view.play': { en: 'Play', zh: '对弈' },
  'view.judge': { en: 'Judge', zh: '评测' },

  'menu.title': { en: 'Menu', zh: '菜单' },
  'menu.changeRules': { en: 'Change the rules', zh: '修改规则' },
  'menu.findPattern': { en: 'Find the pattern', zh: '找规律' },
  'menu.share': { en: 'Share', zh: '分享' },
  'menu.copyLink': { en: 'Copy link', zh: '复制链接' },
  'menu.copyClassLink': { en: 'Copy link with the answers hidden', zh: '复制隐藏答案的链接' },
  'menu.copyByHand': {
    en: 'The browser did not allow copying. Copy this by hand:',
    zh: '浏览器不允许自动复制，请手动复制：',
  },
  'menu.copied': { en: 'Copied.', zh: '已复制。' },
  'menu.settings': { en: 'Settings', zh: '设置' },
  'menu.largeType': { en: 'Large type, for projectors', zh: '大字号（适合投影）' },
  'menu.language': { en: 'Language', zh: '语言' },
  'menu.licences': { en: 'Licences', zh: '许可证' },

  'export.title': { en: 'Export the table', zh: '导出表格' },
  'export.visibleOnly': { en: 'Only the visible part', zh: '只导出可见部分' },
  'export.worksheet': { en: 'Print a worksheet with its key', zh: '打印练习纸和答案' },
  'export.tooLarge': {
    en: 'The whole table is too large for this: the limit is {rows} rows by {columns} columns.',
    zh: '整张表太大：上限是 {rows} 行、{columns} 列。',
  },
  'export.zoomIn': {
    en: 'The visible part is too large too: the limit is {rows} rows by {columns} columns. Zoom in first.',
    zh: '可见部分也太大：上限是 {rows} 行、{columns} 列。请先放大。',
  },
  'export.useVisible': { en: 'Export the visible part', zh: '导出可见部分' },
  'export.fillIn': { en: 'Fill in the table. Who wins?', zh: '请填写表格。谁会获胜？' },
  'export.key': { en: 'Key', zh: '答案' },

  'link.damaged': {
    en: 'This link is damaged: its “{part}” could not be read and was left out.',
    zh: '链接已损坏：无法读取其中的“{part}”，已将其忽略。',
  },
  'link.newer': {
    en: 'This link was made by a newer version of the app. Reload to update, then open it again.',
    zh: '此链接由更新的版本生成。请重新加载以更新，然后再打开。',
  },
  'link.unknownGame': {
    en: 'This link names a game, “{id}”, that does not exist here.',
    zh: '链接中的游戏“{id}”不存在。',
  },
  'link.withoutInput': {
    en: 'This link does not carry its input, which was too long. An example is shown instead.',
    zh: '输入太长，没有包含在此链接中。现在显示的是示例。',
  },
  'link.tooLong': {
    en: 'This input is too long for a link, so the address leaves it out.',
    zh: '输入太长，无法放入链接，地址中不包含它。',
  },
  'link.asSeed': {
    en: 'The link carries this input as its seed.',
    zh: '链接以种子的形式保存此输入。',
  },
  'link.illegalMove': {
    en: 'The link’s moves stop at one that is not legal here.',
    zh: '链接中有不合法的走法，已在该处停止。',
  },

  'input.examples': { en: 'Examples', zh: '示例' },
  'input.random': { en: 'Random', zh: '随机' },
  'input.generate': { en: 'Generate', zh: '生成' },
  'input.nextSeed': { en: 'Next seed', zh: '下一个种子' },
  'input.openFile': { en: 'Open a file', zh: '打开文件' },
  'input.pasted': { en: 'Pasted text', zh: '粘贴的文本' },
  'input.generated': {
    en: '{count} random numbers from {low:limit} to {high:limit}, seed {seed}',
    zh: '{count} 个 {low:limit} 到 {high:limit} 的随机数，种子 {seed}',
  },
  'input.large': { en: '{name}, {kilobytes} kB', zh: '{name}，{kilobytes} kB' },
  'input.clear': { en: 'Type instead', zh: '改为手动输入' },
  'input.unreadable': {
    en: 'The file “{name}” could not be opened.',
    zh: '无法打开文件“{name}”。',
  },
  'input.oneFile': { en: 'This box takes one file at a time.', zh: '这里一次只能打开一个文件。' },
  'input.showError': { en: 'Select it', zh: '选中它' },
  'fix.commasSeparate': { en: 'They separate numbers', zh: '是分隔符' },
  'fix.commasGroup': { en: 'They mark thousands', zh: '是千位分隔符' },
  'fix.dropCount': { en: 'Drop it', zh: '去掉它' },
  'work.answer': { en: 'Solving', zh: '正在求解' },
  'work.table': { en: 'Filling the table', zh: '正在填表' },
  'work.timeLeft': { en: 'about {seconds} s left', zh: '约剩 {seconds} 秒' },
  'work.slow': {
    en: 'This takes more than a second, and may take many.',
    zh: '求解已超过一秒，可能还要很久。',
  },
  'work.goOn': { en: 'Go on', zh: '继续' },
  'work.cancel': { en: 'Cancel', zh: '取消' },
  'work.cancelled': { en: 'Cancelled.', zh: '已取消。' },
  'pager.previous': { en: 'Previous', zh: '上一页' },
  'pager.next': { en: 'Next', zh: '下一页' },
  'pager.range': {
    en: '{first} to {last} of {count}',
    zh: '第 {first} 至 {last} 项，共 {count} 项',
  },
  'link.otherGame': {
    en: 'This link’s format, {format}, belongs to another game than the link names. The format’s game is shown.',
    zh: '链接中的格式 {format} 不属于链接指定的游戏。现在显示的是该格式所属的游戏。',
  },
  'storage.failed': {
    en: 'This browser’s storage is full or blocked, so your latest changes may not survive a reload.',
    zh: '浏览器的存储空间已满或被禁用，重新加载后可能丢失最近的修改。',
  },
  'storage.fileLost': {
    en: 'A large text that you gave earlier is no longer in this browser’s storage. Please give it again.',
    zh: '你之前提供的一段大文本已不在浏览器的存储中，请重新提供。',
  },
  'input.own': { en: 'Back to mine', zh: '回到我的输入' },
  'input.case': {
    en: 'Case {number} of the input for {title}.',
    zh: '{title} 输入的第 {number} 组。',
  },
  'paste.split': {
    en: 'Read as a file for {title}.',
    zh: '已按 {title} 的输入文件读取。',
  },
  'paste.undo': { en: 'Undo', zh: '撤销' },
  'paste.offer': {
    en: 'This looks like a file for {title}, with {count|one case|# cases}. The box takes one game.',
    zh: '这像是 {title} 的输入文件，共 {count} 组；而输入框只接受一局游戏。',
  },
  'paste.accept': { en: 'Read it as a file', zh: '按文件读取' },
  'input.backToJudge': { en: 'Back to Judge', zh: '返回评测' },
  'export.blankWorksheet': { en: 'Print a blank worksheet', zh: '打印空白练习纸' },
  'app.loadingPart': { en: 'Loading…', zh: '正在加载…' },
  'app.partFailed': {
    en: 'This part of the page could not be downloaded. Your work is kept; check the connection and reload.',
    zh: '页面的这一部分下载失败。你的内容仍然保留，请检查网络后重新加载。',
  },
  'view.learn': { en: 'Learn', zh: '讲解' },
  'menu.help': { en: 'Help', zh: '帮助' },
} satisfies Texts;
