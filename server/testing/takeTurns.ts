/** Roulette players shoot at each other in turn. After six shots, a surrender earns its winner a rating. */
export async function takeTurns(players, shots = 6) {
  for (let fired = 0; fired < shots; fired++) {
    const { activeSeat, turn } = await players[0].catchUp();
    const shooter = players.find(({ seat }) => seat === activeSeat);
    await shooter.ask('aim', { target: 'enemy', turn });
    await shooter.ask('fire', { turn });
  }
  await Promise.all(players.map((player) => player.catchUp()));
}
