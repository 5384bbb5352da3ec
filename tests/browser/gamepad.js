// A gamepad that a test presses.

export const PAD = { A: 0, B: 1, X: 2, Y: 3, RB: 5, LT: 6, RT: 7, VIEW: 8, UP: 12, DOWN: 13, LEFT: 14, RIGHT: 15 };

/** Gives functions that tap buttons one after another, and that hold one for a long press. */
export async function plugIn(page) {
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ connected: true, axes: [0, 0, 0, 0], buttons }];
    globalThis.pressOnPad = async (index, milliseconds) => {
      for (const pressed of [true, false]) {
        buttons[index].pressed = pressed;
        // A held game reads the gamepad only on a frame that it draws.
        game.step(0);
        const until = performance.now() + (pressed ? milliseconds : 0);
        // The page counts a slow frame as a tenth of a second.
        const least = 2 + (pressed ? milliseconds / 100 : 0);
        for (let frame = 0; frame < least || performance.now() < until; frame++)
          await new Promise(requestAnimationFrame);
      }
    };
  });
  const press = (button, milliseconds) => page.evaluate((args) => pressOnPad(...args), [button, milliseconds]);
  return {
    async tap(...buttons) {
      for (const button of buttons) await press(button, 0);
    },
    hold: (button) => press(button, 900),
  };
}
