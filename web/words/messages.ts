// Chinese for the package's cuts, notes, reasons and option errors. `{}` is a value, which may be another of these.

export const MESSAGES: Record<string, string> = {
  'This code did not yield to the event loop within the work limit (limits.work).':
    '直到用完工作量上限（limits.work），这段代码都没有把线程交还给事件循环。',
  'This keeps repeating, so the run stops after {} s of virtual time.':
    '它会不断重复，所以运行在虚拟时间 {} 秒后停止。',
  'Work is still waiting at the time horizon of {} s (limits.horizonMs).':
    '到达 {} 秒的时间上限（limits.horizonMs）时，仍有工作在等待。',
  'The scenario needs more than {} MB of memory (limits.memoryBytes).':
    '代码需要的内存超过了 {} MB（limits.memoryBytes）。',
  'The scenario printed more than {} million characters.': '代码输出的字符超过了 {} 百万个。',
  'The scenario printed more than {} lines (limits.lines).': '代码的输出超过了 {} 行（limits.lines）。',
  'The scenario used up the work limit (limits.work).': '代码用完了工作量上限（limits.work）。',
  'Microtasks keep queueing microtasks ({} so far), so no task or frame gets a turn.':
    '微任务不断排入新的微任务（已有 {} 个），任务和渲染都轮不到。',
  'process.nextTick callbacks keep queueing more ({} so far), so the loop gets no turn.':
    'process.nextTick 回调不断排入新的回调（已有 {} 个），事件循环无法继续。',
  'The page calls document.write() more than {} times.': '页面调用 document.write() 超过了 {} 次。',
  "Something here nests too deeply for the host's stack.": '这里的嵌套太深，超出了宿主的栈。',
  'The host has no more memory to give.': '宿主已没有更多内存可用。',
  'The scenario parses or converts more than {} MB of text in one call.':
    '代码在一次调用中解析或转换的文本超过了 {} MB。',
  'Callbacks are queued faster than they run, so they pile up ({} are waiting).':
    '回调排入的速度快于执行的速度，因此越积越多（已有 {} 个在等待）。',
  'Line {} is a Markdown fence. Keep only the code between one pair of fences.':
    '第 {} 行是 Markdown 代码围栏。请只保留一对围栏之间的代码。',
  'Line {} has the character U+{}, which is no part of JavaScript. Web pages and input methods put such lookalikes and invisible marks into code.':
    '第 {} 行有字符 U+{}，它不属于 JavaScript。网页和输入法会把这类形似的符号或不可见的标记带进代码。',
  'The realm could not be set up: {}': '无法初始化运行环境：{}',
  'shadowloop does not model {}.': 'shadowloop 没有模拟：{}。',

  '`using` declarations': '`using` 声明',
  'Intl.Segmenter on so long a text': '对这么长的文本使用 Intl.Segmenter',
  'the parsing of this markup': '对这段标记的解析',
  'import attributes': '导入属性',
  'the v flag of regular expressions': '正则表达式的 v 标志',
  'modifiers in regular expressions': '正则表达式中的修饰符',
  'HTML pages under Node: choose a browser profile': 'Node 下的 HTML 页面，请选择一个浏览器引擎',
  'scopes in import maps': '导入映射中的 scopes',
  'scripts in SVG': 'SVG 中的脚本',
  'declarative shadow roots': '声明式影子根',
  'the size of an image that is no PNG or GIF': 'PNG 和 GIF 以外的图片的尺寸',
  'XML parsing': 'XML 解析',
  'manual slot assignment': '手动分配插槽',
  'form-associated custom elements': '与表单关联的自定义元素',
  'the selector {}': '选择器 {}',
  'navigating to another page': '跳转到其他页面',
  'reloading the page': '重新加载页面',
  'leaving the page by submitting a form': '提交表单并离开页面',
  'streaming an encoding other than UTF-8': '流式解码 UTF-8 以外的编码',
  'document.write() after parsing': '解析结束后的 document.write()',
  'documents from XMLHttpRequest': 'XMLHttpRequest 返回的文档',
  'typing into contenteditable elements': '在 contenteditable 元素中输入',
  'setRangeText() with a range': '带范围参数的 setRangeText()',
  'CSS transitions': 'CSS 过渡',
  'CSS animations': 'CSS 动画',
  'performance entries of type "{}"': '类型为“{}”的性能条目',
  'transferring a port under Node': '在 Node 下转移端口',
  'numeric flags of fs.open': 'fs.open 的数字标志',
  'standard input': '标准输入',
  'dns.lookup of any name but localhost': '用 dns.lookup 查询 localhost 以外的名字',
  'events.getEventListeners for an EventTarget': '对 EventTarget 使用 events.getEventListeners',
  "the module '{}'": '模块“{}”',

  '{} are not modelled, so their events do not fire.': '没有模拟 {}，所以相关事件不会触发。',
  'A link that downloads a file or opens another window does nothing here.':
    '下载文件或打开新窗口的链接在这里不起作用。',
  'Geometry comes from inline pixel sizes only. This page needs more (text, a stylesheet or other CSS), so its sizes and positions are estimates.':
    '几何信息只来自内联的像素尺寸。这个页面还依赖文字、样式表或其他 CSS，所以尺寸和位置只是估计值。',
  'Node never exits here: an open port with a listener keeps it alive.': 'Node 不会退出：带有监听器的端口仍然开着。',
  'Smooth scrolling takes one frame here, and many in a browser.': '平滑滚动在这里只用一帧，在浏览器中则需要很多帧。',
  'The {} key fires its events here, but does not scroll or change a control.':
    '{} 键在这里会触发事件，但不会滚动页面或改变控件。',
  'The input at {} ms was left out: nothing visible matched {}.': '{} 毫秒处的输入被忽略：没有可见的元素匹配 {}。',
  'No route answers {}, so it got the default: status 200 and the body {}.':
    '没有为 {} 设置响应，所以使用默认值：状态 200，响应体 {}。',
  'This release of WebKit has a fault: `for await` over an array never goes on once an item rejects.':
    '这个版本的 WebKit 有缺陷：用 `for await` 遍历数组时，一旦某一项被拒绝，就再也不会继续。',
  '{}() would stop the page until the user answers. Here it is dismissed at once.':
    '{}() 会暂停页面，直到用户作答。在这里它会被立即关闭。',
  'A module that the scenario imports could not be loaded, so it did not run.':
    '代码导入的某个模块无法加载，所以它没有运行。',
  "getComputedStyle() sees inline styles only, and not the page's stylesheets.":
    'getComputedStyle() 只能看到内联样式，看不到页面的样式表。',
  'getComputedStyle() has no value for "{}" here, and gives an empty string.':
    'getComputedStyle() 在这里没有“{}”的值，返回空字符串。',
  'The media feature {} is not modelled, and does not match.': '没有模拟媒体特性 {}，按不匹配处理。',
  '{} is not modelled: it keeps what was assigned, to no other effect.':
    '没有模拟 {}：它只保存赋给它的值，没有其他作用。',
  "`{}` is Node's, and browsers lack it. Choose the node profile to run code that is written for Node.":
    '`{}` 是 Node 特有的，浏览器里没有。要运行为 Node 编写的代码，请把引擎选为 Node。',
  'Node prints a warning here. {}': 'Node 会在这里输出一条警告。{}',
  'There is no "{}": the virtual file system starts with only the scenario\'s own file.':
    '“{}”不存在：虚拟文件系统一开始只有这段代码自己的文件。',
  'Derived keys take their usual time, but their bytes are made up.': '派生密钥的耗时与通常一样，但内容是编造的。',
  'A top-level await never settles, so Node exits with code 13.':
    '顶层 await 永远不会敲定，所以 Node 以退出码 13 结束。',

  'A run was cut short. {}': '有一次运行被提前终止。{}',
  'This keeps repeating, so the run stops.': '它会不断重复，所以运行停止。',
  'Microtasks keep queueing microtasks, so no task or frame gets a turn.':
    '微任务不断排入新的微任务，任务和渲染都轮不到。',
  'process.nextTick callbacks keep queueing more, so the loop gets no turn.':
    'process.nextTick 回调不断排入新的回调，事件循环无法继续。',
  'In the runs that were tried: {}': '在尝试过的运行中：{}',
  'The first line can happen. Then comes {}, never {}. {}': '第一行可能出现。之后只可能是 {}，不可能是 {}。{}',
  'The first {} lines can happen. Then comes {}, never {}. {}': '前 {} 行可能出现。之后只可能是 {}，不可能是 {}。{}',
  'First comes {}, never {}. {}': '最先只可能是 {}，不可能是 {}。{}',
  '"{}" or {}': '"{}" 或 {}',
  'the end': '输出的末尾',
  'The search ran out of budget (maxSchedules).': '搜索用完了预算（maxSchedules）。',
  'The search ran out of memory.': '搜索用完了内存。',
  'The scenario uses Math.random, and only {} seeds were tried.': '代码使用了 Math.random，而搜索只尝试了 {} 个种子。',
  'The run makes too many choices: only the first 20,000 were varied.': '运行中的选择太多，只尝试改变了前 20,000 个。',
  'Some timings were too intricate to solve.': '有些时序过于复杂，无法求解。',
  'Some schedules did not lead where they were meant to.': '有些调度没有得到预期的结果。',
  'What the scenario prints depends on the times that it reads, and only some of those were tried.':
    '场景的输出取决于它读到的时间，而搜索只尝试了其中一部分。',
  'Line {} changes with the clock, so its words were not compared. This run prints {}.':
    '第 {} 行随时钟而变，因此没有比较它的文字。这次运行输出的是 {}。',
  'It holds in this engine. What the standards allow was not searched to the end.':
    '在此引擎中成立。标准允许的情况没有搜索完。',
  'The scenario reads the clock. Stalls were tried wherever they change the order of queued work, and of a few lengths before its first clock reads. What it does with other times that it could read was not searched.':
    '代码读取了时钟。搜索尝试了所有会改变排队顺序的停顿，以及最初几次读取时钟前几种长度的停顿。读到其他时间时的行为没有搜索。',

  'Another order won every real run. The engine could print the predicted one, but the prediction is wrong.':
    '每次真实运行都是另一种顺序。引擎虽然可能输出预测的顺序，但这个预测是错的。',
  'It was not run for real, since it would not end there either. {}': '没有真实运行，因为它在浏览器里同样不会结束。{}',
  'They agree as far as the prediction goes. {}': '在预测所及的范围内两者一致。{}',
  'The lines agree, but the uncaught errors do not.': '输出一致，但未捕获的错误不一致。',
  'The sandboxed frame has no storage or cookies.': '沙箱框架没有存储和 Cookie。',
  'The sandboxed frame has no address of its own, so its history and location are restricted.':
    '沙箱框架没有自己的地址，history 和 location 受到限制。',
  'The sandboxed frame cannot load scripts or modules from routes.': '沙箱框架无法从 routes 加载脚本或模块。',
  "The sandboxed frame's network is a stand-in that answers from timers.": '沙箱框架的网络是用定时器模拟的。',
  'WebKit slows frames, and aligns nested timers to 30 ms, in a sandboxed frame that was not clicked.':
    '在未被点击过的沙箱框架里，WebKit 会降低帧率，并把嵌套定时器对齐到 30 毫秒。',
  'The frame was out of view or its tab was hidden, so the browser held back timers and frames.':
    '框架不在视野内或标签页被隐藏，浏览器推迟了定时器和渲染。',
  'Only plain clicks and key presses are recorded, and this page may have noticed more.':
    '只有普通的点击和按键会被录制，而这个页面可能还感知到了其他操作。',
  'The frame got stuck or went away, and was removed.': '框架卡住或已离开，已被移除。',
  'The sandboxed frame turns off whatever could open a connection, such as link elements and inner frames.':
    '沙箱框架禁用了一切可能建立连接的东西，例如 link 元素和内嵌框架。',
  'The sandboxed frame cancels a mouse press that may be on a link, since Firefox would connect to it.':
    '沙箱框架会取消可能落在链接上的鼠标按下事件，否则 Firefox 会连接该链接。',
  'The page tried to go to another address, which ended its run.': '页面试图跳转到其他地址，运行因此结束。',
  'The worker could not be loaded.': '无法加载 Worker。',
  'Could not load {}: status {}': '无法加载 {}：状态 {}',

  'The shadowloop comment is wrong at line {}: {}': 'shadowloop 注释的第 {} 行有误：{}',
  'it does not end with {}': '它没有以 {} 结尾',
  'it can hold "input" and "routes", but not "{}"': '它可以包含“input”和“routes”，但不能包含“{}”',
  'it is not JSON ({})': '它不是合法的 JSON（{}）',
  'The schedule has format {}, which needs a newer shadowloop': '这个调度的格式是 {}，需要更新版本的 shadowloop',
  'The schedule is damaged: pass one that explore or check returned': '调度已损坏：请使用 explore 或 check 返回的调度',
  'The source is longer than {} characters': '代码超过了 {} 个字符',
  '{} has no field "{}"; its fields are {}': '{} 没有“{}”字段，它的字段有 {}',
  '{} must be a number from {} to {}, not {}': '{} 必须是 {} 到 {} 之间的数，而不是 {}',
  '{} must be {}, but is missing': '{} 必须是{}，但没有提供',
  '{} must be {}, but is {}': '{} 必须是{}，实际却是 {}',
  '{} must be one of {}, not {}': '{} 必须是 {} 之一，而不是 {}',
  'each key of routes': 'routes 的每个键',
  'one of {}': ' {} 之一',
  'an array': '数组',
  'a URL': '网址',
  'milliseconds, 0 or more': '不小于 0 的毫秒数',
  'a number of pixels': '像素数',
  'the text to type': '要输入的文字',
  'a CSS selector such as {}': '形如 {} 的 CSS 选择器',
  'a key such as "Enter" or "a"': '形如 "Enter" 或 "a" 的按键',
  'a string, or a value that JSON can hold': '字符串，或 JSON 能表示的值',
  'a whole number from 200 to 599': '介于 200 到 599 的整数',
  'an object of HTTP headers such as {}': '形如 {} 的 HTTP 头对象',
  'an object such as {}': '形如 {} 的对象',
  'an object whose keys are URLs': '以网址为键的对象',
};
