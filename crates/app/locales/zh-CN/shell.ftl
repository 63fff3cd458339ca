## Words that many screens use

back = 返回
done = 完成
quit = 退出
guest = 游客
account-of = 账户：{ $name }
hall-of-fame = 名人堂
my-games = 我的对局

## The 2048 board

direction-up = 上
direction-down = 下
direction-left = 左
direction-right = 右
cell = 第 { $row } 行第 { $column } 列：{ $content }
cell-empty = 空
cell-wall = 墙

## Home

home-2048 = 滑动、合并，还有教练陪你复盘。
home-loading = 存档很长，仍在检查中…
home-play-2048 = 开始 2048
home-saved = 已存对局：{ $mode }，{ $moves } 步，{ $time }
home-continue = 继续
home-new-game = 新游戏
home-defender = 击落登陆艇，接住坠落的人。
home-play-defender = 开始 Defender
home-controls = 操作说明
home-best = 最高 { $score }

## Leaving a game

leave-title = 要离开这一局吗？
leave-text = 最近的进度尚未保存，离开后将会丢失。
leave-stay = 留下
leave-register = 注册并保留本局
leave = 离开
leave-log-out = 仍然退出登录
leave-quit = 仍然退出

## Settings

settings = 设置
settings-language = 语言
settings-system = 跟随系统
language-english = English
language-chinese = 简体中文
settings-theme = 主题
settings-dark = 深色
settings-light = 浅色
settings-scale = 界面缩放
settings-animation = 动画速度
settings-slow = 慢
settings-normal = 标准
settings-fast = 快
settings-instant = 无动画
settings-reduced-motion = 减少动态效果
settings-full-screen = 全屏（F11）
settings-full-screen-touch = 全屏
settings-volume = 音量
settings-mute = 静音
settings-autosave = 自动保存 2048
settings-autosave-note = 关闭后，只有按下“保存”才会更新存档。

## Trouble

gamepad-disconnected = 手柄已断开。请重新连接，或改用键盘继续。
crash = Twincade 遇到了程序错误，已尽量保存对局并返回主页。请把这份报告发给我们：{ $path }
crash-unreported = Twincade 遇到了程序错误，已尽量保存对局并返回主页。错误报告无法写入：{ $cause }

## Links and sharing

link-refused = 无法打开此链接
link-malformed = 它没有指向 Twincade 中的任何内容，可能已被截断。请重新索取。
link-too-long = 它超过了 { $most } 个字符。请改为索取对局文件。
share = 分享
share-link = 链接已复制。
share-result = 成绩已复制，可以粘贴了。
share-too-long = 此对局太长，无法做成链接。请导出后发送文件。
share-title = Twincade 2048 · { $mode }
share-figures = { $moves } 步，{ $score } 分
daily-streak = 连续 { $days } 天
storage-may-be-cleared = 此浏览器可能会清除 Twincade 保存的数据，有的浏览器一周未访问就会清除。请在账户页面用“备份”留一份副本。
