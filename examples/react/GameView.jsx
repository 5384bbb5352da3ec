import { useEffect, useRef, useState } from "react";
import { createGame } from "runemason";

/**
 * A game that lives for as long as the component does. StrictMode mounts twice, and the signal ends the first try.
 * @param {{ level: string | number, onHit: (damage: number) => void }} props
 */
export function GameView({ level, onHit }) {
  const container = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [game, setGame] = useState(/** @type {import("runemason").Game | undefined} */ (undefined));
  const [failure, setFailure] = useState("");

  useEffect(() => {
    if (!container.current) return;
    const mount = new AbortController();
    createGame({ container: container.current, level, signal: mount.signal }).then(
      (made) => {
        if (mount.signal.aborted) return made.destroy();
        mount.signal.addEventListener("abort", () => made.destroy());
        made.world.spawn({ actor: "dummy", at: [2, 0], team: 1 });
        setGame(made);
      },
      (error) => mount.signal.aborted || setFailure(error.message),
    );
    return () => {
      setGame(undefined);
      mount.abort();
    };
  }, [level]);

  useEffect(() => game?.on("hit", ({ damage }) => onHit(damage)), [game, onHit]);

  const cast = () =>
    game?.player && game.world.send({ type: "cast", actor: game.player, skill: "Fire Bolt", at: [2, 0] });
  return (
    <>
      <div ref={container} style={{ width: 640, height: 360 }} />
      <button type="button" disabled={!game} onClick={cast}>
        Fire Bolt
      </button>
      {failure && <p role="alert">{failure}</p>}
    </>
  );
}
