## What the page says while the app cannot speak. These messages take no variables.

tagline = 一台街机，两款经典：2048 与 Defender。
loading = 正在加载…
needs-script = Twincade 需要 JavaScript。请为此页面启用后重新加载。
reload = 重新加载
try-again = 重试
close = 关闭

no-webgl = Twincade 需要 WebGL，但此浏览器已将其关闭。请在浏览器设置中开启图形加速，或换一个浏览器。
old-browser = 此浏览器版本过旧，无法运行 Twincade。请更新浏览器，或换一个浏览器。
download-failed = 无法下载 Twincade。请检查网络后重试。你的存档不受影响。
download-damaged = 下载的 Twincade 已损坏。请重试；若仍然如此，请换一个网络。你的存档不受影响。
context-lost = 浏览器收回了 Twincade 的图形资源。请重新加载以继续。你的存档不受影响。
crashed = Twincade 遇到程序错误，已停止运行。重新加载即可从上次的存档继续，也请把下面的文字发给我们。

other-tab = Twincade 已在另一个标签页中打开，而只有一个标签页能保存你的游戏。
moved-away = Twincade 已转到另一个标签页。
play-here = 在这里玩

no-storage = 此浏览器不允许 Twincade 存储数据。你可以玩，但无法保存。如需保存，请退出无痕模式或允许网站数据，然后重新加载。
storage-full = 浏览器已没有空间留给 Twincade。之前的存档完好。请清理设备空间，或在“我的对局”中删除旧对局。

model-loading = 正在下载 AI…
model-failed = 无法下载 AI。请检查网络后重试。
model-damaged = 下载的 AI 已损坏。请重试，或重新加载页面。
font-failed = 无法下载中文字体，现使用本设备自带的字体。
worker-failed = Twincade 未能完成一项后台任务。请重试，或重新加载页面。
clipboard-refused = 浏览器不允许读取剪贴板。请为此页面开启权限，或用键盘粘贴。
