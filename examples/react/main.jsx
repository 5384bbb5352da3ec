import { StrictMode, useCallback, useState } from "react";
import { createRoot } from "react-dom/client";
import { GameView } from "./GameView.jsx";

function App() {
  const [isShown, setShown] = useState(true);
  const [dealt, setDealt] = useState(0);
  const onHit = useCallback((/** @type {number} */ damage) => setDealt((sum) => sum + damage), []);
  return (
    <>
      {isShown && <GameView level="flat" onHit={onHit} />}
      <button type="button" onClick={() => setShown(!isShown)}>
        {isShown ? "Hide" : "Show"}
      </button>
      <p>
        Damage dealt: <output>{Math.round(dealt)}</output>
      </p>
    </>
  );
}

createRoot(/** @type {HTMLElement} */ (document.getElementById("app"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
