import { expect } from '@playwright/test';

/** What `Person.ready` makes the browser draw, so that a test can pick a seed for it. */
export const FIXED_NONCE = '00'.repeat(16);

/** Someone at a browser: by touch if it has a touch screen, and otherwise by keyboard. */
export class Person {
  constructor(page, name, { hasTouch = false } = {}) {
    Object.assign(this, { page, name, hasTouch });
    this.log = page.getByRole('log');
    this.chatBox = page.locator('#chat-input');
    this.result = page.locator('.result');
    this.myTurn = page.locator('.turn-status[data-mine="true"]');
    /** The browser logs each of these as an error. */
    this.refusedRequests = [];
    page.on('response', (response) => {
      if (response.status() >= 400) this.refusedRequests.push(response.url());
    });
  }

  get code() {
    return this.page.url().match(/\/t\/(\w+)/)[1];
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  press(control) {
    return this.hasTouch ? control.tap() : control.press('Enter');
  }

  async otherTab() {
    return new Person(await this.page.context().newPage(), this.name, this);
  }

  link(name) {
    return this.page.getByRole('link', { name, exact: typeof name === 'string' });
  }

  /** Fills in a form by its labels, and sends it. */
  async fillIn(values, submit) {
    for (const [label, value] of Object.entries(values))
      await this.page.getByLabel(new RegExp(`^${label}`)).fill(value);
    await this.press(this.button(submit));
  }

  async giveName(name = this.name) {
    await this.page.locator('input[name="name"]').fill(name);
    await this.press(this.page.locator('.name-form button'));
  }

  /** From the lobby, as a newcomer. */
  async host(url, choice = 'Invite a friend') {
    await this.page.goto(url);
    await this.press(this.button(choice));
    await this.giveName();
    await this.arrived();
  }

  /** By an invite link, as a newcomer. */
  async follow(link) {
    await this.page.goto(link);
    await this.giveName();
    await this.arrived();
  }

  /** Every shipped game draws on a canvas, which comes last. The tutorial's game has only buttons. */
  async arrived() {
    await expect(this.page.locator('.felt canvas, .felt .cells')).toBeAttached();
  }

  async ready(nonce = FIXED_NONCE) {
    await this.page.evaluate(
      (drawn) => {
        crypto.getRandomValues = () => Uint8Array.from(drawn);
      },
      [...Buffer.from(nonce, 'hex')],
    );
    await this.press(this.page.locator('.card .is-brass'));
  }

  /** Makes a move of the rules with the keys, or with the on-screen controls. */
  async make(move) {
    const [key, selector, index] = {
      aim: move.target === 'self' ? ['ArrowDown', '.aim', 0] : ['ArrowUp', '.aim', 1],
      useItem: [String(move.slot + 1), '.slot button', move.slot],
      fire: ['Space', '.fire', 0],
    }[move.type];
    if (this.hasTouch) await this.page.locator(selector).nth(index).tap();
    else await this.page.keyboard.press(key);
  }

  /** What the page says of both players' hearts, the far side first. */
  hearts() {
    return this.page.locator('.hearts').evaluateAll((rows) => rows.map((row) => row.ariaLabel));
  }
}
