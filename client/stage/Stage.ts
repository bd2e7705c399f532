// Lets Pixi run under a content security policy that forbids eval.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, Rectangle, type Renderer, Ticker } from 'pixi.js';
import { pageScale } from './pageScale.ts';

const MAX_RESOLUTION = 2;

/**
 * A transparent canvas over a DOM element. CSS lays the element out, and marks with `data-anchor`
 * where things go. A frame is drawn only after something has changed.
 */
export class Stage {
  readonly root = new Container();
  private renderer: Renderer | null = null;
  private pendingFrame = 0;
  private isDestroyed = false;
  private readonly observer = new ResizeObserver(() => this.resize());
  private readonly stopScaling = pageScale.subscribe(() => this.renderer && this.resize());

  constructor(
    readonly host: HTMLElement,
    private readonly onResize: () => void,
  ) {}

  async start(): Promise<void> {
    await this.mount(['webgl', 'canvas']);
  }

  /** The box of a `data-anchor` element, in the stage's coordinates. */
  anchor(name: string): Rectangle {
    const element = this.host.querySelector(`[data-anchor="${name}"]`);
    if (!element) throw new Error(`The table has no anchor named ${name}.`);
    return this.boxOf(element);
  }

  /** The boxes of all anchors whose names start with this, in the page's order. */
  anchors(prefix: string): Rectangle[] {
    const elements = this.host.querySelectorAll(`[data-anchor^="${prefix}"]`);
    return [...elements].map((element) => this.boxOf(element));
  }

  invalidate(): void {
    if (this.isDestroyed) return;
    this.pendingFrame ||= requestAnimationFrame(() => {
      this.pendingFrame = 0;
      this.renderer?.render(this.root);
    });
  }

  destroy(): void {
    this.isDestroyed = true;
    cancelAnimationFrame(this.pendingFrame);
    this.observer.disconnect();
    this.stopScaling();
    this.unmount();
  }

  private boxOf(element: Element): Rectangle {
    const box = element.getBoundingClientRect();
    const origin = this.host.getBoundingClientRect();
    const inPixels = new Rectangle(box.x - origin.x, box.y - origin.y, box.width, box.height);
    return inPixels.scale(1 / pageScale.peek());
  }

  private async mount(preference: ('webgl' | 'canvas')[]): Promise<void> {
    const renderer = await autoDetectRenderer({
      preference,
      backgroundAlpha: 0,
      // Without a graphics card, a 2D canvas is much faster than emulated WebGL.
      failIfMajorPerformanceCaveat: true,
      // Input and accessibility are the DOM's job, so Pixi's own are not loaded.
      skipExtensionImports: true,
    });
    // Pixi's housekeeping would otherwise wake the browser for every frame.
    Ticker.system.stop();
    this.renderer = renderer;
    // The scene caches its drawing instructions, which belong to the renderer before this one.
    if (this.root.renderGroup) this.root.renderGroup.structureDidChange = true;
    if (this.isDestroyed) {
      this.unmount();
      return;
    }
    renderer.canvas.addEventListener('webglcontextlost', () => {
      if (this.renderer !== renderer) return;
      this.unmount();
      void this.mount(['canvas']);
    });
    this.host.append(renderer.canvas);
    this.observer.observe(this.host);
    this.resize();
  }

  private unmount(): void {
    const { renderer } = this;
    this.renderer = null;
    renderer?.destroy({ removeView: true });
  }

  private resize(): void {
    if (!this.host.isConnected) return;
    const resolution = Math.min(devicePixelRatio, MAX_RESOLUTION) * pageScale.peek();
    this.renderer?.resize(this.host.clientWidth, this.host.clientHeight, resolution);
    this.onResize();
    // Resizing clears the canvas, and waiting for the next frame would flicker.
    this.renderer?.render(this.root);
  }
}
