// `CONFIG.DatabaseBackend`. Source: types common/abstract/backend.
import { checkOptions } from "../../common/generation.ts";
import { asText, type Data } from "../../common/objects.ts";
import { read } from "../core/socket.ts";
import type { BaseDocument } from "./base.ts";

export const databaseBackend = {
  /** The stored documents, as new objects that are in no collection. */
  async get(documentClass: typeof BaseDocument, operation: { query: Data }): Promise<BaseDocument[]> {
    checkOptions("DatabaseBackend#get", operation, ["query"]);
    checkOptions("a query of the database", operation.query, ["_id"]);
    return (await read(documentClass.documentName, asText(operation.query._id))).map(
      (source) => new documentClass(source),
    );
  },
};
