// A shot, and what it does: a face-down card, a hit, a Leech.
import { shotTimes } from '../../../../common/games/standoff/pace.ts';
import type { HitEvent, RevealEvent, ShotEvent } from '../../../../common/games/standoff/types.ts';
import { carry } from '../../../revolver/itemActs.ts';
import { bang, buildUp, click, turnAfterShot, turnOneNotch } from '../../../revolver/shot.ts';
import type { Picture } from '../../../stage/Piece.ts';
import type { Board } from '../Board.ts';
import { CARD_LOOKS } from '../cards.ts';
import { text } from '../strings.ts';
import { tableText } from '../tableStrings.ts';
import { holdUp } from './cards.ts';

export async function shoot(board: Board, shot: ShotEvent): Promise<void> {
  const { match } = board;
  const before = match.frame.state;
  const times = shotTimes({ ...before, seats: before.players }, shot.target);
  match.show({ aim: shot.target });
  await board.aimAt(shot.target);
  await buildUp(board, times);

  const round = shot.live ? 'live' : 'blank';
  board.cylinder.spend(round);
  board.revolver.setArmed(false);
  match.showSpent(round);
  match.show({ bombArmed: false, leechArmed: false });
  if (shot.live) {
    // The hit follows as an event of its own, while the gun still recoils.
    void bang(board, shot.bomb, times);
    await turnOneNotch(board);
  } else {
    const isAtSelf = shot.target === shot.seat;
    await Promise.all([click(board, shot.bomb, isAtSelf, times), turnAfterShot(board, times)]);
  }
}

/** The vest jumps in front of its owner, and shudders. */
async function stop(board: Board, picture: Picture, seat: number): Promise<void> {
  await carry(board, picture, board.inFrontOf(seat));
  board.ownSound('vest');
  board.effects.sparks(board.inFrontOf(seat), CARD_LOOKS.vest.color, 110);
  for (const rotation of [0.25, -0.2, 0.1, 0]) await board.motion.to(picture, { rotation, ms: 60 });
}

/** The mirror flashes, and the light flies back to the shooter. */
async function reflect(board: Board, picture: Picture, seat: number): Promise<void> {
  const { color } = CARD_LOOKS.mirror;
  const shooter = board.faceOf(board.match.state.value.activeSeat);
  await carry(board, picture, board.inFrontOf(seat));
  board.ownSound('mirror');
  board.effects.glow(board.inFrontOf(seat), color, 4);
  const light = board.effects.spawn(board.art.spark, board.inFrontOf(seat), {
    tint: color,
    zoom: 4,
  });
  await board.motion.to(light, { ...shooter, rotation: 6, ms: 280, ease: 'inQuad' });
  light.removeFromParent();
}

function drop(board: Board, picture: Picture): Promise<void> {
  const fallen = { y: picture.y + 60, rotation: 0.7, alpha: 0 };
  return board.motion.to(picture, { ...fallen, ms: 280, ease: 'inQuad' });
}

export async function reveal(board: Board, { seat, card, cause }: RevealEvent): Promise<void> {
  const { callouts } = tableText();
  const isDefence = card === 'vest' || card === 'mirror';
  const { name } = text().cards[card];
  board.match.showSeat(seat, { hasFaceDown: false });
  const picture = await holdUp(board, seat, card);
  if (!isDefence) board.ownSound('bluff');
  const words = !isDefence
    ? callouts.bluff
    : cause === 'turn'
      ? callouts.unused(name)
      : callouts[card];
  void board.tools.callOut(words, 'brass', 900);
  await board.motion.wait(550);
  if (!isDefence || cause === 'turn') await drop(board, picture);
  else await (card === 'vest' ? stop : reflect)(board, picture, seat);
  picture.removeFromParent();
}

export async function hit(board: Board, { seat, damage, hp, held }: HitEvent): Promise<void> {
  const { tools } = board;
  board.lastHit = seat;
  board.effects.glow(board.faceOf(seat), held ? 0xe3b95f : 0xef5548, 3);
  if (damage > 0) board.sound('heartbreak');
  if (held) board.ownSound('held');
  await Promise.all([
    board.heartsOf(seat).breakDownTo(hp),
    held
      ? tools.callOut(tableText().callouts.held, 'brass', 1000)
      : tools.callOut(`${board.nameAt(seat)} −${damage}`, 'danger', 700),
  ]);
}

/** A heart flies from the victim to the shooter. */
export async function drain(board: Board, seat: number): Promise<void> {
  const hearts = board.heartsOf(seat);
  const heart = board.effects.spawn(board.art.heart, board.faceOf(board.lastHit));
  board.ownSound('drain');
  await board.motion.to(heart, { ...hearts.placeOfHeart(hearts.hp), zoom: 0.5, ms: 380 });
  heart.removeFromParent();
  await hearts.gainOne();
}
