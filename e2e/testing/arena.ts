import { freshCharacter } from '../../common/games/arena/character.ts';
import { callAs } from './tour.ts';

/** Stores a warrior with these traits for a player. */
export function giveCharacter(server, playerId, traits = {}) {
  const character = { ...freshCharacter('warrior', 'ember'), ...traits };
  return server.setInventory(playerId, 'arena', { character });
}

/** Signs a person in, and leaves them on the page of such a character. */
export async function signInAsWarrior(server, person, traits) {
  await person.page.goto(`${server.lanUrl.replace(/\/$/, '')}/holdings/arena`);
  await person.giveName();
  await person.page.locator('.creation').waitFor();
  const { player } = await callAs(person, server, 'me');
  await giveCharacter(server, player.id, traits);
  await person.page.reload();
}

/** A running duel between a person and a program with a fresh warrior, who is returned. */
export async function startArenaDuel(server, person, rivalName = 'Joon') {
  await person.button('Invite a friend').click();
  await person.arrived();
  const rival = await server.guest(rivalName);
  await giveCharacter(server, rival.id);
  await (await rival.join(person.code)).ask('ready');
  await person.ready();
  await person.page.locator('.logged').first().waitFor({ state: 'attached' });
  return rival;
}

/** Both sides attack until one is down. */
export async function fightOut(server, code) {
  for (let state = server.stateOf(code); state.phase === 'playing'; state = server.stateOf(code)) {
    const move = { type: 'useSkill', skill: 'attack', turn: state.turn };
    await server.play(code, state.activeSeat, move);
  }
}
