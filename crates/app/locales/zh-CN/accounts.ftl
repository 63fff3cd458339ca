## Accounts

account = 账户
account-tagline = 一台街机，两款经典：2048 与 Defender。
account-log-in = 登录
account-register = 注册
account-play-as-guest = 以游客身份游玩
account-guest-note = 游客可以体验全部内容，但不能存档。账户只保存在这台设备上，无需邮箱。
account-not-logged-in = 尚未登录
account-saved = 2048 存档于 { $when }
account-nothing-saved = 没有未完成的 2048 存档
account-log-out = 退出登录
account-change-password = 修改密码
account-delete = 删除账户
account-cancel = 取消
account-register-instead = 去注册
account-log-in-instead = 去登录
account-known-names = 这台设备上的玩家
account-none-yet = 这台设备上还没有人注册。
account-name = 用户名
account-password = 密码
account-current-password = 当前密码
account-new-password = 新密码
account-repeat-password = 再次输入密码
account-show-password = 显示密码
account-stay = 保持登录
account-stay-note = 之后使用这台设备的任何人都能以你的身份游玩，也可能悄悄改动你的存档。退出登录或修改密码即可结束。
account-password-advice = 密码至少 { $least } 个字符，种类不限。密码一旦忘记将无法找回。
account-checking = 请稍候……
account-delete-warning = 这将永久删除 { $name }，包括存档、历史记录和名人堂中的所有名次。
account-password-changed = 密码已修改。
account-deleted = 账户已删除。

## What stops a form

account-no-name = 请输入用户名。
account-name-long = 用户名最多 { $most } 个字符。
account-name-forbidden = 用户名不能包含“{ $character }”。请使用文字、数字和普通标点。
account-name-directions = 用户名中的每个词只能有一种书写方向。
account-no-password = 请输入密码。
account-password-short = 密码至少需要 { $least } 个字符。
account-password-long = 密码最多 { $most } 个字符。
account-mismatch = 两次输入的密码不一致，请再输入一次。
account-unknown = 没有这个账户。请检查拼写，或者先注册。
account-taken = 该用户名已被使用。请换一个，或者直接登录。
account-wrong-password = 密码错误，请重试。
account-in-use = 该账户已在另一个 Twincade 窗口中登录，请先在那里退出登录。
account-damaged = 该账户的记录已损坏且无法修复，请重新注册。
account-newer = 该账户来自更新版本的 Twincade，请升级后使用。
account-disk = 无法读写账户：{ $why }。
account-crypto = 这台设备无法生成密钥。请关闭其他程序后重试。

## Files

store-set-aside = { $trouble }原文件已另存为 { $file }。
store-account-repaired = 你的账户记录已损坏，现已从备份恢复。
store-save-rejected = 未能载入你的存档
store-save-next = 你可以继续玩并保存新的对局。如果有完好的备份，请把它命名为 2048.save 放入 { $folder }，再重新登录。
store-journal-rejected = 最近的几步未能载入
store-journal-cut = 这几步已损坏或被改动。游戏从最后完好的一步继续，并且不再参与排名。
store-save-damaged = 存档已损坏，无法载入。
store-save-modified = 存档已被修改或属于其他玩家，因此没有载入。
store-save-too-large = 存档已损坏：大小超过 { $mib } MiB，因此没有载入。
store-save-newer = 你的存档来自更新版本的 Twincade，已保持原样。请升级后再继续或保存游戏。
store-save-unreadable = 无法读取你的存档：{ $why }。存档已保持原样，问题解决后请重新登录。
store-save-failed = 保存失败：{ $why }。之前的存档完好，你可以继续游戏。
store-save-in-the-way = 已有一个本版本无法读取的存档
store-no-account = 数据文件夹里已经没有你的账户
store-too-large = 文件将超过 { $mib } MiB
store-disk-full = 磁盘已满
store-disk-denied = 文件夹为只读或受到保护
store-disk-other = 系统提示“{ $detail }”
store-records-damaged = 历史记录和名人堂已损坏
store-records-repaired = 已重建，现有 { $kept } 局。{ $lost ->
        [0] 没有发现丢失的对局。
       *[other] 有 { $lost } 局无法读取，已丢失。
    }账户和存档未受影响。
store-records-newer = 历史记录和名人堂来自更新版本的 Twincade，未作改动。现在玩的对局会在更新后加入。
store-records-failed = 无法写入历史记录：{ $why }。Twincade 打开期间会不断重试。
store-settings-damaged = 设置文件已损坏，现使用默认设置。
store-settings-newer = 设置文件来自更新版本的 Twincade。现使用默认设置，所作更改不会保留。
store-settings-unreadable = 无法读取设置文件：{ $why }。现使用默认设置。
store-settings-not-kept = 无法保存你的设置：{ $why }。
store-preference-reset = 设置项“{ $key }”已损坏，现使用默认值。
store-exported = 回放已导出到 { $path }
store-export-failed = 无法导出回放：{ $why }。
store-nothing-written = 没有选择位置，所以没有写入任何文件。
store-replay-missing = 找不到该回放。
store-replay-unreadable = 无法读取回放：{ $why }。
store-replay-too-large = 回放超过了 { $mib } MiB 的上限。
store-replay-newer = 该回放来自更新版本的 Twincade，请升级后观看。
store-replay-damaged = 文件已损坏，或者不是 Twincade 回放。
store-replay-illegal = 回放违反规则：第 { $number } 步不合法。
store-replay-claim = 回放声称“{ $field }”为 { $claimed }，但重演的结果是 { $actual }。
store-replay-impossible = 回放已损坏：这样的对局不可能出现。
store-replay-unchecked = 无法检查这个回放。请重试。

## Backups

backup-back-up = 备份
backup-restore = 恢复
backup-written = 备份已写入 { $path }
backup-failed = 无法写入备份：{ $why }。
backup-about-restoring = 备份包含一个账户及其存档、设置和对局。恢复会把其中的对局并入这里已有的对局，重复恢复也没有问题。
backup-drop-hint = 选择备份文件，或把它拖到此窗口。
backup-password = 这是 { $name } 的备份。请输入备份时该账户的密码。
backup-other-password = 这里已有同名账户，但密码不同。请先登录该账户，再恢复。
backup-replace-text = 这里的存档：{ $here }。备份中的存档：{ $there }。一个账户只有一个存档。
backup-game = { $mode }，{ $score } 分，{ $time }
backup-long-game = 一局很长的游戏
backup-keep-save = 保留这里的
backup-take-save = 使用备份中的
backup-restoring = 正在恢复对局…
backup-restored = 备份已恢复。
backup-missing = 找不到这个文件。
backup-unreadable = 无法读取文件：{ $why }。
backup-too-large = 文件超过了 { $mib } MiB 的上限。没有恢复任何内容。
backup-newer = 这个备份来自更新版本的 Twincade。请更新后再恢复。
backup-damaged = 文件已损坏，或不是 Twincade 的备份。没有恢复任何内容。
backup-modified = 备份在生成后被改动或损坏。没有恢复任何内容。
