// Downloads a backup of every save, from a page that may have no calculator.

import { saveJsonFile } from "../files.js";
import { requestBackup } from "../pyodide/worker_client.js";
import { readAllItems } from "./local_storage.js";

/** @returns {Promise<string | undefined>} A message for the user, if the file is incomplete or was not saved. */
export async function downloadBackup() {
  const file = await requestBackup(readAllItems());
  return (await saveJsonFile(file)) ?? file.warning;
}
