// For each rule, where it is written and its Chinese. The English is the package's: src/api/wording.ts.

const HTML = 'https://html.spec.whatwg.org/multipage/';
export const PROCESSING_MODEL = `${HTML}webappapis.html#event-loop-processing-model`;
const TASK_QUEUES = `${HTML}webappapis.html#task-queue`;
const TIMERS = `${HTML}timers-and-user-prompts.html#run-steps-after-a-timeout`;
const RENDERING = `${HTML}webappapis.html#update-the-rendering`;
const JOBS = 'https://tc39.es/ecma262/#sec-jobs';
const CHROMIUM = 'https://github.com/chromium/chromium/blob/main/';
const CHROMIUM_SCHEDULER = `${CHROMIUM}third_party/blink/renderer/platform/scheduler/main_thread/main_thread_scheduler_impl.cc`;
const IDLE = 'https://w3c.github.io/requestidlecallback/';
const LIBUV = 'https://docs.libuv.org/en/v1.x/design.html#the-i-o-loop';
const NODE_PROCESS = 'https://nodejs.org/api/process.html';
const NODE_TIMERS = 'https://github.com/nodejs/node/blob/main/lib/internal/timers.js';

export const RULES: Record<string, readonly [link: string, zh: string]> = {
  'only-task': [PROCESSING_MODEL, '没有其他任务在等待。'],
  'oldest-first': [PROCESSING_MODEL, '在可以运行的任务中，它等得最久。'],
  'waited-for-it': [PROCESSING_MODEL, '没有别的任务可以运行，事件循环一直在等它。'],
  'higher-priority': [TASK_QUEUES, '它所在的任务源，优先级高于那些更早的任务。'],
  'timers-yield': [
    `${CHROMIUM}base/task/sequence_manager/task_queue_selector.cc`,
    '连续运行三个定时器后，引擎会让一个普通任务插入。',
  ],
  'same-batch': [TASK_QUEUES, '引擎把这些任务作为一批运行，中间不插入其他任务。'],
  'same-task': [PROCESSING_MODEL, '它是同一个任务的剩余部分。'],
  'free-choice': [PROCESSING_MODEL, '标准允许引擎在各任务源之间自由选择。'],
  'three-in-four': [TASK_QUEUES, '每四轮中有三轮给用户输入，剩下一轮给其他任务。'],
  'frame-after-input': [CHROMIUM_SCHEDULER, '用户输入之后，引擎会优先安排下一帧。'],
  'frame-yields': [PROCESSING_MODEL, '在任务执行期间到期的帧，会让已经到期的任务先运行。'],
  'frame-starved': [CHROMIUM_SCHEDULER, '太久没有渲染，这一帧被提到了其他任务之前。'],
  'microtask-checkpoint': [
    `${HTML}webappapis.html#perform-a-microtask-checkpoint`,
    '调用栈一清空，微任务就按入队顺序执行，先于任何其他任务。',
  ],
  'frame-callbacks-in-order': [
    `${HTML}imagebitmap-and-animations.html#run-the-animation-frame-callbacks`,
    '一帧按照请求的先后执行它的回调。',
  ],
  'frame-events-in-order': [RENDERING, '一帧先按顺序触发积攒的事件，再执行帧回调。'],
  'observers-in-order': [RENDERING, '观察者按创建的先后被调用。'],
  'idle-callbacks-in-order': [`${IDLE}#invoke-idle-callbacks-algorithm`, '空闲期内，回调按请求的先后运行。'],
  'idle-timeout': [`${IDLE}#invoke-idle-callback-timeout-algorithm`, '还没等到空闲，它的 timeout 就到了。'],
  'input-in-order': [TASK_QUEUES, '输入事件按用户操作的先后送达。'],
  'entry-first': ['https://nodejs.org/api/modules.html', 'Node 先运行入口文件，再启动事件循环。'],
  'ticks-first': [
    `${NODE_PROCESS}#processnexttickcallback-args`,
    '每个回调结束后，Node 先执行所有 process.nextTick 回调，再执行微任务。',
  ],
  'rejections-last': [
    `${NODE_PROCESS}#event-unhandledrejection`,
    'tick 和微任务都执行完后，Node 才报告被拒绝的 Promise。',
  ],
  'timer-list-due': [NODE_TIMERS, '现在是 timers 阶段，这个定时器排在最先到期的列表之首。'],
  'same-timer-list': [NODE_TIMERS, 'Node 先运行同一时长的所有到期定时器，再处理其他时长。'],
  'poll-phase': [LIBUV, '现在是 poll 阶段，这个 I/O 已经完成。'],
  'port-in-a-row': [LIBUV, '在 poll 阶段，一个端口会连续处理它的所有消息，包括新到的。'],
  'check-phase': [LIBUV, '现在是 check 阶段，执行在它开始之前排入的 immediate。'],
  'close-phase': [LIBUV, '关闭回调在 immediate 之后执行，后关闭的先执行。'],
  'loop-is-empty': [`${NODE_PROCESS}#event-beforeexit`, '已经没有任何东西让事件循环保持运行。'],
  'program-order': [JOBS, '两行由同一个回调输出，而回调总是完整执行。'],
  'cause-first': [JOBS, '后面的工作正是由前面的工作排入的。'],
  'first-in-first-out': [TASK_QUEUES, '它们在同一个队列里等待，先进先出。'],
  'timer-order': [TIMERS, '定时器要等所有更早设置、延迟不比它长的定时器先运行。'],
  'earlier-deadline': [TIMERS, '它的定时器设置得更晚，但更早到期。'],
  'never-printed': [PROCESSING_MODEL, '无论哪次运行，这段代码都不会在那里输出这一行。'],
  'not-finished': [PROCESSING_MODEL, '这段代码的输出总是比这更多。'],
};
