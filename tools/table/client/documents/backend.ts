// `CONFIG.DatabaseBackend`. Source: types common/abstract/backend.
import { checkOptions, unsupported } from "../../common/generation.ts";
import { isEmpty, type Data } from "../../common/objects.ts";
import { read } from "../core/socket.ts";
import type { BaseDocument } from "./base.ts";

export const databaseBackend = {
  /** The stored documents, as new objects that are in no collection. */
  async get(documentClass: typeof BaseDocument, operation: { query: Data }): Promise<BaseDocument[]> {
    checkOptions("DatabaseBackend#get", operation, ["query"]);
    if (!isEmpty(operation.query)) unsupported("a query of the database");
    return (await read(documentClass.documentName)).map((source) => new documentClass(source));
  },
};
