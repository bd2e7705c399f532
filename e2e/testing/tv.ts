// A party of programs on the SDK, and a TV that shows it.

export const FULL_HD = { viewport: { width: 1920, height: 1080 } };

/** The first name is the host's. */
export async function startParty(server, names, settings = {}) {
  const members = [];
  for (const name of names) members.push(await server.guest(name));
  const [host, ...guests] = members;
  const { code } = (await host.api('/api/parties', settings)).body;
  const path = `/api/parties/${code}`;
  for (const guest of guests) await guest.api(`${path}/join`, {});
  const read = async () => (await server.api(path)).body;
  const byId = (id) => members.find((member) => member.id === id);
  return {
    code,
    members,
    read,
    link: `${server.lanUrl.replace(/\/$/, '')}/p/${code}/tv`,
    asHost: async (route, body = {}) => (await host.api(`${path}/${route}`, body)).body,

    /** Resolves with the round's tables. */
    async startRound(game) {
      await this.asHost('rounds', { round: (await read()).round + 1, game });
      return (await read()).tables;
    },

    async endRound() {
      await this.asHost('rounds/end', { round: (await read()).round });
    },

    /** Seats a table's members, and resolves with them once they are ready. */
    async ready(table) {
      const seated = table.playerIds.map(byId);
      for (const member of seated) await member.join(table.code);
      for (const member of seated) await member.ask('ready');
      return seated;
    },
  };
}

/** Lists what a sofa could not read: text under 24 px at 1080 lines, text outside its panel, and scrolling. */
export function faultsOnScreen(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    for (const animation of document.getAnimations())
      if (animation.animationName === 'rise') animation.finish();
    const tv = document.querySelector('.tv');
    const scale = tv.getBoundingClientRect().width / tv.offsetWidth;
    const { scrollWidth, scrollHeight } = document.documentElement;
    const faults = scrollWidth > innerWidth || scrollHeight > innerHeight ? ['scrolls'] : [];
    const walker = document.createTreeWalker(tv, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const words = walker.currentNode.data.trim();
      const element = walker.currentNode.parentElement;
      if (!words || !element.checkVisibility() || element.closest('.for-readers')) continue;
      const size = Number.parseFloat(getComputedStyle(element).fontSize) * scale;
      const sizeAt1080 = (size * 1080) / innerHeight;
      if (sizeAt1080 < 23.9) faults.push(`${sizeAt1080.toFixed()} px: ${words}`);
      const box = (element.closest('.tv-caption > *') ?? element).getBoundingClientRect();
      const panel = element.closest('.felt, .tv-sidebar > *, .tv').getBoundingClientRect();
      const outside = [panel.top - box.top, box.bottom - panel.bottom, box.right - panel.right];
      if (Math.max(...outside) > 1) faults.push(`outside: ${words}`);
    }
    return faults;
  });
}
