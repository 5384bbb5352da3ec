// Opens whichever store the host chose.
import { step } from "../deadline.js";
import { openSqlite } from "./sqlite.js";

/**
 * Makes its tables, or brings them up to date.
 * @param {{ data: string, database?: string }} settings
 * @param {(message: string) => void} onLostConnection
 */
export async function openStore({ data, database }, onLostConnection) {
  if (!database) return step("The database", openSqlite(data));
  const { openPostgres } = await import("./postgres.js");
  return step("The database", openPostgres(database, onLostConnection));
}
