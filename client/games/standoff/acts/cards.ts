// The cards that are played face up, and the laying of one face down.
import type { Card, CardEvent } from '../../../../common/games/standoff/types.ts';
import { bomb, carry, heal, search } from '../../../revolver/itemActs.ts';
import { turnOneNotch } from '../../../revolver/shot.ts';
import { text as revolverText } from '../../../revolver/strings.ts';
import type { Picture } from '../../../stage/Piece.ts';
import { AT_SEAT, type Board } from '../Board.ts';
import { CARD_LOOKS } from '../cards.ts';
import { text } from '../strings.ts';

/** Lifts a card from a seat to the middle of the table, and turns it over. The caller removes it. */
export async function holdUp(board: Board, seat: number, card: Card): Promise<Picture> {
  const { motion, art } = board;
  const picture = board.effects.spawn(art.back, board.faceOf(seat), { zoom: AT_SEAT });
  const zoom = board.heldUp;
  board.ownSound('flip');
  await motion.to(picture, { ...board.centre, zoom, ms: 170 });
  await motion.to(picture.scale, { x: 0, ms: 60, ease: 'inQuad' });
  picture.texture = art[card];
  await motion.to(picture.scale, { x: zoom, ms: 70 });
  return picture;
}

/** The fangs snap twice, and sink into the gun. */
async function leech(board: Board, picture: Picture): Promise<void> {
  const { motion } = board;
  board.ownSound('leech');
  for (const share of [0.6, 1, 0.6, 1])
    await motion.to(picture.scale, { y: share * board.heldUp, ms: 80 });
  board.effects.glow(board.centre, CARD_LOOKS.leech.color, 3);
  await motion.to(picture, { zoom: 0, ms: 220, ease: 'inBack' });
}

/** The card knocks the next round out, and it tumbles to where all can see it. */
async function eject(board: Board, picture: Picture, isLive: boolean): Promise<void> {
  const { motion, cylinder } = board;
  const round = isLive ? 'live' : 'blank';
  await carry(board, picture, cylinder.placeOfNext);
  picture.visible = false;
  board.ownSound('eject');
  cylinder.spend(round);
  board.match.showSpent(round);
  const shell = board.effects.spawn(board.art[round], cylinder.placeOfNext, { zoom: 0.3 });
  await Promise.all([
    motion.to(shell, { ...board.centre, zoom: board.heldUp, rotation: 2 * Math.PI, ms: 350 }),
    board.tools.callOut(revolverText()[round], isLive ? 'danger' : 'calm', 900),
    turnOneNotch(board),
  ]);
  shell.removeFromParent();
}

/** The card turns head over heels above the next chamber. */
async function invert(board: Board, picture: Picture): Promise<void> {
  const chamber = board.cylinder.placeOfNext;
  await carry(board, picture, chamber);
  board.ownSound('invert');
  await board.motion.to(picture, { rotation: Math.PI, ms: 260, ease: 'inOutBack' });
  board.effects.sparks(chamber, CARD_LOOKS.invert.color, 70);
  board.match.show({ inverted: !board.match.state.value.inverted });
  await board.motion.to(picture, { zoom: 0, ms: 140 });
}

/** The mask visits its victim, and a card comes back face down. */
async function steal(board: Board, picture: Picture, thief: number, victim: number): Promise<void> {
  board.ownSound('steal');
  await carry(board, picture, board.inFrontOf(victim));
  picture.visible = false;
  board.match.addCards(victim, -1);
  await board.pass(board.art.back, board.faceOf(victim), board.faceOf(thief), 420);
}

function act(board: Board, picture: Picture, event: CardEvent): Promise<void> {
  switch (event.card) {
    case 'heal':
      return heal(board, picture, board.heartsOf(event.seat));
    case 'search':
      return search(board, picture);
    case 'bomb':
      return bomb(board, picture);
    case 'leech':
      return leech(board, picture);
    case 'eject':
      return eject(board, picture, event.live);
    case 'invert':
      return invert(board, picture);
    case 'steal':
      return steal(board, picture, event.seat, event.target);
  }
}

export async function playCard(board: Board, event: CardEvent): Promise<void> {
  board.match.addCards(event.seat, -1);
  void board.tools.callOut(text().cards[event.card].name, 'brass', 900);
  const picture = await holdUp(board, event.seat, event.card);
  await board.motion.wait(300);
  await act(board, picture, event);
  picture.removeFromParent();
}

export async function layFaceDown(board: Board, seat: number): Promise<void> {
  const face = board.faceOf(seat);
  const picture = board.effects.spawn(board.art.back, face, { zoom: AT_SEAT });
  board.match.addCards(seat, -1);
  board.ownSound('faceDown');
  await board.motion.to(picture, { ...board.inFrontOf(seat), zoom: 0.6, ms: 220 });
  await board.motion.to(picture, {
    ...face,
    zoom: AT_SEAT,
    rotation: -0.3,
    ms: 220,
    ease: 'inQuad',
  });
  picture.removeFromParent();
}
