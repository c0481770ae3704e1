// Loaded into Foundry's process before it starts. Foundry listens on every interface and has no option to do otherwise
// (foundryvtt/foundryvtt#10577), and the scratch world's GM has no password.
import { Server } from "node:net";

const HOST = "127.0.0.1";
const listen = Object.getOwnPropertyDescriptor(Server.prototype, "listen").value;

Server.prototype.listen = function (where, ...rest) {
  const port = typeof where === "object" ? where?.port : where;
  if (!/^\d+$/.test(String(port))) return listen.call(this, where, ...rest);
  return listen.call(this, { port: Number(port), host: HOST }, ...rest.filter((one) => typeof one === "function"));
};
