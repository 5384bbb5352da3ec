// Makes a new room or loads a stored one, and becomes its one writer.
import { CoreAuthority } from "../pkg/runemason.js";
import { ArgumentError, callCore, SaveError } from "../www/shell/errors.js";
import { refusal } from "./refusals.js";

/**
 * @param {import("./server.js").Services} services
 * @param {import("../www/shell/net/protocol.js").JoinRequest} request
 * @param {{ from: string | null, to: string }} holders Nothing is taken unless `from` still holds it.
 */
export async function openAuthority({ store, settings, openWorld, log }, { room, create }, { from, to }) {
  const { rivals = false, ...setup } = from ? {} : (create ?? {});
  const { core } = await openWorld(setup).catch((error) => {
    throw error instanceof ArgumentError ? refusal("request", error.message) : error;
  });
  const authority = callCore(() => new CoreAuthority(core, rivals));
  core.free();
  /** @type {(err: unknown) => never} */
  const onStorageFailure = (err) => {
    log.error({ err, room }, "storage failed");
    throw refusal("storage");
  };
  try {
    if (from) {
      const stored = await store.take(room, from, to).catch(onStorageFailure);
      if (!stored) throw refusal("moved");
      callCore(() => authority.restore(stored.snapshot, stored.entries));
    } else {
      if ((await store.count().catch(onStorageFailure)) >= settings.maxStoredRooms) throw refusal("rooms");
      if (!(await store.create(room, to, authority.snapshot()).catch(onStorageFailure))) throw refusal("moved");
    }
    return authority;
  } catch (error) {
    authority.free();
    throw error instanceof SaveError
      ? refusal("unreadable", `The stored room cannot be opened. ${error.message}`)
      : error;
  }
}
