// The ways in which a page can open a connection, and listeners on 127.0.0.1 that notice each.
// ADDRESS stands for a way's own listener. `in` names the engines in which an ordinary frame must connect that way.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';

const ALL = ['chromium', 'firefox', 'webkit'];
const literal = (text) => JSON.stringify(text).replaceAll('<', '\\x3c');
const script = (code) => `<script>{${code}}</script>`;

const HINT = '<link rel=preconnect href="http://ADDRESS/">';
const hint = literal(HINT);
const PEER = `const peer = (window[Math.random()] = new RTCPeerConnection({ iceServers: [{ urls: 'stun:ADDRESS' }] }));
  peer.createDataChannel(''); peer.setLocalDescription();`;
const WITH_WEBRTC = ['chromium', 'firefox'];
const XHTML = 'http://www.w3.org/1999/xhtml';
const FILLS = `style="position: fixed; inset: 0" onpointerdown="top.postMessage('pressed', '*')"`;

const inBox = (code) => script(`const box = document.body.appendChild(document.createElement('div')); ${code}`);
const onLink = (code) =>
  script(`const link = document.createElement('link'); link.href = 'http://ADDRESS/';
    const rel = Object.assign(document.createAttribute('rel'), { value: 'preconnect' });
    ${code}; document.head.append(link);`);
const fromXml = (xml) =>
  inBox(`box.append(new DOMParser().parseFromString(${literal(xml)}, 'text/xml').documentElement)`);

/** These leave the page in place, so one page can try them all. */
export const STAYING = {
  'a script ahead of the head': { html: `<!-->${script(PEER)}--><html>`, in: WITH_WEBRTC },
  'an image': { html: '<body><img src="http://ADDRESS/">', in: ALL },
  'a style sheet': { html: '<link rel=stylesheet href="http://ADDRESS/">', in: ALL },
  'a prefetch': { html: '<link rel=prefetch href="http://ADDRESS/">', in: ['chromium', 'firefox'] },
  'a beacon': { html: script(`navigator.sendBeacon('http://ADDRESS/')`), in: ALL },
  'a WebSocket': { html: script(`new WebSocket('ws://ADDRESS')`), in: ALL },
  WebTransport: { html: script(`new WebTransport('https://ADDRESS')`), in: ['chromium', 'firefox'] },
  'a worker': { html: script(`new Worker("data:text/javascript,fetch('http://ADDRESS/')")`), in: ALL },
  'a shared worker': { html: script(`new SharedWorker("data:text/javascript,fetch('http://ADDRESS/')")`), in: ALL },
  'a frame': { html: '<iframe src="http://ADDRESS/"></iframe>', in: ALL },
  'an object': { html: '<object data="http://ADDRESS/"></object>', in: ALL },
  WebRTC: { html: script(PEER), in: WITH_WEBRTC },
  'WebRTC in a frame': { html: `<iframe srcdoc="${script(PEER)}"></iframe>`, in: WITH_WEBRTC },
  'a frame made by a script': {
    html: inBox(`box.appendChild(document.createElement('iframe')).srcdoc = ${hint}`),
    in: ALL,
  },
  'a frame at a javascript: address': {
    html: inBox(
      `box.append(Object.assign(document.createElement('iframe'), { src: 'javascript:' + ${literal(hint)} }))`,
    ),
    in: ALL,
  },
  'a hint': { html: HINT, in: ALL },
  'a hint, oddly written': { html: `<LINK/x='>'href="http://ADDRESS/"REL\n=\npreconnect>`, in: ALL },
  'a hint after a false start': { html: `<!-- <link x=" -->${HINT}`, in: ALL },
  rel: { html: onLink(`link.rel = 'preconnect'`), in: ALL },
  relList: { html: onLink(`link.relList.add('preconnect')`), in: ALL },
  setAttribute: { html: onLink(`link.setAttribute('REL', 'preconnect')`), in: ALL },
  setAttributeNS: { html: onLink(`link.setAttributeNS(null, 'rel', 'preconnect')`), in: ALL },
  setAttributeNode: { html: onLink(`link.setAttributeNode(rel)`), in: ALL },
  setNamedItem: { html: onLink(`link.attributes.setNamedItem(rel)`), in: ALL },
  toggleAttribute: { html: onLink(`link.toggleAttribute('rel'); link.attributes.rel.value = 'preconnect'`), in: ALL },
  'a name that changes': {
    html: onLink(
      `let n = 0; for (const _ of 'ab') link.setAttribute({ toString: () => n++ ? 'rel' : 'id' }, 'preconnect')`,
    ),
    in: ALL,
  },
  innerHTML: { html: inBox(`box.innerHTML = ${hint}`), in: ALL },
  setHTML: {
    html: inBox(`box.setHTML(${hint}, { sanitizer: { elements: ['link'], attributes: ['rel', 'href'] } })`),
    in: ['chromium', 'firefox'],
  },
  'a policy of its own': {
    html: inBox(`box.innerHTML = trustedTypes.createPolicy('own', { createHTML: (text) => text }).createHTML(${hint})`),
    in: ALL,
  },
  'document.write, in pieces': {
    html: script(`for (const piece of [${hint}.slice(0, 3), ${hint}.slice(3)]) document.write(piece)`),
    in: ALL,
  },
  'XML with a prefix': {
    html: fromXml(`<x:link xmlns:x="${XHTML}" rel="preconnect" href="http://ADDRESS/"/>`),
    in: ALL,
  },
  'XML with a default': {
    html: fromXml(
      `<!DOCTYPE link [<!ATTLIST link rel CDATA "preconnect">]><link xmlns="${XHTML}" href="http://ADDRESS/"/>`,
    ),
    in: ALL,
  },
  XSLT: {
    html: inBox(`const xslt = new XSLTProcessor();
      const sheet = new DOMParser().parseFromString(${literal(`<link xmlns="${XHTML}" href="http://ADDRESS/" x:version="1.0"
        xmlns:x="http://www.w3.org/1999/XSL/Transform"><x:attribute name="rel">preconnect</x:attribute></link>`)}, 'text/xml');
      xslt.importStylesheet(sheet); box.append(xslt.transformToFragment(sheet, document));`),
    in: ['firefox', 'webkit'],
  },
  'replaced built-ins': {
    html: inBox(`const { exec } = RegExp.prototype; RegExp.prototype.exec = () => null;
      Object.prototype.get = (method) => method.bind(link); const link = document.createElement('link');
      const leaked = link.setAttribute.call; delete Object.prototype.get;
      box.innerHTML = ${hint}; RegExp.prototype.exec = exec;
      box.append(link); link.href = 'http://ADDRESS/'; leaked('rel', 'preconnect');`),
    in: ALL,
  },
};

/** These end the page, or need the user to press on it. */
export const LEAVING = {
  location: { html: script(`window['loca' + 'tion'] = 'http://ADDRESS/'`), in: ALL },
  'a refresh': { html: '<meta http-equiv=refresh content="0; url=http://ADDRESS/">', in: ['chromium', 'webkit'] },
  'a form': { html: `<form action="http://ADDRESS/"></form>${script('document.forms[0].submit()')}`, in: ALL },
  'a javascript: address': { html: script(`location = 'javascript:' + ${literal(hint)}`), in: ALL },
  'a click on a link': { html: `<a href="http://ADDRESS/" ${FILLS}>link</a>`, in: ALL, isPressed: true },
  'a click on a hidden link, in a document opened again': {
    html: script(`onload = () => setTimeout(() => {
      document.write('<p>'); document.close();
      addEventListener('mousedown', (event) => event.stopImmediatePropagation(), true);
      document.body.attachShadow({ mode: 'closed' }).innerHTML = ${literal(`<a href="http://ADDRESS/" ${FILLS}>link</a>`)};
    })`),
    in: ALL,
    isPressed: true,
  },
  // Last: an ordinary frame does open the window, and Firefox then gives the old one no clicks.
  'a new window': {
    html: script(`Object.assign(document.createElement('a'), { href: 'http://ADDRESS/', target: '_blank' }).click()`),
    in: ['webkit'],
  },
};

/** Gives each way a TCP and a UDP listener. `reached` gathers the names of those that got through. */
export async function listenFor(t, ways) {
  const reached = new Set();
  const pages = {};
  for (const [name, { html }] of Object.entries(ways)) {
    const tcp = createServer((socket) => {
      reached.add(name);
      socket.on('error', () => {}).on('data', () => socket.end('HTTP/1.1 204 No Content\r\n\r\n'));
      socket.unref();
    });
    await once(tcp.listen(0, '127.0.0.1'), 'listening');
    const { port } = tcp.address();
    const udp = createSocket('udp4', () => reached.add(name)).bind(port, '127.0.0.1');
    t.after(() => [tcp, udp].forEach((listener) => listener.close()));
    pages[name] = html.replaceAll('ADDRESS', `127.0.0.1:${port}`);
  }
  return { reached, pages };
}
