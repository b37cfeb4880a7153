customElements.define(
  'x-part',
  class extends HTMLElement {
    connectedCallback() {
      console.log('connected', this.id);
    }
    disconnectedCallback() {
      console.log('disconnected', this.id);
    }
  },
);
const box = document.body.appendChild(document.createElement('div'));
box.innerHTML = '<x-part id="old"></x-part>';
box.innerHTML = '<x-part id="new"></x-part>';
