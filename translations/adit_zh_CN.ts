<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>adit::Text</name>
    <message>
        <source>--api-bind needs an address and a port, as in 127.0.0.1:4067</source>
        <translation>--api-bind 需要地址和端口，例如 127.0.0.1:4067</translation>
    </message>
    <message>
        <source>An API that other machines can reach needs --api-token or ADIT_API_TOKEN</source>
        <translation>允许其他计算机访问的 API 需要 --api-token 或 ADIT_API_TOKEN</translation>
    </message>
    <message>
        <source>The API cannot listen on port %1, which may be in use. Mining goes on without it.</source>
        <translation>API 无法监听端口 %1，该端口可能已被占用。挖矿将在没有 API 的情况下继续。</translation>
    </message>
    <message>
        <source>The API listens on %1, port %2</source>
        <translation>API 正在监听 %1，端口 %2</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须是 %2</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>the header</source>
        <translation>区块头</translation>
    </message>
    <message>
        <source>expected a header of 8 to 1024 bytes in hex, a space, and a nonce in decimal</source>
        <translation>应为 8 至 1024 字节的十六进制区块头、一个空格和十进制 nonce</translation>
    </message>
    <message>
        <source>there are more than %1 headers</source>
        <translation>区块头超过 %1 个</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>The devices disagree</source>
        <translation>各设备的结果不一致</translation>
    </message>
    <message>
        <source>solve needs a block file</source>
        <translation>solve 需要一个区块文件</translation>
    </message>
    <message>
        <source>The output would replace the block file</source>
        <translation>输出会覆盖区块文件</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Adit starts itself afresh, to get the GPU back</source>
        <translation>Adit 正在重启以恢复 GPU</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and Adit needs 7.5 or newer.</source>
        <translation>%1 的计算能力为 %2，而 Adit 需要 7.5 或更高。</translation>
    </message>
    <message>
        <source>compute %1, %2 SMs, driver %3, %4</source>
        <translation>计算能力 %1，%2 个 SM，驱动 %3，%4</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>未安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old: it lacks %1. Install version 525 or newer.</source>
        <translation>NVIDIA 驱动过旧，缺少 %1。请安装 525 或更新版本。</translation>
    </message>
    <message>
        <source>CUDA error %1 in %2: %3.</source>
        <translation>%2 中发生 CUDA 错误 %1：%3。</translation>
    </message>
    <message>
        <source>embedded PTX</source>
        <translation>内置 PTX</translation>
    </message>
    <message>
        <source>No NVRTC was found that suits the driver, which runs CUDA %1.%2 or older.</source>
        <translation>未找到与驱动匹配的 NVRTC，该驱动支持 CUDA %1.%2 及更早版本。</translation>
    </message>
    <message>
        <source>Install the NVRTC library of CUDA %1.</source>
        <translation>请安装 CUDA %1 的 NVRTC 库。</translation>
    </message>
    <message>
        <source>One Argon2id lane needs %1 of VRAM, and the budget is %2.</source>
        <translation>一条 Argon2id 通道需要 %1 显存，而可用额度为 %2。</translation>
    </message>
    <message>
        <source>Raise the VRAM limit.</source>
        <translation>请提高显存上限。</translation>
    </message>
    <message>
        <source>Close other programs that use the card.</source>
        <translation>请关闭其他占用显卡的程序。</translation>
    </message>
    <message>
        <source>This copy of Adit was built without CUDA.</source>
        <translation>此 Adit 构建时未包含 CUDA。</translation>
    </message>
    <message>
        <source>NVRTC %1 could not compile the kernel (%2): %3</source>
        <translation>NVRTC %1 无法编译内核（%2）：%3</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a hex digit</source>
        <translation>%1 含有“%2”，这不是十六进制数字</translation>
    </message>
    <message>
        <source>%1 needs %2 hex digits, but has %3</source>
        <translation>%1 需要 %2 位十六进制数字，实际为 %3 位</translation>
    </message>
    <message>
        <source>%1 has an odd number of hex digits</source>
        <translation>%1 的十六进制位数为奇数</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>%1 is larger than %2</source>
        <translation>%1 大于 %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>应为 JSON 对象</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 至 %3 的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, not &quot;%4&quot;</source>
        <translation>%1 必须是 %2 至 %3 的数，而不是“%4”</translation>
    </message>
    <message>
        <source>A quote is opened and never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>%1 ± %2, the median of %3 rounds</source>
        <translation>%1 ± %2，%3 轮的中位数</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>利用率</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>内存流量</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>%1 a thread, occupancy %2</source>
        <translation>每线程 %1 个，占用率 %2</translation>
    </message>
    <message>
        <source>Against the baseline</source>
        <translation>与基线相比</translation>
    </message>
    <message>
        <source>%1, a real difference</source>
        <translation>%1，差异显著</translation>
    </message>
    <message>
        <source>%1, which may be noise</source>
        <translation>%1，可能只是误差</translation>
    </message>
    <message>
        <source>it has no run of this algorithm, device and kind</source>
        <translation>其中没有此算法、设备和类型的记录</translation>
    </message>
    <message>
        <source>%1 is not a saved benchmark</source>
        <translation>%1 不是已保存的基准测试</translation>
    </message>
    <message>
        <source>%1 threads, %2</source>
        <translation>%1 线程，%2</translation>
    </message>
    <message>
        <source>There is no device &quot;%1&quot;; this machine has: %2. %3</source>
        <translation>没有设备“%1”；本机设备有：%2。%3</translation>
    </message>
    <message>
        <source>It failed its known-answer test. If it is overclocked, return it to its stock clocks.</source>
        <translation>设备未通过自检。如已超频，请恢复默认频率。</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>It has not responded for %1</source>
        <translation>设备已有 %1 无响应</translation>
    </message>
    <message>
        <source>It returns wrong hashes, and has been taken out. Lower any overclock, and check its cooling and power.</source>
        <translation>设备返回错误的哈希，已被停用。如有超频请调低，并检查散热和供电。</translation>
    </message>
    <message>
        <source>It reached %1 °C, and rests until it is down to %2 °C</source>
        <translation>设备已达 %1 °C，暂停至降到 %2 °C</translation>
    </message>
    <message>
        <source>Mining %1 on Practice, which earns nothing</source>
        <translation>正在练习池挖 %1，没有收益</translation>
    </message>
    <message>
        <source>Mining %1 on %2</source>
        <translation>正在 %2 上挖 %1</translation>
    </message>
    <message>
        <source>%1 Adit mines on the CPU.</source>
        <translation>%1 Adit 将使用 CPU 挖矿。</translation>
    </message>
    <message>
        <source>Found a block: %1</source>
        <translation>已爆块：%1</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Mining stopped. %1</source>
        <translation>挖矿已停止。%1</translation>
    </message>
    <message>
        <source>The chain&apos;s jobs are for %1, so Adit mines that</source>
        <translation>该链的任务使用 %1，因此 Adit 改挖此算法</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Paused outside the timetable</source>
        <translation>已暂停：不在时间表内</translation>
    </message>
    <message>
        <source>Paused on battery power</source>
        <translation>已暂停：正在使用电池</translation>
    </message>
    <message>
        <source>Paused while the computer is in use</source>
        <translation>已暂停：计算机使用中</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>已继续</translation>
    </message>
    <message>
        <source>No device is left. %1</source>
        <translation>已无可用设备。%1</translation>
    </message>
    <message>
        <source>Share %1 (%2 so far)</source>
        <translation>份额%1（累计 %2）</translation>
    </message>
    <message>
        <source>off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>mining</source>
        <translation>挖矿中</translation>
    </message>
    <message>
        <source>waiting for work</source>
        <translation>等待任务</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>cooling down</source>
        <translation>降温中</translation>
    </message>
    <message>
        <source>recovering</source>
        <translation>恢复中</translation>
    </message>
    <message>
        <source>not responding</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Connecting to %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Connected to the backup %1</source>
        <translation>已连接备用矿池 %1</translation>
    </message>
    <message>
        <source>Connected to %1</source>
        <translation>已连接 %1</translation>
    </message>
    <message>
        <source>No work from %1: %2</source>
        <translation>未收到 %1 的任务：%2</translation>
    </message>
    <message>
        <source>(next try in %1)</source>
        <translation>（%1后重试）</translation>
    </message>
    <message>
        <source>The difficulty is too low for this rate, so only the best shares are sent. Raise it at the pool, or it will credit too little.</source>
        <translation>难度对当前算力而言过低，因此只提交最好的份额。请在矿池调高难度，否则计入的算力会偏少。</translation>
    </message>
    <message>
        <source>%1 keeps its old settings. %2</source>
        <translation>%1 保留原有设置。%2</translation>
    </message>
    <message>
        <source>Argon2id needs %1 of RAM for each hash on the CPU, and only %2 can be spared</source>
        <translation>Argon2id 在 CPU 上每个哈希需要 %1 内存，而可用的只有 %2</translation>
    </message>
    <message>
        <source>the job is for Qubitcoin&apos;s task %1, and Adit mines only task 0, qhash</source>
        <translation>该任务属于 Qubitcoin 的 %1 号题型，而 Adit 只挖 0 号题型 qhash</translation>
    </message>
    <message>
        <source>Unknown algorithm &quot;%1&quot;; choose one of %2</source>
        <translation>未知算法“%1”；请从以下选择：%2</translation>
    </message>
    <message>
        <source>the bits %1 stand for no valid target</source>
        <translation>bits 值 %1 不对应有效的目标值</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是否想输入 %1？</translation>
    </message>
    <message>
        <source>Unknown option %1.</source>
        <translation>未知选项 %1。</translation>
    </message>
    <message>
        <source>That is too long to be a command line</source>
        <translation>内容过长，不像是命令行</translation>
    </message>
    <message>
        <source>In Adit, -p is the password; give the pool with -o</source>
        <translation>在 Adit 中，-p 是密码；请用 -o 指定矿池</translation>
    </message>
    <message>
        <source>Give %1 once for all pools, or once for each</source>
        <translation>%1 应为所有矿池指定一次，或为每个矿池各指定一次</translation>
    </message>
    <message>
        <source>In Adit, -w is the worker&apos;s name; give the wallet with -u</source>
        <translation>在 Adit 中，-w 是矿工名；请用 -u 指定钱包</translation>
    </message>
    <message>
        <source>-d needs a list of devices, such as cpu,0,1</source>
        <translation>-d 需要设备列表，例如 cpu,0,1</translation>
    </message>
    <message>
        <source>At most %1 pools can be listed</source>
        <translation>最多只能列出 %1 个矿池</translation>
    </message>
    <message>
        <source>Practice earns nothing, so it cannot be listed beside a pool</source>
        <translation>练习池没有收益，不能与其他矿池并列</translation>
    </message>
    <message>
        <source>Every device is switched off in the settings</source>
        <translation>设置中已关闭所有设备</translation>
    </message>
    <message>
        <source>The temperature to resume at must be below the one to pause at</source>
        <translation>恢复温度必须低于暂停温度</translation>
    </message>
    <message>
        <source>There is no profile named &quot;%1&quot;</source>
        <translation>没有名为“%1”的配置</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 重复出现</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>单个值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>it is from a newer version of Adit (format %1)</source>
        <translation>该文件来自更新版本的 Adit（格式 %1）</translation>
    </message>
    <message>
        <source>it has more than %1 profiles</source>
        <translation>其中的配置超过 %1 个</translation>
    </message>
    <message>
        <source>The last good settings are in use.</source>
        <translation>正在使用上次有效的设置。</translation>
    </message>
    <message>
        <source>The default settings are in use.</source>
        <translation>正在使用默认设置。</translation>
    </message>
    <message>
        <source>A copy is kept as %1</source>
        <translation>副本已保存为 %1</translation>
    </message>
    <message>
        <source>Settings were not saved. %1</source>
        <translation>设置未保存。%1</translation>
    </message>
    <message>
        <source>A timetable looks like &quot;mon-fri 22-7, sat-sun 0-24&quot;; &quot;%1&quot; does not</source>
        <translation>时间表的格式应如“mon-fri 22-7, sat-sun 0-24”；“%1”不符合</translation>
    </message>
    <message>
        <source>It returned a wrong hash. Lower any overclock, and try again.</source>
        <translation>设备返回了错误的哈希。如有超频请调低后重试。</translation>
    </message>
    <message>
        <source>The address is too long</source>
        <translation>地址过长</translation>
    </message>
    <message>
        <source>An address cannot contain &quot;%1&quot;</source>
        <translation>地址不能包含“%1”</translation>
    </message>
    <message>
        <source>the line is longer than %1 characters</source>
        <translation>该行超过 %1 个字符</translation>
    </message>
    <message>
        <source>the file ends where %1 should be</source>
        <translation>文件在应有%1的位置提前结束</translation>
    </message>
    <message>
        <source>the version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>the previous hash</source>
        <translation>前一区块哈希</translation>
    </message>
    <message>
        <source>the time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>the bits</source>
        <translation>bits 字段</translation>
    </message>
    <message>
        <source>the number of transactions</source>
        <translation>交易数量</translation>
    </message>
    <message>
        <source>a transaction id</source>
        <translation>交易 ID</translation>
    </message>
    <message>
        <source>the number of blocks</source>
        <translation>区块数量</translation>
    </message>
    <message>
        <source>there is more than the %1 blocks that the first line announces</source>
        <translation>内容多于首行声明的 %1 个区块</translation>
    </message>
    <message>
        <source>This is the old form of address, without a checksum; use the wallet&apos;s current one</source>
        <translation>这是不带校验和的旧式地址；请使用钱包当前的地址</translation>
    </message>
    <message>
        <source>A Blocknet address has 92 or 93 characters and 68 bytes; this has %1 and %2</source>
        <translation>Blocknet 地址应为 92 或 93 个字符、68 字节；此地址为 %1 个字符、%2 字节</translation>
    </message>
    <message>
        <source>The address fails its checksum, so it has a typing error</source>
        <translation>地址校验失败，存在输入错误</translation>
    </message>
    <message>
        <source>The address holds an invalid key</source>
        <translation>地址包含无效的密钥</translation>
    </message>
    <message>
        <source>A handle is 1 to 64 letters, digits, dots, dashes or underscores</source>
        <translation>别名由 1 至 64 个字母、数字、点、连字符或下划线组成</translation>
    </message>
    <message>
        <source>A memo has at most %1 bytes, and no control characters</source>
        <translation>备注最多 %1 字节，且不能含控制字符</translation>
    </message>
    <message>
        <source>%1 is missing or malformed</source>
        <translation>%1 缺失或格式错误</translation>
    </message>
    <message>
        <source>The node says: %1</source>
        <translation>节点消息：%1</translation>
    </message>
    <message>
        <source>The node would pay %1, not your address</source>
        <translation>节点将支付给 %1，而不是您的地址</translation>
    </message>
    <message>
        <source>The pool requires &quot;%1&quot;, which this version lacks</source>
        <translation>矿池要求“%1”，此版本不支持</translation>
    </message>
    <message>
        <source>The pool did not confirm the memo, so an exchange would not credit its payouts</source>
        <translation>矿池未确认备注，交易所将无法为其付款入账</translation>
    </message>
    <message>
        <source>The pool refused the login. %1</source>
        <translation>矿池拒绝登录。%1</translation>
    </message>
    <message>
        <source>The pool says: %1</source>
        <translation>矿池消息：%1</translation>
    </message>
    <message>
        <source>The URL is longer than %1 characters</source>
        <translation>URL 超过 %1 个字符</translation>
    </message>
    <message>
        <source>Unknown scheme &quot;%1&quot;; a URL looks like %2</source>
        <translation>未知协议“%1”；URL 的格式应如 %2</translation>
    </message>
    <message>
        <source>A URL needs a host and a port from 1 to 65535, as in %1</source>
        <translation>URL 需要主机和 1 至 65535 的端口，例如 %1</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习池</translation>
    </message>
    <message>
        <source>A pool needs the wallet or user name that it should pay</source>
        <translation>矿池需要用于收款的钱包或用户名</translation>
    </message>
    <message>
        <source>A TLS fingerprint needs a stratum+ssl:// URL</source>
        <translation>TLS 指纹需要 stratum+ssl:// 形式的 URL</translation>
    </message>
    <message>
        <source>It gives %1 work, at difficulty %2</source>
        <translation>已收到 %1 任务，难度为 %2</translation>
    </message>
    <message>
        <source>No work came within %1</source>
        <translation>%1内未收到任务</translation>
    </message>
    <message>
        <source>It has refused a run of shares (%1). Check the coin and the algorithm, and look for an update: the chain may have forked.</source>
        <translation>份额被连续拒绝（%1）。请检查币种和算法，并查看是否有更新：该链可能已分叉。</translation>
    </message>
    <message>
        <source>The node&apos;s reply is larger than %1</source>
        <translation>节点的响应大于 %1</translation>
    </message>
    <message>
        <source>The node refused the login. Give its password or its cookie file.</source>
        <translation>节点拒绝登录。请提供其密码或 Cookie 文件。</translation>
    </message>
    <message>
        <source>The node did not reply in time</source>
        <translation>节点响应超时</translation>
    </message>
    <message>
        <source>HTTP status %1, with no JSON</source>
        <translation>HTTP 状态 %1，无 JSON</translation>
    </message>
    <message>
        <source>The other side has stopped reading</source>
        <translation>对方已停止读取数据</translation>
    </message>
    <message>
        <source>A line was longer than %1</source>
        <translation>有一行数据超过 %1</translation>
    </message>
    <message>
        <source>A line was not a JSON object. Are the port and the scheme right?</source>
        <translation>有一行数据不是 JSON 对象。端口和协议是否正确？</translation>
    </message>
    <message>
        <source>%1. If the pool publishes the fingerprint %2, pin it to connect.</source>
        <translation>%1。如果矿池公布的指纹是 %2，固定该指纹即可连接。</translation>
    </message>
    <message>
        <source>The pool sent over %1 messages in a second</source>
        <translation>矿池在一秒内发送了超过 %1 条消息</translation>
    </message>
    <message>
        <source>The pool has been silent for %1</source>
        <translation>矿池已有 %1没有消息</translation>
    </message>
    <message>
        <source>The pool did not reply within %1</source>
        <translation>矿池在 %1内未响应</translation>
    </message>
    <message>
        <source>The certificate&apos;s fingerprint is %1, not the one that is pinned</source>
        <translation>证书指纹为 %1，与固定的指纹不符</translation>
    </message>
    <message>
        <source>The TLS fingerprint</source>
        <translation>TLS 指纹</translation>
    </message>
    <message>
        <source>The address is of no kind that this chain pays to</source>
        <translation>该链不支持向此类地址付款</translation>
    </message>
    <message>
        <source>The address mixes upper and lower case</source>
        <translation>地址混用了大小写</translation>
    </message>
    <message>
        <source>Solo mining needs the address that blocks will pay</source>
        <translation>Solo 挖矿需要接收区块奖励的地址</translation>
    </message>
    <message>
        <source>the node requires the rule &quot;%1&quot;, which Adit does not know</source>
        <translation>节点要求规则“%1”，而 Adit 不支持</translation>
    </message>
    <message>
        <source>This is not a %1 node: its genesis block is %2</source>
        <translation>这不是 %1 节点：其创世区块为 %2</translation>
    </message>
    <message>
        <source>The node is on the %1 network, and the address is for another</source>
        <translation>节点位于 %1 网络，而地址属于其他网络</translation>
    </message>
    <message>
        <source>Block %1 is saved, and will be submitted again. %2</source>
        <translation>区块 %1 已保存，将重新提交。%2</translation>
    </message>
    <message>
        <source>The node rejected block %1: %2</source>
        <translation>节点拒绝了区块 %1：%2</translation>
    </message>
    <message>
        <source>%1 at height %2</source>
        <translation>%1，高度 %2</translation>
    </message>
    <message>
        <source>Refused a job: %1</source>
        <translation>已拒绝任务：%1</translation>
    </message>
    <message>
        <source>Unusable message: %1</source>
        <translation>无法处理的消息：%1</translation>
    </message>
    <message>
        <source>The pool refused to subscribe: %1</source>
        <translation>矿池拒绝订阅：%1</translation>
    </message>
    <message>
        <source>Ignored the pool&apos;s request to move to another host, %1</source>
        <translation>已忽略矿池转到其他主机 %1 的请求</translation>
    </message>
    <message>
        <source>The pool asked for a new connection</source>
        <translation>矿池要求重新连接</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>被拒绝</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>unanswered</source>
        <translation>无应答</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已丢弃</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>The system refused %1 of memory</source>
        <translation>系统拒绝分配 %1 内存</translation>
    </message>
    <message>
        <source>cap %1</source>
        <translation>上限 %1</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 线程</translation>
    </message>
    <message>
        <source>%1 lanes</source>
        <translation>%1 通道</translation>
    </message>
    <message>
        <source>stage ratio ×%1</source>
        <translation>阶段比 ×%1</translation>
    </message>
    <message>
        <source>%1 ms batches</source>
        <translation>%1 毫秒批次</translation>
    </message>
    <message>
        <source>default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>%1 is tuned for %2: %3, %4% over the default</source>
        <translation>%1 已针对 %2 调优：%3，比默认高 %4%</translation>
    </message>
    <message>
        <source>The history in %1 cannot be used: %2</source>
        <translation>无法使用 %1 中的历史记录：%2</translation>
    </message>
</context>
<context>
    <name>adit::ui::AppearanceSection</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>As the desktop</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>A new language shows the next time that Adit opens.</source>
        <translation>新语言将在下次打开 Adit 时生效。</translation>
    </message>
    <message>
        <source>Price of a kWh</source>
        <translation>每度电价</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>货币</translation>
    </message>
</context>
<context>
    <name>adit::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>知道了</translation>
    </message>
    <message>
        <source>Practice earns nothing. To be paid, stop and enter a pool and your wallet.</source>
        <translation>练习池没有收益。要获得收益，请停止后填写矿池和钱包。</translation>
    </message>
</context>
<context>
    <name>adit::ui::BenchmarkDialog</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the results</source>
        <translation>保存结果</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Pipeline: from job to checked share</source>
        <translation>全流程：从任务到份额校验</translation>
    </message>
    <message>
        <source>Kernel: the device&apos;s own time</source>
        <translation>内核：仅设备自身耗时</translation>
    </message>
    <message>
        <source>A benchmark earns nothing. Any mining stops for it, and goes on afterwards.</source>
        <translation>基准测试没有收益。测试期间挖矿会停止，结束后继续。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Seconds a round</source>
        <translation>每轮秒数</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>对比…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Warming up, then measuring…</source>
        <translation>正在预热，随后测量…</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Compare with a saved run</source>
        <translation>与已保存的记录对比</translation>
    </message>
    <message>
        <source>With version rolling, where the algorithm has it</source>
        <translation>使用版本滚动（如算法支持）</translation>
    </message>
    <message>
        <source>Rounds done</source>
        <translation>已完成轮数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
</context>
<context>
    <name>adit::ui::Dashboard</name>
    <message>
        <source>Credited by the pool</source>
        <translation>矿池计入算力</translation>
    </message>
    <message>
        <source>Shares accepted</source>
        <translation>已接受份额</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Time range of the charts</source>
        <translation>图表时间范围</translation>
    </message>
    <message>
        <source>5 minutes</source>
        <translation>5 分钟</translation>
    </message>
    <message>
        <source>1 hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>6 hours</source>
        <translation>6 小时</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 小时</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>10 s</source>
        <translation>10 秒</translation>
    </message>
    <message>
        <source>60 s</source>
        <translation>60 秒</translation>
    </message>
    <message>
        <source>15 min</source>
        <translation>15 分钟</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Temp.</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>未在挖矿</translation>
    </message>
    <message>
        <source>A device needs attention</source>
        <translation>有设备需要处理</translation>
    </message>
    <message>
        <source>Practising %1</source>
        <translation>练习池：%1</translation>
    </message>
    <message>
        <source>Mining %1</source>
        <translation>正在挖 %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Waiting for work</source>
        <translation>等待任务</translation>
    </message>
    <message>
        <source>60 s: %1</source>
        <translation>60 秒：%1</translation>
    </message>
    <message>
        <source>15 min: %1</source>
        <translation>15 分钟：%1</translation>
    </message>
    <message>
        <source>Credited, but not paid</source>
        <translation>已计入，但无收益</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Known once shares come in</source>
        <translation>有份额后显示</translation>
    </message>
    <message>
        <source>Below the usual range of luck:</source>
        <translation>低于正常运气范围：</translation>
    </message>
    <message>
        <source>Usual range of luck:</source>
        <translation>正常运气范围：</translation>
    </message>
    <message>
        <source>Rejected: %1 · Stale: %2</source>
        <translation>拒绝：%1 · 过期：%2</translation>
    </message>
    <message>
        <source>Blocks found: %1</source>
        <translation>爆块数：%1</translation>
    </message>
    <message>
        <source>Lost in other ways: %1</source>
        <translation>其他损失：%1</translation>
    </message>
    <message>
        <source>Known while a GPU mines</source>
        <translation>GPU 挖矿时显示</translation>
    </message>
    <message>
        <source>%1 a day · %2 so far</source>
        <translation>每天 %1 · 累计 %2</translation>
    </message>
    <message>
        <source>No price is set</source>
        <translation>未设置电价</translation>
    </message>
    <message>
        <source>mining and tuning</source>
        <translation>挖矿并调优中</translation>
    </message>
</context>
<context>
    <name>adit::ui::DevicesSection</name>
    <message>
        <source>Every device</source>
        <translation>所有设备</translation>
    </message>
    <message>
        <source>Tune what is on Auto, while mining</source>
        <translation>挖矿时调优设为“自动”的项</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批次大小</translation>
    </message>
    <message>
        <source>The work in one launch. Smaller keeps a desktop smoother; larger wastes less between launches.</source>
        <translation>内核单次启动的工作量。越小桌面越流畅；越大启动间隙的损耗越少。</translation>
    </message>
    <message>
        <source>blocks a lane</source>
        <translation>块/通道</translation>
    </message>
    <message>
        <source>nonces</source>
        <translation>个 nonce</translation>
    </message>
    <message>
        <source>Register cap</source>
        <translation>寄存器上限</translation>
    </message>
    <message>
        <source>Lower lets more threads run at once, but too low spills to slow memory.</source>
        <translation>越低可同时运行的线程越多，但过低会溢出到慢速内存。</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>The most hashes in progress at once. Fewer is slower, and for Argon2id takes less memory.</source>
        <translation>同时计算的哈希数上限。越少越慢，Argon2id 占用的内存也越少。</translation>
    </message>
    <message>
        <source>VRAM limit</source>
        <translation>显存上限</translation>
    </message>
    <message>
        <source>Leaves memory to other programs. Argon2id&apos;s rate falls with it; the others need almost none.</source>
        <translation>为其他程序留出显存。Argon2id 的算力会随之下降；其他算法几乎不占显存。</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>CPU 线程</translation>
    </message>
    <message>
        <source>More is faster, and leaves less for you. Auto keeps one core free.</source>
        <translation>越多越快，留给您的资源也越少。“自动”会空出一个核心。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>%1: Auto</source>
        <translation>%1：自动</translation>
    </message>
    <message>
        <source>In use: %1</source>
        <translation>当前：%1</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
</context>
<context>
    <name>adit::ui::HistoryChart</name>
    <message>
        <source>What the chart shows</source>
        <translation>图表显示内容</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Picture (PNG)…</source>
        <translation>图片 (PNG)…</translation>
    </message>
    <message>
        <source>Table (CSV)…</source>
        <translation>表格 (CSV)…</translation>
    </message>
    <message>
        <source>Hashrate</source>
        <translation>算力</translation>
    </message>
    <message>
        <source>VRAM</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Shares accepted: %1, lost: %2</source>
        <translation>已接受份额：%1，损失：%2</translation>
    </message>
</context>
<context>
    <name>adit::ui::LanesPage</name>
    <message>
        <source>Lanes appear here while a device mines.</source>
        <translation>设备挖矿时，通道会显示在这里。</translation>
    </message>
    <message>
        <source>Lanes: %1 · Batch: %2 · Registers: %3</source>
        <translation>通道：%1 · 批次：%2 · 寄存器：%3</translation>
    </message>
    <message>
        <source>Each bar is one hash on its way. On a GPU they are staggered, and each holds only the memory that it has written so far.</source>
        <translation>每根柱条是一个正在计算的哈希。它们在 GPU 上错开进行，各自只占用已写入的内存。</translation>
    </message>
    <message>
        <source>A lane is a hash in progress. Only Argon2id&apos;s last long enough to be watched.</source>
        <translation>一条通道就是一个正在计算的哈希。只有 Argon2id 的耗时长到可以观察。</translation>
    </message>
    <message>
        <source>Memory pool of %1: %p% in use</source>
        <translation>内存池 %1：已用 %p%</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Progress of each lane</source>
        <translation>各通道进度</translation>
    </message>
    <message>
        <source>Memory pool in use</source>
        <translation>内存池用量</translation>
    </message>
</context>
<context>
    <name>adit::ui::LogPage</name>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Warnings and errors</source>
        <translation>警告和错误</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Nothing to show</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Which lines to show</source>
        <translation>要显示的行</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
</context>
<context>
    <name>adit::ui::MainWindow</name>
    <message>
        <source>Progress of tuning</source>
        <translation>调优进度</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>仪表盘</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Autotune</source>
        <translation>自动调优</translation>
    </message>
    <message>
        <source>Shares</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Solve &amp;Blocks…</source>
        <translation>求解区块(&amp;B)…</translation>
    </message>
    <message>
        <source>Open a block file</source>
        <translation>打开区块文件</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>基准测试(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Adit</source>
        <translation>关于 Adit(&amp;A)</translation>
    </message>
    <message>
        <source>About Adit</source>
        <translation>关于 Adit</translation>
    </message>
    <message>
        <source>Adit %1 is a GPU miner that takes no fee and sends no telemetry. It is free software under the GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Adit %1 是一款不抽水、不发送遥测数据的 GPU 挖矿软件。它是遵循 GPL 第 3 版或更新版本的自由软件，不附带任何担保。</translation>
    </message>
    <message>
        <source>Adit – Practice, which earns nothing</source>
        <translation>Adit – 练习池，没有收益</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Tuning: about %1 left</source>
        <translation>调优：约剩 %1</translation>
    </message>
    <message>
        <source>Adit is still mining. Stop it, or quit, from this icon.</source>
        <translation>Adit 仍在挖矿。可通过此图标停止或退出。</translation>
    </message>
</context>
<context>
    <name>adit::ui::Page</name>
    <message>
        <source>%1 blocks</source>
        <translation>%1 块</translation>
    </message>
    <message>
        <source>%1 nonces</source>
        <translation>%1 个 nonce</translation>
    </message>
    <message>
        <source>%1 (cap %2)</source>
        <translation>%1（上限 %2）</translation>
    </message>
</context>
<context>
    <name>adit::ui::PoolsSection</name>
    <message>
        <source>Add a Backup</source>
        <translation>添加备用矿池</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Wallet or user</source>
        <translation>钱包或用户名</translation>
    </message>
    <message>
        <source>At a node, its RPC user</source>
        <translation>连接节点时填 RPC 用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Most pools need none</source>
        <translation>多数矿池无需填写</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>矿工名</translation>
    </message>
    <message>
        <source>A name for this computer</source>
        <translation>这台计算机的名称</translation>
    </message>
    <message>
        <source>Exchange memo</source>
        <translation>交易所备注</translation>
    </message>
    <message>
        <source>Only if your exchange gave you one</source>
        <translation>仅在交易所提供时填写</translation>
    </message>
    <message>
        <source>Solo address</source>
        <translation>Solo 地址</translation>
    </message>
    <message>
        <source>Where a node&apos;s blocks pay</source>
        <translation>节点区块奖励的收款地址</translation>
    </message>
    <message>
        <source>Cookie file</source>
        <translation>Cookie 文件</translation>
    </message>
    <message>
        <source>A node&apos;s, in place of a password</source>
        <translation>节点的文件，可代替密码</translation>
    </message>
    <message>
        <source>TLS fingerprint</source>
        <translation>TLS 指纹</translation>
    </message>
    <message>
        <source>SHA-256, for a self-signed pool</source>
        <translation>SHA-256，用于自签名证书的矿池</translation>
    </message>
    <message>
        <source>Verify the TLS certificate</source>
        <translation>验证 TLS 证书</translation>
    </message>
    <message>
        <source>Proxy for all pools</source>
        <translation>所有矿池的代理</translation>
    </message>
    <message>
        <source>Backups take over while the pools above them are down. Adit goes back once those are well.</source>
        <translation>排在前面的矿池不可用时由备用矿池接替，恢复后 Adit 会自动切回。</translation>
    </message>
    <message>
        <source>Pools, in order</source>
        <translation>矿池（按顺序）</translation>
    </message>
</context>
<context>
    <name>adit::ui::ProfileMenu</name>
    <message>
        <source>&amp;Profile</source>
        <translation>配置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>New Profile</source>
        <translation>新建配置</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Rename Profile</source>
        <translation>重命名配置</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Paste Command Line</source>
        <translation>粘贴命令行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy as Command Line</source>
        <translation>复制为命令行(&amp;C)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Delete Profile</source>
        <translation>删除配置</translation>
    </message>
    <message>
        <source>Delete &quot;%1&quot;, with its pools and wallet?</source>
        <translation>删除“%1”及其矿池和钱包？</translation>
    </message>
    <message>
        <source>Import Profiles</source>
        <translation>导入配置</translation>
    </message>
    <message>
        <source>Imported. Check the wallet, and enter any password again.</source>
        <translation>已导入。请核对钱包，如有密码请重新输入。</translation>
    </message>
    <message>
        <source>Export Profile, Without Passwords</source>
        <translation>导出配置（不含密码）</translation>
    </message>
    <message>
        <source>Copied. Put the password in place of %1.</source>
        <translation>已复制。请将 %1 替换为密码。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>adit::ui::RulesSection</name>
    <message>
        <source>Load limit</source>
        <translation>负载上限</translation>
    </message>
    <message>
        <source>Devices rest between batches, so half the load gives half the rate and a smoother desktop.</source>
        <translation>设备在批次之间休息，因此负载减半则算力减半，桌面也更流畅。</translation>
    </message>
    <message>
        <source>Rest a card that reaches</source>
        <translation>显卡温度达到</translation>
    </message>
    <message>
        <source>Temperature to pause at</source>
        <translation>暂停温度</translation>
    </message>
    <message>
        <source>until it is down to</source>
        <translation>时暂停，直到降至</translation>
    </message>
    <message>
        <source>Temperature to resume at</source>
        <translation>恢复温度</translation>
    </message>
    <message>
        <source>Adit changes no clocks, fans or power limits.</source>
        <translation>Adit 不会更改频率、风扇或功耗限制。</translation>
    </message>
    <message>
        <source>Mine only once I have been away for</source>
        <translation>仅在我离开以下时长后挖矿</translation>
    </message>
    <message>
        <source>Minutes away</source>
        <translation>离开分钟数</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>No effect: this desktop does not report it</source>
        <translation>无效：此桌面环境不提供该信息</translation>
    </message>
    <message>
        <source>Mine only on mains power</source>
        <translation>仅在接通电源时挖矿</translation>
    </message>
    <message>
        <source>No effect: this computer reports no battery</source>
        <translation>无效：未检测到电池</translation>
    </message>
    <message>
        <source>Timetable: Adit mines in the marked hours. Click, drag or press Space to change them.</source>
        <translation>时间表：Adit 在标记的时段挖矿。可单击、拖动或按空格键更改。</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>时间表</translation>
    </message>
</context>
<context>
    <name>adit::ui::SettingsDialog</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>%1 的设置</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Devices</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Pools</source>
        <translation>矿池(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Limits</source>
        <translation>限制(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>常规(&amp;G)</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>已保存</translation>
    </message>
    <message>
        <source>The settings are as they were</source>
        <translation>设置已还原</translation>
    </message>
    <message>
        <source>Before: %1. Measuring…</source>
        <translation>之前：%1。正在测量…</translation>
    </message>
    <message>
        <source>Before: %1. After: %2 (%3%)</source>
        <translation>之前：%1。之后：%2（%3%）</translation>
    </message>
</context>
<context>
    <name>adit::ui::SetupBar</name>
    <message>
        <source>Test Connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Empty for Practice</source>
        <translation>留空则使用练习池</translation>
    </message>
    <message>
        <source>stratum+tcp://host:port for a pool, or http://host:port for your own node. You can paste a pool&apos;s whole command line here.</source>
        <translation>矿池填 stratum+tcp://host:port，自己的节点填 http://host:port。也可在此粘贴矿池提供的整条命令行。</translation>
    </message>
    <message>
        <source>Frees the card&apos;s memory, and stays connected</source>
        <translation>释放显存并保持连接</translation>
    </message>
    <message>
        <source>P&amp;rofile</source>
        <translation>配置(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Algorithm</source>
        <translation>算法(&amp;A)</translation>
    </message>
    <message>
        <source>P&amp;ool</source>
        <translation>矿池(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Wallet</source>
        <translation>钱包(&amp;W)</translation>
    </message>
    <message>
        <source>Filled in from the command line</source>
        <translation>已根据命令行填写</translation>
    </message>
    <message>
        <source>Filled in from the command line, without %1</source>
        <translation>已根据命令行填写，已略过 %1</translation>
    </message>
    <message>
        <source>Practice needs none</source>
        <translation>练习池无需钱包</translation>
    </message>
    <message>
        <source>Your payout address</source>
        <translation>您的收款地址</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>With the exchange memo %1</source>
        <translation>附带交易所备注 %1</translation>
    </message>
</context>
<context>
    <name>adit::ui::SharesPage</name>
    <message>
        <source>Latest shares</source>
        <translation>最新份额</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>The pool&apos;s reason</source>
        <translation>矿池给出的原因</translation>
    </message>
    <message>
        <source>Difficulty asked: %1</source>
        <translation>要求难度：%1</translation>
    </message>
    <message>
        <source>No shares yet. A share is a hash good enough for the pool to count as proof of your work.</source>
        <translation>暂无份额。份额是达到矿池要求、可作为您工作量证明的哈希。</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveDialog</name>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the nonces</source>
        <translation>保存 nonce</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Solve Blocks</source>
        <translation>求解区块</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Done in %1 s.</source>
        <translation>已完成，用时 %1 秒。</translation>
    </message>
    <message>
        <source>Blocks with no solution: %1</source>
        <translation>无解的区块：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Blocks done</source>
        <translation>已完成区块</translation>
    </message>
</context>
<context>
    <name>adit::ui::SolveModel</name>
    <message>
        <source>no solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>区块</translation>
    </message>
    <message>
        <source>Nonces tried</source>
        <translation>已尝试 nonce</translation>
    </message>
    <message>
        <source>Lowest nonce</source>
        <translation>最小 nonce</translation>
    </message>
</context>
<context>
    <name>adit::ui::Tray</name>
    <message>
        <source>Show Adit</source>
        <translation>显示 Adit</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Not mining</source>
        <translation>未在挖矿</translation>
    </message>
    <message>
        <source>Practice, which earns nothing: %1</source>
        <translation>练习池（没有收益）：%1</translation>
    </message>
    <message>
        <source>Mining: %1</source>
        <translation>挖矿中：%1</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>adit::ui::TuningPage</name>
    <message>
        <source>Re-tune</source>
        <translation>重新调优</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Rate of each candidate</source>
        <translation>各候选方案的算力</translation>
    </message>
    <message>
        <source>Adit tunes each GPU while it mines, and remembers the result. Start mining to see it here.</source>
        <translation>Adit 会在挖矿时调优每个 GPU 并记住结果。开始挖矿后即可在此查看。</translation>
    </message>
    <message>
        <source>Not tuned: it runs with the defaults.</source>
        <translation>未调优：使用默认值运行。</translation>
    </message>
    <message>
        <source>Compiling candidates. Mining goes on meanwhile.</source>
        <translation>正在编译候选方案，挖矿照常进行。</translation>
    </message>
    <message>
        <source>Trying candidates in turn, while mining. Gain so far: %1%</source>
        <translation>正在边挖矿边轮流测试候选方案。目前提升：%1%</translation>
    </message>
    <message>
        <source>Tuned. Nothing beat the default by more than the noise.</source>
        <translation>已调优。没有方案比默认值高出误差范围。</translation>
    </message>
    <message>
        <source>Tuned: %1, which is %2% over the default.</source>
        <translation>已调优：%1，比默认高 %2%。</translation>
    </message>
    <message>
        <source>About %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>已淘汰</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Progress of tuning</source>
        <translation>调优进度</translation>
    </message>
</context>
<context>
    <name>adit::ui::Welcome</name>
    <message>
        <source>Try Practice</source>
        <translation>试用练习池</translation>
    </message>
    <message>
        <source>Welcome to Adit</source>
        <translation>欢迎使用 Adit</translation>
    </message>
    <message>
        <source>See how fast it goes</source>
        <translation>看看有多快</translation>
    </message>
    <message>
        <source>Practice is a pool inside Adit. It checks every share, needs no wallet, and earns nothing.</source>
        <translation>练习池是 Adit 内置的矿池。它会校验每个份额，无需钱包，也没有收益。</translation>
    </message>
    <message>
        <source>Mine for real</source>
        <translation>正式挖矿</translation>
    </message>
    <message>
        <source>Above, pick the coin, then enter your pool and your wallet, or paste the pool&apos;s whole command line. Test the connection, and start.</source>
        <translation>在上方选择币种，填写矿池和钱包，或粘贴矿池提供的整条命令行。测试连接后即可开始。</translation>
    </message>
    <message>
        <source>Enter a Pool</source>
        <translation>填写矿池</translation>
    </message>
    <message>
        <source>Looking for graphics cards…</source>
        <translation>正在查找显卡…</translation>
    </message>
</context>
</TS>
